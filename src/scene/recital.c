#include "scene/recital.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

#define DIVIDER "  ·  "

enum { FACTS_READ = 16 }; // Any more are left for the player to go through.

// Voices pass over a mark that stands alone.
static const char *spelt_out(const char *text) {
    static const char *const marks[][2] = {
        {" ", N_("space")},         {"-", N_("hyphen")},     {"'", N_("apostrophe")},
        {".", N_("full stop")},     {",", N_("comma")},      {";", N_("semicolon")},
        {":", N_("colon")},         {"_", N_("underscore")}, {"[", N_("left bracket")},
        {"]", N_("right bracket")}, {"`", N_("backtick")},   {"–", N_("none")}};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (strcmp(text, marks[i][0]) == 0)
            return _(marks[i][1]);
    return text;
}

void passage_add(passage_t *passage, const char *text) {
    if (!text || !text[0])
        return;
    text = arena_format(&passage->arena, "%s", spelt_out(text));
    for (const char *at; (at = strstr(text, DIVIDER));)
        text =
            arena_format(&passage->arena, "%.*s, %s", (int)(at - text), text, at + strlen(DIVIDER));
    ARRAY_PUSH(&passage->phrases, text);
}

void passage_free(passage_t *passage) {
    free(passage->phrases.items);
    arena_free(&passage->arena);
}

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static const char *join(arena_t *arena, const char *first, const char *second) {
    if (!second || !second[0])
        return first;
    size_t length = strlen(first);
    const char *gap = length == 0 ? "" : strchr(".?!", first[length - 1]) ? " " : ", ";
    return arena_format(arena, "%s%s%s", first, gap, spelt_out(second));
}

static const char *name_of(const widget_t *widget) {
    return widget->kind == WIDGET_TIMELINE ? _("Time") : or_nothing(widget->name);
}

static const char *value_of(const widget_t *widget, arena_t *arena) {
    if (widget->kind == WIDGET_TIMELINE)
        return arena_format(arena, _("%s of %s"), widget->name, widget->value);
    if (widget->kind == WIDGET_ENTRY && !widget->text[0])
        return _("empty");
    if (widget->kind == WIDGET_FIGURE)
        return spelt_out(or_nothing(widget->value));
    return join(arena, join(arena, "", widget->value), widget->detail);
}

// A figure's name and detail are remarks on its value.
static const char *content_of(const widget_t *widget, arena_t *arena) {
    if (widget->kind == WIDGET_FIGURE)
        return join(arena, join(arena, value_of(widget, arena), widget->name), widget->detail);
    return join(arena, spelt_out(name_of(widget)), value_of(widget, arena));
}

static const char *kind_of(const widget_t *widget) {
    static const char *const kinds[] = {
        [WIDGET_BUTTON] = N_("button"), [WIDGET_TOGGLE] = N_("switch"),
        [WIDGET_SLIDER] = N_("slider"), [WIDGET_TIMELINE] = N_("slider"),
        [WIDGET_CHOICE] = N_("choice"), [WIDGET_ENTRY] = N_("text field")};
    return widget_takes_focus(widget) ? _(kinds[widget->kind]) : _("text");
}

static const char *position_of(const menu_t *menu, arena_t *arena) {
    int place = 0, count = 0;
    for (int i = 0; i < menu->sheet.widgets.count; i++) {
        count += menu_reaches(menu, &menu->sheet.widgets.items[i]);
        place = i == menu->focus ? count : place;
    }
    return arena_format(arena, _("%d of %d"), place, count);
}

// The heading over the focus, or -1.
static int section_of(const menu_t *menu) {
    int section = menu->focus;
    while (section >= 0 && menu->sheet.widgets.items[section].kind != WIDGET_HEADING)
        section--;
    return section;
}

static void add_focus(const menu_t *menu, int known_section, passage_t *out) {
    if (menu->focus < 0)
        return;
    const widget_t *widgets = menu->sheet.widgets.items, *widget = &widgets[menu->focus];
    arena_t *arena = &out->arena;
    int section = section_of(menu);
    const char *words = content_of(widget, arena);
    words = join(arena, join(arena, words, kind_of(widget)), position_of(menu, arena));
    if (section >= 0 && section != known_section && section != menu->focus)
        words = arena_format(arena, "%s: %s", name_of(&widgets[section]), words);
    passage_add(out, words);
    passage_add(out, widget->hint);
}

static const char *entry_of(const menu_t *menu) {
    const widget_t *entry = sheet_entry(&menu->sheet);
    return entry ? entry->text : "";
}

static recital_t take_stock(const menu_t *menu) {
    recital_t stock = {menu->focus, section_of(menu), "", "", ""};
    const sheet_t *sheet = &menu->sheet;
    arena_t *arena = &stock.arena;
    if (menu->focus >= 0) {
        const widget_t *widget = &sheet->widgets.items[menu->focus];
        stock.name = arena_format(arena, "%s", name_of(widget));
        stock.value = arena_format(arena, "%s", value_of(widget, arena));
        stock.hint = arena_format(arena, "%s", or_nothing(widget->hint));
    }
    stock.entry = arena_format(arena, "%s", entry_of(menu));
    const char **standing = ARENA_NEW(arena, const char *, sheet->widgets.count + 2);
    int count = 0;
    standing[count++] = arena_format(arena, "%s", or_nothing(sheet->title));
    standing[count++] = arena_format(arena, "%s", or_nothing(sheet->subtitle));
    for (int i = 0; i < sheet->widgets.count; i++) {
        const widget_t *widget = &sheet->widgets.items[i];
        if (sheet_states(&menu->sheet, widget))
            standing[count++] = arena_format(arena, "%s", content_of(widget, arena));
    }
    stock.standing.items = standing;
    stock.standing.count = count;
    return stock;
}

static void remember(recital_t *recital, recital_t stock) {
    recital_free(recital);
    *recital = stock;
}

// Keys work a bar's buttons directly, so each is read out with its key.
static void add_unfocused(const menu_t *menu, int from, int until, passage_t *out) {
    for (int i = from, facts = 0; i < until; i++) {
        const widget_t *widget = &menu->sheet.widgets.items[i];
        bool read =
            widget->kind == WIDGET_FACT ? facts++ < FACTS_READ : sheet_states(&menu->sheet, widget);
        if (read || menu->sheet.bar)
            passage_add(out, content_of(widget, &out->arena));
    }
}

void recital_begin(recital_t *recital, const menu_t *menu, bool whole, passage_t *out) {
    out->interrupts = true;
    passage_add(out, menu->sheet.title);
    if (whole) {
        passage_add(out, menu->sheet.subtitle);
        add_unfocused(menu, 0, menu->focus, out);
    }
    add_focus(menu, -1, out);
    if (whole)
        add_unfocused(menu, menu->focus + 1, menu->sheet.widgets.count, out);
    remember(recital, take_stock(menu));
}

void recital_restate(recital_t *recital, const menu_t *menu, passage_t *out) {
    out->interrupts = true;
    add_focus(menu, recital->section, out);
    remember(recital, take_stock(menu));
}

static void add_typing(const char *before, const char *after, passage_t *out) {
    size_t was = strlen(before), is = strlen(after);
    if (is > was && strncmp(before, after, was) == 0)
        passage_add(out, after + was);
    else if (is < was && strncmp(before, after, is) == 0)
        passage_add(out, arena_format(&out->arena, _("%s erased"), spelt_out(before + is)));
    else
        passage_add(out, after);
}

static void add_news(const recital_t *known, const recital_t *now, passage_t *out) {
    for (int i = 0; i < now->standing.count; i++) {
        bool told = false;
        for (int k = 0; k < known->standing.count && !told; k++)
            told = strcmp(known->standing.items[k], now->standing.items[i]) == 0;
        if (!told)
            passage_add(out, now->standing.items[i]);
    }
}

static void add_changes(const recital_t *known, const recital_t *now, const menu_t *menu,
                        bool prompted, passage_t *out) {
    bool runs_on =
        menu->focus >= 0 && menu->sheet.widgets.items[menu->focus].kind == WIDGET_TIMELINE;
    if (now->focus != known->focus || strcmp(now->name, known->name) != 0) {
        add_focus(menu, known->section, out);
        return;
    }
    if (strcmp(now->value, known->value) != 0 && (prompted || !runs_on))
        passage_add(out, now->value);
    if (strcmp(now->hint, known->hint) != 0)
        passage_add(out, now->hint);
}

void recital_follow(recital_t *recital, const menu_t *menu, bool prompted, passage_t *out) {
    recital_t now = take_stock(menu);
    int earlier = out->phrases.count;
    if (menu->sheet.bar)
        add_news(recital, &now, out);
    if (strcmp(now.entry, recital->entry) != 0)
        add_typing(recital->entry, now.entry, out);
    else
        add_changes(recital, &now, menu, prompted, out);
    if (!menu->sheet.bar)
        add_news(recital, &now, out);
    out->interrupts |= prompted && out->phrases.count > earlier;
    remember(recital, now);
}

void recital_free(recital_t *recital) {
    arena_free(&recital->arena);
}
