//! What makes a LeetCode file one that javac takes, and what tells the driver how to call it.

use crate::language::spelling::driver_name;
use crate::language::syntax::Code;
use crate::value::{Function, Interface};

/// Imports on demand, so that the file's own classes and imports win. They share its first line.
pub const IMPORTS: &str = "import java.io.*; import java.math.*; import java.text.*; \
    import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.concurrent.locks.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import javafx.util.*; ";

/// The file with the imports, in no package, and with no public class, which would need a file of
/// its own name. Everything stays on its line.
pub fn adapt(code: &Code<'_>) -> String {
    let mut text = code.text.to_owned();
    let mut at = 0;
    while at < code.tokens.len() {
        let last = match code.word(at) {
            "package" => (at..code.tokens.len()).find(|&end| code.word(end) == ";"),
            "public" => Some(at),
            _ => None,
        };
        for token in last.map_or(&[][..], |last| &code.tokens[at..=last]) {
            text.replace_range(token.bytes(), &" ".repeat(token.text.len()));
        }
        // Only the top level is changed.
        if code.word(at) == "{" {
            at = code.partner(at);
        }
        at += 1;
    }
    format!("{IMPORTS}{text}")
}

/// javac's words, quoting the lines as the user wrote them and not as [`adapt`] left them.
pub fn restore<'a>(words: &'a str, original: &'a str, adapted: &str) -> String {
    // The mark under an error in the first line must move left by all that was put in front.
    let added = adapted.find(IMPORTS).unwrap_or(0) + IMPORTS.len();
    let indent = " ".repeat(added);
    let restore = |line: &'a str| match adapted
        .lines()
        .zip(original.lines())
        .find(|(adapted, _)| *adapted == line)
    {
        Some((_, own)) if !line.trim().is_empty() => own,
        _ => line.strip_prefix(&indent).unwrap_or(line),
    };
    words.lines().map(restore).collect::<Vec<_>>().join("\n")
}

/// The interface, as the driver's arguments.
pub fn describe(interface: &Interface) -> Vec<String> {
    let kind = match interface {
        Interface::Class { is_codec: true, .. } => "codec".to_owned(),
        Interface::Class { .. } => "class".to_owned(),
        Interface::Function { in_place: None, .. } => "function".to_owned(),
        Interface::Function { in_place: Some(at), .. } => at.to_string(),
    };
    let signature = |function: &Function| {
        let names = function.names().collect::<Vec<_>>();
        let types: Vec<_> = function.params.iter().map(|param| driver_name(&param.ty)).collect();
        let result = driver_name(&function.returns);
        let copy = if function.returns_copy { ";copy" } else { "" };
        format!("{};{};{result};{function}{copy}", names.join(","), types.join(","))
    };
    std::iter::once(kind).chain(interface.functions().map(signature)).collect()
}
