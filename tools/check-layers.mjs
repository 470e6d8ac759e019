// Fails if a source includes what its layer may not, or knows of the valley where nothing may.
import { readdirSync, readFileSync } from 'node:fs';
import { layerFaults, wordFaults } from './lib/layers.mjs';

/** @param {string} folder */
const sources = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.([ch]|def|glsl|vert|frag)$/.test(name))
    .map((name) => `${folder}/${name}`);

const faults = [
  ...sources('src').flatMap((path) => layerFaults(path, readFileSync(path, 'utf8'))),
  ...['src', 'shaders'].flatMap(sources).flatMap((path) => wordFaults(path, readFileSync(path, 'utf8'))),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
