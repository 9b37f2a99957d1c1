// Arguments from JSON, and answers to JSON.
//
// A `long` is a Number, as on LeetCode, unless the case has one that a Number cannot hold or the file
// declares a `bigint` parameter. Then all the case's longs are BigInts, so that they still mix.
"use strict";

const { Refusal } = require("./errors.cjs");
const { task } = require("./task.cjs");

/** @typedef {import("./task.cjs").Type} Type */

/** More than the judge reads of one answer. An iterator may have no end at all. */
const MAX_ITEMS = 5_000_000;
const STRING_OR_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\d[\d.eE+-]*/g;

const takesLongs = [task.entry, ...task.methods].some(({ params }) => params.some(({ leaf }) => leaf === "long"));
const nodes = Object.keys(task.nodeClasses).length > 0 ? require("./nodes.cjs") : undefined;
let gaveBigInts = false;
let itemsLeft = 0;

/** @type {(value: unknown) => boolean} */
const isUnsafe = (value) => (Array.isArray(value) ? value.some(isUnsafe) : !Number.isSafeInteger(value));

/** @type {(digits: any) => unknown} */
const toBigInts = (digits) => (Array.isArray(digits) ? digits.map(toBigInts) : BigInt(digits));

/**
 * @param {string} request
 * @param {(parsed: any) => unknown[][]} argumentsOf where in a request the arguments of each call are
 * @param {import("./task.cjs").Signature[]} calls
 * @returns {unknown[][]}
 */
function decode(request, argumentsOf, calls) {
  const args = decodePlain(request, argumentsOf, calls);
  nodes?.build(args, calls);
  return args;
}

/** @type {typeof decode} */
function decodePlain(request, argumentsOf, calls) {
  const plain = argumentsOf(JSON.parse(request));
  if (!takesLongs) return plain;
  /** @type {(call: number, at: number) => boolean} */
  const isLong = (call, at) => calls[call].params[at].leaf === "long";
  /** @type {(args: unknown[], call: number) => boolean} */
  const hasUnsafeLong = (args, call) => args.some((arg, at) => isLong(call, at) && isUnsafe(arg));
  gaveBigInts = task.wantsBigInt || plain.some(hasUnsafeLong);
  if (!gaveBigInts) return plain;
  // Parsing rounds large numbers, so the request is parsed again with each number in quotes.
  const quoted = request.replace(STRING_OR_NUMBER, (number, string) => string ?? `"${number}"`);
  const digits = argumentsOf(JSON.parse(quoted));
  return plain.map((args, call) => args.map((arg, at) => (isLong(call, at) ? toBigInts(digits[call][at]) : arg)));
}

/** What to add to an error about BigInts in the current case. */
function noteOnLongs() {
  return gaveBigInts && !task.wantsBigInt
    ? "This case has a long beyond 2^53, which a Number cannot hold exactly, so its longs were passed as BigInts."
    : undefined;
}

/**
 * A generator does its work only when it is read, and that is part of the call.
 * @param {unknown} result
 * @param {number} rank
 * @returns {unknown} the result, with an array for each lazy list in it
 */
function evaluated(result, rank) {
  itemsLeft = MAX_ITEMS;
  return isLazy(result, rank) ? collected(result, rank) : result;
}

/**
 * @param {any} value
 * @param {number} rank
 * @returns {boolean}
 */
function isLazy(value, rank) {
  if (rank === 0 || typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return rank > 1 && value.some((item) => isLazy(item, rank - 1));
  return Symbol.iterator in value && !(value instanceof Set) && !ArrayBuffer.isView(value);
}

/**
 * @param {any} list
 * @param {number} rank
 * @returns {unknown[]}
 */
function collected(list, rank) {
  const items = [];
  for (const item of list) {
    items.push(isLazy(item, rank - 1) ? collected(item, rank - 1) : item);
    if (--itemsLeft < 0) break;
  }
  return items;
}

/**
 * A value of the wrong type is sent as what it is, for the judge to show.
 * @param {unknown} value
 * @param {Type} type
 * @param {boolean} [isCopy] whether it must share no node with the arguments
 */
function encode(value, type, isCopy = false) {
  if (nodes?.holdsNodes(type)) return JSON.stringify(nodes.written(value, type, isCopy));
  itemsLeft = MAX_ITEMS;
  if (isOrdinary(value, type.rank)) return JSON.stringify(value);
  itemsLeft = MAX_ITEMS;
  const json = encodeItem(value, type.leaf, type.rank);
  return itemsLeft < 0 ? JSON.stringify({ found: "a list of too many values" }) : json;
}

/**
 * Whether `JSON.stringify`, which is faster, would write the same as `encodeItem`.
 * @param {unknown} value
 * @param {number} rank
 */
function isOrdinary(value, rank) {
  if (rank === 0) return typeof value === "string" || typeof value === "boolean" || Number.isSafeInteger(value);
  if (!Array.isArray(value) || "toJSON" in value) return false;
  itemsLeft -= value.length;
  if (itemsLeft < 0) return false;
  // `every` would pass over holes.
  for (const item of value) if (!isOrdinary(item, rank - 1)) return false;
  return true;
}

/**
 * @param {any} value
 * @param {Type["leaf"]} leaf
 * @param {number} rank
 * @returns {string}
 */
function encodeItem(value, leaf, rank) {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value);
    case "number":
      if (leaf === "long" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
        throw new Refusal(
          "crash",
          `The answer has the Number ${value}, which is beyond 2^53 and may have lost digits. Compute and return a BigInt.`,
        );
      }
      return Number.isFinite(value) ? `${value}` : foreign(value, leaf);
    case "boolean":
    case "bigint":
      return `${value}`;
  }
  if (value === undefined || value === null) return "null";
  // One level too many is still shown as a list. Stopping there also ends a cycle.
  if (rank < 0 || typeof value[Symbol.iterator] !== "function") return foreign(value, leaf);
  const items = [];
  for (const item of value) {
    if (--itemsLeft < 0) return "";
    items.push(encodeItem(item, leaf, rank - 1));
  }
  return `[${items.join(",")}]`;
}

/**
 * Describes what JSON cannot hold, in a form that equals no right answer.
 * @param {unknown} value
 * @param {Type["leaf"]} leaf
 */
function foreign(value, leaf) {
  // Describing is slow, and the judge shows only the first few.
  const words = itemsLeft < MAX_ITEMS - 1000 ? `[${typeof value}]` : describe(value);
  return JSON.stringify(leaf === "string" ? { found: words } : words);
}

/** @param {unknown} value */
function describe(value) {
  return require("node:util").inspect(value, { depth: 0, breakLength: Infinity, maxArrayLength: 5 }).slice(0, 200);
}

module.exports = { decode, encode, evaluated, nodes, noteOnLongs };
