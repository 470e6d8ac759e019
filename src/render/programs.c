#include "core/arena.h"
#include "render/gpu.h"
#include "render/shader_sources.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *vertex, *fragment;
} program_desc_t;

static const program_desc_t PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_WOOD] = {"wood.vert", "wood.frag"},
    [PROGRAM_LEAF] = {"sheet.vert", "leaf.frag"},
    [PROGRAM_CARD] = {"sheet.vert", "card.frag"},
    [PROGRAM_GROUND] = {"ground.vert", "ground.frag"},
    [PROGRAM_HILLS] = {"hills.vert", "hills.frag"},
    [PROGRAM_BLOCK] = {"block.vert", "block.frag"},
    [PROGRAM_BLOCK_DEPTH] = {"block.vert", "depth.frag"},
    [PROGRAM_ROCK] = {"rock.vert", "rock.frag"},
    [PROGRAM_ROCK_DEPTH] = {"rock.vert", "depth.frag"},
    [PROGRAM_WOOD_DEPTH] = {"caster.vert", "depth.frag"},
    [PROGRAM_SHEET_DEPTH] = {"caster.vert", "cutout_depth.frag"},
    [PROGRAM_GROUND_DEPTH] = {"ground.vert", "depth.frag"},
    [PROGRAM_FIGURE] = {"figure.vert", "figure.frag"},
    [PROGRAM_FIGURE_DEPTH] = {"figure.vert", "depth.frag"},
    [PROGRAM_FIGURE_RELIEF] = {"figure_atlas.vert", "figure_relief.frag"},
    [PROGRAM_PAINT_HIKER] = {"figure_atlas.vert", "paint_hiker.frag"},
    [PROGRAM_PAINT_ANIMAL] = {"figure_atlas.vert", "paint_animal.frag"},
    [PROGRAM_BAKE_NOISE] = {"screen.vert", "bake_noise.frag"},
    [PROGRAM_BAKE_LEAF] = {"screen.vert", "bake_leaf.frag"},
    [PROGRAM_BAKE_CARD] = {"screen.vert", "bake_card.frag"},
    [PROGRAM_BAKE_TILE] = {"screen.vert", "bake_tile.frag"},
    [PROGRAM_SURF_MUD] = {"screen.vert", "surf_mud.frag"},
    [PROGRAM_SURF_LITTER] = {"screen.vert", "surf_litter.frag"},
    [PROGRAM_SURF_ROCK] = {"screen.vert", "surf_rock.frag"},
    [PROGRAM_SURF_SMOOTH_BARK] = {"screen.vert", "surf_smooth_bark.frag"},
    [PROGRAM_SURF_FURROWED_BARK] = {"screen.vert", "surf_furrowed_bark.frag"},
    [PROGRAM_SURF_RINGED_BARK] = {"screen.vert", "surf_ringed_bark.frag"},
    [PROGRAM_SURF_MOSS] = {"screen.vert", "surf_moss.frag"},
    [PROGRAM_SURF_SANDSTONE] = {"screen.vert", "surf_sandstone.frag"},
    [PROGRAM_SURF_BANDS] = {"screen.vert", "surf_bands.frag"},
    [PROGRAM_SURF_PANELS] = {"screen.vert", "surf_panels.frag"},
    [PROGRAM_SURF_COBBLES] = {"screen.vert", "surf_cobbles.frag"},
    [PROGRAM_SURF_RIPPLES] = {"screen.vert", "surf_ripples.frag"},
    [PROGRAM_SKY] = {"screen.vert", "sky.frag"},
    [PROGRAM_SKY_FILTER] = {"screen.vert", "sky_filter.frag"},
    [PROGRAM_OCCLUSION] = {"screen.vert", "occlusion.frag"},
    [PROGRAM_AIR] = {"screen.vert", "air.frag"},
    [PROGRAM_LIGHT] = {"screen.vert", "light.frag"},
    [PROGRAM_BACKDROP] = {"screen.vert", "backdrop.frag"},
    [PROGRAM_MIRROR] = {"screen.vert", "mirror.frag"},
    [PROGRAM_WATER] = {"water.vert", "water.frag"},
    [PROGRAM_STRAND] = {"strand.vert", "strand.frag"},
    [PROGRAM_DROP] = {"drop.vert", "drop.frag"},
    [PROGRAM_SPLASH] = {"splash.vert", "drop.frag"},
    [PROGRAM_MIST] = {"mist.vert", "mist.frag"},
    [PROGRAM_METER] = {"screen.vert", "meter.frag"},
    [PROGRAM_EXPOSURE] = {"screen.vert", "exposure.frag"},
    [PROGRAM_RESOLVE] = {"screen.vert", "resolve.frag"},
    [PROGRAM_DUST] = {"dust.vert", "dust.frag"},
    [PROGRAM_RAIN] = {"rain.vert", "drop.frag"},
    [PROGRAM_FIREFLY] = {"firefly.vert", "drop.frag"},
    [PROGRAM_BLOOM_DOWN] = {"screen.vert", "bloom_down.frag"},
    [PROGRAM_BLOOM_UP] = {"screen.vert", "bloom_up.frag"},
    [PROGRAM_LENS] = {"screen.vert", "lens.frag"},
    [PROGRAM_SWATCH] = {"screen.vert", "swatch.frag"},
    [PROGRAM_CHANNEL] = {"screen.vert", "channel.frag"},
};

#define TEXTURE_NAME(name) #name "_map",
static const char *const TEXTURE_NAMES[TEXTURE_COUNT] = {TEXTURE_LIST(TEXTURE_NAME)};
static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {"view", "args", "table"};

static GLuint attach_shader(GLuint program, GLenum stage, const char *name) {
    int i = 0;
    while (i < shader_source_count && strcmp(shader_sources[i].name, name) != 0) i++;
    require_room(i < shader_source_count, name);
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, shader_sources[i].piece_count, shader_sources[i].pieces, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

void gpu_submit_programs(gpu_t *gpu) {
    if (gpu->programs->name) return;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        program_t *program = &gpu->programs[i];
        program->name = glCreateProgram();
        program->shaders[0] = attach_shader(program->name, GL_VERTEX_SHADER, PROGRAMS[i].vertex);
        program->shaders[1] = attach_shader(program->name, GL_FRAGMENT_SHADER, PROGRAMS[i].fragment);
        glLinkProgram(program->name);
    }
    glFlush();
}

static void explain_failure(gpu_t *gpu, program_id_t id) {
    char log[GPU_ERROR_MAX - 200] = "";
    glGetProgramInfoLog(gpu->programs[id].name, sizeof log, NULL, log);
    const GLuint *shaders = gpu->programs[id].shaders;
    for (int i = 0; i < 2; i++) {
        GLint compiled = 0;
        glGetShaderiv(shaders[i], GL_COMPILE_STATUS, &compiled);
        if (!compiled) glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    }
    (void)snprintf(gpu->error, sizeof gpu->error, "The graphics driver refused the shaders %s and %s: %s",
                   PROGRAMS[id].vertex, PROGRAMS[id].fragment, log);
}

bool gpu_link_program(gpu_t *gpu, program_id_t id) {
    program_t *program = &gpu->programs[id];
    GLint linked = 0;
    glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (!linked) {
        explain_failure(gpu, id);
        return false;
    }
    glUseProgram(program->name);
    for (int i = 0; i < UNIFORM_COUNT; i++)
        program->uniforms[i] = glGetUniformLocation(program->name, UNIFORM_NAMES[i]);
    for (texture_id_t texture = 0; texture < TEXTURE_COUNT; texture++) {
        GLint location = glGetUniformLocation(program->name, TEXTURE_NAMES[texture]);
        if (location < 0) continue;
        require_room(program->sampler_count < PROGRAM_SAMPLER_MAX, "a program's samplers");
        glUniform1i(location, program->sampler_count);
        program->samplers[program->sampler_count++] = texture;
    }
    return true;
}

void gpu_use(gpu_t *gpu, program_id_t id) {
    const program_t *program = gpu->current = &gpu->programs[id];
    glUseProgram(program->name);
    for (int i = 0; i < program->sampler_count; i++) {
        glActiveTexture(GL_TEXTURE0 + (GLenum)i);
        gpu_bind_texture(gpu, program->samplers[i]);
    }
}

void gpu_args(const gpu_t *gpu, float x, float y, float z, float w) {
    glUniform4f(gpu->current->uniforms[UNIFORM_ARGS], x, y, z, w);
}

void gpu_table(const gpu_t *gpu, const float *rows, int count) {
    glUniform4fv(gpu->current->uniforms[UNIFORM_TABLE], count, rows);
}
