#include "games/views.h"

#define GAME(name) extern const view_t name##_view;
#include "games/list.inc"
#undef GAME

static const view_t *const views[] = {
#define GAME(name) &name##_view,
#include "games/list.inc" // NOLINT(readability-duplicate-include)
};

const view_t *view_of(const game_t *game) {
    for (int i = 0; i < COUNT_OF(views); i++)
        if (views[i]->game == game)
            return views[i];
    return NULL;
}
