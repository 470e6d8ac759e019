// What GLSL ES leaves undefined, a software driver forgives and a GPU may not. These rules are checked on the text.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { expandShader } from '../../tools/lib/glsl.mjs';

const FOLDER = new URL('../../shaders/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const withoutDirectives = (text) => text.replace(/^#line.*$/gm, '');
const SHADERS = readdirSync(FOLDER, { recursive: true })
  .filter((name) => /\.(vert|frag)$/.test(name))
  .map((path) => ({ name: basename(path), text: withoutDirectives(expandShader(path, read).text) }));

/** The index after the bracket that closes the one at `start`. */
function afterBrackets(text, start) {
  let [end, depth] = [start, 0];
  do {
    if ('({'.includes(text[end])) depth++;
    if (')}'.includes(text[end])) depth--;
    end++;
  } while (depth > 0 && end < text.length);
  return end;
}

/** Each function's name and body, in the order in which they are defined. */
const functionsOf = (text) =>
  [...text.matchAll(/^(?!else\s)\w+\s(\w+)\([^()]*\)\s*\{/gm)].map((match) => {
    const start = match.index + match[0].length - 1;
    return { name: match[1], body: text.slice(start, afterBrackets(text, start)) };
  });

/** The parts of a function's body that some pixels of a quad may skip. */
function branchesOf(body) {
  const governed = [...body.matchAll(/\b(?:if|for|while)(?=\()|\belse\b|\?|&&|\|\|/g)].map((match) => {
    let start = match.index + match[0].length;
    if (/^(if|for|while)$/.test(match[0])) start = afterBrackets(body, start);
    const rest = body.slice(start).trimStart();
    return rest.slice(0, rest[0] === '{' ? afterBrackets(rest, 0) : rest.indexOf(';'));
  });
  const exit = /\b(discard|return)\b[^;]*;/.exec(body);
  return exit ? [...governed, body.slice(exit.index + exit[0].length)] : governed;
}

const callsOf = (text) => [...text.matchAll(/\b(\w+)\(/g)].map((match) => match[1]);

const GUARDS = ['safe_sqrt', 'safe_pow', 'safe_log2', 'safe_atan', 'unit'];

/** A call on one named constant is worked out by the compiler, and passes. */
function unguardedCalls(text) {
  const guards = functionsOf(text).filter(({ name }) => GUARDS.includes(name));
  const rest = guards.reduce((left, { body }) => left.replace(body, ''), text);
  return rest.match(
    /\b(pow|sqrt|inversesqrt|log2?|normalize|a(sin|cos|tan)h?|smoothstep)\((?![A-Z_]+\))[^;]*/g,
  );
}

const membersWithoutPrecision = (text) =>
  [...text.matchAll(/\bstruct \w+\s*\{([^}]*)\}/g)]
    .flatMap((match) => match[1].split(';').map((member) => member.trim()))
    .filter((member) => /^(float|u?int|[iu]?vec\d|mat\w+)\b/.test(member));

function derivativesInBranches(text) {
  const needy = new Set(['dFdx', 'dFdy', 'fwidth', 'texture', 'textureOffset', 'textureProj']);
  return functionsOf(text).flatMap(({ name, body }) => {
    if (callsOf(body).some((call) => needy.has(call))) needy.add(name);
    return branchesOf(body).filter((branch) => callsOf(branch).some((call) => needy.has(call)));
  });
}

const assertNone = (find) =>
  assert.deepEqual(
    SHADERS.flatMap(({ name, text }) => (find(text) ?? []).map((found) => `${name}: ${found}`)),
    [],
  );

test('a function that is undefined for some arguments is called only by its guard in common.glsl', () => {
  assert.deepEqual(unguardedCalls('float unit(float x){return sqrt(x);}\nfloat a=pow(b,2.0);'), [
    'pow(b,2.0)',
  ]);
  assertNone(unguardedCalls);
});

test('every member of a struct has a precision', () => {
  assert.deepEqual(membersWithoutPrecision('struct A{\nhighp float a;\nvec3 b,c;\nB d;\n};'), ['vec3 b,c']);
  assertNone(membersWithoutPrecision);
});

test('no derivative is taken, and no mip chosen by one, in a branch or after an exit', () => {
  const found = (body) =>
    derivativesInBranches(`vec4 f(){return texture(m,p);}\nvoid main(){${body}}`).length > 0;
  const bodies = ['if(a)b=f();', 'if(a){b=c;b=f();}', 'b=a?f():c;', 'if(a)discard;b=f();', 'if(a)b=c;b=f();'];
  assert.deepEqual(bodies.map(found), [true, true, true, true, false]);
  assertNone(derivativesInBranches);
});

test('all light that reaches history, bloom or the meter is first rid of NaN', () => {
  const sources = [
    'sky',
    'air',
    'light',
    'open_air',
    'backdrop',
    'mirror',
    'water',
    'sea',
    'submerged',
    'resolve',
  ];
  const overlays = ['strand', 'mist', 'drop', 'dust'];
  for (const source of [...sources, ...overlays]) {
    const { text } = SHADERS.find(({ name }) => name === `${source}.frag`);
    const output = /\bout vec4 (\w+);/.exec(text)[1];
    const { body } = functionsOf(text).find(({ name }) => name === 'main');
    const writes = body.match(new RegExp(`\\b${output}\\b[^;]*`, 'g'));
    for (const write of writes) assert.match(write, /^\w+=\s*storable\(/, `${source}.frag: ${write}`);
  }
});

/** The names of the uniforms outside any block, whose type matches a pattern. */
const uniformsOf = (text, type) =>
  [...text.matchAll(/\buniform\s(?:(?:high|medium|low)p\s)?(\w+)\s([^;{]+);/g)]
    .filter((match) => type.test(match[1]))
    .flatMap((match) => match[2].split(',').map((name) => /\w+/.exec(name)[0]));

test('every shader leaves free three of the 16 samplers that WebGL2 guarantees', () => {
  const samplersOf = (text) => uniformsOf(text, /sampler/);
  const sample = 'uniform sampler2D a,\nb;\nuniform float c[2];\nuniform usampler2D d;';
  assert.deepEqual(samplersOf(sample), ['a', 'b', 'd']);
  assertNone((text) => (samplersOf(text).length > 16 - 3 ? [samplersOf(text).join(' ')] : []));
});

const RENDER = new URL('../../src/render/', import.meta.url);
const RENDERER = readdirSync(RENDER, { recursive: true })
  .filter((name) => /\.[ch]$/.test(name))
  .map((name) => readFileSync(new URL(name, RENDER), 'utf8'))
  .join('\n');
const firstGroups = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const declared = (type) => SHADERS.flatMap(({ text }) => uniformsOf(text, type));
const missingFrom = (list, names) => [...new Set(names)].filter((name) => !list.includes(name));

// GL ignores a name that it does not know, and leaves at zero a uniform that is never set.
test('the uniforms that C sets by name are the ones that the shaders declare', () => {
  const namesSet = (source) => firstGroups(source, /\b(?:gpu_)?set_\w+\([^,()]+,\s*"(\w+)"/g);
  const sample = 'set_float(res, "a", 1); puts("b"); gpu_set_uniform(res->gpu,\n "c", GPU_VEC2, d, 1);';
  assert.deepEqual(namesSet(sample), ['a', 'c']);
  const [set, plain] = [namesSet(RENDERER), declared(/^(?!\w*sampler)/)];
  assert.deepEqual(missingFrom(plain, set), [], 'set in C, but declared by no shader');
  assert.deepEqual(missingFrom(set, plain), [], 'declared by a shader, but never set in C');
});

test('every sampler that a shader declares is in the list of textures', () => {
  const [list] = /#define TEXTURE_LIST(?:.*\\\n)+.*/.exec(RENDERER);
  const textures = firstGroups(list, /\bX\((\w+)\)/g).map((name) => `${name}_map`);
  assert.deepEqual(missingFrom(textures, declared(/sampler/)), []);
});
