//! Telling which problem a file solves: by its entry point, and then by its label and its path.

use std::sync::Arc;

use super::Source;
use super::scan::{Code, Declaration};
use crate::diagnostic::{Diagnostic, Result};
use crate::problem::{Card, Index, Problem};
use crate::value::Function;
use crate::value::signature::same_name;

/// In a comment, this comes before the slug of the problem that a file is for.
const LABEL: &str = "gridjudge problem:";

/// The words that tie a file to a problem, whatever the file is called.
pub fn label(slug: &str) -> String {
    format!("{LABEL} {slug}")
}

fn labelled<'c>(text: &str, index: &'c Index<'_>) -> Option<&'c Card> {
    let line = text[text.find(LABEL)? + LABEL.len()..].lines().next()?;
    let slug = line.trim().trim_end_matches("-->").trim_end_matches("*/").trim_end();
    index.cards.iter().find(|card| card.slug == slug)
}

/// The evidence for one problem, the weightiest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    labelled: bool,
    /// No other function of the file uses it, so it is no helper.
    outermost: bool,
    arity_fits: bool,
    in_workspace: bool,
    names_fit: bool,
    path_fits: bool,
}

/// The problem that the file called `name` solves. A file that is run by `--command` has no
/// `source` that could be read, and only its path to go by.
pub fn problem_of(name: &str, source: Option<&Source>, index: &Index<'_>) -> Result<Arc<Problem>> {
    let (mut best, mut most, mut broken) = (Vec::new(), None, None);
    let label = source.and_then(|source| labelled(&source.text, index));
    if let Some(source) = source {
        let code = source.scan();
        let declarations = code.declarations();
        let is_written =
            |name: &String| code.tokens.iter().any(|token| same_name(token.text, name));
        for card in index.cards.iter().filter(|card| card.entry_names.iter().any(is_written)) {
            let is_labelled = label.is_some_and(|label| label.slug == card.slug);
            let problem = match index.problem(card) {
                Err(error) if is_labelled => return Err(error),
                loaded => loaded.map_err(|error| broken = Some(error)).ok(),
            };
            let known = (is_labelled, card.is_own, path_names(name, card));
            let evidence =
                problem.and_then(|problem| weigh(source, &code, &declarations, &problem, known));
            if evidence > most {
                (best, most) = (Vec::new(), evidence);
            }
            best.extend(evidence.filter(|_| evidence == most).map(|_| card));
        }
    }
    if best.is_empty() && broken.is_none() {
        best = label.map_or_else(|| named_by_path(name, index.cards.iter()), |card| vec![card]);
    }
    match broken {
        // The problem that it solves may be the very one that could not be read.
        Some(error) if best.is_empty() => Err(error),
        _ => the_only(name, &best, index),
    }
}

/// The problem that the page called `name` solves.
pub fn problem_of_page(name: &str, html: &str, index: &Index<'_>) -> Result<Arc<Problem>> {
    if let Some(card) = labelled(html, index).filter(|card| card.is_page) {
        return index.problem(card);
    }
    let pages = || index.cards.iter().filter(|card| card.is_page);
    let named = Some(named_by_path(name, pages())).filter(|named| !named.is_empty());
    the_only(name, &named.unwrap_or_else(|| pages().collect()), index)
}

fn named_by_path<'c>(path: &str, cards: impl Iterator<Item = &'c Card>) -> Vec<&'c Card> {
    let named: Vec<&Card> = cards.filter(|card| path_names(path, card)).collect();
    // `tic-tac-toe-nxn.py` holds two slugs, and means the longer.
    let inside = |a: &Card, b: &Card| a.slug != b.slug && b.slug.contains(&a.slug);
    named.iter().copied().filter(|a| !named.iter().any(|b| inside(a, b))).collect()
}

fn the_only(name: &str, cards: &[&Card], index: &Index<'_>) -> Result<Arc<Problem>> {
    let slugs: Vec<&str> = cards.iter().map(|card| card.slug.as_str()).collect();
    let message = match cards {
        [only] => return index.problem(only),
        [] => index.fault().map_or(Ok(format!("cannot tell which problem {name} solves")), Err)?,
        _ => format!("{name} could solve {}", slugs.join(" or ")),
    };
    Err(Diagnostic::new(message).help("name it with --problem; `gridjudge list` shows them all"))
}

fn weigh(
    source: &Source,
    code: &Code<'_>,
    all: &[Declaration<'_>],
    problem: &Problem,
    (labelled, in_workspace, path_fits): (bool, bool, bool),
) -> Option<Evidence> {
    let entry = problem.interface.entry();
    if problem.interface.is_class() {
        let has_class = code.has(&[&entry.name]);
        // C has no classes, and writes the class's name in front of each method's.
        let prefixed =
            |method: &Function, name| same_name(&format!("{}{}", entry.name, method.name), name);
        let has = |method: &Function| {
            all.iter().any(|found| method.answers_to(found.name) || prefixed(method, found.name))
        };
        let evidence = Evidence {
            labelled,
            outermost: true,
            arity_fits: true,
            in_workspace,
            names_fit: true,
            path_fits,
        };
        return (has_class && problem.interface.methods().iter().all(has)).then_some(evidence);
    }
    // A name such as `solve` says little unless it is used as an entry point is.
    let distinctive =
        entry.name.len() > 7 || entry.name.contains(|c: char| c.is_uppercase() || c == '_');
    // `TicTacToe` is a class, whatever `tictactoe` is.
    let is_class = |name| code.has(&["class", name]) || code.has(&["struct", name]);
    let candidates =
        all.iter().filter(|found| entry.answers_to(found.name) && !is_class(found.name));
    let weighed = candidates.map(|found| Evidence {
        labelled,
        outermost: !all
            .iter()
            .any(|other| is_caller(other, found) && code.mentions(other.body.clone(), found.name)),
        arity_fits: takes(code, found, source.language.arity(entry)),
        in_workspace,
        names_fit: entry.params.iter().all(|param| {
            let tokens = found.params.iter().flat_map(|range| range.clone());
            tokens.map(|at| code.word(at)).any(|word| same_name(word, &param.name))
        }),
        path_fits,
    });
    weighed
        .filter(|evidence| {
            distinctive || labelled || path_fits || evidence.outermost && evidence.arity_fits
        })
        .max()
}

/// Whether a function can be called with `count` arguments: any further ones have defaults.
fn takes(code: &Code<'_>, function: &Declaration<'_>, count: usize) -> bool {
    let further = function.params.get(count..);
    further.is_some_and(|params| params.iter().all(|param| code.mentions(param.clone(), "=")))
}

/// Whether a use of `callee` in `caller` would make it a helper.
fn is_caller(caller: &Declaration<'_>, callee: &Declaration<'_>) -> bool {
    let name = caller.name.to_lowercase();
    let exercises = name == "main" || name.contains("test") || name.contains("example");
    caller.name != callee.name && !exercises && !callee.body.contains(&caller.at)
}

/// Whether the slug or an alias stands in the path as whole words, as in `0529_Minesweeper/a.py`.
fn path_names(path: &str, card: &Card) -> bool {
    let spaced = |text: &str| {
        let (mut words, mut previous) = (String::from(" "), ' ');
        for c in text.chars() {
            let boundary = c.is_uppercase() && previous.is_lowercase()
                || c.is_numeric() != previous.is_numeric();
            if (boundary || !c.is_alphanumeric()) && !words.ends_with(' ') {
                words.push(' ');
            }
            if c.is_alphanumeric() && (c != '0' || !words.ends_with(' ')) {
                words.extend(c.to_lowercase());
            }
            previous = c;
        }
        words.trim_end().to_owned() + " "
    };
    let path = spaced(path);
    let names = card.aliases.iter().chain([&card.slug]).map(String::as_str);
    names.map(spaced).any(|name| name.len() > 1 && path.contains(&name))
}
