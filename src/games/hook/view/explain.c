#include "games/hook/view/explain.h"

#include "core/text.h"
#include "games/hook/player.h"
#include "games/hook/reach.h"

#include <stdio.h>
#include <string.h>

#define GRAPPLE_COLOUR COLOUR(0x48e0f0, 1)
#define SWINGING_COLOUR COLOUR(0xc090ff, 1)
#define FLYING_COLOUR COLOUR(0xff8060, 1)
#define ARC_COLOUR COLOUR(0xfff080, 1)

pose_t hook_side_on(const void *world) {
    const checkpoint_t *start = ((const hook_world_t *)world)->level->checkpoints.items;
    return (pose_t){start->at, quat_from_axis(VEC3_UP, start->yaw * DEGREE)};
}

// How far from its place it takes a hook. Negative for what takes none.
static float grip_radius(const hook_world_t *world, const specimen_t *specimen) {
    const hook_level_t *level = world->level;
    const char *list = specimen->list;
    int i = specimen->index;
    if (strcmp(list, "crystals") == 0)
        return i < world->crystals.count ? world->crystals.items[i].radius : 0;
    if (strcmp(list, "drifters") == 0)
        return i < level->drifters.count ? level->drifters.items[i].radius : 0;
    if (strcmp(list, "boughs") == 0)
        return i < level->boughs.count && level->boughs.items[i].grip ? 0 : -1;
    return strcmp(list, "vines") == 0 ? HOOK_BULB_RADIUS : strcmp(list, "platforms") == 0 ? 0 : -1;
}

// The front edge of the nearest deck behind the anchor from which it can be hooked, or else zero.
static vec3_t take_off(const hook_world_t *world, vec3_t anchor, vec3_t onward) {
    vec3_t start = {0};
    float least = world->tuning->hook_range;
    for (int i = 0; i < world->level->decks.count; i++) {
        const hook_deck_t *deck = &world->level->decks.items[i];
        vec3_t from = vec3_sub(deck->at, anchor);
        vec3_t edge = {vec3_dot(from, onward) + deck->length / 2, from.y + HOOK_HIP_HEIGHT};
        if (edge.x < 0 && vec3_length(edge) < least &&
            vec3_length(vec3_reject(vec3_flat(from), onward)) < deck->width) {
            least = vec3_length(edge);
            start = edge;
        }
    }
    return start;
}

static void draw_arc(const hook_world_t *world, vec3_t anchor, float radius, wires_t *out) {
    vec3_t onward = quat_rotate(hook_side_on(world).rotation, VEC3_AHEAD);
    hook_reach_t reach = hook_reach(world->tuning, radius, take_off(world, anchor, onward));
    for (int i = 0; i < reach.arc_count; i++)
        reach.arc[i] =
            vec3_along(vec3_along(anchor, onward, reach.arc[i].x), VEC3_UP, reach.arc[i].y);
    wire_path(out, reach.arc, reach.arc_count, ARC_COLOUR);
    wire_line(out, anchor, reach.arc[0], GRAPPLE_COLOUR);
    wire_line(out, anchor, reach.arc[reach.release], GRAPPLE_COLOUR);
    wire_label(out, reach.arc[reach.release], ARC_COLOUR, _("Let go"));
}

static void draw_sphere(wires_t *out, vec3_t middle, float radius, colour_t colour,
                        const char *name) {
    char text[128];
    snprintf(text, sizeof text, _("%s: %.0f m"), name, radius);
    wire_sphere(out, middle, radius, colour);
    wire_label(out, vec3_along(middle, quat_rotate(out->projector.pose.rotation, VEC3_UP), radius),
               colour, text);
}

void hook_explain(const void *world, const specimen_t *specimen, wires_t *out) {
    const hook_world_t *own = world;
    float radius = grip_radius(own, specimen);
    if (radius < 0)
        return;
    hook_reach_t reach = hook_reach(own->tuning, radius, (vec3_t){0});
    draw_sphere(out, specimen->at, reach.grapple, GRAPPLE_COLOUR, _("Hook it from"));
    draw_sphere(out, specimen->at, reach.swinging, SWINGING_COLOUR, _("Other hook"));
    draw_sphere(out, specimen->at, reach.flying, FLYING_COLOUR, _("After letting go"));
    if (specimen->side_on)
        draw_arc(own, specimen->at, radius, out);
}
