// melon.mjs LINK: starts Sword from the phone, and swings it until it buzzes for a cut.
import assert from 'node:assert/strict';
import { launch, Phone, shows, title, until } from './rig.mjs';

const CUT = 90; // How many milliseconds Sword buzzes for.

const browser = await launch();
const phone = await Phone.open(browser, process.argv[2]);
await phone.page.evaluate(() => {
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    window.sounded = this.context.state;
    start.apply(this, when);
  };
});
await phone.hold();
await shows('Get ready');
await phone.press('Choose');
await until('a melon is cut', async () => {
  if (title() === 'Paused') await phone.press('Pause');
  await phone.turn(45 * Math.sin(performance.now() / 150), 25, 0);
  return phone.page.evaluate((cut) => window.buzzes.includes(cut), CUT);
});
assert.equal(await phone.page.evaluate(() => window.sounded), 'running');
await phone.page.close({ runBeforeUnload: true });
await shows('Paused');
await browser.close();
