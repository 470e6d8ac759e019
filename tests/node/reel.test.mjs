import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { ROOT } from '../../tools/lib/cli.mjs';
import { cameraOnPath, readShot } from '../../tools/lib/shots.mjs';

const folder = mkdtempSync(`${tmpdir()}/reel-test-`);
after(() => rmSync(folder, { recursive: true }));

const reel = (...args) =>
  spawnSync(`${ROOT}/tools/reel`, ['--out', `${folder}/reel.webp`, ...args], { encoding: 'utf8' });

/** A sprint out of the dark of the gate, so that exposure is still moving at the seam. */
const SPRINT = '--tier low --size 48x27 --fps 8 --t 0.789 --sprint --seconds 4.25'.split(' ');
const SEAM = 32;

function film(name, ...args) {
  const { status, stderr } = reel(...SPRINT, '--keep', `${folder}/${name}`, ...args);
  assert.equal(status, 0, stderr);
  return stderr;
}

function pixels(name, frame) {
  const file = readdirSync(`${folder}/${name}`).find((file) => file.endsWith(`0${frame}.png`));
  return execFileSync('convert', [`${folder}/${name}/${file}`, '-depth', '8', 'rgb:-']);
}

const mean = (a, b, how) => a.reduce((sum, value, i) => sum + how(value - b[i]), 0) / a.length;

test('a reel made in two ranges, each with discarded lead-in frames, shows no seam', () => {
  film('whole');
  assert.match(film('split', '--frames', `${SEAM}-33`), /drawn 26 of 26/, 'the first 8 are only stepped');
  assert.equal(readdirSync(`${folder}/split`).length, 2);
  film('split', '--frames', `0-${SEAM - 1}`);
  assert.equal(film('split', '--frames', '0-33'), '', 'joining them draws nothing');

  for (const frame of [SEAM - 1, SEAM, SEAM + 1]) {
    const [whole, split] = [pixels('whole', frame), pixels('split', frame)];
    const motion = mean(whole, pixels('whole', frame - 1), Math.abs);
    assert.ok(mean(whole, split, Math.abs) < motion / 4, `frame ${frame} differs`);
    assert.ok(Math.abs(mean(whole, split, Number)) < 1, `frame ${frame} has another exposure`);
  }
});

/** A folder with a good film in it, which is also the tool's temporary folder. */
function withGoodFilm(name) {
  const place = `${folder}/${name}`;
  mkdirSync(place);
  writeFileSync(`${place}/good.webp`, 'a good film');
  return {
    args: ['--tier', 'low', '--out', `${place}/good.webp`],
    env: { ...process.env, TMPDIR: place },
    assertUntouched() {
      assert.deepEqual(readdirSync(place), ['good.webp']);
      assert.equal(readFileSync(`${place}/good.webp`, 'utf8'), 'a good film');
    },
  };
}

test('a reel that cannot fit --max-mb leaves the film that was there', () => {
  const { args, env, assertUntouched } = withGoodFilm('too-big');
  const tooBig = '--size 64x64 --fps 60 --seconds 3 --max-mb 0.01'.split(' ');
  const { stderr } = spawnSync(`${ROOT}/tools/reel`, [...args, ...tooBig], { env, encoding: 'utf8' });
  assert.match(stderr, /over --max-mb/);
  assertUntouched();
});

test('a stopped reel leaves no frames, and the film that was there', async () => {
  const { args, env, assertUntouched } = withGoodFilm('stopped');
  const child = spawn(`${ROOT}/tools/reel`, [...args, '--size', '32x18', '--seconds', '2'], { env });
  await new Promise((resolve) => child.stderr.on('data', (text) => /drawn/.test(text) && resolve()));
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'close'), [null, 'SIGINT']);
  assertUntouched();
});

test('a path goes through its points, and turns the short way round', () => {
  const { path } = readShot('path=10,50,20,350,0/30,50,20,10,0,40/30,60,40,90,0');
  const close = (share, wanted) =>
    wanted.forEach((value, i) =>
      assert.ok(Math.abs(cameraOnPath(path, share)[i] - value) < 1e-9, `${share}`),
    );
  close(0, [10, 50, 20]);
  close(0.5, [30, 50, 20]);
  close(1, [30, 60, 40, 130, 60, 40, 58]);
  const [, , z, , , toZ] = cameraOnPath(path, 0.25);
  assert.ok(toZ < z - 99, 'it faces north');
});

test('bad requests are refused by name', () => {
  for (const [args, message] of [
    ['--frames 70-80', /--frames must be A-B, from 0 to 79, not "70-80"/],
    ['--shot tuor', /no option "tuor"\. Did you mean tour/],
    ['--shot tour --t 0.3', /inside each shot/],
    ['--tour --path 1,2,3,4,5', /a path or the tour, not both/],
    ['--path 1,2,3', /x,y,z,heading,pitch.*not "1,2,3"/],
    ['--out reel.gif', /\.webp or \.mp4, not "reel.gif"/],
    ['--out reel.mp4 --size 65x36', /even width and height/],
    ['--hour 25', /hour must be a time from 0 to 24/],
  ]) {
    const { status, stderr } = reel(...args.split(' '));
    assert.equal(status, 1, args);
    assert.match(stderr, message);
  }
});
