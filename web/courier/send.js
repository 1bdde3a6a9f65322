// Sending one letter. Two things must never happen: a secret reaches somebody else, or a text is sent twice.
import { attemptAt, record } from "./memory.js";
import { without } from "./pages.js";
import { HOUR, now, sleep, WEEK } from "./time.js";
import { Refusal, Trouble } from "./trouble.js";
import { isMostly, isSame } from "./wording.js";

/** The pauses, in seconds, before each look for a text whose answer was lost: the forum may still be storing it. */
const LOOKS = [0, 3, 10];

/**
 * Resolves once the letter has been read back from the forum. Otherwise it throws a Trouble.
 * @param {Forum} forum
 * @param {Delivery} delivery
 * @param {Letter} letter
 * @param {{guard: () => void, notThere?: boolean}} options guard throws if sending must not go on. notThere is the
 *   GM's word that an earlier attempt, whose answer was lost, has left nothing on the forum.
 */
export async function send(forum, delivery, letter, { guard, notThere }) {
  const earlier = attemptAt(delivery, letter);
  const mayHaveGone = earlier?.state === "sent" || (earlier?.state === "unsure" && !notThere);
  if (mayHaveGone && earlier.id !== letter.id) throw new Trouble("otherWording");
  if (earlier?.state === "sent") return [];

  guard();
  const where = await reach(forum, delivery, mayHaveGone ? { ...letter, link: earlier.link } : letter);
  const note = (/** @type {number} */ after, /** @type {Attempt["state"]} */ state, copies = 0) =>
    record(delivery, letter, { id: letter.id, turn: delivery.turn, at: now(), link: where.link, after, state, copies });
  /** Counts the text's copies: a browser repeats a request whose connection broke, and no script can stop it. */
  const readBack = async (/** @type {number} */ after, /** @type {number} */ since, matches = isSame) => {
    const { own } = await where.history(after, since - HOUR);
    const found = own.filter(({ id, text }) => id > after && matches(letter.text, text));
    return found.filter(({ text }) => text === found[0].text).length;
  };
  const done = (copies = 1) => {
    note(0, "sent", copies);
    return where.ids;
  };

  const already = earlier?.id === letter.id && (await readBack(earlier.after, earlier.at));
  if (already) return done(already);
  if (mayHaveGone) throw new Trouble("unsure");

  const form = await where.form();
  checkReaders(form, letter, delivery.gms);
  // It may have been sent by hand, or from another device.
  const { newest, own } = await where.history(0, Math.max(delivery.since, now() - WEEK));
  if (!letter.again && own.some(({ text }) => isSame(letter.text, text))) return done();

  guard();
  if (JSON.stringify(attemptAt(delivery, letter)) !== JSON.stringify(earlier)) throw new Trouble("otherTab");
  const began = now();
  note(newest, "unsure");
  const failure = await form.submit(letter.text).catch((error) => error);
  if (failure instanceof Refusal) note(newest, "refused");

  // Even a refusal is checked: it may be the flood limit's answer to a repeated request.
  for (const pause of LOOKS) {
    await sleep(pause);
    const copies = await readBack(newest, began, failure ? isSame : isMostly);
    if (copies) return done(copies);
    if (failure instanceof Refusal) throw failure;
  }
  throw new Trouble("unsure");
}

/** A private letter's link is never opened as a thread. @param {Forum} forum @param {Delivery} delivery @param {Letter} letter */
function reach(forum, delivery, letter) {
  if (!letter.public) return forum.conversation(letter, delivery);
  if (!letter.link) throw new Trouble("noThread");
  return forum.thread(letter.link);
}

/** @param {Form} form @param {Letter} letter @param {string[]} gms */
function checkReaders({ user, members }, letter, gms) {
  if (gms.length && without([user], gms).length) throw new Trouble("notGM", { user });
  if (letter.public) return;
  if (!members) throw new Trouble("notConversation");
  const extra = without(members, [...letter.readers, ...letter.others, ...gms, user]);
  const missing = without(letter.readers, members);
  if (extra.length) throw new Trouble("extra", { nicks: extra.join(", ") });
  if (missing.length) throw new Trouble("missing", { nicks: missing.join(", ") });
}
