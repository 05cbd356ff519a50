// gun.mjs LINK [PICTURE]: starts Patrol from the phone, aims to the left, and uses every button.
import { launch, Phone, shows, sleep, title, until } from './rig.mjs';

const browser = await launch();
const phone = await Phone.open(browser, process.argv[2]);
const button = (name) => phone.page.getByRole('button', { name, exact: true, includeHidden: true });

// A loaded machine may fall behind, which pauses the play.
async function goOn() {
  if (title() === 'Paused') await phone.press('Pause');
  return button('Fire').isVisible();
}

await phone.hold();
await shows('Get ready');
await phone.press('Choose');
await until('it is a gun', goOn);
if (process.argv[3]) await phone.page.screenshot({ path: process.argv[3] });
await phone.turn(14, 0, 0);
await until('the board falls, and all else has been done', async () => {
  if (title() === 'Results') return true;
  if (!(await goOn())) return false;
  for (const name of ['Fire', 'Reload', 'Jump', 'Crouch', 'Scope', 'Recalibrate'])
    for (const type of ['pointerdown', 'pointerup']) await button(name).dispatchEvent(type);
  await sleep(300);
});
await browser.close();
