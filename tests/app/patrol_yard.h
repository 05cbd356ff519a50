// A level of Patrol on flat, empty land, with the player at [1, 0, 1] and facing -z.
#pragma once
#include "app/catalog.h"
#include "games/patrol/report.h"
#include "support/test.h"

#include <stdio.h>

static inline stage_t *yard_open(const char *rest, const char **settings, int count) {
    char level[2048];
    fault_t fault;
    scratch_file("flat.yaml", "kind: land\nterrain: {tiles: 4}\ntour: [[0, 9, 9], [0, 0, 0]]\n");
    snprintf(level, sizeof level,
             "kind: patrol-level\ntitle: Yard\nuse: [flat.yaml]\ndrill: true\n"
             "starts: [{at: [1, 0, 1], radius: 0}]\n%s",
             rest);
    stage_t *stage = catalog_stage(&patrol_game, scratch_file("yard.yaml", level),
                                   (settings_t){settings, count}, &fault);
    if (!stage)
        fail_msg("%s", fault.text);
    return stage;
}
