// Generates the world and walks the whole tour in a build of the site's WASM module, drawing nothing.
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
  const refusal =
    [...options, ['tour', 'on']].map(([key, value]) => core.ask(key, value)).find(Boolean) || core.apply();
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
  const core = await start(module, setup);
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
