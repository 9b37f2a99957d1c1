//! Finding a solution's function where the problem leaves its name open.

use std::borrow::Cow;

use super::Source;
use crate::value::signature::declared::DeclaredFunction;
use crate::value::signature::same_name;
use crate::value::{Function, Interface};

impl Source {
    /// `interface`, with this file's name for the function if that may have any name.
    pub fn fitted<'i>(&self, interface: &'i Interface) -> Cow<'i, Interface> {
        let mut fitted = Cow::Borrowed(interface);
        let wanted = interface.entry();
        if wanted.has_any_name
            && !self.defines(wanted)
            && let Some(own) = self.stand_in(wanted)
            && let Interface::Function { function, .. } = fitted.to_mut()
        {
            function.name = own.name;
            function.other_names.clear();
        }
        fitted
    }

    /// The file's likeliest entry point, if it can be called as `wanted` is.
    pub(super) fn stand_in(&self, wanted: &Function) -> Option<DeclaredFunction> {
        let functions = self.declared().into_iter().filter(|own| own.methods.is_empty());
        let mut functions = functions.map(|own| own.entry).peekable();
        let likeliest = functions.peek().filter(|own| can_stand_for(own, wanted)).cloned();
        likeliest.or_else(|| functions.find(|own| has_parameters_of(own, wanted)))
    }
}

/// Arguments go by position, so a function that has their names in another order will not do.
fn can_stand_for(own: &DeclaredFunction, wanted: &Function) -> bool {
    let is_in_place = |(at, name): (usize, &str)| {
        let namesake = wanted.params.iter().position(|param| same_name(&param.name, name));
        namesake.is_none_or(|position| position == at)
    };
    let names = own.params.iter().map(|param| param.name.as_str());
    own.params.len() == wanted.params.len() && names.enumerate().all(is_in_place)
}

pub(super) fn has_parameters_of(own: &DeclaredFunction, wanted: &Function) -> bool {
    let mut pairs = own.params.iter().zip(&wanted.params);
    own.params.len() == wanted.params.len() && pairs.all(|(a, b)| same_name(&a.name, &b.name))
}
