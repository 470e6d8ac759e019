// A visit as it is stored: {"version": 1, "entry": "...", "options": {"seed": "monsoon", "view": "..."}}.
// The options are a link's, and `entry` names the entry of the tab's history that it was made in.

export const VISIT_KEY = 'jungle-trail.visit';
const VERSION = 1;

/** @typedef {{entry: string, pairs: import('../host/link.js').Pairs}} Kept */

/** @param {Kept} kept */
export const toRecord = ({ entry, pairs }) => ({
  version: VERSION,
  entry,
  options: Object.fromEntries(pairs),
});

/** @type {(record: any) => Kept | undefined} nothing if it is damaged, or from another version */
export function fromRecord(record) {
  if (record?.version !== VERSION || record.options?.constructor !== Object) return undefined;
  const pairs = Object.entries(record.options).filter(([, value]) => typeof value === 'string');
  return { entry: String(record.entry), pairs };
}
