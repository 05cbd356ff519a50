// Posts events to Limber, one request at a time, until each has been answered. It is not a
// WebSocket because iOS refuses those under a certificate that it was only told to put up with.

/**
 * @typedef {object} Reply
 * @property {number} now Limber's clock, in milliseconds.
 * @property {number} number This phone's or camera's.
 * @property {number} delay In milliseconds.
 * @property {'left' | 'right' | 'none'} hand
 * @property {'menu' | 'swipes' | 'stick' | 'grip' | 'idle' | 'wheel' | 'gun'} pad
 * @property {[name: string, label: string][]} buttons A wheel's or a gun's, the chief first.
 * @property {[number, number]} pulse Its strength out of 100, and its milliseconds.
 * @property {boolean} [first] The first since the link was made or mended.
 */
/** @typedef {'lost' | 'expired' | 'replaced' | 'full'} Trouble */
/** @typedef {[number: number, time: number, kind: string, ...values: unknown[]]} Sensed */

// Replies carry the buzzes, and a radio that is kept busy does not doze between packets.
const PHONE_BEAT = 40;
const CAMERA_BEAT = 250;
const RETRY = 400;
const PATIENCE = 2000;
const QUEUE_LIMIT = 200; // So that a request stays under Limber's limit.

/** @type {Record<number, Trouble>} */
const TROUBLES = { 404: 'expired', 409: 'replaced', 503: 'full' };

// The name outlasts the page, so that a phone keeps its number.
function browserName() {
  const fresh = crypto.getRandomValues(new Uint32Array(3)).join('').slice(0, 32);
  try {
    return (localStorage.limberName ??= fresh);
  } catch {
    return fresh;
  }
}

const name = browserName();
let latestOpened = 0;

export class Link {
  /** @type {Sensed[]} */
  #queue = [];
  #count = 0;
  #opened = (latestOpened = Math.max(Date.now(), latestOpened + 1));
  /** @type {number[] | undefined} Limber's time in its latest reply, and ours as that came. */
  #echo;
  #connected = false;
  #busy = false;
  #urgent = false;
  #closed = false;
  #timer = 0;
  #camera;
  #hear;
  #complain;

  /**
   * @param {boolean} camera
   * @param {(reply: Reply) => void} hear
   * @param {(trouble: Trouble) => void} complain
   */
  constructor(camera, hear, complain) {
    this.#camera = camera;
    this.#hear = hear;
    this.#complain = complain;
    this.#post();
  }

  /**
   * Adds an event to whatever is sent next.
   * @param {number} time When it was sensed, by `performance.now()`.
   * @param {string} kind
   * @param {unknown[]} values
   */
  add(time, kind, ...values) {
    this.#queue.push([++this.#count, Math.round(time * 100) / 100, kind, ...values]);
    if (this.#queue.length > (this.#camera ? QUEUE_LIMIT / 4 : QUEUE_LIMIT)) this.#dropOldest();
  }

  /** @type {Link['add']} Sends an event as soon as it can. */
  send(time, kind, ...values) {
    this.add(time, kind, ...values);
    this.#urgent = true;
    if (this.#connected) this.#post();
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.add(performance.now(), 'gone');
    navigator.sendBeacon('say', this.#message());
  }

  // A button that was let go must not be left held.
  #dropOldest() {
    const oldest = this.#queue.findIndex((event) => event[2] !== 'button');
    this.#queue.splice(Math.max(oldest, 0), 1);
  }

  #message() {
    return JSON.stringify({
      name,
      opened: this.#opened,
      camera: this.#camera,
      echo: this.#echo,
      sent: performance.now(),
      events: this.#queue,
    });
  }

  /** @returns {Promise<Reply | Trouble>} */
  async #exchange() {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE);
    try {
      const request = { method: 'POST', body: this.#message(), signal: abort.signal };
      const response = await fetch('say', request);
      const heard = performance.now();
      if (!response.ok) return TROUBLES[response.status] ?? 'lost';
      const reply = await response.json();
      this.#echo = [reply.now, heard];
      return reply;
    } catch {
      return 'lost';
    } finally {
      clearTimeout(timer);
    }
  }

  async #post() {
    if (this.#busy || this.#closed) return;
    clearTimeout(this.#timer);
    this.#busy = true;
    this.#urgent = false;
    const last = this.#count;
    const reply = await this.#exchange();
    this.#busy = false;
    if (this.#closed) return;
    if (typeof reply === 'string') this.#fail(reply);
    else this.#succeed(reply, last);
  }

  /** @param {Trouble} trouble */
  #fail(trouble) {
    this.#connected = false;
    this.#closed = trouble === 'expired' || trouble === 'replaced';
    this.#timer = setTimeout(() => this.#post(), RETRY);
    this.#complain(trouble);
  }

  /**
   * @param {Reply} reply
   * @param {number} last The number of the last event that it answers.
   */
  #succeed(reply, last) {
    const first = !this.#connected;
    this.#connected = true;
    this.#queue = this.#queue.filter((event) => event[0] > last);
    if (this.#urgent) this.#post();
    else this.#timer = setTimeout(() => this.#post(), this.#camera ? CAMERA_BEAT : PHONE_BEAT);
    this.#hear({ ...reply, first });
  }
}
