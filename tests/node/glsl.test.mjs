import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expandShader } from '../../tools/lib/glsl.mjs';
import { shortenNames } from '../../tools/lib/shorten.mjs';

const expand = (files) => expandShader('main.frag', (name) => files[name]);

/** FILE:LINE of the line that starts with `start`, counted as a GLSL compiler counts. */
function locate({ text, files }, start) {
  let [line, file] = [1, 0];
  for (const row of text.split('\n')) {
    if (row.startsWith(start)) return `${files[file]}:${line}`;
    const mark = /^#line (\d+) (\d+)/.exec(row);
    [line, file] = mark ? [Number(mark[1]), Number(mark[2])] : [line + 1, file];
  }
}

test('every line can be traced to its file, past comments and nested includes', () => {
  const shader = expand({
    'main.frag': '/* one\n   two */\n#include "a.glsl"\n#include "b.h" // again\n    int last;\n',
    'a.glsl': '#include "b.h"\n\nint middle; // note\n',
    'b.h': '#pragma once\nint first;',
  });
  assert.equal(locate(shader, 'int first;'), 'b.h:2');
  assert.equal(locate(shader, 'int middle;'), 'a.glsl:3');
  assert.equal(locate(shader, 'int last;'), 'main.frag:5');
  assert.equal(shader.text.match(/int first/g).length, 1);
  assert.match(shader.text, /^#version 300 es\n/);
  assert.doesNotMatch(shader.text, /pragma|include|note|two/);
});

test('stripping keeps tokens apart, and leaves an include in a comment alone', () => {
  const { text } = expand({ 'main.frag': 'int/**/a;\n#define B int\\\n  b\n// #include "none.glsl"' });
  assert.match(text, /int a;\n#define B int\\\n b/);
});

test('spaces go, but for those that part two words or two operators, or are in a directive', () => {
  const { text } = expand({ 'main.frag': '#define A (1 + 2)\nfloat b = c - -d * ( e + .5 );\nreturn .5;' });
  assert.ok(text.endsWith('#define A (1 + 2)\nfloat b=c- -d*(e+.5);\nreturn .5;\n'), text);
});

test('two shaders that include one file have a piece in common', () => {
  const files = { 'a.frag': '#include "c.h"\nint a;', 'b.frag': 'int b;\n#include "c.h"', 'c.h': 'int c;' };
  const numbers = [];
  const [a, b] = ['a.frag', 'b.frag'].map((name) => expandShader(name, (file) => files[file], numbers));
  assert.equal(a.pieces.filter((piece) => piece.includes('int c;') && b.pieces.includes(piece)).length, 1);
  assert.equal(locate(b, 'int c;'), 'c.h:1');
});

test('a missing include is reported where it is asked for', () => {
  assert.throws(() => expand({ 'main.frag': '\n#include "none.glsl"' }), /main\.frag:2.*none\.glsl/);
});

test('shortening renames what shaders declare, and nothing that GLSL or C knows', () => {
  const pieces = [
    '#line 1 0 // a.glsl\nuniform float gain;\nstruct Spot{highp float distance,x;};\n#define LIMIT 1.e3\n',
    'float softly(float e3,Spot spot){return distance(e3,spot.distance)*gain*LIMIT;}\nvoid main(){}\n',
  ];
  const [first, second] = shortenNames(pieces);
  assert.match(
    first,
    /^#line 1 0\nuniform float gain;\nstruct (.)\{highp float distance,x;\};\n#define . 1\.e3\n$/,
  );
  assert.match(
    second,
    /^float .\(float (.),. (.)\)\{return distance\(\1,\2\.distance\)\*gain\*.;\}\nvoid main/,
  );
  assert.equal(second.match(/,(.) /)[1], first.match(/struct (.)/)[1]);
});
