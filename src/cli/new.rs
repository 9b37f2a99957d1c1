//! `gridjudge new`

use super::{Context, Status};
use crate::diagnostic::Result;
use crate::diagnostic::text::short_path;
use crate::files::{create_all, ensure_free};
use crate::language;
use crate::problem::built_in_slugs;
use crate::problem::scaffold::{SCHEMAS, Scaffold};
use crate::report::notices;
use crate::sandbox;

/// Start a problem of your own
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge new island-perimeter --signature 'islandPerimeter(grid: int[][]) -> int' \
        --lang python\n  \
    gridjudge new transpose --signature 'transpose(matrix: int[][]) -> void'\n  \
    gridjudge new prune --signature 'pruneTree(root: TreeNode) -> TreeNode'\n  \
    gridjudge new tally --signature 'Tally(n: int)' --method 'add(k: int) -> int'")]
pub struct Args {
    /// Its name in commands and folders, such as island-perimeter
    slug: String,
    /// name(a: type, …) -> type, with int, long, uint32, double, bool, char, string, ListNode,
    /// TreeNode, GraphNode, RandomNode and arrays of them. A void function changes its first array,
    /// list or tree
    #[arg(long, value_name = "S")]
    signature: String,
    /// A method, which makes the signature a class's constructor; repeat it for each
    #[arg(long, value_name = "S")]
    method: Vec<String>,
    /// The two methods turn a value into a string and back
    #[arg(long, requires = "method")]
    codec: bool,
    /// The language of the reference solution
    #[arg(long, value_name = "L", default_value = language::ALL[0].facts().name)]
    lang: String,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let slug = &args.slug;
    let language = language::named(&args.lang)?;
    let scaffold = Scaffold::new(slug, &args.signature, &args.method, args.codec)?;
    let workspace = context.global.workspace()?;
    let root = workspace.home()?;
    let mut files = scaffold.files();
    let reference = format!("solutions/{slug}/reference.{}", language.facts().extensions[0]);
    files.push((reference, "solve it", language.starter(&scaffold.interface)));
    let help = "nothing was written; choose another slug, or move that file away";
    ensure_free(files.iter().map(|(path, ..)| root.join(path)), help)?;
    let schemas = SCHEMAS.into_iter().filter(|(path, _)| !root.join(path).exists());
    // The manifest comes last, so that half a problem is never taken for one.
    let all = schemas.chain(files.iter().rev().map(|(path, _, text)| (&**path, &**text)));
    let all = Vec::from_iter(all.map(|(path, text)| (root.join(path), text)));
    sandbox::uninterrupted(|| create_all(&all))?;
    context.note_new_workspace(&workspace, &root);
    if built_in_slugs().any(|known| known == slug) {
        context.terminal.warn(&format!("in this workspace, it replaces the built-in {slug}"));
    }
    let written: Vec<_> =
        files.iter().map(|(path, task, _)| (short_path(&root.join(path)), *task)).collect();
    let paths: Vec<&String> = written.iter().map(|(path, _)| path).collect();
    let steps = context.global.steps();
    let json = serde_json::json!({ "problem": slug, "files": paths });
    context.report(&json, |canvas| notices::scaffolded(canvas, slug, &written, steps));
    Ok(Status::Accepted)
}
