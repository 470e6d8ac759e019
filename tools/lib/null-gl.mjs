// A WebGL2 context that draws nothing, so that Node can run the site's own WASM module and time the CPU alone.

const ACTIVE_UNIFORMS = 0x8b86;
const FRAMEBUFFER_COMPLETE = 0x8cd5;
const LARGEST_SIDE = 16384;
const LARGEST_UPLOAD = 16 << 20;

/**
 * The uniforms that a program's text both declares and mentions again.
 * @param {string} text
 */
function uniformsOf(text) {
  const names = [...text.matchAll(/uniform [\w ]+ ([^;{]+);/g)].flatMap(([, list]) =>
    list.split(',').map((item) => item.replace(/\[.*/, '').trim()),
  );
  return [...new Set(names)].filter((name) => text.split(new RegExp(`\\b${name}\\b`)).length > 2);
}

/** @returns {any} */
export function createNullGl() {
  // A browser copies each upload into memory that it shares with the GPU's process.
  const shared = new Uint8Array(LARGEST_UPLOAD);
  /** @type {Record<string | symbol, any>} */
  const gl = {
    canvas: {},
    getError: () => 0,
    getParameter: () => LARGEST_SIDE, // the renderer asks only for limits
    checkFramebufferStatus: () => FRAMEBUFFER_COMPLETE,
    shaderSource: (/** @type {any} */ shader, /** @type {string} */ text) => (shader.text = text),
    attachShader: (/** @type {any} */ program, /** @type {any} */ shader) =>
      (program.uniforms = [...new Set([...(program.uniforms ?? []), ...uniformsOf(shader.text)])]),
    getProgramParameter: (/** @type {any} */ program, /** @type {number} */ name) =>
      name === ACTIVE_UNIFORMS ? program.uniforms.length : 1,
    getActiveUniform: (/** @type {any} */ program, /** @type {number} */ index) => ({
      name: program.uniforms[index],
      size: 1,
    }),
    /** @type {(target: number, offset: number, from: Uint8Array, at: number, bytes: number) => void} */
    bufferSubData: (target, offset, from, at, bytes) => shared.set(from.subarray(at, at + bytes)),
  };
  // Any other method is made when it is first asked for, and is then as quick as these.
  const maker = new Proxy(
    {},
    {
      get: (_, name) =>
        (gl[name] = /^(create|getUniformLocation)/.test(String(name)) ? () => ({}) : () => undefined),
    },
  );
  return Object.setPrototypeOf(gl, maker);
}
