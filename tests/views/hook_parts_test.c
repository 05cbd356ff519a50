// How Hook's moving parts, diaries and ghosts are drawn.
#include "support/test.h"
#include "viewing.h"

static viewing_t *viewing;
static const hook_level_t *level;

static int open_sampler(void **unused) {
    (void)unused;
    viewing = viewing_open(sampler_level);
    level = viewing->set->world->level;
    return 0;
}

static int close_sampler(void **unused) {
    (void)unused;
    viewing_close(viewing);
    return 0;
}

// The last in the list, or NULL.
static const instance_t *find(int kit) {
    for (int i = viewing->list.instance_count - 1; i >= 0; i--)
        if (viewing->list.instances[i].model == viewing->set->kit[kit].first)
            return &viewing->list.instances[i];
    return NULL;
}

static const instance_t *drawn(int kit) {
    viewing_draw(viewing);
    return find(kit);
}

// The opacities of the sprites that start near a place, summed.
static float sprites_near(vec3_t place, float reach) {
    float sum = 0;
    for (int i = 0; i < viewing->list.sprite_count; i++)
        if (vec3_distance(viewing->list.sprites[i].from, place) < reach)
            sum += viewing->list.sprites[i].colour.a;
    return sum;
}

TEST(a_vine_follows_its_bulb_and_thins_as_it_stretches) {
    float thick = drawn(KIT_COIL)->scale.x;
    viewing->snapshot.values[HOOK_VALUE_VINES + 2] = 12;
    assert_near(drawn(KIT_BULB)->pose.position.z, level->vines.items[0].at.z + 12, 1e-4);
    assert_between(drawn(KIT_COIL)->scale.x / thick, 0.3, 0.6);
}

static float rope_length(void) {
    const draw_list_t *list = viewing_draw(viewing);
    float length = 0;
    for (int i = 0; i < list->instance_count; i++)
        if (list->instances[i].model == viewing->set->kit[KIT_ROPE].first)
            length += 10 * list->instances[i].scale.z;
    return length / 4;
}

TEST(a_lifted_platforms_ropes_sag_instead_of_shrinking) {
    assert_near(rope_length(), 18, 0.01);
    viewing->snapshot.values[HOOK_VALUE_PLATFORMS] = 9;
    viewing->snapshot.values[HOOK_VALUE_PLATFORMS + 1] = 5;
    assert_near(rope_length(), 18, 1.2);
}

TEST(a_drifter_is_drawn_and_flares_where_the_rules_have_it) {
    viewing->moment.seconds = 2;
    vec3_t place = hook_drifter_place(&level->drifters.items[0], 2);
    assert_near(vec3_distance(drawn(KIT_DRIFTER)->pose.position, place), 0, 1e-4);
    float plain = sprites_near(place, 2.5f);
    for (int i = 0; i < viewing->set->world->grips.count; i++)
        if (viewing->set->world->grips.items[i].kind == HOOK_DRIFTER)
            viewing->snapshot.marks[HOOK_MARK_TARGET] = i + 1;
    viewing_draw(viewing);
    assert_true(sprites_near(place, 2.5f) > plain + 0.2f);
}

TEST(a_wind_shows_from_afar_and_thins_between_gusts) {
    const hook_zone_t *zone = &level->winds.items[0].zone;
    viewing_look(viewing, vec3_along(zone->at, VEC3_RIGHT, -60), zone->at);
    viewing->moment.seconds = 8;
    viewing_draw(viewing);
    float lull = sprites_near(zone->at, 20);
    viewing->moment.seconds = 2;
    viewing_draw(viewing);
    assert_between(lull, 0.5, sprites_near(zone->at, 20) / 5);
}

TEST(a_diary_shuts_and_stops_glinting_when_it_is_found) {
    vec3_t book = drawn(KIT_BOOK_OPEN)->pose.position;
    float glint = sprites_near(book, 1.5f);
    viewing->snapshot.marks[HOOK_MARK_DIARIES] = 1;
    assert_null(drawn(KIT_BOOK_OPEN));
    assert_non_null(find(KIT_BOOK_SHUT));
    assert_true(sprites_near(book, 1.5f) < glint / 3);
}

static colour_t chips_of(int material) {
    event_t bump = {HOOK_EVENT_BUMP, material, {0, 51, -6}};
    viewing->moment = (moment_t){&viewing->snapshot, 0.1, &bump, 1, .fov = 1};
    const draw_list_t *list = viewing_draw(viewing);
    const sprite_t *chip = &list->sprites[list->sprite_count - 1];
    assert_between(vec3_distance(chip->from, bump.place), 0, 1);
    return chip->colour;
}

TEST(chips_take_the_colour_of_what_was_struck) {
    colour_t moss = chips_of(HOOK_MOSS), bark = chips_of(HOOK_BARK);
    assert_true(moss.g > moss.r && bark.r > bark.g);
}

static float ghost_from(vec3_t offset, float strength, vec3_t place, float reach) {
    draw_begin(&viewing->list, 1280, 720);
    viewing->list.camera.pose.position =
        vec3_add(viewing->snapshot.poses[HOOK_POSE_HEAD].position, offset);
    viewing_haunt(viewing, strength);
    return sprites_near(place, reach);
}

TEST(a_ghost_fades_with_its_strength_and_round_the_camera) {
    vec3_t head = viewing->snapshot.poses[HOOK_POSE_HEAD].position, away = {0, 0, 8};
    float whole = ghost_from(away, 1, head, 5);
    assert_true(whole > 10);
    assert_near(ghost_from(away, 0.5f, head, 5), whole / 2, 0.5);
    assert_near(ghost_from((vec3_t){0, 0, 0.3f}, 1, head, 5), 0, 0);
}

TEST(a_ghost_has_its_tracked_hands_and_its_ropes) {
    vec3_t hand = {0.6f, 52.1f, 0}, tip = {20, 70, 0}, away = {0, 0, 8};
    viewing->snapshot.poses[HOOK_POSE_HAND + HOOK_RIGHT].position = hand;
    viewing->snapshot.poses[HOOK_POSE_TIP].position = tip;
    assert_near(ghost_from(away, 1, hand, 0.01f) + ghost_from(away, 1, tip, 6), 0, 0);
    viewing->snapshot.marks[HOOK_MARK_TRACKED] = 1 << TRACKED_RIGHT;
    viewing->snapshot.marks[HOOK_MARK_PHASE] = HOOK_ATTACHED;
    assert_true(ghost_from(away, 1, hand, 0.01f) > 0 && ghost_from(away, 1, tip, 6) > 0);
}

TEST(a_ghost_brings_see_through_copies_of_only_what_it_moved) {
    viewing->snapshot.values[HOOK_VALUE_VINES] = viewing->snapshot.values[HOOK_VALUE_PLATFORMS] = 5;
    viewing->snapshot.marks[HOOK_MARK_MOVED] = 1;
    ghost_from((vec3_t){0}, 1, (vec3_t){0}, 0);
    assert_between(find(KIT_BULB)->transparency, 0.3, 0.8);
    assert_null(find(KIT_ROPE));
    viewing->snapshot.marks[HOOK_MARK_MOVED] = 1 << HOOK_VINE_LIMIT;
    ghost_from((vec3_t){0}, 1, (vec3_t){0}, 0);
    assert_null(find(KIT_BULB));
    assert_non_null(find(KIT_ROPE));
    for (int i = 0; i < viewing->list.instance_count; i++)
        assert_between(viewing->list.instances[i].transparency, 0.3, 0.8);
}

#define IN_SAMPLER(test) cmocka_unit_test_setup_teardown(test, open_sampler, close_sampler)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SAMPLER(a_vine_follows_its_bulb_and_thins_as_it_stretches),
        IN_SAMPLER(a_lifted_platforms_ropes_sag_instead_of_shrinking),
        IN_SAMPLER(a_drifter_is_drawn_and_flares_where_the_rules_have_it),
        IN_SAMPLER(a_wind_shows_from_afar_and_thins_between_gusts),
        IN_SAMPLER(a_diary_shuts_and_stops_glinting_when_it_is_found),
        IN_SAMPLER(chips_take_the_colour_of_what_was_struck),
        IN_SAMPLER(a_ghost_fades_with_its_strength_and_round_the_camera),
        IN_SAMPLER(a_ghost_has_its_tracked_hands_and_its_ropes),
        IN_SAMPLER(a_ghost_brings_see_through_copies_of_only_what_it_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
