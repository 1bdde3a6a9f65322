// The screen shown when the program has failed. It uses nothing of Go's.
import { setAddress } from "./address.js";
import { update } from "./lifecycle.js";
import { download } from "./outlet.js";
import { setPref } from "./prefs.js";
import { committed, read } from "./records.js";

/** @typedef {import("./outlet.js").Outgoing} Outgoing */

/** @type {Outgoing[]} */
let unsaved = [];

/** @param {BeforeUnloadEvent} event */
const askBeforeLeaving = (event) => event.preventDefault();

/** Keeps the games that the store would not take. @param {Outgoing[]} files */
export function holdUnsaved(files) {
  unsaved = files;
  if (files.length > 0) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

/** @param {unknown} cause */
export async function crash(cause) {
  if (document.documentElement.dataset.state === "crashed") return;
  document.documentElement.dataset.state = "crashed";
  byId("app").replaceChildren(); // no secret stays on screen
  byId("cause").textContent = `${document.documentElement.dataset.version}\n${cause}`;
  byId("restart").onclick = update;
  byId("restart-closed").onclick = () => {
    setPref("game", ""); // in case opening that game is what fails
    setAddress("", false);
    return update();
  };
  await committed();
  byId("rescued").replaceChildren(...[...unsaved, ...(await stored())].map(button));
}

/** Reads the games as app/internal/store lays them out. @returns {Promise<Outgoing[]>} */
async function stored() {
  const [games, cards, ticks] = await Promise.all(["game/", "card/", "tick/"].map(read)).catch(() => [[], [], []]);
  return games.map(({ key, data }) => {
    const card = cards.find((other) => other.key === key.replace("game/", "card/"));
    const own = ticks.filter((tick) => tick.key.startsWith(`${key.replace("game/", "tick/")}/`));
    return { name: fileName(card?.data), type: "", data: withTicks(data, own) };
  });
}

/**
 * Adds the line that engine/game/ticks.go reads.
 * @param {Outgoing["data"]} save @param {{data: Uint8Array}[]} ticks
 */
function withTicks(save, ticks) {
  if (ticks.length === 0) return save;
  const line = new TextEncoder().encode(`[${ticks.map(({ data }) => new TextDecoder().decode(data))}]\n`);
  const file = new Uint8Array(save.length + line.length);
  file.set(save);
  file.set(line, save.length);
  return file;
}

/** @param {Uint8Array | undefined} card */
function fileName(card) {
  try {
    return JSON.parse(new TextDecoder().decode(card)).file || "game.metro";
  } catch {
    return "game.metro";
  }
}

/** @param {Outgoing} file */
function button(file) {
  const element = document.createElement("button");
  element.textContent = `⬇ ${file.name}`;
  element.onclick = () => download(file);
  return element;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
