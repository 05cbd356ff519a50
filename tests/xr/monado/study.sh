# study.sh PROGRAM MONADO: a question answered by hand in Monado's simulated headset, while the
# window shows the operator what the participant does not see.
source "$(dirname "$0")/rig.sh"

cat >t.yaml <<'END'
kind: study
id: t
title: T
conditions: [{id: a}, {id: b}]
main: [{questionnaire: smiley}]
END

move "head pose 0 1.6 0 0 0" "left tracked 0" "right tracked 1" "left bare 0" "right bare 0" \
    "right pose 0.2 1.3 -0.3 -30 -40"
open_limber study run t.yaml --participant P1 --xr
await shows "Headset - Limber"
set_aside
xdotool search --class limber windowfocus --sync
fits() {
    key Return
    ! shows "Headset - Limber"
}
await fits
await shows "Pick a face - Limber"

# warns GEOMETRY: that part of the display has the monitor's colour for trouble. A hand is missing.
warns() {
    import -silent -window root -crop "$1" +repage png:- | convert - -fuzz 12% -fill black \
        +opaque '#ffc76b' -fill white -opaque '#ffc76b' -format '%[fx:mean > 0]' info: | grep -qx 1
}
xdotool search --class limber windowsize 960 540 windowmove 0 0 windowraise
await warns 330x200+630+100
shoot monitor
set_aside

move "right pose 0 1.3 -0.3 -14 15"
shoot faces
! warns 960x150+0+0 || fail "the participant sees the monitor"
answers() {
    press "right trigger"
    shows "Thank you - Limber"
}
await answers
close_limber
given=$(sqlite3 data/studies/t/study.db 'SELECT group_concat(value) FROM answers')
[ "$given" = 5.0,5.0 ] || fail "the answers are $given"
