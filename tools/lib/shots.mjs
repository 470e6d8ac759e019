// The shots of a reel: read from their text, and turned into commands for the headless host.
import { readFileSync } from 'node:fs';
import { readConstants } from './bindings.mjs';
import { numbers, ROOT } from './cli.mjs';

/** @typedef {(string | number)[]} Command */
/**
 * `path` is points of x, y, z, heading, pitch and field of view. `options` are URL options.
 * @typedef {{seconds: number, wait: number, t?: number, path: number[][], sprint: boolean,
 *   options: [string, string][]}} Shot
 */

const OWN_KEYS = ['seconds', 'wait', 't', 'path', 'sprint'];
/** A reel is of one world, at one quality. */
const REEL_KEYS = ['seed', 'tier'];
/** With none of these, the walker walks. */
const CAMERA_KEYS = ['tour', 'camera', 'subject', 'fov', 'focus', 'timescale', 'view', 'place', 'flying'];
const TURN_SECONDS = 0.6;
const { DEFAULT_FOV_DEGREES } = readConstants(readFileSync(`${ROOT}/src/packet/camera.h`, 'utf8'));
const DEGREES = Math.PI / 180;

/** @param {string} text views as links give them, each with a field of view if wanted, between slashes */
function readPath(text) {
  let heading = 0;
  return text.split('/').map((view) => {
    const point = numbers('path', view);
    const [, , , , pitch, fov = DEFAULT_FOV_DEGREES] = point;
    if (point.length < 5 || point.length > 6 || Math.abs(pitch) > 90 || fov < 1 || fov > 170) {
      throw new Error(`a point of a path must be x,y,z,heading,pitch and perhaps a fov, not "${view}"`);
    }
    heading = point[3] + 360 * Math.round((heading - point[3]) / 360); // the short way round
    return [...point.slice(0, 3), heading, pitch, fov];
  });
}

/**
 * @param {string} text like a URL's query; of two values for a key, the later counts
 * @returns {Shot}
 */
export function readShot(text) {
  const values = new Map(new URLSearchParams(text));
  const fixed = REEL_KEYS.find((key) => values.has(key));
  if (fixed) throw new Error(`a shot cannot change the ${fixed}; give it with --set`);
  if (values.has('path') && values.has('tour')) throw new Error('a shot takes a path or the tour, not both');
  /** @type {(key: string, min: number, max: number) => number | undefined} */
  const number = (key, min, max) =>
    values.has(key) ? numbers(key, values.get(key) ?? '', { count: 1, min, max })[0] : undefined;
  return {
    seconds: number('seconds', 0.1, 3600) ?? 4,
    wait: number('wait', 0, 3600) ?? 1,
    t: number('t', 0, 1),
    path: values.has('path') ? readPath(values.get('path') ?? '') : [],
    sprint: values.has('sprint'),
    options: [...values].filter(([key]) => !OWN_KEYS.includes(key)),
  };
}

/**
 * The camera at a share of a Catmull-Rom spline, which keeps its speed through the ends.
 * @type {(path: number[][], share: number) => number[]} position, target and field of view
 */
export function cameraOnPath(path, share) {
  const along = share * (path.length - 1);
  const index = Math.max(Math.min(Math.floor(along), path.length - 2), 0);
  const u = along - index;
  const [x, y, z, heading, pitch, fov] = path[index].map((b, axis) => {
    const c = path[index + 1]?.[axis] ?? b;
    const a = path[index - 1]?.[axis] ?? 2 * b - c;
    const d = path[index + 2]?.[axis] ?? 2 * c - b;
    return b + 0.5 * u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a)));
  });
  const reach = 100; // a near target would lose the direction in the host's floats
  const level = reach * Math.cos(pitch * DEGREES);
  const way = [
    level * Math.sin(heading * DEGREES),
    reach * Math.sin(pitch * DEGREES),
    -level * Math.cos(heading * DEGREES),
  ];
  return [x, y, z, x + way[0], y + way[1], z + way[2], fov];
}

/**
 * @param {Shot} shot
 * @param {number} fps
 * @returns {{setUp: Command[], waits: number, frames: Command[][]}} `setUp` steps through `waits` frames
 */
export function planShot({ seconds, wait, t, path, sprint, options }, fps) {
  const walking = path.length === 0 && !options.some(([key]) => CAMERA_KEYS.includes(key));
  const count = Math.max(Math.round(seconds * fps), 1);
  const waits = Math.round(wait * fps);
  /** @type {(frame: number) => Command[]} */
  const advance = (frame) => [
    ...(walking ? [['steer', 1 - Math.exp(-1 / fps / TURN_SECONDS)]] : []),
    ...(path.length ? [['glide', ...cameraOnPath(path, frame / Math.max(count - 1, 1))]] : []),
    ['step', 1 / fps],
  ];
  const photo =
    options.some(([key]) => /^(camera|subject|fov|focus)$/.test(key)) &&
    !options.some(([key, value]) => /^(tour|flying)$/.test(key) || (key === 'camera' && value === 'walk'));
  const setUp = [
    ['set', 'camera', 'walk'],
    ['set', 'tour', 'off'],
    ['input', Number(walking), 0, sprint ? 'sprint' : ''],
    ...(t === undefined ? [] : [['goto', t]]),
    ...options.map((pair) => ['ask', ...pair]),
    // Photo mode starts paused, which is of no use in a film.
    ...(photo && !options.some(([key]) => key === 'timescale') ? [['ask', 'timescale', 1]] : []),
    ['apply'],
    ...Array.from({ length: waits }, () => advance(0)).flat(),
  ];
  return { setUp, waits, frames: Array.from({ length: count }, (_, i) => advance(i)) };
}
