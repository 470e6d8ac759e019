// The materials of props.
#include "props/district.glsl"
#include "props/paving.glsl"
#include "props/wares.glsl"
#include "props/weathering.glsl"
#include "props/window.glsl"

uniform sampler2D street_map;

// Edges are worn round, and chipped here and there.
void wear_edges(inout Coat coat, Spot spot) {
    float worn = 0.008 + 0.07 * square(spot.fine.x) + 0.03 * ramp(0.5, 0.2, spot.grain.height);
    vec2 turned = sign(on_face.xy) * max(1.0 - (on_face.zw - abs(on_face.xy)) / worn, 0.0);
    coat.slope += !is_wood(spot.material) || on_face.z > on_face.w ? turned : turned.yx;
    coat.colour *= 0.75 + 0.5 * traits.x;
}

// A bulb or a lamp's chimney is brightest where the eye looks straight through it.
void light_lamp(inout Surface surface, vec3 ray) {
    float lit = max(ramp(0.15, 0.6, nightfall()), traits.y);
    surface.albedo = mix(vec3(0.3, 0.28, 0.22), finish.rgb, lit);
    surface.emission = lit * (0.15 + 1.6 * square(square(ray.z)));
    surface.roughness = 0.15;
}

void main() {
    Spot spot = read_spot();
    int material = spot.material;
    mat3 frame = tangent_frame(unit(normal), position, pattern.xy);
    vec3 ray = unit(position) * frame;

    // Sun and soot have dulled every colour.
    Coat coat = Coat(mix(finish.rgb, vec3(luminance(finish.rgb)), 0.2), 0.8 * spot.grain.slope, 0.0);
    // It is read from the street that the surface faces.
    float openness = street_openness(street_map, position + 1.1 * normal, traits.w, traits.y);
    // The foot of a wall sees more of the houses opposite than the street does.
    openness *= mix(1.0, 0.35 + 0.65 * openness, (1.0 - abs(normal.y)) * (1.0 - traits.y));
    Surface surface = Surface(vec3(0), normal, 0.85, 0.3, 0.0, openness, 0.0);
    float puddle = 0.0, gloss = float(material >= MATERIAL_METAL);

    if (material == MATERIAL_PLASTER) coat.colour = vec3(0.22, 0.175, 0.125);
    if (is_wood(material))
        coat.slope = coat.slope.yx;
    else
        coat.colour *= mix(vec3(1), spot.grain.colour / PATTERN_GREY, material <= MATERIAL_STONE ? 0.9 : 0.2);
    if (material == MATERIAL_COBBLES)
        puddle = pave(coat, spot, ray, openness);
    else if (material <= MATERIAL_PLASTER)
        lay_courses(coat, spot, ray, BONDS[material]);
    if (material == MATERIAL_PLASTER) plaster(coat, spot);
    if (is_wood(material)) weather_wood(coat, spot);
    if (material > MATERIAL_PLASTER) wear_edges(coat, spot);
    if (material == MATERIAL_CLOTH || material == MATERIAL_STRIPES) {
        weave(coat, spot);
        surface.translucency = 0.16;
        surface.specular = 0.05;
    } else if (material == MATERIAL_CARVING) {
        gloss = carve(coat, spot);
    } else if (material == MATERIAL_PRODUCE) {
        ripen(coat, spot);
    } else if (material >= MATERIAL_METAL) {
        // Iron rusts, and enamel is rubbed.
        coat.slope *= 0.5;
        float rubbed =
            ramp(0.55, 0.7, 0.6 * blotches(vec3(pattern.xy, traits.x), 0.45).x + 0.5 * spot.grain.height);
        coat.colour = mix(coat.colour, vec3(0.05, 0.03, 0.018), 0.6 * rubbed);
        gloss -= rubbed;
    }
    if (material == MATERIAL_PAINT || material == MATERIAL_CARVING || material >= MATERIAL_METAL ||
        material == MATERIAL_COBBLES || material == MATERIAL_SLATES) {
        surface.roughness = max(0.4 - 0.18 * gloss + 0.35 * spot.fine.y + 0.3 * coat.hollow, 0.12);
        surface.specular = 0.35 + 0.25 * gloss;
    }
    if (material < MATERIAL_PRODUCE) stain(coat, spot);
    coat.slope *= 1.0 - puddle;
    // Dew falls on the paving at dusk.
    surface.roughness *=
        (1.0 - 0.93 * puddle) * (material == MATERIAL_COBBLES ? 1.0 - 0.45 * nightfall() : 1.0);

    surface.albedo = min(coat.colour * (1.0 - 0.4 * puddle), 0.8);
    surface.normal = unit(frame * vec3(coat.slope, 1));
    surface.openness *= 1.0 - 0.35 * coat.hollow;
    if (material == MATERIAL_WINDOW) glaze(surface, on_face.xy, on_face.zw, ray, frame, traits.x);
    if (material == MATERIAL_LAMP) light_lamp(surface, ray);
    if (material == MATERIAL_EMBERS) {
        float heat = blotches(vec3(pattern.xy * 9.0, water_seconds / 4.0), 2.0).x;
        surface.albedo = mix(vec3(0.02), finish.rgb, ramp(0.4, 0.7, heat));
        surface.emission = 5.0 * ramp(0.4, 0.8, heat);
    }
    if (material == MATERIAL_PLAIN) surface = Surface(finish.rgb, normal, 0.8, 0.1, 0.0, 1.0, 0.0);
    write_surface(surface, pattern.zw);
}
