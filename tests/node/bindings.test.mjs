import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deriveBindings } from '../../tools/lib/bindings.mjs';
import { ROOT } from '../../tools/lib/cli.mjs';
import { loadDryCore } from '../../tools/lib/dry-core.mjs';

test('a declaration gives a typed call, unless JavaScript has no such values', () => {
  const { c, js } = deriveBindings(`
    typedef struct { float low, top_speed; /* m/s */ const char *name; } app_gear_box_t;
    app_gear_box_t app_shift_gear(app_t *app, int by, bool quickly);
    void app_watch(app_t *app, watcher_t *watcher);`);
  assert.match(js, /@typedef \{\{low: number, topSpeed: number, name: string\}\} GearBox/);
  assert.match(js, /\(by: number, quickly: boolean\) => GearBox\} \*\/\s+shiftGear:/);
  assert.doesNotMatch(c + js, /watch/);
});

test('text, numbers, structs and vectors cross in both directions', async () => {
  const core = await loadDryCore(`${ROOT}/build/web/plain.js`);
  assert.equal(core.set('seed', 'Wälder 森'), '');
  assert.equal(core.get('seed'), 'Wälder 森');
  assert.equal(core.hasWorld(), false);
  while (!core.hasWorld()) core.boot();
  core.set('rain', '0.6');
  core.setCamera([100, 90.5, 300], [100, 90.5, 290], 40);
  const { position, forward, rain, tier } = core.state();
  assert.deepEqual([position, forward, rain, tier], [[100, 90.5, 300], [0, 0, -1], 0.6, 'high']);
  core.setCamera([-900000.01, 900, 899999.99], [0, 0, 0], 40);
  assert.ok(Math.abs(core.state().position[0] + 900000.01) < 0.001);
  assert.equal(typeof core.groundAt(-9e5, 9e5).biome, 'string');
  assert.ok(core.names.places.includes('lookout'));
  assert.ok(core.names.subjects.includes('gibbon'));
  core.goTo(0.5);
  assert.ok(Math.abs(core.trailPoint(0.5)[2] - core.state().position[2]) < 0.01);
  core.setInput({ forward: 0, right: 0, sprint: false, jump: true, sink: false });
  core.step(0.1);
  assert.equal(core.state().grounded, false);
});
