# Race's own sounds. The countdown, the fanfares, the land and most hooves are the kingdom's.
# A mount or a rider speaks with the sound that has its id. A voice is a buzz through one filter for
# each formant of its vowel.
kind: sounds
scores:
  - {id: green, file: race/scores/green.mid, level: -4.5}
  - {id: mill, file: race/scores/mill.mid, level: -3.5}
  - {id: downs, file: race/scores/downs.mid, level: -3}
sounds:
  - id: crowd # Chatter.
    group: ambience
    level: -27
    loop: 7
    fade: 1
    near: 22
    far: 130
    layers:
      - {pitch: 130, to: 112, attack: 0.03, hold: 0.06, decay: 0.12, partials: &buzz [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], tilt: 2,
         filter: {pass: band, from: 450, to: 800, resonance: 1.2}, repeat: {count: 110, every: 0.063, jitter: 1, scatter: 5}}
      - {pitch: 225, to: 255, level: -3, attack: 0.03, hold: 0.05, decay: 0.12, partials: *buzz, tilt: 3,
         filter: {pass: band, from: 1300, to: 700, resonance: 1}, repeat: {count: 90, every: 0.077, jitter: 1, scatter: 5}}
      - {source: noise, level: -8, filter: {pass: band, from: 650, resonance: 0.8}, gust: {rate: 1.5, depth: 0.4}}

  - id: village # The church clock, rooks and a far-off flock.
    group: ambience
    level: -30
    loop: 41
    fade: 1.2
    stereo: true
    reverb: 0.9
    layers:
      - {pitch: 392, start: 2, decay: 3.5, partials: [0.5, 1, 1.2, 1.5, 2, 2.66, 4], tilt: 3, repeat: {notes: [0, -3, -1, -8], every: 0.9}}
      - {pitch: 520, to: 430, level: -5, start: 17, attack: 0.02, hold: 0.12, decay: 0.1, partials: [1, 2, 3, 4, 5], tilt: 0,
         filter: {pass: band, from: 1400, resonance: 1.5}, tremolo: {rate: 60, depth: 0.7}, repeat: {count: 5, every: 0.6, jitter: 0.8, scatter: 2}}
      - {pitch: 270, to: 245, level: -6, start: 28, attack: 0.06, hold: 0.4, decay: 0.25, partials: *buzz, tilt: 2,
         filter: {pass: band, from: 1100}, tremolo: {rate: 10, depth: 0.7}, repeat: {count: 3, every: 2.7, jitter: 0.6, scatter: 4}}

  - id: "off" # The starter's pistol, and a post horn.
    level: -16
    stereo: true
    reverb: 0.8
    layers:
      - {source: noise, decay: 0.25, filter: {pass: low, from: 5000, to: 500}}
      - {pitch: 523.3, start: 0.08, attack: 0.015, hold: 0.05, decay: 0.1, partials: &brass [1, 2, 3, 4, 5, 6, 7], tilt: 4,
         repeat: {notes: [-5, 0, 4], every: 0.1}}
      - {pitch: 784, start: 0.38, attack: 0.02, hold: 0.3, decay: 0.4, partials: *brass, tilt: 4, vibrato: {rate: 6, depth: 0.005}}

  - id: roar # Hurrahs, clapping and a whistle or two.
    group: ambience
    level: -18
    loop: 6
    fade: 0.5
    near: 26
    far: 170
    layers:
      - {pitch: 230, to: 290, attack: 0.15, hold: 0.35, decay: 0.5, partials: *buzz, tilt: 2, vibrato: {rate: 5, depth: 0.02},
         filter: {pass: band, from: 750, to: 1200, resonance: 1}, repeat: {count: 70, every: 0.085, jitter: 1, scatter: 8}}
      - {source: noise, level: -3, filter: {pass: band, from: 1050, resonance: 1}, gust: {rate: 0.8, depth: 0.3}}
      - {source: noise, level: -4, decay: 0.025, filter: {pass: band, from: 1900, resonance: 1.2}, repeat: {count: 420, every: 0.0142, jitter: 1, scatter: 8}}
      - {pitch: 2000, to: 2900, level: -12, start: 1, attack: 0.04, hold: 0.2, decay: 0.15, repeat: {count: 2, every: 3.1, scatter: 3}}

  - id: hoof-boards
    level: -20
    variations: 6
    vary: 3
    reverb: 0.7
    layers:
      - {pitch: 210, decay: 0.14, partials: [1, 1.58, 2.31, 3.4], tilt: 3, damping: 1.5}
      - {source: noise, level: -10, decay: 0.025, filter: {pass: band, from: 1500}}

  # Mounts
  - id: pig # Two grunts and a squeal.
    level: -17
    variations: 3
    vary: 1.5
    near: 6
    layers:
      - {pitch: 95, to: 140, attack: 0.015, hold: 0.06, decay: 0.07, partials: *buzz, tilt: 0, tremolo: {rate: 38, depth: 0.9},
         filter: {pass: band, from: 450, to: 900, resonance: 1.5}, repeat: {count: 2, every: 0.17}}
      - {source: noise, level: -7, attack: 0.015, hold: 0.06, decay: 0.07, tremolo: {rate: 38, depth: 1},
         filter: {pass: band, from: 1400, resonance: 2}, repeat: {count: 2, every: 0.17}}
      - {pitch: 850, to: 1350, glide: 0.15, level: -2, start: 0.36, attack: 0.03, hold: 0.14, decay: 0.18, partials: [1, 2, 3, 4], tilt: 4,
         vibrato: {rate: 45, depth: 0.04}}

  - id: cow # The mouth opens from "mm" to "oo".
    level: -16
    variations: 3
    vary: 1
    near: 6
    layers:
      - {pitch: 105, to: 138, glide: 0.35, attack: 0.12, hold: 0.6, decay: 0.4, partials: *buzz, tilt: 2, vibrato: {rate: 3, depth: 0.015},
         filter: {pass: low, from: 220, to: 750, resonance: 2}}
      - {pitch: 138, to: 112, level: -6, start: 0.35, attack: 0.2, hold: 0.25, decay: 0.4, partials: *buzz, tilt: 0,
         filter: {pass: band, from: 1050, to: 600, resonance: 2.5}}

  - id: ram
    level: -17
    variations: 3
    vary: 1
    near: 6
    layers:
      - {pitch: 185, to: 160, attack: 0.04, hold: 0.45, decay: 0.25, partials: *buzz, tilt: 1, vibrato: {rate: 9, depth: 0.035},
         tremolo: {rate: 9, depth: 0.65}, filter: {pass: band, from: 600, to: 850, resonance: 2}}
      - {pitch: 185, to: 160, level: -4, attack: 0.06, hold: 0.43, decay: 0.25, partials: *buzz, tilt: 0, vibrato: {rate: 9, depth: 0.035},
         tremolo: {rate: 9, depth: 0.65}, filter: {pass: band, from: 1550, resonance: 3}}

  - id: goat
    level: -18
    variations: 3
    vary: 1.5
    near: 6
    layers:
      - {pitch: 400, to: 350, attack: 0.02, hold: 0.35, decay: 0.15, partials: *buzz, tilt: 1, vibrato: {rate: 14, depth: 0.05},
         tremolo: {rate: 14, depth: 0.9}, filter: {pass: band, from: 2200, resonance: 2}}
      - {pitch: 400, to: 350, level: -3, attack: 0.02, hold: 0.35, decay: 0.15, partials: [1, 2, 3], vibrato: {rate: 14, depth: 0.05},
         tremolo: {rate: 14, depth: 0.9}}

  # Riders
  - id: policeman # "Oi!", and his whistle.
    level: -19
    variations: 2
    vary: 0.7
    near: 5
    layers:
      - {pitch: 165, to: 205, attack: 0.02, hold: 0.14, decay: 0.1, partials: *buzz, tilt: 2, filter: {pass: band, from: 560, to: 330, resonance: 2}}
      - {pitch: 165, to: 205, level: -3, attack: 0.02, hold: 0.14, decay: 0.1, partials: *buzz, tilt: 0, filter: {pass: band, from: 850, to: 2300, resonance: 3}}
      - {pitch: 2050, level: -5, start: 0.28, attack: 0.02, hold: 0.2, decay: 0.06, partials: [1, 1.11], tilt: 0, tremolo: {rate: 32, depth: 0.5}}

  - id: aristocrat # "Yoo-hoo!"
    level: -19
    variations: 2
    vary: 1
    near: 5
    layers:
      - {pitch: 600, to: 740, glide: 0.08, attack: 0.03, hold: 0.13, decay: 0.12, partials: [1, 2, 3], tilt: 12, vibrato: {rate: 7, depth: 0.03},
         repeat: {notes: [0, -4], every: 0.26}}
      - {source: noise, level: -18, start: 0.22, attack: 0.03, decay: 0.08, filter: {pass: band, from: 1000}}

  - id: vicar # "I say!"
    level: -19
    variations: 2
    vary: 1
    near: 5
    layers:
      - {pitch: 135, to: 145, attack: 0.02, hold: 0.08, decay: 0.06, partials: *buzz, tilt: 1, filter: {pass: band, from: 800, to: 1500, resonance: 1.3}}
      - {source: noise, level: -11, start: 0.15, attack: 0.03, hold: 0.04, decay: 0.04, filter: {pass: high, from: 5000}}
      - {pitch: 220, to: 140, start: 0.26, attack: 0.02, hold: 0.16, decay: 0.16, partials: *buzz, tilt: 2, filter: {pass: band, from: 560, to: 380, resonance: 2}}
      - {pitch: 220, to: 140, level: -6, start: 0.26, attack: 0.02, hold: 0.16, decay: 0.16, partials: *buzz, tilt: 0, filter: {pass: band, from: 1800, to: 2200, resonance: 3}}

  - id: land-girl # "Hyah!"
    level: -19
    variations: 2
    vary: 1
    near: 5
    layers:
      - {source: noise, level: -10, attack: 0.03, decay: 0.06, filter: {pass: band, from: 2600, resonance: 2}}
      - {pitch: 430, to: 310, start: 0.05, attack: 0.02, hold: 0.14, decay: 0.14, partials: *buzz, tilt: 2, filter: {pass: band, from: 450, to: 1000, resonance: 2}}
      - {pitch: 430, to: 310, level: -4, start: 0.05, attack: 0.02, hold: 0.14, decay: 0.14, partials: *buzz, tilt: 0, filter: {pass: band, from: 2700, to: 1300, resonance: 3}}

  - id: yelp # "Ow!"
    level: -19
    variations: 4
    vary: 2
    near: 5
    layers:
      - {pitch: 260, to: 150, start: 0.05, attack: 0.015, hold: 0.14, decay: 0.2, partials: *buzz, tilt: 1, filter: {pass: band, from: 1150, to: 420, resonance: 1.6}}

  - id: shriek
    level: -20
    variations: 4
    vary: 2
    near: 5
    layers:
      - {pitch: 560, to: 900, glide: 0.12, start: 0.05, attack: 0.015, hold: 0.14, decay: 0.16, partials: [1, 2, 3, 4, 5], tilt: 7, vibrato: {rate: 12, depth: 0.025}}

  # Tokens and boost
  - id: token # A horseshoe rings.
    level: -18
    reverb: 0.6
    layers:
      - {pitch: 1046.5, decay: 0.4, partials: [1, 2.76, 5.4], tilt: 7, repeat: {notes: [0, 7], every: 0.055}}

  - id: boost
    level: -16
    variations: 2
    near: 5
    layers:
      - {source: noise, decay: 0.04, filter: {pass: high, from: 2000}}
      - {source: noise, attack: 0.12, decay: 0.7, filter: {pass: band, from: 350, to: 3200, resonance: 2}}
      - {pitch: 200, to: 900, level: -6, attack: 0.05, decay: 0.5, partials: [1, 2, 3]}

  - id: rush
    level: -23
    loop: 3
    fade: 0.25
    reverb: 0
    layers:
      - {source: noise, filter: {pass: band, from: 1100, resonance: 1}, gust: {rate: 2, depth: 0.3}}
      - {source: noise, level: -5, filter: {pass: low, from: 220}, gust: {rate: 9, depth: 0.5}}

  - id: dizzy # Three glugs of cider, and a swoon.
    level: -18
    layers:
      - {pitch: 220, to: 480, attack: 0.01, decay: 0.09, repeat: {count: 3, every: 0.11, step: 2}}
      - {pitch: 900, to: 330, level: -2, start: 0.32, attack: 0.04, hold: 0.4, decay: 0.4, partials: [1, 3], tilt: 10, vibrato: {rate: 7, depth: 0.1}}

  - id: tweets # Birds circle the rider's head.
    level: -25
    loop: 1.6
    layers:
      - {pitch: 2500, to: 3400, attack: 0.01, decay: 0.1, repeat: {notes: [0, 2, 4, 5, 4, 2, 0, -2], every: 0.2}}
      - {pitch: 440, level: -7, vibrato: {rate: 1.25, depth: 0.12}}

  # Knocks
  - id: swish
    level: -21
    variations: 4
    vary: 2
    near: 5
    layers:
      - {source: noise, attack: 0.14, decay: 0.12, filter: {pass: band, from: 600, to: 2600, resonance: 3}}

  - id: thwack
    level: -16
    variations: 4
    vary: 2
    near: 6
    layers:
      - {source: noise, decay: 0.07, filter: {pass: band, from: 2200, to: 900}}
      - {pitch: 520, to: 300, decay: 0.18, partials: [1, 2.3], damping: 2}

  - id: crash # Planks, a dustbin lid, and the rider's fall.
    level: -14
    variations: 3
    vary: 1.5
    near: 7
    reverb: 0.6
    layers:
      - {pitch: 120, to: 42, decay: 0.4, partials: [1, 2]}
      - {source: noise, level: -2, decay: 0.5, filter: {pass: low, from: 4500, to: 400}}
      - {pitch: 480, level: -6, start: 0.05, decay: 0.07, partials: [1, 1.58, 2.31], repeat: {count: 12, every: 0.05, jitter: 1, scatter: 8, fall: 14}}
      - {pitch: 690, level: -11, start: 0.12, decay: 0.9, partials: [1, 1.47, 2.09, 2.56, 3.9], tilt: 2, tremolo: {rate: 13, depth: 0.7}}
      - {pitch: 110, to: 55, level: -4, start: 0.6, decay: 0.18}

  - id: shake # A rattle of harness.
    level: -20
    variations: 3
    layers:
      - {source: noise, decay: 0.03, filter: {pass: band, from: 3500, resonance: 2}, repeat: {count: 3, every: 0.028}}
      - {pitch: 392, decay: 0.12, partials: [1, 3.98], tilt: 7}

  - id: recover # A slide whistle.
    level: -19
    layers:
      - {pitch: 520, to: 1560, glide: 0.25, attack: 0.02, hold: 0.22, decay: 0.12, partials: [1, 2], tilt: 16}

  - id: reset # Down as they shrink, and up as they grow.
    level: -20
    reverb: 0.7
    layers:
      - {pitch: 1568, decay: 0.15, partials: [1, 3.98], tilt: 9, repeat: {count: 7, every: 0.06, step: -3}}
      - {pitch: 523.3, start: 0.48, decay: 0.2, partials: [1, 3.98], tilt: 9, repeat: {notes: [0, 4, 7, 12, 16, 19], every: 0.06}}

  # The race
  - id: lap # A bicycle's bell.
    level: -19
    layers:
      - {pitch: 2093, decay: 0.5, partials: [1, 1.5, 2.7], tilt: 6, tremolo: {rate: 24, depth: 0.7}, repeat: {count: 2, every: 0.24}}

  - id: last-lap # The crier's handbell.
    level: -17
    reverb: 0.7
    layers:
      - {pitch: 880, decay: 0.7, partials: [1, 2.02, 2.4, 3.1, 4.3], tilt: 3, repeat: {notes: [0, -0.3], count: 7, every: 0.17, jitter: 0.2}}

  - id: wrong-way # A bulb horn.
    level: -19
    loop: 1.5
    fade: 0.05
    layers:
      - {pitch: 290, to: 265, start: 0.05, attack: 0.015, hold: 0.12, decay: 0.06, partials: *buzz, tilt: 1, filter: {pass: band, from: 1000},
         repeat: {notes: [0, -3], every: 0.24}}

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

  - id: bronze
    level: -18
    stereo: true
    reverb: 0.8
    layers:
      - {pitch: 293.7, attack: 0.02, hold: 0.06, decay: 0.5, partials: [1, 2, 3, 4, 5], tilt: 5, repeat: {notes: [0, 4, 7], every: 0.16}}
