//! `gridjudge start`

use std::path::PathBuf;

use super::{Context, Status};
use crate::diagnostic::text::MAX_FILE_BYTES;
use crate::diagnostic::{OrFail, Result};
use crate::language;
use crate::report::{Page, catalogue};

/// Write a starter file, with the statement on top
#[derive(clap::Args)]
pub struct Args {
    /// A slug or an alias
    problem: String,
    /// The language
    #[arg(long, value_name = "L")]
    lang: String,
    /// The file to write
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let problem = context.global.workspace()?.find(&args.problem)?;
    let language = language::named(&args.lang)?;
    let usual = || format!("{}.{}", problem.slug(), language.facts().extensions[0]).into();
    let path = args.out.clone().unwrap_or_else(usual);
    let spec = problem.folder.spec.as_ref().map(|file| file.text(MAX_FILE_BYTES)).transpose()?;
    let statement = catalogue::without_spoilers(&spec.unwrap_or_default());
    let (mut page, mut words) = (Page::new(96, false), Vec::new());
    catalogue::show(
        &mut page,
        &problem,
        &catalogue::Reading { statement, hints: 0, solution: None },
    );
    page.flush(&mut words).cannot("write the statement")?;
    let comment = language.facts().comment(&String::from_utf8_lossy(&words));
    let text = format!("{comment}\n{}", language.starter(&problem.interface));
    std::fs::File::create_new(&path)
        .and_then(|mut file| std::io::Write::write_all(&mut file, text.as_bytes()))
        .cannot_at("write", &path)?;
    Ok(Status::Accepted)
}
