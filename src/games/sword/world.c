#include "games/sword/world.h"

#include "core/text.h"

// The yard has room for no more, and a view remembers a shot for only so long.
#define NEAREST 3.0f
#define FARTHEST 28.0f
#define LONGEST_FLIGHT 3.5f

static const field_t cannon_fields[] = {
    {FIELD(cannon_t, rate, FLOAT), .fallback = "24", .min = 2, .max = 90, .unit = "a minute",
     .help = "How often it fires."},
    {FIELD(cannon_t, power, FLOAT), .fallback = "6.5", .min = 2, .max = 25, .unit = "m/s",
     .help = "How fast melons leave it. It stands wherever they will reach the player from."},
    {FIELD(cannon_t, tilt, FLOAT), .fallback = "28", .min = 5, .max = 70, .unit = "degrees",
     .help = "How steeply it fires."},
    {FIELD(cannon_t, aside, FLOAT), .fallback = "0.22", .min = -0.5, .max = 0.5, .unit = "m",
     .help = "How far toward the sword's side it aims."},
    {FIELD(cannon_t, spread, FLOAT), .fallback = "0.5", .max = 1, .unit = "m",
     .help = "How far to either side of that a melon may come."},
    {FIELD(cannon_t, spread_up, FLOAT), .fallback = "0.22", .max = 0.5, .unit = "m",
     .help = "How far above or below the chest."},
};
static const schema_t cannon_schema = {SCHEMA("cannon", cannon_t, cannon_fields),
                                       .help = "How melons are fired."};

static const field_t tuning_fields[] = {
    TUNING_BASE_FIELDS,
    {FIELD(sword_tuning_t, autopilot_moves, CHOICE),
     .choices = (const char *const[]){"blade", "skeleton", NULL},
     .help = "Whether it turns a phone or moves an arm."},
    {FIELD(sword_tuning_t, melons, INT), .fallback = "12", .min = 1, .max = 1000,
     .help = "How many must be cut."},
    {FIELD(sword_tuning_t, gold, FLOAT), .fallback = "65", .max = 100, .unit = "%",
     .help = "Gold is for cutting more than this share."},
    {FIELD(sword_tuning_t, silver, FLOAT), .fallback = "30", .max = 100, .unit = "%",
     .help = "Silver is for at least this."},
    {FIELD(sword_tuning_t, cannon, GROUP), .schema = &cannon_schema, .help = "What fires them."},
    {FIELD(sword_tuning_t, gravity, FLOAT), .fallback = "3.5", .min = 1, .max = 20, .unit = "m/s²",
     .help = "How fast they fall."},
    {FIELD(sword_tuning_t, melon_radius, FLOAT), .fallback = "0.16", .min = 0.08, .max = 0.3,
     .unit = "m", .help = "How large they are."},
    {FIELD(sword_tuning_t, blade_length, FLOAT), .fallback = "0.9", .min = 0.5, .max = 2,
     .unit = "m", .help = "From the hand to the tip."},
    {FIELD(sword_tuning_t, cut_speed, FLOAT), .fallback = "0.8", .max = 20, .unit = "m/s",
     .help = "A melon bounces off a blade whose tip is slower. With 0, any touch cuts."},
    {FIELD(sword_tuning_t, swish_speed, FLOAT), .fallback = "4", .min = 0.5, .max = 50,
     .unit = "m/s", .help = "The blade is heard when its tip passes this."},
    {FIELD(sword_tuning_t, slash_help, FLOAT), .fallback = "0.25", .max = 1, .unit = "s",
     .help = "A button's slash finds a melon that is due within this long."},
    {FIELD(sword_tuning_t, camera, VEC3), .fallback = "[0.85, 0.5, 1.25]", .min = -5, .max = 5,
     .unit = "m",
     .help = "On a screen: toward the sword's side, up and back from the eyes. Zero looks through "
             "them."},
    {FIELD(sword_tuning_t, camera_lag, FLOAT), .fallback = "0.3", .max = 5, .unit = "s",
     .help = "How gently it follows the head."},
};
const schema_t sword_tuning_schema = {SCHEMA("sword-tuning", sword_tuning_t, tuning_fields),
                                      .help = "The numbers that Sword's levels share."};

#define FACTOR(member) FIELD(sword_level_t, member, FLOAT), .fallback = "1", .min = 0.25, .max = 2

static const field_t level_fields[] = {
    KINGDOM_LEVEL_FIELDS("sword"),
    {FIELD(sword_level_t, stand, TEXT), .fallback = "yard",
     .help = "The id of the land's prop on which the player stands, facing as it does."},
    {FACTOR(rate), .help = "Multiplies the cannon's rate."},
    {FACTOR(power), .help = "Multiplies its power."},
    {FACTOR(spread), .help = "Multiplies its spread."},
    {FACTOR(size), .help = "Multiplies the melons' radius."},
};
const schema_t sword_level_schema = {SCHEMA("sword-level", sword_level_t, level_fields),
                                     .help = "A place to slice melons, and how hard that is."};

// The cannon stands back by as far as a shot flies before it falls to the target's height.
static bool place_cannon(sword_world_t *world, const content_t *level, fault_t *fault) {
    const cannon_t *cannon = &world->cannon;
    float gravity = world->tuning->gravity, up = cannon->power * maths_sin(cannon->tilt * DEGREE);
    float spare = up * up - 2 * gravity * (SWORD_TARGET.y - SWORD_PIVOT_HEIGHT);
    world->flight = spare > 0 ? (up + sqrtf(spare)) / gravity : 0;
    float range = world->flight * cannon->power * maths_cos(cannon->tilt * DEGREE);
    world->pivot = (vec3_t){0, SWORD_PIVOT_HEIGHT, SWORD_TARGET.z - range};
    if (range < NEAREST)
        return fault_set(fault,
                         _("%s: melons would fly under %g m: give the cannon more power or tilt"),
                         level->source.name, NEAREST);
    return (range <= FARTHEST && world->flight <= LONGEST_FLIGHT) ||
           fault_set(fault,
                     _("%s: melons would fly %.1f m in %.1f s, and the most is %g m in %g s: give "
                       "the cannon less power or tilt, or raise the gravity"),
                     level->source.name, range, world->flight, FARTHEST, LONGEST_FLIGHT);
}

const void *sword_build(const content_t *level, const void *tuning, annexes_t *annexes,
                        arena_t *arena, fault_t *fault) {
    const sword_level_t *own = level->root;
    sword_world_t *world = ARENA_NEW(arena, sword_world_t, 1);
    world->tuning = tuning;
    world->radius = world->tuning->melon_radius * own->size;
    world->cannon = world->tuning->cannon;
    world->cannon.rate *= own->rate;
    world->cannon.power *= own->power;
    world->cannon.spread *= own->spread;
    world->cannon.spread_up *= own->spread;
    if (world->tuning->gold < world->tuning->silver) {
        fault_set(fault, _("gold (%g%%) cannot be a smaller share than silver (%g%%): set both"),
                  world->tuning->gold, world->tuning->silver);
        return NULL;
    }
    if (!place_cannon(world, level, fault) ||
        !kingdom_load(&world->kingdom, level, annexes, arena, fault))
        return NULL;
    const prop_t *stand = land_find(world->kingdom.land, own->stand);
    if (!stand) {
        content_fault(level, &own->stand, fault, _("the land has no prop '%s'"), own->stand);
        return NULL;
    }
    world->yard = prop_pose(stand);
    return world;
}

vec3_t melon_velocity(const sword_world_t *world, vec3_t aim, float age) {
    vec3_t straight = vec3_scale(vec3_sub(aim, world->pivot), 1 / world->flight);
    return vec3_along(straight, VEC3_UP, world->tuning->gravity * (world->flight / 2 - age));
}

vec3_t melon_place(const sword_world_t *world, vec3_t aim, float age) {
    return vec3_along(world->pivot, melon_velocity(world, aim, age / 2), age);
}

vec3_t blade_tip(const sword_world_t *world, pose_t blade) {
    return pose_apply(blade, vec3_scale(VEC3_AHEAD, world->tuning->blade_length));
}

quat_t sword_pointing(vec3_t direction) {
    return quat_from_angles(vec3_yaw(direction), vec3_pitch(direction));
}
