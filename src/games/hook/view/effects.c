#include "games/hook/view/shot.h"
#include "scene/particles.h"

// A recording may hold any number of events. These limits leave room for the rest of a frame.
enum { BURST_EVENT_LIMIT = 12, BURST_ROOM = DRAW_SPRITE_LIMIT - 600 };

typedef struct {
    int kind;
    burst_t burst;
    enum { OWN_COLOUR, DUST, CHIPS } paint; // The last two take the colours of what was struck.
} answer_t;

static const struct {
    colour_t dust, chips, late;
} materials[] = {
    [HOOK_PLANKS] = {{RGB(0xd8c4a8), 1}, {RGB(0xc29a6c), 1}, {RGB(0xc8282c), 1}},
    [HOOK_STONE] = {{RGB(0xd4d2d6), 1}, {RGB(0xfff2cf), 1}, {RGB(0x6a6870), 1}},
    [HOOK_MOSS] = {{RGB(0xc4d890), 1}, {RGB(0xa4c45a), 1}, {RGB(0x46682e), 1}},
    [HOOK_BARK] = {{RGB(0xb89c84), 1}, {RGB(0xb4825a), 1}, {RGB(0x5e4030), 1}},
    [HOOK_LOGS] = {{RGB(0xd0b490), 1}, {RGB(0xe0b884), 1}, {RGB(0x8a6448), 1}},
    [HOOK_BAMBOO] = {{RGB(0xe8dca8), 1}, {RGB(0xf0dc8c), 1}, {RGB(0x8c9c48), 1}},
};

static const answer_t answers[] = {
    {HOOK_EVENT_ATTACH,
     {SPRITE_GLOW, true, 1, .life = 0.35f, .drag = 1, .radius = 1.2f, .growth = 2.6f,
      .colour = {RGB(0xf0ffff), 0.9f}, .late = {RGB(0x35dcff), 0.5f}}},
    {HOOK_EVENT_ATTACH,
     {SPRITE_LEAF, false, 26, .life = 0.75f, .speed = 20, .drag = 4, .gravity = 9, .radius = 0.11f,
      .growth = -0.06f, .trail = 0.07f, .colour = {RGB(0xffffff), 1}, .late = {RGB(0x35dcff), 1}}},
    {HOOK_EVENT_BOUNCE,
     {SPRITE_GLOW, false, 8, .life = 0.8f, .speed = 6, .drag = 4, .radius = 0.8f, .growth = 1.5f},
     DUST},
    {HOOK_EVENT_BOUNCE,
     {SPRITE_LEAF, false, 14, .life = 0.9f, .speed = 9, .drag = 2, .gravity = 12, .radius = 0.08f,
      .trail = 0.06f},
     CHIPS},
    {HOOK_EVENT_STEP,
     {SPRITE_GLOW, false, 3, .life = 0.5f, .speed = 1, .level = true, .rise = 0.8f, .drag = 3,
      .radius = 0.1f, .growth = 0.15f},
     DUST},
    {HOOK_EVENT_LAND,
     {SPRITE_GLOW, false, 12, .life = 0.7f, .speed = 12, .level = true, .rise = 1.5f, .drag = 3.5f,
      .radius = 0.15f, .growth = 0.35f},
     DUST},
    {HOOK_EVENT_LAND,
     {SPRITE_LEAF, false, 18, .life = 1.1f, .speed = 9, .level = true, .rise = 4, .drag = 2.2f,
      .gravity = 4, .radius = 0.04f, .trail = 0.06f},
     CHIPS},
    {HOOK_EVENT_BUMP,
     {SPRITE_LEAF, false, 40, .life = 0.9f, .speed = 5, .rise = 4, .drag = 2, .gravity = 9,
      .radius = 0.011f, .trail = 0.03f},
     CHIPS},
    {HOOK_EVENT_CUT,
     {SPRITE_GLOW, true, 1, .life = 0.3f, .drag = 1, .radius = 0.7f, .growth = 1.4f,
      .colour = {RGB(0xfff2cf), 0.9f}, .late = {RGB(0xff5a24), 0.5f}}},
    {HOOK_EVENT_CUT,
     {SPRITE_LEAF, false, 44, .life = 1.1f, .speed = 13, .drag = 2, .gravity = 12, .radius = 0.06f,
      .growth = -0.03f, .trail = 0.08f, .colour = {RGB(0xfff2cf), 1}, .late = {RGB(0xff4a14), 1}}},
    {HOOK_EVENT_FLING,
     {SPRITE_LEAF, false, 32, .life = 1.6f, .speed = 9, .drag = 2.5f, .gravity = 3, .radius = 0.04f,
      .trail = 0.1f, .colour = {RGB(0xe4ff8c), 1}, .late = {RGB(0x4a9a3c), 1}}},
    {HOOK_EVENT_DIARY,
     {SPRITE_GLOW, false, 40, .life = 2, .speed = 2.5f, .level = true, .rise = 5, .drag = 2,
      .gravity = -0.6f, .radius = 0.05f, .colour = {RGB(0xfffbea), 1}, .late = {RGB(0xffb347), 1}}},
    {EVENT_CHECKPOINT,
     {SPRITE_LEAF, false, 90, .life = 2.2f, .speed = 15, .level = true, .rise = 7, .drag = 1.8f,
      .gravity = -1, .radius = 0.025f, .trail = 0.09f, .colour = {RGB(0xfff2cf), 1},
      .late = {RGB(0xff9a2e), 1}}},
    {EVENT_FINISH,
     {SPRITE_LEAF, false, 200, .life = 5.5f, .speed = 16, .level = true, .rise = 20, .drag = 1.3f,
      .gravity = 3, .radius = 0.04f, .trail = 0.13f, .colour = {RGB(0xffe9a8), 1},
      .late = {RGB(0xff5a2e), 1}}},
    {EVENT_FINISH,
     {SPRITE_GLOW, true, 70, .life = 5, .speed = 18, .level = true, .rise = 12, .drag = 1.2f,
      .gravity = -0.6f, .radius = 0.09f, .colour = {RGB(0xf0ffff), 1}, .late = {RGB(0x35dcff), 1}}},
};

static const drift_t leaves = {SPRITE_LEAF,    .count = 190,
                               .span = 44,     .wind = {0.7f, -0.9f, 0.3f},
                               .sway = 0.7f,   .radius = 0.075f,
                               .length = 0.3f, .colours = {{RGB(0xa8172b), 1}, {RGB(0xf0562e), 1}}};

static void draw_streaks(const shot_t *shot) {
    float strength = smoothstep(11, 30, vec3_length(shot->velocity));
    if (strength <= 0 || shot->moment->onlooker)
        return;
    drift_t streaks = {
        SPRITE_LEAF,
        .count = 110,
        .span = 22,
        .radius = 0.012f,
        .streak = vec3_scale(shot->velocity, 0.08f),
        .colours = {COLOUR(0xffffff, 0.3f * strength), COLOUR(0xffffff, 0.7f * strength)}};
    particles_drift(shot->out, &streaks, 0);
}

static burst_t painted(const answer_t *answer, const event_t *event) {
    float struck = event->kind == HOOK_EVENT_BOUNCE ? event->value : (float)event->subject;
    int material = (int)clampf(struck, 0, COUNT_OF(materials) - 1);
    burst_t burst = answer->burst;
    if (answer->paint == DUST) {
        burst.colour = colour_fade(materials[material].dust, 0.65f);
        burst.late = colour_fade(materials[material].dust, 0.25f);
    } else if (answer->paint == CHIPS) {
        burst.colour = materials[material].chips;
        burst.late = materials[material].late;
    }
    return burst;
}

static bool draw_answers(const shot_t *shot, const event_t *event) {
    int before = shot->out->sprite_count;
    if (!(vec3_length(event->place) < 1e6f))
        return false;
    for (int i = 0; i < COUNT_OF(answers); i++)
        if (answers[i].kind == event->kind) {
            burst_t burst = painted(&answers[i], event);
            particles_burst(shot->out, &burst, event, shot_age(shot, event));
        }
    return shot->out->sprite_count > before;
}

// Sprites are unlit, so leaves are darkened for the night here.
static void draw_leaves(const shot_t *shot) {
    drift_t drift = leaves;
    for (int i = 0; i < COUNT_OF(drift.colours); i++)
        drift.colours[i] = colour_shade(drift.colours[i], 1 - 0.35f * shot->set->night);
    particles_drift(shot->out, &drift, shot->moment->seconds);
}

void hook_draw_effects(const shot_t *shot) {
    // Nothing of one level may be left in the air when the next takes its place.
    if (shot->whiteout >= 0.95f)
        return;
    draw_leaves(shot);
    draw_streaks(shot);
    for (int i = shot->moment->event_count - 1, drawn = 0;
         i >= 0 && drawn < BURST_EVENT_LIMIT && shot->out->sprite_count < BURST_ROOM; i--)
        drawn += draw_answers(shot, &shot->moment->events[i]);
}
