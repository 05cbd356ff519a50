# An author's way through the kit for audio games.
source "$(dirname "$0")/common.sh"

play() { limber play maze --autopilot --headless --seed 3 --json "$@"; }
# The loudest sample of a second of a WAV file's channel, from 0 to 32767.
peak() {
    ffmpeg -v error -ss "$2" -t 0.4 -i "$1" -af "pan=mono|c0=c$3" -f s16le - | od -An -v -td2 -w2 |
        awk '{ if ($1 > most) most = $1 } END { print most + 0 }'
}

mkdir 'my game'
limber new audio-game 'my game/doors.yaml' >/dev/null
expect 1 'exists already' limber new audio-game 'my game/doors.yaml'
expect 2 'audio-game' limber new audio-gam other.yaml
limber check --play --json 'my game/doors.yaml' "$project/content/maze/levels/pond.yaml" >out
holds out '.[0].play.measures.score == 1000 and .[1].play.outcome == "finished"'
limber check --graph 'my game/doors.yaml' | dot -Tplain >plain
grep -q '^edge state1 state3 .* timeout ' plain || fail "the graph lacks a time-out: $(cat plain)"
sed 's/    done: praise/    done: miss/' 'my game/doors.yaml' >broken.yaml
expect 1 'the state "praise" is unreachable' limber check broken.yaml

# The manual's steps are the shipped game's lines.
awk '/^```yaml/ { on = 1; next } /^```/ { on = 0 } on' "$project/docs/audio-games.md" >quoted
stray=$(grep -vxFf "$project/content/maze/levels/pond.yaml" quoted || true)
[ -s quoted ]
[ -z "$stray" ] || fail "the manual differs from the game in: $stray"

# Each kind of file is heard where and when it should be, also once the folder has gone.
cd 'my game'
mkdir sounds
for kind in wav ogg flac mp3; do
    ffmpeg -v error -f lavfi -i 'anoisesrc=duration=1:amplitude=0.3:sample_rate=22050' "sounds/é.$kind"
done
cat >parts.yaml <<'END'
kind: audio-kit
sounds:
  - {id: wav, file: sounds/é.wav, from: [-2, 0, 0]}
  - {id: ogg, file: sounds/é.ogg, from: [2, 0, 0]}
  - {id: flac, file: sounds/é.flac, from: [-4, 0, -0.5], to: [4, 0, -0.5]}
  - {id: mp3, file: sounds/é.mp3, delay: 1}
END
cat >files.yaml <<'END'
kind: audio-game
title: Files
use: [parts.yaml]
states:
  - {id: a, sounds: [wav]}
  - {id: b, sounds: [ogg]}
  - {id: c, sounds: [flac]}
  - {id: d, sounds: [mp3], end: finished}
END
play --level files.yaml --record ../files.limb >out
holds out '.outcome == "finished" and .seconds > 4.95 and .seconds < 5.2'

# One name is one file, whichever kit has it.
printf 'kind: audio-kit\nsounds: [{id: inner, file: é.wav}]\n' >sounds/inner.yaml
sed 's|parts.yaml|&, sounds/inner.yaml|' files.yaml >inner.yaml
expect 1 "\"é.wav\" is missing from the level's folder" limber check inner.yaml

mv sounds/é.ogg ../outside.ogg
expect 1 'parts.yaml:4:21: "sounds/é.ogg" is missing' limber check files.yaml
ln -s ../../outside.ogg sounds/é.ogg
expect 1 'is missing' limber check files.yaml
rm sounds/é.ogg
echo words >sounds/é.ogg
expect 1 'parts.yaml:4:21:' limber check files.yaml
sed -i 's|sounds/é.ogg|../outside.ogg|' parts.yaml
expect 1 "must be in the level's folder" limber check files.yaml
cd ..
rm -r 'my game'

limber replay files.limb --verify --wav files.wav --json >out
holds out .verified
louder() { [ "$(peak files.wav "$1" "$2")" -gt $((3 * $(peak files.wav "$1" $((1 - $2))) / 2)) ]; }
for moment in '0.3 0' '1.3 1' '2.03 0' '2.6 1'; do
    read -r at ear <<<"$moment"
    louder "$at" "$ear" || fail "at $at s the sound is not in ear $ear"
done
[ "$(peak files.wav 3.5 0)" -lt 100 ] || fail "the delay is not silent"
[ "$(peak files.wav 4.3 0)" -gt 1000 ] || fail "the MP3 is not heard"

# A shipped maze is a start for another, wherever it is copied to.
limber check --json "$project"/content/maze/{kit,levels}/*.yaml >out
holds out 'all(.ok)'
cp "$project/content/maze/levels/maze-2.yaml" mine.yaml
play --level mine.yaml >out
# Its lessons are practice, so the score and the right moves agree.
holds out '.outcome == "finished" and (.measures.score - .measures.correct * 6153) % 10000 == 0'

# An author's own levels are listed after those that ship, and a broken one spoils nothing else.
own=.config/limber/maze
mkdir -p $own
printf 'kind: audio-kit\nunlocks: [key]\n' >$own/parts.yaml
level='kind: audio-game\ntitle: %s\nseries: Mine\nuse: [parts.yaml]\n%s\nstates: [{id: a, end: finished}]\n'
# shellcheck disable=SC2059 # It is a format.
add() { printf "$level" "$1" "$2" >"$own/$1.yaml"; }
add one 'next: two'
add two 'needs: key'
add maze-1 ''
add broken 'tmpo: 3'
expect 0 'broken.yaml:5:1: unknown key' limber list --json
[ "$(wc -l <err)" = 1 ] || fail "more than the broken level was named: $(cat err)"
holds out '.[] | select(.game == "maze").levels |
    .[0].series == "Maze" and .[-1].name == "two" and map(select(.series == "Mine").name) == ["one", "two"]'
play --level one --onward >out
holds out '.onward[0].level == "two"'
