// The page is a controller or a camera, or asks which it is to be.
import { startCamera } from './camera.js';
import { startController } from './controller.js';
import { find, show } from './dom.js';
import { allowFeeling, holdUpright, stayAwake } from './feel.js';
import { Link } from './link.js';
import { askForSensors } from './sensors.js';

/** @typedef {'welcome' | 'controller' | 'camera'} Role */

const TROUBLES = {
  lost: '',
  expired: 'Limber has a new code. Scan its QR code again, or type the digits.',
  replaced: 'Limber is now open in another tab.',
  full: 'Limber already has eight. This one will join when another leaves.',
};

/** @type {Role} */
let role = 'welcome';
let ending = new AbortController();
let cameraTurn = 0;
let delayShown = 0;

/** @param {import('./link.js').Reply} reply */
function showReply({ first, number, delay }) {
  if (first) {
    find('link', HTMLElement).className = 'connected';
    show('state', `${role === 'camera' ? 'Camera' : 'Phone'} ${number}`);
    show('trouble', '');
  }
  if (!first && performance.now() - delayShown < 1000) return;
  delayShown = performance.now();
  show('delay', `${delay} ms`);
}

/** @param {string} state */
function showUnconnected(state) {
  find('link', HTMLElement).className = '';
  show('state', state);
  show('delay', '');
}

/** @param {string} why */
function giveUp(why) {
  become('welcome');
  show('trouble', why);
}

/** @param {import('./link.js').Trouble} trouble */
function showTrouble(trouble) {
  showUnconnected(trouble === 'full' ? 'Waiting…' : 'Reconnecting…');
  show('trouble', TROUBLES[trouble]);
  if (trouble === 'expired' || trouble === 'replaced') giveUp(TROUBLES[trouble]);
  // On loopback there is no form: the pairing screen opens this page again.
  find('code', HTMLElement).hidden = trouble !== 'expired' || location.protocol !== 'https:';
}

function connect() {
  ending.abort();
  ending = new AbortController();
  showUnconnected(role === 'welcome' ? '' : 'Connecting…');
  if (role === 'welcome') return;
  /** @param {import('./link.js').Reply} reply */
  function hear(reply) {
    showReply(reply);
    control?.(reply);
  }
  const link = new Link(role === 'camera', hear, showTrouble);
  const control = role === 'controller' ? startController(link, ending.signal) : undefined;
  if (role === 'camera') startCamera(link, ending.signal, cameraTurn, giveUp);
  ending.signal.addEventListener('abort', () => link.close());
  stayAwake();
}

/** @param {Role} chosen */
function become(chosen) {
  role = chosen;
  for (const section of document.querySelectorAll('section')) section.hidden = section.id !== role;
  find(role, HTMLElement).querySelector('h2')?.focus();
  show('trouble', '');
  connect();
}

/**
 * @param {string} selector
 * @param {() => void} act
 */
function onClick(selector, act) {
  for (const element of document.querySelectorAll(selector)) element.addEventListener('click', act);
}

onClick('#be-controller', () => {
  askForSensors().then(() => become('controller'));
  holdUpright();
});
onClick('#be-camera', () => become('camera'));
onClick('.leave', () => become('welcome'));
onClick('#flip', () => {
  cameraTurn++;
  connect();
});
addEventListener('click', allowFeeling, { capture: true });

// A hidden phone senses nothing, so the game is told at once and can pause. A camera goes on.
document.addEventListener('visibilitychange', () => {
  if (role === 'controller' && document.hidden) ending.abort();
  else if (role === 'controller') connect();
  else if (role === 'camera' && !document.hidden) stayAwake();
});
addEventListener('pagehide', () => ending.abort());
addEventListener('pageshow', ({ persisted }) => persisted && connect());

if (location.hash === '#camera') become('camera');
