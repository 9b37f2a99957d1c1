//! The switches and the step counters of a program that holds many edits. It is compiled with that
//! program, not with the judge.

use std::time::Instant;

const CAPACITY: usize = 8192;
/// A recursion is ended once it has used this much of the stack, which has 8 MB or more.
const MAX_STACK_BYTES: usize = 6 << 20;

struct State {
    settings: [i32; CAPACITY],
    counts: [i64; CAPACITY],
    steps_left: i64,
    is_timed: bool,
    /// The counter and the time of the last step.
    last_step: Option<(usize, Instant)>,
    /// An address near the bottom of the stack.
    stack_base: usize,
}

/// The program is not optimised, so a lock would make each step many times slower.
static mut STATE: State = State {
    settings: [0; CAPACITY],
    counts: [0; CAPACITY],
    steps_left: i64::MAX,
    is_timed: false,
    last_step: None,
    stack_base: 0,
};

pub fn setting(switch: usize) -> i32 {
    // SAFETY: settings change only between calls.
    unsafe { STATE.settings[switch] }
}

pub fn step(counter: usize) -> bool {
    // SAFETY: the borrow ends with this function. A solution's own threads could only spoil the
    // counts, and every edit that a search finds is judged again without them.
    let state = unsafe { &mut *std::ptr::addr_of_mut!(STATE) };
    let mut charged = counter;
    let mut cost = 1;
    if state.is_timed {
        let now = Instant::now();
        let (last_counter, last_time) = state.last_step.replace((counter, now)).unwrap_or((0, now));
        charged = last_counter;
        cost = (now - last_time).as_nanos() as i64;
    }
    state.counts[charged] += cost;
    state.steps_left -= cost;
    if state.steps_left < 0 {
        panic!("out of steps");
    }
    let stack_used = state.stack_base.wrapping_sub(&cost as *const i64 as usize);
    if stack_used > MAX_STACK_BYTES && stack_used < MAX_STACK_BYTES + (1 << 20) {
        panic!("out of stack");
    }
    true
}

/// If `request` is a control request, this obeys it and returns the line that answers it.
pub fn control(request: &[u8]) -> Option<String> {
    let list = std::str::from_utf8(request.strip_prefix(b"[null,")?).ok()?;
    let mut numbers = list.split([',', ']']).filter_map(|word| word.parse::<i64>().ok());
    // SAFETY: no call is running.
    let state = unsafe { &mut *std::ptr::addr_of_mut!(STATE) };
    state.steps_left = numbers.next()?;
    state.is_timed = numbers.next()? == 1;
    state.last_step = None;
    state.stack_base = &list as *const &str as usize;
    let taken = &mut state.counts[..numbers.next()? as usize];
    let line = format!("ok 0 {taken:?}");
    taken.fill(0);
    state.settings = [0; CAPACITY];
    while let Some(switch) = numbers.next() {
        state.settings[switch as usize] = numbers.next()? as i32;
    }
    Some(line)
}
