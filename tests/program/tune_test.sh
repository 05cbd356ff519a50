# The tuner finds the gravity and the jump with which a play was made, from where that play ended.
source "$(dirname "$0")/common.sh"

cat >ledge.yaml <<'END'
kind: hook-level
title: Ledge
forest: {depth: 0}
checkpoints: [{at: [0, 300, 0]}, {at: [0, 300, 90]}]
decks: [{at: [0, 300, 0], length: 2}, {at: [0, 300, 90]}]
END

# search FILE SETTINGS TARGETS
search() {
    cat >"$1" <<END
kind: search
game: hook
settings: [$2]
plays: [{level: ledge.yaml, to: [0, 300, 0], moves: [{seconds: 0.1}, {seconds: 2, hold: [jump, forward]}]}]
targets: [$3]
END
}

search planted.yaml 'gravity=9.3, jump_speed=4.2' '{measure: miss}, {measure: top_speed}, {measure: distance}'
echo 'parameters: [{key: vine_power, least: 1, most: 2}]
generations: 1' >>planted.yaml
limber tune planted.yaml --json >planted
targets=$(jq -r '[.before.measures | to_entries[] | "{measure: \(.key), aim: \(.value), within: 0.1}"] | join(", ")' planted)

search find.yaml '' "$targets"
echo 'parameters: [{key: gravity, least: 2, most: 30}, {key: jump_speed, least: 1, most: 12}]' >>find.yaml
limber check find.yaml >out
limber tune find.yaml --json >found
holds found '.before.parameters.gravity == 14 and .before.cost > 100 and .after.cost < 1'
holds found '(.after.parameters.gravity - 9.3 | fabs) < 0.2 and (.after.parameters.jump_speed - 4.2 | fabs) < 0.2'

# It repeats exactly, however the threads fall, and its file plays.
echo 'generations: 4' >>find.yaml
limber tune find.yaml --out one.yaml >out
taskset -c 0 "$program" tune find.yaml --out two.yaml >out
limber tune find.yaml --out three.yaml --seed 2 >out
cmp one.yaml two.yaml
cmp -s one.yaml three.yaml && fail "another seed gave the same settings"
limber check find-settings.yaml >out
limber play hook --level ledge.yaml --settings find-settings.yaml --headless --seconds 0.1 --record a.limb >out
limber play hook --level ledge.yaml --settings find-settings.yaml --set gravity=3 --headless --seconds 0.1 >out
expect 1 'these settings are for hook, not race' limber play race --settings one.yaml --headless --autopilot

expect 1 'not a settings file' limber tune find.yaml --out ledge.yaml
grep -q hook-level ledge.yaml
sed 's/key: gravity/key: gravty/' find.yaml >bad.yaml
expect 1 'bad.yaml:6:20:' limber tune bad.yaml
sed 's/most: 30/most: 300/' find.yaml >bad.yaml
expect 1 'can only be from 1 to 50' limber tune bad.yaml
sed 's/measure: miss/measure: accuracy/' find.yaml >bad.yaml
expect 1 'no play gave a value of "accuracy"' limber tune bad.yaml
