// Photo mode's controls, which its panel and the menu both show. The C side holds their values.
import { optionRow, printValue } from './option-rows.js';
import { store } from '../storage/settings.js';

/** @typedef {import('../host/core.js').Core} Core */
/** @typedef {import('./widgets.js').Row} Row */

const WORLD_SPEEDS = [0, 0.05, 0.1, 0.25, 0.5, 1, 2, 4];
const FOCUS_METRES = [0, 0.2, 0.3, 0.4, 0.5, 0.7, 1, 1.4, 2, 3, 4, 6, 10, 20, 100];

/** @param {Core} core */
export const inPhotoMode = (core) => core.get('camera') !== 'walk';

/** @param {Core} core */
export const photoCameras = (core) => core.options.camera.choices.filter((name) => name !== 'walk');

/** @type {(core: Core, choices?: string[]) => Row} */
export const cameraRow = (core, choices = core.options.camera.choices) => ({
  ...optionRow(core, { ...core.options.camera, choices }),
  kind: 'choice',
});

/** @type {(core: Core) => Row} */
export const subjectRow = (core) => ({
  kind: 'stepper',
  label: 'Next animal',
  get: () => core.get('subject').replaceAll('-', ' '),
  set: () => core.set('subject', 'next'),
});

/**
 * A slider whose notches are these values. The first stands for the option's default, and is shown as `first`.
 * @type {(core: Core, option: import('../host/core.js').Option, values: number[], first: string) => Row}
 */
const notchedRow = (core, option, values, first) => ({
  kind: 'slider',
  label: option.label,
  range: {
    min: 0,
    max: values.length - 1,
    step: 1,
    print: (notch) => (notch ? printValue(option, values[notch]) : first),
  },
  get() {
    const gaps = values.map((value) => Math.abs(value - (Number(core.get(option.name)) || 0)));
    return gaps.indexOf(Math.min(...gaps));
  },
  set: (notch) => core.set(option.name, notch ? String(values[notch]) : option.initial),
});

/** @type {(core: Core) => Row[]} dimmed on foot, where setting one would start photo mode */
export const lensRows = (core) =>
  [
    notchedRow(core, core.options.timescale, WORLD_SPEEDS, 'Paused'),
    {
      ...optionRow(core, core.options.fov),
      get: () => Math.round(Number(core.get('fov')) || store.get('fov')),
    },
    notchedRow(core, core.options.focus, FOCUS_METRES, 'Auto'),
  ].map((row) => ({ ...row, enabled: () => inPhotoMode(core) }));
