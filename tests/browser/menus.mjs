// menus.mjs LINK: pairs across a network, and works Limber's menus from the pairing screen on.
import assert from 'node:assert/strict';
import { launch, Phone, shows } from './rig.mjs';

const browser = await launch('--no-proxy-server');
const phone = await Phone.open(browser, process.argv[2]);
assert.ok(await phone.page.evaluate(() => isSecureContext));
await phone.hold();
await phone.page.getByRole('radio', { name: 'Right hand', checked: true }).waitFor();
await phone.press('Back');
await shows('Limber');
await phone.swipe('right'); // Past Webcam.
await phone.swipe('right');
await phone.press('Choose');
await shows('Options');
await phone.drag(0, 0);
await shows('Limber');
await browser.close();
