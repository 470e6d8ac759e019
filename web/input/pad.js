// The touch pad and the buttons by it. A thumb walks forward wherever it lands, and steers by sliding from there.
import { watchDrag } from './drag.js';
import { element } from '../ui/page.js';

// Shares of the pad's radius.
const FULL_TURN = 0.6; // the slide at which the walker goes wholly its way
const SPRINT = 0.9;
const KNOB_TRAVEL = { walk: 0.4, sprint: 0.6 };

const AT_REST = { right: 0, forward: 0, sprint: false };

/**
 * The way eases from forward to that of the slide, so that no small move makes a great change.
 * @type {(right: number, up: number) => typeof AT_REST} from a slide, in radii
 */
function wayOfSlide(right, up) {
  const reach = Math.hypot(right, up);
  const share = Math.min(reach / FULL_TURN, 1);
  const turned = share * share * (3 - 2 * share);
  const scale = reach > 0 ? turned / reach : 0;
  return { right: right * scale, forward: 1 - turned + up * scale, sprint: reach >= SPRINT };
}

/** @param {() => void} onChange */
export function watchPad(onChange) {
  const pad = element('pad');
  const input = { ...AT_REST, jump: false, sink: false };
  let start = { x: 0, y: 0 };

  /** @param {typeof AT_REST} way */
  const go = (way) => {
    Object.assign(input, way);
    const pace = way.sprint ? 'sprint' : 'walk';
    const shown = 50 * KNOB_TRAVEL[pace]; // per cent of the pad's width
    element('knob').style.translate = `${way.right * shown}% ${-way.forward * shown}%`;
    pad.dataset.pace = way === AT_REST ? '' : pace;
    onChange();
  };

  const releaseButtons = /** @type {const} */ (['jump', 'sink']).map((id) => {
    const hold = (/** @type {boolean} */ held) => {
      input[id] = element(id).classList.toggle('held', held);
      onChange();
    };
    // Not a click, which comes only when the finger lifts.
    return watchDrag(element(id), { onStart: () => hold(true), onEnd: () => hold(false) });
  });

  const releasePad = watchDrag(pad, {
    onStart(event) {
      start = event;
      go(wayOfSlide(0, 0));
    },
    onMove({ x, y }) {
      const radius = pad.offsetWidth / 2;
      if (radius > 0) go(wayOfSlide((x - start.x) / radius, (start.y - y) / radius)); // it may have been hidden
    },
    onEnd: () => go(AT_REST),
  });
  return { clear: () => [releasePad, ...releaseButtons].forEach((release) => release()), read: () => input };
}
