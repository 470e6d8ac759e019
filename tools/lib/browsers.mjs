/** The oldest browsers that have all that the page calls. tools/check-browsers.mjs holds the page to them. */
export const OLDEST = { Chrome: '105', Firefox: '121', Safari: '16.4' };

export const OLDEST_TEXT = `Chrome ${OLDEST.Chrome}, Firefox ${OLDEST.Firefox} or Safari ${OLDEST.Safari}`;

export const ESBUILD_TARGETS = Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version);
