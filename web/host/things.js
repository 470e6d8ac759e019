// The things that can be visited, by name.
/** @typedef {import('./core.js').Core} Core */
/** @typedef {{name: string, kind: string, position: import('./core.js').Vector, moves: boolean}} Thing */

/** In the order of the C side's numbers. The last two are for what moves. */
export const WAYS_TO_VISIT = ['look', 'orbit', 'follow', 'ride'];

/** @type {(core: Core) => Thing[]} each named by its kind, with a number unless it is the first of that */
export function listThings(core) {
  /** @type {Thing[]} */
  const things = [];
  const counts = new Map();
  for (let thing; (thing = core.thing(things.length)).kind;) {
    const number = (counts.get(thing.kind) ?? 0) + 1;
    counts.set(thing.kind, number);
    things.push({ name: thing.kind.replaceAll('-', ' ') + (number > 1 ? ` ${number}` : ''), ...thing });
  }
  return things;
}

/** @param {string} name */
const plain = (name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/(\D)1$/, '$1');

/** @type {(things: Thing[], name: string) => number} whatever its letter case and spacing; or -1 */
export const findThing = (things, name) => things.findIndex((thing) => plain(thing.name) === plain(name));

/** @type {(core: Core, name: string, way: string) => string} a refusal, or '' */
export function visitThing(core, name, way) {
  const things = listThings(core);
  const index = findThing(things, name);
  const number = WAYS_TO_VISIT.indexOf(way);
  if (index < 0) return `There is no thing named ${JSON.stringify(name.slice(0, 40))}.`;
  if (number < 0) return `The ways to visit a thing are ${WAYS_TO_VISIT.join(', ')}.`;
  if (number > 1 && !things[index].moves) return `The ${things[index].name} does not move.`;
  core.visit(index, number);
  return '';
}
