//! Reading what a statement says of its answers: their order, their precision and their number.

use super::words::{
    Sentence, Words, capture_any, has_any, is_one_of, matches, mentions, sentences,
};
use crate::draft::inference::{also_accepted, can_return_copy};
use crate::draft::{Example, Statement, Understood};
use crate::problem::writer::{Entry, Toml};
use crate::value::{Interface, PlainType, Type, Value, leaves};

const ANSWERS: &str = "return|returns|returned|answer|answers|output|result|results|solution";
const ANY_ORDER: [&str; 4] = [
    "in any|arbitrary order",
    "order ... not|doesnt matter|important",
    "any order is|will",
    "regardless of the? order",
];
const STEPS_IN_ANY_ORDER: &str = "operation|operations|moves|steps|swaps|times ,? in any order";
const ANY_INNER_ORDER: [&str; 5] = [
    "order of ... and the order of",
    "order ... within|inside each|a|the",
    "order of ... in each",
    "within|inside each ... any order",
    "values|elements|numbers|strings|words|items in|of each ... any order",
];
/// The things whose members have no order of their own.
const SETS: &str = "subsets|combinations|triplets|quadruplets|group|groups";
const ANY_ANSWER: [&str; 9] = [
    "return|output|print|returns any",
    "return either? one of them|these|those",
    "any|either one? of them|these|those is|are|will|can|may",
    "answer|solution|output is|may|need not be? necessarily? unique",
    "return ... any one? of them|these|those",
    "return the? index|indices|position to|of any",
    "any ... be|is|are accepted|acceptable",
    "any valid|correct|such answer|solution|one",
    "equal|same probability",
];

const TAKEN_FOR_SETS: &str =
    "The lists within the answer are taken for sets, in which any order will do.";

/// Adds the entries of the `[answer]` table, and the notes on them.
pub fn read(statement: &Statement, interface: &Interface, understood: &mut Understood) {
    let text = format!("{}\n\n{}", statement.prose, statement.constraints.join("\n\n"));
    let prose = sentences(&text);
    let types: Vec<&Type> = match interface.answer_type() {
        Some(only) => vec![only],
        None => interface.methods().iter().map(|method| &method.returns).collect(),
    };
    let has_free_order = prose.iter().any(|one| frees_order(&one.words));
    let any_order = has_free_order && types.iter().any(|ty| ty.rank() > 0);
    let mut entries = Vec::new();
    if any_order {
        entries.push(Entry::flag("any_order"));
    }
    if any_order && types.iter().any(|ty| ty.rank() >= 2) {
        let is_said = prose.iter().any(|one| frees_inner_order(&one.words));
        if is_said || speaks_of_sets(&prose) {
            entries.push(Entry::flag("any_inner_order"));
            if !is_said {
                understood.notes.push(TAKEN_FOR_SETS.to_owned());
            }
        }
    }
    if types.iter().any(|ty| ty.holds_doubles()) {
        let tolerance = prose.iter().find_map(|one| tolerance(&one.words));
        entries.extend(tolerance.map(|most| Entry::new("tolerance", Toml::with_exponent(most))));
    }
    if can_return_copy(interface.entry()) && says(&prose, "deep copy") {
        entries.push(Entry::flag("deep_copy"));
    }
    let is_choice = |ty: &&Type| ty.plain() != PlainType::Bool && !ty.is_void();
    let is_composed = types.iter().any(|ty| ty.depth() > 0);
    let several = prose.iter().any(|one| allows_any_answer(&one.words))
        || has_free_order && !any_order && is_composed
        || !any_order && examples_accept_others(statement, is_composed)
        || statement.examples.iter().any(|one| lists_other_answer(interface, one, any_order));
    if several && types.iter().any(is_choice) && !interface.is_codec() {
        entries.push(Entry::flag("several"));
    }
    understood.answer_entries = entries;
}

fn says(prose: &[Sentence<'_>], pattern: &str) -> bool {
    prose.iter().any(|one| mentions(&one.words, &[pattern]))
}

/// Whether a sentence lets the answer be in any order.
fn frees_order(words: Words<'_>) -> bool {
    mentions(words, &ANY_ORDER)
        && has_any(words, ANSWERS)
        && !mentions(words, &[STEPS_IN_ANY_ORDER])
}

fn frees_inner_order(words: Words<'_>) -> bool {
    mentions(words, &ANY_ORDER) && mentions(words, &ANY_INNER_ORDER)
}

fn speaks_of_sets(prose: &[Sentence<'_>]) -> bool {
    says(prose, SETS) && !says(prose, "permutations|sequences|subsequences|paths")
}

fn allows_any_answer(words: Words<'_>) -> bool {
    // "Any order will be accepted" is about the order alone.
    let is_order = |at: usize| matches(&words[at..], "any order ...");
    let rest: Vec<String> =
        (0..words.len()).filter(|&at| !is_order(at)).map(|at| words[at].clone()).collect();
    mentions(&rest, &ANY_ANSWER) && tolerance(words).is_none()
}

/// Whether the example lists an answer that `any_order` does not account for. One that has the same
/// items in another order does not show that every order is right, as it is not in a schedule.
fn lists_other_answer(interface: &Interface, example: &Example, any_order: bool) -> bool {
    let contents = |answer: &Value| {
        let mut contents: Vec<String> = leaves(answer).iter().map(Value::to_string).collect();
        contents.sort_unstable();
        contents
    };
    let expected = example.output.as_ref().map(contents);
    let others = also_accepted(interface, example);
    others.iter().any(|other| !any_order || Some(contents(other)) != expected)
}

/// Whether an explanation names another right answer. Where the answer is a number, "another
/// solution" is only another way to that number.
fn examples_accept_others(statement: &Statement, is_composed: bool) -> bool {
    let accepted = ["also ... accepted", "accepted as well|too", "other|another accepted"];
    let valid = [
        "also a|an? be? considered? valid|correct|acceptable",
        "other|another valid|correct|possible answer|answers|output|outputs",
    ];
    let mut all = statement.examples.iter().flat_map(|example| sentences(&example.explanation));
    all.any(|one| mentions(&one.words, &accepted) || is_composed && mentions(&one.words, &valid))
}

/// Reads "within 10^-5", which a browser's copy has as "within 10-5".
fn tolerance(words: Words<'_>) -> Option<f64> {
    let is_lead = |word: &String| is_one_of(word, "within|error|differs|tolerance|precision");
    let lead = words.iter().position(is_lead)?;
    let start = words[lead..].iter().position(|word| word.starts_with(['0', '1']))?;
    let number = &words[lead + start..];
    let text = match capture_any(number, &["10 ^? (|{? - # ..."]) {
        Some(exponent) => format!("1e-{}", exponent[0][0]),
        None => number[0].clone(),
    };
    text.parse().ok().filter(|&tolerance| tolerance > 0.0 && tolerance < 1.0)
}
