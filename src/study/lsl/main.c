// limber-lsl SOURCE: offers Limber's markers as a Lab Streaming Layer stream. It is a program of
// its own because liblsl brings a newer C++ library than the one that sound has loaded into Limber.
#include "core/loan.h"
#include "core/number.h"
#include "core/system.h"
#include "core/text.h"
#include "study/lsl/slip.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { LSL_STRING = 3, LSL_BACKLOG = 360 }; // The backlog is in hundreds of markers.

// liblsl's own header is not needed to build this.
typedef struct {
    void *(*create_streaminfo)(const char *name, const char *type, int32_t channels, double rate,
                               int format, const char *source);
    void (*destroy_streaminfo)(void *info);
    void *(*create_outlet)(void *info, int32_t chunk, int32_t backlog);
    void (*destroy_outlet)(void *outlet);
    int32_t (*push_sample_strt)(void *outlet, const char **texts, double time);
    int32_t (*have_consumers)(void *outlet);
    double (*local_clock)(void);
} lsl_t;

static void *open_outlet(lsl_t *lsl, const char *source, fault_t *fault) {
    static const char *const names[] = {"lsl_create_streaminfo", "lsl_destroy_streaminfo",
                                        "lsl_create_outlet",     "lsl_destroy_outlet",
                                        "lsl_push_sample_strt",  "lsl_have_consumers",
                                        "lsl_local_clock",       NULL};
    const char *named = getenv("LIMBER_LSL");
    fault_t why;
    if (!loan_take(named ? named : "liblsl.so", names, lsl, &why)) {
        fault_set(fault,
                  _("Lab Streaming Layer needs liblsl, which conda-forge has. Install it, and set "
                    "LIMBER_LSL to the path of liblsl.so. (%s)"),
                  why.text);
        return NULL;
    }
    void *info = lsl->create_streaminfo("Limber", "Markers", 1, 0, LSL_STRING, source);
    void *outlet = info ? lsl->create_outlet(info, 0, LSL_BACKLOG) : NULL;
    if (info)
        lsl->destroy_streaminfo(info);
    if (!outlet)
        fault_set(fault, _("liblsl could not open a stream"));
    return outlet;
}

// LSL's clock is read between two readings of ours, and again if something held them apart.
static double lsl_time(const lsl_t *lsl, int64_t time) {
    for (int tries = 1;; tries++) {
        int64_t before = clock_now();
        double now = lsl->local_clock();
        if (clock_now() - before < 50 || tries == 10)
            return now - (double)(before - time) / SECOND;
    }
}

static bool push(const lsl_t *lsl, void *outlet, const slip_t *slip) {
    char line[SLIP_TEXT_LIMIT + 80];
    if (isnan(slip->value))
        number_format(line, sizeof line, "%s/%s", slip->kind, slip->text);
    else
        number_format(line, sizeof line, "%s/%s/%.9g", slip->kind, slip->text, slip->value);
    return lsl->push_sample_strt(outlet, (const char *[]){line}, lsl_time(lsl, slip->time)) == 0;
}

int main(int count, char **words) {
    lsl_t lsl;
    fault_t fault = {0};
    if (count != 2)
        return 2;
    signal(SIGINT, SIG_IGN); // It ends once Limber has had its last word.
    void *outlet = open_outlet(&lsl, words[1], &fault);
    if (write(STDIN_FILENO, &fault, sizeof fault) < 0 || !outlet)
        return 1;
    bool well = true;
    for (slip_t slip; read(STDIN_FILENO, &slip, sizeof slip) == sizeof slip;)
        well &= push(&lsl, outlet, &slip);
    // liblsl drops what it has not yet sent as an outlet closes, and cannot say when that is
    // nothing.
    if (lsl.have_consumers(outlet))
        nanosleep(&(struct timespec){.tv_nsec = 500000000}, NULL);
    lsl.destroy_outlet(outlet);
    return !well;
}
