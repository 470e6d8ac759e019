// What boats and the swimmer leave on the water: two feathered arms at Kelvin's angle, waves across the track
// between them, and foam at the bow and astern.

struct Wake {
    highp vec2 slope;
    highp float foam;
};

const float KELVIN_TANGENT = 0.354;
const float WAKE_SECONDS = WAKE_INTERVAL * float(WAKE_POINTS - 2);

// The nearest point of one track, as wake_points has them, and the way astern there.
vec4 nearest_on_track(int first, vec2 place, out vec2 astern) {
    vec4 nearest = wake_points[first];
    astern = vec2(0);
    for (int i = first; i < first + WAKE_POINTS - 1; i++) {
        vec2 leg = wake_points[i + 1].xy - wake_points[i].xy;
        float share = saturate(dot(place - wake_points[i].xy, leg) / max(dot(leg, leg), 1e-4));
        vec4 point = mix(wake_points[i], wake_points[i + 1], share);
        if (distance(place, point.xy) >= distance(place, nearest.xy)) continue;
        nearest = point;
        astern = leg / max(length(leg), 1e-3);
    }
    return nearest;
}

// `ragged` is a noise about 0.
void add_wake(inout Wake wake, int index, vec2 place, float footprint, float ragged) {
    vec2 astern, size = wake_shapes[index].xy;
    vec4 track = nearest_on_track(index * WAKE_POINTS, place, astern);
    float age = track.z, speed = track.w, behind = age * speed, aside = distance(place, track.xy);
    vec2 outward = (place - track.xy) / max(aside, 1e-3);
    float strength =
        ramp(0.1, 1.4, speed) * ramp(WAKE_SECONDS, 0.2 * WAKE_SECONDS, age) * ramp(0.0, 0.3, behind);

    float arm = max(KELVIN_TANGENT * behind, size.y * (1.1 - square(saturate(1.0 - behind / size.x)))),
          off_arm = (aside - arm) / (0.25 + 0.09 * behind);
    // A wave that keeps up with a boat is the longer the faster that goes.
    float wavelength = 0.45 + 0.55 * size.y + 0.3 * speed, number = TAU / wavelength;
    float feather = cos(number * (1.3 * aside - 0.8 * behind) + 5.0 * ragged) * exp(-0.6 * off_arm * off_arm),
          across = cos(0.7 * number * (behind + 0.25 * aside) + 3.0 * ragged) * ramp(0.5, -1.5, off_arm);
    wake.slope += (0.2 * feather * (0.82 * outward - 0.57 * astern) + 0.06 * across * astern) * strength *
                  ramp(0.5 * wavelength, 0.12 * wavelength, footprint);

    float bow = exp(-2.0 * off_arm * off_arm - behind / (1.3 * size.x)),
          churn = exp(-square(aside / (0.5 * size.y + 0.05 * behind)) -
                      0.2 * max(behind - 2.0 * size.x, 0.0) / max(speed, 0.1)) *
                  ramp(size.x, 2.0 * size.x, behind);
    wake.foam =
        max(wake.foam, strength * min(0.5 + 0.1 * speed, 0.8) * max(bow, churn) * (1.0 + 1.2 * ragged));
}

Wake wakes_at(vec2 place, float footprint, float ragged) {
    Wake wake = Wake(vec2(0), 0.0);
    for (int i = 0; i < WAKE_MAX; i++) {
        if (distance(place, wake_points[i * WAKE_POINTS].xy) < wake_shapes[i].z)
            add_wake(wake, i, place, footprint, ragged);
    }
    return wake;
}
