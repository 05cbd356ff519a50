#include "games/race/view/racers.h"

#include "games/race/view/riding.h"
#include "scene/colour.h"
#include "scene/import.h"

#define NUMBER_REACH 45.0f // Metres, beyond which none could be read.
#define REIN_REACH 16.0f

enum { STAR_COUNT = 5 };

struct racers {
    const race_world_t *world;
    const rig_t **mounts, **riders; // In the world's order, and the tuning's.
    const rig_t *tack;
    mesh_t numbers[RACER_LIMIT];
};

// One racer, as they are to be drawn.
typedef struct {
    const rig_t *mount, *rider;
    int skin, number;
    pose_t pose;
    float size;
    racer_look_t look;
    conduct_t conduct;
} entrant_t;

static const rig_t *build_rig(const model_file_t *file, const char *id, const char *const *bones,
                              arena_t *arena, fault_t *fault) {
    const rig_t *rig = rig_build(file, id, arena, fault);
    for (; rig && *bones; bones++)
        if (rig_bone(rig, *bones) < 0) {
            fault_set(fault, "the model '%s' needs a bone called '%s'", id, *bones);
            return NULL;
        }
    return rig;
}

// A track's own come first. For one that a recording could not carry, the next stands in.
static bool build_mounts(racers_t *racers, const model_file_t *file, arena_t *arena,
                         fault_t *fault) {
    const beasts_t *mounts = &racers->world->mounts;
    racers->mounts = ARENA_NEW(arena, const rig_t *, mounts->count);
    for (int i = mounts->count - 1; i >= 0; i--) {
        const beast_t *mount = &mounts->items[i];
        if (mount->model.annexes) {
            const rig_t *own = import_for_view(&mount->model, arena);
            racers->mounts[i] = own ? own : racers->mounts[i + 1];
            continue;
        }
        racers->mounts[i] =
            build_rig(file, mount->id, (const char *[]){"seat", "girth", NULL}, arena, fault);
        if (!racers->mounts[i])
            return false;
    }
    return true;
}

static bool build_riders(racers_t *racers, const model_file_t *file, arena_t *arena,
                         fault_t *fault) {
    const race_tuning_t *tuning = racers->world->tuning;
    racers->riders = ARENA_NEW(arena, const rig_t *, tuning->riders.count);
    for (int i = 0; i < tuning->riders.count; i++) {
        const rig_t *rig = racers->riders[i] = build_rig(
            file, tuning->riders.items[i].id, (const char *[]){"head", NULL}, arena, fault);
        if (!rig || !rig_needs(rig, (const char *[]){"arm", "tool", "foot", NULL}, fault))
            return false;
    }
    return true;
}

static bool build_tack(racers_t *racers, const model_file_t *file, arena_t *arena, fault_t *fault) {
    for (int i = 0; i < RACER_LIMIT; i++) {
        int index = models_find(file, arena_format(arena, "number-%d", i + 1));
        if (index < 0)
            return fault_set(fault, "the game needs a model with the id 'number-%d'", i + 1);
        racers->numbers[i] = models_build(file, index, 0, arena).lods[0].mesh;
    }
    racers->tack = build_rig(file, "tack", (const char *[]){"board", NULL}, arena, fault);
    return racers->tack && rig_needs(racers->tack, (const char *[]){"roundel", NULL}, fault);
}

const racers_t *racers_build(const race_world_t *world, const char *folder, arena_t *arena,
                             fault_t *fault) {
    const model_file_t *file =
        models_read(arena_format(arena, "%s/racers.yaml", folder), arena, fault);
    racers_t *racers = ARENA_NEW(arena, racers_t, 1);
    racers->world = world;
    bool built = file && build_mounts(racers, file, arena, fault) &&
                 build_riders(racers, file, arena, fault) && build_tack(racers, file, arena, fault);
    return built ? racers : NULL;
}

colour_t racer_colour(int skin) {
    static const colour_t colours[SKIN_COUNT] = {
        {RGB(0xe03a34), 1}, {RGB(0x2f78e8), 1}, {RGB(0xffc82c), 1}, {RGB(0x28b060), 1}};
    return colours[clampi(skin, 0, SKIN_COUNT - 1)];
}

static vec3_t in_world(const entrant_t *entrant, vec3_t place) {
    return pose_apply(entrant->pose, vec3_scale(place, entrant->size));
}

static instance_t instance_within(const entrant_t *entrant, pose_t pose, float scale) {
    scale *= entrant->size;
    return (instance_t){
        0,
        {in_world(entrant, pose.position), quat_mul(entrant->pose.rotation, pose.rotation)},
        {scale, scale, scale},
        COLOUR_PLAIN,
        entrant->look.transparency};
}

static void draw_rig(draw_list_t *list, const entrant_t *entrant, const rig_t *rig, posed_t *posed,
                     float scale) {
    posed->stance.skin = entrant->skin;
    posed->stance.cloth = racer_colour(entrant->skin);
    stance_draw(list, rig, &posed->stance, instance_within(entrant, posed->pose, scale));
}

static bool is_within(const draw_list_t *list, const entrant_t *entrant, float reach) {
    return vec3_distance(list->camera.pose.position, entrant->pose.position) < reach;
}

// The tack's clip turns the bones that bear the numbers to face outward.
static void draw_tack(draw_list_t *list, const racers_t *racers, const entrant_t *entrant,
                      pose_t seat) {
    const rig_t *tack = racers->tack;
    float scale = mount_girth(entrant->mount) / TACK_GIRTH;
    draw_rig(list, entrant, tack, &(posed_t){stance_rest(), seat}, scale);
    if (!is_within(list, entrant, NUMBER_REACH))
        return;
    stance_t facing = stance_at(tack, "numbers", 0);
    int roundel = rig_bone(tack, "roundel");
    const int bones[] = {roundel, roundel + 1, rig_bone(tack, "board")};
    for (int i = 0; i < COUNT_OF(bones); i++) {
        pose_t pose = stance_bone(tack, &facing, bones[i]);
        pose.position = vec3_scale(pose.position, scale);
        draw_mesh(list, &racers->numbers[entrant->number],
                  instance_within(entrant, pose_mul(seat, pose), scale));
    }
}

static vec3_t bone_in_world(const entrant_t *entrant, const rig_t *rig, const posed_t *posed,
                            int bone) {
    return in_world(entrant,
                    pose_apply(posed->pose, stance_bone(rig, &posed->stance, bone).position));
}

// They run round the neck to the saddle's bow, where hands that let go can leave them.
static void draw_reins(draw_list_t *list, const entrant_t *entrant, const posed_t *mount,
                       pose_t seat) {
    int bit = rig_bone(entrant->mount, "bit");
    if (bit < 0 || !entrant->mount->bones[bit].paired || !is_within(list, entrant, REIN_REACH))
        return;
    for (int side = 0; side < 2; side++) {
        float out = side ? 1 : -1;
        vec3_t from = bone_in_world(entrant, entrant->mount, mount, bit + side);
        vec3_t to = in_world(entrant, pose_apply(seat, (vec3_t){0.1f * out, 0.2f, -0.3f}));
        vec3_t bow = {0.4f * out * mount_girth(entrant->mount), -0.03f, 0};
        vec3_t middle = vec3_along(vec3_lerp(from, to, 0.5f),
                                   quat_rotate(entrant->pose.rotation, bow), entrant->size);
        sprite_t rein = {SPRITE_SOLID, from, middle, 0.011f * entrant->size,
                         COLOUR(0x5a3018, 1 - entrant->look.transparency)};
        draw_sprite(list, rein);
        rein.from = to;
        draw_sprite(list, rein);
    }
}

static void draw_stars(draw_list_t *list, const entrant_t *entrant, vec3_t neck) {
    float strength = maxf(entrant->conduct.dizzy, fabsf(entrant->conduct.reel)) * entrant->size;
    colour_t gold = COLOUR(0xffe040, 1 - entrant->look.transparency);
    for (int i = 0; i < 2 * STAR_COUNT && strength > 0; i++) {
        float angle = (float)fmod(4 * entrant->conduct.seconds, TAU) + i * TAU / STAR_COUNT;
        vec3_t at =
            vec3_along(neck, (vec3_t){cosf(angle), 1.1f + 0.2f * sinf(2 * angle), sinf(angle)},
                       0.4f * entrant->size);
        vec3_t ray = i < STAR_COUNT ? VEC3_UP : quat_rotate(list->camera.pose.rotation, VEC3_RIGHT);
        draw_sprite(list,
                    (sprite_t){SPRITE_LEAF, vec3_along(at, ray, -0.1f * strength),
                               vec3_along(at, ray, 0.1f * strength), 0.028f * strength, gold});
    }
}

static void draw_entrant(draw_list_t *list, const racers_t *racers, const entrant_t *entrant) {
    posed_t mount = {mount_stance(entrant->mount, &entrant->conduct), {.rotation = QUAT_IDENTITY}};
    pose_t seat = stance_bone(entrant->mount, &mount.stance, rig_bone(entrant->mount, "seat"));
    conduct_t conduct = entrant->conduct;
    conduct.unseated *= !entrant->look.own_eyes;
    posed_t rider = rider_pose(entrant->rider, entrant->mount, seat, &conduct);
    int head = rig_bone(entrant->rider, "head");
    if (entrant->look.own_eyes)
        rider.stance.hidden |= rig_branch(entrant->rider, head);
    else
        draw_stars(list, entrant, bone_in_world(entrant, entrant->rider, &rider, head));
    draw_rig(list, entrant, entrant->mount, &mount, 1);
    draw_rig(list, entrant, entrant->rider, &rider, 1);
    draw_tack(list, racers, entrant, seat);
    if (!entrant->look.ghostly)
        draw_reins(list, entrant, &mount, seat);
}

static entrant_t entrant_of(const racers_t *racers, int mount, int rider, int skin) {
    const race_world_t *world = racers->world;
    return (entrant_t){racers->mounts[clampi(mount, 0, world->mounts.count - 1)],
                       racers->riders[clampi(rider, 0, world->tuning->riders.count - 1)],
                       clampi(skin, 0, SKIN_COUNT - 1), .size = 1};
}

static entrant_t entrant_in(const racers_t *racers, const snapshot_t *snapshot, int racer) {
    const int32_t *marks = racer_marks(snapshot, racer);
    entrant_t entrant =
        entrant_of(racers, marks[RACER_MOUNT], marks[RACER_RIDER], marks[RACER_SKIN]);
    entrant.number = racer;
    entrant.pose = snapshot->poses[racer];
    entrant.size = minf(racer_values(snapshot, racer)[RACER_SIZE], 1);
    return entrant;
}

void racer_draw(draw_list_t *list, const racers_t *racers, const moment_t *moment, int racer,
                racer_look_t look) {
    const float behind = 3; // A headset may look round before the frame is drawn.
    entrant_t entrant = entrant_in(racers, moment->snapshot, racer);
    pose_t camera = list->camera.pose;
    float depth = vec3_dot(vec3_sub(entrant.pose.position, camera.position),
                           quat_rotate(camera.rotation, VEC3_AHEAD));
    if (!(entrant.size > 0.01f) || look.transparency >= 1 || (depth < -behind && !moment->headset))
        return;
    entrant.look = look;
    entrant.conduct = conduct_of(racers->world, moment, racer);
    int first = list->fresh.vertex_count;
    draw_entrant(list, racers, &entrant);
    for (int i = first; look.ghostly && i < list->fresh.vertex_count; i++) {
        mesh_paint(&list->fresh.vertices[i], COLOUR(0xc4ecff, 1));
        list->fresh.vertices[i].glow = 200;
    }
}

// Now and then the rider salutes.
void racer_show_off(draw_list_t *list, const racers_t *racers, const moment_t *moment,
                    pose_t place) {
    const int16_t *choices = moment->choices;
    entrant_t entrant = entrant_of(racers, choices[CHOICE_MOUNT] - 1, choices[CHOICE_RIDER] - 1,
                                   choices[CHOICE_SKIN] - 1);
    float yaw = (float)fmod(0.5 * moment->seconds, TAU);
    entrant.number = clampi(moment->player, 0, RACER_LIMIT - 1);
    entrant.pose = pose_mul(place, (pose_t){.rotation = quat_from_angles(yaw, 0)});
    entrant.conduct = (conduct_t){
        moment->seconds, .cheer = smoothstep(0.6f, 0.8f, (float)sin(1.1 * moment->seconds))};
    draw_entrant(list, racers, &entrant);
}

vec3_t racer_eyes(const racers_t *racers, const snapshot_t *snapshot, int racer) {
    const rig_t *mount = entrant_in(racers, snapshot, racer).mount;
    return vec3_add(mount->bones[rig_bone(mount, "seat")].at, (vec3_t){0, 0.72f, -0.08f});
}
