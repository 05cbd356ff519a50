#include "audio/dispatcher.h"

#include "audio/talk.h"
#include "scene/cue.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define RETRY (SECOND / 2)
#define PATIENCE (4 * SECOND) // A server that is starting loads its voices before it answers.
#define LOCAL "unix_socket"

enum { PACE_MIDDLE = 170 }; // What a rate of 0 is to its espeak-ng module.
enum { QUEUED = 225, EVENTS = 700, ENDED = 702, CANCELLED = 703 };

void dispatcher_close(dispatcher_t *dispatcher) {
    if (dispatcher->connected)
        close(dispatcher->socket);
    *dispatcher = (dispatcher_t){.doubted = dispatcher->doubted, .next_try = dispatcher->next_try};
}

// Sends what gets one reply.
static void PRINTF_LIKE(2, 3) tell(dispatcher_t *dispatcher, const char *format, ...) {
    char text[SPEECH_LIMIT + 16];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    assert(length < (int)sizeof text);
    dispatcher->unanswered++;
    if (!dispatcher->connected || send(dispatcher->socket, text, length, MSG_NOSIGNAL) != length)
        dispatcher_close(dispatcher);
}

// False where the player has chosen a server on the network.
static bool find_socket(char *path, size_t size) {
    const char *chosen = getenv("SPEECHD_ADDRESS"), *folder = getenv("XDG_RUNTIME_DIR");
    if (chosen && strncmp(chosen, LOCAL ":", strlen(LOCAL ":")) == 0)
        return snprintf(path, size, "%s", chosen + strlen(LOCAL ":")) < (int)size;
    return folder && (!chosen || !chosen[0] || strcmp(chosen, LOCAL) == 0) &&
           snprintf(path, size, "%s/speech-dispatcher/speechd.sock", folder) < (int)size;
}

static void introduce(dispatcher_t *dispatcher) {
    language_t language = talk_language();
    tell(dispatcher, "SET SELF CLIENT_NAME player:limber:main\r\n");
    if (language.text[0])
        tell(dispatcher, "SET SELF LANGUAGE %s\r\n", language.text);
    // A screen reader's messages would cancel any of a lower priority.
    tell(dispatcher, "SET SELF PRIORITY message\r\n");
    tell(dispatcher, "SET SELF NOTIFICATION end on\r\n");
    tell(dispatcher, "SET SELF NOTIFICATION cancel on\r\n");
}

static void try_connecting(dispatcher_t *dispatcher, int64_t now) {
    struct sockaddr_un address = {AF_UNIX};
    dispatcher->next_try = now + RETRY;
    if (!find_socket(address.sun_path, sizeof address.sun_path))
        return;
    dispatcher->socket = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    dispatcher->connected = dispatcher->socket >= 0;
    dispatcher->waiting = now;
    if (dispatcher->connected &&
        connect(dispatcher->socket, (struct sockaddr *)&address, sizeof address) == 0)
        introduce(dispatcher);
    else
        dispatcher_close(dispatcher);
}

// A reply is lines of "225-42", and then one of "225 OK". An event's first gives its message.
static void take_line(dispatcher_t *dispatcher, const char *line) {
    char *rest;
    long code = strtol(line, &rest, 10);
    bool last = *rest != '-';
    if (!last && code == QUEUED)
        dispatcher->latest = strtol(rest + 1, NULL, 10);
    if (!last && !dispatcher->numbered && (code == ENDED || code == CANCELLED)) {
        long message = strtol(rest + 1, NULL, 10);
        dispatcher->ended = message > dispatcher->ended ? message : dispatcher->ended;
    }
    dispatcher->numbered = !last;
    if (last && code < EVENTS && dispatcher->unanswered > 0)
        dispatcher->unanswered--;
}

static void take_byte(dispatcher_t *dispatcher, char byte) {
    if (byte == '\n') {
        dispatcher->reply[dispatcher->length] = '\0';
        dispatcher->length = 0;
        take_line(dispatcher, dispatcher->reply);
    } else if (dispatcher->length + 1 < (int)sizeof dispatcher->reply) {
        dispatcher->reply[dispatcher->length++] = byte;
    }
}

static void hear_replies(dispatcher_t *dispatcher, int64_t now) {
    char bytes[4096];
    ssize_t count = recv(dispatcher->socket, bytes, sizeof bytes, 0);
    bool gone = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    for (ssize_t i = 0; i < count; i++)
        take_byte(dispatcher, bytes[i]);
    if (count > 0 || dispatcher->unanswered == 0)
        dispatcher->waiting = now;
    dispatcher->doubted =
        count <= 0 && (dispatcher->doubted || now - dispatcher->waiting > PATIENCE);
    if (gone)
        dispatcher_close(dispatcher);
}

// From -100 to 100.
static int rate_of(int pace) {
    int reach = pace > PACE_MIDDLE ? DISPATCHER_PACE_MOST - PACE_MIDDLE : PACE_MIDDLE - PACE_LEAST;
    return clampi(100 * (pace - PACE_MIDDLE) / reach, -100, 100);
}

bool dispatcher_update(dispatcher_t *dispatcher, int pace, int64_t now) {
    // Only a new connection has the player's own rate again.
    if (dispatcher->pace && !pace) {
        dispatcher_hush(dispatcher);
        dispatcher_close(dispatcher);
        dispatcher->next_try = now;
    }
    if (dispatcher->connected)
        hear_replies(dispatcher, now);
    if (!dispatcher->connected && now >= dispatcher->next_try)
        try_connecting(dispatcher, now);
    if (dispatcher->connected && pace != dispatcher->pace) {
        dispatcher->pace = pace;
        tell(dispatcher, "SET SELF RATE %d\r\n", rate_of(pace));
    }
    return dispatcher->connected && !dispatcher->doubted;
}

void dispatcher_say(dispatcher_t *dispatcher, const char *text) {
    tell(dispatcher, "SPEAK\r\n");
    tell(dispatcher, "%s%s\r\n.\r\n", text[0] == '.' ? "." : "", text);
}

void dispatcher_hush(dispatcher_t *dispatcher) {
    tell(dispatcher, "CANCEL SELF\r\n");
}

bool dispatcher_busy(const dispatcher_t *dispatcher) {
    return dispatcher->unanswered > 0 || dispatcher->ended < dispatcher->latest;
}
