// What no window shows of stressors: the flash limit, levels, chance, and a player's hands.
#include "app/catalog.h"
#include "app/ffmpeg.h"
#include "app/result.h"
#include "app/shell/screens/live.h"
#include "app/stress/footage.h"
#include "games/hook/report.h"
#include "shell_rig.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#include <stb_image_write.h>

enum { WIDTH = 96, HEIGHT = 54, FRAMES = 60, RATE = 24 };

// A square in the middle, or all of it, goes from one colour to the other and back so often a
// second.
static flashes_t flashes_of(uint32_t one, uint32_t other, int hertz, int side) {
    reel_t reel = {WIDTH, HEIGHT, FRAMES, RATE, memory_alloc(WIDTH * HEIGHT * FRAMES * 3)};
    for (int i = 0; i < WIDTH * HEIGHT * FRAMES; i++) {
        int x = i % WIDTH, y = i / WIDTH % HEIGHT, frame = i / WIDTH / HEIGHT;
        bool inside = abs(2 * x + 1 - WIDTH) < side && abs(2 * y + 1 - HEIGHT) < side;
        uint32_t colour = inside && frame * 2 * hertz / RATE % 2 ? other : one;
        for (int part = 0; part < 3; part++)
            reel.pixels[3 * i + part] = (uint8_t)(colour >> (16 - 8 * part));
    }
    flashes_t flashes = flash_find(&reel);
    free(reel.pixels);
    return flashes;
}

TEST(the_flash_limit_has_a_rate_a_depth_a_colour_and_an_area) {
    const struct {
        uint32_t one, other;
        int hertz, side;
        bool screen, headset;
    } cases[] = {
        {0x000000, 0xffffff, 3, WIDTH, false, false},
        {0x000000, 0xffffff, 4, WIDTH, true, true},
        {0x000000, 0x555555, 6, WIDTH, false, false}, // A swing of 0.09,
        {0x000000, 0x5e5e5e, 6, WIDTH, true, true},   // and of 0.11.
        {0xeaeaea, 0xffffff, 6, WIDTH, false, false}, // The darker is over 0.8.
        {0xff0000, 0x7f7f7f, 6, WIDTH, true, true},   // Equally bright, but one is red,
        {0x009400, 0x7f7f7f, 6, WIDTH, false, false}, // or green.
        {0x000000, 0xffffff, 6, 14, true, true},      // A field is 24 across,
        {0x000000, 0xffffff, 6, 10, false, true},
        {0x000000, 0xffffff, 6, 4, false, false}, // or 8.4 in a headset.
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        flashes_t got = flashes_of(cases[i].one, cases[i].other, cases[i].hertz, cases[i].side);
        if (!got.when[FLASH_SCREEN].text[0] == cases[i].screen ||
            !got.when[FLASH_HEADSET].text[0] == cases[i].headset)
            fail_msg("case %d: \"%s\", \"%s\"", i, got.when[0].text, got.when[1].text);
    }
}

static float level_once_fitted(float strength) {
    din_t din = {memory_alloc(sizeof(float[2]) * MIXER_RATE), MIXER_RATE};
    for (int i = MIXER_RATE / 4; i < MIXER_RATE / 2; i++)
        din.samples[2 * i + 1] = i % 2 ? strength : -strength;
    din_fit(&din, SECOND, -12);
    float level = 20 * log10f(fabsf(din.samples[2 * (MIXER_RATE / 3) + 1]));
    free(din.samples);
    return level;
}

TEST(sound_is_turned_down_to_its_level_and_never_up) {
    assert_near(level_once_fitted(1), -12, 0.01);
    assert_near(level_once_fitted(40), -12, 0.01);
    assert_near(level_once_fitted(0.01f), -40, 0.01);
}

// The picture turns white, and the sound begins, half a second in. That is where its stream starts.
TEST(a_videos_sound_keeps_its_place_in_the_file) {
    for (int i = 0; i < 1 + (sweep_seeds(2) > 1); i++) {
        char *path = (char *)scratch_path(i ? "late.mp4" : "late.ts");
        // clang-format off
        char *const words[] = {
            "ffmpeg", "-f", "lavfi", "-i", "color=s=32x16:r=50:d=1,geq='255*gte(T,0.5)':128:128,setsar=2",
            "-itsoffset", "0.5", "-f", "lavfi", "-i", "sine=d=0.5:r=48000", "-c:v", "libx264", path, NULL};
        // clang-format on
        ffmpeg_t ffmpeg;
        assert_true(ffmpeg_start(&ffmpeg, words, FFMPEG_READ, &rig.fault) &&
                    ffmpeg_finish(&ffmpeg));
        reel_t reel = {0};
        din_t sound = {0};
        assert_true(footage_read(path, 0, 30, &reel, &sound, &rig.fault));
        int white = 0, loud = 0;
        while (reel_frame(&reel, white)[0] < 128)
            white++;
        while (fabsf(sound.samples[2 * loud]) < 0.04f)
            loud++;
        assert_near(white / reel.rate, 0.5, 0.001);
        assert_near((double)loud / MIXER_RATE, 0.5, 0.005);
        assert_int_equal(reel.width, 4 * reel.height);
        free(reel.pixels);
        free(sound.samples);
    }
}

static void add_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

TEST(a_phones_picture_is_set_upright) {
    static const char opening[] = "\xff\xd8\xff\xe1\0\x22"
                                  "Exif\0\0MM\0*\0\0\0\x08"
                                  "\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
                                  "\xff\xfe\0\x04"; // A comment, which swallows the next opening.
    uint8_t white_on_the_left[8][16] = {0};
    for (int y = 0; y < 8; y++)
        memset(white_on_the_left[y], 255, 8);
    FILE *file = fopen(scratch_path("turned.jpg"), "wb");
    fwrite(opening, 1, sizeof opening - 1, file);
    stbi_write_jpg_to_func(add_bytes, file, 16, 8, 1, white_on_the_left, 95);
    fclose(file);
    reel_t reel;
    assert_true(still_read(scratch_path("turned.jpg"), &reel, &rig.fault));
    assert_int_equal(reel.height, 16);
    assert_true(reel.pixels[3 * 7] > 200 && reel.pixels[3 * 8 * 15] < 50);
    free(reel.pixels);
}

static stress_kit_t *open_kit(const char *text) {
    stress_kit_t *kit = stress_kit_open(
        scratch_file("set.yaml", arena_format(&rig.arena, "kind: stressors\n%s", text)), NULL,
        &rig.fault);
    if (!kit)
        fail_msg("%s", rig.fault.text);
    return kit;
}

// Of two times from 10 s to 40 s and at least 20 s apart, the earlier has a mean of 10 + 10 / 3 s.
TEST(random_times_keep_their_gap_and_favour_no_time_or_order) {
    stress_kit_t *kit = open_kit("until: 40\nstressors: [{name: a, vibration: 1, random: 1},"
                                 " {name: b, vibration: 1, random: 1}]");
    double earlier = 0, a_first = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        stressor_t *two = stress_plan_lay_out(kit->plan, &hook_game, seed, &rig.arena).items;
        assert_between(two[0].planned, 10 * TICK_RATE, two[1].planned - 20 * TICK_RATE);
        assert_true(two[1].planned <= 40 * TICK_RATE);
        earlier += (double)two[0].planned / TICK_RATE / 2000;
        a_first += (two[0].entry == 0) / 2000.0;
    }
    assert_near(earlier, 10 + 10 / 3.0, 0.2);
    assert_near(a_first, 0.5, 0.04);
    stress_kit_close(kit);
}

static struct {
    const session_t *session;
    uint32_t from, until;
} slowed;

static void note_hamper(void *pilot, float seconds) {
    (void)pilot;
    *(seconds > 0 ? &slowed.from : &slowed.until) = slowed.session->run.tick;
}

TEST(the_autopilot_is_slowed_for_ten_seconds_after_a_real_one_alone) {
    stress_kit_t *kit = open_kit("stressors: [{name: a, vibration: 1, pause: false, at: [1]}]");
    game_t game = hook_game;
    stage_t stage = *rig.stage;
    game.hamper = note_hamper;
    stage.game = &game;
    for (int neutral = 0; neutral < 2; neutral++) {
        session_t *session =
            session_begin(&(session_desc_t){&stage, .tick_limit = 12 * TICK_RATE, .stress = kit,
                                            neutral, .slowing = 0.1f},
                          1);
        slowed.session = session;
        slowed.from = slowed.until = 0;
        while (session_step(session, (input_t){0}, 1))
            continue;
        assert_int_equal(slowed.from, neutral ? 0 : TICK_RATE);
        assert_int_equal(slowed.until, neutral ? 0 : 11 * TICK_RATE);
        session_free(session);
    }
    stress_kit_close(kit);
}

static session_t *live_session(void) {
    return ((live_t *)stack_top(rig.shell)->own)->session;
}

static void await_stressor(bool going_on) {
    while (!live_session()->stressor == going_on)
        turn();
}

static void note_input(void *context, const input_t *inputs) {
    input_t *all = context;
    all->buttons |= inputs->buttons;
    all->axes[AXIS_FORWARD] = inputs->axes[AXIS_FORWARD];
}

static void press(int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(rig.pad, button, down);
        turn();
    }
}

TEST(held_keys_outlast_a_stressor_and_a_gamepad_feels_one_and_ends_it) {
    stress_kit_t *kit =
        open_kit("stressors: [{name: a, vibration: 0.5, seconds: 1, at: [0.5, 2]}]");
    rig.hurried = true;
    start("held", (session_desc_t){rig.stage, .stress = kit});
    await("Before you start - Limber");
    rig.pad = virtual_pad_attach();
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_P);
    assert_true(shows("Paused - Limber"));
    tap(SDL_SCANCODE_ESCAPE);
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_W}});
    await_stressor(true);
    tap(SDL_SCANCODE_SPACE);
    while (rig.shell->sound.pulses[0].strength != 0.5f && live_session()->stressor)
        turn();
    assert_int_equal(live_session()->run.tick, TICK_RATE / 2);
    assert_near(rig.shell->sound.pulses[1].strength, 0.5, 0);
    await_stressor(false);
    await_stressor(true);
    assert_int_not_equal(live_session()->play.fingerprint, rig.stage->fingerprint);
    press(SDL_CONTROLLER_BUTTON_START);
    assert_true(shows("Results - Limber"));
    assert_int_equal(stop(NULL), 0);

    recording_t *recording = recording_open(rig.recording, &rig.fault);
    input_t seen = {0};
    recording_inputs(recording, note_input, &seen);
    assert_int_equal(seen.buttons, 0);
    assert_int_equal(seen.axes[AXIS_FORWARD], STICK_FULL);
    assert_int_equal(recording->end.ticks, 2 * TICK_RATE);
    pause_t *pauses = recording->pauses.items;
    assert_true(recording->pauses.count == 3 && !pauses[0].planned && pauses[1].planned);
    assert_near(pauses[1].to - pauses[1].from, SECOND, TICK_TIME + 1000);
    recording_close(recording);
    stress_kit_close(kit);
}

static int open_stage(void **unused) {
    (void)unused;
    const char *level = scratch_file(
        "deck.yaml", "kind: hook-level\ntitle: Deck\nforest: {spacing: 80, depth: 0}\n"
                     "checkpoints: [{id: a, at: [0, 40, 0]}, {id: b, at: [0, 40, -150]}]\n"
                     "decks: [{at: [0, 40, 0], width: 60, length: 60}, {at: [0, 40, -150]}]\n");
    rig.stage = catalog_stage(&hook_game, level, (settings_t){0}, &rig.fault);
    return !rig.stage;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flash_limit_has_a_rate_a_depth_a_colour_and_an_area),
        cmocka_unit_test(sound_is_turned_down_to_its_level_and_never_up),
        cmocka_unit_test(a_videos_sound_keeps_its_place_in_the_file),
        cmocka_unit_test(a_phones_picture_is_set_upright),
        cmocka_unit_test(random_times_keep_their_gap_and_favour_no_time_or_order),
        cmocka_unit_test(the_autopilot_is_slowed_for_ten_seconds_after_a_real_one_alone),
        cmocka_unit_test_teardown(held_keys_outlast_a_stressor_and_a_gamepad_feels_one_and_ends_it,
                                  stop),
    };
    return cmocka_run_group_tests(tests, open_stage, NULL);
}
