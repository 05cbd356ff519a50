# A first audio game. To play it: limber play maze --level THIS-FILE
# Leave it running, and it starts again whenever you save. To find faults: limber check THIS-FILE
kind: audio-game
title: Who's There?
summary: Answer the door that was knocked on.
score: correct * 100

recipes:
  - id: wood
    level: -16
    variations: 4
    vary: 2
    layers:
      - pitch: 230
        decay: 0.2
        partials: [1, 1.58, 2.31]
        repeat: {count: 2, every: 0.15}
      - source: noise
        decay: 0.04
        repeat: {count: 2, every: 0.15}
  - id: bell
    layers:
      - pitch: 880
        decay: 0.5
        partials: [1, 2.76]

sounds:
  - id: welcome
    text: You will hear ten knocks. For one on the left, use {left}. For one on the right, use {right}.
  - id: knock-left
    recipe: wood
    from: [-2, 0, 0]
  - id: knock-right
    recipe: wood
    from: [2, 0, 0]
  - id: well-done
    recipe: bell
  - id: too-bad
    text: Nobody there.
    variations: [They have gone., Not that one.]
  - id: goodbye
    text: You answered {correct} of ten.

chunks:
  - id: left-door
    sounds: [knock-left]
    gesture: left
    accept: at-once
    timeout: 2
  - id: right-door
    sounds: [knock-right]
    gesture: right
    accept: at-once
    timeout: 2

sets:
  - id: doors
    chunks: [left-door, right-door]

states:
  - id: begin
    sounds: [welcome]
    tap: knock
    done: knock
  - id: knock
    times: 10
    then: finish
    play: doors
    done: praise
    incorrect: miss
    timeout: miss
  - id: praise
    sounds: [well-done]
    wait: 1
    done: knock
  - id: miss
    sounds: [too-bad]
    done: knock
  - id: finish
    sounds: [goodbye]
    end: finished
