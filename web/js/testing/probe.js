// What the browser tests run inside the page. It is not part of the site.

/** @type {string[]} */
const opened = [];
const openTab = window.open.bind(window);

// Tests never visit a forum: a link to another site is only noted.
window.open = (address, ...rest) => {
  const url = new URL(address ?? "", location.href);
  opened.push(url.href);
  return url.origin === location.origin || url.protocol === "blob:" ? openTab(address, ...rest) : null;
};

addEventListener("securitypolicyviolation", (event) => {
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`);
});

/**
 * Returns the visible elements that match, and that hold the text if one is given: exact matches first.
 * @param {string} selector
 * @param {string} [text]
 */
function all(selector, text = "") {
  const found = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter(
    (element) => element.checkVisibility() && words(element).includes(text),
  );
  return found.sort((a, b) => Number(words(b) === text) - Number(words(a) === text));
}

/** @param {HTMLElement} element */
function words(element) {
  // biome-ignore lint/performance/useDomNodeTextContent: tests read what the user sees
  return (element.innerText?.trim() || element.ariaLabel || "").replaceAll("\u00a0", " ");
}

/**
 * Scrolls to the element, and returns a point at which a click would reach it.
 * @param {string} selector
 * @param {string} text
 */
function aim(selector, text) {
  const element = all(selector, text).find((candidate) => !candidate.matches(":disabled"));
  if (!element) return null;
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const box = element.getClientRects()[0];
  if (!box) return null;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return element.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}

function idle() {
  // A section's toggle event comes some time after the click, and the app then fills the section.
  if (document.querySelector("[data-toggle]:is([open]:not([data-rendered-open]), [data-rendered-open]:not([open]))"))
    return false;
  // Tests read long lists whole, unless they ask for them as the user gets them.
  const [more] = "lazyLists" in window ? [] : all("[data-in-view]");
  more?.click();
  if (more) return false;
  return document.documentElement.dataset.state !== "loading" && (typeof metro === "undefined" || metro.pending === 0);
}

/** When the frame after the last timed event was painted, in milliseconds from that event. */
let painted = Promise.resolve(0);

/** @param {number} since */
function timePaint(since) {
  painted = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(null)); // delivered once the frame is done
  });
}

for (const kind of ["click", "paste", "keydown"]) {
  const automatic = (/** @type {Event} */ { target }) => target instanceof Element && target.matches("[data-in-view]");
  addEventListener(kind, (event) => automatic(event) || timePaint(event.timeStamp), true);
}
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") timePaint(0);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

/** How many of each event the page has had. A browser may answer a key before it has acted on it. */
const seen = { copy: 0, paste: 0 };
for (const kind of /** @type {const} */ (["copy", "paste"])) addEventListener(kind, () => seen[kind]++, true);

Object.assign(window, { probe: { opened, seen, all, words, aim, idle, painted: () => painted } });
