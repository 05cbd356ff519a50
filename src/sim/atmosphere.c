#include "sim/atmosphere.h"

static const field_t fields[] = {
    {FIELD(atmosphere_t, sky, COLOUR), .fallback = "'#62809e'", .help = "The sky overhead."},
    {FIELD(atmosphere_t, fog, COLOUR), .fallback = "'#bdb6bb'",
     .help = "The horizon, and what distant things fade to."},
    {FIELD(atmosphere_t, mist, COLOUR), .fallback = "'#8a91a4'",
     .help = "What low things fade to."},
    {FIELD(atmosphere_t, sun, COLOUR), .fallback = "'#ffe2bd'", .help = "Sunlight."},
    {FIELD(atmosphere_t, ambient, COLOUR), .fallback = "'#9aa0be'", .help = "The light in shadow."},
    {FIELD(atmosphere_t, sun_yaw, FLOAT), .fallback = "40", .min = -360, .max = 360, .unit = "°",
     .help = "Where the sun is, to the left of -z."},
    {FIELD(atmosphere_t, sun_pitch, FLOAT), .fallback = "35", .min = 0, .max = 90, .unit = "°",
     .help = "How high the sun is."},
    {FIELD(atmosphere_t, visibility, FLOAT), .fallback = "170", .min = 20, .max = 2000, .unit = "m",
     .help = "Where fog hides everything."},
    {FIELD(atmosphere_t, mist_height, FLOAT), .fallback = "20", .min = 0, .max = 500, .unit = "m",
     .help = "Mist thickens from here down."},
    {FIELD(atmosphere_t, clouds, FLOAT), .fallback = "0.4", .max = 1,
     .help = "The share of the sky that clouds cover."},
};

const schema_t atmosphere_schema = {SCHEMA("atmosphere", atmosphere_t, fields),
                                    .help = "Sky, light and fog."};
