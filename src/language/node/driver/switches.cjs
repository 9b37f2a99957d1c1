// The switches and the step counters of a program that holds many edits.
"use strict";

const CAPACITY = 8192;
/** Loading the file may take this many steps more than a call may. */
const STEPS_FOR_LOADING = 10_000;
/** This is thrown in place of an error, whose stack would be slow to record. */
const OUT_OF_STEPS = Symbol("out of steps");

const settings = new Int32Array(CAPACITY);
const counts = new Float64Array(CAPACITY);
let stepsLeft = Infinity;
let isTimed = false;
let lastCounter = 0;
let lastTime = 0;
/** @type {number[]} */
let chosen = [];

/** @param {number} counter */
function step(counter) {
  let cost = 1;
  let charged = counter;
  if (isTimed) {
    const now = Number(process.hrtime.bigint());
    cost = lastTime === 0 ? 0 : now - lastTime;
    charged = lastCounter;
    lastCounter = counter;
    lastTime = now;
  }
  counts[charged] += cost;
  stepsLeft -= cost;
  if (stepsLeft < 0) throw OUT_OF_STEPS;
  return true;
}

function install() {
  Object.assign(globalThis, { gridjudge_settings: settings, gridjudge_step: step });
}

/**
 * Obeys a control request, and returns the line that answers it.
 * @param {string} request
 * @param {() => void} reload runs the file's top level again
 */
function control(request, reload) {
  const [, steps, timed, wanted, ...pairs] = JSON.parse(request);
  Error.stackTraceLimit = 0;
  const line = `ok 0 [${counts.subarray(0, wanted).join()}]`;
  counts.fill(0, 0, wanted);
  if (pairs.join() !== chosen.join()) {
    for (let at = 0; at < chosen.length; at += 2) settings[chosen[at]] = 0;
    for (let at = 0; at < pairs.length; at += 2) settings[pairs[at]] = pairs[at + 1];
    chosen = pairs;
    isTimed = false;
    stepsLeft = steps + STEPS_FOR_LOADING;
    reload();
  }
  isTimed = timed === 1;
  lastTime = 0;
  stepsLeft = steps;
  return line;
}

/** The line for an error. Its words are of no use to a search, and slow to find. */
function complaint() {
  return stepsLeft < 0 ? 'error crash "out of steps"' : 'error crash ""';
}

module.exports = { complaint, control, install };
