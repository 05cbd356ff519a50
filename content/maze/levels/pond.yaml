# The game that docs/audio-games.md builds, step by step.
kind: audio-game
series: Night Fishing
title: The Mill Pond
summary: Keep still for a nibble, strike at a bite, and land five fish before your bait runs out.
order: 200
score: fish * 1000 + worms * 250
pace: 1 + fish / 10

counters:
  - id: fish
  - id: worms
    start: 4

reverb: {decay: 0.9, level: -18}

recipes:
  - id: night
    group: ambience
    level: -36
    loop: 6
    fade: 1.5
    stereo: true
    layers:
      - source: noise
        filter: {pass: low, from: 500}
        gust: {rate: 0.5, depth: 0.5}
      - pitch: 4300
        level: -9
        decay: 0.03
        repeat: {count: 60, every: 0.1, jitter: 0.3}
  - id: whip
    layers:
      - source: noise
        attack: 0.12
        decay: 0.3
        filter: {pass: band, from: 700, to: 4000, resonance: 3}
  - id: plip
    level: -24
    variations: 6
    vary: 3
    layers:
      - pitch: 1100
        to: 1900
        decay: 0.08
  - id: plunge
    level: -15
    near: 5
    variations: 4
    vary: 2
    layers:
      - pitch: 130
        to: 380
        decay: 0.3
        partials: [1, 2]
      - source: noise
        level: -6
        decay: 0.5
        filter: {pass: band, from: 1800, to: 600}
  - id: thrash
    level: -16
    near: 4
    variations: 4
    layers:
      - source: noise
        decay: 0.16
        filter: {pass: band, from: 2600, to: 900}
        repeat: {count: 9, every: 0.11, jitter: 0.6, scatter: 5}
  - id: reel
    layers:
      - source: noise
        decay: 0.012
        filter: {pass: band, from: 3200, resonance: 6}
        repeat: {count: 14, every: 0.035}
  - id: fanfare
    layers:
      - pitch: 523
        decay: 0.5
        partials: [1, 2, 3]
        repeat: {every: 0.1, notes: [0, 4, 7, 12]}

sounds:
  - id: pond
    recipe: night
    loop: true
    background: true
  - id: rules
    text: >-
      Land five fish with four worms. A light plip is only a nibble, so keep still. A deep plunge is
      a bite, so use {tap}. When the fish runs, pull the other way, with {left} or {right}.
  - id: ready
    text: Cast with {up}.
  - id: line
    recipe: whip
    from: [0, 1, -1]
    to: [0, 0, -5]
  - id: nibble
    recipe: plip
    from: [0, -1, -4]
  - id: bite
    recipe: plunge
    from: [0, -1, -4]
  - id: run-left
    recipe: thrash
    from: [-1.5, -1, -2]
    to: [-5, -1, 0]
  - id: run-right
    recipe: thrash
    from: [1.5, -1, -2]
    to: [5, -1, 0]
  - id: wind-in
    recipe: reel
  - id: cheer
    recipe: fanfare
  - id: caught
    delay: 0.7
    text: A perch! That makes {fish}.
    variations: ["A carp! That makes {fish}.", "A little roach. That makes {fish}."]
  - id: gone
    text: "It got away. Worms left: {worms}."
  - id: supper
    text: Five fish for supper. Your score is {score}.
  - id: hungry
    text: That was the last worm. Your score is {score}.

chunks:
  - id: cast
    sounds: [ready]
    gesture: up
    accept: at-once
  - id: nibbling
    title: A nibble
    advice: Keep still.
    sounds: [nibble]
    accept: at-once
    timeout: 1.4
  - id: biting
    title: A bite
    advice: Strike with {tap}.
    sounds: [bite]
    gesture: tap
    accept: at-once
    timeout: 1.1
  - id: running-left
    title: A run to the left
    advice: Pull with {right}.
    sounds: [run-left]
    gesture: right
    accept: at-once
    timeout: 1.5
  - id: running-right
    title: A run to the right
    advice: Pull with {left}.
    sounds: [run-right]
    gesture: left
    accept: at-once
    timeout: 1.5

sets:
  - id: float
    chunks: [nibbling, biting]
    weights: [2, 1]
  - id: runs
    chunks: [running-left, running-right]

states:
  - id: begin
    sounds: [pond, rules]
    tap: bait
  - id: bait
    if: worms > 0
    else: lose
    play: cast
    incorrect: bait
  - id: throw
    sounds: [line]
    wait: 1.5
  - id: watch
    play: float
    done: watch
    tap: haul
    incorrect: escape
    timeout: escape
  - id: haul
    sounds: [wind-in]
  - id: fight
    times: 2
    then: land
    play: runs
    done: haul
    incorrect: escape
    timeout: escape
  - id: land
    set: [fish = fish + 1]
    sounds: [cheer, caught]
  - id: enough
    if: fish < 5
    else: win
    done: bait
  - id: escape
    set: [worms = worms - 1]
    sounds: [gone]
    done: bait
  - id: win
    sounds: [supper]
    end: finished
  - id: lose
    sounds: [hungry]
    end: failed
