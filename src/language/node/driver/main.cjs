// The Node side of the worker protocol, for JavaScript and TypeScript alike.
//
// Nothing here returns to the event loop, so timers and promises that a file leaves behind never run.
"use strict";

const channel = require("./channel.cjs");
const clock = require("./clock.cjs");
const { Refusal, explain } = require("./errors.cjs");
const { prepare } = require("./load.cjs");
const script = require("./script.cjs");
const { task } = require("./task.cjs");
const values = require("./values.cjs");

/** @typedef {import("./task.cjs").Signature} Signature */

/** A request longer than this is worth telling the judge when its call starts and stops. */
const LARGE_REQUEST = 4096;

const codec = task.isCodec ? require("./codec.cjs") : undefined;

/**
 * Runs `action` on the clock.
 * @template T
 * @param {boolean} large
 * @param {() => T} action
 * @returns {[number, T]} the nanoseconds that it took, and its result
 */
function timed(large, action) {
  if (large) channel.say("start");
  clock.start();
  const result = action();
  const spent = clock.stop();
  if (large) channel.say("stop");
  return [spent, result];
}

/**
 * @param {Function} entry
 * @param {string} request
 * @param {boolean} large
 */
function callFunction(entry, request, large) {
  const { params, returns, copies } = task.entry;
  const [args] = values.decode(request, (parsed) => [parsed], [task.entry]);
  const [spent, result] = timed(large, () => values.evaluated(entry(...args), returns.rank));
  if (task.inPlace !== null) {
    const answer = args[task.inPlace];
    const type = params[task.inPlace];
    const line = `ok ${spent} ${values.encode(answer, type)}`;
    return result === answer ? line : line + aside(result, type);
  }
  const line = `ok ${spent} ${values.encode(result, returns, copies)}`;
  if (copies) return `${line}\t${values.encode(args[0], params[0])}`;
  if (result !== undefined) return line;
  const firstArray = params.findIndex((type) => type.rank > 0);
  return firstArray < 0 ? line : line + aside(args[firstArray], params[firstArray]);
}

/**
 * @param {unknown} value
 * @param {import("./task.cjs").Type} type
 */
function aside(value, type) {
  try {
    return value === undefined || value === null ? "" : `\t${values.encode(value, type)}`;
  } catch {
    // It only serves a hint, and must not change the verdict.
    return "";
  }
}

const methods = new Map(task.methods.map((method) => [method.name, method]));

/**
 * @param {Function} Class
 * @param {string} request
 * @param {boolean} large
 */
function callClass(Class, request, large) {
  /** @type {string[]} */
  const names = JSON.parse(request)[0];
  const calls = names.map((name, at) => (at === 0 ? task.entry : (methods.get(name) ?? task.entry)));
  const args = values.decode(request, (parsed) => parsed[1], calls);
  if (codec) return callCodec(Class, calls[1], args[1], large);
  const [spent, results] = timed(large, () => {
    const object = Reflect.construct(Class, args[0]);
    return calls.map((method, at) =>
      at === 0 ? "null" : encodedCall(object, method, args[at], large),
    );
  });
  return `ok ${spent} [${results.join(",")}]`;
}

/**
 * A codec's request has only one method, so its result can be written after the clock has stopped.
 * @param {Function} Class
 * @param {Signature} method
 * @param {unknown[]} args
 * @param {boolean} large
 */
function callCodec(Class, method, args, large) {
  const flattens = codec && values.nodes;
  const isEncoder = method === task.methods[0];
  const given = flattens && !isEncoder ? args.map(codec.received) : args;
  const call = () => callMethod(Reflect.construct(Class, []), method, given);
  const [spent, result] = timed(large, call);
  const flattened = flattens && isEncoder ? codec.flattenedJson(result) : undefined;
  return `ok ${spent} [null,${flattened ?? values.encode(result, method.returns)}]`;
}

/**
 * The result is encoded at once, since a later call may change it.
 * @param {Record<string, Function>} object
 * @param {Signature} method
 * @param {unknown[]} args
 * @param {boolean} large
 */
function encodedCall(object, method, args, large) {
  const result = callMethod(object, method, args);
  if (method.returns.leaf === "void") return "null";
  // Stopping the clock takes longer than writing a few nodes.
  if (large && values.nodes?.holdsNodes(method.returns)) {
    return clock.untimed(() => values.encode(result, method.returns));
  }
  return values.encode(result, method.returns);
}

/**
 * @param {Record<string, Function>} object
 * @param {Signature} method
 * @param {unknown[]} args
 */
function callMethod(object, method, args) {
  const name = method.spellings.find((name) => typeof object[name] === "function");
  if (name === undefined) throw new Refusal("entry", method.absent);
  return object[name](...args);
}

/**
 * @param {unknown} error
 * @param {string} [note]
 */
function errorLine(error, note) {
  const [kind, words] = explain(error, note);
  // The trip through UTF-8 replaces half a surrogate pair, which JSON readers refuse.
  return `error ${kind} ${JSON.stringify(Buffer.from(words).toString())}`;
}

function serve() {
  const switches = task.isSwitched ? require("./switches.cjs") : undefined;
  switches?.install();
  /** @type {() => Function} */
  let load;
  /** @type {Function} */
  let entry;
  try {
    load = prepare();
    entry = load();
  } catch (error) {
    channel.say(errorLine(error));
    return;
  }
  const scriptLine = script.scriptLine();
  channel.say(scriptLine === undefined ? "ready" : `ready ${scriptLine}`);
  const call = task.isClass ? callClass : callFunction;
  channel.forEachRequest((request, bytes) => {
    try {
      if (switches && request.startsWith("[null,")) return switches.control(request, () => (entry = load()));
      return call(entry, request, bytes > LARGE_REQUEST);
    } catch (error) {
      return switches ? switches.complaint() : errorLine(error, values.noteOnLongs());
    }
  });
}

const exit = process.exit.bind(process);

function serveAndExit() {
  serve();
  exit(0);
}

channel.capturePrints();
if (process.env.GRIDJUDGE_MUTED) channel.mutePrints();
script.install(serveAndExit);
if (process.env.GRIDJUDGE_SPARE) {
  delete process.env.GRIDJUDGE_SPARE;
  if (!channel.waitForSolution()) exit(0);
}
serveAndExit();
