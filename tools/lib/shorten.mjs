// Gives the names that shaders declare short ones, which takes a sixth off their share of the download.
// Every line keeps its number, so a driver's error still leads to its source.

const NAME = /(?<!\w|\d\.)[A-Za-z_]\w*/g;
const TYPE = 'void|bool|float|u?int|[biu]?vec[234]|mat[234](?:x[234])?';
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;

/** @type {(text: string, pattern: string) => string[]} */
const captured = (text, pattern) =>
  [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => match[1] ?? '');

/**
 * The names that `text` declares, and that nothing outside it knows.
 * @param {string} text
 */
function ownNames(text) {
  const structs = captured(text, String.raw`\bstruct (\w+)`);
  const type = `\\b(?:${[TYPE, ...structs].join('|')})`;
  const macros = captured(text, String.raw`#define ([A-Z]\w*)`);
  const functions = new Set([...structs, ...macros, ...captured(text, `${type} (\\w+)\\(`)]);
  const declared = captured(text, `${type} (\\w+)`);
  // A variable may have the name of a function that GLSL provides. C finds uniforms by name.
  const provided = captured(text, String.raw`(\w+)\(`).filter((name) => !functions.has(name));
  const uniforms = captured(text, String.raw`\buniform ([^;{]+);`).flatMap((list) => list.match(NAME) ?? []);
  const kept = new Set(['main', 'location', 'line', 'version', 'highp', ...provided, ...uniforms]);
  return new Set([...functions, ...declared].filter((name) => !kept.has(name) && !SWIZZLE.test(name)));
}

/** A, B, ... Z, Aa, Ba, ...: no word of GLSL begins with a capital. */
function* shortNames() {
  const rest = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
  for (let i = 0; ; i++) {
    let name = String.fromCharCode(65 + (i % 26));
    for (let left = Math.floor(i / 26); left > 0; left = Math.floor((left - 1) / rest.length))
      name += rest[(left - 1) % rest.length];
    yield name;
  }
}

/**
 * @param {string[]} pieces of every shader, as expandShader() cuts them, so that a name is the same in all
 * @returns {string[]}
 */
export function shortenNames(pieces) {
  const bare = pieces.map((piece) => piece.replace(/ \/\/.*/, ''));
  const text = bare.join('');
  const own = ownNames(text);
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const name of text.match(NAME) ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  const commonest = [...own].sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  /** @type {Map<string, string>} */
  const short = new Map();
  for (const name of shortNames()) {
    const long = commonest[short.size];
    if (long === undefined) break;
    if (!uses.has(name)) short.set(long, name);
  }
  return bare.map((piece) => piece.replace(NAME, (name) => short.get(name) ?? name));
}
