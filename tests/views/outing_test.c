// What is seen and heard of Flight and Ride.
#include "core/random.h"
#include "games/flight/report.h"
#include "hack.h"
#include "scene/characters.h"
#include "sim/circuit_play.h"
#include "sim/mime.h"
#include "support/test.h"

#define RINGS "\nhelp: 0\nrings: [{at: [0, 2, -20]}, {at: [-60, 2, -20]}]"

static const input_t stroke = {CIRCUIT_BUTTON_STROKE};
static draw_list_t list;
static cue_list_t cues;

static const void *build(hack_t *hack) {
    fault_t fault = {""};
    const void *built = view_of(hack->stage->game)
                            ->build(hack->stage->world, PROJECT_FOLDER "/content/ride",
                                    &hack->arena, &(scenery_t){0}, &fault);
    assert_string_equal(fault.text, "");
    return built;
}

static void draw(const hack_t *hack, const void *built) {
    draw_begin(&list, 1280, 720);
    view_of(hack->stage->game)->draw(built, &hack->moment, &list);
}

static bool shows(const char *words) {
    for (int at = 0; at < list.overlay.text_size; at += (int)strlen(list.overlay.text + at) + 1)
        if (strstr(list.overlay.text + at, words))
            return true;
    return false;
}

// The last cue whose sound begins so, among those of the latest tick.
static const cue_t *hear(const hack_t *hack, const char *sound) {
    cues = (cue_list_t){0};
    view_of(hack->stage->game)
        ->hear(hack->stage->world, &hack->moment, hack->run.events.count, &cues);
    for (int i = 0; i < cues.count; i++)
        if (strncmp(cues.cues[i].sound, sound, strlen(sound)) == 0)
            return &cues.cues[i];
    return NULL;
}

// The furthest that any vertex of a figure is from where it is in `before`, on each side.
static void compare_sides(const draw_list_t *before, float *moved) {
    moved[SIDE_LEFT] = moved[SIDE_RIGHT] = 0;
    assert_int_equal(list.fresh.vertex_count, before->fresh.vertex_count);
    for (int i = 0; i < list.fresh.vertex_count; i++) {
        vec3_t from = before->fresh.vertices[i].position;
        moved[from.x > 0] =
            maxf(moved[from.x > 0], vec3_distance(from, list.fresh.vertices[i].position));
    }
}

TEST(the_display_follows_a_ride) {
    hack_t *hack = hack_open("ride", "start: [0, 0, 0]" RINGS, NULL);
    const void *built = build(hack);
    draw(hack, built);
    assert_true(shows("Go!") && shows("0:00.0") && shows("0 / 2") && shows("0:40"));
    assert_true(shows("to shake the reins"));
    assert_non_null(hear(hack, "go"));
    hack_hold(hack, stroke, 5);
    draw(hack, built);
    assert_true(shows("0:05.0") && shows("1 / 2") && shows("Tansy") && !shows("Go!"));
    hear(hack, "");
    assert_contains(cues.speech.text, "Larkmere");
    assert_true(shows(cues.speech.text));
    hack_hold(hack, stroke, 37);
    draw(hack, built);
    assert_true(shows("Missed it?") && shows("1:00"));
    hack_hold(hack, (input_t){CIRCUIT_BUTTON_RETURN}, 0.35f);
    draw(hack, built);
    assert_near(list.veil.amount, 1, 0.01);
    hack_hold(hack, stroke, 15);
    hack->moment.seconds += 1.5;
    hear(hack, "");
    assert_string_equal(cues.speech.text, "Everyone is up and dressed!");
    hack_close(hack);
}

TEST(each_wing_follows_its_own_arm_and_the_head_is_in_view) {
    static draw_list_t before;
    hack_t *hack = hack_open("flight", "start: [0, 50, 0]", NULL);
    const void *built = build(hack);
    outing_t outing = hack_hold(hack, (input_t){0}, 1);
    draw(hack, built);
    before = list;
    hack->snapshot.values[FLIGHT_VALUE_LIFT + SIDE_LEFT] = 1;
    draw(hack, built);
    float moved[SIDE_COUNT];
    compare_sides(&before, moved);
    assert_between(moved[SIDE_LEFT], 0.8, 4);
    assert_between(moved[SIDE_RIGHT], 0, 0.05);
    for (int worn = 0; worn < 2; worn++) {
        hack->moment.headset = worn;
        draw(hack, built);
        vec3_t ears =
            vec3_sub(pose_apply(outing.horse, (vec3_t){0, 1.8f, -1}), list.camera.pose.position);
        assert_between(
            vec3_dot(vec3_unit(ears), quat_rotate(list.camera.pose.rotation, VEC3_AHEAD)),
            cosf(25 * DEGREE), 1);
    }
    hack_hold(hack, (input_t){CIRCUIT_BUTTON_STROKE, {STICK_FULL, STICK_FULL}}, 2);
    draw(hack, built);
    assert_near(quat_rotate(list.camera.seat.rotation, VEC3_UP).y, 1, 1e-5);
    hack_close(hack);
}

TEST(the_rider_follows_the_player_and_a_ghost_shows_from_afar) {
    static draw_list_t before;
    hack_t *hack = hack_open("ride", "start: [0, 0, 0]", NULL);
    const void *built = build(hack);
    for (int raised = 0; raised < 2; raised++) {
        skeleton_t skeleton = mime_wings(0.2f, raised ? 2.6f : 0.2f, 0);
        hack_restart(hack);
        hack_hold(hack, (input_t){.skeleton = skeleton_pack(&skeleton)}, 0);
        before = list;
        draw(hack, built);
    }
    float moved[SIDE_COUNT];
    compare_sides(&before, moved);
    assert_between(moved[SIDE_RIGHT], 0.5, 2);
    assert_between(moved[SIDE_LEFT], 0, 0.05);
    const view_t *view = view_of(hack->stage->game);
    int vertices = list.fresh.vertex_count;
    list.camera.pose.position.z = 2;
    view->haunt(built, &hack->moment, 1, &list);
    assert_int_equal(list.fresh.vertex_count, vertices);
    list.camera.pose.position.z = 15;
    view->haunt(built, &hack->moment, 1, &list);
    assert_true(list.fresh.vertex_count > vertices);
    assert_int_equal(list.dropped, 0);
    hack_close(hack);
}

TEST(a_flap_is_as_loud_as_it_is_large_and_speed_brings_wind) {
    hack_t *hack = hack_open("flight", "start: [0, 50, 0]", NULL);
    hack_hold(hack, stroke, 0);
    assert_near(hear(hack, "stroke")->gain, 1, 0.01);
    float wind = hear(hack, "wind")->gain;
    hack_hold(hack, (input_t){0}, 0.45f);
    assert_null(hear(hack, "stroke"));
    hack_hold(hack, stroke, 0);
    assert_near(hear(hack, "stroke")->gain, 0.5, 0.02);
    hack_hold(hack, stroke, 8);
    assert_between(hear(hack, "wind")->gain, wind + 0.3, 1);
    assert_null(hear(hack, "hoof"));
    hack_close(hack);
}

TEST(hooves_are_heard_as_the_horse_puts_them_down) {
    hack_t *hack = hack_open("ride", "start: [0, 0, 0]", NULL);
    characters_t characters;
    assert_true(
        characters_build(&characters, PROJECT_FOLDER "/content/ride", &hack->arena, &(fault_t){0}));
    assert_null(hear(hack, "hoof"));
    for (int i = 0; i < characters.horse->clips.count; i++) {
        const rig_clip_t *gait = &characters.horse->clips.items[i];
        hack->snapshot.values[CIRCUIT_VALUE_SPEED] = gait->speed + 0.5f;
        for (int hoof = 0; hoof < gait->steps.count; hoof++) {
            float *paced = &hack->snapshot.values[CIRCUIT_VALUE_PACED];
            *paced = (20 + gait->steps.items[hoof]) * gait->stride - 0.01f;
            int earlier = hear(hack, "hoof-grass")->loop;
            *paced += 0.02f;
            assert_int_not_equal(hear(hack, "hoof-grass")->loop, earlier);
        }
    }
    hack_close(hack);
}

TEST(any_recording_is_safe_to_show) {
    for (int game = 0; game < 2; game++) {
        hack_t *hack = hack_open(game ? "ride" : "flight", "start: [0, 0, 0]" RINGS, NULL);
        const void *built = build(hack);
        random_t random = {7};
        for (int round = 0; round < 30 * sweep_seeds(10); round++) {
            int32_t words[128];
            for (int i = 0; i < COUNT_OF(words); i++)
                words[i] = (int32_t)random_next(&random) >> random_below(&random, 32);
            snapshot_unpack(&hack->snapshot, words);
            hack->moment.event_count = hack->run.events.count = 8;
            for (int i = 0; i < 8; i++)
                hack->events[i] = (event_t){random_below(&random, CIRCUIT_EVENT_END),
                                            words[100 + i],
                                            {words[110 + i]},
                                            words[120 + i],
                                            300};
            draw(hack, built);
            view_of(hack->stage->game)->haunt(built, &hack->moment, 1, &list);
            hear(hack, "");
            assert_between(vec3_length(list.camera.pose.position), 0, 1e4);
        }
        hack_close(hack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_display_follows_a_ride),
        cmocka_unit_test(each_wing_follows_its_own_arm_and_the_head_is_in_view),
        cmocka_unit_test(the_rider_follows_the_player_and_a_ghost_shows_from_afar),
        cmocka_unit_test(a_flap_is_as_loud_as_it_is_large_and_speed_brings_wind),
        cmocka_unit_test(hooves_are_heard_as_the_horse_puts_them_down),
        cmocka_unit_test(any_recording_is_safe_to_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
