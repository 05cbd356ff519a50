# The autopilot finishes Patrol's generated levels, and a recording finds its world again by its seed.
source "$(dirname "$0")/common.sh"

play() { "$1" play patrol --level unknown --autopilot --headless --json --seed "$2" --record "$2.limb" "${@:3}"; }

play "$program" 51 --set enemies=4 --set allies=4 >few.json
holds few.json '.outcome == "finished" and .seed == 51'
limber replay 51.limb --verify --json >out
holds out ".verified and del(.verified) == $(cat few.json)"

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0
for seed in $(seq 50); do
    play "${LIMBER_OPTIMISED:-$program}" "$seed" >play.json
    holds play.json '.outcome == "finished" and .measures.enemies == 40'
done
