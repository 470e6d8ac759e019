import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layerFaults, wordFaults } from '../../tools/lib/layers.mjs';

test('includes may point down, and within a layer', () => {
  const text = '#include "gpu/gpu.h"\n#include "world/world.h"\n#include "frame.h"';
  assert.deepEqual(layerFaults('src/render/light/sky.c', text), []);
  assert.deepEqual(layerFaults('src/gpu/state.h', '#include <GLES3/gl3.h>'), []);
});

test('an include that points up, sideways or at a host is reported with its line', () => {
  const broken = [
    ['src/places/valley/site.c', '"sim/sim.h"'],
    ['src/world/animals/deer.c', '<render/view.h>'],
    ['src/audio/voices/song.h', '"world/world.h"'],
    ['src/render/passes.c', '"sim/sim.h"'],
    ['src/packet/packet.h', '"sim/pose.h"'],
    ['src/sim/sim.c', '"audio/message.h"'],
    ['src/land/ground.c', '"flora/plant.h"'],
    ['src/flora/model.c', '"building/masonry.h"'],
    ['src/building/decay.c', '"places/scenery.h"'],
    ['src/places/scenery.h', '"world/chunk.h"'],
    ['src/world/world.h', '"places/valley/site.h"'],
    ['src/places/town/quay.c', '"places/valley/site.h"'],
    ['src/core/vec.h', '"../app/app.h"'],
    ['src/app/app.c', '<GLES3/gl3.h>'],
    ['src/render/light/sky.c', '<GLES3/gl3.h>'],
    ['src/render/light/sky.c', '"gpu/state.h"'],
    ['src/gpu/device.c', '"render/tier.h"'],
    ['src/gpu/device.c', '<emscripten.h>'],
    ['src/gpu/device.c', '<EGL/egl.h>'],
  ];
  for (const [path, target] of broken) {
    assert.match(layerFaults(path, `\n#include ${target}`).join(), new RegExp(`^${path}:2: `));
  }
});

test('a folder that is no layer is reported', () => {
  assert.equal(layerFaults('src/misc/a.c', '').length, 1);
});

test("a place's own files and the list of places may include from its folder", () => {
  for (const path of ['src/places/valley/gate.c', 'src/places/places.c']) {
    assert.deepEqual(layerFaults(path, '#include "places/valley/site.h"'), []);
  }
});

test("the valley's words are reported where every place must look alike", () => {
  for (const line of [
    'x = TRAIL_LENGTH;',
    '/* by the Temple */',
    'tile.in_pool',
    'tour.next_stop++',
    'STOP_T[0]',
  ]) {
    assert.match(wordFaults('src/sim/sim.c', `\n${line}`).join(), /^src\/sim\/sim.c:2: /);
    assert.equal(wordFaults('shaders/water/water.frag', line).length, 1);
    assert.deepEqual(wordFaults('src/places/valley/site.c', line), []);
  }
  assert.deepEqual(
    wordFaults('src/render/a.c', 'flora.pool; /* The pool of vertices. It stops trailing. */'),
    [],
  );
});
