#include "games/hook/pilot.h"
input_t hook_pilot(void *pilot, const void *state, const void *world, uint64_t seed) {
    (void)pilot, (void)state, (void)world, (void)seed;
    return (input_t){0};
}
