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
 * The most pixels that the canvas, and so any target, may have along a side.
 * @param {WebGL2RenderingContext} gl
 */
export function largestSide(gl) {
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
  return Math.min(...limits, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
}

/**
 * The size that the canvas should have, in pixels.
 * @param {boolean} exact one pixel for each CSS pixel, whatever it costs, if the context allows it
 * @param {number} side the most that it does
 */
export function wantedSize(exact, side) {
  const budget = PIXEL_BUDGET[HANDHELD ? 'handheld' : 'desktop'];
  const affordable = Math.sqrt(budget / (innerWidth * innerHeight));
  const wanted = exact ? 1 : Math.min(devicePixelRatio, MAX_PIXEL_RATIO, affordable);
  const ratio = Math.min(wanted, side / Math.max(innerWidth, innerHeight));
  return {
    width: Math.max(1, Math.round(innerWidth * ratio)),
    height: Math.max(1, Math.round(innerHeight * ratio)),
  };
}

/**
 * Returns the size that it got, since a browser may give a canvas fewer pixels than it asks for.
 * @param {WebGL2RenderingContext} gl
 * @param {{width: number, height: number}} size
 */
export function resizeCanvas(gl, size) {
  Object.assign(gl.canvas, size);
  const got = { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  if (got.width !== size.width || got.height !== size.height) Object.assign(gl.canvas, got);
  return got;
}
