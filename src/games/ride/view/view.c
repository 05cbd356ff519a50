#include "core/text.h"
#include "games/ride/report.h"
#include "scene/outing_view.h"

extern const game_t ride_game;

static skeleton_t rider_of(const snapshot_t *snapshot) {
    skeleton_t rider = {(uint32_t)snapshot->marks[RIDE_MARK_SEEN] & ((1u << RIDE_JOINTS) - 1)};
    for (int i = 0; i < RIDE_JOINTS; i++) {
        const float *values = &snapshot->values[RIDE_VALUE_JOINTS + 3 * i];
        rider.joints[i] = (vec3_t){values[0], values[1], values[2]};
    }
    return rider;
}

static void draw_horse(const characters_t *characters, const outing_t *outing, horse_t horse,
                       draw_list_t *list) {
    saddle_t saddle = horse_draw(list, characters, &horse);
    child_draw(list, characters,
               &(child_t){.seconds = horse.seconds,
                          .body = rider_of(outing->moment->snapshot),
                          .saddle = &saddle,
                          .reins = true,
                          .own_eyes = outing_is_seated(outing) && horse.transparency == 0,
                          .transparency = horse.transparency,
                          .tint = horse.tint});
}

static const outing_style_t style = {
    &ride_game,
    N_("Shake both hands up and down to gallop. Turn your shoulders to steer."),
    N_("Shake both hands up and down to gallop. Turn your body to steer."),
    N_("Press {stroke} to shake the reins. Steer with {left} and {right}."),
    draw_horse,
};

static const void *build(const void *world, const char *folder, arena_t *arena, scenery_t *scenery,
                         fault_t *fault) {
    return outing_build(&style, world, folder, arena, scenery, fault);
}

const view_t ride_view = {.game = &ride_game,
                          .shares = PAGEANT_FOLDER,
                          .build = build,
                          .draw = outing_draw,
                          .haunt = outing_haunt,
                          .hear = outing_hear};
