// The panel's first half: ticking the game's conversations, and collecting them.
import { collect, nameOf } from "./collect.js";
import { choose, game, remember } from "./memory.js";
import { DAY, now, WEEK, written } from "./time.js";
import { Trouble } from "./trouble.js";
import { attempt, block, button, checkbox, element, fill, handOver, notice } from "./widgets.js";
import { say } from "./words.js";

/** @typedef {Awaited<ReturnType<Forum["list"]>>} List */

/** The list, with the ticked conversations that it no longer reaches. @param {Forum} forum @param {List} list */
function withChosen(forum, { conversations }) {
  const unlisted = game().chosen.filter((id) => !conversations.some((listed) => listed.id === id));
  const isNick = forum.engine === "phpbb";
  return [
    ...conversations,
    ...unlisted.map((id) => ({ id, title: isNick ? id : `#${id}`, members: isNick ? [id] : [] })),
  ];
}

/** @param {Forum} forum @param {List} list */
export function collectView(forum, list) {
  const news = notice();
  const choice = element("details", { open: game().chosen.length === 0 });
  const span = element("select", { ariaLabel: say("span") });
  const start = button("collect", () => attempt(news, run), "main");

  function refresh() {
    const { since } = game();
    const spans = [element("option", { value: "7" }, say("week")), element("option", { value: "30" }, say("month"))];
    fill(
      span,
      since > now() - WEEK && element("option", { value: "" }, say("since", { when: written(since) })),
      ...spans,
    );
    fill(choice, ...chooser(forum, list, news));
  }

  async function run() {
    if (!game().chosen.length) throw new Trouble("noneChosen");
    start.disabled = true;
    try {
      const bar = element("progress", { ariaLabel: say("collect") });
      fill(news, bar);
      list = await forum.list();
      /** @type {Listed[]} */
      const listed = withChosen(forum, list);
      const chosen = listed.filter(({ id }) => game().chosen.includes(id));
      const since = span.value ? now() - Number(span.value) * DAY + 60 : game().since;
      const found = await collect(forum, { user: list.user, chosen, since }, (n, all) => {
        Object.assign(bar, { value: n, max: all });
        fill(news, say("collecting", { n: n + 1, all }), bar);
      });
      const unread = listed.filter((one) => one.unread && !chosen.includes(one)).map((one) => nameOf(one, list.user));
      choice.open = false;
      fill(choice, ...chooser(forum, list, news));
      fill(news, outcome(found, unread));
    } finally {
      start.disabled = false;
    }
  }

  refresh();
  const heading = element("h2", {}, say("collectTitle"));
  return { refresh, view: element("section", { id: "collect" }, heading, choice, block("row", start, span), news) };
}

/** @param {Awaited<ReturnType<typeof collect>>} found @param {string[]} unread */
function outcome({ text, loaded, failures }, unread) {
  return block(
    "stack",
    block("", say("collected", { n: loaded, all: loaded + failures.length })),
    ...failures.map(({ name, trouble }) => block("bad", say("failed", { name, why: trouble.message }))),
    unread.length > 0 && block("warn", say("unread", { names: unread.join("; ") })),
    loaded > 0 && handOver("copyCollected", "metro-collected.txt", () => text),
  );
}

/** @param {Forum} forum @param {List} list @param {Element} news */
function chooser(forum, list, news) {
  const summary = element("summary");
  const rows = block("list");
  const filter = element("input", { type: "search", placeholder: say("filter"), ariaLabel: say("filter") });
  const shown = () =>
    withChosen(forum, list).filter((one) => nameOf(one, list.user).toLowerCase().includes(filter.value.toLowerCase()));
  const count = () => fill(summary, say("chosen", { n: game().chosen.length }));
  const tick = (/** @type {string[]} */ ids, /** @type {boolean} */ on) =>
    attempt(news, () => {
      choose(ids, on);
      count();
    });
  function draw() {
    const { chosen } = game();
    fill(
      rows,
      ...shown().map((one) => checkbox(nameOf(one, list.user), chosen.includes(one.id), (on) => tick([one.id], on))),
    );
  }
  const tickShown = (/** @type {boolean} */ on) =>
    tick(
      shown().map(({ id }) => id),
      on,
    ).then(draw);
  filter.oninput = draw;
  count();
  draw();
  const buttons = block(
    "row",
    button("tickShown", () => tickShown(true)),
    button("untickShown", () => tickShown(false)),
  );
  return [summary, block("stack", filter, buttons, rows, threadChooser(forum))];
}

/** @param {Forum} forum */
function threadChooser(forum) {
  const news = notice();
  const field = element("input", { type: "url", name: "thread", value: game().thread, placeholder: "https://…" });
  const set = (/** @type {string} */ address) =>
    attempt(news, async () => {
      field.value = address && (await forum.threadLink(address));
      remember({ thread: field.value });
      fill(news, address && block("good", say("threadSet")));
    });
  field.onchange = () => set(field.value.trim());
  return block(
    "stack",
    element("label", {}, say("threadLink"), field),
    block(
      "row",
      button("thisThread", () => set(location.href)),
    ),
    checkbox(say("withThread"), game().withThread, (withThread) => attempt(news, () => remember({ withThread }))),
    news,
  );
}
