kind: sounds
scores:
  - {id: fair, file: kingdom/scores/fair.mid, level: -7.5}
sounds:
  - id: shot
    level: -12
    variations: 3
    vary: 1
    near: 10
    reverb: 0.8
    layers:
      - {pitch: 190, to: 48, glide: 0.16, hold: 0.03, decay: 0.45, partials: [1, 1.5, 2.2]}
      - {source: noise, level: -3, decay: 0.5, filter: {pass: low, from: 2600, to: 220, resonance: 1}}
      - {level: -7, pitch: 320, to: 760, attack: 0.004, decay: 0.09}
      - {source: noise, level: -20, start: 0.08, attack: 0.05, decay: 0.9, filter: {pass: band, from: 2400, to: 900}}
  - id: swish
    level: -21
    variations: 5
    vary: 2
    reverb: 0.15
    layers:
      - {source: noise, attack: 0.05, decay: 0.2, filter: {pass: band, from: 2600, to: 600, resonance: 2.2}}
      - {source: noise, level: -13, attack: 0.04, decay: 0.12, filter: {pass: high, from: 5000}}
  - id: slice
    level: -15
    variations: 5
    vary: 2
    reverb: 0.3
    layers:
      - {source: noise, level: -2, decay: 0.07, filter: {pass: band, from: 6000, to: 2500, resonance: 1.2}}
      - {pitch: 420, to: 130, level: -1, decay: 0.11, partials: [1, 1.7]}
      - {source: noise, level: -5, start: 0.015, decay: 0.03, filter: {pass: band, from: 1500, to: 700, resonance: 3},
         repeat: {count: 12, every: 0.014, jitter: 0.8, scatter: 7, fall: 10}}
      - {level: -13, start: 0.12, pitch: 900, to: 1700, decay: 0.035, repeat: {count: 5, every: 0.055, jitter: 0.9, scatter: 5, fall: 8}}
      - {level: -9, start: 0.02, pitch: 2349, decay: 0.55, partials: [1, 1.5, 2.67], tilt: 8}
  - id: clang
    level: -18
    variations: 3
    vary: 1
    layers:
      - {pitch: 610, decay: 0.35, partials: [1, 1.41, 2.76, 3.9], tilt: 4, vibrato: {rate: 16, depth: 0.02}}
      - {pitch: 170, to: 110, decay: 0.12}
  - id: thud
    level: -19
    variations: 4
    vary: 2
    layers:
      - {pitch: 150, to: 85, decay: 0.16, partials: [1, 1.6, 2.4], repeat: {count: 2, every: 0.3, fall: 12, step: 2}}
      - {source: noise, level: -11, decay: 0.1, filter: {pass: low, from: 1200, to: 400}}
  - id: whistle
    level: -27
    loop: 1
    near: 2.5
    reverb: 0.2
    layers:
      - {source: noise, filter: {pass: band, from: 800, resonance: 9}, tremolo: {rate: 7, depth: 0.35}}
      - {source: noise, level: -9, filter: {pass: band, from: 3000, resonance: 1}}
  - id: fuse
    level: -33
    loop: 1
    fade: 0.05
    near: 10
    layers:
      - {source: noise, filter: {pass: high, from: 4500}, gust: {rate: 9, depth: 0.4}}
      - {source: noise, level: -2, decay: 0.008, filter: {pass: band, from: 3200, resonance: 2},
         repeat: {count: 30, every: 0.033, jitter: 1, scatter: 6}}
