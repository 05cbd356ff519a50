// wheel.mjs LINK [senseless]: rides straight into a wall, gets up, and steers left.
import assert from 'node:assert/strict';
import { launch, Phone, sleep, title, until } from './rig.mjs';

// How many milliseconds Race buzzes for.
const CRASH = 450;
const TOKEN = 35;
const DIZZY = 200;
const RECOVER = 120;

const sensors = process.argv[3] !== 'senseless';
const browser = await launch();
const phone = await Phone.open(browser, process.argv[2], { sensors });
const felt = (buzz) => phone.page.evaluate((wanted) => window.buzzes.includes(wanted), buzz);
const button = (name) => phone.page.getByRole('button', { name, exact: true, includeHidden: true });

// A loaded machine may fall behind, which pauses the race and lets go of every button.
async function goOn() {
  if (title() === 'Paused') await phone.press('Pause');
  return button('Speed up').isVisible();
}

async function hold(...names) {
  await goOn();
  for (const name of names)
    for (const type of ['pointerup', 'pointerdown']) await button(name).dispatchEvent(type);
  await sleep(300);
}

function jolt(z) {
  return phone.page.evaluate((z) => {
    const accelerationIncludingGravity = { x: 0, y: 0, z };
    dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity }));
  }, z);
}

async function shake() {
  if (!sensors) return hold('Get up');
  await goOn();
  for (const force of [28, 9.8]) {
    await jolt(force);
    await sleep(80);
  }
}

await phone.hold();
await until('it is a wheel', goOn);
if (sensors) {
  // Its top is to the left, and its sensor is 12 degrees out.
  await phone.turn(0, 12, -50);
  await sleep(300);
  await button('This is straight').dispatchEvent('click');
  await sleep(2000);
} else {
  await until('it offers to steer', async () => (await goOn()) && button('Steer left').isVisible());
}
await until('it rides straight into the wall', async () => (await hold('Speed up'), felt(CRASH)));
await button('Speed up').dispatchEvent('pointerup');
await until('it gets up', async () => (await shake(), felt(RECOVER)));
if (sensors) await phone.turn(0, -15, -50);
const held = sensors ? ['Speed up'] : ['Speed up', 'Steer left'];
await until('it finds a token', async () => (await hold(...held), felt(TOKEN)));
assert.equal(await felt(DIZZY), false);
await browser.close();
