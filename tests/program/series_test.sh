# A game's page through the real window: the check of ears, locks, speeds, scores and reloading.
source "$(dirname "$0")/window.sh"

write_gap
kit=copy/limber-content/maze
rm "$kit"/levels/*
mkdir -p "$kit/kit"
cat >"$kit/kit/doors.yaml" <<'END'
kind: audio-kit
unlocks: [key]
recipes: [{id: tone, layers: [{pitch: 440, decay: 0.05}]}]
sounds: [{id: knock, recipe: tone}]
chunks: [{id: door, sounds: [knock], gesture: left, accept: at-once, title: A door, advice: "Use {left}."}]
END
cat >"$kit/levels/hall.yaml" <<'END'
kind: audio-game
title: Hall
series: Doors
order: 1
next: vault
use: [doors.yaml]
score: correct * 10
states:
  - {id: first, play: door}
  - {id: second, play: door, unlock: key}
  - {id: last, end: finished}
END
cat >"$kit/levels/vault.yaml" <<'END'
kind: audio-game
title: Vault
series: Doors
order: 2
needs: key
locked: Find the key.
use: [doors.yaml]
score: key * 7
states: [{id: first, play: door}, {id: last, end: finished}]
END

# A loaded machine may stall at any time, which pauses.
at() {
    if shows "Paused - Limber"; then xdotool sleep 0.5 key Escape sleep 0.2; fi
    shows "$1 - Limber"
}
# presses KEY COMMAND...
presses() { "${@:2}" || { at Hall || at Vault; key "$1" sleep 0.1 && false; }; }
answers() { [ "$(ask "$1")" = "$2" ]; }
option() { await answers "SELECT value FROM options WHERE key = '$1'" "$2"; }
unlocked() { answers 'SELECT series, name FROM unlocks' 'Doors|key'; }

limber play maze --level hall --autopilot --headless --data data >out
answers 'SELECT count(*) FROM unlocks' 0 || fail "the autopilot unlocked something"

# The chime is on the wrong side until Limber swaps the sides.
open_window --data data
await shows Limber
key d Return
await at "Left and right"
key Down Return s Return
option ears 2
key Return
await at Doors
key v Return
await grep -q 'Vault is locked. Find the key.' said
key l Return
await at "Learn the sounds"
key Return Escape g Left Left h Return
await at Hall

# An unlock outlives a crash, and reaches the next play.
await presses Left unlocked
kill -KILL "$window"
wait "$window" 2>/dev/null || true
option game_speed 80
open_window --data data
await shows Limber
key Return
await at Doors
key v Return
await at Vault
await presses Left at Results
verify_latest
holds out '.verified and .measures.score == 7'

# At another speed its best is apart, and a failed play has one too.
key Escape g Right Right v Return
await at Vault
await presses Right at Results
close_window TERM
answers "SELECT count(DISTINCT fingerprint), group_concat(outcome), min(standing), max(standing)
    FROM plays WHERE level = 'vault'" '2|finished,failed|-7.0|-7.0' || fail "$(ask 'SELECT * FROM plays')"

# Saving by rename, a fault, a file that is yet to be written, and a change to that file.
sed 's/Vault/Mine/; s/doors.yaml/own.yaml/' "$kit/levels/vault.yaml" >mine.yaml
cp "$kit/kit/doors.yaml" own.yaml
plays() { answers "SELECT count(DISTINCT recording) FROM plays WHERE level = 'mine'" "$1"; }
open_window play maze --level mine.yaml --data data --player Author
await at Mine
sed -i s/Mine/Better/ mine.yaml
await at Better
sed -i s/own.yaml/other.yaml/ mine.yaml
await grep -q 'Not reloaded. .*other.yaml' said
await at Better
plays 2 || fail "a fault ended the play"
cp own.yaml other.yaml
await plays 3
echo 'counters: [{id: more}]' >>other.yaml
await plays 4
close_window TERM
verify_latest
