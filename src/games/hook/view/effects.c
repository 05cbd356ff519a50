#include "games/hook/view/shot.h"
#include "scene/particles.h"

// A recording may hold any number of events. This many bursts leave room for the rest of a frame.
enum { BURST_EVENT_LIMIT = 12 };

typedef struct {
    int kind;
    burst_t burst;
} answer_t;

static const answer_t answers[] = {
    {HOOK_EVENT_ATTACH,
     {SPRITE_GLOW, true, 1, .life = 0.35f, .drag = 1, .radius = 1.2f, .growth = 2.6f,
      .colour = {RGB(0xf0ffff), 0.9f}, .late = {RGB(0x35dcff), 0.5f}}},
    {HOOK_EVENT_ATTACH,
     {SPRITE_LEAF, false, 26, .life = 0.75f, .speed = 20, .drag = 4, .gravity = 9, .radius = 0.11f,
      .growth = -0.06f, .trail = 0.07f, .colour = {RGB(0xffffff), 1}, .late = {RGB(0x35dcff), 1}}},
    {HOOK_EVENT_BOUNCE,
     {SPRITE_GLOW, false, 7, .life = 0.7f, .speed = 4, .drag = 4, .radius = 0.4f, .growth = 0.7f,
      .colour = {RGB(0xa8927e), 0.8f}, .late = {RGB(0x9a9088), 0.4f}}},
    {HOOK_EVENT_BOUNCE,
     {SPRITE_LEAF, false, 9, .life = 0.9f, .speed = 7, .drag = 2, .gravity = 12, .radius = 0.08f,
      .trail = 0.06f, .colour = {RGB(0x8a6448), 1}, .late = {RGB(0x4d352a), 1}}},
    {HOOK_EVENT_LAND,
     {SPRITE_GLOW, false, 10, .life = 0.7f, .speed = 9, .level = true, .rise = 1.5f, .drag = 3.5f,
      .radius = 0.15f, .growth = 0.3f, .colour = {RGB(0xd8c4a8), 0.5f},
      .late = {RGB(0xd8c4a8), 0.2f}}},
    {HOOK_EVENT_LAND,
     {SPRITE_LEAF, false, 18, .life = 1.1f, .speed = 9, .level = true, .rise = 4, .drag = 2.2f,
      .gravity = 4, .radius = 0.045f, .trail = 0.06f, .colour = {RGB(0xd8352e), 1},
      .late = {RGB(0xa01c2c), 1}}},
    {HOOK_EVENT_BUMP,
     {SPRITE_LEAF, false, 12, .life = 0.7f, .speed = 4, .rise = 2, .drag = 2, .gravity = 9,
      .radius = 0.025f, .trail = 0.04f, .colour = {RGB(0x8a6448), 1}, .late = {RGB(0x4d352a), 1}}},
    {EVENT_CHECKPOINT,
     {SPRITE_LEAF, false, 90, .life = 2.2f, .speed = 15, .level = true, .rise = 7, .drag = 1.8f,
      .gravity = -1, .radius = 0.025f, .trail = 0.09f, .colour = {RGB(0xfff2cf), 1},
      .late = {RGB(0xff9a2e), 1}}},
    {EVENT_FINISH,
     {SPRITE_LEAF, false, 200, .life = 5.5f, .speed = 16, .level = true, .rise = 20, .drag = 1.3f,
      .gravity = 3, .radius = 0.035f, .trail = 0.07f, .colour = {RGB(0xffe9a8), 1},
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

static bool draw_answers(const shot_t *shot, const event_t *event) {
    int before = shot->out->sprite_count;
    if (!(vec3_length(event->place) < 1e6f))
        return false;
    for (int i = 0; i < COUNT_OF(answers); i++)
        if (answers[i].kind == event->kind)
            particles_burst(shot->out, &answers[i].burst, event, shot_age(shot, event));
    return shot->out->sprite_count > before;
}

void hook_draw_effects(const shot_t *shot) {
    particles_drift(shot->out, &leaves, shot->moment->seconds);
    draw_streaks(shot);
    for (int i = shot->moment->event_count - 1, drawn = 0; i >= 0 && drawn < BURST_EVENT_LIMIT; i--)
        drawn += draw_answers(shot, &shot->moment->events[i]);
}
