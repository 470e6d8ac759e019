// Turns a shader file and its includes into the one text that a GL driver compiles.
import { posix } from 'node:path';

const PRECISE_TYPES = [
  'float',
  'int',
  'sampler2D',
  'sampler2DArray',
  'sampler3D',
  'samplerCube',
  'sampler2DShadow',
  'usampler2D',
  'usampler2DArray',
];
const PREAMBLE = ['#version 300 es', ...PRECISE_TYPES.map((type) => `precision highp ${type};`)];

/**
 * Drops each space that parts nothing. A directive is left alone, since `A (` and `A(` differ there.
 * @param {string} line
 */
const tighten = (line) =>
  line.startsWith('#')
    ? line
    : line.replace(/(?<=(.)) (?=(.))/g, (space, before, after) =>
        /^([\w.]{2}|[-+*/%<>=!&|^]{2})$/.test(before + after) ? space : '',
      );

/**
 * The lines of `text` without comments and needless spaces, each still at its own number.
 * @param {string} text
 */
function bareLines(text) {
  const lines = text
    .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => ` ${comment.replace(/[^\n]/g, '')}`)
    .split('\n')
    .map((line) => tighten(line.trim().replace(/\s+/g, ' ')));
  // After a backslash, indentation may be all that parts two tokens.
  return lines.map((line, i) => (lines[i - 1]?.endsWith('\\') ? ` ${line}` : line));
}

/**
 * Drivers report an error as FILE:LINE with FILE a number, so each `#line` names its file in a comment.
 * @param {string} name
 * @param {(name: string) => string | undefined} read the text of a file, if there is one
 * @param {string[]} files indexed by those numbers, and added to. Shaders that share it share their pieces.
 * @returns {{text: string, pieces: string[], files: string[]}} the pieces are the text, cut at each `#line`
 */
export function expandShader(name, read, files = []) {
  const seen = new Set();

  /** @type {(file: string, includedAt: string) => string[]} */
  const expand = (file, includedAt) => {
    const text = read(file);
    if (text === undefined) throw new Error(`${includedAt}: there is no file "${file}" in shaders/`);
    seen.add(file);
    const number = files.includes(file) ? files.indexOf(file) : files.push(file) - 1;
    const mark = (/** @type {number} */ line) => `#line ${line} ${number} // ${file}`;
    const lines = bareLines(text).flatMap((line, i) => {
      if (/^# ?pragma once$/.test(line)) return '';
      const target = /^# ?include ?"(.+)"$/.exec(line)?.[1];
      if (!target) return line;
      const included = posix.normalize(target);
      return seen.has(included) ? '' : [...expand(included, `${file}:${i + 1}`), mark(i + 2)];
    });
    return [mark(1), ...lines];
  };

  const whole = [...PREAMBLE, ...expand(name, name)].join('\n');
  const pieces = whole
    .split(/^(?=#line )/m)
    .map((piece) => `${piece.trimEnd()}\n`)
    .filter((piece) => !/^#line .*\n$/.test(piece));
  return { text: pieces.join(''), pieces, files };
}
