// The images that one eye is drawn into, in turn. All of these need the OpenGL context.
#pragma once
#include "xr/api.h"

enum { SWAPCHAIN_IMAGE_LIMIT = 16 };

// The session owns the handle. A zeroed one is closed.
typedef struct {
    XrSwapchain handle;
    int width, height;
    bool linear; // The compositor takes its values as linear light.
    GLuint images[SWAPCHAIN_IMAGE_LIMIT], framebuffer;
} swapchain_t;

// The best of the formats that a runtime offers, or 0 if none will do. Each but GL_SRGB8_ALPHA8 is
// linear, and with `linear` that one is passed over.
int64_t swapchain_format(const int64_t *offered, int count, bool linear);

bool swapchain_open(swapchain_t *swapchain, const api_t *api, XrSession session,
                    const XrViewConfigurationView *view, fault_t *fault);
void swapchain_close(swapchain_t *swapchain);
// Waits for the next image, and binds it as the framebuffer.
bool swapchain_acquire(const swapchain_t *swapchain, const api_t *api, fault_t *fault);
bool swapchain_release(const swapchain_t *swapchain, const api_t *api, fault_t *fault);
