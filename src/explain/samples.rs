//! Inputs with their right answers, on which edited programs and claims are tried.

use std::ops::Range;

use foldhash::{HashSet, HashSetExt};

use crate::compare::generated::material;
use crate::diagnostic::Result;
use crate::generate::{Generator, Size, Varier, only_valid};
use crate::judge::{Call, Judge, Session};
use crate::language::Source;
use crate::problem::Verdict;
use crate::value::{Input, Value};

#[derive(Debug, Clone)]
pub struct Sample {
    pub input: Input,
    pub expected: Value,
}

impl Sample {
    /// Each different one of `inputs`, with the reference's answer.
    pub fn answered(session: &mut Session<'_>, mut inputs: Vec<Input>) -> Result<Vec<Self>> {
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.clone()));
        let replies = session.replies(&inputs)?;
        let answer = |(input, reply)| Ok(Self { expected: session.read(&input, reply)?, input });
        inputs.into_iter().zip(&replies).map(answer).collect()
    }

    /// The stored cases that have an answer, the smallest first.
    pub fn stored(judge: &Judge, is_wanted: impl Fn(usize) -> bool) -> Result<Vec<Self>> {
        let mut samples = Vec::new();
        for (at, case) in judge.cases.iter().enumerate().filter(|(at, _)| is_wanted(*at)) {
            if let Some(expected) = judge.expected(at)? {
                samples.push(Self { input: case.input(), expected });
            }
        }
        Ok(samples)
    }

    /// The small inputs with these numbers, and so many `varied` ones for `source`. The smallest comes
    /// first.
    pub fn generated(
        session: &mut Session<'_>,
        source: Option<&Source>,
        small: Range<usize>,
        varied: usize,
    ) -> Result<Vec<Self>> {
        let judge = session.judge;
        let generator = Generator::new(&judge.problem, small.start as u64);
        let mut inputs = generator.small(small, session)?.inputs;
        if varied > 0 {
            inputs.extend(generator.varied(varied, &material(judge, source)?, session)?);
        }
        inputs.sort_by_cached_key(|input| Size::of(&judge.problem, input));
        Self::answered(session, inputs)
    }

    /// The valid ones among `count` inputs that each differ from one of `models` by a change or two.
    /// There are none where the rules cannot tell what is valid.
    pub fn near(
        session: &mut Session<'_>,
        varier: &mut Varier<'_>,
        models: &[&Input],
        count: usize,
    ) -> Result<Vec<Input>> {
        let judge = session.judge;
        if models.is_empty() || !judge.may_change_inputs()? {
            return Ok(Vec::new());
        }
        let mut changed = Vec::new();
        for _ in 0..count {
            let model = *varier.random.pick(models);
            let mut input = varier.neighbour(model);
            while varier.random.chance(0.35) && judge.problem.check(&input).is_ok() {
                input = varier.neighbour(&input);
            }
            changed.push(input);
        }
        only_valid(&judge.problem, changed, session)
    }

    /// Whether `call`, which was made on this input, gave a right answer.
    pub fn is_answered_by(&self, session: &mut Session<'_>, call: &Call) -> Result<bool> {
        let Ok(reply) = &call.outcome else { return Ok(false) };
        // Most answers need no grading. A copy always does, since its original must be unharmed too.
        let is_copy = session.judge.problem.answer.deep_copy;
        if !is_copy && reply.answer().is_ok_and(|answer| answer == self.expected) {
            return Ok(true);
        }
        Ok(session.grade(&self.input, Some(&self.expected), call)?.verdict == Verdict::Accepted)
    }
}
