// Runs the synthesizer where memory cannot be shared. The worklet sends buffers, and gets them back full.

const BLOCK_SAMPLES = 128 * 2;

/** @param {{wasm: ArrayBuffer, rate: number, seed: number}} setup */
async function run({ wasm, rate, seed }) {
  const { instance } = await WebAssembly.instantiate(wasm);
  /** @type {any} what src/platform/web_sound_worker.c exports */
  const synth = instance.exports;
  const bytes = new Uint8Array(synth.memory.buffer);
  const floats = new Float32Array(synth.memory.buffer);
  synth._initialize();
  const inbox = synth.worker_start(rate, seed);

  postMessage('ready');
  /** @type {MessageEvent<MessagePort>} */
  const { data: worklet } = await new Promise((resolve) => (onmessage = resolve));
  onmessage = ({ data: message }) => {
    bytes.set(message, inbox);
    synth.worker_listen();
  };
  worklet.onmessage = ({ data: batch }) => {
    for (let at = 0; at < batch.length; at += BLOCK_SAMPLES) {
      const block = synth.worker_render() / floats.BYTES_PER_ELEMENT;
      batch.set(floats.subarray(block, block + BLOCK_SAMPLES), at);
    }
    worklet.postMessage(batch, [batch.buffer]);
  };
}

onmessage = ({ data: setup }) => {
  onmessage = null;
  run(setup).catch(reportError);
};
