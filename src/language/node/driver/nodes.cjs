// Provides the classes of nodes, and turns a request's values into nodes and an answer's back.
// This is loaded only for a problem that has nodes.
"use strict";

const { buildersFor } = require("./building.cjs");
const notation = require("./notation.cjs");
const { task } = require("./task.cjs");

/** @typedef {import("./task.cjs").Type} Type */

/**
 * LeetCode's constructors. In JavaScript, a random list's leaves a missing argument undefined.
 * @type {Record<string, (this: any, ...args: unknown[]) => void>}
 */
const CLASSES = {
  list: function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
  },
  tree: function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  },
  graph: function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  },
  random_list: function _Node(val, next, random) {
    this.val = task.isTypeScript ? (val ?? 0) : val;
    this.next = task.isTypeScript ? (next ?? null) : next;
    this.random = task.isTypeScript ? (random ?? null) : random;
  },
};

/** The nodes of the current request, if the answer must be a copy. */
const inputs = task.entry.copies ? new Set() : undefined;

/** @type {Record<string, (value: any, first: unknown) => unknown>} */
let builders = {};

/** Makes globals of the classes that the problem has, so that a file's own names win. */
function provideClasses() {
  for (const kind of Object.keys(task.nodeClasses)) {
    const Class = CLASSES[kind];
    Reflect.set(globalThis, Class.name, Class);
    // Older files say `Node`.
    Reflect.set(globalThis, Class.name.replace("_", ""), Class);
  }
}

/**
 * Has arguments built from the classes that the file sees, which may be its own.
 * @param {Record<string, unknown>} scope
 */
function adoptClasses(scope) {
  const classes = Object.entries(task.nodeClasses).map(([kind, name]) => [kind, scope[name]]);
  builders = buildersFor(Object.fromEntries(classes), inputs);
}

/** @param {Type} type */
const holdsNodes = (type) => notation.isKind(type.leaf);

/**
 * Replaces the plain values of each call by the nodes that the solution is to get.
 * @param {unknown[][]} argumentLists
 * @param {import("./task.cjs").Signature[]} calls
 */
function build(argumentLists, calls) {
  inputs?.clear();
  argumentLists.forEach((args, call) => {
    /** @type {(value: any, kind: string, rank: number) => unknown} */
    const built = (value, kind, rank) =>
      rank === 0
        ? builders[kind](value, args[0])
        : Array.from(value, (item) => built(item, kind, rank - 1));
    calls[call].params.forEach((type, at) => {
      if (holdsNodes(type)) args[at] = built(args[at], type.leaf, type.rank);
    });
  });
}

/** @type {(value: unknown, type: Type, isCopy: boolean) => unknown} */
const written = (value, type, isCopy) =>
  notation.written(value, type.leaf, type.rank, isCopy ? inputs : undefined);

module.exports = { adoptClasses, build, holdsNodes, provideClasses, written };
