//! What a C or C++ compiler is, where its files are, and what it can do.

use std::path::{Path, PathBuf};

use super::wrapper::{self, Command};
use crate::diagnostic::Result;
use crate::language::toolchain::installation;
use crate::language::{Toolchain, cache};
use crate::sandbox::{Invocation, ask, which};

// The names of the toolchain's notes. A note that is a list has one item to a line.

/// The flags that go before all others.
const FIRST_FLAGS: &str = "first flags";
pub const LINK_FLAGS: &str = "link";
/// The folders of the shared libraries that a worker needs, if they are not the system's.
pub const RUNTIME: &str = "runtime";
pub const ADDR2LINE: &str = "addr2line";
/// It is there if the compiler can fill the variables that have no initialiser.
const FILLS_VARIABLES: &str = "fills variables";
/// A digest of the compiler's search paths and of the macros that it and its libraries define.
pub const FINGERPRINT: &str = "fingerprint";

pub const PATTERN_FLAG: &str = "-ftrivial-auto-var-init=pattern";
const ZERO_FLAG: &str = "-ftrivial-auto-var-init=zero";
/// Before version 16, clang fills with zeroes only if it gets this flag too.
const ALLOW_ZERO_FLAG: &str =
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
/// The flags that fill variables with zeroes.
const ZERO_FLAGS: &str = "zero flags";

/// These add folders to a compiler's search. A build does not get them, so a probe must not either.
const SEARCH_VARIABLES: [&str; 4] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

pub fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.contains("clang")
}

pub fn fills_variables(toolchain: &Toolchain) -> bool {
    toolchain.notes.contains_key(FILLS_VARIABLES)
}

/// The flags that have the compiler fill variables with zeroes. There are none if it cannot.
pub fn zero_flags(toolchain: &Toolchain) -> impl Iterator<Item = &str> {
    listed(toolchain, ZERO_FLAGS)
}

/// The flags that have the compiler report every error, and quote no source.
pub fn all_errors_flags(toolchain: &Toolchain) -> &'static [&'static str] {
    if is_clang(toolchain) {
        &["-ferror-limit=0", "-fno-caret-diagnostics", "-fno-spell-checking"]
    } else {
        &["-fno-diagnostics-show-caret"]
    }
}

/// The items of a note that is a list.
pub fn listed<'t>(toolchain: &'t Toolchain, note: &str) -> impl Iterator<Item = &'t str> + use<'t> {
    toolchain.notes.get(note).into_iter().flat_map(|list| list.lines())
}

/// The compiler, with the flags of the wrapper that it was found behind.
pub fn invocation(toolchain: &Toolchain) -> Invocation {
    Invocation::new(&toolchain.programs[0]).env("LC_ALL", "C").args(listed(toolchain, FIRST_FLAGS))
}

/// Examines the compiler that `shim` stands for. `language` is the word for its `-x` flag.
///
/// The first of the toolchain's programs is the compiler. The others are the files and folders that
/// a precompiled header depends on, so that a change in any of them is a change of toolchain.
pub fn probe(shim: &Path, language: &str) -> Result<Toolchain> {
    let about = ask(Invocation::new(shim).args(wrapper::DRY_RUN).env("LC_ALL", "C"))?;
    let version = about.lines().find(|line| line.contains(" version ")).unwrap_or_default();
    let mut toolchain = Toolchain { version: version.trim().to_owned(), ..Toolchain::default() };
    let command = wrapper::look_behind(shim, is_clang(&toolchain));
    toolchain.set_note(FIRST_FLAGS, command.flags.join("\n"));

    let search = preprocess(&command, language, &["-v", "-o", "/dev/null"])?;
    // A missing standard library is reported when the driver is compiled, with advice.
    let header = if language == "c" { "stdlib.h" } else { "cstdlib" };
    let macros = preprocess(&command, language, &["-dM", "-include", header]).unwrap_or_default();
    toolchain.set_note(FINGERPRINT, cache::digest([&search, &macros]));

    probe_filling(&command, language, &mut toolchain);
    probe_tools(&command, &mut toolchain);
    let sysroot = sysroot(&command, &search);
    toolchain.readable.extend(sysroot.iter().map(|path| with_target_folder(path, &command)));
    probe_linking(&command, sysroot.is_some(), &mut toolchain);

    toolchain.programs.push(command.compiler.clone());
    toolchain.programs.extend(header_folders(&search));
    if is_clang(&toolchain) {
        // Only the wrapper knows of a configuration file that it names itself.
        toolchain.programs.extend(configuration_files(&about));
        toolchain.programs.extend(configuration_files(&search));
        if let Some(program) = clang_step(&search).first().and_then(|path| existing(path)) {
            // A new configuration file would be put beside the program.
            toolchain.programs.extend(program.parent().map(Path::to_owned));
            toolchain.programs.push(program);
        }
    }
    Ok(toolchain)
}

/// What the compiler prints when it preprocesses an empty file with `flags`.
fn preprocess(command: &Command, language: &str, flags: &[&str]) -> Result<String> {
    let mut invocation = command.invocation();
    for name in SEARCH_VARIABLES {
        invocation = invocation.env(name, "");
    }
    ask(invocation.args(["-x", language, "-E", "/dev/null"]).args(flags))
}

/// Notes whether the compiler can fill variables with a pattern, and how it fills them with zeroes.
fn probe_filling(command: &Command, language: &str, toolchain: &mut Toolchain) {
    let accepts = |flags: &[&str]| preprocess(command, language, flags).is_ok();
    if !accepts(&[PATTERN_FLAG]) {
        return;
    }
    toolchain.set_note(FILLS_VARIABLES, "");
    let spellings: [&[&str]; 2] = [&[ZERO_FLAG], &[ZERO_FLAG, ALLOW_ZERO_FLAG]];
    let accepted = spellings.into_iter().find(|flags| accepts(flags));
    toolchain.set_note(ZERO_FLAGS, accepted.unwrap_or_default().join("\n"));
}

/// Finds the linker, the assembler and addr2line, and lets a build read them and the headers.
fn probe_tools(command: &Command, toolchain: &mut Toolchain) {
    let addr2line = ["addr2line", "llvm-addr2line"].iter().find_map(|name| tool(command, name));
    if let Some(path) = &addr2line {
        toolchain.set_note(ADDR2LINE, path.display().to_string());
    }
    let tools = [tool(command, "ld"), tool(command, "as"), addr2line];
    for program in tools.iter().flatten().chain([&command.compiler]) {
        toolchain.readable.extend(installation(program));
    }
    toolchain.readable.extend(["/usr/include", "/usr/local/include"].map(PathBuf::from));
}

fn query(command: &Command, flag: &str) -> Option<String> {
    ask(command.invocation().arg(flag)).ok()
}

/// A program that the compiler would run, or that comes with it.
fn tool(command: &Command, name: &str) -> Option<PathBuf> {
    which(query(command, &format!("-print-prog-name={name}"))?)
}

/// The real place of a path that a compiler has named. The root is too much to open to a build.
fn existing(path: &str) -> Option<PathBuf> {
    let path = Path::new(path);
    if path.is_relative() {
        return None;
    }
    path.canonicalize().ok().filter(|real| real.parent().is_some())
}

/// The folders that `-E -v` lists as searched for headers.
fn header_folders(search: &str) -> Vec<PathBuf> {
    let lines = search.lines().skip_while(|line| !line.ends_with("search starts here:"));
    let listed = lines.take_while(|line| !line.starts_with("End of search list"));
    listed.filter_map(|line| existing(line.trim())).collect()
}

/// The words of the command that clang runs to preprocess, by what `-E -v` has printed.
fn clang_step(search: &str) -> Vec<String> {
    search.lines().find(|line| line.contains(" -cc1 ")).and_then(shlex::split).unwrap_or_default()
}

/// The configuration files that clang names in `about`, and the folders where it looks for them.
fn configuration_files(about: &str) -> Vec<PathBuf> {
    let is_configuration = |label: &str| label.to_lowercase().contains("configuration file");
    let labelled = about.lines().filter_map(|line| line.split_once(": "));
    let named = labelled.filter(|(label, _)| is_configuration(label));
    named.filter_map(|(_, path)| existing(path)).collect()
}

/// The folder that stands for `/`, for a compiler that brings its own C library.
fn sysroot(command: &Command, search: &str) -> Option<PathBuf> {
    let of_clang = clang_step(search).into_iter().skip_while(|word| word != "-isysroot").nth(1);
    existing(&of_clang.or_else(|| query(command, "-print-sysroot"))?)
}

/// A sysroot may lie in a folder that is named for the target, and that holds more libraries.
fn with_target_folder(sysroot: &Path, command: &Command) -> PathBuf {
    let target = query(command, "-dumpmachine").filter(|target| !target.is_empty());
    let folder = target.and_then(|target| sysroot.ancestors().find(|path| path.ends_with(&target)));
    folder.unwrap_or(sysroot).to_owned()
}

/// Finds the flags for linking, and the libraries that the linker and a worker read.
fn probe_linking(command: &Command, has_sysroot: bool, toolchain: &mut Toolchain) {
    let mut flags = vec!["-lm".to_owned()];
    let plan = ask(command.invocation().args(["-###", "/dev/null"]).env("LIBRARY_PATH", ""));
    let plan = plan.unwrap_or_default();
    let words: Vec<String> = plan.lines().filter_map(shlex::split).flatten().collect();
    toolchain.readable.extend(folders_after("-L", &words));
    let mut runtime = folders_after("-rpath", &words);
    if let Some(folder) = private_sanitizer_folder(command) {
        flags.push(format!("-Wl,-rpath,{}", folder.display()));
        runtime.push(folder);
    }
    if cfg!(target_os = "linux") {
        // With a kernel's widest address randomisation, older sanitizers crash a movable program.
        flags.push("-no-pie".to_owned());
        // gold links in a third of the time.
        if !is_clang(toolchain) && !has_sysroot && can_use_gold(command, toolchain) {
            flags.push("-fuse-ld=gold".to_owned());
        }
    }
    let folders: Vec<_> = runtime.iter().map(|folder| folder.to_string_lossy()).collect();
    toolchain.set_note(RUNTIME, folders.join("\n"));
    toolchain.set_note(LINK_FLAGS, flags.join("\n"));
    toolchain.readable.extend(runtime);
}

/// The folder of the compiler's sanitizer libraries, if the system's loader would not look there.
fn private_sanitizer_folder(command: &Command) -> Option<PathBuf> {
    let library = existing(&query(command, "-print-file-name=libasan.so")?)?;
    let folder = library.parent()?;
    let is_of_libraries = folder.to_string_lossy().contains("/lib");
    let is_systems = folder.starts_with("/usr/lib") || folder.starts_with("/usr/lib64");
    (is_of_libraries && !is_systems).then(|| folder.to_owned())
}

/// Whether the linker gold is installed where a build can read it, and works.
fn can_use_gold(command: &Command, toolchain: &Toolchain) -> bool {
    let Some(gold) = tool(command, "ld.gold") else { return false };
    toolchain.readable.iter().any(|folder| gold.starts_with(folder))
        && ask(command.invocation().args(["-fuse-ld=gold", "-Wl,--version"])).is_ok()
}

/// The folders that `flag` names among a linker's arguments, in the same word or in the next.
fn folders_after(flag: &str, words: &[String]) -> Vec<PathBuf> {
    let value = |(at, word): (usize, &String)| match word.strip_prefix(flag)? {
        "" => existing(words.get(at + 1)?),
        attached => existing(attached.trim_start_matches('=')),
    };
    words.iter().enumerate().filter_map(value).collect()
}
