//! What a running process has used so far, seen from outside.

use std::time::Duration;

#[derive(Debug, Clone, Default)]
pub struct Usage {
    /// The CPU time of the whole process, threads that have ended included.
    pub cpu: Duration,
    /// Each thread's number and CPU time. Where the system does not tell, the process is one
    /// thread.
    threads: Vec<(u32, Duration)>,
    /// Whether any thread is running or waiting for a core, as opposed to sleeping.
    pub runnable: bool,
}

impl Usage {
    /// The most CPU time that any one thread has used since `earlier`.
    pub fn busiest_since(&self, earlier: &Self) -> Duration {
        let used = self.threads.iter().map(|&(id, cpu)| cpu.saturating_sub(earlier.thread_cpu(id)));
        used.max().unwrap_or_default()
    }

    /// The CPU time of one thread, which is zero if the thread had not started yet.
    fn thread_cpu(&self, wanted: u32) -> Duration {
        let thread = self.threads.iter().find(|&&(id, _)| id == wanted);
        thread.map_or(Duration::ZERO, |&(_, cpu)| cpu)
    }

    pub fn thread_count(&self) -> usize {
        self.threads.len()
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::path::Path;

    use super::{Duration, Usage};

    // The places of three fields in a `stat` file, counted from the one after the name.
    const STATE: usize = 0;
    const USER_TICKS: usize = 11;
    const SYSTEM_TICKS: usize = 12;

    /// What the `stat` file of a process or a thread says.
    struct Stat {
        runnable: bool,
        suspended: bool,
        cpu: Duration,
    }

    /// The CPU time of the whole process.
    pub fn cpu_time(pid: u32) -> Option<Duration> {
        stat_of(pid).map(|stat| stat.cpu)
    }

    pub fn usage(pid: u32) -> Option<Usage> {
        let mut usage = Usage { cpu: cpu_time(pid)?, ..Usage::default() };
        for task in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
            if let Some(id) = task.file_name().to_str().and_then(|id| id.parse().ok())
                && let Some(stat) = read_stat(&task.path())
            {
                usage.runnable |= stat.runnable;
                usage.threads.push((id, stat.cpu));
            }
        }
        Some(usage)
    }

    /// Whether a signal, such as that of Ctrl-Z, has stopped the process.
    pub fn is_suspended(pid: u32) -> bool {
        stat_of(pid).is_some_and(|stat| stat.suspended)
    }

    fn stat_of(pid: u32) -> Option<Stat> {
        read_stat(Path::new(&format!("/proc/{pid}")))
    }

    fn read_stat(folder: &Path) -> Option<Stat> {
        let line = fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&line);
        // The name, in brackets, is the program's to choose and may hold anything.
        let (_, after_name) = line.rsplit_once(") ")?;
        let fields: Vec<&str> = after_name.split(' ').take(SYSTEM_TICKS + 1).collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        let ticks = number(USER_TICKS)? + number(SYSTEM_TICKS)?;
        let microseconds = ticks * 1_000_000 / rustix::param::clock_ticks_per_second();
        // R is running or ready to run, and D is waiting for a disk.
        let runnable = matches!(fields[STATE], "R" | "D");
        let suspended = fields[STATE] == "T";
        Some(Stat { runnable, suspended, cpu: Duration::from_micros(microseconds) })
    }

    /// The largest resident size so far. `VmHWM` starts afresh at `exec`; `ru_maxrss` would
    /// start at the judge's own size.
    pub fn resident_kb(pid: u32) -> Option<u64> {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let (_, after_label) = status.split_once("\nVmHWM:")?;
        after_label.split_whitespace().next()?.parse().ok()
    }
}

#[cfg(target_os = "macos")]
mod system {
    use super::{Duration, Usage};

    unsafe extern "C" {
        /// Fills in the numerator and denominator that turn the kernel's time units into
        /// nanoseconds.
        safe fn mach_timebase_info(ratio: &mut [u32; 2]) -> i32;
    }

    /// What the kernel answers to the question `flavour` about a process.
    ///
    /// # Safety
    /// `T` must be the plain C structure that goes with `flavour`.
    unsafe fn ask<T>(pid: u32, flavour: i32) -> Option<T> {
        let mut info = std::mem::MaybeUninit::<T>::zeroed();
        let size = size_of::<T>() as i32;
        // SAFETY: the buffer has the size that is passed, and all zeroes are a valid value of it.
        unsafe {
            let written =
                libc::proc_pidinfo(pid as i32, flavour, 0, info.as_mut_ptr().cast(), size);
            (written == size).then(|| info.assume_init())
        }
    }

    fn task_info(pid: u32) -> Option<libc::proc_taskinfo> {
        // SAFETY: this structure goes with this flavour.
        unsafe { ask(pid, libc::PROC_PIDTASKINFO) }
    }

    /// Whether a signal, such as that of Ctrl-Z, has stopped the process.
    pub fn is_suspended(pid: u32) -> bool {
        // SAFETY: this structure goes with this flavour.
        let info: Option<libc::proc_bsdinfo> = unsafe { ask(pid, libc::PROC_PIDTBSDINFO) };
        info.is_some_and(|info| info.pbi_status == libc::SSTOP)
    }

    pub fn usage(pid: u32) -> Option<Usage> {
        let info = task_info(pid)?;
        let mut ratio = [1, 1];
        mach_timebase_info(&mut ratio);
        let cpu = Duration::from_nanos(info.pti_total_user + info.pti_total_system) * ratio[0]
            / ratio[1].max(1);
        Some(Usage { cpu, threads: vec![(pid, cpu)], runnable: info.pti_numrunning > 0 })
    }

    pub fn cpu_time(pid: u32) -> Option<Duration> {
        usage(pid).map(|usage| usage.cpu)
    }

    pub fn resident_kb(pid: u32) -> Option<u64> {
        task_info(pid).map(|info| info.pti_resident_size / 1024)
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
compile_error!("gridjudge runs on Linux and macOS; on Windows, use WSL");

pub use system::{cpu_time, is_suspended, resident_kb, usage};
