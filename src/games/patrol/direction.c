// Runs a level's triggers: what is said, who is sent or shown, and when it ends.
#include "games/patrol/field.h"

static void perform(void *context, const trigger_t *trigger, const action_t *action) {
    const theatre_t *theatre = context;
    mission_t *mission = theatre->mission;
    if (action->action == ACTION_SAY)
        mission->line = ++mission->lines;
    // The words of a trigger that repeats are a remark, which gives way once it has been spoken.
    if ((action->action == ACTION_SAY && !trigger->repeat) || action->action == ACTION_CLEAR)
        mission->briefing = mission->prompt.say;
    if (action->action == ACTION_CLEAR)
        mission->line = 0;
    if (action->action == ACTION_SEND)
        agent_go(&theatre->agents[action->who], PLAN_SENT, action->at);
    if (action->action == ACTION_SHOW && action->who >= 0)
        agent_show(theatre, action->who);
    if (action->action == ACTION_SHOW && action->barrier >= 0)
        mission->exposed[action->barrier] = true;
    mission->finished |= action->action == ACTION_FINISH;
}

void direction_step(const theatre_t *theatre, const input_t *input, uint32_t pressed) {
    mission_t *mission = theatre->mission;
    if (mission->line && (input->heard == mission->line || pressed & PATROL_BUTTON_SKIP)) {
        mission->line = 0;
        mission->prompt.say = mission->briefing;
    }
    pose_t head =
        seat_part(&theatre->player->aim.seat, TRACKED_HEAD, figure_eye(theatre, THE_PLAYER));
    trigger_subject_t subject = {
        head.position,  quat_rotate(head.rotation, VEC3_AHEAD), -1, &mission->line, perform,
        (void *)theatre};
    triggers_step(&theatre->world->level->triggers, theatre->triggers, &mission->prompt, subject,
                  theatre->events);
}
