#!/usr/bin/env node
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withBrowser } from './lib/browser-host.mjs';
import { COMMON_OPTIONS, COMMON_USAGE, main, make, numbers, readSetup, ROOT, run } from './lib/cli.mjs';
import { timeFrame } from './lib/in-page.mjs';
import { replace } from './lib/replace.mjs';

const USAGE = `Shows what each effect does to one frozen world, and what it costs.
Writes on.png, and for each effect NAME-off.png and NAME-diff.png.
usage: tools/fx [options]
  --effects A,B      default all
  --stop N           default 2
  --turn DEGREES     unsettled frames, while turning this far each second at 60 frames a second
  --frames N         timed frames with the effect on, and as many with it off (default 5)
  --gain N           brightens the difference pictures (default 4)
${COMMON_USAGE}
  --size WxH         default 640x360
  --out FOLDER       default build/fx`;

const OPTIONS = /** @type {const} */ ({
  ...COMMON_OPTIONS,
  effects: { type: 'string' },
  stop: { type: 'string', default: '2' },
  turn: { type: 'string', default: '0' },
  frames: { type: 'string', default: '5' },
  gain: { type: 'string', default: '4' },
});
const TURN_FRAMES = 8;
const WARM_FRAMES = 2; // untimed: switching an effect drops history and may refill caches

/** @typedef {import('./lib/browser-host.mjs').BrowserHost} Host */

/** @type {(host: Host, name: string, on: boolean) => Promise<void>} */
const switchEffect = ({ page }, name, on) =>
  page.evaluate((effects) => jungle.set({ effects }), { [name]: on });

/**
 * A turn ends on the stop's own view. The world is never stepped, so that every picture is of one moment.
 * @type {(host: Host, stop: number, degreesPerFrame: number, file: string) => Promise<void>}
 */
async function photograph({ page, visit, save }, stop, degreesPerFrame, file) {
  await visit({ stop, look: [-TURN_FRAMES * degreesPerFrame, 0] });
  if (degreesPerFrame === 0) return save(file);
  for (let i = 0; i < TURN_FRAMES; i++) {
    await page.evaluate(() => jungle.render());
    await visit({ look: [degreesPerFrame, 0] });
  }
  await save(file, 'render');
}

/** @type {(host: Host, frames: number, degreesPerFrame: number) => Promise<number>} */
async function medianFrameMs({ page, visit }, frames, degreesPerFrame) {
  const times = [];
  for (let i = 0; i < WARM_FRAMES + frames; i++) {
    await visit({ look: [degreesPerFrame, 0] });
    times.push(await page.evaluate(timeFrame));
  }
  return times.slice(WARM_FRAMES).sort((a, b) => a - b)[frames >> 1];
}

/** @type {(a: string, b: string, gain: number, file: string) => number} the mean, in code values of 255 */
function writeDifference(a, b, gain, file) {
  const difference = [a, b, '-alpha', 'off', '-compose', 'difference', '-composite'];
  return Number(
    run('convert', [
      ...difference,
      '-print',
      '%[fx:255*(mean.r+mean.g+mean.b)/3]',
      '-evaluate',
      'multiply',
      `${gain}`,
      file,
    ]),
  );
}

await main(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const setup = readSetup(values, '640x360');
  const [stop] = numbers('stop', values.stop, { count: 1, min: 1, max: 5, whole: true });
  const [frames] = numbers('frames', values.frames, { count: 1, min: 1, max: 1000, whole: true });
  const [gain] = numbers('gain', values.gain, { count: 1, min: 1, max: 255 });
  const degreesPerFrame = numbers('turn', values.turn, { count: 1, min: -3600, max: 3600 })[0] / 60;
  const out = values.out ?? `${ROOT}/build/fx`;
  mkdirSync(out, { recursive: true });
  make('need-media');

  await withBrowser(setup, async (host) => {
    const names = values.effects?.split(',') ?? (await host.page.evaluate(() => jungle.names.effects));
    for (const name of names) await switchEffect(host, name, true);
    await photograph(host, stop, degreesPerFrame, `${out}/on.png`);

    /** @type {Record<string, object>} */
    const rows = {};
    for (const name of names) {
      await switchEffect(host, name, false);
      await photograph(host, stop, degreesPerFrame, `${out}/${name}-off.png`);
      const offMs = await medianFrameMs(host, frames, degreesPerFrame);
      await switchEffect(host, name, true);
      await host.visit({ stop });
      const onMs = await medianFrameMs(host, frames, degreesPerFrame);
      const mean = await replace(`${out}/${name}-diff.png`, (partial) =>
        writeDifference(`${out}/on.png`, `${out}/${name}-off.png`, gain, partial),
      );
      rows[name] = {
        'mean difference': +mean.toFixed(3),
        'cost, ms': +(onMs - offMs).toFixed(2),
        'frame, ms': +onMs.toFixed(2),
      };
    }
    console.table(rows);
    console.log(`the pictures are in ${out}`);
  });
});
