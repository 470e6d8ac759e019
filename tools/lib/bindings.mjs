// Derives both sides of the calls from JavaScript to C, and their types, from the C declarations.
//
// It takes each function `app_NAME` or `web_NAME` whose values are numbers, bools, text, three numbers, or `app_`
// structs of those. The app itself, as a first parameter, is supplied. Any other function is left to the host.

/** @typedef {{name: string, type: string, vector: boolean, isOutput: boolean}} Value */
/** @typedef {{name: string, returns: string, takesApp: boolean, parameters: Value[]}} Call */
/** @typedef {Map<string, Value[]>} Structs */

const NUMBERS = ['float', 'double', 'int', 'unsigned', 'uint32_t', 'size_t', 'uintptr_t'];
const TEXT = 'char *';

/** @param {string} name */
const camel = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
/** @param {string} struct such as app_way_back_t */
const typeName = (struct) => camel(struct.slice('app'.length, -'_t'.length));

/** @type {(declaration: string) => Value[]} for `float a, b[3]` or `const char *a, *b` */
function readValues(declaration) {
  const [, constant, base, names] = /^(const )?(\w+) (.*)$/.exec(declaration.trim()) ?? [];
  return (names ?? '').split(',').map((text) => {
    const [, star, name, size] = /^\s*(\*?)(\w*)(\[3\])?/.exec(text) ?? [];
    return {
      name,
      type: star ? `${base} *` : base,
      vector: Boolean(size),
      isOutput: Boolean(size) && !constant,
    };
  });
}

/** @type {(source: string) => {structs: Structs, calls: Call[]}} */
function readDeclarations(source) {
  const code = source.replace(/\/\*[^]*?\*\/|^#.*/gm, '').replace(/\s+/g, ' ');
  /** @type {Structs} */
  const structs = new Map();
  for (const [, body, name] of code.matchAll(/typedef struct \{([^}]*)\} (app_\w+_t);/g)) {
    structs.set(name, body.split(';').slice(0, -1).flatMap(readValues));
  }
  const isPlain = (/** @type {string} */ type) =>
    [...NUMBERS, 'bool', TEXT].includes(type) || structs.has(type);
  const calls = [...code.matchAll(/(?<=^|[;}]) ?(?:const )?(\w+) (\*?)((?:app|web)_\w+)\(([^)]*)\);/g)].map(
    ([, base, star, name, list]) => {
      const all = list === 'void' ? [] : list.split(',').flatMap(readValues);
      const takesApp = all[0]?.type === 'app_t *';
      return { name, returns: star ? `${base} *` : base, takesApp, parameters: all.slice(Number(takesApp)) };
    },
  );
  return {
    structs,
    calls: calls.filter(
      ({ returns, parameters }) =>
        (returns === 'void' || isPlain(returns)) && parameters.every(({ type }) => isPlain(type)),
    ),
  };
}

/** @type {(value: Value, structs: Structs) => {type: string, c: string, js: string}[]} each number or text in it */
function leavesOf({ name, type, vector }, structs) {
  if (vector) return [0, 1, 2].map((i) => ({ type, c: `${name}[${i}]`, js: `${camel(name)}[${i}]` }));
  return (
    structs
      .get(type)
      ?.flatMap((member) => leavesOf(member, structs))
      .map((leaf) => ({ ...leaf, c: `${name}.${leaf.c}`, js: `${camel(name)}.${leaf.js}` })) ?? [
      { type, c: name, js: camel(name) },
    ]
  );
}

/** @type {(call: Call) => Value} */
const resultOf = ({ returns, parameters }) =>
  parameters.find(({ isOutput }) => isOutput) ?? {
    name: 'result',
    type: returns,
    vector: false,
    isOutput: true,
  };
/** @type {(call: Call) => Value[]} */
const inputsOf = ({ parameters }) => parameters.filter(({ isOutput }) => !isOutput);
/** @type {(type: string) => string} */
const cType = (type) => (type === TEXT ? `const ${TEXT}` : `${type} `);

/** @type {(call: Call, structs: Structs) => string} */
function writeExport(call, structs) {
  const result = resultOf(call);
  const leaves = inputsOf(call).flatMap((value) => leavesOf(value, structs));
  const passed = call.parameters.map(({ name }) => name);
  const invocation = `${call.name}(${[...(call.takesApp ? ['web_app'] : []), ...passed].join(', ')})`;
  const lines = [
    ...call.parameters.map(({ name, type, vector }) => `${cType(type)}${name}${vector ? '[3]' : ''};`),
    ...leaves.map(({ c }, i) => `${c} = in${i};`),
    call.returns === 'void' ? `${invocation};` : `${cType(call.returns)}result = ${invocation};`,
    ...(result.type === 'void' ? [] : leavesOf(result, structs)).map(
      ({ type, c }, i) => `results[${i}] = (double)${type === TEXT ? '(uintptr_t)' : ''}${c};`,
    ),
  ];
  const list = leaves.map(({ type }, i) => `${cType(type)}in${i}`).join(', ') || 'void';
  return `EMSCRIPTEN_KEEPALIVE void js_${call.name.slice('app_'.length)}(${list}) {\n    ${lines.join('\n    ')}\n}\n`;
}

/** @type {(value: Value, structs: Structs) => string} */
function jsType({ type, vector }, structs) {
  if (vector) return 'Vector';
  if (structs.has(type)) return typeName(type);
  return { bool: 'boolean', [TEXT]: 'string', void: 'void' }[type] ?? 'number';
}

/** @type {(value: Value, structs: Structs, next: () => string) => string} */
function readResult({ type, vector }, structs, next) {
  if (vector) return `[${next()}, ${next()}, ${next()}]`;
  const members = structs
    .get(type)
    ?.map((member) => `${camel(member.name)}: ${readResult(member, structs, next)}`);
  if (members) return `{ ${members.join(', ')} }`;
  return `${{ bool: 'Boolean', [TEXT]: 'wasm.UTF8ToString', float: 'shortest' }[type] ?? ''}(${next()})`;
}

/** @type {(call: Call, structs: Structs) => string} */
function writeMethod(call, structs) {
  const [inputs, result] = [inputsOf(call), resultOf(call)];
  const leaves = inputs.flatMap((value) => leavesOf(value, structs));
  const name = `js_${call.name.slice('app_'.length)}`;
  const values = leaves.map(({ type, js }) => (type === TEXT ? `fit(${js})` : js)).join(', ');
  const kinds = leaves.map(({ type }) => (type === TEXT ? "'string'" : "'number'")).join(', ');
  const run = kinds.includes('string')
    ? `wasm.ccall('${name}', null, [${kinds}], [${values}])`
    : `wasm._${name}(${values})`;
  let count = 0;
  const answer =
    result.type === 'void' ? '' : `, ${readResult(result, structs, () => `results[${count++}]`)}`;
  const types = inputs.map((value) => `${camel(value.name)}: ${jsType(value, structs)}`).join(', ');
  return `    /** @type {(${types}) => ${jsType(result, structs)}} */
    ${camel(name.slice('js_'.length))}: (${inputs.map(({ name }) => camel(name)).join(', ')}) => (${run}${answer}),\n`;
}

/** @type {(source: string) => Record<string, number>} each `enum { NAME = 7 };` */
export const readConstants = (source) =>
  Object.fromEntries(
    [...source.matchAll(/^enum \{ (\w+) = (\d+) \};/gm)].map(([, name, value]) => [name, Number(value)]),
  );

/**
 * @param {string} source the text of the headers
 * @returns {{c: string, js: string}} `c` follows the includes of those headers
 */
export function deriveBindings(source) {
  const { structs, calls } = readDeclarations(source);
  const room = Math.max(...calls.map((call) => leavesOf(resultOf(call), structs).length));
  const types = [...structs].map(([name, members]) => {
    const list = members.map((member) => `${camel(member.name)}: ${jsType(member, structs)}`).join(', ');
    return `/** @typedef {{${list}}} ${typeName(name)} */\n`;
  });
  const constants = Object.entries(readConstants(source)).map(
    ([name, value]) => `export const ${name} = ${value};\n`,
  );
  return {
    c: `#include <emscripten/emscripten.h>

static double results[${room}]; /* of the last call; text by its address */

EMSCRIPTEN_KEEPALIVE double *js_results(void) {
    return results;
}

${calls.map((call) => writeExport(call, structs)).join('\n')}`,
    js: `/** @typedef {[number, number, number]} Vector */
${types.join('')}
${constants.join('')}
// Text crosses on the C stack. No option is valid at this length, so a cut one is still refused.
const fit = (/** @type {string} */ text) => text.slice(0, 4096).replaceAll('\\0', '\\ufffd');
// So that a float that was given as 0.6 is read as 0.6.
const shortest = (/** @type {number} */ float) => Number(float.toPrecision(7));

/** @param {any} wasm the Emscripten module, whose heap never grows */
export function bindCalls(wasm) {
  const results = new Float64Array(wasm.HEAPU8.buffer, wasm._js_results(), ${room});
  return {
${calls.map((call) => writeMethod(call, structs)).join('')}  };
}
`,
  };
}
