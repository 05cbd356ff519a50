// A level's files, as the editor opens, saves and recovers them.
#include "app/catalog.h"
#include "app/project.h"
#include "app/result.h"
#include "editor/arrange.h"
#include "games/games.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define COURSE \
    "kind: flight-level # Mine\ntitle: A\nstart: [60, 80, 280]\nrings:\n  - {at: [55, 72, 205]}\n"

static arena_t arena;
static fault_t fault;
static project_t *project;

static int clear(void **unused) {
    (void)unused;
    project_close(project);
    project = NULL;
    arena_free(&arena);
    return 0;
}

static void reopen(const char *path) {
    project_close(project);
    if (!(project = project_open(path, scratch_path("data"), &fault)))
        fail_msg("%s", fault.text);
}

static const char *text_at(const char *path) {
    source_t source;
    assert_true(file_read(path, CONTENT_SIZE_LIMIT, &arena, &source, &fault));
    return source.text;
}

static void retitle(const char *title) {
    document_t *level = project->workshop.folios[FOLIO_LEVEL].document;
    document_set(level, document_root(level), "title", title);
    workshop_commit(&project->workshop);
}

static const char *title(void) {
    return element_word(
        element_get(document_root(project->workshop.folios[FOLIO_LEVEL].document), "title"));
}

static void settle(void) {
    job_finish(&project->job);
    project_update(project, project->due);
    job_finish(&project->job);
}

static stage_t *built(void) {
    script_t script;
    assert_true(project_script(project, &arena, &script, &fault));
    return stage_open(project->game, &script, &fault);
}

TEST(opening_and_saving_each_shipped_level_changes_no_byte) {
    int opened = 0;
    for (int game = 0; game < GAME_COUNT; game++) {
        path_list_t levels = catalog_shipped_files(games[game], &arena);
        for (int i = 0; i < levels.count && !games[game]->by_ear; i++, opened++) {
            const char *text = text_at(levels.items[i]), *copy = scratch_file("copy.yaml", text);
            reopen(copy);
            retitle("Other");
            assert_true(project_save(project, &fault) && workshop_undo(&project->workshop) &&
                        project_save(project, &fault));
            assert_string_equal(text_at(copy), text);
        }
    }
    assert_true(opened >= 20);
    assert_false(file_exists(scratch_path("lands")));
}

TEST(a_shipped_land_is_saved_as_the_levels_own) {
    const char *path = scratch_file("own.yaml", COURSE),
               *shipped = text_at(catalog_path("kingdom/kingdom.yaml", &arena));
    reopen(path);
    for (int round = 0; round < 2; round++) {
        document_t *land = project->workshop.folios[FOLIO_LAND].document;
        document_append(land, document_root(land), "props", "{sort: oak, at: [1, 0, 2]}");
        workshop_commit(&project->workshop);
        assert_false(project_is_saved(project));
        assert_true(project_save(project, &fault) && project_is_saved(project));
        assert_string_equal(text_at(path), COURSE "use: [lands/own.yaml]\n");
        assert_int_equal(strlen(text_at(scratch_path("lands/own.yaml"))),
                         strlen(shipped) +
                             (round + 1) * strlen("  - {sort: oak, at: [1, 0, 2]}\n"));
        reopen(path);
    }
    assert_string_equal(text_at(catalog_path("kingdom/kingdom.yaml", &arena)), shipped);
    stage_t *stage = catalog_stage(project->game, path, (settings_t){0}, &fault);
    assert_non_null(stage);
    stage_close(stage);
}

TEST(unsaved_work_outlives_a_kill) {
    const char *path = scratch_file("killed.yaml", COURSE);
    pid_t child = fork();
    if (child == 0) {
        reopen(path);
        retitle("Precious");
        settle();
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    reopen(path);
    assert_string_equal(title(), "Precious");
    assert_contains(project->news.text, "are back");
    assert_false(project_is_saved(project));
    assert_string_equal(text_at(path), COURSE);
    assert_true(project_revert(project, &fault));
    reopen(path);
    assert_true(project_is_saved(project) && strcmp(title(), "A") == 0);
}

TEST(rescued_work_on_one_land_is_not_saved_over_another) {
    const char *meadow = text_at(catalog_path("race/meadow.yaml", &arena)),
               *first = scratch_file("first.yaml", meadow),
               *second = scratch_file("second.yaml", meadow),
               *path = scratch_file("moved.yaml", COURSE "use: [first.yaml]\n");
    reopen(path);
    document_t *level = project->workshop.folios[FOLIO_LEVEL].document,
               *land = project->workshop.folios[FOLIO_LAND].document;
    document_append(land, document_root(land), "props", "{sort: oak, at: [1, 0, 2]}");
    document_set(level, document_root(level), "use", "[second.yaml]");
    workshop_commit(&project->workshop);
    reopen(path);
    assert_true(project_save(project, &fault));
    assert_string_equal(text_at(second), meadow);
    assert_contains(text_at(first), "{sort: oak, at: [1, 0, 2]}");
    assert_contains(text_at(path), "use: [second.yaml]");
}

TEST(a_file_changed_outside_is_read_again_and_never_overwritten) {
    const char *path = scratch_file("shared.yaml", COURSE);
    reopen(path);
    scratch_file("shared.yaml", COURSE "summary: Theirs\n");
    settle();
    assert_int_equal(project->readings, 1);
    retitle("Mine");
    scratch_file("shared.yaml", "kind: [");
    settle();
    assert_contains(project->news.text, "cannot be read");
    assert_false(project_save(project, &fault));
    assert_string_equal(title(), "Mine");
    scratch_file("shared.yaml", COURSE "summary: Theirs again\n");
    assert_false(project_save(project, &fault));
    assert_contains(fault.text, "shared.yaml.unsaved-1");
    assert_string_equal(text_at(path), COURSE "summary: Theirs again\n");
    assert_contains(text_at(scratch_path("shared.yaml.unsaved-1")), "title: Mine");

    retitle("Later");
    project_close(project);
    project = NULL;
    scratch_file("shared.yaml", COURSE);
    reopen(path);
    assert_string_equal(title(), "A");
    assert_contains(text_at(scratch_path("shared.yaml.unsaved-2")), "title: Later");
}

TEST(a_finding_leads_to_its_object) {
    reopen(scratch_file("far.yaml", COURSE));
    workshop_select(&project->workshop, 1, true);
    arrange_duplicate(&project->workshop, (vec3_t){3000, 0, 0});
    assert_null(built());
    findings_t findings = project_findings(project, NULL, &fault, &arena);
    assert_int_equal(findings.count, 1);
    assert_int_equal(findings.items->object, project->workshop.selection.items[0]);
    assert_null(strstr(findings.items->cause, "far.yaml"));
}

TEST(each_games_start_is_sound_and_is_finished_from_the_cursor) {
    static const struct {
        const char *game;
        vec3_t place;
    } tries[] = {{"hook", {3, 40, 2}},
                 {"flight", {50, 75, 180}},
                 {"ride", {-75, 6, 6}},
                 {"race", {0, 3, -40}},
                 {"patrol", {10, 21, -40}}};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        reopen(scratch_file(
            "try.yaml",
            text_at(catalog_path(arena_format(&arena, "%s/start.yaml", tries[i].game), &arena))));
        stage_t *stage = built();
        if (!stage)
            fail_msg("%s", fault.text);
        assert_int_equal(project_findings(project, stage, NULL, &arena).count, 0);
        pose_t drop = {tries[i].place, quat_from_axis(VEC3_UP, i == 2 ? PI / 2 : 0)};
        session_desc_t desc = {.stage = stage, .autopilot = true, .drop = &drop};
        session_t *session = session_begin(&desc, 0);
        assert_between(flat_distance(session_look(session)->poses->position, drop.position), 0, 8);
        while (session_step(session, (input_t){0}, 0))
            continue;
        assert_int_equal(session->run.outcome, OUTCOME_FINISHED);
        session_free(session);
        stage_close(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(opening_and_saving_each_shipped_level_changes_no_byte, clear),
        cmocka_unit_test_teardown(a_shipped_land_is_saved_as_the_levels_own, clear),
        cmocka_unit_test_teardown(unsaved_work_outlives_a_kill, clear),
        cmocka_unit_test_teardown(rescued_work_on_one_land_is_not_saved_over_another, clear),
        cmocka_unit_test_teardown(a_file_changed_outside_is_read_again_and_never_overwritten,
                                  clear),
        cmocka_unit_test_teardown(a_finding_leads_to_its_object, clear),
        cmocka_unit_test_teardown(each_games_start_is_sound_and_is_finished_from_the_cursor, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
