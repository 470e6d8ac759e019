import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layerFaults } from '../../tools/lib/layers.mjs';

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
