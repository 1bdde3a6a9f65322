// Drops the second half of a double click or tap, which would act twice, or press whatever the first put in its place.

const interval = 400; // milliseconds
const reach = 30; // pixels
const controls =
  "[data-click], button, summary, a, [data-change] :is([type=checkbox], [type=radio]), [data-change]:is([type=checkbox], [type=radio])";

export function guardDoubleTaps() {
  let last = { at: -interval, x: 0, y: 0 };
  /** The kind of pointer that has gone down since the last click. A label's click makes a second one with none. */
  let pointer = "";
  addEventListener(
    "pointerdown",
    (event) => {
      pointer = event.pointerType;
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0 || !pointer) return; // the keyboard, or a script
      const counted = event.detail > 1 || pointer !== "mouse"; // not every browser counts taps
      const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < reach;
      const doubled = counted && near && event.timeStamp - last.at < interval;
      pointer = "";
      if (doubled && acts(event.target)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
      }
    },
    true,
  );
}

/** @param {EventTarget | null} target */
function acts(target) {
  return (
    target instanceof Element &&
    Boolean(target.closest(controls) ?? target.closest("label")?.control?.matches(controls))
  );
}
