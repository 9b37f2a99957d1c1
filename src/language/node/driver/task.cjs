// What the judge says about the solution in hand; glue.rs writes it.
"use strict";

const { readFileSync } = require("node:fs");

/**
 * @typedef {"list" | "tree" | "graph" | "random_list"} NodeKind
 * @typedef {"int" | "long" | "uint32" | "double" | "bool" | "char" | "string" | "void"} Scalar
 *
 * @typedef {object} Type
 * @property {Scalar | NodeKind | "in_tree"} leaf
 * @property {number} rank The number of `[]`.
 *
 * @typedef {object} Signature
 * @property {string} name
 * @property {string[]} spellings What the file may call it, the best first.
 * @property {string} absent What to say if the file has none of them.
 * @property {Type[]} params
 * @property {Type} returns
 * @property {boolean} copies Whether its result must share no node with its arguments.
 *
 * @typedef {object} File One of the user's files.
 * @property {string} path
 * @property {string} script The JavaScript to run: that file, or its translation.
 * @property {Record<string, string>} imports The path of the helper file that each import stands for.
 *
 * @typedef {object} Task
 * @property {File} solution
 * @property {File[]} helpers
 * @property {Signature} entry The function, or the constructor.
 * @property {Signature[]} methods
 * @property {boolean} isClass
 * @property {boolean} isCodec
 * @property {boolean} isTypeScript
 * @property {Partial<Record<NodeKind, string>>} nodeClasses The file's name for each class.
 * @property {boolean} isSwitched Whether the file holds many edits behind switches.
 * @property {number | null} inPlace The parameter that holds the answer after the call.
 * @property {string[]} holders The classes and objects that may have the function as a method.
 * @property {boolean} wantsBigInt
 * @property {import("./queues.cjs").Dialect} queueDialect
 * @property {Record<string, string[]>} provided The libraries that are known by name, and their globals.
 * @property {Record<string, string>} installed The folder of each library that is installed.
 * @property {string[]} testFrameworks
 */

const BUILD = __dirname.slice(0, __dirname.lastIndexOf("/"));

/**
 * Reads a file of the build.
 * @param {string} name
 */
const read = (name) => readFileSync(`${BUILD}/${name}`, "utf8");

/** @type {Task} */
const task = JSON.parse(readFileSync(`${__dirname}/task.json`, "utf8"));

module.exports = { BUILD, read, task };
