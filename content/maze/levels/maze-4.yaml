kind: audio-game
series: Maze
title: "4. The Shaking Walls"
summary: Rockfalls, lances and wild animals.
order: 4
next: maze-5
needs: reached4
locked: Get through the third maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml]
scenery: ruin
music: shaking-walls
scores:
  - {id: shaking-walls, file: maze/scores/shaking-walls.mid, level: -5}
tempo: 80
pace: 1.3
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught4, reached5]

sounds:
  - {id: story-1, look: guide,
     text: "Feel that? The nearer the middle, the faster the rings turn. This one is shaking itself to bits."}
  - {id: story-2, look: guide,
     text: "Everything that lived in the cracks has moved out, and none of it is pleased."}
  - {id: about-rockfall, look: guide,
     text: "Blocks are tumbling off the walls. Jump them."}
  - {id: about-lances, look: guide, delay: 1.5,
     text: "The teeth of the great comb shoot out like lances. Slide."}
  - {id: about-scorpion, look: guide, delay: 1.5,
     text: "That clacking is a scorpion, the size of a wheelbarrow. Jump."}
  - {id: about-snake, look: guide, delay: 1.5,
     text: "And a rattle is a snake. Jump that too."}
  - {id: well-run, look: guide, delay: 1.2,
     text: "Past half way. Can you smell smoke?"}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows, pit, darts, axe, rockfall,
             lances, scorpion, snake]
    weights: [4, 4, 1, 3, 1, 1, 1, 1, 1, 4, 4, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught4, else: open}

  - {id: tell-rockfall, sounds: [about-rockfall], tap: try-rockfall, done: try-rockfall}
  - {id: late-rockfall, sounds: [too-late]}
  - {id: hint-rockfall, sounds: [stumble, hint-jump], tap: try-rockfall}
  - {id: try-rockfall, practice: true, play: rockfall, timeout: late-rockfall, incorrect: hint-rockfall}

  - {id: tell-lances, sounds: [jump, about-lances], tap: try-lances, done: try-lances}
  - {id: late-lances, sounds: [too-late]}
  - {id: hint-lances, sounds: [stumble, hint-slide], tap: try-lances}
  - {id: try-lances, practice: true, play: lances, timeout: late-lances, incorrect: hint-lances}

  - {id: tell-scorpion, sounds: [slide, about-scorpion], tap: try-scorpion, done: try-scorpion}
  - {id: late-scorpion, sounds: [too-late]}
  - {id: hint-scorpion, sounds: [stumble, hint-jump], tap: try-scorpion}
  - {id: try-scorpion, practice: true, play: scorpion, timeout: late-scorpion, incorrect: hint-scorpion}

  - {id: tell-snake, sounds: [jump, about-snake], tap: try-snake, done: try-snake}
  - {id: late-snake, sounds: [too-late]}
  - {id: hint-snake, sounds: [stumble, hint-jump], tap: try-snake}
  - {id: try-snake, practice: true, play: snake, timeout: late-snake, incorrect: hint-snake}
  - {id: taught, unlock: taught4, sounds: [jump, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 32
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

  - {id: through, unlock: reached5, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
