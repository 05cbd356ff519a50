// Makes a prefab of the selection; or changes the selected instance, its prefab, or unpacks it.
#include "app/shell/editing/toolkit.h"

#include "editor/marks.h"
#include "editor/prefabs.h"
#include "editor/values.h"

#include <SDL_scancode.h>

enum { MAKE, UNPACK, PART, FOR_ALL, CHANGE };

typedef struct {
    int part; // Which of the instance's members is being changed.
    bool for_all;
    const field_t *asked;
    // Of the selected instance, as the project was then.
    members_t members;
    int instance, readings, changes;
    const grid_t *ground;
    arena_t arena;
} own_t;

// The one instance that is selected, or -1. The members are brought up to date.
static int follow(const atelier_t *atelier, own_t *own) {
    const workshop_t *workshop = atelier->workshop;
    int instance = workshop->selection.count == 1 ? workshop->selection.items[0] : -1;
    if (instance < 0 || !object_is_instance(&workshop->objects.items[instance]))
        return -1;
    if (own->instance != instance || own->readings != atelier->project->readings + 1 ||
        own->changes != workshop->changes || own->ground != workshop->ground) {
        arena_free(&own->arena);
        prefabs_members(workshop, instance, &own->arena, &own->members, &(fault_t){0});
    }
    own->instance = instance;
    own->readings = atelier->project->readings + 1;
    own->changes = workshop->changes;
    own->ground = workshop->ground;
    own->part = own->part < own->members.count ? own->part : 0;
    return instance;
}

static member_key_t key_of(const own_t *own, const field_t *field) {
    return (member_key_t){own->instance, own->members.items[own->part].path, field->key};
}

static void add_field(const atelier_t *atelier, const own_t *own, int place, sheet_t *sheet) {
    const field_t *field = &own->members.items[own->part].list->schema->fields[place];
    bool overridden;
    const element_t *value = prefabs_read(atelier->workshop, key_of(own, field), &overridden);
    const char *text = value             ? element_flow(value, &sheet->arena)
                       : field->fallback ? field->fallback
                                         : "";
    sheet_add(
        sheet,
        (widget_t){WIDGET_BUTTON, arena_format(&sheet->arena, "%s", key_in_words(field->key).text),
                   overridden ? arena_format(&sheet->arena, _("%s (own)"), text) : text,
                   .hint = _("Type a value, or nothing to take it away."),
                   .tone = overridden ? TONE_GOOD : TONE_PLAIN, .action = CHANGE, .item = place});
}

static void add_member(const atelier_t *atelier, const own_t *own, sheet_t *sheet) {
    const member_t *member = &own->members.items[own->part];
    const schema_t *schema = member->list->schema;
    sheet_add(
        sheet,
        (widget_t){WIDGET_CHOICE, _("Part"),
                   arena_format(&sheet->arena, "%s", member->path[0] ? member->path : schema->name),
                   .hint = _("Which to change. A click on one chooses it too."), .action = PART,
                   .amount = own->part, .most = own->members.count - 1});
    sheet_add(sheet, (widget_t){WIDGET_TOGGLE, _("Change all"), own->for_all ? _("On") : _("Off"),
                                .hint = _("Changes the prefab, and not just this instance."),
                                .action = FOR_ALL, .amount = own->for_all});
    for (int i = 0; member->path[0] && i < schema->field_count; i++)
        if (schema->fields[i].key && schema->fields[i].type != FIELD_ID)
            add_field(atelier, own, i, sheet);
}

static void compose(atelier_t *atelier, void *memory, sheet_t *sheet) {
    own_t *own = memory;
    bool instance = follow(atelier, own) >= 0;
    if (atelier->workshop->selection.count == 0)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Select things to make a prefab of, or an "
                                                   "instance to change.")});
    else if (!instance)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Make a prefab"),
                                    .hint = _("Of the selection. It is then in the palette."),
                                    .action = MAKE});
    else
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _("Unpack"),
                             .hint = _("Makes it a group of ordinary things."), .action = UNPACK});
    if (instance && own->members.count > 0)
        add_member(atelier, own, sheet);
}

static void settle(atelier_t *atelier, bool well, const fault_t *fault) {
    if (!shell_check(atelier->shell, well, fault))
        workshop_abandon(atelier->workshop);
    atelier->stale = true;
}

static void make(atelier_t *atelier, void *memory, const char *text) {
    (void)memory;
    fault_t fault;
    settle(atelier, prefabs_make(atelier->workshop, text, &fault), &fault);
}

static void change(atelier_t *atelier, void *memory, const char *text) {
    own_t *own = memory;
    fault_t fault;
    if (follow(atelier, own) < 0 || own->members.count == 0)
        return;
    bool plain = text[0] && (own->asked->type == FIELD_TEXT || own->asked->type == FIELD_COLOUR);
    settle(atelier,
           prefabs_write(atelier->workshop, key_of(own, own->asked),
                         plain ? document_quote(text, &own->arena) : text, own->for_all, &fault),
           &fault);
}

static void ask_value(atelier_t *atelier, own_t *own, int place) {
    bool overridden;
    own->asked = &own->members.items[own->part].list->schema->fields[place];
    const element_t *value = prefabs_read(atelier->workshop, key_of(own, own->asked), &overridden);
    atelier_ask(atelier, own->asked->key,
                element_kind(value) >= NODE_LIST ? element_flow(value, &own->arena)
                                                 : element_word(value),
                change, own);
}

static void act(atelier_t *atelier, void *memory, const widget_t *widget) {
    own_t *own = memory;
    int instance = follow(atelier, own);
    fault_t fault;
    if (widget->action == MAKE)
        atelier_ask(atelier, _("Its name"), "", make, own);
    else if (widget->action == PART)
        own->part = widget->amount;
    else if (widget->action == FOR_ALL)
        own->for_all = widget->amount;
    else if (instance >= 0 && widget->action == UNPACK)
        settle(atelier, prefabs_unpack(atelier->workshop, instance, &fault), &fault);
    else if (instance >= 0 && own->members.count > 0)
        ask_value(atelier, own, widget->item);
}

static void picked(atelier_t *atelier, void *memory) {
    own_t *own = memory;
    vec3_t at = atelier->pointer.surface;
    for (int i = 0; follow(atelier, own) >= 0 && i < own->members.count; i++)
        if (vec3_distance(own->members.items[i].at, at) <
            vec3_distance(own->members.items[own->part].at, at))
            own->part = i;
    atelier->stale = true;
}

static void draw_always(atelier_t *atelier, void *memory, wires_t *wires) {
    enum { SHOWN_LIMIT = 500 };
    own_t *own = memory;
    int instance = follow(atelier, own);
    for (int i = 0; instance >= 0 && i < own->members.count && i < SHOWN_LIMIT; i++) {
        vec3_t at = own->members.items[i].at;
        wire_line(wires, atelier->workshop->objects.items[instance].at, at,
                  colour_fade(WIRE_CHOSEN, 0.5f));
        wire_dot(wires, at, 7, WIRE_CHOSEN);
    }
}

static void draw(atelier_t *atelier, void *memory, wires_t *wires) {
    own_t *own = memory;
    if (follow(atelier, own) < 0 || own->members.count == 0)
        return;
    const member_t *member = &own->members.items[own->part];
    wire_dot(wires, member->at, 14, WIRE_LINK);
    wire_label(wires, member->at, WIRE_LINK, member->path);
}

static void close_tool(atelier_t *atelier, void *memory) {
    (void)atelier;
    arena_free(&((own_t *)memory)->arena);
}

const tool_t prefab_tool = {
    N_("Prefab"),
    N_("Makes a prefab of the selection, or changes or unpacks the selected instance."),
    SDL_SCANCODE_M,
    .size = sizeof(own_t),
    .compose = compose,
    .act = act,
    .picked = picked,
    .draw = draw,
    .draw_always = draw_always,
    .close = close_tool,
};
