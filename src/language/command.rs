//! `--command`: any program that reads a JSON object per line and prints a JSON answer per line.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::job::Runnable;
use super::toolchain::installation;
use super::{ALL, Program, ProgramKind, Toolchain};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::sandbox::{Invocation, Policy, Role, which};

/// What interpreters that the system installed keep outside their own folders.
const SHARED: &[&str] = &["/usr/share", "/usr/local/share", "/etc/perl", "/etc/ssl/openssl.cnf"];

const SHELL_OPERATORS: [&str; 6] = ["|", "&&", "||", ";", "<", ">"];

/// The program that runs `line`. If there is a `file`, it takes the place of `{}`, or else is added
/// as the last word unless the line names it already.
pub fn program(line: &str, file: Option<&Path>, contained: bool) -> Result<Program> {
    let mut words = split(line)?;
    if let Some(file) = file {
        insert_file(&mut words, file);
    }
    let mut policy = Policy::new(Role::Filter, contained);
    policy.folder = Some(std::env::current_dir().cannot("find the current folder")?);

    let mut executable = find(&words.remove(0))?;
    // A script is run through its interpreter, unless it is a shim for a known language's tool.
    if let Some(mut interpreter) = interpreter_of(&executable)
        && toolchain_of(&executable).is_none()
    {
        words.insert(0, executable.display().to_string());
        executable = find(&interpreter.remove(0))?;
        words.splice(..0, interpreter);
    }
    if let Some((real, readable)) = toolchain_of(&executable) {
        executable = real;
        policy.readable = readable;
    }
    policy.readable.extend(installation(&executable));
    policy.readable.extend(SHARED.iter().map(PathBuf::from));
    policy.readable.extend(files_named_in(&words));

    let name = file.map_or(line.to_owned(), short_path);
    let runnable = Runnable::fixed(Invocation::new(executable).args(words));
    Ok(Program {
        name,
        kind: ProgramKind::Command,
        source: None,
        runnable,
        policy,
        copies: Default::default(),
    })
}

/// The words of `line`, as a shell would split it. There is at least one.
fn split(line: &str) -> Result<Vec<String>> {
    let words = shlex::split(line).unwrap_or_default();
    if words.is_empty() {
        return Err(Diagnostic::new("--command is empty, or has a quote that is not closed")
            .help("write it as you would in a shell"));
    }
    if let Some(operator) = words.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
        let message = format!("--command is not run by a shell, so `{operator}` means nothing");
        return Err(Diagnostic::new(message).help(
            "put the commands in a script, and pass --no-sandbox to let it start processes",
        ));
    }
    Ok(words)
}

fn insert_file(words: &mut Vec<String>, file: &Path) {
    // A relative path gets `./` in front. An absolute one stays as it is.
    let path = Path::new(".").join(file).display().to_string();
    if words.iter().any(|word| word.contains("{}")) {
        for word in words {
            *word = word.replace("{}", &path);
        }
    } else if !words.iter().any(|word| leads_to(word, file)) {
        words.push(path);
    }
}

/// Whether `word` is a path to `file`.
fn leads_to(word: &str, file: &Path) -> bool {
    let Ok(named) = Path::new(word).canonicalize() else { return false };
    file.canonicalize().is_ok_and(|real| real == named)
}

/// The files that the `words` name, either whole or after an `=`.
fn files_named_in(words: &[String]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for word in words {
        let value = word.rsplit('=').next().unwrap_or_default();
        files.extend(Path::new(word).canonicalize());
        files.extend(Path::new(value).canonicalize());
    }
    files.retain(|path| path.is_file());
    files
}

fn find(name: &str) -> Result<PathBuf> {
    which(name).ok_or_else(|| {
        let help = "install it, or give its path; a file in this folder needs `./` and `chmod +x`";
        Diagnostic::new(format!("--command names `{name}`, which is not a program on PATH"))
            .help(help)
    })
}

/// The words of a script's `#!` line, less a leading `env`.
fn interpreter_of(script: &Path) -> Option<Vec<String>> {
    let mut start = Vec::new();
    File::open(script).ok()?.take(256).read_to_end(&mut start).ok()?;
    let text = String::from_utf8_lossy(start.strip_prefix(b"#!")?);
    let line = text.lines().next()?;
    let is_env = |word: &&str| word.ends_with("/env") || *word == "-S";
    let words: Vec<String> =
        line.split_whitespace().skip_while(is_env).map(str::to_owned).collect();
    if words.is_empty() { None } else { Some(words) }
}

/// If `executable` is the tool of a known language, and so perhaps a shim, the real program and
/// what that reads.
fn toolchain_of(executable: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
    let name = executable.file_name()?.to_str()?;
    ALL.iter().find_map(|&language| {
        let at = language.facts().tools.iter().position(|tool| tool.names.contains(&name))?;
        let toolchain = Toolchain::of(language).ok()?;
        // The toolchain was found on PATH, so it says nothing about another program of this name.
        if which(name).as_deref() != Some(executable) {
            return None;
        }
        Some((toolchain.programs.get(at)?.clone(), toolchain.readable.clone()))
    })
}
