#include "app/commands/commands.h"
#include "app/result.h"
#include "core/text.h"
#include "core/words.h"
#include "record/class.h"

#include <stdio.h>
#include <string.h>

static const char *operand(const call_t *call, int place) {
    return call->operands.items[place];
}

static bool list(call_t *call, library_t *library) {
    static const char *const keys[SEAT_COUNT] = {"here", "absent", NULL};
    static const char *const words[SEAT_COUNT] = {N_(", in the class"), N_(", absent today"), ""};
    pupil_list_t pupils;
    if (!class_list(library, &call->arena, &pupils, &call->fault))
        return false;
    call->answer = json_array();
    for (int i = 0; i < pupils.count; i++) {
        const pupil_t *pupil = &pupils.items[i];
        json_array_append_new(call->answer,
                              json_pack("{s:o, s:i, s:s?}", "name", json_text(pupil->player.name),
                                        "plays", pupil->plays, "class", keys[pupil->seating]));
        if (!call->json)
            printf(ngettext("%s: %d play%s\n", "%s: %d plays%s\n", pupil->plays),
                   pupil->player.name, pupil->plays, _(words[pupil->seating]));
    }
    return true;
}

static bool import(call_t *call, library_t *library) {
    name_list_t names;
    if (!roster_load(operand(call, 1), &call->arena, &names, &call->fault) ||
        !class_enrol(library, names, &call->fault))
        return false;
    json_t *imported = json_array();
    call->answer = json_pack("{s:o}", "imported", imported);
    for (int i = 0; i < names.count; i++) {
        json_array_append_new(imported, json_text(names.items[i]));
        if (!call->json)
            puts(names.items[i]);
    }
    return true;
}

static bool find(call_t *call, library_t *library, int place, player_t *out) {
    return library_find_player(library, operand(call, place), &call->arena, out, &call->fault);
}

static bool rename_player(call_t *call, library_t *library) {
    player_t player;
    if (!find(call, library, 1, &player) ||
        !library_rename(library, player.id, operand(call, 2), &call->fault) ||
        !find(call, library, 2, &player))
        return false;
    call->answer = json_pack("{s:o}", "name", json_text(player.name));
    return true;
}

static bool delete_player(call_t *call, library_t *library) {
    player_t player;
    if (!find(call, library, 1, &player) ||
        !call_confirm(call,
                      arena_format(&call->arena, _("%s and their recordings"), player.name)) ||
        !library_delete(library, player.id, &call->fault))
        return false;
    call->answer = json_pack("{s:o}", "deleted", json_text(player.name));
    return true;
}

static bool back_up(call_t *call, library_t *library) {
    int count = call->operands.count - 2;
    player_list_t players = {ARENA_NEW(&call->arena, player_t, count), count};
    for (int i = 0; i < count; i++)
        if (!find(call, library, i + 2, &players.items[i]))
            return false;
    if (!library_back_up(library, players, operand(call, 1), &call->fault))
        return false;
    call->answer = json_pack("{s:o}", "backup", json_text(operand(call, 1)));
    return true;
}

static const char *const verbs[] = {"list", "import", "rename", "delete", "backup", NULL};

static const struct {
    bool (*run)(call_t *call, library_t *library);
    const char *operands;
    int least, most;
} actions[] = {{list, "", 0, 0},
               {import, " FILE", 1, 1},
               {rename_player, " NAME NEW-NAME", 2, 2},
               {delete_player, " NAME", 1, 1},
               {back_up, " DIR [NAME...]", 1, ANY_NUMBER}};

static status_t run(call_t *call) {
    const char *word = call->operands.count > 0 ? operand(call, 0) : verbs[0];
    int verb = word_find(word, verbs), count = call->operands.count - (call->operands.count > 0);
    if (verb < 0)
        return call_misused(call, _("unknown action %s; %s"), word_quote(word).text,
                            word_advice(word, verbs).text);
    if (count < actions[verb].least || count > actions[verb].most)
        return call_misused(
            call, _("write this as: limber players %s%s, with quotes round a name that has spaces"),
            verbs[verb], actions[verb].operands);
    library_t *library = library_open(call_data(call), &call->fault);
    bool done = library && actions[verb].run(call, library);
    library_close(library);
    return done ? STATUS_OK : STATUS_FAILED;
}

const command_t players_command = {
    .name = "players",
    .operands = "[ACTION]",
    .summary = N_(
        "Lists players, or does: import FILE, rename NAME NEW, delete NAME, backup DIR [NAME...]."),
    .most_operands = ANY_NUMBER,
    .flags = {{"yes", NULL, N_("delete without asking")}},
    .run = run,
};
