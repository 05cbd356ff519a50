#include "cli/call.h"

#include "core/number.h"
#include "core/text.h"
#include "core/words.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const flag_t shared_flags[] = {
    {"data", "DIR", N_("where players and recordings are kept (default: ~/.local/share/limber)")},
    {"json", NULL, N_("print one JSON value")},
    {"help", NULL, N_("print this")},
};

enum { ALL_FLAGS_LIMIT = FLAG_LIMIT + COUNT_OF(shared_flags), OPERAND = 1, FIRST_FLAG = 256 };

static int all_flags(const command_t *command, flag_t *flags) {
    int count = 0;
    for (; command->flags[count].name; count++)
        flags[count] = command->flags[count];
    for (int i = 0; i < COUNT_OF(shared_flags); i++)
        flags[count++] = shared_flags[i];
    return count;
}

status_t call_misused(call_t *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call->fault.text, sizeof call->fault.text, format, arguments);
    va_end(arguments);
    return STATUS_MISUSED;
}

static void refuse_flag(call_t *call, int code, const char *word, const flag_t *flags, int count) {
    const char *names[ALL_FLAGS_LIMIT + 1] = {0};
    for (int i = 0; i < count; i++)
        names[i] = arena_format(&call->arena, "--%s", flags[i].name);
    if (code == ':')
        call_misused(call, _("%s needs a value"), word);
    else if (optopt >= FIRST_FLAG)
        call_misused(call, _("%s takes no value"), names[optopt - FIRST_FLAG]);
    else
        call_misused(call, _("unknown flag %s; %s"), word_quote(word).text,
                     word_advice(word, names).text);
}

// Reads to the end even after a fault, so that a late --json or --help still counts.
static void read_words(call_t *call, int count, char **words) {
    flag_t flags[ALL_FLAGS_LIMIT];
    struct option options[ALL_FLAGS_LIMIT + 1] = {{0}};
    int flag_count = all_flags(call->command, flags);
    for (int i = 0; i < flag_count; i++)
        options[i] = (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_FLAG + i};
    for (int at = optind, code; (code = getopt_long(count, words, "-:h", options, NULL)) != -1;
         at = optind) {
        const char *name = code >= FIRST_FLAG ? flags[code - FIRST_FLAG].name
                           : code == 'h'      ? "help"
                                              : NULL;
        if (name)
            call->flags.items[call->flags.count++] = (given_flag_t){name, optarg ? optarg : ""};
        else if (code == OPERAND)
            call->operands.items[call->operands.count++] = optarg;
        else if (!call->fault.text[0])
            refuse_flag(call, code, words[at], flags, flag_count);
        if (name && optarg && !optarg[0])
            call_misused(call, _("--%s needs a value"), name);
        if (call->flags.count == count)
            break;
    }
    while (optind < count)
        call->operands.items[call->operands.count++] = words[optind++];
}

bool call_parse(call_t *call, const command_t *command, int count, char **words) {
    call->command = command;
    call->operands.items = ARENA_NEW(&call->arena, const char *, count);
    call->flags.items = ARENA_NEW(&call->arena, given_flag_t, count);
    read_words(call, count, words);
    call->json = call_text(call, "json");
    if (call->fault.text[0])
        return false;
    if (call->operands.count < command->least_operands)
        call_misused(call, _("%s is missing"), command->operands);
    if (call->operands.count > command->most_operands)
        call_misused(call, _("%s is one word too many"),
                     word_quote(call->operands.items[command->most_operands]).text);
    return !call->fault.text[0];
}

void call_print_help(const command_t *command) {
    flag_t flags[ALL_FLAGS_LIMIT];
    printf(_("usage: limber%s%s%s%s [FLAG]...\n\n%s\n\n"), isalpha(command->name[0]) ? " " : "",
           command->name, command->operands[0] ? " " : "", command->operands, _(command->summary));
    for (int i = 0, count = all_flags(command, flags); i < count; i++) {
        int width = printf("  --%s %s", flags[i].name, flags[i].value ? flags[i].value : "");
        printf("%*s%s\n", width < 22 ? 22 - width : 1, "", _(flags[i].help));
    }
}

const char *call_text(const call_t *call, const char *name) {
    for (int i = call->flags.count - 1; i >= 0; i--)
        if (strcmp(call->flags.items[i].name, name) == 0)
            return call->flags.items[i].value;
    return NULL;
}

settings_t call_texts(call_t *call, const char *name) {
    settings_t values = {ARENA_NEW(&call->arena, const char *, call->flags.count), 0};
    for (int i = 0; i < call->flags.count; i++)
        if (strcmp(call->flags.items[i].name, name) == 0)
            values.items[values.count++] = call->flags.items[i].value;
    return values;
}

bool call_number(call_t *call, const char *name, double least, double most, double *out) {
    const char *text = call_text(call, name);
    if (!text)
        return true;
    if (!number_is_decimal(text) || number_double(text) < least || number_double(text) > most)
        return fault_set(&call->fault, _("--%s takes a number from %g to %g, not %s"), name, least,
                         most, word_quote(text).text);
    *out = number_double(text);
    return true;
}

bool call_seed(call_t *call, uint64_t *out) {
    const char *text = call_text(call, "seed");
    if (!text)
        return true;
    errno = 0;
    *out = (uint64_t)strtoll(text, NULL, 10);
    if (errno || text[strspn(text, "0123456789")])
        return fault_set(&call->fault, _("--seed takes a whole number from 0 to %lld, not %s"),
                         (long long)INT64_MAX, word_quote(text).text);
    return true;
}

bool call_confirm(call_t *call, const char *what) {
    char reply[16];
    if (call_text(call, "yes"))
        return true;
    if (!isatty(STDIN_FILENO))
        return fault_set(&call->fault, _("Deleting %s cannot be undone: add --yes"), what);
    fprintf(stderr, _("Delete %s? This cannot be undone. [y/N] "), what);
    return (fgets(reply, sizeof reply, stdin) && (reply[0] == 'y' || reply[0] == 'Y')) ||
           fault_set(&call->fault, _("Nothing was deleted."));
}

const char *call_data(call_t *call) {
    const char *given = call_text(call, "data");
    return given ? given : user_folder("XDG_DATA_HOME", ".local/share", &call->arena);
}
