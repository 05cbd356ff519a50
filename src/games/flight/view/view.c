#include "core/text.h"
#include "games/flight/report.h"
#include "scene/outing_view.h"

extern const game_t flight_game;

static void draw_horse(const characters_t *characters, const outing_t *outing, horse_t horse,
                       draw_list_t *list) {
    const snapshot_t *snapshot = outing->moment->snapshot;
    // With no arms to mirror, it folds its wings on landing.
    float open = snapshot->marks[CIRCUIT_MARK_BODY] ? 1 : outing->aloft;
    float hovering = FLIGHT_LEVEL_LIFT + 0.3f * (float)sin(7 * horse.seconds);
    for (int side = 0; side < SIDE_COUNT; side++) {
        float lift = clampf(snapshot->values[FLIGHT_VALUE_LIFT + side], 0, 1);
        float spread = open * clampf(snapshot->values[FLIGHT_VALUE_SPREAD + side], 0, 1);
        horse.lifts[side] = lerpf(lift, hovering, outing->over);
        horse.spread[side] = lerpf(spread, outing->aloft, outing->over);
    }
    horse_draw(list, characters, &horse);
}

static const outing_style_t style = {
    &flight_game,
    N_("Flap your arms to fly, and hold them out to glide. Turn your shoulders to steer."),
    N_("Flap your arms to fly, and hold them out to glide. Look where you want to go."),
    N_("Press {stroke} to flap. Steer with {left} and {right}."),
    draw_horse,
};

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    return outing_build(&style, world, folder, arena, scenery, fault);
}

const view_t flight_view = {.game = &flight_game,
                            .shares = PAGEANT_FOLDER,
                            .build = build,
                            .draw = outing_draw,
                            .haunt = outing_haunt,
                            .hear = outing_hear};
