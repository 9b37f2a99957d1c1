// Runs the user's file and finds its entry point.
"use strict";

const { compileFunction } = require("node:vm");

const { scriptOf } = require("./compile.cjs");
const { Refusal } = require("./errors.cjs");
const { provideGlobals } = require("./globals.cjs");
const { isLiveIn, requireFrom } = require("./helpers.cjs");
const { loader } = require("./script.cjs");
const { task } = require("./task.cjs");
const { nodes } = require("./values.cjs");

/**
 * Compiles the file as the body of a function, in sloppy mode, so that its names are its own.
 * @param {string[]} names
 * @returns {() => Record<string, any>} runs it, and gives what those names stand for at its end
 */
function compileFile(names) {
  const { text, scopes } = scriptOf(task.solution, isLiveIn(task.solution));
  /** @param {string} body */
  const compile = (body) => compileFunction(body, [], { filename: task.solution.script, contextExtensions: scopes });
  /** @param {string} name */
  const field = (name) => `${name}: typeof ${name} === "undefined" ? void 0 : ${name}`;
  return loader(text, (script) => {
    let body;
    try {
      body = compile(`${script}\n;return { ${names.map(field).join(", ")} };`);
    } catch {
      // A problem's function may be called `delete`, which only a method can be here.
      body = compile(`${script}\n;return { ${names.filter(isVariable).map(field).join(", ")} };`);
    }
    return () => body.call(globalThis.exports) ?? {};
  });
}

/** @param {string} name */
function isVariable(name) {
  try {
    compileFunction(`"use strict"; var ${name};`);
    return true;
  } catch {
    return false;
  }
}

/** @param {any} value */
const isFunction = (value) => typeof value === "function";

/** @param {any} value */
const isClass = (value) => isFunction(value) && /^class\b/.test(Function.prototype.toString.call(value));

/** @typedef {{ call: Function, required: number }} Method A method as a plain function. */

/**
 * The methods called `name` of a class or an object. That of an instance comes before a static one.
 * @param {any} holder
 * @param {string} name
 * @returns {Method[]}
 */
function methodsOf(holder, name) {
  const methods = [];
  const own = holder?.[name];
  let ofInstance = holder?.prototype?.[name];
  // A method that is a field, or is set by the constructor, shows only on an instance.
  if (!isFunction(own) && holder?.name === "Solution") ofInstance ??= new holder()[name];
  if (isFunction(ofInstance)) {
    // As on LeetCode, each case gets a new instance.
    const call = (/** @type {unknown[]} */ ...args) => new holder()[name](...args);
    methods.push({ call, required: ofInstance.length });
  }
  if (isFunction(own)) methods.push({ call: own.bind(holder), required: own.length });
  return methods;
}

/**
 * The first method with one of `names` that needs no more than the problem's arguments, or else the first.
 * @param {any[]} holders
 * @param {string[]} names
 */
function methodAmong(holders, names) {
  const methods = holders.flatMap((holder) => names.flatMap((name) => methodsOf(holder, name)));
  return (methods.find(({ required }) => required <= task.entry.params.length) ?? methods[0])?.call;
}

/** @returns {() => Function} runs the file afresh, and gives the function or the class */
function prepare() {
  const module = provideGlobals(requireFrom(task.solution));
  nodes?.provideClasses();
  const called = task.isCodec ? [task.entry, ...task.methods] : [task.entry];
  const names = called.flatMap(({ spellings }) => spellings);
  const run = compileFile([...names, ...task.holders, ...Object.values(task.nodeClasses)]);
  return () => {
    const scope = run();
    nodes?.adoptClasses(scope);
    if (task.isCodec) return require("./codec.cjs").classAmong(scope, module);
    return entryAmong(scope, module);
  };
}

/**
 * @param {Record<string, any>} scope the file's own names
 * @param {{ exports: any }} module
 * @returns {Function}
 */
function entryAmong(scope, module) {
  const { name: usual, spellings, params, absent } = task.entry;
  const exported = [module.exports, module.exports?.default];
  const holders = [...task.holders.map((name) => scope[name]), ...exported];
  /** @param {any} value */
  const fits = (value) => isFunction(value) && (task.isClass || !isClass(value));
  /** @param {string[]} names */
  const named = (names) => {
    const plain = names.map((name) => scope[name]).find(fits);
    // With more parameters than the problem has, it may only be a helper of the method in `Solution`.
    if (plain && (task.isClass || plain.length <= params.length)) return plain;
    return methodAmong([scope.Solution], names) ?? plain ?? methodAmong(holders, names);
  };
  const publicNames = spellings.filter((name) => name === usual || !name.startsWith("_"));
  const entry = named(publicNames) ?? named(spellings) ?? exported.find(fits);
  if (entry === undefined) throw new Refusal("entry", absent);
  return entry;
}

module.exports = { prepare };
