#include "core/text.h"
#include "games/flight/report.h"
#include "scene/outing_view.h"

extern const game_t flight_game;

static const coaching_t coaching = {
    &flight_game,
    N_("Flap your arms to fly, and hold them out to glide. Turn your shoulders to steer."),
    N_("Flap your arms to fly, and hold them out to glide. Look where you want to go."),
    N_("Press {stroke} to flap. Steer with {left} and {right}."),
};

static void draw(const void *built, const moment_t *moment, draw_list_t *out) {
    const outing_set_t *set = built;
    outing_t outing = outing_read(set->circuit, moment);
    outing_draw(set, &outing, out);
    outing_draw_hud(&outing, &coaching, out);
}

static void haunt(const void *built, const moment_t *moment, float strength, draw_list_t *out) {
    const outing_set_t *set = built;
    outing_t ghost = outing_read(set->circuit, moment);
    if (moment->snapshot)
        outing_haunt(&ghost, strength, out);
}

const view_t flight_view = {.game = &flight_game,
                            .shares = PAGEANT_FOLDER,
                            .build = outing_build,
                            .draw = draw,
                            .haunt = haunt,
                            .hear = outing_hear};
