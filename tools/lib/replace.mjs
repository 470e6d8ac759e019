// How tools write: beside the target, which is replaced only by a whole file. A tool that fails or is stopped
// leaves the old file as it was, and nothing else behind.
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';

/** @typedef {import('node:child_process').ChildProcess} Child */

const SIGNALS = /** @type {const} */ (['SIGHUP', 'SIGINT', 'SIGTERM']);

/** @type {Set<string>} */
const leftovers = new Set();
/** @type {Set<Child>} */
const children = new Set();
/** @type {Promise<void> | undefined} never resolves, because the tool ends first */
let stopping;

/** @param {string} path */
function remove(path) {
  rmSync(path, { recursive: true, force: true });
  leftovers.delete(path);
  listen();
}

/** @param {NodeJS.Signals} signal */
async function cleanUpAndDie(signal) {
  // First, or they could write into a folder while it is being removed.
  await Promise.all([...children].map((child) => child.kill() && once(child, 'exit')));
  leftovers.forEach(remove);
  process.kill(process.pid, signal);
  await new Promise(() => setInterval(() => {}, 1000).unref());
}

/** @param {NodeJS.Signals} signal */
const stop = (signal) => void (stopping ??= cleanUpAndDie(signal));

/** Signals are caught only while there is something to clean up. */
function listen() {
  for (const signal of SIGNALS) {
    const wanted = leftovers.size + children.size > 0;
    if (!wanted) process.off(signal, stop);
    else if (!process.listeners(signal).includes(stop)) process.on(signal, stop);
  }
}

process.on('exit', () => leftovers.forEach(remove));

/** A signal that came during synchronous work is heard only once the event loop has polled. */
async function hearSignals() {
  await nextTurn();
  await nextTurn();
  await stopping;
}

/**
 * @template {Child} Started
 * @param {Started} child is ended if the tool is stopped
 */
export function supervise(child) {
  children.add(child);
  listen();
  return child.on('close', () => {
    children.delete(child);
    if (!stopping) listen();
  });
}

/**
 * Gives `work` an empty folder, and removes it afterwards.
 * @template Result
 * @param {(folder: string) => Result | Promise<Result>} work
 * @param {string} [prefix] the start of the folder's path
 */
export async function withScratch(work, prefix = `${tmpdir()}/jungle-trail-`) {
  const folder = mkdtempSync(prefix);
  leftovers.add(folder);
  listen();
  try {
    return await work(folder);
  } finally {
    await hearSignals();
    remove(folder);
  }
}

/**
 * `write` makes a file or a folder at the path that it is given, which ends as the target's does.
 * @template Result
 * @param {string} target
 * @param {(partial: string) => Result | Promise<Result>} write
 */
export async function replace(target, write) {
  // A symbolic link stays, and what it names is replaced. A device or a pipe cannot be.
  const old = statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile() && !old.isDirectory()) return write(target);
  const path = old ? realpathSync(target) : resolve(target);
  mkdirSync(dirname(path), { recursive: true });
  return withScratch(
    async (folder) => {
      const partial = `${folder}/${basename(target)}`;
      const result = await write(partial);
      await hearSignals();
      // A folder cannot be renamed over another.
      if (statSync(partial).isDirectory() && existsSync(path)) renameSync(path, `${partial}.old`);
      renameSync(partial, path);
      return result;
    },
    `${dirname(path)}/.partial-`,
  );
}

/** @type {(target: string, contents: string | Uint8Array) => Promise<void>} */
export const replaceFile = (target, contents) => replace(target, (partial) => writeFile(partial, contents));

/** @type {(target: string, files: (readonly [string, string | Uint8Array])[]) => Promise<void>} by path within it */
export const replaceFolder = (target, files) =>
  replace(target, async (partial) => {
    for (const [name, contents] of files) {
      mkdirSync(dirname(`${partial}/${name}`), { recursive: true });
      await writeFile(`${partial}/${name}`, contents);
    }
  });
