// The live page on a small phone, held both ways.
import { expect, test } from '@playwright/test';
import { expectCoversNoControl, overlap } from './layout.mjs';
import {
  expectAccessible,
  expectFits,
  expectSound,
  phase,
  refreshes,
  shareVisit,
  state,
  travel,
  turnBetween,
} from './visit.mjs';

const SCREENS = { upright: { width: 320, height: 568 }, 'on its side': { width: 844, height: 390 } };
const NOTCH = { left: 47, right: 47, bottom: 21 };

test.describe.configure({ mode: 'serial' });
const visit = shareVisit({
  gpu: 'Apple GPU',
  viewport: SCREENS.upright,
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
  prepare: (page) =>
    page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ url, files }) => window.shared.push(url ?? files[0].type);
    }),
});

let session;
async function send(method, parameters) {
  session ??= await visit.page.context().newCDPSession(visit.page);
  await session.send(method, parameters);
}

/** The points are [id, x, y] for every finger that is down. */
async function touch(type, ...points) {
  await send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([id, x, y]) => ({ id, x, y })) });
  await refreshes(visit.page, 1); // moves are delivered with a frame
}

async function hold(way) {
  await visit.page.setViewportSize(SCREENS[way]);
  const insets = way === 'upright' ? { left: 0, right: 0, bottom: 0 } : NOTCH;
  await send('Emulation.setSafeAreaInsetsOverride', { insets });
}

const button = (name) => visit.page.getByRole('button', { name, exact: true });
const zoom = () => visit.page.evaluate(() => visualViewport.scale);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Moves fingers together in even steps, each by its [x, y, right, down], and lifts them. */
async function slide(...fingers) {
  const at = (share) => fingers.map(([x, y, right, down], id) => [id, x + share * right, y + share * down]);
  await touch('touchStart', ...at(0));
  for (let step = 1; step <= 8; step++) await touch('touchMove', ...at(step / 8));
  await touch('touchEnd');
}

const spreadAt = ([x, y]) => slide([x - 15, y, -70, 0], [x + 15, y, 70, 0]);

/** Whether the walker goes on alone. */
const touring = () =>
  visit.page.evaluate(() => {
    const metres = () => 425 * jungle.state().t;
    jungle.step(1);
    return -metres() + (jungle.step(15), metres()) > 1;
  });

test('a phone gets the medium tier, a budget of pixels, and a card that fits and speaks of touch', async () => {
  const { page } = visit;
  expect((await state(page)).tier).toBe('medium');
  expect(await page.locator('canvas').evaluate(({ width }) => width)).toBe(2 * SCREENS.upright.width);
  await expect(page.locator('#pad')).toBeHidden();
  for (const way of Object.keys(SCREENS)) {
    await hold(way);
    await expect(page.locator('#card').getByText('Hold the pad')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('#card').getByText('Mouse')).toBeHidden();
    await expectFits(page.locator('#card'));
  }
  await refreshes(page);
  expect(await page.locator('canvas').evaluate(({ width, height }) => width * height)).toBeLessThan(1.03e6);
});

test('a pinch does not zoom the card', async () => {
  await spreadAt([400, 100]);
  expect(await zoom()).toBe(1);
});

test('a tap on the start button starts the walk and its sound', async () => {
  await visit.page.getByRole('button', { name: 'Start walking' }).tap();
  await expectSound(visit.page, { threaded: true });
});

for (const way of Object.keys(SCREENS)) {
  test(`${way}, one finger walks by the pad while another looks or jumps, and a cancel lets go`, async () => {
    const { page } = visit;
    await hold(way);
    const { x, y, width } = await page.locator('#pad').boundingBox();
    const onPad = (right, up) => [0, x + ((1 + right) * width) / 2, y + ((1 - up) * width) / 2];
    const travelFromTrail = async (yaw = 0) => {
      await page.evaluate((yaw) => (jungle.goTo(0.15), jungle.look(yaw, 0)), yaw);
      return travel(page);
    };

    await touch('touchStart', onPad(0, 0));
    const held = await travelFromTrail();
    expect(held.speed).toBeGreaterThan(1.2);
    expect(Math.abs(held.bearing)).toBeLessThan(12);

    await touch('touchMove', onPad(0.8, 0));
    expect(Math.abs((await travelFromTrail(-90)).bearing - 90)).toBeLessThan(12);
    await touch('touchMove', onPad(0, -0.2));
    expect((await travelFromTrail()).speed / held.speed).toBeCloseTo(0.5, 1);

    await touch('touchMove', onPad(0, 1));
    const before = await state(page);
    await touch('touchStart', onPad(0, 1), [1, 150, 150]);
    await touch('touchMove', onPad(0, 1), [1, 250, 150]);
    expect(turnBetween(before.forward, (await state(page)).forward)).toBeGreaterThan(10);
    expect((await travelFromTrail()).speed).toBeGreaterThan(2.5);

    const jump = await page.getByRole('button', { name: 'Jump' }).boundingBox();
    await touch('touchStart', onPad(0, 1), [1, 250, 150], [2, jump.x + 30, jump.y + 30]);
    await expect.poll(async () => (await state(page)).grounded, { intervals: [20] }).toBe(false);

    await touch('touchCancel');
    await page.evaluate(() => jungle.step(1));
    expect((await travelFromTrail()).speed).toBeLessThan(0.1);
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  });

  test(`${way}, the menu opens by its button, and every tab fits`, async () => {
    const { page } = visit;
    await page.getByRole('button', { name: 'Menu' }).tap();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.tap();
      await expectFits(page.locator('#menu'));
    }
    await page.getByRole('button', { name: 'Resume' }).tap();
    expect(await phase(page)).toBe('walking');
  });

  test(`${way}, photo mode's panel fits clear of the other controls, which rise, sink, pinch and pan`, async () => {
    const { page } = visit;
    await page.getByRole('button', { name: 'Photo mode' }).tap();
    for (const name of ['Ride', 'Follow', 'Orbit', 'Fly']) {
      await page.getByRole('radio', { name }).tap();
      await expect(page.locator('body')).toHaveAttribute('data-camera', name.toLowerCase());
      await expectFits(page.locator('#photo'));
    }
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Photo', exact: true }).tap();
    await expect(page.getByRole('slider')).toHaveCount(0);

    for (const [name, sign] of Object.entries({ Rise: 1, Sink: -1 })) {
      const { x, y } = await page.getByRole('button', { name }).boundingBox();
      const before = await state(page);
      await touch('touchStart', [0, x + 30, y + 30]);
      await page.evaluate(() => jungle.step(1));
      await touch('touchEnd');
      expect(sign * ((await state(page)).position[1] - before.position[1])).toBeGreaterThan(1);
    }

    // In open air, since near an animal the ground may hold the camera up.
    await page.evaluate(async () => {
      jungle.setCamera({ position: [128, 120, 330], target: [128, 120, 200] });
      await jungle.set({ camera: 'orbit' });
      jungle.step(1);
    });
    const gesture = async (...to) => {
      const before = await state(page);
      await touch('touchStart', [0, 130, 150], [1, 190, 150]);
      await touch('touchMove', [0, to[0], 150], [1, to[1], 150]);
      await touch('touchEnd');
      await page.evaluate(() => jungle.step(1));
      const after = await state(page);
      expect(Math.abs(turnBetween(before.forward, after.forward))).toBeLessThan(0.1);
      return turnBetween(
        before.forward,
        after.position.map((value, i) => value - before.position[i]),
      );
    };
    expect(Math.abs(await gesture(100, 220)), 'a pinch goes in').toBeLessThan(10);
    expect(Math.abs((await gesture(180, 240)) + 90), 'two fingers drag the picture').toBeLessThan(20);
    await page.getByRole('button', { name: 'Photo', exact: true }).tap();
    await page.getByRole('button', { name: 'Leave photo mode' }).tap();
    await expect(page.locator('#photo')).toBeHidden();
  });
}

test("photo mode's panel leaves the pad and the middle of the picture free, whichever part it shows", async () => {
  const { page } = visit;
  await button('Photo mode').tap();
  for (const screen of [
    ...Object.values(SCREENS),
    { width: 568, height: 320 },
    { width: 390, height: 844 },
  ]) {
    await hold('upright');
    await page.setViewportSize(screen);
    const [width, height] = [screen.width / 3, screen.height / 3];
    for (const name of ['Follow', 'Orbit', 'Fly', 'Speed', 'Lens', 'Focus', 'Camera']) {
      await page.getByRole('radio', { name }).tap();
      await refreshes(page);
      const when = `${name} at ${screen.width}`;
      const panel = await page.locator('#photo').boundingBox();
      expect(overlap(panel, { x: width, y: height, width, height }), when).toBe(false);
      await expectCoversNoControl(page, '#photo', when);
      await expectFits(page.locator('#photo'));
      await expect(page.getByRole('slider')).toHaveCount(Number(/Speed|Lens|Focus/.test(name)));
    }
  }
  await button('Leave photo mode').tap();
});

test('a pinch zooms neither the photo panel nor the menu', async () => {
  const { page } = visit;
  await hold('upright');
  await button('Photo mode').tap();
  await spreadAt([130, 30]);
  expect(await zoom()).toBe(1);
  await button('Leave photo mode').tap();
  await button('Menu').tap();
  await spreadAt(await middleOf(page.locator('#menu')));
  expect(await zoom()).toBe(1);
  await button('Resume').tap();
});

test('a page that is zoomed all the same is pinched back on the picture', async () => {
  await send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await expect.poll(zoom).toBe(2);
  await refreshes(visit.page, 5);
  await slide([10, 120, 60, 0], [150, 120, -60, 0]);
  expect(await zoom()).toBeCloseTo(1, 4);
});

test('a resting finger stops neither a look nor a button', async () => {
  const { page } = visit;
  const resting = [0, 4, 400];
  const tapBeside = async (locator) => {
    const finger = [1, ...(await middleOf(locator))];
    await touch('touchStart', resting, finger);
    await touch('touchEnd', finger);
  };
  const before = await state(page);
  await touch('touchStart', resting);
  await touch('touchStart', resting, [1, 150, 200]);
  await touch('touchMove', resting, [1, 250, 200]);
  await touch('touchEnd', [1, 250, 200]);
  const turned = turnBetween(before.forward, (await state(page)).forward);

  await tapBeside(button('Photo mode'));
  expect((await state(page)).camera).toBe('fly');
  await tapBeside(page.getByRole('radio', { name: 'Orbit' }));
  expect((await state(page)).camera).toBe('orbit');
  await tapBeside(button('Leave photo mode'));
  await tapBeside(button('Menu'));
  await tapBeside(page.getByRole('tab', { name: 'Settings' }));
  const invert = page.getByRole('switch', { name: 'Invert up and down' });
  for (const checked of [true, false]) {
    await tapBeside(invert);
    await expect(invert).toBeChecked({ checked });
  }
  const volume = page.getByRole('slider', { name: 'Volume' });
  await tapBeside(volume);
  await expect(volume).toHaveValue('50');
  await volume.fill('100');
  await tapBeside(button('Resume'));
  await touch('touchEnd');
  expect(await phase(page)).toBe('walking');
  expect(turned).toBeCloseTo(24, 0);
});

test('wherever a thumb lands on the pad it walks forward, and a short slide changes little', async () => {
  const { page } = visit;
  const [x, y] = await middleOf(page.locator('#pad'));
  for (const [right, down] of [
    [0, 45],
    [-45, 0],
    [0, 0],
  ]) {
    await touch('touchStart', [0, x + right, y + down]);
    await touch('touchMove', [0, x + right + 16, y + down]);
    await touch('touchMove', [0, x + right + 5, y + down]);
    await page.evaluate(() => jungle.goTo(0.15));
    const { speed, bearing } = await travel(page);
    await touch('touchEnd');
    expect(speed, `from ${right}, ${down}`).toBeGreaterThan(1.2);
    expect(Math.abs(bearing), `from ${right}, ${down}`).toBeLessThan(12);
  }
});

test('a finger that scrolls the menu leaves a slider be, and one that slides or taps sets it', async () => {
  const { page } = visit;
  await page.setViewportSize({ width: 320, height: 340 });
  await button('Menu').tap();
  await page.getByRole('tab', { name: 'Settings' }).tap();
  const volume = page.getByRole('slider', { name: 'Volume' });
  const kept = () => page.evaluate(() => JSON.parse(localStorage['jungle-trail.settings']).values.volume);
  await volume.tap();
  await expect(volume).toHaveValue('50');
  await slide([...(await middleOf(volume)), 80, 4]);
  await expect(volume).toHaveValue('100');
  await slide([...(await middleOf(volume)), 4, -80]);
  expect(await page.locator('#menu').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(20);
  expect([await volume.inputValue(), await kept()]).toEqual(['100', 100]);
  await hold('upright');
  await button('Resume').tap();
});

test('the tour outlasts a double tap and a wobble, says that it runs, and ends by a drag or its button', async () => {
  const { page } = visit;
  const startTour = async () => {
    await page.evaluate(() => jungle.goTo(0.15));
    await button('Menu').tap();
    await page.getByRole('tab', { name: 'Camera' }).tap();
    await button('Take the tour').tap();
  };
  const pad = await middleOf(page.locator('#pad'));
  await startTour();
  await page.touchscreen.tap(...pad);
  for (let i = 0; i < 3; i++) await slide([160, 250, 16, 1]);
  expect(await touring()).toBe(true);
  await expect(page.getByText('On tour')).toBeVisible();
  await expectAccessible(page);
  await button('Take over').tap();
  expect(await touring()).toBe(false);
  await expect(page.getByText('On tour')).toBeHidden();
  await expect(page.locator('#pad')).toBeVisible();

  await startTour();
  await slide([160, 250, 60, 0]);
  expect(await touring()).toBe(false);
});

test('the statistics cover no control, held either way', async () => {
  const { page } = visit;
  await button('Menu').tap();
  await page.getByRole('tab', { name: 'Controls' }).tap();
  const statistics = page.getByRole('switch', { name: 'Show statistics' });
  await statistics.tap();
  for (const way of Object.keys(SCREENS)) {
    await hold(way);
    await expectCoversNoControl(page, '#readout', `${way}, in the menu`);
    await button('Resume').tap();
    for (const settings of [{ tour: true }, { camera: 'follow' }, { camera: 'fly' }, { camera: 'walk' }]) {
      await page.evaluate((settings) => jungle.set(settings), settings);
      await refreshes(page);
      await expectCoversNoControl(page, '#readout', `${way}, ${JSON.stringify(settings)}`);
    }
    await button('Menu').tap();
  }
  await statistics.tap();
  await button('Resume').tap();
});

test('a photo and a link go to the share sheet', async () => {
  const { page } = visit;
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('tab', { name: 'Camera' }).tap();
  await page.getByRole('button', { name: 'Save a photo' }).tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['image/png']);
  await page.getByRole('tab', { name: 'Trail' }).tap();
  await page.getByRole('button', { name: 'Share a link to this view' }).tap();
  await expect.poll(() => page.evaluate(() => window.shared.at(-1))).toContain('?view=');
  await page.getByRole('button', { name: 'Resume' }).tap();
});

test('the controls keep clear of a notch, and are accessible', async () => {
  const { page } = visit;
  const { width, height } = SCREENS['on its side'];
  for (const id of ['#pad', '#jump', '#pause']) {
    const box = await page.locator(id).boundingBox();
    expect(Math.min(box.x, width - box.x - box.width), id).toBeGreaterThan(NOTCH.left);
    expect(height - box.y - box.height, id).toBeGreaterThan(NOTCH.bottom);
  }
  await expectAccessible(page);
});

test('turning the phone frees the old targets', async () => {
  const { page } = visit;
  const gpuBytes = async (way) => {
    await hold(way);
    await refreshes(page);
    return page.evaluate(() => jungle.stats().gpuBytes / 2 ** 20);
  };
  const before = await gpuBytes('upright');
  await gpuBytes('on its side');
  expect(await gpuBytes('upright')).toBeCloseTo(before, 0);
});

test('the controls go when a key is used, and come back with a touch', async () => {
  const { page } = visit;
  await page.keyboard.press('KeyW');
  await expect(page.locator('#pad')).toBeHidden();
  await page.touchscreen.tap(150, 150);
  await expect(page.locator('#pad')).toBeVisible();
});

test('a swimmer dives while the arrow is held, which goes again on land', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.set({ place: 'sea', wind: 0 }));
  await expect(button('Rise')).toBeVisible();
  await touch('touchStart', [0, ...(await middleOf(button('Sink')))]);
  await expect.poll(async () => (await state(page)).position[1], { timeout: 60_000 }).toBeLessThan(-1);
  await touch('touchEnd');
  await page.evaluate(() => jungle.set({ place: 'beach' }));
  await expect(button('Sink')).toBeHidden();
  await expect(button('Jump')).toBeVisible();
});
