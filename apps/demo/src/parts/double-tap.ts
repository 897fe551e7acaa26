const DOUBLE_TAP_MS = 450;
const FINGER_PIXELS = 24;

interface Tap {
  event: MouseEvent;
  control: Element;
  /** React may keep a button and give it another job. */
  text: string | null;
}

function tapOf(event: MouseEvent): Tap {
  const target = event.target as Element;
  const control = target.closest('a, button, label') ?? target;
  return { event, control, text: control.textContent };
}

const isSoonAndNear = (first: MouseEvent, second: MouseEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PIXELS;

/**
 * Whether something else has come under the second tap, as when a dialog closes or the page shifts.
 * In `data-single-taps`, the same button may stand for something else, such as the next round's move.
 */
const fellThrough = (first: Tap, second: Tap): boolean =>
  first.control !== second.control ||
  first.text !== second.text ||
  !!second.control.closest('[data-single-taps]');

/** Drops the second half of a double tap that would fall through. */
export function guardDoubleTaps(): void {
  let first: Tap | undefined;
  let isMouse = true;
  let isStray = false;

  addEventListener('pointerdown', (event) => (isMouse = event.pointerType === 'mouse'), true);
  // A finger's tap also sends mousedown, which is what moves the focus and selects text.
  addEventListener('mousedown', judge, true);
  addEventListener('click', dropStray, true);

  function judge(event: MouseEvent): void {
    const tap = tapOf(event);
    // Every browser counts a mouse's clicks, at the user's own speed. Not all count a finger's.
    isStray =
      !!first &&
      (isMouse ? event.detail === 2 : isSoonAndNear(first.event, event)) &&
      fellThrough(first, tap);
    if (isStray) event.preventDefault();
    else first = tap;
  }

  function dropStray(event: MouseEvent): void {
    // A click from the keyboard has a count of 0.
    if (isStray && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    isStray = false;
  }
}
