// Boards for the tests, frozen so that code which changes one in place fails.

/** @param {string} text */
const board = (text) => Object.freeze([...text].map(Number));

export const EMPTY = board("0".repeat(81));
export const CLASSIC = board("530070000600195000098000060800060003400803001700020006060000280000419005000080079");
export const SOLVED = board("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
