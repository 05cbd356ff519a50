kind: audio-game
series: Maze
title: "7. The Mainspring"
summary: The iron rhino, the iron dragon, and all the rest.
order: 7
needs: reached7
locked: Get through the sixth maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml, maze-machines.yaml]
scenery: ruin
music: mainspring
scores:
  - {id: mainspring, file: maze/scores/mainspring.mid, level: -9}
tempo: 80
pace: 1.6
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught7]
ending:
  - The catch gives. The great spring sighs, and the rings slow, and stop.
  - In the hush, one piper begins the tune again, and then they all do.
  - So it can end, says Wick, and still come round. I wish I'd known.
  - Far below, one small spring is still wound tight. Wick says it would be a shame to waste it.

sounds:
  - {id: story-1, look: guide,
     text: "The last ring. At its middle is a catch that lets the spring down. I'm too small to shift it."}
  - {id: story-2, look: guide,
     text: "Two iron beasts used to dance here on the hour. They have come off their rails."}
  - {id: about-rhino, look: guide,
     text: "The rhino sounds its horn, and charges. Jump."}
  - {id: about-dragon, look: guide, delay: 1.5,
     text: "The dragon shrieks, and swoops. Slide."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe, rockfall,
             lances, scorpion, snake, tree, cannonball, fire, explosion, buzzsaw, nails, rhino,
             dragon]
    weights: [4, 4, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught7, else: open}

  - {id: tell-rhino, sounds: [about-rhino], tap: try-rhino, done: try-rhino}
  - {id: late-rhino, sounds: [too-late]}
  - {id: hint-rhino, sounds: [stumble, hint-jump], tap: try-rhino}
  - {id: try-rhino, practice: true, play: rhino, timeout: late-rhino, incorrect: hint-rhino}

  - {id: tell-dragon, sounds: [jump, about-dragon], tap: try-dragon, done: try-dragon}
  - {id: late-dragon, sounds: [too-late]}
  - {id: hint-dragon, sounds: [stumble, hint-slide], tap: try-dragon}
  - {id: try-dragon, practice: true, play: dragon, timeout: late-dragon, incorrect: hint-dragon}
  - {id: taught, unlock: taught7, sounds: [slide, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 50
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

  - {id: through, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare], end: finished}
