//! Finding the classes and methods that an exported program calls, and naming them from outside.

use super::types::Sequence;
use super::{names, types};
use crate::language::syntax::{Code, Declaration};
use crate::value::{Function, Param};

/// A class that something is declared in.
pub struct Owner<'a> {
    name: &'a str,
    /// An inner class can be made only from an object of the class around it.
    is_inner: bool,
}

/// A class's name, and the classes from the outermost to it.
pub type Class<'a> = (&'a str, Vec<Owner<'a>>);

pub struct File<'a> {
    pub code: Code<'a>,
    pub declarations: Vec<Declaration<'a>>,
}

impl<'a> File<'a> {
    /// The classes around `at`, the outermost first.
    pub fn owners(&self, mut at: usize) -> Vec<Owner<'a>> {
        let mut owners = Vec::new();
        while let Some(open) = self.code.enclosing(at) {
            let header = self.code.header(open);
            let is_keyword = |&at: &usize| {
                matches!(self.code.word(at), "class" | "record" | "interface" | "enum")
            };
            if let Some(keyword) = header.clone().find(is_keyword) {
                let is_inner = self.code.word(keyword) == "class"
                    && self.code.enclosing(open).is_some()
                    && !self.code.mentions(header, "static");
                owners.insert(0, Owner { name: self.code.word(keyword + 1), is_inner });
            }
            at = open;
        }
        owners
    }

    /// The likeliest to be `function`, which a starter has in `class`. The order is the driver's.
    pub fn find(&self, function: &Function, class: &str) -> Option<&Declaration<'a>> {
        let fits = |found: &&Declaration<'a>| {
            function.answers_to(found.name) && found.params.len() == function.params.len()
        };
        self.declarations.iter().rev().filter(fits).max_by_key(|found| {
            let is_usual = |(at, param): (usize, &Param)| {
                let declared = self.declared(found, at);
                [Sequence::Array, Sequence::List]
                    .into_iter()
                    .any(|sequence| declared == types::spell(&param.ty, sequence))
            };
            let owners = self.owners(found.at);
            let has_usual_name = found.name == function.name;
            let is_marked = |word: &str| self.code.mentions(self.code.header(found.at), word);
            (
                has_usual_name || !found.name.starts_with('_'),
                owners.last().is_some_and(|owner| owner.name == class),
                !is_marked("private"),
                has_usual_name,
                function.params.iter().enumerate().all(is_usual),
                is_marked("public"),
                owners.len() == 1,
            )
        })
    }

    /// The type of a parameter.
    pub fn declared(&self, found: &Declaration<'_>, at: usize) -> String {
        let tokens = found.params[at].clone();
        let name = tokens.clone().rfind(|&at| self.code.tokens[at].is_word());
        let words = tokens.filter(|&at| Some(at) != name).map(|at| match self.code.word(at) {
            "final" => "",
            "extends" => " extends ",
            word => word,
        });
        words.collect::<String>().replace("...", "[]")
    }

    /// The class that `constructor` makes.
    pub fn find_class(&self, constructor: &Function) -> Option<Class<'a>> {
        let end = self.code.tokens.len();
        let named = (1..end).filter(|&at| {
            matches!(self.code.word(at - 1), "class" | "record")
                && constructor.answers_to(self.code.word(at))
        });
        let name = named.min_by_key(|&at| self.code.word(at) != constructor.name)?;
        let open = (name..end).find(|&at| self.code.word(at) == "{").unwrap_or(name);
        Some((self.code.word(name), self.owners(open + 1)))
    }

    /// The class that has a codec's `encoder`, whatever its name.
    pub fn find_codec(&self, constructor: &Function, encoder: &Function) -> Option<Class<'a>> {
        let is_named = |found: &&Declaration<'a>| {
            self.owners(found.at).last().is_some_and(|owner| constructor.answers_to(owner.name))
        };
        let named = self.find(encoder, &constructor.name).filter(is_named);
        let owners = self.owners(named.or_else(|| self.find(encoder, "Solution"))?.at);
        Some((owners.last()?.name, owners))
    }

    /// How code outside the solution names the class that is called `name` at the token `at`.
    pub fn path_of_class(&self, name: &str, at: usize, is_provided: bool) -> String {
        let code = &self.code;
        let mut namesakes = names::class_declarations(code);
        namesakes.retain(|&declared| code.word(declared) == name);
        let is_in_scope = |&&declared: &&usize| {
            code.enclosing(declared).is_none_or(|open| (open..code.partner(open)).contains(&at))
        };
        let nearest = namesakes.iter().filter(is_in_scope).max_by_key(|&&at| code.enclosing(at));
        // One that is out of scope has been imported or inherited.
        let meant = nearest.or(namesakes.first().filter(|_| !is_provided));
        let outer = meant.map_or(Vec::new(), |&declared| self.owners(declared));
        if outer.is_empty() { name.to_owned() } else { format!("{}.{name}", path(&outer)) }
    }
}

pub fn path(owners: &[Owner<'_>]) -> String {
    owners.iter().map(|owner| owner.name).collect::<Vec<_>>().join(".")
}

/// The expression that makes an object of the last of `owners`.
pub fn make(owners: &[Owner<'_>], arguments: &str) -> String {
    match owners {
        [outer @ .., Owner { name, is_inner: true }] => {
            format!("{}.new {name}({arguments})", make(outer, ""))
        }
        _ => format!("new {}({arguments})", path(owners)),
    }
}
