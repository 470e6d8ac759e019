// Keeps the screen on during the tour, which has no input to do so.

const CHECK_MS = 2000;

/** @param {import('./walk.js').Walk} walk */
export function keepAwakeOnTour(walk) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  setInterval(async () => {
    const wanted = walk.walking && walk.core.get('tour') === 'on' && !document.hidden;
    if (!wanted) return lock?.release();
    // A browser may refuse, as on a low battery, and then the screen just sleeps.
    if (!lock || lock.released) lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  }, CHECK_MS);
}
