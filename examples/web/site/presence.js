// Whether the person is at this tab. The bots move nowhere else, so two tabs never play one game at once.

let isElsewhere = false;
/** @type {(() => void)[]} */
const waiting = [];

for (const type of ["pointerdown", "keydown", "focus", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => {
    if (document.hidden) return;
    isElsewhere = false;
    for (const resolve of waiting.splice(0)) resolve();
  });
}

/** Another tab has just moved, so this one watches until the person turns to it. */
export function leaveToOtherTab() {
  isElsewhere = true;
}

/** @returns {Promise<void>} */
export const presence = () =>
  new Promise((resolve) => (isElsewhere || document.hidden ? waiting.push(resolve) : resolve()));
