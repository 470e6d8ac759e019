// Serves build/site/.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { ROOT } from './cli.mjs';
import { SITE_HEADERS } from './headers.mjs';

/** @type {(ip: string, port: number) => string} */
const originOf = (ip, port) => `http://${ip.includes(':') ? `[${ip}]` : ip}:${port}`;

/**
 * The addresses to open for a server that listens at `address`, with this machine's own first.
 * @param {import('node:net').AddressInfo} listening
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 */
export function reachableUrls({ address, port }, interfaces) {
  const outward = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => entry.address);
  const ips = ['0.0.0.0', '::'].includes(address) ? ['127.0.0.1', ...outward] : [address];
  return ips.map((ip) => `${originOf(ip, port)}/`);
}

/**
 * Port 0 is any free one. `path` is where the site lies on the server, and ends with a slash.
 * @param {{port?: number, host?: string, isolated?: boolean, path?: string, headers?: Record<string, string>}} options
 */
export async function serveSite({
  port = 0,
  host = '127.0.0.1',
  isolated = true,
  path = '/',
  headers = {},
} = {}) {
  const sent = Object.entries({ ...(isolated && SITE_HEADERS), ...headers });
  const serveFile = sirv(`${ROOT}/build/site`, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    for (const [name, value] of sent) response.setHeader(name, value);
    request.url = request.url.slice(path.length - 1);
    serveFile(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    address,
    url: `${originOf(address.address, address.port)}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}
