// The touch pad, on which a finger swipes and taps, or pushes a stick.
import { find } from './dom.js';

/** @typedef {import('./link.js').Link} Link */

const SWIPE = 28; // In pixels. A swipe counts from here, without waiting for the finger to lift.
const STICK = 80;
const HOLD = 800; // In milliseconds.
/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'tap',
};

/**
 * @param {number} right
 * @param {number} up
 */
function direction(right, up) {
  if (Math.abs(right) > Math.abs(up)) return right > 0 ? 'right' : 'left';
  return up > 0 ? 'up' : 'down';
}

/**
 * Where the stick is pushed to, within a circle of radius 1.
 * @param {number} right
 * @param {number} up
 */
function pushed(right, up) {
  const reach = Math.max(Math.hypot(right, up), STICK);
  return [right, up].map((way) => Math.round((100 * way) / reach) / 100);
}

/**
 * What it does is its `data-use` as the finger lands: "swipes", "menu", "stick", or else nothing.
 * @param {Link} link
 * @param {AbortSignal} signal Ends it.
 */
export function watchPad(link, signal) {
  const pad = find('pad', HTMLElement);
  const knob = find('knob', SVGElement);
  /** @type {{id: number, x: number, y: number, use?: string} | undefined} */
  let finger;
  let holding = 0;

  /**
   * A touch gives one gesture at most.
   * @param {number} time
   * @param {string} gesture
   */
  function give(time, gesture) {
    if (finger?.use !== 'swipes' && finger?.use !== 'menu') return;
    finger.use = undefined;
    link.send(time, 'touch', gesture);
  }

  /** @param {PointerEvent} event */
  function land({ pointerId, clientX, clientY, timeStamp }) {
    if (finger) return give(timeStamp, 'pair');
    finger = { id: pointerId, x: clientX, y: clientY, use: pad.dataset.use };
    holding = setTimeout(() => give(performance.now(), 'hold'), HOLD);
    pad.setPointerCapture(pointerId);
  }

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX, clientY, timeStamp }) {
    if (finger?.id !== pointerId) return;
    const [right, up] = [clientX - finger.x, finger.y - clientY];
    const [across, upwards] = pushed(right, up);
    knob.setAttribute('transform', `translate(${35 * across} ${-35 * upwards})`);
    if (finger.use === 'stick') link.send(timeStamp, 'stick', across, upwards);
    if (Math.hypot(right, up) >= SWIPE) give(timeStamp, direction(right, up));
  }

  /** @param {PointerEvent} event */
  function lift({ pointerId, type, timeStamp }) {
    if (finger?.id !== pointerId) return;
    if (finger.use === 'stick') link.send(timeStamp, 'stick', 0, 0);
    if (type === 'pointerup') give(timeStamp, 'tap');
    clearTimeout(holding);
    knob.removeAttribute('transform');
    finger = undefined;
  }

  /** @param {KeyboardEvent} event */
  function press({ key, timeStamp }) {
    if (key in KEYS) link.send(timeStamp, 'touch', KEYS[key]);
  }

  // Or the browser takes a swipe for a fling, and the next tap on a button only for stopping it.
  pad.addEventListener('touchstart', (event) => event.preventDefault(), { signal, passive: false });
  pad.addEventListener('pointerdown', land, { signal });
  pad.addEventListener('pointermove', move, { signal });
  pad.addEventListener('pointerup', lift, { signal });
  pad.addEventListener('pointercancel', lift, { signal });
  pad.addEventListener('keydown', press, { signal });
}
