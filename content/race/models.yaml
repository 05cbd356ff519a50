# The village's models, and those that mark out a track. docs/models.md explains the keys. Each
# stands on its origin and faces -z.
kind: models
models:
  # Pieces of buildings. Those that go on a wall face -z, from the plane z = 0.

  - id: sash
    parts:
      - {shape: sheet, size: [1.3, 1, 1.6], at: [0, 0, -0.05], turn: [-90, 0, 0], colour: '#fbf6e8', glow: 0.25, least: 0.6}
      - {shape: sheet, size: [1.06, 1, 1.36], at: [0, 0, -0.09], turn: [-90, 0, 0], colour: '#3c5c78'}
      - {shape: sheet, size: [0.06, 1, 1.36], at: [0, 0, -0.11], turn: [-90, 0, 0], colour: '#fbf6e8', glow: 0.25, least: 0.9}
      - {shape: sheet, size: [1.06, 1, 0.07], at: [0, 0, -0.11], turn: [-90, 0, 0], colour: '#fbf6e8', glow: 0.25, least: 0.9}
      - {shape: box, size: [1.5, 0.12, 0.3], at: [0, -0.86, -0.1], colour: '#d8d0bc', least: 0.9}

  - id: doorway
    parts:
      - {shape: sheet, size: [1.5, 1, 2.5], at: [0, 1.25, -0.05], turn: [-90, 0, 0], colour: '#fbf6e8', glow: 0.25, least: 0.6}
      - {shape: sheet, size: [1.1, 1, 2.15], at: [0, 1.12, -0.09], turn: [-90, 0, 0], colour: '#246c58', glow: 0.15}
      - {shape: box, size: [1.9, 0.14, 0.7], at: [0, 2.6, -0.3], colour: '#fbf6e8', least: 0.9}

  - id: roses
    parts:
      - {shape: blob, sides: 5, size: [1.5, 1.5, 0.8], at: [0, 0.45, -0.15], colour: '#58a040', under: '#28643c', noise: 0.15}
      - {shape: blob, sides: 3, rings: 2, size: [0.3, 0.3, 0.3], at: [0, 0.7, -0.48], colour: '#f4688c', glow: 0.4, least: 0.9,
         repeat: {count: 5, scatter: [0.5, 0.35, 0.05], wobble: [90, 90, 90]}}

  - id: chimney
    parts:
      - {shape: box, size: [0.9, 2.4, 1.4], at: [0, 1.2, 0], colour: '#b4583c', under: '#84402c', glow: 0.1}
      - {shape: lathe, sides: 5, at: [0, 2.4, -0.35], colour: '#dc9058', least: 0.6, repeat: {count: 2, step: [0, 0, 0.7]},
         path: [{radius: 0.2}, {at: [0, 0.6, 0], radius: 0.15}]}

  - id: slope # Of a roof 10 m long, over walls 7 m deep.
    parts:
      - {shape: box, size: [10.6, 0.18, 5], at: [0, 1.3, -1.95], turn: [-38.7, 0, 0], colour: '#68748c'}
      - {shape: sheet, size: [10.6, 1, 0.5], at: [0, 0.2, -3.52], turn: [-38.7, 0, 0], colour: '#7884a0', mottle: 0.12, least: 0.6,
         repeat: {count: 5, step: [0, 0.62, 0.774]}}

  - id: tiled-slope
    parts:
      - {shape: box, size: [10.6, 0.18, 5], at: [0, 1.3, -1.95], turn: [-38.7, 0, 0], colour: '#b05438'}
      - {shape: sheet, size: [10.6, 1, 0.5], at: [0, 0.2, -3.52], turn: [-38.7, 0, 0], colour: '#c46844', mottle: 0.12, least: 0.6,
         repeat: {count: 5, step: [0, 0.62, 0.774]}}

  - id: brick-shell # 10 m by 7 m, and 6 m to the eaves.
    parts:
      - {shape: box, size: [10, 7.5, 7], at: [0, 2.25, 0], colour: '#c46848', under: '#8c4432', glow: 0.18}
      - {shape: lathe, sides: 3, capped: true, size: [4.04, 10, 1.87], at: [-5, 6.93, 0], turn: [-90, -90, 0], colour: '#c46848',
         glow: 0.18, path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: box, size: [10.12, 0.2, 7.12], at: [0, 3.15, 0], colour: '#ecdcb8', glow: 0.18, least: 0.6}
      - {shape: sheet, size: [0.6, 1, 0.2], at: [0, 3, -3.52], turn: [-90, 0, 0], colour: '#a04c38', glow: 0.18, mottle: 0.2, least: 0.9,
         repeat: {count: 18, scatter: [4.6, 2.8, 0]}}
      - {shape: model, model: slope, at: [0, 6.05, 0], repeat: {count: 2, spin: 180}}

  - id: cream-shell
    parts:
      - {shape: box, size: [10, 7.5, 7], at: [0, 2.25, 0], colour: '#fcf0d0', under: '#dcc498', glow: 0.25}
      - {shape: lathe, sides: 3, capped: true, size: [4.04, 10, 1.87], at: [-5, 6.93, 0], turn: [-90, -90, 0], colour: '#fcf0d0',
         glow: 0.25, path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: box, size: [10.12, 2, 7.12], at: [0, -0.5, 0], colour: '#54484c', least: 0.6}
      - {shape: model, model: tiled-slope, at: [0, 6.05, 0], repeat: {count: 2, spin: 180}}

  - id: upstairs
    parts:
      - {shape: model, model: sash, at: [-3.2, 4.6, -3.5], least: 0.4, repeat: {count: 3, step: [3.2, 0, 0]}}
      - {shape: model, model: sash, at: [-2.4, 4.6, 3.5], turn: [0, 180, 0], least: 0.4, mirror: true}
      - {shape: model, model: sash, at: [5, 1.8, 0], turn: [0, -90, 0], least: 0.4, mirror: true, repeat: {count: 2, step: [0, 2.8, 0]}}
      - {shape: model, model: chimney, at: [4.2, 7.5, 0], mirror: true}

  - id: downstairs
    parts:
      - {shape: model, model: doorway, at: [0, 0, -3.56], least: 0.4}
      - {shape: model, model: sash, at: [3.2, 1.8, -3.5], least: 0.4, mirror: true}
      - {shape: model, model: roses, at: [1.7, 0, -3.5], least: 0.6, mirror: true}

  # Buildings

  - id: terrace
    lods: &building [{reach: 26}, {reach: 65, detail: 0.7}, {reach: 120, detail: 0.5}, {reach: 2000, detail: 0.3}]
    parts:
      - {shape: model, model: brick-shell}
      - {shape: model, model: upstairs}
      - {shape: model, model: downstairs}

  - id: villa
    lods: *building
    parts:
      - {shape: model, model: cream-shell}
      - {shape: model, model: upstairs}
      - {shape: model, model: downstairs}

  - id: shop
    lods: *building
    parts:
      - {shape: model, model: brick-shell}
      - {shape: model, model: upstairs}
      - {shape: box, size: [9, 3.6, 0.2], at: [0, 1.8, -3.58], colour: '#1c5c48', glow: 0.15}
      - {shape: sheet, size: [2.8, 1, 1.6], at: [2.6, 1.6, -3.72], turn: [-90, 0, 0], colour: '#a4ccd8', glow: 0.3, mirror: true}
      - {shape: model, model: doorway, at: [0, 0, -3.7], least: 0.4}
      - {shape: box, size: [0.9, 0.06, 1.7], at: [-3.6, 2.95, -4.4], turn: [-22, 0, 0], colour: '#dc4038', glow: 0.3, least: 0.4,
         repeat: {count: 5, step: [1.8, 0, 0]}}
      - {shape: box, size: [0.9, 0.06, 1.7], at: [-2.7, 2.95, -4.4], turn: [-22, 0, 0], colour: '#fff6e4', glow: 0.3, least: 0.4,
         repeat: {count: 4, step: [1.8, 0, 0]}}
      - {shape: blob, sides: 5, size: [0.9, 0.6, 0.5], at: [1.8, 0.75, -3.85], colour: '#f0982c', under: '#78502c', least: 0.9,
         mirror: true, repeat: {count: 3, step: [0.9, 0, 0]}}

  - id: pub
    lods: *building
    parts:
      - {shape: model, model: cream-shell, size: [1.4, 1, 1]}
      - {shape: model, model: upstairs, size: [1.4, 1, 1]}
      - {shape: model, model: downstairs, size: [1.4, 1, 1]}
      - {shape: sheet, size: [0.25, 1, 2.5], at: [2.2, 4.7, -3.54], turn: [-90, 0, 0], colour: '#342c2c', least: 0.4, mirror: true,
         repeat: {count: 2, step: [4.6, 0, 0]}}
      - {shape: box, size: [14.1, 0.7, 0.2], at: [0, 3.25, -3.55], colour: '#7c2028', glow: 0.2}
      - {shape: sheet, size: [0.36, 1, 0.4], at: [-2.75, 3.25, -3.68], turn: [-90, 0, 0], colour: '#f4cc54', glow: 0.5, least: 0.6,
         repeat: {count: 11, step: [0.55, 0, 0], vary: 0.2}}
      - {shape: box, size: [0.1, 0.1, 2.4], at: [-6.6, 5.7, -4.7], colour: '#342c2c', least: 0.4}
      - {shape: box, size: [0.1, 1.7, 1.5], at: [-6.6, 4.75, -5], colour: '#7c2028', glow: 0.25, least: 0.4}
      - {shape: blob, sides: 7, size: [0.24, 0.75, 1.05], at: [-6.6, 4.75, -5], colour: '#f8b4b0', glow: 0.45, least: 0.4}

  - id: thatch
    variants: 2
    lods: *building
    parts:
      - {shape: box, size: [11, 5, 6.4], at: [0, 1, 0], colour: '#fff6e0', under: '#e0c8a0', glow: 0.25}
      - {shape: tube, sides: 6, shading: smooth, least: 0.4, colour: '#a07c44', under: '#7c5c30', noise: 0.08, mottle: 0.1,
         path: [{at: [-5.9, 6.9, 0]}, {at: [-5.6, 6.9, 0], radius: 0.45}, {at: [5.6, 6.9, 0], radius: 0.45}, {at: [5.9, 6.9, 0]}]}
      - {shape: lathe, sides: 3, capped: true, size: [4.6, 11.8, 2.7], at: [-5.9, 4.45, 0], turn: [-90, -90, 0], colour: '#c09c5c',
         mottle: 0.12, noise: 0.06, rings: 4,
         path: [{at: [0, 0, -0.3], radius: 0.4}, {at: [0, 0.02, 0], radius: 1}, {at: [0, 0.98, 0], radius: 1}, {at: [0, 1, -0.3], radius: 0.4}]}
      - {shape: box, size: [11.5, 0.3, 1.1], at: [0, 3.6, 3.55], turn: [36, 0, 0], colour: '#b48c4c', mottle: 0.12, least: 0.6,
         repeat: {count: 2, spin: 180}}
      - {shape: box, size: [11.5, 0.2, 1.3], at: [0, 6.5, 0.72], turn: [42, 0, 0], colour: '#a07c44', mottle: 0.12, least: 0.6,
         repeat: {count: 2, spin: 180}}
      - {shape: model, model: chimney, at: [-3.6, 5.8, 0]}
      - {shape: model, model: downstairs, at: [0, 0, 0.3]}
      - {shape: model, model: sash, at: [5.5, 1.8, 0], turn: [0, -90, 0], least: 0.4, mirror: true}
      - {shape: model, model: roses, at: [4.8, 0, -3.2], size: [1, 2, 1], least: 0.6}

  - id: lancet
    parts:
      - {shape: sheet, size: [1.2, 1, 2.6], at: [0, 0, -0.06], turn: [-90, 0, 0], colour: '#38486c'}
      - {shape: lathe, sides: 4, size: [0.6, 1, 1], at: [0, 1.3, -0.07], turn: [-90, 0, 0], colour: '#38486c', path: [{radius: 1}, {}]}

  - id: tower-face
    parts:
      - {shape: model, model: lancet, at: [0, 16, -3.5]}
      - {shape: lathe, sides: 12, at: [0, 12, -3.56], turn: [-90, 0, 0], colour: '#24407c', glow: 0.2,
         path: [{radius: 1.3, colour: '#f4cc54'}, {radius: 1.12, colour: '#f4cc54'}, {radius: 1.1}, {}]}
      - {shape: box, size: [0.12, 0.95, 0.05], at: [0, 12.42, -3.62], colour: '#f4cc54', glow: 0.5, least: 0.6}
      - {shape: box, size: [0.7, 0.14, 0.05], at: [-0.3, 12, -3.62], colour: '#f4cc54', glow: 0.5, least: 0.6}
      - {shape: box, size: [1, 1, 0.5], at: [-3.2, 19.5, -3.4], colour: '#e0d4b8', glow: 0.15, least: 0.4, repeat: {count: 4, step: [1.75, 0, 0]}}
      - {shape: box, size: [1.2, 10, 1.2], at: [3.3, 4, -3.3], colour: '#ccc0a4', under: '#948c78', glow: 0.15}

  - id: church # The tower is on its origin, with the nave behind.
    lods: [{reach: 120}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: box, size: [7, 21, 7], at: [0, 8.5, 0], colour: '#e0d4b8', under: '#a89c84', glow: 0.15}
      - {shape: box, size: [7.3, 0.3, 7.3], at: [0, 9.5, 0], colour: '#b8ac94', repeat: {count: 3, step: [0, 4.6, 0]}}
      - {shape: model, model: tower-face, repeat: {count: 4, spin: 90}}
      - {shape: lathe, sides: 8, colour: '#7c88a0', path: [{at: [0, 19, 0], radius: 3}, {at: [0, 34, 0], colour: '#a8b4c4'}]}
      - {shape: box, size: [0.08, 0.5, 1.1], at: [0, 34.4, 0], colour: '#f4cc54', glow: 0.6}
      - {shape: model, model: lancet, size: [1.8, 1.3, 1], at: [0, 1.6, -3.5]}
      - {shape: box, size: [9, 9, 18], at: [0, 2.5, 12], colour: '#e0d4b8', under: '#a89c84', glow: 0.15}
      - {shape: lathe, sides: 3, capped: true, size: [5.2, 18, 2.8], at: [0, 8.4, 21], turn: [-90, 0, 0], colour: '#e0d4b8', glow: 0.15,
         path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: model, model: slope, size: [1.75, 1.5, 1.29], at: [0, 7.05, 12], turn: [0, 90, 0], mirror: true}
      - {shape: model, model: lancet, at: [4.5, 3.8, 6], turn: [0, -90, 0], mirror: true, repeat: {count: 4, step: [0, 0, 4]}}
      - {shape: box, size: [1, 6, 0.7], at: [4.8, 2, 8], colour: '#ccc0a4', under: '#948c78', mirror: true, least: 0.6, repeat: {count: 4, step: [0, 0, 4]}}
      - {shape: model, model: lancet, size: [2.4, 1.6, 1], at: [0, 5, 21], turn: [0, 180, 0]}

  - id: bale
    parts:
      - {shape: box, size: [1.1, 0.6, 2], at: [0, 0.3, 0], colour: '#f0cc64', under: '#c0903c', mottle: 0.1, glow: 0.15}
      - {shape: box, size: [1.13, 0.62, 0.05], at: [0, 0.31, 0.5], colour: '#9c6c34', least: 0.9, repeat: {count: 2, spin: 180}}

  - id: bales
    variants: 2
    lods: [{reach: 40}, {reach: 150, detail: 0.6}]
    parts:
      - {shape: model, model: bale, at: [0.57, 0, 0], repeat: {count: 2, spin: 180, wobble: [0, 6, 0]}}
      - {shape: model, model: bale, at: [0, 0.6, 0], turn: [0, 80, 0]}

  - id: half-barn
    parts:
      - {shape: box, size: [2.4, 7, 20], at: [6.2, 2.5, 0], colour: '#ac4434', under: '#70302c', glow: 0.2}
      - {shape: box, size: [2.56, 2, 20.16], at: [6.2, 0, 0], colour: '#c8bca4', under: '#8c8474', glow: 0.15}
      - {shape: box, size: [2.5, 5, 0.22], at: [6.2, 3.5, -7.5], colour: '#5c3428', glow: 0.15, least: 0.6, repeat: {count: 7, step: [0, 0, 2.5]}}
      - {shape: box, size: [10, 0.25, 21.4], at: [4.1, 8.65, 0], turn: [0, 0, -35], colour: '#68748c', glow: 0.1}
      - {shape: sheet, size: [0.9, 1, 21.4], at: [0.8, 11.16, 0], turn: [0, 0, -35], colour: '#7884a0', least: 0.6,
         repeat: {count: 6, step: [1.35, -0.945, 0]}}
      - {shape: box, size: [0.35, 6.2, 0.3], at: [5.1, 3.1, -10.05], colour: '#fbf6e8', glow: 0.3, mirror: true}
      - {shape: box, size: [10.6, 0.4, 0.3], at: [0, 6.3, -10.05], colour: '#fbf6e8', glow: 0.3}
      - {shape: box, size: [0.2, 5.2, 0.1], at: [6.3, 3.6, -10.05], turn: [0, 0, 22], colour: '#fbf6e8', glow: 0.3, least: 0.6, mirror: true}
      - {shape: box, size: [0.2, 5.2, 0.1], at: [6.3, 3.6, -10.06], turn: [0, 0, -22], colour: '#fbf6e8', glow: 0.3, least: 0.6, mirror: true}
      - {shape: lathe, sides: 3, capped: true, size: [8.5, 0.3, 3.45], at: [0, 7.85, -9.7], turn: [-90, 0, 0], colour: '#ac4434', glow: 0.2,
         path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: model, model: sash, size: [1.3, 1.1, 1], at: [0, 8.3, -10]}
      - {shape: box, size: [10, 0.35, 0.35], at: [0, 6.35, 2.5], colour: '#8c5c34', glow: 0.25, least: 0.6, repeat: {count: 2, step: [0, 0, 5]}}
      - {shape: blob, sides: 5, size: [0.35, 0.5, 0.35], at: [4.75, 3.6, -5], colour: '#ffdc80', glow: 1, least: 0.9, repeat: {count: 3, step: [0, 0, 5]}}

  - id: barn # Open from end to end, along z.
    lods: [{reach: 70}, {reach: 160, detail: 0.7}, {reach: 2000, detail: 0.4}]
    parts:
      - {shape: model, model: half-barn, repeat: {count: 2, spin: 180}}

  - id: half-humpback
    parts:
      - {shape: box, size: [10, 1, 10.2], at: [0, 1.95, 7.9], turn: [7.4, 0, 0], colour: '#9c9080'}
      - {shape: sheet, size: [0.8, 1, 0.5], at: [0, 2.47, 7.9], turn: [7.4, 0, 0], colour: '#887c70', mottle: 0.15, least: 0.9,
         repeat: {count: 9, scatter: [4.4, 0, 0], step: [0, 0.065, -0.5]}}
      - {shape: box, size: [0.6, 3.6, 8.2], at: [5.3, 1.8, 6.7], turn: [7.4, 0, 0], colour: '#c46848', under: '#6c4438', glow: 0.15, mirror: true}
      - {shape: box, size: [0.8, 0.16, 8.2], at: [5.3, 3.65, 6.95], turn: [7.4, 0, 0], colour: '#ecdcb8', mirror: true}
      - {shape: box, size: [0.6, 2, 6.1], at: [5.3, 3.1, 0], colour: '#c46848', under: '#9c543c', glow: 0.15}
      - {shape: box, size: [0.8, 0.16, 6.1], at: [5.3, 4.17, 0], colour: '#ecdcb8'}
      - {shape: box, size: [11.1, 3, 1.6], at: [0, 0.9, 3.6], turn: [-22, 0, 0], colour: '#9c543c', under: '#44403c'}
      - {shape: box, size: [0.85, 3, 0.85], at: [5.3, 2.3, 10.7], colour: '#ecdcb8', under: '#a89c84', glow: 0.15, mirror: true}
      - {shape: blob, sides: 6, size: [0.6, 0.6, 0.6], at: [5.3, 4.05, 10.7], colour: '#ecdcb8', shading: smooth, mirror: true, least: 0.9}

  - id: humpback # A bridge, 26 m long, on the water.
    lods: [{reach: 50}, {reach: 400, detail: 0.6}]
    parts:
      - {shape: model, model: half-humpback, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [10, 1, 6.1], at: [0, 2.6, 0], colour: '#9c9080'}

  - id: chevron # It lies flat, and points to -z.
    parts:
      - {shape: sheet, size: [0.34, 1, 1.5], at: [0.42, 0, 0], turn: [0, 45, 0], colour: '#fff8e0', glow: 0.45, mirror: true}

  - id: planks
    parts:
      - {shape: box, size: [4.4, 0.2, 6.8], at: [0, -0.11, 0], colour: '#7c502c'}
      - {shape: sheet, size: [4.4, 1, 0.6], at: [0, 0, -3.06], colour: '#d8443c', glow: 0.2, mottle: 0.12, repeat: {count: 10, step: [0, 0, 0.68]}}
      - {shape: model, model: chevron, size: [1.6, 1, 1.3], at: [0, 0.03, -2], repeat: {count: 3, step: [0, 0, 1.8]}}

  - id: ramp
    lods: [{reach: 60}, {reach: 220, detail: 0.6}]
    parts:
      - {shape: model, model: planks, at: [0, 0.87, 0], turn: [16, 0, 0]}
      - {shape: model, model: bale, at: [1.1, 0, -2.9], turn: [0, 90, 0], size: [1, 1.3, 1.08], mirror: true, repeat: {count: 2, step: [0, 0.76, 0]}}
      - {shape: model, model: bale, at: [1.6, 0, -1.35], size: [1, 1.45, 1], mirror: true}

  # In the street

  - id: kiosk-side
    parts:
      - {shape: sheet, size: [0.85, 1, 0.26], at: [0, 0.75, -0.56], turn: [-90, 0, 0], colour: '#b4d4dc', glow: 0.3, repeat: {count: 5, step: [0, 0.32, 0]}}
      - {shape: sheet, size: [0.85, 1, 0.14], at: [0, 2.4, -0.56], turn: [-90, 0, 0], colour: '#ffffff', glow: 0.6}

  - id: phone-box
    lods: [{reach: 70}, {reach: 200, detail: 0.6}]
    parts:
      - {shape: box, size: [1.1, 2.9, 1.1], at: [0, 1.15, 0], colour: '#e02c28', glow: 0.25}
      - {shape: blob, sides: 8, size: [1.3, 0.6, 1.3], at: [0, 2.6, 0], colour: '#e02c28', glow: 0.25, shading: smooth}
      - {shape: model, model: kiosk-side, least: 0.9, repeat: {count: 4, spin: 90}}

  - id: post-box
    lods: [{reach: 90}]
    parts:
      - {shape: lathe, colour: '#e02c28', glow: 0.25,
         path: [{radius: 0.32, colour: '#242428'}, {at: [0, 0.3, 0], radius: 0.3, colour: '#242428'}, {at: [0, 0.31, 0], radius: 0.28},
                {at: [0, 1.35, 0], radius: 0.28}, {at: [0, 1.38, 0], radius: 0.35}, {at: [0, 1.58, 0]}]}
      - {shape: box, size: [0.3, 0.06, 0.1], at: [0, 1.18, -0.25], colour: '#242428'}

  - id: lamp
    lods: [{reach: 110}]
    parts:
      - {shape: lathe, sides: 5, colour: '#24443c', path: [{radius: 0.18}, {at: [0, 1, 0], radius: 0.08}, {at: [0, 3.6, 0], radius: 0.05}]}
      - {shape: lathe, sides: 4, colour: '#fff0c0', glow: 0.4,
         path: [{at: [0, 3.6, 0], radius: 0.14}, {at: [0, 4.1, 0], radius: 0.3}, {at: [0, 4.11, 0], radius: 0.36, colour: '#24443c'},
                {at: [0, 4.45, 0], colour: '#24443c'}]}

  - id: wheel # Its axle is along x, and its radius 1.
    parts:
      - {shape: lathe, sides: 9, turn: [0, 0, -90], colour: '#28282c',
         path: [{at: [0, -0.3, 0]}, {at: [0, -0.3, 0], radius: 1}, {at: [0, 0.3, 0], radius: 1}, {at: [0, 0.32, 0], radius: 0.6},
                {at: [0, 0.33, 0], radius: 0.58, colour: '#f0ece0', least: 0.9}, {at: [0, 0.48, 0], colour: '#c8d0d8'}]}

  - id: chassis
    parts:
      - {shape: model, model: wheel, size: [0.36, 0.36, 0.36], at: [0.72, 0.36, -1.2], mirror: true, repeat: {count: 2, step: [0, 0, 2.35]}}
      - {shape: box, size: [1.6, 0.1, 0.14], at: [0, 0.42, 1.92], colour: '#e0e4e8', glow: 0.3, least: 0.9, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.6, 0.4, 0.12], at: [0, 0.7, -1.84], colour: '#c0c8d0', least: 0.9}
      - {shape: blob, sides: 6, size: [0.24, 0.24, 0.2], at: [0.56, 0.8, -1.74], colour: '#fff8d8', glow: 0.6, least: 0.9, mirror: true}
      - {shape: box, size: [1.24, 0.4, 1.5], at: [0, 1.18, 0.15], colour: '#486880'}

  - id: saloon
    lods: &car [{reach: 35}, {reach: 140, detail: 0.6}]
    parts:
      - {shape: model, model: chassis}
      - {shape: tube, sides: 8, size: [1.6, 0.85, 1], at: [0, 0.68, 0], colour: '#84b8cc', shading: smooth, glow: 0.12,
         path: &body [{at: [0, 0, -1.9]}, {at: [0, 0, -1.7], radius: 0.4}, {at: [0, 0, -0.8], radius: 0.5}, {at: [0, 0, 1.3], radius: 0.5}, {at: [0, -0.1, 1.95]}]}
      - {shape: blob, size: [1.5, 0.42, 2], at: [0, 1.42, 0.15], colour: '#84b8cc', shading: smooth, glow: 0.12}
      - {shape: blob, size: [0.5, 0.62, 1.25], at: [0.6, 0.62, -1.2], colour: '#84b8cc', shading: smooth, mirror: true, repeat: {count: 2, step: [0, 0, 2.35]}}

  - id: coupe
    lods: *car
    parts:
      - {shape: model, model: chassis}
      - {shape: tube, sides: 8, size: [1.6, 0.85, 1], at: [0, 0.68, 0], colour: '#90283c', shading: smooth, glow: 0.12, path: *body}
      - {shape: blob, size: [1.5, 0.42, 2], at: [0, 1.42, 0.15], colour: '#f8ecd0', shading: smooth, glow: 0.12}
      - {shape: blob, size: [0.5, 0.62, 1.25], at: [0.6, 0.62, -1.2], colour: '#90283c', shading: smooth, mirror: true, repeat: {count: 2, step: [0, 0, 2.35]}}

  - id: van
    lods: *car
    parts:
      - {shape: model, model: chassis}
      - {shape: tube, sides: 8, size: [1.6, 0.85, 1], at: [0, 0.68, 0], colour: '#2c6c4c', shading: smooth, glow: 0.12, path: *body}
      - {shape: box, size: [1.45, 1.2, 1.9], at: [0, 1.05, 0.9], colour: '#2c6c4c', glow: 0.12}
      - {shape: box, size: [1.48, 0.45, 1.4], at: [0, 1.2, 0.9], colour: '#f8ecd0', glow: 0.2}
      - {shape: blob, size: [1.55, 0.5, 2.9], at: [0, 1.55, 0.55], colour: '#2c6c4c', shading: smooth, glow: 0.12}

  - id: tractor
    lods: *car
    parts:
      - {shape: model, model: wheel, size: [0.7, 0.75, 0.75], at: [0.75, 0.75, 0.7], mirror: true}
      - {shape: model, model: wheel, size: [0.4, 0.42, 0.42], at: [0.62, 0.42, -1.1], mirror: true}
      - {shape: box, size: [0.7, 0.7, 1.8], at: [0, 1.05, -0.65], colour: '#d8382c', glow: 0.2}
      - {shape: box, size: [1.1, 0.5, 1], at: [0, 0.8, 0.65], colour: '#84909c'}
      - {shape: box, size: [0.55, 0.6, 0.12], at: [0, 1.35, 1], colour: '#d8382c'}
      - {shape: box, size: [0.09, 0.9, 0.09], at: [0.2, 1.8, -1], colour: '#28282c'}

  - id: maypole
    lods: [{reach: 160}]
    parts:
      - {shape: lathe, sides: 6, colour: '#fff8e8', glow: 0.25, path: [{radius: 0.2}, {at: [0, 9, 0], radius: 0.12}]}
      - {shape: blob, sides: 6, size: [1.3, 0.6, 1.3], at: [0, 9, 0], colour: '#f4688c', under: '#58a040'}
      - {shape: box, size: [0.16, 9, 0.02], at: [0, 4.4, 1.1], turn: [-13, 0, 0], colour: '#e8403c', glow: 0.4, repeat: {count: 4, spin: 90}}
      - {shape: box, size: [0.16, 9, 0.02], at: [0.78, 4.4, 0.78], turn: [-13, 45, 0], colour: '#3c74d0', glow: 0.4, repeat: {count: 4, spin: 90}}

  - id: headstones
    variants: 2
    lods: [{reach: 80}]
    parts:
      - {shape: box, size: [0.7, 1.4, 0.15], at: [0, 0.4, -3], colour: '#c4c4bc', under: '#687c5c',
         repeat: {count: 4, step: [0, 0, 2], scatter: [1, 0.15, 0.3], wobble: [8, 10, 6]}}

  # The country

  - id: hedgerow # 5 m of it, along z.
    variants: 3
    lods: [{reach: 30}, {reach: 75, detail: 0.65}, {reach: 190, detail: 0.3}]
    parts:
      - {shape: tube, sides: 7, rings: 5, capped: true, size: [0.8, 1.15, 1], shading: smooth, colour: '#64ac40', under: '#20583c', noise: 0.24, grain: 0.7,
         mottle: 0.28, path: [{at: [0, 0.6, -2.8], radius: 1}, {at: [0, 0.6, 2.8], radius: 1}]}
      - {shape: blob, sides: 3, rings: 2, size: [0.2, 0.16, 0.2], at: [0.72, 1.1, 0], colour: '#fff4f0', glow: 0.5, least: 0.9, mirror: true,
         repeat: {count: 5, scatter: [0.05, 0.3, 2.4], wobble: [90, 90, 90]}}

  - id: hedge # A cheaper one, for fields.
    variants: 2
    lods: [{reach: 60}, {reach: 190, detail: 0.5}]
    parts:
      - {shape: tube, sides: 6, rings: 2, shading: smooth, colour: '#58a040', under: '#20583c', noise: 0.3, mottle: 0.16,
         path: [{at: [0, 0, -3.2]}, {at: [0, 0.5, -2.4], radius: 1.1}, {at: [0, 0.5, 2.4], radius: 1.1}, {at: [0, 0, 3.2]}]}

  - id: wall # 5 m of dry stone, along z.
    variants: 3
    lods: [{reach: 32}, {reach: 240, detail: 0.6}]
    parts:
      - {shape: box, size: [0.6, 1.7, 5.1], at: [0, 0.25, 0], colour: '#d0c4a8', under: '#847c6c', glow: 0.12}
      - {shape: box, size: [0.7, 0.26, 0.74], at: [0, 1.18, -2.1], colour: '#dcd4bc', mottle: 0.14, least: 0.9,
         repeat: {count: 6, step: [0, 0, 0.84], wobble: [7, 4, 5], vary: 0.12}}
      - {shape: sheet, size: [0.22, 1, 0.6], at: [0.31, 0.6, 0], turn: [0, 0, -90], colour: '#a49c84', glow: 0.12, mottle: 0.2, least: 0.9,
         mirror: true, repeat: {count: 8, scatter: [0, 0.38, 2.2], vary: 0.3}}

  - id: sarsen
    variants: 3
    lods: [{reach: 60}, {reach: 300, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 6, size: [1, 1, 0.7], colour: '#c4c4c0', under: '#6c7c6c', noise: 0.22, mottle: 0.12, glow: 0.1,
         path: [{at: [0, -0.6, 0], radius: 1.1}, {at: [0, 1.8, 0], radius: 1.2}, {at: [0, 3.9, 0], radius: 0.8}, {at: [0, 4.2, 0]}]}

  - id: copse # Trees that are only seen from afar.
    variants: 3
    lods: [{reach: 2000}]
    parts:
      - {shape: blob, sides: 5, rings: 3, size: [14, 15, 14], at: [0, 4, 7], colour: '#6cb044', under: '#24603c', noise: 1.2, grain: 4,
         shading: smooth, repeat: {count: 3, spin: 120, vary: 0.3, scatter: [3, 1, 3]}}

  - id: poppies
    variants: 2
    lods: [{reach: 42}]
    parts:
      - {shape: lathe, sides: 4, shading: smooth, colour: '#f03c30', glow: 0.5,
         path: [{at: [0, 0.15, 0], colour: '#3f8a34'}, {at: [0, 0.42, 0], radius: 0.12}, {at: [0, 0.4, 0], colour: '#501c1c'}],
         repeat: {count: 5, scatter: [0.9, 0.08, 0.9], wobble: [16, 90, 16], vary: 0.3}}

  # What marks out a track

  - id: pennon
    parts:
      - {shape: lathe, sides: 3, shading: smooth, size: [0.04, 1, 1], colour: '#e8403c', glow: 0.4, path: [{at: [0, -0.42, 0]}, {radius: 0.22}]}
      - {shape: lathe, sides: 3, shading: smooth, size: [0.04, 1, 1], at: [0, 0, 0.6], colour: '#ffffff', glow: 0.4, path: [{at: [0, -0.42, 0]}, {radius: 0.22}]}
      - {shape: lathe, sides: 3, shading: smooth, size: [0.04, 1, 1], at: [0, 0, 1.2], colour: '#3c74d0', glow: 0.4, path: [{at: [0, -0.42, 0]}, {radius: 0.22}]}

  - id: rope # From its origin to 4 m ahead.
    lods: [{reach: 45}, {reach: 95, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 4, shading: smooth, colour: '#fff8e8', glow: 0.3, path: [{at: [0, -0.6, 0], radius: 0.08}, {at: [0, 1.25, 0], radius: 0.08}, {at: [0, 1.35, 0]}]}
      - {shape: tube, sides: 3, shading: smooth, colour: '#fff0d0', glow: 0.3, path: [{at: [0, 1.1, 0], radius: 0.035}, {at: [0, 1.1, -4], radius: 0.035}]}
      - {shape: model, model: pennon, at: [0, 1.08, -3.5], least: 0.9}
      - {shape: model, model: pennon, at: [0, 1.08, -1.7]}

  - id: railing # 4 m of it, along z.
    lods: [{reach: 45}, {reach: 130, detail: 0.6}]
    parts:
      - {shape: model, model: rope, at: [0, 0, 2]}
      - {shape: box, size: [0.06, 0.42, 3.8], at: [0, 0.38, 0], colour: '#fff8e8', glow: 0.25}

  - id: arrow # A board that is read from +z, and points up before it is rolled.
    lods: [{reach: 130}]
    parts:
      - {shape: box, size: [1.5, 1.9, 0.08], colour: '#dc342c', glow: 0.45}
      - {shape: model, model: chevron, at: [0, -0.36, 0.06], turn: [90, 0, 0], size: [0.68, 1, 0.68], repeat: {count: 2, step: [0, 0.72, 0]}}

  - id: post
    lods: [{reach: 130}]
    parts:
      - {shape: box, size: [0.14, 2.6, 0.14], at: [0, 0.9, -0.12], colour: '#fff8e8', glow: 0.25}

  - id: waymark
    lods: [{reach: 60}]
    parts:
      - {shape: model, model: chevron, repeat: {count: 2, step: [0, 0, 1]}}

  - id: gantry # 16 m across.
    lods: [{reach: 300}]
    parts:
      - {shape: lathe, sides: 6, at: [8, 0, 0], colour: '#fff8e8', glow: 0.25, mirror: true,
         path: [{at: [0, -1, 0], radius: 0.22}, {at: [0, 8, 0], radius: 0.16}, {at: [0, 8.1, 0], radius: 0.34, colour: '#f4cc54'}, {at: [0, 8.7, 0], colour: '#f4cc54'}]}
      - {shape: box, size: [16, 1.7, 0.12], at: [0, 6.8, 0], colour: '#fff8e8', glow: 0.45}
      - {shape: box, size: [0.7, 0.7, 0.16], at: [-7.35, 7.15, 0], colour: '#24242c', repeat: {count: 11, step: [1.4, 0, 0]}}
      - {shape: box, size: [0.7, 0.7, 0.16], at: [-6.65, 6.45, 0], colour: '#24242c', repeat: {count: 11, step: [1.4, 0, 0]}}
      - {shape: model, model: pennon, size: [1.5, 1.5, 1.5], at: [-7.6, 5.95, 0], turn: [0, 90, 0], repeat: {count: 6, step: [2.7, 0, 0]}}

  - id: chequer # A square metre or so of the line.
    lods: [{reach: 90}]
    parts:
      - {shape: sheet, size: [0.6, 1, 0.6], at: [0.3, 0, 0.3], colour: '#fff8e8', repeat: {count: 2, spin: 180}}
      - {shape: sheet, size: [0.6, 1, 0.6], at: [-0.3, 0, 0.3], colour: '#34343c', repeat: {count: 2, spin: 180}}

  - id: shadow
    parts:
      - {shape: lathe, sides: 16, shading: smooth, colour: '#101828', glow: 1, path: [{radius: 0.5}, {}]}

  - id: horseshoe
    lods: [{reach: 30}, {reach: 130, detail: 0.6}]
    parts:
      - {shape: tube, sides: 5, capped: true, mirror: true, shading: smooth, colour: '#ffd43c', under: '#f09c1c', glow: 0.65,
         path: [{at: [0, -0.42, 0], radius: 0.14}, {at: [0.26, -0.34, 0], radius: 0.14}, {at: [0.42, -0.06, 0], radius: 0.13},
                {at: [0.38, 0.24, 0], radius: 0.11}, {at: [0.28, 0.46, 0], radius: 0.12}]}

  - id: flagon # Of cider, which makes a mount dizzy.
    lods: [{reach: 30}, {reach: 130, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 9, shading: smooth, colour: '#a858e0', glow: 0.5,
         path: [{at: [0, -0.5, 0]}, {at: [0, -0.5, 0], radius: 0.34, colour: '#60309c'}, {at: [0, 0.05, 0], radius: 0.42},
                {at: [0, 0.32, 0], radius: 0.13, colour: '#e8d0ff'}, {at: [0, 0.55, 0], radius: 0.14, colour: '#e8d0ff'}, {at: [0, 0.6, 0], colour: '#7c502c'}]}
      - {shape: tube, sides: 4, colour: '#e8d0ff', glow: 0.5,
         path: [{at: [0.1, 0.45, 0], radius: 0.05}, {at: [0.45, 0.42, 0], radius: 0.05}, {at: [0.4, 0.05, 0], radius: 0.05}]}

  # Onlookers

  - id: face
    parts:
      - {shape: blob, sides: 6, size: [0.36, 0.4, 0.36], at: [0, 1.6, 0], colour: '#f4c0a0', glow: 0.25, shading: smooth}
      - {shape: sheet, size: [0.045, 1, 0.06], at: [0.07, 1.63, -0.175], turn: [-90, 0, 0], colour: '#30242c', least: 0.9, mirror: true}
      - {shape: sheet, size: [0.1, 1, 0.05], at: [0, 1.52, -0.17], turn: [-90, 0, 0], colour: '#a03c3c', least: 0.9}

  - id: farmer
    lods: &person [{reach: 22}, {reach: 70, detail: 0.6}]
    parts:
      - {shape: model, model: face}
      - {shape: lathe, sides: 6, shading: smooth, size: [1, 1, 0.7], colour: '#a0784c', glow: 0.15,
         path: [{radius: 0.2, colour: '#44485c'}, {at: [0, 0.75, 0], radius: 0.25, colour: '#44485c'}, {at: [0, 0.76, 0], radius: 0.3}, {at: [0, 1.35, 0], radius: 0.29}, {at: [0, 1.47, 0]}]}
      - {shape: blob, sides: 5, shading: smooth, rings: 2, size: [0.42, 0.16, 0.5], at: [0, 1.78, -0.04], colour: '#5c6450'}
      - {shape: tube, sides: 3, shading: smooth, mirror: true, colour: '#a0784c', path: [{at: [0.24, 1.3, 0], radius: 0.09}, {at: [0.5, 1.85, -0.1], radius: 0.06, colour: '#f4c0a0'}]}

  - id: lady
    lods: *person
    parts:
      - {shape: model, model: face}
      - {shape: lathe, sides: 6, shading: smooth, colour: '#f4809c', glow: 0.25,
         path: [{radius: 0.1, colour: '#f4c0a0'}, {at: [0, 0.42, 0], radius: 0.13, colour: '#f4c0a0'}, {at: [0, 0.4, 0], radius: 0.42},
                {at: [0, 1, 0], radius: 0.15, colour: '#fff8e8'}, {at: [0, 1.32, 0], radius: 0.23}, {at: [0, 1.47, 0]}]}
      - {shape: blob, sides: 7, shading: smooth, rings: 2, size: [0.7, 0.2, 0.7], at: [0, 1.79, 0], colour: '#f8e0a0', glow: 0.25}
      - {shape: tube, sides: 3, shading: smooth, colour: '#f4c0a0', path: [{at: [0.2, 1.3, 0], radius: 0.06}, {at: [0.48, 1.8, -0.1], radius: 0.05}]}
      - {shape: tube, sides: 3, shading: smooth, colour: '#f4c0a0', path: [{at: [-0.2, 1.3, 0], radius: 0.06}, {at: [-0.32, 0.85, -0.1], radius: 0.05}]}

  - id: schoolboy
    lods: *person
    parts:
      - {shape: model, model: face, at: [0, -0.45, 0]}
      - {shape: lathe, sides: 6, shading: smooth, size: [1, 1, 0.75], colour: '#3c74d0', glow: 0.2,
         path: [{radius: 0.14, colour: '#f4c0a0'}, {at: [0, 0.5, 0], radius: 0.2, colour: '#70747c'}, {at: [0, 0.51, 0], radius: 0.23}, {at: [0, 0.92, 0], radius: 0.22}, {at: [0, 1.02, 0]}]}
      - {shape: blob, sides: 5, shading: smooth, rings: 2, size: [0.38, 0.2, 0.44], at: [0, 1.32, -0.03], colour: '#dc342c'}
      - {shape: tube, sides: 3, shading: smooth, mirror: true, colour: '#3c74d0', path: [{at: [0.18, 0.88, 0], radius: 0.07}, {at: [0.42, 1.35, -0.1], radius: 0.05, colour: '#f4c0a0'}]}
      - {shape: box, size: [0.45, 0.3, 0.02], at: [0.64, 1.5, -0.1], colour: '#ffd43c', glow: 0.4}
