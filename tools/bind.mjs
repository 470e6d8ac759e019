// Writes build/web/bindings.c and bindings.js, by which the page calls what these headers declare.
import { mkdirSync, readFileSync } from 'node:fs';
import { deriveBindings } from './lib/bindings.mjs';
import { replaceFile } from './lib/replace.mjs';

const HEADERS = ['packet/camera.h', 'app/app.h', 'app/inspect.h', 'app/map.h', 'platform/web.h'];
const NOTE = '/* Written by tools/bind.mjs. */\n';

const { c, js } = deriveBindings(HEADERS.map((name) => readFileSync(`src/${name}`, 'utf8')).join('\n'));
mkdirSync('build/web', { recursive: true });
await replaceFile('build/web/bindings.js', NOTE + js);
await replaceFile('build/web/bindings.c', NOTE + HEADERS.map((name) => `#include "${name}"\n`).join('') + c);
