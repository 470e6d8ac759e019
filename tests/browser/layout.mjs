// What lies over what on the page.
import { expect } from '@playwright/test';

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The element is on the screen, and clear of every control and panel but itself. */
export async function expectCoversNoControl(page, selector, when) {
  await expect(page.locator(selector), when).toBeInViewport({ ratio: 0.99 });
  const box = await page.locator(selector).boundingBox();
  const others = page.locator(`:is(#touch > *, #menu, #photo, #prompt):not(${selector}):visible`);
  for (const other of await others.all()) {
    const covered = `${when}: ${selector} over #${await other.getAttribute('id')}`;
    expect(overlap(box, await other.boundingBox()), covered).toBe(false);
  }
}
