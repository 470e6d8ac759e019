// Reads what exposure.frag has chosen for this frame.
uniform sampler2D exposure_map;

// Stored light times this is exposed light, which the film takes.
float exposure_gain() {
    return texelFetch(exposure_map, ivec2(0), 0).x;
}

// One over the distance that is in focus.
float focus_nearness() {
    return texelFetch(exposure_map, ivec2(0), 0).y;
}

// 0 in a forest, and 1 on a beach.
float scene_openness() {
    return texelFetch(exposure_map, ivec2(0), 0).w;
}
