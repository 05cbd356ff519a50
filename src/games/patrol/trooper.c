// The player's body: moving, crouching, jumping, being hurt and coming back.
#include "games/patrol/field.h"

#define GRIP 14.0f    // How quickly the speed follows the stick, a second,
#define AIR_GRIP 3.0f // and in the air.
#define CROUCH_SECONDS 0.2f
#define STEEPEST 0.7f // The least upward part of the normal of ground that can be climbed.
#define STEP_DOWN 0.25f
#define SCOPED_PACE 0.6f
#define RECOVERY_DELAY 4.0f

float trooper_zoom(const theatre_t *theatre) {
    return lerpf(1, theatre->tuning->rifle.zoom, theatre->player->scope);
}

static void tell(const theatre_t *theatre, int kind, float value) {
    event_emit(theatre->events, (event_t){kind, NOBODY, theatre->player->body.feet, value});
}

static vec3_t stop_against(vec3_t velocity, vec3_t wall) {
    return vec3_dot(velocity, wall) < 0 ? vec3_reject(velocity, wall) : velocity;
}

// Slopes that are too steep, and the land's bound, are walls.
static void keep_within(const land_t *land, body_t *body) {
    vec3_t normal = grid_normal(&land->heights, body->feet), out = vec3_flat(body->feet);
    if (normal.y < STEEPEST)
        body->velocity = stop_against(body->velocity, vec3_unit(vec3_flat(normal)));
    if (vec3_length(out) > land->plan->bound)
        body->velocity = stop_against(body->velocity, vec3_scale(vec3_unit(out), -1));
}

static contact_t slide(const theatre_t *theatre) {
    const patrol_world_t *world = theatre->world;
    space_t space;
    land_t land = land_at(world->land, seconds_at_tick(theatre->mission->tick));
    land_space(&land, &space);
    for (int i = 0; i < world->level->barriers.count; i++)
        if (theatre->mission->barriers[i] > 0)
            space_add(&space, (piece_t){world->barriers[i]});
    // It keeps its whole height, so that nobody can stand up inside something.
    const body_shape_t shape = {PERSON_RADIUS, STANDING_HEIGHT, LAND_SOLID};
    body_t *body = &theatre->player->body;
    body->feet = land_jostle(&land, body->feet, body_capsule(body->feet, &shape));
    return body_move(body, &shape, &space, TICK_SECONDS);
}

static void travel(const theatre_t *theatre) {
    const land_t *land = theatre->world->land;
    trooper_t *player = theatre->player;
    body_t *body = &player->body;
    vec3_t from = body->feet;
    keep_within(land, body);
    body->velocity.y -= theatre->tuning->gravity * TICK_SECONDS;
    float falling = -body->velocity.y;
    bool grounded = slide(theatre).floor;
    float floor = land_floor(land, body->feet);
    if (body->feet.y < floor + (player->grounded && !grounded ? STEP_DOWN : 0)) {
        body->feet.y = floor;
        grounded = true;
    }
    if (grounded)
        body->velocity.y = 0;
    if (grounded && !player->grounded && falling > 2)
        tell(theatre, PATROL_LAND, falling);
    player->grounded = grounded;
    player->walked += flat_distance(from, body->feet);
}

static void steer(const theatre_t *theatre, const input_t *input, uint32_t pressed) {
    const patrol_tuning_t *tuning = theatre->tuning;
    trooper_t *player = theatre->player;
    vec3_t *velocity = &player->body.velocity;
    bool crouching = input->buttons & PATROL_BUTTON_CROUCH;
    player->crouch = approach(player->crouch, crouching, TICK_SECONDS / CROUCH_SECONDS);
    if (pressed & PATROL_BUTTON_CROUCH)
        tell(theatre, PATROL_CROUCH, 0);
    float speed = lerpf(tuning->speed, tuning->crouch_speed, player->crouch) *
                  lerpf(1, SCOPED_PACE, player->scope);
    vec3_t wish = vec3_scale(aim_walk(&player->aim, input), speed);
    wish.y = velocity->y;
    *velocity = vec3_lerp(*velocity, wish, (player->grounded ? GRIP : AIR_GRIP) * TICK_SECONDS);
    // A speed that only ever shrank would end as denormals, which are slow.
    if (vec3_dot(*velocity, *velocity) < 1e-6f)
        *velocity = (vec3_t){0};
    if (pressed & PATROL_BUTTON_JUMP && player->grounded) {
        velocity->y = sqrtf(2 * tuning->gravity * tuning->jump);
        player->grounded = false;
        tell(theatre, PATROL_JUMP, 0);
    }
}

static void await_respawn(const theatre_t *theatre) {
    if (theatre->mission->tick < theatre->player->respawn)
        return;
    muster_player(theatre);
    theatre->mission->cut++;
    tell(theatre, PATROL_RESPAWN, 0);
}

void trooper_step(const theatre_t *theatre, const input_t *input) {
    const patrol_tuning_t *tuning = theatre->tuning;
    trooper_t *player = theatre->player;
    uint32_t pressed = input->buttons & ~player->buttons,
             released = player->buttons & ~input->buttons;
    player->buttons = input->buttons;
    aim_step(&player->aim, input, trooper_zoom(theatre));
    if (released & PATROL_BUTTON_RECALIBRATE)
        tell(theatre, PATROL_RECALIBRATED, 0);
    if (player->respawn) {
        await_respawn(theatre);
        return;
    }
    // A shot goes from where the player was when they pressed.
    rifle_step(theatre, input, pressed);
    steer(theatre, input, pressed);
    travel(theatre);
    if (theatre->mission->tick > player->hurt + patrol_ticks(RECOVERY_DELAY))
        player->health = minf(player->health + tuning->recovery * TICK_SECONDS, tuning->health);
}

void trooper_hurt(const theatre_t *theatre, int by, int damage) {
    trooper_t *player = theatre->player;
    player->hurt = theatre->mission->tick;
    player->health = maxf(player->health - damage, 0);
    event_emit(theatre->events, (event_t){PATROL_HURT, by, figure_eye(theatre, by), damage});
    if (player->health > 0)
        return;
    player->respawn = player->hurt + patrol_ticks(theatre->tuning->respawn) + 1;
    player->scope = 0;
    tell(theatre, PATROL_DEATH, 0);
}
