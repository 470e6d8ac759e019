// Fireflies wander low over the ground, in a box that follows the camera, and each flashes at its own pace.
#include "lib/land.glsl"
#include "particles/sprite.glsl"

uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

const float BOX_METRES = 48.0;
// As stored, so that they look as bright in twilight as on the darkest night.
const vec3 GLOW = vec3(0.55, 1.0, 0.04) * 30.0 * DAY_PRE_EXPOSURE;

// Metres from its home. Both loops go round a whole number of times while `periods` rises by 1.
vec3 wander(float periods, vec3 wide_phases, vec3 tight_phases) {
    vec3 wide = sin(TAU * (periods * vec3(2, 5, 3) + wide_phases)) * vec3(1.3, 0.3, 1.3);
    vec3 tight = 0.25 * sin(TAU * (periods * vec3(11, 17, 13) + tight_phases));
    return wide + tight;
}

// 0 to 1: a quick rise and a slow fade, every two to four seconds.
float flash(float periods, float pace, float phase) {
    float beat = fract(periods * floor(18.0 + 14.0 * pace) + phase);
    return ramp(0.0, 0.06, beat) * ramp(0.45, 0.1, beat);
}

void main() {
    int firefly = gl_VertexID / 3;
    vec3 home = hash3(ivec3(firefly, 11, 1));
    vec3 traits = hash3(ivec3(firefly, 12, 2));
    float shyness = traits.z;
    float brightness = mix(0.12, 1.0, square(fract(9.0 * traits.y)));

    float periods = water_seconds / WATER_PERIOD;
    vec3 strayed = wander(periods, traits, home);
    position = in_camera_box(home, strayed, BOX_METRES);
    float altitude = 0.9 + 7.0 * home.y * home.y * home.y + strayed.y;
    position.y = ground_height(position.xz + camera.xz) + altitude - camera.y;

    float is_out = ramp(shyness, shyness + 0.1, 1.1 * firefly_share) * (1.0 - solo);
    float in_range = ramp(0.5 * BOX_METRES, 0.35 * BOX_METRES, length(position));
    float shown = flash(periods, traits.x, traits.y) * is_out * in_range;

    // A far one is drawn larger than life, and dimmer for it.
    float least_radius = tan_half_fov * sprite_depth(position) * max(0.006, 2.4 * canvas_pixel.y);
    float radius = max(0.004, least_radius);
    colour = vec4(GLOW * shown * brightness * min(0.008 / radius, 0.4), 0);

    corner = disc_corner(gl_VertexID);
    vec3 to_corner = (unit(view_right) * corner.x + unit(view_up) * corner.y) * radius;
    gl_Position = view * vec4(position + to_corner * step(0.001, shown), 1);
}
