// The recogniser, on real recordings of people and on a made-up body.
#include "core/random.h"
#include "input/clip.h"
#include "sim/movement.h"
#include "sim/pace.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define DATA PROJECT_FOLDER "/../shared/data/"

typedef struct {
    const char *name;
    float scale, yaw, noise;
    bool mirrored, seated;
    int stride;
} change_t;

static const change_t changes[] = {
    {"as it is", 1, .stride = 1},
    {"a child", 0.55f, .stride = 1},
    {"turned", 1, 2.2f, .stride = 1},
    {"mirrored", 1, .mirrored = true, .stride = 1},
    {"without legs", 1, .seated = true, .stride = 1},
    {"noisy", 1, .noise = 0.02f, .stride = 1},
    {"at 15 fps", 1, .stride = 2},
    {"all at once", 0.55f, -1, 0.008f, true, true, 2},
};

static body_clip_t changed(body_clip_t clip, const change_t *change, uint64_t seed,
                           arena_t *arena) {
    random_t random = {seed};
    int count = (int)(clip.seconds * 30 / change->stride) + 1;
    body_clip_t out = {{ARENA_NEW(arena, body_frame_t, count), count}, clip.seconds};
    for (int i = 0; i < count; i++) {
        body_frame_t *frame = &out.frames.items[i];
        frame->seconds = i * change->stride / 30.0;
        skeleton_t was = body_clip_at(&clip, frame->seconds);
        for (int joint = 0; joint < (change->seated ? JOINT_HIP : JOINT_COUNT); joint++) {
            int from = change->mirrored && joint > 0 ? ((joint - 1) ^ 1) + 1 : joint;
            vec3_t place = vec3_scale(was.joints[from], change->scale);
            place.x *= change->mirrored ? -1 : 1;
            place.x += change->noise * random_normal(&random);
            place.y += change->noise * random_normal(&random);
            place.z += change->noise * random_normal(&random);
            frame->skeleton.joints[joint] = quat_rotate(quat_from_angles(change->yaw, 0), place);
            frame->skeleton.seen |= (uint32_t)skeleton_sees(&was, from) << joint;
        }
    }
    return out;
}

// `turning` is the degrees between the torso's furthest left and right.
static movement_t study(const body_clip_t *clip, float *turning) {
    movement_t movement = {0};
    float yaw = NAN, turned = 0, left = 0, right = 0;
    for (int tick = 0; tick < (clip->seconds + 0.12) * 120; tick++) {
        skeleton_t skeleton = body_clip_at(clip, tick / 120.0);
        movement_step(&movement, &(input_t){.skeleton = skeleton_pack(&skeleton)});
        float now = bearing_yaw(&movement.motion.bearing) * DEGREE;
        turned += isnan(yaw) ? 0 : maths_wrap(now - yaw) / DEGREE;
        yaw = now;
        left = maxf(left, turned);
        right = minf(right, turned);
    }
    *turning = left - right;
    return movement;
}

static int misses(const char *file, const char *class, int least, int most) {
    arena_t arena = {0};
    body_clip_t clip;
    fault_t fault;
    if (!body_clip_read(arena_format(&arena, DATA "%s", file), &arena, &clip, &fault))
        fail_msg("%s", fault.text);
    bool still =
        strcmp(class, "negative") == 0 || strcmp(class, "twist") == 0 || strcmp(class, "flap") == 0;
    int missed = 0;
    for (const change_t *change = changes; change < changes + COUNT_OF(changes); change++)
        for (int seed = 0; seed < (change->noise > 0 ? sweep_seeds(20) : 1); seed++) {
            body_clip_t other = changed(clip, change, seed, &arena);
            float turning;
            movement_t moved = study(&other, &turning);
            bool met = moved.flaps >= least && moved.flaps <= most &&
                       (!still || moved.shakes == 0) &&
                       (strcmp(class, "reinlike") != 0 || moved.shakes == 2) &&
                       (strcmp(class, "twist") != 0 || turning > 70);
            if (!met)
                print_error("%s, %s, seed %d: %d flaps, %d shakes\n", file, change->name, seed,
                            moved.flaps, moved.shakes);
            missed += !met;
        }
    arena_free(&arena);
    return missed;
}

TEST(every_labelled_count_is_met_however_the_clip_is_changed) {
    FILE *labels = fopen(DATA "labels.tsv", "r");
    if (!labels)
        skip();
    char line[1024], file[128], class[32], least[8], most[8];
    int missed = 0, clips = 0;
    while (fgets(line, sizeof line, labels))
        if (sscanf(line, "%127s %*s %*s %*s %31s %7[0-9] %7[0-9]", file, class, least, most) == 4) {
            missed +=
                misses(file, class, (int)strtol(least, NULL, 10), (int)strtol(most, NULL, 10));
            clips++;
        }
    fclose(labels);
    assert_true(clips >= 23);
    assert_int_equal(missed, 0);
}

// The metres that a game with a top speed of one a second would give, and its speed 2 s after.
static float walk_on(const body_clip_t *clip, float *after) {
    pace_t pace = {0};
    float metres = 0;
    for (int tick = 0; tick < (clip->seconds + 2) * 120; tick++) {
        skeleton_t skeleton = body_clip_at(clip, tick / 120.0);
        *after = pace_step(&pace, &skeleton);
        metres += *after / 120;
    }
    return metres;
}

static int missteps(const char *path, arena_t *arena) {
    body_clip_t clip;
    assert_true(body_clip_read(path, arena, &clip, &(fault_t){0}));
    float least = strstr(path, "/jog_")                             ? 3
                  : strstr(path, "/walk_") || strstr(path, "/knee") ? 1
                                                                    : 0;
    int missed = 0;
    for (const change_t *change = changes; change < changes + COUNT_OF(changes); change++)
        for (int seed = 0; seed < (change->noise > 0 ? sweep_seeds(20) : 1); seed++) {
            body_clip_t other = changed(clip, change, seed, arena);
            float after = 0, metres = walk_on(&other, &after);
            bool met = after == 0 && (least > 0 && !change->seated ? metres > least : metres == 0);
            if (!met)
                print_error("%s, %s, seed %d: %.2f m\n", path, change->name, seed, metres);
            missed += !met;
        }
    return missed;
}

TEST(only_walking_jogging_and_raised_knees_walk) {
    arena_t arena = {0};
    if (!file_exists(DATA "labels.tsv"))
        skip();
    int missed = 0, count = 0;
    for (int kind = 0; kind < 2; kind++) {
        path_list_t clips = folder_list(kind ? DATA "bvh" : DATA "kinect2", "*.*", &arena);
        for (int i = 0; i < clips.count; i++, count++)
            missed += missteps(clips.items[i], &arena);
    }
    arena_free(&arena);
    assert_true(count >= 24);
    assert_int_equal(missed, 0);
}

// The data's notes give these two places, in the file's own units and heading.
TEST(bvh_bones_land_where_another_reader_puts_them) {
    arena_t arena = {0};
    body_clip_t clip;
    if (!body_clip_read(DATA "bvh/jacks_14_14.bvh", &arena, &clip, &(fault_t){0}))
        skip();
    vec3_t left = clip.frames.items[0].skeleton.joints[JOINT_WRIST + SIDE_LEFT];
    vec3_t right = clip.frames.items[30].skeleton.joints[JOINT_WRIST + SIDE_RIGHT];
    vec3_t ours = vec3_sub(right, left),
           theirs = {-8.533f - 2.339f, 27.492f - 14.261f, 2.357f - 0.898f};
    assert_near(vec3_pitch(ours), vec3_pitch(theirs), 0.002);
    assert_true(ours.x > 0);
    arena_free(&arena);
}

// A small child, with straight arms at these lifts, or unseen where one is negative.
static skeleton_t body(float left, float right, float yaw) {
    skeleton_t skeleton = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        float lift = (side ? right : left) * DEGREE, out = side ? 1 : -1;
        vec3_t way = {out * sinf(lift), -cosf(lift), 0};
        for (int bone = 0; bone < (lift < 0 ? 1 : 3); bone++) {
            int joint = JOINT_SHOULDER + SIDE_COUNT * bone + side;
            vec3_t place = vec3_along((vec3_t){out * 0.12f, 1, 0}, way, 0.17f * bone);
            skeleton.joints[joint] = quat_rotate(quat_from_angles(yaw * DEGREE, 0), place);
            skeleton.seen |= 1u << joint;
        }
    }
    return skeleton;
}

static float wave(int tick, float low, float high) {
    return lerpf(low, high, 0.5f - 0.5f * cosf(TAU * tick / 120));
}

static movement_t flap_right(float low, float high, calibration_t calibration) {
    movement_t movement = {0};
    for (int tick = 0; tick < 5 * 120 + 20; tick++) {
        skeleton_t skeleton = body(8, wave(tick, low, high), 0);
        movement_step(&movement,
                      &(input_t){.skeleton = skeleton_pack(&skeleton), .calibration = calibration});
    }
    return movement;
}

TEST(a_player_with_one_weak_arm_plays_once_calibrated) {
    stretch_t stretch = {0};
    int tick = 0;
    for (; stretch_arms_known(&stretch) < 1 || stretch_turn_known(&stretch) < 1; tick++) {
        float yaw = 20 + (tick > 600 ? 20 * sinf(TAU * (tick - 600) / 360) : 0);
        skeleton_t skeleton = body(8, tick > 150 ? wave(tick - 150, 10, 45) : 10, yaw);
        stretch_step(&stretch, &skeleton);
        assert_true(tick < 10 * 120);
    }
    calibration_t calibration = {0};
    stretch_apply(&stretch, &calibration);
    assert_near(calibration.facing, 20, 1);
    assert_near(calibration.turn, 16, 2);
    assert_int_equal(flap_right(10, 45, (calibration_t){0}).strokes[SIDE_RIGHT], 0);
    movement_t full = flap_right(10, 45, calibration), half = flap_right(15, 35, calibration);
    assert_int_equal(full.strokes[SIDE_RIGHT], 5);
    assert_int_equal(full.flaps + full.strokes[SIDE_LEFT], 0);
    assert_int_equal(full.shakes, 5);
    assert_int_equal(half.strokes[SIDE_RIGHT], 5);
    assert_between(half.stroke_sizes / full.stroke_sizes, 0.5, 0.8);

    motion_t motion = {0};
    moves_t moves;
    skeleton_t held = body(8, 44, 28);
    for (int i = 0; i < 60; i++)
        moves = motion_step(&motion, &held, &calibration);
    assert_near(moves.turn, 0.5, 0.1);
    assert_near(moves.spread[SIDE_LEFT], 1, 0.01);
}

TEST(an_arm_that_sinks_slowly_or_goes_out_of_view_makes_no_flap) {
    movement_t movement = {0};
    for (int tick = 0; tick < 20 * 120; tick++) {
        float sinking = tick < 60 ? wave(tick, 10, 110) : maxf(110 - (tick - 60) / 12.0f, 10);
        float vanishing = tick < 60 ? wave(tick, 10, 110) : tick < 200 ? -1 : 10;
        skeleton_t skeleton = body(sinking, vanishing, 0);
        movement_step(&movement, &(input_t){.skeleton = skeleton_pack(&skeleton)});
    }
    assert_int_equal(movement.strokes[SIDE_LEFT] + movement.strokes[SIDE_RIGHT], 0);
}

TEST(a_headset_and_two_hands_flap_and_turn) {
    movement_t movement = {0};
    for (int tick = 0; tick < 4 * 120 + 20; tick++) {
        float lift = wave(tick, 15, 120) * DEGREE;
        quat_t turn = quat_from_angles(tick < 240 ? 0 : 30 * DEGREE, 0);
        input_t input = {.poses = {tracked_pack((pose_t){{0}, QUAT_IDENTITY})}};
        for (int side = 0; side < SIDE_COUNT; side++) {
            vec3_t hand = {(side ? 1 : -1) * (0.17f + 0.6f * sinf(lift)),
                           -0.22f - 0.6f * cosf(lift), 0};
            input.poses[TRACKED_LEFT + side] =
                tracked_pack((pose_t){quat_rotate(turn, hand), turn});
        }
        movement_step(&movement, &input);
    }
    assert_int_equal(movement.flaps, 4);
    assert_near(bearing_yaw(&movement.motion.bearing), 28, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_labelled_count_is_met_however_the_clip_is_changed),
        cmocka_unit_test(only_walking_jogging_and_raised_knees_walk),
        cmocka_unit_test(bvh_bones_land_where_another_reader_puts_them),
        cmocka_unit_test(a_player_with_one_weak_arm_plays_once_calibrated),
        cmocka_unit_test(an_arm_that_sinks_slowly_or_goes_out_of_view_makes_no_flap),
        cmocka_unit_test(a_headset_and_two_hands_flap_and_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
