// A page of another origin, to put the walk in a frame.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** `respond` is a listener for Node's requests. The default sends an empty page. */
export async function serveOrigin(respond = (request, response) => response.end('<!doctype html><body>')) {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Adds a frame with these attributes, and resolves to it once the walk in it is ready. */
export async function addWalkFrame(page, attributes) {
  await page.evaluate(
    (attributes) =>
      new Promise((onload) => {
        const size = { width: 480, height: 320 };
        document.body.append(Object.assign(document.createElement('iframe'), size, attributes, { onload }));
      }),
    attributes,
  );
  const frame = page.frames().at(-1);
  await frame.evaluate(() => jungle.ready);
  return frame;
}
