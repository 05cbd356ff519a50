#include "games/patrol/pilot.h"

#include <string.h>

#define SCOPE_RANGE 25.0f
#define READING_PACE 16.0f // Letters a second, as they are spoken.
#define LAPSES 0.01f       // The share of friends that it mistakes, for each degree of its noise.

typedef struct {
    patrol_pilot_t *own;
    theatre_t theatre;
    const skill_t *skill;
    uint64_t seed;
    uint32_t tick; // That its input is for.
    input_t input;
} sortie_t;

void patrol_hamper(void *pilot, float seconds) {
    ((patrol_pilot_t *)pilot)->hampered = seconds;
}

// A button that is held must be let go before it counts again.
static void tap(sortie_t *sortie, uint32_t button) {
    sortie->input.buttons |= button & ~sortie->own->buttons;
}

static int16_t to_axis(float radians) {
    return (int16_t)clampi(maths_round(radians * TURN_FULL / TAU), -INT16_MAX, INT16_MAX);
}

// Returns whether this tick's turn gets there.
static bool turn(sortie_t *sortie, float yaw, float pitch) {
    const seat_t *seat = &sortie->theatre.player->aim.seat;
    float zoom = trooper_zoom(&sortie->theatre),
          most = sortie->skill->turn_speed * DEGREE * TICK_SECONDS;
    vec3_t wanted = {maths_wrap(yaw - seat->yaw) * zoom, (pitch - seat->pitch) * zoom};
    vec3_t made = vec3_limit(wanted, most);
    sortie->input.axes[AXIS_YAW] = to_axis(made.x);
    sortie->input.axes[AXIS_PITCH] = to_axis(made.y);
    return vec3_length(wanted) <= most;
}

static vec3_t toward(const sortie_t *sortie, vec3_t place) {
    return vec3_sub(place, figure_eye(&sortie->theatre, THE_PLAYER));
}

static bool look_at(sortie_t *sortie, vec3_t place) {
    vec3_t way = toward(sortie, place);
    return turn(sortie, vec3_yaw(way), vec3_pitch(way));
}

static void set_scope(sortie_t *sortie, bool up) {
    if (sortie->theatre.player->scoped != up)
        tap(sortie, PATROL_BUTTON_SCOPE);
}

static void draw_error(sortie_t *sortie) {
    for (int i = 0; i < 2; i++)
        sortie->own->error[i] =
            random_normal(&sortie->own->random) * sortie->skill->aim_noise * DEGREE;
}

// Returns whether it fired.
static bool shoot_at(sortie_t *sortie, vec3_t place) {
    const trooper_t *player = sortie->theatre.player;
    vec3_t way = toward(sortie, place);
    float zoom = trooper_zoom(&sortie->theatre);
    bool there = turn(sortie, vec3_yaw(way) + sortie->own->error[0] / zoom,
                      vec3_pitch(way) + sortie->own->error[1] / zoom);
    if (there)
        set_scope(sortie, vec3_length(way) > SCOPE_RANGE);
    // It takes each shot singly, at half the rifle's rate.
    if (!there || player->reloaded || player->rounds == 0 ||
        sortie->tick < player->ready + patrol_ticks(sortie->theatre.tuning->rifle.interval))
        return false;
    tap(sortie, PATROL_BUTTON_FIRE);
    draw_error(sortie);
    return true;
}

static bool takes_for_foe(const sortie_t *sortie, int who) {
    const agent_t *agent = &sortie->theatre.agents[who];
    if (agent->team == TEAM_ENEMY)
        return true;
    random_t lapse = {sortie->seed + ((uint64_t)who << 32) + agent->encounter.began};
    return agent->role != ROLE_COMMANDER && !agent->encounter.engaged &&
           random_between(&lapse, 0, 1) < LAPSES * sortie->skill->aim_noise;
}

static bool is_target(const sortie_t *sortie, int who, vec3_t *part) {
    return who != NOBODY && sortie->theatre.agents[who].encounter.began &&
           takes_for_foe(sortie, who) && encounter_sees(&sortie->theatre, who, part);
}

static void pick_target(sortie_t *sortie, vec3_t *part) {
    patrol_pilot_t *own = sortie->own;
    float least = INFINITY;
    own->target = NOBODY;
    for (int i = 0; i < sortie->theatre.world->agent_count; i++) {
        vec3_t seen;
        float distance = vec3_length(toward(sortie, sortie->theatre.agents[i].feet));
        if (distance < least && is_target(sortie, i, &seen)) {
            least = distance;
            own->target = i;
            *part = seen;
        }
    }
    if (own->target == NOBODY)
        return;
    float late = sortie->skill->delay + own->hampered +
                 sortie->skill->timing_noise * random_normal(&own->random);
    own->began = sortie->theatre.agents[own->target].encounter.began;
    own->due = sortie->tick - 1 + (double)maxf(late, 0) * TICK_RATE;
    draw_error(sortie);
}

static bool friend_is_in_the_way(const sortie_t *sortie, vec3_t part) {
    const theatre_t *theatre = &sortie->theatre;
    vec3_t eye = figure_eye(theatre, THE_PLAYER);
    for (int i = 0; i < theatre->world->agent_count; i++) {
        const agent_t *agent = &theatre->agents[i];
        if (agent->team == TEAM_ENEMY || !agent->encounter.began || i == sortie->own->target)
            continue;
        vec3_t chest = figure_at(theatre, i, CHEST);
        if (vec3_distance(chest, vec3_nearest_on_segment(chest, eye, part)) < 3 * PERSON_RADIUS)
            return true;
    }
    return false;
}

// Returns whether it has someone to fight.
static bool fight(sortie_t *sortie) {
    patrol_pilot_t *own = sortie->own;
    vec3_t part = {0};
    if (!is_target(sortie, own->target, &part) ||
        sortie->theatre.agents[own->target].encounter.began != own->began)
        pick_target(sortie, &part);
    if (own->target == NOBODY)
        return false;
    double since = sortie->tick - own->due;
    if (friend_is_in_the_way(sortie, part))
        sortie->input.axes[AXIS_RIGHT] =
            sortie->tick / (4 * TICK_RATE) % 2 ? STICK_FULL : -STICK_FULL;
    else if (since >= 0 && shoot_at(sortie, part) && since < 1)
        sortie->input.buttons_age = maths_round((float)since * 1e6f / TICK_RATE);
    return true;
}

static bool breach(sortie_t *sortie) {
    const theatre_t *theatre = &sortie->theatre;
    for (int i = 0; i < theatre->world->level->barriers.count; i++) {
        const barrier_t *barrier = &theatre->world->level->barriers.items[i];
        vec3_t middle = vec3_along(barrier->at, VEC3_UP, barrier->size.y / 2);
        int met;
        theatre_ray(theatre, figure_eye(theatre, THE_PLAYER), vec3_unit(toward(sortie, middle)),
                    SCOPE_RANGE, &met);
        if (met == i && theatre->mission->exposed[i]) {
            shoot_at(sortie, middle);
            return true;
        }
    }
    return false;
}

// It jumps at a hurdle, and at whatever else has held it for a second.
static void clear_hurdles(sortie_t *sortie, vec3_t way) {
    patrol_pilot_t *own = sortie->own;
    vec3_t feet = sortie->theatre.player->body.feet;
    if (nav_footing(&sortie->theatre.world->nav, vec3_along(feet, way, 0.7f)) == FOOTING_HURDLE &&
        flat_distance(feet, own->legs.corners[own->legs.next]) > 0.7f)
        tap(sortie, PATROL_BUTTON_JUMP);
    if (sortie->tick % TICK_RATE != 0)
        return;
    if (flat_distance(feet, own->stood) < 0.3f) {
        tap(sortie, PATROL_BUTTON_JUMP);
        own->legs = (legs_t){0};
    }
    own->stood = feet;
}

static void walk_to(sortie_t *sortie, vec3_t goal, float near) {
    patrol_pilot_t *own = sortie->own;
    const trooper_t *player = sortie->theatre.player;
    vec3_t way;
    if (flat_distance(goal, own->goal) > 1 + flat_distance(goal, player->body.feet) / 8) {
        own->goal = goal;
        own->legs = (legs_t){0};
    }
    if (!nav_follow(&sortie->theatre.world->nav, &own->legs, player->body.feet, own->goal, near,
                    &way)) {
        look_at(sortie, goal);
        return;
    }
    vec3_t ahead = seat_heading(&player->aim.seat);
    sortie->input.axes[AXIS_FORWARD] = (int16_t)maths_round(vec3_dot(way, ahead) * STICK_FULL);
    sortie->input.axes[AXIS_RIGHT] =
        (int16_t)maths_round(vec3_dot(way, vec3_cross(ahead, VEC3_UP)) * STICK_FULL);
    turn(sortie, vec3_yaw(way), 0);
    clear_hurdles(sortie, way);
}

static int nearest_enemy(const sortie_t *sortie) {
    int nearest = NOBODY;
    float least = INFINITY;
    for (int i = 0; i < sortie->theatre.world->agent_count; i++) {
        const agent_t *agent = &sortie->theatre.agents[i];
        float distance = flat_distance(agent->feet, sortie->theatre.player->body.feet);
        if (agent->team == TEAM_ENEMY && agent_is_up(agent) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

// A board is shot from where it can be seen, however far that is. Returns whether the scope is
// needed.
static bool stalk(sortie_t *sortie, int enemy) {
    const theatre_t *theatre = &sortie->theatre;
    const agent_t *agent = &theatre->agents[enemy];
    vec3_t part;
    bool shows = figure_shows(theatre, enemy, figure_eye(theatre, THE_PLAYER), &part);
    bool far = vec3_length(toward(sortie, part)) > 0.9f * theatre->tuning->notice;
    if (shows && (!far || agent->role == ROLE_BOARD))
        return look_at(sortie, part) && far;
    walk_to(sortie, agent->feet, 1);
    return false;
}

static void search(sortie_t *sortie) {
    const theatre_t *theatre = &sortie->theatre;
    const vec3_t *pointed =
        triggers_place(&theatre->world->level->triggers, theatre->mission->prompt.point);
    int enemy = nearest_enemy(sortie);
    set_scope(sortie, enemy != NOBODY && stalk(sortie, enemy));
    if (enemy == NOBODY && pointed)
        walk_to(sortie, *pointed, 2);
    else if (enemy == NOBODY && theatre->world->tick_limit)
        turn(sortie, theatre->world->level->facing * DEGREE, 0);
}

// It hears each line out, and then tries whichever of the rifle's own controls it names.
static void listen(sortie_t *sortie) {
    patrol_pilot_t *own = sortie->own;
    const mission_t *mission = sortie->theatre.mission;
    const char *words =
        triggers_words(&sortie->theatre.world->level->triggers, mission->prompt.say);
    if (words && mission->line && mission->line != own->line) {
        own->line = mission->line;
        own->spoken = sortie->tick + patrol_ticks(strlen(words) / READING_PACE);
    }
    if (sortie->tick >= own->spoken)
        own->heard = own->line;
    sortie->input.heard = own->heard;
    if (!words || mission->line || sortie->tick % TICK_RATE >= TICK_RATE / 2)
        return;
    if (strstr(words, "{recalibrate}"))
        sortie->input.buttons |= PATROL_BUTTON_RECALIBRATE;
    if (strstr(words, "{crouch}"))
        sortie->input.buttons |= PATROL_BUTTON_CROUCH;
}

input_t patrol_pilot(void *pilot, const void *state, const void *world, uint64_t seed) {
    sortie_t sortie = {pilot, theatre_of(state, world, NULL), .seed = seed};
    patrol_pilot_t *own = pilot;
    const trooper_t *player = sortie.theatre.player;
    sortie.skill = &sortie.theatre.tuning->base.autopilot;
    sortie.tick = sortie.theatre.mission->tick + 1;
    if (sortie.tick == 1)
        *own = (patrol_pilot_t){.random = {~seed}, .hampered = own->hampered, .target = NOBODY};
    listen(&sortie);
    bool busy = player->respawn || fight(&sortie) || breach(&sortie);
    if (!busy)
        search(&sortie);
    if (player->rounds == 0 ||
        (!busy && player->rounds < sortie.theatre.tuning->rifle.magazine / 4))
        tap(&sortie, PATROL_BUTTON_RELOAD);
    own->buttons = sortie.input.buttons;
    return sortie.input;
}
