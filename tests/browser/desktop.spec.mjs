// The live page with a mouse, in a folder of a host that sends a strict policy and no isolation headers.
import { expect, test } from '@playwright/test';
import { loseContext, restoreContext } from '../../tools/lib/in-page.mjs';
import { expectCoversNoControl } from './layout.mjs';
import {
  expectAccessible,
  expectFits,
  expectSound,
  phase,
  refreshes,
  setHidden,
  shareVisit,
  state,
  travel,
  turnBetween,
} from './visit.mjs';

/** Runs before the page's scripts: keeps each value of the progress bar, and the notices as they appear. */
function recordLoading() {
  Object.assign(window, { progress: [], notices: [] });
  new MutationObserver((records) => {
    for (const { target, type, addedNodes } of records) {
      if (type === 'attributes' && target.id === 'progress')
        window.progress.push(Number(target.ariaValueNow));
      else if (target.id === 'notices')
        window.notices.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-valuenow'] });
}

/** Runs before the page's scripts: waits out Chromium's limit on locks in quick succession, which only a test meets. */
function lockPatiently() {
  const { requestPointerLock } = Element.prototype;
  Element.prototype.requestPointerLock = function (...options) {
    return requestPointerLock.apply(this, options).catch(async (error) => {
      if (!/too many/i.test(error.message)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 2100));
      return this.requestPointerLock(...options);
    });
  };
}

// As docs/hosting.md gives it.
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test.describe.configure({ mode: 'serial' });
const visit = shareVisit({
  query: `hour=${encodeURIComponent('<b>noon</b>')}`,
  host: { isolated: false, path: '/some/folder/', headers: { 'Content-Security-Policy': POLICY } },
  gpu: 'NVIDIA GeForce',
  viewport: { width: 640, height: 360 },
  async prepare(page) {
    await page.addInitScript(recordLoading);
    await page.addInitScript(lockPatiently);
    await page.addInitScript(() => {
      navigator.audioSession = { type: 'auto' }; // as Safari has
      window.AudioContext = class extends AudioContext {
        constructor(options = { sampleRate: 192_000 }) {
          super(options); // a studio interface, beyond the synthesizer's range
        }
      };
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
    });
  },
});
const locked = () => visit.page.evaluate(() => document.pointerLockElement?.id);

test('the bar has moved in many steps, and a refused option was named as text', async () => {
  const { progress, notices } = await visit.page.evaluate(() => ({
    progress: window.progress,
    notices: window.notices,
  }));
  expect(new Set(progress).size).toBeGreaterThan(5);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(100);
  expect(notices).toEqual([
    expect.stringContaining('hour must be a time from 0 to 24, such as 17:30, not "<b>noon</b>"'),
  ]);
});

test('the card has its still, names the keys of this keyboard, and is accessible', async () => {
  const { page } = visit;
  expect(await page.locator('#still').evaluate((still) => still.naturalWidth)).toBe(1280);
  await expect(page.locator('#card dl:visible')).toContainText('ZQSD');
  await expect(page.getByRole('button')).toHaveText(['Start walking', 'Watch the tour']);
  await expect(page.locator('#card').getByText('Statistics')).toBeHidden();
  await expect(page.locator('#progress')).toBeHidden();
  await expect(page.locator('#start')).toBeFocused();
  await expectFits(page.locator('#card'));
  await expectAccessible(page);
  expect((await state(page)).tier).toBe('high');
  await page.locator('#notices p').click();
});

test('the start button locks the pointer, and the mouse looks but ignores a lone spike', async () => {
  const { page } = visit;
  await page.getByRole('button', { name: 'Start walking' }).click();
  await expect.poll(locked).toBe('view');
  await expect(page.locator('#card')).toBeHidden();

  // Chromium gives synthetic moves of a locked mouse no reliable deltas, so the events are made here.
  const turnBy = async (moves) => {
    const [before, after] = await page.evaluate((moves) => {
      const before = jungle.state().forward;
      for (const movementX of moves) document.dispatchEvent(new MouseEvent('mousemove', { movementX }));
      return [before, jungle.state().forward];
    }, moves);
    return turnBetween(before, after);
  };
  const steady = await turnBy([20, 20]);
  expect(steady).toBeGreaterThan(2);
  expect(await turnBy([20, 600, 20])).toBeCloseTo(steady, 1);
  expect(await turnBy([100, 300, 400])).toBeCloseTo(steady * 20, 0);
});

test('the frame loop walks while W is held', async () => {
  const { page } = visit;
  const start = await state(page);
  await page.keyboard.down('KeyW');
  const metres = async () =>
    Math.hypot(...(await state(page)).position.map((value, i) => value - start.position[i]));
  await expect.poll(metres).toBeGreaterThan(0.5);
  await page.keyboard.up('KeyW');
  expect((await state(page)).frames).toBeGreaterThan(start.frames);
});

test('a walk shows nothing but the canvas, until the walker strays', async () => {
  const { page } = visit;
  await expect(page.locator('#notices')).toBeEmpty();
  const shown = () =>
    page.evaluate(() => [...document.body.children].filter((node) => node.offsetHeight).map(({ id }) => id));
  expect(await shown()).toEqual(['view']);

  // Wherever the trees stand, some way into the forest is clear.
  await page.keyboard.down('KeyW');
  await page.evaluate(() => {
    for (let t = 0.3; t < 0.5; t += 0.01) {
      jungle.goTo(t);
      jungle.look(90, 0);
      jungle.step(20);
      const { position, t: nearest } = jungle.state();
      const [x, , z] = jungle.trailPoint(nearest);
      if (Math.hypot(position[0] - x, position[2] - z) > 14) return;
    }
  });
  await page.keyboard.up('KeyW');
  await expect(page.locator('#cue')).toHaveText(/Trail \d+ m/);
  expect(await shown()).toEqual(['view', 'cue']);
  const bearing = await page
    .locator('#cue svg')
    .evaluate((arrow) => parseFloat(getComputedStyle(arrow).rotate));
  expect(Math.abs(bearing), 'the trail is behind').toBeGreaterThan(120);
  await page.keyboard.press('Digit2');
  await expect.poll(shown).toEqual(['view']);
});

test('quality falls by scale and then by tier with no rebuild, and climbs back', async () => {
  const { page } = visit;
  const steps = await page.evaluate(async () => {
    const steps = [];
    const runUntil = async (done) => {
      while (!done()) {
        await new Promise(requestAnimationFrame);
        const step = `${jungle.state().tier} ${jungle.stats().renderScale.toFixed(2)}`;
        if (step !== steps.at(-1)) steps.push(step);
      }
    };
    window.frameMs = () => (jungle.state().tier === 'high' ? 150 * jungle.stats().renderScale : 1000 / 60);
    await runUntil(() => jungle.state().tier === 'medium');
    const { renderScale } = jungle.stats();
    await runUntil(() => jungle.stats().renderScale > renderScale);
    window.frameMs = () => 1000 / 60;
    return steps.map((step) => step.split(' '));
  });
  expect(steps.map(([tier]) => tier)).toEqual(['high', 'high', 'medium', 'medium']);
  expect(Number(steps[1][1])).toBeLessThan(Number(steps[0][1]));
});

test('a 120 Hz display gets every second refresh, and a hidden page gets none', async () => {
  const { page } = visit;
  await page.evaluate(() => void (window.frameMs = () => 1000 / 120));
  await refreshes(page, 70);
  expect(await refreshes(page, 20)).toBe(10);
  await page.evaluate(() => void (window.frameMs = () => 1000 / 60));
  await setHidden(page, true);
  expect(await refreshes(page, 35)).toBe(0);
  await setHidden(page, false);
  expect(await refreshes(page, 5)).toBeGreaterThan(0);
});

test('F3 shows the figures and times each pass, F2 folds it, and F3 takes it out of the document', async () => {
  const { page } = visit;
  const readout = page.locator('#readout');
  await expect(readout).toHaveCount(0);
  await page.keyboard.press('F3');
  for (const figure of [
    /\d+ fps/,
    /\d+k triangles/,
    /heap \d+ MB/,
    /worker, \d+ underruns/,
    /surfaces +\d/,
  ]) {
    await expect(readout).toContainText(figure);
  }
  await expect(readout).toContainText(/no timer|surfaces +[\d.]+ +[\d.]+/);
  expect(await readout.locator('path').getAttribute('d')).toMatch(/^(M[\d.]+ 0v-[\d.]+)+$/);
  await page.keyboard.press('F2');
  expect((await readout.boundingBox()).height).toBeLessThan(36);
  await page.keyboard.press('F3');
  await expect(readout).toHaveCount(0);
});

test('F3 gives the rate of the walk alone, whatever pause or absence came between', async () => {
  const { page } = visit;
  const summary = page.locator('#readout summary');
  const bars = async () => (await page.locator('#readout path').getAttribute('d')).match(/v-[\d.]+/g);
  await page.keyboard.press('F3');
  await page.keyboard.press('F2');
  await page.keyboard.press('KeyE');
  await expect(summary).toContainText('paused');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(locked).toBe('view');
  await page.evaluate(async () => {
    document.dispatchEvent(new Event('visibilitychange'));
    window.frameMs = () => ((window.frameMs = () => 1000 / 60), 3000);
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });
  await expect(summary).toContainText('60 fps  16.7 ms');
  expect([...new Set(await bars())]).toEqual(['v-16.7']);
  await page.keyboard.press('F3');
});

test('a clock that ticks every 100 ms still gives a frame at each refresh', async () => {
  const { page } = visit;
  await page.evaluate(() => {
    let count = 0;
    window.frameMs = () => (++count % 6 ? 0 : 100);
  });
  await refreshes(page, 30);
  const drawn = await refreshes(page, 30);
  await page.evaluate(() => void (window.frameMs = () => 1000 / 60));
  await refreshes(page, 120);
  expect(drawn).toBe(30);
});

test('Tab keeps the focus in the page: walking, in photo mode and in the menu', async () => {
  const { page } = visit;
  const visited = async (key, presses) => {
    const ids = new Set();
    for (let i = 0; i < presses; i++) {
      await page.keyboard.press(key);
      ids.add(await page.evaluate(() => document.activeElement.id || document.activeElement.localName));
    }
    return [...ids];
  };
  for (const key of ['Tab', 'Shift+Tab']) {
    expect(await visited(key, 2)).toEqual(['view']);
    for (const [opens, expected] of Object.entries({ KeyP: ['fold', 'leave', 'view'], KeyE: ['resume'] })) {
      await page.keyboard.press(opens);
      await refreshes(page);
      const ids = await visited(key, 14);
      expect(ids).toEqual(expect.arrayContaining(expected));
      expect(ids).not.toContain('body');
      await page.keyboard.press(opens);
      await expect.poll(locked).toBe('view');
    }
  }
});

test('the statistics cover no control in a window of any size', async () => {
  const { page } = visit;
  await page.keyboard.press('F3');
  for (const key of ['KeyP', 'KeyE']) {
    await page.keyboard.press(key);
    for (const [width, height] of [
      [1280, 720],
      [800, 600],
      [700, 600],
      [480, 600],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await refreshes(page);
      await expectCoversNoControl(page, '#readout', `${key} at ${width}x${height}`);
    }
    await page.keyboard.press(key);
    await expect.poll(locked).toBe('view');
  }
  await page.keyboard.press('F3');
});

test('after Esc twice a hint asks for a click, which takes the mouse even while the lock is refused', async () => {
  const { page } = visit;
  const hint = page.getByText('Click to look with the mouse');
  await page.keyboard.down('KeyW');
  await page.evaluate(() => (document.exitPointerLock(), (window.unlockedAt = performance.now())));
  await expect.poll(() => phase(page)).toBe('paused');
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await phase(page)).toBe('walking');
  }).toPass({ intervals: [100] });
  expect((await travel(page)).speed, 'a key goes with the lock').toBeLessThan(0.1);
  await page.keyboard.up('KeyW');
  await expect(hint).toBeVisible();
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    // The clock is put back, so that the click is soon after Esc however busy the machine.
    performance.now = () => window.unlockedAt + 1000;
    canvas.requestPointerLock = () => {
      delete canvas.requestPointerLock;
      setTimeout(() => delete performance.now);
      return Promise.reject(new DOMException('too soon', 'SecurityError'));
    };
  });
  await page.mouse.click(320, 100);
  await expect.poll(locked).toBe('view');
  await expect(page.locator('#prompt')).toBeHidden();
});

test('the mouse asks for raw movement, and does without where that is refused', async () => {
  const { page } = visit;
  await page.keyboard.press('KeyE');
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    window.asked = [];
    canvas.requestPointerLock = (options) => {
      window.asked.push(options ?? null);
      if (options) return Promise.reject(new DOMException('no raw input', 'NotSupportedError'));
      delete canvas.requestPointerLock;
      return canvas.requestPointerLock();
    };
  });
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(locked).toBe('view');
  expect(await page.evaluate(() => window.asked)).toEqual([{ unadjustedMovement: true }, null]);
});

test('a double click leaves the tour running and the mouse free, and its button gives both back', async () => {
  const { page } = visit;
  await page.keyboard.press('KeyE');
  await page.getByRole('tab', { name: 'Camera' }).click();
  await page.getByRole('button', { name: 'Take the tour' }).dblclick();
  await page.mouse.click(320, 100);
  await refreshes(page, 10);
  expect(await locked()).toBeUndefined();
  await page.getByRole('button', { name: 'Take over' }).click();
  await expect.poll(locked).toBe('view');
  expect((await travel(page)).speed).toBeLessThan(0.1);
});

test('losing the lock pauses, and then only a resize draws, until the picture has settled', async () => {
  const { page } = visit;
  await page.evaluate(() => document.exitPointerLock());
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  expect(await refreshes(page, 5)).toBe(0);
  const { frames } = await state(page);
  await page.setViewportSize({ width: 640, height: 380 });
  // First until the shadows are whole again, and then 16 frames for the history.
  await expect.poll(async () => (await state(page)).frames - frames).toBeGreaterThan(16);
  await expect.poll(() => refreshes(page, 5)).toBe(0);
  expect((await state(page)).frames - frames).toBeLessThan(16 + 30);
  expect(await page.evaluate(() => jungle.stats().pending)).toBe(0);
});

test('while the lock is refused after Esc, the menu stays, and one press is still enough', async () => {
  const { page } = visit;
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(() => phase(page)).toBe('walking');
  const [early, late] = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    canvas.requestPointerLock = () => Promise.reject(new DOMException('too soon', 'SecurityError'));
    document.exitPointerLock();
    await new Promise((resolve) => document.addEventListener('pointerlockchange', resolve));
    document.querySelector('#resume').click();
    await wait(100);
    const early = document.body.dataset.phase;
    delete canvas.requestPointerLock;
    while (document.body.dataset.phase === early) await wait(20);
    return [early, document.pointerLockElement?.id];
  });
  expect([early, late]).toEqual(['paused', 'view']);
});

test('sound from the plain Worker reaches the output, and comes back after an interruption', async () => {
  const { page } = visit;
  await expectSound(page, { threaded: false });
  expect(visit.requests.filter((url) => url.includes('threaded'))).toEqual([]);
  expect(await page.evaluate(() => window.speakers.context.sampleRate)).toBe(48_000);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  await page.evaluate(() => window.speakers.context.suspend());
  await expect.poll(() => page.evaluate(() => window.speakers.context.state)).toBe('running');
});

test('a lost context says so, and comes back to the menu with the walker in place', async () => {
  const { page } = visit;
  const { position } = await state(page);
  await page.evaluate(loseContext);
  await expect(page.getByText(/graphics device was reset/)).toBeVisible();
  await page.evaluate(restoreContext);
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  expect((await state(page)).position).toEqual(position.map((metres) => expect.closeTo(metres, 1)));
});

test('a context that is lost again while it is rebuilt comes back on the lowest tier', async () => {
  const { page } = visit;
  await page.evaluate(loseContext);
  await page.evaluate(() => {
    const again = () => window.contextControl.loseContext();
    const canvas = document.querySelector('canvas');
    canvas.addEventListener('webglcontextrestored', again, { once: true });
    window.contextControl.restoreContext();
    return new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
  });
  await page.evaluate(restoreContext);
  expect((await state(page)).tier).toBe('low');
  await expect(page.getByText(/could not manage that quality/)).toBeVisible();
});

test('nothing was asked of anywhere but the folder of the site', () => {
  expect(visit.requests.filter((url) => !url.startsWith(visit.url))).toEqual([]);
});

test('if the context never comes back, Retry reloads where the walker stood', async () => {
  const { page } = visit;
  const { position } = await state(page);
  await page.evaluate(loseContext);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Retry' }).click()]);
  await page.evaluate(() => jungle.ready);
  expect((await state(page)).position).toEqual(position.map((metres) => expect.closeTo(metres, 1)));
});
