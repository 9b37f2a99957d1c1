// What a file can use without defining it. These are all globals, so that its own names win.
"use strict";

const { untimed } = require("./clock.cjs");
const { Refusal } = require("./errors.cjs");
const { task } = require("./task.cjs");

/** The classes that LeetCode provides, by their package in the scope `@datastructures-js`. */
const CLASSES = {
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  queue: ["Queue"],
  deque: ["Deque"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  stack: ["Stack"],
};

/**
 * A file's own tests are not run: this takes any call, such as `test.each(rows)(name, body)`.
 * @type {Function}
 */
const inert = new Proxy(() => {}, { get: () => inert, apply: () => inert });
const TEST_FUNCTIONS = ["describe", "it", "test"];
const TEST_FRAMEWORKS = ["vitest", "@jest/globals", "mocha", "bun:test"];

/** While it loads, lodash reads the global `_`, which must not be left as half a library. */
let loading = false;

/**
 * The solution's `require`.
 * @param {string} specifier
 */
function requireLibrary(specifier) {
  const [, name, rest] = /^(lodash|@datastructures-js\/[\w-]+)(\/.*|)$/.exec(specifier) ?? [];
  if (name === undefined) {
    if (TEST_FRAMEWORKS.includes(specifier)) return inert;
    if (require("node:module").isBuiltin(specifier)) return require(specifier);
    throw new Refusal(
      "compile",
      `Cannot load "${specifier}". A solution is one file, and can use Node's own modules, lodash and the @datastructures-js packages.`,
    );
  }
  const folder = task.libraries[name];
  if (folder === undefined) {
    throw new Refusal("missing", `${task.file} needs ${name}, which is not installed: run \`npm install -g ${name}\``);
  }
  loading = true;
  try {
    return untimed(() => require(folder + rest));
  } finally {
    loading = false;
  }
}

/**
 * Defines a global that is loaded when it is first read.
 * @param {string} name
 * @param {() => unknown} load
 */
function defineLazily(name, load) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => (loading ? undefined : set(load())), set, configurable: true });
}

/** @returns {{ exports: any }} the solution's `module` */
function provideGlobals() {
  defineLazily("_", () => requireLibrary("lodash"));
  for (const [library, names] of Object.entries(CLASSES)) {
    for (const name of names) defineLazily(name, () => requireLibrary(`@datastructures-js/${library}`)[name]);
  }
  for (const name of TEST_FUNCTIONS) defineLazily(name, () => inert);
  const module = { exports: {} };
  Object.assign(globalThis, {
    module,
    exports: module.exports,
    // The file is not the main module, so a block that asks is passed over.
    require: Object.assign(requireLibrary, { main: {} }),
    __filename: task.file,
    __dirname: ".",
  });
  return Object.assign(module, { parent: {} });
}

module.exports = { provideGlobals };
