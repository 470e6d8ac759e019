// Generates the world and walks the whole tour in a build of the site's WASM module, drawing nothing.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { createNullGl } from './null-gl.mjs';

const FRAME_SECONDS = 1 / 60;
/** The renderer's passes that cull, by the names that are printed. The first two submit as well. */
const CULLING = { shadows: 'shadow casters', mirror: 'mirror', cull: 'culling' };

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

/** @type {(module: string, setup: import('./cli.mjs').Setup) => Promise<any>} */
async function start(module, { width, height, options }) {
  // Otherwise the optimizing compiler would run on threads of its own, and its time would be counted.
  setFlagsFromString('--no-liftoff');
  setFlagsFromString('--no-wasm-lazy-compilation');
  const { default: create } = await import(pathToFileURL(module).href);
  const wasm = await create({ wasmBinary: readFileSync(module.replace(/js$/, 'wasm')) });
  wasm.GL.makeContextCurrent(wasm.GL.registerContext(createNullGl(), { majorVersion: 2 }));
  wasm._web_create();
  wasm._web_resize(width, height);
  for (const pair of [...options, ['tour', 'on']]) {
    const refusal = wasm.ccall('web_set', 'string', ['string', 'string'], pair);
    if (refusal) throw new Error(refusal);
  }
  return wasm;
}

/**
 * @param {string} module the path of its .js file
 * @param {import('./cli.mjs').Setup} setup
 * @returns {Promise<{stages: Map<string, number>, parts: Map<string, number>, frames: number[]}>} in ms: the
 *   time of each stage of boot, the mean of each part of a frame, and every frame's total
 */
export async function dryRun(module, setup) {
  const wasm = await start(module, setup);
  const stages = new Map();
  for (let share = 0; share < 1;) {
    const stage = wasm.ccall('web_boot_stage', 'string');
    lap();
    share = wasm._web_boot();
    charge(stages, stage);
    if (share < 0) throw new Error(wasm.ccall('web_error', 'string'));
  }
  wasm._web_render(); // the first frame belongs to start-up: it fills every cache

  /** @type {Map<string, number>} */
  const parts = new Map();
  const total = () => [...parts.values()].reduce((sum, ms) => sum + ms, 0);
  wasm.onPass = (/** @type {keyof CULLING} */ pass) => charge(parts, CULLING[pass] ?? 'submission');
  const frames = [];
  // The tour ends by going back to its start.
  for (let t = 0, furthest = 0; t > furthest - 0.5; furthest = Math.max(t, furthest)) {
    const before = total();
    lap();
    wasm._web_step(FRAME_SECONDS);
    wasm._web_listen();
    charge(parts, 'simulation');
    wasm._web_render_by_pass();
    charge(parts, 'submission');
    frames.push(total() - before);
    ({ t } = JSON.parse(wasm.ccall('web_state', 'string')));
  }
  for (const [part, ms] of parts) parts.set(part, ms / frames.length);
  return { stages, parts, frames };
}
