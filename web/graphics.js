// The WebGL2 context, and the size of its canvas.
import { HANDHELD } from './device.js';

// Pixels of the canvas, at most. The tier's render scale applies on top of this.
const PIXEL_BUDGET = { desktop: 1920 * 1200, handheld: 1280 * 800 };
const MAX_PIXEL_RATIO = 2;

/**
 * A restored context has forgotten its extensions, so this runs again then.
 * @param {WebGL2RenderingContext} gl
 */
export function enableExtensions(gl) {
  const floatTargets = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].filter((name) =>
    gl.getExtension(name),
  );
  if (floatTargets.length === 0 && !gl.isContextLost()) {
    throw new Error(
      'This graphics driver cannot draw to floating-point targets, which the lighting needs. ' +
        'Update the driver, or try another browser.',
    );
  }
  gl.getExtension('KHR_parallel_shader_compile');
}

/** @param {HTMLCanvasElement} canvas */
export function createContext(canvas) {
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    depth: false,
    stencil: false,
    antialias: false,
    powerPreference: 'high-performance',
  });
  if (!gl) {
    throw new Error(
      'WebGL2 is not available. Switch on hardware acceleration in the browser’s settings, then retry.',
    );
  }
  enableExtensions(gl);
  // Unless this event is cancelled, the browser never gives the context back.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  return gl;
}

/**
 * The size that the canvas should have, in pixels.
 * @param {boolean} exact one pixel for each CSS pixel, whatever it costs
 */
export function wantedSize(exact) {
  const budget = PIXEL_BUDGET[HANDHELD ? 'handheld' : 'desktop'];
  const affordable = Math.sqrt(budget / (innerWidth * innerHeight));
  const ratio = exact ? 1 : Math.min(devicePixelRatio, MAX_PIXEL_RATIO, affordable);
  return {
    width: Math.max(1, Math.round(innerWidth * ratio)),
    height: Math.max(1, Math.round(innerHeight * ratio)),
  };
}
