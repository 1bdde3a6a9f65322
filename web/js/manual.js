// Turns the pages of the manual inside metro.html, where they are all one document.
// Its address is a blob, and from a file Chromium follows no link to one, not even to a fragment.

/** Shows a page, given its name or "name/heading". @param {string} id */
function show(id) {
  const target = document.getElementById(id) ?? document.getElementById(id.split("/")[0]);
  for (const leaf of document.querySelectorAll(".leaf")) leaf.toggleAttribute("hidden", !leaf.contains(target));
  return target;
}

const showPresent = () => show(history.state ?? location.hash.slice(1));

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  const id = decodeURIComponent(String(link.getAttribute("href")).slice(1));
  history.pushState(id, "");
  const target = show(id);
  target?.setAttribute("tabindex", "-1");
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
});
addEventListener("popstate", showPresent);
showPresent();
