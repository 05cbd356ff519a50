kind: audio-game
series: Maze
title: "6. The Workshop"
summary: Explosions, buzzsaws and nails, three beats apart.
order: 6
next: maze-7
needs: reached6
locked: Get through the fifth maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml, maze-machines.yaml]
scenery: ruin
music: workshop
scores:
  - {id: workshop, file: maze/scores/workshop.mid, level: -10}
tempo: 80
pace: 1.5
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught6, reached7]

sounds:
  - {id: story-1, look: guide,
     text: "This is where the wardens mend each other. It turns to a waltz, so there's less time to breathe."}
  - {id: story-2, look: guide,
     text: "That light by the key was me. I only gave it a few turns more. I didn't want the tune to end."}
  - {id: about-explosion, look: guide,
     text: "Their boilers are bursting under the floor. At the boom, jump."}
  - {id: about-buzzsaw, look: guide, delay: 1.5,
     text: "The saws have come off their benches. Slide."}
  - {id: about-nails, look: guide, delay: 1.5,
     text: "And that pretty tinkling is nails. Slide."}
  - {id: well-run, look: guide, delay: 1.2,
     text: "You've reached the seventh ring. The way to the endless maze is open too, whenever you want it."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe, rockfall,
             lances, scorpion, snake, tree, cannonball, fire, explosion, buzzsaw, nails]
    weights: [5, 5, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught6, else: open}

  - {id: tell-explosion, sounds: [about-explosion], tap: try-explosion, done: try-explosion}
  - {id: late-explosion, sounds: [too-late]}
  - {id: hint-explosion, sounds: [stumble, hint-jump], tap: try-explosion}
  - {id: try-explosion, practice: true, play: explosion, timeout: late-explosion, incorrect: hint-explosion}

  - {id: tell-buzzsaw, sounds: [jump, about-buzzsaw], tap: try-buzzsaw, done: try-buzzsaw}
  - {id: late-buzzsaw, sounds: [too-late]}
  - {id: hint-buzzsaw, sounds: [stumble, hint-slide], tap: try-buzzsaw}
  - {id: try-buzzsaw, practice: true, play: buzzsaw, timeout: late-buzzsaw, incorrect: hint-buzzsaw}

  - {id: tell-nails, sounds: [slide, about-nails], tap: try-nails, done: try-nails}
  - {id: late-nails, sounds: [too-late]}
  - {id: hint-nails, sounds: [stumble, hint-slide], tap: try-nails}
  - {id: try-nails, practice: true, play: nails, timeout: late-nails, incorrect: hint-nails}
  - {id: taught, unlock: taught6, sounds: [slide, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 44
    then: through
    beat: 3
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

  - {id: through, unlock: reached7, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
