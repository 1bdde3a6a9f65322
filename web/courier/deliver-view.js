// The panel's second half: the desk's letters, each with its readers, and the receipts.
import { checkCurrent, readDelivery, receipts } from "./bundles.js";
import { attemptAt, attempts, game, remember, switchTo } from "./memory.js";
import { Round } from "./round.js";
import { Trouble, troubleOf } from "./trouble.js";
import { attempt, block, button, complain, element, fill, handOver, notice } from "./widgets.js";
import { withoutTags } from "./wording.js";
import { say } from "./words.js";

/** @param {Forum} forum @param {() => void} changed is told when the game or its conversations have changed */
export function deliverView(forum, changed) {
  const news = notice();
  const letters = block("stack");
  const inlet = element("fieldset", { className: "stack" });

  /** @param {string} text */
  function take(text) {
    fill(letters);
    const delivery = readDelivery(text, forum);
    try {
      checkCurrent(delivery);
    } catch (error) {
      complain(news, error);
      const takeUp = () => {
        switchTo(delivery.game);
        take(text);
      };
      if (troubleOf(error).code === "otherGame") news.append(button("switchGame", () => attempt(news, takeUp)));
      return;
    }
    const { title, made, since } = delivery;
    const thread = delivery.letters.find((letter) => letter.public)?.link || game().thread;
    remember({ id: delivery.game, title, made, since, thread });
    for (const letter of delivery.letters) if (letter.public) letter.link = thread;
    fill(news);
    fill(letters, new Outbox(forum, delivery, inlet, changed).view);
    changed();
  }

  async function fromClipboard() {
    fill(letters); // or the old ones could be sent while the browser asks for leave to read it
    try {
      return await navigator.clipboard.readText();
    } catch {
      throw new Trouble("noClipboard");
    }
  }

  const field = element("textarea", { rows: 1, placeholder: say("pasteHere"), ariaLabel: say("pasteHere") });
  field.oninput = () => {
    const text = field.value;
    field.value = "";
    attempt(news, () => take(text));
  };
  const file = element("input", { type: "file" });
  file.onchange = () =>
    attempt(news, async () => {
      fill(letters);
      const text = await file.files?.[0]?.text();
      file.value = "";
      if (text !== undefined) take(text);
    });
  const paste = button("paste", () => attempt(news, async () => take(await fromClipboard())), "main");
  fill(
    inlet,
    block(
      "row",
      paste,
      button("open", () => file.click()),
    ),
    field,
  );
  // After a reload the letters are gone, and the receipts are not.
  if (attempts(game().id).length) fill(letters, receiptsOf(game().id));
  return element("section", { id: "deliver" }, element("h2", {}, say("deliverTitle")), inlet, news, letters);
}

/** @param {string} id */
const receiptsOf = (id) => handOver("copyReceipts", "metro-receipts.txt", () => receipts(id));

/** One delivery's letters. */
class Outbox {
  /** @type {Round | undefined} */
  round;
  /** @type {Letter | undefined} */
  current;
  /** @type {Map<Letter, Trouble>} */
  troubles = new Map();
  head = block("stack");
  news = notice();

  /** @param {Forum} forum @param {Delivery} delivery @param {HTMLFieldSetElement} inlet @param {() => void} changed */
  constructor(forum, delivery, inlet, changed) {
    this.forum = forum;
    this.delivery = delivery;
    this.inlet = inlet;
    this.changed = changed;
    this.rows = delivery.letters.map((letter) => ({ letter, state: block("stack") }));
    const rows = this.rows.map(({ letter, state }) =>
      block(`letter ${letter.public ? "public" : "secret"}`, preview(letter), state),
    );
    this.view = block("stack", this.head, this.news, ...rows);
    this.draw();
  }

  /** @param {Letter} letter */
  stateOf(letter) {
    const found = attemptAt(this.delivery, letter);
    return found?.id === letter.id ? found.state : undefined;
  }

  draw() {
    const { letters } = this.delivery;
    const due = letters.filter((letter) => this.stateOf(letter) !== "sent");
    const doubled = letters.filter((letter) => (attemptAt(this.delivery, letter)?.copies ?? 0) > 1);
    const { round } = this;
    const stop = () => round && Object.assign(round, { stopped: true });
    this.inlet.disabled = Boolean(round);
    fill(
      this.head,
      element("b", { id: "count" }, say("sentCount", { n: letters.length - due.length, all: letters.length })),
      this.delivery.gms.length > 0 && block("hint", say("gms", { nicks: this.delivery.gms.join(", ") })),
      doubled.length > 0 && block("warn", say("doubled", { names: doubled.map(({ title }) => title).join("; ") })),
      round && block("row", button("stop", stop)),
      !round &&
        due.length > 0 &&
        block(
          "row",
          button("sendAll", () => this.run(due), "main"),
        ),
      !round && attempts(this.delivery.game).length > 0 && receiptsOf(this.delivery.game),
    );
    for (const { letter, state } of this.rows) fill(state, ...this.status(letter));
  }

  /** @param {Letter} letter */
  status(letter) {
    const state = this.stateOf(letter);
    if (state === "sent") return [block("good", say("sent"))];
    if (letter === this.current) return [block("hint", say("sending"))];
    const trouble = this.troubles.get(letter) ?? (state === "unsure" ? new Trouble("unsure") : undefined);
    const opens = !letter.public && !letter.link && this.forum.engine === "xenforo";
    const mismatched = Boolean(letter.link) && (trouble?.code === "extra" || trouble?.code === "missing");
    const unsure = state === "unsure" || attemptAt(this.delivery, letter)?.state === "unsure";
    const buttons = block(
      "row",
      button(unsure ? "lookAgain" : "sendOne", () => this.run([letter])),
      unsure && button("notThere", () => this.run([letter], true)),
      mismatched && button("openAnew", () => this.openAnew(letter)),
    );
    return [opens && block("hint", say("opens")), trouble && block("bad", trouble.message), !this.round && buttons];
  }

  /** Leaves a conversation that has the wrong people in it, for all that was to go there. @param {Letter} letter */
  openAnew({ place, link }) {
    const moved = this.delivery.letters.filter((letter) => letter.place === place);
    for (const letter of moved)
      Object.assign(letter, { link: "", others: [], place: `${place}-${link.match(/(\d+)\D*$/)?.[1]}` });
    return this.run(moved);
  }

  /** @param {Letter[]} letters */
  async run(letters, notThere = false) {
    if (this.round) return;
    this.round = new Round(this.forum, this.delivery, {
      began: (letter) => {
        this.current = letter;
        this.troubles.delete(letter);
        this.draw();
      },
      waits: (seconds, all) =>
        fill(this.news, block("warn", say("waiting", { seconds, minutes: Math.ceil(all / 60) }))),
      ended: (letter, trouble) => {
        fill(this.news);
        if (trouble && trouble.code !== "stopped") this.troubles.set(letter, trouble);
      },
    });
    this.round.notThere = notThere;
    this.draw();
    await attempt(this.news, async () => {
      await this.round?.run(letters);
      const names = letters.filter((letter) => this.troubles.has(letter)).map(({ title }) => title);
      if (names.length) throw new Trouble("leftOver", { names: names.join("; ") });
    });
    this.round = this.current = undefined;
    this.draw();
    this.changed();
  }
}

/** @param {Letter} letter */
function preview({ title, readers, others, text, link, public: isPublic }) {
  const audience = isPublic ? say("toThread", { link }) : say("readers", { nicks: readers.join(", ") });
  return element(
    "details",
    {},
    element("summary", {}, element("b", {}, title), element("span", { className: "hint" }, audience)),
    others.length > 0 && block("hint", say("others", { nicks: others.join(", ") })),
    element("pre", {}, withoutTags(text)),
  );
}
