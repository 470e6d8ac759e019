// Copies blocks of stereo samples from a ring to the output, and asks for enough to keep the ring ahead.

const BLOCK_FRAMES = 128; // the size of sound_block_t, and of Web Audio's quantum
const BLOCK_SAMPLES = BLOCK_FRAMES * 2;
const BATCH_BLOCKS = 4;
const QUEUE_SECONDS = { first: 0.06, afterUnderrun: 0.03, most: 0.25 };
const REPORT_BLOCKS = 32;

/**
 * The counters are of blocks and wrap, as in src/audio/ring.h. `ask` orders one more batch.
 * @typedef {{written: Int32Array, read: Int32Array, samples: Float32Array, ask: () => void}} Ring
 */

/** @param {number} seconds */
const toBlocks = (seconds) => Math.ceil((seconds * sampleRate) / BLOCK_FRAMES);

/** @type {(queue: import('./sound.js').SharedQueue) => Ring} the ring that the pthread fills */
function sharedRing({ memory, written, read, wanted, blocks, capacity }) {
  const orders = new Int32Array(memory, wanted, 1);
  return {
    written: new Int32Array(memory, written, 1),
    read: new Int32Array(memory, read, 1),
    samples: new Float32Array(memory, blocks, capacity * BLOCK_SAMPLES),
    ask() {
      Atomics.add(orders, 0, BATCH_BLOCKS);
      Atomics.notify(orders, 0);
    },
  };
}

/** @type {(worker: MessagePort) => Ring} a ring of our own, filled from buffers that go round */
function postedRing(worker) {
  const capacity = 2 ** Math.ceil(Math.log2(toBlocks(QUEUE_SECONDS.most) + BATCH_BLOCKS));
  const written = new Int32Array(1);
  const samples = new Float32Array(capacity * BLOCK_SAMPLES);
  /** @type {Float32Array[]} */
  const spare = [];
  worker.onmessage = ({ data: batch }) => {
    samples.set(batch, (written[0] & (capacity - 1)) * BLOCK_SAMPLES);
    written[0] += BATCH_BLOCKS;
    spare.push(batch);
  };
  return {
    written,
    read: new Int32Array(1),
    samples,
    ask() {
      const batch = spare.pop() ?? new Float32Array(BATCH_BLOCKS * BLOCK_SAMPLES);
      worker.postMessage(batch, [batch.buffer]);
    },
  };
}

class Player extends AudioWorkletProcessor {
  /** @type {Ring | undefined} */
  ring;
  depth = toBlocks(QUEUE_SECONDS.first);
  owed = 0; // blocks asked for and not yet played
  playing = false;
  health = { framesPlayed: 0, underruns: 0 };

  constructor() {
    super();
    this.port.onmessage = ({ data }) => (this.ring = data.memory ? sharedRing(data) : postedRing(data));
  }

  /** @type {(inputs: Float32Array[][], outputs: Float32Array[][]) => boolean} */
  process(inputs, outputs) {
    const { ring } = this;
    if (!ring) return true;
    for (; this.owed < this.depth; this.owed += BATCH_BLOCKS) ring.ask();

    const read = Atomics.load(ring.read, 0);
    const queued = (Atomics.load(ring.written, 0) - read) | 0;
    if (this.playing && queued === 0) {
      this.health.underruns++;
      this.depth = Math.min(this.depth + toBlocks(QUEUE_SECONDS.afterUnderrun), toBlocks(QUEUE_SECONDS.most));
    }
    // After a gap, wait for a full queue: one pause is better than a stutter.
    this.playing = queued >= (this.playing ? 1 : this.depth);
    if (!this.playing) return true;

    const at = (read * BLOCK_SAMPLES) & (ring.samples.length - 1);
    for (let ear = 0; ear < 2; ear++) {
      const output = outputs[0][ear];
      for (let i = 0; i < BLOCK_FRAMES; i++) output[i] = ring.samples[at + 2 * i + ear];
    }
    Atomics.add(ring.read, 0, 1);
    this.owed--;
    this.health.framesPlayed += BLOCK_FRAMES;
    if (read % REPORT_BLOCKS === 0) this.port.postMessage(this.health);
    return true;
  }
}

registerProcessor('player', Player);
