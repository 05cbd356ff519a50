#include "input/phone_clock.h"

#include <math.h>

#define DRIFT 2e-4 // The most by which two clocks' rates differ.
#define GRAIN 1000 // Some browsers round their times to this.

void phone_clock_learn(phone_clock_t *clock, exchange_t exchange) {
    double most = (double)(exchange.arrived - exchange.sent) + GRAIN;
    double least =
        exchange.replied ? (double)(exchange.replied - exchange.heard) - GRAIN : -INFINITY;
    // A page's clock stops while its phone sleeps, after which the old bounds contradict the new.
    double drift = DRIFT * (double)(exchange.arrived - clock->met);
    if (clock->met && clock->least - drift <= most && least <= clock->most + drift) {
        least = fmax(least, clock->least - drift);
        most = fmin(most, clock->most + drift);
    }
    *clock = (phone_clock_t){exchange.arrived, fmin(least, most), most};
}

int64_t phone_clock_convert(const phone_clock_t *clock, int64_t page_time) {
    double difference =
        isinf(clock->least) ? clock->most - GRAIN : (clock->least + clock->most) / 2;
    return page_time + (int64_t)difference;
}
