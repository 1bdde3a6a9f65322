// Small settings. A tab keeps its own across a reload, and a new tab starts from the latest.
// Where storage is forbidden, they last for the visit.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function pref(key) {
  return stored(key) || (key === "lang" ? browserLang() : "");
}

/** Reports whether it may ever have been set, even to nothing. @param {string} key */
export function hasPref(key) {
  return stored(key) !== null;
}

/** @param {string} key @param {string} value */
export function setPref(key, value) {
  try {
    sessionStorage.setItem(`metro2019.${key}`, value);
    localStorage.setItem(`metro2019.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
function stored(key) {
  try {
    return unsaved.get(key) ?? sessionStorage.getItem(`metro2019.${key}`) ?? localStorage.getItem(`metro2019.${key}`);
  } catch {
    return "";
  }
}

function browserLang() {
  return navigator.languages.some((code) => code.startsWith("ru")) ? "ru" : "en";
}
