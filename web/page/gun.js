// The phone as a gun: the game's own buttons, under the pad that walks.
import { makeButtons } from './button.js';
import { find } from './dom.js';

/**
 * @param {import('./link.js').Link} link
 * @param {AbortSignal} signal Ends it.
 * @returns {(reply: import('./link.js').Reply) => void}
 */
export function startGun(link, signal) {
  const gun = find('gun', HTMLElement);
  let made = '';
  return ({ pad, buttons }) => {
    gun.hidden = pad !== 'gun';
    if (gun.hidden || made === JSON.stringify(buttons)) return;
    made = JSON.stringify(buttons);
    gun.replaceChildren(...makeButtons(buttons, link, signal));
  };
}
