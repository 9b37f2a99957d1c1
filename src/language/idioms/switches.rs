//! The templates with which edits are written into a program behind switches.

/// How one program holds many edits, of which the driver switches a few on for each call.
pub struct Switches {
    /// The expression for the setting of the switch `{number}`.
    pub setting: &'static str,
    /// The call that counts one step for the counter `{number}`. Its value is true.
    pub step: &'static str,
    /// About how many bytes of edited copies one build takes in a second or two.
    pub bytes_per_build: usize,
    /// The compiler's messages that are not simply an error in the copy that has caused them.
    pub complaints: &'static [(&'static str, Complaint)],
    pub statement: Choice,
    pub condition: Choice,
    /// There is none where the language cannot choose between expressions of any type.
    pub value: Option<Choice>,
    /// There is one where copies of a whole function, whose result has a `{type}`, must be kept
    /// apart for the compiler to name each that is wrong.
    pub function: Option<Choice>,
    /// There is one where the type of a whole number depends on how it is used.
    pub pinning: Option<Pinning>,
}

impl Switches {
    /// What most languages have in common.
    pub(in crate::language) const USUAL: Self = Self {
        setting: "gridjudge_settings[{number}]",
        step: "gridjudge_step({number})",
        bytes_per_build: 45_000,
        complaints: &[],
        statement: Choice::IF_ELSE,
        condition: Choice::CONDITIONAL,
        value: Some(Choice::CONDITIONAL),
        function: None,
        pinning: None,
    };
}

/// The templates that settle the types of a function's numbers before any edit uses them.
#[derive(Clone, Copy)]
pub struct Pinning {
    /// For a variable with a `{name}`, whose value is `{code}`.
    pub variable: &'static str,
    /// The same for a closure that makes the value afresh each time that it is called.
    pub maker: &'static str,
    /// For a copy of the function's body, which is checked but never run.
    pub dead_copy: &'static str,
    /// A number in one of these fields of the grammar must stay a constant.
    pub constant_fields: &'static [&'static str],
    /// The macro that makes a list. No other is known to take values.
    pub list_macro: &'static str,
    /// The function that makes an empty collection, and how a macro ends that makes one.
    pub empty_function: &'static str,
    pub empty_macro_ending: &'static str,
}

/// What a compiler's message means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Complaint {
    /// A function has too many copies in it.
    TooLarge,
    /// A function can end without its result.
    NoResult,
    /// No two copies of this host can stand in one choice.
    NoChoice,
    /// It is only a note, but its line has caused an error that is reported elsewhere.
    Cause,
}

/// The templates for a choice among pieces of `{code}`, which is made by comparing a `{setting}`
/// with the `{number}` of each. Every piece starts a line, so that an error there names it.
#[derive(Clone, Copy)]
pub struct Choice {
    /// For the file's own code, whose number is 0.
    pub first: &'static str,
    pub next: &'static str,
    /// For the piece that is left when no number fits.
    pub last: &'static str,
}

impl Choice {
    pub(in crate::language) const IF_ELSE: Self = Self {
        first: "if ({setting} == 0) {\n{code} }",
        next: " else\nif ({setting} == {number}) { {code} }",
        last: " else\n{ {code} }",
    };

    pub(in crate::language) const CONDITIONAL: Self = Self {
        first: "(\n{setting} == 0 ? ({code})",
        next: "\n: {setting} == {number} ? ({code})",
        last: "\n: ({code})\n)",
    };
}
