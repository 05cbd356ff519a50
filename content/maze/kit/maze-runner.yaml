# What every maze has: the place, the runner, the door, the corners and the guide's stock lines.
kind: audio-kit
reverb: {decay: 1.3, level: -13, delay: 0.03, brightness: 0.5, diffusion: 0.7}
counters:
  - {id: moves} # Correct gestures in the run. Those of the lessons don't score.
  - {id: kills}

recipes:
  - id: night
    group: ambience
    level: -35
    loop: 9
    fade: 1.2
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 420, resonance: 0.7}, gust: {rate: 0.15, depth: 0.7}}
      - {pitch: 4300, level: -11, attack: 0.02, hold: 0.1, decay: 0.1, tremolo: {rate: 32, depth: 1},
         repeat: {count: 18, every: 0.5, jitter: 0.5, scatter: 0.6}}
      - {pitch: 880, to: 1250, level: -10, decay: 0.09, repeat: {count: 6, every: 1.5, jitter: 1, scatter: 5}}

  # Left and right are one sound, so only its place tells them apart. The breath in it gives the
  # ears more to place than a pure tone would.
  - id: call
    level: -16
    variations: 4
    vary: 1
    near: 10
    reverb: 0.15
    layers:
      - {pitch: 784, attack: 0.008, hold: 0.09, decay: 0.12, partials: [1, 2, 3, 4, 5], tilt: 7,
         repeat: {count: 3, every: 0.46}}
      - {pitch: 1046, to: 1175, glide: 0.08, start: 0.14, attack: 0.008, hold: 0.16, decay: 0.25,
         partials: [1, 2, 3, 4, 5], tilt: 7, vibrato: {rate: 7, depth: 0.01}, repeat: {count: 3, every: 0.46}}
      - {source: noise, level: -13, attack: 0.005, hold: 0.25, decay: 0.2,
         filter: {pass: band, from: 3000, resonance: 0.5}, repeat: {count: 3, every: 0.46}}

  - id: jump
    level: -21
    variations: 4
    vary: 1
    layers:
      - {pitch: 300, to: 900, attack: 0.004, hold: 0.05, decay: 0.14, partials: [1, 2], tilt: 12}
      - {source: noise, level: -4, attack: 0.004, hold: 0.04, decay: 0.2, filter: {pass: band, from: 700, to: 2000, resonance: 1.5}}
      - {source: noise, level: -6, start: 0.42, decay: 0.1, filter: {pass: low, from: 600}}

  - id: slide
    level: -22
    variations: 4
    vary: 1
    layers:
      - {source: noise, attack: 0.004, hold: 0.16, decay: 0.4, filter: {pass: band, from: 1700, to: 600, resonance: 1.2}}
      - {source: noise, level: -7, decay: 0.015, filter: {pass: band, from: 2200, resonance: 2},
         repeat: {count: 26, every: 0.015, jitter: 1, scatter: 6, fall: 12}}

  # A scuff, and the piper's thanks.
  - id: turn
    level: -23
    variations: 4
    vary: 0.1
    layers:
      - {source: noise, attack: 0.004, hold: 0.03, decay: 0.16, filter: {pass: band, from: 900, to: 1900, resonance: 2}}
      - {pitch: 1175, level: -1, start: 0.04, decay: 0.35, partials: [1, 2.76], tilt: 10, repeat: {notes: [0, 5, 7], every: 0.055}}

  - id: strike
    level: -17
    variations: 4
    vary: 1
    layers:
      - {source: noise, decay: 0.13, filter: {pass: band, from: 1500, to: 500}}
      - {pitch: 210, to: 70, glide: 0.08, decay: 0.2, partials: [1, 2]}
      - {pitch: 900, to: 260, level: -6, start: 0.06, attack: 0.01, hold: 0.1, decay: 0.2, partials: [1, 2, 3],
         vibrato: {rate: 24, depth: 0.06}}

  - id: stumble
    level: -21
    variations: 3
    vary: 1
    layers:
      - {pitch: 220, decay: 0.25, partials: [1, 2, 3], repeat: {notes: [0, -4], every: 0.14}}
      - {source: noise, level: -4, decay: 0.1, filter: {pass: low, from: 800}, repeat: {count: 2, every: 0.14}}

  - id: crash
    level: -13
    variations: 3
    vary: 1
    reverb: 0.9
    layers:
      - {source: noise, hold: 0.03, decay: 0.7, glide: 0.3, filter: {pass: low, from: 5000, to: 300}}
      - {pitch: 130, to: 45, glide: 0.2, decay: 0.8, partials: [1, 1.7, 2.6]}
      # The music box runs down.
      - {pitch: 880, level: -7, start: 0.25, decay: 0.6, partials: [1, 1.06, 3.1],
         repeat: {count: 6, every: 0.15, step: -3.3, fall: 6}}

  # A step to each quaver. As the first layer, they keep to the pace.
  - id: steps
    level: -28
    loop: 6
    fade: 0.05
    reverb: 0.5
    layers:
      - {source: noise, decay: 0.08, filter: {pass: band, from: 750, resonance: 1.1},
         repeat: {count: 16, every: 0.375, scatter: 2, notes: [0, -2]}}
      - {pitch: 120, to: 70, level: -2, decay: 0.09, repeat: {count: 16, every: 0.375, scatter: 1, notes: [0, -2]}}
      - {source: noise, level: -10, start: 0.02, attack: 0.01, decay: 0.1, filter: {pass: band, from: 2400},
         repeat: {count: 16, every: 0.375, scatter: 3}}

  - id: breath
    level: -35
    loop: 6.5
    reverb: 0.1
    layers:
      - {source: noise, level: -4, attack: 0.25, decay: 0.4, filter: {pass: band, from: 1300, to: 1800, resonance: 2.5},
         repeat: {count: 5, every: 1.3, scatter: 1.5}}
      - {source: noise, start: 0.55, attack: 0.06, hold: 0.12, decay: 0.5,
         filter: {pass: band, from: 1100, to: 750, resonance: 2.5}, repeat: {count: 5, every: 1.3, scatter: 1.5}}

  - id: door
    level: -15
    near: 10
    reverb: 0.9
    layers:
      - {pitch: 190, level: -2, decay: 0.4, partials: [1, 2.3, 3.7, 5.2], tilt: 3, repeat: {notes: [0, -5], every: 0.22}}
      - {source: noise, level: -2, start: 0.45, attack: 0.4, hold: 1.3, decay: 0.6, gust: {rate: 7, depth: 0.4},
         filter: {pass: low, from: 300}}
      - {pitch: 480, to: 760, level: -7, start: 0.6, attack: 0.3, hold: 1, decay: 0.4, partials: [1, 2, 3, 4.1],
         tremolo: {rate: 23, depth: 0.6}, vibrato: {rate: 2.3, depth: 0.03}}
      - {pitch: 90, to: 48, start: 2.3, glide: 0.15, decay: 0.9, partials: [1, 1.6, 2.4, 3.5], tilt: 4}

  - id: fanfare
    level: -18
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 587.3, decay: 1.1, partials: [1, 2, 3, 5.4], repeat: {notes: [0, 4, 7, 12, 7, 12, 16, 19], every: 0.11}}
      - {pitch: 146.8, level: -3, start: 0.3, attack: 0.3, decay: 1.8, partials: [1, 2, 3, 4, 5, 6], tilt: 4}

sounds:
  - {id: night, recipe: night, loop: true, background: true}
  - {id: steps, recipe: steps, look: steps, layer: 1, loop: true, background: true}
  - {id: breath, recipe: breath, loop: true, background: true}
  - {id: door, recipe: door, look: door, from: [0, 1, -8], to: [0, 1, -8]}
  - {id: call-left, recipe: call, look: call, from: [-8, -0.5, -6], to: [-8, -0.5, 1], seconds: 1.75, background: true}
  - {id: call-right, recipe: call, look: call, from: [8, -0.5, -6], to: [8, -0.5, 1], seconds: 1.75, background: true}
  - {id: jump, recipe: jump, look: jump, background: true}
  - {id: slide, recipe: slide, look: slide, background: true}
  - {id: turn-left, recipe: turn, look: turn-left, from: [-1, 0, -1], to: [0, 0, -1], background: true}
  - {id: turn-right, recipe: turn, look: turn-right, from: [1, 0, -1], to: [0, 0, -1], background: true}
  - {id: strike, recipe: strike, look: strike, background: true}
  - {id: stumble, recipe: stumble, look: stumble}
  - {id: crash, recipe: crash, look: crash}
  - {id: fanfare, recipe: fanfare}

  - {id: too-late, look: guide, text: "Too late. Move as soon as you know the sound.",
     variations: ["A little sooner.", "Don't wait for it to reach you."]}
  - {id: hint-left, look: guide, text: "That whistle was in your left ear. Turn to it with {left}."}
  - {id: hint-right, look: guide, text: "That whistle was in your right ear. Turn to it with {right}."}
  - {id: hint-jump, look: guide, text: "That was a low sound, so jump, with {up}. Once more."}
  - {id: hint-slide, look: guide, text: "That was a high sound, so slide, with {down}. Once more."}
  - {id: hint-strike, look: guide, text: "Strike with {tap} twice, quickly. Once more."}
  - {id: ready, look: guide, delay: 1, text: "Good. Now for the door. One slip ends the run."}

chunks:
  - {id: corner-left, sounds: [call-left], gesture: left, accept: at-once, timeout: 1.5,
     title: Corner to the left, advice: "A piper whistles on your left. Turn with {left}."}
  - {id: corner-right, sounds: [call-right], gesture: right, accept: at-once, timeout: 1.5,
     title: Corner to the right, advice: "A piper whistles on your right. Turn with {right}."}
