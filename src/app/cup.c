#include "app/cup.h"

#include "core/text.h"

#include <stdio.h>

static const int points[STANDING_LIMIT] = {10, 8, 6, 5, 4, 3, 2, 1};

// `rival` and `other` are rows of the play, which is in order of place.
static bool leads(const cup_t *cup, const placing_t *rival, const placing_t *other) {
    int lead = cup->points[rival->rival] - cup->points[other->rival];
    return lead > 0 || (lead == 0 && rival < other);
}

void cup_score(cup_t *cup, const scoreboard_t *play) {
    for (int i = 0; i < play->count; i++)
        cup->points[play->rows[i].rival] += points[i];
    cup->table = (scoreboard_t){play->count};
    for (int i = 0; i < play->count; i++) {
        const placing_t *placing = &play->rows[i];
        int ahead = 0, total = cup->points[placing->rival];
        for (int k = 0; k < play->count; k++)
            ahead += leads(cup, &play->rows[k], placing);
        placing_t *row = &cup->table.rows[ahead];
        *row = (placing_t){placing->rival, ahead + 1, placing->player};
        snprintf(row->name, sizeof row->name, "%s", placing->name);
        snprintf(row->figure, sizeof row->figure, ngettext("%d point", "%d points", total), total);
        snprintf(row->remark, sizeof row->remark, "+%d", points[i]);
    }
}
