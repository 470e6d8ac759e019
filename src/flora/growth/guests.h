/* Where a guest can take hold of its host. */
#pragma once

#include "flora/species.h"

/* The point of the host's bark at a height and a heading, `gap` metres out. */
v3_t guest_on_trunk(const skeleton_t *host, float y, float heading, float gap);
/* A height within the guest's reach that the host's trunk has. */
float guest_height(const growth_t *growth, float share);
perch_t guest_any_perch(const growth_t *growth);
