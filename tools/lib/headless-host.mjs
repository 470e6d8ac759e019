// build/headless as a child process, driven through its standard input.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { relative } from 'node:path';
import { createInterface } from 'node:readline';
import { make, ROOT } from './cli.mjs';
import { supervise } from './replace.mjs';

/**
 * Where a picture is taken from. `camera` is position, target and field of view; `look` is yaw and pitch.
 * @typedef {{solo?: string, stop?: number, t?: number, camera?: number[], look?: number[]}} Place
 */
/** @typedef {ReturnType<typeof startHost>} HeadlessHost */

const PROGRAM = `${ROOT}/build/headless`;

/** @param {import('./cli.mjs').Setup} setup */
function startHost({ width, height, options }) {
  const args = [`size=${width}x${height}`, ...options.map((pair) => pair.join('='))];
  const child = supervise(spawn(PROGRAM, args, { cwd: ROOT, stdio: ['pipe', 'pipe', 'inherit'] }));
  const exit = once(child, 'exit');
  child.stdin.on('error', () => {}); // finish() reports a host that has died
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (/** @type {(string | number)[]} */ ...words) =>
    void child.stdin.write(`${words.join(' ')}\n`);
  let soloing = false;

  /** Resolves once the host has done all that was sent. */
  async function finish() {
    send('say', 'done');
    for (;;) {
      const { done, value } = await lines.next();
      if (done) throw new Error('the headless host stopped');
      if (value === 'done') return;
    }
  }

  return {
    send,
    /** A recording of its sound is in place only once it has ended. */
    async close() {
      child.stdin.end();
      await exit;
    },
    /** The list has no end mark, so a run of its own is asked for it. */
    solos() {
      const { status, stdout, stderr } = spawnSync(PROGRAM, ['tier=low', 'size=64x64'], {
        input: 'solos\n',
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(stderr);
      return stdout.split('\n').filter(Boolean);
    },
    /** @param {number} seconds */
    step: (seconds) => send('step', seconds),
    /** @param {Place} place */
    visit({ solo, stop, t, camera, look }) {
      if (solo || soloing) send('set', 'solo', solo ?? '');
      soloing = Boolean(solo);
      if (stop) send('stop', stop);
      if (t !== undefined) send('goto', t);
      if (camera) send('camera', ...camera);
      if (look) send('look', ...look);
    },
    /** @type {(file: string, how?: 'render' | 'settle') => Promise<void>} */
    save(file, how = 'settle') {
      send(how);
      send('save', relative(ROOT, file));
      return finish();
    },
    finish,
  };
}

/**
 * Builds the host, starts it for `work`, and ends it.
 * @param {import('./cli.mjs').Setup} setup
 * @param {(host: HeadlessHost) => Promise<void>} work
 */
export async function withHeadless(setup, work) {
  make('build/headless');
  const host = startHost(setup);
  try {
    await work(host);
  } finally {
    await host.close();
  }
}
