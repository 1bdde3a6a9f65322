// Installing, working offline and updating.
import { address, onAddressChange, setAddress } from "./address.js";
import { save as saveDrafts } from "./draft-store.js";
import { committed, onOtherCommit } from "./records.js";
import { flushTyping } from "./waiting.js";

/** The notices, numbered as host.Notice. */
const [hidden, recordsChanged, statusChanged, addressChanged] = [0, 1, 2, 3];
const version = document.documentElement.dataset.version ?? "";
const fromFile = document.getElementById("manual") !== null;

/** @type {(notice: number) => void} */
let notify = () => {};
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** The version that the service worker serves, once known. */
let cachedVersion = "";
/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installPrompt;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  notify(statusChanged);
});

/** @param {(notice: number) => void} listener */
export function watch(listener) {
  notify = listener;
  onOtherCommit(() => notify(recordsChanged));
  onAddressChange(() => {
    const wanted = address();
    flushTyping(); // it belongs to the screen that is being left, whose address the app may write again
    setAddress(wanted, false);
    notify(addressChanged);
  });
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

function leave() {
  flushTyping();
  notify(hidden);
  saveDrafts();
}

export function status() {
  return {
    version,
    fromFile,
    offline: fromFile || cachedVersion !== "",
    installed: matchMedia("(display-mode: standalone)").matches,
    installable: installPrompt !== undefined,
    // The page itself is stale if it came from the browser's cache on a first visit.
    updateReady: cachedVersion !== "" && (Boolean(registration?.waiting) || cachedVersion !== version),
  };
}

export function install() {
  installPrompt?.prompt?.().catch(() => {}); // the browser's own menu still installs
  installPrompt = undefined;
}

/** Reloads, into the new version if one is waiting. */
export async function update() {
  if (registration?.waiting) registration.waiting.postMessage("update");
  else await reload();
}

/** Caches the site, and looks for new versions from then on. */
export async function keepOffline() {
  try {
    if (fromFile) return;
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    return; // not HTTPS, or forbidden: the status says so
  }
  const look = () => registration?.update().catch(() => {}); // offline is no fault
  const follow = () => registration?.installing?.addEventListener("statechange", () => notify(statusChanged));
  registration.addEventListener("updatefound", follow);
  follow();
  setInterval(look, 60 * 60 * 1000);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());

  cachedVersion = await versionOf((await navigator.serviceWorker.ready).active);
  notify(statusChanged);
  navigator.serviceWorker.addEventListener("controllerchange", async () => {
    if ((await versionOf(navigator.serviceWorker.controller)) !== cachedVersion) await reload();
  });
}

/** @param {ServiceWorker | null} worker @returns {Promise<string>} */
function versionOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage("version", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function reload() {
  leave();
  await committed();
  location.reload();
}
