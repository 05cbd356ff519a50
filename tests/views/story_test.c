// What the shipped levels say and play.
#include "audio/talk.h"
#include "games/hook/report.h"
#include "scene/narration.h"
#include "support/test.h"

#include <stdlib.h>

#define HOOK_FOLDER PROJECT_FOLDER "/content/hook"

// Even after a late start, and with no more than a long breath to spare.
static void assert_lines_fit(const char *const *lines, int count) {
    for (int i = 0; i < count; i++) {
        clip_t clip = {0};
        assert_true(strlen(lines[i]) < SPEECH_LIMIT &&
                    talk_clip(lines[i], ACCENT_NARRATOR, &clip, &(fault_t){0}));
        float life = narration_at(lines + i, 1, narration_length(lines + i, 1) - 0.1).life;
        float spare = life - (float)clip.frames / TALK_RATE;
        if (spare < SPEECH_LEEWAY || spare > 3.5f)
            fail_msg("%.2f s to spare in: %s", spare, lines[i]);
        free(clip.samples);
    }
}

static bool has_score(const recipes_t *recipes, const char *id) {
    for (int i = 0; i < recipes->scores.count; i++)
        if (strcmp(recipes->scores.items[i].id, id) == 0)
            return true;
    return false;
}

TEST(every_level_has_a_score_and_every_line_fits_its_slot) {
    arena_t arena = {0};
    fault_t fault;
    const recipes_t *recipes = recipes_load(HOOK_FOLDER "/sounds.yaml", &arena, &fault);
    path_list_t files = folder_list(HOOK_FOLDER "/levels", "*.yaml", &arena);
    int diaries = 0, endings = 0;
    for (int i = 0; i < files.count; i++) {
        content_t content;
        assert_true(content_load(&hook_level_schema, files.items[i], &arena, &content, &fault));
        const hook_level_t *level = content.root;
        assert_true(has_score(recipes, level->info.music));
        assert_lines_fit(level->info.ending.items, level->info.ending.count);
        for (int k = 0; k < level->diaries.count; k++)
            assert_lines_fit(level->diaries.items[k].lines.items,
                             level->diaries.items[k].lines.count);
        diaries += level->diaries.count;
        endings += level->info.ending.count > 0;
    }
    assert_int_equal(diaries, 6);
    assert_int_equal(endings, 1);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_a_score_and_every_line_fits_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
