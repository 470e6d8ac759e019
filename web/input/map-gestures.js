// Pointers on the map: a drag, a pinch, the wheel, and a tap that is none of those.
import { wheelZoom } from './shift.js';

const TAP_PIXELS = { mouse: 4, other: 10 }; // a pointer that strays further is not tapping

/**
 * @param {HTMLElement} surface it fills the window
 * @param {import('../host/core.js').Core['mapMove']} move
 * @param {(x: number, y: number) => void} onTap
 */
export function watchMapGestures(surface, move, onTap) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {PointerEvent | undefined} the press that may yet be a tap */
  let tap;

  surface.onpointerdown = (event) => {
    if (event.isPrimary) pointers.clear(); // of any that were down when the map closed
    if (event.button !== 0 || pointers.size > 1) return;
    surface.setPointerCapture(event.pointerId);
    tap = pointers.size ? undefined : event;
    pointers.set(event.pointerId, event);
  };
  surface.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !event.buttons) return;
    const slop = TAP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'other'];
    if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) < slop) return;
    tap = undefined;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, event);
    const span = (/** @type {PointerEvent} */ { x, y }) =>
      1 + (other ? Math.hypot(x - other.x, y - other.y) : 0);
    const { x, y } = other ?? last;
    const [right, down] = [(event.x - last.x) / pointers.size, (event.y - last.y) / pointers.size];
    move((x + last.x) / 2, (y + last.y) / 2, span(event) / span(last), right, down, false);
  };
  surface.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  // Not on the pointer's lifting, or the click would fall on whatever lies under the map.
  surface.onclick = () => {
    if (tap) onTap(tap.x, tap.y);
    tap = undefined;
  };
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => move(event.x, event.y, wheelZoom(event) ** (event.ctrlKey ? 5 : 2), 0, 0, true),
    { passive: false },
  );
}
