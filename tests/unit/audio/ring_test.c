#include "audio/ring.h"
#include "core/rng.h"

#include <pthread.h>
#include <sched.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { CAPACITY = 256, LARGEST_BATCH = 100, SAMPLE_COUNT = 300000 };

static void moves_only_what_fits(void **state) {
    (void)state;
    uint16_t items[4], in[6] = {1, 2, 3, 4, 5, 6}, out[6] = {0};
    ring_t ring;
    ring_init(&ring, items, sizeof items[0], 4);
    assert_int_equal(ring_read(&ring, out, 1), 0);
    assert_int_equal(ring_write(&ring, in, 6), 4);
    assert_int_equal(ring_read(&ring, out, 3), 3);
    assert_int_equal(ring_write(&ring, in + 4, 2), 2);
    assert_int_equal(ring_count(&ring), 3);
    assert_int_equal(ring_read(&ring, out + 3, 6), 3);
    assert_memory_equal(in, out, sizeof in);
}

static void *produce(void *ring) {
    rng_t rng = rng_make(1);
    for (uint32_t sent = 0; sent < SAMPLE_COUNT;) {
        uint32_t batch[LARGEST_BATCH], count = 1 + rng_below(&rng, LARGEST_BATCH);
        if (count > SAMPLE_COUNT - sent) count = SAMPLE_COUNT - sent;
        for (uint32_t i = 0; i < count; i++) batch[i] = sent + i;
        uint32_t taken = ring_write(ring, batch, count);
        if (taken == 0) sched_yield();
        sent += taken;
    }
    return NULL;
}

static void loses_no_sample_between_threads_as_its_counters_wrap(void **state) {
    (void)state;
    uint32_t items[CAPACITY], received = 0, wrong = 0;
    ring_t ring;
    ring_init(&ring, items, sizeof items[0], CAPACITY);
    ring.written = ring.read = UINT32_MAX - SAMPLE_COUNT / 2;
    pthread_t producer;
    assert_int_equal(pthread_create(&producer, NULL, produce, &ring), 0);

    rng_t rng = rng_make(2);
    while (received < SAMPLE_COUNT) {
        uint32_t batch[LARGEST_BATCH], count = ring_read(&ring, batch, 1 + rng_below(&rng, LARGEST_BATCH));
        if (count == 0) sched_yield();
        for (uint32_t i = 0; i < count; i++) wrong += batch[i] != received++;
    }
    pthread_join(producer, NULL);
    assert_int_equal(wrong, 0);
    assert_int_equal(ring_count(&ring), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_only_what_fits),
        cmocka_unit_test(loses_no_sample_between_threads_as_its_counters_wrap),
    };
    return cmocka_run_group_tests_name("ring", tests, NULL, NULL);
}
