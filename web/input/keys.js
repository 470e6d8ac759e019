// The keyboard, by the place of each key, so that WASD is the same shape on every layout.

const HELD_KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  rise: ['KeyR'],
  sink: ['KeyF'],
  lookUp: ['KeyI'],
  lookDown: ['KeyK'],
  lookLeft: ['KeyJ'],
  lookRight: ['KeyL'],
};
const HELD_CODES = Object.values(HELD_KEYS).flat();
const CONTROL_CODES = /^(Arrow|Shift|Space|Enter)/;
const PRESS_CODES = /Space|Enter/;
const LOOK_SHARE = 0.6; // of a stick's full tilt

/**
 * @param {object} handlers
 * @param {() => boolean} handlers.active whether keys steer now; if not, they are the page's
 * @param {() => boolean} handlers.aloft whether the keys for rising and sinking act
 * @param {() => boolean} handlers.shiftSinks whether Shift is one of them; a swimmer hurries by it
 * @param {() => void} handlers.onChange
 * @param {(code: string) => (() => void) | undefined} handlers.command what one press of a key does now
 * @returns {import('./controls.js').Source}
 */
export function watchKeys({ active, aloft, shiftSinks, onChange, command }) {
  /** @type {Set<string>} */
  const down = new Set();
  const held = (/** @type {string[]} */ codes) => codes.some((code) => down.has(code));
  /** @type {(less: string[], more: string[]) => number} */
  const axis = (less, more) => Number(held(more)) - Number(held(less));
  const clear = () => {
    down.clear();
    onChange();
  };

  addEventListener('keydown', (event) => {
    // macOS sends no keyup for a key let go while Meta is down.
    if (event.key === 'Meta') clear();
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (typing && event.code.startsWith('Key')) return;
    // Photo mode's panel is open during play, and its controls need these.
    if (CONTROL_CODES.test(event.code) && Object(event.target).closest?.('#photo')) return;
    if (PRESS_CODES.test(event.code) && Object(event.target).closest?.('#map button')) return;
    const run = command(event.code);
    if (run) {
      if (!event.repeat) run();
    } else if (active() && HELD_CODES.includes(event.code)) {
      down.add(event.code);
      onChange();
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener('keyup', (event) => down.delete(event.code) && onChange());

  return {
    clear,
    read: () => ({
      forward: axis(HELD_KEYS.back, HELD_KEYS.forward),
      right: axis(HELD_KEYS.left, HELD_KEYS.right),
      sprint: held(HELD_KEYS.sprint),
      jump: held(HELD_KEYS.jump) || (held(HELD_KEYS.rise) && aloft()),
      sink: (held(HELD_KEYS.sprint) && shiftSinks()) || (held(HELD_KEYS.sink) && aloft()),
      yaw: LOOK_SHARE * axis(HELD_KEYS.lookLeft, HELD_KEYS.lookRight),
      pitch: LOOK_SHARE * axis(HELD_KEYS.lookDown, HELD_KEYS.lookUp),
    }),
  };
}
