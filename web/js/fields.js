// What a form's field holds: as it was rendered, and as the user has left it.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** Returns the element if it is a field, or else the fields in it. @param {Element} element */
export function fieldsOf(element) {
  return isField(element) ? [element] : [...element.querySelectorAll("input, textarea, select")].filter(isField);
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}} */
export function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/** @param {Field} field */
export function content(field) {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.value).join("\n");
  return isTick(field) ? String(field.checked) : field.value;
}

/** Puts back what content returned. @param {Field} field @param {string} text */
export function fill(field, text) {
  if (content(field) === text.replace(/\r\n?/g, "\n")) return; // the caret stays where it is
  if (field instanceof HTMLSelectElement) {
    const chosen = [...field.options].filter((option) => text.split("\n").includes(option.value));
    if (!chosen.length && !field.multiple) return; // it is no longer offered
    for (const option of field.options) option.selected = chosen.includes(option);
  } else if (isTick(field)) {
    field.checked = text === "true";
  } else {
    field.value = text;
  }
}

/** @param {Field} field */
export function reset(field) {
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) option.selected = option.defaultSelected;
    if (!field.multiple && field.selectedIndex < 0) field.selectedIndex = 0;
  } else if (isTick(field)) {
    field.checked = field.defaultChecked;
  } else if (field.value !== field.defaultValue) {
    field.value = field.defaultValue;
  }
}

/** @param {Field} field */
export function rendered(field) {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].flatMap((option) => (option.defaultSelected ? [option.value] : [])).join("\n");
  }
  return `${field.hasAttribute("checked")} ${field.defaultValue}`;
}

/** @param {Node} node @returns {node is Field} */
export function isField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}
