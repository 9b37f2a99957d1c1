//! The students' case files. Every value is spelt out, since a formula or a comment may tell how
//! the answer is found.

use std::collections::BTreeMap;
use std::path::Path;

use super::TextFile;
use crate::diagnostic::Result;
use crate::files::MAX_FILE_BYTES;
use crate::judge::{Judge, Session};
use crate::problem::store::{self, COUNTEREXAMPLE_NAME, NewCase};
use crate::problem::writer::{Toml, Writer};
use crate::problem::{Case, Problem};
use crate::value::Packed;

pub struct Visible {
    /// Each has its answer.
    pub cases: Vec<Case>,
    /// How many of the answers came from the reference.
    pub filled_in: usize,
}

/// The cases that students get, in the order in which they were written.
pub fn visible(judge: &Judge, withholds_checker: bool) -> Result<Visible> {
    let mut session = Session::new(judge);
    let mut visible = Visible { cases: Vec::new(), filled_in: 0 };
    for original in judge.cases.iter().filter(|case| !case.hidden) {
        let mut case = original.clone();
        let input = case.input();
        let mut ask_reference =
            || session.known_answer(&input).map_err(|error| original.error(&error.message));
        match &original.expected() {
            None => {
                case.packed_answer = ask_reference()?.as_ref().map(Packed::of);
                visible.filled_in += usize::from(case.packed_answer.is_some());
            }
            // It is one more right answer that the students' judge can then know.
            Some(expected) if withholds_checker => {
                let other = ask_reference()?.filter(|answer| answer != expected);
                if let Some(other) = other
                    && session.accepts(&input, Some(expected), &other)?
                {
                    case.also_accepted.push(other);
                }
            }
            Some(_) => {}
        }
        visible.cases.extend(case.packed_answer.is_some().then_some(case));
    }
    visible.cases.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    Ok(visible)
}

/// A case stays in a file of the same name, unless that would grow over the limit.
pub fn files(problem: &Problem, cases: &[Case]) -> Vec<TextFile> {
    let mut texts: BTreeMap<String, String> = BTreeMap::new();
    for (number, case) in (1..).zip(cases) {
        let Some(spelt) = spell(problem, case, number) else { continue };
        let stem = Path::new(&*case.file).file_stem().unwrap_or_default().to_string_lossy();
        let mut path = format!("cases/{stem}.toml");
        if texts.get(&path).is_some_and(|text| text.len() + spelt.len() >= MAX_FILE_BYTES) {
            path = format!("cases/{stem}-{number}.toml");
        }
        let text = texts.entry(path).or_default();
        if !text.is_empty() {
            text.push('\n');
        }
        *text += &spelt;
    }
    texts.into_iter().map(|(name, text)| TextFile { name, text }).collect()
}

fn spell(problem: &Problem, case: &Case, number: usize) -> Option<String> {
    // The name of a saved counterexample holds that of a student's file.
    let is_saved = case.name.starts_with(COUNTEREXAMPLE_NAME);
    let name = if is_saved { format!("case {number}") } else { case.name.clone() };
    let new_case = NewCase {
        name: None,
        input: &case.input(),
        expected: &case.expected()?,
        outside_constraints: case.outside_constraints,
    };
    let mut writer = Writer::default();
    store::write_case(&mut writer, problem, &name, &new_case);
    if !case.also_accepted.is_empty() {
        let answers: Vec<Toml> = case.also_accepted.iter().map(Toml::of).collect();
        writer.set("also_accepted", &Toml::list(&answers));
    }
    if case.points != 1.0 {
        writer.set("points", &points(case.points));
    }
    if let Some(group) = &case.group {
        writer.set("group", &Toml::text(group));
    }
    Some(writer.finish())
}

/// Whole points are written without a fraction, as a teacher writes them.
fn points(points: f64) -> Toml {
    let whole = points as i32;
    if f64::from(whole) == points { Toml::integer(whole.into()) } else { Toml::decimal(points) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::cases;
    use crate::problem::writer::tests::AWKWARD_TEXTS;
    use crate::value::Value;

    #[test]
    fn a_cases_name_group_and_values_stay_the_same_whatever_they_hold() {
        let problem = Problem::from_text("title = 'T'\nsignature = 'f(s: string) -> string'");
        for text in AWKWARD_TEXTS {
            let quoted = toml::Value::from(text);
            let teachers = format!(
                "[[case]]\nname = {quoted}\ngroup = {quoted}\npoints = 2.5\n\
                 input.s = {quoted}\nexpected = {quoted}\n"
            );
            let original = cases::parse(&problem, "a.toml", &teachers).unwrap();
            let students = &files(&problem, &original)[0].text;
            let [copy] = &cases::parse(&problem, "a.toml", students).unwrap()[..] else {
                panic!("there is not one case in {students}");
            };
            assert_eq!((&copy.name, &copy.group), (&original[0].name, &original[0].group));
            assert_eq!(copy.points, 2.5);
            assert_eq!(copy.input(), [Value::text(text)]);
            assert_eq!(copy.expected(), Some(Value::text(text)));
        }
    }
}
