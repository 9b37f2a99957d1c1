// Run with `node -e`: describes this Node, and the esbuild and tsc whose paths are its arguments.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");

const [esbuildOnPath, tscOnPath, npmRoot] = process.argv.slice(1);
const roots = [npmRoot, path.join(process.execPath, "../../lib/node_modules")].filter(Boolean);

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * The package that a command belongs to; for a shim, the one beside it or in the global folder.
 * @param {string} name
 * @param {string} command
 */
function packageOf(name, command) {
  const own = path.join(fs.realpathSync(command), "../..");
  const folders = [own, ...[path.join(command, "../.."), ...roots].map((root) => path.join(root, name))];
  const folder = folders.find((folder) => attempt(() => require(`${folder}/package.json`).name) === name);
  return folder && fs.realpathSync(folder);
}

/**
 * The package with a tool's program for this system.
 * @param {string | undefined} folder
 * @param {string} prefix
 */
function nativePackage(folder, prefix) {
  const manifest = `${prefix}${process.platform}-${process.arch}/package.json`;
  return folder && attempt(() => path.dirname(createRequire(`${folder}/`).resolve(manifest)));
}

function esbuild() {
  const real = fs.realpathSync(esbuildOnPath);
  const isNative = path.basename(real) === "esbuild" && fs.readFileSync(real).toString("latin1", 0, 2) !== "#!";
  const native = isNative ? undefined : nativePackage(packageOf("esbuild", esbuildOnPath), "@esbuild/");
  return isNative ? real : native && `${native}/bin/esbuild`;
}

function tsc() {
  const folder = packageOf("typescript", tscOnPath);
  if (folder === undefined) return undefined;
  const { version } = require(`${folder}/package.json`);
  const native = nativePackage(folder, "@typescript/typescript-");
  return native
    ? { version, folder: native, program: `${native}/lib/tsc`, library: null }
    : { version, folder, program: `${folder}/bin/tsc`, library: `${folder}/lib/typescript.js` };
}

/** @type {any} */
const report = attempt(() => process.report.getReport());
const strip = Reflect.get(require("node:module"), "stripTypeScriptTypes");

console.log(
  JSON.stringify({
    version: process.versions.node,
    program: process.execPath,
    shared_objects: report?.sharedObjects ?? [],
    roots,
    transforms: attempt(() => strip("enum E {}", { mode: "transform" })) !== undefined,
    esbuild: (esbuildOnPath && attempt(esbuild)) || null,
    tsc: (tscOnPath && attempt(tsc)) || null,
  }),
);
