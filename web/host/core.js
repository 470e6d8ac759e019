// The C program: the calls that tools/bind.mjs derives from its headers, and the lists that it holds.
import { bindCalls } from '../../build/web/bindings.js';

/** @typedef {import('../../build/web/bindings.js').Vector} Vector */
/** @typedef {import('../../build/web/bindings.js').Input} Input */
/** @typedef {import('../../build/web/bindings.js').WayBack} WayBack */
/**
 * @typedef {Omit<import('../../build/web/bindings.js').Option, 'words' | 'choices'> &
 *   {words: string[], choices: string[]}} Option
 */
/** @typedef {ReturnType<typeof bind>} Core */

export const OUT_OF_MEMORY = 'There is not enough memory for the forest. Close other tabs, then retry.';
// Where Emscripten keeps GL objects. It would hold those of a lost context for good.
const GL_TABLES = ['buffers', 'framebuffers', 'programs', 'shaders', 'textures', 'vaos'];

/**
 * So that text which looks the same is the same, whichever keyboard typed it. A seed keeps more of its own.
 * @type {(key: string, value: string) => string}
 */
function tidyValue(key, value) {
  const text = value.trim();
  if (key === 'seed') return text.normalize();
  return text
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replace(/[\n\r\u200b“”‘’«»]/g, '');
}

/**
 * @template Item
 * @param {(index: number) => Item | ''} itemAt gives '' past the last
 */
function listOf(itemAt) {
  const items = [];
  for (let item; (item = itemAt(items.length));) items.push(item);
  return Object.freeze(items);
}

/** @param {string} list with a comma after each item */
const itemsOf = (list) => list.split(',').slice(0, -1);

/**
 * @param {any} wasm the Emscripten module
 * @param {WebGL2RenderingContext} gl
 */
export function bind(wasm, gl) {
  const calls = bindCalls(wasm);
  wasm.GL.makeContextCurrent(wasm.GL.registerContext(gl, { majorVersion: 2 }));
  if (!calls.create()) throw new Error(OUT_OF_MEMORY);

  /** @type {Record<string, Option>} */
  const options = Object.create(null);
  for (const row of listOf((index) => calls.option(index).name && calls.option(index))) {
    options[row.name] = { ...row, words: itemsOf(row.words), choices: itemsOf(row.choices) };
  }

  return {
    ...calls,
    threaded: '_web_sound_start' in wasm,
    options,
    stops: Object.freeze(Array.from({ length: calls.stopCount() }, (_, index) => calls.stop(index))),
    names: Object.freeze({
      effects: listOf(calls.effectName),
      solo: listOf(calls.soloName),
      places: listOf(calls.placeName),
      subjects: listOf(calls.subjectName),
      options: Object.freeze(Object.keys(options)),
    }),
    life: listOf(calls.lifeName),
    channels: listOf(calls.channelName),
    /** @type {Uint8Array} */
    heap: wasm.HEAPU8,

    /** @type {typeof calls.set} */
    set: (key, value) => calls.set(key, tidyValue(key, value)),
    /** @type {typeof calls.ask} */
    ask: (key, value) => calls.ask(key, tidyValue(key, value)),
    stats: () => ({ ...calls.stats(), heapBytes: calls.heapBytes(), heapUsedBytes: calls.heapUsedBytes() }),
    contextLost() {
      for (const table of GL_TABLES) wasm.GL[table].fill(null);
      calls.contextLost();
    },
    /** @param {(pass: string) => void} onPass called after each pass of the frame */
    renderByPass(onPass) {
      wasm.onPass = onPass;
      calls.renderByPass();
    },
    /** @type {(rate: number, seed: number) => number} threaded only: the address of the queue's layout */
    soundStart: wasm._web_sound_start,
    /** @type {(message: number) => void} threaded only */
    soundSend: wasm._web_sound_send,
  };
}
