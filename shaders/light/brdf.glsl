// How a surface gives back the light that falls on it from one direction.
#include "lib/surface.glsl"

// The share that a leaf's wax reflects when it is seen face on.
const float WAX_REFLECTANCE = 0.036;

// Schlick's (1994) approximation of Fresnel's reflectance.
float wax_fresnel(float cosine) {
    float grazing = 1.0 - cosine;
    return WAX_REFLECTANCE + (1.0 - WAX_REFLECTANCE) * square(square(grazing)) * grazing;
}

// Light that has been through a leaf has met its pigment twice, so it is yellower and purer.
vec3 transmittance(Surface surface) {
    const vec3 GREEN_PIGMENT = vec3(1.1, 1.15, 0.25), RED_PIGMENT = vec3(0.9, 0.65, 0.35);
    const vec3 NO_PIGMENT = vec3(0.85); // of white feathers and blue wings
    vec3 albedo = surface.albedo;
    vec3 pigment = mix(GREEN_PIGMENT, RED_PIGMENT, step(albedo.g, albedo.r));
    vec3 tint = albedo.b > 0.9 * albedo.g ? NO_PIGMENT : pigment;
    return surface.translucency * EFFECT(EFFECT_TRANSLUCENCY) * albedo * tint;
}

// The density of facets that face the halfway vector: GGX (Walter et al. 2007).
float ggx_distribution(float n_dot_h, float alpha) {
    float spread = square(n_dot_h) * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * spread * spread);
}

// Hammon's (2017) approximation of Smith's shadowing, divided by 4 n_dot_l n_dot_v.
float smith_visibility(float n_dot_l, float n_dot_v, float alpha) {
    return 0.5 / mix(2.0 * n_dot_l * n_dot_v, n_dot_l + n_dot_v, alpha);
}

// A leaf passes most light straight on. The cosine is between the light's way in and its way out.
float forward_lobe(float cosine) {
    return 0.8 + 1.1 * square(square(saturate(cosine)));
}

// The radiance towards the eye, for each unit of irradiance that comes from `to_light`.
vec3 direct_light(Surface surface, vec3 to_light, vec3 to_eye) {
    const float LEAST_ROUGHNESS = 0.1; // a sharper glint would only flicker
    vec3 halfway = unit(to_light + to_eye);
    float facing = dot(surface.normal, to_light);
    float n_dot_l = max(facing, 0.0);
    float n_dot_v = max(dot(surface.normal, to_eye), 0.02);
    float n_dot_h = max(dot(surface.normal, halfway), 0.0);
    float alpha = square(max(surface.roughness, LEAST_ROUGHNESS));

    float facets = ggx_distribution(n_dot_h, alpha) * smith_visibility(n_dot_l, n_dot_v, alpha);
    float reflectance = wax_fresnel(saturate(dot(halfway, to_eye)));
    float glint = facets * reflectance * surface.specular * EFFECT(EFFECT_GLINTS);
    float from_behind = max(-facing, 0.0) * forward_lobe(dot(-to_eye, to_light));
    return (surface.albedo / PI + glint) * n_dot_l + transmittance(surface) * (from_behind / PI);
}
