# The menus: soft wooden bars in D major, like Hook's chimes. Going on rises and going back falls.
kind: sounds
sounds:
  - id: menu-move
    group: interface
    level: -29
    stereo: true
    variations: 3
    vary: 0.15
    reverb: 0.1
    layers:
      - {pitch: 880, partials: [1, 3.9], tilt: 9, decay: 0.11}
      - {source: noise, level: -20, attack: 0.001, decay: 0.015, filter: {pass: band, from: 2400, resonance: 2}}

  - id: menu-choose
    group: interface
    level: -22
    stereo: true
    reverb: 0.25
    layers:
      - {pitch: 587.3, partials: [1, 2, 3.9], tilt: 9, decay: 0.45, repeat: {notes: [0, 7], every: 0.07, fall: -2}}
      - {pitch: 293.7, level: -9, decay: 0.2}
      - {source: noise, level: -22, attack: 0.001, decay: 0.02, filter: {pass: band, from: 2000, resonance: 2}}

  - id: menu-back
    group: interface
    level: -24
    stereo: true
    reverb: 0.2
    layers:
      - {pitch: 440, partials: [1, 3.9], tilt: 11, decay: 0.28, repeat: {notes: [0, -7], every: 0.08, fall: 2}}
      - {source: noise, level: -20, attack: 0.02, decay: 0.15, filter: {pass: band, from: 1400, to: 500, resonance: 2}}

  - id: menu-edge
    group: interface
    level: -27
    stereo: true
    reverb: 0.05
    layers:
      - {pitch: 210, to: 165, partials: [1, 2.3, 3.7], decay: 0.12}
      - {source: noise, level: -12, decay: 0.04, filter: {pass: low, from: 700}}

  - id: menu-best
    group: interface
    level: -19
    stereo: true
    reverb: 0.6
    layers:
      - {pitch: 587.3, partials: [1, 2, 3.9], tilt: 8, decay: 0.9, repeat: {notes: [7, 7, 12, 16, 19, 24], every: 0.1}}
      - {pitch: 293.7, level: -5, start: 0.2, attack: 0.1, hold: 0.3, decay: 1.6, partials: [1, 1.5, 2, 2.52, 3], tilt: 4}
      - {pitch: 2349, level: -15, start: 0.5, decay: 0.4, repeat: {notes: [0, 7, 4, 12, 9], count: 12, every: 0.06, jitter: 0.7, fall: 14}}

  # Fanfares, longer and higher for a better medal.
  - id: medal-bronze
    group: interface
    level: -20
    stereo: true
    reverb: 0.5
    layers:
      - {pitch: 293.7, partials: [1, 2, 3, 4, 5, 6], tilt: 4, attack: 0.02, hold: 0.05, decay: 0.25, repeat: {notes: [-5, 0, 4], every: 0.16}}
      - {pitch: 293.7, level: -2, start: 0.32, attack: 0.04, hold: 0.2, decay: 1.2, partials: [1, 1.5, 2, 2.52, 3, 4], tilt: 3}
      - {pitch: 2349, level: -14, start: 0.32, decay: 0.5, repeat: {notes: [0, 4, 7, 12, 7], count: 6, every: 0.07, jitter: 0.5, fall: 12}}

  - id: medal-silver
    group: interface
    level: -19
    stereo: true
    reverb: 0.5
    layers:
      - {pitch: 293.7, partials: [1, 2, 3, 4, 5, 6], tilt: 4, attack: 0.02, hold: 0.05, decay: 0.25, repeat: {notes: [-5, 0, 4, 7], every: 0.15}}
      - {pitch: 293.7, level: -2, start: 0.45, attack: 0.04, hold: 0.35, decay: 1.2, partials: [1, 1.5, 2, 2.52, 3, 4], tilt: 3}
      - {pitch: 2349, level: -14, start: 0.45, decay: 0.5, repeat: {notes: [0, 4, 7, 12, 7], count: 8, every: 0.07, jitter: 0.5, fall: 12}}

  - id: medal-gold
    group: interface
    level: -18
    stereo: true
    reverb: 0.5
    layers:
      - {pitch: 293.7, partials: [1, 2, 3, 4, 5, 6], tilt: 4, attack: 0.02, hold: 0.05, decay: 0.25, repeat: {notes: [0, 0, 0, 4, 7, 12], every: 0.13}}
      - {pitch: 293.7, level: -2, start: 0.65, attack: 0.04, hold: 0.6, decay: 1.2, partials: [1, 1.5, 2, 2.52, 3, 4], tilt: 3}
      - {pitch: 2349, level: -14, start: 0.65, decay: 0.5, repeat: {notes: [0, 4, 7, 12, 7], count: 12, every: 0.07, jitter: 0.5, fall: 12}}

  # For the check of left and right. It is bright, since ears place high sounds best.
  - id: left-ear
    level: -16
    reverb: 0
    layers:
      - {pitch: 1174.7, partials: [1, 2, 3.9], tilt: 5, decay: 0.35, repeat: {notes: [0, 0], every: 0.18}}
      - {source: noise, level: -12, attack: 0.001, decay: 0.05, filter: {pass: band, from: 4000, resonance: 1}}
