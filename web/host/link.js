// A link's options, in and out. The C side reads and writes their values.

/** @typedef {[key: string, value: string][]} Pairs */

/** @param {string} text */
const decoded = (text) => new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '';

/**
 * Undoes what mail, chat and web pages do to a link on its way: `&amp;`, a second round of percent-encoding,
 * a second `?`, and options that have come after the `#`. A seed is any text, so it is left as it came.
 * @param {URL | Location} address
 * @returns {Pairs} with keys in lower case
 */
export function readLink({ search, hash }) {
  let query = search.slice(1) + (hash.includes('=') ? hash : '');
  if (/^[^=&]*%3D/i.test(query)) query = decoded(query.replace(/=$/, '').replaceAll('+', '%2B'));
  query = query.replace(/&((amp|#0*38)(;|%3B))+|[?;#]+(?=\w+=)/gi, '&');
  return [...new URLSearchParams(query)]
    .map(([key, value]) => /** @type {[string, string]} */ ([key.trim().toLowerCase(), value]))
    .map(([key, value]) => [key, key === 'seed' ? value : decoded(value)]);
}

/** @type {(address: string, pairs: Pairs) => string} the address with only these options */
export function addressWith(address, pairs) {
  const search = String(new URLSearchParams(pairs)).replaceAll('%2C', ',');
  return Object.assign(new URL(address), { search, hash: '' }).href;
}
