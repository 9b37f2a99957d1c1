// The CPU time of a call, without V8's compiler and collector threads. All times are nanoseconds.
//
// Asking for a thread's CPU time costs more than a small case does. The wall clock is cheap and never
// shows less, so it alone times short calls.
"use strict";

const { openSync, readSync } = require("node:fs");

/** The longest call that the wall clock times, and the most by which any time is too high. */
const SHORT = 100_000;

const { cpuUsage, hrtime } = process;
const [epoch] = hrtime();

function wallTime() {
  const time = hrtime();
  return (time[0] - epoch) * 1e9 + time[1];
}

/** @returns {() => number} the best clock that this system has for the main thread */
function threadClock() {
  try {
    const [file, buffer] = [openSync("/proc/self/schedstat", "r"), Buffer.alloc(64)];
    const scheduled = () => {
      // This makes the kernel bring the figure up to date; else it would move once a tick.
      cpuUsage();
      return parseInt(buffer.toString("latin1", 0, readSync(file, buffer, 0, buffer.length, 0)), 10);
    };
    if (scheduled() > 0) return scheduled;
  } catch {
    // Only Linux has that file.
  }
  // Before 22.19 Node tells only the whole process's time, and the wall clock has to bound that.
  const usage = Reflect.get(process, "threadCpuUsage") ?? cpuUsage;
  return () => {
    const { user, system } = usage();
    return (user + system) * 1000;
  };
}

const cpuTime = threadClock();
let [startedAt, askedAt, cpuBefore] = [0, -Infinity, 0];

function start() {
  startedAt = wallTime();
  if (startedAt - askedAt > SHORT) {
    cpuBefore = cpuTime();
    startedAt = askedAt = wallTime();
  }
}

function stop() {
  const wall = wallTime() - startedAt;
  return Math.max(0, wall <= SHORT ? wall : Math.min(wall, cpuTime() - cpuBefore));
}

/**
 * Does work of ours in the middle of a call.
 * @template T
 * @param {() => T} action
 */
function untimed(action) {
  const before = cpuTime();
  const result = action();
  cpuBefore += cpuTime() - before;
  return result;
}

module.exports = { start, stop, untimed };
