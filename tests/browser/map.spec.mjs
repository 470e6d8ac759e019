// The map and the controls of flight: by keys, mouse, fingers and a gamepad, in one visit.
import { expect, test } from '@playwright/test';
import { expectCoversNoControl } from './layout.mjs';
import { expectAccessible, expectFits, phase, refreshes, shareVisit, state } from './visit.mjs';

const SCREEN = { width: 400, height: 560 };
const [MIDDLE_X, MIDDLE_Y] = [SCREEN.width / 2, SCREEN.height / 2];
const PAD = { A: 0, B: 1, Y: 3, Back: 8, Down: 13 };

/** Runs before the page's scripts: a gamepad, and a note of where the last thing on the map was drawn. */
function equip() {
  window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
  navigator.getGamepads = () => [window.pad];
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (path) {
    const { a, b, e, f } = this.getTransform();
    window.visitor = { x: e, y: f, heading: (Math.atan2(b, a) * 180) / Math.PI };
    return fill.call(this, path);
  };
}

test.describe.configure({ mode: 'serial' });
const visit = shareVisit({
  query: 'tier=low',
  gpu: 'Intel Iris Xe',
  viewport: SCREEN,
  hasTouch: true,
  prepare: (page) => page.addInitScript(equip),
});

const button = (name) => visit.page.getByRole('button', { name, exact: true });
const expectPhase = (name) => expect.poll(() => phase(visit.page), { intervals: [20] }).toBe(name);
const locked = () => visit.page.evaluate(() => Boolean(document.pointerLockElement));
const position = async () => (await state(visit.page)).position;
const names = () => visit.page.locator('#map-names li').allTextContents();
const set = (options) => visit.page.evaluate((options) => jungle.set(options), options);
const option = (name) =>
  visit.page.evaluate((name) => new URL(jungle.link()).searchParams.get(name) ?? 'off', name);

async function press(...keys) {
  for (const key of keys) await visit.page.keyboard.press(key);
}

/** Waits until the map is whole. Returns where it shows the visitor, and the metres in a point. */
async function settled() {
  await expectPhase('map');
  await refreshes(visit.page, 30); // a tap just after it opens is ignored
  await expect(visit.page.locator('#map-surface')).toHaveAttribute('aria-busy', 'false');
  return visit.page.evaluate(() => {
    const { textContent, style } = document.getElementById('map-bar');
    const metres = parseFloat(textContent) * (textContent.endsWith('km') ? 1000 : 1);
    return { ...window.visitor, scale: metres / parseFloat(style.width) };
  });
}

let session;
/** The points are [id, x, y] for every finger that is down. */
async function touch(type, ...points) {
  session ??= await visit.page.context().newCDPSession(visit.page);
  const touchPoints = points.map(([id, x, y]) => ({ id, x, y }));
  await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await refreshes(visit.page, 1);
}

async function holdPad(...buttons) {
  const down = buttons.map((name) => PAD[name]);
  await visit.page.evaluate(
    (down) => window.pad.buttons.forEach((b, i) => (b.pressed = down.includes(i))),
    down,
  );
  await refreshes(visit.page);
}
const tapPad = (name) => holdPad(name).then(() => holdPad());

/** Metres that the eye rises in a second. */
const climb = () =>
  visit.page.evaluate(() => {
    const before = jungle.state().position[1];
    jungle.step(1);
    return jungle.state().position[1] - before;
  });

async function climbWith(key) {
  await visit.page.keyboard.down(key);
  const metres = await climb();
  await visit.page.keyboard.up(key);
  await climb();
  return metres;
}

test('M frees the mouse and shows the visitor among names, and the world waits', async () => {
  const { page } = visit;
  await button('Start walking').click();
  await expect.poll(locked).toBe(true);
  await press('m');
  const { x, y, heading } = await settled();
  const { forward } = await state(page);
  expect([x, y]).toEqual([MIDDLE_X, MIDDLE_Y]);
  expect(heading).toBeCloseTo((Math.atan2(forward[0], -forward[2]) * 180) / Math.PI, 0);
  expect(await locked()).toBe(false);
  expect(await refreshes(page, 5)).toBe(0);
  expect((await names()).join()).toMatch(/Trailhead.* \d+ m.* River/);
  await expect(page.locator('#map-status')).toHaveText(/ at \d+ m, where you are/);
  await expectAccessible(page);
  await press('m');
  await expectPhase('walking');
  expect(await locked()).toBe(true);
  await expect(page.locator('#map canvas')).toHaveCount(0);
});

test('keys move and zoom it, and Enter goes to the cross', async () => {
  const from = await position();
  await press('m');
  const before = await settled();
  await press('+', '+', '-', 'ArrowUp', 'ArrowUp', 'ArrowRight');
  const { x, y, scale } = await settled();
  expect(scale / before.scale).toBeCloseTo(0.5, 2);
  expect(x).toBeLessThan(MIDDLE_X - 5);
  expect(y).toBeGreaterThan(MIDDLE_Y + 10);
  await press('c');
  expect((await settled()).y).toBeCloseTo(MIDDLE_Y, 0);
  await visit.page.keyboard.down('ArrowUp');
  await refreshes(visit.page, 15);
  await visit.page.keyboard.up('ArrowUp');
  const moved = await settled();
  await expect(visit.page.locator('#map-status')).toContainText('north of you');
  await press('Enter');
  await expectPhase('walking');
  const missed = (await position())[2] - (from[2] - (moved.y - MIDDLE_Y) * scale);
  expect(Math.abs(missed)).toBeLessThan(12 * scale);
});

test('the mouse drags and zooms about its point, and a click on water only says so', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.goTo(0.1));
  await press('m', '-', '-', '-');
  const before = await settled();
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(160, 200, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(160, 180);
  await page.mouse.wheel(0, -100);
  const { x, y, scale } = await settled();
  expect(x).toBeCloseTo(160, 0);
  expect(y).toBeCloseTo(180, 0);
  expect(scale).toBeLessThan(0.9 * before.scale);
  await page.mouse.click(x, y + 8000 / scale);
  await refreshes(page, 10);
  await expect(page.locator('#map-status')).toContainText('That is water');
  await press('Escape');
  await expectPhase('walking');
});

test('fingers drag and pinch, a second may come late, and only a tap travels', async () => {
  const { page } = visit;
  await page.touchscreen.tap(200, 200);
  await button('Map').tap();
  const before = await settled();
  await touch('touchStart', [0, 150, 300]);
  await touch('touchMove', [0, 150, 280]);
  await touch('touchStart', [0, 150, 280], [1, 250, 280]);
  await touch('touchMove', [0, 100, 280], [1, 300, 280]);
  await touch('touchEnd');
  const { x, y, scale } = await settled();
  expect(scale / before.scale).toBeCloseTo(0.5, 1);
  expect(Math.hypot(x - MIDDLE_X, y - (MIDDLE_Y - 40))).toBeLessThan(3);
  await touch('touchStart', [0, 100, 200], [1, 200, 200]);
  await touch('touchEnd');
  await button('Centre on me').tap();
  await settled();
  for (const part of ['tools', 'scale', 'foot']) await expectFits(page.locator(`#map-${part}`));
  const from = await position();
  await touch('touchStart', [0, MIDDLE_X + 40, MIDDLE_Y - 150]);
  await touch('touchMove', [0, MIDDLE_X + 44, MIDDLE_Y - 150]);
  await touch('touchEnd');
  await expectPhase('walking');
  const to = await position();
  expect(Math.hypot(to[0] - from[0] - 40 * scale, to[2] - from[2] + 150 * scale)).toBeLessThan(12 * scale);
});

test('touch takes off, rises, sinks and lands', async () => {
  const { page } = visit;
  await button('Take off').tap();
  await expect(page.locator('#prompt')).toContainText('Tap the pad again');
  for (const id of ['fly', 'open-map', 'prompt']) await expectCoversNoControl(page, `#${id}`, 'in flight');
  for (const [name, sign] of Object.entries({ Rise: 1, Sink: -1 })) {
    const { x, y } = await button(name).boundingBox();
    await touch('touchStart', [0, x + 30, y + 30]);
    expect(sign * (await climb())).toBeGreaterThan(2);
    await touch('touchEnd');
  }
  await button('Land').tap();
  await expect(button('Jump')).toBeVisible();
  await expect(button('Sink')).toBeHidden();
});

test('G flies and lands, R and F rise and sink aloft, and F is the lantern on foot', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.goTo(0.1));
  await press('f');
  expect(await option('lantern')).toBe('on');
  expect(Math.abs(await climbWith('r'))).toBeLessThan(0.1);
  for (const key of ['g', 'p']) {
    await press(key);
    expect(await climbWith('r')).toBeGreaterThan(1);
    expect(await climbWith('f')).toBeLessThan(-1);
    await press(key);
  }
  expect(await option('lantern')).toBe('on');
  await expect.poll(async () => (await state(page)).grounded).toBe(true);
});

test('it goes back to the menu, the tour, photo mode or flight, whichever it came from', async () => {
  await press('e');
  await visit.page.locator('#menu').getByRole('button', { name: 'Map' }).click();
  await settled();
  await press('Escape');
  await expectPhase('paused');
  await button('Resume').click();
  await expectPhase('walking');
  for (const [name, on, off] of [
    ['camera', 'fly', 'walk'],
    ['flying', 'on', 'off'],
    ['tour', 'on', 'off'],
  ]) {
    await set({ [name]: on });
    await refreshes(visit.page, 10);
    if ((await phase(visit.page)) === 'paused') await button('Resume').click();
    await press('m', 'ArrowLeft');
    await settled();
    await press('m');
    await expectPhase('walking');
    expect(await option(name)).toBe(on);
    await press('m', 'ArrowUp', 'ArrowUp', 'ArrowUp');
    await settled();
    const from = await position();
    await press('Enter');
    await expectPhase('walking');
    expect((await position())[2]).toBeLessThan(from[2] - 200);
    expect(await option(name)).toBe(name === 'tour' ? off : on);
    await set({ [name]: off });
  }
});

test('a gamepad flies, and opens, moves and uses the map', async () => {
  const { page } = visit;
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await tapPad('Down');
  await holdPad('A');
  expect(await climb()).toBeGreaterThan(2);
  await tapPad('Back');
  await page.evaluate(() => (window.pad.axes[0] = 1));
  await refreshes(page, 5);
  await page.evaluate(() => (window.pad.axes[0] = 0));
  expect((await settled()).x).toBeLessThan(MIDDLE_X - 10);
  await tapPad('Y');
  expect((await settled()).x).toBeCloseTo(MIDDLE_X, 0);
  await tapPad('B');
  await expectPhase('walking');
  await tapPad('Down');
  expect(await option('flying')).toBe('off');
});

test('a new seed gets a new map, even while that is open', async () => {
  await visit.page.evaluate(() => jungle.goTo(0.1));
  await press('m');
  await settled();
  const before = await names();
  await set({ seed: 'another' });
  await settled();
  const invented = (await names()).filter((name) => / (m|River)$/.test(name));
  expect(invented.length).toBeGreaterThan(0);
  expect(invented.filter((name) => before.includes(name))).toEqual([]);
});
