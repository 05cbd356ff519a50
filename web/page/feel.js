// What the phone itself does: buzzes, sounds and stays awake. Browsers each lack some of these.

/** @type {AudioContext | undefined} */
let audio;

/** Call it during a tap, as a browser allows none of this at other times. */
export function allowFeeling() {
  audio ??= new AudioContext({ latencyHint: 'interactive' });
  audio.resume().catch(() => {});
}

/** Call it during a tap. A swung phone would otherwise keep turning its page round. */
export async function holdUpright() {
  /** @type {ScreenOrientation & {lock?: (way: string) => Promise<void>}} */
  const orientation = screen.orientation;
  if (!matchMedia('(pointer: coarse)').matches) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    await orientation.lock?.('portrait');
  } catch {
    // An iPhone has its own switch for this.
  }
}

/** The lock lapses whenever the page is hidden. */
export function stayAwake() {
  navigator.wakeLock?.request('screen').catch(() => {});
}

/**
 * A short falling note, high enough for a phone's speaker.
 * @param {number} strength From 0 to 1.
 * @param {number} seconds
 */
function knock(strength, seconds) {
  if (!audio) return;
  const start = audio.currentTime;
  const end = start + Math.min(Math.max(seconds, 0.08), 0.3);
  const note = new OscillatorNode(audio, { type: 'triangle' });
  const gain = new GainNode(audio);
  note.frequency.setValueAtTime(500 + 700 * strength, start);
  note.frequency.exponentialRampToValueAtTime(220, end);
  gain.gain.setValueAtTime(0.7 * strength, start);
  gain.gain.exponentialRampToValueAtTime(0.001, end);
  note.connect(gain).connect(audio.destination);
  note.start(start);
  note.stop(end);
}

/**
 * A phone's motor has one strength, so a gentle pulse is a shorter one.
 * @param {number} strength From 0 to 1.
 * @param {number} milliseconds
 */
export function pulse(strength, milliseconds) {
  navigator.vibrate?.(Math.max(Math.round(milliseconds * strength), 15));
  knock(strength, milliseconds / 1000);
}
