// Threads for errands that may wait. No errand queues behind another: the crew grows to as many as
// are under way at once, so bound those.
#pragma once
#include "core/base.h"

typedef struct crew crew_t;

crew_t *crew_open(void);
// Waits for the errands that are under way. It takes NULL.
void crew_close(crew_t *crew);
// False if no thread could be started.
bool crew_send(crew_t *crew, void (*errand)(void *context), void *context);
