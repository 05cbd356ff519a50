// The editor's tools. These keys are free for them: B, G, H, J, K, L, M, N, O, U, V, X and Y, alone
// or with Ctrl, but for Ctrl+Y.
#include "app/shell/editing/toolkit.h"

const tool_t *tool_at(int place) {
    static const tool_t *const tools[TOOL_LIMIT + 1] = {
        &scenery_tool, &terrain_tool,  &bounds_tool,  &link_tool,      &group_tool, &ungroup_tool,
        &prefab_tool,  &grey_box_tool, &replace_tool, &colliders_tool, &plays_tool, NULL,
    };
    return tools[place];
}
