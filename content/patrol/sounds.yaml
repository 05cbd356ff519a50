# Patrol's sounds. docs/patrol-look.md says what each means.
kind: sounds
reverb: {decay: 1.7, level: -16, delay: 0.14, brightness: 0.35, diffusion: 0.45}
scores:
  - {id: menu, file: patrol/scores/menu.mid, level: -2}
  - {id: debrief, file: patrol/scores/debrief.mid, level: 0.5}
sounds:
  - id: wind # A low press of air, a whistle among the rocks, and blown sand.
    group: ambience
    level: -21
    loop: 17
    fade: 1.5
    stereo: true
    reverb: 0
    layers:
      - {source: noise, filter: {pass: low, from: 380}, gust: {rate: 0.18, depth: 0.5}}
      - {source: noise, level: -7, filter: {pass: band, from: 720, resonance: 6}, gust: {rate: 0.12, depth: 0.7}}
      - {source: noise, level: -15, filter: {pass: band, from: 4200, resonance: 0.6}, gust: {rate: 0.3, depth: 0.75}}

  # The player's rifle
  - id: shot # A crack, a thump, the action, and the roll that comes back.
    level: -14
    variations: 4
    vary: 0.7
    stereo: true
    reverb: 0.6
    layers:
      - {source: noise, level: -5, attack: 0.0005, decay: 0.06, filter: {pass: band, from: 3200, to: 1400, resonance: 0.5}}
      - {source: noise, attack: 0.001, hold: 0.02, decay: 0.22, glide: 0.12, filter: {pass: low, from: 2400, to: 320}}
      - {pitch: 170, to: 52, glide: 0.08, hold: 0.02, decay: 0.18, partials: [1, 2]}
      - {pitch: 2300, level: -22, start: 0.06, decay: 0.06, partials: &steel [1, 1.47, 2.09, 2.9]}
      - {source: noise, level: -15, start: 0.05, attack: 0.05, decay: 0.8, filter: {pass: low, from: 900, to: 200}}
  - id: dry
    level: -25
    layers:
      - {pitch: 1900, decay: 0.035, partials: *steel, tilt: 2}
      - {source: noise, level: -3, decay: 0.015, filter: {pass: high, from: 2500}}
  - id: unload # The catch, the magazine sliding out, and a hand in a pouch.
    level: -24
    variations: 2
    vary: 0.5
    layers:
      - {pitch: 1350, start: 0.14, decay: 0.05, partials: *steel, tilt: 2}
      - {source: noise, level: -3, start: 0.24, attack: 0.05, decay: 0.16, filter: {pass: band, from: 2600, to: 1300, resonance: 3}}
      - {source: noise, level: -8, start: 0.55, attack: 0.04, decay: 0.1, filter: {pass: band, from: 1100}, repeat: {count: 4, every: 0.1, jitter: 0.8, scatter: 4}}
  - id: load # Another goes home.
    level: -21
    layers:
      - {source: noise, level: -6, attack: 0.04, decay: 0.03, filter: {pass: band, from: 1400, to: 2600, resonance: 3}}
      - {pitch: 420, start: 0.06, decay: 0.08, partials: *steel, tilt: 1}
  - id: bolt
    level: -21
    layers:
      - {pitch: 880, decay: 0.07, partials: *steel, tilt: 1, repeat: {notes: [3, -4], every: 0.075}}
      - {source: noise, level: -2, decay: 0.03, filter: {pass: band, from: 3000}, repeat: {count: 2, every: 0.075}}
  - id: scope
    level: -29
    layers:
      - {source: noise, attack: 0.05, decay: 0.1, filter: {pass: band, from: 900, to: 2000}}
      - {pitch: 1500, level: -4, start: 0.12, decay: 0.03, partials: *steel}

  # What a shot did. These are heard at any range.
  - id: hit
    level: -21
    reverb: 0
    layers:
      - {pitch: 1760, start: 0.07, decay: 0.09, partials: [1, 2.76]}
  - id: kill
    level: -21
    reverb: 0.1
    layers:
      - {pitch: 1320, start: 0.14, decay: 0.25, partials: [1, 2, 3], tilt: 9, repeat: {notes: [0, 7], every: 0.07}}
  - id: blunder # Two low, sour buzzes.
    level: -19
    reverb: 0
    layers:
      - {pitch: 196, start: 0.08, attack: 0.008, hold: 0.08, decay: 0.06, partials: [1, 1.06, 2, 3, 5], tilt: 3, repeat: {notes: [0, -4], every: 0.17}}
  - id: praise
    level: -23
    stereo: true
    layers:
      - {pitch: 587.3, decay: 0.5, partials: [1, 2, 4], tilt: 10, repeat: {notes: [0, 7, 12], every: 0.09}}
  - id: strike-sand
    level: -22
    variations: 4
    vary: 3
    near: 6
    far: 120
    layers:
      - {source: noise, start: 0.04, decay: 0.09, filter: {pass: low, from: 1500, to: 300}}
      - {source: noise, level: -10, start: 0.08, decay: 0.02, filter: {pass: band, from: 4200}, repeat: {count: 14, every: 0.022, jitter: 1, scatter: 6, fall: 14}}
  - id: strike-wall
    level: -18
    variations: 4
    vary: 3
    near: 8
    far: 120
    layers:
      - {pitch: 310, start: 0.04, decay: 0.08, partials: &brick [1, 1.7, 2.6, 4.1], tilt: 2}
      - {source: noise, level: -5, start: 0.09, decay: 0.03, filter: {pass: band, from: 1800}, repeat: {count: 9, every: 0.045, jitter: 1, scatter: 7, fall: 12}}
  - id: crumble
    level: -14
    near: 10
    far: 200
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.06, hold: 0.5, decay: 1.5, filter: {pass: low, from: 420, to: 110}}
      - {pitch: 170, level: -2, decay: 0.11, partials: *brick, tilt: 3, repeat: {count: 38, every: 0.04, jitter: 1, scatter: 9, fall: 14}}
      - {source: noise, level: -13, start: 0.4, attack: 0.3, decay: 1.8, filter: {pass: band, from: 3400, to: 2000}}
  - id: board-up # A spring, and a knock that rises.
    level: -21
    near: 14
    far: 200
    layers:
      - {pitch: 260, to: 620, attack: 0.01, decay: 0.12, partials: [1, 2, 3], vibrato: {rate: 40, depth: 0.05}}
      - {pitch: 480, start: 0.08, decay: 0.08, partials: &wood [1, 1.58, 2.31], tilt: 3}
  - id: board-down
    level: -20
    variations: 3
    vary: 2
    near: 14
    far: 200
    layers:
      - {pitch: 250, start: 0.05, decay: 0.13, partials: *wood, tilt: 3, damping: 1.5, repeat: {notes: [4, -3, -5], every: 0.09, fall: 9}}

  # Others' shots
  - id: shot-enemy # Hard and high.
    level: -14
    variations: 4
    vary: 1.2
    near: 11
    far: 160
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.0005, hold: 0.01, decay: 0.14, filter: {pass: band, from: 2800, to: 900, resonance: 0.8}}
      - {pitch: 520, to: 140, glide: 0.06, level: -3, decay: 0.12, partials: [1, 1.5, 2.3], tilt: 3}
      - {source: noise, level: -14, attack: 0.04, decay: 0.6, filter: {pass: low, from: 1300, to: 300}}
  - id: shot-ally # Round and low, like the player's.
    level: -15
    variations: 4
    vary: 1.2
    near: 9
    far: 160
    reverb: 0.7
    layers:
      - {source: noise, attack: 0.001, hold: 0.015, decay: 0.2, glide: 0.1, filter: {pass: low, from: 2600, to: 320}}
      - {pitch: 160, to: 55, glide: 0.08, decay: 0.17, partials: [1, 2]}
      - {source: noise, level: -14, attack: 0.04, decay: 0.7, filter: {pass: low, from: 800, to: 200}}
  - id: shot-far # A pop, and its echo off the mesas.
    level: -21
    variations: 5
    vary: 2.5
    near: 45
    far: 420
    reverb: 1
    layers:
      - {source: noise, attack: 0.002, decay: 0.12, filter: {pass: band, from: 750, to: 300, resonance: 1}, repeat: {count: 2, every: 0.33, fall: 13}}
      - {source: noise, level: -8, attack: 0.06, decay: 1, filter: {pass: low, from: 420, to: 140}}
  - id: whiz # One that only just missed.
    level: -19
    variations: 4
    vary: 3
    reverb: 0.1
    layers:
      - {source: noise, attack: 0.03, decay: 0.14, filter: {pass: band, from: 5200, to: 1300, resonance: 7}}

  # Bodies
  - id: step
    level: -23
    variations: 6
    vary: 2.5
    fade: 0.4
    near: 2.5
    far: 14
    reverb: 0.05
    layers:
      - {source: noise, attack: 0.008, decay: 0.08, filter: {pass: low, from: 420, to: 180}}
      - {source: noise, level: -5, attack: 0.004, decay: 0.025, filter: {pass: band, from: 2300}, repeat: {count: 9, every: 0.014, jitter: 1, scatter: 6, fall: 9}}
  - id: rustle
    level: -29
    variations: 3
    vary: 2
    layers:
      - {source: noise, attack: 0.05, decay: 0.16, filter: {pass: band, from: 1300, to: 700}}
      - {pitch: 2600, level: -12, start: 0.05, decay: 0.03, partials: *steel, repeat: {count: 2, every: 0.06, scatter: 3}}
  - id: land
    level: -22
    variations: 2
    vary: 1
    reverb: 0.1
    layers:
      - {pitch: 100, to: 55, decay: 0.14}
      - {source: noise, level: -3, attack: 0.004, decay: 0.2, filter: {pass: low, from: 2200, to: 400}}
  - id: slump
    level: -22
    variations: 3
    vary: 2
    near: 5
    far: 50
    layers:
      - {source: noise, start: 0.42, attack: 0.01, decay: 0.17, filter: {pass: low, from: 600, to: 160}, repeat: {count: 2, every: 0.15}}
      - {pitch: 900, level: -12, start: 0.6, decay: 0.05, partials: *steel, repeat: {count: 3, every: 0.06, jitter: 1, scatter: 4}}
  - id: hurt # A blow on a plate.
    level: -14
    variations: 3
    vary: 1
    reverb: 0.05
    layers:
      - {pitch: 115, to: 48, hold: 0.03, decay: 0.25, partials: [1, 2]}
      - {pitch: 640, level: -6, decay: 0.16, partials: *steel, tilt: 3}
      - {source: noise, level: -7, decay: 0.06, filter: {pass: band, from: 1200}}
  - id: down
    level: -18
    stereo: true
    layers:
      - {pitch: 220, to: 55, attack: 0.02, hold: 0.4, decay: 1.5, partials: [1, 1.5, 2, 3]}
      - {source: noise, level: -6, attack: 0.1, decay: 1.6, filter: {pass: low, from: 1600, to: 120}}
  - id: respawn
    level: -23
    stereo: true
    layers:
      - {source: noise, level: -4, attack: 0.3, decay: 0.3, filter: {pass: band, from: 300, to: 2000}}
      - {pitch: 293.7, start: 0.15, attack: 0.03, decay: 0.6, partials: [1, 2, 3], repeat: {notes: [0, 7], every: 0.14}}

  # Voices. An agent's number picks the variation, so each list has the voices in the same order.
  - id: out-of-rounds
    level: -16
    variations: 3
    reverb: 0.05
    says: [{text: "I'm out!", voice: scot}, {text: "Magazine's empty.", voice: scot}, {text: "Need to reload.", voice: scot}]
  - {id: shout-contact, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "Over there!", voice: scot}, {text: "I see one!", voice: woman}, {text: "Contact, ahead!", voice: man}, {text: "Eyes front!"}]}
  - {id: shout-cover, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "Heads down!", voice: scot}, {text: "Get to cover!", voice: woman}, {text: "Find a wall!", voice: man}, {text: "Keep low!"}]}
  - {id: shout-flank, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "Going round!", voice: scot}, {text: "I'll take the side!", voice: woman}, {text: "Swing wide!", voice: man}, {text: "Cut them off!"}]}
  - {id: shout-pursue, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "After them!", voice: scot}, {text: "Moving up!", voice: woman}, {text: "Close in!", voice: man}, {text: "With me!"}]}
  - {id: shout-hit, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "I'm hit!", voice: scot}, {text: "They got me!", voice: woman}, {text: "Taking fire!", voice: man}, {text: "That one hurt!"}]}
  - {id: shout-friendly, level: -12, variations: 4, near: 16, far: 110, reverb: 0.6,
     says: [{text: "Watch your aim!", voice: scot}, {text: "Same side!", voice: woman}, {text: "Hold your fire!", voice: man}, {text: "Not me, you fool!"}]}
  - {id: shout-flee, level: -13, variations: 4, near: 9, far: 75, reverb: 0.6,
     says: [{text: "Don't shoot!", voice: scot}, {text: "I'm not armed!", voice: woman}, {text: "Run for it!", voice: man}, {text: "Let me through!"}]}
