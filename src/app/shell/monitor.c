// What the operator sees of a sitting: how far it has come, and how the devices are.
#include "app/shell/proctor.h"

#include "core/text.h"
#include "scene/theme.h"

enum { MARGIN = 16, WIDTH = 430, LINE = 28 };

void monitor_count_picture(shell_t *shell, int64_t time) {
    proctor_t *proctor = shell->proctor;
    int64_t elapsed = time - proctor->pictures.since;
    proctor->pictures.frames++;
    if (elapsed < SECOND)
        return;
    proctor->pictures.rate = (int)((proctor->pictures.frames * SECOND + elapsed / 2) / elapsed);
    proctor->pictures.frames = 0;
    proctor->pictures.since = time;
}

const char *monitor_progress(const shell_t *shell, arena_t *arena) {
    static const char *const doings[] = {[STEP_INSTRUCTIONS] = N_("Instructions"),
                                         [STEP_CONSENT] = N_("Consent"),
                                         [STEP_GUARDIAN_CONSENT] = N_("Guardian's consent"),
                                         [STEP_EPILEPSY_NOTICE] = N_("Epilepsy notice"),
                                         [STEP_REST] = N_("Rest")};
    const sitting_t *sitting = shell->proctor->sitting;
    const step_t *step = sitting_step(sitting);
    if (!step)
        return sitting->visit.state == VISIT_FINISHED ? _("Finished") : _("Stopped");
    if (step->questionnaire)
        return arena_format(arena, _("%s, item %d of %d"), step->questionnaire->id,
                            sitting->item + 1, step->questionnaire->items.count);
    if (!step_is_play(step->kind))
        return _(doings[step->kind]);
    return arena_format(arena, sitting->trial.key ? _("In trial %d") : _("Before trial %d"),
                        step->trial);
}

static void add(vitals_t *vitals, const char *name, const char *value, bool troubled) {
    if (vitals->count < VITAL_LIMIT)
        vitals->items[vitals->count++] = (vital_t){name, value, troubled};
}

static void add_headset(const wearer_t *wearer, vitals_t *vitals) {
    static const char *const hands[] = {N_("None tracked"), N_("Only the left"),
                                        N_("Only the right"), N_("Both tracked")};
    int tracked = wearer->tracked[TRACKED_LEFT] + 2 * wearer->tracked[TRACKED_RIGHT];
    add(vitals, _("Headset"),
        wearer->status == HEADSET_WORN        ? _("Worn")
        : wearer->status == HEADSET_UNTRACKED ? _("Not tracked")
                                              : _("Not worn"),
        wearer->status != HEADSET_WORN);
    add(vitals, _("Hands"), _(hands[tracked]), tracked < 3);
}

static void add_tracker(const tracker_t *tracker, arena_t *arena, vitals_t *vitals) {
    bool live = tracker->presence == PRESENCE_LIVE;
    bool blind = tracker->watches && !tracker->skeleton.seen;
    const char *state = !live   ? _("Silent")
                        : blind ? _("Sees nobody")
                                : arena_format(arena, _("%.0f Hz, %d ms"), tracker->rate,
                                               (int)(tracker->delay / 1000));
    add(vitals, arena_format(arena, "%s", tracker_name(tracker).text), state, !live || blind);
}

vitals_t monitor_devices(const shell_t *shell, arena_t *arena) {
    vitals_t vitals = {0};
    int rate = shell->proctor->pictures.rate;
    add(&vitals, _("Picture"), rate ? arena_format(arena, _("%d a second"), rate) : _("Starting"),
        rate * 10 < shell->window.rate * 9);
    add(&vitals, _("Sound"), shell->sound.mixer ? _("On") : _("None"), !shell->sound.mixer);
    if (shell->wearer.headset)
        add_headset(&shell->wearer, &vitals);
    if (gamepads_any(&shell->gamepads))
        add(&vitals, _("Gamepad"), _("Connected"), false);
    for (int i = 0; i < trackers_count(shell->trackers); i++)
        add_tracker(trackers_at(shell->trackers, i), arena, &vitals);
    return vitals;
}

void monitor_log_devices(const shell_t *shell) {
    arena_t arena = {0};
    vitals_t vitals = monitor_devices(shell, &arena);
    const char *line = "";
    for (int i = 0; i < vitals.count; i++)
        line = arena_format(&arena, "%s%s%s: %s", line, i ? "; " : "", vitals.items[i].name,
                            vitals.items[i].value);
    sitting_log(shell->proctor->sitting, "%s", line);
    arena_free(&arena);
}

static vitals_t list_progress(const shell_t *shell, arena_t *arena) {
    const sitting_t *sitting = shell->proctor->sitting;
    const step_t *step = sitting_step(sitting);
    vitals_t vitals = {0};
    add(&vitals, sitting->visit.participant, monitor_progress(shell, arena), false);
    add(&vitals, _("Trials done"),
        arena_format(arena, _("%d of %d"), sitting_trials_done(sitting),
                     sitting->schedule.trial_count),
        false);
    if (step && step->condition[0])
        add(&vitals, _("Condition"), step->condition, false);
    if (sitting->sickness >= 0)
        add(&vitals, _("Latest sickness"), arena_format(arena, _("%d of 20"), sitting->sickness),
            sitting->sickness >= 10);
    add(&vitals, _("Operator's menu"), OPERATOR_KEYS, false);
    return vitals;
}

static void draw_vitals(const vitals_t *vitals, box_t *line, overlay_t *overlay) {
    for (int i = 0; i < vitals->count; i++, line->y += LINE) {
        const vital_t *vital = &vitals->items[i];
        text_style_t style = {TYPE_SMALL, THEME_MIST, .down = ALIGN_CENTRE};
        overlay_text(overlay, (box_t){line->x, line->y, line->width / 2, LINE}, style, vital->name);
        style = (text_style_t){TYPE_SMALL, vital->troubled ? THEME_WARNING : THEME_TEXT,
                               .bold = vital->troubled, .across = ALIGN_END, .down = ALIGN_CENTRE};
        overlay_text(overlay, *line, style, vital->value);
    }
    line->y += MARGIN;
}

void monitor_draw(const shell_t *shell, overlay_t *overlay) {
    arena_t arena = {0};
    vitals_t progress = list_progress(shell, &arena), devices = monitor_devices(shell, &arena);
    box_t plate = {overlay->width - WIDTH - MARGIN, MARGIN, WIDTH,
                   (float)((progress.count + devices.count) * LINE + 3 * MARGIN)};
    box_t line = {plate.x + MARGIN, plate.y + MARGIN, WIDTH - 2 * MARGIN, LINE};
    overlay_panel(overlay, plate, 14, colour_fade(THEME_DARK, 0.88f));
    draw_vitals(&progress, &line, overlay);
    draw_vitals(&devices, &line, overlay);
    arena_free(&arena);
}
