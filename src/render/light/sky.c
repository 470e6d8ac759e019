#include "render/light/sky.h"

enum { SKY_SIZE = 32, CUBE_FACES = 6, FACES = CUBE_FACES * (1 + SKY_LEVELS), FEWEST_FACES = 2 };

/* Every face is drawn again before the sun has moved by this many radians, or the cloud by this much, so that
 * no face changes by a step that can be seen. */
#define SUN_STEP 0.004f
#define CLOUD_STEP 0.015f

void sky_allocate(resources_t *res) {
    gpu_texture_desc_t cube = hdr_texture(SKY_SIZE, SKY_SIZE);
    cube.shape = GPU_CUBE;
    texture_make(res, TEXTURE_sky, cube);
    cube.levels = SKY_LEVELS;
    texture_make(res, TEXTURE_ambient, cube);
}

void sky_follow(sky_t *sky, const daylight_t *before, const daylight_t *now, bool at_once) {
    const float turned =
        maxf(v3_distance(before->sun, now->sun), v3_distance(before->direction, now->direction));
    const float steps = turned / SUN_STEP + fabsf(before->cloud - now->cloud) / CLOUD_STEP;
    /* The filtered faces are made from the sky's, so a round that is under way does not count. */
    if (steps > 0 || before->colour.y != now->colour.y) sky->owed = FACES + (FACES - sky->next) % FACES;
    if (sky->owed > 0 && (at_once || steps >= 1))
        *sky = (sky_t){.owed = FACES, .due = FACES};
    else
        sky->due = mini(maxi((int)ceilf(steps * FACES), FEWEST_FACES), sky->owed);
}

void sky_bake(sky_t *sky, resources_t *res) {
    for (; sky->due > 0; sky->due--, sky->owed--) {
        const int face = sky->next % CUBE_FACES, blur = sky->next / CUBE_FACES;
        gpu_begin_pass(res->gpu,
                       (gpu_pass_t){.colours = {res->textures[blur ? TEXTURE_ambient : TEXTURE_sky]},
                                    .layer = face,
                                    .level = maxi(blur - 1, 0)});
        pipeline_use(res, blur ? PIPELINE_SKY_FILTER : PIPELINE_SKY);
        set_float(res, "cube_face", (float)face);
        if (blur) set_float(res, "blur_width", (float)blur / SKY_LEVELS);
        draw_cover(res);
        sky->next = (sky->next + 1) % FACES;
    }
}
