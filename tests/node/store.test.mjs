import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createStore, STORAGE_KEY } from '../../web/storage/store.js';

const RULES = {
  quality: { initial: 'auto', choices: { auto: '', low: '' } },
  volume: { initial: 100, range: { min: 0, max: 100 } },
  bob: { initial: true },
};
const DEFAULTS = ['auto', 100, true];

function storageWith(text) {
  const items = { [STORAGE_KEY]: text };
  return () => ({ getItem: (key) => items[key] ?? null, setItem: (key, value) => (items[key] = value) });
}
const holding = (values, version = 1) => storageWith(JSON.stringify({ version, values }));
const read = (storage) => Object.keys(RULES).map(createStore(RULES, storage).get);

test('version 1, as it is written, is read', () => {
  const text = '{"version":1,"values":{"quality":"low","volume":0,"bob":false}}';
  assert.deepEqual(read(storageWith(text)), ['low', 0, false]);
  const storage = storageWith();
  createStore(RULES, storage).set('volume', 35);
  assert.equal(storage().getItem(STORAGE_KEY), '{"version":1,"values":{"volume":35}}');
});

test('a damaged value falls back alone', () => {
  for (const quality of ['best', 'toString', 3, null, ['low']]) {
    assert.deepEqual(read(holding({ quality, volume: 20, bob: false })), ['auto', 20, false]);
  }
  for (const volume of [-1, 101, '50', null, {}]) {
    assert.deepEqual(read(holding({ quality: 'low', volume, bob: 0 })), ['low', 100, true]);
  }
});

test('a damaged record, or one of another version, gives the defaults', () => {
  for (const text of [undefined, '', '{"version":1,"val', 'null', '7', '{"version":1}']) {
    assert.deepEqual(read(storageWith(text)), DEFAULTS);
  }
  for (const storage of [holding('low'), holding([1]), holding({ volume: 5 }, 2)]) {
    assert.deepEqual(read(storage), DEFAULTS);
  }
});

test('a change keeps what another tab or a later release has stored', () => {
  const storage = holding({ speed: 4 });
  const [first, second] = [createStore(RULES, storage), createStore(RULES, storage)];
  first.set('volume', 5);
  second.set('bob', false);
  assert.deepEqual(JSON.parse(storage().getItem(STORAGE_KEY)).values, { speed: 4, volume: 5, bob: false });
});

test('without storage, a setting lasts for the visit', () => {
  const store = createStore(RULES, () => assert.fail('denied'));
  store.set('volume', 5);
  assert.equal(store.get('volume'), 5);
});
