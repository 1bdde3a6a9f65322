// Runs inline before the first paint, built for much older browsers than the
// app: it picks the language and theme, and decides whether the app can run
// and what shows until it does.
import { hasPref, pref } from "./prefs.js";

const root = document.documentElement;
root.lang = pref("lang");
if (pref("theme")) root.dataset.theme = pref("theme");

function canRun() {
  try {
    // Compiling the empty module also finds WebAssembly switched off by policy.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    new DecompressionStream("gzip");
    return true;
  } catch {
    return false;
  }
}

// Pages of the manual have no version, and no program to run.
if (root.dataset.version && canRun()) root.dataset.state = "loading";

// The home screen in the HTML has no games, so it is only for those who have never had one,
// and whose address names no other screen.
root.toggleAttribute("data-first-visit", !hasPref("game") && !location.hash);

// It repeats the app's ids, so it must go once the app is there.
new MutationObserver(() => {
  if (root.dataset.state !== "ready") return;
  for (const screen of document.querySelectorAll(".first-screen")) screen.remove();
}).observe(root, { attributeFilter: ["data-state"] });

// A cached page may name a script that the host no longer has.
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) root.dataset.state = "failed";
  },
  true,
);

addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || !event.target.closest("#retry")) return;
  const reload = () => location.reload();
  fetch(location.href, { cache: "reload" }).then(reload, reload);
});
