// What a visitor can set and the page remembers. One row of SETTINGS makes the stored value, its check and
// its control in the menu.
import { DEFAULT_FOV_DEGREES } from '../../build/web/bindings.js';
import { MANUAL } from '../host/options.js';
import { createStore } from './store.js';

/** @typedef {import('../host/walk.js').Walk} Walk */
/**
 * A setting with `choices` is a list, one with `range` a slider, and any other a switch. `apply` runs at
 * the start and after each change. `shown` is for a value that something else can override.
 * @typedef {{label: string, initial: import('./store.js').Value, choices?: Record<string, string>,
 *   range?: import('../ui/widgets.js').Range, apply?: (walk: Walk, value: any) => void,
 *   shown?: (walk: Walk) => import('./store.js').Value}} Setting
 */

const CALM = matchMedia('(prefers-reduced-motion: reduce)').matches;

/** @param {Walk} walk */
const applyComfort = ({ core }) =>
  core.setComfort({
    fov: store.get('fov'),
    bob: store.get('bob'),
    blur: store.get('blur'),
    lightning: store.get('lightning'),
    headphones: store.get('headphones'),
  });

/** @type {Record<string, Setting>} */
export const SETTINGS = {
  quality: {
    label: 'Quality',
    initial: 'auto',
    choices: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High', ultra: 'Ultra' },
    apply: ({ core }, tier) => core.set('tier', tier),
    shown: ({ core }) => core.get('tier'),
  },
  volume: {
    label: 'Volume',
    initial: 100,
    range: { min: 0, max: 100, step: 5, print: (value) => `${value}%` },
    apply: ({ sound }, percent) => sound?.setVolume(percent / 100),
  },
  headphones: { label: 'Headphones', initial: false, apply: applyComfort },
  sensitivity: {
    label: 'Sensitivity',
    initial: 1,
    range: { min: 0.2, max: 3, step: 0.1, print: (value) => `${value.toFixed(1)}×` },
  },
  fov: {
    label: 'Field of view',
    initial: DEFAULT_FOV_DEGREES,
    range: { min: 45, max: 90, step: 1, print: (value) => `${value}°` },
    apply: applyComfort,
  },
  invert: { label: 'Invert up and down', initial: false },
  bob: { label: 'Head bob', initial: !CALM, apply: applyComfort },
  blur: { label: 'Motion and lens blur', initial: !CALM, apply: applyComfort },
  lightning: { label: 'Lightning flashes', initial: !CALM, apply: applyComfort },
  follow: { label: 'See the walker', initial: false, apply: ({ core }, on) => core.follow(on) },
};

// A script gets the same pixels whatever a visitor has chosen before.
export const store = createStore(SETTINGS, () => (MANUAL ? undefined : localStorage));

/** @param {Walk} walk */
export function applySettings(walk) {
  for (const [key, { apply }] of Object.entries(SETTINGS)) apply?.(walk, store.get(key));
}

/** @type {(walk: Walk, key: string, value: import('./store.js').Value) => void} */
export function changeSetting(walk, key, value) {
  store.set(key, value);
  SETTINGS[key].apply?.(walk, value);
}
