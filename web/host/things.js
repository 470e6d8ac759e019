// The things that can be visited, and the plants and animals that can be shown alone, by name.
import { setOptions } from './options.js';

/** @typedef {import('./core.js').Core} Core */
/** @typedef {{name: string, kind: string, position: import('./core.js').Vector, rideable: boolean}} Thing */
/** @typedef {{name: string, ways: string[]}} Findable the first of its ways is the usual one */

/** The first four are in the order of the C side's numbers. */
const WAYS = ['look', 'orbit', 'follow', 'ride', 'solo'];
const WAYS_TO_WHAT_STANDS = ['look', 'orbit', 'solo'];

/** @param {string} name */
const inWords = (name) => name.replaceAll('-', ' ');

/** @type {(core: Core) => Thing[]} each named by its kind, with a number unless it is the first of that */
export function listThings(core) {
  /** @type {Thing[]} */
  const things = [];
  const counts = new Map();
  for (let thing; (thing = core.thing(things.length)).kind;) {
    const number = (counts.get(thing.kind) ?? 0) + 1;
    counts.set(thing.kind, number);
    things.push({ name: inWords(thing.kind) + (number > 1 ? ` ${number}` : ''), ...thing });
  }
  return things;
}

/** @type {(core: Core) => Findable[]} the things first, in their order */
export const listFindable = (core) => [
  ...listThings(core).map(({ name, rideable }) => ({ name, ways: rideable ? WAYS : WAYS_TO_WHAT_STANDS })),
  ...core.life.map((name) => ({ name: inWords(name), ways: ['solo'] })),
];

/** @param {string} name */
const plain = (name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(\D)1$/, '$1');

/** @type {(list: Findable[], name: string) => number} whatever its letter case and spacing; or -1 */
export const findByName = (list, name) => list.findIndex((item) => plain(item.name) === plain(name));

/** @type {(core: Core, name: string, way?: string) => string} a refusal, or '' */
export function visitThing(core, name, way) {
  const list = listFindable(core);
  const index = findByName(list, name);
  if (index < 0) return `There is no thing named ${JSON.stringify(name.slice(0, 40))}.`;
  const found = list[index];
  way ??= found.ways[0];
  if (!WAYS.includes(way)) return `The ways to visit a thing are ${WAYS.join(', ')}.`;
  if (!found.ways.includes(way))
    return `The ${found.name} ${found.ways.length > 1 ? 'does not move' : 'can only be shown solo'}.`;
  if (way === 'solo') return setOptions(core, Object.entries({ solo: found.name, camera: 'orbit' }));
  core.visit(index, WAYS.indexOf(way));
  return '';
}
