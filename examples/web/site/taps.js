// A double tap must not press what the first tap has brought under the finger.

const DOUBLE_TAP_MILLISECONDS = 450;
/** How far a finger strays between the two taps, in pixels. */
const DOUBLE_TAP_DISTANCE = 48;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("label, button, summary, input") : null);

export function ignoreDoubleTaps() {
  /** @type {{ control: Element, x: number, y: number, time: number } | null} */
  let first = null;
  let isIgnored = false;

  /** @param {PointerEvent} tap */
  const isSecondTap = ({ clientX, clientY, timeStamp, target }) =>
    first !== null &&
    timeStamp - first.time < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_DISTANCE &&
    // Taps on a control that stays, such as a stepper, or on its neighbour, all count.
    ![target, document.elementFromPoint(first.x, first.y)].map(controlOf).includes(first.control);

  const early = { capture: true, passive: false };
  /** @param {PointerEvent} tap */
  const begin = (tap) => {
    isIgnored = isSecondTap(tap);
  };
  /** @param {UIEvent} event A click from the keyboard or a screen reader has no `detail`. */
  const guard = (event) => {
    if (!isIgnored || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  /** @param {MouseEvent} click */
  const remember = ({ target, detail, clientX: x, clientY: y, timeStamp: time }) => {
    const control = controlOf(target);
    if (detail > 0 && !isIgnored) first = control && { control, x, y, time };
  };
  addEventListener("pointerdown", begin, early);
  // Lists and sliders answer before the click.
  for (const type of /** @type {const} */ (["touchstart", "mousedown", "click"])) addEventListener(type, guard, early);
  addEventListener("click", remember, early);
  // A held key repeats on whatever has taken the focus.
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && key.preventDefault(), early);
}
