#include "core/random.h"
#include "listen.h"
#include "support/test.h"

#define SILENT (-100)

static const cue_list_t no_cues = {.listener.rotation = {0, 0, 0, 1}};

static double left_louder(const tape_t *tape, int frames) {
    return level_of(tape, LEFT_EAR, 0, frames) - level_of(tape, RIGHT_EAR, 0, frames);
}

static const tape_t *listen_afresh(const cue_list_t *cues) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    const tape_t *tape = listen_to(mixer, cues);
    mixer_close(mixer);
    return tape;
}

static cue_list_t hiss_at(vec3_t place) {
    return one_cue((cue_t){"hiss", 1, .placed = true, .place = place, .gain = 1});
}

TEST(the_nearer_ear_hears_sooner_and_louder) {
    const struct {
        float yaw, lead, least, most;
    } cases[] = {{0, 0, -1, 1}, {45, 380, 6, 20}, {90, 700, 9, 25}, {-90, -700, -25, -9}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cue_list_t cues = hiss_at(vec3_from_angles(cases[i].yaw * DEGREE, 0));
        const tape_t *tape = listen_afresh(&cues);
        assert_near(left_lead(tape), cases[i].lead, 90);
        assert_between(left_louder(tape, TAPE_FRAMES), cases[i].least, cases[i].most);
    }
}

TEST(a_sound_is_in_its_place_from_its_first_block) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"tick", .placed = true, .place = {100, 0, -2}, .gain = 1});
    cues.listener.position.x = 100;
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? 1 : -1;
        cues.listener.rotation = quat_from_angles(-side * PI / 2, 0);
        assert_between(side * left_louder(listen_to(mixer, &cues), 128), 9, 100);
    }
    mixer_close(mixer);
}

// Each tick takes the source that one from the other side has just left. A fresh mixer says how its
// first block must sound, but for the limiter's gain, which is the same in both ears.
TEST(a_sound_on_a_used_source_starts_as_on_a_new_one_even_after_hours) {
    enum { BLOCK = 400 };
    static tape_t fresh[2];
    cue_list_t cues[2];
    for (int side = 0; side < 2; side++) {
        cues[side] = one_cue((cue_t){"tick", .placed = true, .place = {side ? 1 : -1}, .gain = 1});
        fresh[side] = *listen_afresh(&cues[side]);
        assert_between(left_louder(&fresh[side], BLOCK) * (side ? -1 : 1), 9, 100);
    }
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    int quarters = sweep_seeds(2) > 1 ? 2 * 3600 * 4 : 40;
    for (int i = 0; i < quarters; i++) {
        const tape_t *tape = listen_to(mixer, &cues[i % 2]);
        assert_near(level_of(tape, i % 2, 0, BLOCK), level_of(&fresh[i % 2], i % 2, 0, BLOCK), 2);
        for (int k = 0; k < BLOCK; k++) {
            const float *got = tape->frames[k], *wanted = fresh[i % 2].frames[k];
            assert_near(got[LEFT_EAR] * wanted[RIGHT_EAR], got[RIGHT_EAR] * wanted[LEFT_EAR], 1e-6);
        }
    }
    mixer_close(mixer);
}

// All but the first, and then all but the last, are mute.
TEST(sixty_four_voices_sound_at_once) {
    double levels[2];
    for (int i = 0; i < 2; i++) {
        cue_list_t cues = no_cues;
        for (int k = 1; k <= 64; k++)
            cue_add(&cues, (cue_t){"hiss", k, .gain = k == (i ? 64 : 1), .seed = (uint32_t)k});
        levels[i] = settled_level(listen_afresh(&cues));
    }
    assert_between(levels[0], -35, -15);
    assert_near(levels[1], levels[0], 0.5);
}

TEST(a_carried_sound_stays_by_the_head) {
    cue_list_t cues = hiss_at((vec3_t){-1, 0, 0});
    cues.cues[0].carried = true;
    cues.listener = (pose_t){{-500, 0, 0}, quat_from_angles(PI, 0)};
    assert_between(left_louder(listen_afresh(&cues), TAPE_FRAMES), 9, 25);
}

TEST(distance_makes_a_sound_quieter_and_then_silent) {
    double levels[3];
    const float distances[] = {2, 4, 81};
    for (int i = 0; i < 3; i++) {
        cue_list_t cues = hiss_at((vec3_t){0, 0, -distances[i]});
        levels[i] = settled_level(listen_afresh(&cues));
    }
    assert_near(levels[0] - levels[1], 6, 0.5);
    assert_between(levels[2], -INFINITY, SILENT);
}

// A tone of 201 Hz bends very little from one frame to the next. A click bends a lot.
static void assert_smooth(const tape_t *tape, double peak) {
    for (int i = 1; i + 1 < TAPE_FRAMES; i++)
        assert_near(tape->frames[i - 1][0] - 2 * tape->frames[i][0] + tape->frames[i + 1][0], 0,
                    peak * 0.004);
}

static double peak_of(const tape_t *tape) {
    double peak = 0;
    for (int i = 0; i < 2 * TAPE_FRAMES; i++) {
        assert_true(isfinite(tape->frames[i / 2][i % 2]));
        peak = fmax(peak, fabsf(tape->frames[i / 2][i % 2]));
    }
    return peak;
}

TEST(a_loop_fades_in_goes_round_follows_and_fades_out_without_a_click) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"hum", 7, .gain = 1, .seed = 5});
    const tape_t *tape = listen_to(mixer, &cues);
    double full = settled_level(tape), peak = peak_of(tape);
    assert_between(full, -35, -15);
    assert_between(level_of(tape, LEFT_EAR, 0, 480), -INFINITY, full - 15);
    for (int i = 0; i < 4; i++) {
        assert_smooth(tape, peak);
        assert_near(settled_level(listen_to(mixer, &cues)), full, 0.2);
    }
    cues.cues[0].gain = 0.5f;
    assert_smooth(listen_to(mixer, &cues), peak);
    assert_near(settled_level(tape), full - 6, 0.3);
    assert_smooth(listen_to(mixer, &no_cues), peak);
    assert_near(level_of(tape, LEFT_EAR, 0, 960), full - 6, 2);
    assert_between(settled_level(tape), -INFINITY, SILENT);
    mixer_close(mixer);
}

TEST(a_named_sound_that_does_not_go_round_is_heard_once) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"tick", 1, .gain = 1});
    assert_between(peak_of(listen_to(mixer, &cues)), 0.05, 1);
    assert_between(peak_of(listen_to(mixer, &cues)), 0, 1e-5);
    cues.cues[0].loop = 2;
    assert_between(peak_of(listen_to(mixer, &cues)), 0.05, 1);
    mixer_close(mixer);
}

static double level_with(const char *sound, group_t group, float volume) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    mixer_set_volume(mixer, group, volume);
    cue_list_t cues = one_cue((cue_t){sound, 1, .gain = 1});
    double level = settled_level(listen_to(mixer, &cues));
    mixer_close(mixer);
    return level;
}

TEST(each_volume_governs_its_own_group) {
    const char *sounds[] = {
        [GROUP_EFFECTS] = "hum", [GROUP_AMBIENCE] = "air", [GROUP_INTERFACE] = "buzz"};
    for (group_t own = GROUP_EFFECTS; own < COUNT_OF(sounds); own++) {
        double full = level_with(sounds[own], GROUP_MASTER, 1);
        for (group_t turned = 0; turned < GROUP_COUNT; turned++)
            assert_near(full - level_with(sounds[own], turned, 0.5f),
                        turned == own || turned == GROUP_MASTER ? 12 : 0, 0.1);
        assert_between(level_with(sounds[own], own, 0), -INFINITY, SILENT);
    }
}

TEST(a_hush_spares_only_the_interface) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t cues = one_cue((cue_t){"hum", 1, .gain = 1});
    cue_add(&cues, (cue_t){"drone", .gain = 1});
    double peak = peak_of(listen_to(mixer, &cues));
    mixer_play(mixer, &cues);
    mixer_hush(mixer);
    const tape_t *tape = listen_to(mixer, NULL);
    assert_smooth(tape, peak);
    assert_between(settled_level(tape), -INFINITY, SILENT);
    cues = one_cue((cue_t){"buzz", 1, .gain = 1});
    double full = settled_level(listen_to(mixer, &cues));
    mixer_hush(mixer);
    assert_near(settled_level(listen_to(mixer, NULL)), full, 0.2);
    mixer_close(mixer);
}

TEST(new_sounds_take_the_voices_of_old_ones_without_a_click) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    cue_list_t crowd = no_cues;
    for (int i = 0; i < 60; i++)
        cue_add(&crowd, (cue_t){"drone", .gain = 1});
    double peak = peak_of(listen_to(mixer, &crowd));
    for (int i = 0; i < 4; i++)
        assert_smooth(listen_to(mixer, &crowd), peak);
    cue_list_t tick = one_cue((cue_t){"tick", .placed = true, .place = {-1, 0, 0}, .gain = 1});
    assert_between(left_louder(listen_to(mixer, &tick), 1000), 3, 30);
    mixer_close(mixer);
}

static mixer_t *hook_mixer(void) {
    fault_t fault;
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    if (!mixer_load(mixer, PROJECT_FOLDER "/content/sounds.yaml", &fault) ||
        !mixer_load(mixer, PROJECT_FOLDER "/content/hook/sounds.yaml", &fault))
        fail_msg("%s", fault.text);
    return mixer;
}

static cue_list_t din(random_t *random, int count) {
    const char *sounds[] = {"attach", "land", "finish", "menu-best", "rush", "bounce", "reel"};
    cue_list_t cues = no_cues;
    for (int i = 0; i < count; i++) {
        cue_t cue = {sounds[i % COUNT_OF(sounds)], i % 3 ? 0 : i, i % 2, .gain = 2};
        cue.place = random_in_ball(random);
        cue.seed = (uint32_t)random_next(random);
        cue_add(&cues, cue);
    }
    return cues;
}

TEST(the_same_cues_give_the_same_bytes_however_they_are_read_and_never_clip) {
    mixer_t *first = hook_mixer(), *second = hook_mixer();
    static tape_t pieces;
    random_t random = {1};
    for (int round = 0; round < 6; round++) {
        cue_list_t cues = din(&random, round % 2 ? 5 : CUE_LIMIT);
        const tape_t *whole = listen_to(first, &cues);
        mixer_play(second, &cues);
        for (int done = 0, part; done < TAPE_FRAMES; done += part) {
            part = clampi(random_below(&random, 900), 0, TAPE_FRAMES - done);
            mixer_render(second, (float *)pieces.frames + 2 * done, part);
        }
        assert_memory_equal(whole, &pieces, sizeof pieces);
        assert_between(peak_of(whole), 0.3, 0.9);
    }
    mixer_close(first);
    mixer_close(second);
}

TEST(a_files_reverb_gives_sounds_a_tail) {
    cue_list_t cues = one_cue((cue_t){"tick", .gain = 1});
    assert_between(settled_level(listen_afresh(&cues)), -INFINITY, SILENT);
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    fault_t fault;
    const char *path = scratch_file("cave.yaml", "kind: sounds\nreverb: {decay: 2}\nsounds: []\n");
    assert_true(mixer_load(mixer, path, &fault));
    assert_between(settled_level(listen_to(mixer, &cues)), -70, -30);
    mixer_close(mixer);
}

TEST(unknown_sounds_and_wild_numbers_are_harmless) {
    mixer_t *mixer = test_mixer(MIXER_TO_MEMORY);
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -1, 0};
    for (int i = 0; i < COUNT_OF(wild); i++) {
        float x = wild[i];
        cue_list_t cues = {.listener = {{x, x, x}, {x, x, 0, 0}}};
        cue_add(&cues, (cue_t){"no-such-sound", .gain = 1});
        cue_add(&cues, (cue_t){NULL, .gain = 1});
        cue_add(&cues, (cue_t){"hiss", 1, .gain = x});
        cue_add(&cues, (cue_t){"hiss", 2, .gain = 1, .pitch = x});
        cue_add(&cues, (cue_t){"hiss", 3, .placed = true, .place = {x, 0, x}, .gain = 1});
        cue_add(&cues, (cue_t){"tick", .placed = true, .place = {1, 0, 0}, .gain = 1});
        mixer_set_volume(mixer, GROUP_AMBIENCE, x);
        assert_between(peak_of(listen_to(mixer, &cues)), 0.01, 1);
    }
    listen_to(mixer, &no_cues);
    cue_list_t cues = hiss_at((vec3_t){-1, 0, 0});
    assert_between(left_louder(listen_to(mixer, &cues), TAPE_FRAMES), 9, 25);
    mixer_close(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearer_ear_hears_sooner_and_louder),
        cmocka_unit_test(a_sound_is_in_its_place_from_its_first_block),
        cmocka_unit_test(a_sound_on_a_used_source_starts_as_on_a_new_one_even_after_hours),
        cmocka_unit_test(sixty_four_voices_sound_at_once),
        cmocka_unit_test(a_carried_sound_stays_by_the_head),
        cmocka_unit_test(distance_makes_a_sound_quieter_and_then_silent),
        cmocka_unit_test(a_loop_fades_in_goes_round_follows_and_fades_out_without_a_click),
        cmocka_unit_test(a_named_sound_that_does_not_go_round_is_heard_once),
        cmocka_unit_test(each_volume_governs_its_own_group),
        cmocka_unit_test(a_hush_spares_only_the_interface),
        cmocka_unit_test(new_sounds_take_the_voices_of_old_ones_without_a_click),
        cmocka_unit_test(the_same_cues_give_the_same_bytes_however_they_are_read_and_never_clip),
        cmocka_unit_test(a_files_reverb_gives_sounds_a_tail),
        cmocka_unit_test(unknown_sounds_and_wild_numbers_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
