// The atmosphere as shaders see it. The sky and the fog share one function of direction, so what
// the fog hides is exactly the colour of the sky behind it.
#pragma once
#include "render/eye.h"
#include "render/gl.h"

// Opens a vertex shader, which sets `shade`. Fog is mixed after tone mapping, so these colours are
// sRGB and reach the screen as the level wrote them.
#define AIR_GLSL                                                             \
    "uniform mat4 to_clip;\n"                                                \
    "uniform vec3 sky, fog, mist, sun, sunward;\n"                           \
    "uniform vec4 veil;\n"                                                   \
    "out vec4 shade;\n"                                                      \
    "vec3 haze(vec3 toward) {\n"                                             \
    "    float up = clamp(toward.y * 1.25, 0., 1.), rest = 1. - up;\n"       \
    "    vec3 above = mix(sky, fog, rest * rest * rest * (1. + 3. * up));\n" \
    "    vec3 plain = mix(above, mist, smoothstep(0., .35, -toward.y));\n"   \
    "    float halo = max(dot(toward, sunward) * 2.5 - 1.5, 0.);\n"          \
    "    return mix(plain, sun, .5 * halo * halo * halo);\n"                 \
    "}\n"

// Compiles a vertex shader that opens with AIR_GLSL. Pixels only copy its `shade`. 0 on a fault.
GLuint air_program(const char *vertex, fault_t *fault);
// Each makes the program current and gives it its uniforms.
void air_set_atmosphere(GLuint program, const atmosphere_t *atmosphere);
void air_set_eye(GLuint program, const eye_t *eye);
