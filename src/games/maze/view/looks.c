#include "games/maze/view/looks.h"

#include <string.h>

#define HAZARD(name) name, LOOK_HAZARD, name

const look_t maze_looks[] = {
    {HAZARD("boulder"), true, 1.9f, FUME_DUST},
    {HAZARD("river"), .fume = FUME_SPRAY},
    {HAZARD("rockfall"), .fume = FUME_DUST},
    {HAZARD("pit")},
    {HAZARD("scorpion"), true, 2},
    {HAZARD("snake"), false, 2.2f},
    {HAZARD("tree"), .fume = FUME_DUST},
    {HAZARD("explosion"), .fume = FUME_EMBERS},
    {HAZARD("fire"), .fume = FUME_EMBERS},
    {HAZARD("rhino"), true, 2, FUME_DUST},
    {HAZARD("monster"), true, 1.7f},
    {HAZARD("axe"), true, 1.2f},
    {HAZARD("arrows")},
    {HAZARD("darts")},
    {HAZARD("lances")},
    {HAZARD("cannonball"), true, 1, FUME_SMOKE},
    {HAZARD("buzzsaw"), true, 2.4f, FUME_SPARKS},
    {HAZARD("nails"), true, 2, FUME_SPARKS},
    {HAZARD("dragon"), true, 2.4f, FUME_BREATH},
    {"call", LOOK_CALL, "piper"},
    {"guide", LOOK_GUIDE, "guide"},
    {"door", LOOK_DOOR},
    {"steps", LOOK_STEPS},
    {"jump", LOOK_JUMP},
    {"slide", LOOK_SLIDE},
    {"turn-left", LOOK_TURN},
    {"turn-right", LOOK_TURN},
    {"strike", LOOK_STRIKE},
    {"stumble", LOOK_STUMBLE},
    {"crash", LOOK_CRASH},
};

const look_t *look_named(const char *name) {
    for (int i = 0; i < LOOK_COUNT; i++)
        if (strcmp(maze_looks[i].name, name) == 0)
            return &maze_looks[i];
    return NULL;
}
