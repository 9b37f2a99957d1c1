import assert from "node:assert/strict";
import { test } from "node:test";

import { destination, lastDigit } from "../../solutions/sudoku-board/reference/input.js";
import { shortcut } from "../../src/play/page/controls.js";

test("arrows move one cell and stop at the edges", () => {
  const from = (/** @type {number} */ index) =>
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map((key) => destination(index, key));
  assert.deepEqual(from(40), [31, 49, 39, 41]);
  assert.deepEqual(from(8), [8, 17, 7, 8]);
  assert.deepEqual(from(72), [63, 72, 72, 73]);
  assert.equal(destination(40, "Tab"), null);
});

test("only 1 to 9 are digits, and the last one counts", () => {
  assert.deepEqual(["7", "a3b", "120"].map(lastDigit), [7, 3, 2]);
  for (const text of ["", "0", "e", " ", "-", "²", "٣"]) assert.equal(lastDigit(text), null);
});

/**
 * The action that a key press leads to.
 * @param {Partial<Parameters<typeof shortcut>[0]>} event
 */
function meaning(event) {
  let done = "nothing";
  const note = (/** @type {string} */ name) => () => void (done = name);
  const actions = {
    press: note("press"),
    mark: (/** @type {number} */ digit) => note(`mark ${digit}`)(),
    togglePencil: note("pencil"),
    toggleCheck: note("check"),
    undo: note("undo"),
    clear: note("clear"),
  };
  const plain = { key: "", code: "", shiftKey: false, altKey: false, ctrlKey: false, metaKey: false };
  shortcut({ ...plain, ...event }, actions)?.();
  return done;
}

test("shortcuts", () => {
  assert.equal(meaning({ key: "z", ctrlKey: true }), "undo");
  assert.equal(meaning({ key: "z", metaKey: true }), "undo");
  assert.equal(meaning({ key: "π", code: "KeyP", altKey: true }), "pencil");
  assert.equal(meaning({ key: "$", code: "Digit4", shiftKey: true }), "mark 4");
});

test("typing is never a shortcut", () => {
  assert.equal(meaning({ key: "p", code: "KeyP" }), "nothing");
  assert.equal(meaning({ key: "4", code: "Digit4" }), "nothing");
  assert.equal(meaning({ key: "4", code: "Digit4", shiftKey: true }), "nothing");
  assert.equal(meaning({ key: "Z", ctrlKey: true, shiftKey: true }), "nothing");
});
