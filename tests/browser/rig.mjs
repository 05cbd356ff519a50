// What the browser's tests and benchmark share: the real Chromium, made to pass for a phone.
import { execFileSync, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';

const require = createRequire(new URL('../../web/', import.meta.url));
const { chromium } = require('playwright-core');
export const executablePath = execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
const PATIENCE = 60000;

export { sleep };

export function launch(...args) {
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

/** Polls until `check` gives something, and returns that. */
export async function until(what, check, patience = PATIENCE) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(25)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** A page in a browser of its own, whose owner has gone on past the certificate's warning. */
export async function newPage(browser, options = {}) {
  const context = await browser.newContext({ ignoreHTTPSErrors: true, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  return page;
}

/** What axe-core finds wrong with a page's accessibility. */
export async function violations(page) {
  await page.evaluate(require('axe-core').source);
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  if (found.passes.length <= 10) throw new Error('axe-core looked at nothing');
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

export class Phone {
  static async open(browser, url, { sensors = true } = {}) {
    const phone = new Phone();
    const viewport = { width: 390, height: 760 };
    phone.page = await newPage(browser, { viewport, hasTouch: true, isMobile: true });
    phone.session = await phone.page.context().newCDPSession(phone.page);
    await phone.page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds);
    });
    await phone.page.goto(url);
    if (sensors) await phone.turn(0, 0, 0);
    return phone;
  }

  turn(alpha, beta, gamma) {
    const angles = { alpha: (alpha + 360) % 360, beta, gamma };
    return this.session.send('DeviceOrientation.setDeviceOrientationOverride', angles);
  }

  press(name) {
    return this.page.getByRole('button', { name }).tap();
  }

  shows(text) {
    return this.page.getByText(text).waitFor();
  }

  /** Waits until it is connected, and gives its number. */
  async hold() {
    await this.press('Hold this phone');
    return Number((await this.page.getByText(/^Phone \d$/).textContent()).slice(-1));
  }

  #touch(type, ...touchPoints) {
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Puts a finger on the pad and moves it by so many pixels. */
  async drag(right, up) {
    const box = await this.page.getByRole('application').boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await this.#touch('touchStart', { x, y });
    if (right || up) await this.#touch('touchMove', { x: x + right, y: y - up });
  }

  lift() {
    return this.#touch('touchEnd');
  }

  async swipe(way) {
    const ways = { up: [0, 60], down: [0, -60], left: [-60, 0], right: [60, 0], tap: [0, 0] };
    await this.drag(...ways[way]);
    await this.lift();
  }
}

/** What Limber's window is called, less its own name. */
export function title() {
  const search = spawnSync('xdotool', ['search', '--class', 'limber', 'getwindowname']);
  return search.stdout.toString().trim().replace(' - Limber', '');
}

export function shows(name) {
  return until(`the window shows ${name}`, () => title() === name);
}
