# Beams and crystals are glassy, and keep to D, E, G and A, which are in the key of every score. The
# forest and all that fails are wood and air, and have no key.
kind: sounds
reverb: {decay: 1.9, level: -11, delay: 0.07, brightness: 0.45, diffusion: 0.6}
scores:
  - {id: menu, file: hook/scores/menu.mid, level: 2}
  - {id: forest, file: hook/scores/forest.mid, level: -2.5}
  - {id: gorge, file: hook/scores/gorge.mid, level: -3}
  - {id: heights, file: hook/scores/heights.mid, level: -5}
  - {id: credits, file: hook/scores/credits.mid, level: 5}
sounds:
  # The first tick
  - id: start
    level: -23
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 146.83, attack: 0.35, decay: 2.4, partials: [1, 2, 3, 4, 4.5, 6], tilt: 3}

  - id: words
    group: interface
    level: -28
    stereo: true
    layers:
      - {pitch: 784, attack: 0.025, decay: 0.6, partials: [1, 2], tilt: 14}
      - {source: noise, level: -16, attack: 0.05, decay: 0.15, filter: {pass: band, from: 1800, to: 3000, resonance: 2}}

  # The forest
  - id: canopy
    group: ambience
    level: -26
    loop: 17
    fade: 1.2
    stereo: true
    reverb: 0
    layers:
      - {source: noise, level: -3, filter: {pass: band, from: 170, resonance: 0.6}, gust: {rate: 0.12, depth: 0.5}}
      - {source: noise, filter: {pass: band, from: 560, resonance: 0.8}, gust: {rate: 0.16, depth: 0.8}}

  - id: leaves
    group: ambience
    level: -35
    loop: 11
    fade: 1.2
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 2800, resonance: 0.7}, gust: {rate: 0.19, depth: 0.95}}
      - {source: noise, level: -5, attack: 0.008, decay: 0.07, filter: {pass: band, from: 3600, resonance: 3},
         repeat: {count: 220, every: 0.05, jitter: 1, scatter: 8}}

  - id: gloom
    group: ambience
    level: -27
    loop: 9
    fade: 1.2
    stereo: true
    reverb: 0.3
    layers:
      - {pitch: 55, partials: [1, 2, 2.02, 3], tilt: 3, gust: {rate: 0.2, depth: 0.5}}
      - {source: noise, filter: {pass: band, from: 220, resonance: 9}, gust: {rate: 0.15, depth: 0.6}}

  - id: crystal
    group: ambience
    level: -22
    loop: 5
    fade: 0.6
    near: 5
    far: 45
    reverb: 0.5
    layers:
      - {pitch: 587.3, level: -4, partials: [1, 1.003, 1.5, 1.504, 2, 2.003], tilt: 7, gust: {rate: 0.6, depth: 0.5}}
      - {pitch: 1174.7, attack: 0.004, decay: 0.6, partials: [1, 2.76], tilt: 8,
         repeat: {notes: [0, 7, 2, 12, 7, 14, 2], count: 14, every: 0.357, jitter: 1}}
      # Pure tones are hard to place by ear; a breath of noise gives them a direction.
      - {source: noise, level: -17, filter: {pass: band, from: 6000, resonance: 2}, gust: {rate: 1, depth: 0.7}}

  - id: beacon
    group: ambience
    level: -21
    loop: 3
    fade: 0.8
    near: 10
    far: 170
    reverb: 0.5
    layers:
      - {pitch: 440, attack: 0.02, decay: 1.8, partials: [1, 2, 3, 4.02, 6.05, 8.1], tilt: 5,
         repeat: {notes: [0, 5], every: 0.3}}
      - {source: noise, level: -17, attack: 0.02, decay: 0.5, filter: {pass: band, from: 4000, resonance: 1.5},
         repeat: {count: 2, every: 0.3}}

  # The hooks
  - id: fire
    level: -19
    variations: 4
    vary: 0.7
    layers:
      - {pitch: 190, to: 70, glide: 0.07, level: -4, decay: 0.13}
      - {pitch: 420, to: 1500, glide: 0.16, attack: 0.006, hold: 0.04, decay: 0.3, partials: [1, 1.5, 2.01, 3]}
      - {source: noise, level: -3, attack: 0.008, hold: 0.04, decay: 0.34, filter: {pass: band, from: 900, to: 4200, resonance: 1.5}}

  - id: attach
    level: -16.5
    variations: 4
    vary: 0.1
    reverb: 0.6
    layers:
      - {source: noise, level: -10, attack: 0.0007, decay: 0.035, filter: {pass: band, from: 3200, resonance: 1.2}}
      - {pitch: 220, to: 110, glide: 0.05, level: -3, decay: 0.2, partials: [1, 2]}
      - {pitch: 587.3, decay: 1.1, partials: [1, 1.5, 2, 2.006, 3, 4.2, 5.4], tilt: 4, damping: 0.7}

  - id: ring
    level: -23
    variations: 3
    vary: 0.1
    near: 14
    far: 150
    reverb: 0.9
    layers:
      - {pitch: 1760, decay: 1.4, partials: [1, 1.004, 2.76, 4.1], tilt: 7}
      - {source: noise, level: -14, decay: 0.08, filter: {pass: band, from: 5000}}

  - id: bounce
    level: -19
    variations: 4
    vary: 1.5
    layers:
      - {pitch: 230, attack: 0.001, decay: 0.13, partials: [1, 1.58, 2.31, 3.4, 4.9], tilt: 3,
         repeat: {count: 3, every: 0.085, step: -2, fall: 14}}
      - {source: noise, level: -6, attack: 0.001, decay: 0.05, filter: {pass: band, from: 1300},
         repeat: {count: 3, every: 0.085, step: -2, fall: 16}}

  - id: miss
    level: -23
    variations: 3
    vary: 1
    layers:
      - {pitch: 760, to: 190, attack: 0.03, hold: 0.22, decay: 0.5, partials: [1, 2.02], tilt: 10,
         tremolo: {rate: 17, depth: 0.7}}
      - {source: noise, level: -7, attack: 0.05, hold: 0.1, decay: 0.6, filter: {pass: band, from: 2400, to: 450, resonance: 2}}

  - id: release
    level: -20
    variations: 4
    vary: 0.8
    layers:
      - {pitch: 330, to: 140, glide: 0.1, decay: 0.22, partials: [1, 2, 3, 4], damping: 1}
      - {source: noise, level: -9, attack: 0.001, decay: 0.02, filter: {pass: band, from: 2600, resonance: 3}}
      - {source: noise, level: -5, attack: 0.06, decay: 0.16, filter: {pass: band, from: 3400, to: 1300, resonance: 2}}

  - id: reel-start
    level: -23
    variations: 3
    vary: 0.7
    reverb: 0.2
    layers:
      - {pitch: 950, attack: 0.0007, decay: 0.03, partials: [1, 1.9, 3.3], tilt: 4,
         repeat: {count: 5, every: 0.028, step: 1.2, fall: 5}}
      - {pitch: 110, to: 220, level: -3, attack: 0.02, decay: 0.22, partials: [1, 2, 3]}

  - id: both
    level: -23
    stereo: true
    reverb: 0.7
    layers:
      - {pitch: 440, to: 587.3, glide: 0.12, attack: 0.06, hold: 0.1, decay: 1.1, partials: [1, 1.335, 1.5, 2, 3, 4],
         tilt: 5, tremolo: {rate: 9, depth: 0.4}}

  - id: target
    level: -33
    fade: 0.15
    near: 60
    far: 400
    reverb: 0.1
    layers:
      - {pitch: 1480, attack: 0.003, decay: 0.09, partials: [1, 2, 3], tilt: 8}

  - id: beam
    level: -21
    loop: 3
    fade: 0.08
    reverb: 0.15
    layers:
      - {pitch: 146.83, partials: [1, 2, 2.01, 3, 4, 4.02, 6, 8], tilt: 5, vibrato: {rate: 5, depth: 0.003}}
      - {source: noise, level: -20, filter: {pass: band, from: 3000, resonance: 3}, tremolo: {rate: 37, depth: 0.7}}

  - id: reel
    level: -20
    loop: 2
    fade: 0.06
    reverb: 0.2
    layers:
      - {pitch: 330, partials: [1, 2, 3, 4, 5], tilt: 7, vibrato: {rate: 24, depth: 0.012}, gust: {rate: 3, depth: 0.2}}
      - {source: noise, level: -6, attack: 0.001, decay: 0.02, filter: {pass: band, from: 1500, resonance: 4},
         repeat: {count: 60, every: 0.033333, jitter: 0.15, scatter: 1}}
      - {source: noise, level: -12, filter: {pass: band, from: 2300, resonance: 4}}

  - id: strain
    level: -22
    loop: 3
    fade: 0.12
    reverb: 0.2
    layers:
      - {pitch: 310, attack: 0.001, decay: 0.035, partials: [1, 1.9, 3.1, 4.6], tilt: 4,
         repeat: {count: 100, every: 0.03, jitter: 0.6, scatter: 1.2}}
      - {source: noise, level: -7, filter: {pass: band, from: 620, resonance: 12}, gust: {rate: 2, depth: 0.6}}

  # The player
  - id: rush
    level: -13.5
    loop: 5
    fade: 0.3
    stereo: true
    reverb: 0
    layers:
      - {source: noise, level: -2, filter: {pass: band, from: 130}, gust: {rate: 5, depth: 0.5}}
      - {source: noise, filter: {pass: low, from: 900, resonance: 0.9}, gust: {rate: 1.1, depth: 0.35}}
      - {source: noise, level: -12, filter: {pass: band, from: 1500, resonance: 7}, gust: {rate: 0.7, depth: 0.5}}

  - id: jump
    level: -26
    variations: 3
    vary: 1
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.06, decay: 0.3, filter: {pass: band, from: 500, to: 1700, resonance: 1.5}}

  - id: land
    level: -20
    variations: 3
    vary: 1.5
    layers:
      - {pitch: 105, to: 62, glide: 0.12, decay: 0.25}
      - {source: noise, level: -5, decay: 0.16, filter: {pass: low, from: 700, to: 250}}

  - id: bump
    level: -20
    variations: 3
    vary: 1.5
    near: 4
    layers:
      - {pitch: 130, to: 50, glide: 0.1, attack: 0.004, decay: 0.25}
      - {source: noise, level: -2, attack: 0.004, decay: 0.15, filter: {pass: band, from: 380}}

  - id: fall
    level: -19
    stereo: true
    reverb: 0.8
    layers:
      - {source: noise, attack: 0.18, hold: 0.1, decay: 1.4, filter: {pass: low, from: 2400, to: 130, resonance: 1.8}}
      - {pitch: 293.7, to: 98, level: -5, attack: 0.1, hold: 0.2, decay: 1.3, partials: [1, 1.19, 1.5], tilt: 5}

  - id: respawn
    level: -22
    stereo: true
    reverb: 0.7
    layers:
      - {source: noise, level: -6, attack: 0.22, decay: 0.4, filter: {pass: band, from: 300, to: 2600, resonance: 2.5}}
      - {pitch: 293.7, attack: 0.06, decay: 0.9, partials: [1, 2, 3], tilt: 9, repeat: {notes: [0, 7, 12], every: 0.08}}

  # Materials: under a foot, and struck by a body or a hook
  - id: step-planks
    level: -22
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {pitch: 125, decay: 0.15, partials: [1, 1.72, 2.6, 3.9, 5.7], tilt: 3}
      - {source: noise, level: -6, decay: 0.06, filter: {pass: band, from: 750, resonance: 1.5},
         repeat: {count: 2, every: 0.04, jitter: 0.4, step: 4, fall: 6}}

  - id: strike-planks
    level: -21
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {pitch: 140, decay: 0.25, partials: [1, 1.72, 2.6, 3.9, 5.7], tilt: 2}
      - {pitch: 290, level: -6, start: 0.04, decay: 0.07, partials: [1, 1.6, 2.7], tilt: 2,
         repeat: {count: 5, every: 0.045, jitter: 0.7, scatter: 4, fall: 14}}

  - id: step-stone
    level: -26
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.0006, decay: 0.04, filter: {pass: band, from: 3000, resonance: 1.5},
         repeat: {count: 2, every: 0.035, jitter: 0.3, step: 3, fall: 7}}
      - {source: noise, level: -12, start: 0.03, attack: 0.01, decay: 0.1, filter: {pass: band, from: 6000}}

  - id: strike-stone
    level: -25
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.0005, decay: 0.07, filter: {pass: band, from: 2600}}
      - {pitch: 2100, level: -4, start: 0.05, attack: 0.0005, decay: 0.035, partials: [1, 1.47, 2.3], tilt: 2,
         repeat: {count: 7, every: 0.05, jitter: 1, scatter: 7, fall: 16}}

  - id: step-moss
    level: -27
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.025, decay: 0.2, filter: {pass: low, from: 330, to: 160}}
      - {source: noise, level: -20, start: 0.04, attack: 0.05, decay: 0.2, filter: {pass: band, from: 1300, to: 2200, resonance: 2}}

  - id: strike-moss
    level: -26
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.02, decay: 0.35, filter: {pass: low, from: 380, to: 120}}
      - {source: noise, level: -17, start: 0.03, attack: 0.06, decay: 0.35, filter: {pass: band, from: 1100, to: 2400, resonance: 2}}

  - id: step-bark
    level: -25
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {source: noise, decay: 0.03, filter: {pass: band, from: 1500, resonance: 3},
         repeat: {count: 9, every: 0.016, jitter: 1, scatter: 7, fall: 12}}
      - {pitch: 170, level: -7, decay: 0.06, partials: [1, 2.3]}

  - id: strike-bark
    level: -24
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {source: noise, decay: 0.04, filter: {pass: band, from: 1500, resonance: 3},
         repeat: {count: 18, every: 0.022, jitter: 1, scatter: 9, fall: 20}}
      - {pitch: 190, level: -3, decay: 0.09, partials: [1, 1.7, 2.9], tilt: 4}

  - id: step-logs
    level: -22
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {pitch: 255, decay: 0.17, partials: [1, 2.4, 3.9], tilt: 8, damping: 1}
      - {source: noise, level: -13, decay: 0.03, filter: {pass: band, from: 1000}}

  - id: strike-logs
    level: -21
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {pitch: 270, decay: 0.34, partials: [1, 2.4, 3.9], tilt: 6, damping: 1,
         repeat: {notes: [0, -3], every: 0.11, fall: 9}}
      - {source: noise, level: -10, decay: 0.04, filter: {pass: band, from: 1100}}

  - id: step-bamboo
    level: -24
    variations: 6
    vary: 2
    reverb: 0.25
    layers:
      - {pitch: 620, attack: 0.0008, decay: 0.11, partials: [1, 2.76, 5.4], tilt: 7,
         repeat: {count: 3, every: 0.03, jitter: 0.7, scatter: 4, fall: 10}}

  - id: strike-bamboo
    level: -23
    variations: 3
    vary: 1.5
    near: 12
    far: 120
    reverb: 0.7
    layers:
      - {pitch: 660, attack: 0.0008, decay: 0.16, partials: [1, 2.76, 5.4], tilt: 6,
         repeat: {count: 9, every: 0.04, jitter: 0.9, scatter: 6, fall: 17}}

  # Moving parts
  - id: bough
    level: -20
    loop: 2.1
    fade: 0.15
    near: 18
    far: 120
    reverb: 0.7
    layers:
      - {pitch: 118, attack: 0.001, decay: 0.07, partials: [1, 1.83, 2.9, 4.4, 6.7], tilt: 2,
         repeat: {count: 24, every: 0.034, jitter: 0.3, step: 0.2, fall: -8}}
      - {pitch: 160, start: 1.05, attack: 0.001, decay: 0.08, partials: [1, 1.83, 2.9, 4.4, 6.7], tilt: 2,
         repeat: {count: 15, every: 0.06, jitter: 0.5, step: -0.25, fall: 9}}

  - id: lashings
    level: -25
    loop: 1.9
    fade: 0.3
    near: 7
    far: 60
    layers:
      - {pitch: 720, attack: 0.001, decay: 0.02, partials: [1, 2.1, 3.3], tilt: 5,
         repeat: {count: 34, every: 0.014, jitter: 0.25, step: 0.12, fall: -6}}
      - {pitch: 860, level: -3, start: 0.9, attack: 0.001, decay: 0.02, partials: [1, 2.1, 3.3], tilt: 5,
         repeat: {count: 24, every: 0.021, jitter: 0.4, step: -0.2, fall: 9}}

  - id: stretch
    level: -20
    loop: 2
    near: 22
    far: 120
    layers:
      - {pitch: 196, partials: [1, 2, 3, 4, 5, 7], tilt: 4, tremolo: {rate: 31, depth: 0.8}, vibrato: {rate: 6, depth: 0.012}}
      - {source: noise, level: -8, decay: 0.015, filter: {pass: band, from: 1700, resonance: 5},
         repeat: {count: 44, every: 0.045, jitter: 0.8, scatter: 4}}

  - id: taut
    level: -19
    variations: 2
    near: 25
    far: 150
    layers:
      - {pitch: 880, attack: 0.001, decay: 0.3, partials: [1, 2, 3, 4, 5], tilt: 4, damping: 1,
         repeat: {count: 2, every: 0.09}}
      - {source: noise, level: -9, attack: 0.0007, decay: 0.02, filter: {pass: band, from: 3000, resonance: 2}}

  - id: fling
    level: -16
    variations: 2
    vary: 0.5
    near: 25
    far: 150
    reverb: 0.6
    layers:
      - {pitch: 230, to: 73, glide: 0.25, decay: 0.9, partials: [1, 2, 3, 4, 5], tilt: 4, vibrato: {rate: 16, depth: 0.09}}
      - {source: noise, level: -2, attack: 0.12, decay: 0.7, filter: {pass: band, from: 400, to: 4500, resonance: 1.6}}

  - id: cut
    level: -18
    variations: 2
    vary: 1
    near: 20
    far: 150
    layers:
      - {source: noise, attack: 0.0005, decay: 0.06, filter: {pass: high, from: 3500}}
      - {pitch: 2300, to: 160, glide: 0.14, level: -1, attack: 0.001, decay: 0.3, partials: [1, 1.41, 2.1], tilt: 4}
      - {source: noise, level: -8, start: 0.05, decay: 0.012, filter: {pass: band, from: 5000, resonance: 3},
         repeat: {count: 16, every: 0.022, jitter: 1, scatter: 6, fall: 18}}

  - id: haul
    level: -20
    variations: 2
    vary: 1
    near: 20
    far: 150
    layers:
      - {pitch: 82, to: 110, attack: 0.08, hold: 0.3, decay: 0.6, partials: [1, 2, 3, 4, 6], tilt: 3, tremolo: {rate: 19, depth: 0.8}}
      - {pitch: 520, level: -2, attack: 0.001, decay: 0.09, partials: [1, 2.76],
         repeat: {count: 7, every: 0.11, jitter: 0.15, step: 0.6, fall: 8}}

  - id: wind
    level: -19
    loop: 4
    fade: 0.3
    near: 6
    far: 55
    reverb: 0.2
    layers:
      - {source: noise, filter: {pass: band, from: 700, resonance: 7}, gust: {rate: 0.9, depth: 0.4}}
      - {source: noise, level: -2, filter: {pass: band, from: 260}, gust: {rate: 2.5, depth: 0.5}}
      - {source: noise, level: -7, attack: 0.004, decay: 0.05, filter: {pass: band, from: 4200, resonance: 2},
         repeat: {count: 160, every: 0.025, jitter: 1, scatter: 7}}

  - id: drifter
    level: -27
    loop: 2
    fade: 0.4
    near: 10
    far: 70
    reverb: 0.5
    layers:
      - {pitch: 1568, partials: [1, 1.005, 1.5, 2.01], tilt: 6, tremolo: {rate: 7, depth: 0.85}}
      - {source: noise, level: -7, filter: {pass: band, from: 5200, resonance: 1.5}, tremolo: {rate: 7, depth: 0.85}}

  - id: fog
    group: ambience
    level: -22
    loop: 4
    fade: 0.3
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 3800, resonance: 0.9}, gust: {rate: 0.5, depth: 0.35}}
      - {source: noise, level: -5, filter: {pass: low, from: 110}, gust: {rate: 0.4, depth: 0.4}}

  - id: passage
    level: -18
    loop: 3
    fade: 0.4
    stereo: true
    reverb: 0.3
    layers:
      - {source: noise, filter: {pass: band, from: 380, resonance: 0.7}, gust: {rate: 3, depth: 0.45}}
      - {source: noise, level: -5, filter: {pass: band, from: 2600, resonance: 2}, gust: {rate: 1.2, depth: 0.6}}
      - {pitch: 146.83, level: -10, partials: [1, 1.5, 2, 3], tilt: 3, tremolo: {rate: 6, depth: 0.4}}

  # Diaries
  - id: whisper
    level: -23
    loop: 3.4
    fade: 0.4
    near: 5
    far: 45
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.04, hold: 0.03, decay: 0.2, filter: {pass: band, from: 1500, to: 2100, resonance: 6},
         repeat: {count: 13, every: 0.19, jitter: 0.8, scatter: 7}}
      - {source: noise, level: -4, start: 0.1, attack: 0.05, decay: 0.14, filter: {pass: band, from: 5600, resonance: 2},
         repeat: {count: 6, every: 0.43, jitter: 1, scatter: 3}}

  - id: diary
    level: -20
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 1318.5, decay: 1, partials: [1, 2.76, 5.4], tilt: 9,
         repeat: {notes: [5, 0, -2, -7], every: 0.13}}
      - {source: noise, level: -10, attack: 0.07, decay: 0.12, filter: {pass: band, from: 2400, to: 4500}}

  # Progress
  - id: checkpoint
    level: -16.5
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 587.3, decay: 1.7, partials: [1, 2, 3.01, 4.2], tilt: 8, repeat: {notes: [0, 5, 7, 12], every: 0.09}}
      - {pitch: 146.83, level: -7, attack: 0.04, decay: 1.6, partials: [1, 2, 3]}
      - {pitch: 2349, level: -19, start: 0.3, decay: 0.4,
         repeat: {notes: [0, 7, 12, 2], count: 8, every: 0.07, jitter: 0.8, fall: 12}}

  - id: finish
    level: -15
    stereo: true
    reverb: 0.9
    layers:
      - {pitch: 587.3, decay: 1.3, partials: [1, 2, 3.01, 4.2], tilt: 8,
         repeat: {notes: [-5, 0, 2, 7, 5, 7, 12, 14], every: 0.12}}
      - {pitch: 110, level: -7, start: 0.42, attack: 0.1, hold: 0.3, decay: 0.7, partials: [1, 2, 3, 4, 5], tilt: 4}
      - {pitch: 587.3, level: 1, start: 1.02, decay: 3, partials: [1, 2, 3.01], tilt: 9,
         repeat: {notes: [2, 7, 12, 19], every: 0.02}}
      - {pitch: 73.42, level: -3, start: 1, attack: 0.06, hold: 0.5, decay: 2.8, partials: [1, 2, 3, 4, 6, 8], tilt: 2}
      - {pitch: 2349, level: -16, start: 1.1, decay: 0.5,
         repeat: {notes: [0, 7, 2, 12, 5], count: 22, every: 0.07, jitter: 0.9, fall: 20}}

  - id: praise
    group: interface
    level: -22
    stereo: true
    reverb: 0.6
    layers:
      - {pitch: 880, decay: 0.6, partials: [1, 3.9], tilt: 10, repeat: {notes: [-2, 0, 5], every: 0.075, fall: -3}}

  # Life in the forest
  - id: warbler
    group: ambience
    level: -21
    variations: 5
    vary: 2.5
    near: 14
    far: 110
    reverb: 0.8
    layers:
      - {pitch: 2500, to: 3500, attack: 0.015, hold: 0.025, decay: 0.08, partials: [1, 2], tilt: 20,
         repeat: {count: 6, every: 0.13, jitter: 0.4, scatter: 3, fall: -4}}
      - {pitch: 3900, to: 2900, level: -2, start: 0.88, attack: 0.006, hold: 0.01, decay: 0.04,
         repeat: {count: 10, every: 0.055, step: -0.3, fall: 9}}

  - id: thrush
    group: ambience
    level: -21
    variations: 5
    vary: 2
    near: 14
    far: 110
    reverb: 1
    layers:
      - {pitch: 1650, to: 1850, attack: 0.08, hold: 0.2, decay: 0.2, partials: [1, 2], tilt: 22}
      - {pitch: 2500, to: 2150, level: -2, start: 0.5, attack: 0.03, hold: 0.07, decay: 0.2,
         vibrato: {rate: 38, depth: 0.035}, repeat: {count: 3, every: 0.22, jitter: 0.3, scatter: 4}}

  - id: dove
    group: ambience
    level: -21
    variations: 2
    vary: 1
    near: 14
    far: 110
    reverb: 0.8
    layers:
      - {pitch: 470, to: 410, attack: 0.08, hold: 0.13, decay: 0.35, partials: [1, 2, 3], tilt: 16,
         vibrato: {rate: 21, depth: 0.012}, repeat: {notes: [0, 2, -1, -1], every: 0.45, jitter: 0.25}}

  - id: knock
    group: ambience
    level: -21
    variations: 3
    vary: 3
    near: 14
    far: 110
    reverb: 1
    layers:
      - {pitch: 640, attack: 0.0007, decay: 0.05, partials: [1, 1.62, 2.5, 3.8], tilt: 4,
         repeat: {count: 15, every: 0.058, jitter: 0.08, fall: 13}}

  - id: creak
    group: ambience
    level: -21
    variations: 3
    vary: 4
    near: 14
    far: 110
    reverb: 0.9
    layers:
      - {pitch: 240, attack: 0.001, decay: 0.05, partials: [1, 1.83, 2.9, 4.4], tilt: 3,
         repeat: {count: 26, every: 0.024, jitter: 0.35, step: 0.12, fall: -16}}
      - {pitch: 285, start: 0.63, attack: 0.001, decay: 0.06, partials: [1, 1.83, 2.9, 4.4], tilt: 3,
         repeat: {count: 18, every: 0.05, jitter: 0.5, step: -0.2, fall: 20}}

  - id: owl
    group: ambience
    level: -21
    variations: 2
    vary: 1.5
    near: 14
    far: 110
    reverb: 1
    layers:
      - {pitch: 370, to: 335, attack: 0.06, hold: 0.1, decay: 0.25, partials: [1, 2], tilt: 20}
      - {pitch: 385, to: 320, start: 1.1, attack: 0.1, hold: 0.45, decay: 0.5, partials: [1, 2], tilt: 20, tremolo: {rate: 13, depth: 0.5}}
