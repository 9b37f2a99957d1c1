//! A sanitizer's report, reduced to its kind and the user's frames.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use super::compiler::ADDR2LINE;
use super::files::FOLDER;
use crate::language::helpers::without_dots;
use crate::language::job::build_name;
use crate::language::{CrashReport, FailureKind, Program, Toolchain};
use crate::sandbox::{Invocation, Policy, Process, Role};

const MAX_FRAMES: usize = 8;
/// How a sanitizer that does not symbolise names a place in the worker.
const OFFSET: &str = "/worker+0x";
/// AddressSanitizer prints this before its report of a signal.
const DEADLY_SIGNAL: &str = "AddressSanitizer:DEADLYSIGNAL";
const FRAME: &str = "  at ";

const TRAPPED: &str = "The program stopped at a failed check, such as that of an index";

/// What AddressSanitizer's kinds mean.
const MEANINGS: &[(&str, &str)] = &[
    ("heap-buffer-overflow", "Access outside an allocated array"),
    ("stack-buffer-overflow", "Access outside a local array"),
    ("stack-buffer-underflow", "Access outside a local array"),
    ("dynamic-stack-buffer-overflow", "Access outside a local array"),
    ("global-buffer-overflow", "Access outside a global or static array"),
    ("container-overflow", "Access past the end of a container"),
    ("heap-use-after-free", "Use of memory that was freed"),
    ("stack-use-after-scope", "Use of a local variable after its block ended"),
    ("double-free", "Memory was freed twice"),
    ("bad-free", "Memory was freed that was not allocated"),
    ("SEGV", "Access through a null or wild pointer"),
    ("FPE", "Division by zero, or a quotient that overflows"),
    ("ABRT", "The program aborted"),
    // A trap is the one signal on x86-64, and the other on Arm.
    ("ILL", TRAPPED),
    ("TRAP", TRAPPED),
];
const OUT_OF_MEMORY: &[&str] = &["out-of-memory", "allocation-size-too-big", "calloc-overflow"];

/// The message is a headline, and then the report's frames for [`symbolise`] to reduce.
pub fn crash_report(output: &str) -> Option<CrashReport> {
    let reports = [own_report(output), address_report(output), undefined_behaviour_report(output)];
    let mut report = reports.into_iter().flatten().max_by_key(|report| report.starts_at)?;
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let lines = output[report.starts_at..].lines().skip_while(|line| !is_frame(line));
    for frame in lines.take_while(is_frame) {
        report.message.push('\n');
        report.message += frame;
    }
    Some(report)
}

/// Where the last `sign` in `output` is, and the rest of its line.
fn line_after<'o>(output: &'o str, sign: &str) -> Option<(usize, &'o str)> {
    let at = output.rfind(sign)?;
    Some((at, output[at + sign.len()..].lines().next()?))
}

/// What `gridjudge_die` printed.
fn own_report(output: &str) -> Option<CrashReport> {
    let (at, words) = line_after(output, "\n==gridjudge==ERROR: ")?;
    let starts_at = output[..at].rfind(DEADLY_SIGNAL).unwrap_or(at);
    Some(CrashReport { failure_kind: FailureKind::Crash, message: words.to_owned(), starts_at })
}

fn address_report(output: &str) -> Option<CrashReport> {
    let (summary_at, summary) = line_after(output, "SUMMARY: AddressSanitizer: ")?;
    let kind = summary.split_whitespace().next()?;
    let error_at = output[..summary_at].rfind("ERROR: AddressSanitizer").unwrap_or(summary_at);
    let openings = [DEADLY_SIGNAL, &"=".repeat(65)];
    let opening_at = openings.iter().find_map(|opening| output[..error_at].rfind(opening));
    let starts_at = opening_at.unwrap_or(error_at);
    let report = |failure_kind, message| Some(CrashReport { failure_kind, message, starts_at });

    if kind == "stack-overflow" {
        return report(FailureKind::Stack, String::new());
    }
    if OUT_OF_MEMORY.contains(&kind) {
        let words = "An allocation was far too large; its size may be negative or have overflowed.";
        return report(FailureKind::Memory, words.to_owned());
    }
    let known = MEANINGS.iter().find(|(known, _)| *known == kind);
    let meaning = known.map_or("Invalid use of memory", |(_, meaning)| meaning);
    report(FailureKind::Crash, format!("{meaning} (AddressSanitizer: {kind})."))
}

fn undefined_behaviour_report(output: &str) -> Option<CrashReport> {
    let summary_at = output.rfind("SUMMARY: UndefinedBehaviorSanitizer")?;
    let (at, words) = line_after(&output[..summary_at], ": runtime error: ")?;
    Some(CrashReport {
        failure_kind: FailureKind::Crash,
        message: format!("Undefined behaviour: {words}."),
        // faults.c has put a line break between the solution's prints and the place.
        starts_at: output[..at].rfind('\n').unwrap_or(0),
    })
}

/// Replaces the frames in the `message` of a crash report with the user's own lines among them.
pub fn symbolise(message: &str, program: &Program) -> String {
    let (headline, frames) = message.split_once('\n').unwrap_or((message, ""));
    let resolved = addr2line(&offsets_in(frames), program).unwrap_or_default();
    let resolved: Vec<&str> = resolved.lines().collect();
    let looked_up = resolved.chunks_exact(2).map(|pair| (pair[0], pair[1]));
    // On macOS the sanitizer gives the places itself: `#0 0x1 in FUNCTION FILE:LINE`.
    let given = frames.lines().filter_map(|line| {
        let (_, function_and_place) = line.split_once(" in ")?;
        function_and_place.rsplit_once(' ')
    });
    let mut shown: Vec<String> = Vec::new();
    for (function, place) in looked_up.chain(given) {
        if let Some(line) = frame(function, place, program)
            && !shown.contains(&line)
        {
            shown.push(line);
        }
    }
    shown.truncate(MAX_FRAMES);
    if !headline.is_empty() {
        shown.insert(0, headline.to_owned());
    }
    shown.join("\n")
}

/// The offsets into the worker that `frames` name, in hexadecimal, and each of them once.
fn offsets_in(frames: &str) -> Vec<&str> {
    let mut offsets = Vec::new();
    for line in frames.lines() {
        let Some((_, rest)) = line.rsplit_once(OFFSET) else { continue };
        let offset = rest.split(')').next().unwrap_or(rest);
        if !offsets.contains(&offset) && offset.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            offsets.push(offset);
        }
    }
    offsets
}

/// Two lines for each frame, inlined ones too: its function and its place.
fn addr2line(offsets: &[&str], program: &Program) -> Option<String> {
    if offsets.is_empty() {
        return None;
    }
    let toolchain = Toolchain::of(program.language()?).ok()?;
    let worker = program.runnable.builds.first()?.path().join("worker");
    let invocation = Invocation::new(toolchain.notes.get(ADDR2LINE)?)
        .args(["-f", "-i", "-C", "-e"])
        .arg(&worker)
        .args(offsets);
    let policy = Policy {
        readable: [&toolchain.readable[..], &[worker]].concat(),
        ..Policy::new(Role::Compiler, program.policy.contained)
    };
    Some(Process::run(invocation, policy, Duration::from_secs(20)).ok()?.stdout)
}

/// The name of the file at `path`, if it is the solution or one of its helper files.
fn own_file(path: &str, program: &Program) -> Option<String> {
    if let Some((_, within)) = path.rsplit_once(FOLDER) {
        // The glue lies above the folder of the user's files.
        if within.starts_with("..") {
            return None;
        }
        return Some(without_dots(Path::new(within)).display().to_string());
    }
    // A build for debugging calls the files by their own paths.
    let solution = std::path::absolute(&program.name).ok()?;
    if solution == Path::new(path) {
        return program.language().map(build_name);
    }
    let helper = Path::new(path).strip_prefix(solution.parent()?).ok()?;
    let copy = program.runnable.builds.first()?.path().join(FOLDER).join(helper);
    copy.is_file().then(|| helper.display().to_string())
}

/// The line for a frame, if it is the user's. A column or a remark may follow the line in `place`.
fn frame(function: &str, place: &str, program: &Program) -> Option<String> {
    let (file, line) = split_number(place)?;
    // If there is a second number, the first one was the column.
    let (file, line) = split_number(file).unwrap_or((file, line));
    if line == 0 {
        return None;
    }
    let mut frame = format!("{FRAME}{}:{line}", own_file(file, program)?);
    let name = function.split(['(', '[']).next()?.rsplit("::").next()?;
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '_');
    // addr2line may give a lambda or an inlined function the name of what holds it.
    if is_plain && !function.contains("operator") && !name.starts_with("gridjudge") {
        let _ = write!(frame, " in {name}");
    }
    Some(frame)
}

/// The text before the last colon, and the number that follows that colon.
fn split_number(place: &str) -> Option<(&str, u32)> {
    let (before, after) = place.rsplit_once(':')?;
    Some((before, after.split(' ').next()?.parse().ok()?))
}
