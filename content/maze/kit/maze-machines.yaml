# The clockwork wardens' eight machines: low to jump and high to slide, as the traps are.
kind: audio-kit
recipes:
  - id: tree
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 290, decay: 0.045, partials: [1, 1.9, 2.8], tilt: 5, repeat: {count: 36, every: 0.019, step: 0.3, jitter: 0.2}}
      - {pitch: 52, to: 88, level: -3, attack: 0.01, hold: 0.6, decay: 0.2, partials: [2, 3, 4, 5, 6, 7], tilt: 2}
      - {source: noise, level: 1, start: 0.7, hold: 0.1, decay: 1.3, filter: {pass: low, from: 700, to: 160}}
      - {source: noise, level: -11, start: 0.7, decay: 0.08, filter: {pass: band, from: 1100, resonance: 2},
         repeat: {count: 24, every: 0.045, jitter: 1, scatter: 6, fall: 12}}

  - id: cannonball
    level: -17
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, level: -4, decay: 0.12, filter: {pass: band, from: 2400}}
      - {pitch: 2900, to: 1700, glide: 3, attack: 0.02, hold: 1.7, decay: 0.4, partials: [1, 2], tilt: 20,
         vibrato: {rate: 9, depth: 0.004}}
      - {source: noise, level: -5, glide: 3, attack: 0.02, hold: 1.7, decay: 0.4,
         filter: {pass: band, from: 2900, to: 1700, resonance: 12}}

  - id: fire
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.04, hold: 1.7, decay: 0.5, glide: 0.45, gust: {rate: 9, depth: 0.3},
         filter: {pass: band, from: 130, to: 480, resonance: 1.6}}
      - {source: noise, level: -14, decay: 0.012, filter: {pass: band, from: 1700, resonance: 2},
         repeat: {count: 45, every: 0.042, jitter: 1, scatter: 7}}

  - id: explosion
    level: -11.5
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, hold: 0.25, decay: 2, glide: 0.7, filter: {pass: low, from: 1300, to: 150}}
      - {pitch: 105, to: 40, glide: 0.5, level: -1, hold: 0.2, decay: 1.4, partials: [1, 1.5, 2.2]}
      - {source: noise, level: -9, start: 0.45, decay: 0.12, filter: {pass: band, from: 330, resonance: 2},
         repeat: {count: 20, every: 0.07, jitter: 1, scatter: 7, fall: 5}}

  - id: buzzsaw
    level: -17
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 330, to: 400, glide: 0.5, attack: 0.01, hold: 1.8, decay: 0.3, tilt: 0,
         partials: [7, 8, 9, 10, 11, 12, 13, 14, 15], tremolo: {rate: 55, depth: 0.7}}
      - {source: noise, level: -6, attack: 0.01, hold: 1.8, decay: 0.3, tremolo: {rate: 55, depth: 0.9},
         filter: {pass: band, from: 4200, resonance: 1.5}}

  - id: nails
    level: -16
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 4700, decay: 0.16, partials: [1, 1.63, 2.2], tilt: 4, repeat: {count: 80, every: 0.023, jitter: 0.7, scatter: 4}}
      - {source: noise, level: -11, decay: 0.008, filter: {pass: high, from: 6500}, repeat: {count: 80, every: 0.023, jitter: 1}}

  - id: rhino
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 110, attack: 0.015, hold: 0.42, decay: 0.2, partials: [1, 2, 3, 4, 5, 6, 7], tilt: 2.5,
         repeat: {count: 2, every: 0.6}}
      - {pitch: 175, level: -2, start: 0.3, decay: 0.16, partials: [1, 2.4, 3.9], repeat: {count: 6, every: 0.3}}
      - {pitch: 150, level: -4, start: 0.38, decay: 0.14, partials: [1, 2.4, 3.9], repeat: {count: 6, every: 0.3}}
      - {pitch: 95, start: 0.46, decay: 0.22, partials: [1, 2.4, 3.9], repeat: {count: 6, every: 0.3}}

  - id: dragon
    level: -16
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 1500, to: 2300, glide: 0.4, attack: 0.015, hold: 0.5, decay: 0.35, partials: [1, 1.07, 1.5, 2, 2.14], tilt: 4,
         vibrato: {rate: 14, depth: 0.07}, repeat: {count: 2, every: 0.7, step: -2}}
      - {source: noise, level: -4, start: 0.4, attack: 0.2, hold: 1.1, decay: 0.5, tremolo: {rate: 4, depth: 0.6},
         filter: {pass: band, from: 3400}}

sounds:
  - {id: tree, recipe: tree, look: tree, from: [0, -1, -12], to: [0, -1, 2], seconds: 1.75, background: true}
  - {id: cannonball, recipe: cannonball, look: cannonball, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}
  - {id: fire, recipe: fire, look: fire, from: [0, -1.2, -12], to: [0, -1.2, 2], seconds: 1.75, background: true}
  - {id: explosion, recipe: explosion, look: explosion, from: [0, -1.3, -12], to: [0, -1.3, 2], seconds: 1.75, background: true}
  - {id: buzzsaw, recipe: buzzsaw, look: buzzsaw, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}
  - {id: nails, recipe: nails, look: nails, from: [0, 0.3, -12], to: [0, 0.3, 2], seconds: 1.75, background: true}
  - {id: rhino, recipe: rhino, look: rhino, from: [0, -0.7, -12], to: [0, -0.7, 2], seconds: 1.75, background: true}
  - {id: dragon, recipe: dragon, look: dragon, from: [0, 0.6, -12], to: [0, 0.6, 2], seconds: 1.75, background: true}

chunks:
  - {id: tree, sounds: [tree], gesture: up, accept: at-once, timeout: 1.5,
     title: Falling tree, advice: "Timber groans upwards, and crashes. Jump it with {up}."}
  - {id: cannonball, sounds: [cannonball], gesture: down, accept: at-once, timeout: 1.5,
     title: Cannonball, advice: "A crack, and one long whistle, slowly falling. Slide under with {down}."}
  - {id: fire, sounds: [fire], gesture: up, accept: at-once, timeout: 1.5,
     title: Fire, advice: "A soft whoomph that swells to a crackling roar. Jump it with {up}."}
  - {id: explosion, sounds: [explosion], gesture: up, accept: at-once, timeout: 1.5,
     title: Explosion, advice: "One great boom, and falling earth. Jump it with {up}."}
  - {id: buzzsaw, sounds: [buzzsaw], gesture: down, accept: at-once, timeout: 1.5,
     title: Buzzsaw, advice: "A harsh, steady, buzzing whine. Slide under with {down}."}
  - {id: nails, sounds: [nails], gesture: down, accept: at-once, timeout: 1.5,
     title: Rain of nails, advice: "A shower of tiny, tinkling points. Slide under with {down}."}
  - {id: rhino, sounds: [rhino], gesture: up, accept: at-once, timeout: 1.5,
     title: Iron rhino, advice: "A low brass horn, and galloping iron. Jump it with {up}."}
  - {id: dragon, sounds: [dragon], gesture: down, accept: at-once, timeout: 1.5,
     title: Iron dragon, advice: "A wavering metal shriek, and a hiss of flame. Slide under with {down}."}
