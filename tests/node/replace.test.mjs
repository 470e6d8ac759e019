// A tool that fails or is stopped leaves the file that was there, and nothing else.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { afterEach, beforeEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../tools/lib/cli.mjs';
import { replace, replaceFile, replaceFolder } from '../../tools/lib/replace.mjs';

let folder, target;
beforeEach(() => {
  folder = mkdtempSync(`${tmpdir()}/replace-test-`);
  target = `${folder}/good.png`;
  writeFileSync(target, 'good');
});
afterEach(() => rmSync(folder, { recursive: true }));

function assertOnly(contents) {
  assert.deepEqual(readdirSync(folder), ['good.png']);
  assert.match(readFileSync(target, 'latin1'), contents);
}

test('a file is replaced only by a whole one', async () => {
  const failing = replace(target, (partial) => {
    assert.match(partial, /\.png$/);
    writeFileSync(partial, 'half');
    throw new Error('the disk is full');
  });
  await assert.rejects(failing, /disk is full/);
  assertOnly(/^good$/);
  await replaceFile(target, 'new');
  assertOnly(/^new$/);
});

test('a folder is replaced whole, or not at all', async () => {
  const site = `${folder}/site`;
  await replaceFolder(site, [['old/a.js', 'a']]);
  await assert.rejects(
    replaceFolder(site, [
      ['b.js', 'b'],
      ['b.js/c.js', 'c'],
    ]),
  );
  assert.deepEqual(readdirSync(site), ['old']);
  await replaceFolder(site, [['b.js', 'b']]);
  assert.deepEqual(readdirSync(folder, { recursive: true }).sort(), ['good.png', 'site', 'site/b.js']);
});

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  test(`${signal} during synchronous writing leaves the old file`, () => {
    const script = `import { writeFileSync } from 'node:fs';
      import { replace } from '${ROOT}/tools/lib/replace.mjs';
      await replace('${target}', (partial) => {
        writeFileSync(partial, 'half');
        process.kill(process.pid, '${signal}');
      });`;
    assert.equal(spawnSync('node', ['--input-type=module', '-e', script]).signal, signal);
    assertOnly(/^good$/);
  });
}

const RECORD = `${ROOT}/build/record_sound`;
const headless = (input, limit = '') =>
  spawnSync('sh', ['-c', `${limit} exec "$0" tier=low size=64x36`, `${ROOT}/build/headless`], {
    input,
    encoding: 'utf8',
  });

test('the headless host keeps the old picture if the new one does not fit', () => {
  const limit = 'trap "" XFSZ; ulimit -f 1;';
  assert.match(headless(`render\nsave ${target}\n`, limit).stderr, /cannot write/);
  assertOnly(/^good$/);
});

test('the headless host keeps the old sound unless it ends well', () => {
  assert.equal(headless(`sound ${target}\nstep 0.1\nnonsense\n`).status, 1);
  assertOnly(/^good$/);
  assert.equal(headless(`sound ${target}\nstep 0.1\n`).status, 0);
  assertOnly(/^.{38400,}$/s);
});

test('a stopped recording leaves the old one', async () => {
  const child = spawn(RECORD, [`out=${target}`, 'seconds=3600']);
  const begun = () => readdirSync(folder).length > 1 || statSync(target).size !== 4;
  while (!begun()) await sleep(10);
  child.kill();
  await once(child, 'exit');
  assertOnly(/^good$/);
});

test('a link or a pipe is written through, and not replaced', async () => {
  const voice = `voice=${String(execFileSync(RECORD, ['list'])).split('\n')[0]}`;
  const writers = [
    (path) => replaceFile(path, 'newer'),
    (path) => once(spawn(RECORD, [`out=${path}`, 'seconds=1', voice]), 'exit'),
  ];
  const [link, pipe] = [`${folder}/link`, `${folder}/pipe`];
  symlinkSync(target, link);
  execFileSync('mkfifo', [pipe]);
  for (const write of writers) {
    const before = statSync(target).size;
    await write(link);
    assert.ok(lstatSync(link).isSymbolicLink() && statSync(target).size > before);
    const read = once(spawn('cmp', [pipe, target], { timeout: 60_000 }), 'exit');
    await write(pipe);
    assert.deepEqual(await read, [0, null]);
  }
});
