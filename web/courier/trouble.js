import { say } from "./words.js";

/** A failure that the GM reads as a sentence. */
export class Trouble extends Error {
  /** @param {import("./words.js").Key} code @param {Record<string, string | number>} [details] */
  constructor(code, details) {
    super(say(code, details));
    this.code = code;
  }
}

/** The forum's own answer that it has not taken a message. */
export class Refusal extends Trouble {}

export class Flood extends Refusal {
  /** @param {number} seconds */
  constructor(seconds) {
    super("flood");
    this.seconds = seconds;
  }
}

/** @param {unknown} error */
export const troubleOf = (error) => (error instanceof Trouble ? error : new Trouble("bug", { cause: String(error) }));
