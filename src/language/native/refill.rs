//! The same program with other bytes in the memory that it leaves unset. If its result then
//! changes, it reads that memory.

use std::ops::RangeInclusive;
use std::{fs, mem};

use super::files::digest_of_sources;
use super::fill::{Filled, RECORD};
use super::{ADDRESS_VARIABLE, compiler};
use crate::language::job::{Job, Runnable};
use crate::language::{Launch, Program};
use crate::sandbox::Invocation;
use crate::value::Interface;

/// What fill.h calls `GRIDJUDGE_USUAL_BYTE`.
const USUAL_BYTE: u8 = 0xbe;

/// The usual byte makes numbers negative. These make them zero and positive.
pub const OTHER_FILL_BYTES: [u8; 2] = [0, 1];

/// fill.c reads it.
const REFILL_VARIABLE: &str = "GRIDJUDGE_REFILL";

const NO_SITES: RangeInclusive<usize> = RangeInclusive::new(1, 0);
const EVERY_SITE: RangeInclusive<usize> = 0..=999_999;

impl Program {
    /// What the program leaves unset. It is `None` in a language that sets everything.
    pub fn filled(&self) -> Option<Filled> {
        let record = fs::read(self.runnable.builds.first()?.path().join(RECORD)).ok()?;
        let mut filled: Filled = serde_json::from_slice(&record).ok()?;
        for site in &mut filled.sites {
            site.file = self.tidy(&site.file);
        }
        Some(filled)
    }

    /// The program with `byte` at the sites that have these numbers, or with the usual bytes for
    /// `None`. It runs the same build, so `self` must be kept for as long as it is used.
    pub fn refilled(&self, sites: RangeInclusive<usize>, byte: Option<u8>) -> Self {
        let launch = Launch { probing: true, ..Launch::default() };
        Self {
            name: self.name.clone(),
            kind: self.kind.clone(),
            source: None,
            runnable: Runnable::fixed(with_fill(self.invocation(launch), sites, byte)),
            policy: self.policy.clone(),
            copies: Default::default(),
        }
    }

    /// Has `byte` at every site from now on.
    pub fn keep_fill(&mut self, byte: u8) {
        let usual =
            mem::replace(&mut self.runnable.invocation, Box::new(|_| Invocation::default()));
        self.runnable.invocation =
            Box::new(move |launch| with_fill(usual(launch), EVERY_SITE, Some(byte)));
    }

    pub fn keeps_other_fill(&self) -> bool {
        self.invocation(Launch::default()).env.iter().any(|(name, _)| name == REFILL_VARIABLE)
    }

    /// A second build, in which the compiler fills its share of the variables with zeroes. There is
    /// none if the compiler cannot do that, or if a file has been edited since the first build.
    pub fn zeroed(&self, interface: &Interface) -> Option<Self> {
        let source = self.source.as_ref()?;
        let interface = &source.fitted(interface);
        let job = Job { zeroed: true, ..Job::new(source, interface, self.policy.contained) };
        let toolchain = job.toolchain().ok()?;
        let can_zero = compiler::zero_flags(&toolchain).next().is_some();
        if !can_zero || digest_of_sources(&job) != self.filled()?.sources {
            return None;
        }
        Self::of_job(&job).ok()
    }
}

/// `worker` with `byte` at these `sites`, or with the usual bytes for `None`.
fn with_fill(mut worker: Invocation, sites: RangeInclusive<usize>, byte: Option<u8>) -> Invocation {
    let refilled = if byte.is_some() { sites.clone() } else { NO_SITES };
    let byte = byte.unwrap_or(USUAL_BYTE);
    let heap_byte = if sites.contains(&0) { byte } else { USUAL_BYTE };
    worker.env.retain(|(name, _)| name != REFILL_VARIABLE);
    for (name, options) in &mut worker.env {
        if name == ADDRESS_VARIABLE {
            *options = format!("{options}:malloc_fill_byte={heap_byte:03}");
        }
    }
    // The numbers have a fixed width, so that no address differs from one choice to the next.
    let refill = format!("{:06} {:06} {byte:03}", refilled.start(), refilled.end());
    worker.env(REFILL_VARIABLE, refill)
}
