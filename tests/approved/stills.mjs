// Draws small stills with the headless host into build/stills/, and compares each with the approved one here.
// With --approve, they replace those.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';

const SIZE = { width: 256, height: 144 };
/** In code values of 255. Processors round differently, which moves single pixels but no whole patch. */
const TOLERANCE = { mean: 1, patch: 6 };
const PATCH_PIXELS = 8;

/** Commands for the host, by tier. Each still goes on from the one before. */
const STILLS = {
  low: {
    'stop-1': 'stop 1; step 2',
    'stop-2': 'stop 2',
    'stop-3': 'stop 3',
    'stop-4': 'stop 4',
    'stop-5': 'stop 5',
    air: 'camera 128 130 250 150 40 90 58',
    lookout: 'set place lookout',
    river: 'set place river',
    range: 'set place range',
    night: 'set hour 23; stop 4',
    rain: 'set hour 10; set rain 0.9; goto 0.42',
  },
  medium: {
    hiker: 'goto 0.34; follow 1; input 1 0; step 3; input 0 0; look 0 -20',
    deer: 'follow 0; stop 4; set subject deer',
  },
};

const pixelsOf = (file) => execFileSync('convert', [file, '-depth', '8', 'rgb:-']);

/** The mean difference of the pixels, and the largest difference between the means of two patches. */
function compare(a, b) {
  const patches = new Map();
  let sum = 0;
  a.forEach((value, i) => {
    const [x, y] = [Math.floor(i / 3) % SIZE.width, Math.floor(i / 3 / SIZE.width)];
    const patch = [Math.floor(x / PATCH_PIXELS), Math.floor(y / PATCH_PIXELS), i % 3].join();
    patches.set(patch, (patches.get(patch) ?? 0) + (value - b[i]) / PATCH_PIXELS ** 2);
    sum += Math.abs(value - b[i]);
  });
  return { mean: sum / a.length, patch: Math.max(...[...patches.values()].map(Math.abs)) };
}

mkdirSync('build/stills', { recursive: true });
const counts = { passed: 0, failed: 0 };
for (const [tier, stills] of Object.entries(STILLS)) {
  const script = Object.entries(stills).map(
    ([name, setUp]) => `${setUp}; settle; save build/stills/${name}.png; `,
  );
  execFileSync('build/headless', [`tier=${tier}`, `size=${SIZE.width}x${SIZE.height}`, 'clock=off'], {
    input: script.join('').replaceAll('; ', '\n'),
  });
  for (const name of Object.keys(stills)) {
    const [drawn, approved] = [`build/stills/${name}.png`, `tests/approved/${name}.png`];
    if (process.argv.includes('--approve')) copyFileSync(drawn, approved);
    const { mean, patch } = compare(pixelsOf(drawn), pixelsOf(approved));
    const same = mean <= TOLERANCE.mean && patch <= TOLERANCE.patch;
    counts[same ? 'passed' : 'failed']++;
    console.log(
      `${name}: differs by ${mean.toFixed(3)}, and a patch by ${patch.toFixed(1)}${same ? '' : ': CHANGED'}`,
    );
  }
}
console.log(`stills: ${counts.passed} passed, ${counts.failed} failed`);
if (counts.failed) console.error('Look at build/stills/. If the change is wanted, run: make approve');
process.exitCode = counts.failed ? 1 : 0;
