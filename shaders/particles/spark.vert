// A point of light at each lamp that has a spark, such as a firefly.
#include "light/lamps/lamps.glsl"
#include "particles/sprite.glsl"

uniform mat4 view;

out vec3 position;
out vec2 corner;
out vec4 colour;

void main() {
    int index = gl_VertexID / 3;
    Lamp lamp = read_lamp(index);
    float spark = lamp_texel(index, LAMP_EFFECTS_ROW).y;
    position = lamp.position;

    // A far one is drawn larger than life, and dimmer for it.
    float least_radius = tan_half_fov * sprite_depth(position) * max(0.0035, 2.2 * canvas_pixel.y);
    float radius = max(0.007, least_radius);
    colour = vec4(lamp.colour * spark * min(square(0.007 / radius), 0.15), 0);

    corner = disc_corner(gl_VertexID);
    vec3 to_corner = (unit(view_right) * corner.x + unit(view_up) * corner.y) * radius;
    gl_Position = view * vec4(position + to_corner * step(0.001, spark), 1);
}
