#include "render/scene/streets.h"

#include "render/water/nearest.h"

#define PLUME_REACH 14.0f /* metres from its chimney */
#define SMOKE_SEEN 400.0f

void streets_upload(resources_t *res, const props_t *props) {
    texture_make(res, TEXTURE_street,
                 (gpu_texture_desc_t){.format = GPU_R8,
                                      .width = STREET_COLUMNS,
                                      .height = STREET_ROWS,
                                      .texels = props ? props->street_sky : NULL});
}

void streets_describe(const packet_t *packet, frame_block_t *frame) {
    const basis_t district = packet->props && !packet->exhibit ? packet->props->district
                                                               : basis_along(v3(1e6f, 0, 0), v3(1, 0, 0));
    const v3_t eye = basis_local(&district, packet->camera.position);
    vec4_set(frame->district, v3(eye.x, eye.z, district.x.x), district.x.z);
}

void streets_draw_smoke(resources_t *res, const packet_t *packet, const view_t *unjittered) {
    const props_t *props = packet->props;
    const list_run_t smokes =
        packet->exhibit ? packet->exhibit->prop->smokes : (list_run_t){0, props->smoke_count};
    nearest_t nearest = {.wanted = SMOKE_PLUMES + 1};
    for (int i = smokes.first; i < smokes.end; i++)
        nearest_offer(&nearest, i, v3_distance(props->smokes[i], unjittered->origin));
    /* Each fades out before another takes its place. The furthest are drawn first. */
    const float end =
        nearest.count > SMOKE_PLUMES ? minf(nearest.items[SMOKE_PLUMES].distance, SMOKE_SEEN) : SMOKE_SEEN;
    vec4 chimneys[SMOKE_PLUMES];
    int count = 0;
    for (int i = mini(nearest.count, SMOKE_PLUMES); i-- > 0;) {
        const v3_t chimney = props->smokes[nearest.items[i].index];
        const float shown = smoothstep(end, end - 10, nearest.items[i].distance);
        if (shown > 0 && view_sees_sphere(unjittered, chimney, PLUME_REACH))
            vec4_set(chimneys[count++], v3_sub(chimney, unjittered->origin),
                     (float)nearest.items[i].index + 0.99f * shown);
    }
    if (count == 0) return;
    pipeline_use(res, PIPELINE_SMOKE);
    set_view(res, unjittered->matrix[0]);
    set_vec3(res, "fall_foot", v3(0, -unjittered->origin.y, 0));
    gpu_set_uniform(res->gpu, "chimneys", GPU_VEC4, chimneys[0], count);
    gpu_draw(res->gpu, count * SMOKE_PUFFS);
}
