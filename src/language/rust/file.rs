//! How a Rust file declares what a problem asks for. The build script shares this file.

use std::ops::Range;

use super::grammar::GRAMMAR;
use crate::language::syntax::{Code, Declaration, Home, Rank};
use crate::value::signature::{Function, Interface};

pub struct File<'a> {
    pub code: Code<'a>,
    declarations: Vec<Declaration<'a>>,
}

/// What the methods of a class or of a codec are called on.
pub struct Object<'a> {
    /// The type whose `impl` has the methods. It is empty for free functions.
    pub owner: &'a str,
    /// The type of the object.
    pub ty: &'a str,
    /// The function `new`, which only a codec may lack.
    pub constructor: Option<&'a Declaration<'a>>,
    /// The expression that makes the object if there is no constructor.
    pub plain_value: String,
}

impl Object<'_> {
    /// What goes before the arguments to call `method` on the object in `variable`.
    pub fn callee(&self, variable: &str, method: &Declaration<'_>) -> String {
        match (self.owner, method.has_receiver) {
            ("", _) => format!("super::{}", method.name),
            (owner, false) => format!("{owner}::{}", method.name),
            (_, true) => format!("{variable}.{}", method.name),
        }
    }
}

impl<'a> File<'a> {
    pub fn new(source: &'a str) -> Self {
        let code = Code::new(source, &GRAMMAR);
        Self { declarations: code.declarations(), code }
    }

    /// The type whose `impl` holds a declaration: empty at the top level, `None` anywhere else.
    fn owner(&self, found: &Declaration<'_>) -> Option<&'a str> {
        let Some(open) = self.code.enclosing(found.at) else { return Some("") };
        let header = self.code.header(open);
        let is_impl = self.code.mentions(header.clone(), "impl");
        let owner = is_impl.then(|| implemented_type(&self.code, header))?;
        let module = self.code.enclosing(open);
        (!module.is_some_and(|module| self.has_namesake_type(module, owner))).then_some(owner)
    }

    /// Whether the block at `open` has a struct `name` that is not the one of the top level.
    fn has_namesake_type(&self, open: usize, name: &str) -> bool {
        let code = &self.code;
        let is_at =
            |at: usize, keyword: &str| [code.word(at), code.word(at + 1)] == [keyword, name];
        (open..code.partner(open)).any(|at| is_at(at, "struct"))
            && (0..code.tokens.len()).any(|at| is_at(at, "impl") && code.enclosing(at).is_none())
    }

    /// Whether `word` is in the header of the block that holds a declaration.
    fn impl_mentions(&self, found: &Declaration<'_>, word: &str) -> bool {
        let header = self.code.enclosing(found.at).map(|open| self.code.header(open));
        header.is_some_and(|header| self.code.mentions(header, word))
    }

    /// The likeliest of the functions of `owner` to be `function`.
    pub fn find(&self, function: &Function, owner: &str) -> Option<&Declaration<'a>> {
        let fits = |found: &&Declaration<'a>| {
            function.answers_to(found.name) && self.owner(found) == Some(owner)
        };
        self.declarations.iter().filter(fits).max_by_key(|found| rank(function, owner, found))
    }

    /// The owned form of the type that the solution declares, and how it is borrowed.
    pub fn parameter(&self, found: &Declaration<'_>, at: usize) -> (String, &'static str) {
        let tokens = found.params.get(at).cloned().unwrap_or_default();
        let mut start = tokens
            .clone()
            .find(|&at| self.code.word(at) == ":")
            .map_or(tokens.end, |colon| colon + 1);
        let mut borrow = "";
        while matches!(self.code.word(start), "&" | "'" | "mut") && start < tokens.end {
            borrow = if self.code.word(start) == "mut" { "&mut " } else { "&" };
            start += if self.code.word(start) == "'" { 2 } else { 1 };
        }
        let ty = match self.code.slice(start..tokens.end) {
            // The compiler infers the `T` of an `impl<T>`.
            name if name.is_empty() || self.impl_mentions(found, name) => "_".to_owned(),
            "str" => "::std::string::String".to_owned(),
            slice if slice.starts_with('[') && self.code.word(tokens.end - 3) != ";" => {
                format!("::std::vec::Vec<{}>", &slice[1..slice.len() - 1])
            }
            owned => owned.to_owned(),
        };
        (ty, borrow)
    }

    /// The declaration of a function, and what goes before its name to call it.
    pub fn callee(&self, function: &Function) -> Result<(String, &Declaration<'a>), String> {
        let in_owner = |owner: &'a str| {
            let found = self.find(function, owner)?;
            // Another type may stand for `Solution`, if its function needs no object.
            let is_other_type = owner.starts_with(char::is_alphabetic) && !found.has_receiver;
            (matches!(owner, "Solution" | "") || is_other_type).then_some((owner, found))
        };
        let owners = self.declarations.iter().rev().filter_map(|found| self.owner(found));
        let candidates = owners.filter_map(in_owner);
        let best = candidates.max_by_key(|(owner, found)| rank(function, owner, found));
        let (owner, found) = best.ok_or_else(|| snake_case(&function.name))?;
        let constructor = Function::new("new", Vec::new(), function.returns.clone());
        let callee = match (owner, found.has_receiver) {
            ("", _) => "super::",
            (_, false) => return Ok((format!("{owner}::"), found)),
            _ if self.find(&constructor, owner).is_some_and(|new| new.params.is_empty()) => {
                "Solution::new()."
            }
            _ => "(Solution {}).",
        };
        Ok((callee.to_owned(), found))
    }

    /// The object for the class of `interface`, or the name of a constructor that the file lacks.
    pub fn object<'s>(&'s self, interface: &'s Interface) -> Result<Object<'s>, String> {
        let class = interface.entry().name.as_str();
        let has_methods = |owner: &&str| {
            interface.methods().iter().all(|method| self.find(method, owner).is_some())
        };
        // A codec's methods may belong to any type, or to none.
        let others = self.declarations.iter().filter_map(|found| self.owner(found));
        let mut owners = [class, "Solution"].into_iter().chain(others);
        let owner = if interface.is_codec() {
            owners.find(has_methods)
        } else {
            aliased_type(&self.code, class).filter(has_methods)
        };
        let owner = owner.unwrap_or(class);

        let new = Function { name: "new".to_owned(), ..interface.entry().clone() };
        let constructor = self.find(&new, owner).filter(|_| !owner.is_empty());
        if constructor.is_none() && !interface.is_codec() {
            return Err(format!("{class}::new"));
        }
        let mut methods = interface.methods().iter().filter_map(|each| self.find(each, owner));
        let (ty, plain_value) = if constructor.is_none() && methods.all(|it| !it.has_receiver) {
            ("()", "()".to_owned())
        } else if !interface.is_codec() {
            // An alias may give the type its generic arguments.
            (class, String::new())
        } else if fields(&self.code, owner).is_some_and(|fields| !fields.is_empty()) {
            (owner, format!("{owner}::default()"))
        } else {
            (owner, format!("{owner} {{}}"))
        };
        Ok(Object { owner, ty, constructor, plain_value })
    }
}

fn rank(function: &Function, owner: &str, found: &Declaration<'_>) -> Rank {
    let home = match owner {
        "Solution" => Home::Usual,
        "" => Home::TopLevel,
        _ => Home::Elsewhere,
    };
    let usual_name = snake_case(function.name_in("rust"));
    found.rank(&usual_name, found.params.len() == function.params.len(), home)
}

/// The name of the type in the `header` of an `impl`, such as `impl<T> Stack<T> where T: Ord`.
fn implemented_type<'a>(code: &Code<'a>, header: Range<usize>) -> &'a str {
    let mut name = "";
    let mut depth = 0;
    for word in header.map(|at| code.word(at)).take_while(|&word| word != "where") {
        match word {
            "<" => depth += 1,
            ">" => depth -= 1,
            _ if depth == 0 => name = word,
            _ => {}
        }
    }
    name
}

/// The `Stack` in `type MinStack = Stack;`, if `alias` is `MinStack`.
fn aliased_type<'a>(code: &Code<'a>, alias: &str) -> Option<&'a str> {
    let defines_it =
        |&at: &usize| [at, at + 1, at + 2].map(|at| code.word(at)) == ["type", alias, "="];
    (0..code.tokens.len()).find(defines_it).map(|at| code.word(at + 3))
}

/// The names of the fields of the struct `name`, if `code` defines one outside its functions.
pub fn fields<'a>(code: &Code<'a>, name: &str) -> Option<Vec<&'a str>> {
    let is_in_module = |open: usize| code.word(open.wrapping_sub(2)) == "mod";
    let opens_it = |&at: &usize| {
        [at - 2, at - 1, at].map(|at| code.word(at)) == ["struct", name, "{"]
            && code.enclosing(at).is_none_or(is_in_module)
    };
    let open = (2..code.tokens.len()).filter(opens_it).min_by_key(|&at| code.enclosing(at))?;
    let names = (open..code.partner(open)).filter(|&at| code.word(at + 1) == ":");
    Some(names.map(|at| code.word(at)).collect())
}

/// A run of capitals is one word, so `isValidBST` becomes `is_valid_bst`.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, c) in letters.iter().enumerate() {
        let follows_capital = letters[..at].last().is_some_and(|before| before.is_uppercase());
        let leads_word = letters.get(at + 1).is_some_and(|next| next.is_lowercase());
        if c.is_uppercase() && (!follows_capital || leads_word) {
            snake.push('_');
        }
        snake.extend(c.to_lowercase());
    }
    snake.trim_start_matches('_').to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_run_of_capitals_is_one_word() {
        let names = ["isValidBST", "mergeKLists", "LRUCache", "twoSum"].map(super::snake_case);
        assert_eq!(names, ["is_valid_bst", "merge_k_lists", "lru_cache", "two_sum"]);
    }
}
