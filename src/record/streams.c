#include "record/streams.h"

#include <string.h>

enum {
    INPUT_POSES = 9,
    POSE_COLUMNS = 7,
    INPUT_SENSES = INPUT_POSES + TRACKED_COUNT * POSE_COLUMNS,
    SENSE_COLUMNS = 11,
    INPUT_JOINTS = INPUT_SENSES + SENSE_COLUMNS,
    INPUT_SEAT = INPUT_JOINTS + JOINT_COUNT * 3,
    INPUT_GUN = INPUT_SEAT + 1 + CHOICE_LIMIT,
    INPUT_COLUMNS = INPUT_GUN + 2,
};
enum { EVENT_COLUMNS = 8, SAMPLE_COLUMNS = 9, PAUSE_COLUMNS = 4, END_COLUMNS = 3 };
enum { STRESSOR_COLUMNS = 8 };

_Static_assert(TRACKED_STEPS == 2048 && TRACKED_ROTATION_STEPS == 16384 && SKELETON_STEPS == 512,
               "these units are part of the format");

int stream_columns(stream_t stream, const limb_header_t *header) {
    const int columns[STREAM_COUNT] = {
        [STREAM_INPUTS] = INPUT_COLUMNS * header->players,
        [STREAM_HASHES] = 1,
        [STREAM_EVENTS] = EVENT_COLUMNS,
        [STREAM_SNAPSHOTS] = 1 + snapshot_word_count(header->shape),
        [STREAM_SAMPLES] = SAMPLE_COLUMNS,
        [STREAM_FRAMES] = 1,
        [STREAM_PAUSES] = PAUSE_COLUMNS,
        [STREAM_END] = END_COLUMNS,
        [STREAM_STRESSORS] = STRESSOR_COLUMNS,
    };
    return columns[stream];
}

static void pose_to_fields(const tracked_pose_t *pose, int64_t *fields) {
    for (int i = 0; i < COUNT_OF(pose->position); i++)
        *fields++ = pose->position[i];
    for (int i = 0; i < COUNT_OF(pose->rotation); i++)
        *fields++ = pose->rotation[i];
}

static tracked_pose_t pose_from_fields(const int64_t *fields) {
    tracked_pose_t pose;
    for (int i = 0; i < COUNT_OF(pose.position); i++)
        pose.position[i] = (int16_t)*fields++;
    for (int i = 0; i < COUNT_OF(pose.rotation); i++)
        pose.rotation[i] = (int16_t)*fields++;
    return pose;
}

static void senses_to_fields(const input_t *input, int64_t *fields) {
    const calibration_t *range = &input->calibration;
    const int64_t senses[SENSE_COLUMNS] = {input->heard,
                                           input->unlocked,
                                           range->left_handed,
                                           range->low[SIDE_LEFT],
                                           range->low[SIDE_RIGHT],
                                           range->high[SIDE_LEFT],
                                           range->high[SIDE_RIGHT],
                                           range->facing,
                                           range->turn,
                                           input->skeleton_age,
                                           input->skeleton.seen};
    memcpy(fields, senses, sizeof senses);
    for (int i = 0; i < JOINT_COUNT * 3; i++)
        fields[SENSE_COLUMNS + i] = input->skeleton.joints[i / 3][i % 3];
}

static void senses_from_fields(const int64_t *fields, input_t *input) {
    input->heard = (int32_t)fields[0];
    input->unlocked = (uint32_t)fields[1];
    input->calibration = (calibration_t){(int16_t)fields[2],
                                         {(int16_t)fields[3], (int16_t)fields[4]},
                                         {(int16_t)fields[5], (int16_t)fields[6]},
                                         (int16_t)fields[7],
                                         (int16_t)fields[8]};
    input->skeleton_age = (int32_t)fields[9];
    input->skeleton.seen = (uint16_t)fields[10];
    for (int i = 0; i < JOINT_COUNT * 3; i++)
        input->skeleton.joints[i / 3][i % 3] = (int16_t)fields[SENSE_COLUMNS + i];
}

// The players' columns for one field stand together, so that a new field goes at the end.
void inputs_to_row(const input_t *inputs, int players, int64_t *cells) {
    for (int player = 0; player < players; player++) {
        const input_t *input = &inputs[player];
        int64_t fields[INPUT_COLUMNS] = {input->buttons,
                                         input->axes[AXIS_RIGHT],
                                         input->axes[AXIS_FORWARD],
                                         input->axes[AXIS_YAW],
                                         input->axes[AXIS_PITCH],
                                         input->buttons_age,
                                         input->axes_age,
                                         input->sway,
                                         input->poses_age};
        for (int part = 0; part < TRACKED_COUNT; part++)
            pose_to_fields(&input->poses[part], &fields[INPUT_POSES + part * POSE_COLUMNS]);
        senses_to_fields(input, &fields[INPUT_SENSES]);
        fields[INPUT_SEAT] = input->seated;
        for (int i = 0; i < CHOICE_LIMIT; i++)
            fields[INPUT_SEAT + 1 + i] = input->choices[i];
        fields[INPUT_GUN] = input->gun_yaw;
        fields[INPUT_GUN + 1] = input->gun_pitch;
        for (int i = 0; i < INPUT_COLUMNS; i++)
            cells[i * players + player] = fields[i];
    }
}

void inputs_from_row(row_t row, int players, input_t *inputs) {
    for (int player = 0; player < players; player++) {
        int64_t fields[INPUT_COLUMNS];
        for (int i = 0; i < INPUT_COLUMNS; i++)
            fields[i] = row_cell(row, i * players + player);
        inputs[player] = (input_t){
            .buttons = (uint32_t)fields[0],
            .axes = {(int16_t)fields[1], (int16_t)fields[2], (int16_t)fields[3],
                     (int16_t)fields[4]},
            .buttons_age = (int32_t)fields[5],
            .axes_age = (int32_t)fields[6],
            .sway = (int16_t)fields[7],
            .poses_age = (int32_t)fields[8],
            .gun_yaw = (int16_t)fields[INPUT_GUN],
            .gun_pitch = (int16_t)fields[INPUT_GUN + 1],
        };
        for (int part = 0; part < TRACKED_COUNT; part++)
            inputs[player].poses[part] =
                pose_from_fields(&fields[INPUT_POSES + part * POSE_COLUMNS]);
        senses_from_fields(&fields[INPUT_SENSES], &inputs[player]);
        inputs[player].seated = (int16_t)fields[INPUT_SEAT];
        for (int i = 0; i < CHOICE_LIMIT; i++)
            inputs[player].choices[i] = (int16_t)fields[INPUT_SEAT + 1 + i];
    }
}

int64_t hash_to_cell(uint64_t hash) {
    return (int16_t)(uint16_t)hash;
}

static int64_t float_to_cell(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static float float_from_cell(int64_t cell) {
    float value;
    memcpy(&value, &(int32_t){(int32_t)cell}, sizeof value);
    return isfinite(value) ? value : 0;
}

// Held within about 140 years either way, so that sums and differences cannot overflow.
static int64_t time_from_cell(int64_t cell) {
    const int64_t limit = INT64_C(1) << 52;
    return cell < -limit ? -limit : cell > limit ? limit : cell;
}

void event_to_row(const event_t *event, int64_t *cells) {
    cells[0] = event->tick;
    cells[1] = event->time;
    cells[2] = event->kind;
    cells[3] = event->subject;
    cells[4] = float_to_cell(event->place.x);
    cells[5] = float_to_cell(event->place.y);
    cells[6] = float_to_cell(event->place.z);
    cells[7] = float_to_cell(event->value);
}

event_t event_from_row(row_t row) {
    return (event_t){
        .tick = (uint32_t)row_tick(row),
        .time = time_from_cell(row_cell(row, 1)),
        .kind = (int32_t)row_cell(row, 2),
        .subject = (int32_t)row_cell(row, 3),
        .place = {float_from_cell(row_cell(row, 4)), float_from_cell(row_cell(row, 5)),
                  float_from_cell(row_cell(row, 6))},
        .value = float_from_cell(row_cell(row, 7)),
    };
}

bool events_match(const event_t *a, const event_t *b) {
    event_t retimed = *b;
    retimed.time = a->time;
    int64_t first[EVENT_COLUMNS], second[EVENT_COLUMNS];
    event_to_row(a, first);
    event_to_row(&retimed, second);
    return memcmp(first, second, sizeof first) == 0;
}

void snapshot_to_row(uint32_t tick, const int32_t *words, int count, int64_t *cells) {
    *cells++ = tick;
    for (int i = 0; i < count; i++)
        cells[i] = words[i];
}

void snapshot_from_row(row_t row, snapshot_shape_t stored, snapshot_shape_t shape, int32_t *words) {
    const int held[] = {1 + 7 * stored.poses, stored.values, stored.marks};
    const int wanted[] = {1 + 7 * shape.poses, shape.values, shape.marks};
    for (int part = 0, column = 1; part < COUNT_OF(held); column += held[part++])
        for (int i = 0; i < wanted[part]; i++)
            *words++ = i < held[part] ? (int32_t)row_cell(row, column + i) : 0;
}

void sample_to_row(const sample_t *sample, int64_t *cells) {
    cells[0] = sample->time;
    cells[1] = sample->player;
    cells[2] = sample->device;
    cells[3] = sample->channel;
    cells[4] = sample->value;
    cells[5] = sample->y;
    cells[6] = sample->z;
    cells[7] = sample->w;
    cells[8] = sample->tracker;
}

sample_t sample_from_row(row_t row) {
    return (sample_t){
        .time = time_from_cell(row_cell(row, 0)),
        .player = clampi((int32_t)row_cell(row, 1), 0, PLAYER_LIMIT - 1),
        .device = (sample_device_t)row_cell(row, 2),
        .channel = (int32_t)row_cell(row, 3),
        .value = (int32_t)row_cell(row, 4),
        .y = (int32_t)row_cell(row, 5),
        .z = (int32_t)row_cell(row, 6),
        .w = (int32_t)row_cell(row, 7),
        .tracker = (int32_t)row_cell(row, 8),
    };
}

frame_time_t frame_from_row(row_t row) {
    return time_from_cell(row_cell(row, 0));
}

void pause_to_row(const pause_t *pause, int64_t *cells) {
    cells[0] = pause->tick;
    cells[1] = pause->from;
    cells[2] = pause->to;
    cells[3] = pause->planned;
}

pause_t pause_from_row(row_t row) {
    return (pause_t){(uint32_t)row_tick(row), time_from_cell(row_cell(row, 1)),
                     time_from_cell(row_cell(row, 2)), row_cell(row, 3) != 0};
}

void stressor_to_row(const stressor_t *stressor, int which, int64_t *cells) {
    cells[0] = stressor->tick;
    cells[1] = which;
    cells[2] = stressor->state;
    cells[3] = stressor->planned;
    cells[4] = stressor->due;
    cells[5] = stressor->onset;
    cells[6] = stressor->sound;
    cells[7] = stressor->end;
}

void stressor_from_row(row_t row, stressor_list_t stressors) {
    int64_t which = row_cell(row, 1);
    if (which < 0 || which >= stressors.count)
        return;
    stressor_t *out = &stressors.items[which];
    out->tick = (uint32_t)row_tick(row);
    out->state = row_cell(row, 2) == STRESSOR_PRESENTED ? STRESSOR_PRESENTED : STRESSOR_UNSHOWN;
    out->planned = (uint32_t)row_cell(row, 3);
    out->due = time_from_cell(row_cell(row, 4));
    out->onset = time_from_cell(row_cell(row, 5));
    out->sound = time_from_cell(row_cell(row, 6));
    out->end = time_from_cell(row_cell(row, 7));
}

void end_to_row(const limb_end_t *end, int64_t *cells) {
    cells[0] = end->ticks;
    cells[1] = end->outcome;
    cells[2] = (int64_t)end->hash;
}

bool end_from_row(row_t row, limb_end_t *out) {
    int64_t outcome = row_cell(row, 1);
    if (outcome < OUTCOME_FINISHED || outcome > OUTCOME_QUIT)
        return false;
    *out = (limb_end_t){(outcome_t)outcome, (uint32_t)row_tick(row), (uint64_t)row_cell(row, 2)};
    return true;
}
