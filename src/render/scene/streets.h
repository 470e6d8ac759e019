/* The air and the light among props: how much sky the streets see, and the smoke over them. */
#pragma once

#include "packet/packet.h"
#include "render/resources.h"
#include "render/view.h"

#include "frame.h"

/* Makes `street_map`. The props may be NULL. */
void streets_upload(resources_t *res, const props_t *props);
void streets_describe(const packet_t *packet, frame_block_t *frame);
void streets_draw_smoke(resources_t *res, const packet_t *packet, const view_t *unjittered);
