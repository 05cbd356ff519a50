#include "input/clip.h"

#include "core/encoding.h"
#include "core/text.h"
#include "sim/tick.h"

#include <string.h>
#include <strings.h>

static bool parse(source_t source, arena_t *arena, body_clip_t *out, fault_t *fault) {
    if (!source_to_utf8(&source, arena, fault))
        return false;
    const char *start = source.text + strspn(source.text, " \t\r\n");
    bool read = strncasecmp(start, "HIERARCHY", strlen("HIERARCHY")) == 0
                    ? bvh_read(source, arena, out, fault)
                    : kinect_read(source, arena, out, fault);
    if (!read)
        return false;
    out->seconds = out->frames.items[out->frames.count - 1].seconds;
    return out->seconds <= (double)TICK_LIMIT / TICK_RATE ||
           fault_set(fault, _("%s: the movement is over the limit of 12 hours"), source.name);
}

bool body_clip_read(const char *path, arena_t *arena, body_clip_t *out, fault_t *fault) {
    arena_t scratch = {0};
    source_t source;
    bool read = file_read(path, BODY_CLIP_SIZE_LIMIT, &scratch, &source, fault) &&
                parse(source, arena, out, fault);
    arena_free(&scratch);
    return read;
}

skeleton_t body_clip_at(const body_clip_t *clip, double seconds) {
    int low = 0, high = clip->frames.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        bool after = clip->frames.items[middle].seconds > seconds;
        low = after ? low : middle;
        high = after ? middle - 1 : high;
    }
    const body_frame_t *from = &clip->frames.items[low], *to = from + 1;
    if (low == clip->frames.count - 1 || seconds <= 0)
        return from->skeleton;
    return skeleton_blend(&from->skeleton, &to->skeleton,
                          (float)((seconds - from->seconds) / (to->seconds - from->seconds)));
}
