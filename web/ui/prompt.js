// The line over the picture that says why the controls do not answer as usual: a tour, flight, or a free mouse.
import { inputKind } from '../host/device.js';
import { lockIsMissing } from '../input/look.js';
import { isFlying } from './flight.js';
import { element, write } from './page.js';

const TEXTS = {
  tour: 'On tour',
  click: 'Click to look with the mouse',
  drag: 'Drag to look',
  flight: 'Flying',
  none: '',
};

/** @type {(walk: import('../host/walk.js').Walk) => keyof typeof TEXTS} */
function promptFor({ phase, core }) {
  if (phase !== 'walking') return 'none';
  if (core.get('tour') === 'on') return 'tour';
  if (core.get('camera') !== 'walk') return 'none';
  const free = !document.pointerLockElement && inputKind() === 'mouse';
  if (free && !lockIsMissing()) return 'click';
  if (isFlying(core)) return 'flight';
  return free ? 'drag' : 'none';
}

/**
 * @param {import('../host/walk.js').Walk} walk
 * @returns {() => void} shows the prompt that is due now
 */
export function createPrompt(walk) {
  element('take-over').onclick = () => {
    walk.core.set('tour', 'off');
    element('view').focus();
    walk.resume();
  };
  return () => {
    const prompt = promptFor(walk);
    if (document.body.dataset.prompt === prompt) return;
    document.body.dataset.prompt = prompt;
    write(element('prompt-text'), TEXTS[prompt]);
  };
}
