import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MODULATIONS, OCTAVES, RATE, spectra } from '../../tools/lib/spectra.mjs';

/** @type {(hz: number, level: (seconds: number) => number) => Float32Array} */
const tone = (hz, level) =>
  Float32Array.from(
    { length: 4 * RATE },
    (_, i) => level(i / RATE) * Math.sin((2 * Math.PI * hz * i) / RATE),
  );

test('an octave of twice the amplitude is 6 dB up, and has a third of the power', () => {
  const { levels } = spectra((hz) => tone(hz, () => (hz === 500 ? 2 : 1)));
  for (const [i, hz] of OCTAVES.entries())
    assert.ok(Math.abs(levels[i] - (hz === 500 ? -4.77 : -10.79)) < 0.05, `${levels[i]} dB at ${hz} Hz`);
});

test('a tremolo of half the level shows at -9 dB, in its own band alone', () => {
  const { modulations } = spectra((hz) =>
    tone(hz, (seconds) => 1 + 0.5 * Math.sin(2 * Math.PI * 6 * seconds)),
  );
  for (const [i, hz] of MODULATIONS.entries())
    assert.ok(hz === 8 ? Math.abs(modulations[i] + 9.03) < 0.1 : modulations[i] < -35, `at ${hz} Hz`);
});
