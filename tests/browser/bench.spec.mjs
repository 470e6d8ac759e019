import { expect, test } from '@playwright/test';
import { openSite } from './visit.mjs';

test('?bench measures every stop, and its result can be copied', async ({ browser }) => {
  const { page, faults, close } = await openSite(browser, {
    query: 'bench&tier=low&hour=9',
    gpu: 'Test GPU',
    viewport: { width: 800, height: 600 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('button', { name: 'Copy' }).click({ timeout: 0 });
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const figures = (name) => new RegExp(`^${name} +(.*)`, 'm').exec(text)[1].split(/ +/).map(Number);

  expect(text).toContain('Test GPU');
  expect(text).toContain('low, 800x600');
  expect(text).toContain('Options: ?bench&tier=low&hour=9');
  expect(figures('Frame, ms').filter((ms) => ms > 0)).toHaveLength(5);
  expect(new Set(figures('Triangles, thousands')).size).toBeGreaterThan(3);
  const { gpuBytes } = await page.evaluate(() => jungle.stats());
  expect(figures('GPU memory, MB')).toEqual([Math.round(gpuBytes / 2 ** 20)]);
  expect(faults).toEqual([]);
  await close();
});
