#include "record/roster.h"

#include "core/names.h"
#include "core/text.h"
#include "core/words.h"
#include "record/grid.h"
#include "record/name.h"

#include <string.h>

enum { PREAMBLE_LIMIT = 30, COLUMN_LIMIT = 256 }; // Rows above the headings, and columns looked at.

typedef enum {
    HEADING_NONE,
    HEADING_PERSON,
    HEADING_NAME,
    HEADING_FIRST,
    HEADING_LAST,
    HEADING_COUNT
} heading_t;

// A name is the first column's cell, followed by the second's. Either may be -1.
typedef struct {
    int first_row, columns[2];
} layout_t;

static heading_t heading_of(const char *cell, arena_t *arena) {
    static const char *const words[HEADING_COUNT][16] = {
        [HEADING_PERSON] = {"pupils", "pupil", "students", "student", "children", "childs", "child",
                            "players", "player", "learner", "participant", "legal", "preferred"},
        [HEADING_NAME] = {"name", "names", "fullname", "displayname", "nombre", "nom", "naam",
                          "nome"},
        [HEADING_FIRST] = {"firstname", "firstnames", "first", "forename", "forenames", "givenname",
                           "givennames", "prénom", "vorname", "voornaam"},
        [HEADING_LAST] = {"lastname", "last", "surname", "familyname", "apellido", "apellidos",
                          "nomdefamille", "nachname", "achternaam", "cognome"}};
    const char *gist = heading_gist(cell, arena);
    for (const char *const *person = words[HEADING_PERSON]; *person; person++) {
        if (strncmp(gist, *person, strlen(*person)) != 0)
            continue;
        for (heading_t heading = HEADING_NAME; heading < HEADING_COUNT; heading++)
            if (word_find(gist + strlen(*person), words[heading]) >= 0)
                return heading;
    }
    for (heading_t heading = HEADING_PERSON; heading < HEADING_COUNT; heading++)
        if (word_find(gist, words[heading]) >= 0)
            return heading;
    return HEADING_NONE;
}

// Beside a first name, a plain "Name" may be the surname, as in French and German, or the whole.
static bool read_headings(grid_t grid, int row, arena_t *arena, layout_t *out) {
    int at[HEADING_COUNT] = {-1, -1, -1, -1, -1};
    for (int i = grid.items[row].cells.count - 1; i >= 0; i--)
        at[heading_of(grid.items[row].cells.items[i], arena)] = i;
    int name = at[HEADING_NAME] >= 0 ? at[HEADING_NAME] : at[HEADING_PERSON];
    int first = at[HEADING_FIRST] >= 0 ? at[HEADING_FIRST] : name;
    int last = at[HEADING_LAST] >= 0    ? at[HEADING_LAST]
               : at[HEADING_FIRST] >= 0 ? at[HEADING_NAME]
                                        : -1;
    *out = (layout_t){row + 1, {first, last}};
    return first >= 0 || last >= 0;
}

static int filled_count(const row_t *row) {
    int count = 0;
    for (int i = 0; i < row->cells.count; i++)
        count += row->cells.items[i][0] != '\0';
    return count;
}

// The widest row of headings wins, since a title such as "Pupils" may stand above it.
static bool find_headings(grid_t grid, arena_t *arena, layout_t *out) {
    int widest = 0;
    for (int i = 0; i < grid.count && i < PREAMBLE_LIMIT; i++) {
        layout_t layout;
        if (filled_count(&grid.items[i]) > widest && read_headings(grid, i, arena, &layout)) {
            widest = filled_count(&grid.items[i]);
            *out = layout;
        }
    }
    return widest > 0;
}

// Without the number or the bullet of a typed list.
static const char *unmarked(const char *cell) {
    size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    if (digits > 0 && (*rest == '.' || *rest == ')'))
        return rest + 1 + (rest[1] == ' ');
    if (strncmp(cell, "•", 3) == 0)
        return cell + 3 + (cell[3] == ' ');
    return (cell[0] == '-' || cell[0] == '*') && cell[1] == ' ' ? cell + 2 : cell;
}

static bool is_wordy(const char *cell) {
    return strlen(unmarked(cell)) > 1 && !strpbrk(unmarked(cell), "0123456789@:");
}

// Most of its cells are words, and they differ: it is not "yes" and "no", or the class's name.
static bool holds_names(grid_t grid, int column) {
    names_t seen = {0};
    for (int i = 0; i < grid.count; i++)
        if (is_wordy(row_cell(&grid.items[i], column)))
            names_at(&seen, row_cell(&grid.items[i], column));
    bool holds = (int)seen.count * 2 > grid.count;
    names_free(&seen);
    return holds;
}

static bool guess_layout(grid_t grid, const char *source, layout_t *out, fault_t *fault) {
    int found = 0, width = 0;
    *out = (layout_t){0, {0, -1}};
    for (int i = 0; i < grid.count; i++)
        width = filled_count(&grid.items[i]) > width ? filled_count(&grid.items[i]) : width;
    for (int column = 0; column < COLUMN_LIMIT; column++)
        if (holds_names(grid, column) && found++ < 2)
            out->columns[found - 1] = column;
    // Names that all have digits are codes. Among others, one that has is a title.
    while (found && !is_wordy(row_cell(&grid.items[out->first_row], out->columns[0])) &&
           strchr(row_cell(&grid.items[out->first_row], out->columns[0]), ' '))
        out->first_row++;
    return found == 1 || found == 2 || width == 1 ||
           fault_set(
               fault,
               _("%s: it is not clear which columns hold the names. Head one \"Name\", or two "
                 "\"First name\" and \"Surname\""),
               source);
}

// "Ann, Bo, Cy" is three children.
static grid_t turn_upright(const row_t *row, arena_t *arena) {
    grid_t grid = {ARENA_NEW(arena, row_t, row->cells.count), row->cells.count};
    for (int i = 0; i < grid.count; i++)
        grid.items[i] = (row_t){{&row->cells.items[i], 1}, row->number};
    return grid;
}

// Headings come again on each page of a printed list, and sums and remarks stand under it.
static bool is_remark(const char *cell, arena_t *arena) {
    static const char *const sums[] = {"total", "totals", "sum", "count", "average", "mean", NULL};
    return cell[0] == '#' || cell[0] == '`' || strchr(cell, ':') || word_find(cell, sums) >= 0 ||
           heading_of(cell, arena) >= HEADING_NAME;
}

// "" for a row that has none.
static const char *name_in(const row_t *row, layout_t layout, arena_t *arena) {
    const char *first = unmarked(row_cell(row, layout.columns[0]));
    const char *last = row_cell(row, layout.columns[1]);
    if (is_remark(first, arena) || is_remark(last, arena))
        return "";
    // One of the two may be the whole name already.
    if (!first[0] || (strchr(last, ' ') && strstr(last, first)))
        return last;
    if (!last[0] || (strchr(first, ' ') && strstr(first, last)))
        return first;
    return arena_format(arena, "%s %s", first, last);
}

static const char *make_unique(const char *name, names_t *seen, arena_t *arena) {
    int earlier = ++*names_at(seen, name_fold(name, arena));
    return earlier == 0
               ? name
               : make_unique(arena_format(arena, "%s (%d)", name, earlier + 1), seen, arena);
}

static bool gather(grid_t grid, layout_t layout, const char *source, arena_t *arena,
                   name_list_t *out, fault_t *fault) {
    names_t seen = {0};
    fault_t why = {0};
    const row_t *row = NULL;
    *out = (name_list_t){ARENA_NEW(arena, const char *, grid.count)};
    for (int i = layout.first_row; i < grid.count && !why.text[0]; i++) {
        row = &grid.items[i];
        const char *name = name_in(row, layout, arena);
        if (name[0] && out->count == ROSTER_LIMIT)
            fault_set(&why, _("The limit is %d names at a time"), ROSTER_LIMIT);
        else if (name[0])
            out->items[out->count++] = name_check(make_unique(name, &seen, arena), arena, &why);
    }
    names_free(&seen);
    return !why.text[0] || fault_set(fault, "%s:%d: %s", source, row->number, why.text);
}

bool roster_read(source_t source, arena_t *arena, name_list_t *out, fault_t *fault) {
    grid_t grid;
    layout_t layout;
    if (source.size > ROSTER_SIZE_LIMIT)
        return fault_set(fault, _("%s: this is over the limit of 1 MB"), source.name);
    if (!grid_read(source, arena, &grid, fault))
        return false;
    *out = (name_list_t){0};
    bool headed = find_headings(grid, arena, &layout);
    if (!headed && grid.count == 1)
        grid = turn_upright(grid.items, arena);
    if (grid.count > 0 && !((headed || guess_layout(grid, source.name, &layout, fault)) &&
                            gather(grid, layout, source.name, arena, out, fault)))
        return false;
    return out->count > 0 || fault_set(fault, _("%s: there are no names in it"), source.name);
}

bool roster_load(const char *path, arena_t *arena, name_list_t *out, fault_t *fault) {
    source_t source;
    return file_read(path, ROSTER_SIZE_LIMIT, arena, &source, fault) &&
           roster_read(source, arena, out, fault);
}
