#include "app/tuner/score.h"

#include "app/session.h"

#define SLOWEST 1.0f // Metres a second, below which travel has no direction.

// Follows a snapshot's first pose, which is the player's, from tick to tick.
typedef struct {
    pose_t pose;
    int32_t cut;
    int smooth; // Ticks since the last jump, or the player's own last turning.
    vec3_t rate, acceleration;
    double rotation, jerks, jerk_ticks, skews, travel, leans, lean_ticks;
} follower_t;

static vec3_t turn_between(quat_t from, quat_t to) {
    quat_t turn = quat_mul(to, quat_inverse(from));
    return vec3_scale((vec3_t){turn.x, turn.y, turn.z}, (turn.w < 0 ? -2 : 2) / DEGREE);
}

// Facing straight backwards is no skew, as a return swing is ridden so.
static void add_skew(follower_t *follower, pose_t pose) {
    vec3_t step = vec3_flat(vec3_sub(pose.position, follower->pose.position));
    float across = fabsf(vec3_dot(vec3_unit(step), quat_rotate(pose.rotation, VEC3_RIGHT)));
    if (vec3_length(step) * TICK_RATE < SLOWEST)
        return;
    follower->skews +=
        vec3_length(step) * maths_atan2(across, sqrtf(maxf(1 - across * across, 0))) / DEGREE;
    follower->travel += vec3_length(step);
}

// Only rotation that the script did not ask for is counted.
static void follow(follower_t *follower, const snapshot_t *snapshot, bool asked) {
    pose_t pose = snapshot->poses[0];
    vec3_t turn = turn_between(follower->pose.rotation, pose.rotation),
           rate = vec3_scale(turn, TICK_RATE);
    vec3_t acceleration = vec3_scale(vec3_sub(rate, follower->rate), TICK_RATE);
    vec3_t jerk = vec3_scale(vec3_sub(acceleration, follower->acceleration), TICK_RATE);
    follower->smooth = asked || snapshot->cut != follower->cut ? 0 : follower->smooth + 1;
    if (follower->smooth > 0) {
        follower->rotation += vec3_length(turn);
        add_skew(follower, pose);
    }
    if (follower->smooth > 2) {
        follower->jerks += vec3_dot(jerk, jerk);
        follower->jerk_ticks++;
    }
    follower->pose = pose;
    follower->cut = snapshot->cut;
    follower->rate = rate;
    follower->acceleration = acceleration;
}

static bool step(session_t *session, follower_t *follower, input_t input) {
    bool playing =
        session_step(session, input, (int64_t)(session->run.tick + 1) * SECOND / TICK_RATE);
    if (session->snapshot.shape.poses > 0)
        follow(follower, session_look(session), input.axes[AXIS_YAW] || input.axes[AXIS_PITCH]);
    return playing;
}

static void add_lean(follower_t *follower, vec3_t overhead) {
    vec3_t up = quat_rotate(follower->pose.rotation, VEC3_UP),
           wanted = vec3_sub(overhead, follower->pose.position);
    follower->leans +=
        maths_atan2(vec3_length(vec3_cross(up, wanted)), vec3_dot(up, wanted)) / DEGREE;
    follower->lean_ticks++;
}

static void play_through(session_t *session, follower_t *follower, const tryout_t *tryout) {
    bool playing = true;
    while (playing && tryout->moves.count == 0)
        playing = step(session, follower, (input_t){0});
    for (const press_t *press = tryout->moves.items;
         playing && press < tryout->moves.items + tryout->moves.count; press++) {
        input_t input = press->input;
        input.sway = (int16_t)tryout->camera;
        for (int tick = 0; playing && tick < maths_round(press->seconds * TICK_RATE); tick++) {
            playing = step(session, follower, input);
            if (vec3_length(press->overhead) > 0)
                add_lean(follower, press->overhead);
        }
    }
}

static void play(const stage_t *stage, const tryout_t *tryout, double *figures) {
    pose_t from = {tryout->from, quat_from_axis(VEC3_UP, tryout->yaw * DEGREE)};
    session_desc_t desc = {.stage = stage,
                           .seed = (uint64_t)tryout->seed,
                           .autopilot = tryout->moves.count == 0,
                           .drop = vec3_length(from.position) > 0 ? &from : NULL,
                           .tick_limit = (uint32_t)maths_round(tryout->seconds * TICK_RATE)};
    session_t *session = session_begin(&desc, 0);
    follower_t follower = {.cut = INT32_MIN};
    play_through(session, &follower, tryout);
    session_stop(session, 0);
    figures[FIGURE_SECONDS] = (double)session->run.tick / TICK_RATE;
    figures[FIGURE_UNFINISHED] = session->run.outcome != OUTCOME_FINISHED;
    figures[FIGURE_MISS] =
        vec3_length(tryout->to) > 0 ? vec3_distance(follower.pose.position, tryout->to) : NAN;
    figures[FIGURE_ROTATION] = follower.rotation;
    figures[FIGURE_JERK] = sqrt(follower.jerks / follower.jerk_ticks);
    figures[FIGURE_SPIN] = vec3_length(follower.rate);
    figures[FIGURE_LEAN] = follower.leans / follower.lean_ticks;
    figures[FIGURE_SKEW] = follower.skews / follower.travel;
    for (int i = 0; i < stage->game->measure_count; i++)
        figures[FIGURE_COUNT + i] = session->result.measures[i];
    session_free(session);
}

void candidate_score(candidate_t *candidate, const search_t *search) {
    arena_t arena = {0};
    double sums[TARGET_LIMIT] = {0}, counts[TARGET_LIMIT] = {0};
    bool refused = false;
    for (const tryout_t *tryout = search->plays.items;
         tryout < search->plays.items + search->plays.count; tryout++) {
        script_t script = tryout->script;
        script.settings = search_settings(search, candidate->values, &arena);
        stage_t *stage = stage_open(search->game, &script, &(fault_t){0});
        double figures[FIGURE_COUNT + MEASURE_LIMIT];
        if ((refused = !stage))
            break;
        play(stage, tryout, figures);
        stage_close(stage);
        for (int i = 0; i < search->targets.count; i++) {
            double figure = figures[search->targets.items[i].figure];
            sums[i] += isnan(figure) ? 0 : figure;
            counts[i] += !isnan(figure);
        }
    }
    candidate->cost = 0;
    for (int i = 0; i < search->targets.count; i++) {
        const target_t *target = &search->targets.items[i];
        candidate->results[i] = refused ? NAN : sums[i] / counts[i];
        double error = (candidate->results[i] - target->aim) / target->within;
        candidate->cost += isnan(error) ? INFINITY : error * error;
    }
    arena_free(&arena);
}
