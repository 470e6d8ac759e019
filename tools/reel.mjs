#!/usr/bin/env node
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { COMMON_OPTIONS, COMMON_USAGE, main, make, numbers, readSetup, ROOT } from './lib/cli.mjs';
import { encodeMp4, encodeWebp, SAMPLE_BYTES, SOUND_RATE } from './lib/encode.mjs';
import { withHeadless } from './lib/headless-host.mjs';
import { replace, withScratch } from './lib/replace.mjs';
import { planShot, readShot } from './lib/shots.mjs';

const USAGE = `Films the forest one simulated frame at a time, as an animated WebP or an MP4 with sound.
usage: tools/reel [options]
  --t 0.1,0.6        a shot from each of these places along the trail (default 0.02)
  --sprint           and not walk
  --tour             take the tour from there, and not walk
  --path VIEW/VIEW   fly through these views: each is x,y,z,heading,pitch as in a link, and perhaps ,fov
  --seconds N        length of each shot (default 4)
  --shot QUERY       a shot of its own, such as 'tour&t=0.3&seconds=2&hour=17'; may be repeated
  --hour H, --rain R
  --fps N            default 20
  --frames A-B       only these frames of the whole reel, which count from 0
  --lead-in N        seconds drawn and discarded before them (default 3)
  --keep FOLDER      keep the frames there, and draw only those that it lacks
  --quality N        0 to 100 (default 70)
  --max-mb N         lower a WebP's quality until it fits
${COMMON_USAGE}
  --size WxH         default 640x360
  --out FILE         .webp or .mp4 (default build/reel.webp)`;

const TEXT = /** @type {const} */ ({ type: 'string' });
const OPTIONS = /** @type {const} */ ({
  ...COMMON_OPTIONS,
  t: TEXT,
  sprint: { type: 'boolean' },
  tour: { type: 'boolean' },
  path: TEXT,
  seconds: { type: 'string', default: '4' },
  shot: { type: 'string', multiple: true },
  hour: TEXT,
  rain: TEXT,
  fps: { type: 'string', default: '20' },
  frames: TEXT,
  'lead-in': { type: 'string', default: '3' },
  keep: TEXT,
  quality: { type: 'string', default: '70' },
  'max-mb': TEXT,
});

/** @typedef {ReturnType<typeof planShot>} Plan */

/** @type {(values: {t?: string, sprint?: boolean, tour?: boolean, path?: string, seconds: string, shot?: string[]}) => string[]} */
function shotTexts({ t, sprint, tour, path, seconds, shot }) {
  if (shot && [t, sprint, tour, path].some((value) => value !== undefined)) {
    throw new Error('with --shot, give t, sprint, tour and path inside each shot');
  }
  const how = [sprint && 'sprint', tour && 'tour', path !== undefined && `path=${path}`].filter(Boolean);
  const texts =
    shot ?? numbers('t', t ?? '0.02', { min: 0, max: 1 }).map((t) => [`t=${t}`, ...how].join('&'));
  return texts.map((text) => `seconds=${seconds}&${text}`);
}

/** @type {(text: string | undefined, count: number) => number[]} */
function readRange(text, count) {
  const [first, last] =
    /^(\d+)-(\d+)$/
      .exec(text ?? `0-${count - 1}`)
      ?.slice(1)
      .map(Number) ?? [];
  if (!(first <= last && last < count))
    throw new Error(`--frames must be A-B, from 0 to ${count - 1}, not "${text}"`);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** @param {number} total frames to draw */
function startProgress(total) {
  const { stderr } = process;
  let [done, since] = [0, 0];
  return () => {
    if (done++ === 0) since = Date.now(); // the first waits for the forest to grow
    if (!stderr.isTTY && done % Math.ceil(total / 20) && done < total) return;
    const seconds = Math.round((((Date.now() - since) / (done - 1)) * (total - done)) / 1000);
    const left = seconds
      ? `, about ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`
      : '';
    const end = stderr.isTTY ? `\x1b[K${done < total ? '\r' : '\n'}` : '\n';
    stderr.write(`drawn ${done} of ${total} frames${left}${end}`);
  };
}

/**
 * Every frame up to the last is stepped, so the world is the same whichever are drawn. Drawing starts early,
 * so that exposure and history have caught up, but never before the shot's own cut.
 * @param {import('./lib/headless-host.mjs').HeadlessHost} host
 * @param {Plan[]} plans
 * @param {{missing: number[], last: number, leadIn: number, file: (frame: number) => string}} job
 */
async function film(host, plans, { missing, last, leadIn, file }) {
  const frames = plans.flatMap(({ setUp, frames }) =>
    frames.map((commands, inShot) => ({ inShot, commands: inShot ? commands : [...setUp, ...commands] })),
  );
  const wanted = new Set(missing);
  const from = missing[0] - Math.min(frames[missing[0]]?.inShot, leadIn);
  const to = Number(missing.at(-1));
  const count = startProgress(to - from + 1);
  for (const [frame, { inShot, commands }] of frames.slice(0, last + 1).entries()) {
    for (const command of commands) host.send(...command);
    if (!(frame >= from && frame <= to)) continue;
    const how = frame === from || inShot === 0 ? 'settle' : 'render';
    if (wanted.has(frame)) await host.save(file(frame), how);
    else {
      host.send(how);
      await host.finish();
    }
    if (frame === from) host.send('skip', inShot);
    count();
  }
  await host.finish();
}

/** @type {(tape: Buffer, plans: Plan[], range: number[], fps: number) => Buffer} without the unfilmed waits */
function cutSound(tape, plans, range, fps) {
  let stepped = 0;
  const places = plans.flatMap(({ waits, frames }) => {
    stepped += waits;
    return frames.map(() => stepped++);
  });
  const byte = (/** @type {number} */ place) => SAMPLE_BYTES * Math.round((place * SOUND_RATE) / fps);
  return Buffer.concat(range.map((frame) => tape.subarray(byte(places[frame]), byte(places[frame] + 1))));
}

await main(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const weather = Object.entries({ hour: values.hour, rain: values.rain }).filter(
    ([, text]) => text !== undefined,
  );
  const setup = readSetup(
    { ...values, set: [...(values.set ?? []), ...weather.map((pair) => pair.join('='))] },
    '640x360',
  );
  const [fps] = numbers('fps', values.fps, { count: 1, min: 1, max: 60 });
  const [quality] = numbers('quality', values.quality, { count: 1, min: 0, max: 100 });
  const [leadIn] = numbers('lead-in', values['lead-in'], { count: 1, min: 0, max: 60 });
  const [megabytes] = values['max-mb']
    ? numbers('max-mb', values['max-mb'], { count: 1, min: 0.01 })
    : [Infinity];
  const plans = shotTexts(values).map((text) => planShot(readShot(text), fps));
  const range = readRange(
    values.frames,
    plans.reduce((sum, { frames }) => sum + frames.length, 0),
  );
  const out = resolve(values.out ?? `${ROOT}/build/reel.webp`);
  const mp4 = /\.mp4$/i.test(out);
  if (!mp4 && !/\.webp$/i.test(out)) throw new Error(`--out must end in .webp or .mp4, not "${values.out}"`);
  if (mp4 && (setup.width % 2 || setup.height % 2)) throw new Error('an MP4 needs an even width and height');
  if (mp4 && values['max-mb']) throw new Error('--max-mb is for a WebP; give an MP4 a lower --quality');
  make(mp4 ? 'need-sound' : 'need-media');

  /** @type {(scratch: string, partial: string) => Promise<number>} the quality used */
  const produce = async (scratch, partial) => {
    const folder = resolve(values.keep ?? scratch);
    mkdirSync(folder, { recursive: true });
    // Frames of another reel in the same folder are never taken for these.
    const name = createHash('sha256')
      .update(JSON.stringify([setup, fps, shotTexts(values)]))
      .digest('hex')
      .slice(0, 8);
    const file = (/** @type {number} */ frame) => `${folder}/${name}-${String(frame).padStart(6, '0')}.png`;
    const missing = range.filter((frame) => !existsSync(file(frame)));
    if (missing.length > 0 || mp4) {
      await withHeadless(setup, (host) => {
        if (mp4) host.send('sound', `${scratch}/tape.f32`);
        return film(host, plans, {
          missing,
          last: Number(range.at(-1)),
          leadIn: Math.ceil(leadIn * fps),
          file,
        });
      });
    }
    const reel = { frames: range.map(file), fps, quality, out: partial };
    if (!mp4) return encodeWebp(reel, 1e6 * megabytes);
    await encodeMp4(reel, cutSound(readFileSync(`${scratch}/tape.f32`), plans, range, fps), scratch);
    return quality;
  };
  const used = await replace(out, (partial) => withScratch((scratch) => produce(scratch, partial)));
  console.log(used < quality ? `${out}, at quality ${used}` : out);
});
