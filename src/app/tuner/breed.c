#include "app/tuner/breed.h"

#include "app/progress.h"
#include "core/crew.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/text.h"

#include <stdlib.h>

enum { KEPT = 3 };

typedef struct {
    const search_t *search;
    random_t random;
    candidate_t *flock; // The best come first.
    int first_new, generation;
    progress_t progress;
    double best;
} breeder_t;

static void score_one(void *context, int item, int hand) {
    breeder_t *breeder = context;
    if (hand == 0)
        progress_show(&breeder->progress, _("Generation %d of %d: the least cost is %.4g"),
                      breeder->generation + 1, breeder->search->generations, breeder->best);
    candidate_score(&breeder->flock[breeder->first_new + item], breeder->search);
}

// Of equals, the earlier stays ahead.
static void bring_best_forward(candidate_t *flock, int count) {
    for (int place = 0; place < KEPT; place++) {
        int best = place;
        for (int i = place + 1; i < count; i++)
            best = flock[i].cost < flock[best].cost ? i : best;
        candidate_t other = flock[place];
        flock[place] = flock[best];
        flock[best] = other;
    }
}

static float within(const parameter_t *parameter, float value) {
    return clampf(parameter->whole ? (float)maths_round(value) : value, parameter->least,
                  parameter->most);
}

// Each value is one parent's. Half of the children then go on along the line between the parents,
// which follows a valley in which two values must change together. Children vary in how boldly they
// mutate, so that the search both roams and settles.
static void conceive(breeder_t *breeder, candidate_t *child) {
    const search_t *search = breeder->search;
    random_t *random = &breeder->random;
    int one = random_below(random, KEPT), other = (one + 1 + random_below(random, KEPT - 1)) % KEPT;
    float boldness = search->mutation / (float)(1 << 2 * random_below(random, 4));
    bool swaps = random_below(random, 2);
    float along = random_between(random, -2, 1);
    for (int i = 0; i < search->parameters.count; i++) {
        const parameter_t *parameter = &search->parameters.items[i];
        float value = lerpf(breeder->flock[one].values[i], breeder->flock[other].values[i],
                            swaps ? (float)random_below(random, 2) : along);
        float size = maxf(fabsf(value), (parameter->most - parameter->least) / 20);
        child->values[i] =
            within(parameter, value + random_normal(random) *
                                          maxf(boldness * size, parameter->whole ? 0.5f : 0));
    }
}

// The first generation is the tuning as it is, and the rest at random.
static void found(breeder_t *breeder) {
    const search_t *search = breeder->search;
    for (int i = 0; i < search->population; i++)
        for (int j = 0; j < search->parameters.count; j++) {
            const parameter_t *parameter = &search->parameters.items[j];
            breeder->flock[i].values[j] = within(
                parameter, i ? random_between(&breeder->random, parameter->least, parameter->most)
                             : parameter->first);
        }
}

bred_t breed(const search_t *search) {
    breeder_t breeder = {search,
                         {(uint64_t)search->seed},
                         memory_alloc(sizeof(candidate_t) * (size_t)search->population)};
    bred_t bred = {0};
    for (int i = 0; i < search->parameters.count; i++)
        bred.before.values[i] = search->parameters.items[i].first;
    candidate_score(&bred.before, search);
    breeder.best = bred.before.cost;
    found(&breeder);
    for (; breeder.generation < search->generations; breeder.generation++) {
        for (int i = KEPT; breeder.generation > 0 && i < search->population; i++)
            conceive(&breeder, &breeder.flock[i]);
        crew_share(search->population - breeder.first_new, score_one, &breeder);
        bring_best_forward(breeder.flock, search->population);
        breeder.first_new = KEPT;
        breeder.best = breeder.flock->cost;
    }
    progress_end(&breeder.progress);
    bred.after = *breeder.flock;
    free(breeder.flock);
    return bred;
}
