// Turning the view: by a locked mouse, or by dragging with anything.
import { watchDrag } from './drag.js';

const LOCKED_DEGREES_PER_PIXEL = 0.11;
const DRAG_DEGREES_PER_PIXEL = 0.24;
const CLICK_SLOP_PIXELS = 4;
// Chromium on Windows sends lone stray deltas. A real flick builds up, or goes on.
const SPIKE_PIXELS = 200;
const SPIKE_RATIO = 8;

/** @type {boolean | undefined} whether any request for the lock has succeeded, once one has been made */
let everLocked;

/** As in a sandboxed frame. */
export const lockIsMissing = () => everLocked === false;

/**
 * Resolves to whether the pointer is now locked.
 * @param {HTMLElement} canvas
 * @returns {Promise<boolean>}
 */
export async function lockPointer(canvas) {
  try {
    // Older browsers return no promise, and answer only by an event.
    const answer = new Promise((resolve) => {
      document.onpointerlockchange = document.onpointerlockerror = resolve;
    });
    await (canvas.requestPointerLock({ unadjustedMovement: true })?.catch((error) => {
      if (error.name !== 'NotSupportedError') throw error;
      return canvas.requestPointerLock();
    }) ?? answer);
  } catch {
    // A refusal is an answer too.
  }
  const locked = document.pointerLockElement === canvas;
  everLocked ||= locked;
  return locked;
}

/**
 * @param {HTMLElement} canvas
 * @param {(yaw: number, pitch: number) => void} turn degrees, right and up positive
 * @param {(pointerType: string) => void} onClick for a press that was not a drag
 * @returns {() => void} ends a drag
 */
export function watchLook(canvas, turn, onClick) {
  let lastPixels = 0;
  document.addEventListener('mousemove', ({ movementX, movementY }) => {
    if (document.pointerLockElement !== canvas) return;
    const pixels = Math.hypot(movementX, movementY);
    const stray = pixels > SPIKE_PIXELS && pixels > SPIKE_RATIO * lastPixels;
    lastPixels = pixels;
    if (!stray) turn(movementX * LOCKED_DEGREES_PER_PIXEL, -movementY * LOCKED_DEGREES_PER_PIXEL);
  });

  let pointerType = '';
  let travel = 0;
  canvas.addEventListener('click', () => {
    if (travel < CLICK_SLOP_PIXELS && !document.pointerLockElement) onClick(pointerType);
  });
  return watchDrag(canvas, {
    pointers: Infinity, // so that a finger at rest does not stop another
    onStart(event) {
      pointerType = event.pointerType;
      travel = 0;
    },
    onMove(event, last) {
      const right = event.x - last.x;
      const up = last.y - event.y;
      travel += Math.hypot(right, up);
      turn(right * DRAG_DEGREES_PER_PIXEL, up * DRAG_DEGREES_PER_PIXEL);
    },
  });
}
