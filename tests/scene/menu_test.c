#include "core/random.h"
#include "scene/menu_layout.h"
#include "scene/notices.h"
#include "support/test.h"

#include <stdlib.h>

enum { HEADING, BUTTON, TOGGLE, SLIDER, CHOICE, ENTRY, KEYS, LIST = KEYS + 6, COUNT = LIST + 20 };

typedef struct {
    menu_t menu;
    char text[8];
    overlay_t overlay;
} fixture_t;

static void add_widgets(sheet_t *sheet, char *text, size_t text_size) {
    sheet_add(sheet, (widget_t){WIDGET_HEADING, "Heading"});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, "Button", .hint = "Hint", .item = BUTTON});
    sheet_add(sheet, (widget_t){WIDGET_TOGGLE, "Toggle"});
    sheet_add(sheet, (widget_t){WIDGET_SLIDER, .amount = 50, .least = 10, .most = 110, .step = 10});
    sheet_add(sheet, (widget_t){WIDGET_CHOICE, "Choice", "One", .most = 2});
    sheet_add(sheet, (widget_t){WIDGET_ENTRY, "Name", .text = text, .text_size = text_size});
    for (int i = KEYS; i < COUNT; i++)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, "Row", .item = i, .across = i < LIST ? 3 : 1});
}

static int set_up(void **state) {
    fixture_t *fixture = *state = memory_alloc(sizeof *fixture);
    fixture->menu.sheet = (sheet_t){"Title", .back_key = "Esc"};
    add_widgets(&fixture->menu.sheet, fixture->text, sizeof fixture->text);
    menu_fit(&fixture->menu, 1280, 720);
    return 0;
}

static int tear_down(void **state) {
    sheet_clear(&((fixture_t *)*state)->menu.sheet);
    free(*state);
    return 0;
}

static reaction_t key(menu_t *menu, menu_verb_t verb) {
    return menu_handle(menu, (menu_input_t){verb});
}

static reaction_t point(menu_t *menu, menu_verb_t verb, box_t box, float along) {
    float x = box.x + along * box.width, y = box.y + box.height / 2;
    return menu_handle(menu, (menu_input_t){verb, .x = x, .y = y});
}

static reaction_t click(menu_t *menu, box_t box, float along) {
    point(menu, MENU_PRESS, box, along);
    return point(menu, MENU_RELEASE, box, along);
}

static box_t place_of(menu_t *menu, int widget) {
    menu_animate(menu, 10);
    return menu_place(menu, menu->sheet.widgets.items[widget].box);
}

static box_t track_of(menu_t *menu, int widget) {
    return widget_track(&menu->sheet.widgets.items[widget], place_of(menu, widget));
}

static void check_focus_shows(menu_t *menu) {
    box_t place = place_of(menu, menu->focus), area = menu->area;
    assert_between(place.y, area.y - 0.01, area.y + area.height - place.height + 0.01);
}

static void keys_skip_headings_and_go_round_unless_held(void **state) {
    menu_t *menu = *state;
    assert_int_equal(menu->focus, BUTTON);
    assert_int_equal(menu_handle(menu, (menu_input_t){MENU_UP, true}).kind, REACTION_REFUSED);
    assert_int_equal(menu_handle(menu, (menu_input_t){MENU_UP, true}).kind, REACTION_NONE);
    reaction_t round = key(menu, MENU_UP);
    assert_int_equal(round.kind, REACTION_MOVED);
    assert_string_equal(reaction_sound(&round), "menu-edge");
    assert_int_equal(menu->focus, COUNT - 1);
    check_focus_shows(menu);
    assert_int_equal(key(menu, MENU_LAST).kind, REACTION_REFUSED);
    key(menu, MENU_FIRST);
    assert_near(menu->scroll, 0, 0);
    reaction_t reaction = key(menu, MENU_CHOOSE);
    assert_int_equal(reaction.widget.item, BUTTON);
    assert_string_equal(reaction_sound(&reaction), "menu-choose");
}

static void a_grid_keeps_its_column(void **state) {
    menu_t *menu = *state;
    menu->focus = KEYS;
    assert_int_equal(key(menu, MENU_LEFT).kind, REACTION_REFUSED);
    key(menu, MENU_RIGHT);
    key(menu, MENU_RIGHT);
    assert_int_equal(key(menu, MENU_RIGHT).kind, REACTION_REFUSED);
    key(menu, MENU_DOWN);
    assert_int_equal(menu->focus, KEYS + 5);
    key(menu, MENU_DOWN);
    assert_int_equal(menu->focus, LIST);
}

static void keys_change_amounts_within_their_range(void **state) {
    menu_t *menu = *state;
    menu->focus = TOGGLE;
    assert_int_equal(key(menu, MENU_CHOOSE).widget.amount, 1);
    assert_int_equal(key(menu, MENU_RIGHT).kind, REACTION_REFUSED);
    menu->focus = SLIDER;
    for (int amount = 40; amount >= 10; amount -= 10)
        assert_int_equal(key(menu, MENU_LEFT).widget.amount, amount);
    assert_int_equal(key(menu, MENU_LEFT).kind, REACTION_REFUSED);
    menu->focus = CHOICE;
    for (int i = 1; i <= 3; i++)
        assert_int_equal(key(menu, MENU_CHOOSE).widget.amount, i % 3);
}

static void a_click_ends_where_it_began(void **state) {
    menu_t *menu = *state;
    assert_int_equal(point(menu, MENU_POINT, place_of(menu, TOGGLE), 0.5f).kind, REACTION_MOVED);
    assert_int_equal(menu->focus, TOGGLE);
    assert_int_equal(point(menu, MENU_RELEASE, place_of(menu, TOGGLE), 0.5f).kind, REACTION_NONE);
    point(menu, MENU_PRESS, place_of(menu, BUTTON), 0.5f);
    assert_int_equal(point(menu, MENU_RELEASE, place_of(menu, TOGGLE), 0.5f).kind, REACTION_NONE);
    assert_int_equal(click(menu, place_of(menu, BUTTON), 0.5f).kind, REACTION_CHOSEN);
    assert_int_equal(click(menu, track_of(menu, CHOICE), 1).widget.amount, 1);
    assert_int_equal(click(menu, track_of(menu, CHOICE), 0).widget.amount, 0);
    assert_int_equal(click(menu, menu_back_button(menu), 0.5f).kind, REACTION_BACK);
}

static void a_slider_follows_a_drag_that_starts_on_its_track(void **state) {
    menu_t *menu = *state;
    box_t track = track_of(menu, SLIDER);
    assert_int_equal(point(menu, MENU_PRESS, place_of(menu, SLIDER), 0.1f).kind, REACTION_NONE);
    assert_int_equal(point(menu, MENU_PRESS, track, 0.72f).widget.amount, 80);
    track.y += 200;
    assert_int_equal(point(menu, MENU_POINT, track, 3).widget.amount, 110);
    point(menu, MENU_RELEASE, track, 3);
    assert_int_not_equal(point(menu, MENU_POINT, track, 0).kind, REACTION_CHANGED);
}

static void the_wheel_and_the_bar_scroll(void **state) {
    menu_t *menu = *state;
    box_t hidden = place_of(menu, LIST + 1);
    assert_int_equal(click(menu, hidden, 0.9f).kind, REACTION_NONE);
    menu_handle(menu, (menu_input_t){MENU_WHEEL, .rows = 1000});
    assert_int_equal(click(menu, place_of(menu, COUNT - 1), 0.5f).widget.item, COUNT - 1);
    point(menu, MENU_PRESS, menu_scroll_bar(menu), 0.5f);
    assert_near(menu->scroll, (menu->length - menu->area.height) / 2, 1);
}

static void an_entry_takes_and_erases_whole_characters(void **state) {
    fixture_t *fixture = *state;
    menu_t *menu = &fixture->menu;
    menu_handle(menu, (menu_input_t){MENU_TYPE, .text = "Zoë"});
    assert_int_equal(menu->focus, ENTRY);
    menu_handle(menu, (menu_input_t){MENU_TYPE, .text = "李"});
    assert_int_equal(menu_handle(menu, (menu_input_t){MENU_TYPE, .text = "é"}).kind,
                     REACTION_REFUSED);
    assert_string_equal(fixture->text, "Zoë李");
    key(menu, MENU_ERASE);
    key(menu, MENU_ERASE);
    assert_string_equal(fixture->text, "Zo");
}

static void a_sheet_with_nothing_to_focus_can_be_left(void **state) {
    menu_t *menu = *state;
    menu->focus = COUNT - 1;
    menu->sheet.widgets.count = 1;
    menu_fit(menu, 1280, 720);
    assert_int_equal(key(menu, MENU_CHOOSE).kind, REACTION_NONE);
    assert_int_equal(click(menu, menu_back_button(menu), 0.5f).kind, REACTION_BACK);
}

static void random_input_never_loses_the_focus(void **state) {
    fixture_t *fixture = *state;
    menu_t *menu = &fixture->menu;
    random_t random = {1};
    for (int i = 0; i < 3000 * sweep_seeds(50); i++) {
        menu_input_t input = {random_below(&random, MENU_WHEEL + 1), .text = "é"};
        input.x = random_between(&random, 0, 600);
        input.y = random_between(&random, 0, 720);
        input.rows = random_between(&random, -5, 5);
        if (menu_handle(menu, input).kind == REACTION_MOVED && input.verb < MENU_CHOOSE)
            check_focus_shows(menu);
        const widget_t *widget = &menu->sheet.widgets.items[menu->focus];
        assert_true(widget_takes_focus(widget));
        assert_in_range(widget->amount, widget->least, widget->most);
        menu_animate(menu, 0.02f);
        overlay_begin(&fixture->overlay, 1280, 720);
        menu_draw(menu, 1, &fixture->overlay);
        assert_int_equal(fixture->overlay.dropped, 0);
    }
}

static void a_notice_shows_once_and_goes(void **state) {
    overlay_t *overlay = &((fixture_t *)*state)->overlay;
    notices_t notices = {0};
    assert_true(notices_add(&notices, TONE_WARNING, "The disk is full."));
    assert_false(notices_add(&notices, TONE_WARNING, "The disk is full."));
    for (int seconds = 1; seconds < 100; seconds += 60) {
        notices_animate(&notices, seconds);
        overlay_begin(overlay, 1280, 720);
        notices_draw(&notices, overlay);
        assert_int_equal(overlay->shape_count, seconds == 1);
    }
}

#define MENU_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        MENU_TEST(keys_skip_headings_and_go_round_unless_held),
        MENU_TEST(a_grid_keeps_its_column),
        MENU_TEST(keys_change_amounts_within_their_range),
        MENU_TEST(a_click_ends_where_it_began),
        MENU_TEST(a_slider_follows_a_drag_that_starts_on_its_track),
        MENU_TEST(the_wheel_and_the_bar_scroll),
        MENU_TEST(an_entry_takes_and_erases_whole_characters),
        MENU_TEST(a_sheet_with_nothing_to_focus_can_be_left),
        MENU_TEST(random_input_never_loses_the_focus),
        MENU_TEST(a_notice_shows_once_and_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
