//! The rules for retries, against an executor that starts no process and never waits.

use super::*;
use crate::judge::call::{Failure, Repeat, Reply};
use crate::value::Value;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mb: 100, baseline_mb: 0 };

/// What a pretended solution knows when it is called.
struct Moment<'m> {
    input: i64,
    /// How many calls its process has made before.
    earlier: u64,
    /// How many calls all its processes have made before.
    ever: u64,
    conditions: &'m CallConditions,
}

/// What a pretended call would need, if nothing stopped it.
#[derive(Default)]
struct Needs {
    milliseconds: u64,
    printing_milliseconds: u64,
    memory_mb: u64,
    deep_stack: bool,
}

const ENDLESS: u64 = u32::MAX as u64;

struct Fake<'f> {
    solution: &'f dyn Fn(&Moment<'_>) -> Needs,
    earlier: u64,
    ever: u64,
    /// The time that all its calls were left to run.
    waited: &'f std::cell::Cell<Duration>,
}

impl Executor for Fake<'_> {
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        _: &dyn Fn(),
    ) -> Result<Call> {
        let Value::Int(input) = inputs[0].unpacked()[0] else { panic!("the inputs are numbers") };
        let moment = Moment { input, earlier: self.earlier, ever: self.ever, conditions };
        let needs = (self.solution)(&moment);
        let printing = if conditions.muted { 0 } else { needs.printing_milliseconds };
        let time = Duration::from_millis(needs.milliseconds + printing);
        let grace = Duration::from_millis(if printing > 0 { 4000 } else { 40 });
        let stopped_at = conditions.stop_after + grace;
        let outcome = if needs.deep_stack && !conditions.generous_stack {
            Err(Failure { stack_overflow: true, ..Failure::new(Verdict::RuntimeError, "") })
        } else if needs.memory_mb > conditions.limits.memory_mb {
            Err(Failure::too_large(conditions.limits))
        } else if time > conditions.limits.time.min(stopped_at) {
            let prints = if printing > 0 { "a print" } else { "" }.to_owned();
            Err(Failure { answered: time <= stopped_at, prints, ..Failure::too_slow(LIMITS) })
        } else {
            Ok(Reply(self.earlier.to_string().into_bytes()))
        };
        self.earlier = if outcome.is_ok() { self.earlier + 1 } else { 0 };
        self.ever += 1;
        self.waited.set(self.waited.get() + time.min(stopped_at));
        Ok(Call::new(outcome, time.min(stopped_at)))
    }

    fn has_history(&self) -> bool {
        self.earlier > 0
    }

    fn finish(&mut self) {}

    fn restart(&mut self) {
        self.earlier = 0;
    }

    fn prints(&self) -> String {
        String::new()
    }

    fn peak_kb(&mut self) -> u64 {
        0
    }
}

struct Trial {
    calls: Vec<Call>,
    waited: Duration,
}

impl Trial {
    /// Runs `solution` on the inputs 0 to 5.
    fn of(solution: impl Fn(&Moment<'_>) -> Needs) -> Self {
        let waited = std::cell::Cell::default();
        let fake = Fake { solution: &solution, earlier: 0, ever: 0, waited: &waited };
        let inputs: Vec<Input> = (0..6).map(|n| vec![Value::Int(n)]).collect();
        let mut calls = Vec::new();
        let keep = |_, call| {
            calls.push(call);
            Ok(Flow::Go)
        };
        Runner::with_executor("fake", Box::new(fake), LIMITS).run(&inputs, keep).unwrap();
        Self { calls, waited: waited.get() }
    }

    fn failures(&self) -> Vec<(usize, Verdict, Repeat)> {
        let failure = |(at, call): (usize, &Call)| {
            call.outcome.as_ref().err().map(|failure| (at, failure.verdict, failure.repeat))
        };
        self.calls.iter().enumerate().filter_map(failure).collect()
    }
}

fn taking(milliseconds: u64) -> Needs {
    Needs { milliseconds, ..Needs::default() }
}

#[test]
fn an_endless_loop_is_waited_for_once() {
    let trial = Trial::of(|now| taking(if now.input == 3 { ENDLESS } else { 0 }));
    assert_eq!(trial.failures(), [(3, Verdict::TimeLimit, Repeat::Alone)]);
    assert!(trial.calls[3].time >= LIMITS.time);
    assert!(trial.waited < LIMITS.time * 3 / 2);
}

#[test]
fn a_call_that_hangs_only_after_others_fails() {
    let trial = Trial::of(|now| taking(if now.earlier == 2 { ENDLESS } else { 0 }));
    let leak = |at| (at, Verdict::TimeLimit, Repeat::OnlyAfterOthers);
    assert_eq!(trial.failures(), [leak(2), leak(5)]);
}

#[test]
fn a_call_that_fills_memory_only_after_others_fails() {
    let trial = Trial::of(|now| Needs {
        memory_mb: if now.earlier == 4 { ENDLESS } else { 1 },
        ..Needs::default()
    });
    assert_eq!(trial.failures(), [(4, Verdict::MemoryLimit, Repeat::OnlyAfterOthers)]);
    let message = &trial.calls[4].outcome.as_ref().unwrap_err().message;
    assert!(message.contains("limit of 100 MB"), "{message}");
}

#[test]
fn memory_that_is_never_freed_is_forgiven_with_a_warning() {
    let trial = Trial::of(|now| Needs { memory_mb: 40 * (now.earlier + 1), ..Needs::default() });
    assert_eq!(trial.failures(), []);
    assert_eq!(trial.calls[2].excused, Some(Verdict::MemoryLimit));
}

#[test]
fn one_stall_is_excused_and_a_second_is_not() {
    let once = Trial::of(|now| taking(if now.ever == 1 { ENDLESS } else { 0 }));
    assert_eq!(once.failures(), []);
    assert_eq!(once.calls[1].excused, Some(Verdict::TimeLimit));
    let twice = Trial::of(|now| taking(if [1, 6].contains(&now.ever) { ENDLESS } else { 0 }));
    assert_eq!(twice.failures(), [(3, Verdict::TimeLimit, Repeat::Never)]);
}

#[test]
fn a_marginal_overrun_gets_one_more_try() {
    let lucky = Trial::of(|now| taking(if now.ever == 2 { 1010 } else { 990 }));
    assert_eq!(lucky.failures(), []);
    assert_eq!(lucky.calls[2].excused, None);
    let slow = Trial::of(|now| taking(if now.input == 0 { 1010 } else { 0 }));
    assert_eq!(slow.failures(), [(0, Verdict::TimeLimit, Repeat::Alone)]);
}

#[test]
fn printing_is_forgiven_only_the_time_that_it_took() {
    let chatty = Trial::of(|now| Needs {
        printing_milliseconds: if now.input % 2 == 1 { 3000 } else { 0 },
        ..taking(100)
    });
    assert_eq!(chatty.failures(), []);
    assert_eq!(chatty.calls[1].time, Duration::from_millis(100));
    let slow = Trial::of(|now| Needs {
        printing_milliseconds: 1,
        ..taking(if now.input == 2 { 2000 } else { 0 })
    });
    assert_eq!(slow.failures(), [(2, Verdict::TimeLimit, Repeat::Alone)]);
    assert_eq!(slow.calls[2].outcome.as_ref().unwrap_err().prints, "a print");
}

#[test]
fn printing_does_not_hide_a_call_that_is_slow_only_after_others() {
    let trial = Trial::of(|now| Needs {
        printing_milliseconds: 1,
        ..taking(if now.earlier == 4 { 2000 } else { 0 })
    });
    assert_eq!(trial.failures(), [(4, Verdict::TimeLimit, Repeat::OnlyAfterOthers)]);
}

#[test]
fn the_try_on_the_generous_stack_follows_the_same_earlier_calls() {
    let trial = Trial::of(|now| {
        assert!(now.input <= 3 || now.conditions.generous_stack);
        Needs { deep_stack: now.input == 3, ..Needs::default() }
    });
    let earlier = |call: &Call| call.outcome.as_ref().unwrap().answer().unwrap();
    assert_eq!(
        Vec::from_iter(trial.calls.iter().map(earlier)),
        Vec::from_iter((0..6).map(Value::Int))
    );
    assert!(trial.calls[3].went_deep);
}
