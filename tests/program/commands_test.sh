# The command line: help, wrong calls, list, play and check.
source "$(dirname "$0")/common.sh"

for command in "" demo list play replay check players; do
    expect 0 "" limber $command --help
    grep -q -- "--data DIR" out
done
expect 2 '"replay"' limber relpay
expect 2 "GAME is missing" limber play
expect 2 '"hook"' limber play hok
expect 2 "--headless" limber play hook --headles5
expect 2 "--level needs a value" limber play hook --level
expect 2 "takes no value" limber play hook --autopilot=yes
expect 2 "one word too many" limber list all
expect 2 "nobody plays" limber play hook --headless
expect 2 '"12abc"' limber play hook --headless --seconds 12abc
expect 2 '"-1"' limber play hook --headless --seconds 1 --seed -1
expect 2 '"gravity"' limber play hook --headless --seconds 1 --set gravty=9 --json
holds out '.error | test("gravty")'
expect 1 "heights, tutorial" limber play hook --headless --seconds 1 --level woods
expect 1 "no display" limber play hook
expect 1 "no display" limber
[ ! -e .local ] || fail "a wrong call made a data folder"

limber list --json >out
holds out '.[0].game == "hook" and ([.[0].levels[].name] | .[:2] == ["tutorial", "forest"])'
mapfile -t levels < <(jq -r '.[].levels[].file' out)
limber check "${levels[@]}" "$project"/content/{,*/}*.yaml >/dev/null
limber check --reference | diff - "$project/docs/content-reference.md"

# A play stops at its limit, and a replay tells the same story.
limber play hook --headless --autopilot --seconds 8 --seed 7 --json >first
holds first '.outcome == "quit" and .ticks == 960 and .seconds == 8 and .seed == 7 and .level == "tutorial"'
holds first ".recording | startswith(\"$scratch/.local/share/limber/\")"
limber replay "$(jq -r .recording first)" --json | diff - first

# The seed and the settings decide a play, and the recording carries both.
play() { limber play hook --headless --autopilot --seconds 8 --data other --json "$@"; }
hash=$(jq .hash first)
play --seed 7 --set snapshot_rate=7 >out && holds out ".hash == $hash"
play --seed 8 >out && holds out ".hash != $hash"
play --seed 7 --set gravity=9.8 --record light.limb >out && holds out ".hash != $hash"
limber replay light.limb --verify --json >out && holds out .verified

# A recording replaces nothing, and names nobody.
cp light.limb kept.limb
expect 1 "never replaces" play --record light.limb
cmp light.limb kept.limb
mkdir Roberta && cp "$project/content/hook/levels/tutorial.yaml" Roberta/mine.yaml
limber play hook --headless --seconds 1 --player Roberta --level Roberta/mine.yaml --record "$(mktemp -p .)" --json >out
holds out '.level == "mine" and .measures.accuracy == null'
rm Roberta/mine.yaml
limber replay "$(jq -r .recording out)" --verify >/dev/null
zstd -dc "$(jq -r .recording out)" >unpacked
grep -qa "First Light" unpacked
! grep -qa Roberta unpacked || fail "the recording holds a name"

# The autopilot's plays are nobody's.
[ "$(sqlite3 .local/share/limber/library.db 'SELECT count(*), count(player) FROM plays')" = "2|1" ]

cat >gap.yaml <<'LEVEL'
kind: hook-level
title: A "gap"
checkpoints: [{at: [0, 40, 0]}, {at: [0, 36, -50]}]
decks: [{at: [0, 40, 0]}, {at: [0, 36, -50]}]
crystals: [{at: [0, 60, -25]}]
LEVEL
sed 's/crystals/cristals/' gap.yaml >misspelt.yaml
expect 1 "misspelt.yaml:5:1: " limber check misspelt.yaml absent.yaml gap.yaml --play --json
holds out '[.[].ok] == [false, false, true] and (.[0].error | test("crystals")) and .[2].play.outcome == "finished"'
expect 1 "misspelt.yaml:5:1: " limber play hook --level misspelt.yaml --headless --autopilot
{ cat gap.yaml && echo "next: Gorge"; } >onward.yaml
expect 1 'onward.yaml:6:7: ' limber check onward.yaml
{ cat gap.yaml && printf 'next: gorge\nmusic: hights\n'; } >scored.yaml
expect 1 'scored.yaml:7:8: ' limber check scored.yaml
limber check gap.yaml --graph | grep -c -e 'digraph "A \\"gap\\""' -e 'checkpoint0 -> checkpoint1' | grep -qx 2
if [ -n "${LIMBER_TEST_LONG:-}" ]; then
    sed '/crystals/d' gap.yaml >impossible.yaml
    expect 1 "no way on from checkpoint 0 of 1" limber check impossible.yaml --play
fi

expect 2 "goes before its flags" limber --json list

# With no OpenXR runtime, it says what to install.
XR_RUNTIME_JSON=absent expect 1 "Install SteamVR" limber --xr
XR_RUNTIME_JSON=absent expect 1 "Install SteamVR" limber play hook --xr
expect 2 "cannot go with --xr" limber play hook --xr --headless --autopilot

# A name that is not UTF-8 costs no key of the JSON.
cp gap.yaml $'caf\xe9.yaml'
expect 1 "No such file" limber check $'caf\xe9.yaml' $'absent\xe9.yaml' --play --json
holds out '.[0].play.level == "caf?" and .[1].file == "absent?.yaml" and .[1].error != null'

# A fault in one shipped level is not blamed on another file.
mkdir -p broken/limber-content
cp "$program" broken/limber
cp -r "$project/content/." broken/limber-content
cp misspelt.yaml broken/limber-content/hook/levels
expect 0 "" broken/limber check gap.yaml
