// What F3 shows. It is out of the document, and costs nothing, until asked for.
import { make, write } from './page.js';
import { createPassTimer } from '../host/pass-timer.js';

const REFRESH_MS = 250;
const GRAPH = { frames: 120, ms: 50 }; // the stylesheet draws its lines at a third and two thirds of this
const RECENT_FRAMES = 30;

const sum = (/** @type {Iterable<number>} */ values) =>
  [...values].reduce((total, value) => total + value, 0);
const megabytes = (/** @type {number} */ bytes) => `${Math.round(bytes / 2 ** 20)} MB`;

export class Readout {
  #summary = make('summary');
  #graph = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  #figures = make('pre');
  #channels = make('select');
  #box = make('details', { id: 'readout', open: '' });
  /** @type {ReturnType<typeof createPassTimer> | undefined} */
  #timer;
  /** @type {number[]} ms between the frames of the walk, oldest first */
  #intervals = [];
  #stepMs = 0;
  #steps = 0;
  #ticker = 0;

  /**
   * @param {import('../host/scene.js').Scene} scene
   * @param {import('../audio/sound.js').Sound} sound
   * @param {() => void} redraw
   */
  constructor(scene, sound, redraw) {
    this.scene = scene;
    this.sound = sound;
    const frame = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    frame.setAttribute('viewBox', `0 ${-GRAPH.ms} ${GRAPH.frames} ${GRAPH.ms}`);
    frame.setAttribute('preserveAspectRatio', 'none');
    frame.append(this.#graph);
    this.#channels.append(...scene.core.channels.map((name) => make('option', {}, name)));
    this.#channels.onchange = () => {
      scene.core.showChannel(this.#channels.selectedIndex);
      redraw();
    };
    const view = make('label', {}, 'view', this.#channels, make('span', {}, 'F4 next, F2 folds'));
    this.#box.append(this.#summary, frame, this.#figures, view);
    // Its queries and its extension went with the context.
    scene.gl.canvas.addEventListener('webglcontextlost', () => (this.#timer = undefined));
  }

  get shown() {
    return this.#box.isConnected;
  }

  toggle() {
    if (this.shown) {
      this.#box.remove();
      clearInterval(this.#ticker);
      this.#timer?.close();
      this.#timer = undefined;
      if (this.#channels.selectedIndex > 0) this.#showChannel(0);
    } else {
      document.body.append(this.#box);
      this.#intervals = [];
      this.#steps = 0;
      this.#ticker = window.setInterval(() => this.#write(), REFRESH_MS);
      this.#write();
    }
    document.body.classList.toggle('with-readout', this.shown);
  }

  fold() {
    this.#box.open = !this.#box.open;
  }

  nextChannel() {
    this.#showChannel((this.#channels.selectedIndex + 1) % this.#channels.length);
  }

  /** @param {number} index */
  #showChannel(index) {
    this.#channels.selectedIndex = index;
    this.#channels.dispatchEvent(new Event('change'));
  }

  /** @param {number} ms that the simulation took */
  countStep(ms) {
    this.#stepMs += (ms - this.#stepMs) / Math.min(++this.#steps, RECENT_FRAMES);
  }

  /** @param {number} ms since the last frame of the walk, with no pause between them */
  countFrame(ms) {
    if (this.shown && this.#intervals.push(ms) > GRAPH.frames) this.#intervals.shift();
  }

  /** Draws one frame, and times its passes. */
  render() {
    (this.#timer ??= createPassTimer(this.scene)).render();
  }

  #passLines() {
    if (!this.#timer) return [];
    const { cpu, gpu, hasGpu } = this.#timer;
    /** @type {(name: string, ...times: (number | string | undefined)[]) => string} */
    const line = (name, ...times) =>
      name.padEnd(12) +
      times.map((ms) => (typeof ms === 'number' ? ms.toFixed(2) : (ms ?? '–')).padStart(9)).join('');
    return [
      '',
      line('ms', 'CPU', hasGpu ? 'GPU' : 'no timer'),
      line('step', this.#stepMs),
      ...[...cpu].map(([pass, ms]) => line(pass, ms, gpu.get(pass))),
      line('total', this.#stepMs + sum(cpu.values()), gpu.size ? sum(gpu.values()) : undefined),
    ];
  }

  #write() {
    const { core, gl } = this.scene;
    const { position, t, tier } = core.state();
    const stats = core.stats();
    const recent = this.#intervals.slice(-RECENT_FRAMES);
    const ms = sum(recent) / recent.length;
    const pace = ms > 0 ? `${(1000 / ms).toFixed(0)} fps  ${ms.toFixed(1)} ms` : '– fps';
    write(this.#summary, `${document.body.dataset.phase === 'walking' ? pace : 'paused'}  ${tier}`);
    const first = GRAPH.frames - this.#intervals.length + 0.5;
    this.#graph.setAttribute(
      'd',
      this.#intervals.map((ms, i) => `M${first + i} 0v${-ms.toFixed(1)}`).join(''),
    );

    const facts = {
      tier: `${tier}, ${core.get('tier') === 'auto' ? 'automatic' : 'pinned'}`,
      canvas: `${gl.canvas.width}x${gl.canvas.height}, scale ${stats.renderScale.toFixed(2)}`,
      draws: `${stats.draws}, ${Math.round(stats.triangles / 1000)}k triangles`,
      memory: `heap ${megabytes(stats.heapUsedBytes)}, GPU ${megabytes(stats.gpuBytes)}`,
      at: position.map((metres) => metres.toFixed(1)).join(', '),
      t: t.toFixed(3),
      audio: `${this.sound.state}, ${core.threaded ? 'thread' : 'worker'}, ${this.sound.health.underruns} underruns`,
    };
    const lines = Object.entries(facts).map(([name, text]) => name.padEnd(7) + text);
    write(this.#figures, [...lines, ...this.#passLines()].join('\n'));
  }
}
