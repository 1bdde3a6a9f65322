// Holds back the events of a field that the user has not finished with: typing until it pauses,
// and a list stepped through with the keyboard until Enter or leaving it.
import { content, rendered, reset } from "./fields.js";

/** @typedef {import("./fields.js").Field} Field */

const pause = 300; // milliseconds
/** A change this soon after a key was made by that key, and not in the open list. */
const keyEcho = 100;

/** @type {Map<Field, {kind: string, send: () => void}>} */
const waiting = new Map();
let timer = 0;
let keyAt = -keyEcho;

/** Sends an event later, unless its field is gone or has another job by then.
 * @param {string} kind @param {Field} field @param {(element: HTMLElement) => void} send */
export function hold(kind, field, send) {
  const element = field.closest(`[data-${kind}]`);
  if (!(element instanceof HTMLElement)) return;
  const bound = element.dataset[kind];
  waiting.set(field, { kind, send: () => field.isConnected && element.dataset[kind] === bound && send(element) });
  if (kind !== "input") return;
  if (timer) clearTimeout(timer);
  else metro.pending++;
  timer = setTimeout(flushTyping, pause);
}

export function flushTyping() {
  if (timer) metro.pending--;
  clearTimeout(timer);
  timer = 0;
  for (const [field, { kind }] of waiting) if (kind === "input") release(field);
}

/** Sends all that waits, as must be done before any other action. */
export function flush() {
  flushTyping();
  for (const field of waiting.keys()) release(field);
}

/** Forgets a field's change, which a later one replaces. @param {Field} field */
export function forgetChange(field) {
  if (waiting.get(field)?.kind === "change") waiting.delete(field);
}

/** Reports whether a field's change is only a step through its list. @param {Field} field */
export function isStep(field) {
  return field.matches("select[data-change]") && performance.now() - keyAt < keyEcho;
}

/** @param {Field} field */
function release(field) {
  const held = waiting.get(field);
  waiting.delete(field);
  const steppedBack = field instanceof HTMLSelectElement && held?.kind === "change" && content(field) === first(field);
  if (!steppedBack) held?.send();
}

/** The option that a list was rendered with. @param {HTMLSelectElement} list */
function first(list) {
  return rendered(list) || list.options[0]?.value;
}

export function listenForChoices() {
  document.addEventListener("focusout", ({ target }) => {
    for (const [field, { kind }] of waiting) if (field === target && kind === "change") release(field);
  });
  document.addEventListener("keydown", choose, true);
  for (const kind of ["keyup", "pointerdown"])
    document.addEventListener(
      kind,
      () => {
        keyAt = -keyEcho;
      },
      true,
    );
}

/** @param {KeyboardEvent} event */
function choose(event) {
  const list = event.target;
  if (!(list instanceof HTMLSelectElement)) return;
  const ends = event.key === "Enter" || event.key === "Escape";
  keyAt = ends ? -keyEcho : performance.now();
  if (!ends || !waiting.has(list)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.key === "Escape") reset(list);
  release(list);
}
