// The diary that is being read out, for both the subtitle and the voice.
#pragma once
#include "games/hook/report.h"
#include "scene/narration.h"
#include "scene/view.h"

// The latest found and how far it has got, or NULL before any. The moment must have a snapshot.
static inline const hook_diary_t *hook_diary_told(const hook_level_t *level, const moment_t *moment,
                                                  narration_t *out) {
    int number = moment->snapshot->marks[HOOK_MARK_DIARY];
    if (number < 1 || number > level->diaries.count)
        return NULL;
    const hook_diary_t *diary = &level->diaries.items[number - 1];
    double found = (double)moment->snapshot->marks[HOOK_MARK_DIARY_TICK] / TICK_RATE;
    *out = narration_at(diary->lines.items, diary->lines.count, moment->seconds - found);
    return diary;
}
