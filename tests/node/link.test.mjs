import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addressWith, readLink } from '../../web/host/link.js';
import { fromRecord, toRecord } from '../../web/storage/visit-record.js';

const SITE = 'https://example.org/walk/';
const read = (tail) => Object.fromEntries(readLink(new URL(SITE + tail)));

test('a link that was mangled on its way reads like a clean one', () => {
  for (const tail of [
    '?seed=a+b&view=1,2&hour=17:30',
    '?SEED=a%20b&%20View=1%2C2&hour=17%3A30',
    '?seed=a+b&amp;view=1,2&amp;amp;hour=17:30',
    '?seed=a+b&amp%3Bview=1,2&#38;hour=17:30',
    '?seed=a+b&view=1%252C2&hour=17%253A30',
    '?seed%3Da+b%26view%3D1%2C2%26hour%3D17%3A30',
    '?seed%3Da%2Bb%26view%3D1%2C2%26hour%3D17%3A30=',
    '?seed=a+b?view=1,2;hour=17:30',
    '??seed=a+b&&view=1,2#hour=17:30',
    '#?seed=a+b&view=1,2&hour=17:30',
    '?seed=a+b&view=1,2&hour=17:30#top',
  ]) {
    assert.deepEqual(read(tail), { seed: 'a b', view: '1,2', hour: '17:30' }, tail);
  }
});

test('a share keeps its sign', () => {
  assert.deepEqual(read('?rain=50%&t=40%25'), { rain: '50%', t: '40%' });
});

test('any seed comes back from the link that holds it', () => {
  for (const seed of ['a?hour=5', 'x&amp;y=1', '100%25', '#t=1;u=2', 'a+b c', '<i>森</i>', 'a%3Db', '1,2']) {
    assert.deepEqual(readLink(new URL(addressWith(`${SITE}?old=1#x`, [['seed', seed]]))), [['seed', seed]]);
  }
});

test('version 1 of a visit, as it is written, is read', () => {
  const text = '{"version":1,"entry":"k3","options":{"seed":"monsoon","hour":"17.5"}}';
  const kept = fromRecord(JSON.parse(text));
  assert.deepEqual(kept, { entry: 'k3', pairs: Object.entries({ seed: 'monsoon', hour: '17.5' }) });
  assert.equal(JSON.stringify(toRecord(kept)), text);
});

test('a damaged value is left out alone, and a damaged visit or one of another version is not offered', () => {
  assert.deepEqual(fromRecord({ version: 1, options: { hour: null, rain: '1' } }).pairs, [['rain', '1']]);
  for (const record of [undefined, null, 7, {}, { version: 1, options: [] }, { version: 2, options: {} }]) {
    assert.equal(fromRecord(record), undefined);
  }
});
