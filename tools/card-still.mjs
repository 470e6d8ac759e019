#!/usr/bin/env node
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { main, make, ROOT, run } from './lib/cli.mjs';
import { replace, withScratch } from './lib/replace.mjs';

const USAGE = `Makes the start card's still (web/still.avif) and the link preview (web/preview.jpg).
usage: tools/card-still [PICTURE]
Without a picture, it takes one of the temple with tools/shoot. A picture should be 16:9, with its subject a
little right of the middle.`;

const SHOT = ['--stops', '4', '--look=-9,1', '--size', '1280x720'];
const STILL_BYTES = 22_000;
const SUBJECT = { x: 0.6, y: 0.52 };

// So few bytes cannot hold a whole forest. They go to the subject, and the rest falls into shade and blur.
const DISTANCE = `hypot((i/w - ${SUBJECT.x}) / 0.5, (j/h - ${SUBJECT.y}) / 0.8)`;
/** @type {(from: number, to: number) => string[]} a mask that goes from black to white with that distance */
const mask = (from, to) => [
  ...['(', '-size', '128x72', 'xc:', '-fx', `(${DISTANCE} - ${from}) / ${to - from}`],
  ...['-clamp', '-resize', '1280x720!', ')'],
];
const FOCUS = [
  ...['-resize', '1280x720!', '(', '+clone', '-blur', '0x3', ')', ...mask(0.3, 0.7), '-composite'],
  ...['(', '+clone', '-evaluate', 'multiply', '0.5', ')', ...mask(0.3, 1.2), '-composite'],
];

/** @type {(picture: string, file: string) => void} */
function writePreview(picture, file) {
  const crop = ['-resize', '1200x630^', '-gravity', 'center', '-extent', '1200x630'];
  run('convert', [picture, ...crop, '-strip', '-quality', '60', file]);
}

/** @type {(picture: string, file: string, scratch: string) => number} the best quality that fits */
function writeStill(picture, file, scratch) {
  run('convert', [picture, ...FOCUS, '-strip', `${scratch}/still.png`]);
  /** @param {number} quality */
  const fits = (quality) => {
    run('convert', [`${scratch}/still.png`, '-quality', String(quality), file]);
    return statSync(file).size <= STILL_BYTES;
  };
  let quality = 1;
  for (let stride = 32; stride >= 1; stride /= 2) if (fits(quality + stride)) quality += stride;
  if (!fits(quality)) throw new Error(`the still is over ${STILL_BYTES} bytes at every quality`);
  return quality;
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  make('need-media');
  const picture =
    positionals[0] ?? run(`${ROOT}/tools/shoot`, [...SHOT, '--out', `${ROOT}/build/card`]).trim();
  const [still, preview] = [`${ROOT}/web/still.avif`, `${ROOT}/web/preview.jpg`];

  // Neither is replaced unless both have been made.
  const quality = await replace(preview, (newPreview) => {
    writePreview(picture, newPreview);
    return replace(still, (newStill) => withScratch((scratch) => writeStill(picture, newStill, scratch)));
  });
  console.log(`${still} (${statSync(still).size} bytes at quality ${quality})\n${preview}`);
});
