// Keeps the C program drawable: runs its boot stages, at first and after a lost context, and sizes it.
import { enableExtensions, largestSide, resizeCanvas, wantedSize } from './graphics.js';

export class GpuMemoryError extends Error {
  message = 'The graphics device has run out of memory. Close other tabs and programs, then retry.';
}

const SLICE_MS = 25;
const POLL_MS = 4;
const FIRST_FRAME_SHARE = 0.04; // of the progress

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/** Lets the page paint. Timers would do, but they slow to one a second in a background tab. */
const yieldToPage = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export class Scene {
  /** Whether the world may be stepped and drawn now. */
  complete = false;
  /** @type {Promise<void> | undefined} */
  #building;
  #stale = false; // the program holds objects of a context that is gone
  #waiting = false; // for a context, or for the driver to finish compiling
  #showing = 0; // calls of show() that are waiting
  /** @type {{fence: WebGLSync, share: number}[]} */
  #marks = [];
  #size = '';
  #side = 0; // the most pixels that this context allows
  #reported = '';

  /**
   * @param {import('./core.js').Core} core
   * @param {WebGL2RenderingContext} gl
   * @param {{exactSize: boolean, onProgress: (share: number) => void, onLost: (building: boolean) => void}} options
   */
  constructor(core, gl, options) {
    this.core = core;
    this.gl = gl;
    this.options = options;
    gl.canvas.addEventListener('webglcontextlost', () => {
      const building = !this.complete;
      this.complete = false;
      this.#stale = true;
      this.#marks = [];
      // The next context may be on another GPU.
      this.#size = '';
      this.#side = 0;
      options.onLost(building);
    });
    this.#fit();
  }

  #fit() {
    if (this.gl.isContextLost()) return;
    this.#side ||= largestSide(this.gl);
    const wanted = wantedSize(this.options.exactSize, this.#side);
    if (this.#size === `${wanted.width}x${wanted.height}`) return;
    this.#size = `${wanted.width}x${wanted.height}`;
    const { width, height } = resizeCanvas(this.gl, wanted);
    this.core.resize(width, height);
  }

  #failure() {
    const message = this.core.error();
    return message.endsWith('out of memory.') ? new GpuMemoryError() : new Error(message);
  }

  /** Throws if the program can no longer draw. A call that the driver refused only goes to the console. */
  #checkErrors() {
    const message = this.core.error();
    if (!message || this.#stale || this.gl.isContextLost()) return;
    if (this.core.boot() < 0) throw this.#failure();
    if (message !== this.#reported) console.error(message);
    this.#reported = message;
  }

  /** Runs stages for one slice of time, or until they must wait. Returns whether they are all done. */
  #runStages() {
    this.#waiting = true;
    if (this.gl.isContextLost()) return false;
    if (this.#stale) {
      enableExtensions(this.gl);
      this.core.contextLost();
      this.#stale = false;
    }
    const end = performance.now() + SLICE_MS;
    let share = NaN;
    do {
      const before = share;
      share = this.core.boot();
      this.#waiting = share === before;
      if (share >= 0 && !this.#waiting) this.#mark(share * (1 - FIRST_FRAME_SHARE));
    } while (share >= 0 && share < 1 && !this.#waiting && performance.now() < end);
    if (this.gl.isContextLost()) return false;
    if (share < 0) throw this.#failure();
    this.#reportProgress();
    return share >= 1;
  }

  async #runAllStages() {
    do await (this.#waiting ? pause() : yieldToPage());
    while (!this.#runStages());
    this.complete = true;
  }

  /** Runs whatever stages are due. If one slice is enough, the scene is complete when this returns. */
  async build() {
    if (!this.#building) {
      this.complete = false;
      this.complete = this.#runStages();
      if (!this.complete) this.#building = this.#runAllStages().finally(() => (this.#building = undefined));
    }
    await this.#building;
  }

  /** Resolves once the scene is complete and the GPU has really drawn a frame of it. */
  async show() {
    const { gl } = this;
    this.#showing++;
    try {
      do {
        await this.build();
        this.draw();
        this.#mark(1);
        while (this.#reportProgress()) await pause();
      } while (!this.complete || gl.isContextLost());
    } finally {
      this.#showing--;
    }
    if (gl.getError() === gl.OUT_OF_MEMORY) throw new GpuMemoryError();
  }

  /**
   * The GPU runs seconds behind the stages that feed it, so progress is what it has passed.
   * @param {number} share of the work that has been submitted
   */
  #mark(share) {
    const fence = this.#showing > 0 && this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#marks.push({ fence, share });
    this.gl.flush(); // each bake goes to the GPU alone, clear of its watchdog
  }

  /** Returns whether the GPU still has work. */
  #reportProgress() {
    const { gl } = this;
    if (gl.isContextLost()) this.#marks = [];
    while (
      this.#marks.length > 0 &&
      gl.getSyncParameter(this.#marks[0].fence, gl.SYNC_STATUS) === gl.SIGNALED
    ) {
      const [{ fence, share }] = this.#marks.splice(0, 1);
      gl.deleteSync(fence);
      this.options.onProgress(share);
    }
    return this.#marks.length > 0;
  }

  /** @param {() => void} how one of the core's ways to draw */
  draw(how = this.core.render) {
    this.#fit();
    how();
    this.#checkErrors();
  }
}
