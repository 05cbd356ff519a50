#include "study/quantile.h"

#include <math.h>
#include <stdlib.h>

void pile_add(pile_t *pile, double value) {
    if (isfinite(value))
        ARRAY_PUSH(pile, value);
}

static int compare(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double pile_quantile(pile_t *pile, double share) {
    if (pile->count == 0)
        return NAN;
    qsort(pile->items, (size_t)pile->count, sizeof *pile->items, compare);
    double place = share * (pile->count - 1);
    const double *below = pile->items + (int)place;
    return place == floor(place) ? *below : *below + (below[1] - *below) * (place - floor(place));
}

double pile_end(pile_t *pile, double share) {
    double value = pile_quantile(pile, share);
    free(pile->items);
    *pile = (pile_t){0};
    return value;
}
