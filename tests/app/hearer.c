#include "hearer.h"

#include "app/catalog.h"
#include "games/games.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUEUED "Queueing message |"
#define SOCKET "speech-dispatcher/speechd.sock"
#define LOG "speech-dispatcher.log"

static const char tiny_game[] =
    "kind: audio-game\n"
    "title: Tiny\n"
    "ending: [So it ends.]\n"
    "credits: [Tiny, Made for a test]\n"
    "sounds: [{id: ask, text: 'Press {left} to go on.'}, {id: also, text: 'Now {up}.'}]\n"
    "chunks: [{id: one, sounds: [ask], gesture: left}, {id: two, sounds: [also], gesture: up}]\n"
    "states: [{id: a, play: one}, {id: b, play: two}, {id: c, end: finished}]\n";

static struct {
    pid_t process;
    FILE *log;
    arena_t arena;
} server;

pid_t spawn(const char *const *words) {
    pid_t process = fork();
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(words[0], (char **)words);
        _exit(127);
    }
    return process;
}

void end_process(pid_t process) {
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

void server_start(void) {
    const char *folder = scratch_path(""), *socket = scratch_path(SOCKET);
    scratch_file(".libao", "default_driver=null\n");
    scratch_file("speechd.conf", "AudioOutputMethod \"libao\"\n"
                                 "AddModule \"mute\" \"sd_generic\" \"mute.conf\"\n");
    // A real voice would take most of the tests' time.
    assert_true(folder_make(scratch_path("modules"), &rig.fault));
    scratch_file("modules/mute.conf", "GenericExecuteSynth \"true\"\nGenericDelimiters \"|\"\n"
                                      "AddVoice \"en\" \"MALE1\" \"mute\"\n");
    assert_true(folder_make(scratch_path("speech-dispatcher"), &rig.fault));
    remove(socket);
    scratch_file(LOG, "");
    server.log = fopen(scratch_path(LOG), "r");
    server.process = spawn((const char *[]){"speech-dispatcher", "-s", "-t", "0", "-C", folder,
                                            "-S", socket, "-L", folder, "-l", "5", NULL});
    while (!strstr(server_log(), "waiting for clients")) {
        assert_int_equal(waitpid(server.process, NULL, WNOHANG), 0);
        SDL_Delay(10);
    }
}

void server_signal(int signal) {
    kill(server.process, signal);
}

void server_stop(void) {
    if (!server.process)
        return;
    end_process(server.process);
    fclose(server.log);
    arena_free(&server.arena);
    server.process = 0;
}

const char *server_log(void) {
    source_t log;
    assert_true(file_read(scratch_path(LOG), 1 << 28, &server.arena, &log, &rig.fault));
    return log.text;
}

const char *said(void) {
    const char *words = "";
    char *line = NULL;
    size_t size = 0;
    clearerr(server.log);
    while (getline(&line, &size, server.log) > 0) {
        const char *from = strstr(line, QUEUED), *until = strrchr(line, '|');
        if (from && (from += strlen(QUEUED)) < until)
            words = arena_format(&server.arena, "%s%.*s\n", words, (int)(until - from), from);
    }
    free(line);
    if (getenv("LIMBER_TEST_WORDS"))
        fputs(words, stderr);
    return words;
}

const char *listen_out(void) {
    pass(60);
    for (int64_t until = clock_now() + PATIENCE; !announcer_idle(&rig.shell->sound.announcer);) {
        assert_true(clock_now() < until);
        turn();
    }
    return said();
}

const char *await_words(const char *words) {
    const char *all = "";
    for (int64_t until = clock_now() + PATIENCE; !strstr(all, words) && clock_now() < until;) {
        const char *more = listen_out();
        all = more[0] ? arena_format(&server.arena, "%s%s", all, more) : all;
    }
    assert_contains(all, words);
    return all;
}

const char *key_says(SDL_Scancode code) {
    tap(code);
    return listen_out();
}

void go_to(const char *words) {
    for (int presses = 0; !strstr(key_says(SDL_SCANCODE_DOWN), words); presses++)
        if (presses > 60)
            fail_msg("nothing on %s says \"%s\"", SDL_GetWindowTitle(window()), words);
}

const char *choose(const char *words) {
    go_to(words);
    return key_says(SDL_SCANCODE_RETURN);
}

void stroke(float x, float y, float right, float down) {
    send_event((SDL_Event){.tfinger = {SDL_FINGERDOWN, .x = x, .y = y}});
    send_event((SDL_Event){.tfinger = {SDL_FINGERMOTION, .dx = right, .dy = down}});
    send_event((SDL_Event){.tfinger = {SDL_FINGERUP}});
}

const char *touch_says(float right, float down) {
    stroke(0.9f, 0.5f, right, down);
    return listen_out();
}

void start_speaking(const char *data, const stage_t *stage) {
    start(data, (session_desc_t){stage});
    tap(KEY(F2));
}

int forget_words(void **unused) {
    (void)unused;
    said();
    return 0;
}

int hearer_open(void **unused) {
    (void)unused;
    rig.stage = catalog_stage(game_find("maze"), scratch_file("tiny.yaml", tiny_game),
                              (settings_t){0}, &rig.fault);
    if (!rig.stage)
        fail_msg("%s", rig.fault.text);
    rig.hurried = true;
    server_start();
    return 0;
}

int hearer_close(void **unused) {
    (void)unused;
    server_stop();
    stage_close(rig.stage);
    arena_free(&rig.arena);
    return 0;
}
