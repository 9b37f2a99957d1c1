// What the judge says about the solution in hand; glue.rs writes it.
"use strict";

const { readFileSync } = require("node:fs");

/**
 * @typedef {object} Type
 * @property {"int" | "long" | "double" | "bool" | "char" | "string" | "void"} leaf
 * @property {number} rank The number of `[]`.
 *
 * @typedef {object} Signature
 * @property {string} name
 * @property {string[]} spellings What the file may call it, the best first.
 * @property {string} absent What to say if the file has none of them.
 * @property {Type[]} params
 * @property {Type} returns
 *
 * @typedef {object} Task
 * @property {string} file The user's file.
 * @property {string} script The JavaScript to run: that file, or its translation.
 * @property {Signature} entry The function, or the constructor.
 * @property {Signature[]} methods
 * @property {boolean} isClass
 * @property {number | null} inPlace The parameter that holds the answer after the call.
 * @property {string[]} holders The classes and objects that may have the function as a method.
 * @property {boolean} wantsBigInt
 * @property {Record<string, string>} libraries The folder of each one that is installed.
 */

/**
 * Reads a file of the build.
 * @param {string} name
 */
const read = (name) => readFileSync(`${__dirname}/${name}`, "utf8");

/** @type {Task} */
const task = JSON.parse(read("task.json"));

module.exports = { read, task };
