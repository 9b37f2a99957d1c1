//! Reading a list of characters, such as "lowercase English letters, digits and '.'".

use super::words::{Words, capture, has_any, has_only, is_one_of, without};

const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: &str = "0123456789";
const FILLERS: &str = "a|an|the|only|of|either|both|just|english|latin|case|character|characters|\
    following|from|in|range|set|inclusive|s|(|)|[|]|{|}|:|/";
/// The words that say what the quoted characters beside them are.
const LABELS: &str = "letter|letters|lowercase|uppercase|digit|digits|space|spaces|parentheses|\
    brackets|symbol|symbols|dot|dots|comma|commas|sign|signs|plus|minus|star|stars|slash|period|\
    underscore|underscores|hyphen|hyphens|dash|dashes|operators|square|round|question|mark|marks";

/// The characters, each once, in the order in which they are named.
pub fn read(words: Words<'_>) -> Option<String> {
    // The comma in "the range ['2', '9']" does not part two characters.
    let words = match capture(words, "# range [ # , # ]") {
        Some(parts) => [parts[0], parts[1], &["to".to_owned()], parts[2]].concat(),
        None if has_any(words, "range") && has_any(words, ",") => return None,
        None => words.to_vec(),
    };
    let mut symbols = String::new();
    for part in words.split(|word| is_one_of(word, ",|and|or")) {
        let part = without(part, FILLERS);
        let is_spelt =
            part.iter().any(|word| !word.starts_with(char::is_alphabetic) && word != "-");
        let named = if is_spelt { spelt_out(&part)? } else { class(&without(&part, "-"))? };
        for symbol in named.chars() {
            if !symbols.contains(symbol) {
                symbols.push(symbol);
            }
        }
    }
    (!symbols.is_empty()).then_some(symbols)
}

fn spelt_out(part: Words<'_>) -> Option<String> {
    let rest = without(part, LABELS);
    let text = |word: &String| {
        let is_digit = word.len() == 1 && DIGITS.contains(word.as_str());
        word.strip_prefix('\'').or(is_digit.then_some(word)).map(str::to_owned)
    };
    if let Some(ends) = capture(&rest, "# -|to|through #") {
        let ([first], [last]) = (ends[0], ends[1]) else { return None };
        let (first, last): (char, char) = (text(first)?.parse().ok()?, text(last)?.parse().ok()?);
        return (first < last && last.is_ascii()).then(|| (first..=last).collect());
    }
    let texts: Vec<String> = rest.iter().map(text).collect::<Option<_>>()?;
    // A quoted word is a choice of a whole string. A run of signs lists characters.
    let is_word =
        |text: &String| text.len() != 1 && !text.bytes().all(|c| c.is_ascii_punctuation());
    (!texts.iter().any(is_word)).then(|| texts.concat())
}

fn class(part: Words<'_>) -> Option<String> {
    let signs = || ('!'..='~').filter(char::is_ascii_punctuation).collect::<String>();
    let is =
        |own: &str, beside: &str| has_any(part, own) && has_only(part, &format!("{own}|{beside}"));
    let letters = "letter|letters|alphabet|alphabets|alphabetic";
    Some(if part.is_empty() {
        String::new()
    } else if is("lowercase|lower|small", letters) {
        LOWERCASE.to_owned()
    } else if is("uppercase|upper|capital", letters) {
        UPPERCASE.to_owned()
    } else if is(letters, "") {
        [LOWERCASE, UPPERCASE].concat()
    } else if is("digit|digits", "decimal|numeric|numerical") {
        DIGITS.to_owned()
    } else if is("alphanumeric", "") {
        [LOWERCASE, UPPERCASE, DIGITS].concat()
    } else if is("space|spaces", "blank|white") {
        " ".to_owned()
    } else if is("symbol|symbols", "") {
        signs()
    } else if is("printable", "ascii") {
        [LOWERCASE, UPPERCASE, DIGITS, " ", &signs()].concat()
    } else {
        let named = [("dot|dots", "."), ("comma|commas", ","), ("underscore|underscores", "_")];
        named.into_iter().find(|(name, _)| is(name, ""))?.1.to_owned()
    })
}
