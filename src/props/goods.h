/* The things that stand about. Each is made at its maker's origin, as pieces of whatever prop is being made.
 */
#pragma once

#include "props/maker.h"

#define OAK FINISH(TIMBER, 0x4a3a2c)
#define DEAL FINISH(PLANKS, 0x7a644a)
#define IRON FINISH(METAL, 0x282624)
#define BRASS FINISH(METAL, 0x846c3c)
#define ROPE FINISH(STONE, 0x6e6048)
#define LINEN FINISH(CLOTH, 0xc2baa6)
#define FLAME_GLASS FINISH(LAMP, 0xf0ac58)

#define BENCH_HEIGHT 0.46f
#define BASKET_HEIGHT 0.36f

void make_barrel(maker_t maker);
void make_crate(maker_t maker);
void make_sacks(maker_t maker);
void make_pots(maker_t maker);
void make_bench(maker_t maker);
void make_table(maker_t maker);
/* Its axle is the maker's y. */
void make_wheel(maker_t maker, float radius);
void make_cart(maker_t maker);
void make_woodpile(maker_t maker);
void make_rope_coil(maker_t maker);
void make_bollard(maker_t maker);
void make_net_rack(maker_t maker);
void make_anvil(maker_t maker);
void make_campfire(maker_t maker);
void make_basket(maker_t maker);
/* The scalloped edge of an awning, which hangs from the origin along x. */
void make_valance(maker_t maker, float half_length);
/* It hangs from the origin. `kind` is a flame's. */
void make_lantern(maker_t maker, int kind);
void make_lamp_post(maker_t maker);
/* A line along z that sags, hung with washing or with small flags. */
void make_line(maker_t maker, float length, bool with_flags);

/* Makes one of them a prop of its own. */
void make_thing(maker_t maker, const char *name, void (*make)(maker_t maker));
