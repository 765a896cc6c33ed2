// Taps by several fingers at once. While two fingers are down, a browser makes a click of neither.

/** A finger that moves further than this many pixels is scrolling. */
const LONGEST_SLIP = 24;

/** Makes each finger's tap on a button in this area press that button exactly once. @param {HTMLElement} area */
export function countEveryTap(area) {
  /** Where each finger came down, by its identifier. @type {Map<number, Touch>} */
  const starts = new Map();
  let wasPressed = false;

  area.addEventListener("pointerdown", () => (wasPressed = false));
  area.addEventListener("touchstart", ({ changedTouches }) => {
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  }, { passive: true });

  area.addEventListener("touchend", (event) => {
    const tapped = event.target instanceof Element && event.target.closest("button");
    const touch = [...event.changedTouches].find(({ target }) => target === event.target);
    if (!tapped || !touch) return;
    const start = starts.get(touch.identifier) ?? touch;
    if (Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) > LONGEST_SLIP) return;
    tapped.click();
    wasPressed = true;
  });

  // The browser may follow a tap with a click of its own. A click by the keyboard or by a script has no `detail`.
  area.addEventListener("click", (event) => {
    if (wasPressed && event.detail > 0) event.stopPropagation();
  }, { capture: true });
}
