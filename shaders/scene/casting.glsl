// For what is drawn into a shadow map.

// What lies between the light and the map's near side still casts, so it is flattened onto that side.
vec4 pancaked(vec4 clip) {
    return vec4(clip.xy, max(clip.z, -1.0), clip.w);
}
