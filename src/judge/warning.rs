//! What the judge has to say beside a verdict. It is all data, which `report` puts into words.

use super::Call;
use crate::diagnostic::Diagnostic;
use crate::language::{Program, Site, Withheld};
use crate::problem::Verdict;

/// Something that the user should know, whatever the verdict is.
#[derive(Debug, Clone)]
pub enum Warning {
    /// An input passed only on the generous stack.
    DeepRecursion {
        input: InputName,
        language: &'static str,
        advice: &'static str,
    },
    /// An input went over the memory limit after other inputs, but not alone.
    MemoryPilesUp {
        input: InputName,
    },
    /// An input was stopped at a limit once, and passed when it was tried again.
    StoppedOnce {
        input: InputName,
    },
    /// The code from this line on read input or exited while the file was loaded. It was passed
    /// over, as it would be under `guard`.
    UnguardedScript {
        line: usize,
        guard: &'static str,
    },
    /// So many cases have no expected answer, and there is no reference to supply one.
    CasesWithoutAnswer {
        count: usize,
    },
    /// The solution imports a file that it may not have.
    WithheldFile(Withheld),
    /// The file was judged as a built-in problem, though the workspace has one of its own.
    JudgedAsBuiltIn {
        built_in: String,
        own: String,
    },
    /// Only the names of its parameters say that the file solves the problem with this slug.
    ToldByParameters(String),
    /// The failure may come of a signature that was taken from examples alone.
    GuessedSignature {
        slug: String,
        signature: String,
        file: String,
    },
    /// Such a signature has a result. The file has none, and was judged on the parameter `changed`.
    JudgedInPlace {
        changed: String,
    },
    /// The problem is not here, and was drafted from the file and its examples.
    Drafted(DraftSummary),
    /// A sentence on what was assumed or left out in drafting the problem.
    Assumed(String),
    /// The answer is not that of a drafted problem's example, and may be right all the same.
    OtherAnswer(OtherAnswer),
    /// The file has the entry point of the problem `slug`, and does not fit that problem.
    Namesake {
        slug: String,
        misfit: Misfit,
        /// It was judged on its own examples, and not as that problem.
        is_drafted: bool,
    },
    /// An answer was accepted although its type is wrong, as this says.
    LooseType(String),
    /// The problem `slug` has the same function as the `others`, and the file names none of them.
    Chosen {
        slug: String,
        others: Vec<String>,
        choice: Choice,
    },
    /// The file fails the problem `slug`, whose function the problems with these numbers have too.
    MayBeForLookalike {
        slug: String,
        numbers: Vec<u64>,
    },
    /// So many of a drafted problem's examples have no output, and showed only that the file runs.
    OnlyRun {
        count: usize,
    },
    /// The problem's rules refused most of the generated inputs.
    FewValidInputs {
        valid: usize,
        wanted: usize,
    },
    /// There is no reference, so any answer to a generated input that has the right type passed.
    AnswersNotChecked,
    /// The failing input was made up, and may break one of the constraints that are `unchecked`.
    InputMayBeInvalid {
        slug: String,
        params: Vec<String>,
        unchecked: Vec<String>,
    },
    /// The problem has several right answers, and no `check`.
    AnswerMayBeRight {
        slug: String,
        params: Vec<String>,
    },
    /// Generated inputs of about this size and above were passed over.
    ReferenceTooSlow {
        size: String,
    },
    /// An exhaustive run could not list every input within the bound.
    IncompleteListing,
    NoScreenshot(Diagnostic),
    /// The verdict stands, but shrinking or naming the failure went wrong.
    NotExplained(Diagnostic),
}

#[derive(Debug, Clone)]
pub struct DraftSummary {
    /// How many answers were compared with an example's.
    pub checked: usize,
    pub generated: usize,
    /// The function, or the constructor and the methods.
    pub signature: Vec<String>,
    pub has_undeclared_types: bool,
    /// The file does not hold enough for a whole problem.
    pub needs_statement: bool,
    /// The command that makes a whole problem.
    pub command: String,
}

#[derive(Debug, Clone, Copy)]
pub enum OtherAnswer {
    /// It has the expected items in another order.
    Reordered,
    /// Any order is allowed already, and the lists within the answer are in another order.
    ReorderedWithin,
    /// The statement allows several answers.
    Several,
    /// It may depend on chance.
    Random,
    /// No statement says whether there is only one right answer.
    Unstated,
}

/// Why a file was judged as one of several problems that have its function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The examples or the signature in the file fit no other.
    FitsOwnExamples,
    /// It passes the examples of that problem alone.
    PassesOne,
    PassesSeveral,
    PassesNone,
    /// That problem does not give way, although the file does better on another.
    Usual,
}

/// The part of a file that does not fit a problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    Signature,
    Title,
    Examples,
}

/// The input that a warning is about.
#[derive(Debug, Clone)]
pub enum InputName {
    Case(String),
    Generated { size: String },
}

/// What the judge makes of a failure, beyond the counterexample.
#[derive(Debug, Clone)]
pub enum Note {
    ReferenceFailsToo,
    /// It went over a limit on an input that is too small to need so much.
    LikelyEndlessLoop,
    /// It was seen to stay in one loop, on an input that is hardly larger than some that it finishes.
    Endless,
    /// It went over a limit after it was right on `passed` easier inputs.
    Overrun {
        passed: usize,
        inputs_grow: bool,
        cause: OverrunCause,
    },
    /// The result depends on memory that was never set, at this site if that is known.
    UnsetMemory(Option<Site>),
    SandboxRefusal,
    /// The solution's file lies on a file system that the sandbox cannot open.
    ForeignMount {
        explanation: String,
    },
    AlreadyStored {
        case: String,
    },
    /// The counterexample was not saved, since the solution fails this case already.
    AlreadyCaught {
        case: String,
    },
    /// The counterexample was not saved, since it fails only after other inputs.
    NotSaved,
    Saved {
        case: String,
        file: String,
    },
}

/// What is known of why a solution went over a limit.
#[derive(Debug, Clone)]
pub enum OverrunCause {
    /// It behaves like a known mistake, whose hint the report gives anyway.
    Named,
    /// The problem has a known mistake with this verdict, and this is its hint.
    UsualInProblem(String),
    Unknown,
}

impl Warning {
    /// The warnings about what it took to get an answer from `call`.
    pub fn about_call(call: &Call, program: &Program, input: impl Fn() -> InputName) -> Vec<Self> {
        let mut warnings = Vec::new();
        if let Some(line) = call.script_line
            && let Some(guard) = program.language().and_then(|it| it.facts().conventions.main_guard)
        {
            warnings.push(Self::UnguardedScript { line, guard });
        }
        if call.outcome.is_err() {
            return warnings;
        }
        if call.went_deep
            && let Some(language) = program.language()
        {
            warnings.push(Self::DeepRecursion {
                input: input(),
                language: language.facts().title,
                advice: language.facts().deep_recursion,
            });
        }
        match call.excused {
            None => {}
            Some(Verdict::MemoryLimit) => warnings.push(Self::MemoryPilesUp { input: input() }),
            Some(_) => warnings.push(Self::StoppedOnce { input: input() }),
        }
        warnings
    }

    /// Whether both say the same of different inputs, so that one of them is enough.
    pub fn repeats(&self, other: &Self) -> bool {
        use Warning::{
            DeepRecursion, MemoryPilesUp, ReferenceTooSlow, StoppedOnce, UnguardedScript,
        };
        matches!(
            (self, other),
            (DeepRecursion { .. }, DeepRecursion { .. })
                | (UnguardedScript { .. }, UnguardedScript { .. })
                | (ReferenceTooSlow { .. }, ReferenceTooSlow { .. })
                | (
                    MemoryPilesUp { .. } | StoppedOnce { .. },
                    MemoryPilesUp { .. } | StoppedOnce { .. }
                )
        )
    }
}
