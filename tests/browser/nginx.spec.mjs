// The site on a real nginx, with the file types that it comes with.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { expect, test } from '@playwright/test';
import { collectFaults } from '../../tools/lib/chromium.mjs';
import { ROOT } from '../../tools/lib/cli.mjs';
import { SITE_HEADERS } from '../../tools/lib/headers.mjs';
import { skipDrawing } from '../../tools/lib/in-page.mjs';
import { serveOrigin } from './outer-page.mjs';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Debian's nginx.conf, but for the port and where files lie. Only /isolated/ has anything added. */
const configuration = (address) => `
  daemon off; master_process off; user ${userInfo().username}; pid nginx.pid;
  events {}
  http {
    include ${ROOT}/build/toolchain/mime.types;
    default_type application/octet-stream;
    sendfile on; gzip on; access_log off;
    ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ')}
    server {
      listen ${address}; root html;
      location /isolated/ { ${Object.entries(SITE_HEADERS)
        .map((header) => `add_header ${header.join(' ')};`)
        .join(' ')} }
    }
  }`;

let folder, nginx, origin;

test.beforeAll(async () => {
  folder = mkdtempSync(`${tmpdir()}/nginx-test-`);
  for (const path of ['stock', 'isolated'])
    cpSync(`${ROOT}/build/site`, `${folder}/html/${path}`, { recursive: true });
  const freePort = await serveOrigin();
  freePort.close();
  origin = freePort.origin;
  writeFileSync(`${folder}/nginx.conf`, configuration(new URL(origin).host));
  nginx = spawn(`${ROOT}/build/toolchain/nginx`, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  await expect(async () =>
    expect((await fetch(`${origin}/stock/`)).headers.get('server')).toMatch(/^nginx/),
  ).toPass({ timeout: 60_000 });
});

test.afterAll(async () => {
  if (nginx.kill()) await once(nginx, 'exit');
  rmSync(folder, { recursive: true });
});

for (const [path, threaded] of [
  ['stock', false],
  ['isolated', true],
]) {
  test(`the walk starts and plays its sound from nginx, ${path}`, async ({ page }) => {
    const faults = collectFaults(page);
    await page.addInitScript(skipDrawing, 'Test GPU');
    await page.goto(`${origin}/${path}/?tier=low`);
    await page.evaluate(() => jungle.ready);
    await page.getByRole('button', { name: 'Watch the tour' }).click();
    const audio = () => page.evaluate(() => jungle.stats().audio);
    await expect.poll(async () => (await audio()).framesPlayed).toBeGreaterThan(0);
    expect((await audio()).threaded).toBe(threaded);
    expect(faults).toEqual([]);
  });
}
