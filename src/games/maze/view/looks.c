#include "games/maze/view/looks.h"

#include <string.h>

#define HAZARD(name) name, name, LOOK_HAZARD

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
    {"call", "piper", LOOK_CALL},
    {"guide", "guide", LOOK_GUIDE},
    {"door", .kind = LOOK_DOOR},
    {"steps", .kind = LOOK_STEPS},
    {"jump", .kind = LOOK_JUMP},
    {"slide", .kind = LOOK_SLIDE},
    {"turn-left", .kind = LOOK_TURN},
    {"turn-right", .kind = LOOK_TURN},
    {"strike", .kind = LOOK_STRIKE},
    {"stumble", .kind = LOOK_STUMBLE},
    {"crash", .kind = LOOK_CRASH},
};

const look_t *look_named(const char *name) {
    for (int i = 0; i < LOOK_COUNT; i++)
        if (strcmp(maze_looks[i].name, name) == 0)
            return &maze_looks[i];
    return NULL;
}
