import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { firstVersion, scriptFeatures, styleFeatures } from '../../tools/lib/compat.mjs';

const names = (uses) => uses.map(({ feature }) => feature);

test("a script's features are found by type, and its own names are not taken for them", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/compat-test-`);
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    `${folder}/page.js`,
    `export const mine = { toSorted() {} }.toSorted();
    const { ariaExpanded } = document.createElement('button');
    [1].findLast(Promise.withResolvers);
    AbortSignal.any([structuredClone(ariaExpanded)]);`,
  );
  const found = names(scriptFeatures([`${folder}/page.js`]));
  for (const feature of [
    'api.Element.ariaExpanded',
    'javascript.builtins.Array.findLast',
    'javascript.builtins.Promise.withResolvers',
    'api.AbortSignal.any_static',
    'api.structuredClone',
  ]) {
    assert.ok(found.includes(feature), feature);
  }
  assert.ok(!found.join().includes('toSorted'));
});

test("a stylesheet's features are found, but not in comments", () => {
  assert.deepEqual(names(styleFeatures('a.css', '/* @layer */\na:has(b) {\n  inset: 1dvh;\n}')), [
    'css.selectors.has',
    'css.properties.inset',
    'css.types.length.viewport_percentage_units_dynamic',
  ]);
});

test('a prefix counts only where the stylesheet has it', () => {
  assert.equal(firstVersion('css.properties.backdrop-filter', 'safari'), 18);
  assert.equal(
    firstVersion('css.properties.backdrop-filter', 'safari', () => true),
    9,
  );
});
