// Starts the Go program, and hands it the bridge that app/internal/browser calls.
import "wasm_exec";
import { address, setAddress } from "./address.js";
import * as cipher from "./cipher.js";
import { draft, dropDrafts, setDraft } from "./drafts.js";
import { listen, resume } from "./events.js";
import "./grid.js";
import { watchInView } from "./in-view.js";
import * as jobs from "./jobs.js";
import * as lifecycle from "./lifecycle.js";
import { compile } from "./load.js";
import * as morph from "./morph.js";
import * as outlet from "./outlet.js";
import * as prefs from "./prefs.js";
import * as records from "./records.js";
import * as recovery from "./recovery.js";
import "./wrap.js";

const root = document.documentElement;

const bridge = {
  ...cipher,
  ...jobs,
  ...lifecycle,
  ...morph,
  ...outlet,
  ...prefs,
  ...records,
  ...recovery,
  address,
  setAddress,
  draft,
  setDraft,
  dropDrafts,
  listen,

  /** Follows the last patch of a rendering. */
  rendered() {
    for (const field of morph.finish()) resume(field);
    watchInView();
  },

  /** Calls whose answer the app has not had yet. Tests wait for none. */
  pending: 0,

  /**
   * Calls an asynchronous function of the bridge, and answers with its value or the name of its error.
   * @param {(value: unknown, error: string) => void} answer
   * @param {(...args: unknown[]) => Promise<unknown>} call
   * @param {unknown[]} args
   */
  ask(answer, call, ...args) {
    bridge.pending++;
    call(...args)
      .then(
        (value) => answer(value, ""),
        (error) => answer(null, error?.name || "Error"),
      )
      .finally(() => bridge.pending--);
  },

  /** @param {number} unixMilliseconds */
  zoneOffset: (unixMilliseconds) => -60 * new Date(unixMilliseconds).getTimezoneOffset(),
};

async function start() {
  Object.assign(globalThis, { metro: bridge });
  records.warmUp();
  const go = new Go();
  const module = await compile();
  jobs.useModule(module);
  const instance = await WebAssembly.instantiate(module, go.importObject);
  // The program never returns, so its end is a fault that it could not recover from.
  go.run(instance).then(() => recovery.crash("the program has exited"), recovery.crash);
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError || event.error instanceof RangeError) {
      recovery.crash(event.error);
    }
  });
}

if (root.dataset.state === "loading") {
  start()
    .catch(() => {
      root.dataset.state = "failed";
    })
    .then(() => setTimeout(lifecycle.keepOffline, 200)); // after the first screen
}
