// Reads a server's leaderboards in the real Chromium: node boards.mjs URL
// Sword's first board must have three of the autopilot's plays.
import assert from 'node:assert/strict';
import { launch, newPage, violations } from './rig.mjs';

async function check(page) {
  assert.deepEqual(await violations(page), [], page.url());
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= 390, `${page.url()} is ${width} pixels wide on a phone`);
}

async function follow(page, link) {
  await page.goto(await link.evaluate((one) => one.href));
  await check(page);
}

const browser = await launch();
try {
  const page = await newPage(browser, { viewport: { width: 390, height: 760 } });
  await page.goto(process.argv[2]);
  await check(page);
  await follow(page, page.locator('a[href="?game=sword&level=fair"]'));
  await follow(page, page.getByRole('link', { name: "The autopilot's plays" }));
  assert.equal(await page.locator('tbody tr').count(), 3);
  assert.equal(await page.getByRole('cell', { name: '<img src=x onerror=alert(1)>' }).count(), 1);
  assert.equal(await page.locator('img').count(), 0);

  await page.goto(`${page.url()}&per_page=2`);
  await follow(page, page.getByRole('link', { name: 'Next page' }));
  assert.deepEqual(await page.locator('tbody th').allTextContents(), ['3']);
  await page.goto(`${process.argv[2]}/?game=sword&level=none`);
  await check(page);
} finally {
  await browser.close();
}
