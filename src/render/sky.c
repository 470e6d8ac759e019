#include "render/sky.h"

#include "core/scalar.h"

#include <cglm/types.h>

#include "frame.h"

enum { SKY_SIZE = 32 };

void sky_bake(gpu_t *gpu) {
    if (!gpu->textures[TEXTURE_sky].name) {
        gpu_texture(gpu, TEXTURE_sky, (texture_desc_t){GL_TEXTURE_CUBE_MAP, GL_RGBA16F, SKY_SIZE, SKY_SIZE});
        gpu_texture(
            gpu, TEXTURE_ambient,
            (texture_desc_t){GL_TEXTURE_CUBE_MAP, GL_RGBA16F, SKY_SIZE, SKY_SIZE, .levels = SKY_LEVELS});
    }
    for (int level = -1; level < SKY_LEVELS; level++) {
        gpu_use(gpu, level < 0 ? PROGRAM_SKY : PROGRAM_SKY_FILTER);
        for (int face = 0; face < 6; face++) {
            gpu_target(gpu, (target_t){1,
                                       {level < 0 ? TEXTURE_sky : TEXTURE_ambient},
                                       .layer = face,
                                       .level = maxi(level, 0)});
            gpu_args(gpu, (float)face, (float)(level + 1) / SKY_LEVELS, 0, 0);
            gpu_cover(gpu);
        }
    }
}
