#include "app/shell/screens/screens.h"

bool calibration_is_for(const game_t *game) {
    return game->senses & (SENSE_SKELETON | SENSE_HELD);
}
