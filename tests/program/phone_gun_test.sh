# A phone in the real Chromium finishes a drill of Patrol, and so does a gun through the real X.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
screen=320x240
source "$(dirname "$0")/window.sh"
source "$project/tests/program/pairing.sh"

printf 'kind: land\nterrain: {tiles: 1, height: 0}\nbound: 20\ntour: [[0, 5, 20], [0, 0, 0]]\n' >flat.yaml
# The board is 14° to the left.
cat >drill.yaml <<'END'
kind: patrol-level
title: Drill
use: [flat.yaml]
drill: true
starts: [{at: [0, 0, 0], radius: 0}]
people: [{team: enemy, role: board, at: [-2, 0, -8]}]
triggers:
  - {id: hit, event: hit_enemy, actions: [{do: clear}]}
  - {id: reload, after: hit, event: reload, actions: [{do: clear}]}
  - {id: jump, after: reload, event: jump, actions: [{do: clear}]}
  - {id: crouch, after: jump, event: crouch, actions: [{do: clear}]}
  - {id: scope, after: crouch, event: scope, actions: [{do: clear}]}
  - {after: scope, event: recalibrated, actions: [{do: finish}]}
END

open_window play patrol --level drill.yaml --set rifle.reload=0.1 --data data --pair 127.0.0.1:0
read_pairing
browse gun "$link"
close_window TERM
verify_latest
holds out '.verified and .outcome == "finished" and .measures.kills == 1'

# A count is 0.11°, so it sweeps the board's 4° without knowing where a pause left it.
sweep() {
    [ -s answer ] && return
    if shows 'Paused - Limber'; then key F1; fi
    xdotool mousemove_relative -- -15 0 key Control_L sleep 0.2 key F2 F3 F4 z z F5
    false
}
rm answer
open_window play patrol --level drill.yaml --set rifle.reload=0.1 --set jump=0.05 --seconds 60 \
    --data data --json
await sweep
wait "$window"
holds answer '.outcome == "finished" and .measures.kills == 1'
