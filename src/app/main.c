#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/result.h"
#include "audio/mixer.h"
#include "core/text.h"
#include "core/words.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const command_t *const commands[] = {
    &demo_command,    &list_command,   &play_command,   &replay_command,  &check_command,
    &devices_command, &new_command,    &motion_command, &players_command, &study_command,
    &report_command,  &export_command, &edit_command,   &tune_command,    &online_command};

static void print_help(const command_t *command) {
    call_print_help(command);
    if (command != &launcher_command)
        return;
    printf("\n%s\n", _("Commands, each with its own --help:"));
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("  %-8s %-11s%s\n", commands[i]->name, commands[i]->operands,
               _(commands[i]->summary));
}

static const command_t *find_command(const char *word, fault_t *fault) {
    const char *names[COUNT_OF(commands) + 1] = {0};
    for (int i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i]->name;
    int place = word_find(word, names);
    if (place >= 0)
        return commands[place];
    fault_set(fault, _("unknown command %s; %s"), word_quote(word).text,
              word_advice(word, names).text);
    return NULL;
}

static status_t dispatch(call_t *call, int count, char **words) {
    bool named = count > 1 && words[1][0] != '-';
    const command_t *command = named ? find_command(words[1], &call->fault) : &launcher_command;
    bool parsed =
        call_parse(call, command ? command : &launcher_command, count - named, words + named);
    if (command && call_text(call, "help")) {
        call->json = false;
        print_help(command);
        return STATUS_OK;
    }
    if (!named && call->operands.count > 0)
        return call_misused(call, _("a command such as %s goes before its flags"),
                            word_quote(call->operands.items[0]).text);
    return parsed ? call->command->run(call) : STATUS_MISUSED;
}

// With --json there is always one value to read, also after a failure.
static void print_answer(call_t *call, status_t status) {
    if (!call->answer)
        call->answer = json_object();
    if (status != STATUS_OK && json_is_object(call->answer))
        json_object_set_new(call->answer, "error", json_text(call->fault.text));
    json_dumpf(call->answer, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    putchar('\n');
}

int main(int count, char **words) {
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); // JSON and flags have decimal points everywhere.
    textdomain("limber");
    // A closed pipe and a file size limit are then errors to report, not sudden deaths.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    call_t call = {0};
    mixer_prepare();
    status_t status = dispatch(&call, count, words);
    if (call.json)
        print_answer(&call, status);
    if (fflush(stdout) != 0 && status == STATUS_OK) {
        fault_from_errno(&call.fault, _("standard output"));
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK && call.fault.text[0] && !call.told)
        fprintf(stderr, "%s\n", call.fault.text);
    if (status == STATUS_MISUSED)
        fprintf(stderr, _("See: limber %s%s--help\n"), call.command->name,
                call.command->name[0] ? " " : "");
    json_decref(call.answer);
    arena_free(&call.arena);
    return (int)status;
}
