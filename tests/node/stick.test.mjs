import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createStick } from '../../web/input/stick.js';

/** Holds a new stick at each place for a second, with a sensor's noise, and returns the tilts read at each. */
function tiltsAt(...places) {
  const stick = createStick(1);
  let now = 0;
  return places.map(([x, y]) =>
    Array.from({ length: 60 }, (_, i) =>
      Math.hypot(...stick(x + 0.004 * Math.sin(i), y, (now += 1000 / 60))),
    ),
  );
}

test('a stick that rests off centre does nothing, from the first or after drifting there', () => {
  for (const rest of [
    [0.21, 0],
    [0, -0.3],
    [-0.2, 0.2],
  ]) {
    assert.equal(Math.max(...tiltsAt(rest).flat()), 0, `${rest}`);
  }
  assert.equal(Math.max(...tiltsAt([0, 0], [0.21, 0], [0.3, 0], [0, 0]).flat()), 0);
});

test('a worn stick has its whole range in every direction, for as long as it is held', () => {
  for (const push of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    assert.ok(Math.min(...tiltsAt([0.25, 0], push)[1]) > 0.99, `${push}`);
  }
  for (const tilt of tiltsAt([0.25, 0], [0.59, 0])[1]) assert.ok(Math.abs(tilt - 0.5) < 0.01);
});

test('a stick that is pushed when first seen moves, and stops wherever it comes to rest', () => {
  const [pushed, released] = tiltsAt([0, -1], [0, 0.24]);
  assert.ok(Math.min(...pushed) > 0.99);
  assert.equal(Math.max(...released.slice(30)), 0);
});
