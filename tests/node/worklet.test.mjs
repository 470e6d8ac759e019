// The worklet against a producer that the test controls, which a browser cannot offer.
import assert from 'node:assert/strict';
import { test } from 'node:test';

let Player;
Object.assign(globalThis, {
  sampleRate: 48_000,
  AudioWorkletProcessor: class {
    port = { postMessage() {} };
  },
  registerProcessor: (name, processor) => (Player = processor),
});
await import('../../web/audio/sound-worklet.js');

const BLOCK = 256; // samples

/** Each gives what the worklet is sent, and a function that fills all orders with `next()` samples. */
const PRODUCERS = {
  shared(next) {
    const memory = new SharedArrayBuffer(12 + 256 * BLOCK * 4);
    const counters = new Int32Array(memory, 0, 3).fill(2 ** 31 - 100); // written, read, wanted: about to wrap
    const samples = new Float32Array(memory, 12);
    const produce = () => {
      for (; counters[0] !== counters[2]; counters[0]++) {
        samples.set(Array.from({ length: BLOCK }, next), (counters[0] & 255) * BLOCK);
      }
    };
    return { data: { memory, written: 0, read: 4, wanted: 8, blocks: 12, capacity: 256 }, produce };
  },
  posted(next) {
    const orders = [];
    const data = { postMessage: (batch) => orders.push(batch) };
    return {
      data,
      produce: () => orders.splice(0).forEach((batch) => data.onmessage({ data: batch.map(next) })),
    };
  },
};

for (const [path, createProducer] of Object.entries(PRODUCERS)) {
  test(`the ${path} path plays every sample in order, and queues more after an underrun`, () => {
    let made = 0;
    let heard = 0;
    const { data, produce } = createProducer(() => ++made);
    const player = new Player();
    player.port.onmessage({ data });

    const play = (blocks, producing) => {
      for (let i = 0; i < blocks; i++) {
        const [left, right] = [new Float32Array(128), new Float32Array(128)];
        player.process([], [[left, right]]);
        if (left[0] !== 0)
          left.forEach((sample, j) => assert.deepEqual([sample, right[j]], [++heard, ++heard]));
        if (producing) produce();
      }
    };
    const queuedSeconds = () => (made - heard) / 2 / 48_000;

    play(300, true);
    assert.ok(Math.abs(queuedSeconds() - 0.06) < 0.01);
    assert.equal(player.health.underruns, 0);
    play(50, false);
    play(50, true);
    assert.ok(queuedSeconds() > 0.08);
    assert.deepEqual(player.health, { framesPlayed: heard / 2, underruns: 1 });
  });
}
