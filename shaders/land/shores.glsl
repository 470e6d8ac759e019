// What is known of the coast. world/vicinity/relief.c writes it.
#include "dunes.h"
#include "lib/relief.glsl"

uniform sampler2DArray shore_map;

// As in landform_t.
struct Shore {
    highp float inshore, fresh, dunes;
    highp float marine; // 1 where bare ground is the sea's sand, and 0 where it is a river's gravel
};

vec2 read_shore_map(vec2 world, float level) {
    return textureLod(shore_map, vec3((relief_cells(world, level) + 0.5) / float(RELIEF_SIDE), level), 0.0)
        .xy;
}

Shore unpack_shore(vec2 stored) {
    return Shore(stored.x, max(-stored.y, 0.0), max(stored.y - STILL_SAND, 0.0),
                 max(ramp(0.0, 0.1 * STILL_SAND, stored.y), ramp(40.0, 28.0, stored.x)));
}

// At a relative place. It passes smoothly from one level to the next.
Shore shore_at(vec2 offset) {
    float level = relief_level(offset), finer = floor(level);
    vec2 world = offset + camera.xz;
    return unpack_shore(mix(read_shore_map(world, finer),
                            read_shore_map(world, min(finer + 1.0, float(RELIEF_LEVELS - 1))),
                            ramp(0.5, 1.0, level - finer)));
}

// `rounding` is as in dunes.h.
Dune dune_here(vec2 offset, float share, float rounding) {
    vec2 place = dune_place + offset * mat2(WIND_X, WIND_Z, -WIND_Z, WIND_X);
    return dune_at(place.x, place.y, share, rounding);
}
