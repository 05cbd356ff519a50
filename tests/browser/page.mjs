// page.mjs ADDRESS CODE PID: pairs with that `limber devices`, and ends by stopping it.
import assert from 'node:assert/strict';
import { launch, Phone, until } from './rig.mjs';

const [address, code, pid] = process.argv.slice(2);
const browser = await launch();

async function typeCode(phone, digits) {
  await phone.page.getByRole('textbox', { name: 'six digits' }).fill(digits);
  await phone.press('Connect');
}

function isIn(phone, hand) {
  const radio = phone.page.getByRole('radio', { name: hand });
  return until(`it is in the ${hand}`, () => radio.isChecked());
}

// Waits until Limber has answered a request that has this in it.
function hasSent(phone, text) {
  return phone.page.waitForResponse((reply) => reply.request().postData()?.includes(text));
}

async function sends(phone, text, act) {
  await Promise.all([hasSent(phone, text), act()]);
}

async function overrideMotion({ session }) {
  const readings = {
    accelerometer: [1, -2, 9],
    'linear-acceleration': [0, 0, 0],
    gyroscope: [1, 2, 3],
  };
  for (const [type, [x, y, z]] of Object.entries(readings)) {
    await session.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
    const reading = { xyz: { x, y, z } };
    await session.send('Emulation.setSensorOverrideReadings', { type, reading });
  }
}

const first = await Phone.open(browser, address);
await overrideMotion(first);
await typeCode(first, '12');
await first.shows('That is not the code');
await typeCode(first, code);
await first.page.waitForURL(/\/\w{20}\/$/);
await first.page.evaluate(() => {
  navigator.wakeLock.request = async (type) => (window.locked = type);
});
await first.turn(0, 0, 0);
assert.equal(await first.hold(), 1);
assert.equal(await first.page.evaluate(() => window.locked), 'screen');
await isIn(first, 'Right hand');
await sends(first, '"turn",40,', () => first.turn(40, 0, 0));
await sends(first, '"recentre"', () => first.press('Recentre'));
await sends(first, '"button","a",false', () => first.press('Choose'));
// As a screen reader presses it.
const back = first.page.getByRole('button', { name: 'Back' });
await sends(first, '"button","b",true', () => back.dispatchEvent('click'));

const link = first.page.url();
const second = await Phone.open(browser, link, { sensors: false });
await second.page.evaluate(() => {
  DeviceOrientationEvent.requestPermission = async () => 'denied';
});
assert.equal(await second.hold(), 2);
await second.shows('a finger on the pad stands in');
await second.shows('Drag a finger here');
await sends(second, '"stick",0.5,-0.25', () => second.drag(40, -20));
await sends(second, '"stick",0,0', () => second.lift());
await isIn(second, 'Left hand');
await second.page.getByRole('radio', { name: 'Right hand' }).tap();
await isIn(first, 'Left hand');

// With six more, a ninth waits until one of them leaves.
function say(name, events = []) {
  const data = { name, opened: 1, sent: 1, events };
  return first.page.request.post(`${link}say`, { data });
}
const others = ['3', '4', '5', '6', '7', '8'];
const ninth = await Phone.open(browser, link);
for (const name of others) await say(name);
await ninth.press('Hold this phone');
await ninth.shows('already has eight');
await say('3', [[1, 1, 'gone']]);
await ninth.shows('Phone 3');
// Nobody allows the camera, if there is one.
await ninth.page.reload();
await ninth.press('Use its camera');
await ninth.shows(/no camera|camera was refused/);
await ninth.page.close();

await first.page.context().setOffline(true);
await first.shows('Reconnecting');
await first.turn(130, 60, 0);
await sends(first, '"turn",130,', () => first.page.context().setOffline(false));
await first.shows('Phone 1');
await hasSent(first, '"motion"');
await hasSent(first, '"motion"');

process.kill(Number(pid));
await first.shows('Reconnecting');
await browser.close();
