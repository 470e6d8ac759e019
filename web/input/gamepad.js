// Gamepads with the standard mapping. Their presses become commands under the names in BUTTONS.
import { useInput } from '../host/device.js';
import { createStick } from './stick.js';

/** @type {Record<string, number>} */
const BUTTONS = {
  PadA: 0,
  PadB: 1,
  PadX: 2,
  PadY: 3,
  PadRT: 7,
  PadBack: 8,
  PadStart: 9,
  PadStick: 10,
  PadUp: 12,
  PadDown: 13,
  PadLeft: 14,
  PadRight: 15,
};
const AIM_POWER = 2; // the right stick's tilt is squared, for fine aim

/** @type {(tilts: [number, number][]) => [number, number]} */
const firstMoved = (tilts) => tilts.find(([x, y]) => x || y) ?? [0, 0];

/**
 * @param {(name: string) => (() => void) | undefined} command what one press of a button does now
 * @returns {import('./controls.js').Source & {poll: () => void}}
 */
export function watchGamepads(command) {
  /** @type {import('./controls.js').Held} */
  let held = {};
  /** @type {string[]} */
  let pressed = [];
  /** @type {Record<string, boolean>} a press that did something in a menu is not also held */
  const spent = {};
  /** @type {ReturnType<typeof createStick>[][]} left and right, by the pad's index */
  const sticks = [];
  addEventListener('gamepaddisconnected', ({ gamepad }) => delete sticks[gamepad.index]);
  // Asking for the pads throws in a frame that may not have them, but that frame never gets this event.
  let connected = false;
  addEventListener('gamepadconnected', () => (connected = true));

  const poll = () => {
    if (!connected) return;
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === 'standard' ? [pad] : []));
    const tilts = (/** @type {number} */ side) =>
      pads.map(({ index, axes }) => {
        sticks[index] ??= [createStick(1), createStick(AIM_POWER)];
        return sticks[index][side](axes[2 * side], axes[2 * side + 1], performance.now());
      });
    const before = pressed;
    pressed = Object.keys(BUTTONS).filter((name) => pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed));
    const [right, forward] = firstMoved(tilts(0));
    const [yaw, pitch] = firstMoved(tilts(1));
    if (pressed.length > 0 || right || forward || yaw || pitch) useInput('gamepad');

    for (const name of pressed.filter((name) => !before.includes(name))) {
      const run = command(name);
      spent[name] = Boolean(run);
      run?.();
    }
    const [jump, sink, ...sprints] = ['PadA', 'PadB', 'PadRT', 'PadStick'].map(
      (name) => pressed.includes(name) && !spent[name],
    );
    held = { forward, right, yaw, pitch, jump, sink, sprint: sprints.includes(true) };
  };
  return { poll, read: () => held, clear: () => (held = {}) };
}
