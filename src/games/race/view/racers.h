// Mounts and their riders, from content/race/racers.yaml and from authors' model files. Draw them
// once the list's camera is set. They have no shadows, and raise no dust.
#pragma once
#include "games/race/report.h"
#include "scene/view.h"

typedef struct racers racers_t;

// Zeroes are the defaults.
typedef struct {
    float transparency;
    bool own_eyes; // The camera is in the rider's head, so that is left out.
    bool ghostly;  // All of one pale colour, so that what is inside doesn't show through.
} racer_look_t;

// `folder` holds the game's content. NULL on a fault.
const racers_t *racers_build(const race_world_t *world, const char *folder, arena_t *arena,
                             fault_t *fault);
// Draws one racer of the moment's snapshot, with the number `racer` + 1.
void racer_draw(draw_list_t *list, const racers_t *racers, const moment_t *moment, int racer,
                racer_look_t look);
// Draws what the moment's choices would give, on the ground at `place`, where it turns slowly
// round. It fits in a ball of 1.7 m radius whose middle is 1.1 m up.
void racer_show_off(draw_list_t *list, const racers_t *racers, const moment_t *moment,
                    pose_t place);
// Where a rider's eyes are within the racer's pose. It leaves out the gait, to keep a headset
// still.
vec3_t racer_eyes(const racers_t *racers, const snapshot_t *snapshot, int racer);
// The colour of a skin's saddle cloth. Any number is safe.
colour_t racer_colour(int skin);
