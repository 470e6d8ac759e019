// The waves that tilt the sea and do not move it. render/sea/chop.c explains their pattern.
#include "swell.h"

uniform sampler2D chop_map;

struct Chop {
    highp vec2 slope;
    highp float roughness; // the variance of the slopes that are too small to see
    highp float crest;     // in standard deviations, of the waves that may break
    highp float wake;      // the same a moment ago
};

// At a relative place. A pixel covers `footprint` metres there, and the surface itself has the waves that are
// longer than `drawn`. `ruffle` scales the ripples and `fetch` is the longest wave that there is room for.
Chop chop_at(vec2 offset, float footprint, float drawn, float ruffle, float fetch) {
    Chop chop = Chop(vec2(0), 0.0, 0.0, 0.0);
    for (int i = ROLLED + CHOP_BANDS - 1; i >= 0; i--) {
        vec4 shape = chop_shapes[i], place = chop_places[i];
        mat2 axes = mat2(shape.xy, -shape.y, shape.x);
        float wavelength = shape.z, side = wavelength * CHOP_WAVELENGTHS;
        float steepness =
            shape.w * mix(ruffle, 1.0, ramp(0.3, 6.0, wavelength)) * ramp(fetch, 0.3 * fetch, wavelength);
        float shown = ramp(0.5, 0.2, footprint / wavelength);
        chop.roughness += square(steepness) * (1.0 - shown * shown);
        if (shown == 0.0) continue;
        vec4 pattern = 2.0 * textureLod(chop_map, place.xy + offset * axes / side,
                                        safe_log2(footprint / side * float(CHOP_SIDE))) -
                       1.0;
        pattern *= CHOP_RANGE * shown;
        vec2 slope = axes * (pattern.xy * place.z + pattern.zw * place.w);
        float crest = pattern.z * place.z - pattern.x * place.w;
        // Crests are sharper than troughs, and the shorter waves crowd onto them.
        chop.slope += slope * steepness * (1.0 + 0.36 * crest) *
                      mix(1.0, 0.6, ramp(0.7 * drawn, 1.6 * drawn, wavelength));
        offset -= slope * steepness * (0.12 * wavelength);
        ruffle *= 1.0 + 0.16 * crest * step(0.5, wavelength);
        float breaks =
            7.0 * shape.w * ramp(1.0, 8.0, wavelength) * ramp(0.02 * fetch, 0.0, wavelength - fetch);
        chop.crest += breaks * crest;
        chop.wake += breaks * (0.4 * crest + 0.9 * dot(slope, shape.xy));
    }
    return chop;
}
