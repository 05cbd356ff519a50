#!/bin/bash
# The autopilot plays every course of Flight and Ride, skilled and clumsy, and a teacher tells
# another story.
# shellcheck source=tests/program/common.sh
source "$(dirname "$0")/common.sh"

play() { limber play "$@" --autopilot --headless --json >result; }
clumsy='autopilot={delay: 0.45, aim_noise: 4, timing_noise: 0.25, turn_speed: 100}'

seeds=1
[ -z "${LIMBER_TEST_LONG:-}" ] || seeds=3
for seed in $(seq "$seeds"); do
    for course in flight/{morning,river,peaks}/55 ride/{village,mushrooms,castle}/40; do
        IFS=/ read -r game level gold <<<"$course"
        play "$game" --level "$level" --seed "$seed" --record "$level-$seed.limb"
        holds result ".outcome == \"finished\" and (.measures | .medal == 3 and .time > 0.8 * $gold and .time < 0.93 * $gold)"
        holds result '(.seconds - .measures.time - 3 | fabs) < 0.001 and (.measures | .flaps // .shakes) > 40'
        [ -n "${LIMBER_TEST_LONG:-}" ] || [ "$level" = peaks ] || [ "$level" = castle ] || continue
        play "$game" --level "$level" --seed "$seed" --set "$clumsy"
        holds result '.outcome == "finished" and .measures.medal == 1'
    done
done
limber replay river-1.limb --verify --json >result
holds result '.verified and .measures.rings == 15'

for game in flight ride; do
    play "$game" --level roam --seed 1
    holds result '.outcome == "finished" and (.measures | .time == null and .medal == 0 and .distance > 300)'
done

export XDG_CONFIG_HOME=$PWD/config
mkdir -p config/limber/kingdom
printf 'kind: story\nchapters: [{id: ride, opning: [Hello]}]\n' >config/limber/kingdom/story.yaml
expect 1 config/limber/kingdom/story.yaml:2: limber play ride --autopilot --headless
sed -i s/opning/opening/ config/limber/kingdom/story.yaml
play ride --seconds 4 --record told.limb
echo broken >config/limber/kingdom/story.yaml
limber replay told.limb --verify --json >result
holds result .verified
