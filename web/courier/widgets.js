// The panel's elements. Text only ever becomes a text node.
import { troubleOf } from "./trouble.js";
import { say } from "./words.js";

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export const fill = (parent, ...children) => parent.replaceChildren(...children.flatMap((child) => child || []));

/** @param {string} className @param {Child[]} children */
export const block = (className, ...children) => element("div", { className }, ...children);

/** A place for news, which a screen reader announces. */
export const notice = () => element("div", { role: "status" });

/** @param {Element} place @param {unknown} error */
export const complain = (place, error) => fill(place, block("bad", troubleOf(error).message));

/**
 * Runs an action, and says in the place why it failed.
 * @param {Element} place
 * @param {() => unknown} action
 */
export async function attempt(place, action) {
  try {
    await action();
  } catch (error) {
    complain(place, error);
  }
}

/** @param {import("./words.js").Key} label @param {() => unknown} onclick @param {string} [className] */
export const button = (label, onclick, className = "") =>
  element("button", { type: "button", name: label, className, onclick }, say(label));

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} changed */
export function checkbox(label, checked, changed) {
  const box = element("input", { type: "checkbox", checked, onchange: () => changed(box.checked) });
  return element("label", { className: "tick" }, box, label);
}

/**
 * Hands a bundle to the GM: on the clipboard, as a file, or selected if the browser will not copy.
 * @param {import("./words.js").Key} label
 * @param {string} file
 * @param {() => string} text
 */
export function handOver(label, file, text) {
  const news = notice();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      fill(news, block("good", say("copied")));
    } catch {
      const field = element("textarea", { readOnly: true, value: text(), ariaLabel: say("copyByHand") });
      fill(news, say("copyByHand"), field);
      field.select();
    }
  }
  function save() {
    const href = URL.createObjectURL(new Blob([text()], { type: "text/plain" }));
    element("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return block("stack", block("row", button(label, copy, "main"), button("save", save)), news);
}
