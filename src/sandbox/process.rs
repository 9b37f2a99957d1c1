//! A running child and its three pipes. Nothing here ever blocks on the child.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use super::launcher::{FAILED_PREFIX, FAILED_STATUS, LAUNCH};
use super::spec::LaunchSpec;
use super::{Capture, Exit, Invocation, Policy, Role, Scratch, Stacks, Usage, guard, usage};
use crate::diagnostic::{Diagnostic, OrFail, Result};

/// A buffer that has grown for one large message gives back what is over this many bytes.
pub const MAX_IDLE_BUFFER: usize = 1 << 20;

/// The size of one read: what a pipe usually holds.
const READ_BYTES: usize = 64 << 10;
/// What a pipe holds where pages are large, or once the child has enlarged it.
const MAX_PIPE_BYTES: usize = 1 << 20;
/// How much is kept of each end of what a tool prints. A compiler may find fault with a thousand
/// edits at once.
const KEPT_OF_TOOL: usize = 2 << 20;

/// A program that was run to its end.
#[derive(Debug)]
pub struct Finished {
    /// `None` if it ran out of time.
    pub exit: Option<Exit>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.exit == Some(Exit::Status(0))
    }
}

/// Ends, with all its descendants, when dropped. It must be dropped by the thread that started it,
/// since the kernel ties the child's life to that thread.
pub struct Process {
    child: Child,
    exit: Option<Exit>,
    /// What is queued for the child, of which the first `sent` bytes have been written.
    outgoing: Vec<u8>,
    sent: usize,
    close_when_sent: bool,
    buffer: Box<[u8]>,
    peak_kb: u64,
    /// What came on the answer channel and has not been taken yet.
    pub answers: Vec<u8>,
    pub prints: Capture,
    /// Keeps the kernel from recycling the `/proc` entry that the child's file rules name.
    _proc_entry: Option<std::fs::File>,
    _scratch: Scratch,
    _stays_on_its_thread: std::marker::PhantomData<*const ()>,
}

impl Process {
    pub fn start(invocation: Invocation, policy: Policy) -> Result<Self> {
        let scratch = Scratch::new()?;
        let spec = LaunchSpec {
            invocation,
            policy,
            scratch: scratch.path().to_owned(),
            judge_pid: std::process::id(),
        };
        let child = guard::spawn(&mut launcher_command(&spec)?)?;
        let process = Self {
            _proc_entry: std::fs::File::open(format!("/proc/{}", child.id())).ok(),
            child,
            exit: None,
            outgoing: Vec::new(),
            sent: 0,
            close_when_sent: false,
            buffer: vec![0; READ_BYTES].into(),
            peak_kb: 0,
            answers: Vec::new(),
            prints: Capture::default(),
            _scratch: scratch,
            _stays_on_its_thread: std::marker::PhantomData,
        };
        process.make_pipes_nonblocking()?;
        Ok(process)
    }

    fn make_pipes_nonblocking(&self) -> Result<()> {
        let Child { stdin, stdout, stderr, .. } = &self.child;
        let pipes = [
            stdin.as_ref().map(AsFd::as_fd),
            stdout.as_ref().map(AsFd::as_fd),
            stderr.as_ref().map(AsFd::as_fd),
        ];
        for pipe in pipes.into_iter().flatten() {
            rustix::io::ioctl_fionbio(pipe, true).cannot("set up a pipe")?;
        }
        Ok(())
    }

    /// Runs a program with no input until it ends or `timeout` has passed.
    pub fn run(invocation: Invocation, policy: Policy, timeout: Duration) -> Result<Finished> {
        Self::start(invocation, policy)?.finish(timeout)
    }

    /// Sends no more than is queued, and waits until the program ends or `timeout` has passed.
    pub fn finish(mut self, timeout: Duration) -> Result<Finished> {
        self.close_input();
        self.prints = Capture::keeping(KEPT_OF_TOOL);
        let mut stdout = Capture::keeping(KEPT_OF_TOOL);
        let mut waited = Duration::ZERO;
        let mut ended = false;
        while !ended && waited < timeout {
            let started = Instant::now();
            ended = self.has_ended();
            let wait = if ended { Duration::ZERO } else { Duration::from_millis(20) };
            self.exchange(wait)?;
            stdout.push(&std::mem::take(&mut self.answers));
            // A long gap means that the judge was suspended, and the program with it.
            waited += started.elapsed().min(Duration::from_secs(1));
        }
        let exit = self.end()?;
        stdout.push(&self.answers);
        Ok(Finished {
            exit: ended.then_some(exit),
            stdout: stdout.text(),
            stderr: self.prints.text(),
        })
    }

    /// Queues bytes for the child; [`Process::exchange`] delivers them.
    pub fn send(&mut self, bytes: &[u8]) {
        self.outgoing.extend_from_slice(bytes);
    }

    pub fn close_input(&mut self) {
        self.close_when_sent = true;
    }

    /// Moves what can be moved through the pipes, waiting up to `wait` if there is nothing.
    pub fn exchange(&mut self, wait: Duration) -> Result<()> {
        self.write();
        if self.wait(wait, true)? { self.read() } else { Ok(()) }
    }

    /// Like [`Process::exchange`], but answers do not cut the wait short. Being woken for each one
    /// would cost both sides more than a small case does.
    pub fn gather(&mut self, wait: Duration) -> Result<()> {
        self.write();
        self.wait(wait, false)?;
        self.read()
    }

    /// Returns whether a pipe became ready within `timeout`.
    fn wait(&self, mut timeout: Duration, wake_for_answers: bool) -> Result<bool> {
        let mut watched = Vec::with_capacity(3);
        if !self.outgoing.is_empty()
            && let Some(pipe) = &self.child.stdin
        {
            watched.push(PollFd::new(pipe, PollFlags::OUT));
        }
        if wake_for_answers && let Some(pipe) = &self.child.stdout {
            watched.push(PollFd::new(pipe, PollFlags::IN));
        }
        if let Some(pipe) = &self.child.stderr {
            watched.push(PollFd::new(pipe, PollFlags::IN));
        }
        if watched.is_empty() {
            // With its pipes closed the child is about to end, and nothing would wake us for that.
            timeout = timeout.min(Duration::from_micros(200));
        }
        match poll(&mut watched, Timespec::try_from(timeout).ok().as_ref()) {
            Err(rustix::io::Errno::INTR) => Ok(false),
            ready => Ok(ready.cannot("wait for a process")? > 0),
        }
    }

    /// Prints are read second, so that whatever was printed before an answer is here with it.
    fn read(&mut self) -> Result<()> {
        let answers = read_available(&mut self.child.stdout, &mut self.buffer);
        self.answers.extend_from_slice(answers.cannot("read from a process")?);
        let prints = read_available(&mut self.child.stderr, &mut self.buffer);
        self.prints.push(prints.cannot("read from a process")?);
        Ok(())
    }

    fn write(&mut self) {
        let Some(pipe) = &mut self.child.stdin else { return };
        if self.sent < self.outgoing.len() {
            match pipe.write(&self.outgoing[self.sent..]) {
                Ok(written) => self.sent += written,
                Err(error) if is_temporary(&error) => {}
                // The child has stopped reading; how it ends will say why.
                Err(_) => self.sent = self.outgoing.len(),
            }
        }
        if self.sent == self.outgoing.len() {
            self.outgoing.clear();
            self.outgoing.shrink_to(MAX_IDLE_BUFFER);
            self.sent = 0;
            if self.close_when_sent {
                self.child.stdin = None;
            }
        }
    }

    /// Whether the answer channel has been closed, as it is just before the child ends.
    pub fn has_closed_answers(&self) -> bool {
        self.child.stdout.is_none()
    }

    /// Whether the child itself has ended. A grandchild may still hold its pipes.
    pub fn has_ended(&self) -> bool {
        if self.exit.is_some() {
            return true;
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options);
        let is_running = matches!(status, Ok(None));
        !is_running
    }

    pub fn usage(&self) -> Option<Usage> {
        usage::usage(self.child.id())
    }

    /// Where its large stacks lie, if the system tells.
    pub fn stacks(&self) -> Option<Stacks> {
        Stacks::find(self.child.id())
    }

    /// Has it stopped once its resident size passes `memory_kb`, even if the judge is not looking.
    pub fn stop_above(&self, memory_kb: u64) {
        guard::stop_above(&self.child, memory_kb);
    }

    /// Has it stopped once it has used `more` CPU time than it has by now, even if the judge is not
    /// looking.
    pub fn allow_cpu(&self, more: Duration) {
        guard::allow_cpu(&self.child, more);
    }

    /// The largest resident size seen so far.
    pub fn peak_kb(&mut self) -> u64 {
        if self.exit.is_none() {
            self.peak_kb = self.peak_kb.max(usage::resident_kb(self.child.id()).unwrap_or(0));
        }
        self.peak_kb
    }

    /// Ends the child's whole group, reads its last output and says how it ended. The launcher's
    /// own failure is an error, so that it never looks like the program's.
    pub fn end(&mut self) -> Result<Exit> {
        let exit = self.reap().cannot("wait for a process")?;
        self.read_what_is_left()?;
        if exit == Exit::Status(FAILED_STATUS.into())
            && let Some(reason) = self.prints.text().strip_prefix(FAILED_PREFIX)
        {
            let help =
                "`gridjudge doctor` checks this machine; --no-sandbox runs without containment";
            return Err(Diagnostic::new(reason.trim()).help(help));
        }
        Ok(exit)
    }

    /// Ends the child's whole group, and does not wait while the system frees its memory.
    pub fn abandon(mut self) {
        if self.exit.is_none() && self.kill().is_ok() {
            guard::reap_later(&self.child);
            self.exit = Some(Exit::Signal(libc::SIGKILL));
        }
    }

    /// This stops at what a pipe can hold, since an uncontained grandchild may go on writing.
    fn read_what_is_left(&mut self) -> Result<()> {
        for _ in 0..MAX_PIPE_BYTES / READ_BYTES {
            self.read()?;
        }
        Ok(())
    }

    fn reap(&mut self) -> io::Result<Exit> {
        if let Some(exit) = self.exit {
            return Ok(exit);
        }
        self.kill()?;
        let exit = Exit::from(self.child.wait()?);
        self.exit = Some(exit);
        Ok(exit)
    }

    fn kill(&mut self) -> io::Result<()> {
        guard::kill(&self.child);
        // Without containment it may have left its group.
        self.child.kill()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.reap();
    }
}

/// The command that starts a launcher with this spec, and with pipes as its standard streams.
fn launcher_command(spec: &LaunchSpec) -> Result<Command> {
    let LaunchSpec { invocation, policy, scratch, .. } = spec;
    let mut command = guard::own_binary()?;
    if policy.role != Role::Tool {
        command.env_clear().current_dir(policy.folder.as_ref().unwrap_or(scratch));
        command.env("HOME", scratch).env("TMPDIR", scratch);
        command.env("PATH", "/usr/bin:/bin").env("LANG", "C.UTF-8");
    }
    // An embedded program runs within the launcher, so no `exec` gives it its environment.
    if invocation.embedded.is_some() {
        command.envs(invocation.env.iter().cloned());
    }
    let prints = if invocation.muted { Stdio::null() } else { Stdio::piped() };
    command.arg(LAUNCH).arg(serde_json::to_string(spec).cannot("start a process")?);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(prints);
    Ok(command)
}

/// One read that does not wait. At the end of the stream the pipe is closed.
fn read_available<'b>(pipe: &mut Option<impl Read>, buffer: &'b mut [u8]) -> io::Result<&'b [u8]> {
    let Some(open) = pipe else { return Ok(&[]) };
    match open.read(buffer) {
        Ok(0) => {
            *pipe = None;
            Ok(&[])
        }
        Ok(length) => Ok(&buffer[..length]),
        Err(error) if is_temporary(&error) => Ok(&[]),
        Err(error) => Err(error),
    }
}

/// Whether the read or the write that failed so may succeed when it is tried again.
fn is_temporary(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
