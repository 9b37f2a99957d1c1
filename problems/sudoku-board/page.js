// Reads a Sudoku page. It relies on the contract in spec.md and on nothing else: where that leaves
// room, a reading gives the page the benefit of the doubt, or is null and so not compared.

const INDICES = Array.from({ length: 81 }, (_, index) => index);
const TEXT_TYPES = ["text", "number", "tel", "search"];
const FILLED = /(\d+)\s*\/\s*81(?!\d)/g;
const LOOKS = [
  ...["color", "background-color", "background-image", "box-shadow", "opacity", "filter"],
  ...["font-weight", "font-style", "font-size", "font-family", "text-shadow", "text-decoration"],
  ...["border-color", "border-style", "border-radius", "outline", "transform", "content"],
  ...["-webkit-text-fill-color", "-webkit-text-stroke", "backdrop-filter", "border-width", "scale"],
];

/** @param {number} index */
const place = (index) => [Math.floor(index / 9), index % 9];

/** Whether two cells share a row, a column or a box. @param {number} a @param {number} b */
function related(a, b) {
  const [[rowA, colA], [rowB, colB]] = [place(a), place(b)];
  const band = (/** @type {number} */ line) => Math.floor(line / 3);
  return rowA === rowB || colA === colB || (band(rowA) === band(rowB) && band(colA) === band(colB));
}

/** @param {string} text */
const isDigit = (text) => /^[1-9]$/.test(text);

// Finding things

/**
 * Like querySelectorAll, but through shadow roots too.
 * @param {string} selector @param {ParentNode} root @returns {HTMLElement[]}
 */
function all(selector, root = document) {
  const found = [];
  for (const element of root.querySelectorAll("*")) {
    if (element instanceof HTMLElement && element.matches(selector)) found.push(element);
    if (element.shadowRoot) found.push(...all(selector, element.shadowRoot));
  }
  return found;
}

/** An element and its ancestors, the nearest first. @param {Node | null} node @returns {Element[]} */
function lineage(node) {
  const found = [];
  for (; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) found.push(node);
  }
  return found;
}

/** @param {Element} element */
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

/** How many of `elements` each ancestor holds. @param {Element[]} elements */
function census(elements) {
  const held = new Map();
  for (const holder of elements.flatMap(lineage)) held.set(holder, (held.get(holder) ?? 0) + 1);
  return held;
}

/** The 81 that stand together, since a page may have other inputs. @param {HTMLElement[]} elements */
function grid(elements) {
  if (elements.length <= 81) return elements;
  const holder = [...census(elements)].find(([, count]) => count === 81)?.[0];
  return holder ? elements.filter((element) => lineage(element).includes(holder)) : elements;
}

const isField = (/** @type {Element} */ element) =>
  element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type) && isShown(element);
const inputs = () => grid(all("input").filter(isField));
const gridcells = () => grid(all('[role="gridcell"]').filter(isShown));

/**
 * @typedef {object} Cell
 * @property {HTMLElement} element
 * @property {Element[]} parts The element, what is in it, and the wrappers that hold it alone.
 * @property {Element[]} groups The rows or boxes that it is in.
 */

/** @returns {Cell[]} */
function findCells() {
  const fields = inputs();
  const elements = fields.length === 81 ? fields : gridcells();
  if (elements.length !== 81) return [];
  const held = census(elements);
  return elements.map((element) => {
    const holders = lineage(element);
    const [outermost] = holders.filter((holder) => held.get(holder) === 1).slice(-1);
    const groups = holders.filter((holder) => held.get(holder) > 1 && held.get(holder) < 81);
    return { element, parts: [...new Set([element, outermost, ...all("*", outermost)])], groups };
  });
}

/** @param {number} row @param {number} col */
function cell(row, col) {
  const parts = col < 9 ? findCells()[row * 9 + col]?.parts : undefined;
  return parts?.find((part) => part.getBoundingClientRect().width > 4);
}

/** @param {Element} element */
function label(element) {
  const root = /** @type {Document} */ (element.getRootNode());
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const labels = element instanceof HTMLInputElement ? [...(element.labels ?? [])] : [];
  const sources = [
    ids.map((id) => root.getElementById(id)?.textContent ?? "").join(" "),
    element.getAttribute("aria-label"),
    labels.map((one) => one.textContent).join(" "),
    element.getAttribute("title"),
  ];
  return sources.find((text) => text?.trim()) ?? "";
}

/** The button with just this name, or else one such as "Clear board". @param {string} name */
function button(name) {
  const kinds = 'button, [role="button"], input[type="button"], input[type="reset"], input[type="submit"]';
  const buttons = all(kinds).filter(isShown);
  const names = (/** @type {HTMLElement} */ element) =>
    [label(element), element.innerText, element instanceof HTMLInputElement ? element.value : ""].map(
      (text) => text.toLowerCase().match(/\p{L}+/gu)?.join(" ") ?? "",
    );
  const wanted = name.toLowerCase();
  const loose = buttons.filter((one) => names(one).some((own) => own.split(" ").includes(wanted)));
  const whole = loose.filter((one) => names(one).some((own) => /\b(all|board|grid|puzzle)\b/.test(own)));
  return buttons.find((one) => names(one).includes(wanted)) ?? whole[0] ?? loose[0];
}

// Reading one cell

/** The text that a sighted player sees in an element. @param {Element} element @returns {string} */
function visibleText(element) {
  const box = element.getBoundingClientRect();
  const { overflow, display } = getComputedStyle(element);
  const clipped = overflow !== "visible" && Math.min(box.width, box.height) <= 1;
  const seen = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (display !== "contents" && (clipped || !seen)) return "";
  if (element instanceof HTMLInputElement) return valueOf(element);
  const text = (/** @type {Node} */ node) =>
    node instanceof Element ? visibleText(node) : node instanceof Text ? node.data : "";
  return [...element.childNodes].map(text).join("");
}

/** A number field shows a letter such as `e`, but does not tell which. @param {HTMLInputElement} input */
const valueOf = (input) => (input.validity.badInput ? "?" : input.value);

/** What a cell shows, with "." for nothing. @param {Cell} cell */
function shown({ element }) {
  const text = element instanceof HTMLInputElement ? valueOf(element) : visibleText(element);
  return text.replace(/[\s\u200b\u00b7]/g, "") || ".";
}

/** @param {Cell} cell @param {string} state */
const isMarked = ({ parts }, state) => parts.some((part) => part.getAttribute(state) === "true");

/** @param {Cell} cell */
function isLocked(cell) {
  const { parts } = cell;
  if (parts.some((part) => part.getAttribute("aria-readonly") === "false")) return false;
  return isMarked(cell, "aria-readonly") || parts.some((part) => part.hasAttribute("readonly"));
}

/** A gridcell may be named by text that only a screen reader gets. @param {Cell} cell */
function isLabelled({ element, parts }) {
  return parts.some((part) => label(part) !== "") || /\p{L}/u.test(element.textContent ?? "");
}

/**
 * What paints over or under several cells without holding them: a `<col>`, or a bar laid on the grid.
 * @param {Cell[]} cells
 */
function findShades(cells) {
  const holders = lineage(cells[0].element);
  const board = holders.find((holder) => lineage(cells[80].element).includes(holder));
  const own = new Set([...holders, ...cells.flatMap(({ parts, groups }) => [...parts, ...groups])]);
  const others = all("*", board?.closest("table")?.parentNode ?? board?.parentNode ?? document);
  return others
    .filter((other) => !own.has(other) && getComputedStyle(other).visibility === "visible")
    .map((other) => ({ box: other.getBoundingClientRect(), paint: paint(other) }))
    .filter((shade) => shade.paint !== "");
}

/** An element's background, or "" if it has none. @param {Element} element */
function paint(element) {
  const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
  const isClear = opacity === "0" || (backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none");
  return isClear ? "" : [backgroundColor, backgroundImage, opacity].join();
}

/**
 * Everything about a cell's appearance but its text and its place, as one string.
 * @param {Cell} cell @param {ReturnType<typeof findShades>} shades
 */
function look({ element, parts, groups }, shades) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const over = shades.filter(({ box }) => box.left < x && x < box.right && box.top < y && y < box.bottom);
  const icons = parts.flatMap((part) => [...part.querySelectorAll(":scope > svg")].filter(isShown));
  const styles = [...parts, ...icons].flatMap((part) => [
    getComputedStyle(part),
    ...["::before", "::after"]
      .map((pseudo) => getComputedStyle(part, pseudo))
      .filter((style) => style.content !== "none"),
  ]);
  const own = styles.map((style) => LOOKS.map((name) => style.getPropertyValue(name)).join());
  return [...own, ...groups.map(paint), ...over.map((shade) => shade.paint)].join(";");
}

// Reading the page

/** The index of the cell that has the focus, or -1. @param {Cell[]} cells */
function focused(cells) {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return cells.findIndex(({ parts }) => parts.some((part) => part === active));
}

/** @param {Cell[]} cells */
function tabStops(cells) {
  const isStop = (/** @type {Element} */ part) =>
    part instanceof HTMLElement &&
    (part.tabIndex >= 0 || (part.isContentEditable && !part.hasAttribute("tabindex"))) &&
    !part.matches(":disabled") &&
    isShown(part);
  const own = cells.flatMap(({ parts }) => parts.filter(isStop)).length;
  // Until a cell is chosen, the grid itself may be the stop.
  return own || lineage(cells[0].element).filter(isStop).length;
}

/** The N of "N/81". Of several such counts, one must be right. @param {number} truth */
function filledCount(truth) {
  const shadowed = all("*").flatMap((host) => [...(host.shadowRoot?.children ?? [])]);
  const texts = [document.body, ...shadowed].map((part) => (part instanceof HTMLElement ? part.innerText : ""));
  const counts = [...texts.join("\n").matchAll(FILLED)].map((match) => Number(match[1]));
  return counts.includes(truth) ? truth : (counts[0] ?? "no N/81");
}

/** A hidden element's `innerText` is all its text, such as a "Solved" that waits for its moment. */
function statusText() {
  const isRendered = (/** @type {Element} */ element) =>
    isShown(element) || getComputedStyle(element).display === "contents";
  return all('[role="status"], output').filter(isRendered).map((element) => element.innerText).join("\n");
}

/**
 * "You solved it" will do at the end, and "12 cells solved" is no claim before it.
 * @param {string} status @param {boolean} truth
 */
function saysSolved(status, truth) {
  const claims = status.replace(/(\bnot|n['’]t)( yet)? solved/gi, "");
  return (truth ? /\bsolved\b/i : /\b(Solved|SOLVED|[Pp]uzzle solved)\b(?!: *(\d|no))|\bsolved!/).test(claims);
}

/** The wording is the page's own, and may hold other numbers. @param {string} status @param {number} truth */
function conflictCount(status, truth) {
  const numbers = (/** @type {string} */ text) => (text.match(/\d+/g) ?? []).map(Number);
  const others = status.replace(FILLED, "");
  const stated =
    /(?<![\d/])(\d+) +(?:cells? +)?(?:are +|is +)?(?:in +)?conflict/i.exec(others) ??
    /(?<!no +)conflicts?(?: +cells?)?: *(\d+)/i.exec(others);
  if (truth === 0) return /\bno conflict|conflicts?: *(0|none)/i.test(others) ? 0 : Number(stated?.[1] ?? 0);
  const outOfAll = new RegExp(`\\b${truth} */ *81\\D*conflict|conflict\\D*${truth} */ *81`, "i");
  if (numbers(others).includes(truth) || outOfAll.test(status)) return truth;
  return Number(stated?.[1] ?? numbers(others)[0] ?? 0);
}

/** Null once the page shows the puzzle; until then, what is amiss. @param {string} puzzle */
function inspect(puzzle) {
  const cells = findCells();
  if (cells.length === 0) {
    const found = `${inputs().length} inputs and ${gridcells().length} elements with role="gridcell"`;
    return { requirement: 1, fault: `The page shows ${found}; it needs 81 of one or the other.` };
  }
  const digits = cells.map(shown).map((text) => (isDigit(text) ? text : "."));
  const givens = [...puzzle.replaceAll("0", ".")];
  const misplaced = INDICES.filter((index) => digits[index] !== givens[index]).length;
  // A board that is nearly right, or rearranged, was read from the address and is simply wrong.
  if (misplaced <= 9 || digits.toSorted().join() === givens.toSorted().join()) return null;
  return {
    fault: "does not show the puzzle that it is given in `?puzzle=`",
    remedy:
      'read it with `new URLSearchParams(location.search).get("puzzle")`, and use your own only ' +
      "when that is null; it has 81 characters, with `.` or `0` for an empty cell",
  };
}

/** A look is slow to read, so `lookAt` reads only those that are asked for. @param {Cell[]} cells */
function survey(cells) {
  const shades = findShades(cells);
  /** @type {string[]} */
  const looks = [];
  const lookAt = (/** @type {number} */ index) => (looks[index] ??= look(cells[index], shades));
  return { focus: focused(cells), board: cells.map(shown), lookAt };
}

/** What `read` needs to know of the moment before the last step, if that is a move. @param {string} step */
function remember(step) {
  const cells = /^(click \[|press Arrow)/.test(step) ? findCells() : [];
  if (cells.length === 0) return undefined;
  const { focus, board, lookAt } = survey(cells);
  return { focus, board, looks: board.map((text, index) => (text === "." ? lookAt(index) : "")) };
}

/**
 * When the focus moves, an empty cell must change its look if and only if it enters or leaves the
 * highlight. Comparing each cell with itself allows for any shading of boxes, and leaving out the
 * filled ones allows for highlights of equal digits.
 * @param {ReturnType<typeof survey>} now @param {ReturnType<typeof remember>} earlier
 */
function wrongHighlights(now, earlier) {
  const moved = earlier && earlier.focus >= 0 && now.focus >= 0 && earlier.focus !== now.focus;
  if (!moved || earlier.board.join() !== now.board.join()) return [];
  return INDICES.filter((index) => {
    const [was, is] = [related(index, earlier.focus), related(index, now.focus)];
    const telling = now.board[index] === "." && !(was && is);
    return telling && (was !== is) !== (earlier.looks[index] !== now.lookAt(index));
  });
}

/** @param {string} puzzle @param {string[]} steps @param {ReturnType<typeof remember>} [earlier] */
function read(puzzle, steps, earlier) {
  const cells = findCells();
  if (cells.length === 0) return { board: [] };
  const now = survey(cells);
  const { board, lookAt, focus } = now;
  const where = (/** @type {(index: number) => boolean} */ test) => INDICES.filter(test).map(place);
  const isGiven = (/** @type {number} */ index) => isDigit(puzzle[index]);
  const invalid = cells.map((one) => isMarked(one, "aria-invalid"));
  const filled = INDICES.filter((index) => isDigit(board[index]));
  const clashing = filled.filter((a) => filled.some((b) => a !== b && board[a] === board[b] && related(a, b)));
  const solved = filled.length === 81 && clashing.length === 0;
  const status = statusText();

  // A highlight may paint over any other look, so only cells that none can reach are compared.
  const plain = filled.filter((index) => focus >= 0 && !related(index, focus) && board[index] !== board[focus]);
  const looksLike = (/** @type {number} */ index, /** @type {boolean} */ given) =>
    plain.includes(index) &&
    plain.some((other) => !invalid[other] && isGiven(other) === given && lookAt(other) === lookAt(index));

  // The contract says neither which digit of a paste counts nor where Clear leaves the focus.
  const sinceClear = steps.slice(steps.lastIndexOf("click Clear") + 1);
  const settled = (/** @type {unknown} */ value) =>
    sinceClear.some((step) => /^paste .*[1-9]/.test(step)) ? null : value;
  const inCell = focus >= 0 ? place(focus) : "outside";
  return {
    changed_givens: where((index) => isGiven(index) && board[index] !== puzzle[index]),
    // A page may well lock a board that is solved.
    wrong_readonly: where((index) => isLocked(cells[index]) !== isGiven(index) && !solved),
    strays: where((index) => board[index] !== "." && !isDigit(board[index])),
    focus: sinceClear.length === 0 || solved ? null : inCell,
    board: settled(Array.from({ length: 9 }, (_, row) => board.slice(row * 9, row * 9 + 9))),
    conflicts: settled(where((index) => invalid[index])),
    filled: settled(filledCount(filled.length)),
    in_conflict: settled(conflictCount(status, clashing.length)),
    solved: settled(saysSolved(status, solved)),
    like_givens: where((index) => !isGiven(index) && !invalid[index] && looksLike(index, true) && !solved),
    unmarked: where((index) => invalid[index] && looksLike(index, isGiven(index))),
    tab_stops: tabStops(cells),
    unlabelled: where((index) => !isLabelled(cells[index])),
    wrong_highlight: wrongHighlights(now, earlier).map(place),
  };
}
