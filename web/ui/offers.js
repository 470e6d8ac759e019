// The buttons by which a ride, a boat or a landing offers itself.
import { element, write } from './page.js';

/** What comes before an offer's subject. @type {Record<string, string>} */
const VERBS = {
  ride: 'Ride the',
  board: 'Board the',
  leave: 'Get off',
  call: 'Call the',
  skip: 'Skip the',
  sail: 'Sail to the',
  steer: 'Take the',
  release: 'Leave the',
};

/** @type {(walk: import('../host/walk.js').Walk, slot: number) => void} */
export function acceptOffer(walk, slot) {
  walk.core.accept(slot);
  walk.showChange();
}

/**
 * @param {import('../host/walk.js').Walk} walk
 * @returns {() => void} shows the offers that are made now
 */
export function createOffers(walk) {
  const buttons = [...element('offers').querySelectorAll('button')];
  buttons.forEach((button, slot) => {
    button.onclick = () => {
      acceptOffer(walk, slot);
      element('view').focus();
    };
  });
  return () =>
    buttons.forEach((button, slot) => {
      const offer = walk.walking ? walk.core.offer(slot) : undefined;
      if (button.hidden !== !offer?.name) button.hidden = !offer?.name;
      if (offer?.name)
        write(button.children[0], `${VERBS[offer.name]} ${offer.subject.replaceAll('-', ' ')}`.trim());
    });
}
