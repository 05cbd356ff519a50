// A client of speech-dispatcher, which has the voice that the player's screen reader uses. It
// speaks SSIP itself, since libspeechd waits for the server at every call, and this never does.
#pragma once
#include "core/system.h"

enum { DISPATCHER_PACE_MOST = 450 }; // The top of its scale, in words a minute.

// A zeroed one has not looked for the server yet.
typedef struct {
    bool connected;
    int socket;
    bool doubted;       // The server has hung, and has not answered since.
    int64_t next_try;   // At connecting.
    int pace;           // That it was told, or 0.
    int unanswered;     // How many replies it owes,
    int64_t waiting;    // and since when it has given none.
    long latest, ended; // The server's numbers for messages.
    bool numbered;      // The event that is being read has given its message's.
    char reply[256];    // A line, as far as it has come.
    int length;
} dispatcher_t;

// Call it often while speech is wanted. It finds a server that has started, and says whether there
// is one to speak with. `pace` is in words a minute, or 0 for the player's own setting.
bool dispatcher_update(dispatcher_t *dispatcher, int pace, int64_t now);
// The text is one line of UTF-8.
void dispatcher_say(dispatcher_t *dispatcher, const char *text);
void dispatcher_hush(dispatcher_t *dispatcher);
// Whether the latest text is yet to end.
bool dispatcher_busy(const dispatcher_t *dispatcher);
void dispatcher_close(dispatcher_t *dispatcher);
