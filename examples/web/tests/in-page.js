// Runs in the page before its own scripts.

// Every new game gets the same deals.
crypto.getRandomValues = () => [0, 2019];

const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());

/** The first control with which the person can go on, if the page waits for them. */
window.dueControl = () =>
  all(`#result[open] #continue, body:not(:has(dialog[open]))
       :is(#again, #choice .calls > *, #lay-away:enabled, .choosable[aria-pressed="false"], .playable)`)[0];

/** What is due, or must be read for it, but is off the screen, scrolled away or covered. */
window.outOfSight = () => {
  const dialog = ["#sheet", "#entry", "#menu", "#result"].find((id) => document.querySelector(id)?.open);
  const due = dialog
    ? `${dialog} :is(header, footer) button, ${dialog} .problem:not(:empty),
       ${dialog} form :is(button, input, select), ${dialog}:not(:has(details[open])) :is(#pages > a, #games label)`
    : `#choice :is(button, input), #hand > button, #weis, #notice, #tools button, #open-menu, .strip button, .advice,
       #write, #standing, #scores > *, #choice .face-up,
       #room:has(#notice[hidden]) #contract, #room:has(.stepper):not(:has(.advice):has(#choice .sign)) .seat:not([data-place="bottom"]) .note,
       #room:has(.playable):has(.advice) [data-place="bottom"] .note,
       #room:has(#notice[hidden]):has(#weis[hidden]):has(.playable):not(:has(.advice, .notice)) .note`;
  const isInSight = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const shows = ([x, y]) => element.contains(document.elementFromPoint(left + x, top + y));
    if (element.matches("#hand > *")) {
      // Of a card in the hand only a strip shows, which must be wide enough for a finger.
      const across = Array.from({ length: Math.floor(width / 2) }, (_, x) => [2 * x, height / 4]);
      return across.filter(shows).length * 2 >= 20;
    }
    const [xs, ys] = [width, height].map((size) => [5, size / 2, size - 5]);
    return element.scrollHeight <= element.clientHeight + 4 && xs.every((x) => ys.every((y) => shows([x, y])));
  };
  return all(due)
    .filter((element) => !isInSight(element))
    .map((element) => element.id || element.dataset.card || element.textContent);
};

/** Takes the first choice each time, until something matches `selector`. Throws if a control is out of sight. */
window.playUntil = async (selector) => {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    const control = window.dueControl();
    if (!control) continue;
    const hidden = document.getAnimations().length === 0 ? window.outOfSight() : [];
    if (hidden.length > 0) throw new Error(`out of sight: ${hidden}`);
    if (document.querySelector(selector)) return;
    if (control.id === "again") throw new Error(`the game is over without ${selector}`);
    control.click();
  }
};
