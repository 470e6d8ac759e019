// Writes the table of options in docs/using.md from the one in C. With --check, only says whether it is current.
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { main, ROOT } from './lib/cli.mjs';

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
  const rows = execFileSync(`${ROOT}/build/headless`, ['size=1x1'], { input: 'options\n', encoding: 'utf8' });
  const table = [
    '| Option | Takes | Default | In a copied link | Meaning |\n|---|---|---|---|---|\n',
    ...rows
      .trim()
      .split('\n')
      .map((json) => tableRow(JSON.parse(json))),
  ].join('');
  const page = readFileSync(PAGE, 'utf8');
  if (page.match(TABLE)?.[0] === table) return;
  if (process.argv.includes('--check'))
    throw new Error('the table of options in docs/using.md is out of date: run make docs');
  writeFileSync(
    `${PAGE}.partial`,
    page.replace(TABLE, () => table),
  );
  renameSync(`${PAGE}.partial`, PAGE);
});
