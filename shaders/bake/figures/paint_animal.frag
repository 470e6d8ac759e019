// Paints every kind of figure but the hiker. They share one program, so that start-up links only one.
#include "bake/figures/animals/bulbul.glsl"
#include "bake/figures/animals/butterfly.glsl"
#include "bake/figures/animals/deer.glsl"
#include "bake/figures/animals/dragonfly.glsl"
#include "bake/figures/animals/egret.glsl"
#include "bake/figures/animals/falling_leaf.glsl"
#include "bake/figures/animals/fish.glsl"

uniform float figure_kind; // a FIGURE_ value

void paint() {
    switch (int(figure_kind)) {
    case FIGURE_DEER: paint_deer(); break;
    case FIGURE_EGRET: paint_egret(); break;
    case FIGURE_BULBUL: paint_bulbul(); break;
    case FIGURE_BUTTERFLY: paint_butterfly(); break;
    case FIGURE_DRAGONFLY: paint_dragonfly(); break;
    case FIGURE_FISH: paint_fish(); break;
    default: paint_falling_leaf();
    }
}
