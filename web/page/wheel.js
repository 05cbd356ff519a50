// The phone as a steering wheel, with the game's own buttons. Limber works out the tilt.
import { makeButtons, watchButton } from './button.js';
import { find } from './dom.js';

/** @typedef {import('./link.js').Link} Link */
/** @typedef {import('./link.js').Reply} Reply */

/**
 * Two buttons stand in for the sensors. A thumb may roll from one to the other.
 * @param {Link} link
 * @param {AbortSignal} signal
 */
function watchSteering(link, signal) {
  let steer = 0;
  for (const button of find('steering', HTMLElement).querySelectorAll('button'))
    watchButton(button, signal, (time, down) => {
      steer += Number(button.dataset.steer) * (down ? 1 : -1);
      link.send(time, 'stick', steer, 0);
    });
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal Ends it.
 * @returns {(reply: Reply, senseless: boolean) => void}
 */
export function startWheel(link, signal) {
  const wheel = find('wheel', HTMLElement);
  let made = '';
  watchSteering(link, signal);
  return ({ pad, buttons }, senseless) => {
    wheel.hidden = pad !== 'wheel';
    wheel.classList.toggle('senseless', senseless);
    if (wheel.hidden || made === JSON.stringify(buttons)) return;
    made = JSON.stringify(buttons);
    const [chief, ...others] = makeButtons(buttons, link, signal);
    find('chief', HTMLElement).replaceChildren(chief);
    find('others', HTMLElement).replaceChildren(...others);
  };
}
