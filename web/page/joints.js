// From the model's 33 landmarks to Limber's joints.

/** @typedef {import('@mediapipe/pose').Landmark} Landmark */

const EARS = [7, 8];
const SHOULDERS = [11, 12];
const WRISTS = [15, 16];
const HIPS = [23, 24];
// Limber's joints in order: the head, and then the left and right of each pair.
const JOINTS = [EARS, ...[11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28].map((mark) => [mark])];

export const BONES = [
  [11, 12], [11, 13], [13, 15], [12, 14], [14, 16], [11, 23],
  [12, 24], [23, 24], [23, 25], [25, 27], [24, 26], [26, 28],
];

/** @param {Landmark} mark */
export function isSeen(mark) {
  return (mark.visibility ?? 0) > 0.5;
}

/**
 * @param {Landmark[]} marks
 * @param {number[]} which
 */
function middle(marks, which) {
  /** @param {'x' | 'y' | 'z'} axis */
  const mean = (axis) => which.reduce((sum, mark) => sum + marks[mark][axis], 0) / which.length;
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

/**
 * The model has x to the picture's right, which is the player's left, and y down.
 * @param {Landmark[]} world
 * @returns {(number[] | null)[]} In metres, or null for a joint that is out of sight.
 */
export function jointsOf(world) {
  return JOINTS.map((which) => {
    if (!which.some((mark) => isSeen(world[mark]))) return null;
    const { x, y, z } = middle(world, which);
    return [-x, -y, z].map((metres) => Math.round(metres * 1000) / 1000);
  });
}

/**
 * @param {Landmark[]} marks
 * @param {number} aspect How much longer a unit of x is than one of y.
 */
function torsoSpread(marks, aspect) {
  const which = [...EARS, ...SHOULDERS, ...HIPS];
  const centre = middle(marks, which);
  return which
    .map((i) => Math.hypot((marks[i].x - centre.x) * aspect, marks[i].y - centre.y))
    .reduce((sum, reach) => sum + reach);
}

/**
 * The size compares the picture with the world, so it stays the same as someone turns or bends.
 * @param {Landmark[]} marks In the picture.
 * @param {Landmark[]} world
 * @param {number} aspect The picture's width over its height.
 * @returns {import('./keeper.js').Spot}
 */
export function spotOf(marks, world, aspect) {
  const { x, y } = middle(marks, SHOULDERS);
  return { x: x * aspect, y, metre: torsoSpread(marks, aspect) / torsoSpread(world, 1) };
}

/**
 * One arm is enough to play with.
 * @param {Landmark[]} marks
 */
export function showsArms(marks) {
  return SHOULDERS.every((i) => isSeen(marks[i])) && WRISTS.some((i) => isSeen(marks[i]));
}
