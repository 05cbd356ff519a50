// swing.mjs LINK SECONDS STALL: swings a phone in Chromium, whose traffic is held up for STALL
// milliseconds once a second. Prints the monotonic microsecond and heading of each sensor event.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { launch, Phone, sleep } from '../../tests/browser/rig.mjs';

const link = new URL(process.argv[2]);
const [seconds, stall] = process.argv.slice(3).map(Number);
const REACH = 60; // Degrees each way.
const PERIOD = 1100; // Not the stalls' own, so that they fall on every part of the swing.

function relay(from, to) {
  from.setNoDelay().on('error', () => {});
  from.on('close', () => to.destroy());
  from.on('data', (bytes) => {
    const left = stall - (performance.now() % 1000);
    if (left <= 0) return to.write(bytes);
    from.pause();
    setTimeout(() => to.write(bytes, () => from.resume()), left);
  });
}

async function addStalls() {
  const { port, hostname } = link;
  const server = createServer((phone) => {
    const limber = connect(port, hostname);
    relay(phone, limber);
    relay(limber, phone);
  });
  await once(server.listen(0, hostname).unref(), 'listening');
  link.port = server.address().port;
}

if (stall) await addStalls();
const browser = await launch();
const phone = await Phone.open(browser, link.href);
await phone.hold();
await sleep(1000);
await phone.page.evaluate(() => {
  window.sensed = [];
  addEventListener('deviceorientation', ({ timeStamp, alpha }) => {
    window.sensed.push([timeStamp, alpha]);
  });
});
for (const start = performance.now(); performance.now() - start < seconds * 1000; await sleep(4))
  await phone.turn(REACH * Math.sin((2 * Math.PI * (performance.now() - start)) / PERIOD), 0, 0);
await sleep(500);

// This is on the system's monotonic clock, so it owes nothing to Limber's own reckoning.
await phone.session.send('Performance.enable');
const { metrics } = await phone.session.send('Performance.getMetrics');
const origin = metrics.find((metric) => metric.name === 'NavigationStart').value * 1e6;
const sensed = await phone.page.evaluate(() => window.sensed);
await browser.close();
for (const [time, heading] of sensed) console.log(Math.round(origin + time * 1000), heading);
