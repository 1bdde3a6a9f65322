// Lets a button marked with host.Wraps put text around what is selected in its field.

/** @param {Event} event */
function wrapperOf({ target }) {
  return target instanceof HTMLElement && target.matches("[data-before]") ? target : null;
}

// The field keeps the focus, and a phone its keyboard.
addEventListener("mousedown", (event) => wrapperOf(event) && event.preventDefault());

addEventListener("click", (event) => {
  const button = wrapperOf(event);
  const field = document.getElementById(button?.getAttribute("aria-controls") ?? "");
  if (!button || !(field instanceof HTMLTextAreaElement)) return;
  const { before = "", after = "" } = button.dataset;
  const { selectionStart: start, selectionEnd: end } = field;
  field.focus();
  field.setRangeText(after, end, end);
  field.setRangeText(before, start, start);
  field.setSelectionRange(start + before.length, end + before.length);
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
});
