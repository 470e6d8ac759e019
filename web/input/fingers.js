// What browsers get wrong about fingers on ordinary controls.

const TAP_PIXELS = 10; // a finger that strays further is not tapping

/** Browsers click only for a lone finger, and here a thumb is often on the pad or the picture. */
export function clickForEveryFinger() {
  /** @type {Map<number, {start: Touch, alone: boolean}>} the fingers that may yet be taps */
  const taps = new Map();
  addEventListener('touchstart', ({ changedTouches, touches }) => {
    for (const tap of taps.values()) tap.alone = false;
    for (const start of changedTouches) taps.set(start.identifier, { start, alone: touches.length === 1 });
  });
  addEventListener('touchmove', ({ changedTouches }) => {
    for (const { identifier, clientX, clientY } of changedTouches) {
      const start = taps.get(identifier)?.start;
      const strayed = start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_PIXELS;
      if (strayed) taps.delete(identifier);
    }
  });
  addEventListener('touchcancel', ({ changedTouches }) => {
    for (const { identifier } of changedTouches) taps.delete(identifier);
  });
  addEventListener('touchend', (event) => {
    for (const { identifier, target } of event.changedTouches) {
      const crowded = taps.get(identifier)?.alone === false;
      taps.delete(identifier);
      const control = crowded && target instanceof Element && target.closest('button, summary, label, input');
      if (!(control instanceof HTMLElement)) continue;
      if (event.cancelable) event.preventDefault(); // or a browser that does click would press it twice
      press(control);
    }
  });
}

/** @param {HTMLElement} control */
function press(control) {
  const field = control instanceof HTMLLabelElement ? control.control : control;
  field?.focus({ preventScroll: true });
  if (field instanceof HTMLSelectElement && window === top) field.showPicker?.();
  else field?.click();
}

/**
 * A slider jumps to a finger as it lands, even one that means to scroll. This holds the value back until the
 * finger has slid sideways, or has lifted where it landed.
 * @param {HTMLInputElement} slider
 * @param {(value: number) => void} set
 */
export function watchSlider(slider, set) {
  /** @type {{x: number, y: number, before: string, wanted?: number, scrolling?: boolean} | undefined} */
  let finger;
  const accept = () => {
    if (finger?.scrolling) return;
    const wanted = finger?.wanted;
    finger = undefined;
    if (wanted !== undefined) set(wanted);
  };

  slider.onpointerdown = ({ pointerType, x, y }) => {
    finger = pointerType === 'touch' ? { x, y, before: slider.value } : undefined;
  };
  slider.oninput = () => {
    if (!finger) return set(slider.valueAsNumber);
    finger.wanted = slider.valueAsNumber;
    slider.value = finger.before;
  };
  slider.onpointermove = ({ x, y }) => {
    if (!finger) return;
    if (Math.abs(y - finger.y) > TAP_PIXELS && Math.abs(y - finger.y) > Math.abs(x - finger.x)) {
      finger.scrolling = true;
    } else if (Math.abs(x - finger.x) > TAP_PIXELS) {
      accept();
    }
  };
  slider.onpointercancel = () => finger && (finger.scrolling = true);
  slider.onpointerup = accept;
  // A scroll cancels the pointer, but the slider goes on hearing of the touch.
  for (const type of ['touchend', 'touchcancel']) slider.addEventListener(type, () => (finger = undefined));
}

export const pageIsZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

/** The stylesheet refuses a pinch. A browser may zoom all the same, and then a pinch must be able to undo it. */
export function allowZoomingBack() {
  const mark = () => document.documentElement.classList.toggle('zoomed', pageIsZoomed());
  visualViewport?.addEventListener('resize', mark);
  mark();
}
