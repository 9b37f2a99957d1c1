//! `gridjudge new`

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::language;
use crate::problem::Workspace;
use crate::problem::scaffold::{SCHEMAS, Scaffold};
use crate::report::{Line, Page, Tone};
use crate::sandbox;

/// Start a problem of your own
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridjudge new island-perimeter --signature 'islandPerimeter(grid: int[][]) -> int' --lang python\n  gridjudge new transpose --signature 'transpose(matrix: int[][]) -> void'\n  gridjudge new tally --signature 'Tally(n: int)' --method 'add(k: int) -> int'"
)]
pub struct Args {
    /// Its name in commands and folders, such as island-perimeter
    slug: String,
    /// name(a: type, …) -> type, with int, long, double, bool, char, string and arrays of them.
    /// A void function changes its first array
    #[arg(long, value_name = "S")]
    signature: String,
    /// A method, which makes the signature a class's constructor; repeat it for each
    #[arg(long, value_name = "S")]
    method: Vec<String>,
    /// The language of the reference solution
    #[arg(long, value_name = "L", default_value = "rust")]
    lang: String,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let (slug, language) = (&args.slug, language::named(&args.lang)?);
    let scaffold = Scaffold::new(slug, &args.signature, &args.method)?;
    let workspace = context.global.workspace()?;
    let root = workspace.home()?;
    let mut files = scaffold.files();
    let reference = format!("solutions/{slug}/reference.{}", language.facts().extensions[0]);
    files.push((reference, "solve it", language.starter(&scaffold.interface)));
    if let Some((path, ..)) =
        files.iter().find(|(path, ..)| root.join(path).symlink_metadata().is_ok())
    {
        return Err(Diagnostic::new(format!("{} exists already", short_path(&root.join(path))))
            .help("nothing was written; choose another slug, or move that file away"));
    }
    sandbox::uninterrupted(|| {
        // The manifest comes last, so that half a problem is never taken for one.
        files.iter().rev().try_for_each(|(path, _, text)| create(&root.join(path), text))?;
        let absent = SCHEMAS.iter().filter(|(path, _)| !root.join(path).exists());
        absent.into_iter().try_for_each(|(path, text)| create(&root.join(path), text))
    })?;
    context.note_new_workspace(&workspace, &root);
    if Workspace::built_in_slugs().any(|known| known == slug) {
        context.terminal.warn(&format!("in this workspace, it replaces the built-in {slug}"));
    }
    let written: Vec<_> =
        files.iter().map(|(path, task, _)| (short_path(&root.join(path)), *task)).collect();
    match context.global.format {
        Format::Text => context.terminal.print(|page| next_steps(page, slug, &written)),
        _ => {
            let paths: Vec<&String> = written.iter().map(|(path, _)| path).collect();
            context.terminal.print_json(&serde_json::json!({ "problem": slug, "files": paths }))
        }
    }
    Ok(Status::Accepted)
}

fn create(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
        .cannot_at("write", path)
}

fn next_steps(page: &mut Page, slug: &str, files: &[(String, &str)]) {
    let commands = [
        (format!("gridjudge run {slug}"), "runs the reference on the cases"),
        (format!("gridjudge add {slug}"), "stores a case that you paste"),
        (format!("gridjudge verify {slug}"), "says what the problem still lacks"),
    ];
    let width = files.iter().chain(&commands).map(|(name, _)| name.chars().count()).max();
    let list = |page: &mut Page, rows: &[(String, &str)]| {
        page.margin = 2;
        for (name, words) in rows {
            let name = Line::of(name, Tone::Accent).pad_to(width.unwrap_or(0));
            page.fields(vec![name, Line::of(words, Tone::Plain)], 2);
        }
        page.margin = 0;
    };
    page.line(Line::of("✓ ", Tone::Good).add(&format!("Started {slug}. Fill in:"), Tone::Plain));
    list(page, files);
    page.gap();
    page.say("Then:");
    list(page, &commands);
}
