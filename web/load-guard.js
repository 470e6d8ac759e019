// A classic script outside the hashed folder, so that it still runs when the program cannot be loaded,
// even from a cached page that names a folder which a release has removed. It also runs in old browsers.
import { DOWNLOAD_FAILED, STALL_MS } from './host/download.js';

const STALLED = 'The download has stalled. Check the connection, then wait or retry.';

let programRuns = false;
let stalled = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watch;

/** @type {(state: 'loading' | 'failed', text: string) => void} */
function show(state, text) {
  const [card, status] = [document.getElementById('card'), document.getElementById('status')];
  if (!card || !status) return addEventListener('DOMContentLoaded', () => show(state, text));
  card.hidden = false;
  card.dataset.state = state;
  status.textContent = text;
}

/** @param {string} cause */
function fail(cause) {
  clearTimeout(watch);
  show('failed', cause);
}

/** The download is not given up: a browser tells nothing of a script until all of it has come. */
function offerRetry() {
  const card = document.getElementById('card');
  // The rest of the page may be what is late.
  if (!card) watch = setTimeout(offerRetry, STALL_MS);
  if (card?.dataset.state !== 'loading') return;
  stalled = true;
  show('failed', STALLED);
}

function whyNotLoaded() {
  if (location.protocol === 'file:') {
    return 'Browsers do not run this page from a file. Serve its folder, for example with “make run”.';
  }
  if (origin === 'null') return 'The sandbox of this frame blocks the walk. It must have allow-same-origin.';
  return DOWNLOAD_FAILED;
}

watch = setTimeout(offerRetry, STALL_MS);

addEventListener('jungle-download', ({ detail: awaited }) => {
  programRuns = true;
  clearTimeout(watch);
  if (awaited) watch = setTimeout(offerRetry, STALL_MS);
  if (stalled) show('loading', 'Downloading…');
  stalled = false;
});

addEventListener(
  'error',
  ({ target, error }) => {
    if (target instanceof HTMLScriptElement) fail(whyNotLoaded());
    else if (error instanceof SyntaxError && !programRuns) {
      fail(`This browser is too old for the walk, which needs ${OLDEST_BROWSERS}.`);
    }
  },
  true,
);

addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.id === 'retry') location.reload();
});
