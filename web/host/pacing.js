// Chooses the refreshes to draw on: every Nth, with N as large as still gives about 60 frames a second.

const LONGEST_FRAME_MS = 17.5; // 1/60 s, and a margin for coarse timers
const HITCH_MS = 50;
const SMOOTHING = 0.05;
const MISSED = 1.6; // an interval this many refreshes long holds a missed one
const NEW_DISPLAY_INTERVALS = 30; // unless so many in a row are

const COARSE_REFRESHES = 120; // for which a clock counts as coarse, after it has stood still over one
const COARSE_MEMORY_MS = 700;
const GAP_MS = 250; // longer than any clock's tick, so the page was stopped

/**
 * Browsers that resist fingerprinting round the clock to as much as 100 ms, so that most refreshes seem to
 * take no time. Then each is given the mean of those that were counted between recent ticks.
 * @returns {(now: number) => number} at each refresh: the ms since the last
 */
function createRefreshTimer() {
  const recent = { ms: 1000 / 60, refreshes: 1 };
  let last = NaN;
  let sinceTick = 0;
  let coarseFor = 0;

  return (now) => {
    const interval = now - last;
    last = now;
    if (!(interval >= 0 && interval < GAP_MS)) {
      sinceTick = 0;
      return interval;
    }
    sinceTick++;
    coarseFor = interval === 0 ? COARSE_REFRESHES : Math.max(coarseFor - 1, 0);
    if (interval > 0) {
      const kept = Math.exp(-interval / COARSE_MEMORY_MS);
      recent.ms = kept * recent.ms + interval;
      recent.refreshes = kept * recent.refreshes + sinceTick;
      sinceTick = 0;
    }
    return coarseFor > 0 ? recent.ms / recent.refreshes : interval;
  };
}

/** @returns {(now: number) => number} at each refresh: the ms that a frame drawn now covers, or 0 to skip it */
export function createPacer() {
  const timeRefresh = createRefreshTimer();
  let refreshMs = 1000 / 60;
  let missedInRow = 0;
  let waitedMs = 0;

  return (now) => {
    const interval = timeRefresh(now);
    if (!(interval > 0)) return 0;
    missedInRow = interval > MISSED * refreshMs ? missedInRow + 1 : 0;
    if (missedInRow === 0) refreshMs += SMOOTHING * (interval - refreshMs);
    if (missedInRow > NEW_DISPLAY_INTERVALS) refreshMs = Math.min(interval, HITCH_MS);
    const ms = waitedMs + interval;
    waitedMs = Math.round(ms / refreshMs) < Math.floor(LONGEST_FRAME_MS / refreshMs) ? ms : 0;
    if (waitedMs > 0) return 0;
    return ms;
  };
}
