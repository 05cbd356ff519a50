# A phone in the real Chromium cuts a melon, and swipes its way through an audio game.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
source "$(dirname "$0")/window.sh"
source "$project/tests/program/pairing.sh"

# play_by SCRIPT ARGUMENT...: the play is verified into ./out.
play_by() {
    rm said
    open_window play "${@:2}" --data data --pair 127.0.0.1:0
    read_pairing
    browse "$1" "$link"
    close_window TERM
    verify_latest
}

write_gap
play_by melon sword --seed 1 --set cannon.rate=60
holds out '.verified and .measures.cut >= 1'

cat >steps.yaml <<'END'
kind: audio-game
title: Steps
sounds: [{id: now, text: Now.}]
chunks:
  - {id: left, sounds: [now], gesture: left, accept: at-once}
  - {id: up, sounds: [now], gesture: up, accept: at-once}
  - {id: right, sounds: [now], gesture: right, accept: at-once}
  - {id: down, sounds: [now], gesture: down, accept: at-once}
  - {id: tap, sounds: [now], gesture: tap, accept: at-once}
states:
  - {id: a, play: left, incorrect: a}
  - {id: b, play: up, incorrect: a}
  - {id: c, play: right, incorrect: a}
  - {id: d, play: down, incorrect: a}
  - {id: e, play: tap, incorrect: a}
  - {id: f, end: finished}
END
play_by swipes maze --level steps.yaml
holds out '.verified and .outcome == "finished"'
