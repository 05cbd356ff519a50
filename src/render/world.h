// The solid things: chooses a frame's instances, their LODs and their order, and draws them.
#pragma once
#include "render/bypass.h"
#include "render/sieve.h"

typedef enum {
    PASS_SOLID,
    PASS_FADING, // What the fog ends on in front of the sun or a cloud, so that it must blend.
    PASS_SEE_THROUGH,
} pass_t;

typedef struct {
    pass_t pass;
    int band; // Of distance. Within one, the instances of a mesh share a draw call.
    const stock_t *stock;
    const kept_lod_t *lod;
    float distance;
    const instance_t *instance;
} choice_t;

typedef struct {
    models_t models;
    // Of the current frame.
    stock_t fresh;
    sightings_t sightings;
    ARRAY_OF(choice_t) choices;
    ARRAY_OF(instance_t) ordered;
    sieve_t sieve;
} world_t;

bool world_open(world_t *world, fault_t *fault);
void world_close(world_t *world);
// Returns how many instances are in view.
int world_choose(world_t *world, const eye_t *eye, const draw_list_t *list);
void world_draw(world_t *world, const eye_t *eye, pass_t pass, render_counts_t *counts);
void world_bypass(world_t *world, const eye_t *eye, pass_t pass, bypass_t *bypass,
                  render_counts_t *counts);
