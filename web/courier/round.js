// Sending letters in turn: waiting out the flood limit, and stopping when the GM says so.
import { checkCurrent } from "./bundles.js";
import { choose, game } from "./memory.js";
import { send } from "./send.js";
import { sleep } from "./time.js";
import { Flood, Trouble, troubleOf } from "./trouble.js";

/** How many times one letter waits for the flood limit. */
const MOST_WAITS = 20;
/** After these, no other letter would fare better. */
const FATAL = ["stopped", "login", "network", "storage", "outdated", "otherGame", "otherTab", "notGM"];

/**
 * @typedef {object} Watcher
 * @property {(letter: Letter) => void} began
 * @property {(seconds: number, secondsForAll: number) => void} waits
 * @property {(letter: Letter, trouble?: Trouble) => void} ended
 */

export class Round {
  stopped = false;
  /** The GM's word that a letter whose answer was lost is not on the forum. */
  notThere = false;
  /** A trial belongs to no game. */
  isTrial = false;

  /** @param {Forum} forum @param {Delivery} delivery @param {Watcher} watcher */
  constructor(forum, delivery, watcher) {
    this.forum = forum;
    this.delivery = delivery;
    this.watcher = watcher;
  }

  /** Throws what has ended the round early. @param {Letter[]} letters */
  async run(letters) {
    if (!navigator.locks) return this.sendAll(letters); // there are none without HTTPS
    await navigator.locks.request("metro-courier", { ifAvailable: true }, (lock) => {
      if (!lock) throw new Trouble("otherTab");
      return this.sendAll(letters);
    });
  }

  /** @param {Letter[]} letters */
  async sendAll(letters) {
    const heldUp = new Set();
    for (const [i, letter] of letters.entries()) {
      this.watcher.began(letter);
      try {
        if (heldUp.has(letter.place)) throw new Trouble("heldUp");
        const ids = await this.sendPatiently(letter, letters.length - i - 1);
        if (!this.isTrial) choose(ids, true);
        this.watcher.ended(letter);
      } catch (error) {
        const trouble = troubleOf(error);
        this.watcher.ended(letter, trouble);
        if (FATAL.includes(trouble.code)) throw trouble;
        heldUp.add(letter.place); // the parts of a text must keep their order
      }
    }
  }

  guard = () => {
    if (this.stopped) throw new Trouble("stopped");
    if (this.isTrial) return;
    checkCurrent(this.delivery);
    if (!game().id) throw new Trouble("stopped"); // the GM has started another
  };

  /** @param {Letter} letter @param {number} lettersAfter */
  async sendPatiently(letter, lettersAfter) {
    for (let waits = 0; ; waits++) {
      try {
        return await send(this.forum, this.delivery, letter, { guard: this.guard, notThere: this.notThere });
      } catch (error) {
        if (!(error instanceof Flood) || waits === MOST_WAITS) throw error;
        await this.wait(error.seconds, lettersAfter);
      }
    }
  }

  /** It goes by the clock, since a tab in the background gets few ticks. @param {number} seconds @param {number} lettersAfter */
  async wait(seconds, lettersAfter) {
    const end = performance.now() + seconds * 1000;
    for (let left = seconds; left > 0; left = Math.ceil((end - performance.now()) / 1000)) {
      this.guard();
      this.watcher.waits(left, left + seconds * lettersAfter);
      await sleep(1);
    }
  }
}
