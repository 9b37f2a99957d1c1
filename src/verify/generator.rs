//! Generated inputs must be valid, reach the largest size, and vary in their answers.

use std::collections::HashMap;

use super::{Concern, Defect, Notes, Obstacle, Proof};
use crate::diagnostic::Result;
use crate::generate::Generator;
use crate::judge::{Judge, Session};
use crate::value::Value;

/// How many generated inputs are looked at for their variety.
const SAMPLE: usize = 600;
const PAGE_SAMPLE: usize = 20;
/// The share of them that may have one and the same answer.
const MAX_ALIKE: f64 = 0.95;

pub fn check(judge: &Judge, notes: &mut Notes<'_>) -> Result<()> {
    // Such inputs would prove nothing, and the reference may take minutes over them.
    if judge.knows_no_constraint()? {
        notes.skip(Obstacle::NoConstraints);
        return Ok(());
    }
    let problem = &judge.problem;
    let mut session = Session::new(judge);
    let generator = Generator::new(problem, 0);
    let sample = if problem.kind.is_page() { PAGE_SAMPLE } else { SAMPLE };
    // The first inputs of a series are tiny on purpose, and no measure of the rest.
    let batch = generator.small(SAMPLE..SAMPLE + sample, &mut session)?;
    let large = generator.large(&mut session)?;
    let invalid = batch.invalid + large.invalid;
    if invalid > 0 {
        notes.warn(Concern::InvalidInputs { count: invalid });
    }
    if large.inputs.is_empty() {
        notes.warn(Concern::NoLargestInput);
    }
    let mut tally: HashMap<Value, usize> = HashMap::new();
    for (input, reply) in batch.inputs.iter().zip(session.replies(&batch.inputs)?) {
        let answer = session.read(input, &reply)?;
        if let Some(ty) = problem.kind.answer_type()
            && let Err(fault) = problem.answer.check(&answer, ty)
        {
            notes.fail(Defect::ImpossibleAnswer(fault.into_message()));
            return Ok(());
        }
        *tally.entry(answer).or_default() += 1;
    }
    let made = batch.inputs.len();
    let commonest = tally.iter().max_by_key(|(_, times)| **times);
    if let Some((answer, &times)) = commonest
        && times as f64 > MAX_ALIKE * made as f64
    {
        notes.warn(Concern::UniformAnswers { answer: answer.clone(), times, inputs: made });
    } else if invalid == 0 && !large.inputs.is_empty() {
        notes.pass(Proof::VariedAnswers { inputs: made, answers: tally.len() });
    }
    Ok(())
}
