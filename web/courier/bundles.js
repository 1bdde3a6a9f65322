// What passes between the script and the desk. See web/docs/bundles.md.
import { attempts, game } from "./memory.js";
import { HOUR, now, written } from "./time.js";
import { Trouble } from "./trouble.js";

const MARK = "metro-courier";
const VERSION = 1;
const MOST_BYTES = 5 << 20;
/** A delivery that is older may no longer be what the desk would give. */
const FRESH_FOR = 6 * HOUR;

/** @param {string} text */
export const fits = (text) => new Blob([text]).size <= MOST_BYTES;

/** Escapes all but ASCII and Russian, so that no clipboard or editor alters it. @param {string} kind @param {object} fields */
export function bundle(kind, fields) {
  const escaped = (/** @type {string} */ sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify({ [MARK]: VERSION, kind, ...fields }).replace(/[^ -~Ёёа-яА-Я]/g, escaped);
}

/** All that has been read back in this game. The desk passes over what it already knows. @param {string} id */
export function receipts(id) {
  const sent = attempts(id).filter(({ state }) => state === "sent");
  sent.sort((a, b) => a.at - b.at);
  return bundle("receipts", { game: id, receipts: sent.map(({ id, turn, link }) => ({ id, turn, link })) });
}

/** @param {any} value @param {Record<string, string>} shape */
const hasShape = (value, shape) =>
  Object.entries(shape).every(([name, type]) => {
    const field = value?.[name];
    return type === "nicks" ? Array.isArray(field) && field.every(isNick) : typeof field === type;
  });

/** @param {unknown} nick */
const isNick = (nick) => typeof nick === "string" && /^.+$/.test(nick);

const [string, number, nicks] = ["string", "number", "nicks"];
const DELIVERY = {
  game: string,
  title: string,
  turn: number,
  made: number,
  since: number,
  dialect: string,
  gms: nicks,
  greeting: string,
};
const LETTER = {
  slot: string,
  id: string,
  title: string,
  subject: string,
  place: string,
  link: string,
  public: "boolean",
  readers: nicks,
  others: nicks,
  text: string,
};

/** A letter is for everyone or for its readers, never both or neither. @param {Letter} letter */
const isSound = (letter) => hasShape(letter, LETTER) && letter.public === (letter.readers.length === 0);

/** @param {string} text @param {Forum} forum @returns {Delivery} */
export function readDelivery(text, forum) {
  if (!fits(text)) throw new Trouble("large");
  if (!text.slice(0, 40).includes(`"${MARK}"`)) throw new Trouble("notDelivery");
  const found = parsed(text.trim());
  if (found[MARK] !== VERSION) throw new Trouble("version");
  if (found.kind !== "delivery") throw new Trouble("notDelivery");
  const isWhole = hasShape(found, DELIVERY) && Array.isArray(found.letters) && found.letters.every(isSound);
  if (!isWhole) throw new Trouble("broken");
  if (![forum.engine, "plain"].includes(found.dialect)) throw new Trouble("dialect");
  return found;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Trouble("broken");
  }
}

/** Throws unless it is the newest delivery of the game in hand. @param {Delivery} delivery */
export function checkCurrent(delivery) {
  const { id, title, made } = game();
  if (id && id !== delivery.game) throw new Trouble("otherGame", { theirs: delivery.title, ours: title });
  if (delivery.made < Math.max(made, now() - FRESH_FOR))
    throw new Trouble("outdated", { when: written(delivery.made) });
}
