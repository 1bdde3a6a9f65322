// A harmless message, to see that sending works on this forum before any secret is trusted to it.
import { nameOf } from "./collect.js";
import { setTried, wasTried } from "./memory.js";
import { without } from "./pages.js";
import { Round } from "./round.js";
import { now } from "./time.js";
import { attempt, block, button, complain, element, fill, notice } from "./widgets.js";
import { say } from "./words.js";

/** @param {Forum} forum @param {import("./collect-view.js").List} list */
export function trialView(forum, { user, conversations }) {
  const news = notice();
  const options = conversations.map((one) => element("option", { value: one.id }, nameOf(one, user)));
  const choice = element(
    "select",
    { ariaLabel: say("trialTo") },
    element("option", { value: "" }, say("trialTo")),
    ...options,
  );
  const start = button("trialSend", () => attempt(news, run).then(() => start.removeAttribute("disabled")));

  async function run() {
    const to = conversations.find(({ id }) => id === choice.value);
    if (!to) return choice.focus();
    start.disabled = true;
    const [id, title, made] = [`trial-${now()}`, say("trialTitle"), now()];
    const address = { link: forum.linkOf(to.id), public: false, readers: without(to.members, [user]), others: [] };
    const letter = { ...address, slot: id, id, again: true, title, subject: title, place: id, text: say("trialText") };
    const delivery = {
      game: "trial",
      title,
      turn: 0,
      made,
      since: made,
      dialect: "plain",
      gms: [],
      greeting: "",
      letters: [letter],
    };
    const round = new Round(forum, delivery, {
      began: () => fill(news, say("sending")),
      waits: (seconds) => fill(news, say("waiting", { seconds, minutes: Math.ceil(seconds / 60) })),
      ended(_, trouble) {
        if (trouble) return complain(news, trouble);
        setTried();
        fill(news, block("good", say("trialDone")));
      },
    });
    round.isTrial = true;
    await round.run([letter]);
  }

  const view = element(
    "details",
    { id: "trial", open: !wasTried() },
    element("summary", {}, say("trialTitle")),
    block("stack", say("trialWhy", { text: say("trialText") }), choice, block("row", start), news),
  );
  view.ontoggle = () => view.open || attempt(news, setTried);
  return view;
}
