// Works menus in a headset as a mouse would, by a hand's ray or by the gaze.
#include "app/shell/state.h"

#include "scene/menu_layout.h"
#include "scene/theme.h"

// In the overlay's units. A hand that only trembles leaves the focus to the stick.
enum { TREMBLE = 6, SCROLL_BAND = 36 };
enum { TARGET_NONE, TARGET_BACK, TARGET_SCROLL_BAR, TARGET_WIDGET };

#define SCROLL_ROWS 5.0f // In a second.
#define APPEARING 0.2f   // Seconds.
#define STRAY_BEAM 1.0f  // Metres of a beam that misses the panel.

static bool has_menu(shell_t *shell) {
    return !stack_top(shell)->screen->bare;
}

static pose_t place_of_panel(shell_t *shell) {
    box_t area = stack_top(shell)->menu.area;
    return panel_pose(&shell->wearer.panel, area.x + area.width / 2);
}

// The part that points, or -1.
static int pointing_part(const shell_t *shell) {
    const wearer_t *wearer = &shell->wearer;
    int wish = shell->profile.options[OPTION_DWELL];
    if (!wearer->tracked[TRACKED_HEAD])
        return -1;
    for (int i = 0; i < 2 && wish != DWELL_ALWAYS; i++)
        if (wearer->tracked[TRACKED_LEFT + (wearer->hand + i) % 2])
            return TRACKED_LEFT + (wearer->hand + i) % 2;
    bool gazes = wish == DWELL_ALWAYS || (wish == DWELL_IF_NEEDED && shell->scheme != SCHEME_PAD);
    return gazes ? TRACKED_HEAD : -1;
}

static void aim(shell_t *shell) {
    wearer_t *wearer = &shell->wearer;
    int part = has_menu(shell) ? pointing_part(shell) : -1;
    wearer->pointer.by_gaze = part == TRACKED_HEAD;
    wearer->pointer.ray = wearer->poses[part < 0 ? TRACKED_HEAD : part];
    wearer->pointer.hits = part >= 0 && panel_hit(place_of_panel(shell), wearer->pointer.ray,
                                                  &wearer->pointer.at, &wearer->pointer.distance);
    if (wearer->pointer.hits)
        return;
    wearer->pointer.at = (overlay_point_t){-1, -1};
    wearer->pointer.distance = part > TRACKED_HEAD ? STRAY_BEAM : 0;
}

static void work(shell_t *shell, menu_verb_t verb, float rows) {
    overlay_point_t at = shell->wearer.pointer.at;
    if (!shell->leaving)
        stack_work_menu(shell, (menu_input_t){verb, .x = at.x, .y = at.y, .rows = rows});
}

static int target_at(const menu_t *menu, overlay_point_t at) {
    return menu->pointing                                  ? TARGET_WIDGET + menu->focus
           : box_holds(menu_scroll_bar(menu), at.x, at.y)  ? TARGET_SCROLL_BAR
           : box_holds(menu_back_button(menu), at.x, at.y) ? TARGET_BACK
                                                           : TARGET_NONE;
}

// There is no wheel, so pointing just past either end of a list scrolls it.
static void scroll_at_ends(shell_t *shell) {
    box_t area = stack_top(shell)->menu.area;
    overlay_point_t at = shell->wearer.pointer.at;
    box_t above = {area.x, area.y - SCROLL_BAND, area.width, SCROLL_BAND};
    box_t below = {area.x, area.y + area.height, area.width, SCROLL_BAND};
    int way = box_holds(below, at.x, at.y) - box_holds(above, at.x, at.y);
    if (way)
        work(shell, MENU_WHEEL, way * SCROLL_ROWS * TICK_SECONDS);
}

void pointing_follow(shell_t *shell) {
    wearer_t *wearer = &shell->wearer;
    wearer->panel.placed = wearer->panel.placed && has_menu(shell);
    if (has_menu(shell) && wearer->tracked[TRACKED_HEAD])
        panel_follow(&wearer->panel, wearer->poses[TRACKED_HEAD]);
    aim(shell);
    overlay_point_t at = wearer->pointer.at, told = wearer->pointer.told;
    bool gazing = wearer->pointer.by_gaze && wearer->pointer.hits;
    // A slider that is held keeps its place when the ray slips off the panel.
    bool slipped = !wearer->pointer.hits && stack_top(shell)->menu.grip;
    if (!slipped && (gazing || hypotf(at.x - told.x, at.y - told.y) > TREMBLE)) {
        wearer->pointer.told = at;
        work(shell, MENU_POINT, 0);
    }
    if (shell->leaving)
        return;
    scroll_at_ends(shell);
    // What merely appears under a resting gaze has not been looked at on purpose.
    if (told.x < 0 || stack_top(shell)->menu.age < APPEARING)
        wearer->dwell = (dwell_t){at, .spent = true};
    int target = gazing ? target_at(&stack_top(shell)->menu, at) : TARGET_NONE;
    if (dwell_follow(&wearer->dwell, at, target, shell->now)) {
        work(shell, MENU_PRESS, 0);
        work(shell, MENU_RELEASE, 0);
    }
}

void pointing_place(shell_t *shell, reading_t *reading) {
    wearer_t *wearer = &shell->wearer;
    int hand = controllers_clicker(reading->channel);
    if (hand >= 0 && reading->kind == READING_PRESS) {
        wearer->hand = hand;
        aim(shell);
    }
    reading->x = wearer->pointer.at.x / shell->scale;
    reading->y = wearer->pointer.at.y / shell->scale;
}

static void draw_cursor(const wearer_t *wearer, overlay_t *overlay) {
    overlay_point_t at = wearer->pointer.at;
    overlay_panel(overlay, (box_t){at.x - 8, at.y - 8, 16, 16}, 8, THEME_DARK);
    overlay_panel(overlay, (box_t){at.x - 5, at.y - 5, 10, 10}, 5, THEME_GLOW);
    if (wearer->dwell.progress == 0)
        return;
    overlay_arc(overlay, at.x, at.y, 22, 9, 0, TAU, colour_fade(THEME_DARK, 0.6f));
    overlay_arc(overlay, at.x, at.y, 22, 5, 0, TAU * wearer->dwell.progress, THEME_GLOW);
}

void pointing_show(shell_t *shell, frame_t *frame) {
    const wearer_t *wearer = &shell->wearer;
    frame->worn = (worn_t){.veil = smoothstep(0, 1, shell->veil),
                           .vignette = shell->profile.options[OPTION_VIGNETTE],
                           .on_panel = has_menu(shell),
                           .panel = place_of_panel(shell),
                           .reader = wearer->panel.reader};
    if (!has_menu(shell) || stack_top(shell)->tucked)
        return;
    if (wearer->pointer.hits)
        draw_cursor(wearer, &frame->menus);
    frame->worn.ray = wearer->pointer.ray;
    frame->worn.beam = wearer->pointer.by_gaze ? 0 : wearer->pointer.distance;
}
