kind: audio-game
series: Maze
title: "2. The Grull Runs"
summary: Monsters, boulders and arrows.
order: 2
next: maze-3
needs: reached2
locked: Get through the first maze.
use: [maze-runner.yaml, maze-traps.yaml, maze-beasts.yaml]
scenery: ruin
music: grull-runs
scores:
  - {id: grull-runs, file: maze/scores/grull-runs.mid, level: -2.5}
tempo: 80
pace: 1.1
layers: 1 + moves
score: moves * 6153 + kills * 10000
unlocks: [taught2, reached3]

sounds:
  - {id: story-1, look: guide,
     text: "The tune used to keep the grulls asleep. They are mostly mouth, and they wake up hungry."}
  - {id: story-2, look: guide,
     text: "Worse, every spring in the walls has come loose. What once rang bells now throws things."}
  - {id: about-monster-to-jump, look: guide,
     text: "Here comes a grull. You can jump it, with {up}."}
  - {id: about-monster-to-strike, look: guide, delay: 1.5,
     text: "Or strike it, with {tap} twice, for ten thousand points more."}
  - {id: about-boulder, look: guide, delay: 1.5,
     text: "Now a rule to live by. If it sounds low, jump. Try this boulder."}
  - {id: about-arrows, look: guide, delay: 1.5,
     text: "And if it sounds high, slide, with {down}. Arrows!"}
  - {id: well-run, look: guide, delay: 1.2,
     text: "Two rings done. The pipers are following us in a line, and trying not to giggle."}

sets:
  - id: hazards
    chunks: [corner-left, corner-right, river, monster, boulder, arrows]
    weights: [3, 3, 1, 4, 4, 4]

states:
  - id: story
    sounds: [night, story-1, story-2]
    tap: school
    double_tap: school
  - {id: school, if: not taught2, else: open}

  - {id: tell-monster-to-jump, sounds: [about-monster-to-jump], tap: try-monster-to-jump, done: try-monster-to-jump}
  - {id: late-monster-to-jump, sounds: [too-late]}
  - {id: hint-monster-to-jump, sounds: [stumble, hint-jump], tap: try-monster-to-jump}
  - {id: try-monster-to-jump, practice: true, play: monster-to-jump, timeout: late-monster-to-jump, incorrect: hint-monster-to-jump}

  - {id: tell-monster-to-strike, sounds: [jump, about-monster-to-strike], tap: try-monster-to-strike, done: try-monster-to-strike}
  - {id: late-monster-to-strike, sounds: [too-late]}
  - {id: hint-monster-to-strike, sounds: [stumble, hint-strike]}
  - {id: try-monster-to-strike, practice: true, play: monster-to-strike, timeout: late-monster-to-strike, incorrect: hint-monster-to-strike}

  - {id: tell-boulder, stop: [monster], sounds: [strike, about-boulder], tap: try-boulder, done: try-boulder}
  - {id: late-boulder, sounds: [too-late]}
  - {id: hint-boulder, sounds: [stumble, hint-jump], tap: try-boulder}
  - {id: try-boulder, practice: true, play: boulder, timeout: late-boulder, incorrect: hint-boulder}

  - {id: tell-arrows, sounds: [jump, about-arrows], tap: try-arrows, done: try-arrows}
  - {id: late-arrows, sounds: [too-late]}
  - {id: hint-arrows, sounds: [stumble, hint-slide], tap: try-arrows}
  - {id: try-arrows, practice: true, play: arrows, timeout: late-arrows, incorrect: hint-arrows}
  - {id: taught, unlock: taught2, sounds: [slide, ready], tap: open}

  - {id: open, sounds: [door]}
  - {id: set-off, music: start, sounds: [steps, breath], wait: 1}
  - id: run
    times: 22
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

  - {id: through, unlock: reached3, wait: 1.5}
  - {id: out, music: stop, stop: [steps, breath], sounds: [fanfare, well-run], tap: finished}
  - {id: finished, end: finished}
