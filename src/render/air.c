#include "render/air.h"

GLuint air_program(const char *vertex, fault_t *fault) {
    return gl_program(vertex, "in vec4 shade; out vec4 pixel; void main() { pixel = shade; }",
                      fault);
}

static void set_colour(GLuint program, const char *name, colour_t colour) {
    glUniform3f(glGetUniformLocation(program, name), colour.r, colour.g, colour.b);
}

static void set_vector(GLuint program, const char *name, vec3_t vector) {
    glUniform3f(glGetUniformLocation(program, name), vector.x, vector.y, vector.z);
}

static vec3_t linear(colour_t colour) {
    return (vec3_t){powf(colour.r, 2.2f), powf(colour.g, 2.2f), powf(colour.b, 2.2f)};
}

void air_set_atmosphere(GLuint program, const atmosphere_t *atmosphere) {
    const float sun_strength = 1.5f;
    glUseProgram(program);
    set_colour(program, "sky", atmosphere->sky);
    set_colour(program, "fog", atmosphere->fog);
    set_colour(program, "mist", atmosphere->mist);
    set_colour(program, "sun", atmosphere->sun);
    set_vector(program, "sunward", atmosphere_sunward(atmosphere));
    set_vector(program, "sunlight", vec3_scale(linear(atmosphere->sun), sun_strength));
    set_vector(program, "ambient", linear(atmosphere->ambient));
    glUniform1f(glGetUniformLocation(program, "visibility"), atmosphere->visibility);
    glUniform1f(glGetUniformLocation(program, "mist_height"), atmosphere->mist_height);
}

void air_set_eye(GLuint program, const eye_t *eye) {
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE,
                       (const float *)eye->to_clip);
    set_vector(program, "eye", eye->position);
    colour_t veil = eye->veil.colour;
    glUniform4f(glGetUniformLocation(program, "veil"), veil.r, veil.g, veil.b, eye->veil.amount);
    glUniform1f(glGetUniformLocation(program, "veil_visibility"), eye->veil.visibility);
}
