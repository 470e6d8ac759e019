// Writes build/site/: index.html and what must keep its name, and all else in a folder named by its content,
// so that a cached script never meets a newer WASM module.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { main, run } from './lib/cli.mjs';
import { SITE_HEADERS } from './lib/headers.mjs';

const SITE = 'build/site';
const BUNDLES = ['main.js', 'bench.js', 'sound-worker.js', 'sound-worklet.js', 'style.css'];
const GLUE = ['plain.js', 'threaded.js'];
const MODULES = ['plain.wasm', 'synth.wasm', 'threaded.wasm'];
const COPIES = ['web/icon.svg', 'web/still.avif'];
/** The oldest with WebAssembly SIMD and module workers. */
const BROWSERS = ['chrome104', 'firefox114', 'safari16.4'];

/** SITE_URL as a folder, fit for an HTML attribute, or '' if it is not set. */
function publicUrl() {
  const text = process.env.SITE_URL?.trim();
  if (!text) return '';
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`SITE_URL must be a full address such as https://example.org/walk/, not "${text}"`);
  }
  const { origin, pathname } = new URL(text);
  return (origin + pathname.replace(/\/(index\.html)?$/, '') + '/').replaceAll('&', '&amp;');
}

/** @type {(names: string[], format: 'esm' | 'iife') => Promise<[string, Uint8Array][]>} */
async function bundle(names, format) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: names.map((name) => `web/${name}`),
    outdir: SITE,
    bundle: true,
    minify: true,
    format,
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map(({ path, contents }) => [basename(path), contents]);
}

/**
 * Emscripten leaves the names in its glue long.
 * @type {(name: string) => Promise<[string, Uint8Array]>}
 */
async function minifyGlue(name) {
  const { transform } = await import('esbuild');
  const { code } = await transform(readFileSync(`build/web/${name}`), {
    minify: true,
    format: 'esm',
    target: BROWSERS,
  });
  return [name, Buffer.from(code)];
}

/** @type {(path: string) => [string, Uint8Array]} */
const copy = (path) => [basename(path), readFileSync(path)];

/** @type {(path: string, headers: Record<string, string>) => string} */
const headerRule = (path, headers) =>
  [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');

await main(async () => {
  const url = publicUrl();
  run('tools/install.sh', ['server']);
  const assets = [
    ...(await bundle(BUNDLES, 'esm')),
    ...(await Promise.all(GLUE.map(minifyGlue))),
    ...[...COPIES, ...MODULES.map((name) => `build/web/${name}`)].map(copy),
  ];
  const hash = createHash('sha256');
  for (const [name, contents] of assets) hash.update(name).update(contents);
  const folder = `app-${hash.digest('hex').slice(0, 10)}`;

  const page = readFileSync('web/index.html', 'utf8')
    .replaceAll('%ASSETS%', folder)
    .replace(/.*%SITE_URL%.*\n/g, (line) => (url ? line.split('%SITE_URL%').join(url) : ''))
    .replace(/^ +(<!--.*-->\n)?/gm, '');
  const forGood = { 'Cache-Control': 'public, max-age=31536000, immutable' };
  const files = [
    ...assets.map(([name, contents]) => /** @type {const} */ ([`${folder}/${name}`, contents])),
    ...(await bundle(['load-guard.js'], 'iife')),
    copy('web/preview.jpg'),
    ...Object.entries({
      'index.html': page,
      _headers: `${headerRule('/*', SITE_HEADERS)}\n${headerRule(`/${folder}/*`, forGood)}`,
    }),
  ];

  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(`${SITE}/${folder}`, { recursive: true });
  for (const [name, contents] of files) writeFileSync(`${SITE}/${name}`, contents);
  console.log(`the site is in ${SITE}/`);
});
