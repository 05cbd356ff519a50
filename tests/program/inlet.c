// inlet LIBRARY: prints each marker of Limber's LSL stream, after its time in seconds since 1970.
#include "core/loan.h"
#include "core/system.h"

#include <stdio.h>

int main(int count, char **words) {
    struct {
        int32_t (*resolve)(void **found, uint32_t room, const char *key, const char *value,
                           int32_t least, double patience);
        void *(*create)(void *info, int32_t backlog, int32_t chunk, int32_t recover);
        void (*open)(void *inlet, double patience, int32_t *error);
        double (*pull)(void *inlet, char **texts, int32_t room, double patience, int32_t *error);
        double (*clock)(void);
    } lsl;
    const char *const names[] = {"lsl_resolve_byprop",  "lsl_create_inlet", "lsl_open_stream",
                                 "lsl_pull_sample_str", "lsl_local_clock",  NULL};
    void *info;
    int32_t error = 0;
    if (count != 2 || !loan_take(words[1], names, &lsl, &(fault_t){0}) ||
        lsl.resolve(&info, 1, "name", "Limber", 1, 60) != 1)
        return 1;
    void *inlet = lsl.create(info, 360, 0, 0);
    lsl.open(inlet, 60, &error);
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("open");
    double gap = (double)clock_utc() / SECOND - lsl.clock();
    for (char *text; error == 0;) {
        double time = lsl.pull(inlet, &text, 1, 60, &error);
        if (time > 0)
            printf("%.6f %s\n", time + gap, text);
    }
    return 0;
}
