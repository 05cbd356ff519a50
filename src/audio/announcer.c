#include "audio/announcer.h"

#include "audio/talk.h"

#include <stdlib.h>
#include <string.h>

static int character_length(const unsigned char *text) {
    int length = *text < 0x80 ? 1 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length == 1 || *text >= 0xc2 ? length : 0;
}

// Control characters are commands to both engines, and the server refuses broken UTF-8.
static void copy_plainly(char out[SPEECH_LIMIT], const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    int at = 0;
    while (bytes[at] && at + 4 < SPEECH_LIMIT) {
        int length = bytes[at] < ' ' ? 0 : character_length(bytes + at);
        memcpy(out + at, length ? text + at : " ", length ? length : 1);
        at += length ? length : 1;
    }
    out[at] = '\0';
}

static void stop(announcer_t *announcer) {
    if (announcer->sayer == SAID_BY_DISPATCHER)
        dispatcher_hush(&announcer->dispatcher);
    announcer->sayer = SAID_BY_NOBODY;
}

static void keep(announcer_t *announcer, const char *text, int64_t notice) {
    saying_t *saying = ARRAY_EXTEND(&announcer->sayings, 1);
    copy_plainly(saying->text, text);
    saying->notice = notice;
}

void announcer_say(announcer_t *announcer, const char *text, int64_t notice) {
    // What comes after a silence is repeated by itself.
    if (announcer->next == announcer->sayings.count)
        announcer->next = announcer->sayings.count = 0;
    if (text[0] && announcer->sayings.count < SAYING_LIMIT)
        keep(announcer, text, notice);
}

void announcer_interrupt(announcer_t *announcer, int64_t since) {
    int kept = 0;
    for (int i = announcer->next; i < announcer->sayings.count; i++) {
        const saying_t *saying = &announcer->sayings.items[i];
        if (saying->notice && saying->notice >= since)
            memmove(&announcer->sayings.items[kept++], saying, sizeof *saying);
        else if (i == announcer->next)
            stop(announcer);
    }
    // With nothing kept, all stays to be repeated.
    announcer->next = kept ? 0 : announcer->sayings.count;
    announcer->sayings.count = kept ? kept : announcer->sayings.count;
}

bool announcer_repeat(announcer_t *announcer) {
    bool in_line = announcer->sayer && announcer->saying_line;
    stop(announcer);
    if (!in_line)
        announcer->next = 0;
    return announcer->sayings.count > 0;
}

bool announcer_idle(const announcer_t *announcer) {
    return !announcer->sayer && announcer->next == announcer->sayings.count;
}

static bool is_over(const announcer_t *announcer, mixer_t *mixer, int64_t now) {
    float seconds = (float)(now - announcer->since) / SECOND;
    // A server with no sound card of its own may never report an end.
    if (seconds > 5 + 2 * talk_seconds(announcer->words, PACE_LEAST))
        return true;
    if (announcer->sayer == SAID_BY_DISPATCHER)
        return !dispatcher_busy(&announcer->dispatcher);
    if (mixer || announcer->mixer_late)
        return mixer_heard(mixer) == announcer->cue.line;
    return !announcer->saying_line ||
           seconds >= talk_seconds(announcer->words, announcer->cue.pace);
}

static void finish(announcer_t *announcer) {
    stop(announcer);
    if (announcer->saying_line)
        announcer->heard = announcer->line;
    else
        announcer->next++;
}

static void begin(announcer_t *announcer, speech_cue_t cue, bool served, int64_t now) {
    announcer->saying_line = cue.line != 0;
    bool own_voice = announcer->on || !announcer->saying_line;
    copy_plainly(announcer->words, cue.text ? cue.text : "");
    announcer->cue = (speech_cue_t){announcer->words, .line = announcer->cue.line + 1, cue.accent};
    announcer->cue.pace = !own_voice ? 0 : announcer->pace ? announcer->pace : PACE_USUAL;
    announcer->since = now;
    announcer->sayer = own_voice && served && !cue.placed ? SAID_BY_DISPATCHER : SAID_BY_MIXER;
    if (announcer->sayer == SAID_BY_DISPATCHER)
        dispatcher_say(&announcer->dispatcher, announcer->words);
}

static void begin_next(announcer_t *announcer, const speech_cue_t *line, bool served, int64_t now) {
    if (announcer->next < announcer->sayings.count) {
        begin(announcer, (speech_cue_t){announcer->sayings.items[announcer->next].text}, served,
              now);
    } else if (line->line && !announcer->heard) {
        begin(announcer, *line, served, now);
        announcer->sayings.count = 0;
        keep(announcer, announcer->words, 0);
        announcer->next = 1;
    }
}

static void follow_line(announcer_t *announcer, int32_t line) {
    bool changed = line != announcer->line;
    if (announcer->saying_line && (changed || announcer->next < announcer->sayings.count))
        stop(announcer);
    announcer->line = line;
    announcer->heard = changed ? 0 : announcer->heard;
}

// Past the top of the server's scale, only the mixer's voice can keep up.
static bool is_served(announcer_t *announcer, int64_t now) {
    bool wanted = announcer->on || !announcer_idle(announcer);
    return wanted && dispatcher_update(&announcer->dispatcher, announcer->pace, now) &&
           announcer->pace <= DISPATCHER_PACE_MOST;
}

void announcer_update(announcer_t *announcer, mixer_t *mixer, int64_t now, speech_cue_t *speech) {
    follow_line(announcer, speech->line);
    bool served = is_served(announcer, now);
    if (announcer->sayer == SAID_BY_DISPATCHER && !served)
        stop(announcer);
    if (announcer->sayer && is_over(announcer, mixer, now))
        finish(announcer);
    if (!announcer->sayer)
        begin_next(announcer, speech, served, now);
    announcer->cue.placed = announcer->saying_line && speech->placed;
    announcer->cue.place = speech->place;
    if (announcer->sayer == SAID_BY_MIXER)
        *speech = announcer->cue;
    else if (announcer->sayer || speech->line)
        *speech = (speech_cue_t){.elsewhere = announcer->sayer == SAID_BY_DISPATCHER};
}

void announcer_close(announcer_t *announcer) {
    stop(announcer);
    dispatcher_close(&announcer->dispatcher);
    free(announcer->sayings.items);
}
