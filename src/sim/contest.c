#include "sim/contest.h"

bool countdown_step(int32_t *ticks, event_list_t *events) {
    int left = COUNTDOWN_TICKS - ++*ticks;
    if (*ticks == 1 || (left >= 0 && left % TICK_RATE == 0))
        event_emit(events, (event_t){EVENT_COUNTDOWN, (left + 1) / TICK_RATE});
    return left < 0;
}

medal_t medal_for_time(float seconds, float gold, float silver) {
    return seconds < gold ? MEDAL_GOLD : seconds < silver ? MEDAL_SILVER : MEDAL_BRONZE;
}

medal_t medal_for_score(float score, float gold, float silver) {
    return score > gold ? MEDAL_GOLD : score >= silver ? MEDAL_SILVER : MEDAL_BRONZE;
}
