// The minimap and the order of the field.
#include "core/text.h"
#include "games/race/view/set.h"
#include "scene/colour.h"
#include "scene/hud.h"

#include <stdio.h>

enum { RUN_LIMIT = 64, MAP_SHAPE_LIMIT = 200 };

#define ROW_HEIGHT 25.0f
#define NIGHT COLOUR(0x181420, 1)

// North is up.
static overlay_point_t map_point(const race_set_t *set, box_t box, vec3_t place) {
    vec3_t span = vec3_sub(set->high, set->low),
           offset = vec3_sub(place, vec3_lerp(set->low, set->high, 0.5f));
    float scale = minf((box.width - 30) / maxf(span.x, 1), (box.height - 30) / maxf(span.z, 1));
    return (overlay_point_t){box.x + clampf(box.width / 2 + offset.x * scale, 6, box.width - 6),
                             box.y + clampf(box.height / 2 + offset.z * scale, 6, box.height - 6)};
}

// Each run of nodes that follow one another in the file is one line.
static void draw_ways(const race_set_t *set, box_t box, overlay_t *overlay) {
    const track_t *track = set->world->track;
    overlay_point_t run[RUN_LIMIT];
    int count = 0, end = -1;
    for (int from = 0; from < track->nodes.count && overlay->shape_count < MAP_SHAPE_LIMIT; from++)
        for (int branch = 0; branch < track->nodes.items[from].next.count; branch++) {
            if (count > 0 && (from != end || count == RUN_LIMIT)) {
                overlay_line(overlay, run, count, 4, HUD_INK);
                count = 0;
            }
            if (count == 0)
                run[count++] = map_point(set, box, track->nodes.items[from].at);
            end = track->nodes.items[from].next.items[branch];
            run[count++] = map_point(set, box, track->nodes.items[end].at);
        }
    overlay_line(overlay, run, count, 4, HUD_INK);
}

static void draw_badge(const race_scene_t *scene, int racer, overlay_point_t at, float radius,
                       overlay_t *overlay) {
    char number[16];
    snprintf(number, sizeof number, "%d", racer + 1);
    overlay_disc(overlay, at.x, at.y, radius + 1.5f, racer == scene->own ? HUD_INK : NIGHT);
    overlay_disc(
        overlay, at.x, at.y, radius,
        colour_shade(racer_colour(scene->runners[racer].marks[RACER_SKIN]), radius > 6 ? 0.8f : 1));
    if (radius > 6)
        overlay_text(overlay, (box_t){at.x, at.y - radius, 0, 2 * radius},
                     (text_style_t){1.45f * radius, HUD_INK, true, .across = ALIGN_CENTRE,
                                    .down = ALIGN_CENTRE},
                     number);
}

void race_draw_map(const race_scene_t *scene, box_t box, overlay_t *overlay) {
    const gate_t *line = scene->set->world->track->gates.items;
    overlay_point_t start = map_point(scene->set, box, line->at);
    overlay_panel(overlay, box, 18, colour_fade(HUD_PLATE, 0.8f));
    draw_ways(scene->set, box, overlay);
    hud_stroke(overlay, start.x - 7 * line->ahead.z, start.y + 7 * line->ahead.x,
               start.x + 7 * line->ahead.z, start.y - 7 * line->ahead.x, 4, RACE_GOLD);
    // The player's own is last, and so on top.
    for (int i = scene->count - 1; i >= 0; i--) {
        int racer = (scene->own + i) % scene->count;
        draw_badge(scene, racer, map_point(scene->set, box, scene->runners[racer].pose.position),
                   racer < scene->players ? 8 : 4, overlay);
    }
}

static phrase_t name_of(const race_scene_t *scene, int racer) {
    const race_world_t *world = scene->set->world;
    const int32_t *marks = scene->runners[racer].marks;
    int rider = clampi(marks[RACER_RIDER], 0, world->tuning->riders.count - 1),
        mount = clampi(marks[RACER_MOUNT], 0, world->mounts.count - 1);
    phrase_t name;
    if (racer < scene->players)
        snprintf(name.text, sizeof name.text, racer == scene->own ? _("You") : _("Player %d"),
                 racer + 1);
    else
        snprintf(name.text, sizeof name.text, "%s, %s", _(world->tuning->riders.items[rider].title),
                 _(world->mounts.items[mount].title));
    return name;
}

void race_draw_order(const race_scene_t *scene, box_t box, overlay_t *overlay) {
    box.height = ROW_HEIGHT * scene->count + 12;
    overlay_panel(overlay, box, 14, colour_fade(HUD_PLATE, 1.15f));
    for (int i = 0; i < scene->count; i++) {
        const runner_t *runner = &scene->runners[i];
        box_t row = {box.x + 36, box.y + 6 + ROW_HEIGHT * (runner->place - 1), box.width - 58,
                     ROW_HEIGHT};
        draw_badge(scene, i, (overlay_point_t){box.x + 19, row.y + ROW_HEIGHT / 2}, 9, overlay);
        overlay_text(overlay, row,
                     (text_style_t){14, i == scene->own ? RACE_GOLD : HUD_INK, i < scene->players,
                                    .down = ALIGN_CENTRE},
                     name_of(scene, i).text);
        // A chequered flag, for those who are home.
        for (int square = 0; square < 9 && runner->marks[RACER_TIME] > 0; square += 2)
            overlay_panel(overlay,
                          (box_t){row.x + row.width + 4 * (square % 3),
                                  row.y + 6 + 4 * (int)(square / 3), 4, 4},
                          0, HUD_INK);
    }
}
