// XenForo 2: conversations with a list of participants, and threads.
import {
  all,
  filled,
  historyOf,
  listPages,
  loader,
  markupOf,
  numberIn,
  olderThan,
  onThisForum,
  pagesBack,
  sameNick,
  target,
  textOf,
  without,
} from "./pages.js";
import { now } from "./time.js";
import { Flood, Refusal, Trouble } from "./trouble.js";

const BODY = ".message-body .bbWrapper";
const FURNITURE = ".bbCodeSpoiler-button, .bbCodeBlock-expandLink, .bbCodeBlock-title, script";
const PREVIOUS = ".pageNav-jump--prev";
/** An address, up to the number of its conversation or thread. Without friendly URLs it is in the query. */
const CONVERSATION = /^(.*[/?](?:conversations|direct-messages)\/)(?:[^/]*\.)?(\d+)(?=\/|$)/;
const THREAD = /^.*[/?][a-z-]+\/(?:[^/]*\.)?\d+(?=\/|$)/;

/** @param {Element | null} time */
const timeOf = (time) => numberIn(time?.getAttribute("data-timestamp") ?? time?.getAttribute("data-time"));

const load = loader({
  post: "article.message--post, article.message--conversationMessage",
  user: ".p-navgroup-link--user .p-navgroup-linkText",
  guest: "html[data-logged-in=false]",
  read: (element) => ({
    element,
    id: numberIn(element.getAttribute("data-content") ?? element.querySelector(".u-anchorTarget")?.id),
    author: element.getAttribute("data-author") ?? "",
    time: timeOf(element.querySelector(".message-attribution time")),
  }),
});

/** @param {Page} page */
const templateOf = (page) => page.doc.documentElement.dataset.template ?? "";

/** @param {Page} page */
const errorOf = (page) => templateOf(page) === "error" && textOf(page.doc.querySelector(".p-body-main .blockMessage"));

/** Loads only pages of one kind. @param {string} template @param {import("./words.js").Key} otherwise */
const only = (template, otherwise) => async (/** @type {string} */ address) => {
  const page = await load(address);
  const error = errorOf(page);
  if (error) throw new Trouble("unavailable", { error });
  if (!templateOf(page).startsWith(template)) throw new Trouble(otherwise);
  if (template.endsWith("_view") && !page.posts[0]?.id) throw new Trouble("theme");
  return page;
};
const loadConversation = only("conversation_view", "notConversation");
const loadThread = only("thread_view", "notThread");

/** The heading names only five, so this reads the sidebar, which also says how many there are. @param {Page} page */
function membersOf({ doc, user }) {
  const rows = all(doc, ".p-body-sidebar ol.block-body .contentRow-main");
  const members = rows.map((row) => textOf(row.querySelector(".username") ?? row));
  const count = Number(textOf(doc.querySelector(".p-body-sidebar dl.pairs dd")));
  if (without([user], members).length || count > members.length) throw new Trouble("theme");
  return members;
}

/** @param {Page} page @param {Element} form @param {Record<string, string>} fields */
async function submit(page, form, fields) {
  const body = filled(form, fields);
  // These would attach the files of the GM's unfinished draft.
  for (const name of ["attachment_hash", "attachment_hash_combined"]) body.delete(name);
  const answer = await load(target(page, form), body);
  if (answer.redirected) return;
  const error = errorOf(answer);
  if (!error) throw new Trouble("theme");
  throw /\d\s*(сек|sec)/i.test(error) ? new Flood(numberIn(error)) : new Refusal("refused", { error });
}

/** @param {string} link @param {typeof loadThread} loadPage @param {RegExp} kind @returns {Destination} */
function destination(link, loadPage, kind) {
  const numberOf = (/** @type {string} */ address) => address.match(kind)?.[0].match(/\d+$/)?.[0];
  return {
    link,
    ids: kind === CONVERSATION ? [numberOf(link) ?? ""] : [],
    async form() {
      const page = await loadPage(`${link}latest`);
      const form = page.doc.querySelector("form.js-quickReply");
      if (!form) throw new Trouble("closed");
      if (numberOf(target(page, form)) !== numberOf(page.url)) throw new Trouble("theme");
      const members = kind === CONVERSATION ? membersOf(page) : null;
      return { user: page.user, members, submit: (message) => submit(page, form, { message }) };
    },
    async history(after, since) {
      const { pages } = await pagesBack(loadPage, `${link}latest`, PREVIOUS, olderThan(after, since));
      return historyOf(pages, BODY, FURNITURE);
    },
  };
}

/** @param {string} link @param {typeof loadThread} loadPage @param {number} since */
async function read(link, loadPage, since) {
  const at = now();
  const { pages, whole } = await pagesBack(loadPage, `${link}latest`, PREVIOUS, olderThan(0, since));
  const [first] = pages;
  const from = whole ? 0 : first.posts[0].time || at;
  return { first, at, from, title: textOf(first.doc.querySelector(".p-title-value")), pages: markupOf(pages) };
}

/** @param {string} address */
async function threadLink(address) {
  const link = (await loadThread(address)).url.match(THREAD);
  if (!link) throw new Trouble("notThread");
  return `${link[0]}/`;
}

/** @returns {Forum | null} */
export function xenforo() {
  if (document.documentElement.id !== "XF") return null;
  const envelope = document.querySelector("a.p-navgroup-link--conversations");
  if (!(envelope instanceof HTMLAnchorElement))
    throw new Trouble(document.documentElement.dataset.loggedIn === "false" ? "login" : "theme");
  const inbox = envelope.href;
  const linkOf = (/** @type {string} */ id) => `${inbox}${id}/`;
  const loadList = only("conversation_list", "theme");

  async function list() {
    const { pages } = await listPages(loadList, inbox, ".pageNav-jump--next");
    const conversations = pages.flatMap((page) =>
      all(page.doc, ".structItem--conversation").map((row) => {
        const title = row.querySelector("a.structItem-title, .structItem-title a");
        return {
          id: target(page, title).match(CONVERSATION)?.[2] ?? "",
          title: textOf(title),
          members: all(row, ".structItem-parts .username").map(textOf),
          unread: row.matches(".is-unread"),
          own: sameNick(row.getAttribute("data-author") ?? "", page.user),
        };
      }),
    );
    if (conversations.some(({ id }) => !id)) throw new Trouble("theme");
    return { user: pages[0].user, conversations };
  }

  /**
   * A new conversation starts with a greeting, so that the secret too goes only after its participants have been
   * seen. The place's code in the title finds it again after a lost answer, or from another device.
   * @param {Letter} letter
   * @param {Delivery} delivery
   */
  async function open({ subject, place, readers }, { gms, greeting }) {
    const code = `#${place}`;
    const find = async () => (await list()).conversations.find(({ own, title }) => own && title.endsWith(code))?.id;
    const known = await find();
    if (known) return known;
    const page = await only("conversation_add", "theme")(`${inbox}add`);
    const form = page.doc.querySelector("[name=recipients]")?.closest("form");
    const recipients = without([...readers, ...gms], [page.user]);
    if (!form) throw new Trouble("theme");
    if (recipients.some((nick) => nick.includes(","))) throw new Trouble("comma");
    const fields = { recipients: recipients.join(", "), title: `${subject} ${code}`, message: greeting };
    const failure = await submit(page, form, fields).catch((error) => error);
    const opened = await find();
    if (!opened) throw failure ?? new Trouble("theme");
    return opened;
  }

  return {
    engine: "xenforo",
    list,
    linkOf,
    threadLink,
    reader: (since) => async (conversation) => {
      const { first, ...found } = await read(linkOf(conversation.id), loadConversation, since);
      return [{ ...found, members: membersOf(first), link: `${first.url.match(CONVERSATION)?.[0]}/` }];
    },
    async readThread(link, since) {
      const { first: _, ...found } = await read(link, loadThread, since);
      return { ...found, members: [], link, thread: true };
    },
    thread: async (link) => destination(await threadLink(link), loadThread, THREAD),
    async conversation(letter, delivery) {
      const id = letter.link ? onThisForum(letter.link).href.match(CONVERSATION)?.[2] : await open(letter, delivery);
      if (!id) throw new Trouble("notConversation");
      return destination(linkOf(id), loadConversation, CONVERSATION);
    },
  };
}
