#include "study/wording.h"

#include "core/text.h"
#include "games/games.h"

#include <string.h>

#define WEEK (7 * 86400.0 * SECOND)

const char *wording_duration(page_t *page, double seconds) {
    double minutes = round(seconds / 60);
    if (!isfinite(seconds))
        return NULL;
    if (seconds < 120)
        return page_text(page, _("%.0f s"), seconds);
    return minutes < 120
               ? page_text(page, _("%.0f min"), minutes)
               : page_text(page, _("%.0f h %.0f min"), floor(minutes / 60), fmod(minutes, 60));
}

static const char *device_name(page_t *page, const char *key, int length) {
    static const char *const names[][2] = {
        {"phone", N_("Phone")},          {"camera", N_("Camera")},
        {"vmc", N_("Body tracker")},     {"dsu", N_("Motion controller")},
        {"vector", N_("Motion sensor")}, {"gyro", N_("Gamepad's gyro")},
        {"file", N_("Motion file")},     {"wii", N_("Wii remote")},
        {"headset", N_("Headset")},      {"keyboard", N_("Keyboard and mouse")},
        {"gamepad", N_("Gamepad")},      {"touch", N_("Touch")}};
    const char *word = page_text(page, "%.*s", length, key);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(word, names[i][0]) == 0)
            return _(names[i][1]);
    return word;
}

const char *wording_device(page_t *page, const char *device) {
    int length = (int)strcspn(device, "+");
    if (!device[0])
        return _("No tracker or buttons");
    const char *name = device_name(page, device, length);
    return device[length]
               ? page_text(page, "%s + %s", name, wording_device(page, device + length + 1))
               : name;
}

const char *wording_level(page_t *page, const play_t *play) {
    const game_t *game = game_find(play->game);
    return page_text(page, "%s: %s", game ? _(game->title) : play->game, _(play->title));
}

const char *wording_headline(const trend_t *trend) {
    return _(trend->change == CHANGE_GAIN ? trend->aspect->gain : trend->aspect->loss);
}

const char *wording_change(page_t *page, const strand_t *strand, const trend_t *trend) {
    measure_t measure = trend_measure(strand, trend);
    const trend_day_t *first = trend->days.items, *last = first + trend->days.count - 1;
    const char *what = wording_headline(trend);
    double weeks = round(((double)last->utc - (double)first->utc) / WEEK);
    const char *from = page_quantity(page, trend->from, measure.decimals, measure.unit);
    const char *to = page_quantity(page, trend->to, measure.decimals, measure.unit);
    if (trend->aspect->figure == DIARY_SCORE)
        what = page_text(page, "%s (%s)", what, _(measure.label));
    return page_text(page, _("%s: from about %s to about %s in %.0f weeks."), what, from, to,
                     weeks);
}

void wording_add_method(page_t *page) {
    page_heading(page, 2, _("How to read this"));
    page_paragraph(page,
                   _("Everyone has good and bad days. A change is told only when it is clearly "
                     "more than those ups and downs, and large enough to matter. \"No clear "
                     "change\" does not prove that nothing has changed."));
    page_paragraph(
        page, _("Movement is measured in degrees and metres as the tracker saw it, so "
                "fitting a game to a player again neither hides a gain nor makes one. It "
                "shows what was done in play, not the most that could be done, and it "
                "is not a medical assessment. Smoothness is better the nearer it is to zero."));
    page_aside(
        page,
        page_text(
            page,
            _("Plays are compared only if they had the same level, device and assists, "
              "on at least %d days, spread over at least %d days. Each day counts once, as the "
              "median of its plays. A straight line is fitted to the days, and its "
              "slope is tested at the 5%% level, with Holm's correction for all of a "
              "player's measures together."),
            TREND_FEWEST_DAYS, TREND_SHORTEST_SPAN));
}
