#include "server/metrics.h"

#include "server/usage.h"

#include <stdlib.h>

static void describe(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void add_figure(FILE *out, const char *name, const char *type, const char *help,
                       double value) {
    describe(out, name, type, help);
    fprintf(out, "%s %.15g\n", name, value);
}

static void add_requests(FILE *out, const metrics_t *metrics) {
#define ROUTE_NAME(name) #name,
    static const char *const names[] = {ROUTES(ROUTE_NAME) "none"};
    describe(out, "limber_requests_total", "counter", "Requests. Code 0 is one that was cut off.");
    for (int route = 0; route <= ROUTE_NONE; route++)
        for (int status = 0; status < STATUS_LIMIT; status++)
            if (metrics->requests[route][status])
                fprintf(out, "limber_requests_total{route=\"%s\",code=\"%d\"} %lld\n", names[route],
                        status, (long long)metrics->requests[route][status]);
}

static void add_verdicts(FILE *out, const metrics_t *metrics) {
    describe(out, "limber_verdicts_total", "counter", "Uploads that this server has judged.");
    for (verdict_kind_t kind = 0; kind < VERDICT_COUNT; kind++)
        fprintf(out, "limber_verdicts_total{status=\"%s\"} %lld\n", verdict_name(kind),
                (long long)metrics->verdicts[kind]);
}

static void add_process(FILE *out) {
    add_figure(out, "process_cpu_seconds_total", "counter",
               "Processor time, without that of verifying.", (double)clock_cpu() / SECOND);
    add_figure(out, "limber_peak_memory_bytes", "gauge", "The most that has been resident.",
               (double)usage_bytes("VmHWM:"));
}

const char *metrics_text(const metrics_t *metrics, gauges_t gauges, arena_t *arena) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert(out);
    add_requests(out, metrics);
    add_verdicts(out, metrics);
    add_figure(out, "limber_verifications_total", "counter", "Processes started to verify.",
               (double)metrics->verifications);
    add_figure(out, "limber_stored_bytes_total", "counter", "Bytes of new uploads.",
               (double)metrics->stored_bytes);
    add_figure(out, "limber_commits_total", "counter", "Transactions written.",
               (double)gauges.commits);
    add_figure(out, "limber_database_up", "gauge", "0 while reads or writes fail.",
               gauges.database_up);
    add_figure(out, "limber_queue_length", "gauge",
               "Uploads that wait to be judged, by any server.", (double)gauges.queue);
    add_process(out);
    fclose(out);
    const char *kept = arena_copy(arena, text, size + 1);
    free(text);
    return kept;
}
