// Turns an ES module into a script, line for line. Run as a module, a file would be in strict mode,
// could not define a function twice, and would hide what it does not export.
"use strict";

/**
 * A pattern that matches only where a statement can start.
 * @param {RegExp} pattern
 */
const statement = (pattern) => new RegExp(String.raw`(?<=(?:^|[;}]|\*/)[ \t]*)${pattern.source}`, "gm");

const EXPORT_LIST = statement(/export\s*\{[^}]*\}(?:\s*from\s*["'].*?["'])?/);
const EXPORT_DECLARATION = statement(
  /export\s+(?:default\s+(?=(?:async\s+)?function[\s*]+[\w$]|class\s+(?!extends\b)[\w$])|(?=(?:async|function|class|const|let|var)\b))/,
);
const EXPORT_DEFAULT = statement(/export\s+default\b/);
const IMPORT = statement(
  /import\b\s*(?:([\w$]+)\s*,?\s*)??(?:(?:\*\s*as\s+([\w$]+)|(\{[^}]*\}))\s*)?(?:from\s*)?("[^"\n]*"|'[^'\n]*')/,
);

/** @param {string} text */
const blank = (text) => text.replace(/[^\n]/g, " ");

/** @param {string} text */
const newlines = (text) => text.replace(/[^\n]/g, "");

/**
 * @param {string} whole
 * @param {string | undefined} byDefault
 * @param {string | undefined} namespace
 * @param {string | undefined} list
 * @param {string} specifier
 */
function importAsRequire(whole, byDefault, namespace, list, specifier) {
  const pattern = list?.replace(/\/\/.*/g, "").replace(/\s+/g, " ").replace(/ as /g, ": ");
  const bindings = [byDefault, namespace, pattern].filter(Boolean).map((name) => `${name} = require(${specifier})`);
  return `${bindings.length > 0 ? `var ${bindings.join(", ")}` : `require(${specifier})`};${newlines(whole)}`;
}

/** @param {string} text */
function asScript(text) {
  return text
    .replace(EXPORT_LIST, (whole) => `;${blank(whole.slice(1))}`)
    .replace(EXPORT_DECLARATION, blank)
    .replace(EXPORT_DEFAULT, (whole) => `exports.default =${newlines(whole)}`)
    .replace(IMPORT, importAsRequire)
    .replace(/\bimport\.meta\b/g, "Object({ })");
}

module.exports = { asScript };
