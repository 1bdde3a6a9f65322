// phpBB 3. It has no conversations: each private message has its own recipients. What the GM has sent lies in his
// outbox until it is read, and then in his sent box.
import {
  all,
  filled,
  historyOf,
  listPages,
  loader,
  markupOf,
  numberIn,
  olderThan,
  pagesBack,
  sameNick,
  target,
  textOf,
  without,
} from "./pages.js";
import { DAY, now, sleep } from "./time.js";
import { Flood, Refusal, Trouble } from "./trouble.js";

const NICK = ":is(.username, .username-coloured)";
const BODY = ".postbody .content";
const FURNITURE = ".codebox > p, .codebox > dt, blockquote cite";
/** Its refusal does not say for how long. This is the usual limit. */
const FLOOD_SECONDS = 15;
const FLOOD = /so soon|так скоро|сразу после/i;
/** It refuses a form that comes back sooner than a person could send it. */
const FORM_SECONDS = 2;
/** The only spans of days to which it narrows a folder or a topic. */
const SPANS = [1, 7, 14, 30, 90, 180, 365];
/** How many of the latest messages to the same people are opened to look for a text. */
const LOOKED_AT = 4;

const load = loader({
  post: "div.post",
  user: `#username_logged_in ${NICK}`,
  guest: "form#login, #nav-main a[href*='mode=login']",
  read: (element) => ({
    element,
    id: numberIn(element.id),
    author: textOf(element.querySelector(`p.author ${NICK}`)),
    time: Date.parse(element.querySelector("p.author time")?.getAttribute("datetime") ?? "") / 1000 || 0,
  }),
});

/** @param {number} since */
const daysSince = (since) => SPANS.find((days) => now() - days * DAY <= since) ?? 0;

/** @param {Page} page */
const zoneOf = (page) => all(page.doc, "#page-footer li.rightside").map(textOf).join(" ");

/** Says what the forum shows in place of the page that was wanted. @param {Page} page */
function unexpected(page) {
  const error = textOf(page.doc.querySelector("#message p"));
  return error ? new Trouble("unavailable", { error }) : new Trouble("theme");
}

/** @param {Page} page */
function formOf(page) {
  const form = page.doc.querySelector("form#postform");
  if (!form) throw unexpected(page);
  return form;
}

/** @param {Page} page @param {Record<string, string>} fields */
function press(page, fields) {
  const body = filled(formOf(page), fields);
  body.delete("topic_cur_post_id"); // or a post made meanwhile brings the form back unsent
  return load(target(page, formOf(page)), body);
}

/** @param {Page} page */
const errorOf = (page) => all(page.doc, "#postform .error").map(textOf).join(" ");

/** @param {Page} page @param {Record<string, string>} fields */
async function submit(page, fields) {
  const answer = await press(page, { ...fields, post: "1" });
  const error = errorOf(answer);
  if (error) throw FLOOD.test(error) ? new Flood(FLOOD_SECONDS) : new Refusal("refused", { error });
}

/** @param {Page} page */
function rowsOf(page) {
  const folder = page.doc.querySelector("form#viewfolder");
  if (!folder) throw unexpected(page);
  const idOf = (/** @type {Element} */ link) => Number(new URL(target(page, link)).searchParams.get("p"));
  const links = all(folder, "a[href*='mode=view']").filter(idOf);
  return links.map((link) => {
    const row = link.closest("li.row");
    if (!row) throw new Trouble("theme"); // or a message that is laid out otherwise would pass for silence
    const nicks = all(row, NICK).map(textOf);
    return { id: idOf(link), link: target(page, link), nicks, unread: Boolean(row.querySelector(".pm_unread")) };
  });
}

/** @param {string} address */
async function loadMessage(address) {
  const page = await load(address);
  page.posts = page.posts.filter((post) => post.element.matches(".pm")); // the rest are its history
  if (page.posts.length !== 1) throw unexpected(page);
  return page;
}

/** @param {string} address */
async function loadTopic(address) {
  const page = await load(address);
  if (page.doc.querySelector("h2.topic-title a")) return page;
  throw page.doc.querySelector("#message") ? unexpected(page) : new Trouble("notThread");
}

/** @param {string} link @param {number} after @param {number} since */
function topicPages(link, after, since) {
  const last = `${link}&st=${daysSince(since)}&sk=t&sd=a&start=9999999`;
  return pagesBack(loadTopic, last, ".pagination li.previous a", olderThan(after, since));
}

/** @returns {Forum | null} */
export function phpbb() {
  if (document.body.id !== "phpbb") return null;
  const panel = document.querySelector("#username_logged_in a[href*='ucp.php']");
  if (!(panel instanceof HTMLAnchorElement))
    throw new Trouble(document.querySelector("a[href*='mode=login']") ? "login" : "theme");
  const address = (/** @type {string} */ path) => new URL(path, panel.href).href;

  /** Lists a folder, the newest first. @param {string} name @param {number} days */
  async function folder(name, days) {
    const first = address(`ucp.php?i=pm&folder=${name}&st=${days}&sk=t&sd=d`);
    const { pages, whole } = await listPages(load, first, ".pagination li.next a");
    const rows = new Map(pages.flatMap(rowsOf).map((row) => [row.id, row]));
    return { first: pages[0], whole, rows: [...rows.values()] };
  }

  /** The outbox comes first, so a message that is read meanwhile is still found. @param {number} days */
  const sent = async (days) => [...(await folder("outbox", days)).rows, ...(await folder("sentbox", days)).rows];

  /** @param {string} link */
  async function threadLink(link) {
    const page = await loadTopic(link);
    const topic = new URL(target(page, page.doc.querySelector("h2.topic-title a"))).searchParams.get("t");
    if (!topic) throw new Trouble("theme");
    return address(`viewtopic.php?t=${topic}`);
  }

  /** Has the forum look the nicks up, with no text in the form yet. @param {string[]} nicks */
  async function addressedForm(nicks) {
    const blank = await load(address("ucp.php?i=pm&mode=compose"));
    await sleep(FORM_SECONDS);
    const page = await press(blank, { username_list: without(nicks, [blank.user]).join("\n"), add_to: "1" });
    const members = all(formOf(page), `ul.recipients ${NICK}`).map(textOf);
    if (all(formOf(page), "input[name^=address_list]").length !== members.length) throw new Trouble("theme");
    if (errorOf(page)) throw new Trouble("unavailable", { error: errorOf(page) });
    await sleep(FORM_SECONDS);
    return { page, members };
  }

  return {
    engine: "phpbb",
    threadLink,
    linkOf: () => "",

    async list() {
      const { first, rows } = await folder("inbox", 0);
      const nicks = new Set([...rows, ...(await sent(0))].flatMap((row) => row.nicks));
      const unread = (/** @type {string} */ nick) => rows.some((row) => row.unread && row.nicks.includes(nick));
      const conversations = [...nicks].map((id) => ({ id, title: id, members: [id], unread: unread(id) }));
      return { user: first.user, conversations };
    },

    // A player's messages are sorted by who else got them: those to his clan are its chat.
    reader(since) {
      const [at, days] = [now(), daysSince(since)];
      /** @type {ReturnType<typeof folder> | undefined} */
      let inbox;
      return async ({ id }) => {
        inbox ??= folder("inbox", days);
        const { first, rows, whole } = await inbox;
        if (first.doc.querySelector("a[href*='release=1']")) throw new Trouble("full");
        if (!whole) throw new Trouble("large");
        const common = { at, from: days && at - days * DAY, zone: zoneOf(first) };
        /** @type {Collected[]} */
        const found = [{ ...common, title: "", members: [id, first.user], pages: [] }];
        for (const row of rows.filter(({ nicks }) => sameNick(nicks[0] ?? "", id)).reverse()) {
          const page = await loadMessage(row.link);
          const { element } = page.posts[0];
          const members = all(element.querySelector("p.author") ?? element, NICK).map(textOf);
          const [title, pages] = [textOf(element.querySelector("h3")), markupOf([page])];
          if (without(members, found[0].members).length) found.push({ ...common, title, members, pages });
          else found[0].pages?.push(...pages);
        }
        return found;
      };
    },

    async readThread(link, since) {
      const at = now();
      const { pages } = await topicPages(link, 0, since);
      const title = textOf(pages[0].doc.querySelector("h2.topic-title"));
      return { title, members: [], link, thread: true, at, zone: zoneOf(pages[0]), pages: markupOf(pages) };
    },

    async thread(given) {
      const link = await threadLink(given);
      return {
        link,
        ids: [],
        async form() {
          const page = await load(link.replace("viewtopic.php?", "posting.php?mode=reply&"));
          const subject = formOf(page).querySelector("[name=subject]")?.getAttribute("value") ?? "";
          await sleep(FORM_SECONDS);
          return { user: page.user, members: null, submit: (message) => submit(page, { subject, message }) };
        },
        history: async (after, since) => historyOf((await topicPages(link, after, since)).pages, BODY, FURNITURE),
      };
    },

    conversation: async ({ readers, subject }, { gms }) => ({
      link: "",
      ids: readers,
      async form() {
        const { page, members } = await addressedForm([...readers, ...gms]);
        return { user: page.user, members, submit: (message) => submit(page, { subject, message }) };
      },
      async history(after, since) {
        const rows = (await sent(daysSince(since))).sort((a, b) => b.id - a.id);
        const isTheirs = (/** @type {string[]} */ nicks) =>
          !without(readers, nicks).length && !without(nicks, [...readers, ...gms]).length;
        const pages = [];
        for (const row of rows.filter(({ id, nicks }) => id > after && isTheirs(nicks)).slice(0, LOOKED_AT))
          pages.push(await loadMessage(row.link));
        return { newest: rows[0]?.id ?? 0, own: historyOf(pages, BODY, FURNITURE).own };
      },
    }),
  };
}
