// Panning and zooming in photo mode: by the wheel, a drag with the right button, or two fingers.
import { pageIsZoomed } from './fingers.js';

const WHEEL_PIXELS = { perLine: 32, perDoubling: 500 };

/** @type {(event: WheelEvent) => number} takes the event, and returns the factor by which it magnifies */
export function wheelZoom(event) {
  // A pinch on a trackpad comes as the wheel with Ctrl, and is the way back from a zoomed page.
  if (event.ctrlKey && pageIsZoomed()) return 1;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? WHEEL_PIXELS.perLine : 1);
  return 2 ** (-pixels / WHEEL_PIXELS.perDoubling);
}

/**
 * @param {HTMLElement} canvas
 * @param {() => boolean} active
 * @param {(right: number, up: number, zoom: number) => void} shift by shares of the picture's height
 * @returns {() => boolean} whether two fingers are at it, so that the first must not turn the view
 */
export function watchShift(canvas, active, shift) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();

  canvas.addEventListener('wheel', (event) => active() && shift(0, 0, wheelZoom(event)), { passive: false });
  canvas.addEventListener('pointerdown', (event) => {
    if (!active()) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !active()) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (!other && event.buttons !== 2) return;
    const span = (/** @type {typeof last} */ { x, y }) =>
      1 + (other ? Math.hypot(x - other.x, y - other.y) : 0);
    const height = innerHeight * pointers.size;
    shift((event.x - last.x) / height, (last.y - event.y) / height, span(event) / span(last));
  });
  return () => pointers.size > 1;
}
