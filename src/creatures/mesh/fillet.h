/* Makes one body of several parts: where a limb meets the trunk, both swell into a smooth union. */
#pragma once

#include "creatures/mesh/loft.h"

/* Joins each patch whose part has a `fillet` to the first. */
void fillet_patches(const patch_t *patches, int count);
