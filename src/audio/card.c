#include "audio/card.h"

#include "audio/mixer.h"
#include "core/loan.h"
#include "core/memory.h"
#include "core/system.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { WATCH_MILLISECONDS = 100, RETRY_TIME = SECOND };

struct card {
    card_fill_t *fill;
    void *context;
    SDL_AudioDeviceID device; // 0 for none.
    atomic_bool present;
    SDL_sem *tried, *closing;
    SDL_Thread *keeper; // One of SDL's, since it frees its errors only for those.
};

typedef void alsa_listener_t(const char *file, int line, const char *function, int error,
                             const char *format, ...);
int snd_lib_error_set_handler(alsa_listener_t *listener);

#define FUNCTIONS(X) X(snd_lib_error_set_handler)

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// ALSA would print a page about a missing card at each try.
static void quieten_alsa(void) {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } alsa;
    if (loan_take("libasound.so.2", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &alsa,
                  &(fault_t){0}))
        alsa.snd_lib_error_set_handler(ignore);
}

static void feed(void *context, Uint8 *bytes, int size) {
    const card_t *card = context;
    card->fill(card->context, (float *)bytes, size / (int)sizeof(float[2]));
}

// SDL's sound starts afresh, since a sound server may have come or gone.
static void plug_in(card_t *card) {
    SDL_AudioSpec got, wanted = {.freq = MIXER_RATE,
                                 .format = AUDIO_F32SYS,
                                 .channels = 2,
                                 .samples = getenv("SDL_AUDIO_SAMPLES") ? 0 : CARD_FRAMES,
                                 .callback = feed,
                                 .userdata = card};
    SDL_AudioQuit();
    card->device = SDL_AudioInit(NULL) == 0
                       ? SDL_OpenAudioDevice(NULL, 0, &wanted, &got, SDL_AUDIO_ALLOW_SAMPLES_CHANGE)
                       : 0;
    card->present = card->device != 0;
    if (card->device)
        SDL_PauseAudioDevice(card->device, 0);
}

// These two return false once the card is being closed.
static bool watch(card_t *card) {
    do {
        if (SDL_SemWaitTimeout(card->closing, WATCH_MILLISECONDS) == 0)
            return false;
    } while (SDL_GetAudioDeviceStatus(card->device) == SDL_AUDIO_PLAYING);
    return true;
}

// Time must go on passing for the mixer, since rules wait for the ends of spoken lines.
static bool stand_in(card_t *card) {
    float frames[2 * CARD_FRAMES];
    int64_t began = clock_now();
    for (int64_t done = 0; done < RETRY_TIME; done += CARD_FRAMES * SECOND / MIXER_RATE) {
        int64_t early = began + done - clock_now();
        if (SDL_SemWaitTimeout(card->closing, early > 0 ? (Uint32)(early / 1000) : 0) == 0)
            return false;
        card->fill(card->context, frames, CARD_FRAMES);
    }
    return true;
}

static int keep(void *context) {
    card_t *card = context;
    plug_in(card);
    SDL_SemPost(card->tried);
    while (card->device ? watch(card) : stand_in(card))
        plug_in(card);
    SDL_AudioQuit();
    return 0;
}

card_t *card_open(card_fill_t *fill, void *context) {
    card_t *card = memory_alloc(sizeof *card);
    *card =
        (card_t){fill, context, .tried = SDL_CreateSemaphore(0), .closing = SDL_CreateSemaphore(0)};
    quieten_alsa();
    card->keeper = SDL_CreateThread(keep, "sound card", card);
    if (card->keeper)
        SDL_SemWait(card->tried);
    return card;
}

void card_close(card_t *card) {
    SDL_SemPost(card->closing);
    SDL_WaitThread(card->keeper, NULL);
    SDL_DestroySemaphore(card->tried);
    SDL_DestroySemaphore(card->closing);
    free(card);
}

bool card_is_present(const card_t *card) {
    return card->present;
}
