/* Bakes every kind of leaf from its row of LEAVES. */
#pragma once

#include "render/bakes/bakery.h"

void bake_leaves(const bakery_t *bakery);
