// What the local lights do to surfaces.
#include "light/brdf.glsl"
#include "light/lamps/lamps.glsl"

// The radiance towards the eye. `first_seen` is the share of the first lamp that no shadow hides.
vec3 lamp_light(Surface surface, vec3 position, vec3 to_eye, float first_seen) {
    const float LEAST_ROUGHNESS = 0.22; // a lamp is wider than the sun, and so is its glint
    const float BOUNCED = 0.07;         // the share that comes from all sides, off whatever else it lights
    surface.roughness = max(surface.roughness, LEAST_ROUGHNESS);
    vec3 sum = vec3(0);
    for (int group = 0; group * LAMP_GROUP < lamp_count; group++) {
        uvec4 bits = cluster_lamps(cluster_at(position), group);
        while (bits != uvec4(0)) {
            int index = group * LAMP_GROUP + take_lowest(bits);
            Lamp lamp = read_lamp(index);
            vec3 arriving = lamp_irradiance(lamp, position) * (index == 0 ? first_seen : 1.0);
            sum += arriving * (direct_light(surface, unit(lamp.position - position), to_eye) +
                               surface.albedo * (BOUNCED / PI));
        }
    }
    return sum;
}
