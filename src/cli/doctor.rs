//! `gridjudge doctor`

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::Result;
use crate::doctor::{examine, examine_browser, examine_folders};
use crate::judge::{Flow, schedule};
use crate::language;
use crate::report::doctor::{Findings, closed_folder, layers, toolchain};
use crate::sandbox::Protection;

/// Show the toolchains and the protection that this machine has
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridjudge doctor\n  gridjudge doctor python go")]
pub struct Args {
    /// The languages to check [default: all]
    #[arg(value_name = "LANGUAGE")]
    languages: Vec<String>,
}

/// A missing toolchain is no fault; one that is there and does not work is.
pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let named =
        args.languages.iter().map(|name| language::named(name)).collect::<Result<Vec<_>>>()?;
    let chosen = if named.is_empty() { language::ALL } else { &named };
    let settings = context.judging.settings();
    let protection = Protection::detect();
    let is_text = context.global.format == Format::Text;
    let mut languages = Vec::new();
    let work = |language| examine(language, settings.contained);
    schedule::in_order(chosen.iter().copied(), settings.jobs, work, |finding| {
        if is_text {
            context.terminal.print(|canvas| toolchain(canvas, &finding));
        }
        languages.push(finding);
        Flow::Go
    });
    let browser = named.is_empty().then(examine_browser);
    if is_text && let Some(finding) = &browser {
        context.terminal.print(|canvas| toolchain(canvas, finding));
    }
    let is_broken =
        languages.iter().chain(&browser).any(|finding| finding.version.is_some() && !finding.works);
    let Protection { landlock, seccomp } = protection;
    let warnings = examine_folders(protection).iter().map(closed_folder).collect();
    let findings = Findings { languages, browser, landlock, seccomp, warnings };
    context.report(&findings, |canvas| {
        layers(canvas, protection, settings.contained, &findings.warnings);
    });
    Ok(if is_broken { Status::Unjudged } else { Status::Accepted })
}
