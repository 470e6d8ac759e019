// What `?bench` runs: it times frames at each stop, and shows the result to copy. It is fetched only then.
import { gpuName } from '../host/device.js';
import { make } from './page.js';
import { createPassTimer } from '../host/pass-timer.js';

const FRAME_SECONDS = 1 / 60;
const TURN_DEGREES = 0.1; // in each frame, so that the picture is never still
const STAY = { ms: 1500, batches: 3 }; // at each stop: both at least
const BATCH = { ms: 200, frames: 16 }; // between two waits for the GPU: both at most
const TIMED_FRAMES = { least: 2, most: 30 }; // by pass

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const yieldToPage = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Only reading a pixel back waits for the GPU in every browser. A frame leaves the canvas bound.
 * @param {WebGL2RenderingContext} gl
 */
const waitForGpu = (gl) => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));

/**
 * The mean ms of some frames: on the CPU, and until the GPU has drawn them.
 * @type {(scene: import('../host/scene.js').Scene, frames: number, draw?: () => void) => Promise<{cpu: number, whole: number}>}
 */
async function timeFrames(scene, frames, draw) {
  await yieldToPage();
  if (!scene.complete) throw new Error('the graphics device was reset');
  const start = performance.now();
  for (let i = 0; i < frames; i++) {
    scene.core.look(TURN_DEGREES, 0);
    scene.core.step(FRAME_SECONDS);
    scene.draw(draw);
  }
  const cpu = (performance.now() - start) / frames;
  waitForGpu(scene.gl);
  return { cpu, whole: (performance.now() - start) / frames };
}

/** @type {(scene: import('../host/scene.js').Scene, t: number) => Promise<[string, string][]>} */
async function measureStop(scene, t) {
  scene.core.goTo(t);
  do await timeFrames(scene, 1);
  while (scene.core.stats().pending > 0); // fills the shadow caches
  const batches = [await timeFrames(scene, 1)];
  const frames = Math.max(1, Math.min(Math.floor(BATCH.ms / batches[0].whole), BATCH.frames));
  for (const end = performance.now() + STAY.ms; performance.now() < end || batches.length < STAY.batches;) {
    batches.push(await timeFrames(scene, frames));
  }
  const { draws, triangles } = scene.core.stats();

  // Each frame collects the GPU's answers about those before it.
  const timer = createPassTimer(scene);
  const timed = timer.hasGpu ? Math.min(TIMED_FRAMES.least * frames + 1, TIMED_FRAMES.most) : 0;
  for (let i = 0; i < timed; i++) await timeFrames(scene, 1, timer.render);
  timer.close();
  return [
    ['Frame, ms', median(batches.map(({ whole }) => whole)).toFixed(1)],
    ['  on the CPU', median(batches.map(({ cpu }) => cpu)).toFixed(1)],
    ...[...timer.gpu].map(
      ([pass, ms]) => /** @type {[string, string]} */ ([`  GPU: ${pass}`, ms.toFixed(2)]),
    ),
    ['Draws', String(draws)],
    ['Triangles, thousands', (triangles / 1000).toFixed(0)],
  ];
}

/** @type {(name: string, ...cells: string[]) => string} */
const row = (name, ...cells) => name.padEnd(24) + cells.map((cell) => cell.padStart(9)).join('');

/** @type {(scene: import('../host/scene.js').Scene, show: (text: string) => void) => Promise<string>} */
async function measure(scene, show) {
  const startSeconds = performance.now() / 1000;
  const { core, gl } = scene;
  /** @type {Map<string, string>[]} */
  const stops = [];
  for (const t of core.stops) {
    show(`Measuring stop ${stops.length + 1} of ${core.stops.length}. Keep this tab in front…`);
    stops.push(new Map(await measureStop(scene, t)));
  }
  const { renderScale, heapUsedBytes, gpuBytes } = core.stats();
  return [
    gpuName(gl),
    navigator.userAgent,
    `${core.state().tier}, ${gl.canvas.width}x${gl.canvas.height}, render scale ${renderScale}`,
    `Options: ${location.search}`,
    '',
    row('Start-up, s', startSeconds.toFixed(1)),
    row('Heap in use, MB', (heapUsedBytes / 2 ** 20).toFixed(0)),
    row('GPU memory, MB', (gpuBytes / 2 ** 20).toFixed(0)),
    '',
    row('', ...stops.map((_, i) => `stop ${i + 1}`)),
    ...[...stops[0].keys()].map((name) => row(name, ...stops.map((stop) => stop.get(name) ?? '–'))),
  ].join('\n');
}

/** @param {import('../host/walk.js').Walk} walk */
export async function runBench(walk) {
  const failed = await walk.ready.then(
    () => false,
    () => true,
  );
  if (failed || !walk.scene) return; // the card says why
  const result = make('pre');
  const box = make('section', { id: 'readout', 'aria-label': 'Benchmark', tabindex: 0 }, result);
  document.body.append(box);
  const show = (/** @type {string} */ text) => void (result.textContent = text);
  const text = await measure(walk.scene, show).catch((error) => `The benchmark stopped: ${error.message}.`);
  show(text);
  Object.assign(result.style, { whiteSpace: 'pre-wrap', userSelect: 'all', webkitUserSelect: 'all' });
  const copy = make('button', { id: 'copy-bench' }, 'Copy');
  copy.style.marginBottom = '10px';
  copy.onclick = async () => {
    getSelection()?.selectAllChildren(result);
    await navigator.clipboard.writeText(text);
    copy.textContent = 'Copied';
  };
  box.append(copy);
}
