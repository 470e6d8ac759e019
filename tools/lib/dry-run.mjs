// Generates the world, and walks the whole tour or flies, in a build of the site's WASM module, drawing nothing.
import { setFlagsFromString } from 'node:v8';
import { loadDryCore } from './dry-core.mjs';

const FRAME_SECONDS = 1 / 60;

/** Milliseconds of CPU time since the last call, which leaves out other programs' turns. */
const lap = (() => {
  let before = 0;
  return () => {
    const { user, system } = process.cpuUsage();
    const ms = (user + system - before) / 1000;
    before = user + system;
    return ms;
  };
})();

/** @type {(times: Map<string, number>, key: string) => void} */
const charge = (times, key) => void times.set(key, (times.get(key) ?? 0) + lap());

/** @type {(module: string, setup: import('./cli.mjs').Setup) => ReturnType<typeof loadDryCore>} */
async function start(module, { width, height, options }) {
  // Otherwise the optimizing compiler would run on threads of its own, and its time would be counted.
  setFlagsFromString('--no-liftoff');
  setFlagsFromString('--no-wasm-lazy-compilation');
  const core = await loadDryCore(module);
  core.resize(width, height);
  const refusal = options.map(([key, value]) => core.ask(key, value)).find(Boolean) || core.apply();
  if (refusal) throw new Error(refusal);
  return core;
}

/**
 * @param {string} module the path of its .js file
 * @param {import('./cli.mjs').Setup} setup
 * @returns {Promise<{stages: Map<string, number>, parts: Map<string, number>, frames: number[]}>} in ms: the
 *   time of each stage of boot, the mean of each part of a frame, and every frame's total
 */
export async function dryRun(module, setup) {
  const core = await start(module, { ...setup, options: [...setup.options, ['tour', 'on']] });
  const stages = new Map();
  for (let share = 0; share < 1;) {
    const stage = core.bootStage();
    lap();
    share = core.boot();
    charge(stages, stage);
    if (share < 0) throw new Error(core.error());
  }
  core.settle(); // belongs to start-up: it fills every cache

  /** @type {Map<string, number>} */
  const parts = new Map();
  const total = () => [...parts.values()].reduce((sum, ms) => sum + ms, 0);
  const frames = [];
  // The tour ends by going back to its start.
  for (let t = 0, furthest = 0; t > furthest - 0.5; furthest = Math.max(t, furthest)) {
    const before = total();
    lap();
    core.step(FRAME_SECONDS);
    core.soundMessage();
    charge(parts, 'simulation');
    core.renderByPass((pass) => charge(parts, pass === 'cull' ? 'culling' : 'submission'));
    charge(parts, 'submission');
    frames.push(total() - before);
    ({ t } = core.state());
  }
  for (const [part, ms] of parts) parts.set(part, ms / frames.length);
  return { stages, parts, frames };
}

const FLIGHT_HEIGHT = 120; // metres over the ground
const FLIGHT_TURN_METRES = 200_000; // the radius of its curve, which keeps the fastest within the land

/**
 * Flies north from the valley on a wide curve, and then jumps to a far place.
 * @param {string} module as for dryRun()
 * @param {import('./cli.mjs').Setup} setup
 * @param {{speed: number, seconds: number}} flight in metres a second
 * @returns {Promise<{frames: number[], pending: number, grown: number, firstFrame: number, whole: number}>}
 *   every frame's ms; the most that was pending; the bytes by which memory grew; and the ms until the jump's
 *   first picture, and until its whole one
 */
export async function dryFlight(module, setup, { speed, seconds }) {
  const core = await start(module, setup);
  while (core.boot() < 1) if (core.error()) throw new Error(core.error());
  const memory = () => core.stats().gpuBytes + core.stats().heapUsedBytes;
  const placeAt = (/** @type {number} */ metres) => {
    const angle = metres / FLIGHT_TURN_METRES;
    return [128 + FLIGHT_TURN_METRES * (1 - Math.cos(angle)), 256 - FLIGHT_TURN_METRES * Math.sin(angle)];
  };
  const frame = () => {
    lap();
    core.step(FRAME_SECONDS);
    core.soundMessage();
    core.render();
    return lap();
  };

  const frames = [];
  let [pending, before, height] = [0, 0, 0];
  for (let i = 0; i < seconds / FRAME_SECONDS; i++) {
    const [x, z] = placeAt(speed * i * FRAME_SECONDS);
    const [aheadX, aheadZ] = placeAt(speed * i * FRAME_SECONDS + 1000);
    const ground = Math.max(core.groundAt(x, z).height, 0);
    height = Math.max(height + 0.05 * (ground + FLIGHT_HEIGHT - height), ground + FLIGHT_HEIGHT / 2);
    core.moveCamera([x, height, z], [aheadX, height - 100, aheadZ], 58);
    if (i === 0) {
      core.settle();
      before = memory();
    }
    frames.push(frame());
    pending = Math.max(pending, core.stats().pending);
  }
  const grown = memory() - before;

  lap();
  core.travel(-880_000, 905_000);
  const firstFrame = lap() + frame();
  let whole = firstFrame;
  while (core.stats().pending > 0) whole += frame();
  return { frames, pending, grown, firstFrame, whole };
}
