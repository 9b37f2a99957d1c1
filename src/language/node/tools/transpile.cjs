// `transpile.cjs SOURCE SCRIPT [LIBRARY]` writes SCRIPT and SCRIPT.map, with Node's own transform or
// with the library of a TypeScript before 7. Types are not checked.
"use strict";

const fs = require("node:fs");

const [source, script, library] = process.argv.slice(2);
const text = fs.readFileSync(source, "utf8");

/**
 * @param {string} words
 * @returns {never}
 */
function reject(words) {
  fs.writeSync(2, words);
  process.exit(1);
}

function withNode() {
  const strip = Reflect.get(require("node:module"), "stripTypeScriptTypes");
  try {
    const output = strip(text, { mode: "transform", sourceMap: true, sourceUrl: source });
    const [, code, map] = /^([^]*)\/\/# sourceMappingURL=data:.*base64,(.*)/.exec(output) ?? [];
    return [code, Buffer.from(map, "base64")];
  } catch (error) {
    return reject(String(/** @type {Error} */ (error).stack).replace(/\n +at .*/g, ""));
  }
}

function withLibrary() {
  const ts = require(library);
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: source,
    reportDiagnostics: true,
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext, sourceMap: true },
  });
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => "", getNewLine: () => "\n" };
  return diagnostics.length > 0 ? reject(ts.formatDiagnostics(diagnostics, host)) : [outputText, sourceMapText];
}

const [code, map] = library ? withLibrary() : withNode();
fs.writeFileSync(script, code);
fs.writeFileSync(`${script}.map`, map);
