//! One problem's manifest.yaml.

use std::path::Path;

use super::call::CallExpression;
use super::yaml::Yaml;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{MAX_FILE_BYTES, read_file};
use crate::problem::ProblemLimits;
use crate::value::{NodeType, Type};

/// The most that a manifest's limits can raise ours to.
const MAX_LIMITS: ProblemLimits = ProblemLimits { time_ms: 10_000, memory_mb: 1024 };

pub struct Manifest(Yaml);

/// One of a manifest's cases, as it is written.
pub struct Test<'m> {
    pub name: String,
    pub seed: u64,
    pub out: Option<&'m Yaml>,
    /// It calls the solution in a way of its own.
    pub has_own_call: bool,
    yaml: &'m Yaml,
}

/// The Python that tells whether an answer is right.
pub struct Oracle<'m> {
    pub call: &'m str,
    pub checker: &'m str,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self> {
        let too_large_or_unreadable = |error: Diagnostic| Diagnostic::new(error.message);
        let yaml = read_file(path, MAX_FILE_BYTES)
            .map_err(too_large_or_unreadable)
            .and_then(|text| Yaml::parse(&text));
        yaml.map(Self).map_err(|error| error.context("its manifest cannot be read"))
    }

    /// The problem's number and its title.
    pub fn identity(&self) -> Option<(&str, &str)> {
        self.0.text_at(&["entry", "id"]).zip(self.0.text_at(&["entry", "title"]))
    }

    fn call_text(&self) -> Option<&str> {
        self.0.text_at(&["entry", "call", "python3"])
    }

    pub fn call(&self) -> Result<CallExpression> {
        let missing = || Diagnostic::new("its manifest has no `entry.call.python3`");
        CallExpression::parse(self.call_text().ok_or_else(missing)?)
    }

    pub fn type_of(&self, param: &str) -> Option<Type> {
        read_type(self.0.at(&["entry", "params", param])?)
    }

    pub fn oracle(&self) -> Option<Oracle<'_>> {
        let text = |key| self.0.text_at(&["oracle", "python3", key]);
        Some(Oracle { call: text("call")?, checker: text("checker")? })
    }

    /// Whether it says, of all its cases or of one, that the order of an answer is free.
    pub fn ignores_order(&self) -> bool {
        let says_so = |yaml: &Yaml| yaml.text_at(&["judge", "type"]) == Some("ignore_order");
        says_so(&self.0) || self.tests().iter().any(|test| says_so(test.yaml))
    }

    /// Its limits were set on another machine, so they are never taken below our usual ones.
    pub fn limits(&self) -> ProblemLimits {
        let usual = ProblemLimits::default();
        let own = |key| number(&self.0, &["limits", key]).unwrap_or(0);
        ProblemLimits {
            time_ms: own("time_ms").clamp(usual.time_ms, MAX_LIMITS.time_ms),
            memory_mb: own("memory_mb").clamp(usual.memory_mb, MAX_LIMITS.memory_mb),
        }
    }

    pub fn tests(&self) -> Vec<Test<'_>> {
        let written = self.0.get("tests").map_or(&[][..], Yaml::items);
        let mut tests = Vec::new();
        for (at, yaml) in written.iter().enumerate() {
            let name = yaml.text_at(&["name"]).filter(|name| !name.trim().is_empty());
            let own_call = yaml.text_at(&["call", "python3"]);
            tests.push(Test {
                name: name.map_or_else(|| format!("case {}", at + 1), str::to_owned),
                seed: number(yaml, &["seed"]).or(number(&self.0, &["seed"])).unwrap_or(0),
                out: yaml.get("out"),
                has_own_call: own_call.is_some() && own_call != self.call_text(),
                yaml,
            });
        }
        tests
    }
}

impl<'m> Test<'m> {
    /// Whether it gives `param` as null, which is one way to write an empty list or tree.
    pub fn has_null_for(&self, param: &str) -> bool {
        self.yaml.get("in").and_then(|input| input.entry(param)).is_some_and(Yaml::is_null)
    }

    pub fn input(&self, param: &str) -> Result<&'m Yaml> {
        let missing = || Diagnostic::new(format!("it has no value for `{param}`"));
        self.yaml.at(&["in", param]).ok_or_else(missing)
    }
}

fn number(yaml: &Yaml, keys: &[&str]) -> Option<u64> {
    yaml.text_at(keys)?.parse().ok()
}

fn read_type(yaml: &Yaml) -> Option<Type> {
    Some(match yaml.text_at(&["type"])? {
        "int" => Type::Int,
        "long" => Type::Long,
        "float" | "double" => Type::Double,
        "bool" => Type::Bool,
        "char" => Type::Char,
        "string" => Type::String,
        "list_node" => Type::Node(NodeType::List),
        "tree_node" => Type::Node(NodeType::Tree),
        "array" => read_type(yaml.get("items")?)?.array(),
        _ => return None,
    })
}
