// What the visitor holds: which input is in use, and how much the device can be expected to draw.
import { allowZoomingBack, clickForEveryFinger } from '../input/fingers.js';

export const HANDHELD = matchMedia('(pointer: coarse)').matches;

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const INTEGRATED = /intel(?!.*\barc\b)|mali|adreno|powervr|radeon(\(tm\))? (vega|graphics)/i;
const LITTLE_MEMORY_GB = 2;

/** @typedef {'mouse' | 'touch' | 'gamepad'} InputKind */

export const inputKind = () => /** @type {InputKind} */ (document.body.dataset.input);

/** @param {InputKind} kind */
export function useInput(kind) {
  if (kind !== inputKind()) document.body.dataset.input = kind;
}

/** The latest input decides, because many devices have several. */
export function followInputKind() {
  useInput(HANDHELD ? 'touch' : 'mouse');
  addEventListener(
    'pointerdown',
    (event) => useInput(event.pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
  // Keys in a field may come from a keyboard on the screen.
  addEventListener('keydown', ({ target }) => target instanceof HTMLInputElement || useInput('mouse'), true);
  clickForEveryFinger();
  allowZoomingBack();
}

/** Keys are bound by their place, so the guide shows the letters that this keyboard has there. */
export async function labelKeys() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined); // refused in a frame
  for (const key of document.querySelectorAll('kbd[data-code]')) {
    const letter = layout?.get(key.getAttribute('data-code') ?? '');
    if (letter) key.textContent = letter.toUpperCase();
  }
}

/** @type {(gl: WebGL2RenderingContext) => string} */
export function gpuName(gl) {
  const name = gl.getParameter(gl.RENDERER) ?? '';
  // Chromium and Safari mask the name here. Firefox does not, and warns about the extension.
  const unmask = name.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  return unmask ? gl.getParameter(unmask.UNMASKED_RENDERER_WEBGL) : name;
}

/** @param {WebGL2RenderingContext} gl */
export const drawsInSoftware = (gl) => SOFTWARE.test(gpuName(gl));

/**
 * The tier to bake for. It is only a first guess: frame times correct it.
 * @param {WebGL2RenderingContext} gl
 */
export function guessTier(gl) {
  if (drawsInSoftware(gl) || (navigator.deviceMemory ?? Infinity) <= LITTLE_MEMORY_GB) return 'low';
  return HANDHELD || INTEGRATED.test(gpuName(gl)) ? 'medium' : 'high';
}
