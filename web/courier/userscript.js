// As a userscript it only adds a button, and only on a forum that it knows, where the GM is logged in.
import { mount, openPanel, thisForum } from "./panel.js";
import { button } from "./widgets.js";

function isKnown() {
  try {
    return thisForum() !== null;
  } catch {
    return false;
  }
}

if (isKnown()) mount(button("launch", openPanel, "main launch"));
