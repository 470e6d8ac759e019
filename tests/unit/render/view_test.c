/* The shape of the view, on screens of any shape. */
#include "render/view.h"
#include "support.h"

static void an_upright_screen_is_no_keyhole_and_no_screen_is_stretched(void **state __attribute__((unused))) {
    const camera_t camera = {.forward = v3(0, 0, -1), .fov = WALKER_FOV};
    const float aspects[] = {9.0f / 21, 9.0f / 16, 1, 16.0f / 9};
    for (int i = 0; i < COUNT(aspects); i++) {
        view_axes_t axes = view_axes(camera, aspects[i]);
        assert_true(2 * atanf(v3_length(axes.right)) > 45 * DEGREES);
        assert_float_equal(v3_length(axes.right) / v3_length(axes.up), aspects[i], 1e-5f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_upright_screen_is_no_keyhole_and_no_screen_is_stretched),
    };
    return cmocka_run_group_tests_name("view", tests, NULL, NULL);
}
