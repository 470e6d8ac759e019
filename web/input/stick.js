// One stick of a gamepad. A worn one rests off centre, and somewhere else after each push.

// Shares of a full tilt.
const DEAD_ZONE = 0.18; // round the centre, where even a stick in use does nothing
const FARTHEST_REST = 0.33;
const PUSH = 0.25; // from where it rests
const TREMOR = 0.03;
const REST_MS = 400; // a stick that lies still for this long has been let go

/**
 * @param {number} power of the tilt: above 1 gives finer control near the centre
 * @returns {(x: number, y: number, now: number) => [number, number]} right and up, from the axes at a time in ms
 */
export function createStick(power) {
  /** @type {{x: number, y: number} | undefined} */
  let rest;
  let still = { x: 0, y: 0, since: Infinity };
  let pushed = false;

  return (x, y, now) => {
    const tilt = Math.hypot(x, y);
    if (!rest || Math.hypot(x - still.x, y - still.y) > TREMOR) still = { x, y, since: now };
    rest ??= still;
    if (tilt > FARTHEST_REST || Math.hypot(x - rest.x, y - rest.y) > PUSH) pushed = true;
    if (tilt <= FARTHEST_REST && now - still.since >= REST_MS) {
      rest = still;
      pushed = false;
    }
    if (!(pushed && tilt > DEAD_ZONE)) return [0, 0];
    const scale = ((Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** power / tilt;
    return [x * scale, -y * scale];
  };
}
