//! The reports for programs. Every name here is a promise to them.

use std::io::{self, Write};

use serde::Serialize;

use crate::judge::{Judgement, Repeat};
use crate::problem::{FORMAT, Problem, Verdict};
use crate::value::{Named, Value};

/// Writes one object: the format's version, and the fields of `body`.
pub fn write(out: &mut dyn Write, body: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: i64,
        #[serde(flatten)]
        body: T,
    }
    let json = serde_json::to_string(&Versioned { format: FORMAT, body })?;
    // JSON may hold these bare, and a terminal would obey them.
    let drives_terminal = |c: char| matches!(c, '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    for piece in json.split_inclusive(drives_terminal) {
        match piece.chars().next_back().filter(|&last| drives_terminal(last)) {
            Some(last) => {
                write!(out, "{}\\u{:04x}", &piece[..piece.len() - last.len_utf8()], last as u32)?
            }
            None => out.write_all(piece.as_bytes())?,
        }
    }
    writeln!(out)
}

#[derive(Serialize)]
pub struct Results<'a> {
    results: Vec<Solution<'a>>,
}

impl<'a> Results<'a> {
    pub fn of(judgements: &'a [Judgement]) -> Self {
        Self { results: judgements.iter().map(Solution::of).collect() }
    }
}

#[derive(Serialize)]
struct Solution<'a> {
    problem: Option<&'a str>,
    solution: &'a str,
    language: Option<&'a str>,
    verdict: Verdict,
    passed: usize,
    total: usize,
    generated: usize,
    seed: Option<u64>,
    memory_kb: Option<u64>,
    cases: Vec<Case<'a>>,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Mistake<'a>>,
    message: Option<&'a str>,
    notes: Vec<String>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    verdict: Verdict,
    time_ms: f64,
    checked: bool,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: Named<'a>,
    expected: Option<&'a Value>,
    actual: Option<&'a Value>,
    proven_smallest: bool,
    passes_alone: bool,
    printed: &'a str,
}

#[derive(Serialize)]
struct Mistake<'a> {
    id: &'a str,
    hint: &'a str,
}

impl<'a> Solution<'a> {
    fn of(judgement: &'a Judgement) -> Self {
        let found = judgement.problem.as_deref().zip(judgement.counterexample.as_ref());
        let remarks =
            found.map(|(problem, found)| super::text::remarks(problem, found)).unwrap_or_default();
        let cases = judgement.cases.iter().map(|case| Case {
            name: &case.name,
            verdict: case.verdict,
            time_ms: case.time.as_micros() as f64 / 1000.0,
            checked: case.checked,
        });
        Self {
            problem: judgement.slug.as_deref(),
            solution: &judgement.solution,
            language: judgement.language,
            verdict: judgement.verdict,
            passed: judgement.passed(),
            total: judgement.cases.len(),
            generated: judgement.generated,
            seed: judgement.seed,
            memory_kb: judgement.memory_kb,
            cases: cases.collect(),
            counterexample: found.map(|(problem, found)| Counterexample {
                input: Named(&problem.inputs, &found.input),
                expected: found.expected.as_ref(),
                actual: found.observed.actual.as_ref(),
                proven_smallest: found.proven_smallest,
                passes_alone: found.repeat != Repeat::Alone,
                printed: &found.prints,
            }),
            mistake: judgement
                .mistake
                .as_deref()
                .zip(judgement.hint())
                .map(|(id, hint)| Mistake { id, hint }),
            message: judgement.message.as_deref(),
            notes: [&remarks[..], &judgement.notes].concat(),
            warnings: &judgement.warnings,
        }
    }
}

#[derive(Serialize)]
pub struct Problems<'a> {
    problems: Vec<Listed<'a>>,
}

impl<'a> Problems<'a> {
    pub fn of(problems: &'a [Problem]) -> Self {
        Self { problems: problems.iter().map(Listed::of).collect() }
    }
}

#[derive(Serialize)]
struct Listed<'a> {
    slug: &'a str,
    title: &'a str,
    difficulty: Option<&'a str>,
    tags: &'a [String],
    aliases: &'a [String],
}

impl<'a> Listed<'a> {
    fn of(problem: &'a Problem) -> Self {
        let Problem { title, difficulty, tags, aliases, .. } = problem;
        Self { slug: problem.slug(), title, difficulty: difficulty.as_deref(), tags, aliases }
    }
}

#[derive(Serialize)]
pub struct Shown<'a> {
    #[serde(flatten)]
    listed: Listed<'a>,
    signature: String,
    methods: Vec<String>,
    time_ms: u64,
    memory_mb: u64,
    statement: &'a str,
    hints: &'a [String],
    solution: Option<&'a str>,
}

impl<'a> Shown<'a> {
    pub fn of(problem: &'a Problem, reading: &'a super::catalogue::Reading) -> Self {
        Self {
            listed: Listed::of(problem),
            signature: problem.interface.entry().to_string(),
            methods: problem.interface.methods().iter().map(ToString::to_string).collect(),
            time_ms: problem.limits.time_ms,
            memory_mb: problem.limits.memory_mb,
            statement: &reading.statement,
            hints: &problem.hints[..reading.hints.min(problem.hints.len())],
            solution: reading.solution.as_deref(),
        }
    }
}
