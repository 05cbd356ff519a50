#include "app/commands/commands.h"
#include "app/commands/study_verbs.h"
#include "app/listening.h"

#include <string.h>

static const struct {
    const char *name, *usage;
    status_t (*run)(call_t *call);
    int most_operands;
    const char *flags; // Those that it takes, each between spaces.
} verbs[] = {
    {"run", "FILE --participant ID", study_run, 1,
     " participant again autopilot headless xr vmc vector dsu pair listen "},
    {"simulate", "FILE --participants N", study_simulate, 1,
     " participants seed spread slowing effect "},
    {"merge", "DIR...", study_merge, ANY_NUMBER, " simulated "},
    {"erase", "FILE --participant ID", study_erase, 1, " participant "},
};

static const char *stray_flag(call_t *call, const char *flags) {
    for (const flag_t *flag = call->command->flags; flag->name; flag++)
        if (call_text(call, flag->name) &&
            !strstr(flags, arena_format(&call->arena, " %s ", flag->name)))
            return flag->name;
    return NULL;
}

static status_t run(call_t *call) {
    const char *word = call->operands.items[0], *names[COUNT_OF(verbs) + 1] = {0};
    for (int i = 0; i < COUNT_OF(verbs); i++)
        names[i] = verbs[i].name;
    int verb = word_find(word, names), count = call->operands.count - 1;
    if (verb < 0)
        return call_misused(call, _("unknown action %s; %s"), word_quote(word).text,
                            word_advice(word, names).text);
    if (count < 1 || count > verbs[verb].most_operands ||
        (strstr(verbs[verb].flags, " participant ") && !call_text(call, "participant")))
        return call_misused(call, _("write this as: limber study %s %s"), names[verb],
                            verbs[verb].usage);
    const char *stray = stray_flag(call, verbs[verb].flags);
    return stray ? call_misused(call, _("`limber study %s` does not take --%s"), names[verb], stray)
                 : verbs[verb].run(call);
}

const command_t study_command = {
    .name = "study",
    .operands = "ACTION",
    .summary = N_("Runs a study: run FILE, simulate FILE, merge DIR..., erase FILE."),
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags =
        {
            {"participant", "ID", N_("who takes the study, or whose data is erased")},
            {"again", NULL, N_("run: begin their latest visit afresh, keeping what it holds")},
            {"autopilot", NULL, N_("run: rehearse, with the autopilot; the data is simulated")},
            {"headless", NULL, N_("run: rehearse with no window or sound, as fast as possible")},
            {"xr", NULL, N_("run: in a headset, through OpenXR")},
            LISTENING_FLAGS,
            {"participants", "N", N_("simulate: how many autopilots take it")},
            {"seed", "N", N_("simulate: varies who they are and how they play (default: 1)")},
            {"spread", "SHARE",
             N_("simulate: how much they differ from one another (default: 0.15)")},
            {"slowing", "SECONDS", N_("simulate: slows them so much for 10 s after each stressor")},
            {"effect", "WHERE:KEY=N",
             N_("simulate: plants an effect in a condition or group, as in stress:delay=0.05")},
            {"simulated", NULL, N_("merge: simulated data, in place of people's")},
        },
    .run = run,
};
