// The judge's hands inside a page. It runs before the page's own scripts, so that it knows what
// work they have put off, and can wait for exactly that.

/**
 * What a problem's page.js defines; see docs/pages.md.
 * @typedef {object} Reader
 * @property {(row: number, col: number) => Element | undefined} cell
 * @property {(name: string) => Element | undefined} button
 * @property {(puzzle: string) => object | null} inspect
 * @property {() => unknown} remember
 * @property {(puzzle: string, steps: string[], earlier: any) => object} read
 */

/** Timers that end this long after a step are no longer its effect, but a clock's or a toast's. */
const HORIZON_MS = 1000;
/** A page that never rests, as one with an animation loop, is read after this many waits. */
const MOST_FRAMES = 4;
const MOST_TURNS = 400;
/** Frameworks pass work along through a few tasks that change nothing. */
const QUIET_TURNS = 3;

const native = {
  setTimeout: window.setTimeout.bind(window),
  clearTimeout: window.clearTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),
  cancelAnimationFrame: window.cancelAnimationFrame.bind(window),
  fetch: window.fetch.bind(window),
  postMessage: MessagePort.prototype.postMessage,
};

/** @type {Set<number | undefined>} */
const timers = new Set();
/** @type {Set<number>} */
const frames = new Set();
/** How often each callback's timer has run since the last step, by its source. @type {Map<string, number>} */
const runs = new Map();
/** The callbacks that set their own timer again without end. @type {Set<string>} */
const clocks = new Set();
/** The time since the last step, going by timers alone, so that a busy machine does not move it. */
let elapsed = 0;
let fetches = 0;
/** Counts whatever shows that the page is at work. */
let activity = 0;

function watchTimers() {
  /** @param {TimerHandler} callback @param {number} [delay] @param {unknown[]} args */
  const setTimer = (callback, delay, ...args) => {
    if (typeof callback !== "function") return native.setTimeout(callback, delay);
    const source = String(callback);
    const due = elapsed + Math.max(Number(delay) || 0, 4);
    const id = native.setTimeout(() => {
      if (timers.delete(id)) {
        elapsed = Math.max(elapsed, due);
        runs.set(source, (runs.get(source) ?? 0) + 1);
        activity++;
      }
      callback.apply(window, args);
    }, delay);
    if (due < HORIZON_MS && !clocks.has(source)) timers.add(id);
    else if ((runs.get(source) ?? 0) > 1) clocks.add(source);
    return id;
  };
  /** @param {number} [id] */
  const clearTimer = (id) => {
    timers.delete(id);
    native.clearTimeout(id);
  };
  Object.assign(window, { setTimeout: setTimer, clearTimeout: clearTimer, clearInterval: clearTimer });
}

function watchOtherWork() {
  window.requestAnimationFrame = (callback) => {
    const id = native.requestAnimationFrame((time) => {
      frames.delete(id);
      callback(time);
    });
    frames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    frames.delete(id);
    native.cancelAnimationFrame(id);
  };
  // The browser is idle whenever the judge waits, so this is the same moment, but one that is seen.
  window.requestIdleCallback = (callback) =>
    window.setTimeout(() => callback({ didTimeout: false, timeRemaining: () => 50 }));
  window.cancelIdleCallback = window.clearTimeout;
  window.fetch = (...args) => {
    fetches++;
    return native.fetch(...args).finally(() => fetches--);
  };
  /** @param {any[]} args */
  MessagePort.prototype.postMessage = function (...args) {
    activity++;
    Reflect.apply(native.postMessage, this, args);
  };
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => activity++).observe(document, everything);
  // A service worker would outlive its case.
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
}

/** Lets the tasks that are already queued run. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  Reflect.apply(native.postMessage, port2, [null]);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => native.setTimeout(resolve, ms));

async function settle() {
  let [quiet, framesWaited, fetchWaits] = [0, 0, 0];
  for (let turn = 0; quiet < QUIET_TURNS && turn < MOST_TURNS; turn++) {
    const before = activity;
    while (timers.size > 0 || (fetches > 0 && fetchWaits++ < MOST_TURNS)) await pause(2);
    if (frames.size > 0 && framesWaited++ < MOST_FRAMES) {
      await new Promise(native.requestAnimationFrame);
      activity++;
    }
    await nextTurn();
    quiet = activity === before && timers.size === 0 ? quiet + 1 : 0;
  }
  elapsed = 0;
  runs.clear();
}

/** Skips to the end of every transition, since looks are compared at rest. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.currentTime = 0;
    else animation.finish();
  }
}

/**
 * Where to click. Right of the centre, a caret lands after a centred digit whatever the font.
 * @param {Element | undefined} element
 */
function aim(element) {
  element?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = element?.getBoundingClientRect();
  return box ? [box.left + box.width * 0.65, box.top + box.height / 2] : null;
}

/** Puts a Tab stop at each end of the page, so that Tab never leaves it or wraps around. */
function fence() {
  if (document.querySelector("gridjudge-fence")) return;
  const post = document.createElement("gridjudge-fence");
  post.tabIndex = 0;
  post.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px; opacity: 0";
  document.body.before(post);
  document.body.after(post.cloneNode());
}

/** Fills the headless browser's own clipboard, unseen by the page. @param {string} text */
function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener("copy", fill, { capture: true, once: true });
  document.execCommand("copy");
}

/** @param {Reader} reader */
function install(reader) {
  if (window !== window.top) return;
  watchTimers();
  watchOtherWork();
  /** @type {unknown} */
  let earlier;
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const functions = {
    settle: () => {},
    fence,
    copy,
    cell: (row, col) => aim(reader.cell(row, col)),
    button: (name) => aim(reader.button(name)),
    inspect: async (puzzle, again) => {
      if (again) await pause(40).then(settle);
      return reader.inspect(puzzle);
    },
    remember: () => void (earlier = reader.remember()),
    read: (puzzle, steps) => reader.read(puzzle, steps, earlier),
  };
  /** @param {string} name @param {unknown[]} args */
  const value = async (name, args) => {
    await settle();
    finishAnimations();
    return functions[name](...args);
  };
  Object.defineProperty(window, "__gridjudge", { value });
}
