#include "sim/outcome.h"

#include "core/text.h"

const char *words_for_medal(medal_t medal) {
    static const char *const names[] = {N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")};
    return _(names[medal]);
}

const char *words_for_outcome(outcome_t outcome) {
    switch (outcome) {
    case OUTCOME_FINISHED:
        return _("Finished");
    case OUTCOME_FAILED:
        return _("Not this time");
    case OUTCOME_QUIT:
        return _("Left early");
    default:
        return _("Cut short");
    }
}
