# Several players from the command line.
source "$(dirname "$0")/common.sh"

play() { limber play race --autopilot --headless --seed 3 --seconds 14 --json "$@"; }

play --players 4 --record four.limb >four.json
play --players 4 --record again.limb >again.json
play --record one.limb >one.json
holds four.json ".hash == $(jq .hash again.json) and .hash != $(jq .hash one.json)"
expect 0 "" limber replay four.limb --verify --shot four.png --at 13 --size 320x180
[ -s four.png ] || fail "there is no picture"

expect 2 "--players" play --players 5
expect 2 "whole number" play --players 2.5
expect 2 "hook is for one player" limber play hook --players 2 --autopilot --headless
expect 2 "a headset is for one player" limber play race --players 2 --xr
