#include "games/hook/view/hear.h"

#include "games/hook/report.h"

void hook_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *out) {
    (void)world;
    (void)fresh;
    out->listener = moment->snapshot ? moment->snapshot->poses[HOOK_POSE_HEAD]
                                     : (pose_t){.rotation = QUAT_IDENTITY};
}
