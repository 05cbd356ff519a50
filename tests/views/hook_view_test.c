#include "scene/hud.h"
#include "support/test.h"
#include "viewing.h"

enum { AIM = 1, ATTACHED = 2, CAN_ATTACH = 4 };

static viewing_t *viewing;

static int open_tutorial(void **unused) {
    (void)unused;
    viewing = viewing_open("tutorial");
    return 0;
}

static int open_sampler(void **unused) {
    (void)unused;
    viewing = viewing_open(sampler_level);
    return 0;
}

static int close_level(void **unused) {
    (void)unused;
    viewing_close(viewing);
    return 0;
}

// Which of the outer, middle and inner arcs that half of the crosshair has.
static int crosshair(int side) {
    const overlay_t *overlay = &viewing_draw(viewing)->reticle;
    int arcs = 0;
    for (int i = 0; i < overlay->shape_count; i++) {
        const shape_t *shape = &overlay->shapes[i];
        float radius = shape->box.width / 2;
        if (shape->kind == SHAPE_ARC && shape->box.x + radius == 640 &&
            shape->box.y + radius == 360 && (shape->arc.from > PI) == (side == HOOK_LEFT))
            arcs |= radius > 20 ? AIM : radius > 10 ? ATTACHED : CAN_ATTACH;
    }
    return arcs;
}

static bool shows(const char *text) {
    const overlay_t *overlay = &viewing_draw(viewing)->overlay;
    for (int at = 0; at < overlay->text_size; at += (int)strlen(overlay->text + at) + 1)
        if (strstr(overlay->text + at, text))
            return true;
    return false;
}

static int drawn(int kit) {
    const draw_list_t *list = viewing_draw(viewing);
    int count = 0;
    for (int i = 0; i < list->instance_count; i++)
        count += list->instances[i].model == viewing->set->kit[kit].first;
    return count;
}

TEST(each_half_of_the_crosshair_shows_its_own_hook) {
    int32_t *marks = viewing->snapshot.marks;
    for (int side = 0; side < HOOK_HANDS; side++) {
        marks[HOOK_MARK_TARGET + side] = 1;
        marks[HOOK_MARK_PHASE + side] = HOOK_FLYING;
        assert_int_equal(crosshair(side), AIM | CAN_ATTACH);
        assert_int_equal(crosshair(!side), AIM);
        marks[HOOK_MARK_PHASE + side] = HOOK_ATTACHED;
        assert_int_equal(crosshair(side), AIM | CAN_ATTACH | ATTACHED);
        marks[HOOK_MARK_TARGET + side] = 0;
        assert_int_equal(crosshair(side), AIM | ATTACHED);
        assert_int_equal(crosshair(!side), AIM);
        marks[HOOK_MARK_PHASE + side] = HOOK_IDLE;
    }
}

TEST(captions_name_the_players_own_controls) {
    control_names_t names = {{"Stick up"}};
    bool named = false;
    viewing->moment.controls = &names;
    for (int i = 1; i <= viewing->set->world->level->triggers.count; i++) {
        viewing->snapshot.marks[HOOK_MARK_SAY] = i;
        assert_false(shows("{"));
        named |= shows("Stick up");
    }
    assert_true(named);
}

TEST(a_checkpoint_lights_up_and_shows_its_title_for_a_while) {
    const hook_level_t *level = viewing->set->world->level;
    viewing->moment.seconds = 1;
    assert_true(shows(level->info.title));
    int lit = drawn(KIT_LANTERN_LIT);
    event_t reached = {EVENT_CHECKPOINT, 1, .tick = 10 * TICK_RATE};
    viewing->moment = (moment_t){&viewing->snapshot, 11, &reached, 1, .fov = 1, .hud = true};
    viewing->snapshot.marks[HOOK_MARK_CHECKPOINT] = 1;
    assert_true(shows(level->checkpoints.items[1].title) && shows("1 / ") && shows("0:11.0"));
    assert_false(shows(level->info.title));
    assert_true(drawn(KIT_LANTERN_LIT) > lit);
    viewing->moment.seconds = 15;
    assert_false(shows(level->checkpoints.items[1].title));
}

TEST(without_a_hud_nothing_is_overlaid_but_a_fall_still_fades) {
    viewing->moment.hud = false;
    assert_near(viewing_draw(viewing)->veil.amount, 0, 0);
    viewing->snapshot.values[HOOK_VALUE_FADE] = 1;
    viewing->moment.events = &(event_t){HOOK_EVENT_FALL};
    viewing->moment.event_count = 1;
    const draw_list_t *list = viewing_draw(viewing);
    assert_int_equal(list->overlay.shape_count + list->reticle.shape_count, 0);
    assert_near(list->veil.amount, 1, 0);
    assert_near(list->veil.visibility, 0, 0);
}

TEST(an_onlooker_sees_the_player_and_no_crosshair) {
    assert_int_equal(drawn(KIT_BODY), 0);
    pose_t onlooker = {{3, 55, 14}, QUAT_IDENTITY};
    viewing->moment.onlooker = &onlooker;
    assert_int_equal(drawn(KIT_BODY), 1);
    assert_int_equal(drawn(KIT_LAUNCHER), 2);
    assert_int_equal(crosshair(HOOK_LEFT), 0);
    assert_memory_equal(&viewing->list.camera.pose, &onlooker, sizeof onlooker);
}

static void check_drawable(const draw_list_t *list) {
    assert_int_equal(list->dropped + list->overlay.dropped, 0);
    assert_between(vec3_length(list->camera.pose.position), 0, 1e7);
    for (int i = 0; i < list->instance_count; i++)
        assert_between(list->instances[i].model, 0, viewing->scenery.models.count - 1);
    for (int i = 0; i < list->sprite_count; i++)
        assert_between(vec3_distance(list->sprites[i].from, list->sprites[i].to), 0, 1e8);
}

TEST(a_whole_play_fits_the_list_and_leaves_room_for_the_replay_bar) {
    static event_t events[4096];
    run_t *run = &viewing->run;
    viewing->moment.events = events;
    while (run->outcome == OUTCOME_PLAYING && run->tick < 90 * TICK_RATE) {
        input_t input = run_pilot(run);
        run_step(run, &input, 0);
        for (int i = 0; i < run->events.count; i++)
            events[viewing->moment.event_count++] = run->events.items[i];
        if (run->tick % 12)
            continue;
        run_snapshot(run, &viewing->snapshot);
        viewing->moment.seconds = (double)run->tick / TICK_RATE;
        check_drawable(viewing_draw(viewing));
        const overlay_t *overlay = &viewing->list.overlay;
        for (int i = 0; i < overlay->shape_count; i++) {
            box_t box = overlay->shapes[i].box;
            // An arc's box is that of its whole circle.
            if (overlay->shapes[i].kind != SHAPE_ARC)
                assert_true(box.y + box.height <= 720 - HUD_FOOT);
        }
    }
    assert_int_equal(run->outcome, OUTCOME_FINISHED);
}

static float wild_number(random_t *random) {
    static const float numbers[] = {0, 1, -1, 40, 1e-30f, 3e38f, -3e38f, INFINITY, NAN};
    return numbers[random_below(random, COUNT_OF(numbers))];
}

static int32_t wild_mark(random_t *random) {
    static const int32_t marks[] = {0, 1, 2, 3, 6, -1, 1000, INT32_MAX, INT32_MIN};
    return marks[random_below(random, COUNT_OF(marks))];
}

static vec3_t wild_place(random_t *random) {
    vec3_t place;
    place.x = wild_number(random);
    place.y = wild_number(random);
    place.z = wild_number(random);
    return place;
}

static void make_wild(snapshot_t *snapshot, random_t *random) {
    snapshot->tick = (uint32_t)wild_mark(random);
    for (int i = 0; i < snapshot->shape.poses; i++) {
        vec3_t turn = vec3_scale(random_in_ball(random), random_below(random, 3));
        snapshot->poses[i] = (pose_t){wild_place(random), {turn.x, turn.y, turn.z, 0}};
    }
    for (int i = 0; i < snapshot->shape.values; i++)
        snapshot->values[i] = wild_number(random);
    for (int i = 0; i < snapshot->shape.marks; i++)
        snapshot->marks[i] = wild_mark(random);
}

TEST(wild_snapshots_and_events_are_harmless) {
    event_t events[200];
    pose_t onlooker = {{0, 50, 0}, QUAT_IDENTITY};
    for (int seed = 0; seed < 400 * sweep_seeds(50); seed++) {
        random_t random = {(uint64_t)seed};
        make_wild(&viewing->snapshot, &random);
        for (int i = 0; i < COUNT_OF(events); i++) {
            events[i].kind = seed % 5 ? random_below(&random, 36) : EVENT_FINISH;
            events[i].subject = wild_mark(&random);
            events[i].place = wild_place(&random);
            events[i].value = wild_number(&random);
            events[i].tick = (uint32_t)wild_mark(&random);
        }
        viewing->moment = (moment_t){&viewing->snapshot,
                                     seed % 7 ? seed % 7 * 0.1 : 43200,
                                     events,
                                     COUNT_OF(events),
                                     seed % 2 ? &onlooker : NULL,
                                     DEFAULT_FOV,
                                     true,
                                     .headset = seed % 3 == 0};
        viewing_draw(viewing);
        // A ghost is seen from elsewhere.
        viewing->list.camera.pose.position.z += 5;
        check_drawable(viewing_haunt(viewing, wild_number(&random)));
    }
}

#define IN_TUTORIAL(test) cmocka_unit_test_setup_teardown(test, open_tutorial, close_level)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_TUTORIAL(each_half_of_the_crosshair_shows_its_own_hook),
        IN_TUTORIAL(captions_name_the_players_own_controls),
        IN_TUTORIAL(a_checkpoint_lights_up_and_shows_its_title_for_a_while),
        IN_TUTORIAL(without_a_hud_nothing_is_overlaid_but_a_fall_still_fades),
        IN_TUTORIAL(an_onlooker_sees_the_player_and_no_crosshair),
        IN_TUTORIAL(a_whole_play_fits_the_list_and_leaves_room_for_the_replay_bar),
        IN_TUTORIAL(wild_snapshots_and_events_are_harmless),
        cmocka_unit_test_setup_teardown(wild_snapshots_and_events_are_harmless, open_sampler,
                                        close_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
