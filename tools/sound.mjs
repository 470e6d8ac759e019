#!/usr/bin/env node
import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { main, make, numbers, ROOT, run, runStoppably } from './lib/cli.mjs';
import { replace, withScratch } from './lib/replace.mjs';
import { MODULATIONS, OCTAVES, RATE, spectra } from './lib/spectra.mjs';

const USAGE = `Renders sound natively to a WAV file, draws its spectrogram beside it, and prints its loudness.
usage: tools/sound [options]
  --stop N           stand at a stop, 1 (default) to 5
  --t T              stand at this share of the trail
  --room             stand in the temple's chamber
  --walk             walk to the falls, from the trailhead or from --stop or --t
  --voice NAME       one voice alone
  --headphones       with the cues for height, front and back
  --list             print the names of the voices
  --measure FILE     print the octave levels and modulation spectrum of a sound file's first minute
  --seconds N        default 30; a walk lasts until the trail ends
  --rate N           samples a second, 16000 to 96000 (default 48000)
  --take N           another number gives another performance (default 0)
  --set KEY=VALUE    the URL options seed, hour, rain, place and view; may be repeated
  --out FILE.wav     default build/sound/NAME.wav`;

const OPTIONS = /** @type {const} */ ({
  stop: { type: 'string' },
  t: { type: 'string' },
  room: { type: 'boolean' },
  walk: { type: 'boolean' },
  voice: { type: 'string' },
  headphones: { type: 'boolean' },
  list: { type: 'boolean' },
  measure: { type: 'string' },
  seconds: { type: 'string' },
  rate: { type: 'string', default: '48000' },
  take: { type: 'string', default: '0' },
  set: { type: 'string', multiple: true },
  out: { type: 'string' },
  help: { type: 'boolean' },
});
const PROGRAM = `${ROOT}/build/record_sound`;
const LONGEST_WALK_SECONDS = 600;

/** @param {string} file */
function loudness(file) {
  const filter = 'ebur128=peak=true:framelog=verbose';
  const { stderr } = spawnSync('ffmpeg', ['-nostats', '-i', file, '-af', filter, '-f', 'null', '-'], {
    encoding: 'utf8',
  });
  const [, integrated, range, peak] = /I: +(\S+) LUFS.*LRA: +(\S+) LU.*Peak: +(\S+) dBFS/s.exec(stderr) ?? [];
  if (!peak) throw new Error(`ffmpeg could not measure ${file}`);
  return `${integrated} LUFS, range ${range} LU, true peak ${peak} dBFS`;
}

/** @param {string} file */
function printSpectra(file) {
  const { levels, modulations } = spectra((hz) => {
    const band = `${hz * Math.SQRT1_2}-${Math.min(hz * Math.SQRT2, 0.48 * RATE)}`;
    const effects = `remix 1 trim 0 60 rate ${RATE} gain -6 sinc -t ${hz / 8} ${band}`.split(' ');
    const { status, stdout } = spawnSync('sox', ['-V1', resolve(file), '-t', 'f32', '-', ...effects], {
      maxBuffer: Infinity,
    });
    if (status !== 0) throw new Error(`sox could not read ${file}`);
    return new Float32Array(new Uint8Array(stdout).buffer);
  });
  if (![...levels, ...modulations].every(Number.isFinite)) throw new Error(`${file} is silent or too short`);
  /** @type {(name: string, values: number[]) => void} */
  const row = (name, values) => console.log(name.padEnd(15) + values.map((n) => `${n}`.padStart(6)).join(''));
  row('Octave, Hz', OCTAVES);
  row('Level, dB', levels.map(Math.round));
  row('Modulation, Hz', MODULATIONS);
  row('Depth, dB', modulations.map(Math.round));
}

await main(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  if (values.measure !== undefined) {
    make('need-sound');
    return printSpectra(values.measure);
  }
  const { stop, t, room, walk, voice, set = [] } = values;
  if ([stop, t, room, voice].filter((value) => value !== undefined).length > 1)
    throw new Error('choose one of --stop, --t, --room and --voice');
  if (walk && (room || voice))
    throw new Error('--walk starts on the trail: give it --stop or --t, or neither');
  if (stop !== undefined) numbers('stop', stop, { count: 1, min: 1, max: 5, whole: true });
  const [rate] = numbers('rate', values.rate, { count: 1, min: 16_000, max: 96_000, whole: true });
  make('build/record_sound');
  if (values.list) return console.log(run(PROGRAM, ['list']).trimEnd());
  make('need-sound');

  const placed = room || t !== undefined || set.some((pair) => /^(t|place|view)=/i.test(pair));
  const name = voice ?? (walk ? 'walk' : room ? 'room' : placed ? 'place' : `stop-${stop ?? 1}`);
  const stem = resolve(values.out ?? `${ROOT}/build/sound/${basename(name)}`).replace(/\.wav$/i, '');
  await withScratch(async (folder) => {
    const request = {
      out: `${folder}/samples.f32`,
      voice,
      t,
      stop: stop ?? (placed || walk ? undefined : 1),
      room: room && 1,
      walk: walk && 1,
      headphones: values.headphones && 1,
      seconds: values.seconds ?? (walk ? LONGEST_WALK_SECONDS : undefined),
      rate,
      take: values.take,
    };
    const given = Object.entries(request).filter(([, value]) => value !== undefined);
    await runStoppably(PROGRAM, [...set, ...given.map((pair) => pair.join('='))]);
    await replace(`${stem}.wav`, (wav) =>
      runStoppably('sox', ['-r', `${rate}`, '-c', '2', request.out, '-b', '24', wav]),
    );
  });
  const picture = ['-x', '1400', '-y', '513', '-z', '80', '-Z', '-25', '-t', name];
  await replace(`${stem}.png`, (png) =>
    runStoppably('sox', [`${stem}.wav`, '-n', 'remix', '1', 'spectrogram', ...picture, '-o', png]),
  );
  console.log(`${stem}.wav and .png: ${loudness(`${stem}.wav`)}`);
});
