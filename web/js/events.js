// Turns DOM events on elements with data-EVENT attributes into actions.
import { guardDoubleTaps } from "./double-tap.js";
import { edited } from "./drafts.js";
import { isField } from "./fields.js";
import { answering } from "./morph.js";
import * as waiting from "./waiting.js";

/** @typedef {{name: string, type: string, modified: number, data?: Uint8Array, error?: string}} Picked */
/** @typedef {{bound: string, value: string, html: string, form: string[], file?: Picked}} Action */

/** @type {(action: Action) => void} */
let deliver;
let maxFile = 0;

/** @param {(action: Action) => void} act @param {number} largestFile */
export function listen(act, largestFile) {
  deliver = act;
  maxFile = largestFile;
  guardDoubleTaps();
  waiting.listenForChoices();
  document.addEventListener("input", edited, true);
  on("click", click);
  on("input", ({ target }) => target instanceof Node && isField(target) && sendLater("input", target));
  on("change", change);
  on("submit", submit);
  on("toggle", toggle);
  on("paste", paste);
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", shortcut);
  listenForFiles();
}

/**
 * @template {keyof DocumentEventMap} K
 * @param {K} kind
 * @param {(event: DocumentEventMap[K], element: HTMLElement) => void} handle
 */
function on(kind, handle) {
  const delegate = (/** @type {DocumentEventMap[K]} */ event) => {
    const element = closest(event, `[data-${kind}]`);
    if (element) handle(event, element);
  };
  document.addEventListener(kind, delegate, true); // toggle does not bubble
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {string} kind @param {HTMLElement} element @param {string} value @param {Element} [source] */
function send(kind, element, value, source = element) {
  perform(kind, action(kind, element, value), source);
}

/** Delivers an action after those that wait. @param {string} kind @param {Action} done @param {Element} [source] */
function perform(kind, done, source) {
  // Showing more of a list is not the user's doing, and must not cut short what he is in the middle of.
  if (!source?.matches("[data-in-view]")) waiting.flush();
  if (source) answering(kind, source);
  deliver(done);
}

/** @param {string} kind @param {import("./fields.js").Field} field */
function sendLater(kind, field) {
  waiting.hold(kind, field, (element) => {
    answering(kind, field);
    deliver(action(kind, element, fieldValue(field)));
  });
}

/** The browser fires nothing for a field that got its draft back, so the app is told as if it had just been typed.
 * @param {import("./fields.js").Field} field */
export function resume(field) {
  sendLater(field.closest("[data-input]") ? "input" : "change", field);
}

/** @param {Event} event @param {HTMLElement} element */
function change({ target }, element) {
  if (!(target instanceof Node && isField(target))) return;
  waiting.forgetChange(target);
  if (waiting.isStep(target)) sendLater("change", target);
  else send("change", element, fieldValue(target), target);
}

/** @param {string} kind @param {HTMLElement} element @param {string} value @returns {Action} */
function action(kind, element, value) {
  const owner = element.closest("form");
  const entries = owner ? [...new FormData(owner)] : [];
  const form = entries.flatMap(([name, text]) => (typeof text === "string" ? [name, text] : []));
  return { bound: element.getAttribute(`data-${kind}`) ?? "", value, html: "", form };
}

/** @param {EventTarget | null} field */
function fieldValue(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return String(field.checked);
  return field && "value" in field ? String(field.value) : "";
}

/** @param {MouseEvent} event @param {HTMLElement} element */
function click(event, element) {
  // A bound button must not also submit its form or fold its section, nor a link to "#" jump.
  if (element.matches('button, a[href="#"]')) event.preventDefault();
  send("click", element, fieldValue(element));
}

/** @param {SubmitEvent} event @param {HTMLElement} form */
function submit(event, form) {
  const submitted = action("submit", form, fieldValue(event.submitter));
  const name = event.submitter?.getAttribute("name");
  if (name) submitted.form.push(name, submitted.value);
  perform("submit", submitted, form);
}

/** @param {Event} event @param {HTMLElement} details */
function toggle(event, details) {
  const open = details.hasAttribute("open");
  const byRendering = open === details.hasAttribute("data-rendered-open");
  if (event.target === details && !byRendering) send("toggle", details, String(open));
}

/** @param {ClipboardEvent} event @param {HTMLElement} element */
function paste(event, element) {
  if (!event.clipboardData) return;
  const text = event.clipboardData.getData("text/plain");
  if (fieldValue(element) && !text.trim().includes("\n")) return; // a word into the text being edited
  event.preventDefault();
  perform("paste", { ...action("paste", element, text), html: event.clipboardData.getData("text/html") });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const held = `${event.ctrlKey || event.metaKey ? "Control+" : ""}${event.altKey ? "Alt+" : ""}`;
  const inField = closest(event, "input:not([type=checkbox], [type=radio]), textarea, select");
  if (!event.code || event.repeat || event.isComposing || (inField && !held && event.code !== "Escape")) return;
  if (held) waiting.flushTyping(); // it may enable the button
  const keys = `${held}${event.shiftKey ? "Shift+" : ""}${event.code.replace(/^(Key|Digit|Numpad)/, "")}`;
  const selector = `[aria-keyshortcuts~="${keys}" i]:not(:disabled)`;
  const element = closest(event, "form")?.querySelector(selector) ?? document.querySelector(selector);
  if (!(element instanceof HTMLElement)) return;
  event.preventDefault();
  element.click();
}

function listenForFiles() {
  document.addEventListener("change", async (event) => {
    const input = event.target;
    const element = closest(event, "[data-pick]");
    if (!element || !(input instanceof HTMLInputElement) || !input.files) return;
    const files = [...input.files];
    input.value = ""; // so that the same file can be picked again
    await pick(element, files);
  });
  for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(kind, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault(); // a file dropped elsewhere must not replace the page
      const element = closest(event, "[data-pick]");
      element?.classList.toggle("dropping", kind === "dragover");
      if (element && kind === "drop") await pick(element, [...event.dataTransfer.files]);
    });
  }
}

/** @param {HTMLElement} element @param {File[]} files */
async function pick(element, files) {
  const picked = action("pick", element, "");
  metro.pending++;
  try {
    for (const file of files) {
      perform("pick", {
        ...picked,
        file: { name: file.name, type: file.type, modified: file.lastModified, ...(await read(file)) },
      });
    }
  } finally {
    metro.pending--;
  }
}

/** @param {File} file */
async function read(file) {
  if (file.size > maxFile) return { error: "TooLargeError" };
  try {
    return { data: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { error: "NotReadableError" };
  }
}
