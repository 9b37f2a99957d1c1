// The reference's rules, and the React solution's against them.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as react from "../../solutions/sudoku-board/react/src/sudoku.js";
import { arePeers, findConflicts, parseBoard, validate } from "../../solutions/sudoku-board/reference/sudoku.js";
import { statusOf } from "../../solutions/sudoku-board/reference/summary.js";
import { CLASSIC, EMPTY, SOLVED } from "./boards.js";

test("a board is 81 digits or dots, and nothing else", () => {
  for (const parse of [parseBoard, react.parseBoard]) {
    assert.deepEqual(parse("5.0".padEnd(81, ".")), EMPTY.with(0, 5));
    for (const text of ["", ".".repeat(80), ".".repeat(82), "x".repeat(81), `${".".repeat(81)}\n`]) {
      assert.equal(parse(text), null);
    }
  }
});

test("a cell has twenty peers", () => {
  const peersOf = (/** @type {number} */ index) => [...EMPTY.keys()].filter((other) => arePeers(index, other));
  assert.deepEqual(peersOf(32), [5, 14, 23, 27, 28, 29, 30, 31, 33, 34, 35, 39, 40, 41, 48, 49, 50, 59, 68, 77]);
  for (const index of EMPTY.keys()) assert.equal(peersOf(index).length, 20);
});

test("two equal digits conflict exactly when they are peers", () => {
  for (const a of EMPTY.keys()) {
    for (let b = 0; b < a; b++) {
      assert.deepEqual(findConflicts(EMPTY.with(a, 7).with(b, 7)), new Set(arePeers(a, b) ? [a, b] : []));
    }
  }
});

test("all three of a kind are marked, and each once", () => {
  assert.deepEqual(findConflicts(EMPTY.with(0, 4).with(1, 4).with(8, 4)), new Set([0, 1, 8]));
});

test("both solutions find the same conflicts", () => {
  for (const index of SOLVED.keys()) {
    for (let digit = 0; digit <= 9; digit++) {
      const board = SOLVED.with(index, digit).with((index * 7) % 81, 9 - digit);
      assert.deepEqual(react.findConflicts(board), findConflicts(board));
    }
  }
});

test("solved means full and free of conflicts", () => {
  assert.deepEqual(validate(CLASSIC), { conflicts: new Set(), filled: 30, solved: false });
  assert.equal(statusOf(validate(SOLVED)), "Solved!");
  assert.equal(statusOf(validate(SOLVED.with(80, 0))), "No conflicts");
  assert.equal(statusOf(validate(SOLVED.with(80, 1))), "3 cells in conflict");
});
