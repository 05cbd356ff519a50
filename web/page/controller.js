// The phone in the hand: its sensors, its pad and its buttons.
import { watchButton } from './button.js';
import { find, show } from './dom.js';
import { pulse } from './feel.js';
import { startGun } from './gun.js';
import { watchPad } from './pad.js';
import { watchSensors } from './sensors.js';
import { startWheel } from './wheel.js';

/** @typedef {import('./link.js').Link} Link */
/** @typedef {import('./link.js').Reply} Reply */

const ADVICE = {
  menu: 'Swipe right for the next item and left for the one before. Tap twice to choose.',
  swipes: 'Swipe and tap here. Hold to pause.',
  stick: 'Drag a finger here.',
  grip: 'Swing the phone. If it is off target, point its top at the screen and press Recentre.',
  idle: 'Another phone is playing. Choose a hand when it is your turn.',
  wheel: '',
  gun: 'Point the top of the phone to aim. Drag here to walk.',
};
const SENSELESS = 'The motion sensors are refused or missing, so a finger on the pad stands in.';

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
function watchButtons(link, signal) {
  const section = find('controller', HTMLElement);
  for (const button of section.querySelectorAll('button')) {
    const { touch, button: name } = button.dataset;
    if (name) watchButton(button, signal, (time, down) => link.send(time, 'button', name, down));
    const swipe = (/** @type {Event} */ event) => link.send(event.timeStamp, 'touch', touch);
    if (touch) button.addEventListener('click', swipe, { signal });
  }
  /** @param {Event} event */
  function recentre({ timeStamp }) {
    link.send(timeStamp, 'recentre');
    pulse(0.4, 60);
  }
  for (const id of ['recentre', 'straighten'])
    find(id, HTMLElement).addEventListener('click', recentre, { signal });
  // A long press would open a menu.
  section.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {(hand: string) => void} Shows the hand that Limber has for this phone.
 */
function watchHands(link, signal) {
  const inputs = [...find('hands', HTMLElement).querySelectorAll('input')];
  let chosen = -Infinity;
  for (const input of inputs) {
    /** @param {Event} event */
    const choose = ({ timeStamp }) => {
      chosen = timeStamp;
      link.send(timeStamp, 'hand', input.value);
    };
    input.addEventListener('change', choose, { signal });
  }
  return (hand) => {
    // Replies that were already on their way would undo a choice.
    if (performance.now() - chosen < 700) return;
    for (const input of inputs) input.checked = input.value === hand;
  };
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal Ends it.
 * @returns {(reply: Reply) => void}
 */
export function startController(link, signal) {
  const pad = find('pad', HTMLElement);
  let senseless = false;
  // A stick earns a hand, as an orientation does.
  const offerStick = () => link.send(performance.now(), 'stick', 0, 0);
  const repeatOrientation = watchSensors(link, signal, (working) => {
    senseless = !working;
    show('senseless', working ? '' : SENSELESS);
    if (senseless) offerStick();
  });
  const showHand = watchHands(link, signal);
  const showWheel = startWheel(link, signal);
  const showGun = startGun(link, signal);
  watchPad(link, signal);
  watchButtons(link, signal);
  return (reply) => {
    const shown = reply.pad === 'grip' && senseless ? 'stick' : reply.pad;
    const use = shown === 'gun' ? 'stick' : shown;
    if (reply.first) repeatOrientation();
    if (reply.first && senseless) offerStick();
    if (reply.pulse[0] > 0) pulse(reply.pulse[0] / 100, reply.pulse[1]);
    if (pad.dataset.use !== use) pad.dataset.use = use;
    show('advice', ADVICE[shown]);
    showHand(reply.hand);
    showWheel(reply, senseless);
    showGun(reply);
  };
}
