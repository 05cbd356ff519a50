kind: audio-game
series: Maze
title: The Endless Maze
summary: Everything at once, and ever faster.
order: 8
needs: reached7
locked: Reach the seventh maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml, maze-machines.yaml]
scenery: ruin
music: endless
scores:
  - {id: endless, file: maze/scores/endless.mid, level: -9}
tempo: 80
# A hazard leaves 1.07 s at first, 0.75 s near a million, and 0.41 s near ten million.
pace: min(1.4 + moves / 240, 1.82 + moves / 800)
layers: 1 + moves
score: moves * 6153 + kills * 10000

sounds:
  - {id: story, look: guide,
     text: "This ring has no middle, and it only gets faster. Run for as long as you can."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe, rockfall,
             lances, scorpion, snake, tree, cannonball, fire, explosion, buzzsaw, nails, rhino,
             dragon]
    weights: [4, 4, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

states:
  - {id: story, sounds: [night, story], tap: open, double_tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    beat: 4
    play: hazards
    up: jumped
    down: slid
    double_tap: struck
    left: turned-left
    right: turned-right
    timeout: crashed
    incorrect: crashed
  - {id: jumped, sounds: [jump], done: scored}
  - {id: slid, sounds: [slide], done: scored}
  - {id: struck, sounds: [strike], stop: [monster], set: [kills = kills + 1], done: scored}
  - {id: turned-left, sounds: [turn-left], done: scored}
  - {id: turned-right, sounds: [turn-right], done: scored}
  - {id: scored, set: [moves = moves + 1], done: run}
  - {id: crashed, music: stop, stop: [steps, breath], sounds: [crash], end: failed}
