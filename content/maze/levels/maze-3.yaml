kind: audio-game
series: Maze
title: "3. The Hollow Floor"
summary: Pits, darts and flying axes.
order: 3
next: maze-4
needs: reached3
locked: Get through the second maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml]
scenery: ruin
music: hollow-floor
scores:
  - {id: hollow-floor, file: maze/scores/hollow-floor.mid, level: -5}
tempo: 80
pace: 1.2
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught3, reached4]

sounds:
  - {id: story-1, look: guide,
     text: "Tread lightly. Under this ring is the sounding box, and its lid has been rotting for years."}
  - {id: story-2, look: guide,
     text: "The pipers say they saw a light by the great key last night. A small one. I expect it was a star."}
  - {id: about-pit, look: guide,
     text: "Where the floor has gone, the wind moans in the pit. Jump it."}
  - {id: about-darts, look: guide, delay: 1.5,
     text: "The old organ pipes spit darts. They're high, so slide."}
  - {id: about-axe, look: guide, delay: 1.5,
     text: "And that swishing is an axe, off the big pendulum. Slide."}
  - {id: well-run, look: guide, delay: 1.2,
     text: "Three rings. You're getting an ear for this."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe]
    weights: [3, 3, 1, 3, 1, 1, 4, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught3, else: open}

  - {id: tell-pit, sounds: [about-pit], tap: try-pit, done: try-pit}
  - {id: late-pit, sounds: [too-late]}
  - {id: hint-pit, sounds: [stumble, hint-jump], tap: try-pit}
  - {id: try-pit, practice: true, play: pit, timeout: late-pit, incorrect: hint-pit}

  - {id: tell-darts, sounds: [jump, about-darts], tap: try-darts, done: try-darts}
  - {id: late-darts, sounds: [too-late]}
  - {id: hint-darts, sounds: [stumble, hint-slide], tap: try-darts}
  - {id: try-darts, practice: true, play: darts, timeout: late-darts, incorrect: hint-darts}

  - {id: tell-axe, sounds: [slide, about-axe], tap: try-axe, done: try-axe}
  - {id: late-axe, sounds: [too-late]}
  - {id: hint-axe, sounds: [stumble, hint-slide], tap: try-axe}
  - {id: try-axe, practice: true, play: axe, timeout: late-axe, incorrect: hint-axe}
  - {id: taught, unlock: taught3, sounds: [slide, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 28
    then: through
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

  - {id: through, unlock: reached4, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
