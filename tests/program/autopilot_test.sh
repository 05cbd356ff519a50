# The autopilot plays the game from the tutorial to the credits, and any level outside its story.
# Each recording verifies. Seed 1 of level 1 has the pinned hash, here in a locale with decimal commas.
source "$(dirname "$0")/common.sh"

localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
[ "$(LOCPATH=$scratch LC_ALL=de_DE.UTF-8 locale decimal_point)" = , ]
seeds=1
[ -z "${LIMBER_TEST_LONG:-}" ] || seeds=20

play() { env LOCPATH="$scratch" LC_ALL=de_DE.UTF-8 "$player" play hook --autopilot --headless --json "$@"; }

# check PLAY: its JSON.
check() {
    echo "$1" >play.json
    holds play.json '.outcome == "finished" and (.level == "grove" or .measures.swings >= 5)'
    "$player" replay "$(jq -r .recording play.json)" --verify --json >out
    holds out ".verified and del(.verified) == $1"
}

for seed in $(seq "$seeds"); do
    # The sanitizers are slow, so later seeds go without them.
    [ "$seed" -le 2 ] && player=$program || player=${LIMBER_OPTIMISED:-$program}
    play --onward --seed "$seed" >"game-$seed.json"
    holds "game-$seed.json" '.credits and [.level, .onward[].level] == ["tutorial", "forest", "gorge", "heights"]'
    while read -r one; do
        check "$one"
    done < <(jq -c 'del(.onward, .credits), .onward[]' "game-$seed.json")
    for level in $(limber list --json | jq -r --slurpfile game "game-$seed.json" \
        '[.[0].levels[].name] - ($game[0] | [.level, .onward[].level]) | .[]'); do
        check "$(play --level "$level" --seed "$seed")"
    done
done
holds game-1.json ".onward[0].hash == \"$(cat "$project/tests/exact/pinned-hash.txt")\""
