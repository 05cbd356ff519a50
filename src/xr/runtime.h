#pragma once
#include "core/base.h"

// Whether an OpenXR runtime is named where the loader will look. It loads and starts nothing.
bool runtime_is_present(void);
