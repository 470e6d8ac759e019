// Hands sets of options to the C side, which checks and applies each as a whole.
import { addressWith, readLink } from './link.js';
import { showNotice } from '../ui/page.js';

/** @typedef {import('./core.js').Core} Core */
/** @typedef {import('./link.js').Pairs} Pairs */

const NOTICES_MAX = 4; // for one link

const opened = new Map(readLink(location));

/** @param {string} key of an option that the page must know before the program has loaded */
const isOn = (key) => opened.has(key) && !/^\W*(0|false|no|off)\W*$/i.test(opened.get(key) ?? '');

export const BENCH = isOn('bench');
export const MANUAL = isOn('manual') || BENCH;

/** @type {(core: Core, pairs: Pairs) => string} all or nothing: why they were refused, or '' */
export function setOptions(core, pairs) {
  const refusal = pairs.map(([key, value]) => core.ask(key, value)).find(Boolean) || core.apply();
  core.forget();
  return refusal;
}

/**
 * What the link leaves out goes back to its default, and what makes no sense is named. Keys that are plainly
 * some other program's, such as utm_source, are passed over.
 * @type {(core: Core, pairs: Pairs) => void}
 */
export function openLink(core, pairs) {
  core.askAfresh();
  const refusals = pairs.filter(([key]) => core.knows(key)).map(([key, value]) => core.ask(key, value));
  for (let refusal; (refusal = core.apply());) refusals.push(refusal);
  for (const refusal of refusals.filter(Boolean).slice(0, NOTICES_MAX)) {
    showNotice(`In the link, ${refusal} That part is left out.`);
  }
}

/** @type {(core: Core) => Pairs} all that the present picture needs. Its quality is left to each device. */
export const viewOptions = (core) =>
  Object.keys(core.options).flatMap((key) => {
    const value = core.getForLink(key);
    return value ? [/** @type {[string, string]} */ ([key, value])] : [];
  });

/** @type {(core: Core) => string} */
export const linkToView = (core) => addressWith(location.href, viewOptions(core));
