// A button that can be held.

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal Ends it.
 * @param {(time: number, down: boolean) => void} tell
 */
export function watchButton(element, signal, tell) {
  let held = false;
  let fingered = -Infinity;

  /** @param {Event} event */
  function follow({ type, timeStamp }) {
    if (held === (type === 'pointerdown')) return;
    held = !held;
    fingered = timeStamp;
    tell(timeStamp, held);
  }

  // A screen reader or a keyboard clicks with no finger before it.
  /** @param {Event} event */
  function click({ timeStamp }) {
    if (timeStamp - fingered < 500) return;
    tell(timeStamp, true);
    tell(timeStamp, false);
  }

  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'pointerleave'])
    element.addEventListener(type, follow, { signal });
  element.addEventListener('click', click, { signal });
}
