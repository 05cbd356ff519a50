# Level changes, the ending and ghosts, through the real window.
source "$(dirname "$0")/window.sh"

# Walking straight on leads off the first level's deck, through its fog, and to the second's finish.
cat >"$levels/ledge.yaml" <<'END'
kind: hook-level
title: Ledge
order: 1
next: landing
forest: {spacing: 60, depth: 20}
checkpoints: [{id: start, at: [0, 50, 0]}, {id: fog, at: [0, 36, -9], radius: 9, airborne: true}]
decks: [{at: [0, 50, 0], width: 8, length: 6}]
END
cat >"$levels/landing.yaml" <<'END'
kind: hook-level
title: Landing
order: 2
ending: [It is over., "And that is all there is to say, though it takes a good while to say it."]
credits: [Made for a test, Thank you]
forest: {spacing: 60, depth: 20}
checkpoints:
  - {id: start, at: [0, 50, 0]}
  - {id: middle, at: [0, 50, -8], radius: 3}
  - {id: end, at: [0, 50, -14], radius: 3}
decks: [{at: [0, 50, -5], width: 12, length: 30}]
END

# walk_to TITLE: a loaded machine may stall at any time, which pauses and lets go of the key.
walk_to() {
    if shows "Paused - Limber"; then xdotool keyup w sleep 0.5 key Escape sleep 0.2 keydown w; fi
    shows "$1 - Limber"
}

# From the launcher to the credits, on one press of a key. The level changes while another program
# has the library locked.
open_window --data data
await shows Limber
key Return Return
await walk_to Ledge
exec 4> >(sqlite3 data/library.db)
printf '.timeout 10000\nBEGIN IMMEDIATE;\n.shell touch locked\n' >&4
await test -e locked
xdotool keydown w
await walk_to Landing
exec 4>&-
await walk_to "The end"
xdotool keyup w key Escape
await shows "Credits - Limber"
key Escape
await shows "Results - Limber"
[ "$(ask "SELECT group_concat(level || ' ' || outcome) FROM plays")" = "ledge finished,landing finished" ] ||
    fail "the library has $(ask 'SELECT * FROM plays')"
for level in ledge landing; do
    cp "data/$(ask "SELECT recording FROM plays WHERE level = '$level'")" "$level.limb"
    limber replay "$level.limb" --verify >out
done

# The game's page now offers the credits, and a friend's ghost, which picks its level.
key Escape
await shows "Hook - Limber"
key Home Down Down Return
await shows "Credits - Limber"
key Escape Down Return
await shows "Race a ghost - Limber"
head -c 20 landing.limb >data/ghosts/a.limb
head -c -20 landing.limb >data/ghosts/b.limb
cp ledge.limb data/ghosts/c.limb
key Return Down Return
await grep -q 'a.limb: the recording is cut off' said
await shows Limber
[ "$(ask "SELECT value FROM options WHERE key = 'race_best'")" = 1 ] || fail "the choice was not kept"
key Home Return Home Down Down Down Return Down Down Return
await walk_to Landing
await grep -q 'The ghost is not whole' said

# A ghost of another level cannot join it.
key Escape
await shows "Paused - Limber"
xdotool sleep 0.5 key Down Down Down Return End Return
await grep -q 'c.limb: this ghost is from the level "ledge", not "landing"' said
close_window TERM

# fails_until WORDS: goes back to the checkpoint, until the guide has come with those words.
fails_until() {
    walk_to Landing && xdotool keyup w key r sleep 0.5
    grep -q "$1" said
}

# guided DATA PLAYER WORDS
guided() {
    open_window play hook --level landing --data "$1" --player "$2" --json
    await fails_until "$3"
    close_window TERM
    holds answer '.measures.falls >= 3'
    limber replay "$(jq -r .recording answer)" --verify >out
}

guided data Player 'how you got past'
guided data Ann 'how another player got past'
guided fresh Ann 'how the autopilot gets past'
[ "$(find fresh/recordings -type f | wc -l)" = 1 ] || fail "the autopilot's attempt was recorded"

# The command line.
expect 1 'from the level "ledge", not "landing"' limber play hook --level landing --ghost ledge.limb
expect 1 'cut off' limber play hook --ghost data/ghosts/a.limb
expect 2 'leave out --ghost' limber play hook --ghost ledge.limb --autopilot --headless
expect 2 'leave out --record' limber play hook --onward --record one.limb
limber play hook --ghost landing.limb --seconds 0.1 --autopilot --json >out
holds out '.level == "landing"'

# Without --onward, a play from the command line ends with its level.
open_window play hook --data alone
await walk_to Ledge
xdotool keydown w
await walk_to Results
xdotool keyup w
close_window TERM
[ "$(grep -c '^hook, ' answer)" = 1 ] || fail "it played on: $(cat answer)"

# With it, the autopilot goes on from a deck too, under the same seed and settings, and stops at a
# level that cannot be played.
sed -i 's/at: \[0, 36, -9\], radius: 9, airborne: true/at: [0, 50, -2], radius: 1/' "$levels/ledge.yaml"
open_window play hook --onward --autopilot --seed 4 --set gravity=9 --json
await shows "The end - Limber"
key Escape Escape
wait "$window" || fail "it exited $?: $(cat said)"
limber play hook --onward --autopilot --seed 4 --set gravity=9 --json --headless >out
holds answer ".credits and (.onward | length) == 1 and .onward[0].hash == $(jq .onward[0].hash out)"
sed -i 's/^  - {id: start/  - {id: middle/' "$levels/landing.yaml"
expect 1 landing.yaml limber play hook --level ledge --onward --autopilot --headless --json
holds out '.outcome == "finished" and .onward == [] and .credits == false'
rm "$levels/landing.yaml"
expect 1 'no level of that name' limber play hook --onward --autopilot --headless

# A backdrop that cannot be built is not left black without a word.
echo 'kind: models' >copy/limber-content/hook/models.yaml
open_window --data data
await grep -q models.yaml said
close_window TERM
