// Writes the table of options in docs/using.md from the one in C. With --check, only says whether it is current.
import { readFileSync } from 'node:fs';
import { main, ROOT } from './lib/cli.mjs';
import { loadDryCore } from './lib/dry-core.mjs';
import { replaceFile } from './lib/replace.mjs';

const PAGE = `${ROOT}/docs/using.md`;
const TABLE = /(?<=<!-- make docs writes this table\. -->\n\n)(\|.*\n)+/;

/** @param {string} text */
const code = (text) => text && `\`${text}\``;

/** @param {import('../web/host/core.js').Option} option */
function tableRow({ name, wanted, words, initial, inLink, help }) {
  const others = words.filter(Boolean).map(code).join(', ');
  const cells = [code(name), wanted + (others && `; or ${others}`), code(initial), inLink ? 'yes' : '', help];
  return `| ${cells.join(' | ')} |\n`;
}

await main(async () => {
  const { options } = await loadDryCore(`${ROOT}/build/web/plain.js`);
  const table = [
    '| Option | Takes | Default | In a copied link | Meaning |\n|---|---|---|---|---|\n',
    ...Object.values(options).map(tableRow),
  ].join('');
  const page = readFileSync(PAGE, 'utf8');
  if (page.match(TABLE)?.[0] === table) return;
  if (process.argv.includes('--check'))
    throw new Error('the table of options in docs/using.md is out of date: run make docs');
  await replaceFile(
    PAGE,
    page.replace(TABLE, () => table),
  );
});
