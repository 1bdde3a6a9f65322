// Puts each rendering into the document. What the user typed, ticked or opened
// is left alone unless the rendered value has changed.
import { Idiomorph } from "idiomorph";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const fields = "input, textarea, select";
let shown = "";
/** @type {Set<Element>} Forms and fields that take their rendered values after the morph. */
const resets = new Set();
/** @type {Element | null} The field being typed in, which is ahead of any rendering. */
let typing = null;
/** @type {(() => void)[]} */
let afterwards = [];

/** @param {string} html */
export function render(html) {
  if (!shown) document.documentElement.dataset.state = "ready";
  if (html !== shown) {
    shown = html;
    Idiomorph.morph(app, parse(html), { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  }
  for (const element of resets) {
    for (const field of isField(element) ? [element] : element.querySelectorAll(fields)) {
      if (isField(field) && field !== typing) reset(field);
    }
  }
  resets.clear();
  typing = null;
  const steps = afterwards;
  afterwards = [];
  for (const step of steps) step();
}

/** Notes the event that the next rendering answers. @param {string} kind @param {Element} source */
export function answering(kind, source) {
  if (kind === "input") typing = source;
  if (kind === "change" || kind === "submit") resets.add(source);
}

export function keepForm() {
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

/** @param {Field} field */
function reset(field) {
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) option.selected = option.defaultSelected;
    if (!field.multiple && field.selectedIndex < 0) field.selectedIndex = 0;
  } else if (field instanceof HTMLInputElement && (field.type === "checkbox" || field.type === "radio")) {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

/** @param {Field} field */
function rendered(field) {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].flatMap((option) => (option.defaultSelected ? [option.value] : [])).join("\n");
  }
  return `${field.hasAttribute("checked")} ${field.defaultValue}`;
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

/** @param {Node} node @returns {node is Field} */
function isField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}
