// Gathers keys, mouse, touch and gamepads into the walker's input, and lets go of it all when attention leaves.
import { createCommands } from './commands.js';
import { isAloft, isOffFoot } from '../ui/flight.js';
import { keepTabInPage } from '../ui/focus.js';
import { watchGamepads } from './gamepad.js';
import { watchKeys } from './keys.js';
import { watchLook } from './look.js';
import { watchPad } from './pad.js';
import { inPhotoMode } from '../ui/photo-rows.js';
import { store } from '../storage/settings.js';
import { watchShift } from './shift.js';

/** @typedef {Partial<import('../host/core.js').Input> & {yaw?: number, pitch?: number}} Held turning is -1 to 1 */
/** @typedef {{read: () => Held, clear: () => void}} Source */

const TURN_DEGREES_PER_SECOND = { yaw: 150, pitch: 100 };
const MAP_TAP_SECONDS = 0.02; // for which the shortest press of a key moves the map
const TAKE_OVER_DEGREES = 5; // a pointer that turns the tour by less has only wobbled

/** @type {(canvas: HTMLElement, walk: import('../host/walk.js').Walk) => {poll: () => void, steer: (seconds: number) => void, clear: () => void}} */
export function watchControls(canvas, walk) {
  const { core } = walk;
  const active = () => walk.walking;
  const mapping = () => walk.phase === 'map';

  /** @type {(yaw: number, pitch: number) => void} */
  const turn = (yaw, pitch) => {
    const gain = store.get('sensitivity');
    if (active() && (yaw || pitch)) core.look(gain * yaw, gain * (store.get('invert') ? -pitch : pitch));
  };

  const touring = () => core.get('tour') === 'on';
  const wobble = { yaw: 0, pitch: 0 };
  const forgetWobble = () => Object.assign(wobble, { yaw: 0, pitch: 0 });
  /** @type {typeof turn} */
  const turnByPointer = (yaw, pitch) => {
    if (touring() && Math.hypot((wobble.yaw += yaw), (wobble.pitch += pitch)) < TAKE_OVER_DEGREES) return;
    forgetWobble();
    turn(yaw, pitch);
  };

  /** @param {number} seconds for which what is held will act */
  const steer = (seconds) => {
    const held = sources.map((source) => source.read());
    const any = (/** @type {keyof Held} */ name) => Number(held.find((input) => input[name])?.[name] ?? 0);
    if (mapping())
      return walk.map?.steer({ forward: any('forward'), right: any('right'), pitch: any('pitch') }, seconds);
    core.setInput({
      forward: any('forward'),
      right: any('right'),
      sprint: any('sprint') > 0,
      jump: any('jump') > 0,
      sink: any('sink') > 0,
    });
    const { yaw, pitch } = TURN_DEGREES_PER_SECOND;
    turn(any('yaw') * yaw * seconds, any('pitch') * pitch * seconds);
  };
  // Sent at once as well as before each step, so that a tap between two steps still counts.
  const onChange = () => (mapping() ? steer(MAP_TAP_SECONDS) : active() && steer(0));

  const command = createCommands(walk);
  const gamepads = watchGamepads(command);
  const keys = watchKeys({
    active: () => active() || mapping(),
    aloft: () => isAloft(core),
    shiftSinks: () => isOffFoot(core),
    onChange,
    command,
  });
  /** @type {Source[]} */
  const sources = [keys, watchPad(onChange), gamepads];
  const framing = () => active() && inPhotoMode(core);
  const shifting = watchShift(canvas, framing, core.shift);
  const endDrag = watchLook(
    canvas,
    (yaw, pitch) => shifting() || turnByPointer(yaw, pitch),
    (pointerType) => {
      if (walk.phase === 'paused' || (active() && pointerType === 'mouse' && !touring())) walk.resume();
    },
  );
  const clear = () => {
    for (const source of sources) source.clear();
    endDrag();
  };

  addEventListener('blur', clear);
  document.addEventListener('visibilitychange', clear);
  document.addEventListener('pointerlockchange', () => document.pointerLockElement || clear());
  // In an iframe, keys arrive only once something inside it has the focus.
  addEventListener('pointerdown', () => active() && canvas.focus());
  addEventListener('pointerdown', forgetWobble);
  keepTabInPage(canvas, () => walk.phase);
  return { poll: gamepads.poll, steer, clear };
}
