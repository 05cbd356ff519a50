// The camera: finds the player with the pose model, sends their joints, and shows them whether they
// are in view.
import { find, show } from './dom.js';
import { pulse } from './feel.js';
import { BONES, isSeen, jointsOf, showsArms, spotOf } from './joints.js';
import { Keeper } from './keeper.js';

/** @typedef {import('@mediapipe/pose').Pose} Pose */
/** @typedef {import('@mediapipe/pose').Results} Results */
/** @typedef {import('@mediapipe/pose').Landmark} Landmark */
/** @typedef {import('./link.js').Link} Link */

const FRAME = 1000 / 30;
const REST = 0.2; // The model holds up the page, which then needs this share of the time to send.
const SLUGGISH = 250; // A frame that takes longer would miss a flap.
const RESERVED_WIDTH = 1.3; // In metres.
const STEADY = 500; // How long a change in the view lasts before it is told.

const VIEWS = {
  loading: 'Getting ready…',
  nobody: 'Nobody is in view.',
  stranger: 'Stand still for a moment.',
  close: 'Step back until your hands show.',
  slow: 'You are in view, but this device is too slow to follow you.',
  seen: 'You are in view.',
};
/** @type {Record<string, string>} */
const FAULTS = {
  NotAllowedError: 'The camera was refused. Allow it beside the address, and try again.',
  NotFoundError: 'This device has no camera.',
  NotReadableError: 'Another program is using the camera.',
};

const video = find('video', HTMLVideoElement);
const frame = document.createElement('canvas');
/** @type {Promise<Pose> | undefined} It takes seconds to load, so it is kept. */
let model;

async function loadModel() {
  await new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: 'pose/pose.js' });
    script.onload = resolve;
    script.onerror = () => reject(new Error('Limber was built without the pose model.'));
    document.head.append(script);
  });
  const library = /** @type {typeof import('@mediapipe/pose')} */ (/** @type {unknown} */ (window));
  const pose = new library.Pose({ locateFile: (file) => `pose/${file}` });
  pose.setOptions({ modelComplexity: 0 });
  await pose.initialize();
  return pose;
}

/**
 * @param {AbortSignal} signal
 * @param {number} turn Which of the cameras, where 0 is the one that faces the player.
 */
async function openCamera(signal, turn) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const cameras = devices.filter((device) => device.kind === 'videoinput');
  const id = turn > 0 && cameras[turn % cameras.length]?.deviceId;
  const which = id ? { deviceId: { exact: id } } : { facingMode: 'user' };
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { ...which, width: 640, height: 480, frameRate: 30 },
  });
  const [track] = stream.getVideoTracks();
  signal.addEventListener('abort', () => track.stop());
  if (signal.aborted) track.stop();
  else video.srcObject = stream;
  await video.play();
  return track;
}

/** @param {import('./keeper.js').Spot | undefined} only The place to keep, if not all. */
function takeFrame(only) {
  const { videoWidth: width, videoHeight: height } = video;
  const brush = /** @type {CanvasRenderingContext2D} */ (frame.getContext('2d'));
  if (frame.width !== width || frame.height !== height) Object.assign(frame, { width, height });
  brush.drawImage(video, 0, 0);
  if (!only) return;
  const half = (RESERVED_WIDTH / 2) * only.metre;
  brush.fillStyle = 'grey';
  brush.fillRect((only.x - half) * height, 0, -width, height);
  brush.fillRect((only.x + half) * height, 0, width, height);
}

/** @param {Landmark[] | undefined} marks */
function drawBones(marks) {
  const { width, height } = frame;
  const canvas = Object.assign(find('bones', HTMLCanvasElement), { width, height });
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  if (!marks) return;
  Object.assign(brush, { strokeStyle: '#a8f5ff', lineWidth: height / 60, lineCap: 'round' });
  for (const [from, to] of BONES.map((bone) => bone.map((mark) => marks[mark]))) {
    if (!isSeen(from) || !isSeen(to)) continue;
    brush.moveTo(from.x * width, from.y * height);
    brush.lineTo(to.x * width, to.y * height);
  }
  brush.stroke();
}

/** @returns {(view: keyof VIEWS, time: number) => void} Tells of a view once it has lasted. */
function viewTeller() {
  const section = find('camera', HTMLElement);
  let latest = { view: '', since: 0 };
  return (view, time) => {
    if (view !== latest.view) latest = { view, since: latest.view ? time : -Infinity };
    if (time - latest.since < STEADY) return;
    if (view === 'seen' && !section.classList.contains('seen')) pulse(0.4, 80);
    section.classList.toggle('seen', view === 'seen');
    show('view', VIEWS[view]);
  };
}

/**
 * @param {Pose} pose
 * @param {Keeper} keeper
 * @param {Link} link
 * @param {number} time
 * @returns {Promise<keyof VIEWS>}
 */
async function look(pose, keeper, link, time) {
  /** @type {Partial<Results>} */
  let found = {};
  pose.onResults((results) => void (found = results));
  takeFrame(keeper.reserved(time));
  await pose.send({ image: frame });
  const { poseLandmarks: marks, poseWorldLandmarks: world } = found;
  const spot = marks && world && spotOf(marks, world, frame.width / frame.height);
  const isPlayer = keeper.judge(spot, time);
  link.send(time, 'body', ...(isPlayer && world ? jointsOf(world) : []));
  drawBones(isPlayer ? marks : undefined);
  if (!marks) return 'nobody';
  if (!isPlayer) return 'stranger';
  return showsArms(marks) ? 'seen' : 'close';
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @param {number} turn
 */
async function follow(link, signal, turn) {
  const tell = viewTeller();
  tell('loading', 0);
  const track = await openCamera(signal, turn);
  const pose = await (model ??= loadModel());
  if (signal.aborted) return;
  const keeper = new Keeper();
  const ticker = new Worker('ticker.js');
  signal.addEventListener('abort', () => ticker.terminate());
  while (!signal.aborted) {
    const time = performance.now();
    if (track.readyState === 'ended') throw new Error('The camera was disconnected.');
    // A phone that is locked or takes a call leaves its last picture standing.
    if (track.muted) link.send(time, 'body');
    const view = track.muted ? 'nobody' : await look(pose, keeper, link, time);
    const taken = performance.now() - time;
    tell(view === 'seen' && taken > SLUGGISH ? 'slow' : view, time);
    ticker.postMessage(Math.max(FRAME - taken, REST * taken));
    await new Promise((resolve) => (ticker.onmessage = resolve));
  }
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal Ends it.
 * @param {number} turn How many times the other camera has been asked for.
 * @param {(why: string) => void} fail
 */
export function startCamera(link, signal, turn, fail) {
  follow(link, signal, turn).catch((/** @type {Error} */ error) => {
    if (signal.aborted) return;
    if (!(error.name in FAULTS)) model = undefined;
    fail(FAULTS[error.name] ?? `The camera cannot be used. ${error.message}`);
  });
}
