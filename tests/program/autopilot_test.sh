# The autopilot finishes every level, and each recording verifies. Seed 1 of level 1 has the pinned
# hash, here in a locale with decimal commas.
source "$(dirname "$0")/common.sh"

localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
[ "$(LOCPATH=$scratch LC_ALL=de_DE.UTF-8 locale decimal_point)" = , ]
seeds=1
[ -z "${LIMBER_TEST_LONG:-}" ] || seeds=20

for level in $(limber list --json | jq -r '.[0].levels[].name'); do
    for seed in $(seq "$seeds"); do
        env LOCPATH="$scratch" LC_ALL=de_DE.UTF-8 "$program" play hook --level "$level" --seed "$seed" \
            --autopilot --headless --record "$level-$seed.limb" --json >"$level-$seed.json"
        holds "$level-$seed.json" '.outcome == "finished" and .measures.swings >= 5'
        limber replay "$level-$seed.limb" --verify --json >out
        holds out ".verified and del(.verified) == $(cat "$level-$seed.json")"
    done
done
holds forest-1.json ".hash == \"$(cat "$project/tests/exact/pinned-hash.txt")\""
