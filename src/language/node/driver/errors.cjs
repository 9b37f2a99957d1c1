// Errors in the words of the worker protocol, with places in the user's own files and no others.
"use strict";

const { read, task } = require("./task.cjs");

/** @typedef {"crash" | "stack" | "memory" | "compile" | "entry" | "missing"} Kind */
/** @typedef {import("./task.cjs").File} File */

const MAX_FRAMES = 8;
const OUT_OF_MEMORY = /^(Array buffer allocation failed|Invalid string length|(Map|Set) maximum size exceeded)/;

// A library's frames must not crowd out the user's.
Error.stackTraceLimit = 30;

/** A failure that the driver has put into words itself. */
class Refusal extends Error {
  /**
   * @param {Kind} kind
   * @param {string} words
   */
  constructor(kind, words) {
    super(words);
    this.kind = kind;
  }
}

/**
 * The source map of a file's script, if its lines and columns differ from the file's.
 * @param {File} file
 */
function sourceMapOf(file) {
  if (file.script === file.path) return undefined;
  try {
    return new (require("node:module").SourceMap)(JSON.parse(read(`${file.script}.map`)));
  } catch {
    // Node's type stripping moves nothing, and writes no map.
    return undefined;
  }
}

/** @type {Map<File, import("node:module").SourceMap | undefined>} */
const sourceMaps = new Map();

/**
 * Where a place in a script is in the user's file. Both count from 1.
 * @param {File} file
 * @param {number} line
 * @param {number} column
 */
function original(file, line, column) {
  if (!sourceMaps.has(file)) sourceMaps.set(file, sourceMapOf(file));
  const entry = sourceMaps.get(file)?.findEntry(line - 1, column - 1);
  return entry && "originalLine" in entry ? [entry.originalLine + 1, entry.originalColumn + 1] : [line, column];
}

/** A line of a stack: the function's name, the script, the line and the column. */
const FRAME = /^ +at (?:(.*?) \()?(.*):(\d+):(\d+)\)?$/;

/**
 * The line and the column in the solution's script from which the calls that led to `error` began.
 * @param {Error} error
 * @returns {[number, number] | undefined}
 */
function outermostPlace(error) {
  const places = String(error.stack).split("\n").map((frame) => FRAME.exec(frame));
  const outermost = places.filter((place) => place?.[2] === task.solution.script).at(-1);
  return outermost ? [Number(outermost[3]), Number(outermost[4])] : undefined;
}

/**
 * The user's frames, each place once however often a recursion passed it.
 * @param {Error} error
 */
function frames(error) {
  const own = [...new Set(String(error.stack).split("\n"))].flatMap((frame) => {
    const [, name, script, line, column] = FRAME.exec(frame) ?? [];
    const file = [task.solution, ...task.helpers].find((file) => file.script === script);
    if (file === undefined) return [];
    const place = [file.path, ...original(file, Number(line), Number(column))].join(":");
    return name && !name.endsWith("<anonymous>") ? `    at ${name} (${place})` : `    at ${place}`;
  });
  return own.slice(0, MAX_FRAMES);
}

/**
 * Node starts the stack of such an error with the place, the line, and carets under the fault.
 * @param {File} file
 * @param {Error} error
 */
function syntaxError(file, error) {
  const [place, , carets = ""] = String(error.stack).split("\n");
  const scriptLine = Number(/:(\d+)$/.exec(place)?.[1] ?? 1);
  const scriptColumn = Math.max(carets.indexOf("^"), 0) + 1;
  const [line] = original(file, scriptLine, scriptColumn);
  const text = read(file.path).split("\n")[line - 1] ?? "";
  const lines = [`${file.path}:${line}: ${error}`];
  if (text.trim() !== "") {
    lines.push(text);
    // The carets point into the script, so they do not fit a file that was translated.
    if (file.script === file.path) lines.push(carets);
  }
  return new Refusal("compile", lines.join("\n"));
}

/**
 * @param {unknown} error whatever was thrown
 * @param {string} [noteOnBigInts]
 * @returns {[Kind, string]}
 */
function explain(error, noteOnBigInts) {
  try {
    if (error instanceof Refusal) return [error.kind, [error.message, ...frames(error)].join("\n")];
    if (!(error instanceof Error)) return ["crash", `Uncaught ${require("node:util").inspect(error)}`];
    const rangeError = error instanceof RangeError ? error.message : "";
    if (rangeError === "Maximum call stack size exceeded") return ["stack", frames(error).join("\n")];
    const lines = [String(error).slice(0, 2000), ...frames(error)];
    if (noteOnBigInts && lines[0].includes("BigInt")) lines.push(noteOnBigInts);
    return [OUT_OF_MEMORY.test(rangeError) ? "memory" : "crash", lines.join("\n")];
  } catch {
    return ["crash", "It threw a value that cannot be shown."];
  }
}

module.exports = { Refusal, explain, original, outermostPlace, syntaxError };
