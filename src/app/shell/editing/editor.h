// What the parts of the editor share. It outlasts its screen, which gives way to a try of the
// level.
#pragma once
#include "app/shell/editing/preview.h"
#include "app/shell/editing/tool.h"
#include "app/shell/screens/screens.h"
#include "editor/handles.h"
#include "editor/marks.h"
#include "editor/spot.h"

enum { PANEL_BAR, PANEL_TOOLS, PANEL_PALETTE, PANEL_INSPECTOR, PANEL_FAULTS, PANEL_COUNT };
enum { PANEL_LEFT = 256, PANEL_RIGHT = 300, PANEL_TOP = 47 }; // The room that they take.

typedef enum { DRAG_NONE, DRAG_CLICK, DRAG_BOX, DRAG_HANDLE, DRAG_TOOL } drag_kind_t;

// What the left button is doing in the world.
typedef struct {
    drag_kind_t kind;
    overlay_point_t from;
    int object;    // That was under it, or -1.
    bool reselect; // That was already all that was selected.
    grasp_t grasp;
    transform_t pull; // So far.
} drag_t;

// A line that is being typed in the inspector.
typedef struct {
    const char *question; // NULL while none is.
    int row;              // The field's that it is for, unless it has a `done`.
    void (*done)(atelier_t *atelier, void *own, const char *text);
    void *own;
    bool fresh;                     // The first letter replaces all.
    bool keyed;                     // As the editor was before.
    char before[1024], after[1024]; // The caret.
} typing_t;

typedef struct {
    spot_t spot;
    int object;   // The one that was selected last, or -1.
    int choosing; // The row whose ids are being offered, or -1.
    int first;    // Of a long list's items that are shown.
    bool helping; // The keys are shown instead.
    int index;    // Of that object's item in its list, or -1 until it is needed.
} inspector_t;

typedef struct {
    char search[64], pairs[300];
    phrase_t name; // Of what is in hand.
    bool layers;   // They are shown instead.
} palette_t;

typedef struct editor {
    atelier_t atelier;
    preview_t preview;
    marks_t marks;
    lookout_t lookout;
    int readings, changes; // Of the project, as they were last followed.
    bool saved, foggy;
    bool framed;   // The camera is where it should stay when the first world is built.
    bool launched; // From the launcher, to which it goes back.
    bool tried;
    int snap;
    const tool_t *tool; // In hand, or NULL.
    void *owns[TOOL_LIMIT];

    float width, height; // Of the picture, in units.
    overlay_point_t mouse;
    bool held[SDL_NUM_SCANCODES], buttons[SDL_BUTTON_X2 + 1];
    int repeated; // The command whose key is held, or 0,
    int64_t repeat_due, time;
    drag_t drag;
    int hovered; // An object, or -1.
    handle_t lit;
    // Since the last beat: the view or what is in it has changed, and the pointer has moved.
    bool moved, pointed;

    menu_t menus[PANEL_COUNT]; // But for the active one, which is the layer's.
    int active;
    bool keyed; // The active panel has the keys.
    typing_t typing;
    inspector_t inspector;
    palette_t palette;

    wires_t wires;
    struct {
        int lines, labels, text;
    } marked;        // How much of them the marks are.
    int explained;   // The changes when the inspector's `index` was found.
    vec3_t newcomer; // Where what is in hand would go.
    pose_t eye, drop;
    int trying;      // 1 or -1 while a try, from the cursor or from the start, waits for a build.
    script_t script; // Of the latest try.
    arena_t arena;
} editor_t;

// editor.c

void editor_hold(editor_t *editor, const tool_t *tool);
// Ends a step, and has all that shows it brought up to date.
void editor_commit(editor_t *editor);
// The object that was selected last, or -1.
int editor_chosen(const editor_t *editor);
void editor_frame(editor_t *editor);
float editor_step(const editor_t *editor);
projector_t editor_projector(const editor_t *editor);
papers_t editor_papers(const editor_t *editor);
bool editor_holds_key(const editor_t *editor, SDL_Scancode left, SDL_Scancode right);
#define EDITOR_HOLDS(editor, key) editor_holds_key(editor, SDL_SCANCODE_L##key, SDL_SCANCODE_R##key)

// aiming.c

// Finds what the pointer is on.
void aiming_update(editor_t *editor);
// The object under it, passing over any that is selected if `other`.
int aiming_pick(const editor_t *editor, bool other);
// Where what the palette has in hand would go.
vec3_t aiming_place(const editor_t *editor);
float aiming_cutaway(const editor_t *editor);

// dragging.c

// Each takes a reading of the mouse over the world.
void dragging_read(editor_t *editor, const reading_t *reading, overlay_point_t from);
void dragging_advance(editor_t *editor, float seconds);
// Takes back whatever the left button was doing.
void dragging_abandon(editor_t *editor);

// showing.c

void showing_look(editor_t *editor, sight_t *sight);
void showing_paint(editor_t *editor, overlay_t *overlay);

// commands.c

typedef enum {
    COMMAND_NONE,
    COMMAND_LEAVE,
    COMMAND_SAVE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_PLAY,
    COMMAND_ORBIT,
    COMMAND_FLY,
    COMMAND_TOP,
    COMMAND_SIDE,
    COMMAND_SIDE_ON,
    COMMAND_SNAP,
    COMMAND_FOG,
    COMMAND_HELP,
    COMMAND_SELECT,
    COMMAND_FRAME,
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_ALL,
    COMMAND_SEARCH,
    COMMAND_PREVIOUS,
    COMMAND_NEXT,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_AWAY,
    COMMAND_NEARER,
    COMMAND_RAISE,
    COMMAND_LOWER,
    COMMAND_TURN_LEFT,
    COMMAND_TURN_RIGHT,
    COMMAND_SHRINK,
    COMMAND_GROW,
    COMMAND_TOOL, // And one for each tool after it.
} editor_command_t;

// 0 for a key that does nothing.
int commands_for_key(const editor_t *editor, const reading_t *reading);
bool commands_repeat(int command);
void commands_run(editor_t *editor, int command);
// Whose action is the command. It has no name if this level has no use for it.
widget_t commands_button(const editor_t *editor, sheet_t *sheet, int command);
void commands_add_help(sheet_t *sheet);
bool commands_save(editor_t *editor);

// panels.c

menu_t *panels_menu(editor_t *editor, int panel);
// The one that is under the pointer, or -1.
int panels_under(editor_t *editor);
void panels_activate(editor_t *editor, int panel, bool keyed);
// Has a panel that now shows something else start again from its top.
void panels_restart(editor_t *editor, int panel);
void panels_compose(editor_t *editor);
void panels_act(editor_t *editor, const widget_t *widget);

// palette.c

void palette_compose(editor_t *editor, sheet_t *sheet);
void palette_act(editor_t *editor, const widget_t *widget);
// Adds what is in hand.
void palette_place(editor_t *editor, vec3_t at);

// inspector.c

// Follows the selection.
void inspector_follow(editor_t *editor);
// Selects and frames whatever it is in.
void inspector_go(editor_t *editor, int folio, element_t *element);
void inspector_compose(editor_t *editor, sheet_t *sheet);
void inspector_act(editor_t *editor, const widget_t *widget);

// rows.c: the inspector's widgets for an item's fields. A row is a field, or a part of a vector.

enum { ROW_PARTS = 3 };

// Their actions are ROW_ACTION. `item` may be NULL.
void rows_add(editor_t *editor, sheet_t *sheet, element_t *item, const schema_t *schema);
void rows_act(editor_t *editor, const widget_t *widget);
// Sets it in all that is selected, or says why not.
bool rows_enter(editor_t *editor, int row, const char *text);
const field_t *rows_field(const editor_t *editor, int row);

// typing.c

enum { ROW_ACTION = 100, TYPING_ACTION };

void typing_begin(editor_t *editor, const char *question, const char *text, int row);
void typing_add(editor_t *editor, sheet_t *sheet, const char *name, const char *hint);
// Takes the keys that an entry does not know.
bool typing_read(editor_t *editor, const reading_t *reading);
// False if what was typed will not do, when the typing goes on.
bool typing_end(editor_t *editor, bool keep);

// leaving.c

// Asks first what is to become of unsaved work.
void leaving_ask(editor_t *editor);
// Plays from the cursor, or from the start, as soon as the level is known to be playable.
void leaving_to_try(editor_t *editor, bool from_start);
// Call it often. True if the editor's screen has gone.
bool leaving_advance(editor_t *editor);
