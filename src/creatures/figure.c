#include "creatures/figure.h"

#include "creatures/animals.h"
#include "creatures/people/hiker.h"

const figure_model_t *const FIGURE_MODELS[FIGURE_KINDS] = {
    [FIGURE_HIKER] = &HIKER,
#define ANIMAL(id, count, paint) [FIGURE_##id] = &id##_MODEL,
#include "animals.def"
#undef ANIMAL
};

int figure_bone(const figure_model_t *model, int bone, v3_t *joint) {
    bool right = bone >= model->bone_count;
    const bone_t *row = &model->bones[right ? bone - model->bone_count + model->first_paired_bone : bone];
    *joint = v3((right ? -MM : MM) * row->joint[0], MM * row->joint[1], MM * row->joint[2]);
    return right ? figure_mirror_bone(model, row->parent) : row->parent;
}
