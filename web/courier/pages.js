// Requests to the forum, and what both engines' pages have in common. A page is only parsed: it is never shown.
import { Refusal, Trouble } from "./trouble.js";

const PATIENCE_MS = 60_000;
/** How many pages of one conversation are read, and of one list. */
const MOST_PAGES = 50;
const MOST_LIST_PAGES = 10;

/** @typedef {(address: string, fields?: URLSearchParams) => Promise<Page>} Load */

/** @param {ParentNode} root @param {string} selector */
export const all = (root, selector) => [...root.querySelectorAll(selector)];

/** @param {Node | null | undefined} node */
export const textOf = (node) => (node?.textContent ?? "").replace(/\s+/g, " ").trim();

/** @param {string | null | undefined} text */
export const numberIn = (text) => Number(text?.match(/\d+/)?.[0] ?? 0);

/** Forums take nicks that differ only in case for one. @param {string} a @param {string} b */
export const sameNick = (a, b) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** Those of the first list who are not in the second. @param {string[]} nicks @param {string[]} others */
export const without = (nicks, others) => nicks.filter((nick) => !others.some((other) => sameNick(nick, other)));

/** @param {string} address */
export function onThisForum(address) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new Trouble("foreign", { link: address });
  url.hash = "";
  return url;
}

/** Where a link or a form leads. @param {Page} page @param {Element | null} element */
export function target(page, element) {
  const address = element?.getAttribute("href") ?? element?.getAttribute("action");
  const base = new URL(page.doc.querySelector("base")?.getAttribute("href") ?? "", page.url);
  return address ? new URL(address, base).href : "";
}

/**
 * Makes an engine's way to load a page, or to submit a form given its fields.
 * @param {object} engine
 * @param {string} engine.post the selector of a message
 * @param {(element: Element) => Post} engine.read
 * @param {string} engine.user the selector of the nick under which the GM is logged in
 * @param {string} engine.guest the selector of what only a guest sees
 * @returns {Load}
 */
export function loader({ post, read, user, guest }) {
  return async (address, fields) => {
    const { response, doc } = await request(onThisForum(address), fields);
    const elements = all(doc, post).filter((element) => !element.parentElement?.closest(post));
    for (const element of elements) element.remove();
    const nick = textOf(doc.querySelector(user));
    if (doc.querySelector(guest)) throw response.redirected ? new Trouble("login") : new Refusal("login");
    if (!nick) throw new Trouble(response.ok ? "theme" : "network");
    return { doc, url: response.url, redirected: response.redirected, posts: elements.map(read), user: nick };
  };
}

/** @param {URL} url @param {URLSearchParams} [body] */
async function request(url, body) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      mode: "same-origin", // a redirect to another site fails too
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status < 500)
      return { response, doc: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    // All failures look alike to the GM.
  }
  throw new Trouble("network");
}

/** A form's own tokens, and the given fields. @param {Element} form @param {Record<string, string>} fields */
export function filled(form, fields) {
  const body = new URLSearchParams();
  for (const input of all(form, "input[type=hidden][name]"))
    body.append(input.getAttribute("name") ?? "", input.getAttribute("value") ?? "");
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return body;
}

/** Loads a list's pages from the first. @param {Load} load @param {string} address @param {string} next */
export async function listPages(load, address, next) {
  const pages = [];
  while (address && pages.length < MOST_LIST_PAGES) {
    const page = await load(address);
    pages.push(page);
    address = target(page, page.doc.querySelector(next));
  }
  return { pages, whole: !address };
}

/**
 * Loads a conversation's pages from the last, until one has a post that is old enough.
 * @param {Load} load
 * @param {string} address
 * @param {string} previous the selector of the link to the page before
 * @param {(post: Post) => boolean} old
 */
export async function pagesBack(load, address, previous, old) {
  /** @type {Page[]} */
  const pages = [];
  while (address && pages.length < MOST_PAGES && !pages[0]?.posts.some(old)) {
    pages.unshift(await load(address));
    address = target(pages[0], pages[0].doc.querySelector(previous));
  }
  return { pages, whole: !address };
}

/** @param {number} after @param {number} since @returns {(post: Post) => boolean} */
export const olderThan = (after, since) => (post) => post.id <= after || (post.time > 0 && post.time < since);

/** @param {Page[]} pages @param {string} body the selector of a post's text @param {string} furniture */
export function historyOf(pages, body, furniture) {
  const posts = pages.flatMap((page) => page.posts);
  const own = posts
    .filter((post) => sameNick(post.author, pages[0].user))
    .map(({ id, element }) => {
      for (const part of all(element, furniture)) part.remove();
      return { id, text: textOf(element.querySelector(body)) };
    });
  return { newest: Math.max(0, ...posts.map((post) => post.id)), own };
}

/** All that the desk's reader looks at. Addresses are left out, since they may carry the GM's tokens. */
const KEPT = /^(class|id|style|alt|title|datetime|data-(author|content|lb-id|time|timestamp))$/;

/** The markup of the others' posts, one string for each page that has any. @param {Page[]} pages */
export function markupOf(pages) {
  const markup = (/** @type {Post} */ { element }) => {
    for (const part of all(element, "script, style, svg, iframe, input")) part.remove();
    for (const part of [element, ...all(element, "*")])
      for (const name of part.getAttributeNames()) if (!KEPT.test(name)) part.removeAttribute(name);
    return element.outerHTML.replace(/\n\s*\t/g, "\n");
  };
  const theirs = (/** @type {Page} */ page) => page.posts.filter((post) => !sameNick(post.author, page.user));
  return pages.map((page) => theirs(page).map(markup).join("")).filter(Boolean);
}
