// Writes nodes in LeetCode's notation, with a marker where that cannot say what a pointer leads to.
// An exported program gets a copy, so this requires nothing.
//
// A node is any object that has a `val`. A link that is undefined counts as null.
"use strict";

/** @typedef {ReadonlySet<unknown>} Inputs The nodes that an answer must not hold. */

/** @type {(value: unknown) => boolean} */
const isNothing = (value) => value === null || value === undefined;

/** @type {(value: unknown) => boolean} */
const isNode = (value) => typeof value === "object" && value !== null && "val" in value;

/**
 * Something that stands where a node or a number is due, in words that equal no right answer.
 * @param {any} value
 */
function describe(value) {
  /** @type {(item: any) => string} */
  const briefly = (item) =>
    Object(item) === item ? (item.constructor?.name ?? "Object") : String(item).slice(0, 50);
  if (Array.isArray(value)) return `<Array [${value.slice(0, 20).map(briefly).join(", ")}]>`;
  if (isNothing(value) || Object(value) === value) return `<${briefly(value)}>`;
  return `<${typeof value} ${briefly(value)}>`;
}

/** @param {any} node */
function valueOf({ val }) {
  if (Number.isFinite(val)) return val;
  // LeetCode compares what the values print as, so it takes the text "7" for the number.
  const isText = typeof val === "string" || typeof val === "bigint";
  return isText && /^(0|-?[1-9]\d{0,14})$/.test(`${val}`) ? Number(val) : describe(val);
}

/**
 * The index of each node of a list, and the marker that ends the list if there is one.
 * @param {any} head
 * @param {Inputs} [inputs]
 * @returns {[Map<any, number>, string[]]}
 */
function chainFrom(head, inputs) {
  const numbers = new Map();
  for (let node = head; !isNothing(node); node = node.next) {
    if (numbers.has(node)) return [numbers, [`@${numbers.get(node)}`]];
    if (inputs?.has(node)) return [numbers, ["input"]];
    if (!isNode(node)) return [numbers, [describe(node)]];
    numbers.set(node, numbers.size);
  }
  return [numbers, []];
}

/** @type {(head: any, inputs?: Inputs) => unknown} */
function list(head, inputs) {
  const [numbers, ending] = chainFrom(head, inputs);
  return Array.from(numbers.keys(), valueOf).concat(ending);
}

/** @type {typeof list} */
function randomList(head, inputs) {
  const [numbers, ending] = chainFrom(head, inputs);
  /** @param {unknown} target */
  const nameOf = (target) => {
    if (isNothing(target) || numbers.has(target)) return numbers.get(target) ?? null;
    if (inputs?.has(target)) return "input";
    return isNode(target) ? "outside" : describe(target);
  };
  return [...Array.from(numbers.keys(), (node) => [valueOf(node), nameOf(node.random)]), ...ending];
}

/** @type {typeof list} */
function tree(root, inputs) {
  const items = [];
  const numbers = new Map();
  const queue = [root];
  for (const node of queue) {
    if (isNothing(node)) items.push(null);
    else if (numbers.has(node)) items.push(`@${numbers.get(node)}`);
    else if (inputs?.has(node)) items.push("input");
    else if (!isNode(node)) items.push(describe(node));
    else {
      numbers.set(node, numbers.size);
      items.push(valueOf(node));
      queue.push(node.left, node.right);
    }
  }
  while (items[items.length - 1] === null) items.pop();
  return items;
}

/** @type {typeof list} */
function graph(first, inputs) {
  if (first === null) return [];
  const values = new Map([[first, valueOf(first)]]);
  for (const node of values.keys()) {
    if (inputs?.has(node)) return "input";
    if (!Array.isArray(node.neighbors)) return `<neighbors: ${describe(node.neighbors)}>`;
    for (const neighbour of node.neighbors) {
      if (isNode(neighbour) && !values.has(neighbour)) values.set(neighbour, valueOf(neighbour));
    }
  }
  const byValue = new Map(Array.from(values, ([node, val]) => [val, node]));
  const ordered = Array.from(values, (_, at) => byValue.get(at + 1));
  if (ordered[0] !== first || ordered.includes(undefined)) {
    return ["values", ...values.values()].join(" ");
  }
  /** @param {unknown} neighbour */
  const nameOf = (neighbour) =>
    isNothing(neighbour) ? null : (values.get(neighbour) ?? describe(neighbour));
  return ordered.map((node) => Array.from(node.neighbors, nameOf));
}

/** @type {typeof list} */
const inTree = (node) => node && valueOf(node);

/** @type {Record<string, typeof list>} */
const WRITERS = { list, tree, graph, random_list: randomList, in_tree: inTree };

/**
 * @param {any} value
 * @param {string} kind
 * @param {number} [rank] the number of arrays around the nodes
 * @param {Inputs} [inputs]
 * @returns {unknown}
 */
function written(value, kind, rank = 0, inputs) {
  if (rank === 0) {
    // LeetCode takes undefined for an empty graph or random list, but for no other kind.
    if (value === undefined && ["graph", "random_list"].includes(kind)) return [];
    return value === null || isNode(value) ? WRITERS[kind](value, inputs) : describe(value);
  }
  if (!Array.isArray(value)) return value === null ? null : describe(value);
  return Array.from(value, (item) => written(item, kind, rank - 1, inputs));
}

/** @type {(kind: string) => boolean} */
const isKind = (kind) => kind in WRITERS;

module.exports = { describe, isKind, written };
