// Keeps every field that the user has edited and the app has not yet answered, and fills it again when it reappears.
import * as store from "./draft-store.js";
import { content, fieldsOf, fill, isField, isTick, rendered, reset } from "./fields.js";

/** @typedef {import("./fields.js").Field} Field */

/** Secrets, fields that cannot be typed in, and choices that act at once. */
const neverKept =
  "[data-no-draft], [type=password], [type=file], [type=hidden], :is(select, [type=checkbox], [type=radio])[data-change]";

/** @type {Map<Field, string>} The key of each field on the page. */
let keys = new Map();
/** @type {Set<Field>} The fields that hold a draft. */
let holding = new Set();
/** @type {Map<string, store.Draft | undefined>} The drafts that the next rendering answers. */
const answered = new Map();
/** @type {{keys: string[], address: string} | undefined} The form in which a button has just been clicked. */
let clicked;

/** @param {string} key */
export function draft(key) {
  return store.get(key)?.text ?? "";
}

/** @param {string} key @param {string} text */
export function setDraft(key, text) {
  store.put(key, text ? { text } : undefined);
}

export const dropDrafts = store.dropAll;

/** Notes what the user has done to a field. @param {Event} event */
export function edited({ target }) {
  if (!(target instanceof Node && isField(target))) return;
  const group = target.type === "radio" ? [...keys.keys()].filter(({ name }) => name === target.name) : [target];
  for (const field of group) {
    const key = keys.get(field);
    if (!key) continue;
    store.put(key, { text: content(field), owner: owner(field), over: rendered(field) });
    holding.add(field);
  }
}

/** Notes the event that the next rendering answers. @param {string} kind @param {Element} source */
export function answering(kind, source) {
  if (kind === "click") {
    const form = source.closest("form");
    if (form) clicked = { keys: keysIn(form), address: location.hash };
  } else if (kind !== "toggle") {
    for (const key of keysIn(source)) answered.set(key, store.get(key));
    for (const field of fieldsOf(source)) holding.delete(field);
  }
}

/** The app has refused the answer, so the drafts stay. */
export function keep() {
  for (const [field, key] of keys) if (answered.has(key)) holding.add(field);
  answered.clear();
  clicked = undefined;
}

/** Brings fields and drafts into step after a rendering. Returns the fields that got theirs back. @param {Element} app */
export function restore(app) {
  const before = { keys, holding };
  keys = keysOfFields(app);
  holding = new Set();
  dropAnswered();
  const restored = [];
  for (const [field, key] of keys) {
    const held = before.holding.has(field);
    const found = draftFor(field, key);
    if (!found) {
      if (held) reset(field);
      continue;
    }
    fill(field, found.text);
    holding.add(field);
    if (found.owner !== undefined && !(held && before.keys.get(field) === key)) restored.push(field);
  }
  return restored;
}

function dropAnswered() {
  for (const [key, taken] of answered) if (store.get(key) === taken) store.put(key);
  answered.clear();
  // A button that closes its own form, and leads nowhere else, has cancelled it.
  if (clicked?.address === location.hash) {
    const present = new Set(keys.values());
    if (!clicked.keys.some((key) => present.has(key))) for (const key of clicked.keys) store.put(key);
  }
  clicked = undefined;
}

/** @param {Field} field @param {string} key */
function draftFor(field, key) {
  const found = store.get(key);
  if (found?.owner === undefined) return found;
  if (found.owner !== owner(field)) return undefined; // typed for another player or card, under the same id
  if (found.over !== rendered(field)) store.put(key);
  return store.get(key);
}

/** @param {Element} app */
function keysOfFields(app) {
  const scope = app.firstElementChild?.getAttribute("data-scope") ?? "";
  /** @type {Map<Field, string>} */
  const found = new Map();
  /** @type {Map<string, number>} */
  const namesakes = new Map();
  for (const field of fieldsOf(app)) {
    if (field.matches(neverKept)) continue;
    const name = field.id || `${owner(field)} ${field.name} ${isTick(field) ? field.value : ""}`.trim();
    const earlier = namesakes.get(name) ?? 0;
    namesakes.set(name, earlier + 1);
    if (name) found.set(field, scope + name + (earlier ? ` ${earlier}` : ""));
  }
  return found;
}

/** @param {Element} element */
function keysIn(element) {
  return fieldsOf(element).flatMap((field) => keys.get(field) ?? []);
}

/** @param {Field} field */
function owner({ dataset, form }) {
  return dataset.change ?? dataset.input ?? form?.dataset.submit ?? form?.dataset.change ?? "";
}
