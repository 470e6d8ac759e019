import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPacer } from '../../web/host/pacing.js';

const FPS_AT_HZ = { 30: 30, 60: 60, 75: 75, 90: 90, 120: 60, 144: 72, 165: 82.5, 240: 60 };

for (const [hz, fps] of Object.entries(FPS_AT_HZ)) {
  test(`a ${hz} Hz display gets ${fps} even frames a second, on a timer of 1 ms`, () => {
    const pace = createPacer();
    const steps = Array.from({ length: 12 * hz }, (_, i) => pace(Math.round((i * 1000) / hz)));
    const drawn = steps.slice(2 * hz).filter((ms) => ms > 0);
    assert.equal(drawn.length, 10 * fps);
    for (const ms of drawn) assert.ok(Math.abs(ms - 1000 / fps) <= 1, `a frame of ${ms} ms`);
  });
}

/** The frames drawn in the last of these stretches, each of 5 s, in which one refresh in `missEvery` is missed. */
function framesAfter(...stretches) {
  const pace = createPacer();
  let now = 0;
  const counts = stretches.map(({ hz, missEvery = Infinity }) => {
    const refreshes = Array.from({ length: 5 * hz }, () => (now += 1000 / hz));
    return refreshes.filter((time, i) => (i + 1) % missEvery !== 0 && pace(Math.round(time)) > 0).length;
  });
  return counts.at(-1);
}

test('missed refreshes do not lift the cap', () => {
  const frames = framesAfter({ hz: 144 }, { hz: 144, missEvery: 4 });
  assert.ok(frames >= 5 * 60 && frames <= 5 * 72, `${frames} frames`);
});

test('it follows a window to another display', () => {
  assert.equal(framesAfter({ hz: 240 }, { hz: 60 }), 5 * 60);
  assert.equal(framesAfter({ hz: 30 }, { hz: 120 }, { hz: 120 }), 5 * 60);
});

for (const tickMs of [1000 / 60, 100]) {
  test(`on a clock that ticks every ${tickMs.toFixed(0)} ms, every display keeps its rate, evenly and in time`, () => {
    for (const [hz, fps] of Object.entries(FPS_AT_HZ)) {
      const pace = createPacer();
      const clock = (i) => tickMs * Math.floor((3 + (i * 1000) / hz) / tickMs);
      const steps = Array.from({ length: 13 * hz }, (_, i) => pace(clock(i)));
      const drawn = steps.slice(3 * hz).filter((ms) => ms > 0);
      assert.equal(drawn.length, 10 * fps, `at ${hz} Hz`);
      for (const ms of drawn) assert.ok(Math.abs((ms * fps) / 1000 - 1) < 0.04, `${ms} ms at ${hz} Hz`);
      assert.ok(Math.abs(drawn.reduce((sum, ms) => sum + ms) - 10_000) < 100, `the time lost at ${hz} Hz`);
    }
  });
}

test('on a coarse clock, a long absence does not stretch the frames after it', () => {
  const pace = createPacer();
  const clock = (i) => 100 * Math.floor(i / 6) + (i >= 300 ? 60_000 : 0);
  const steps = Array.from({ length: 400 }, (_, i) => pace(clock(i)));
  for (const ms of steps.slice(301)) assert.ok(Math.abs(ms - 1000 / 60) < 1, `a frame of ${ms} ms`);
});
