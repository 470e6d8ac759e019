// Turns a reel's frames into a film.
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { runStoppably } from './cli.mjs';

/** @typedef {{frames: string[], fps: number, quality: number, out: string}} Film */

export const SOUND_RATE = 48_000;
export const SAMPLE_BYTES = 8;
const TRIAL_FRAMES = 12;

/** @type {(film: Film) => Promise<number>} its bytes */
async function writeWebp({ frames, fps, quality, out }) {
  const timed = frames.flatMap((frame, i) => [
    '-d',
    Math.round((1000 * (i + 1)) / fps) - Math.round((1000 * i) / fps),
    frame,
  ]);
  // All key frames: otherwise blocks that have changed little are held, and stick to the screen.
  await runStoppably(
    'img2webp',
    ['-loop', 0, '-kmax', 1, '-lossy', '-q', quality, '-m', 5, ...timed, '-o', out].map(String),
  );
  return statSync(out).size;
}

/**
 * Lowers the quality until the file fits, and returns the quality used.
 * @type {(film: Film, maxBytes: number) => Promise<number>}
 */
export async function encodeWebp(film, maxBytes) {
  let { quality } = film;
  if (maxBytes < Infinity) {
    // A few frames say nearly enough, far sooner.
    const frames = film.frames.filter((_, i) => i % Math.ceil(film.frames.length / TRIAL_FRAMES) === 0);
    const fits = async (/** @type {number} */ quality) =>
      (await writeWebp({ ...film, frames, quality })) / frames.length <= maxBytes / film.frames.length;
    let low = 0;
    while (low < quality) {
      const middle = Math.ceil((low + quality) / 2);
      if (await fits(middle)) low = middle;
      else quality = middle - 1;
    }
  }
  while ((await writeWebp({ ...film, quality })) > maxBytes) {
    if (quality === 0) throw new Error('The film is over --max-mb even at quality 0. Lower --fps or --size.');
    quality = Math.max(quality - 2, 0);
  }
  return quality;
}

/** @type {(film: Film, sound: Buffer, folder: string) => Promise<void>} */
export async function encodeMp4({ frames, fps, quality, out }, sound, folder) {
  frames.forEach((frame, i) => symlinkSync(frame, `${folder}/film-${i}.png`));
  writeFileSync(`${folder}/film.f32`, sound);
  const options = `-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709
    -color_trc iec61966-2-1 -c:v libx264 -crf ${Math.round(42 - 0.3 * quality)} -c:a aac -b:a 160k -movflags +faststart`;
  await runStoppably('ffmpeg', [
    ...['-y', '-loglevel', 'error', '-framerate', `${fps}`, '-i', `${folder}/film-%d.png`],
    ...['-f', 'f32le', '-ar', `${SOUND_RATE}`, '-ac', '2', '-i', `${folder}/film.f32`],
    ...options.split(/\s+/),
    out,
  ]);
}
