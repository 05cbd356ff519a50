#include "sim/movement.h"

void movement_step(movement_t *movement, const input_t *input) {
    skeleton_t skeleton = motion_skeleton(input, movement->senses);
    moves_t moves = motion_step(&movement->motion, &skeleton, &input->calibration);
    movement->flaps += moves.both;
    movement->shakes += moves.shake > 0;
    movement->shake_sizes += moves.shake;
    for (int side = 0; side < SIDE_COUNT; side++) {
        movement->strokes[side] += moves.flaps[side] > 0;
        movement->stroke_sizes += moves.flaps[side];
    }
}
