//! `gridjudge start`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::text::{MAX_FILE_BYTES, short_path};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::practice::Starter;
use crate::practice::history::{self, Entry, Event};
use crate::report::catalogue::{self, command};
use crate::report::{Line, Page, Tone};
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

    match context.global.format {
        Format::Text => context.terminal.print(|page| {
            let root = context.global.root.as_deref();
            next_steps(page, problem.slug(), &starter, root)
        }),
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

fn next_steps(page: &mut Page, slug: &str, starter: &Starter, root: Option<&Path>) {
    let typed = |path: &Path| match short_path(path) {
        flag if flag.starts_with('-') => format!("./{flag}"),
        name => name,
    };
    let (name, root) = (typed(&starter.path), root.map(typed));
    let root = Vec::from_iter(root.iter().flat_map(|root| ["--root", root]));
    let step = |words: &[&str], what: &str| {
        vec![command(&[words, &root].concat()), Line::of(what, Tone::Plain)]
    };
    let mut steps = Vec::new();
    let mut judged = name.clone();
    if starter.needs_build() {
        let npm = |words: &[&str], what: &str| {
            let words = [&["npm", "--prefix", &name], words].concat();
            vec![catalogue::shell(&words), Line::of(what, Tone::Plain)]
        };
        steps.push(npm(&["install"], "fetches its packages"));
        steps.push(npm(&["run", "dev"], "serves it while you work"));
        steps.push(npm(&["run", "build"], "builds it for the judge"));
        judged = typed(&starter.path.join("dist"));
    }
    let lang = if starter.needs_lang() { &["--lang", &starter.kind][..] } else { &[] };
    let test = [&["test", &judged], lang].concat();
    steps.push(step(&test, "judges it"));
    if !starter.needs_build() {
        steps.push(step(&[&test[..], &["--watch"]].concat(), "judges it at every save"));
    }
    steps.push(step(&["show", slug, "--hint"], "gives a hint"));

    let place = if starter.is_project { "in its README.md" } else { "on top" };
    let done = format!("Wrote {name}, with the statement {place}. Next:");
    page.wrap(Line::of("✓ ", Tone::Good).add(&done, Tone::Plain), 2);
    page.margin = 2;
    page.table(steps);
}
