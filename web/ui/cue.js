// The quiet pointer back to the trail.
import { element, write } from './page.js';

/** @param {import('../host/core.js').WayBack} way */
export function showCue({ urgency, metres, bearing }) {
  const cue = element('cue');
  if (cue.hidden && urgency === 0) return;
  cue.hidden = urgency === 0;
  cue.style.opacity = urgency.toFixed(2);
  cue.style.setProperty('--bearing', `${bearing.toFixed(0)}deg`);
  write(cue.children[1], `Trail ${metres.toFixed(0)} m`);
}
