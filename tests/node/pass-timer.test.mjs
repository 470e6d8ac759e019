import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPassTimer } from '../../web/host/pass-timer.js';

/** The GPU's mean ms by pass after these frames, each a list of passes that take 2 ms. */
function meansAfter(frames) {
  const gl = {
    QUERY_RESULT: 'result',
    getExtension: () => ({}),
    getQueryParameter: (query, name) => name !== 'result' || 2e6,
  };
  for (const name of [
    'getParameter',
    'isContextLost',
    'createQuery',
    'beginQuery',
    'endQuery',
    'deleteQuery',
  ]) {
    gl[name] = () => {};
  }
  const timer = createPassTimer({ gl, core: { renderByPass: (onPass) => frames.shift().forEach(onPass) } });
  while (frames.length > 0) timer.render();
  return Object.fromEntries([...timer.gpu].map(([pass, ms]) => [pass, Number(ms.toFixed(2))]));
}

test('a pass costs what it takes in a frame, whether it runs twice or no longer runs', () => {
  const frames = [['sky', 'shadows'], ...Array(100).fill(['shadows', 'shadows'])];
  assert.deepEqual(meansAfter(frames), { sky: 0, shadows: 4 });
});
