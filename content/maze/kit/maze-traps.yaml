# The maze's eight traps. What must be jumped keeps below 1 kHz, and what must be slid under above
# 1.5 kHz. Each arrives two beats after it is first heard.
kind: audio-kit
recipes:
  - id: river
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 230, to: 520, attack: 0.006, hold: 0.02, decay: 0.12, partials: [1, 2], tilt: 14,
         repeat: {count: 30, every: 0.06, jitter: 0.35, scatter: 4}}
      - {source: noise, level: -7, attack: 0.03, hold: 1.7, decay: 0.5, gust: {rate: 5, depth: 0.4},
         filter: {pass: band, from: 620, resonance: 0.9}}
      - {source: noise, level: -21, attack: 0.3, hold: 1.4, decay: 0.5, filter: {pass: band, from: 1900}}

  - id: boulder
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 150, to: 62, glide: 0.12, hold: 0.04, decay: 0.5, partials: [1, 1.6, 2.3, 3.1], tilt: 4}
      - {source: noise, attack: 0.02, hold: 1.8, decay: 0.4, tremolo: {rate: 6.5, depth: 0.7},
         filter: {pass: band, from: 150, to: 220, resonance: 1.3}}
      - {source: noise, level: -10, decay: 0.06, filter: {pass: band, from: 520, resonance: 2},
         repeat: {count: 36, every: 0.05, jitter: 1, scatter: 4, fall: -5}}

  - id: arrows
    level: -16
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 5200, to: 1700, attack: 0.003, hold: 0.06, decay: 0.12, partials: [1, 1.02],
         repeat: {count: 9, every: 0.21, jitter: 0.1, scatter: 0.7}}
      - {source: noise, level: -3, attack: 0.003, hold: 0.06, decay: 0.12,
         filter: {pass: band, from: 6000, to: 2000, resonance: 5}, repeat: {count: 9, every: 0.21, jitter: 0.1}}

  - id: pit
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, level: -11, decay: 0.04, filter: {pass: band, from: 1000, resonance: 3},
         repeat: {count: 3, every: 0.035, jitter: 0.5, scatter: 3}}
      - {pitch: 330, to: 130, glide: 1.6, attack: 0.02, hold: 1.6, decay: 0.6, partials: [1, 1.012, 2], tilt: 18}
      - {source: noise, level: -4, attack: 0.02, hold: 1.6, decay: 0.6,
         filter: {pass: band, from: 330, to: 130, resonance: 9}, glide: 1.6}

  - id: darts
    level: -16
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.003, hold: 0.02, decay: 0.06, filter: {pass: band, from: 4400, to: 6000, resonance: 2},
         repeat: {count: 21, every: 0.09, jitter: 0.15, scatter: 1}}
      - {pitch: 3000, to: 4000, level: -9, hold: 0.005, decay: 0.04, repeat: {count: 21, every: 0.09, jitter: 0.15}}

  - id: axe
    level: -15
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, attack: 0.04, hold: 0.015, decay: 0.11, filter: {pass: band, from: 1700, to: 3300, resonance: 3},
         repeat: {count: 13, every: 0.15}}
      - {pitch: 2100, level: -11, attack: 0.01, hold: 1.7, decay: 0.4, partials: [1, 1.41, 2.24],
         tremolo: {rate: 6.67, depth: 0.9}}

  - id: rockfall
    level: -13
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {pitch: 410, decay: 0.16, partials: [1, 1.47, 2.09, 2.56], tilt: 7, damping: 1,
         repeat: {notes: [0, -4, -9, -2, -7, -12], count: 17, every: 0.105, jitter: 0.2, scatter: 0.6}}
      - {source: noise, level: -4, decay: 0.09, filter: {pass: low, from: 900},
         repeat: {count: 17, every: 0.105, jitter: 0.2, scatter: 3}}
      - {source: noise, level: -9, start: 0.3, attack: 0.5, hold: 0.9, decay: 0.6, filter: {pass: low, from: 260}}

  - id: lances
    level: -16
    variations: 4
    vary: 1
    near: 9
    reverb: 0.25
    layers:
      - {source: noise, level: -3, attack: 0.01, hold: 0.12, decay: 0.3,
         filter: {pass: band, from: 2600, to: 6500, resonance: 4}, repeat: {count: 3, every: 0.45}}
      - {pitch: 1760, attack: 0.015, hold: 0.25, decay: 0.9, partials: [1, 1.004, 1.83, 2.71, 3.6], tilt: 2, damping: 0.2,
         repeat: {count: 3, every: 0.45}}

sounds:
  - {id: river, recipe: river, look: river, from: [0, -1.4, -12], to: [0, -1.4, 2], seconds: 1.75, background: true}
  - {id: boulder, recipe: boulder, look: boulder, from: [0, -0.6, -12], to: [0, -0.6, 2], seconds: 1.75, background: true}
  - {id: arrows, recipe: arrows, look: arrows, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}
  - {id: pit, recipe: pit, look: pit, from: [0, -1.5, -12], to: [0, -1.5, 2], seconds: 1.75, background: true}
  - {id: darts, recipe: darts, look: darts, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}
  - {id: axe, recipe: axe, look: axe, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}
  - {id: rockfall, recipe: rockfall, look: rockfall, from: [0, -1, -12], to: [0, -1, 2], seconds: 1.75, background: true}
  - {id: lances, recipe: lances, look: lances, from: [0, 0.1, -12], to: [0, 0.1, 2], seconds: 1.75, background: true}

chunks:
  - {id: river, sounds: [river], gesture: up, accept: at-once, timeout: 1.5,
     title: River, advice: "Deep water, glugging. Jump it with {up}."}
  - {id: boulder, sounds: [boulder], gesture: up, accept: at-once, timeout: 1.5,
     title: Boulder, advice: "Stone thuds down and rolls at you. Jump it with {up}."}
  - {id: arrows, sounds: [arrows], gesture: down, accept: at-once, timeout: 1.5,
     title: Arrows, advice: "Bright zips, each diving in pitch. Slide under with {down}."}
  - {id: pit, sounds: [pit], gesture: up, accept: at-once, timeout: 1.5,
     title: Pit, advice: "Twigs give way over a hollow, sinking moan. Jump it with {up}."}
  - {id: darts, sounds: [darts], gesture: down, accept: at-once, timeout: 1.5,
     title: Darts, advice: "Thin, quick puffs, like spitting. Slide under with {down}."}
  - {id: axe, sounds: [axe], gesture: down, accept: at-once, timeout: 1.5,
     title: Flying axe, advice: "A blade whirls, swish after swish. Slide under with {down}."}
  - {id: rockfall, sounds: [rockfall], gesture: up, accept: at-once, timeout: 1.5,
     title: Rockfall, advice: "Heavy blocks, knocking as they tumble down. Jump it with {up}."}
  - {id: lances, sounds: [lances], gesture: down, accept: at-once, timeout: 1.5,
     title: Lances, advice: "Long steel, drawn out and ringing. Slide under with {down}."}
