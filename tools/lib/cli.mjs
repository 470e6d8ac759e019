// What the picture tools share: their common options, running programs, and ending on an error.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { supervise } from './replace.mjs';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

export const COMMON_OPTIONS = /** @type {const} */ ({
  size: { type: 'string' },
  tier: { type: 'string', default: 'high' },
  set: { type: 'string', multiple: true },
  out: { type: 'string' },
  help: { type: 'boolean' },
});
export const COMMON_USAGE = `  --tier NAME        low, medium, high (default) or ultra
  --set KEY=VALUE    any URL option, such as seed=7 or hour=17; may be repeated`;

/** @typedef {{width: number, height: number, options: [string, string][]}} Setup */

/** @type {(values: {size?: string, tier: string, set?: string[]}, defaultSize: string) => Setup} */
export function readSetup({ size, tier, set = [] }, defaultSize) {
  const match = /^([1-9]\d{0,3})x([1-9]\d{0,3})$/.exec(size ?? defaultSize);
  if (!match) throw new Error(`--size must be like 1280x720, not "${size}"`);
  const options = [`tier=${tier}`, ...set].map((pair) => {
    const at = pair.indexOf('=');
    if (at < 1) throw new Error(`--set must be KEY=VALUE, not "${pair}"`);
    return /** @type {[string, string]} */ ([pair.slice(0, at), pair.slice(at + 1).normalize()]);
  });
  return { width: Number(match[1]), height: Number(match[2]), options };
}

/**
 * The numbers in an option's value, which commas part.
 * @type {(option: string, text: string, rule?: {count?: number, min?: number, max?: number, whole?: boolean}) => number[]}
 */
export function numbers(option, text, { count, min = -1e6, max = 1e6, whole = false } = {}) {
  const values = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  if (count && values.length !== count)
    throw new Error(`--${option} takes ${count} number(s), not "${text}"`);
  if (!values.every((value) => value >= min && value <= max && (!whole || Number.isInteger(value)))) {
    throw new Error(`--${option} takes ${whole ? 'whole ' : ''}numbers from ${min} to ${max}, not "${text}"`);
  }
  return values;
}

/** @type {(program: string, args: string[]) => string} its output */
export function run(program, args) {
  const { status, error, stdout } = spawnSync(program, args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  if (error || status !== 0) throw new Error(`${program} failed${error ? `: ${error.message}` : ''}`);
  return stdout;
}

/**
 * For a long job, which must end when the tool is stopped. It speaks only on failure.
 * @type {(program: string, args: string[]) => Promise<void>}
 */
export async function runStoppably(program, args) {
  const child = supervise(spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] }));
  let complaint = '';
  child.stderr.on('data', (text) => (complaint += text));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${complaint}${program} failed`);
}

/** @param {string[]} targets */
export const make = (...targets) => run('make', ['-C', ROOT, ...targets]);

/** @param {() => Promise<void>} tool */
export const main = (tool) =>
  tool().catch((error) => {
    console.error(error.message.replace(/\n +at .*/g, '')); // Playwright appends the page's stack
    process.exitCode = 1;
  });
