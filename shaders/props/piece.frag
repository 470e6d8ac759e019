// The materials of props.
#include "props/district.glsl"
#include "props/walls.glsl"
#include "props/weathering.glsl"
#include "props/window.glsl"

uniform sampler2D street_map;

const vec3 GILT = vec3(0.5, 0.33, 0.09);

void main() {
    Spot spot = read_spot();
    int material = spot.material;
    mat3 frame = tangent_frame(unit(normal), position, pattern.xy);
    vec3 ray = unit(position) * frame;
    Coat coat = Coat(finish.rgb, 0.8 * spot.grain.slope, 0.0);
    // It is read from the street that the surface faces.
    float openness = street_openness(street_map, position + 1.1 * normal, traits.w, traits.y);
    Surface surface = Surface(vec3(0), normal, 0.85, 0.3, 0.0, openness, 0.0);

    if (material == MATERIAL_PLASTER) coat.colour = vec3(0.2, 0.14, 0.1);
    if (is_wood(material))
        coat.slope = coat.slope.yx;
    else
        coat.colour *= mix(vec3(1), spot.grain.colour / PATTERN_GREY, material <= MATERIAL_STONE ? 0.9 : 0.2);
    if (material <= MATERIAL_PLASTER) lay_courses(coat, spot, ray);
    if (material == MATERIAL_PLASTER) plaster(coat, spot);
    if (is_wood(material)) weather_wood(coat, spot);
    if (material > MATERIAL_PLASTER) {
        coat.colour *= 0.8 + 0.4 * traits.x;
        // Edges are worn round.
        vec2 turned = max(1.0 - (on_face.zw - abs(on_face.xy)) / (0.006 + 0.03 * spot.fine.x), 0.0);
        if (!is_wood(material) || on_face.z > on_face.w)
            coat.slope += sign(on_face.xy) * turned;
        else
            coat.slope += (sign(on_face.xy) * turned).yx;
    }
    if (material == MATERIAL_CLOTH || material == MATERIAL_STRIPES) {
        if (material == MATERIAL_STRIPES && fract(1.5 * pattern.x) < 0.5)
            coat.colour = vec3(0.52, 0.48, 0.39);
        coat.slope =
            vec2(1.1, 0.3) * (blotches(vec3(pattern.xy * vec2(1, 0.22), 9.0 * traits.x), 1.5).xy - 0.5);
        surface.translucency = 0.25;
        surface.specular = 0.05;
    } else if (material == MATERIAL_CARVING) {
        coat.colour =
            mix(finish.rgb, GILT, max(ramp(0.68, 0.78, spot.grain.height), ramp(0.05, 0.04, spot.edge)));
        coat.slope = spot.grain.slope;
    } else if (material >= MATERIAL_METAL) {
        coat.slope *= 0.35;
        // Fruit is never of one colour, nor is iron.
        coat.colour *= exp2(vec3(1.6, 2.1, 1.9) * (blotches(vec3(pattern.xy, traits.x), 0.45).x - 0.5));
    }
    if (material == MATERIAL_PAINT || material == MATERIAL_CARVING || material >= MATERIAL_METAL ||
        material == MATERIAL_COBBLES || material == MATERIAL_SLATES) {
        surface.roughness =
            (material >= MATERIAL_METAL ? 0.2 : 0.35) + 0.35 * spot.fine.y + 0.4 * coat.hollow;
        surface.specular = material == MATERIAL_METAL ? 1.0 : 0.55;
    }
    if (material < MATERIAL_SKIN) stain(coat, spot);

    float puddle = material == MATERIAL_COBBLES ? tread(coat, spot, surface.openness) : 0.0;
    coat.slope *= 1.0 - puddle;
    surface.roughness *= 1.0 - 0.93 * puddle;

    surface.albedo = min(coat.colour, 0.8);
    surface.normal = unit(frame * vec3(coat.slope, 1));
    surface.openness *= 1.0 - 0.35 * coat.hollow;
    if (material == MATERIAL_WINDOW) glaze(surface, on_face.xy, on_face.zw, ray, frame, traits.x);
    if (material == MATERIAL_LAMP) {
        float lit = max(ramp(0.15, 0.6, nightfall()), traits.y);
        surface.albedo = mix(vec3(0.12), finish.rgb, lit);
        surface.emission = 0.55 * lit;
    }
    if (material == MATERIAL_EMBERS) {
        float heat = blotches(vec3(pattern.xy * 4.0, water_seconds / 4.0), 2.0).x;
        surface.albedo = mix(vec3(0.02), finish.rgb, ramp(0.4, 0.7, heat));
        surface.emission = 7.0 * ramp(0.35, 0.75, heat);
    }
    write_surface(surface, pattern.zw);
}
