# A phone in the real Chromium steers and gets up after a crash, with its sensors and without.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
screen=320x240
source "$(dirname "$0")/window.sh"
source "$project/tests/program/pairing.sh"

cat >land.yaml <<'END'
kind: land
terrain: {tiles: 8}
tour: [[0, 9, 9], [0, 0, 0]]
roads: [{width: 12, points: [[0, 0, 220], [0, 0, -220]]}]
sorts: [{id: wall, bulks: [{at: [0, 2, 0], size: [4, 8, 1]}]}]
props: [{sort: wall, at: [0, 0, 105]}]
END
# A narrow wall lies dead ahead, with tokens to its left and dizzy ones to its right.
{
    cat <<'END'
kind: race-track
title: Wall
use: [land.yaml]
nodes: [{at: [0, 0, 200]}, {at: [0, 0, -200]}, {at: [100, 0, -200]}, {at: [100, 0, 200]}]
checkpoints:
  - {id: line, at: [0, 0, 150], next: mid}
  - {id: mid, at: [0, 0, -50], next: far}
  - {id: far, at: [100, 0, 0], next: line}
spawns: [[0, 0, 154], [3, 0, 154], [0, 0, 158], [3, 0, 158], [0, 0, 162], [3, 0, 162], [0, 0, 166], [3, 0, 166]]
tokens:
END
    for z in {98..120}; do
        echo "  - {at: [-3, 1, $z]}"
        echo "  - {at: [4, 1, $z], kind: dizzy}"
    done
} >wall.yaml

for way in tilted senseless; do
    rm said
    open_window play race --level wall.yaml --set racers=1 --set intro=0 --set crash_seconds=60 \
        --data data --pair 127.0.0.1:0
    read_pairing
    browse wheel "$link" "$way"
    close_window TERM
    verify_latest
    holds out '.verified and .measures.crashes >= 1 and .measures.tokens >= 1'
done
