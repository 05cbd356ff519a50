# The noises that stressors name. Each is made at full scale, and turned down to its entry's level.
kind: sounds
sounds:
  # The usual startle probe: white noise that rises at once.
  - id: burst
    layers:
      - {source: noise, attack: 0.0005, hold: 0.45, decay: 0.03}
  - id: bang
    stereo: true
    layers:
      - {source: noise, attack: 0.0005, hold: 0.04, decay: 0.22, filter: {pass: low, from: 9000, to: 1500}}
      - {level: -1, attack: 0.001, pitch: 170, to: 45, glide: 0.14, hold: 0.05, decay: 0.4, partials: [1, 1.6, 2.3]}
      - {source: noise, level: -11, start: 0.05, attack: 0.03, decay: 1.1, filter: {pass: low, from: 1600, to: 200}}
      - {source: noise, level: -17, start: 0.31, attack: 0.01, decay: 0.5, filter: {pass: band, from: 700}}
  # Two reeds that clash, with the roughness of a scream.
  - id: alarm
    layers:
      - {pitch: 760, to: 1150, hold: 0.33, decay: 0.04, partials: [1, 2, 3, 4, 5, 6], tilt: 4, damping: 0,
         tremolo: {rate: 70, depth: 0.6}, repeat: {count: 4, every: 0.42}}
      - {level: -3, pitch: 1075, to: 1620, hold: 0.33, decay: 0.04, partials: [1, 3, 5], tilt: 4, damping: 0,
         repeat: {count: 4, every: 0.42}}
  - id: roar
    stereo: true
    layers:
      - {source: noise, attack: 0.004, hold: 0.08, decay: 0.7, filter: {pass: low, from: 4000, to: 500}}
      - {source: noise, level: -1, attack: 0.02, hold: 3, decay: 1, filter: {pass: low, from: 260}, gust: {rate: 11, depth: 0.5}}
      - {source: noise, level: -7, attack: 0.02, hold: 3, decay: 1, filter: {pass: band, from: 900, resonance: 0.5}, gust: {rate: 5, depth: 0.5}}
      - {source: noise, level: -10, attack: 0.0005, decay: 0.02, filter: {pass: band, from: 3200, resonance: 1.5},
         repeat: {count: 90, every: 0.04, jitter: 1, scatter: 10}}
  - id: explosion
    stereo: true
    layers:
      - {source: noise, attack: 0.0005, hold: 0.04, decay: 0.5, filter: {pass: low, from: 9000, to: 700}}
      - {attack: 0.002, pitch: 110, to: 32, glide: 0.4, hold: 0.12, decay: 1.2, partials: [1, 1.5, 2.2]}
      - {source: noise, level: -2, attack: 0.02, hold: 0.3, decay: 2.6, filter: {pass: low, from: 900, to: 120}, gust: {rate: 9, depth: 0.5}}
      - {source: noise, level: -16, start: 0.35, attack: 0.001, decay: 0.05, filter: {pass: band, from: 1900, resonance: 2},
         repeat: {count: 50, every: 0.04, jitter: 1, scatter: 12, fall: 18}}
