// Expands every shader into build/shaders/, and writes the C table of them with its make dependencies.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expandShader } from './lib/glsl.mjs';
import { replaceFile, replaceFolder } from './lib/replace.mjs';
import { shortenNames } from './lib/shorten.mjs';

/** @param {string} name */
const read = (name) => (existsSync(`shaders/${name}`) ? readFileSync(`shaders/${name}`, 'utf8') : undefined);

/** @param {string} text */
const cString = (text) =>
  text
    .split(/(?<=\n)/)
    .map((line) => JSON.stringify(line))
    .join('\n     ');

try {
  /** @type {string[]} */
  const files = [];
  const shaders = readdirSync('shaders', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(vert|frag)$/.test(name))
    .sort()
    .map((path) => ({ name: basename(path), ...expandShader(path, read, files) }));
  const twin = shaders.find(({ name }, i) => shaders.findIndex((other) => other.name === name) < i);
  if (twin)
    throw new Error(`two shaders are called ${twin.name}, and pipelines know them by that name alone`);

  await replaceFolder(
    'build/shaders',
    shaders.map(({ name, text }) => [name, text]),
  );

  const inputs = files.map((file) => `shaders/${file}`).join(' ');
  // What several shaders include is stored once.
  const stored = [...new Set(shaders.flatMap(({ pieces }) => pieces))];
  const rows = shaders.map(({ name, pieces }) => {
    const list = pieces.map((piece) => `PIECE_${stored.indexOf(piece)}`).join(', ');
    return `    {"${name}", (const char *const[]){${list}}, ${pieces.length}},`;
  });
  await replaceFile('build/shader_sources.d', `build/shader_sources.c: ${inputs}\n${inputs}:\n`);
  await replaceFile(
    'build/shader_sources.c',
    `/* Written by tools/embed-shaders.mjs. */
#include "render/shader_sources.h"

${shortenNames(stored)
  .map((piece, i) => `static const char PIECE_${i}[] =\n     ${cString(piece)};`)
  .join('\n')}

shader_source_t shader_sources[] = {
${rows.join('\n')}
};
const int shader_source_count = ${shaders.length};
`,
  );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
