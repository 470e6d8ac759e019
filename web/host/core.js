// The C program's functions, with types.

/** @typedef {[number, number, number]} Vector */
/** @typedef {{forward: number, right: number, sprint: boolean, jump: boolean, sink: boolean}} Input */
/**
 * @typedef {{position: Vector, forward: Vector, t: number, grounded: boolean, tier: string, hour: number,
 *   rain: number, frames: number}} State
 * @typedef {{plants: number, species: number, blocks: number, draws: number, triangles: number,
 *   renderScale: number, heapBytes: number, heapUsedBytes: number, gpuBytes: number}} Stats
 */
/** @typedef {{urgency: number, metres: number, bearing: number}} WayBack */
/**
 * A row of the table in src/app/option_table.c. Text that it lacks is ''.
 * @typedef {{name: string, label: string, help: string, type: string, unit: string, initial: string, tab: string,
 *   needs: string, wanted: string, words: string[], choices: string[], min: number, max: number, step: number,
 *   inLink: boolean, ofPage: boolean}} Option
 */
/** @typedef {ReturnType<typeof bind>} Core */

// Strings cross on the C stack. No option is valid at this length, so a cut one is still refused.
const LONGEST_STRING = 4096;

// Where Emscripten keeps GL objects. It would hold those of a lost context for good.
const GL_TABLES = ['buffers', 'framebuffers', 'programs', 'shaders', 'textures', 'vaos'];

/**
 * So that text which looks the same is the same, whichever keyboard typed it. A seed keeps more of its own.
 * @type {(key: string, value: string) => string}
 */
function tidyValue(key, value) {
  const text = value.trim().slice(0, LONGEST_STRING);
  if (key === 'seed') return text.normalize();
  return text
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replace(/[\n\r\u200b“”‘’«»]/g, '');
}

/**
 * @param {any} wasm an Emscripten module that exports src/platform/web.c
 * @param {boolean} threaded
 */
export function bind(wasm, threaded) {
  /** @type {(name: string, ...args: (string | number | boolean)[]) => string} */
  const text = (name, ...args) =>
    wasm.ccall(
      name,
      'string',
      args.map((arg) => typeof arg),
      args.map((arg) =>
        typeof arg === 'string' ? arg.slice(0, LONGEST_STRING).replaceAll('\0', '\ufffd') : arg,
      ),
    );

  /** @param {string} name */
  const list = (name) => {
    /** @type {string[]} */
    const items = [];
    for (let item; (item = text(name, items.length));) items.push(item);
    return Object.freeze(items);
  };

  /** @type {number[]} */
  const stops = Array.from({ length: wasm._web_stop_count() }, (_, index) => wasm._web_stop(index));

  const floats = new Float32Array(wasm.HEAPU8.buffer); // the heap is fixed, so views of it last

  /** @type {Record<string, Option>} */
  const options = Object.create(null);
  for (const row of list('web_option_row').map((json) => JSON.parse(json))) options[row.name] = row;

  return {
    threaded,
    options,
    stops: Object.freeze(stops),
    names: Object.freeze({
      effects: list('web_effect_name'),
      solo: list('web_solo_name'),
      options: Object.freeze(Object.keys(options)),
    }),
    channels: list('web_channel_name'),
    /** @type {Uint8Array} */
    heap: wasm.HEAPU8,
    /** @type {number} */
    messageSize: wasm._web_message_size(),

    /** @type {(key: string, value: string) => string} why the value was refused, or '' */
    set: (key, value) => text('web_set', key, tidyValue(key, value)),
    /** @type {(key: string, value: string) => string} likewise; it adds the option to a request */
    ask: (key, value) => text('web_ask', key, tidyValue(key, value)),
    /** @type {() => void} */
    askAfresh: wasm._web_ask_afresh,
    /** @type {() => string} why the request was refused, or '' */
    apply: () => text('web_apply'),
    /** @type {() => void} */
    forget: wasm._web_forget,
    /** @type {(key: string) => boolean} */
    knows: (key) => wasm.ccall('web_knows', 'boolean', ['string'], [key.slice(0, LONGEST_STRING)]),
    /** @param {string} key */
    getForLink: (key) => text('web_get_for_link', key),
    hasWorld: () => Boolean(wasm._web_has_world()),
    /** @type {(name: string, on: boolean) => string} why it was refused, or '' */
    setEffect: (name, on) => text('web_set_effect', name, on),
    /** @param {string} key */
    get: (key) => text('web_get', key),
    /** @param {string} tier */
    suggestTier: (tier) => wasm.ccall('web_suggest_tier', null, ['string'], [tier]),
    /** @type {(fov: number, bob: boolean, blur: boolean) => void} */
    setComfort: wasm._web_set_comfort,
    /** @type {(following: boolean) => void} */
    follow: wasm._web_follow,
    /** @type {(index: number) => void} */
    showChannel: wasm._web_show_channel,
    /** @type {() => number} */
    boot: wasm._web_boot,
    bootTask: () => text('web_boot_task'),
    error: () => text('web_error'),
    contextLost() {
      for (const table of GL_TABLES) wasm.GL[table].fill(null);
      wasm._web_context_lost();
    },
    /** @type {(width: number, height: number) => void} */
    resize: wasm._web_resize,
    /** @type {(t: number) => void} */
    goTo: wasm._web_go_to,
    /** @type {(yaw: number, pitch: number) => void} */
    look: wasm._web_look,
    /** @type {(right: number, up: number, zoom: number) => void} */
    shift: wasm._web_shift,
    /** @type {(position: Vector, target: Vector, fov: number) => void} */
    setCamera: (position, target, fov) => wasm._web_set_camera(...position, ...target, fov),
    /** @type {(input: Input) => void} */
    setInput: ({ forward, right, sprint, jump, sink }) =>
      wasm._web_set_input(forward, right, sprint, jump, sink),
    /** @type {(seconds: number) => void} */
    step: wasm._web_step,
    /** @type {() => void} */
    render: wasm._web_render,
    /** @type {() => void} */
    settle: wasm._web_settle,
    /** @param {(pass: string) => void} onPass called after each pass of the frame */
    renderByPass(onPass) {
      wasm.onPass = onPass;
      wasm._web_render_by_pass();
    },
    /** @type {(ms: number) => void} */
    countFrame: wasm._web_count_frame,
    /** @returns {WayBack} */
    wayBack() {
      const at = wasm._web_way_back() / floats.BYTES_PER_ELEMENT;
      return { urgency: floats[at], metres: floats[at + 1], bearing: floats[at + 2] };
    },
    /** @type {() => State} */
    state: () => JSON.parse(text('web_state')),
    /** @type {() => Stats} */
    stats: () => JSON.parse(text('web_stats')),
    /** @type {(t: number) => Vector} */
    trailPoint: (t) => JSON.parse(text('web_trail_point', t)),
    /** @type {() => number} the address of a sound message */
    listen: wasm._web_listen,
    /** @type {(rate: number, seed: number) => number} threaded only: the address of the queue's layout */
    soundStart: wasm._web_sound_start,
    /** @type {(message: number) => void} threaded only */
    soundSend: wasm._web_sound_send,
  };
}
