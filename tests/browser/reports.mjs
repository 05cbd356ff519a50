// Opens reports in the real Chromium: node reports.mjs FILE.html...
// Each must satisfy axe-core, fetch nothing, fit a phone, and have a table behind every chart.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { launch, newPage, violations } from './rig.mjs';

/** What is wrong with its charts. */
function inspectCharts() {
  const faults = [];
  for (const figure of document.querySelectorAll('figure')) {
    const svg = figure.querySelector('svg');
    const name = svg.getAttribute('aria-label');
    const frame = svg.getBoundingClientRect();
    if (!figure.nextElementSibling?.querySelector('table')) faults.push(`${name} has no table`);
    for (const part of svg.querySelectorAll('text, path:not([d=""])')) {
      if (part.ownerSVGElement !== svg) continue; // An inner picture cuts off its own.
      const box = part.getBoundingClientRect();
      const beyond = Math.max(frame.left - box.left, box.right - frame.right,
        frame.top - box.top, box.bottom - frame.bottom);
      if (beyond > 2) faults.push(`${name} spills: ${part.outerHTML.slice(0, 100)}`);
    }
  }
  return faults;
}

async function check(page, file) {
  const fetched = [];
  const note = (request) => fetched.push(request.url());
  page.on('request', note);
  await page.setViewportSize({ width: 1100, height: 900 });
  await page.goto(pathToFileURL(file).href);
  page.off('request', note);
  assert.equal(fetched.length, 1, `${file} fetched ${fetched}`);
  assert.equal(await page.locator('script').count(), 0, `${file} has a script`);
  assert.ok(await page.locator('figure').count(), `${file} has no chart`);
  assert.deepEqual(await page.evaluate(inspectCharts), [], file);
  assert.doesNotMatch(await page.content(), /\b(nan|inf)\b|\(null\)/i, file);

  // Narrow, so that tables scroll, and with every one of them open.
  await page.setViewportSize({ width: 390, height: 760 });
  await page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
  assert.deepEqual(await violations(page), [], file);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= 390, `${file} is ${width} pixels wide on a phone`);
}

const browser = await launch();
try {
  const page = await newPage(browser);
  for (const file of process.argv.slice(2)) await check(page, file);
} finally {
  await browser.close();
}
