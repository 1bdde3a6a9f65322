// Small settings of this browser. They last only for the visit where storage is forbidden.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function pref(key) {
  return stored(key) || (key === "lang" ? browserLang() : "");
}

/** @param {string} key @param {string} value */
export function setPref(key, value) {
  try {
    localStorage.setItem(`metro2019.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
function stored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`metro2019.${key}`);
  } catch {
    return "";
  }
}

function browserLang() {
  return navigator.languages.some((code) => code.startsWith("ru")) ? "ru" : "en";
}
