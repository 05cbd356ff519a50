# What lives in the maze. All of it is jumped, so it is pitched lower than life.
kind: audio-kit
recipes:
  - id: monster
    level: -13.5
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 96, to: 72, attack: 0.02, hold: 0.34, decay: 0.35, partials: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], tilt: 0,
         damping: 0, vibrato: {rate: 31, depth: 0.09}, filter: {pass: low, from: 1300, to: 600, resonance: 2},
         repeat: {count: 3, every: 0.47, step: 1}}
      - {source: noise, level: -2, attack: 0.02, hold: 0.34, decay: 0.35, tremolo: {rate: 31, depth: 0.9},
         filter: {pass: band, from: 1350, to: 850, resonance: 4}, repeat: {count: 3, every: 0.47, step: 1}}

  - id: scorpion
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 620, hold: 0.008, decay: 0.07, partials: [1, 1.34], tilt: 10, repeat: {count: 9, every: 0.22}}
      - {pitch: 480, start: 0.06, hold: 0.008, decay: 0.07, partials: [1, 1.34], tilt: 10, repeat: {count: 9, every: 0.22}}
      - {source: noise, level: -6, decay: 0.03, filter: {pass: band, from: 300, resonance: 3},
         repeat: {count: 62, every: 0.03, jitter: 0.5, scatter: 3}}

  - id: snake
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.01, hold: 1.8, decay: 0.3, tremolo: {rate: 27, depth: 1},
         filter: {pass: band, from: 760, resonance: 4}}
      - {pitch: 190, level: -6, decay: 0.035, partials: [1, 2.1], repeat: {count: 52, every: 0.037}}
      - {source: noise, level: -17, start: 0.35, attack: 0.4, hold: 0.9, decay: 0.4, tremolo: {rate: 27, depth: 0.7},
         filter: {pass: band, from: 3800, resonance: 1.2}}

sounds:
  - {id: monster, recipe: monster, look: monster, from: [0, -0.7, -12], to: [0, -0.7, 2], seconds: 1.75, background: true}
  - {id: scorpion, recipe: scorpion, look: scorpion, from: [0, -1.4, -12], to: [0, -1.4, 2], seconds: 1.75, background: true}
  - {id: snake, recipe: snake, look: snake, from: [0, -1.4, -12], to: [0, -1.4, 2], seconds: 1.75, background: true}

chunks:
  - {id: monster, sounds: [monster], gesture: up, or: double-tap, accept: at-once, timeout: 1.5,
     title: Grull, advice: "A rough, throaty snarl. Jump it with {up}, or strike it with {tap} twice for more points."}
  - {id: scorpion, sounds: [scorpion], gesture: up, accept: at-once, timeout: 1.5,
     title: Scorpion, advice: "Big claws clack, low and in pairs. Jump it with {up}."}
  - {id: snake, sounds: [snake], gesture: up, accept: at-once, timeout: 1.5,
     title: Rattlesnake, advice: "A fast, dry rattle, like a hollow gourd. Jump it with {up}."}
  # For the lessons, which teach one answer at a time.
  - {id: monster-to-jump, sounds: [monster], gesture: up, accept: at-once, timeout: 1.5}
  - {id: monster-to-strike, sounds: [monster], gesture: double-tap, accept: at-once, timeout: 1.5}
