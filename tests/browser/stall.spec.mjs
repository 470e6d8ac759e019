// Downloads that hang or crawl. The tests move the page's clock, and say when each piece is sent.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { ROOT } from '../../tools/lib/cli.mjs';
import { skipDrawing } from '../../tools/lib/in-page.mjs';
import { STALL_MS } from '../../web/host/download.js';
import { serveOrigin } from './outer-page.mjs';

const SITE = `${ROOT}/build/site`;
const TYPES = { js: 'text/javascript', wasm: 'application/octet-stream' };

let server;
test.afterEach(() => server.close());

/** Opens the site, and resolves once `file` has been asked for. Only that first request is held. */
async function openHolding(page, file) {
  const serve = sirv(SITE);
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  server = await serveOrigin((request, response) => {
    if (!hold || !request.url.endsWith(file)) return serve(request, response);
    response.setHeader('Content-Type', TYPES[file.split('.')[1]]);
    hold({ response, bytes: readFileSync(SITE + request.url) });
    hold = undefined;
  });
  await page.addInitScript(skipDrawing, 'Test GPU');
  await page.addInitScript(() => {
    window.arrivals = 0;
    addEventListener('jungle-download', () => window.arrivals++);
  });
  await page.clock.install();
  await page.goto(`${server.origin}/?tier=low`, { waitUntil: 'commit' });
  return held;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

const waitForStall = (page) =>
  expect
    .poll(async () => {
      await page.clock.fastForward(STALL_MS);
      return page.locator('#status').textContent();
    })
    .toMatch(/stalled/);

for (const file of ['main.js', 'plain.js', 'plain.wasm.xz']) {
  test(`Retry is offered while ${file} hangs, and the walk starts if it comes after all`, async ({
    page,
  }) => {
    const { response, bytes } = await openHolding(page, file);
    await waitForStall(page);
    await expect(button(page, 'Retry')).toBeInViewport();
    response.end(bytes);
    await expect(button(page, 'Start walking')).toBeVisible();
    await page.clock.fastForward(2 * STALL_MS);
    await expect(button(page, 'Retry')).toBeHidden();
  });
}

test('Retry gets past a download that hung halfway', async ({ page }) => {
  const { response, bytes } = await openHolding(page, 'plain.wasm.xz');
  response.write(bytes.subarray(0, bytes.length / 2));
  await waitForStall(page);
  await button(page, 'Retry').click();
  await expect(button(page, 'Start walking')).toBeVisible();
});

test('a slow download that is still arriving is left alone', async ({ page }) => {
  const { response, bytes } = await openHolding(page, 'plain.wasm.xz');
  const PIECE = 2000;
  const PIECES = 8;
  for (let i = 0; i < PIECES; i++) {
    const before = await page.evaluate(() => window.arrivals);
    response.write(bytes.subarray(i * PIECE, (i + 1) * PIECE));
    await expect.poll(() => page.evaluate(() => window.arrivals)).toBeGreaterThan(before);
    await page.clock.fastForward(STALL_MS / 3);
    expect(await page.locator('#card').getAttribute('data-state')).toBe('loading');
  }
  response.end(bytes.subarray(PIECES * PIECE));
  await expect(button(page, 'Start walking')).toBeVisible();
});
