// Follows captured pointers on an element, so that each finger keeps its own control.

/**
 * @param {HTMLElement} target
 * @param {object} handlers
 * @param {number} [handlers.pointers] how many it follows at once
 * @param {(event: PointerEvent) => void} handlers.onStart
 * @param {(event: PointerEvent, last: PointerEvent) => void} [handlers.onMove] `last` is of the same pointer
 * @param {() => void} [handlers.onEnd] when no pointer is left
 * @returns {() => void} lets every pointer go
 */
export function watchDrag(target, { pointers = 1, onStart, onMove, onEnd }) {
  /** @type {Map<number, PointerEvent>} */
  const latest = new Map();

  target.addEventListener('pointerdown', (event) => {
    if (latest.size >= pointers || event.button !== 0 || document.pointerLockElement) return;
    latest.set(event.pointerId, event);
    target.setPointerCapture(event.pointerId);
    onStart(event);
  });
  target.addEventListener('pointermove', (event) => {
    const last = latest.get(event.pointerId);
    if (!last) return;
    latest.set(event.pointerId, event);
    onMove?.(event, last);
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel', 'lostpointercapture'])) {
    target.addEventListener(type, ({ pointerId }) => latest.delete(pointerId) && !latest.size && onEnd?.());
  }
  target.addEventListener('contextmenu', (event) => event.preventDefault());
  return () => {
    latest.clear();
    onEnd?.();
  };
}
