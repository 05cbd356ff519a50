#include "render/sieve.h"

#include "sim/lanes.h"

#include <stdlib.h>
#include <string.h>

void sieve_free(sieve_t *sieve) {
    free(sieve->sifted.items);
    free(sieve->wanted.items);
    free(sieve->vertices.items);
    free(sieve->indices.items);
}

static void find_matrix(const eye_t *eye, const instance_t *instance, float4_t columns[4]) {
    quat_t turn = instance->pose.rotation;
    vec3_t place = vec3_sub(instance->pose.position, eye->position);
    mat4 matrix;
    glm_quat_mat4((versor){turn.x, turn.y, turn.z, turn.w}, matrix);
    glm_scale(matrix, (vec3){instance->scale.x, instance->scale.y, instance->scale.z});
    glm_vec3_copy((vec3){place.x, place.y, place.z}, matrix[3]);
    glm_mat4_mul((vec4 *)eye->to_clip, matrix, matrix);
    memcpy(columns, matrix, sizeof matrix);
}

static void project(sifted_t *out, const vertex_t *vertices, int count, const float4_t columns[4]) {
    for (int i = 0; i < count; i++) {
        vec3_t at = vertices[i].position;
        float4_t clip = columns[0] * at.x + columns[1] * at.y + columns[2] * at.z + columns[3];
        float4_t sides = {clip[0], clip[1], -clip[0], -clip[1]};
        out[i] = (sifted_t){clip, (int)lanes_bits(sides > clip[3])};
    }
}

// The determinant of x, y and w, whose sign holds even for corners behind the eye.
static bool faces_eye(float4_t a, float4_t b, float4_t c) {
    b -= a;
    c -= a;
    float4_t normal = (float4_t){b[1], b[3], 0, b[0]} * (float4_t){c[3], c[0], 0, c[1]} -
                      (float4_t){b[3], b[0], 0, b[1]} * (float4_t){c[1], c[3], 0, c[0]};
    normal *= a;
    return normal[0] + normal[1] + normal[3] > 0;
}

// Without branches, since each is a toss-up. Returns how many are wanted.
static int choose(int *wanted, const sifted_t *sifted, const uint32_t *indices, int index_count) {
    int count = 0;
    for (int i = 0; i + 2 < index_count; i += 3) {
        const sifted_t *a = &sifted[indices[i]], *b = &sifted[indices[i + 1]],
                       *c = &sifted[indices[i + 2]];
        int in_view = (a->outside & b->outside & c->outside) == 0;
        wanted[count] = i;
        count += in_view & faces_eye(a->clip, b->clip, c->clip);
    }
    return count;
}

void sieve_add(sieve_t *sieve, const stock_t *stock, const eye_t *eye, const kept_lod_t *lod,
               const instance_t *instance) {
    const vertex_t *vertices = stock->vertices.items + lod->first_vertex;
    const uint32_t *indices = stock->indices.items + lod->first_index;
    float4_t columns[4];
    find_matrix(eye, instance, columns);
    sieve->sifted.count = sieve->wanted.count = 0;
    sifted_t *sifted = ARRAY_EXTEND(&sieve->sifted, lod->vertex_count);
    int *wanted = ARRAY_EXTEND(&sieve->wanted, lod->index_count / 3);
    project(sifted, vertices, lod->vertex_count, columns);
    int count = choose(wanted, sifted, indices, lod->index_count), kept = sieve->vertices.count;
    uint32_t *next = ARRAY_EXTEND(&sieve->indices, 3 * count);
    (void)ARRAY_EXTEND(&sieve->vertices, lod->vertex_count);
    for (int i = 0; i < count; i++)
        for (int corner = 0; corner < 3; corner++) {
            uint32_t index = indices[wanted[i] + corner];
            if (!sifted[index].kept) {
                sieve->vertices.items[kept++] = (placed_vertex_t){vertices[index], *instance};
                sifted[index].kept = kept;
            }
            *next++ = (uint32_t)sifted[index].kept - 1;
        }
    sieve->vertices.count = kept;
}
