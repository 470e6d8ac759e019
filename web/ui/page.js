// The card, the progress bars and the notices. Whatever they are given is shown as text.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(node: Element, text: string) => void} leaves the same text alone, or a screen reader repeats it */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {'loading' | 'ready' | 'lost' | 'failed'} state
 * @param {string} status
 */
export function showCard(state, status = '') {
  element('card').hidden = false;
  element('card').dataset.state = state;
  write(element('status'), status);
  // In a frame that has not been touched, this would take the focus from the page round it.
  if (state === 'ready' && (window === top || document.hasFocus())) element('start').focus();
}

export function hideCard() {
  element('card').hidden = true;
}

/** @type {(share: number, task?: string) => void} `share` is 0 to 1 */
export function showProgress(share, task) {
  for (const bar of [element('progress'), element('busy')]) {
    bar.setAttribute('aria-valuenow', String(Math.round(share * 100)));
    bar.style.setProperty('--share', String(share));
  }
  if (task && element('card').dataset.state === 'loading') write(element('status'), `${task}…`);
}

/** @param {string} text */
const findNotice = (text) => [...element('notices').children].find((shown) => shown.textContent === text);

/** @param {string} text of a notice that is no longer true */
export const withdrawNotice = (text) => findNotice(text)?.remove();

/**
 * A notice stays until it is pressed, or the walk has gone on for a while.
 * @param {string} text
 */
export function showNotice(text) {
  if (findNotice(text)) return;
  const notice = make('p', {}, text);
  notice.onclick = notice.onanimationend = () => notice.remove();
  element('notices').append(notice);
}
