// Manual mode with threads: the picture, the keys and window.jungle.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { drawPng, followTrail, loseContext, restoreContext } from '../../tools/lib/in-page.mjs';
import { expectPortable, watchPortability } from './portability.mjs';
import { expectSound, setHidden, shareVisit, state, travel, turnBetween } from './visit.mjs';

const visit = shareVisit({
  query: 'manual&tier=low&t=0.4&Hour=11&unknown=1',
  prepare: (page) => page.addInitScript(watchPortability),
});

/** Draws one frame, and returns the spread of its brightness and how green its middle tone is. */
function measureFrame() {
  jungle.render();
  const context = new OffscreenCanvas(80, 45).getContext('2d');
  context.drawImage(document.querySelector('canvas'), 0, 0, 80, 45);
  const { data } = context.getImageData(0, 0, 80, 45);
  const channel = (offset) => data.filter((_, i) => i % 4 === offset).sort();
  const [green, blue] = [channel(1), channel(2)];
  const at = (sorted, share) => sorted[Math.floor(share * sorted.length)];
  return { spread: at(green, 0.95) - at(green, 0.05), greenOverBlue: at(green, 0.5) - at(blue, 0.5) };
}

async function expectForest(page) {
  const { spread, greenOverBlue } = await page.evaluate(measureFrame);
  expect(spread).toBeGreaterThan(25);
  expect(greenOverBlue).toBeGreaterThan(0);
}

async function holding(keys, work) {
  for (const key of keys) await visit.page.keyboard.down(key);
  const result = await work();
  for (const key of keys) await visit.page.keyboard.up(key);
  return result;
}

const goTo = (t) => visit.page.evaluate((t) => jungle.goTo(t), t);

test('boots where the URL says, with no card, at the size of the viewport', async () => {
  const { page } = visit;
  expect(await state(page)).toMatchObject({
    t: expect.closeTo(0.4, 2),
    tier: 'low',
    hour: 11,
    grounded: true,
  });
  await expect(page.locator('#card')).toBeHidden();
  await expect(page.locator('#notices')).toBeEmpty();
  expect(await page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([320, 180]);
  const stats = await page.evaluate(() => jungle.stats());
  expect(stats.species).toBeGreaterThanOrEqual(5);
  expect(stats.plants).toBeGreaterThan(1000);
  expect(stats.heapBytes).toBe(256 * 2 ** 20);
});

test('draws a forest, one frame for each call', async () => {
  const { frames } = await state(visit.page);
  await visit.page.evaluate(() => jungle.step(0.1));
  await expectForest(visit.page);
  expect((await state(visit.page)).frames).toBe(frames + 1);
});

test('the same calls give the same pixels, whatever was drawn between, and after a lost context', async () => {
  const { page } = visit;
  const shoot = async (t, how) => {
    await goTo(t);
    return page.evaluate(drawPng, how);
  };
  const first = await shoot(0.3, 'settle');
  await shoot(0.6, 'render');
  expect((await shoot(0.3, 'settle')) === first).toBe(true);

  const { position } = await state(page);
  await page.evaluate(() => void (window.firstReady = jungle.ready));
  await page.evaluate(loseContext);
  await expect(page.evaluate(() => jungle.render())).rejects.toThrow('await jungle.ready');
  await page.evaluate(restoreContext);
  expect(await page.evaluate(() => jungle.ready !== window.firstReady)).toBe(true);
  expect((await state(page)).position).toEqual(position);
  expect((await shoot(0.3, 'settle')) === first).toBe(true);
});

test('each key walks its own way at its own speed, whatever the heading', async () => {
  const moves = [
    [['KeyW'], 0, 1.45],
    [['ArrowUp', 'ShiftLeft'], 0, 3.1],
    [['KeyD'], 90, 1.45 * 0.8],
    [['ArrowRight'], 90, 1.45 * 0.8],
    [['KeyA'], -90, 1.45 * 0.8],
    [['ArrowLeft'], -90, 1.45 * 0.8],
    [['KeyS'], 180, 1.45 * 0.7],
    [['ArrowDown'], 180, 1.45 * 0.7],
  ];
  for (const [keys, bearing, speed] of moves) {
    // Facing so that the move runs along the trail, where nothing blocks it.
    await goTo(0.15);
    await visit.page.evaluate((yaw) => jungle.look(yaw, 0), -bearing);
    const moved = await holding(keys, () => travel(visit.page));
    expect(Math.cos(((moved.bearing - bearing) * Math.PI) / 180), `${keys}`).toBeGreaterThan(0.98);
    expect(Math.abs(moved.speed / speed - 1), `${keys}`).toBeLessThan(0.15);
  }
});

test('a walker holding W and Shift gets from the trailhead to the end', async () => {
  const { page } = visit;
  await page.keyboard.press('Digit1');
  let { t } = await state(page);
  expect(t).toBeLessThan(0.1);
  await holding(['KeyW', 'ShiftLeft'], async () => {
    while (t < 0.995) {
      const now = await page.evaluate(followTrail, { seconds: 1, turnSeconds: 0.1 });
      expect(now.t - t, `progress at t = ${t}`).toBeGreaterThan(0.001);
      expect(now.t - t, `no leap at t = ${t}`).toBeLessThan(0.015);
      t = now.t;
    }
  });
});

test('1 to 5 go to the stops, a tap on Space jumps, and F3 shows the position', async () => {
  const { page } = visit;
  const stops = await page.evaluate(() => jungle.stops);
  expect(stops).toHaveLength(5);
  for (const [i, t] of stops.entries()) {
    await page.keyboard.press(`Digit${i + 1}`);
    expect((await state(page)).t).toBeCloseTo(t, 2);
  }

  await page.keyboard.press('Space');
  await page.evaluate(() => jungle.step(0.25));
  expect((await state(page)).grounded).toBe(false);
  await page.evaluate(() => jungle.step(1));
  const { grounded, position } = await state(page);
  expect(grounded).toBe(true);

  await page.keyboard.press('F3');
  await expect(page.locator('#readout')).toContainText(position[2].toFixed(1));
  await page.keyboard.press('F3');
  await expect(page.locator('#readout')).toHaveCount(0);
});

test('keys are let go on blur, hiding and Meta, and chords are left to the browser', async () => {
  const { page } = visit;
  await goTo(0.15);
  for (const leave of [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => setHidden(page, false),
    () => page.keyboard.press('Meta'),
  ]) {
    await holding(['KeyW'], async () => {
      await leave();
      expect((await travel(page)).speed).toBeLessThan(0.1);
    });
  }
  expect((await holding(['ControlLeft', 'KeyD'], () => travel(page))).speed).toBeLessThan(0.1);
});

test('keys count by their place, and only ours lose their default action', async () => {
  const { page } = visit;
  await goTo(0.15);
  const press = (init) =>
    page.evaluate(
      (init) => !dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init })),
      init,
    );
  expect(await press({ code: 'KeyW', key: 'z' }), 'W on AZERTY').toBe(true);
  expect((await travel(page)).speed).toBeGreaterThan(1.2);
  await page.keyboard.up('KeyW');
  expect([await press({ code: 'F3' }), await press({ code: 'F3' })]).toEqual([true, true]);
  for (const init of [{ code: 'KeyW', ctrlKey: true }, { code: 'ArrowLeft', altKey: true }, { code: 'F5' }]) {
    expect(await press(init), init.code).toBe(false);
  }
});

test('I, J, K and L look without a mouse', async () => {
  const { page } = visit;
  const before = await state(page);
  await holding(['KeyL', 'KeyI'], () => page.evaluate(() => jungle.step(0.5)));
  const { forward } = await state(page);
  expect(turnBetween(before.forward, forward)).toBeCloseTo(45, 0);
  expect(forward[1]).toBeGreaterThan(before.forward[1] + 0.3);
});

test('look() and a mouse drag turn right and up, and setCamera() holds until goTo()', async () => {
  const { page } = visit;
  await goTo(0.15);
  const start = await state(page);
  await page.evaluate(() => jungle.look(30, 10));
  const turned = await state(page);
  expect(turnBetween(start.forward, turned.forward)).toBeCloseTo(30, 0);
  expect(turned.forward[1]).toBeGreaterThan(start.forward[1] + 0.1);

  await page.mouse.move(100, 120);
  await page.mouse.down();
  await page.mouse.move(200, 80, { steps: 2 });
  await page.mouse.up();
  const dragged = await state(page);
  expect(turnBetween(turned.forward, dragged.forward)).toBeGreaterThan(10);
  expect(dragged.forward[1]).toBeGreaterThan(turned.forward[1]);

  await page.evaluate(() => jungle.setCamera({ position: [5, 90, -7], target: [9, 90, -7], fov: 40 }));
  const near = (vector) => vector.map((value) => expect.closeTo(value, 2));
  expect(await state(page)).toMatchObject({ position: near([5, 90, -7]), forward: near([1, 0, 0]) });
  await goTo(0.15);
  expect((await state(page)).position).toEqual(near(start.position));
});

test('bad arguments are refused by name, and change nothing', async () => {
  const { page } = visit;
  const before = await state(page);
  const refusals = [
    [() => jungle.goTo(NaN), /t must be a number from 0 to 1, not NaN/],
    [() => jungle.trailPoint(2), /t must be .*not 2/],
    [() => jungle.look('5', 0), /yaw .*not "5"/],
    [() => jungle.step(-1), /seconds .*not -1/],
    [() => jungle.setCamera({ position: [0, 0], target: [1, 1, 1] }), /position must be \[x, y, z\]/],
    [() => jungle.setCamera({ position: [1, 1, 1], target: [1, 1, 1] }), /target must differ/],
    [() => jungle.set(null), /must be an object/],
    [() => jungle.set({ teir: 'low' }), /no option "teir". Did you mean tier/],
    [() => jungle.set({ tier: 'best' }), /tier must be .*not "best"/],
    [() => jungle.set({ hour: 25 }), /hour must be .*not "25"/],
    [() => jungle.set({ rain: Infinity }), /rain .*not "Infinity"/],
    [() => jungle.set({ camera: 'drone' }), /walk, fly, orbit, follow or ride, not "drone"/],
    [() => jungle.set({ subject: 'unicorn' }), /subject must be .*not "unicorn"/],
    [() => jungle.set({ fov: 5 }), /fov must be .*not "5"/],
    [() => jungle.set({ focus: 'near' }), /focus .*not "near"/],
    [() => jungle.set({ timescale: -1 }), /timescale must be .*not "-1"/],
    [() => jungle.set({ solo: 'unicorn' }), /solo must be .*not "unicorn"/],
    [() => jungle.set({ hour: 3, effects: { sparkle: true } }), /no "sparkle"/],
    [() => jungle.set({ effects: { [jungle.names.effects[0]]: 1 } }), /true or false, not 1/],
  ];
  for (const [call, message] of refusals) await expect(page.evaluate(call)).rejects.toThrow(message);
  expect(await state(page)).toEqual(before);
});

test('the hour and the effects change the picture, and a solo subject draws', async () => {
  const { page } = visit;
  const shoot = async (settings) => {
    await page.evaluate((settings) => jungle.set(settings), settings);
    return page.evaluate(drawPng, 'render');
  };
  const { effects, solo } = await page.evaluate(() => jungle.names);
  const all = (on) => Object.fromEntries(effects.map((name) => [name, on]));
  const pictures = [
    await shoot({ hour: 16 }),
    await shoot({ hour: 11, effects: all(false) }),
    await shoot({ effects: all(true) }),
  ];
  expect(new Set(pictures).size).toBe(3);
  await shoot({ solo: solo[0] });
  await page.evaluate(() => jungle.set({ solo: null }));
});

test('in photo mode, Enter saves the settled picture, and a near focus blurs it', async () => {
  const { page } = visit;
  const frame = (focus) =>
    goTo(0.3).then(() => page.evaluate((focus) => jungle.set({ fov: 20, focus }), focus));
  await frame('auto');
  const settled = await page.evaluate(drawPng, 'settle');
  const save = async (focus) => {
    await frame(focus);
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    return readFileSync(await download.path(), 'base64');
  };
  // Two encoders made them, so only their pixels can be compared.
  const pixels = (png) =>
    page.evaluate(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data.join();
    }, png);
  const sharp = await save('auto');
  expect((await pixels(sharp)) === (await pixels(settled))).toBe(true);
  expect((await save(0.2)).length / sharp.length, 'the size of a PNG with less detail').toBeLessThan(0.9);
  await page.evaluate(() => jungle.set({ camera: 'walk' }));
});

test('F4 steps through the G-buffer, and closing the statistics brings the picture back', async () => {
  const { page } = visit;
  const shoot = () => goTo(0.3).then(() => page.evaluate(drawPng, 'render'));
  const pictures = [await shoot()];
  await page.keyboard.press('F3');
  for (let i = 0; i < 5; i++) {
    await page.keyboard.press('F4');
    pictures.push(await shoot());
  }
  expect(new Set(pictures).size).toBe(6);
  await page.keyboard.press('F3');
  await expectForest(page);
});

test('sound from the pthread reaches the output', async () => {
  const { page } = visit;
  await page.keyboard.press('KeyW');
  await expectSound(page, { threaded: true });
});

test('a hidden page falls silent, and a shown one plays again', async () => {
  const { page } = visit;
  await page.keyboard.press('KeyW');
  for (const [hidden, expected] of [
    [true, 'suspended'],
    [false, 'running'],
  ]) {
    await setHidden(page, hidden);
    await expect.poll(() => page.evaluate(() => window.speakers.context.state)).toBe(expected);
  }
});

test("nothing but code, the icon and the card's still is fetched, and all of it from the site", () => {
  expect(visit.requests.some((url) => url.endsWith('threaded.wasm.xz'))).toBe(true);
  const allowed = (url) =>
    url.startsWith(visit.url) &&
    /(\/|\.m?js|\.wasm\.xz|\.css|icon\.svg|still\.avif)$/.test(new URL(url).pathname);
  expect(visit.requests.filter((url) => !allowed(url))).toEqual([]);
});

test('every tier draws with no GL warning and inside the guaranteed limits, and the canvas follows a resize', async () => {
  const { page } = visit;
  await page.setViewportSize({ width: 200, height: 150 });
  await goTo(0.3);
  for (const tier of ['medium', 'high', 'ultra']) {
    await page.evaluate((tier) => jungle.set({ tier }), tier);
    await expectForest(page);
    expect((await state(page)).tier).toBe(tier);
    expect(await page.evaluate(() => document.querySelector('canvas').getContext('webgl2').getError())).toBe(
      0,
    );
  }
  await expectPortable(page);
  expect(await page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([200, 150]);
});
