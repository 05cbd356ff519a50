// Everything that shines.
#include "games/hook/view/shot.h"

// In a crowded level, these leave room in the list for the player's own beams.
enum { HALO_LIMIT = 128, SHAFT_LIMIT = 6, LANTERN_RING_LIMIT = 8 };

// Large sprites are dear, so a shaft fades before the camera comes close.
static void draw_shafts(const shot_t *shot) {
    const atmosphere_t *atmosphere = &shot->set->world->level->atmosphere;
    colour_t light = colour_lerp(atmosphere->sun, COLOUR_PLAIN, 0.45f);
    vec3_t sunward = atmosphere_sunward(atmosphere), eye = shot->out->camera.pose.position;
    for (int i = 0, drawn = 0; i < shot->set->shafts.count && drawn < SHAFT_LIMIT; i++) {
        vec3_t middle = shot->set->shafts.items[i];
        float distance = vec3_distance(middle, eye);
        if (distance > 110)
            continue;
        vec3_t top = vec3_along(middle, sunward, 110), foot = vec3_along(middle, sunward, -35);
        float strength =
            smoothstep(110, 75, distance) * (0.85f + 0.15f * shot_wave(shot, 0.1f, i)) *
            smoothstep(18, 36, shot_distance(shot, vec3_nearest_on_segment(eye, foot, top)));
        if (strength <= 0)
            continue;
        draw_sprite(shot->out,
                    (sprite_t){SPRITE_GLOW, top, foot, 2.5f + i % 3,
                               colour_fade(light, (0.5f - 0.3f * shot->set->night) * strength),
                               .wanes = true});
        drawn++;
    }
}

static void draw_lamps(const shot_t *shot) {
    for (int i = 0, drawn = 0; i < shot->set->lamps.count && drawn < HALO_LIMIT; i++) {
        vec3_t lamp = shot->set->lamps.items[i];
        float strength = shot_haze(shot, lamp);
        if (strength <= 0)
            continue;
        shot_glow(shot, lamp, 0.85f + 0.6f * shot->set->night,
                  colour_fade(LANTERN_AMBER, strength * (0.5f + 0.06f * shot_wave(shot, 0.7f, i))),
                  false);
        drawn++;
    }
}

static void draw_haloes(const shot_t *shot) {
    const hook_level_t *level = shot->set->world->level;
    int limit = shot->out->sprite_count + HALO_LIMIT;
    for (int i = 0; i < level->crystals.count && shot->out->sprite_count < limit; i++)
        shot_halo(shot, level->crystals.items[i].at, level->crystals.items[i].radius, HALO_BLUE);
}

// A flare in front of the part of the grip that is nearest to the line of sight.
static void draw_target(const shot_t *shot, const hand_t *hand) {
    const hook_grip_t *grip = hand->target;
    vec3_t shift = shot_shift(shot, grip->kind, grip->index);
    vec3_t eye = hand->pose.position, gaze = quat_rotate(hand->pose.rotation, VEC3_AHEAD);
    vec3_t from = vec3_add(grip->from, shift), place = from;
    for (int i = 0; i < 8; i++)
        place = vec3_nearest_on_segment(vec3_along(eye, gaze, vec3_dot(vec3_sub(place, eye), gaze)),
                                        from, vec3_add(grip->to, shift));
    pose_t camera = shot->out->camera.pose;
    float strength = smoothstep(4, 12, shot_distance(shot, place));
    place = vec3_along(place, vec3_unit(vec3_sub(camera.position, place)), 2);
    shot_glow(shot, place, 2.6f, colour_fade(CRYSTAL_WHITE, 0.35f * strength), true);
    vec3_t arm = quat_rotate(camera.rotation, (vec3_t){4, 0, 0});
    draw_sprite(shot->out, (sprite_t){SPRITE_LEAF, vec3_sub(place, arm), vec3_add(place, arm), 0.1f,
                                      colour_fade(CRYSTAL_WHITE, 0.6f * strength), true});
}

// Paper lanterns float in a ring over a checkpoint. They light, and rise, when it is reached.
static void draw_lanterns(const shot_t *shot, int index) {
    const course_t *course = &shot->set->world->level->checkpoints;
    const checkpoint_t *checkpoint = &course->items[index];
    bool lit = index <= shot->checkpoint, last = course_finished(course, index);
    float woken = lit ? smoothstep(0, 1.6f, shot_since(shot, EVENT_CHECKPOINT, index)) : 0;
    int count = last ? 12 : 6;
    for (int i = 0; i < count; i++) {
        // They leave the way ahead open.
        float angle = checkpoint->yaw * DEGREE +
                      (i % 2 ? 1 : -1) * lerpf(0.85f, 2.7f, (float)(i & ~1) / count) +
                      0.05f * shot_wave(shot, 0.11f, i);
        vec3_t place =
            vec3_along(checkpoint->at, vec3_from_angles(angle, 0), 5.5f + 0.5f * (i % 4));
        place.y += 3.2f + 0.9f * woken + 0.5f * (i % 3) + 0.2f * shot_wave(shot, 0.2f, i * 2);
        float scale = (0.9f + 0.1f * (i % 3)) * smoothstep(0.8f, 3, shot_distance(shot, place));
        if (scale > 0)
            shot_add(shot,
                     instance_at(lit ? KIT_LANTERN_LIT : KIT_LANTERN_DARK, place, angle, scale));
        if (lit)
            shot_glow(shot, place, scale,
                      colour_fade(LANTERN_AMBER, 0.55f * shot_haze(shot, place)), false);
    }
}

// A column of light that widens with distance, so that no fog hides it.
static void draw_beacon(const shot_t *shot, vec3_t foot, float grandeur) {
    float distance = vec3_length(vec3_flat(vec3_sub(foot, shot->out->camera.pose.position)));
    float strength = smoothstep(5, 24, distance), radius = (0.4f + distance * 0.013f) * grandeur;
    vec3_t base = vec3_along(foot, VEC3_UP, 1),
           top = vec3_along(foot, VEC3_UP, 10 + distance * 0.45f);
    if (strength <= 0)
        return;
    draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, base, top, radius,
                                      colour_fade(LANTERN_AMBER, 0.55f * strength), .wanes = true});
    draw_sprite(shot->out, (sprite_t){SPRITE_GLOW, base, top, radius * 0.3f,
                                      COLOUR(0xfff2cf, 0.85f * strength), .wanes = true});
    shot_glow(shot, base, radius * 2.5f, colour_fade(LANTERN_AMBER, 0.5f * strength), true);
}

static void draw_checkpoints(const shot_t *shot) {
    const course_t *course = &shot->set->world->level->checkpoints;
    for (int i = 0, drawn = 0; i < course->count && drawn < LANTERN_RING_LIMIT; i++)
        if (!course->items[i].airborne && shot_haze(shot, course->items[i].at) > 0) {
            draw_lanterns(shot, i);
            drawn++;
        }
    int next = shot->checkpoint + 1;
    if (next < course->count && !course->items[next].airborne)
        draw_beacon(shot, course->items[next].at, course_finished(course, next) ? 1.6f : 1);
}

void hook_draw_lights(const shot_t *shot) {
    draw_shafts(shot);
    draw_checkpoints(shot);
    draw_lamps(shot);
    draw_haloes(shot);
    for (int side = 0; side < HOOK_HANDS; side++) {
        const hook_grip_t *target = shot->hands[side].target;
        if (target && (side == HOOK_LEFT || target != shot->hands[HOOK_LEFT].target))
            draw_target(shot, &shot->hands[side]);
    }
}
