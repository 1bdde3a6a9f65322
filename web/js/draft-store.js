// Where drafts are kept. A tab has its own, in sessionStorage. The latest of any tab are also in
// localStorage, which only a new tab reads. Where storage fails, they last for the visit.

/**
 * A field's draft also says whose it is (the field's bindings) and what rendered value it was typed over.
 * @typedef {{text: string, owner?: string, over?: string}} Draft
 */

const prefix = "metro2019.draft.";
const begun = "metro2019.has-drafts";
const pause = 500; // milliseconds

/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Map<string, Draft | undefined>} The keys that have changed since they were stored, and what they held. */
const unsaved = new Map();
let timer = 0;

attempt(() => {
  const from = sessionStorage.getItem(begun) ? sessionStorage : localStorage;
  for (const name of Object.keys(from).filter((key) => key.startsWith(prefix))) {
    attempt(() => {
      const stored = from.getItem(name) ?? "";
      const found = JSON.parse(stored);
      if (typeof found.text === "string") drafts.set(name.slice(prefix.length), found);
      if (from === localStorage) sessionStorage.setItem(name, stored);
    });
  }
  sessionStorage.setItem(begun, "yes");
});

/** @param {string} key */
export function get(key) {
  return drafts.get(key);
}

/** Replaces a draft, or drops it. @param {string} key @param {Draft} [next] */
export function put(key, next) {
  if (!next && !drafts.has(key)) return;
  if (!unsaved.has(key)) unsaved.set(key, drafts.get(key));
  if (next) drafts.set(key, next);
  else drafts.delete(key);
  timer ||= setTimeout(save, pause);
}

/** @param {string} start */
export function dropAll(start) {
  for (const key of drafts.keys()) if (key.startsWith(start)) put(key);
  attempt(() => {
    for (const name of Object.keys(localStorage)) if (name.startsWith(prefix + start)) localStorage.removeItem(name);
  });
}

export function save() {
  clearTimeout(timer);
  timer = 0;
  for (const [key, before] of unsaved) {
    const name = prefix + key;
    const stored = drafts.has(key) ? JSON.stringify(drafts.get(key)) : "";
    // Removing comes first, so that a full store is not left with an outdated draft. Another tab's is left alone.
    attempt(() => {
      sessionStorage.removeItem(name);
      if (stored) sessionStorage.setItem(name, stored);
    });
    attempt(() => {
      if (localStorage.getItem(name) === JSON.stringify(before)) localStorage.removeItem(name);
      if (stored) localStorage.setItem(name, stored);
    });
  }
  unsaved.clear();
}

/** @param {() => void} step */
function attempt(step) {
  try {
    step();
  } catch {
    // forbidden, full or damaged
  }
}
