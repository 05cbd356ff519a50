#include "xr/swapchain.h"

#include "core/text.h"

#include <stdlib.h>

enum { FORMAT_LIMIT = 256 };

int64_t swapchain_format(const int64_t *offered, int count, bool linear) {
    // Eight linear bits come last, because they show bands in the dark.
    static const int64_t liked[] = {GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA16, GL_RGB10_A2, GL_RGBA8};
    for (int rank = linear; rank < COUNT_OF(liked); rank++)
        for (int i = 0; i < count; i++)
            if (offered[i] == liked[rank])
                return liked[rank];
    return 0;
}

static bool choose_format(const api_t *api, XrSession session, int64_t *format, fault_t *fault) {
    int64_t offered[FORMAT_LIMIT];
    uint32_t count = 0;
    if (!API_TRY(api, fault, EnumerateSwapchainFormats, session, FORMAT_LIMIT, &count, offered))
        return false;
    *format = swapchain_format(offered, (int)count, getenv("LIMBER_XR_LINEAR") != NULL);
    return *format ||
           fault_set(fault, _("The headset's runtime offers no colour format that Limber draws."));
}

static bool list_images(swapchain_t *swapchain, const api_t *api, fault_t *fault) {
    XrSwapchainImageOpenGLKHR images[SWAPCHAIN_IMAGE_LIMIT];
    uint32_t count = 0;
    for (int i = 0; i < SWAPCHAIN_IMAGE_LIMIT; i++)
        images[i] = (XrSwapchainImageOpenGLKHR){XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR};
    if (!API_TRY(api, fault, EnumerateSwapchainImages, swapchain->handle, SWAPCHAIN_IMAGE_LIMIT,
                 &count, (XrSwapchainImageBaseHeader *)images))
        return false;
    for (uint32_t i = 0; i < count; i++)
        swapchain->images[i] = images[i].image;
    glGenFramebuffers(1, &swapchain->framebuffer);
    return true;
}

bool swapchain_open(swapchain_t *swapchain, const api_t *api, XrSession session,
                    const XrViewConfigurationView *view, fault_t *fault) {
    XrSwapchainCreateInfo info = {XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                  .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT |
                                                XR_SWAPCHAIN_USAGE_TRANSFER_SRC_BIT |
                                                XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT,
                                  .sampleCount = 1,
                                  .width = view->recommendedImageRectWidth,
                                  .height = view->recommendedImageRectHeight,
                                  .faceCount = 1,
                                  .arraySize = 1,
                                  .mipCount = 1};
    if (!choose_format(api, session, &info.format, fault))
        return false;
    *swapchain = (swapchain_t){.width = (int)info.width,
                               .height = (int)info.height,
                               .linear = info.format != GL_SRGB8_ALPHA8};
    return API_TRY(api, fault, CreateSwapchain, session, &info, &swapchain->handle) &&
           list_images(swapchain, api, fault);
}

void swapchain_close(swapchain_t *swapchain) {
    if (swapchain->framebuffer)
        glDeleteFramebuffers(1, &swapchain->framebuffer);
}

bool swapchain_acquire(const swapchain_t *swapchain, const api_t *api, fault_t *fault) {
    uint32_t index;
    XrSwapchainImageWaitInfo wait = {XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO,
                                     .timeout = XR_INFINITE_DURATION};
    if (!API_TRY(api, fault, AcquireSwapchainImage, swapchain->handle, NULL, &index) ||
        !API_TRY(api, fault, WaitSwapchainImage, swapchain->handle, &wait))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, swapchain->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           swapchain->images[index], 0);
    return true;
}

bool swapchain_release(const swapchain_t *swapchain, const api_t *api, fault_t *fault) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return API_TRY(api, fault, ReleaseSwapchainImage, swapchain->handle, NULL);
}
