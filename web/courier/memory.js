// What the script keeps in the forum's localStorage: which conversations are the game's, and which letters have gone,
// by codes that only the desk can read. It keeps no text, and no letter's readers.
import { DAY, now } from "./time.js";
import { Trouble } from "./trouble.js";

const PREFIX = "metro-courier/";
const KEPT_FOR = 60 * DAY;

/** @param {string} key */
const read = (key) => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");

/** @param {string} key @param {unknown} value */
function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    throw new Trouble("storage");
  }
}

/** @param {string} id @returns {Game} */
const blank = (id) => ({ id, title: "", made: 0, since: 0, chosen: [], thread: "", withThread: false });

/** The game in hand. Its id is "" until the desk has given a delivery. @returns {Game} */
export const game = () => read(`game/${read("current") ?? ""}`) ?? blank("");

/** @param {Partial<Game>} change */
export function remember(change) {
  const next = { ...game(), ...change };
  write(`game/${next.id}`, next);
  write("current", next.id);
}

/** Takes up another game as it was left. Given "", it starts afresh. @param {string} id */
export const switchTo = (id) => remember((id && read(`game/${id}`)) || blank(id));

/** @param {string[]} ids @param {boolean} on */
export function choose(ids, on) {
  const others = game().chosen.filter((id) => !ids.includes(id));
  remember({ chosen: on ? [...others, ...ids] : others });
}

export const wasTried = () => read("tried") === true;
export const setTried = () => write("tried", true);

/** @param {Delivery} delivery @param {Letter} letter @returns {Attempt | null} */
export const attemptAt = (delivery, letter) => read(`sent/${delivery.game}/${letter.slot}`);

/** @param {Delivery} delivery @param {Letter} letter @param {Attempt} attempt */
export const record = (delivery, letter, attempt) => write(`sent/${delivery.game}/${letter.slot}`, attempt);

/** Returns a game's attempts, and drops the very old ones of any. @param {string} id */
export function attempts(id) {
  const found = [];
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(`${PREFIX}sent/`))) {
    /** @type {Attempt} */
    const attempt = read(key.slice(PREFIX.length));
    if (attempt.at < now() - KEPT_FOR) localStorage.removeItem(key);
    else if (key.startsWith(`${PREFIX}sent/${id}/`)) found.push(attempt);
  }
  return found;
}
