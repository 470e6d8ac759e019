// What a visitor is told when the walk cannot start.
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../tools/lib/cli.mjs';
import { serveSite } from '../../tools/lib/server.mjs';
import { expectAccessible, openSite } from './visit.mjs';

const script = (code) => (page) => page.addInitScript(code);
const answer = (pattern, respond) => (page) => page.context().route(pattern, respond);

const FAILURES = {
  'no WebGL2': [
    script(() => (HTMLCanvasElement.prototype.getContext = () => null)),
    /WebGL2 is not available/,
  ],
  'no float targets': [
    script(() => (WebGL2RenderingContext.prototype.getExtension = () => null)),
    /floating-point targets/,
  ],
  'no WebAssembly': [script(() => delete window.WebAssembly), /WebAssembly is switched off/],
  'no SIMD': [script(() => (WebAssembly.validate = () => false)), /SIMD/],
  'no memory': [
    script(() => (WebAssembly.instantiate = () => Promise.reject(new RangeError('Out of memory')))),
    /not enough memory/,
  ],
  'a shader that the driver refuses': [
    script(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
        shaderSource.call(this, shader, `${text}\nfloat broken = unheard_of;`);
      };
    }),
    /refused the shaders wood\.vert and wood\.frag.*unheard_of/,
  ],
  'a failed download': [answer('**/*.wasm.xz', (route) => route.abort()), /download failed/],
  'a missing script': [
    answer('**/threaded.js', (route) => route.fulfill({ status: 404 })),
    /download failed/,
  ],
  'a cut download': [
    answer('**/*.wasm.xz', async (route) =>
      route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 999) }),
    ),
    /download failed/,
  ],
  'a policy against WebAssembly': [
    answer(
      (url) => url.pathname === '/',
      async (route) => {
        const response = await route.fetch();
        const headers = { ...response.headers(), 'content-security-policy': "default-src 'self'" };
        await route.fulfill({ response, headers });
      },
    ),
    /wasm-unsafe-eval/,
  ],
};

for (const [cause, [prepare, message]] of Object.entries(FAILURES)) {
  test(`${cause} is named on the card and by jungle.ready`, async ({ browser }) => {
    const { page, close } = await openSite(browser, { query: 'manual', prepare });
    await expect(page.evaluate(() => jungle.ready)).rejects.toThrow(message);
    await expect(page.getByText(message)).toBeVisible();
    await close();
  });
}

test('a script that does not arrive gives a message, and Retry asks again', async ({ browser }) => {
  const { page, close } = await openSite(browser, {
    prepare: answer('**/main.js', (route) => route.abort()),
  });
  await expect(page.getByText(/download failed/)).toBeVisible();
  await expectAccessible(page);
  await Promise.all([page.waitForRequest('**/main.js'), page.getByRole('button', { name: 'Retry' }).click()]);
  await close();
});

test('a browser that cannot parse the program is told which ones can', async ({ browser }) => {
  const { page, close } = await openSite(browser, {
    prepare: answer('**/main.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'syntax to come' }),
    ),
  });
  await expect(page.getByText(/too old.*Chrome \d+, Firefox \d+ or Safari 16\.4/)).toBeVisible();
  await close();
});

test('a page opened from a file says to serve it', async ({ page }) => {
  await page.goto(pathToFileURL(`${ROOT}/build/site/index.html`).href);
  await expect(page.getByText(/from a file/)).toBeVisible();
});

test('a frame whose sandbox blocks the program says what it must allow', async ({ page }) => {
  const server = await serveSite({ isolated: false });
  await page.route(`${server.url}outer`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<iframe sandbox="allow-scripts" src="."></iframe>' }),
  );
  await page.goto(`${server.url}outer`);
  await expect(page.frameLocator('iframe').getByText(/allow-same-origin/)).toBeVisible();
  server.close();
});

const THREAD_FAILURES = {
  'cannot have its memory': () => (WebAssembly.Memory = null),
  'has a worker that never loads': () => {
    window.Worker = class {
      postMessage() {}
    };
    const wait = setTimeout;
    window.setTimeout = (work, ms) => wait(work, ms / 10);
  },
};

for (const [cause, breakThreads] of Object.entries(THREAD_FAILURES)) {
  test(`the plain build is loaded if the threaded one ${cause}`, async ({ browser }) => {
    let asked;
    const prepare = async (page) => {
      await page.addInitScript(breakThreads);
      await page.route('**/plain.wasm.xz', (route) => route.abort());
      asked = page.waitForRequest('**/plain.wasm.xz');
    };
    const { requests, close } = await openSite(browser, { prepare });
    await asked;
    expect(requests.some((url) => url.endsWith('threaded.wasm.xz'))).toBe(true);
    await close();
  });
}
