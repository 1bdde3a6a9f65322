// The panel over the forum's page.
import { collectView } from "./collect-view.js";
import { deliverView } from "./deliver-view.js";
import { game, switchTo } from "./memory.js";
import style from "./panel.css";
import { phpbb } from "./phpbb.js";
import { trialView } from "./trial-view.js";
import { Trouble } from "./trouble.js";
import { attempt, block, button, element, fill, notice } from "./widgets.js";
import { say } from "./words.js";
import { xenforo } from "./xenforo.js";

const HOST = "metro-courier";

/** Throws if the engine is known but the GM is not logged in, or its theme is not known. */
export const thisForum = () => xenforo() ?? phpbb();

/** Puts an element where the forum's styles do not reach, and its scripts do not come across it. @param {Element} content */
export function mount(content) {
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "closed" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
  root.append(content);
  for (const kind of ["keydown", "keyup", "keypress", "paste", "copy"])
    host.addEventListener(kind, (event) => event.stopPropagation());
  document.body.append(host);
  return host;
}

/** Opens the panel, or shows again the one that is there: it may be in the middle of sending. */
export function openPanel() {
  const existing = document.getElementById(HOST);
  if (existing) return void existing.dispatchEvent(new Event(HOST));
  const body = block("stack");
  const dialog = element("dialog", { lang: LANGUAGE, ariaLabel: say("name") });
  fill(
    dialog,
    element(
      "header",
      {},
      element("h1", {}, say("name")),
      button("close", () => dialog.close()),
    ),
    body,
  );
  const host = mount(dialog);
  host.id = HOST;
  host.addEventListener(HOST, () => dialog.open || dialog.showModal());
  dialog.showModal();
  furnish(body);
}

/** @param {Element} body */
async function furnish(body) {
  const news = notice();
  fill(news, say("loading"));
  fill(body, news);
  await attempt(news, async () => {
    const forum = thisForum();
    if (!forum) throw new Trouble("engine");
    const list = await forum.list();
    const title = block("row hint");
    const collecting = collectView(forum, list);
    const anotherGame = () => {
      if (!confirm(say("anotherGameSure"))) return;
      switchTo("");
      furnish(body);
    };
    const refresh = () => {
      fill(title, ...(game().id ? [say("game", { title: game().title }), button("anotherGame", anotherGame)] : []));
      collecting.refresh();
    };
    refresh();
    fill(body, title, trialView(forum, list), collecting.view, deliverView(forum, refresh));
  });
  if (news.isConnected)
    body.append(
      block(
        "row",
        button("retry", () => furnish(body)),
      ),
    );
}
