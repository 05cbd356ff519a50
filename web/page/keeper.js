// Decides whether the person whom the model found is the player. The model follows one person, and
// can slip to anyone who crosses the picture. So a player is someone who has stood in one place,
// and is followed only by small steps that stay near it.

/**
 * Where someone is in the picture. Lengths are in the picture's heights.
 * @typedef {object} Spot
 * @property {number} x Of the middle of the shoulders.
 * @property {number} y
 * @property {number} metre How long a metre looks there.
 */

const STEP = 0.45; // In metres, from one frame to the next.
const LEASH = 0.7; // From where they have been standing.
const STILL = 0.2;
const NEARER = 1.35; // The most by which their size may differ.
const SETTLING = 3000; // In milliseconds: how slowly their place follows them.
const BLINK = 300; // A loss this short needs no standing still.
const RETURN = 700; // How long to stand still, in an empty place or the player's own,
const TAKE_OVER = 2000; // and in any other.
const RESERVE = 3000; // How long the player's place is kept for them.

/**
 * @param {Spot} a
 * @param {Spot} b
 * @param {number} metres
 */
function near(a, b, metres) {
  const sizes = Math.max(a.metre, b.metre) / Math.min(a.metre, b.metre);
  return Math.hypot(a.x - b.x, a.y - b.y) < metres * b.metre && sizes < NEARER;
}

export class Keeper {
  /** @type {{home: Spot, last: Spot, time: number} | undefined} */
  #player;
  /** @type {{spot: Spot, since: number} | undefined} */
  #stranger;
  /** @type {number | undefined} When the player was first missed. */
  #missed;

  /**
   * @param {Spot | undefined} spot Of whoever was found.
   * @param {number} time In milliseconds.
   * @returns {boolean} Whether they are the player.
   */
  judge(spot, time) {
    if (spot && (this.#follow(spot, time) || this.#admit(spot, time))) {
      this.#missed = this.#stranger = undefined;
      return true;
    }
    if (!spot) this.#stranger = undefined;
    this.#missed ??= time;
    return false;
  }

  /**
   * While the player is missed, the only place in which to look, so that nobody beside it is found.
   * @param {number} time
   * @returns {Spot | undefined}
   */
  reserved(time) {
    return time - (this.#missed ?? -Infinity) < RESERVE ? this.#player?.home : undefined;
  }

  /**
   * @param {Spot} spot
   * @param {number} time
   */
  #follow(spot, time) {
    const player = this.#player;
    if (!player || time - (this.#missed ?? time) > BLINK) return false;
    if (!near(spot, player.last, STEP) || !near(spot, player.home, LEASH)) return false;
    const share = 1 - Math.exp((player.time - time) / SETTLING);
    const { x, y, metre } = player.home;
    const home = {
      x: x + (spot.x - x) * share,
      y: y + (spot.y - y) * share,
      metre: metre + (spot.metre - metre) * share,
    };
    this.#player = { home, last: spot, time };
    return true;
  }

  /**
   * @param {Spot} spot
   * @param {number} time
   */
  #admit(spot, time) {
    if (!this.#stranger || !near(spot, this.#stranger.spot, STILL))
      this.#stranger = { spot, since: time };
    const welcome = !this.#player || near(spot, this.#player.home, LEASH);
    if (!welcome && (this.#missed === undefined || this.reserved(time))) return false;
    if (time - this.#stranger.since < (welcome ? RETURN : TAKE_OVER)) return false;
    this.#player = { home: spot, last: spot, time };
    return true;
  }
}
