#include "games/maze/view/scene.h"

#include <stdlib.h>

#define USUAL_WARNING 1.5f // Seconds, for a sound that neither travels nor has a time-out.
#define LONGEST 1e6f       // No play lasts as many seconds.
#define SAME_TIME (1.5f * TICK_SECONDS)
#define CHARGE 1.4f // What charges covers this much more ground than the runner.

static float bounded(float value, float most) {
    return clampf(value, -most, most);
}

// The first judgement after it began is its own.
static const event_t *judgement_of(const moment_t *moment, const sounding_t *sounding) {
    for (int i = 0; i < moment->event_count; i++) {
        const event_t *event = &moment->events[i];
        if (moment_age(moment, event) < sounding->age - SAME_TIME &&
            event->kind >= KIT_EVENT_CORRECT && event->kind <= KIT_EVENT_TIMEOUT)
            return event;
    }
    return NULL;
}

// The last chunk to have begun by then, or NULL. `age` is set to its own.
static const chunk_t *chunk_before(const maze_scene_t *scene, float *age) {
    const moment_t *moment = scene->moment;
    const kit_file_t *all = &scene->set->kit->all;
    for (int i = moment->event_count - 1; i >= 0; i--) {
        const event_t *event = &moment->events[i];
        if (event->kind == KIT_EVENT_CHUNK && event->subject >= 0 &&
            event->subject < all->chunks.count && moment_age(moment, event) > *age - SAME_TIME) {
            *age = moment_age(moment, event);
            return &all->chunks.items[event->subject];
        }
    }
    return NULL;
}

// The game's seconds from its start until it is level with the runner.
static float warning_of(const maze_scene_t *scene, const sounding_t *sounding) {
    const kit_sound_t *sound = sounding->sound;
    float travel = sound->to.z - sound->from.z;
    if (travel > 0 && sound->seconds > 0)
        return sound->seconds * -sound->from.z / travel;
    const chunk_t *chunk = chunk_before(scene, &(float){sounding->age});
    return chunk && chunk->timeout > 0 ? chunk->timeout : USUAL_WARNING;
}

static maze_sight_t sight_of(const maze_scene_t *scene, const look_t *look,
                             const sounding_t *sounding) {
    float clock = bounded(sounding->clock, LONGEST);
    maze_sight_t sight = {look, sounding, clock,
                          bounded(warning_of(scene, sounding) - clock, LONGEST)};
    const event_t *judgement = judgement_of(scene->moment, sounding);
    if (judgement && judgement->kind == KIT_EVENT_CORRECT) {
        float since = moment_age(scene->moment, judgement);
        sight.answer = clampi(judgement->subject, GESTURE_NONE, GESTURE_COUNT - 1);
        sight.answered = clock * clampf(since / sounding->age, 0, 1);
    }
    return sight;
}

// A stroke usually silences what it fells, which is still seen to fall while the stroke is heard.
static void recall_struck(maze_scene_t *scene) {
    const maze_sight_t *strike = scene_find(scene, LOOK_STRIKE);
    if (!strike || scene->sight_count == KIT_SLOT_COUNT)
        return;
    for (int i = 0; i < scene->sight_count; i++)
        if (scene->sights[i].look->kind == LOOK_HAZARD && scene->sights[i].answer >= GESTURE_TAP)
            return;
    float age = strike->sounding->age + 2 * SAME_TIME;
    const chunk_t *chunk = chunk_before(scene, &age);
    for (int i = 0; chunk && i < chunk->sounds.count; i++) {
        const kit_sound_t *sound = &scene->set->kit->all.sounds.items[chunk->sounds.items[i].place];
        const look_t *look = look_named(sound->look);
        if (!look || look->kind != LOOK_HAZARD)
            continue;
        scene->struck =
            sounding_of(sound, 0, age, age * scene->moment->snapshot->values[KIT_VALUE_PACE]);
        maze_sight_t sight = sight_of(scene, look, &scene->struck);
        if (sight.answer >= GESTURE_TAP)
            scene->sights[scene->sight_count++] = sight;
        return;
    }
}

static int sooner(const void *left, const void *right) {
    const maze_sight_t *a = left, *b = right;
    return (a->due > b->due) - (a->due < b->due);
}

static void find_runner(maze_scene_t *scene) {
    const maze_sight_t *steps = scene_find(scene, LOOK_STEPS),
                       *crash = scene_find(scene, LOOK_CRASH);
    scene->running = steps || crash;
    scene->crashed = crash ? maxf(crash->clock, 1e-3f) : 0;
    scene->door = DOOR_AHEAD;
    if (!scene->running)
        return;
    float clock = bounded(scene->moment->snapshot->values[KIT_VALUE_CLOCK], LONGEST);
    scene->covered = ((double)clock - scene->crashed) * RUN_SPEED;
    scene->door -= (steps ? steps->clock - scene->crashed : LONGEST) * RUN_SPEED;
}

void scene_listen(maze_scene_t *scene) {
    const kit_t *kit = scene->set->kit;
    scene->soundings = soundings_at(kit, scene->moment);
    for (int i = 0; kit->all.scenery == SCENERY_RUIN && i < scene->soundings.count; i++) {
        const sounding_t *sounding = &scene->soundings.items[i];
        const look_t *look = look_named(sounding->sound->look);
        if (look)
            scene->sights[scene->sight_count++] = sight_of(scene, look, sounding);
    }
    recall_struck(scene);
    qsort(scene->sights, scene->sight_count, sizeof *scene->sights, sooner);
    find_runner(scene);
    way_take_bearing(scene);
}

const maze_sight_t *scene_find(const maze_scene_t *scene, look_kind_t kind) {
    const maze_sight_t *newest = NULL;
    for (const maze_sight_t *sight = scene->sights; sight < scene->sights + scene->sight_count;
         sight++)
        if (sight->look->kind == kind && (!newest || sight->clock < newest->clock))
            newest = sight;
    return newest;
}

float scene_distance(const maze_scene_t *scene, const maze_sight_t *sight) {
    // In the court it has only as far as the door to come from.
    if (!scene->running)
        return sight->due * (DOOR_AHEAD - 1.5f) / maxf(sight->due + sight->clock, 0.5f);
    return RUN_SPEED * (sight->look->charges ? sight->due * CHARGE
                                             : sight->due + minf(scene->crashed, sight->clock));
}

void scene_add(const maze_scene_t *scene, instance_t instance, uint64_t variant) {
    variants_t variants = scene->set->pieces[instance.model];
    instance.model = variants.first + (int)(variant % variants.count);
    draw_instance(scene->out, instance);
}

void scene_glow(const maze_scene_t *scene, vec3_t place, float radius, colour_t colour) {
    // Sprites take no fog.
    float far = vec3_length(place) / scene->set->atmosphere.visibility;
    colour = colour_fade(colour, smoothstep(0.9f, 0.2f, far));
    // It is brought toward the eye, or the wall behind a torch would cut its light in half.
    vec3_t eye = scene->out->camera.pose.position;
    float share = maxf(1 - radius / vec3_distance(eye, place), 0.5f);
    place = vec3_lerp(eye, place, share);
    radius *= share;
    if (colour.a > 0.01f)
        draw_sprite(scene->out, (sprite_t){SPRITE_GLOW, place, place, radius, colour, true});
}

void scene_shadow(const maze_scene_t *scene, vec3_t place, float width, float strength) {
    instance_t shadow = instance_at(PIECE_SHADOW, (vec3_t){place.x, 0.1f, place.z}, 0, width);
    shadow.transparency = 1 - 0.45f * strength;
    scene_add(scene, shadow, 0);
}
