// Taking off and landing, and the touch controls that change with them.
import { element, showNotice } from './page.js';
import { inPhotoMode } from './photo-rows.js';

/** @typedef {import('../host/core.js').Core} Core */

/** @param {Core} core */
export const isFlying = (core) => core.get('flying') === 'on';

/** @param {Core} core whether they steer a camera, and not the visitor's body */
export const isOffFoot = (core) => isFlying(core) || inPhotoMode(core);

/** @param {Core} core whether the controls for rising and sinking act */
export const isAloft = (core) => isOffFoot(core) || core.isSwimming();

/** @param {Core} core */
export function toggleFlight(core) {
  const refusal = core.set('flying', isFlying(core) ? 'off' : 'on');
  if (refusal) showNotice(refusal);
}

/** @type {(core: Core) => () => void} returns what shows the buttons as they are now */
export function createFlightButtons(core) {
  element('fly').onclick = () => toggleFlight(core);
  let shown = '';
  return () => {
    const [flying, aloft] = [isFlying(core), isAloft(core)];
    const now = `${flying} ${aloft}`;
    if (now === shown) return;
    shown = now;
    document.body.classList.toggle('aloft', aloft);
    element('fly').ariaLabel = flying ? 'Land' : 'Take off';
    element('jump').ariaLabel = aloft ? 'Rise' : 'Jump';
  };
}
