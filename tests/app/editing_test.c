// The editor, worked by the mouse and the keys in a window that nobody sees.
#include "app/shell/editing/editor.h"
#include "app/shell/screens/live.h"
#include "core/random.h"
#include "scene/menu_layout.h"
#include "shell_rig.h"
#include "support/test.h"

#include <stdio.h>

#define KEY(name) SDL_SCANCODE_##name
#define EDITS(test) cmocka_unit_test_teardown(test, stop)

static const char forest[] = "kind: hook-level # Mine\n"
                             "title: Mine\n"
                             "forest: {depth: 0}\n"
                             "checkpoints:\n"
                             "  - {id: start, at: [0, 40, 0]}\n"
                             "  - {id: end, at: [0, 34, -50]}\n"
                             "decks:\n"
                             "  - {at: [0, 40, 0]}\n"
                             "  - {at: [0, 34, -50], width: 16}\n"
                             "crystals:\n"
                             "  - {at: [0, 60, -25]} # The only one\n"
                             "triggers:\n"
                             "  - {checkpoint: end, actions: [{do: say, text: Hello}]}\n";

static editor_t *editor(void) {
    return rig.shell->editor;
}

static workshop_t *workshop(void) {
    return editor()->atelier.workshop;
}

static const char *text_of(int folio) {
    return document_text(workshop()->folios[folio].document, &rig.arena).text;
}

static const char *file_text(const char *path) {
    source_t source;
    assert_true(file_read(path, 1 << 20, &rig.arena, &source, &rig.fault));
    return source.text;
}

static void await_build(void) {
    while (!preview_is_current(&editor()->preview, editor()->atelier.project)) {
        SDL_Delay(editor()->preview.job.busy ? 2 : 0);
        turn();
    }
    pass(100);
}

static void open_file(const char *path) {
    project_t *project = project_open(path, scratch_path("data"), &rig.fault);
    assert_non_null(project);
    rig.hurried = true;
    launch((shell_desc_t){scratch_path("data"), .project = project});
    SDL_SetWindowSize(window(), 1280, 720);
    await_build();
}

static void hold(SDL_Scancode code, bool down) {
    send_event((SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
}

static void control(SDL_Scancode code) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {code, .mod = KMOD_LCTRL}}});
    hold(code, false);
}

static void type(const char *text) {
    SDL_Event event = {SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    send_event(event);
    tap(KEY(RETURN));
}

static void point(overlay_point_t at) {
    send_event((SDL_Event){
        .motion = {SDL_MOUSEMOTION, .x = maths_round(at.x), .y = maths_round(at.y), .xrel = 1}});
}

static void button(overlay_point_t at, Uint8 which, bool down) {
    send_event(
        (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = which,
                               .state = down, .x = maths_round(at.x), .y = maths_round(at.y)}});
}

static void drag(overlay_point_t from, overlay_point_t to) {
    point(from);
    button(from, SDL_BUTTON_LEFT, true);
    point(to);
    button(to, SDL_BUTTON_LEFT, false);
}

static void click(overlay_point_t at) {
    drag(at, at);
}

static overlay_point_t seen(float x, float y, float z) {
    projector_t projector = editor_projector(editor());
    overlay_point_t at;
    assert_true(projector_show(&projector, (vec3_t){x, y, z}, &at));
    return at;
}

static overlay_point_t beside(overlay_point_t at, float right, float down) {
    return (overlay_point_t){at.x + right, at.y + down};
}

static const widget_t *find(int panel, const char *name) {
    const sheet_t *sheet = &panels_menu(editor(), panel)->sheet;
    for (const widget_t *widget = sheet->widgets.items;
         widget < sheet->widgets.items + sheet->widgets.count; widget++)
        if (widget_takes_focus(widget) && strcmp(widget->name, name) == 0)
            return widget;
    fail_msg("%s has no \"%s\"", sheet->title, name);
    return NULL;
}

// It is scrolled to first.
static void click_on(int panel, const widget_t *widget) {
    menu_t *menu = panels_menu(editor(), panel);
    menu_scroll_to(menu, widget->box.y - 100);
    menu->shown_scroll = menu->scroll;
    box_t box = menu_place(menu, widget->box);
    click((overlay_point_t){(box.x + 30) * MENU_DOCK_ZOOM,
                            (box.y + box.height / 2) * MENU_DOCK_ZOOM});
}

static void choose(int panel, const char *name) {
    click_on(panel, find(panel, name));
}

static void go_up(void) {
    click_on(PANEL_INSPECTOR, panels_menu(editor(), PANEL_INSPECTOR)->sheet.widgets.items);
}

static void enter(const char *name, const char *text) {
    choose(PANEL_INSPECTOR, name);
    type(text);
}

static void undo_all(void) {
    while (workshop()->milestone > 0)
        control(KEY(Z));
}

TEST(things_are_picked_moved_turned_and_scaled) {
    open_file(scratch_file("handles.yaml", forest));
    tap(KEY(3));
    drag(seen(0, 60, -25), seen(10.2f, 60, -29.8f));
    assert_contains(text_of(0), "  - {at: [10, 60, -30]} # The only one\n");
    assert_true(shows("*handles.yaml - Limber"));

    // The first click finds the checkpoint, and the second the deck under it.
    overlay_point_t deck = seen(0, 34, -50);
    click(deck);
    click(deck);
    drag(beside(deck, -52, 0), beside(deck, -30, -30));
    assert_contains(text_of(0), "{at: [0, 34, -50], width: 16, yaw: -45}");
    drag(beside(deck, -50, -50), beside(deck, -75, -75));
    assert_contains(text_of(0), "width: 24, yaw: -45, length: 21}");
    drag(beside(deck, 70, 0), beside(seen(5, 34, -50), 70, 40));
    assert_contains(text_of(0), "{at: [5, 34, -50], width: 24");

    const char *before = text_of(0);
    button(seen(10, 60, -30), SDL_BUTTON_LEFT, true);
    point(seen(-10, 60, -10));
    pass(100);
    assert_string_not_equal(text_of(0), before);
    tap(KEY(ESCAPE));
    button(deck, SDL_BUTTON_LEFT, false);
    assert_string_equal(text_of(0), before);

    drag(seen(-12, 40, 8), seen(12, 40, -8));
    assert_int_equal(workshop()->selection.count, 2);
    tap(KEY(PAGEUP));
    control(KEY(D));
    assert_contains(text_of(0), "{id: start, at: [0, 41, 0]}\n  - {id: start-1, at: [");
    tap(KEY(DELETE));
    assert_null(strstr(text_of(0), "start-1"));
    undo_all();
    assert_string_equal(text_of(0), forest);
    await("handles.yaml - Limber");
}

TEST(the_inspector_takes_what_the_loader_would_and_leads_to_faults) {
    open_file(scratch_file("fields.yaml", forest));
    enter("Title", "One: two");
    enter("Fall height", "1");
    assert_non_null(editor()->typing.question);
    tap(KEY(HOME));
    type("2");
    choose(PANEL_INSPECTOR, "Atmosphere");
    enter("Fog", "#102030");
    go_up();
    choose(PANEL_INSPECTOR, "Checkpoints");
    choose(PANEL_INSPECTOR, "2.  end");
    enter("Id", "home");
    await_build();
    const stage_t *stage = editor()->preview.set->exhibit->stage;
    assert_int_equal(editor()->preview.findings.count, 0);
    assert_string_equal(stage->info->title, "One: two");
    assert_contains(stage->script.level.text, "fall_height: 21\n");
    assert_contains(stage->script.level.text, "{checkpoint: home, ");
    assert_near(editor()->preview.set->stock.atmosphere.fog.g, 0x20 / 255.0, 1e-4);

    const set_t *good = editor()->preview.set;
    enter("Id", "start");
    tap(KEY(ESCAPE));
    await_build();
    assert_ptr_equal(editor()->preview.set, good);
    assert_int_equal(editor()->preview.findings.count, 1);
    tap(KEY(P));
    pass(500);
    assert_true(shows("*fields.yaml - Limber"));
    click_on(PANEL_FAULTS, panels_menu(editor(), PANEL_FAULTS)->sheet.widgets.items);
    assert_string_equal(find(PANEL_INSPECTOR, "At z")->value, "-50 m");
    assert_near(editor()->lookout.pivot.z, -50, 0.01);
}

// Opens every group, and adds to every list. Returns how many fields it saw.
static int visit(const schema_t *schema) {
    int count = schema->field_count;
    for (int i = 0; i < schema->field_count; i++) {
        const field_t *field = &schema->fields[i];
        const widget_t *widget = panels_menu(editor(), PANEL_INSPECTOR)->sheet.widgets.items;
        while (widget->action != ROW_ACTION || widget->item != i * ROW_PARTS)
            widget++;
        assert_contains(widget->hint, field->help ? field->help : "");
        if (field->type < FIELD_GROUP)
            continue;
        click_on(PANEL_INSPECTOR, widget);
        if (field->type == FIELD_LIST)
            choose(PANEL_INSPECTOR, "Add one");
        count += visit(field->schema);
        go_up();
        if (field->type == FIELD_LIST)
            go_up();
    }
    return count;
}

static const char *start_of(const game_t *game) {
    const char *start =
        catalog_path(arena_format(&rig.arena, "%s/start.yaml", game->name), &rig.arena);
    return scratch_file(arena_format(&rig.arena, "%s.yaml", game->name), file_text(start));
}

TEST(every_field_of_every_schema_has_its_row) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (games[i]->by_ear || (sweep_seeds(2) == 1 && strcmp(games[i]->name, "hook") != 0))
            continue;
        open_file(start_of(games[i]));
        for (int folio = 0; folio < workshop()->folio_count; folio++) {
            const char *original = text_of(folio);
            if (folio)
                choose(PANEL_INSPECTOR, "Land");
            assert_true(visit(workshop()->folios[folio].schema) >
                        workshop()->folios[folio].schema->field_count);
            undo_all();
            assert_string_equal(text_of(folio), original);
        }
        assert_false(stop(NULL));
    }
}

TEST(a_land_offers_the_sorts_that_it_borrows_and_its_props_are_picked_by_their_bulk) {
    open_file(start_of(game_find("race")));
    control(KEY(F));
    type("church");
    click(seen(0, workshop_floor(workshop(), (vec3_t){0}), 0));
    assert_contains(text_of(FOLIO_LAND), "{sort: church, at: [0, 0, 0]}");
    tap(KEY(ESCAPE));
    tap(KEY(F));
    tap(KEY(ESCAPE));
    await_build();
    click(seen(0, workshop_floor(workshop(), (vec3_t){0}) + 6, 0));
    assert_string_equal(find(PANEL_INSPECTOR, "Sort")->value, "church");

    tap(KEY(ESCAPE));
    choose(PANEL_INSPECTOR, "Land");
    choose(PANEL_INSPECTOR, "Atmosphere");
    colour_t sky = editor()->preview.set->stock.atmosphere.sky;
    enter("Clouds", "1");
    await_build();
    assert_near(editor()->preview.set->stock.atmosphere.clouds, 1, 0);
    assert_memory_equal(&editor()->preview.set->stock.atmosphere.sky, &sky, sizeof sky);
}

TEST(all_that_the_palette_adds_can_be_built) {
    open_file(scratch_file("palette.yaml", forest));
    tap(KEY(3));
    int count = arrange_racks(workshop(), &rig.arena).count - 1; // It has no prefab to place.
    for (int i = 0; i < count; i++) {
        const sheet_t *sheet = &panels_menu(editor(), PANEL_PALETTE)->sheet;
        click_on(PANEL_PALETTE, &sheet->widgets.items[sheet->widgets.count - 1 - i]);
        click(seen(i == count - 1 ? 0 : 20, 34, i == count - 1 ? -52 : -4.0f * i));
    }
    await_build();
    assert_int_equal(workshop()->milestone, count);
    if (!editor()->preview.playable)
        fail_msg("%s", editor()->preview.findings.items[0].cause);
}

TEST(an_override_is_made_by_typing_and_taken_away_by_typing_nothing) {
    open_file(scratch_file("prefab.yaml", forest));
    click(seen(0, 60, -25));
    tap(KEY(M));
    enter("Make a prefab", "grip");
    choose(PANEL_INSPECTOR, "Radius");
    tap(KEY(RETURN));
    assert_null(strstr(text_of(0), "radius"));
    enter("Radius", "3");
    assert_contains(text_of(0), "{radius: 3}");
    choose(PANEL_INSPECTOR, "Radius");
    tap(KEY(BACKSPACE));
    tap(KEY(RETURN));
    assert_null(strstr(text_of(0), "radius"));
}

TEST(a_try_starts_at_the_pointer_and_leaves_no_trace) {
    open_file(scratch_file("try.yaml", forest));
    enter("Title", "Unsaved");
    tap(KEY(3));
    click(seen(0, 60, -25));
    lookout_t lookout = editor()->lookout;
    point(seen(0, 34, -50));
    tap(KEY(P));
    await("Unsaved - Limber");
    const live_t *live = stack_top(rig.shell)->own;
    assert_near(live->session->desc.drop->position.z, -50, 0.1);
    assert_null(live->session->desc.library);
    tap(KEY(ESCAPE));
    await("*try.yaml - Limber");
    assert_memory_equal(&editor()->lookout, &lookout, sizeof lookout);
    assert_string_equal(find(PANEL_INSPECTOR, "At y")->value, "60 m");
    control(KEY(Z));
    assert_string_equal(text_of(0), forest);
}

TEST(work_outlasts_leaving_and_a_faulty_file_can_be_mended) {
    const char *faulty = arena_format(&rig.arena, "%scolour: red\n", forest),
               *path = scratch_file("mend.yaml", faulty);
    open_file(path);
    assert_null(editor()->preview.set);
    choose(PANEL_INSPECTOR, "colour");
    await_build();
    assert_non_null(editor()->preview.set);
    assert_false(stop(NULL));
    assert_string_equal(file_text(path), faulty);

    open_file(path);
    assert_contains(rig.shell->notices.items[0].text, "not saved");
    control(KEY(S));
    assert_string_equal(file_text(path), forest);
    click(seen(0, 60, -25));
    scratch_file("mend.yaml", arena_format(&rig.arena, "%ssummary: From outside\n", forest));
    pass(2000);
    assert_string_equal(find(PANEL_INSPECTOR, "Summary")->value, "From outside");
    enter("Title", "Dropped");
    control(KEY(Q));
    await("Not saved - Limber");
    tap(KEY(DOWN));
    tap(KEY(DOWN));
    tap(KEY(RETURN));
    assert_false(stop(NULL));
    open_file(path);
    assert_string_equal(find(PANEL_INSPECTOR, "Title")->value, "Mine");
}

static void press_at_random(random_t *random) {
    static const SDL_Scancode keys[] = {
        KEY(1),    KEY(2),      KEY(3),           KEY(4),      KEY(5),    KEY(F),
        KEY(T),    KEY(DELETE), KEY(ESCAPE),      KEY(PERIOD), KEY(UP),   KEY(DOWN),
        KEY(LEFT), KEY(EQUALS), KEY(LEFTBRACKET), KEY(SLASH),  KEY(HOME), KEY(BACKSPACE)};
    static const SDL_Scancode controlled[] = {KEY(Z), KEY(Y), KEY(D), KEY(A), KEY(F)};
    overlay_point_t from = {(float)random_below(random, 1280),
                            (float)(PANEL_TOP + 2 + random_below(random, 500))};
    overlay_point_t to =
        beside(from, (float)random_below(random, 90), (float)random_below(random, 90));
    int what = random_below(random, 10);
    if (stack_top(rig.shell) != rig.shell->layers)
        tap(KEY(ESCAPE));
    else if (what < 3)
        click(from);
    else if (what < 5)
        drag(from, to);
    else if (what < 8)
        tap(keys[random_below(random, COUNT_OF(keys))]);
    else if (what < 9)
        control(controlled[random_below(random, COUNT_OF(controlled))]);
    else if (editor()->typing.question)
        type(random_below(random, 2) ? "3" : "é: [");
}

TEST(random_work_all_undone_gives_back_the_file) {
    for (int seed = 1; seed <= sweep_seeds(6); seed++) {
        random_t random = {(uint64_t)seed};
        const char *path =
            seed % 2 ? scratch_file("random.yaml", forest) : start_of(game_find("race"));
        open_file(path);
        for (int i = 0; i < 400; i++)
            press_at_random(&random);
        assert_true(workshop()->milestones.count > 3);
        for (int i = 0; i < 3; i++)
            tap(KEY(ESCAPE));
        undo_all();
        assert_string_equal(text_of(0), file_text(path));
        assert_false(stop(NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITS(things_are_picked_moved_turned_and_scaled),
        EDITS(the_inspector_takes_what_the_loader_would_and_leads_to_faults),
        EDITS(every_field_of_every_schema_has_its_row),
        EDITS(a_land_offers_the_sorts_that_it_borrows_and_its_props_are_picked_by_their_bulk),
        EDITS(all_that_the_palette_adds_can_be_built),
        EDITS(an_override_is_made_by_typing_and_taken_away_by_typing_nothing),
        EDITS(a_try_starts_at_the_pointer_and_leaves_no_trace),
        EDITS(work_outlasts_leaving_and_a_faulty_file_can_be_mended),
        EDITS(random_work_all_undone_gives_back_the_file),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&rig.arena);
    return failures;
}
