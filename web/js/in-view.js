// Clicks the elements marked with host.InView as they come near the viewport, once for each binding.

/** @type {Map<Element, string | null>} */
let watched = new Map();

const observer = new IntersectionObserver(
  (entries) => {
    // Each click renders, and that may give a later element another job.
    const near = entries
      .filter((entry) => entry.isIntersecting)
      .map(({ target }) => ({ target, bound: binding(target) }));
    for (const { target, bound } of near) {
      if (!(target instanceof HTMLElement) || watched.get(target) !== bound) continue;
      observer.unobserve(target);
      target.click();
    }
  },
  { rootMargin: "100% 0px" },
);

export function watchInView() {
  const before = watched;
  watched = new Map([...document.querySelectorAll("[data-in-view]")].map((element) => [element, binding(element)]));
  for (const [element, bound] of before) if (watched.get(element) !== bound) observer.unobserve(element);
  for (const [element, bound] of watched) if (before.get(element) !== bound) observer.observe(element);
}

/** @param {Element} element */
function binding(element) {
  return element.getAttribute("data-click");
}
