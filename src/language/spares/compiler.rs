//! A compiler that has warmed up on a file of ours, and waits for one step of a build.
//!
//! It prints `ready`, reads the rest of the step's arguments from standard input, one to a line,
//! and then does in its own folder what the step would do.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{SPARE_VARIABLE, copy_contents, inodes};
use crate::diagnostic::Result;
use crate::language::cache::write_file;
use crate::sandbox::{Exit, Finished, Invocation, Policy, Process, Scratch};

const READY: &str = "ready\n";

thread_local! {
    static SPARE: RefCell<Option<Spare>> = const { RefCell::new(None) };
}

/// How a language starts its spare compiler.
pub struct Plan {
    /// The start of the steps that it can take over.
    pub stands_for: Invocation,
    pub invocation: Invocation,
    /// The name and the text of the file that it needs in its folder.
    pub file: (String, String),
    /// What it may read besides the toolchain.
    pub readable: Vec<PathBuf>,
}

struct Spare {
    process: Process,
    folder: Scratch,
    stands_for: Invocation,
    policy: Policy,
    inodes: Vec<Option<u64>>,
}

impl Spare {
    /// The arguments that `step` has after the spare's own, if the spare can take it over.
    fn rest_of<'s>(&self, step: &'s Invocation, policy: &Policy) -> Option<&'s [String]> {
        let (first, rest) = step.args.split_at_checked(self.stands_for.args.len())?;
        let fits = Invocation { args: first.to_vec(), ..step.clone() } == self.stands_for
            && policy.clone().in_folder(self.folder.path()) == self.policy
            && inodes(step, policy) == self.inodes
            && rest.iter().all(|argument| !argument.contains(['\n', '\r']));
        fits.then_some(rest)
    }
}

/// Starts the spare under the `policy` of the steps that it stands for.
pub fn start(plan: Plan, policy: Policy) -> Result<()> {
    let folder = Scratch::new()?;
    let (name, text) = &plan.file;
    write_file(folder.path(), Path::new(name), text.as_bytes())?;
    let policy = policy.in_folder(folder.path());
    let inodes = inodes(&plan.stands_for, &policy);
    let process = Process::start(plan.invocation.env(SPARE_VARIABLE, "1"), policy.clone())?;
    SPARE.set(Some(Spare { process, folder, stands_for: plan.stands_for, policy, inodes }));
    Ok(())
}

pub fn is_waiting() -> bool {
    SPARE.with_borrow(Option::is_some)
}

pub fn dismiss() {
    SPARE.take();
}

/// Has the spare do `step` on the files in `folder`. It is `None` if the step is still to be done.
pub fn run(
    step: &Invocation,
    policy: &Policy,
    folder: &Path,
    timeout: Duration,
) -> Option<Finished> {
    let rest = SPARE.with_borrow(|spare| spare.as_ref()?.rest_of(step, policy))?;
    let Spare { mut process, folder: own_folder, .. } = SPARE.take()?;
    copy_contents(folder, own_folder.path(), None).ok()?;
    for argument in rest {
        process.send(format!("{argument}\n").as_bytes());
    }
    let Finished { exit, stdout, stderr } = process.finish(timeout).ok()?;
    // Whatever else has become of the spare must not be taken for a fault of the solution.
    let stdout = stdout.strip_prefix(READY)?;
    if !matches!(exit, Some(Exit::Status(0 | 1)) | None) {
        return None;
    }
    copy_contents(own_folder.path(), folder, None).ok()?;
    let own_path = format!("{}/", own_folder.path().display());
    let [stdout, stderr] = [stdout, &stderr].map(|words| words.replace(&own_path, ""));
    Some(Finished { exit, stdout, stderr })
}
