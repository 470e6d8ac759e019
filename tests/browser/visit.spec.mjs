// A visit outlasts a reload, Back and a closed tab, and a link says what it cannot use.
import { expect, test } from '@playwright/test';
import { VISIT_KEY } from '../../web/storage/visit-record.js';
import { expectAccessible, phase, refreshes, shareVisit, state } from './visit.mjs';

const LINK = 'tier=medium&t=0.3&hour=9&rain=0.2&utm_source=mail';

test.describe.configure({ mode: 'serial' });
const visit = shareVisit({
  query: LINK,
  gpu: 'Intel Iris Xe',
  viewport: { width: 800, height: 600 },
  deviceScaleFactor: 0.25,
});

const control = (role, name) => visit.page.getByRole(role, { name, exact: true });
const ready = () => visit.page.evaluate(() => jungle.ready);
const open = (query) => visit.page.goto(`${visit.url}?${query}`).then(ready);
const options = () => visit.page.evaluate(() => Object.fromEntries(new URL(jungle.link()).searchParams));
const notices = () => visit.page.locator('#notices p').allTextContents();

async function growSeed(text) {
  await control('textbox', 'Seed').fill(text);
  await visit.page.keyboard.press('Enter');
  await ready();
}

let kept;

test('a script starts, pauses and redraws the walk', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.start());
  expect(await phase(page)).toBe('walking');
  await page.evaluate(() => jungle.pause());
  expect(await phase(page)).toBe('paused');
  for (const call of [
    () => jungle.goTo(0.6),
    () => jungle.look(40, 5),
    () => jungle.step(1),
    () => jungle.set({ hour: '5.30pm', rain: 0.6, tier: 'low' }),
  ]) {
    await expect.poll(() => refreshes(page)).toBe(0);
    const { frames } = await state(page);
    await page.evaluate(call);
    await expect.poll(async () => (await state(page)).frames).toBeGreaterThan(frames + 1);
  }
});

test('a reload keeps place, hour, rain and quality, and not those of the opening link', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.look(10, 0));
  kept = await options();
  await page.reload().then(ready);
  expect(await options()).toEqual(kept);
  expect(await state(page)).toMatchObject({ t: expect.closeTo(0.6, 2), hour: 17.5, rain: 0.6, tier: 'low' });
  expect(new URL(page.url()).search).toBe('?utm_source=mail');
  await control('button', 'Continue').click();
  await expect.poll(() => phase(page)).toBe('walking');
  await page.keyboard.press('KeyE');
  kept = await options();
});

test('the menu has one field of view, and dims what has no effect', async () => {
  const { page } = visit;
  await expect(page.getByRole('slider', { name: 'Field of view', includeHidden: true })).toHaveCount(1);
  await control('tab', 'Camera').click();
  await expect(control('slider', 'Lens angle')).toBeDisabled();
  await control('tab', 'World').click();
  for (const enabled of [false, true]) {
    await expect(control('slider', 'Clock speed')).toBeEnabled({ enabled });
    await expect(control('switch', 'Showers come and go')).toBeEnabled({ enabled });
    await control('switch', 'Let time pass').click();
  }
  await control('tab', 'Trail').click();
  kept = await options();
});

test('the lantern lights the night, and F or the menu puts it out', async () => {
  const { page } = visit;
  const lights = () => page.evaluate(() => (jungle.render(), jungle.stats().lights));
  await page.evaluate(() => jungle.set({ hour: 23, rain: 1 }));
  const lit = await lights();
  await control('tab', 'World').click();
  await control('combobox', 'Lantern').selectOption('off');
  expect(await lights()).toBe(lit - 1);
  await control('button', 'Resume').click();
  await expect.poll(() => phase(page)).toBe('walking');
  await page.keyboard.press('KeyF');
  expect(await lights()).toBe(lit);
  await page.keyboard.press('KeyE');
  await control('tab', 'Trail').click();
  kept = await options();
});

test('an unchanged seed changes nothing, and a new one is an entry of the history', async () => {
  const { page } = visit;
  await growSeed('');
  expect(await options()).toEqual(kept);
  await growSeed('monsoon');
  expect(new URL(page.url()).search).toBe('?seed=monsoon&utm_source=mail');
  expect((await state(page)).t).toBeCloseTo(0.02, 2);

  await page.goBack();
  await expect.poll(() => ready().then(options)).toEqual(kept);
  await expect(control('textbox', 'Seed')).toHaveValue('');
  await page.goForward();
  await expect.poll(() => ready().then(options)).toMatchObject({ seed: 'monsoon' });
  await page.evaluate(() => jungle.goTo(0.5));
  kept = await options();
});

test('a newly opened link wins, and says what it cannot use', async () => {
  await open('t=0.3&amp;huor=9&rain=lots&tour&fov=70&timescale=2&speed=2x).');
  expect(await state(visit.page)).toMatchObject({ t: expect.closeTo(0.3, 2), hour: 14.67, rain: 0 });
  expect(await options()).toMatchObject({ tour: 'on', fov: '70', speed: '2' });
  expect(await notices()).toEqual([
    expect.stringContaining('Did you mean hour?'),
    expect.stringMatching(/rain must be .*not "lots"/),
    expect.stringContaining('timescale is for photo mode, and cannot go with tour'),
  ]);
  await expect(control('button', 'Continue')).toBeHidden();
});

test('a later visit starts at the trailhead, and offers to continue the last', async () => {
  const { page } = visit;
  await open('');
  expect((await state(page)).t).toBeCloseTo(0.02, 2);
  expect(await page.evaluate((key) => JSON.parse(localStorage[key]).version, VISIT_KEY)).toBe(1);
  await expectAccessible(page);
  await control('button', 'Continue').click();
  await expect.poll(() => phase(page)).toBe('walking');
  expect(await options()).toMatchObject({ ...kept, time: expect.anything() });
  expect((await state(page)).tier).toBe('medium');
  expect(await notices()).toEqual([]);
});

test('set() takes its keys in any order, all or nothing, and renews ready for a new seed', async () => {
  const { page } = visit;
  await page.evaluate(() => jungle.pause());
  const before = await options();
  await expect(page.evaluate(() => jungle.set({ hour: 3, seed: 'x', fov: 5 }))).rejects.toThrow(
    'fov must be',
  );
  expect(await options()).toEqual(before);
  const messages = await page.evaluate(() => {
    const long = 'x'.repeat(1e6);
    const calls = [{ [long]: 1 }, { hour: long }, { hour: [long] }, { effects: { [long]: true } }, long];
    return Promise.all(calls.map((settings) => jungle.set(settings).catch((error) => error.message.length)));
  });
  for (const length of messages) expect(length).toBeLessThan(300);

  const after = await page.evaluate(async () => {
    jungle.set({ showers: true, rain: 0.5, seed: 7 });
    await jungle.ready;
    return Object.fromEntries(new URL(jungle.link()).searchParams);
  });
  expect(after).toMatchObject({ seed: '7', rain: '0.5', showers: 'on' });
});
