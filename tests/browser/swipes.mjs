// swipes.mjs LINK: plays a game called Steps, which wants each swipe in turn and then a tap.
import { launch, Phone, title, until } from './rig.mjs';

const browser = await launch();
const phone = await Phone.open(browser, process.argv[2]);
await phone.hold();
await until('Steps begins', () => ['Steps', 'Paused'].includes(title()));
// A loaded machine may pause the game, and a swipe then goes to the menu.
await until('Steps ends', async () => {
  for (const way of ['left', 'up', 'right', 'down', 'tap']) {
    if (title() === 'Paused') await phone.press('Pause');
    if (title() === 'Steps') await phone.swipe(way);
  }
  return !['Steps', 'Paused'].includes(title());
});
await browser.close();
