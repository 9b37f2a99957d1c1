//! `--command`: any program that reads a JSON object per line and prints a JSON answer per line.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::job::Runnable;
use super::toolchain::installation;
use super::{ALL, Program, Toolchain};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::sandbox::{Invocation, Policy, Role, which};

/// What interpreters that the system installed keep outside their own folders.
const SHARED: &[&str] = &["/usr/share", "/usr/local/share", "/etc/perl", "/etc/ssl/openssl.cnf"];

/// The program that runs `line`. If there is a `file`, it takes the place of `{}`, or else is added
/// as the last word unless the line names it already.
pub fn program(line: &str, file: Option<&Path>, contained: bool) -> Result<Program> {
    let mut words = shlex::split(line).filter(|words| !words.is_empty()).ok_or_else(|| {
        Diagnostic::new("--command is empty, or has a quote that is not closed")
            .help("write it as you would in a shell")
    })?;
    if let Some(operator) =
        words.iter().find(|word| matches!(word.as_str(), "|" | "&&" | "||" | ";" | "<" | ">"))
    {
        return Err(Diagnostic::new(format!(
            "--command is not run by a shell, so `{operator}` means nothing"
        ))
        .help("put the commands in a script, and pass --no-sandbox to let it start processes"));
    }
    if let Some(file) = file {
        let shown = if file.is_relative() { Path::new(".").join(file) } else { file.to_owned() }
            .display()
            .to_string();
        let is_file = |word: &String| {
            Path::new(word)
                .canonicalize()
                .is_ok_and(|path| file.canonicalize().is_ok_and(|f| f == path))
        };
        if words.iter().any(|word| word.contains("{}")) {
            words.iter_mut().for_each(|word| *word = word.replace("{}", &shown));
        } else if !words.iter().any(is_file) {
            words.push(shown);
        }
    }
    let name = file.map_or(line.to_owned(), short_path);

    let mut policy = Policy::new(Role::Filter, contained);
    policy.folder = Some(std::env::current_dir().cannot("find the current folder")?);
    let mut executable = find(&words.remove(0))?;
    if let Some(mut interpreter) =
        interpreter_of(&executable).filter(|_| toolchain_of(&executable).is_none())
    {
        words.insert(0, executable.display().to_string());
        executable = find(&interpreter.remove(0))?;
        words.splice(..0, interpreter);
    }
    if let Some((real, readable)) = toolchain_of(&executable) {
        executable = real;
        policy.readable = readable;
    }
    policy
        .readable
        .extend(installation(&executable).into_iter().chain(SHARED.iter().map(PathBuf::from)));
    let named =
        words.iter().flat_map(|word| [word.as_str(), word.rsplit('=').next().unwrap_or_default()]);
    policy.readable.extend(
        named.filter_map(|word| Path::new(word).canonicalize().ok()).filter(|path| path.is_file()),
    );

    let runnable = Runnable::fixed(Invocation::new(executable).args(words));
    Ok(Program { name, language: None, site: None, runnable, policy })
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
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!")?);
    let words = line
        .lines()
        .next()?
        .split_whitespace()
        .skip_while(|word| word.ends_with("/env") || *word == "-S");
    Some(words.map(str::to_owned).collect::<Vec<_>>()).filter(|words| !words.is_empty())
}

/// If `executable` is the tool of a known language, and so perhaps a shim, the real program and
/// what that reads.
fn toolchain_of(executable: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
    let name = executable.file_name()?.to_str()?;
    ALL.iter().find_map(|&language| {
        let at = language.facts().tools.iter().position(|tool| tool.names.contains(&name))?;
        let toolchain =
            Toolchain::of(language).ok().filter(|_| which(name).as_deref() == Some(executable))?;
        Some((toolchain.programs.get(at)?.clone(), toolchain.readable.clone()))
    })
}
