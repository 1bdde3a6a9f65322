// Puts each rendering into the document. What the user typed, ticked or opened
// is left alone unless the rendered value has changed.
import { Idiomorph } from "idiomorph";
import * as drafts from "./drafts.js";
import { fieldsOf, isField, rendered, reset } from "./fields.js";

/** @typedef {import("./fields.js").Field} Field */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Set<Element>} Forms and fields that take their rendered values after the morph. */
const resets = new Set();
/** @type {Element | null} The field being typed in, which is ahead of any rendering. */
let typing = null;
/** @type {(() => void)[]} */
let afterwards = [];

/** Morphs the element with this id, or else the whole page. @param {string} html */
export function render(html, id = "") {
  const part = id ? document.getElementById(id) : null;
  if (part) {
    Idiomorph.morph(part, parse(html), { morphStyle: "outerHTML", callbacks: { beforeNodeMorphed } });
  } else if (!id) {
    if (!app.hasChildNodes()) document.documentElement.dataset.state = "ready";
    Idiomorph.morph(app, parse(html), { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
    document.title = app.firstElementChild?.getAttribute("data-title") ?? document.title;
  }
}

/** Ends a rendering, once all its parts are in. Returns the fields that have just got their drafts back. */
export function finish() {
  for (const field of [...resets].flatMap(fieldsOf)) {
    if (field !== typing) reset(field);
  }
  const restored = drafts.restore(app);
  resets.clear();
  typing = null;
  const steps = afterwards;
  afterwards = [];
  for (const step of steps) step();
  return restored;
}

/** Notes the event that the next rendering answers. @param {string} kind @param {Element} source */
export function answering(kind, source) {
  if (kind === "input") typing = source;
  if (kind === "change" || kind === "submit") resets.add(source);
  drafts.answering(kind, source);
}

export function keepForm() {
  drafts.keep();
  resets.clear();
}

/** @param {string} id */
export function focus(id) {
  afterwards.push(() => document.getElementById(id)?.focus());
}

/** @param {string} id */
export function select(id) {
  afterwards.push(() => {
    const element = document.getElementById(id);
    element?.scrollIntoView({ block: "nearest" });
    if (element instanceof HTMLTextAreaElement || element instanceof HTMLInputElement) {
      element.focus();
      element.select();
    } else if (element) {
      getSelection()?.selectAllChildren(element);
    }
  });
}

/** @param {string} id */
export function scrollTo(id) {
  afterwards.push(() => (id ? document.getElementById(id)?.scrollIntoView() : window.scrollTo(0, 0)));
}

/** @param {string} html */
function parse(html) {
  const holder = document.createElement("template");
  // The parser drops a textarea's first newline, so give it one to drop.
  holder.innerHTML = html.replace(/<textarea[^>]*>/g, "$&\n");
  for (const details of holder.content.querySelectorAll("details[open]")) {
    details.toggleAttribute("data-rendered-open");
  }
  return [...holder.content.childNodes];
}

/** Returns whether idiomorph should go on into the node. @param {Node} old @param {Node} next */
function beforeNodeMorphed(old, next) {
  if (old.isEqualNode(next)) return false;
  if (isField(old) && isField(next)) {
    morphField(old, next);
    return false;
  }
  if (old instanceof HTMLDetailsElement && next instanceof HTMLDetailsElement && section(old) === section(next)) {
    next.open = old.open;
  }
  if (old instanceof HTMLFormElement && next instanceof HTMLFormElement && identity(old) !== identity(next)) {
    resets.add(old);
  }
  return true;
}

/** @param {Field} old @param {Field} next */
function morphField(old, next) {
  if (identity(old) !== identity(next) || rendered(old) !== rendered(next)) resets.add(old);
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.innerHTML === next.innerHTML) return;
  const chosen = old.value;
  old.replaceChildren(...next.childNodes);
  if (old instanceof HTMLSelectElement && [...old.options].some((option) => option.value === chosen)) {
    old.value = chosen;
  }
}

/** @param {Element} element */
function identity(element) {
  const names = ["id", "name", "type", "data-input", "data-change", "data-submit", "data-toggle"];
  return names.map((name) => element.getAttribute(name)).join("\n");
}

/** @param {HTMLDetailsElement} details */
function section(details) {
  const name = details.id || details.dataset.toggle || details.firstElementChild?.textContent;
  return `${details.hasAttribute("data-rendered-open")} ${name}`;
}
