// Fails if the page uses what one of its oldest browsers lacks, or if an older version would do.
import { readdirSync, readFileSync } from 'node:fs';
import { OLDEST, OLDEST_TEXT } from './lib/browsers.mjs';
import { firstVersion, scriptFeatures, styleFeatures } from './lib/compat.mjs';

/** @type {Record<string, string[]>} each browser on desktops and phones, as MDN names them */
const EDITIONS = {
  Chrome: ['chrome', 'chrome_android'],
  Firefox: ['firefox', 'firefox_android'],
  Safari: ['safari', 'safari_ios'],
};

/** What no source names: the compiler's output, and the options of a call. */
const IMPLIED = [
  'webassembly.fixed-width-SIMD',
  'webassembly.BigInt-to-i64-integration',
  'webassembly.bulk-memory-operations',
  'webassembly.non-trapping-float-to-int-conversions',
  'webassembly.sign-extension-operations',
  'webassembly.threads-and-atomics',
  'api.WebGL2RenderingContext',
  'api.Worker.Worker.ecmascript_modules',
];

/** What the page asks for before it calls it, or looks only a little plainer without. */
const OPTIONAL = [
  /^api\.Navigator\.(audioSession|keyboard|deviceMemory|share|canShare)$/,
  /wakeLock/i,
  /^api\.Document\.wasDiscarded$/,
  /^api\.(Touch|HTMLSelectElement\.showPicker)/,
  /pointerLock|^api\.MouseEvent\.movement/i,
  /^css\.properties\.(text-wrap|cursor)\b/,
];

/** @param {string} ending */
const sources = (ending) =>
  readdirSync('web', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `web/${name}`);

const styles = sources('.css').map((file) => ({ file, text: readFileSync(file, 'utf8') }));
const uses = [
  ...IMPLIED.map((feature) => ({ feature, where: 'the build' })),
  ...scriptFeatures([...sources('.js'), ...sources('.d.ts')]),
  ...styles.flatMap(({ file, text }) => styleFeatures(file, text)),
].filter(({ feature }) => !OPTIONAL.some((pattern) => pattern.test(feature)));

const faults = [];
for (const [name, oldest] of Object.entries(OLDEST)) {
  const needs = EDITIONS[name].flatMap((browser) =>
    uses.map((use) => {
      const hasPrefix = (/** @type {string} */ prefix) =>
        styles.some(({ text }) => text.includes(`${prefix}${use.feature.split('.')[2]}:`));
      return { ...use, browser, version: firstVersion(use.feature, browser, hasPrefix) };
    }),
  );
  for (const { where, feature, browser, version } of needs.filter(
    ({ version }) => version > Number(oldest),
  )) {
    faults.push(
      `${where}: ${browser} ${oldest} lacks ${feature} (${version < Infinity ? `from ${version}` : 'no version has it'})`,
    );
  }
  const newest = Math.max(...needs.map(({ version }) => version));
  if (newest < Number(oldest)) faults.push(`tools/lib/browsers.mjs: ${name} ${newest} would do`);
}
if (!readFileSync('docs/hosting.md', 'utf8').includes(OLDEST_TEXT)) {
  faults.push(`docs/hosting.md must say "${OLDEST_TEXT}"`);
}

for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
