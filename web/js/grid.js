// Walks the buttons of a table marked with host.Grid by the arrow keys.

addEventListener("keydown", (event) => {
  const from = event.target;
  if (!(from instanceof HTMLElement) || !from.matches("[data-grid] :is(button, tr)")) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Delete" && !event.repeat) {
    const button = from.parentElement?.querySelector(":scope > [data-deletes]");
    if (button instanceof HTMLElement) button.click();
  } else if (event.key.startsWith("Arrow")) {
    event.preventDefault();
    neighbour(from, event.key)?.focus();
  }
});

/**
 * Left and right follow the order of reading. Up and down follow the screen, where a phone shows the rows in another order.
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(from, key) {
  const buttons = [...(from.closest("[data-grid]")?.querySelectorAll("button") ?? [])].filter((b) => b.offsetParent);
  const at = buttons.findIndex((button) => from.contains(button));
  if (key === "ArrowLeft") return buttons[at - 1];
  if (key === "ArrowRight") return buttons[from === buttons[at] ? at + 1 : at];
  const here = from.getBoundingClientRect();
  const way = key === "ArrowDown" ? 1 : -1;
  return buttons
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => (way > 0 ? box.top >= here.bottom - 1 : box.bottom <= here.top + 1))
    .map(({ button, box }) => ({ button, far: way * (box.top - here.top) + Math.abs(box.left - here.left) / 8 }))
    .sort((a, b) => a.far - b.far)[0]?.button;
}
