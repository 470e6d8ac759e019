// What Save tells the visitor, and what it names the file.
import { expect, test } from '@playwright/test';
import { addWalkFrame, serveOrigin } from './outer-page.mjs';
import { shareVisit } from './visit.mjs';

const QUERY = 'manual&tier=low&camera=fly';
const visit = shareVisit({
  query: QUERY,
  host: { isolated: false },
  gpu: 'Test GPU',
  timezoneId: 'Asia/Kathmandu',
});

const downloads = [];
test.beforeAll(
  () => void visit.page.on('download', (download) => downloads.push(download.suggestedFilename())),
);
test.beforeEach(() => void downloads.splice(0));

const save = (frame) => frame.locator('#view').press('Enter');
const notices = (frame) => frame.locator('#notices p');

/** Until the next call, every picture that is read from a canvas has up to `most` added to each value. */
const addNoise = (most) =>
  visit.page.evaluate((most) => {
    window.toBlob ??= HTMLCanvasElement.prototype.toBlob;
    HTMLCanvasElement.prototype.toBlob = function (callback) {
      const { width, height } = this;
      const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
      copy.drawImage(this, 0, 0);
      const image = copy.getImageData(0, 0, width, height);
      image.data.set(image.data.map((value, i) => (i % 4 === 3 ? value : value ^ ((i * 89) & most))));
      copy.putImageData(image, 0, 0);
      window.toBlob.call(copy.canvas, callback);
    };
  }, most);

test('Save says that it worked, and names the file by the local time', async () => {
  for (const [utc, name] of [
    ['2027-03-04T20:30:05Z', 'jungle-trail-2027-03-05-02-15-05.png'],
    ['2027-03-05T01:00:00Z', 'jungle-trail-2027-03-05-06-45-00.png'],
  ]) {
    await visit.page.clock.setFixedTime(utc);
    await save(visit.page);
    await expect.poll(() => downloads.at(-1)).toBe(name);
    await expect(notices(visit.page)).toHaveText([`Saved ${name} to your downloads.`]);
  }
});

test('a browser that scrambles canvases is named, and one that flips lowest bits still saves', async () => {
  await addNoise(255);
  await save(visit.page);
  await expect(notices(visit.page)).toHaveText([/not saved.*scrambles.*fingerprinting/]);
  await addNoise(1);
  await save(visit.page);
  await expect(notices(visit.page)).toHaveText([/^Saved/]);
  await expect.poll(() => downloads.length).toBe(1);
});

const SANDBOX = 'allow-scripts allow-same-origin';

for (const [where, sandbox, message] of [
  ['this', SANDBOX, /not saved.*allow-downloads/],
  ['this', `${SANDBOX} allow-downloads`, /^Saved/],
  ['another', SANDBOX, /If no file arrives, the sandbox/],
]) {
  test(`Save in a page of ${where} origin, with the sandbox "${sandbox}"`, async () => {
    const other = await serveOrigin();
    await visit.page.route('**/outer', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<body>' }),
    );
    await visit.page.goto(where === 'this' ? `${visit.url}outer` : other.origin);
    const frame = await addWalkFrame(visit.page, { src: `${visit.url}?${QUERY}`, sandbox });
    await save(frame);
    await expect(notices(frame)).toHaveText([message]);
    await expect.poll(() => downloads.length).toBe(sandbox === SANDBOX ? 0 : 1);
    if (where === 'another') visit.faults.splice(0); // the browser logs the download that it drops
    other.close();
  });
}
