#include "games/patrol/measures.h"

#include "core/text.h"
#include "games/patrol/report.h"

#include <string.h>

#define SQUARE 2.0f // Metres along a side.
#define ROOT_TAU 2.5066282746310002

enum { STRIDE_LIMIT = 64 }; // Places looked at between two snapshots.

const measure_t patrol_measures[PATROL_MEASURE_COUNT] = {
    [PATROL_MEASURE_KILLS] = {"kills", N_("Enemies down"), "", 0,
                              "Enemies that the player brought down"},
    [PATROL_MEASURE_ENEMIES] =
        {"enemies", NULL, "", 0,
         "Enemies in all or, around a stressor, those standing as the ten seconds began"},
    [PATROL_MEASURE_SHOTS] = {"shots", N_("Shots"), "", 0, "Shots fired"},
    [PATROL_MEASURE_ENEMY_HITS] = {"enemy_hits", NULL, "", 0, "Shots that hit an enemy"},
    [PATROL_MEASURE_ALLY_HITS] = {"ally_hits", N_("Hits on allies"), "", 0},
    [PATROL_MEASURE_BYSTANDER_HITS] = {"bystander_hits", NULL, "", 0, "Shots that hit a bystander"},
    [PATROL_MEASURE_MISSES] = {"misses", NULL, "", 0, "Shots that hit nobody"},
    [PATROL_MEASURE_ACCURACY] = {"accuracy", NULL, "%", 1, "1 - misses / shots"},
    [PATROL_MEASURE_ENEMY_ACCURACY] = {"enemy_accuracy", N_("On target"), "%", 1,
                                       "Share of shots that hit an enemy"},
    [PATROL_MEASURE_AIM_ERROR] = {"aim_error", NULL, "°", 2,
                                  "Mean angle from a shot to the chest of whom it was meant for"},
    [PATROL_MEASURE_HITS_TAKEN] = {"hits_taken", N_("Hits taken"), "", 0},
    [PATROL_MEASURE_DEATHS] = {"deaths", NULL, "", 0, "Times that the player fell"},
    [PATROL_MEASURE_REACTION_TIME] =
        {"reaction_time", N_("Reaction time"), "s", 3,
         "Mean time from an enemy's coming into sight to the first shot at them"},
    [PATROL_MEASURE_REACTION_MEDIAN] =
        {"reaction_median", NULL, "s", 3,
         "Median time from an enemy's coming into sight to the first shot at them"},
    [PATROL_MEASURE_REACTION_SD] = {"reaction_sd", NULL, "s", 3,
                                    "Standard deviation of those times"},
    [PATROL_MEASURE_REACTIONS] = {"reactions", NULL, "", 0, "Reaction times that count"},
    [PATROL_MEASURE_REACTIONS_LEFT_OUT] = {"reactions_left_out", NULL, "", 0,
                                           "Reaction times that span a pause"},
    [PATROL_MEASURE_FOES_SEEN] = {"foes_seen", NULL, "", 0, "Encounters with enemies"},
    [PATROL_MEASURE_FOES_ENGAGED] = {"foes_engaged", NULL, "", 0,
                                     "Encounters with enemies that drew a shot"},
    [PATROL_MEASURE_FRIENDS_SEEN] = {"friends_seen", NULL, "", 0,
                                     "Encounters with allies and bystanders"},
    [PATROL_MEASURE_FRIENDS_ENGAGED] = {"friends_engaged", NULL, "", 0,
                                        "Encounters with allies and bystanders that drew a shot"},
    [PATROL_MEASURE_D_PRIME] = {"d_prime", NULL, "SD", 2,
                                "Friend-or-foe d', with the log-linear correction"},
    [PATROL_MEASURE_CRITERION] = {"criterion", NULL, "SD", 2,
                                  "Bias c, which is above 0 for holding fire"},
    [PATROL_MEASURE_DISTANCE] = {"distance", NULL, "m", 0, "Distance walked"},
    [PATROL_MEASURE_GROUND] = {"ground_covered", NULL, "m²", 0, "Area of the 2 m squares stood in"},
};

// The press came during the event's tick, so the encounter's first is found by rounding up.
static bool spans_pause(const patrol_tally_t *tally, const event_t *engaged) {
    double began = engaged->tick - ceil((double)engaged->value * TICK_RATE - 0.01);
    return tally->resumed > 0 && began < (double)tally->resumed;
}

static void keep_in_order(float *times, int count, float time) {
    if (count >= REACTION_LIMIT)
        return;
    for (; count > 0 && times[count - 1] > time; count--)
        times[count] = times[count - 1];
    times[count] = time;
}

static void tally_reaction(patrol_tally_t *tally, const event_t *engaged) {
    if (spans_pause(tally, engaged)) {
        tally->values[PATROL_MEASURE_REACTIONS_LEFT_OUT]++;
        return;
    }
    keep_in_order(tally->reactions, (int)tally->values[PATROL_MEASURE_REACTIONS]++, engaged->value);
    tally->reaction_sum += engaged->value;
    tally->reaction_squares += (double)engaged->value * engaged->value;
}

// A shot in an encounter from before the stretch is no part of its rates, since those that drew no
// shot cannot be counted beside it.
static void tally_encounter(patrol_tally_t *tally, const event_t *event, int measure, bool begins) {
    if (event->subject < 0 || event->subject >= AGENT_LIMIT)
        return;
    tally->values[measure] += begins || tally->met[event->subject];
    tally->met[event->subject] = begins;
}

void patrol_tally_event(void *tally, const event_t *event) {
    patrol_tally_t *own = tally;
    double *values = own->values;
    int kind = event->kind;
    values[PATROL_MEASURE_KILLS] += kind == PATROL_KILL;
    values[PATROL_MEASURE_SHOTS] += kind == PATROL_SHOT;
    values[PATROL_MEASURE_ENEMY_HITS] += kind == PATROL_HIT_ENEMY;
    values[PATROL_MEASURE_ALLY_HITS] += kind == PATROL_HIT_ALLY;
    values[PATROL_MEASURE_BYSTANDER_HITS] += kind == PATROL_HIT_BYSTANDER;
    values[PATROL_MEASURE_MISSES] += kind == PATROL_MISS || kind == PATROL_HIT_BARRIER;
    values[PATROL_MEASURE_HITS_TAKEN] += kind == PATROL_HURT;
    values[PATROL_MEASURE_DEATHS] += kind == PATROL_DEATH;
    if (kind == PATROL_MUSTER) {
        values[PATROL_MEASURE_ENEMIES] = event->value;
    } else if (kind == PATROL_SHOT && event->subject >= 0) {
        own->aimed++;
        own->aim_errors += event->value;
    } else if (kind == PATROL_FOE_SEEN) {
        tally_encounter(own, event, PATROL_MEASURE_FOES_SEEN, true);
    } else if (kind == PATROL_FRIEND_SEEN) {
        tally_encounter(own, event, PATROL_MEASURE_FRIENDS_SEEN, true);
    } else if (kind == PATROL_FOE_ENGAGED) {
        tally_encounter(own, event, PATROL_MEASURE_FOES_ENGAGED, false);
        tally_reaction(own, event);
    } else if (kind == PATROL_FRIEND_ENGAGED) {
        tally_encounter(own, event, PATROL_MEASURE_FRIENDS_ENGAGED, false);
    }
}

void patrol_tally_pause(void *tally, uint32_t tick) {
    ((patrol_tally_t *)tally)->resumed = (int64_t)tick + 1;
}

static uint32_t square_of(float metres) {
    return (uint32_t)maths_round(floorf(metres / SQUARE)) % GROUND_SQUARES;
}

static void tread(patrol_tally_t *tally, vec3_t place) {
    uint32_t column = square_of(place.x);
    uint8_t *byte = &tally->trodden[square_of(place.z)][column / 8], bit = 1U << column % 8;
    tally->values[PATROL_MEASURE_GROUND] += *byte & bit ? 0 : SQUARE * SQUARE;
    *byte |= bit;
}

// The line between snapshots is followed, so that few of them a second leave no gaps.
static void tread_to(patrol_tally_t *tally, vec3_t feet) {
    int strides = clampi(maths_round(vec3_distance(tally->feet, feet) * 4), 1, STRIDE_LIMIT);
    for (int i = 1; i < strides; i++)
        tread(tally, vec3_lerp(tally->feet, feet, (float)i / (float)strides));
}

void patrol_tally_snapshot(void *tally, const snapshot_t *snapshot) {
    patrol_tally_t *own = tally;
    vec3_t feet = snapshot->poses[PATROL_POSE_FEET].position;
    float walked = snapshot->values[PATROL_VALUE_WALKED];
    if (!own->begun) {
        own->walked_before = walked;
        own->values[PATROL_MEASURE_ENEMIES] = snapshot->marks[PATROL_MARK_ENEMIES];
    } else if (snapshot->cut == own->cut) {
        tread_to(own, feet);
    }
    tread(own, feet);
    own->values[PATROL_MEASURE_DISTANCE] = (double)walked - own->walked_before;
    own->begun = true;
    own->feet = feet;
    own->cut = snapshot->cut;
}

// The z below which this share of a normal distribution lies. It is Newton's method on the series
// for the distribution and for its density, as libm's results differ between machines.
static double probit(double share) {
    double z = 0;
    for (int step = 0; step < 40; step++) {
        double odd = z, even = 1, area = 0, thinness = 0;
        for (int n = 1; n < 100; n++) {
            area += odd;
            thinness += even;
            odd *= z * z / (2 * n + 1);
            even *= z * z / (2 * n);
        }
        z += (share - 0.5) * ROOT_TAU * thinness - area;
    }
    return z;
}

// With the log-linear correction, which keeps a rate of all or none finite.
static double rate_z(double engaged, double seen) {
    return seen > 0 ? probit((engaged + 0.5) / (seen + 1)) : NAN;
}

static double ratio(double part, double whole) {
    return whole > 0 ? part / whole : NAN;
}

static double deviation(double sum, double squares, double count) {
    return count > 1 ? sqrt(fabs(squares - sum * sum / count) / (count - 1)) : NAN;
}

static double median(const float *times, int count) {
    bool kept = count > 0 && count <= REACTION_LIMIT;
    return kept ? ((double)times[(count - 1) / 2] + times[count / 2]) / 2 : NAN;
}

void patrol_measure(const void *tally, double *values) {
    const patrol_tally_t *own = tally;
    memcpy(values, own->values, sizeof own->values);
    double shots = values[PATROL_MEASURE_SHOTS], reactions = values[PATROL_MEASURE_REACTIONS];
    double foes = rate_z(values[PATROL_MEASURE_FOES_ENGAGED], values[PATROL_MEASURE_FOES_SEEN]);
    double friends =
        rate_z(values[PATROL_MEASURE_FRIENDS_ENGAGED], values[PATROL_MEASURE_FRIENDS_SEEN]);
    values[PATROL_MEASURE_ACCURACY] = ratio(100 * (shots - values[PATROL_MEASURE_MISSES]), shots);
    values[PATROL_MEASURE_ENEMY_ACCURACY] = ratio(100 * values[PATROL_MEASURE_ENEMY_HITS], shots);
    values[PATROL_MEASURE_AIM_ERROR] = ratio(own->aim_errors, own->aimed);
    values[PATROL_MEASURE_REACTION_TIME] = ratio(own->reaction_sum, reactions);
    values[PATROL_MEASURE_REACTION_MEDIAN] = median(own->reactions, (int)reactions);
    values[PATROL_MEASURE_REACTION_SD] =
        deviation(own->reaction_sum, own->reaction_squares, reactions);
    values[PATROL_MEASURE_D_PRIME] = foes - friends;
    values[PATROL_MEASURE_CRITERION] = 0 - (foes + friends) / 2;
    if (!own->begun)
        values[PATROL_MEASURE_ENEMIES] = values[PATROL_MEASURE_DISTANCE] =
            values[PATROL_MEASURE_GROUND] = NAN;
}
