// The walk in a sandboxed frame of another origin's page, with no pointer lock, storage, clipboard or https,
// on a GPU that is short of memory.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { skipDrawing } from '../../tools/lib/in-page.mjs';
import { serveSite } from '../../tools/lib/server.mjs';
import { phase, state, travel, turnBetween } from './visit.mjs';

const HIGH_UP = [128, 150, 300];

function restrict() {
  Object.defineProperty(window, 'isSecureContext', { value: false });
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
  const gl = WebGL2RenderingContext.prototype;
  window.memoryFaults = 1;
  let error = gl.NO_ERROR;
  const { texStorage3D } = gl;
  gl.texStorage3D = function (...args) {
    if (window.memoryFaults-- > 0) error = gl.OUT_OF_MEMORY;
    texStorage3D.apply(this, args);
  };
  gl.getError = () => {
    const raised = error;
    error = gl.NO_ERROR;
    return raised;
  };
}

test.describe.configure({ mode: 'serial' });
let page, frame, site, outer;
const exceptions = [];

test.beforeAll(async ({ browser }) => {
  site = await serveSite();
  page = await browser.newPage({ viewport: { width: 700, height: 460 } });
  page.on('pageerror', (error) => exceptions.push(error.message));
  await page.addInitScript(skipDrawing, 'Intel UHD');
  await page.addInitScript(restrict);
  const body = `<input autofocus><iframe sandbox="allow-scripts allow-same-origin" width="640" height="400"
    src="${site.url}?view=${HIGH_UP},0,-20"></iframe>`;
  outer = createServer((request, response) => response.setHeader('Content-Type', 'text/html').end(body));
  await once(outer.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${outer.address().port}/`);
  frame = page.frames()[1];
  await frame.evaluate(() => jungle.ready);
});
test.afterEach(() => expect(exceptions).toEqual([]));
test.afterAll(() => page.close().finally(() => [site, outer].forEach((server) => server.close())));

test('a GPU that runs out of memory gets the lowest tier, and the outer page keeps its focus', async () => {
  expect((await state(frame)).tier).toBe('low');
  await expect(frame.getByText(/could not manage that quality/)).toBeVisible();
  await expect(page.locator('input')).toBeFocused();
});

test('the walk starts in silence and says why, and dragging looks', async () => {
  await frame.getByRole('button', { name: 'Start walking' }).click();
  await expect.poll(() => phase(frame)).toBe('walking');
  await expect(frame.getByText(/no sound.*https/)).toBeVisible();
  const before = await state(frame);
  await page.mouse.move(200, 250);
  await page.mouse.down();
  await page.mouse.move(300, 250, { steps: 2 });
  await page.mouse.up();
  expect(turnBetween(before.forward, (await state(frame)).forward)).toBeGreaterThan(10);
});

test('a press takes the keys back from the outer page, and walking ends a view from the air', async () => {
  expect((await state(frame)).position).toEqual(HIGH_UP);
  await page.locator('input').click();
  await page.mouse.click(300, 250);
  await page.keyboard.press('KeyW');
  expect((await state(frame)).position[1]).toBeLessThan(100);
  await page.keyboard.press('Digit2');
  await page.keyboard.down('KeyW');
  expect((await travel(frame)).speed).toBeGreaterThan(1);
  await page.keyboard.up('KeyW');
});

test('the link is shown where it cannot be copied, and settings last for the visit', async () => {
  await page.keyboard.press('Escape');
  await expect(frame.getByRole('button', { name: 'Full screen' })).toHaveCount(0);
  await frame.getByRole('button', { name: 'Copy a link' }).click();
  await expect(frame.getByRole('textbox', { name: 'Link' })).toHaveValue(/\?view=[\d.]+,/);

  await frame.getByRole('tab', { name: 'Settings' }).click();
  await frame.getByRole('switch', { name: 'Head bob' }).click();
  await frame.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(() => phase(frame)).toBe('walking');
  await page.keyboard.press('KeyE');
  await expect(frame.getByRole('switch', { name: 'Head bob' })).not.toBeChecked();
});

test('if even the lowest tier does not fit, the card says so', async () => {
  await frame.evaluate(() => (window.memoryFaults = Infinity));
  await frame.getByRole('combobox', { name: 'Quality' }).selectOption('medium');
  await expect(frame.getByText(/graphics device has run out of memory/)).toBeVisible();
  await expect(frame.getByRole('button', { name: 'Retry' })).toBeVisible();
});
