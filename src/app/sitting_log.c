// What a sitting tells its operator.
#include "app/sitting.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void sitting_log(const sitting_t *sitting, const char *format, ...) {
    fault_t line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    if (sitting->log >= 0)
        dprintf(sitting->log, "%s: %s\n", sitting->visit.participant, line.text);
}

// It keeps a copy, as standard error itself is silenced while a sound card opens.
void sitting_start_log(sitting_t *sitting, int file) {
    const visit_entry_t *visit = &sitting->visit;
    lab_t *lab = sitting->lab;
    sitting->log = dup(file);
    sitting_log(sitting, _("%s, version %s, visit %d of %d, position %d"), lab->study->id,
                lab->version, visit->number, lab->study->visits, visit->position);
    fault_t notice;
    if (lab_has_changed(lab, &notice))
        sitting_log(sitting, "%s", notice.text);
    if (lab->simulated)
        sitting_log(sitting, _("this is a rehearsal, and its data is kept as simulated"));
    if (sitting->resumed)
        sitting_log(sitting, _("resuming, with %d of %d trials done"), sitting_trials_done(sitting),
                    sitting->schedule.trial_count);
}

fault_t sitting_verdict(const sitting_t *sitting) {
    const visit_entry_t *visit = &sitting->visit;
    int done = sitting_trials_done(sitting), all = sitting->schedule.trial_count;
    fault_t words;
    if (!visit->key)
        fault_set(&words, _("%s did not begin, and nothing was kept."), visit->participant);
    else if (visit->state == VISIT_WITHDRAWN)
        fault_set(&words,
                  _("%s withdrew after %d of %d trials. Their data is left out of results, and "
                    "`limber study erase` removes it."),
                  visit->participant, done, all);
    else if (visit->state == VISIT_FINISHED)
        fault_set(&words, _("%s finished visit %d of %d, with %d of %d trials."),
                  visit->participant, visit->number, sitting->lab->study->visits, done, all);
    else
        fault_set(&words, _("%s stopped after %d of %d trials. Run the study again to resume."),
                  visit->participant, done, all);
    return words;
}
