// A build of the site's WASM module in Node, with a context that draws nothing.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createNullGl } from './null-gl.mjs';

/** @param {string} module the path of its script, which make has built */
export async function loadDryCore(module) {
  const { bind } = await import('../../web/host/core.js');
  const { default: create } = await import(pathToFileURL(module).href);
  return bind(await create({ wasmBinary: readFileSync(module.replace(/js$/, 'wasm')) }), createNullGl());
}
