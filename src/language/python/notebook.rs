//! The cells of a notebook as plain Python, without what only IPython understands.

/// The cell magics below which the rest of the cell is still the notebook's own code.
const TRANSPARENT_MAGICS: [&str; 6] = ["time", "timeit", "capture", "prun", "writefile", "file"];

pub fn code_of(text: &str) -> String {
    let magic =
        text.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
    if magic.is_some_and(|magic| !TRANSPARENT_MAGICS.contains(&magic)) {
        return String::new();
    }
    let code: String = text.lines().map(|line| without_magic(line) + "\n").collect();
    let defines = |line: &str| {
        ["def ", "class ", "import ", "from "]
            .iter()
            .any(|word| line.trim_start().starts_with(word))
    };
    if code.trim().is_empty() || code.lines().any(defines) {
        return code;
    }
    // In a notebook, a cell that fails does not keep the others from running. Such a cell most often
    // tries the solution out, but it may also fill a table that the solution needs.
    let literal = serde_json::Value::from(code);
    format!("try:\n    exec({literal})\nexcept (Exception, SystemExit):\n    pass\n")
}

/// `pass` in the place of a line that only IPython understands: `%time`, `!ls` or `len?`.
fn without_magic(line: &str) -> String {
    let is_command = |text: &str| {
        let name = text.trim_start_matches('%');
        name.len() < text.len() && name.starts_with(char::is_alphabetic)
            || text.starts_with('!') && !text.starts_with("!=")
    };
    let is_name = |text: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
    };
    let text = line.trim();
    let asks_for_help =
        (text.starts_with('?') || text.ends_with('?')) && is_name(text.trim_matches('?'));
    let keeps_output = text
        .split_once('=')
        .is_some_and(|(target, value)| is_name(target.trim()) && is_command(value.trim()));
    if is_command(text) || asks_for_help || keeps_output {
        let indentation = &line[..line.len() - line.trim_start().len()];
        return format!("{indentation}pass");
    }
    line.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magics_go_and_operators_stay() {
        for line in ["%matplotlib inline", "%%time", "!pip install x", "len?", "files = !ls"] {
            assert_eq!(without_magic(&format!("  {line}")), "  pass", "{line}");
        }
        for line in ["    % 2)", "    != b)", "x = a %b", "# why?", "x = '!'", "a != b"] {
            assert_eq!(without_magic(line), line);
        }
    }

    #[test]
    fn a_cell_in_another_language_is_left_out() {
        assert_eq!(code_of("%%bash\nimport photo.png"), "");
        assert_eq!(code_of("%%time\nimport math"), "pass\nimport math\n");
    }
}
