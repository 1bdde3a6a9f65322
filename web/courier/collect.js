// Collecting. It carries the posts' markup, and leaves the reading of it to the desk.
import { bundle, fits } from "./bundles.js";
import { game } from "./memory.js";
import { now } from "./time.js";
import { Trouble, troubleOf } from "./trouble.js";
import { say } from "./words.js";

/**
 * @param {Forum} forum
 * @param {{user: string, chosen: Listed[], since: number}} wanted
 * @param {(done: number, all: number) => void} progress
 */
export async function collect(forum, { user, chosen, since }, progress) {
  const { id, thread, withThread } = game();
  const read = forum.reader(since);
  /** @type {{blank: Omit<Collected, "at">, run: () => Promise<Collected[]>}[]} */
  const jobs = chosen.map((listed) => ({
    blank: { title: listed.title, members: listed.members, link: forum.linkOf(listed.id) },
    run: () => read(listed),
  }));
  if (thread && withThread) {
    const blank = { title: say("thread"), members: [], link: thread, thread: true };
    jobs.push({ blank, run: async () => [await forum.readThread(await forum.threadLink(thread), since)] });
  }

  /** @type {Collected[][]} */
  const found = [];
  /** @type {{name: string, trouble: Trouble}[]} */
  const failures = [];
  const fail = (/** @type {number} */ i, /** @type {Trouble} */ trouble) => {
    const { blank } = jobs[i];
    found[i] = [{ ...blank, at: now(), failed: trouble.code }];
    failures.push({ name: nameOf(blank, user), trouble });
  };
  for (const [i, job] of jobs.entries()) {
    progress(i, jobs.length);
    try {
      found[i] = await job.run();
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble.code === "login") throw trouble;
      fail(i, trouble);
    }
  }

  // One player's flood of text must not hold up the others' moves.
  const pack = () => bundle("collected", { game: id, engine: forum.engine, user, conversations: found.flat() });
  while (!fits(pack())) {
    const sizes = found.map((parts) => JSON.stringify(parts).length);
    fail(sizes.indexOf(Math.max(...sizes)), new Trouble("large"));
  }
  return { text: pack(), loaded: jobs.length - failures.length, failures };
}

/** @param {{title: string, members: string[]}} conversation @param {string} user */
export function nameOf({ title, members }, user) {
  const others = members.filter((nick) => nick !== user && nick !== title);
  return others.length ? `${title} (${others.join(", ")})` : title;
}
