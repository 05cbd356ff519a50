#include "audio/talk.h"

#include "core/loan.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/text.h"

#include <ctype.h>
#include <espeak-ng/speak_lib.h>
#include <flite/flite.h>
#include <locale.h>
#include <pthread.h>

// The narrator's was recorded for clarity, and is slow and low enough to carry over music.
static const struct {
    const char *library, *entry;
    float gain; // Makes it as loud as the narrator.
} voices[ACCENT_COUNT] = {
    [ACCENT_NARRATOR] = {"libflite_cmu_us_rms.so.1", "register_cmu_us_rms", 1},
    [ACCENT_WOMAN] = {"libflite_cmu_us_slt.so.1", "register_cmu_us_slt", 0.55f},
    [ACCENT_SCOT] = {"libflite_cmu_us_awb.so.1", "register_cmu_us_awb", 0.88f},
    [ACCENT_MAN] = {"libflite_cmu_us_kal16.so.1", "register_cmu_us_kal16", 1.7f},
};

#define FLITE(X) X(flite_text_to_wave) X(delete_wave)
#define ESPEAK(X)              \
    X(espeak_Initialize)       \
    X(espeak_SetSynthCallback) \
    X(espeak_SetVoiceByProperties) X(espeak_SetParameter) X(espeak_Synth)

#define LETTERS_A_WORD 5.5f

enum { NARRATOR_PACE = 150, PIECE_MILLISECONDS = 60 };

// Both engines keep their state in globals, and both draw on rand().
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static struct {
    ESPEAK(LOAN_POINTER)
    int rate; // 0 until it has started.
} espeak;

bool talk_clip(const char *text, accent_t accent, clip_t *out, fault_t *fault) {
    struct {
        cst_voice *(*voice)(const char *folder);
        FLITE(LOAN_POINTER)
    } flite;
    fault_t cause;
    const char *names[] = {voices[accent].entry, FLITE(LOAN_NAME) NULL};
    if (!loan_take(voices[accent].library, names, &flite, &cause))
        return fault_set(fault, _("speech needs Flite (libflite1): %s"), cause.text);
    pthread_mutex_lock(&turn);
    srand(1); // Flite's breath is noise from rand().
    cst_wave *wave = flite.flite_text_to_wave(text, flite.voice(NULL));
    pthread_mutex_unlock(&turn);
    size_t size = (size_t)wave->num_samples * sizeof *out->samples;
    *out = (clip_t){memory_alloc(size), wave->num_samples, 1, 1, TALK_RATE};
    for (int i = 0; i < out->frames; i++)
        out->samples[i] =
            (int16_t)clampf(wave->samples[i] * voices[accent].gain, -INT16_MAX, INT16_MAX);
    flite.delete_wave(wave);
    return true;
}

static size_t sentence_length(const char *text) {
    size_t length = 1;
    while (text[length] && !(text[length] == ' ' && strchr(".?!:", text[length - 1])))
        length++;
    return length;
}

bool talk_narrate(const char *text, accent_t accent, talk_sink_t sink, fault_t *fault) {
    for (bool wanted = true; wanted && *text; text += sentence_length(text)) {
        char *sentence = memcpy(memory_alloc(strlen(text) + 1), text, sentence_length(text));
        clip_t clip = {0};
        bool made = talk_clip(sentence, accent, &clip, fault);
        free(sentence);
        if (!made)
            return false;
        wanted = sink.take(sink.context, clip.samples, clip.frames, TALK_RATE);
        free(clip.samples);
    }
    return true;
}

language_t talk_language(void) {
    const char *locale = setlocale(LC_MESSAGES, NULL);
    language_t language = {0};
    size_t length = strcspn(locale, ".@");
    bool named = islower((unsigned char)locale[0]) && length < sizeof language.text;
    for (size_t i = 0; named && i < length; i++)
        language.text[i] = (char)(locale[i] == '_' ? '-' : tolower((unsigned char)locale[i]));
    return language;
}

// NOLINTNEXTLINE(readability-non-const-parameter): espeak-ng fixes the type.
static int pass_on(short *samples, int count, espeak_EVENT *events) {
    const talk_sink_t *sink = events->user_data;
    return count > 0 && !sink->take(sink->context, samples, count, espeak.rate);
}

static bool start_espeak(fault_t *fault) {
    fault_t cause;
    if (!loan_take("libespeak-ng.so.1", (const char *[]){ESPEAK(LOAN_NAME) NULL}, &espeak, &cause))
        return fault_set(fault, _("speech needs espeak-ng (libespeak-ng1): %s"), cause.text);
    int rate = espeak.espeak_Initialize(AUDIO_OUTPUT_SYNCHRONOUS, PIECE_MILLISECONDS, NULL,
                                        espeakINITIALIZE_DONT_EXIT);
    language_t language = talk_language();
    espeak_VOICE own = {.languages = language.text}, english = {.languages = "en"};
    if (rate <= 0 || ((!language.text[0] || espeak.espeak_SetVoiceByProperties(&own) != EE_OK) &&
                      espeak.espeak_SetVoiceByProperties(&english) != EE_OK))
        return fault_set(fault, "%s", _("speech needs espeak-ng's voices (espeak-ng-data)"));
    espeak.espeak_SetSynthCallback(pass_on);
    espeak.rate = rate;
    return true;
}

bool talk_quickly(const char *text, int pace, talk_sink_t sink, fault_t *fault) {
    pthread_mutex_lock(&turn);
    bool started = espeak.rate || start_espeak(fault);
    if (started) {
        espeak.espeak_SetParameter(espeakRATE, pace, 0);
        espeak.espeak_Synth(text, strlen(text) + 1, 0, POS_CHARACTER, 0,
                            espeakCHARS_UTF8 | espeakENDPAUSE, NULL, &sink);
    }
    pthread_mutex_unlock(&turn);
    return started;
}

float talk_seconds(const char *text, int pace) {
    return (1 + (float)strlen(text) / LETTERS_A_WORD) * 60 / (float)(pace ? pace : NARRATOR_PACE);
}
