// What a player is told during a race.
#include "scene/hud.h"

#include "core/text.h"
#include "games/race/view/set.h"
#include "scene/colour.h"

#include <stdio.h>

#define ALARM COLOUR(0xc82828, 0.9f)
#define PANE_HEIGHT 500.0f // In a split screen, the overlay is enlarged until it is this high,
#define PANE_WIDTH 760.0f  // or this wide.

static const char *ordinal(int place) {
    static const char *const names[RACER_LIMIT] = {N_("1st"), N_("2nd"), N_("3rd"), N_("4th"),
                                                   N_("5th"), N_("6th"), N_("7th"), N_("8th")};
    return _(names[place - 1]);
}

static phrase_t time_text(int32_t ticks) {
    int hundredths = (int)(100.0 * clampi(ticks, 0, INT32_MAX / 100) / TICK_RATE);
    phrase_t time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60,
             hundredths % 100);
    return time;
}

static bool is_home(const race_scene_t *scene) {
    return race_own(scene)->marks[RACER_TIME] > 0;
}

static void draw_place(const race_scene_t *scene, overlay_t *overlay) {
    const runner_t *own = race_own(scene);
    int laps = scene->set->world->laps;
    char lap[64];
    snprintf(lap, sizeof lap, _("Lap %d / %d"), clampi(own->lap + 1, 1, laps), laps);
    box_t box = {overlay->width - HUD_MARGIN - 126, HUD_MARGIN, 126, scene->count > 1 ? 92 : 40};
    overlay_panel(overlay, box, 20, HUD_PLATE);
    if (scene->count > 1)
        overlay_text(
            overlay, box,
            (text_style_t){46, own->place == 1 ? RACE_GOLD : HUD_INK, true, .across = ALIGN_CENTRE},
            ordinal(own->place));
    overlay_text(overlay, (box_t){box.x, box.y + box.height - 40, box.width, 40},
                 (text_style_t){19, HUD_INK, true, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE},
                 lap);
}

// The best is gold. A pane has room for the last few only.
static void draw_times(const race_scene_t *scene, overlay_t *overlay) {
    const runner_t *own = race_own(scene);
    const int32_t *times = own->marks + RACER_LAP_TIMES;
    int best = 0, first = clampi(own->lap - (race_is_split(scene) ? 3 : LAP_LIMIT), 0, LAP_LIMIT);
    hud_clock(overlay, is_home(scene)                 ? own->marks[RACER_TIME] * TICK_SECONDS
                       : scene->phase == RACE_RUNNING ? scene->clock
                                                      : 0);
    for (int lap = 1; lap < own->lap; lap++)
        best = times[lap] < times[best] ? lap : best;
    for (int lap = first; lap < own->lap; lap++) {
        box_t box = {HUD_MARGIN, HUD_MARGIN + 45 + 28.0f * (lap - first), 127, 25};
        char text[sizeof(phrase_t) + 16];
        snprintf(text, sizeof text, "%d    %s", lap + 1, time_text(times[lap]).text);
        overlay_panel(overlay, box, 12, HUD_PLATE);
        overlay_text(overlay, box,
                     (text_style_t){16, lap == best ? RACE_GOLD : HUD_INK, .across = ALIGN_CENTRE,
                                    .down = ALIGN_CENTRE},
                     text);
    }
}

static void draw_section(const section_t *section, box_t box, float tokens, colour_t colour,
                         overlay_t *overlay) {
    float cell = box.width / section->tokens;
    char text[32];
    snprintf(text, sizeof text, "×%g", section->multiplier);
    for (int i = 0; i < section->tokens; i++) {
        box_t part = {box.x + cell * i, box.y, 0.88f * cell, box.height};
        overlay_panel(overlay, part, 3, colour_fade(HUD_INK, 0.2f));
        part.width *= clampf(tokens - i, 0, 1);
        if (part.width > 0)
            overlay_panel(overlay, part, 3, colour);
    }
    overlay_text(overlay, (box_t){box.x + box.width / 2, box.y + box.height + 1, 0, 20},
                 (text_style_t){14, tokens > 0 ? colour : colour_fade(HUD_INK, 0.6f), true,
                                .across = ALIGN_CENTRE},
                 text);
}

// Each section is a step higher and hotter than the last.
static void draw_bar(const race_scene_t *scene, float foot, overlay_t *overlay) {
    const race_world_t *world = scene->set->world;
    const runner_t *own = race_own(scene);
    int count = world->tuning->sections.count;
    box_t plate = {overlay->width - HUD_MARGIN - 226, foot - 74, 226, 74};
    float x = plate.x + 14, tokens = own->bar,
          cell = (plate.width - 26 - 4.0f * (count - 1)) / world->boost_limit;
    char text[128];
    hud_fill_names(text, sizeof text, own->bar > 0 ? "{boost}" : N_("Boost"), &race_game,
                   scene->moment->controls);
    overlay_panel(overlay, plate, 16, HUD_PLATE);
    overlay_text(overlay, (box_t){x, plate.y + 6, 125, 20}, (text_style_t){14, HUD_INK, true},
                 text);
    for (int i = 0; i < count; i++) {
        const section_t *section = &world->tuning->sections.items[i];
        float heat = count > 1 ? (float)i / (count - 1) : 0,
              height = 12 + 14 * heat + 10 * heat * heat;
        colour_t colour = colour_lerp(RACE_GOLD, COLOUR(0xff6448, 1), heat);
        draw_section(section, (box_t){x, foot - 26 - height, cell * section->tokens, height},
                     tokens,
                     colour_lerp(colour, HUD_INK, own->marks[RACER_GAIT] == GAIT_BOOST ? 0.45f : 0),
                     overlay);
        x += cell * section->tokens + 4;
        tokens -= section->tokens;
    }
}

static void call_out(const race_scene_t *scene, const char *words, float size, float y,
                     colour_t backing, overlay_t *overlay) {
    char text[512];
    hud_fill_names(text, sizeof text, words, &race_game, scene->moment->controls);
    overlay_text(overlay, (box_t){overlay->width / 2 - 220, y, 440, 120},
                 (text_style_t){size, HUD_INK, size > 20, true, ALIGN_CENTRE, .backing = backing},
                 text);
}

// A pip for each shake that is still wanted.
static void draw_struggle(const race_scene_t *scene, float y, overlay_t *overlay) {
    int shakes = scene->set->world->tuning->shakes,
        left = race_own(scene)->marks[RACER_SHAKES_LEFT];
    float gap = minf(30, 400.0f / shakes);
    call_out(scene, N_("Shake, or tap {shake} to get up"), 30, y, HUD_PLATE, overlay);
    for (int i = 0; i < shakes; i++) {
        float x = overlay->width / 2 + gap * (i - (shakes - 1) / 2.0f);
        overlay_disc(overlay, x, y + 72, 0.42f * gap, HUD_PLATE);
        overlay_disc(overlay, x, y + 72, 0.3f * gap,
                     shakes - i > left ? RACE_GOLD : colour_fade(HUD_INK, 0.3f));
    }
}

static const event_t *own_latest(const race_scene_t *scene, int kind, float within) {
    const moment_t *moment = scene->moment;
    for (const event_t *event = moment->events + moment->event_count; event != moment->events;)
        if ((--event)->kind == kind && event->subject == scene->own)
            return moment_age(moment, event) < within ? event : NULL;
    return NULL;
}

static void draw_finish(const race_scene_t *scene, float y, overlay_t *overlay) {
    const runner_t *own = race_own(scene);
    box_t box = {overlay->width / 2 - 130, y - 30, 260, 116};
    overlay_panel(overlay, box, 24, HUD_PLATE);
    box.y += 4;
    overlay_text(overlay, box, (text_style_t){52, RACE_GOLD, true, .across = ALIGN_CENTRE},
                 scene->count > 1 ? ordinal(own->place) : _("Home!"));
    box.y += 68;
    overlay_text(overlay, box, (text_style_t){24, HUD_INK, true, .across = ALIGN_CENTRE},
                 time_text(own->marks[RACER_TIME]).text);
}

// The most pressing thing, and only that.
static void draw_news(const race_scene_t *scene, overlay_t *overlay) {
    const runner_t *own = race_own(scene);
    const event_t *reset = own_latest(scene, RACE_EVENT_RESET, 2.2f);
    float y = 0.17f * overlay->height;
    if (is_home(scene))
        draw_finish(scene, y, overlay);
    else if (own->marks[RACER_STATE] == RACER_THROWN)
        draw_struggle(scene, y, overlay);
    else if (reset && reset->value != RESET_STUCK)
        call_out(scene,
                 reset->value == RESET_BOUNDS ? N_("Stay inside the ropes")
                                              : N_("You missed a checkpoint"),
                 26, y, HUD_PLATE, overlay);
    else if (own->marks[RACER_WRONG_WAY])
        call_out(scene, N_("Wrong way!"), 38, y, ALARM, overlay);
    else if (own->lap == scene->set->world->laps - 1 && own_latest(scene, RACE_EVENT_LAP, 2.5f))
        call_out(scene, N_("Last lap!"), 34, y, HUD_PLATE, overlay);
    else if (own->dizzy > 0)
        call_out(scene, N_("Dizzy!"), 30, y, COLOUR(0x68309c, 0.85f), overlay);
    else if (scene->phase == RACE_COUNTDOWN || own->travelled < 2)
        call_out(scene, N_("Hold {go} to ride. Horseshoes fill your boost."), 18, HUD_MARGIN + 8,
                 HUD_PLATE, overlay);
}

void race_draw_hud(const race_scene_t *scene, overlay_t *overlay) {
    bool split = race_is_split(scene);
    float zoom =
        split ? maxf(minf(overlay->height / PANE_HEIGHT, overlay->width / PANE_WIDTH), 1) : 1;
    overlay->width /= zoom;
    overlay->height /= zoom;
    if (scene->phase == RACE_INTRO) {
        hud_banner(overlay, _(scene->set->world->level->info.title), _("Press any button to start"),
                   smoothstep(0, 0.5f, scene->clock));
        return;
    }
    float foot = overlay->height - (split ? HUD_MARGIN : HUD_FOOT), side = split ? 132 : 176;
    bool has_room = !scene->moment->headset && (!split || overlay->width > 1000);
    draw_times(scene, overlay);
    draw_place(scene, overlay);
    draw_bar(scene, foot, overlay);
    race_draw_map(scene, (box_t){HUD_MARGIN, foot - side, 1.2f * side, side}, overlay);
    if (scene->count > 1 && (is_home(scene) || has_room))
        race_draw_order(scene, (box_t){overlay->width - HUD_MARGIN - 200, HUD_MARGIN + 100, 200},
                        overlay);
    draw_news(scene, overlay);
    hud_countdown(overlay, scene->moment);
}
