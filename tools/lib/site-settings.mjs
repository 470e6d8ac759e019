// What the site's owner gives to `make site`, checked, and fit for an HTML attribute.

/** @param {string} text */
const isWebAddress = (text) => /^https?:\/\//i.test(text) && URL.canParse(text);

/** SITE_URL as a folder, or '' if it is not set. */
export function publicUrl(given = '') {
  const text = given.trim();
  if (!text) return '';
  if (!isWebAddress(text)) {
    throw new Error(`SITE_URL must be a full address such as https://example.org/walk/, not "${text}"`);
  }
  const { origin, pathname } = new URL(text);
  return (origin + pathname.replace(/\/(index\.html)?$/, '') + '/').replaceAll('&', '&amp;');
}

/** @param {string} text */
function readOrigin(text) {
  const refusal = (/** @type {string} */ why) => new Error(`EMBED_ORIGINS cannot take "${text}": ${why}`);
  if (text.includes('*')) throw refusal('list each site, with no wildcard');
  if (!isWebAddress(text) || /[^\w.:/[\]-]/.test(new URL(text).origin)) {
    throw refusal('an origin is like https://example.org or http://localhost:8080');
  }
  const { origin, href } = new URL(text);
  if (href !== `${origin}/`) throw refusal(`browsers allow a whole site or none of it, so write ${origin}`);
  return origin;
}

/** EMBED_ORIGINS as browsers spell them, parted by spaces. */
export const embedOrigins = (given = '') =>
  given
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readOrigin)
    .join(' ');
