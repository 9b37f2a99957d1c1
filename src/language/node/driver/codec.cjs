// Finds a codec's two functions, and carries what its encoder returns if that is no string.
"use strict";

const { Refusal } = require("./errors.cjs");
const { describe } = require("./notation.cjs");
const { task } = require("./task.cjs");

/**
 * LeetCode hands a decoder whatever the encoder of its nodes returned, such as null for an empty
 * tree. The judge carries only strings and lists, so these travel as a list of one word.
 * @type {Map<unknown, string>}
 */
const WORDS = new Map([
  [null, "<JavaScript null>"],
  [undefined, "<JavaScript undefined>"],
]);

/** @type {(holder: any, method: import("./task.cjs").Signature) => boolean} */
const has = (holder, method) =>
  method.spellings.some((name) => typeof holder?.[name] === "function");

/** @param {unknown} holder */
const hasBoth = (holder) => task.methods.every((method) => has(holder, method));

/**
 * The class whose objects have both functions. They may also be the file's own, or an object's.
 * @param {Record<string, any>} scope the file's own names
 * @param {{ exports: any }} module
 * @returns {Function}
 */
function classAmong(scope, module) {
  const usual = [...task.entry.spellings, "Solution"].map((name) => scope[name]);
  const others = task.holders.map((name) => scope[name]);
  const holders = [...usual, scope, ...others, module.exports, module.exports?.default];
  for (const holder of holders) {
    if (hasBoth(holder?.prototype)) return holder;
    if (hasBoth(holder)) {
      return function () {
        return holder;
      };
    }
    // A method that is a field, or is set by the constructor, shows only on an instance.
    if (usual.includes(holder) && holder?.prototype && hasBoth(new holder())) return holder;
  }
  const [encoder, decoder] = task.methods;
  const hasEncoder = holders.some((each) => has(each, encoder) || has(each?.prototype, encoder));
  throw new Refusal("entry", (hasEncoder ? decoder : encoder).absent);
}

/**
 * The JSON for what an encoder of nodes returned, if that is a list or nothing.
 * @param {unknown} encoded
 */
function flattenedJson(encoded) {
  if (WORDS.has(encoded)) return JSON.stringify([WORDS.get(encoded)]);
  if (!Array.isArray(encoded)) return undefined;
  /** @type {(key: string, item: unknown) => unknown} */
  const plain = (_, item) => {
    const isForeign = typeof item === "bigint" || (Object(item) === item && !Array.isArray(item));
    return isForeign ? describe(item) : item;
  };
  return JSON.stringify(encoded, plain);
}

/**
 * What the decoder is to get for the value in its request.
 * @param {unknown} sent
 */
function received(sent) {
  for (const [value, word] of WORDS) if (Array.isArray(sent) && sent[0] === word) return value;
  return sent;
}

module.exports = { classAmong, flattenedJson, received };
