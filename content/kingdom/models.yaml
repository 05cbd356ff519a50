# The kingdom's models. docs/models.md explains the keys. Each sort of prop in kingdom.yaml has one
# with its id, which stands on its origin and faces -z.
kind: models
models:
  # Pieces of buildings. Those that go on a wall face +z, from the plane z = 0.

  - id: window
    parts:
      - {shape: sheet, size: [1.05, 1, 1.2], at: [0, 0, 0.09], turn: [90, 0, 0], colour: '#4a2e1e', least: 0.6}
      - {shape: sheet, size: [0.8, 1, 0.95], at: [0, 0, 0.12], turn: [90, 0, 0], colour: '#35607e'}
      - {shape: sheet, size: [0.07, 1, 0.95], at: [0, 0, 0.14], turn: [90, 0, 0], colour: '#f4e8cc', least: 0.9}
      - {shape: sheet, size: [0.8, 1, 0.07], at: [0, 0, 0.14], turn: [90, 0, 0], colour: '#f4e8cc', least: 0.9}
      - {shape: box, size: [1.15, 0.24, 0.3], at: [0, -0.72, 0.18], colour: '#7a4a2a', least: 0.9}
      - {shape: blob, sides: 4, size: [0.4, 0.34, 0.36], at: [-0.36, -0.52, 0.22], colour: '#f0506e',
         under: '#3f8a34', least: 0.9, repeat: {count: 3, step: [0.36, 0, 0], vary: 0.2, wobble: [20, 90, 20]}}

  - id: door
    parts:
      - {shape: sheet, size: [1.5, 1, 2.3], at: [0, 1.15, 0.1], turn: [90, 0, 0], colour: '#4a2e1e'}
      - {shape: sheet, size: [0.36, 1, 2], at: [-0.39, 1.1, 0.13], turn: [90, 0, 0], colour: '#2f8f92',
         mottle: 0.1, least: 0.6, repeat: {count: 3, step: [0.39, 0, 0]}}
      - {shape: box, size: [1.9, 0.5, 0.8], at: [0, -0.05, 0.4], colour: '#b4aca4', least: 0.9}

  - id: frame # The timbers of a wall 6 m wide and 3 m high.
    parts:
      - {shape: sheet, size: [0.26, 1, 3], at: [-2.9, 1.5, 0.06], turn: [90, 0, 0], colour: '#5c3820',
         repeat: {count: 2, step: [5.8, 0, 0]}}
      - {shape: sheet, size: [0.2, 1, 3], at: [-1, 1.5, 0.06], turn: [90, 0, 0], colour: '#5c3820', least: 0.6,
         repeat: {count: 2, step: [2, 0, 0]}}
      - {shape: sheet, size: [6, 1, 0.26], at: [0, 0.13, 0.07], turn: [90, 0, 0], colour: '#5c3820',
         repeat: {count: 2, step: [0, 2.74, 0]}}

  - id: wall-windows
    parts:
      - {shape: model, model: frame}
      - {shape: model, model: window, at: [-1.95, 1.7, 0], repeat: {count: 2, step: [3.9, 0, 0]}}

  - id: brace # It lies flat, to be stood up against a wall.
    parts:
      - {shape: sheet, size: [0.18, 1, 3.2], at: [-1.95, 0.05, -1.5], turn: [0, -33, 0], colour: '#5c3820'}
      - {shape: sheet, size: [0.18, 1, 3.2], at: [1.95, 0.05, -1.5], turn: [0, 33, 0], colour: '#5c3820'}

  - id: wall-braced
    parts:
      - {shape: model, model: frame}
      - {shape: model, model: brace, turn: [90, 0, 0], least: 0.6}
      - {shape: model, model: window, at: [0, 1.7, 0]}

  - id: storey # 6 m by 8 m.
    parts:
      - {shape: box, size: [6, 3, 8], at: [0, 1.5, 0], colour: '#fff3d8', under: '#ecd2a4', glow: 0.22}
      - {shape: model, model: wall-windows, at: [0, 0, 4], least: 0.4, repeat: {count: 2, spin: 180}}
      - {shape: model, model: wall-braced, size: [1.333, 1, 1], at: [3, 0, 0], turn: [0, 90, 0], least: 0.4,
         repeat: {count: 2, spin: 180}}

  - id: gable # On top of a storey.
    parts:
      - {shape: lathe, sides: 3, capped: true, size: [3.46, 8, 2.2], at: [0, 1.1, 4], turn: [-90, 0, 0],
         colour: '#fff3d8', glow: 0.22, path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: model, model: window, size: [0.8, 0.8, 1], at: [0, 1.15, 4], least: 0.4, repeat: {count: 2, spin: 180}}
      - {shape: sheet, size: [2.4, 1, 0.2], at: [0, 2, 4.06], turn: [90, 0, 0], colour: '#5c3820', least: 0.6,
         repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.9, 3, 0.9], at: [1.3, 3, 2], colour: '#b9ada2', under: '#8c8078', least: 0.4}
      - {shape: box, size: [1.15, 0.25, 1.15], at: [1.3, 4.5, 2], colour: '#7c7068', least: 0.6}

  - id: footing
    parts:
      - {shape: box, size: [6.3, 2, 8.3], at: [0, -0.6, 0], colour: '#b0a8a0', under: '#6c6660', least: 0.4}
      - {shape: model, model: door, at: [0, 0.3, -4.06], turn: [0, 180, 0], least: 0.4}

  - id: cottage
    occlusion: 0.35
    lods: [{reach: 22}, {reach: 55, detail: 0.7}, {reach: 125, detail: 0.5}, {reach: 2000, detail: 0.3}]
    parts:
      - {shape: model, model: footing}
      - {shape: model, model: storey, at: [0, 0.3, 0]}
      - {shape: model, model: gable, at: [0, 3.3, 0]}
      - {shape: box, size: [5.6, 0.6, 9.2], at: [1.75, 4.95, 0], turn: [0, 0, -47.7], colour: '#e8bc58',
         mottle: 0.12, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [1.5, 0.3, 9.4], at: [1.15, 6.1, 0], turn: [0, 0, -43], colour: '#d9a544', mottle: 0.15,
         least: 0.6, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [1.3, 0.25, 9.3], at: [3.2, 3.8, 0], turn: [0, 0, -43], colour: '#f0cc6c', mottle: 0.15,
         least: 0.6, repeat: {count: 2, spin: 180}}
      - {shape: tube, sides: 7, capped: true, shading: smooth, colour: '#c8923a', noise: 0.1, rings: 3, least: 0.4,
         path: [{at: [0, 6.85, -4.8], radius: 0.55}, {at: [0, 6.85, 4.8], radius: 0.55}]}

  - id: tall-walls
    parts:
      - {shape: model, model: footing}
      - {shape: model, model: storey, at: [0, 0.3, 0]}
      - {shape: model, model: storey, size: [1.12, 0.9, 1.08], at: [0, 3.3, 0]}
      - {shape: model, model: gable, size: [1.12, 1.12, 1.08], at: [0, 6, 0]}

  - id: red-slope
    parts:
      - {shape: box, size: [6.1, 0.25, 9.6], at: [2, 7.7, 0], turn: [0, 0, -47.7], colour: '#d4553a'}
      - {shape: box, size: [1.35, 0.14, 9.7], at: [0.52, 9.6, 0], turn: [0, 0, -41], colour: '#dd6040', mottle: 0.14,
         least: 0.6, repeat: {count: 5, step: [0.82, -0.9, 0]}}

  - id: blue-slope
    parts:
      - {shape: box, size: [6.1, 0.25, 9.6], at: [2, 7.7, 0], turn: [0, 0, -47.7], colour: '#3f7aa6'}
      - {shape: box, size: [1.35, 0.14, 9.7], at: [0.52, 9.6, 0], turn: [0, 0, -41], colour: '#4886b2', mottle: 0.14,
         least: 0.6, repeat: {count: 5, step: [0.82, -0.9, 0]}}

  - id: house
    occlusion: 0.35
    lods: [{reach: 22}, {reach: 55, detail: 0.7}, {reach: 125, detail: 0.5}, {reach: 2000, detail: 0.3}]
    parts:
      - {shape: model, model: tall-walls}
      - {shape: model, model: red-slope, repeat: {count: 2, spin: 180}}

  - id: inn
    occlusion: 0.35
    lods: [{reach: 22}, {reach: 55, detail: 0.7}, {reach: 125, detail: 0.5}, {reach: 2000, detail: 0.3}]
    parts:
      - {shape: model, model: tall-walls}
      - {shape: model, model: blue-slope, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.1, 0.1, 1.6], at: [2.6, 3.9, -5], colour: '#3a2a22', least: 0.6}
      - {shape: box, size: [0.08, 0.8, 0.9], at: [2.6, 3.4, -5.3], colour: '#f2b632', least: 0.6}

  # The castle

  - id: pennant
    parts:
      - {shape: tube, sides: 3, colour: '#5c3820', path: [{radius: 0.09}, {at: [0, 3.2, 0], radius: 0.06}]}
      - {shape: tube, sides: 4, size: [1, 1, 0.12], colour: '#f0483e', glow: 0.25,
         path: [{at: [0, 2.6, 0], radius: 0.55}, {at: [1.2, 2.45, 2], radius: 0.36}, {at: [2.6, 2.6, -1]}]}

  - id: tower
    occlusion: 0.3
    lods: [{reach: 50}, {reach: 150, detail: 0.7}, {reach: 2000, detail: 0.45}]
    parts:
      - {shape: lathe, sides: 14, colour: '#f2e6d2', mottle: 0.05,
         path: [{at: [0, -4, 0], radius: 4.3, colour: '#a89c94'}, {at: [0, 3, 0], radius: 3.5, least: 0.6},
                {at: [0, 14, 0], radius: 3.2, colour: '#d8c8b8'}, {at: [0, 15.2, 0], radius: 4.1},
                {at: [0, 18, 0], radius: 4.1}]}
      - {shape: lathe, sides: 14, colour: '#3c86b8', mottle: 0.08,
         path: [{at: [0, 18, 0], radius: 4, colour: '#27496a'}, {at: [0, 17.6, 0], radius: 5.1},
                {at: [0, 21, 0], radius: 2.6}, {at: [0, 28, 0], colour: '#62b0d8'}]}
      - {shape: sheet, size: [0.8, 1, 1.4], at: [0, 16.4, 4.15], turn: [90, 0, 0], colour: '#33405c', least: 0.6,
         repeat: {count: 7, spin: 51.43}}
      - {shape: sheet, size: [0.6, 1, 1.6], at: [0, 5.5, 3.5], turn: [90, 0, 0], colour: '#33405c', least: 0.6,
         repeat: {count: 5, spin: 102.86, step: [0, 1.4, -0.035]}}
      - {shape: box, size: [1, 0.45, 0.3], at: [0, 3.4, 3.38], colour: '#d4c4b0', mottle: 0.1, least: 0.9,
         repeat: {count: 14, spin: 137, step: [0, 0.3, -0.008], vary: 0.25}}
      - {shape: box, size: [1.1, 0.5, 0.4], at: [0, 0.3, 3.68], colour: '#b4a69c', mottle: 0.1, least: 0.9,
         repeat: {count: 12, spin: 137, step: [0, 0.22, -0.025], vary: 0.25}}
      - {shape: model, model: pennant, at: [0, 27.4, 0], least: 0.6}

  - id: rampart # 10 m of it, along z.
    lods: [{reach: 150}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: box, size: [2.4, 11, 10.6], at: [0, 2.5, 0], colour: '#eadcc8', under: '#968a84', mottle: 0.04}
      - {shape: box, size: [2.9, 0.5, 10.6], at: [0, 7.8, 0], colour: '#d4c4b2', least: 0.6}
      - {shape: box, size: [2.7, 1.3, 1.4], at: [0, 8.6, -3.75], colour: '#f2e6d2', least: 0.6,
         repeat: {count: 4, step: [0, 0, 2.5]}}

  - id: keep
    occlusion: 0.3
    lods: [{reach: 50}, {reach: 170, detail: 0.7}, {reach: 2000, detail: 0.45}]
    parts:
      - {shape: box, size: [20, 22, 15], at: [0, 8, 0], colour: '#f6ead6', under: '#b8aaa0'}
      - {shape: lathe, sides: 3, capped: true, size: [9.8, 22, 6], at: [-11, 21.9, 0], turn: [-90, -90, 0],
         colour: '#3c86b8', path: [{radius: 1}, {at: [0, 1, 0], radius: 1}]}
      - {shape: model, model: window, size: [1.7, 2.2, 1.5], at: [-5, 14.5, -7.5], turn: [0, 180, 0],
         repeat: {count: 3, step: [5, 0, 0]}}
      - {shape: model, model: door, size: [3, 2.6, 2], at: [0, 0, -7.5], turn: [0, 180, 0]}
      - {shape: box, size: [1.8, 7, 0.2], at: [-5, 7, -7.6], colour: '#e0443c', under: '#f2b632', least: 0.6,
         repeat: {count: 2, step: [10, 0, 0]}}
      - {shape: model, model: tower, size: [1.25, 1.9, 1.25], at: [3, 0, 5]}
      - {shape: model, model: tower, size: [0.8, 1.45, 0.8], at: [-7, 0, 6]}
      - {shape: model, model: tower, size: [0.65, 1.15, 0.65], at: [-10, 0, -7], repeat: {count: 2, step: [20, 0, 0]}}

  # The village and the farms

  - id: mill
    occlusion: 0.3
    lods: [{reach: 70}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 10, colour: '#fff3d8',
         path: [{at: [0, -2, 0], radius: 4.7, colour: '#8c8078'}, {at: [0, 2.5, 0], radius: 4.2, colour: '#bcb2a8'},
                {at: [0, 2.6, 0], radius: 4}, {at: [0, 13, 0], radius: 2.7}]}
      - {shape: lathe, sides: 10, colour: '#d4553a',
         path: [{at: [0, 13, 0], radius: 2.6}, {at: [0, 12.7, 0], radius: 3.5}, {at: [0, 15.4, 0], radius: 2.4},
                {at: [0, 17.4, 0]}]}
      - {shape: model, model: door, at: [0, 0, -4.4], turn: [0, 180, 0]}
      - {shape: model, model: window, at: [0, 7, 3.45], repeat: {count: 5, spin: 72}}

  - id: sail # It lies flat.
    parts:
      - {shape: box, size: [0.3, 0.3, 10], at: [0, 0, -5], colour: '#5c3820'}
      - {shape: box, size: [2.2, 0.1, 1.75], at: [1.25, 0, -3.2], colour: '#fffaf0', glow: 0.2,
         repeat: {count: 4, step: [0, 0, -1.9]}}

  - id: sail-wheel
    parts:
      - {shape: model, model: sail, repeat: {count: 4, spin: 90}}

  - id: sails
    parts:
      - {shape: model, model: sail-wheel, turn: [90, 0, 0]}
      - {shape: tube, sides: 6, capped: true, colour: '#5c3820',
         path: [{at: [0, 0, -0.6], radius: 0.5}, {at: [0, 0, 2.6], radius: 0.5}]}

  - id: well
    occlusion: 0.4
    lods: [{reach: 40}, {reach: 200, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 12, colour: '#b8b0a8', mottle: 0.14,
         path: [{at: [0, -0.3, 0], radius: 1.55}, {at: [0, 0.9, 0], radius: 1.45}, {at: [0, 0.9, 0], radius: 1.1},
                {at: [0, 0.55, 0], radius: 1.1, colour: '#2a6c8c'}, {at: [0, 0.55, 0], colour: '#48b0c8'}]}
      - {shape: box, size: [0.72, 0.26, 0.52], at: [0, 1, 1.3], colour: '#d0c8be', mottle: 0.12, least: 0.9,
         repeat: {count: 11, spin: 32.7, wobble: [3, 5, 3]}}
      - {shape: box, size: [0.2, 2.6, 0.2], at: [0, 2, 1.3], colour: '#6a4226', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [1.9, 0.14, 3.5], at: [0.7, 3.3, 0], turn: [0, 0, -38], colour: '#d4553a',
         repeat: {count: 2, spin: 180}}
      - {shape: tube, sides: 6, capped: true, colour: '#c8a468',
         path: [{at: [0, 2.4, -1.6], radius: 0.13}, {at: [0, 2.4, 1.6], radius: 0.13}]}
      - {shape: box, size: [0.04, 0.7, 0.04], at: [0, 2, 0], colour: '#e0c890', least: 0.9}
      - {shape: lathe, capped: true, colour: '#8a5a32', path: [{at: [0, 1.3, 0], radius: 0.2}, {at: [0, 1.7, 0], radius: 0.27}]}

  - id: spokes # A wheel that lies flat.
    parts:
      - {shape: lathe, sides: 12, colour: '#5c3820',
         path: [{radius: 0.58}, {radius: 0.72}, {at: [0, 0.14, 0], radius: 0.72}, {at: [0, 0.14, 0], radius: 0.58},
                {radius: 0.58, least: 0.9}]}
      - {shape: box, size: [1.25, 0.08, 0.08], at: [0, 0.07, 0], colour: '#c8924e', least: 0.9, repeat: {count: 4, spin: 45}}

  - id: melons
    lods: [{reach: 25}, {reach: 70, detail: 0.6}]
    parts:
      - {shape: blob, sides: 8, size: [0.52, 0.48, 0.62], at: [0, 0.22, 0.42], shading: smooth, colour: '#4c9c3c',
         under: '#23622c', mottle: 0.35, repeat: {count: 5, spin: 72, wobble: [20, 90, 20]}}
      - {shape: blob, sides: 8, size: [0.52, 0.48, 0.62], at: [0, 0.6, 0], shading: smooth, colour: '#58a844',
         under: '#23622c', mottle: 0.35}

  - id: wagon
    parts:
      - {shape: box, size: [1.7, 0.14, 2.9], at: [0, 0.85, 0], colour: '#8a5a32'}
      - {shape: box, size: [0.1, 0.5, 2.9], at: [0.85, 1.15, 0], colour: '#b87c42', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [1.7, 0.5, 0.1], at: [0, 1.15, 1.42], colour: '#a86e3a', repeat: {count: 2, spin: 180}}
      - {shape: model, model: spokes, at: [0.92, 0.72, 0], turn: [0, 0, -90], repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.1, 0.1, 2.4], at: [-0.55, 0.45, -2.4], turn: [-19, 0, 0], colour: '#6a4226',
         repeat: {count: 2, step: [1.1, 0, 0]}}

  - id: hay-cart
    occlusion: 0.35
    lods: [{reach: 22}, {reach: 70, detail: 0.55}]
    parts:
      - {shape: model, model: wagon}
      - {shape: blob, sides: 10, size: [2, 1.7, 3.1], at: [0, 1.65, 0], colour: '#f2cc5c', under: '#c8923a', noise: 0.14, grain: 0.5}

  - id: melon-cart
    occlusion: 0.35
    lods: [{reach: 22}, {reach: 70, detail: 0.55}]
    parts:
      - {shape: model, model: wagon}
      - {shape: model, model: melons, at: [0, 1.15, -0.65], repeat: {count: 2, step: [0, 0, 1.3], wobble: [0, 90, 0]}}

  - id: barrels
    lods: [{reach: 25}, {reach: 80, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 10, at: [0, 0, 0.55], colour: '#b0763e', mottle: 0.1, repeat: {count: 2, spin: 130, vary: 0.15},
         path: [{radius: 0.36, colour: '#5c3820'}, {at: [0, 0.3, 0], radius: 0.45}, {at: [0, 0.7, 0], radius: 0.45},
                {at: [0, 1, 0], radius: 0.36, colour: '#6a4226'}, {at: [0, 0.97, 0], colour: '#d8a868'}]}
      - {shape: box, size: [0.75, 0.75, 0.75], at: [-0.65, 0.36, -0.3], turn: [0, 20, 0], colour: '#d0a060', under: '#8a5a32'}

  - id: stall
    occlusion: 0.3
    lods: [{reach: 35}, {reach: 150, detail: 0.6}]
    parts:
      - {shape: box, size: [3.2, 0.9, 1.3], at: [0, 0.45, -0.3], colour: '#b87c42', under: '#6a4226'}
      - {shape: box, size: [0.12, 2.7, 0.12], at: [1.55, 1.3, 0.9], colour: '#6a4226', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.12, 2.7, 0.12], at: [-1.55, 1.3, 0.9], colour: '#6a4226', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.5, 0.08, 2.5], at: [-1.5, 2.8, 0], turn: [-14, 0, 0], colour: '#e8483e', glow: 0.2,
         repeat: {count: 4, step: [1, 0, 0]}}
      - {shape: box, size: [0.5, 0.08, 2.5], at: [-1, 2.8, 0], turn: [-14, 0, 0], colour: '#fff6e4', glow: 0.2,
         repeat: {count: 3, step: [1, 0, 0]}}
      - {shape: blob, sides: 6, size: [0.7, 0.45, 0.8], at: [-1, 1, -0.3], colour: '#f59a28', noise: 0.06, grain: 0.2,
         least: 0.9, repeat: {count: 2, step: [2, 0, 0]}}
      - {shape: blob, sides: 6, size: [0.7, 0.45, 0.8], at: [0, 1, -0.3], colour: '#d8343c', noise: 0.06, grain: 0.2, least: 0.9}

  - id: haystack
    variants: 2
    lods: [{reach: 50}, {reach: 260, detail: 0.55}]
    parts:
      - {shape: lathe, sides: 10, colour: '#f2cc5c', under: '#c08a34', noise: 0.15, mottle: 0.1,
         path: [{at: [0, -0.3, 0], radius: 1.7}, {at: [0, 1.2, 0], radius: 1.85}, {at: [0, 2.5, 0], radius: 1.1}, {at: [0, 3.3, 0]}]}

  - id: fence # 4 m of it, along z.
    variants: 2
    lods: [{reach: 70}]
    parts:
      - {shape: box, size: [0.17, 1.6, 0.17], at: [0, 0.4, -2], colour: '#9a6a3c', under: '#5c3820',
         repeat: {count: 2, step: [0, 0, 3.9], wobble: [4, 20, 4]}}
      - {shape: box, size: [0.07, 0.15, 4.1], at: [0, 0.45, 0], colour: '#c8985a', repeat: {count: 2, step: [0, 0.48, 0], wobble: [1.5, 0, 0]}}

  - id: flag
    parts:
      - {shape: lathe, sides: 3, size: [0.03, 1, 1], colour: '#f0483e', glow: 0.3, path: [{at: [0, -0.75, 0]}, {radius: 0.36}]}
      - {shape: lathe, sides: 3, size: [0.03, 1, 1], at: [0, 0, 0.8], colour: '#ffd24a', glow: 0.3, path: [{at: [0, -0.75, 0]}, {radius: 0.36}]}
      - {shape: lathe, sides: 3, size: [0.03, 1, 1], at: [0, 0, 1.6], colour: '#38b4d8', glow: 0.3, path: [{at: [0, -0.75, 0]}, {radius: 0.36}]}

  - id: half-bunting
    parts:
      - {shape: tube, sides: 5, colour: '#f6ead6', path: [{at: [0, -0.5, 5.2], radius: 0.12}, {at: [0, 6.6, 5.2], radius: 0.07}]}
      - {shape: blob, sides: 5, size: [0.3, 0.3, 0.3], at: [0, 6.7, 5.2], colour: '#f2b632', least: 0.9}
      - {shape: tube, sides: 3, colour: '#5c3820', least: 0.9,
         path: [{at: [0, 5.6, 0], radius: 0.02}, {at: [0, 5.8, 2.6], radius: 0.02}, {at: [0, 6.4, 5.2], radius: 0.02}]}
      - {shape: model, model: flag, at: [0, 5.62, 0.35], turn: [-4.4, 0, 0]}
      - {shape: model, model: flag, at: [0, 5.84, 2.8], turn: [-13, 0, 0]}

  - id: bunting # 10.4 m of it, along z.
    lods: [{reach: 50}, {reach: 140, detail: 0.6}]
    parts:
      - {shape: model, model: half-bunting, repeat: {count: 2, spin: 180}}

  - id: setts # A course of stones across a bridge.
    parts:
      - {shape: sheet, size: [1.15, 1, 0.85], at: [-3.25, 0, 0], colour: '#ccbca4', mottle: 0.2,
         repeat: {count: 6, step: [1.3, 0, 0], scatter: [0.08, 0, 0.03], wobble: [0, 4, 0], vary: 0.06}}

  - id: half-bridge
    parts:
      - {shape: model, model: setts, at: [0, 3.53, 0.5], least: 0.9, repeat: {count: 4, step: [0, 0, 1]}}
      - {shape: model, model: setts, at: [0, 3.46, 4.5], turn: [9.5, 0, 0], least: 0.9, repeat: {count: 12, step: [0, -0.1673, 1]}}
      - {shape: box, size: [8, 0.9, 12.4], at: [0, 2.05, 10], turn: [9.5, 0, 0], colour: '#b8a488', under: '#a09488'}
      - {shape: box, size: [0.6, 2.2, 12.4], at: [-4.2, 2.3, 10], turn: [9.5, 0, 0], colour: '#d8d0c4', under: '#8c8480',
         mottle: 0.1, repeat: {count: 2, step: [8.4, 0, 0]}}
      - {shape: box, size: [0.6, 2, 8.2], at: [4.2, 3.4, 0], colour: '#d8d0c4', under: '#8c8480', mottle: 0.1}
      - {shape: box, size: [9.3, 4.4, 1.6], at: [0, 1, 4.6], colour: '#b8aea4', under: '#5c6c6c'}
      - {shape: box, size: [1, 3.2, 1], at: [-4.2, 1.5, 16], colour: '#e4dcd0', under: '#8c8480',
         repeat: {count: 2, step: [8.4, 0, 0]}}

  - id: bridge # 32 m long, on the water.
    lods: [{reach: 60}, {reach: 520, detail: 0.6}]
    parts:
      - {shape: model, model: half-bridge, repeat: {count: 2, spin: 180}}
      - {shape: box, size: [8, 0.9, 8.1], at: [0, 3.05, 0], colour: '#b8a488', under: '#a09488'}

  - id: boat
    lods: [{reach: 400}]
    parts:
      - {shape: lathe, sides: 8, size: [1, 1, 2.6], colour: '#b8582e',
         path: [{at: [0, -0.2, 0], radius: 0.8}, {at: [0, 0.7, 0], radius: 1.2}, {at: [0, 0.5, 0], colour: '#d8a868'}]}
      - {shape: box, size: [0.12, 6, 0.12], at: [0, 3.4, -0.9], colour: '#5c3820'}
      - {shape: lathe, sides: 4, size: [0.12, 1, 1], turn: [0, 15, 0], colour: '#fffaf0', glow: 0.3, capped: true,
         path: [{at: [0, 1.3, 0.6], radius: 2}, {at: [0, 6.4, -0.9]}]}

  - id: sheep
    lods: [{reach: 30}, {reach: 130, detail: 0.55}]
    parts:
      - {shape: blob, sides: 9, size: [1, 0.9, 1.4], at: [0, 0.8, 0], colour: '#fffaf0', under: '#d0c4b4', noise: 0.09, grain: 0.25}
      - {shape: blob, sides: 6, size: [0.36, 0.4, 0.52], at: [0, 1, -0.8], turn: [-25, 0, 0], colour: '#40363a', shading: smooth}
      - {shape: blob, sides: 4, size: [0.72, 0.1, 0.14], at: [0, 1.1, -0.68], colour: '#40363a', least: 0.9}
      - {shape: blob, sides: 4, size: [0.07, 0.08, 0.07], at: [-0.13, 1.08, -0.93], colour: '#ffffff', least: 0.9,
         repeat: {count: 2, step: [0.26, 0, 0]}}
      - {shape: lathe, sides: 4, at: [0.28, 0, 0.28], colour: '#40363a', least: 0.9, repeat: {count: 4, spin: 90},
         path: [{at: [0, -0.1, 0], radius: 0.06}, {at: [0, 0.6, 0], radius: 0.09}]}

  # The tilting yard

  - id: tent
    lods: [{reach: 60}, {reach: 320, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 12, colour: '#fff6e4', under: '#dcc8a8', path: [{at: [0, -0.3, 0], radius: 3}, {at: [0, 2.8, 0], radius: 2.7}]}
      - {shape: sheet, size: [0.7, 1, 3], at: [0, 1.3, 2.9], turn: [84.5, 0, 0], colour: '#e8483e', least: 0.9, repeat: {count: 12, spin: 30}}
      - {shape: lathe, sides: 12, colour: '#e8483e',
         path: [{at: [0, 2.8, 0], radius: 2.7, colour: '#8a2424'}, {at: [0, 2.4, 0], radius: 3.25, colour: '#f2b632'},
                {at: [0, 2.9, 0], radius: 3.2}, {at: [0, 4, 0], radius: 1.4}, {at: [0, 5.8, 0]}]}
      - {shape: lathe, sides: 4, size: [1, 1, 0.25], at: [0, 0, -2.95], turn: [5, 0, 0], colour: '#4a2a2a', path: [{radius: 0.9}, {at: [0, 2.4, 0]}]}
      - {shape: model, model: pennant, size: [0.55, 0.55, 0.55], at: [0, 5.6, 0], least: 0.9}

  - id: stand # Benches under an awning.
    occlusion: 0.35
    lods: [{reach: 60}, {reach: 260, detail: 0.6}]
    parts:
      - {shape: box, size: [10, 0.7, 1.1], at: [0, 0.35, -1.1], colour: '#c8985a', under: '#6a4226', repeat: {count: 3, step: [0, 0.65, 1.1]}}
      - {shape: box, size: [10, 1.4, 2.1], at: [0, 0.6, 0.6], colour: '#8a5a32'}
      - {shape: box, size: [0.18, 5, 0.18], at: [5, 2.3, 1.7], colour: '#6a4226', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.18, 5, 0.18], at: [-5, 2.3, 1.7], colour: '#6a4226', repeat: {count: 2, spin: 180}}
      - {shape: box, size: [1, 0.1, 4.4], at: [-5, 4.9, 0], turn: [-12, 0, 0], colour: '#2f9cb4', glow: 0.25, repeat: {count: 6, step: [2, 0, 0]}}
      - {shape: box, size: [1, 0.1, 4.4], at: [-4, 4.9, 0], turn: [-12, 0, 0], colour: '#fff6e4', glow: 0.25, repeat: {count: 5, step: [2, 0, 0]}}
      - {shape: model, model: flag, at: [-4.8, 4.4, -2.15], turn: [0, 90, 0], least: 0.9, repeat: {count: 4, step: [2.6, 0, 0]}}

  - id: target
    lods: [{reach: 110}]
    parts:
      - {shape: lathe, sides: 12, at: [0, 1.5, 0], turn: [-80, 0, 0], colour: '#f2cc5c',
         path: [{at: [0, -0.2, 0]}, {at: [0, -0.2, 0], radius: 0.85}, {radius: 0.85}, {radius: 0.68},
                {radius: 0.67, colour: '#e8483e'}, {radius: 0.46, colour: '#e8483e'}, {radius: 0.45, colour: '#fff6e4'},
                {radius: 0.22, colour: '#fff6e4'}, {radius: 0.21, colour: '#e8483e'}, {colour: '#e8483e'}]}
      - {shape: box, size: [0.1, 2, 0.1], at: [0, 0.7, 0.55], turn: [-16, 0, 0], colour: '#6a4226', repeat: {count: 3, spin: 120}}

  - id: banner
    lods: [{reach: 130}]
    parts:
      - {shape: tube, sides: 5, colour: '#6a4226', path: [{at: [0, -0.3, 0], radius: 0.08}, {at: [0, 5.2, 0], radius: 0.05}]}
      - {shape: box, size: [1.1, 2.3, 0.04], at: [0, 3.75, -0.1], colour: '#2f9cb4', under: '#26709c', glow: 0.2}
      - {shape: blob, sides: 8, rings: 2, size: [0.66, 0.12, 0.66], at: [0, 4, -0.1], turn: [90, 0, 0], colour: '#ffd24a', glow: 0.4}
      - {shape: box, size: [1.35, 0.08, 0.08], at: [0, 4.92, -0.1], colour: '#f2b632'}

  - id: mat # Where the sword's player stands.
    lods: [{reach: 80}]
    parts:
      - {shape: lathe, sides: 16, colour: '#f2b632',
         path: [{radius: 1.5}, {at: [0, 0.03, 0], radius: 1.3}, {at: [0, 0.03, 0], radius: 1.29, colour: '#c83c3c'},
                {at: [0, 0.03, 0], colour: '#e0544a'}]}

  # What grows

  - id: bole
    parts:
      - {shape: tube, sides: 7, colour: '#7a5034', under: '#4c3424', noise: 0.18, grain: 1.5, least: 0.45,
         path: [{at: [0, -0.6, 0], radius: 0.85}, {at: [0, 0.7, 0], radius: 0.48, least: 0.7}, {at: [0.15, 5.5, 0], radius: 0.34}]}
      - {shape: tube, sides: 4, colour: '#7a5034', least: 0.9, repeat: {count: 3, spin: 120, wobble: [8, 20, 8]},
         path: [{at: [0, 3.2, 0], radius: 0.26}, {at: [0, 5.4, 2], radius: 0.12}]}

  - id: oak
    variants: 3
    lods: [{reach: 30}, {reach: 65, detail: 0.72}, {reach: 140, detail: 0.6}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: model, model: bole}
      - {shape: blob, sides: 10, size: [7.6, 7, 7.6], at: [0, 7.2, 0], colour: '#92d046', under: '#2c7c44', noise: 0.7, grain: 2.2, shading: smooth}
      - {shape: blob, sides: 7, size: [4.6, 3.6, 4.6], at: [0, 5.8, 2.7], colour: '#7cc444', under: '#2a7242', noise: 0.45, grain: 1.6,
         least: 0.7, repeat: {count: 3, spin: 120, vary: 0.2, scatter: [0.6, 0.7, 0.3]}}

  - id: blossom
    variants: 2
    lods: [{reach: 30}, {reach: 65, detail: 0.72}, {reach: 140, detail: 0.6}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: model, model: bole}
      - {shape: blob, sides: 10, size: [7.8, 5.4, 7.8], at: [0, 7.2, 0], colour: '#ffd4e0', under: '#f48cac', glow: 0.35, noise: 0.7, grain: 2.2, shading: smooth}
      - {shape: blob, sides: 7, size: [4.6, 3.2, 4.6], at: [0, 5.7, 2.9], colour: '#ffc0d4', under: '#ec84a8', glow: 0.35, noise: 0.45, grain: 1.6,
         least: 0.7, repeat: {count: 3, spin: 120, vary: 0.2, scatter: [0.6, 0.7, 0.3]}}

  - id: poplar
    variants: 2
    lods: [{reach: 45}, {reach: 130, detail: 0.7}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: model, model: bole, size: [0.7, 0.7, 0.7], least: 0.6}
      - {shape: blob, sides: 8, rings: 6, size: [4.2, 12, 4.2], at: [0, 8.2, 0], colour: '#e4dc52', under: '#5ca03c', noise: 0.45, grain: 2}

  - id: pine
    variants: 2
    lods: [{reach: 45}, {reach: 140, detail: 0.6}, {reach: 2000, detail: 0.4}]
    parts:
      - {shape: model, model: bole, size: [0.8, 0.7, 0.8], least: 0.55}
      - {shape: lathe, sides: 10, colour: '#2e8a5c', noise: 0.2,
         path: [{at: [0, 3.6, 0], colour: '#16443c'}, {at: [0, 3, 0], radius: 3.6},
                {at: [0, 7, 0], radius: 1.5, colour: '#226e52', least: 0.5}, {at: [0, 6.6, 0], radius: 2.7, colour: '#3a9c60', least: 0.5},
                {at: [0, 10.2, 0], radius: 0.9, colour: '#2a7c56', least: 0.7}, {at: [0, 9.9, 0], radius: 1.8, colour: '#48ac64', least: 0.7},
                {at: [0, 14.5, 0], colour: '#62c06c'}]}

  - id: bush
    variants: 3
    lods: [{reach: 35}, {reach: 95, detail: 0.6}]
    parts:
      - {shape: blob, sides: 7, size: [2.2, 1.9, 2.2], at: [0, 0.5, 0], colour: '#74c044', under: '#2a7242', noise: 0.25, grain: 0.8}
      - {shape: blob, sides: 6, size: [1.5, 1.3, 1.5], at: [1.1, 0.3, 0.3], colour: '#8ccc48', under: '#2a7242', noise: 0.2, grain: 0.8, least: 0.9}

  - id: hedge # 5 m of it, along z.
    variants: 3
    lods: [{reach: 40}, {reach: 230, detail: 0.5}]
    parts:
      - {shape: blob, sides: 7, rings: 5, size: [2.1, 7, 2.8], at: [0, 0.4, 0], turn: [90, 0, 0], colour: '#4ea040', noise: 0.3, grain: 1, mottle: 0.14}

  - id: spot
    parts:
      - {shape: lathe, sides: 6, colour: '#fff6e4', shading: smooth, path: [{at: [0, -0.1, 0], radius: 0.8}, {at: [0, 0.2, 0]}]}

  - id: stalk
    parts:
      - {shape: tube, sides: 9, shading: smooth, colour: '#fff0d4', under: '#d8bc94', glow: 0.25,
         path: [{at: [0, -0.6, 0], radius: 1.3}, {at: [0.1, 1, 0], radius: 1.2, least: 0.6}, {at: [0.4, 4, 0], radius: 0.75, least: 0.6},
                {at: [0, 7.6, 0], radius: 0.8}]}
      - {shape: lathe, sides: 9, colour: '#fff6e4', least: 0.9,
         path: [{at: [0.3, 5.2, 0], radius: 0.7}, {at: [0.3, 4.9, 0], radius: 1.3}, {at: [0.25, 5.8, 0], radius: 0.7}]}

  - id: toadstool
    variants: 2
    lods: [{reach: 40}, {reach: 110, detail: 0.7}, {reach: 2000, detail: 0.42}]
    parts:
      - {shape: model, model: stalk}
      - {shape: lathe, sides: 16, shading: smooth, colour: '#ec3e38', glow: 0.4,
         path: [{at: [0, 7.6, 0], colour: '#c89870'}, {at: [0, 6.8, 0], radius: 4.7, colour: '#ffe8c0'},
                {at: [0, 7, 0], radius: 5, colour: '#cc2c34'}, {at: [0, 8.5, 0], radius: 4.1, least: 0.6},
                {at: [0, 9.7, 0], radius: 2.3}, {at: [0, 10.1, 0], colour: '#fa6446'}]}
      - {shape: model, model: spot, at: [0, 7.85, 4.5], turn: [59, 0, 0], size: [0.8, 1, 0.8], least: 0.6, repeat: {count: 8, spin: 45, vary: 0.25}}
      - {shape: model, model: spot, at: [1.2, 9.2, 2.95], turn: [34, 22, 0], least: 0.6, repeat: {count: 5, spin: 72, vary: 0.25}}
      - {shape: model, model: spot, at: [0, 10.05, 0.6], turn: [9, 0, 0]}

  - id: bluecap
    variants: 2
    lods: [{reach: 40}, {reach: 110, detail: 0.7}, {reach: 2000, detail: 0.42}]
    parts:
      - {shape: model, model: stalk, size: [0.6, 1.3, 0.6]}
      - {shape: lathe, sides: 14, shading: smooth, colour: '#8c6ce0', glow: 0.45, noise: 0.15,
         path: [{at: [0, 10, 0], colour: '#70d8e8'}, {at: [0, 8.2, 0], radius: 3.3, colour: '#c8f4f8'},
                {at: [0, 8.4, 0], radius: 3.5, colour: '#6450c8'}, {at: [0, 9.6, 0], radius: 2.5, least: 0.6},
                {at: [0, 11.8, 0], radius: 1.6}, {at: [0, 12.7, 0], colour: '#d0a8f8'}]}

  - id: buttons # Little toadstools.
    lods: [{reach: 45}]
    parts:
      - {shape: lathe, sides: 6, at: [0, 0, 0.5], colour: '#fff0d4', repeat: {count: 3, spin: 130, vary: 0.45, wobble: [12, 0, 12]},
         path: [{radius: 0.09}, {at: [0, 0.4, 0], radius: 0.07}, {at: [0, 0.36, 0], radius: 0.32, colour: '#e03c38'},
                {at: [0, 0.62, 0], colour: '#fa6446'}]}

  - id: rock
    variants: 3
    lods: [{reach: 50}, {reach: 170, detail: 0.7}]
    parts:
      - {shape: blob, sides: 6, size: [2.4, 1.8, 2], at: [0, 0.3, 0], colour: '#c4c0c4', under: '#6c7480', noise: 0.35, grain: 1}
      - {shape: blob, sides: 5, size: [1, 0.8, 1], at: [1.4, 0.1, 0.4], colour: '#b4b0b8', under: '#6c7480', noise: 0.15, least: 0.9}

  - id: pebbles
    variants: 3
    lods: [{reach: 32}]
    parts:
      - {shape: lathe, sides: 5, shading: smooth, colour: '#b89468', noise: 0.03, grain: 0.1,
         path: [{radius: 0.13}, {at: [0, 0.07, 0], colour: '#e4d8c4'}],
         repeat: {count: 4, scatter: [0.9, 0, 0.9], wobble: [0, 90, 0], vary: 0.6}}

  - id: straw
    variants: 3
    lods: [{reach: 26}]
    parts:
      - {shape: sheet, size: [0.025, 1, 0.4], at: [0, 0.02, 0], colour: '#f4d460', mottle: 0.25,
         repeat: {count: 9, scatter: [0.7, 0, 0.7], wobble: [4, 180, 0], vary: 0.4}}

  - id: tuft
    parts:
      - {shape: lathe, sides: 3, shading: smooth, at: [0, 0, 0.08], turn: [16, 0, 0], colour: '#b4dc5c', under: '#5ca03c', glow: 0.35,
         path: [{radius: 0.05}, {at: [0, 0.42, 0]}], repeat: {count: 3, spin: 120, vary: 0.35, wobble: [10, 0, 10]}}

  - id: grass
    variants: 3
    lods: [{reach: 24}]
    parts:
      - {shape: model, model: tuft, repeat: {count: 4, scatter: [1.1, 0, 1.1], wobble: [0, 180, 0], vary: 0.3}}

  - id: daisies
    variants: 2
    lods: [{reach: 28}]
    parts:
      - {shape: lathe, sides: 5, shading: smooth, at: [0, 0.22, 0], colour: '#ffffff', glow: 0.6,
         path: [{radius: 0.13}, {at: [0, 0.06, 0], colour: '#ffd83c'}], repeat: {count: 8, scatter: [1.1, 0.06, 1.1], wobble: [30, 0, 30], vary: 0.3}}
      - {shape: model, model: tuft, repeat: {count: 2, scatter: [0.8, 0, 0.8]}}

  - id: lupins
    variants: 2
    lods: [{reach: 38}]
    parts:
      - {shape: lathe, sides: 3, shading: smooth, colour: '#a070e8', glow: 0.4, repeat: {count: 6, scatter: [0.8, 0, 0.8], wobble: [10, 90, 10], vary: 0.3},
         path: [{colour: '#3f8a34'}, {at: [0, 0.4, 0], radius: 0.1}, {at: [0, 0.95, 0], colour: '#f4b0f0'}]}

  - id: wheat # 4 m of a drill, along z.
    variants: 2
    lods: [{reach: 70}, {reach: 240, detail: 0.5}]
    parts:
      - {shape: blob, sides: 4, rings: 3, size: [2.6, 6.4, 1.9], turn: [90, 0, 0], colour: '#f4d060', noise: 0.15, mottle: 0.1, least: 0.9}
      - {shape: sheet, size: [2, 1, 4.2], at: [0, 0.3, 0], shading: smooth, colour: '#f8dc78'}

  - id: lavender
    variants: 2
    lods: [{reach: 70}, {reach: 240, detail: 0.5}]
    parts:
      - {shape: blob, sides: 4, rings: 3, size: [2.2, 6.4, 1.7], turn: [90, 0, 0], colour: '#a484e4', noise: 0.15, mottle: 0.1, least: 0.9}
      - {shape: sheet, size: [1.9, 1, 4.2], at: [0, 0.3, 0], shading: smooth, colour: '#a484e4'}

  - id: melon-vine
    variants: 2
    lods: [{reach: 50}, {reach: 240, detail: 0.5}]
    parts:
      - {shape: blob, sides: 4, rings: 3, size: [1.8, 5.6, 0.8], turn: [90, 0, 0], colour: '#68b444', noise: 0.15, mottle: 0.1, least: 0.9}
      - {shape: sheet, size: [1.3, 1, 4.2], at: [0, 0.2, 0], shading: smooth, colour: '#68b444'}
      - {shape: blob, sides: 6, size: [0.6, 0.55, 0.75], at: [0.7, 0.22, 0.8], shading: smooth, colour: '#2f8038', mottle: 0.3,
         least: 0.9, repeat: {count: 2, spin: 180}}

  # The sky

  - id: cloud
    variants: 4
    lods: [{reach: 130}, {reach: 320, detail: 0.75}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: blob, sides: 12, size: [24, 15, 20], at: [0, 3, 0], shading: smooth, colour: '#ffffff', under: '#d4e4f0', glow: 0.78, noise: 1.4, grain: 7}
      - {shape: blob, sides: 10, size: [19, 10, 16], at: [13, 0.5, 0], shading: smooth, colour: '#ffffff', under: '#d4e4f0', glow: 0.78, noise: 1.1, grain: 6,
         repeat: {count: 2, spin: 175, vary: 0.2, scatter: [1, 0.5, 4]}}
      - {shape: blob, sides: 8, size: [13, 6, 11], at: [22, -1, 2], shading: smooth, colour: '#ffffff', under: '#d4e4f0', glow: 0.78, noise: 0.8, grain: 5,
         least: 0.7, repeat: {count: 2, spin: 185, vary: 0.25, scatter: [1, 0.5, 4]}}

  - id: gate # The portal, lying flat.
    parts:
      - {shape: lathe, sides: 28, colour: '#ffc83c', glow: 0.55, mottle: 0.15,
         path: [{radius: 12.6}, {at: [0, -1.2, 0], radius: 14}, {radius: 15.4}, {at: [0, 1.2, 0], radius: 14}, {radius: 12.6}]}
      - {shape: lathe, sides: 4, size: [1, 1, 0.4], at: [0, 0, 15.6], turn: [90, 0, 0], colour: '#ffe27a', glow: 0.8,
         path: [{}, {at: [0, 1.2, 0], radius: 1.7}, {at: [0, 7, 0]}], repeat: {count: 12, spin: 30}}
      - {shape: lathe, sides: 14, shading: smooth, twist: 200, colour: '#8c5ce0', glow: 1, mottle: 0.22,
         path: [{at: [0, -0.3, 0], colour: '#ffffff'}, {at: [0, -0.2, 0], radius: 3, colour: '#ffe0f0'},
                {at: [0, -0.2, 0], radius: 7.5, colour: '#f08cd0'}, {radius: 13.4}, {at: [0, 0.2, 0], radius: 7.5, colour: '#f08cd0'},
                {at: [0, 0.2, 0], radius: 3, colour: '#ffe0f0'}, {at: [0, 0.3, 0], colour: '#ffffff'}]}

  - id: portal
    parts:
      - {shape: model, model: gate, turn: [90, 0, 0]}
