// Photo mode and the tour on the live page, with a mouse and keys.
import { expect, test } from '@playwright/test';
import { expectAccessible, expectFits, phase, refreshes, shareVisit, state, turnBetween } from './visit.mjs';

test.describe.configure({ mode: 'serial' });
const visit = shareVisit({
  query: 'tier=low&t=0.872&clock',
  gpu: 'Intel Iris Xe',
  viewport: { width: 800, height: 600 },
  deviceScaleFactor: 0.5,
  permissions: ['clipboard-read', 'clipboard-write'],
  prepare: (page) =>
    page.addInitScript(() => {
      navigator.wakeLock.request = async () =>
        (window.wakeLock = { released: false, release: () => (window.wakeLock.released = true) });
    }),
});

const control = (role, name) => visit.page.getByRole(role, { name, exact: true });
const locked = () => visit.page.evaluate(() => Boolean(document.pointerLockElement));
const between = (from, to) => to.position.map((value, i) => value - from.position[i]);
const step = (seconds) => visit.page.evaluate((seconds) => (jungle.step(seconds), jungle.state()), seconds);

async function press(...keys) {
  for (const key of keys) await visit.page.keyboard.press(key).then(() => refreshes(visit.page));
}

/** The camera's velocity after these keys have been tapped within one frame, with the last held down. */
const velocityAfter = (...codes) =>
  visit.page.evaluate((codes) => {
    const send = (type, code) =>
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    for (const code of codes) for (const type of ['keyup', 'keydown']) send(type, code);
    const [from, to] = [1, 0.1].map((seconds) => (jungle.step(seconds), jungle.state().position));
    send('keyup', codes.at(-1));
    jungle.step(2);
    return to.map((value, i) => (value - from[i]) / 0.1);
  }, codes);

/** The states before and after a gesture on the picture. */
async function around(gesture) {
  await visit.page.mouse.move(400, 200);
  const before = await state(visit.page);
  await gesture(visit.page.mouse);
  await refreshes(visit.page);
  return [before, await state(visit.page)];
}

const drag = (button) =>
  around(async (mouse) => {
    await mouse.down({ button });
    await mouse.move(500, 200, { steps: 2 });
    await mouse.up({ button });
  });

test('P frees the pointer, opens the panel on the same view, and stops the clock', async () => {
  const { page } = visit;
  await control('button', 'Start walking').click();
  await expect.poll(locked).toBe(true);
  const walking = await step(1);
  await press('KeyP');
  await expect.poll(locked).toBe(false);
  await expectFits(control('region', 'Photo mode'));
  expect(await phase(page)).toBe('walking');
  const [paused, later] = [await step(0), await step(60)];
  expect(later.hour).toBe(paused.hour);
  expect(Math.hypot(...between(walking, later))).toBeLessThan(0.02);
  await expectAccessible(page);
});

test('Space rises, Shift sinks, and each extra tap of W doubles the speed', async () => {
  expect((await velocityAfter('Space'))[1]).toBeCloseTo(2, 1);
  expect((await velocityAfter('ShiftLeft'))[1]).toBeCloseTo(-2, 1);
  expect(Math.hypot(...(await velocityAfter('KeyW')))).toBeCloseTo(2, 1);
  expect(Math.hypot(...(await velocityAfter('KeyW', 'KeyW', 'KeyW')))).toBeCloseTo(8, 1);
  expect(Math.hypot(...(await velocityAfter('KeyW')))).toBeCloseTo(2, 1);
});

test('in orbit a drag goes round, the wheel goes in, and a right-drag pans', async () => {
  await control('radio', 'Orbit').click();
  await expect(visit.page.locator('canvas')).toBeFocused();
  let [before, after] = await drag('left');
  expect(turnBetween(before.forward, after.forward)).toBeCloseTo(24, 0);
  expect(turnBetween(before.forward, between(before, after))).toBeCloseTo(-78, 0);
  expect(await locked()).toBe(false);

  [before, after] = await around((mouse) => mouse.wheel(0, -200));
  expect(Math.hypot(...between(before, after))).toBeGreaterThan(1);
  expect(turnBetween(before.forward, between(before, after))).toBeCloseTo(0, 0);

  [before, after] = await drag('right');
  expect(turnBetween(before.forward, after.forward)).toBeCloseTo(0, 1);
  expect(turnBetween(before.forward, between(before, after))).toBeCloseTo(-90, 0);
});

test('the panel is worked by keys alone, which then leave the camera be', async () => {
  const before = await step(1);
  await press('Tab', 'Tab', 'ArrowLeft');
  await expect(control('radio', 'Fly')).toBeChecked();
  await press('Tab', 'End', 'ArrowLeft');
  await expect(control('slider', 'World speed')).toHaveAttribute('aria-valuetext', '2×');
  const hours = await visit.page.evaluate(
    () => -jungle.state().hour + (jungle.step(10), jungle.state().hour),
  );
  expect(hours).toBeCloseTo(0.2, 3);
  await press('Tab', 'Home', 'Tab', 'ArrowRight');
  await expect(control('slider', 'Lens angle')).toHaveValue('10');
  await expect(control('slider', 'Focus')).toHaveAttribute('aria-valuetext', '0.2 m');
  expect(Math.hypot(...between(before, await step(1)))).toBeLessThan(0.001);

  const download = visit.page.waitForEvent('download');
  await press('Tab', 'Space');
  expect((await download).suggestedFilename()).toMatch(/^jungle-trail-[\d-]+\.png$/);
});

test('C steps through the cameras, and N through the figures, which the panel names', async () => {
  const { page } = visit;
  await press('KeyC', 'KeyC');
  await expect(control('radio', 'Follow')).toBeChecked();
  await press('KeyN', 'KeyC');
  const { camera, subject } = await state(page);
  expect(camera).toBe('ride');
  expect(await page.evaluate(() => jungle.names.solo)).toContain(subject);
  await expect(page.locator('#photo').getByRole('status')).toHaveText(subject.replaceAll('-', ' '));
  await expectAccessible(page);
});

test('P gives back the walker and the pointer', async () => {
  await press('KeyP');
  await expect.poll(locked).toBe(true);
  await expect(control('region', 'Photo mode')).toBeHidden();
  expect(await state(visit.page)).toMatchObject({ camera: 'walk', t: expect.closeTo(0.872, 3) });
});

test('the menu starts photo mode, and its link opens on the same view and lens', async () => {
  const { page } = visit;
  await press('KeyE');
  await control('tab', 'Camera').click();
  await control('radio', 'Fly').click();
  await control('slider', 'Lens angle').fill('30');
  await control('button', 'Resume').click();
  await velocityAfter('Space');
  expect(await locked()).toBe(false);
  await press('Escape');
  await control('tab', 'Trail').click();
  await control('button', 'Copy a link to this view').click();
  await expect(page.locator('#message')).toHaveText('Copied.');
  const before = await state(page);
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await control('button', 'Start walking').click();
  await expect(control('slider', 'Lens angle')).toHaveValue('30');
  expect(Math.hypot(...between(before, await state(page)))).toBeLessThan(0.02);
});

test('the tour ends photo mode, and keeps the screen awake until it is taken over', async () => {
  const { page } = visit;
  const awake = () => page.evaluate(() => window.wakeLock?.released === false);
  expect(await awake()).toBe(false);
  await press('KeyE');
  await control('tab', 'Camera').click();
  await control('button', 'Take the tour').click();
  await expect.poll(awake).toBe(true);
  expect((await state(page)).camera).toBe('walk');
  await press('KeyS');
  await expect.poll(awake).toBe(false);
});
