// Writes the mixer's frames to a WAV file, a block at a time.
#pragma once
#include "core/fault.h"

typedef struct wav wav_t;

wav_t *wav_open(const char *path, fault_t *fault);
bool wav_write(wav_t *wav, const float *frames, int count, fault_t *fault);
// Frees the writer, whatever it returns.
bool wav_close(wav_t *wav, fault_t *fault);
