// The live frame loop. It draws while walking, and at other times only to settle a picture that has changed.
import { showCue } from '../ui/cue.js';
import { createPacer } from './pacing.js';

const LONGEST_STEP_SECONDS = 0.25; // after a longer gap, the world takes up where it was
const SETTLING = { frames: 16, ms: 1000 }; // whichever ends first, once the shadows are whole

/**
 * @param {import('./walk.js').Walk} walk
 * @param {(error: unknown) => void} onError ends the loop
 * @returns {() => void} asks for a settled picture
 */
export function runLoop(walk, onError) {
  const pace = createPacer();
  let owed = { frames: 0, ms: 0 };
  let wasHidden = false; // so the next frame's time is that of the absence
  document.addEventListener('visibilitychange', () => (wasHidden = true));

  /** @param {number} ms since the last frame that was, or could have been, drawn */
  const frame = (ms) => {
    if (walk.walking) {
      walk.core.countFrame(ms);
      if (!wasHidden) walk.readout?.countFrame(ms);
      wasHidden = false;
      walk.step(Math.min(ms / 1000, LONGEST_STEP_SECONDS));
      walk.draw();
      showCue(walk.core.wayBack());
      owed.frames = 0;
    } else if (owed.frames > 0 && walk.scene?.complete && walk.phase !== 'failed') {
      walk.draw();
      if (walk.core.stats().pending > 0) return;
      owed.ms -= ms;
      owed.frames = owed.ms > 0 ? owed.frames - 1 : 0;
    }
  };

  /** @param {number} now */
  const refresh = (now) => {
    try {
      const ms = pace(now);
      walk.controls?.poll();
      if (ms > 0 && !document.hidden) frame(ms);
      requestAnimationFrame(refresh);
    } catch (error) {
      onError(error);
    }
  };
  requestAnimationFrame(refresh);
  return () => void (owed = { ...SETTLING });
}
