//! What `add`, `new` and `start` say of the files that they have written.

use super::layout::{Canvas, Line, Tone};
use super::{NextCommands, diff};
use crate::diagnostic::text::{path_argument, short_path};
use crate::practice::Starter;
use crate::problem::Problem;
use crate::problem::store::NewCase;
use crate::value::Value;

/// Says what was done, and indents what follows.
pub(super) fn announce(canvas: &mut Canvas, message: &str) {
    canvas.wrap(Line::of("✓ ", Tone::Good).add(message, Tone::Plain), 2);
    canvas.margin = 2;
}

/// Shows a case that was stored as `name` in `file`.
pub fn added(
    canvas: &mut Canvas,
    problem: &Problem,
    case: &NewCase<'_>,
    (name, file): (&str, &str),
    from_reference: bool,
) {
    let source = if from_reference { ", with the reference's answer" } else { "" };
    announce(canvas, &format!("Added \"{name}\" to {file}{source}"));
    canvas.gap();
    diff::draw(canvas, problem, case.input, Some(case.expected), None);
}

/// Shows the case at `index` among `total`, whose `given` answer is not the reference's `answer`.
/// For that reason none of the cases was stored.
pub fn disputed(
    canvas: &mut Canvas,
    problem: &Problem,
    (index, total): (usize, usize),
    input: &[Value],
    answer: &Value,
    given: &Value,
) {
    let which = if total == 1 {
        "this answer".to_owned()
    } else {
        format!("the answer to case {} of {total}", index + 1)
    };
    let message = format!("The reference disagrees with {which}, so nothing was stored.");
    canvas.wrap(Line::of("✗ ", Tone::Bad).add(&message, Tone::Plain), 2);
    canvas.margin = 2;
    canvas.gap();
    diff::draw(canvas, problem, input, Some(answer), Some(given));
    canvas.gap();
    canvas.say("Leave the answer out to store the reference's, or pass --force to store yours.");
}

/// Lists files, each with a few words on it.
pub fn list_files(canvas: &mut Canvas, files: &[(String, &str)]) {
    let row = |(name, words): &(String, &str)| {
        vec![Line::of(name, Tone::Accent), Line::of(words, Tone::Plain)]
    };
    canvas.table(files.iter().map(row).collect());
}

/// Lists a new problem's files, each with what is to be done in it.
pub fn scaffolded(
    canvas: &mut Canvas,
    slug: &str,
    files: &[(String, &str)],
    mut steps: NextCommands,
) {
    announce(canvas, &format!("Started {slug}. Fill in:"));
    list_files(canvas, files);
    canvas.margin = 0;
    canvas.gap();
    canvas.say("Then:");
    canvas.margin = 2;
    steps.add(&["add", slug], "stores a case that you paste");
    steps.add(&["run", slug], "runs the reference on the cases");
    steps.add(&["verify", slug], "says what the problem still lacks");
    steps.draw(canvas);
}

/// Says where a starter was written, and what to do with it.
pub fn started(canvas: &mut Canvas, problem: &Problem, starter: &Starter, mut steps: NextCommands) {
    let written = short_path(&starter.path);
    let place = if starter.is_project { "in its README.md" } else { "on top" };
    let text = if problem.folder.spec.is_some() { "the statement" } else { "what is known" };
    announce(canvas, &format!("Wrote {written}, with {text} {place}. Next:"));
    let path = path_argument(&starter.path);
    if starter.needs_build() {
        steps.add_external(&["npm", "--prefix", &path, "install"], "fetches its packages");
        steps.add_external(&["npm", "--prefix", &path, "run", "dev"], "serves it while you work");
        steps.add_external(&["npm", "--prefix", &path, "run", "build"], "builds it for the judge");
        steps.add(&["test", &path_argument(&starter.path.join("dist"))], "judges it");
    } else {
        let mut arguments = vec!["test", &path];
        if starter.needs_lang() {
            arguments.extend(["--lang", &starter.kind]);
        }
        steps.add(&arguments, "judges it");
        arguments.push("--watch");
        steps.add(&arguments, "judges it at every save");
    }
    if !problem.hints.is_empty() {
        steps.add(&["show", problem.slug(), "--hint"], "gives a hint");
    }
    steps.draw(canvas);
}
