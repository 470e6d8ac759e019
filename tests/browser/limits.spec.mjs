// The canvas and every target stay inside the limits of the context, and the driver's errors are heard.
import { expect, test } from '@playwright/test';
import { shareVisit } from './visit.mjs';

const visit = shareVisit({ query: 'manual&tier=low', viewport: { width: 17000, height: 8 } });

test('a window wider than the context allows gets a smaller canvas, with a picture on it', async () => {
  const { width, limit, darkest } = await visit.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    jungle.render();
    const row = new Uint8Array(4 * canvas.width);
    gl.readPixels(0, 0, canvas.width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    const half = row.length / 2;
    const green = (part) => part.reduce((sum, byte, i) => sum + (i % 4 === 1) * byte, 0) / (part.length / 4);
    return {
      width: canvas.width,
      limit: gl.getParameter(gl.MAX_TEXTURE_SIZE),
      darkest: Math.min(green(row.subarray(0, half)), green(row.subarray(half - (half % 4)))),
    };
  });
  expect(width).toBeLessThanOrEqual(limit);
  expect(darkest).toBeGreaterThan(10);
});

test('a call that the driver refuses is reported once, and drawing goes on', async () => {
  await visit.page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    const errors = [gl.INVALID_OPERATION];
    gl.getError = () => errors.pop() ?? gl.NO_ERROR;
  });
  await visit.page.setViewportSize({ width: 64, height: 36 }); // new targets are checked at once
  const draws = await visit.page.evaluate(() => (jungle.render(), jungle.render(), jungle.stats().draws));
  expect(draws).toBeGreaterThan(0);
  await expect.poll(() => visit.faults).toEqual([expect.stringContaining('GL error 0x0502')]);
  visit.faults.length = 0;
});
