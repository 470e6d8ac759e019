/* Draws the sea, and what is seen from under any water. */
#pragma once

#include "packet/packet.h"
#include "render/scene/geometry.h"

#include "frame.h"

void sea_describe(const packet_t *packet, frame_block_t *frame);
/* Whether any of the lens is under water, and whether all of it is. */
bool sea_wets_lens(const frame_block_t *frame);
bool sea_covers_lens(const frame_block_t *frame);
/* Passes of their own, over the lit scene. They overwrite TEXTURE_occlusion, and add the sea to the depth. */
void sea_draw(resources_t *res, const geometry_t *geometry, const view_t *view, const frame_block_t *frame,
              gpu_instances_t patches);
