// The commands, a file each.
#pragma once
#include "cli/call.h"

extern const command_t launcher_command, demo_command, list_command, devices_command, play_command,
    replay_command, check_command, new_command, motion_command, players_command, study_command,
    report_command, export_command, tune_command, edit_command, online_command;
