# What Sword, Flight and Ride share. Chimes keep to D, E, F sharp, A and B.
kind: sounds
reverb: {decay: 1.2, level: -16, delay: 0.05, brightness: 0.6, diffusion: 0.7}
sounds:
  - id: count
    level: -19
    stereo: true
    layers:
      - {pitch: 440, decay: 0.45, partials: [1, 3.98, 9.1], tilt: 9, damping: 1.5}
      - {source: noise, level: -16, decay: 0.02, filter: {pass: band, from: 1800}}

  - id: go
    level: -16
    stereo: true
    layers:
      - {pitch: 587.3, attack: 0.02, hold: 0.25, decay: 0.6, partials: [1, 2, 3, 4, 5, 6], tilt: 4,
         vibrato: {rate: 6, depth: 0.004}, repeat: {notes: [0, 7, 12], every: 0.01}}
      - {pitch: 130, to: 60, level: -4, decay: 0.25}

  - id: finish
    level: -16
    stereo: true
    reverb: 0.9
    layers:
      - {pitch: 293.7, attack: 0.015, hold: 0.04, decay: 0.25, partials: [1, 2, 3, 4, 5, 6], tilt: 3, repeat: {notes: [7, 7, 7, 12, 16], every: 0.1}}
      - {pitch: 293.7, start: 0.52, attack: 0.03, hold: 0.3, decay: 0.9, partials: [1, 2, 3, 4, 5], tilt: 4, repeat: {notes: [0, 12, 16, 19], every: 0.01}}
      - {pitch: 2349, level: -12, start: 0.55, decay: 0.5, repeat: {notes: [0, 4, 7, 9], count: 10, every: 0.06, jitter: 0.7, fall: 12}}

  # The land
  - id: breeze
    group: ambience
    level: -31
    loop: 13
    fade: 1.2
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 380, resonance: 0.6}, gust: {rate: 0.14, depth: 0.7}}
      - {source: noise, level: -10, filter: {pass: band, from: 2400, resonance: 0.7}, gust: {rate: 0.2, depth: 0.9}}

  - id: birds
    group: ambience
    level: -29
    loop: 19
    fade: 1.2
    stereo: true
    reverb: 0.6
    layers:
      - {pitch: 2900, to: 3900, start: 0.5, attack: 0.01, decay: 0.09, repeat: {count: 6, every: 0.13, scatter: 2, step: -0.5}}
      - {pitch: 4300, to: 3300, level: -4, start: 4.2, attack: 0.005, decay: 0.05, repeat: {count: 14, every: 0.06, fall: 8}}
      - {pitch: 2100, to: 2500, start: 8, attack: 0.03, hold: 0.06, decay: 0.12, vibrato: {rate: 28, depth: 0.04},
         repeat: {notes: [0, 5, 2, 7, 4], every: 0.22, jitter: 0.3}}
      - {pitch: 740, level: -5, start: 13, attack: 0.04, hold: 0.1, decay: 0.2, repeat: {notes: [0, -4], every: 0.38}}
      - {pitch: 3400, to: 4600, level: -9, attack: 0.008, decay: 0.07, repeat: {count: 30, every: 0.62, jitter: 1, scatter: 4}}

  - id: water
    group: ambience
    level: -26
    loop: 7
    fade: 0.8
    stereo: true
    layers:
      - {source: noise, filter: {pass: band, from: 900, resonance: 0.8}, gust: {rate: 0.5, depth: 0.6}}
      - {pitch: 600, to: 1100, level: -5, decay: 0.05, repeat: {count: 90, every: 0.077, jitter: 1, scatter: 9}}

  - id: mill
    group: ambience
    level: -25
    loop: 3.75
    near: 14
    far: 85
    layers:
      - {source: noise, attack: 0.9, decay: 1.6, filter: {pass: band, from: 200, to: 420}}
      - {pitch: 190, level: -4, start: 2, decay: 0.04, partials: [1, 2.3, 3.7], repeat: {count: 16, every: 0.035, step: 0.3, jitter: 0.3}}

  - id: portal
    group: ambience
    level: -24
    loop: 6
    fade: 0.8
    near: 25
    far: 88
    layers:
      - {pitch: 146.83, partials: [1, 1.5, 2, 3, 4.01, 6], tilt: 3, gust: {rate: 0.4, depth: 0.5}}
      - {pitch: 1760, level: -7, decay: 0.7, repeat: {notes: [0, 5, 7, 2, 9, 12], count: 24, every: 0.25, jitter: 0.8}}

  # Flight and Ride
  - id: ring
    level: -16
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 587.3, decay: 1, partials: [1, 2, 3.01, 4.2], tilt: 7, repeat: {notes: [0, 7, 12], every: 0.06}}
      - {source: noise, level: -12, attack: 0.02, decay: 0.4, filter: {pass: band, from: 3000, to: 7000, resonance: 2}}

  - id: shimmer
    group: ambience
    level: -27
    loop: 3
    fade: 0.3
    near: 14
    far: 130
    layers:
      - {pitch: 2349, decay: 0.35, repeat: {notes: [0, 7, 2, 9, 4], count: 25, every: 0.12, jitter: 0.6}}

  - id: return
    level: -20
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 1174.7, decay: 0.3, partials: [1, 2], tilt: 12, repeat: {notes: [0, -3, -5, -8, -10, -12], every: 0.06}}
      - {source: noise, level: -6, start: 0.3, attack: 0.5, decay: 0.4, filter: {pass: band, from: 300, to: 1600, resonance: 2}}

  - id: wind
    level: -25
    loop: 6
    fade: 0.4
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 520, resonance: 0.7}, gust: {rate: 0.7, depth: 0.4}}
      - {source: noise, level: -4, filter: {pass: low, from: 150}, gust: {rate: 3, depth: 0.5}}
      - {source: noise, level: -12, filter: {pass: band, from: 1700, resonance: 6}, gust: {rate: 0.4, depth: 0.9}}

  - id: hoof-road
    level: -22
    variations: 8
    vary: 4
    reverb: 0.3
    layers:
      - {pitch: 620, to: 500, decay: 0.06, partials: [1, 1.7, 2.9], damping: 2}
      - {pitch: 130, to: 70, level: -3, decay: 0.09}
      - {source: noise, level: -8, decay: 0.04, filter: {pass: band, from: 2200}}

  - id: hoof-grass
    level: -23
    variations: 8
    vary: 3
    reverb: 0.15
    layers:
      - {pitch: 140, to: 60, decay: 0.11}
      - {source: noise, level: -3, decay: 0.08, filter: {pass: low, from: 600, to: 200}}
      - {source: noise, level: -17, start: 0.02, attack: 0.01, decay: 0.08, filter: {pass: band, from: 3200}}

  - id: hoof-water
    level: -23
    variations: 6
    vary: 4
    layers:
      - {source: noise, attack: 0.01, decay: 0.2, filter: {pass: band, from: 1100, to: 2800}}
      - {pitch: 350, to: 800, level: -6, decay: 0.05, repeat: {count: 3, every: 0.04, scatter: 6}}

  - id: land
    level: -17
    variations: 3
    vary: 2
    layers:
      - {pitch: 130, to: 50, decay: 0.18, repeat: {count: 4, every: 0.06, jitter: 0.6, fall: 6}}
      - {source: noise, level: -5, decay: 0.4, filter: {pass: low, from: 1200, to: 250}}

  - id: splash
    level: -17
    variations: 2
    layers:
      - {source: noise, attack: 0.02, decay: 0.8, filter: {pass: band, from: 700, to: 3000}}
      - {pitch: 400, to: 1000, level: -7, start: 0.1, decay: 0.05, repeat: {count: 14, every: 0.04, jitter: 1, scatter: 9, fall: 12}}

  - id: bump
    level: -17
    variations: 3
    vary: 2
    layers:
      - {pitch: 190, to: 120, decay: 0.2, partials: [1, 1.58, 2.31], damping: 1.5}
      - {source: noise, level: -5, start: 0.14, attack: 0.03, hold: 0.12, decay: 0.25, filter: {pass: band, from: 800, to: 450, resonance: 2},
         tremolo: {rate: 32, depth: 0.9}}
