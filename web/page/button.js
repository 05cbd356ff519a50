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

/**
 * A game's own, of which the first is the chief.
 * @param {import('./link.js').Reply['buttons']} buttons
 * @param {import('./link.js').Link} link
 * @param {AbortSignal} signal
 */
export function makeButtons(buttons, link, signal) {
  return buttons.map(([name, label], place) => {
    const button = document.createElement('button');
    button.textContent = label;
    button.classList.toggle('strong', place === 0);
    watchButton(button, signal, (time, down) => link.send(time, 'button', name, down));
    return button;
  });
}
