// A small board that is right in every way. Each known mistake replaces one of its rules.

/** @param {number} index */
export const row = (index) => Math.floor(index / 9);
/** @param {number} index */
export const col = (index) => index % 9;
/** @param {number} index */
const box = (index) => Math.floor(row(index) / 3) * 3 + Math.floor(col(index) / 3);
/** @param {number} a @param {number} b */
const related = (a, b) => [row, col, box].some((unit) => unit(a) === unit(b));
/** @param {number} line */
const clamp = (line) => Math.min(8, Math.max(0, line));

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const RIGHT = {
  /** @type {(index: number, puzzle: number[]) => boolean} */
  canEdit: (index, puzzle) => puzzle[index] === 0,
  /** @type {(key: string, digit: number) => number} */
  afterKey: (key, digit) => (/^[1-9]$/.test(key) ? Number(key) : digit),
  clash: related,
  /** @type {(index: number, puzzle: number[]) => boolean} */
  canMark: () => true,
  /** @type {(filled: number, conflicts: number) => boolean} */
  isSolved: (filled, conflicts) => filled === 81 && conflicts === 0,
  /** @type {(index: number, down: number, across: number) => number} */
  move: (index, down, across) => clamp(row(index) + down) * 9 + clamp(col(index) + across),
  highlights: related,
  /** @type {(puzzle: number[]) => number[]} */
  cleared: (puzzle) => [...puzzle],
};

/** @param {Partial<typeof RIGHT>} faults */
export function play(faults) {
  const rules = { ...RIGHT, ...faults };
  const text = new URLSearchParams(location.search).get("puzzle") ?? ".".repeat(81);
  const puzzle = [...text].map((symbol) => Number(symbol) || 0);
  let digits = [...puzzle];
  let current = 0;

  const [grid, counter, status, clear] = ["div", "p", "p", "button"].map((tag) => document.createElement(tag));
  const inputs = puzzle.map((given, index) => {
    const input = document.createElement("input");
    input.readOnly = given > 0;
    input.ariaLabel = `Row ${row(index) + 1}, column ${col(index) + 1}`;
    input.addEventListener("beforeinput", (event) => event.preventDefault());
    input.addEventListener("keydown", (event) => press(event, index));
    input.addEventListener("focus", () => {
      current = index;
      draw();
    });
    return input;
  });

  /** @param {KeyboardEvent} event @param {number} index */
  function press(event, index) {
    if (event.key in ARROWS) {
      event.preventDefault();
      inputs[rules.move(index, ...ARROWS[event.key])].focus();
    } else if (rules.canEdit(index, puzzle) && !event.ctrlKey && !event.metaKey) {
      if (event.key === "Backspace" || event.key === "Delete") digits[index] = 0;
      if (event.key.length === 1) digits[index] = rules.afterKey(event.key, digits[index]);
      draw();
    }
  }

  function draw() {
    const inConflict = digits.map(
      (digit, a) => digit > 0 && digits.some((other, b) => a !== b && other === digit && rules.clash(a, b)),
    );
    inputs.forEach((input, index) => {
      input.value = String(digits[index] || "");
      input.tabIndex = index === current ? 0 : -1;
      input.ariaInvalid = String(inConflict[index] && rules.canMark(index, puzzle));
      input.classList.toggle("near", rules.highlights(index, current));
    });
    const [filled, conflicts] = [digits, inConflict].map((list) => list.filter(Boolean).length);
    const progress = conflicts > 0 ? `${conflicts} cells in conflict` : "No conflicts";
    counter.textContent = `Filled: ${filled}/81`;
    status.textContent = rules.isSolved(filled, conflicts) ? "Solved!" : progress;
  }

  grid.role = "group";
  grid.append(...inputs);
  status.role = "status";
  clear.textContent = "Clear";
  clear.addEventListener("click", () => {
    digits = rules.cleared(puzzle);
    draw();
  });
  document.body.append(grid, counter, status, clear);
  draw();
}
