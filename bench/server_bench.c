// limber-server beside Flask under gunicorn, on the same recording of about 50 kB, and beside
// itself with a thousand times the rows. wrk keeps 16 connections busy over loopback.
#include "record/block.h"
#include "record/streams.h"
#include "report.h"
#include "server/service.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS = 3, END_COUNT = 100000, FEW = 1000, MANY = 1000000, PER_PAGE = 25 };

static void save(const char *path, bytes_t *bytes) {
    fault_t fault;
    if (!file_write(path, bytes->items, (size_t)bytes->count, &fault))
        exit(1);
    free(bytes->items);
}

// Writes the play without its end, and many ends for it. Each makes a new play, which takes as long
// to verify as the true one.
static void take_play_apart(void) {
    FILE *file = fopen("play.limb", "rbe");
    block_t block = {0};
    packer_t packer = {0};
    unpacker_t unpacker = {0};
    bytes_t start = {0}, ends = {0};
    signature_read(file, "play.limb", &block, &(fault_t){0});
    signature_write(&start);
    while (block_read(file, &block) == BLOCK_WHOLE) {
        const uint8_t *frame = block.frames;
        for (int i = 0; i < block.pieces.count; frame += block.pieces.items[i++].size)
            if (block.pieces.items[i].stream != STREAM_END &&
                unpacker_read(&unpacker, block.pieces.items[i], frame, BLOCK_SIZE_LIMIT))
                packer_add(&packer, block.pieces.items[i], &unpacker.plain);
        packer_finish(&packer, block.last_tick, &start);
    }
    for (uint64_t hash = 0; hash < END_COUNT; hash++) {
        int64_t cells[3];
        int at = ends.count;
        end_to_row(&(limb_end_t){OUTCOME_FINISHED, block.last_tick, hash}, cells);
        packer_add_table(&packer, STREAM_END, &(table_t){1, 3, {cells, 3}});
        ARRAY_PUSH(&ends, 0);
        packer_finish(&packer, block.last_tick, &ends);
        ends.items[at] = (uint8_t)(ends.count - at - 1);
    }
    save("start", &start);
    save("ends", &ends);
    fclose(file);
    block_free(&block);
    packer_free(&packer);
    unpacker_free(&unpacker);
}

// Flask is given whichever kind of worker suits it better.
static double flask_rate(const char *path) {
    double best = 0;
    for (int threaded = 0; threaded < 2; threaded++) {
        service_t flask = service_flask(threaded);
        service_load(&flask, "/v1/recordings/held", 1, 1);
        best = fmax(best, service_load(&flask, path, 1, SECONDS));
        service_stop(&flask);
    }
    return best;
}

static void upload_play(const service_t *server) {
    shell("at=127.0.0.1:%d/v1/recordings; id=$(curl -sf --data-binary @play.limb $at | jq -r .id);"
          "printf /v1/recordings/$id >path; while curl -sf $at/$id/status | grep -q pending;"
          "do sleep 0.1; done",
          server->port);
}

static void compare_with_flask(arena_t *arena) {
    source_t path;
    service_t server = service_limber("peers.db");
    upload_play(&server);
    if (!file_read("path", 1000, arena, &path, &(fault_t){0}))
        exit(1);
    double reads = service_load(&server, path.text, 1, SECONDS);
    double uploads = service_load(&server, "upload", 0, SECONDS);
    // Had any been taken for a play already there, it would have cost less.
    shell("! curl -sf 127.0.0.1:%d/metrics | grep 'upload.*code=\"200\"'", server.port);
    service_stop(&server);
    report_ratio("Server: reads of a recording", "/s", reads, "Flask, from memory",
                 flask_rate("/v1/recordings/held"), AT_LEAST, 8);
    report_ratio("Server: durable uploads, while verifying", "/s", uploads, "Flask and SQLite",
                 flask_rate("upload"), AT_LEAST, 2);
    report_figure("Server: peak memory, with its verifiers", "MB", server.peak, AT_MOST, 50);
}

// One board has all the rows, each with a ghost. Then some more come and go as a user's would.
static service_t serve_rows(const char *database, int rows) {
    service_t server = service_limber(database);
    upload_play(&server);
    shell("sqlite3 %s '.parameter set $rows %d' '.read \"%s/rows.sql\"' >/dev/null", database, rows,
          SERVER_SCRIPTS);
    shell("for i in $(seq 20); do printf 'url 127.0.0.1:%d/v1/recordings/%%032x\\n' $((%d + i));"
          "done | curl -sf --fail-early -X DELETE -H 'Authorization: Bearer bench' -K -",
          server.port, rows);
    return server;
}

static void compare_sizes(arena_t *arena) {
    static const struct {
        const char *what, *path;
        int share;
    } reads[] = {
        {"any recording", "/v1/recordings/%032x", 1},
        {"any play's rank", "/v1/recordings/%032x/status", 1},
        {"a ghost", "/v1/ghosts/ride/village/1?autopilot=true", 1},
        {"any page", "/v1/leaderboards/ride/village?autopilot=true&page=%d", PER_PAGE},
    };
    service_t few = serve_rows("few.db", FEW), many = serve_rows("many.db", MANY);
    for (int i = 0; i < COUNT_OF(reads); i++) {
        // The small file is always in the system's cache, so this would otherwise time the disk.
        shell("cat few.db many.db >/dev/null");
        double usual = service_load(&few, reads[i].path, FEW / reads[i].share, 2);
        double crowded = service_load(&many, reads[i].path, MANY / reads[i].share, 2);
        report_ratio(arena_format(arena, "Server: %s, of a million", reads[i].what), "/s", crowded,
                     "of a thousand", usual, AT_LEAST, 0.5);
    }
    service_stop(&few);
    service_stop(&many);
    report_figure("Server: peak memory, with a million rows", "MB", many.peak, AT_MOST, 50);
}

int main(void) {
    arena_t arena = {0};
    // On a real disk, which /tmp may not be.
    char folder[] = "/var/tmp/limber-bench-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return 1;
    service_t server = service_limber("seed.db");
    shell("'%s/../limber' play ride --level village --autopilot --headless --data . --record "
          "play.limb --seed $(curl -sf 127.0.0.1:%d/v1/leaderboards/ride/village | jq .board.seed)"
          " >/dev/null",
          program_folder(&arena), server.port);
    service_stop(&server);
    take_play_apart();
    compare_with_flask(&arena);
    compare_sizes(&arena);
    shell("rm -r %s", folder);
    arena_free(&arena);
    return report_status();
}
