//! `gridjudge doctor`

use serde::Serialize;

use super::options::Format;
use super::{Context, Status};
use crate::browser;
use crate::diagnostic::Result;
use crate::judge::{Flow, echo_test, schedule};
use crate::language::{self, Language, Toolchain};
use crate::report::{Line, Page, Tone};
use crate::sandbox::Protection;

/// Show the toolchains and the protection that this machine has
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridjudge doctor\n  gridjudge doctor python go")]
pub struct Args {
    /// The languages to check [default: all]
    #[arg(value_name = "LANGUAGE")]
    languages: Vec<String>,
}

#[derive(Serialize)]
struct Findings {
    languages: Vec<Finding>,
    /// What pages are judged in. It is left out when languages are named.
    #[serde(skip_serializing_if = "Option::is_none")]
    browser: Option<Finding>,
    /// Landlock's version.
    landlock: Option<i32>,
    seccomp: bool,
}

#[derive(Serialize)]
struct Finding {
    language: &'static str,
    /// `None` if the toolchain is missing.
    version: Option<String>,
    path: Option<String>,
    /// Whether it passes the echo test.
    works: bool,
    /// What is wrong, and how to mend it.
    message: Option<String>,
}

/// A missing toolchain is no fault; one that is there and does not work is.
pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let named =
        args.languages.iter().map(|name| language::named(name)).collect::<Result<Vec<_>>>()?;
    let chosen = if named.is_empty() { language::ALL } else { &named };
    let (settings, protection) = (context.judging.settings(), Protection::detect());
    let is_text = context.global.format == Format::Text;
    let mut languages = Vec::new();
    let work = |language| examine(language, settings.contained);
    schedule::in_order(chosen.iter().copied(), settings.jobs, work, |finding| {
        if is_text {
            context.terminal.print(|page| toolchain(page, &finding));
        }
        languages.push(finding);
        Flow::Go
    });
    let browser = named.is_empty().then(examine_browser);
    if let Some(finding) = browser.as_ref().filter(|_| is_text) {
        context.terminal.print(|page| toolchain(page, finding));
    }
    let broken =
        languages.iter().chain(&browser).any(|finding| finding.version.is_some() && !finding.works);
    match is_text {
        true => context.terminal.print(|page| layers(page, protection, settings.contained)),
        false => context.terminal.print_json(&Findings {
            languages,
            browser,
            landlock: protection.landlock,
            seccomp: protection.seccomp,
        }),
    }
    Ok(if broken { Status::Unjudged } else { Status::Accepted })
}

fn examine(language: &'static dyn Language, contained: bool) -> Finding {
    let toolchain = Toolchain::of(language);
    let tested = toolchain.clone().and_then(|_| echo_test(language, contained));
    let toolchain = toolchain.ok();
    Finding {
        language: language.facts().name,
        version: toolchain.as_ref().map(|toolchain| toolchain.version.clone()),
        path: toolchain
            .and_then(|toolchain| Some(toolchain.programs.first()?.display().to_string())),
        works: tested.is_ok(),
        message: tested.err().map(|error| error.to_string()),
    }
}

fn examine_browser() -> Finding {
    let path = browser::find().ok().map(|path| path.display().to_string());
    let version = browser::version();
    Finding {
        language: "page",
        version: path.as_ref().map(|_| version.clone().unwrap_or("a browser".to_owned())),
        path,
        works: version.is_ok(),
        message: version.err().map(|error| error.to_string()),
    }
}

fn row(page: &mut Page, good: bool, name: &str, words: &str) {
    let sign = if good { Line::of("✓ ", Tone::Good) } else { Line::of("✗ ", Tone::Warning) };
    page.wrap(sign.add(name, Tone::Strong).pad_to(14).add(words, Tone::Plain), 14);
}

fn toolchain(page: &mut Page, finding: &Finding) {
    let words = match (&finding.version, finding.works) {
        (Some(version), true) => format!("{version}; passes the echo test"),
        (Some(version), false) => format!("{version}; fails the echo test"),
        (None, _) => "not found".to_owned(),
    };
    row(page, finding.works, finding.language, &words);
    page.margin = 14;
    finding.path.iter().for_each(|path| page.line(Line::of(path, Tone::Faint)));
    finding
        .message
        .iter()
        .flat_map(|message| message.lines().take(20))
        .for_each(|line| page.say(line));
}

fn layers(page: &mut Page, protection: Protection, contained: bool) {
    page.say("");
    row(page, true, "limits", "time, memory and output; no process outlives the judge");
    if !contained {
        return row(page, false, "containment", "turned off by --no-sandbox");
    }
    match protection.landlock {
        Some(version) => row(
            page,
            true,
            "Landlock",
            &format!(
                "version {version}: a solution reads only its toolchain, and writes only its scratch folder"
            ),
        ),
        None => row(
            page,
            false,
            "Landlock",
            "not available (it needs Linux 5.13): a solution can read and write your files",
        ),
    }
    match protection.seccomp {
        true => row(page, true, "seccomp", "no sockets, no new processes, no signals to others"),
        false => row(
            page,
            false,
            "seccomp",
            "not available: a solution can use the network and start processes",
        ),
    }
}
