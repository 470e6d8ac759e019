// The visitor's settings in localStorage, as {"version": 1, "values": {...}}. Only what they have changed is
// stored, so the other values follow their defaults. Adding a setting needs no new version; changing the
// meaning of one does.

export const STORAGE_KEY = 'jungle-trail.settings';
const VERSION = 1;

/**
 * @typedef {string | number | boolean} Value
 * @typedef {{initial: Value, choices?: Record<string, string>, range?: {min: number, max: number}}} Rule
 */

/** @type {(rule: Rule, value: any) => boolean} */
function allows({ initial, choices, range }, value) {
  if (typeof value !== typeof initial) return false;
  if (choices) return Object.hasOwn(choices, value);
  return !range || (value >= range.min && value <= range.max);
}

/**
 * `storage` may throw, as it does in some frames.
 * @type {(storage: () => Storage | undefined, key: string) => any} nothing if it is refused, missing or damaged
 */
export function readStored(storage, key) {
  try {
    return JSON.parse(storage()?.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** @type {(storage: () => Storage | undefined, key: string, record: object) => void} */
export function writeStored(storage, key, record) {
  try {
    storage()?.setItem(key, JSON.stringify(record));
  } catch {
    // Refused or full. What it holds then lasts as long as the page.
  }
}

/**
 * @param {Record<string, Rule>} rules
 * @param {() => Storage | undefined} storage
 */
export function createStore(rules, storage) {
  /** @returns {Record<string, unknown>} */
  const load = () => {
    const record = readStored(storage, STORAGE_KEY);
    return record?.version === VERSION && record.values?.constructor === Object ? record.values : {};
  };
  const values = load();

  return {
    /** @type {(key: string) => any} */
    get: (key) => (allows(rules[key], values[key]) ? values[key] : rules[key].initial),

    /** @type {(key: string, value: Value) => void} */
    set(key, value) {
      values[key] = value;
      // Loaded again, because another tab may have changed something else.
      writeStored(storage, STORAGE_KEY, { version: VERSION, values: { ...load(), [key]: value } });
    },
  };
}
