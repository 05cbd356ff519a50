#include "study/participants.h"

#include "core/names.h"
#include "core/random.h"
#include "core/text.h"
#include "core/words.h"
#include "record/grid.h"
#include "record/name.h"
#include "record/roster.h"

#include <string.h>

enum { PREAMBLE_LIMIT = 30 }; // Rows above the headings.

// Where the IDs are.
typedef struct {
    int first_row, column;
    bool sure; // Its heading cannot mean names.
} id_column_t;

const char *participant_check(const char *typed, arena_t *arena, fault_t *fault) {
    const char *id = name_trim(typed, arena);
    if (id && id[0] && strlen(id) <= PLAYER_NAME_LIMIT)
        return id;
    fault_set(fault, _("A participant's ID is one line of 1 to %d letters or digits, such as P07"),
              PLAYER_NAME_LIMIT);
    return NULL;
}

int64_t participant_key(const char *id) {
    arena_t arena = {0};
    const char *folded = name_fold(id, &arena);
    int64_t key = (int64_t)(hash_bytes(0, folded, strlen(folded)) >> 1);
    arena_free(&arena);
    return key;
}

// 2 for a heading that can only mean IDs, and 1 for one that does where there is no such other.
static int heading_strength(const char *cell, arena_t *arena) {
    static const char *const sure[] = {"id",
                                       "ids",
                                       "ppid",
                                       "pid",
                                       "participantid",
                                       "participantids",
                                       "subjectid",
                                       "studyid",
                                       "participantcode",
                                       "subjectcode",
                                       "participantnumber",
                                       "participantno",
                                       NULL};
    static const char *const likely[] = {"code",    "participant", "participants",
                                         "subject", "subjects",    NULL};
    const char *gist = heading_gist(cell, arena);
    return word_find(gist, sure) >= 0 ? 2 : word_find(gist, likely) >= 0;
}

static bool has_digit(const char *cell) {
    return strpbrk(cell, "0123456789");
}

// With no heading there is no telling a name from an ID, but that names have no digits.
static bool find_bare_column(grid_t grid, const char *source, id_column_t *out, fault_t *fault) {
    *out = (id_column_t){0};
    while (out->first_row < grid.count && strchr(row_cell(&grid.items[out->first_row], 0), ' '))
        out->first_row++;
    bool bare = out->first_row < grid.count;
    for (int i = out->first_row; i < grid.count; i++)
        bare &= grid.items[i].cells.count == 1 && has_digit(row_cell(&grid.items[i], 0));
    return bare || fault_set(fault,
                             _("%s: it is not clear which column holds the participants' IDs. Head "
                               "it \"ID\""),
                             source);
}

static bool find_column(grid_t grid, const char *source, arena_t *arena, id_column_t *out,
                        fault_t *fault) {
    int best = 0, rival = -1;
    for (int i = 0; i < grid.count && i < PREAMBLE_LIMIT && best < 2; i++)
        for (int column = 0; column < grid.items[i].cells.count; column++) {
            int strength = heading_strength(row_cell(&grid.items[i], column), arena);
            if (strength == 0 || strength < best)
                continue;
            // A later row wins, since a title such as "Participants" may stand above the headings.
            rival = strength == best && out->first_row == i + 1 ? out->column : -1;
            *out = (id_column_t){i + 1, column, strength == 2};
            best = strength;
        }
    if (rival < 0)
        return best > 0 || find_bare_column(grid, source, out, fault);
    const row_t *row = &grid.items[out->first_row - 1];
    return fault_set(fault, _("%s:%d: the IDs could be under %s or %s. Rename one of them"), source,
                     row->number, word_quote(row_cell(row, rival)).text,
                     word_quote(row_cell(row, out->column)).text);
}

// A spreadsheet is told to keep leading zeros by '007 or ="007", and some save it so.
static const char *unguarded(const char *cell, arena_t *arena) {
    int length = (int)strlen(cell);
    if (length > 3 && strncmp(cell, "=\"", 2) == 0 && cell[length - 1] == '"')
        return arena_format(arena, "%.*s", length - 3, cell + 2);
    return cell + (cell[0] == '\'' && cell[1] >= '0' && cell[1] <= '9');
}

// Headings come again on each page of a printed list, and sums and remarks stand under it.
static bool is_remark(const char *cell, arena_t *arena) {
    static const char *const sums[] = {"total", "totals", "sum", "count", "end", NULL};
    return (cell[0] == '#' && !has_digit((char[]){cell[1], '\0'})) || strstr(cell, ": ") ||
           strncmp(cell, "```", 3) == 0 || word_find(heading_gist(cell, arena), sums) >= 0 ||
           heading_strength(cell, arena) > 0;
}

static bool add_id(const row_t *row, id_column_t place, names_t *rows, arena_t *arena,
                   id_list_t *out, fault_t *why) {
    const char *id = participant_check(unguarded(row_cell(row, place.column), arena), arena, why);
    if (!id)
        return false;
    // Results must never hold a name, and "Participant" may well head a column of them.
    if (!has_digit(id) && (!place.sure || strchr(id, ' ')))
        return fault_set(why,
                         _("%s looks like a name. Give each participant an ID, such as P07, "
                           "in a column headed \"ID\""),
                         word_quote(id).text);
    int *earlier = names_at(rows, name_fold(id, arena));
    if (*earlier >= 0)
        return fault_set(why, _("the ID %s is in row %d too"), word_quote(id).text, *earlier);
    if (out->count == PARTICIPANT_LIMIT)
        return fault_set(why, _("the limit is %d participants"), PARTICIPANT_LIMIT);
    *earlier = row->number;
    out->items[out->count++] = id;
    return true;
}

bool participants_read(source_t source, arena_t *arena, id_list_t *out, fault_t *fault) {
    grid_t grid;
    id_column_t place = {0};
    if (!grid_read(source, arena, &grid, fault) ||
        (grid.count > 0 && !find_column(grid, source.name, arena, &place, fault)))
        return false;
    *out = (id_list_t){ARENA_NEW(arena, const char *, grid.count)};
    names_t rows = {0};
    bool sound = true;
    for (int i = place.first_row; sound && i < grid.count; i++) {
        const row_t *row = &grid.items[i];
        const char *cell = row_cell(row, place.column);
        fault_t why;
        sound = !cell[0] || is_remark(cell, arena) || add_id(row, place, &rows, arena, out, &why) ||
                fault_set(fault, "%s:%d: %s", source.name, row->number, why.text);
    }
    names_free(&rows);
    return sound &&
           (out->count > 0 || fault_set(fault, _("%s: there are no IDs in it"), source.name));
}

bool participants_load(const char *path, arena_t *arena, id_list_t *out, fault_t *fault) {
    source_t source;
    return file_read(path, ROSTER_SIZE_LIMIT, arena, &source, fault) &&
           participants_read(source, arena, out, fault);
}

static const char *past_zeros(const char *id) {
    return id + strspn(id, "0");
}

const char *participants_find(id_list_t roster, const char *id, fault_t *fault) {
    int64_t key = participant_key(id);
    const char *alike = NULL;
    for (int i = 0; i < roster.count; i++) {
        if (participant_key(roster.items[i]) == key)
            return roster.items[i];
        if (strcmp(past_zeros(roster.items[i]), past_zeros(id)) == 0)
            alike = roster.items[i];
    }
    if (alike)
        fault_set(fault, _("The roster has no ID %s, though it has %s. Leading zeros count"),
                  word_quote(id).text, word_quote(alike).text);
    else
        fault_set(fault, _("The roster has no ID %s"), word_quote(id).text);
    return NULL;
}
