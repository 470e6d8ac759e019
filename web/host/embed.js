// window.jungle by postMessage, for pages on the origins that the site's owner has listed.
// docs/hosting.md describes the messages.

const LONGEST_ECHO = 60; // characters

/** @type {(jungle: Record<string, unknown>, method: unknown, args: unknown) => unknown} */
function call(jungle, method, args) {
  if (typeof method !== 'string') throw new TypeError('method must be a string');
  if (!Object.hasOwn(jungle, method)) {
    const members = Object.keys(jungle).join(', ');
    throw new RangeError(`jungle has no "${method.slice(0, LONGEST_ECHO)}"; it has ${members}`);
  }
  if (!Array.isArray(args)) throw new TypeError('args must be an array');
  const member = jungle[method];
  return typeof member === 'function' ? member.apply(jungle, args) : member;
}

/** @param {Record<string, unknown>} jungle */
export function answerMessages(jungle) {
  const listed =
    document.querySelector('meta[name=embed-origins]')?.getAttribute('content')?.split(' ') ?? [];

  addEventListener('message', async ({ origin, source, data }) => {
    // A message with no method is meant for another listener, or is a reply.
    if (!listed.includes(origin) || data?.method === undefined) return;
    const { id, method, args = [] } = data;
    /** @param {object} answer */
    const reply = (answer) => source?.postMessage({ id, ...answer }, { targetOrigin: origin });
    try {
      reply({ result: await call(jungle, method, args) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}
