import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const run = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' });

test('the docs have the table of options as it is', () => {
  const { status, stderr } = run('node', 'tools/options-doc.mjs', '--check');
  assert.deepEqual([status, stderr], [0, '']);
});

test('a still cannot be of two places', () => {
  const { status, stderr } = run(
    'tools/shoot',
    '--set',
    'subject=deer',
    '--t',
    '0.5',
    '--out',
    'build/never',
  );
  assert.equal(status, 1);
  assert.match(stderr, /--set subject puts the camera somewhere/);
});

test('a tool refuses a mistyped option, and names the right one', () => {
  const { status, stderr } = run('tools/shoot', '--set', 'sede=7', '--size', '16x16', '--out', 'build/never');
  assert.equal(status, 1);
  assert.match(stderr, /no option "sede"\. Did you mean seed\?/);
});
