#include "app/commands/commands.h"
#include "core/encoding.h"
#include "core/text.h"
#include "core/words.h"
#include "online/outbox.h"

#include <stdlib.h>

enum { KEY_FILE_LIMIT = 1 << 20 };

typedef struct {
    call_t *call;
    const char *data;
    venue_t venue;
    remote_t remote;
    ladders_t ladders;
    int deleted;
} errand_t;

static bool pass_on(errand_t *errand, bool well) {
    return well || fault_set(&errand->call->fault, "%s", errand->remote.fault.text);
}

static bool need_venue(errand_t *errand) {
    return errand->venue.url[0] ||
           fault_set(&errand->call->fault,
                     _("No server is named. Name one: limber online use URL"));
}

static bool test(errand_t *errand) {
    return need_venue(errand) &&
           pass_on(errand, ladders_fetch(&errand->remote, errand->data, &errand->ladders) &&
                               remote_test(&errand->remote));
}

static bool read_key(call_t *call, venue_t *venue) {
    const char *path = call_text(call, "key-file");
    source_t file;
    return !path || (file_read(path, KEY_FILE_LIMIT, &call->arena, &file, &call->fault) &&
                     source_to_utf8(&file, &call->arena, &call->fault) &&
                     venue_set_key(venue, file.text, &call->fault));
}

// A room may be set up before its server is, so one that fails its test is still named.
static bool use(errand_t *errand) {
    call_t *call = errand->call;
    const char *nickname = call_text(call, "nickname");
    venue_t venue = errand->venue;
    if (!venue_set_url(&venue, call->operands.items[1], &call->fault) || !read_key(call, &venue) ||
        (nickname && !venue_set_nickname(&venue, nickname, &call->fault)) ||
        !venue_write(errand->data, &venue, &call->fault))
        return false;
    errand->venue = venue;
    if (!test(errand))
        fprintf(stderr, _("The server is named, but failed its test. %s\n"), call->fault.text);
    call->fault.text[0] = '\0';
    return true;
}

static bool turn_off(errand_t *errand) {
    if (!venue_write(errand->data, &(venue_t){0}, &errand->call->fault))
        return false;
    errand->venue = (venue_t){0};
    return true;
}

static bool send_plays(errand_t *errand) {
    fault_t *fault = &errand->call->fault;
    delivery_t delivery = {0};
    if (!need_venue(errand) ||
        !pass_on(errand, ladders_fetch(&errand->remote, errand->data, &errand->ladders) &&
                             outbox_deliver(errand->data, &errand->venue, &errand->ladders,
                                            &errand->remote, &delivery)))
        return false;
    if (delivery.busy)
        return fault_set(fault, _("Another Limber is sending them"));
    return !delivery.refused ||
           fault_set(fault, _("The server refused a play: %s"), delivery.refusal.text);
}

static bool withdraw(errand_t *errand) {
    return call_confirm(errand->call, _("every play that was sent from here")) &&
           pass_on(errand, outbox_withdraw(errand->data, &errand->remote, &errand->deleted));
}

static void report(const errand_t *errand) {
    const venue_t *venue = &errand->venue;
    outbox_count_t count = outbox_count(errand->data, venue);
    errand->call->answer =
        json_pack("{ss? ss? sb si si si}", "server", venue->url[0] ? venue->url : NULL, "nickname",
                  venue->nickname[0] ? venue->nickname : NULL, "key", venue->key[0] != '\0',
                  "waiting", count.waiting, "uploaded", count.uploaded, "deleted", errand->deleted);
    if (errand->call->json)
        return;
    if (venue->url[0])
        printf(_("Plays go to %s as %s, unless their player has a nickname.\n"), venue->url,
               venue->nickname[0] ? venue->nickname : _("Anonymous"));
    else
        puts(_("No server is named, so nothing is sent."));
    printf(_("Waiting: %d. Uploaded: %d.\n"), count.waiting, count.uploaded);
    if (errand->deleted)
        printf(_("Deleted: %d.\n"), errand->deleted);
}

static status_t run(call_t *call) {
    static const char *const verbs[] = {"status", "use", "test", "send", "off", "delete", NULL};
    static bool (*const actions[])(errand_t *) = {NULL, use, test, send_plays, turn_off, withdraw};
    const char *word = call->operands.count > 0 ? call->operands.items[0] : verbs[0];
    int verb = word_find(word, verbs);
    if (verb < 0)
        return call_misused(call, _("unknown action %s; %s"), word_quote(word).text,
                            word_advice(word, verbs).text);
    bool names = actions[verb] == use;
    if (names != (call->operands.count == 2) ||
        (!names && (call_text(call, "nickname") || call_text(call, "key-file"))))
        return call_misused(call, _("an address, a nickname and a key go only in: limber online "
                                    "use URL [--nickname NAME] [--key-file FILE]"));
    arena_t arena = {0};
    errand_t errand = {call, call_data(call), venue_read(call_data(call))};
    errand.remote = (remote_t){errand.venue.url, errand.venue.key, .arena = &arena};
    bool done = !actions[verb] || actions[verb](&errand);
    if (done || errand.deleted)
        report(&errand);
    if (done && actions[verb] == test && !call->json)
        puts(_("The server answers, and will take your plays."));
    free(errand.ladders.items);
    arena_free(&arena);
    return done ? STATUS_OK : STATUS_FAILED;
}

const command_t online_command = {
    .name = "online",
    .operands = "[ACTION]",
    .summary = N_("Shows which server plays go to, or does: use URL, test, send, off, delete."),
    .most_operands = 2,
    .flags =
        {
            {"nickname", "NAME", N_("for players who have none of their own (default: Anonymous)")},
            {"key-file", "FILE", N_("holds the server's upload key, if it needs one")},
            {"yes", NULL, N_("delete without asking")},
        },
    .run = run,
};
