#include "scene/particles.h"
#include "support/test.h"

static draw_list_t list, other;

static void look_from(draw_list_t *into, vec3_t eye) {
    draw_begin(into, 1280, 720);
    into->camera.pose = (pose_t){eye, QUAT_IDENTITY};
}

static int burst_at(draw_list_t *into, uint32_t tick, float age) {
    static const burst_t burst = {
        .count = 20, .life = 1, .speed = 8, .drag = 2, .colour = {1, 1, 1, 1}};
    look_from(into, (vec3_t){0});
    particles_burst(into, &burst, &(event_t){.place = {0, 0, -30}, .tick = tick}, age);
    return into->sprite_count;
}

TEST(a_burst_depends_only_on_its_event_and_age) {
    assert_int_equal(burst_at(&list, 5, 0.3f), 20);
    burst_at(&other, 6, 0.3f);
    assert_true(vec3_distance(list.sprites[0].to, other.sprites[0].to) > 0);
    burst_at(&other, 5, 0.3f);
    for (int i = 0; i < list.sprite_count; i++) {
        assert_near(vec3_distance(list.sprites[i].to, other.sprites[i].to), 0, 0);
        assert_between(vec3_distance(list.sprites[i].to, (vec3_t){0, 0, -30}), 0.5, 8 * 0.3);
    }
}

TEST(a_burst_shows_only_during_its_life) {
    assert_int_equal(burst_at(&list, 5, -0.01f), 0);
    assert_int_equal(burst_at(&list, 5, 1), 0);
    assert_int_equal(burst_at(&list, 5, NAN), 0);
}

TEST(a_drift_stays_put_as_the_camera_moves_even_after_hours) {
    const drift_t drift = {.count = 200, .span = 40, .wind = {1, -1, 0}, .sway = 1};
    look_from(&list, (vec3_t){900, 40, -900});
    look_from(&other, (vec3_t){902, 40, -900});
    particles_drift(&list, &drift, 40000);
    particles_drift(&other, &drift, 40000);
    int shared = 0;
    for (int i = 0; i < list.sprite_count; i++)
        for (int j = 0; j < other.sprite_count; j++)
            shared += vec3_distance(list.sprites[i].from, other.sprites[j].from) < 0.01f;
    assert_between(list.sprite_count, 70, 140);
    assert_between(shared, list.sprite_count * 0.8, list.sprite_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_depends_only_on_its_event_and_age),
        cmocka_unit_test(a_burst_shows_only_during_its_life),
        cmocka_unit_test(a_drift_stays_put_as_the_camera_moves_even_after_hours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
