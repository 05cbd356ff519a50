#include "app/stress/footage.h"

#include "app/ffmpeg.h"
#include "audio/mixer.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_LIMIT = 1 << 30, MEMORY_LIMIT = 256 << 20, SHOWN_AREA = 1280 * 720, RATE_LIMIT = 60 };

// Playlists and the like are left out, since they could lead ffmpeg to other files or to a network.
// clang-format off
#define LOCAL_VIDEO_ONLY \
    "-loglevel", "quiet", "-protocol_whitelist", "file", "-max_pixels", "36000000", \
    "-format_whitelist", "mov,matroska,avi,ogg,mpeg,mpegts,asf,flv,gif"
// clang-format on

typedef struct {
    const char *path;
    char *input;
    double duration; // As the file claims, or 0.
    double seconds;  // To be read.
    double rate;
    bool has_sound;
    arena_t arena;
} footage_t;

static bool unreadable(const footage_t *footage, fault_t *fault) {
    return fault_set(fault,
                     _("%s: this is not a whole MP4, MOV, MKV, WebM, AVI, Ogg, MPEG, WMV or GIF "
                       "video of 8K or less"),
                     footage->path);
}

static bool check_file(const char *path, fault_t *fault) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return fault_from_errno(fault, path);
    if (!S_ISREG(status.st_mode))
        return fault_set(fault, _("%s: this is not an ordinary file"), path);
    return status.st_size <= FILE_LIMIT ||
           fault_set(fault, _("%s: a video's file is at most %d MB"), path, FILE_LIMIT >> 20);
}

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

// Such as "30000/1001". It is 0 if the file does not say.
static double rate_in(const json_t *stream, const char *key) {
    char *slash;
    double frames = (double)strtol(text_in(stream, key), &slash, 10);
    double seconds = *slash == '/' ? (double)strtol(slash + 1, NULL, 10) : 0;
    return frames > 0 && seconds > 0 ? fmin(fmax(frames / seconds, 1), RATE_LIMIT) : 0;
}

static void take_facts(footage_t *footage, const json_t *facts) {
    const json_t *streams = json_object_get(facts, "streams");
    const char *duration = text_in(json_object_get(facts, "format"), "duration");
    footage->duration = number_is_decimal(duration) ? fmax(number_double(duration), 0) : 0;
    for (size_t i = 0; i < json_array_size(streams); i++) {
        const json_t *stream = json_array_get(streams, i);
        footage->has_sound |= strcmp(text_in(stream, "codec_type"), "audio") == 0;
        if (footage->rate == 0 && strcmp(text_in(stream, "codec_type"), "video") == 0)
            footage->rate =
                fmax(rate_in(stream, "avg_frame_rate"), rate_in(stream, "r_frame_rate"));
    }
}

static bool probe(footage_t *footage, fault_t *fault) {
    // clang-format off
    char *const words[] = {
        "ffprobe", LOCAL_VIDEO_ONLY, "-of", "json", "-show_entries",
        "stream=codec_type,avg_frame_rate,r_frame_rate:format=duration", footage->input, NULL,
    };
    // clang-format on
    ffmpeg_t ffprobe;
    if (!ffmpeg_start(&ffprobe, words, FFMPEG_READ, fault))
        return fault_set(fault, "%s: %s", footage->path,
                         arena_format(&footage->arena, "%s", fault->text));
    json_t *facts = json_loadf(ffprobe.pipe, 0, NULL);
    take_facts(footage, facts);
    json_decref(facts);
    return (ffmpeg_finish(&ffprobe) && footage->rate > 0) || unreadable(footage, fault);
}

static char *spell(footage_t *footage, const char *format, ...) PRINTF_LIKE(2, 3);

// With a decimal point in any locale.
static char *spell(footage_t *footage, const char *format, ...) {
    char *text = arena_alloc(&footage->arena, 256);
    va_list arguments;
    va_start(arguments, format);
    number_vformat(text, 256, format, arguments);
    va_end(arguments);
    return text;
}

// The other stream is copied to nowhere, or some formats would count time from this one's start.
static bool start(footage_t *footage, bool sound, char *filter, ffmpeg_t *ffmpeg, fault_t *fault) {
    char *seconds = spell(footage, "%.6f", footage->seconds);
    // clang-format off
    char *const words[] = {
        "ffmpeg", "-xerror", LOCAL_VIDEO_ONLY, "-i", footage->input,
        "-map", sound ? "0:a:0" : "0:V:0", "-t", seconds, sound ? "-af" : "-vf", filter,
        "-c", sound ? "pcm_f32le" : "ppm", "-f", sound ? "f32le" : "image2pipe", "pipe:1",
        "-map", "0:V:0", "-map", "0:a:0?", "-t", seconds, "-c", "copy", "-f", "null", "-", NULL,
    };
    // clang-format on
    return ffmpeg_start(ffmpeg, words, FFMPEG_READ, fault);
}

// Each frame opens with three lines, of which the second gives its size.
static bool read_opening(FILE *pipe, int *width, int *height) {
    char lines[3][32], *rest;
    for (int i = 0; i < 3; i++)
        if (!fgets(lines[i], sizeof lines[i], pipe))
            return false;
    *width = (int)strtol(lines[1], &rest, 10);
    *height = (int)strtol(rest, NULL, 10);
    return true;
}

static bool read_frames(footage_t *footage, reel_t *reel, fault_t *fault) {
    int most = (int)(footage->seconds * footage->rate) + 2;
    double area = fmin(SHOWN_AREA, 0.99 * MEMORY_LIMIT / 3 / most);
    char *filter =
        spell(footage,
              "fps=%.6f:start_time=0,"
              "scale='clip(min(iw*sar,sqrt(%.0f*dar)),1,1920)':'clip(round(ow/dar),1,4096)',"
              "format=rgb24",
              footage->rate, area);
    ffmpeg_t ffmpeg;
    if (!start(footage, false, filter, &ffmpeg, fault))
        return false;
    *reel = (reel_t){.rate = footage->rate};
    for (int width, height; reel->frames < most && read_opening(ffmpeg.pipe, &width, &height);) {
        if (reel->frames == 0) {
            *reel = (reel_t){width, height, .rate = footage->rate};
            reel->pixels = memory_alloc(reel_frame_size(reel) * (size_t)most);
        }
        if (fread(reel_frame(reel, reel->frames), reel_frame_size(reel), 1, ffmpeg.pipe) != 1)
            break;
        reel->frames++;
    }
    return (ffmpeg_finish(&ffmpeg) && reel->frames > 0) || unreadable(footage, fault);
}

static bool read_sound(footage_t *footage, din_t *sound, fault_t *fault) {
    char *filter = spell(footage,
                         "aresample=%d:async=1:min_hard_comp=0.01:first_pts=0,"
                         "aformat=channel_layouts=stereo",
                         MIXER_RATE);
    ffmpeg_t ffmpeg;
    if (!start(footage, true, filter, &ffmpeg, fault))
        return false;
    size_t most = (size_t)((footage->seconds + 1) * MIXER_RATE);
    sound->samples = memory_alloc(sizeof(float[2]) * most);
    sound->frames = (int)fread(sound->samples, sizeof(float[2]), most, ffmpeg.pipe);
    return ffmpeg_finish(&ffmpeg) || unreadable(footage, fault);
}

static bool check_length(const footage_t *footage, double seconds, int limit, fault_t *fault) {
    return seconds < limit + 0.5 ||
           fault_set(fault,
                     _("%s: it lasts over the limit of %d s; give `seconds` to show its beginning"),
                     footage->path, limit);
}

static bool read_all(footage_t *footage, float seconds, int limit, reel_t *reel, din_t *sound,
                     fault_t *fault) {
    if (!check_file(footage->path, fault) || !probe(footage, fault) ||
        (seconds == 0 && !check_length(footage, footage->duration, limit, fault)))
        return false;
    double wanted = seconds > 0 ? seconds : limit + 1.0;
    footage->seconds = footage->duration > 0 ? fmin(wanted, footage->duration + 0.1) : wanted;
    if (!read_frames(footage, reel, fault) ||
        (footage->has_sound && !read_sound(footage, sound, fault)))
        return false;
    double got = fmax(reel->frames / reel->rate, (double)sound->frames / MIXER_RATE);
    if (got < 0.9 * fmin(footage->seconds, footage->duration) - 0.25)
        return fault_set(fault, _("%s: the video is cut short, after %.1f s of %.1f"),
                         footage->path, got, footage->duration);
    return check_length(footage, got, limit, fault);
}

bool footage_read(const char *path, float seconds, int limit, reel_t *reel, din_t *sound,
                  fault_t *fault) {
    footage_t footage = {path};
    footage.input = arena_format(&footage.arena, "file:%s", path);
    bool read = read_all(&footage, seconds, limit, reel, sound, fault);
    arena_free(&footage.arena);
    return read;
}
