#!/bin/bash
# The autopilot plays Sword, with a blade and with a skeleton, skilled and clumsy.
# shellcheck source=tests/program/common.sh
source "$(dirname "$0")/common.sh"

play() { limber play sword --autopilot --headless --json "$@" >result; }
clumsy='autopilot={delay: 0.6, aim_noise: 20, timing_noise: 0.4, turn_speed: 200}'

seeds=1
[ -z "${LIMBER_TEST_LONG:-}" ] || seeds=4
for seed in $(seq "$seeds"); do
    for moves in blade skeleton; do
        play --seed "$seed" --set "autopilot_moves=$moves" --record "$moves-$seed.limb"
        holds result '.outcome == "finished" and (.measures | .medal == 3 and .share_cut > 65 and .cut == 12)'
        play --seed "$seed" --set "autopilot_moves=$moves" --set "$clumsy"
        holds result '.outcome == "finished" and (.measures | .medal == 1 and .share_cut < 30 and .cut == 12)'
    done
done
limber replay skeleton-1.limb --verify --json >result
holds result '.verified and (.measures | .share_cut - 100 * .cut / (.cut + .missed) | fabs) < 0.001'

for level in gentle feast; do
    play --level "$level" --seed 1
    holds result '.measures.medal == 3'
done

# A turn that is capped ends, and is judged, though nothing was cut.
play --seed 1 --set cut_speed=20 --seconds 20
holds result '.outcome == "quit" and (.measures | .cut == 0 and .share_cut == 0 and .medal == 1)'

expect 1 'less power or tilt' limber play sword --autopilot --headless --set cannon.power=25
expect 1 'more power or tilt' limber play sword --autopilot --headless --set cannon.power=2
