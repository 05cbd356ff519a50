// The phone's orientation and motion.

/** @typedef {import('./link.js').Link} Link */

const SILENCE = 1500; // With no reading by then, there are no sensors.

/** @param {unknown} type An event's class. */
function permit(type) {
  return /** @type {{requestPermission?: () => Promise<string>}} */ (type)?.requestPermission?.();
}

/** Call it during a tap. Refusal shows as silence, as it does on browsers that never ask. */
export function askForSensors() {
  return Promise.allSettled([window.DeviceOrientationEvent, window.DeviceMotionEvent].map(permit));
}

/** @param {(number | null | undefined)[]} values */
function rounded(values) {
  return values.map((value) => Math.round((value ?? 0) * 100) / 100);
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal Ends it.
 * @param {(working: boolean) => void} tell
 * @returns {() => void} Sends the orientation again, which a browser gives only as it changes.
 */
export function watchSensors(link, signal, tell) {
  /** @type {number[] | undefined} */
  let angles;
  const timer = setTimeout(() => angles || tell(false), SILENCE);
  signal.addEventListener('abort', () => clearTimeout(timer));

  /** @param {DeviceOrientationEvent} event */
  function turn({ alpha, beta, gamma, timeStamp }) {
    if (beta === null) return;
    const first = !angles;
    angles = rounded([alpha, beta, gamma]);
    link.send(timeStamp, 'turn', ...angles);
    if (!first) return;
    // Sensors start from any heading, also after the phone has been locked.
    link.send(timeStamp, 'recentre');
    tell(true);
  }

  // It goes with the next orientation, which a request of its own would hold up.
  /** @param {DeviceMotionEvent} event */
  function move({ accelerationIncludingGravity: push, rotationRate: spin, timeStamp }) {
    if (typeof push?.x !== 'number') return;
    const values = [push.x, push.y, push.z, spin?.alpha, spin?.beta, spin?.gamma];
    link.add(timeStamp, 'motion', ...rounded(values));
  }

  addEventListener('deviceorientation', turn, { signal });
  addEventListener('devicemotion', move, { signal });
  return () => angles && link.send(performance.now(), 'turn', ...angles);
}
