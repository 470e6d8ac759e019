// The ferry, from a small phone.
import { expect, test } from '@playwright/test';
import { expectCoversNoControl } from './layout.mjs';
import { expectAccessible, shareVisit, state } from './visit.mjs';

const visit = shareVisit({
  query: 'place=harbour',
  gpu: 'Apple GPU',
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  isMobile: true,
});

const button = (name) => visit.page.getByRole('button', { name });
const step = (seconds) => visit.page.evaluate((seconds) => jungle.step(seconds), seconds);
const between = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);

test('taps call the ferry, board it, skip the crossing and get off on the island', async () => {
  const { page } = visit;
  await expect(page.locator('#offers button:visible')).toHaveCount(0);
  await button('Start walking').tap();
  const { position: jetty } = await state(page);
  await button('Call the ferry').tap();
  await step(90);
  await button('Board the ferry').tap();
  await step(20);
  const aboard = await state(page);
  expect(aboard.offers).toEqual(['leave', 'skip']);
  expect(between(aboard.position, jetty)).toBeGreaterThan(10);
  await expectAccessible(page);
  for (const viewport of [{ width: 844, height: 390 }, page.viewportSize()]) {
    await page.setViewportSize(viewport);
    await expectCoversNoControl(page, '#offers', `at a width of ${viewport.width}`);
  }
  await expect(page.evaluate(() => jungle.accept('call'))).rejects.toThrow(
    /not on offer here; leave or skip is/,
  );

  await button('Skip the crossing').tap();
  await step(40);
  await button('Get off').tap();
  await step(5);
  const { position, grounded } = await state(page);
  expect(grounded).toBe(true);
  expect(between(position, jetty)).toBeGreaterThan(1500);
  expect(await page.evaluate(([x, , z]) => jungle.groundAt(x, z).water, position)).toBe(null);

  await page.evaluate(() => jungle.accept('board'));
  expect((await state(page)).offers).toContain('leave');
  await page.keyboard.press('KeyB');
  expect((await state(page)).offers).not.toContain('leave');
});
