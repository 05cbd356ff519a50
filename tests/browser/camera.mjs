// camera.mjs URL VIDEO: shows the video to the camera's page, hides its tab, and plays a little.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { executablePath, title, until } from './rig.mjs';

const [url, video] = process.argv.slice(2);
const PATIENCE = 240000; // Without a graphics card, the model takes seconds a frame.
const [HEAD, LEFT_WRIST, RIGHT_WRIST, LEFT_ANKLE] = [0, 5, 6, 11];

// Playwright keeps every tab visible and focused, so this speaks to Chromium itself.
const flags = `--headless --no-sandbox --remote-debugging-pipe --user-data-dir=profile
  --no-first-run --disable-background-networking --disable-component-update --disable-sync
  --disable-quic --use-angle=swiftshader --enable-unsafe-swiftshader
  --use-fake-ui-for-media-stream --use-fake-device-for-media-stream`.split(/\s+/);
const child = spawn(executablePath, [...flags, `--use-file-for-fake-video-capture=${video}`], {
  stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
});
process.on('exit', () => child.kill());

const answers = [];
function ask(method, params, sessionId) {
  child.stdio[3].write(`${JSON.stringify({ id: answers.length, method, params, sessionId })}\0`);
  return new Promise((resolve) => answers.push(resolve));
}

const bodies = new Map();
function noteRequest({ url: wanted, postData }) {
  assert.equal(new URL(wanted).origin, new URL(url).origin, 'it works offline');
  for (const [number, , kind, ...joints] of postData ? JSON.parse(postData).events : []) {
    assert.ok(kind === 'body' || kind === 'gone', 'only joints are sent');
    if (joints.length > 0) bodies.set(number, joints);
  }
}

let unread = '';
child.stdio[4].setEncoding('utf8').on('data', (text) => {
  const messages = (unread + text).split('\0');
  unread = messages.pop();
  for (const { id, result, method, params } of messages.map((message) => JSON.parse(message))) {
    answers[id]?.(result);
    if (method === 'Network.requestWillBeSent') noteRequest(params.request);
  }
});

const { targetId } = await ask('Target.createTarget', { url: 'about:blank' });
const { sessionId } = await ask('Target.attachToTarget', { targetId, flatten: true });
async function evaluate(script) {
  return (await ask('Runtime.evaluate', { expression: `(${script})()` }, sessionId))?.result.value;
}
await ask('Network.enable', {}, sessionId);
await ask('Page.navigate', { url }, sessionId);
const inView = () => document.body.innerText.includes('You are in view');
await until('he is in view', () => evaluate(inView), PATIENCE);

// He has his right arm up, and his left foot out to that side.
const body = await until('a body is sent', () => [...bodies.values()].at(-1));
assert.ok(body[RIGHT_WRIST][0] > 0.3 && body[LEFT_WRIST][0] < -0.2, 'right is +x');
assert.ok(body[HEAD][1] > 0.4 && body[LEFT_ANKLE][1] < 0, 'up is +y');
assert.ok(body[HEAD][2] < 0, 'he leans towards the camera, along -z');

await ask('Target.createTarget', { url: 'about:blank' });
await until('the tab is hidden', () => evaluate(() => document.hidden));
function picture() {
  const brush = new OffscreenCanvas(32, 32).getContext('2d');
  brush.drawImage(document.querySelector('video'), 0, 0);
  return brush.getImageData(0, 0, 32, 32).data.join();
}
const pictures = new Set();
await until('frames still come', async () => pictures.add(await evaluate(picture)).size > 2);

// So slow a camera keeps falling quiet, which pauses.
let [played, counted] = [0, bodies.size];
function play() {
  if (['Get ready', 'Paused'].includes(title())) execFileSync('xdotool', ['key', 'Home', 'Return']);
  else played += bodies.size - counted;
  counted = bodies.size;
  return played >= 3;
}
await until('the game has had some bodies', play, PATIENCE);
ask('Browser.close');
await once(child, 'exit');
