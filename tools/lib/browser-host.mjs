// The built site in headless Chromium, in manual mode.
import { collectFaults, launchOptions } from './chromium.mjs';
import { make } from './cli.mjs';
import { drawPng } from './in-page.mjs';
import { replaceFile } from './replace.mjs';

/** @typedef {Awaited<ReturnType<typeof openPage>>} BrowserHost */
/** @typedef {(page: import('@playwright/test').Page) => Promise<unknown>} Prepare runs before navigation */

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 * @param {import('./cli.mjs').Setup} setup
 * @param {Prepare} [prepare]
 */
async function openPage(browser, url, { width, height, options }, prepare) {
  const page = await browser.newPage({ viewport: { width, height } });
  const faults = collectFaults(page);
  await prepare?.(page);
  await page.goto(`${url}?manual&${new URLSearchParams(options)}`);
  await page.evaluate(() => jungle.ready);
  const refusals = await page.locator('#notices p').allTextContents();
  if (refusals.length) throw new Error(refusals.join('\n'));
  // A link may hold other programs' keys, but a tool's options may not.
  const known = await page.evaluate(() => jungle.names.options);
  const [unknown] = options.find(([key]) => !known.includes(key.trim().toLowerCase())) ?? [];
  if (unknown) throw new Error(`there is no option "${unknown}".`);

  return {
    page,
    faults,
    solos: () => page.evaluate(() => jungle.names.solo),
    /** @param {number} seconds */
    step: (seconds) => page.evaluate((seconds) => jungle.step(seconds), seconds),
    /** @param {import('./headless-host.mjs').Place} place */
    visit: (place) =>
      page.evaluate(async ({ solo, stop, t, camera, look }) => {
        if (solo) await jungle.set({ solo });
        if (stop) jungle.goTo(jungle.stops[stop - 1]);
        if (t !== undefined) jungle.goTo(t);
        if (camera) {
          const [x, y, z, toX, toY, toZ, fov] = camera;
          jungle.setCamera({ position: [x, y, z], target: [toX, toY, toZ], fov });
        }
        if (look) jungle.look(look[0], look[1]);
      }, place),
    /** @type {(file: string, how?: 'render' | 'settle') => Promise<void>} */
    async save(file, how = 'settle') {
      const png = await page.evaluate(drawPng, how);
      if (faults.length) throw new Error(faults.join('\n'));
      await replaceFile(file, Buffer.from(png, 'base64'));
    },
  };
}

/**
 * Builds the site, opens it for `work`, and closes it.
 * @param {import('./cli.mjs').Setup} setup
 * @param {(host: BrowserHost) => Promise<void>} work
 * @param {Prepare} [prepare]
 */
export async function withBrowser(setup, work, prepare) {
  make('site', 'need-browser');
  // These need the npm packages that make has just installed.
  const { chromium } = await import('@playwright/test');
  const { serveSite } = await import('./server.mjs');
  const browser = await chromium.launch(launchOptions());
  const server = await serveSite();
  try {
    await work(await openPage(browser, server.url, setup, prepare));
  } finally {
    await browser.close();
    server.close();
  }
}
