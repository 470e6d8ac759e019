// Places, flight and the ground, far from the valley.
import { expect, test } from '@playwright/test';
import { shareVisit, state } from './visit.mjs';

const visit = shareVisit({ query: 'manual&tier=low&place=gate', viewport: { width: 128, height: 72 } });

/** A settled picture, after each of these sets of options in turn. */
const pictureAfter = (...route) =>
  visit.page.evaluate(async (route) => {
    for (const settings of route) await jungle.set(settings);
    jungle.settle();
    return document.querySelector('canvas').toDataURL();
  }, route);

/** A view on foot, on the first dry land east of a spot. */
const viewNear = (x, z) =>
  visit.page.evaluate(
    ([x, z]) => {
      while (jungle.groundAt(x, z).biome !== 'rainforest' || jungle.groundAt(x, z).water !== null) x += 500;
      return [x, jungle.groundAt(x, z).height + 1.66, z, 40, 0];
    },
    [x, z],
  );

test('a link opens at a place, and the ground is known anywhere', async () => {
  const { places, stops, feet } = await visit.page.evaluate(() => {
    const [x, y, z] = jungle.trailPoint(0.1);
    return { places: jungle.names.places, stops: jungle.stops, feet: { y, ...jungle.groundAt(x, z) } };
  });
  expect(places).toEqual(expect.arrayContaining(['lookout', 'air', 'river', 'range']));
  expect((await state(visit.page)).t).toBeCloseTo(stops[2], 2);
  expect(feet).toEqual({ y: feet.y, height: expect.closeTo(feet.y, 3), water: null, biome: 'rainforest' });
});

test('a position out of range is named', async () => {
  const { page } = visit;
  await expect(page.evaluate(() => jungle.groundAt(2e6, 0))).rejects.toThrow(/x must be .* 1000000/);
  await expect(
    page.evaluate(() => jungle.setCamera({ position: [0, 2e4, 0], target: [0, 0, 0] })),
  ).rejects.toThrow(/position\[1\] must be .* 10000, not 20000/);
  await expect(page.evaluate(() => jungle.set({ view: [0, 0, -1.1e6, 0, 0] }))).rejects.toThrow(
    /view must be .* 1000000 m/,
  );
});

test('a place has the same pixels by any route', async () => {
  const [view, other] = [await viewNear(-9e5, 9e5), await viewNear(9e5, -9e5)];
  const home = await pictureAfter({ place: 'temple' });
  const far = await pictureAfter({ view });
  expect(far).not.toBe(home);
  expect(await pictureAfter({ view: other, flying: true }, { view })).toBe(far);
  expect(await pictureAfter({ place: 'temple' })).toBe(home);
});

test('the valley is whole after the renderer was built again far away', async () => {
  const view = await viewNear(9e5, 9e5);
  const home = await pictureAfter({ place: 'falls', tier: 'medium' }, { tier: 'low' });
  expect(await pictureAfter({ view, tier: 'medium' }, { tier: 'low' }, { place: 'falls' })).toBe(home);
});

test('a flight crosses the land, is carried by a link, and ends on the ground', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.set({ view: [128, 600, 300, 90, 0], flying: true }));
  for (let i = 0; i < 8; i++) await page.keyboard.press('KeyW');
  await page.keyboard.down('KeyW');
  await page.evaluate(() => [4, 4, 4].forEach((seconds) => (jungle.step(seconds), jungle.render())));
  await page.keyboard.up('KeyW');
  const flying = await state(page);
  expect(flying).toMatchObject({ flying: true, camera: 'walk', grounded: false });
  expect(flying.position[0]).toBeGreaterThan(20_000);
  expect(await page.evaluate(() => jungle.link())).toContain('flying=on');
  await page.evaluate(() => jungle.set({ flying: false }));
  const { position, grounded } = await state(page);
  const { height } = await page.evaluate(([x, , z]) => jungle.groundAt(x, z), position);
  expect(grounded).toBe(true);
  expect(position[1] - height).toBeCloseTo(1.66, 0);
});

test('a swimmer dives and surfaces by the keys, and a link carries the dive', async () => {
  const { page } = visit;
  const heightAfter = async (key, seconds) => {
    await page.keyboard.down(key);
    await page.evaluate((seconds) => jungle.step(seconds), seconds);
    await page.keyboard.up(key);
    const { swimming, position } = await state(page);
    expect(swimming).toBe(true);
    return position[1];
  };
  await page.evaluate(() => jungle.set({ place: 'sea', wind: 0 }));
  expect(await heightAfter('ShiftLeft', 2)).toBeGreaterThan(-0.5);
  const deep = await heightAfter('KeyF', 3);
  expect(deep).toBeLessThan(-1.5);
  const view = await page.evaluate(() => new URL(jungle.link()).searchParams.get('view'));
  await page.evaluate(() => jungle.set({ place: 'beach' }));
  expect((await state(page)).swimming).toBe(false);
  await page.evaluate((view) => jungle.set({ view: view.split(',').map(Number) }), view);
  expect(await heightAfter('ShiftLeft', 0.02)).toBeCloseTo(deep, 0);
  expect(await heightAfter('Space', 8)).toBeGreaterThan(-0.5);
  await page.evaluate(() => jungle.set({ wind: 'auto' }));
});

test('things are listed, and visited by their names however those are typed', async () => {
  const { page } = visit;
  const things = await page.evaluate(() => jungle.things());
  expect(things.length).toBeGreaterThanOrEqual(328);
  expect(new Set(things.map(({ name }) => name)).size).toBe(things.length);
  expect(Object.keys(things[0])).toEqual(['name', 'kind', 'position', 'rideable']);
  await expect(page.evaluate(() => jungle.visit('deer', 'orbit'))).rejects.toThrow(/only be shown solo/);
  await expect(page.evaluate(() => jungle.visit('dragon'))).rejects.toThrow(/no thing named "dragon"/);
  await expect(page.evaluate(() => jungle.visit('well', 'ride'))).rejects.toThrow(/well does not move/);

  const { camera, position } = await page.evaluate(() => {
    jungle.visit(' Swing-Ride 1', 'orbit');
    jungle.render();
    return jungle.state();
  });
  const [x, , z] = things.find(({ name }) => name === 'swing ride').position;
  expect(camera).toBe('orbit');
  expect(Math.hypot(position[0] - x, position[2] - z)).toBeLessThan(25);
  await page.evaluate(() => jungle.set({ camera: 'walk' }));
});
