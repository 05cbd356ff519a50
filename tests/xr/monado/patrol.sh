# patrol.sh PROGRAM MONADO: a tracked hand aims Patrol's rifle apart from the view.
source "$(dirname "$0")/rig.sh"

# The board is 30° to the right of where the player looks.
cat >drill.yaml <<'END'
kind: patrol-level
title: Drill
use: [patrol/canyon.yaml]
drill: true
starts: [{at: [0, 0, 20], radius: 0}]
people: [{role: board, at: [3.2, 0, 14.5], yaw: 150}]
triggers:
  - {id: scope, event: scope, actions: [{do: say, text: "Fire with {fire}."}]}
  - {after: scope, event: hit_enemy, actions: [{do: finish}]}
END
# leaves TITLE: a loaded machine may miss a press.
leaves() { press "right trigger" && ! shows "$1 - Limber"; }
# A loaded machine may stall, which pauses.
plays() {
    if shows "Get ready - Limber"; then key Return; fi
    if shows "Paused - Limber"; then press "right b"; fi
    shows "Drill - Limber"
}
# The compositor lags, so this waits for sand in both eyes.
is_sunny() {
    plays && shoot patrol && [ "$(convert "$pictures/patrol.png" -format \
        '%[fx:min(p{120,480}.r - p{120,480}.b, p{600,480}.r - p{600,480}.b) > 0.15]' info:)" = 1 ]
}
hits() {
    if plays; then press "left trigger" && press "right trigger"; fi
    shows "Results - Limber"
}

move "head pose 0 1.6 0 0 0" "left tracked 1" "right tracked 1" "left pose -0.2 1.4 0 0 0" \
    "right pose 0.2 1.4 0 0 0"
open_limber play patrol --level drill.yaml --xr
await shows "Headset - Limber"
set_aside
await leaves Headset
move "right pose 0.2 1.3 -0.3 -30 -40"
xdotool search --class limber windowfocus --sync
move "right pose 0.2 1.3 -0.3 -30 0"
await is_sunny
await hits
close_limber
verify_latest
holds out '.outcome == "finished" and .measures.kills == 1 and .measures.aim_error < 4'
