// The screen's address, which is the URL's fragment.

/** The address that the app knows of. One step of the history fires two events. */
let known = address();

export function address() {
  return location.hash.slice(1);
}

/** @param {string} next @param {boolean} push */
export function setAddress(next, push) {
  const url = new URL(location.href);
  url.hash = next;
  try {
    if (url.href !== location.href) history[push ? "pushState" : "replaceState"](null, "", url);
  } catch {
    // Safari refuses more than a hundred in ten seconds. The screen still changes.
  }
  known = address();
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  for (const kind of ["popstate", "hashchange"]) {
    addEventListener(kind, () => {
      if (known === address()) return;
      known = address();
      listener();
    });
  }
}
