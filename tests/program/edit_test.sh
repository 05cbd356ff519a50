# The walks of docs/editor.md, in a real window. The picture has two units to a pixel.
if [ -n "${LIMBER_TEST_LONG:-}" ]; then set -- "${LIMBER_OPTIMISED:-$1}"; fi
screen=640x360
source "$(dirname "$0")/window.sh"
write_gap
own=.config/limber

expect 1 'limber new' limber edit absent.yaml
limber new audio-game heard.yaml >out
expect 1 'text editor' limber edit heard.yaml
limber new hook mine.yaml >out
expect 1 'no display' env -u DISPLAY "$program" edit mine.yaml
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0

click() { xdotool mousemove $(($1 - 1)) "$2" mousemove "$1" "$2" click 1; }
drag() { xdotool mousemove $(($1 - 1)) "$2" mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1; }
# take N: the palette's Nth.
take() { key ctrl+f && key --repeat "$1" Down && key Return; }
count() { grep -c -- "$1" "$2" || true; }
finishes() { [ "$(count '^Finished in' said)" = "$1" ]; }

# A loaded machine may stall at any time, which pauses.
playing() {
    if shows "Paused - Limber"; then key Escape sleep 0.2; fi
    shows "$1 - Limber"
}

leave_play() {
    if shows "$1 - Limber" || shows "Paused - Limber"; then key Escape sleep 0.3; fi
    [[ "$(title)" = *".yaml - Limber" ]]
}

# make_level GAME TITLE: the game is so many to the right. A first try waits for the world.
make_level() {
    await shows Limber
    key e Return
    await shows "Editor - Limber"
    for _ in $(seq "$1"); do key Right; done
    key Down Return
    await shows "Name the level - Limber"
    xdotool type "$2"
    key Return
    file=$(tr 'A-Z ' 'a-z-' <<<"$2").yaml
    await shows "$file - Limber"
    key shift+p
    await playing "$2"
    await leave_play "$2"
}

save() {
    await shows "*$file - Limber"
    key ctrl+s
    await shows "$file - Limber"
}

flown() {
    if playing Straight; then key space sleep 0.2; fi
    finishes 1
}

open_window --data data

# A ring course: none of the start's rings, two of three new ones, and one of two strokes of trees.
make_level 2 Straight
key 3 period period ctrl+a Delete period
take 1
click 320 100
click 320 40
click 400 40
key ctrl+z b
drag 220 70 230 70
save
trees=$(count 'sort: pine' $own/flight/lands/straight.yaml)
((trees > $(count 'sort: pine' "$project/content/kingdom/kingdom.yaml") + 5)) || fail "only $trees trees"
drag 260 110 270 110
await shows "*$file - Limber"
key ctrl+z
await shows "$file - Limber"
if [ "$(count 'at: \[60, 62, ' "$own/flight/$file")" != 2 ] || [ "$(count 'at: ' "$own/flight/$file")" != 2 ]; then
    fail "$(cat "$own/flight/$file")"
fi
key Escape shift+p
await flown
await shows "$file - Limber"
key ctrl+q

# A Hook level, which goes on from the start's finish to another deck. A try from there ends at once.
make_level 0 Zigzag
key 3 period period
xdotool mousemove 319 180 mousemove 320 180 click --repeat 3 5
take 2
click 320 50
take 3
click 320 115
take 1
click 320 50
key Escape
save
limber check --play "$own/hook/$file" >out || fail "$(cat "$own/hook/$file")"
for list in checkpoints:3 decks:3 crystals:2; do
    [ "$(sed -n "/^${list%:*}:/,/^[a-z]/p" "$own/hook/$file" | grep -c at:)" = "${list#*:}" ] || fail "$(cat "$own/hook/$file")"
done
key p
await eval 'playing Zigzag; finishes 2'
await shows "$file - Limber"
key ctrl+q

# A race track, with a bend drawn out and a token on it.
make_level 4 Bend
key 3 period period period period
drag 320 180 345 180
take 6
click 345 180
key Escape
save
grep -q 'at: \[80, 0, 20\]' "$own/race/$file" && fail "$(cat "$own/race/$file")"
[ "$(count 'at: \[.*, 1, ' "$own/race/$file")" = 3 ] || fail "$(cat "$own/race/$file")"
limber check --play "$own/race/$file" >out || fail "$(cat "$own/race/$file")"
key p
await playing Bend
await leave_play Bend
key ctrl+q

# No try was kept, and the launcher has the new levels.
await shows Limber
[ "$(ask 'SELECT count(*) FROM plays')" = 0 ] || fail "a try was kept"
key Home Return
await shows "Hook - Limber"
key z Return
await playing Zigzag
close_window TERM
