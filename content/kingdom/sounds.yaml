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

  - id: bronze
    level: -18
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 293.7, attack: 0.02, hold: 0.06, decay: 0.5, partials: [1, 2, 3, 4, 5], tilt: 5, repeat: {notes: [0, 4, 7], every: 0.16}}

  - id: silver
    level: -17
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 293.7, attack: 0.02, hold: 0.05, decay: 0.4, partials: [1, 2, 3, 4, 5], tilt: 4, repeat: {notes: [0, 4, 7, 12], every: 0.13}}
      - {pitch: 1174.7, level: -7, start: 0.42, decay: 1.4, partials: [1, 2.76], tilt: 10, repeat: {notes: [0, 7], every: 0.08}}

  - id: gold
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
