kind: audio-game
series: Maze
title: "1. The Moss Gate"
summary: Corners and rivers, at a gentle trot.
order: 1
next: maze-2
use: [maze-runner.yaml, maze-traps.yaml]
scenery: ruin
music: moss-gate
scores:
  - {id: moss-gate, file: maze/scores/moss-gate.mid, level: -5.5}
tempo: 80
pace: 1
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught1, reached2]

sounds:
  - {id: story-1, look: guide,
     text: "Over here. I'm Wick, the firefly who minds the lamps. To skip my story, use {tap}."}
  - {id: story-2, look: guide,
     text: "This maze is a music box as big as a town, with seven rings. Last night it was wound too tight."}
  - {id: story-3, look: guide,
     text: "Now the walls won't keep still, and our little pipers are stranded inside. Will you fetch them out?"}
  - {id: about-corner-left, look: guide,
     text: "A piper waits at every corner, and whistles. If it's on your left, turn with {left}."}
  - {id: about-corner-right, look: guide, delay: 1.5,
     text: "That's it. If it's on your right, turn with {right}."}
  - {id: about-river, look: guide, delay: 1.5,
     text: "Last, the rivers. When you hear water, jump with {up}."}
  - {id: well-run, look: guide, delay: 1.2,
     text: "That's the first ring, and the first pipers safe. Did you hear the tune come back as you ran?"}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river]
    weights: [3, 3, 4]

states:
  - id: story
    sounds: [night, story-1, story-2, story-3]
    tap: school
    double_tap: school
  - {id: school, if: not taught1, else: open}

  - {id: tell-corner-left, sounds: [about-corner-left], tap: try-corner-left, done: try-corner-left}
  - {id: late-corner-left, sounds: [too-late]}
  - {id: hint-corner-left, sounds: [stumble, hint-left], tap: try-corner-left}
  - {id: try-corner-left, practice: true, play: corner-left, timeout: late-corner-left, incorrect: hint-corner-left}

  - {id: tell-corner-right, sounds: [turn-left, about-corner-right], tap: try-corner-right, done: try-corner-right}
  - {id: late-corner-right, sounds: [too-late]}
  - {id: hint-corner-right, sounds: [stumble, hint-right], tap: try-corner-right}
  - {id: try-corner-right, practice: true, play: corner-right, timeout: late-corner-right, incorrect: hint-corner-right}

  - {id: tell-river, sounds: [turn-right, about-river], tap: try-river, done: try-river}
  - {id: late-river, sounds: [too-late]}
  - {id: hint-river, sounds: [stumble, hint-jump], tap: try-river}
  - {id: try-river, practice: true, play: river, timeout: late-river, incorrect: hint-river}
  - {id: taught, unlock: taught1, sounds: [jump, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 16
    then: through
    beat: 4
    play: hazards
    up: jumped
    left: turned-left
    right: turned-right
    timeout: crashed
    incorrect: crashed
  - {id: jumped, sounds: [jump], done: scored}
  - {id: turned-left, sounds: [turn-left], done: scored}
  - {id: turned-right, sounds: [turn-right], done: scored}
  - {id: scored, set: [moves = moves + 1], done: run}
  - {id: crashed, music: stop, stop: [steps, breath], sounds: [crash], end: failed}

  - {id: through, unlock: reached2, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
