//! `gridjudge start`

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::text::{MAX_FILE_BYTES, short_path};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::practice::Starter;
use crate::practice::history::{self, Entry, Event};
use crate::report::{Line, Page, Steps, Tone, catalogue};
use crate::sandbox;

/// Write a starter file, with the statement on top
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridjudge start minesweeper --lang python\n  gridjudge start 529 --out second-try.cpp\n  gridjudge start sudoku-board --lang react"
)]
pub struct Args {
    /// A slug or an alias
    problem: String,
    /// The language; for a page, html or react [default: the one that --out ends in]
    #[arg(long, value_name = "L")]
    lang: Option<String>,
    /// The file or project to write, or a folder to put the file in [default: named after the problem]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let workspace = context.global.workspace()?;
    let problem = workspace.find(&args.problem)?;
    let spec = problem.folder.spec.as_ref().map(|file| file.text(MAX_FILE_BYTES)).transpose()?;
    let markdown = catalogue::without_spoilers(&spec.unwrap_or_default());
    let words = catalogue::as_comment(&problem, &markdown);
    let (lang, out) = (args.lang.as_deref(), args.out.as_deref());
    let starter = Starter::new(&workspace, &problem, lang, out, (&words, &markdown))?;

    if let Some((taken, _)) = starter.files.iter().find(|file| file.0.symlink_metadata().is_ok()) {
        return Err(Diagnostic::new(format!("{} exists already", short_path(taken)))
            .help("nothing was written; go on with that one, or name another with --out"));
    }
    sandbox::uninterrupted(|| create_all(&starter.files))?;
    let entry = Entry::now(Event::Start, problem.slug(), Some(&starter.kind), &starter.path);
    context.warn_if_unrecorded(history::append(&entry));

    let steps = next_steps(context.global.steps(), problem.slug(), &starter);
    match context.global.format {
        Format::Text => context.terminal.print(|page| announce(page, &starter, steps)),
        _ => context.terminal.print_json(&serde_json::json!({
            "problem": problem.slug(),
            "language": starter.kind,
            "path": short_path(&starter.path),
            "files": Vec::from_iter(starter.files.iter().map(|(path, _)| short_path(path))),
        })),
    }
    Ok(Status::Accepted)
}

/// Writes all the files or none, since half a starter would be in the way of the next try.
fn create_all(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let mut created = Vec::new();
    let written = files.iter().try_for_each(|(path, content)| {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).cannot_at("create the folder", folder)?;
        let mut file = File::create_new(path).cannot_at("write", path)?;
        created.push(path);
        file.write_all(content).cannot_at("write", path)
    });
    written.inspect_err(|_| created.iter().for_each(|path| drop(fs::remove_file(path))))
}

fn next_steps(mut steps: Steps, slug: &str, starter: &Starter) -> Steps {
    let name = Steps::argument(&starter.path);
    if starter.needs_build() {
        let npm = &["npm", "--prefix", &name][..];
        steps.other(&[npm, &["install"]].concat(), "fetches its packages");
        steps.other(&[npm, &["run", "dev"]].concat(), "serves it while you work");
        steps.other(&[npm, &["run", "build"]].concat(), "builds it for the judge");
        steps.own(&["test", &Steps::argument(&starter.path.join("dist"))], "judges it");
    } else {
        let lang = if starter.needs_lang() { &["--lang", &starter.kind][..] } else { &[] };
        steps.own(&[&["test", &name], lang].concat(), "judges it");
        steps.own(&[&["test", &name], lang, &["--watch"]].concat(), "judges it at every save");
    }
    steps.own(&["show", slug, "--hint"], "gives a hint");
    steps
}

fn announce(page: &mut Page, starter: &Starter, steps: Steps) {
    let place = if starter.is_project { "in its README.md" } else { "on top" };
    let done = format!("Wrote {}, with the statement {place}. Next:", short_path(&starter.path));
    page.wrap(Line::of("✓ ", Tone::Good).add(&done, Tone::Plain), 2);
    page.margin = 2;
    steps.draw(page);
}
