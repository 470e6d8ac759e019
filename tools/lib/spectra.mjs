// The octave levels and the modulation spectrum of a sound, by which the mix is compared with recordings.

export const RATE = 44_100;
export const OCTAVES = [63, 125, 250, 500, 1000, 2000, 4000, 8000, 16_000];
/** Hz, in the middle of bands that are two octaves wide. */
export const MODULATIONS = [0.5, 2, 8, 32];
/** The octaves whose envelopes are measured. Noise in a narrower one flutters too much by itself. */
const CARRIERS = [1000, 2000, 4000, 8000];
const ENVELOPE_RATE = 300;

/** @type {(values: ArrayLike<number>, term: (value: number, index: number) => number) => number} */
function mean(values, term) {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += term(values[i], i);
  return sum / values.length;
}

/** @param {Float32Array} samples */
const power = (samples) => mean(samples, (sample) => sample ** 2);
/** @param {number} ratio of powers */
const decibels = (ratio) => 10 * Math.log10(ratio);

/**
 * By how much the level differs from its mean, as a share of that.
 * @param {Float32Array} samples
 */
function envelope(samples) {
  const step = RATE / ENVELOPE_RATE;
  const levels = Array.from({ length: Math.floor(samples.length / step) }, (_, i) =>
    Math.sqrt(power(samples.subarray(i * step, (i + 1) * step))),
  );
  const usual = mean(levels, (level) => level);
  return levels.map((level) => level / usual - 1);
}

/** @type {(swings: number[], hz: number) => number} their power within an octave of `hz` */
function powerNear(swings, hz) {
  const seconds = swings.length / ENVELOPE_RATE;
  let sum = 0;
  for (let cycles = Math.ceil((hz / 2) * seconds); cycles < 2 * hz * seconds; cycles++) {
    const step = (2 * Math.PI * cycles) / swings.length;
    for (const wave of [Math.cos, Math.sin])
      sum += 2 * mean(swings, (swing, i) => swing * wave(step * i)) ** 2;
  }
  return sum;
}

/**
 * In decibels: each octave against all of them, and each modulation against the mean level.
 * @param {(hz: number) => Float32Array} octave gives the sound within the octave round a pitch
 */
export function spectra(octave) {
  const bands = OCTAVES.map(octave);
  const powers = bands.map(power);
  const whole = powers.reduce((sum, part) => sum + part);
  const envelopes = CARRIERS.map((hz) => envelope(bands[OCTAVES.indexOf(hz)]));
  return {
    levels: powers.map((part) => decibels(part / whole)),
    modulations: MODULATIONS.map((hz) => decibels(mean(CARRIERS, (_, i) => powerNear(envelopes[i], hz)))),
  };
}
