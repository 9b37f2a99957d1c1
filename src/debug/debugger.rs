//! Starting pdb, gdb or lldb, stopped in the user's function.

use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::language::Source;
use crate::sandbox::{Invocation, ask, which};
use crate::value::Interface;

/// On a Mac, gdb is seldom able to run anything.
const NATIVE: [&str; 2] = if cfg!(target_os = "macos") { ["lldb", "gdb"] } else { ["gdb", "lldb"] };

pub struct Debugger {
    kind: Kind,
    /// Where it stops.
    lines: Vec<usize>,
    /// A class stops at each of its calls; a function, which may call itself, only once.
    stops_once: bool,
}

enum Kind {
    Pdb,
    Gdb(PathBuf),
    Lldb(PathBuf),
}

impl Debugger {
    /// The debugger called `name`, or else the first that is installed for the file's language.
    pub fn choose(name: Option<&str>, source: &Source, interface: &Interface) -> Result<Self> {
        let facts = source.language.facts();
        let export = "--export DIR writes a program that your IDE can debug";
        let known: &[&str] = match facts.name {
            "python" => &["pdb"],
            "rust" | "c" | "cpp" => &NATIVE,
            _ => {
                let message =
                    format!("--debugger is for Python, Rust, C and C++, not {}", facts.title);
                return Err(Diagnostic::new(message).help(export));
            }
        };
        // A name may be a path, or have a version: `/opt/bin/gdb`, `lldb-18`.
        let kind_of = |name: &str| {
            let last = name.rsplit('/').next().unwrap_or(name);
            known.iter().copied().find(|kind| last.split(['-', '.']).any(|part| part == *kind))
        };
        if let Some(name) = name.filter(|name| kind_of(name).is_none()) {
            let message = format!("`{name}` is not a debugger for {}", facts.title);
            return Err(Diagnostic::new(message).help(suggest(name, known.iter().copied())));
        }
        let wanted = name.map_or(known.to_vec(), |name| vec![name]);
        let installed = wanted.iter().find_map(|&name| {
            let for_rust = || (facts.name == "rust").then(|| rust_wrapper(name)).flatten();
            let program = || which(name).map(|plain| for_rust().unwrap_or(plain));
            match kind_of(name)? {
                "pdb" => Some(Kind::Pdb),
                "gdb" => program().map(Kind::Gdb),
                _ => program().map(Kind::Lldb),
            }
        });
        let kind = installed.ok_or_else(|| {
            Diagnostic::new(format!(
                "--debugger needs {}, which is not on PATH",
                wanted.join(" or ")
            ))
            .help(format!(
                "run `apt install gdb`, or `xcode-select --install` on a Mac; or {export}"
            ))
        })?;
        Ok(Self { kind, lines: source.entry_lines(interface), stops_once: !interface.is_class() })
    }

    /// Whether it is part of the program, so that the program's exit is seen.
    pub(super) fn is_in_process(&self) -> bool {
        matches!(self.kind, Kind::Pdb)
    }

    /// The commands that a newcomer needs.
    pub fn primer(&self) -> &'static str {
        match self.kind {
            Kind::Pdb => "pdb: n runs a line, s steps in, p NAME prints, c goes on, q quits.",
            Kind::Gdb(_) => {
                "gdb: n runs a line, s steps in, p NAME prints, c goes on, q shows the result."
            }
            Kind::Lldb(_) => {
                "lldb: n runs a line, s steps in, v NAME prints, c goes on, q shows the result."
            }
        }
    }

    /// `worker`, which was built from the file at `path`, under this debugger.
    pub(super) fn around(&self, worker: Invocation, path: &str) -> Result<Invocation> {
        let mut worker = worker.env("GRIDJUDGE_DEBUGGER", "1");
        // An abort is where a debugger stops.
        for (_, options) in worker.env.iter_mut().filter(|(name, _)| name.ends_with("SAN_OPTIONS"))
        {
            options.push_str(":abort_on_error=1");
        }
        let (program, args) = match &self.kind {
            Kind::Pdb => return Ok(worker),
            Kind::Gdb(gdb) => {
                let (file, verb) =
                    (quotable(path)?, if self.stops_once { "tbreak" } else { "break" });
                let stop = |line| format!("{verb} -source \"{file}\" -line {line}");
                let quiet = ["set print thread-events off", "set confirm off"];
                let commands =
                    quiet.map(str::to_owned).into_iter().chain(self.lines.iter().map(stop));
                (gdb, arguments("-q", "-ex", commands, "--args"))
            }
            Kind::Lldb(lldb) => {
                let (file, once) = (quotable(path)?, self.stops_once);
                let stop = |line| format!("breakpoint set -f \"{file}\" -l {line} -o {once}");
                (lldb, arguments("-Q", "-o", self.lines.iter().map(stop), "--"))
            }
        };
        let outer = Invocation { program: program.clone(), args, ..worker.clone() };
        Ok(outer.arg(&worker.program).args(&worker.args))
    }
}

/// Rust's script around the debugger `name`, which has it show a Vec by its items. That takes the
/// debugger's Python, and where this is broken, lldb would not even load the program.
fn rust_wrapper(name: &str) -> Option<PathBuf> {
    let wrapper = which(format!("rust-{name}"))?;
    let trial: &[&str] =
        if name == "lldb" { &["-b", "-o", "script print(6 * 7)"] } else { &["--version"] };
    let said = ask(Invocation::new(&wrapper).args(trial)).ok()?;
    (name != "lldb" || said.lines().any(|line| line == "42")).then_some(wrapper)
}

/// A debugger's flags: `quiet`, each command after `each`, then `run`, and `last` before the
/// program.
fn arguments(
    quiet: &str,
    each: &str,
    commands: impl Iterator<Item = String>,
    last: &str,
) -> Vec<String> {
    let commands =
        commands.chain(["run".to_owned()]).flat_map(|command| [each.to_owned(), command]);
    [quiet.to_owned()].into_iter().chain(commands).chain([last.to_owned()]).collect()
}

/// The longest end of `path` that can stand in a debugger's command. They match files by their
/// ends.
fn quotable(path: &str) -> Result<&str> {
    let Some(at) = path.rfind(|c: char| c.is_control() || "\"`\\".contains(c)) else {
        return Ok(path);
    };
    path[at..].split_once('/').map(|(_, end)| end).ok_or_else(|| {
        Diagnostic::new(format!("a debugger cannot be given the name of {path}"))
            .help("rename the file, so that it has no `\"`, backtick or backslash")
    })
}
