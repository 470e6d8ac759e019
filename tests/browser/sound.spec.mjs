// Both ways from the synthesizer to the speakers.
import { expect, test } from '@playwright/test';
import { STALL_MS } from '../../web/host/download.js';
import { expectSound, openSite, setHidden, shareVisit } from './visit.mjs';

for (const [path, threaded] of [
  ['the pthread', true],
  ['the plain Worker', false],
]) {
  test.describe(`sound from ${path}`, () => {
    const visit = shareVisit({ query: 'manual&tier=low', host: { isolated: threaded }, gpu: 'Test GPU' });
    const audio = () => visit.page.evaluate(() => jungle.stats().audio);

    /** Decibels at the speakers, over about a second. */
    const level = () =>
      visit.page.evaluate(async () => {
        const samples = new Float32Array(window.speakers.fftSize);
        let energy = 0;
        for (let i = 0; i < 3; i++) {
          await new Promise((resolve) => setTimeout(resolve, 350));
          window.speakers.getFloatTimeDomainData(samples);
          energy += samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length / 3;
        }
        return 10 * Math.log10(energy);
      });

    test('reaches the output, and is louder at the falls than at the trailhead', async () => {
      await visit.page.keyboard.press('KeyW');
      await expectSound(visit.page, { threaded });
      const standAt = (stop) =>
        visit.page.evaluate((i) => {
          jungle.goTo(jungle.stops[i]);
          jungle.step(0.02);
        }, stop);
      await standAt(4);
      await expect.poll(level).toBeGreaterThan(-25);
      await standAt(0);
      await expect.poll(level).toBeLessThan(-30);
    });

    test('is suspended again if the browser resumes it in a hidden tab', async () => {
      const { page } = visit;
      const state = () => page.evaluate(() => window.speakers.context.state);
      await page.keyboard.press('KeyW');
      await expectSound(page, { threaded });
      await setHidden(page, true);
      await expect.poll(state).toBe('suspended');
      await page.evaluate(() => window.speakers.context.resume());
      await expect.poll(state).toBe('suspended');
      await setHidden(page, false);
      await expect.poll(state).toBe('running');
    });

    test('plays on while the main thread is blocked for a second', async () => {
      await visit.page.keyboard.press('KeyW');
      await expectSound(visit.page, { threaded });
      const before = await audio();
      const { rate, played } = await visit.page.evaluate(() => {
        const { context } = window.speakers;
        const [start, end] = [context.currentTime, performance.now() + 1000];
        while (performance.now() < end);
        return { rate: context.sampleRate, played: context.currentTime - start };
      });
      expect(played).toBeGreaterThan(0.8);
      await expect
        .poll(async () => (await audio()).framesPlayed)
        .toBeGreaterThan(before.framesPlayed + 1.5 * rate);
      expect((await audio()).underruns).toBe(before.underruns);
    });
  });
}

const PLAIN = { query: 'manual&tier=low', host: { isolated: false }, gpu: 'Test GPU' };
const FILES = ['sound-worklet.js', 'synth.wasm.xz', 'sound-worker.js'];

for (const trouble of ['fails', 'hangs']) {
  test(`each file of the sound is asked for again if it ${trouble}`, async ({ browser }) => {
    const { page, close } = await openSite(browser, PLAIN);
    await page.evaluate(() => jungle.ready);
    await page.clock.install();
    // The worklet's requests cannot be routed, so the first address of each is changed in the page.
    await page.evaluate(
      ([files, trouble]) => {
        window.spoiled = [];
        const spoils = (url) => {
          const file = files.find((name) => String(url).includes(name));
          return file && !window.spoiled.includes(file) && window.spoiled.push(file);
        };
        const lose = (load) =>
          function (url, ...rest) {
            if (!spoils(url)) return load.call(this, url, ...rest);
            return trouble === 'hangs' ? new Promise(() => {}) : load.call(this, 'missing', ...rest);
          };
        window.fetch = lose(fetch);
        Worklet.prototype.addModule = lose(Worklet.prototype.addModule);
        const mute = URL.createObjectURL(new Blob([], { type: 'text/javascript' }));
        window.Worker = class extends Worker {
          constructor(url, options) {
            super(spoils(url) ? (trouble === 'hangs' ? mute : 'missing') : url, options);
          }
        };
      },
      [FILES, trouble],
    );
    await page.keyboard.press('KeyW');
    await page.clock.fastForward(trouble === 'hangs' ? STALL_MS : 0);
    const notice = page.getByText(/no sound yet/);
    await expect(notice).toBeVisible();
    await expect
      .poll(
        async () => {
          await page.clock.fastForward(STALL_MS / 3);
          return page.evaluate(() => jungle.stats().audio.framesPlayed);
        },
        { intervals: [200] },
      )
      .toBeGreaterThan(0);
    await expectSound(page, { threaded: false });
    expect(await page.evaluate(() => window.spoiled)).toEqual(FILES);
    await expect(notice).toBeHidden();
    await close();
  });
}

for (const rate of [16_000, 96_000]) {
  test(`the synthesizer is started at the context's own rate of ${rate}`, async ({ browser }) => {
    const prepare = (page) =>
      page.addInitScript((sampleRate) => {
        window.AudioContext = class extends AudioContext {
          constructor(options = { sampleRate }) {
            super(options);
          }
        };
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message, ...rest) {
          window.synthRate ??= message.rate;
          postMessage.call(this, message, ...rest);
        };
      }, rate);
    const { page, close } = await openSite(browser, { ...PLAIN, prepare });
    await page.evaluate(() => jungle.ready);
    await page.keyboard.press('KeyW');
    await expectSound(page, { threaded: false });
    expect(await page.evaluate(() => [window.synthRate, window.speakers.context.sampleRate])).toEqual([
      rate,
      rate,
    ]);
    await close();
  });
}
