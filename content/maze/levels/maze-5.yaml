kind: audio-game
series: Maze
title: "5. The Wardens' Garden"
summary: Falling trees, cannonballs and fire.
order: 5
next: maze-6
needs: reached5
locked: Get through the fourth maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml, maze-machines.yaml]
scenery: ruin
music: garden
scores:
  - {id: garden, file: maze/scores/garden.mid, level: -11}
tempo: 80
pace: 1.4
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught5, reached6]

sounds:
  - {id: story-1, look: guide,
     text: "The wardens are clockwork gardeners. They used to trim one leaf an hour."}
  - {id: story-2, look: guide,
     text: "They run off the same spring as the tune, so now they are doing a century's gardening in one night."}
  - {id: about-tree, look: guide,
     text: "That groan is a tree coming down. Jump it."}
  - {id: about-cannonball, look: guide, delay: 1.5,
     text: "They sow their seeds by cannon. When one whistles, slide."}
  - {id: about-fire, look: guide, delay: 1.5,
     text: "And they do love a bonfire. Jump."}
  - {id: well-run, look: guide, delay: 1.2,
     text: "Five rings. There's something I ought to tell you. No, it can wait."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe, rockfall,
             lances, scorpion, snake, tree, cannonball, fire]
    weights: [4, 4, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught5, else: open}

  - {id: tell-tree, sounds: [about-tree], tap: try-tree, done: try-tree}
  - {id: late-tree, sounds: [too-late]}
  - {id: hint-tree, sounds: [stumble, hint-jump], tap: try-tree}
  - {id: try-tree, practice: true, play: tree, timeout: late-tree, incorrect: hint-tree}

  - {id: tell-cannonball, sounds: [jump, about-cannonball], tap: try-cannonball, done: try-cannonball}
  - {id: late-cannonball, sounds: [too-late]}
  - {id: hint-cannonball, sounds: [stumble, hint-slide], tap: try-cannonball}
  - {id: try-cannonball, practice: true, play: cannonball, timeout: late-cannonball, incorrect: hint-cannonball}

  - {id: tell-fire, sounds: [slide, about-fire], tap: try-fire, done: try-fire}
  - {id: late-fire, sounds: [too-late]}
  - {id: hint-fire, sounds: [stumble, hint-jump], tap: try-fire}
  - {id: try-fire, practice: true, play: fire, timeout: late-fire, incorrect: hint-fire}
  - {id: taught, unlock: taught5, sounds: [jump, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 36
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

  - {id: through, unlock: reached6, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
