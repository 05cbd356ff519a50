# Maze's models. docs/models.md explains the keys. Each hazard has the id of its look, faces the
# runner along its own -z, and plays its clip `come` from the start of its sound. Those to be jumped
# keep under 1.6 m, and those to be slid under keep above 0.95 m, for a metre each side of x = 0.
kind: models
models:
  # The jungle

  - id: fern
    parts:
      - {shape: tube, sides: 3, size: [1, 0.8, 1], shading: smooth, colour: '#6fc070', under: '#1c4a44',
         path: [{}, {at: [0, 0.6, -0.35], radius: 0.12}, {at: [0, 0.55, -0.95]}],
         repeat: {count: 6, spin: 60, wobble: [18, 16, 0], vary: 0.3}}

  - id: bush
    variants: 3
    lods: [{reach: 22}, {reach: 60, detail: 0.5}]
    parts:
      - {shape: blob, at: [0, 0.5, 0], size: [2.2, 1.7, 2.2], sides: 7, shading: round, noise: 0.25,
         colour: '#2f7a56', under: '#10283a'}
      - {shape: leaves, at: [0, 0.6, 0], size: [2.8, 2.2, 2.8], leaves: 36, leaf: 0.6, shading: round,
         colour: '#58b068', under: '#1c5048', mottle: 0.2}
      - {shape: model, model: fern, at: [0, 0, -1.3], size: [1.2, 1.2, 1.2], least: 0.6}

  - id: palm
    variants: 3
    lods: [{reach: 26}, {reach: 70, detail: 0.5}]
    parts:
      - {shape: tube, sides: 6, rings: 2, curved: true, colour: '#5a4a52', mottle: 0.25,
         path: [{radius: 0.38}, {at: [0, 5, -0.4], radius: 0.24}, {at: [0, 10, -1.8], radius: 0.18}]}
      - {shape: model, model: fern, at: [0, 9.6, -1.8], size: [4, 2.6, 4]}
      - {shape: model, model: fern, at: [0, 9.9, -1.8], turn: [170, 30, 0], size: [3.4, 2.6, 3.4]}

  - id: kapok
    variants: 3
    lods: [{reach: 26}, {reach: 70, detail: 0.55}]
    parts:
      - {shape: lathe, sides: 8, colour: '#4a4050', noise: 0.3, grain: 3, mottle: 0.2,
         path: [{radius: 1.5, flutes: 0.5}, {at: [0, 2, 0], radius: 0.6, flutes: 0.2},
                {at: [0, 9, 0], radius: 0.4}]}
      - {shape: blob, at: [0, 8, -1.9], size: [5.4, 2.4, 5.4], sides: 8, shading: round, noise: 0.6,
         grain: 1.6, colour: '#3c8c5c', under: '#10243c',
         repeat: {count: 3, spin: 125, step: [0, 1.2, 0.4], vary: 0.15}}
      - {shape: leaves, at: [0, 8, -1.9], size: [6.6, 3, 6.6], leaves: 26, leaf: 1.1, shading: round,
         colour: '#58b068', under: '#184048', mottle: 0.2, least: 0.6,
         repeat: {count: 3, spin: 125, step: [0, 1.2, 0.4]}}

  # The ruin. A corridor is laid in rows 2 m long, and is 6 m wide.

  - id: creeper # Hangs down a wall that faces -x.
    parts:
      - {shape: tube, sides: 3, rings: 4, colour: '#2c5a3c', noise: 0.1, grain: 0.6, shading: smooth,
         path: [{radius: 0.05}, {at: [0, -2.6, 0], radius: 0.02}], least: 0.6}
      - {shape: leaves, at: [-0.05, -0.2, 0], size: [0.35, 0.8, 0.9], leaves: 9, leaf: 0.36,
         shading: round, colour: '#62b860', under: '#2c7450', mottle: 0.25, glow: 0.08,
         repeat: {count: 4, step: [0, -0.62, 0], shrink: 0.45, scatter: [0, 0.1, 0.12]}}

  - id: floor
    variants: 6
    lods: [{reach: 70}]
    parts:
      - {shape: sheet, at: [0, -0.03, 0], size: [7.4, 1, 2.02], sides: 4, colour: '#27503c',
         mottle: 0.4, shading: smooth}
      - {shape: lathe, sides: 4, at: [-2.25, -0.03, 0], turn: [0, 45, 0], colour: '#8c90a4',
         mottle: 0.16, noise: 0.05, grain: 0.7,
         path: [{radius: 0.72, colour: '#3c5c48'}, {at: [0, 0.04, 0], radius: 0.62}, {at: [0, 0.05, 0]}],
         repeat: {count: 5, step: [1.1, 0, 0], scatter: [0.04, 0, 0.03], wobble: [1, 4, 1], vary: 0.05}}
      - {shape: lathe, sides: 4, at: [-2.7, -0.03, 1], turn: [0, 45, 0], colour: '#7c849c',
         mottle: 0.16, noise: 0.05, grain: 0.7,
         path: [{radius: 0.72, colour: '#3c5c48'}, {at: [0, 0.04, 0], radius: 0.62}, {at: [0, 0.05, 0]}],
         repeat: {count: 6, step: [1.1, 0, 0], scatter: [0.04, 0, 0.03], wobble: [1, 4, 1], vary: 0.05}}

  - id: wall # The one on the right.
    variants: 6
    lods: [{reach: 20}, {reach: 70, detail: 0.5}]
    parts:
      - {shape: box, at: [3.62, 2, 0], size: [0.9, 4, 2.02], colour: '#1c2038'}
      - {shape: box, at: [3.4, 0.3, 0], size: [1.2, 0.7, 1.96], colour: '#667c80', under: '#28503c',
         noise: 0.06, mottle: 0.2}
      - {shape: box, at: [3.5, 1.08, 0], size: [1, 0.8, 1.92], colour: '#8c90b0', under: '#5c6c80',
         noise: 0.05, mottle: 0.22, repeat: {count: 2, step: [0, 1.7, 0], scatter: [0.06, 0, 0]}}
      - {shape: box, at: [3.5, 1.93, -0.5], size: [1, 0.8, 0.93], colour: '#8088a8', under: '#606888',
         noise: 0.05, mottle: 0.25, repeat: {count: 2, step: [0, 0, 1], scatter: [0.08, 0, 0]}}
      - {shape: box, at: [3.45, 3.62, -0.5], size: [1.15, 0.8, 0.93], colour: '#6c9c70',
         under: '#70789c', noise: 0.07, mottle: 0.25,
         repeat: {count: 2, step: [0, 0, 1], scatter: [0.08, 0.04, 0], wobble: [3, 4, 3]}}
      - {shape: box, at: [3.55, 4.15, 0], size: [0.9, 0.8, 0.9], colour: '#78ac70', under: '#646c90',
         noise: 0.08, mottle: 0.2, repeat: {scatter: [0.1, 0.35, 0.5], wobble: [8, 20, 8], vary: 0.3}}
      - {shape: model, model: creeper, at: [2.86, 4, 0], repeat: {scatter: [0, 0.1, 0.8], vary: 0.55}}
      - {shape: model, model: fern, at: [2.75, 0, 0], size: [0.6, 0.8, 0.6], least: 0.6,
         repeat: {scatter: [0.1, 0, 0.9], vary: 0.6}}
      - {shape: blob, at: [2.5, 0.04, 0], size: [0.35, 0.25, 0.4], sides: 5, colour: '#8088a0',
         noise: 0.05, grain: 0.2, least: 0.6, repeat: {scatter: [0.25, 0, 0.9], vary: 0.6}}

  - id: mask # A carved face, a metre across, that looks along -z.
    parts:
      - {shape: box, size: [1, 1.1, 0.3], colour: '#98a0b8', under: '#687890', noise: 0.02}
      - {shape: box, at: [0, 0.36, -0.18], size: [1.12, 0.16, 0.22], colour: '#78a07c'}
      - {shape: box, at: [0.25, 0.16, -0.15], size: [0.24, 0.14, 0.06], turn: [0, 0, 10],
         colour: '#58e8d0', glow: 0.9, mirror: true}
      - {shape: box, at: [0, 0.02, -0.2], size: [0.16, 0.36, 0.16], turn: [14, 0, 0], colour: '#a8b0c4'}
      - {shape: box, at: [0, -0.32, -0.15], size: [0.56, 0.2, 0.05], colour: '#14162a'}
      - {shape: box, at: [0.16, -0.27, -0.18], size: [0.1, 0.13, 0.04], colour: '#d8dce8', mirror: true}
      - {shape: box, at: [0.58, 0, -0.02], size: [0.16, 0.5, 0.2], colour: '#8890ac', mirror: true}

  - id: bowl # For a flame, which stands at its origin.
    parts:
      - {shape: lathe, sides: 6, glow: 0.5,
         path: [{at: [0, -0.5, 0], colour: '#30242c'}, {at: [0, -0.26, 0], radius: 0.12, colour: '#4a3028'},
                {radius: 0.32, colour: '#c87830'}, {at: [0, -0.04, 0], colour: '#ffd070'}]}

  - id: flame # A metre high.
    parts:
      - {shape: lathe, sides: 5, twist: 80, glow: 1, noise: 0.07, grain: 0.3, shading: smooth,
         path: [{colour: '#fff4b0'}, {at: [0, 0.2, 0], radius: 0.27, colour: '#ffd048'},
                {at: [0, 0.55, 0], radius: 0.17, colour: '#ff8c24'}, {at: [0, 1, 0], colour: '#e83c1c'}]}

  - id: pier
    variants: 2
    occlusion: 0.4
    lods: [{reach: 70}]
    parts:
      - {shape: box, at: [0, 0.4, 0], size: [1.9, 0.8, 1.9], colour: '#748894', under: '#2c543c', noise: 0.06}
      - {shape: box, at: [0, 1.35, 0], size: [1.5, 1.06, 1.5], colour: '#949cbc', under: '#6c7498',
         noise: 0.05, mottle: 0.2, repeat: {count: 4, step: [0, 1.1, 0], wobble: [0, 4, 0]}}
      - {shape: box, at: [0, 5.4, 0], size: [1.95, 0.45, 1.95], colour: '#78b070', under: '#5c6488', noise: 0.07}
      - {shape: model, model: mask, at: [0, 4.2, -0.8], repeat: {count: 2, spin: 180}}
      - {shape: model, model: fern, at: [0, 5.6, 0], size: [1.3, 1.3, 1.3]}

  - id: arch # Rests on two piers.
    variants: 2
    lods: [{reach: 70}]
    parts:
      - {shape: box, at: [2.9, 5.95, 0], size: [2.2, 0.7, 1.3], colour: '#8c94b4', under: '#585f84',
         noise: 0.07, mottle: 0.2, mirror: true, repeat: {count: 2, step: [-0.9, 0.7, 0]}}
      - {shape: box, at: [0, 7.35, 0], size: [4.6, 0.7, 1.4], colour: '#74a870', under: '#606890', noise: 0.08}
      - {shape: model, model: creeper, at: [-2.4, 6.9, 0.75], turn: [0, 90, 0], size: [0.8, 0.7, 0.8],
         repeat: {count: 4, step: [1.6, 0, 0], scatter: [0.4, 0.3, 0], vary: 0.3}}

  - id: crossing # The floor of a corner.
    parts:
      - {shape: sheet, at: [0, 0.075, 0], size: [8.4, 1, 8.4], sides: 6, rings: 6, colour: '#2c5844',
         mottle: 0.4, shading: smooth}
      - {shape: box, at: [0, 0.06, -3.55], size: [1.1, 0.06, 0.9], colour: '#7c849c', mottle: 0.2,
         repeat: {count: 18, spin: 20, wobble: [0, 5, 0]}}
      - {shape: lathe, sides: 16, at: [0, 0.025, 0], mottle: 0.12,
         path: [{at: [0, 0.04, 0], radius: 3, colour: '#68748c'}, {at: [0, 0.07, 0], radius: 2.9, colour: '#8c94ac'},
                {at: [0, 0.07, 0], radius: 2.2, colour: '#8088a4'},
                {at: [0, 0.06, 0], radius: 2.1, flutes: 0.35, colour: '#c89850'},
                {at: [0, 0.07, 0], radius: 0.9, colour: '#9098b0'}, {at: [0, 0.07, 0], colour: '#a8acc0'}]}

  - id: court # Before the great door, which is at the origin.
    parts:
      - {shape: sheet, at: [0, -0.08, 15], size: [60, 1, 34], sides: 14, rings: 8, colour: '#2c5c44',
         mottle: 0.45, grain: 3, shading: smooth}
      - {shape: box, at: [4.3, 0.6, 0], size: [2.6, 1.2, 2.8], colour: '#748894', under: '#2c543c',
         noise: 0.08, mirror: true}
      - {shape: box, at: [4.1, 1.8, 0], size: [2.2, 1.16, 2.2], colour: '#949cbc', under: '#6c7498',
         noise: 0.06, mottle: 0.2, mirror: true, repeat: {count: 4, step: [0, 1.2, 0], wobble: [0, 3, 0]}}
      - {shape: box, at: [0, 6.4, 0], size: [11.4, 0.8, 2.8], colour: '#8c98b4', under: '#505878', noise: 0.1}
      - {shape: box, at: [0, 7.2, 0], size: [9, 0.9, 2.2], colour: '#74a474', under: '#606890', noise: 0.1,
         repeat: {count: 3, step: [0, 0.7, 0], shrink: 0.55}}
      - {shape: model, model: mask, at: [0, 6.8, 1.5], turn: [0, 180, 0], size: [1.9, 1.7, 1.5]}
      - {shape: model, model: mask, at: [4.1, 4.3, 1.15], turn: [0, 180, 0], size: [1.3, 1.3, 1.3], mirror: true}
      - {shape: model, model: wall, at: [6.2, 0, 3.4], turn: [0, 90, 0],
         repeat: {count: 8, step: [2, 0, 0]}}
      - {shape: model, model: wall, at: [-6.2, 0, 3.4], turn: [0, 90, 0],
         repeat: {count: 8, step: [-2, 0, 0]}}
      - {shape: model, model: creeper, at: [-5, 6.7, 1.45], turn: [0, 90, 0], size: [1, 0.6, 1],
         repeat: {count: 3, step: [1.4, 0, 0], scatter: [0.3, 0, 0], vary: 0.4}, mirror: true}
      - {shape: lathe, sides: 6, at: [4, 0, 3.2], colour: '#8890b0', under: '#34584c', mottle: 0.2, mirror: true,
         path: [{radius: 0.6}, {at: [0, 0.3, 0], radius: 0.36}, {at: [0, 1.2, 0], radius: 0.28},
                {at: [0, 1.3, 0], radius: 0.42}, {at: [0, 1.3, 0]}]}

  - id: door # The right leaf, shut against x = 0.
    parts:
      - {shape: box, at: [1.55, 3, 0], size: [3.06, 6, 0.5], colour: '#5c8c88', under: '#30485c'}
      - {shape: box, at: [1.55, 0.5, 0.28], size: [2.7, 0.3, 0.12], colour: '#c8984c', glow: 0.2,
         repeat: {count: 2, step: [0, 5, 0]}}
      - {shape: box, at: [2.55, 1.25, 0.28], size: [0.5, 0.5, 0.14], turn: [0, 0, 45], colour: '#7cb0a4',
         repeat: {count: 5, step: [0, 0.88, 0]}}
      - {shape: tube, sides: 4, rings: 3, curved: true, at: [0, 3, 0.27], colour: '#ffc060', glow: 0.75,
         path: [{at: [0, 1.3, 0], radius: 0.1}, {at: [0.92, 0.92, 0], radius: 0.1}, {at: [1.3, 0, 0], radius: 0.1},
                {at: [0.92, -0.92, 0], radius: 0.1}, {at: [0, -1.3, 0], radius: 0.1}]}
      - {shape: tube, sides: 4, at: [0, 3, 0.27], colour: '#e8a848', glow: 0.55,
         path: [{at: [0.03, 0.8, 0], radius: 0.07}, {at: [0.7, 0, 0], radius: 0.07}, {at: [0.03, -0.8, 0], radius: 0.07}]}
      - {shape: blob, at: [0.2, 3, 0.27], size: [0.34, 0.5, 0.3], sides: 6, colour: '#58e8d0', glow: 0.9}

  - id: shadow # A metre across.
    parts:
      - {shape: lathe, sides: 12, colour: '#0a0c1c', glow: 1, shading: smooth, path: [{radius: 0.5}, {}]}

  # The stage, for games with no scenery

  - id: ripple # A metre in radius.
    parts:
      - {shape: lathe, sides: 36, glow: 1, shading: smooth,
         path: [{radius: 1}, {radius: 0.93, colour: '#c8d8f0'}]}

  - id: gem
    parts:
      - {shape: lathe, sides: 6, glow: 0.75, mottle: 0.3,
         path: [{at: [0, -1, 0], colour: '#a0a8c0'}, {radius: 0.65}, {at: [0, 1, 0]}]}

  - id: stage
    parts:
      - {shape: lathe, sides: 40, shading: smooth,
         path: [{at: [0, -0.5, 0], radius: 60, colour: '#283868'}, {at: [0, -0.5, 0], radius: 36, colour: '#283868'},
                {at: [0, -0.5, 0], radius: 22, colour: '#203060'}, {at: [0, -0.5, 0], radius: 13.6, colour: '#101838'},
                {radius: 13.4, colour: '#2c4074'}, {radius: 7, colour: '#243868'},
                {radius: 2, colour: '#38608c'}, {colour: '#4880a0'}]}
      - {shape: lathe, sides: 48, at: [0, 0.01, 0], colour: '#38589c', glow: 0.5, shading: smooth,
         path: [{radius: 13.2}, {radius: 12.4, colour: '#203474'}], repeat: {count: 4, shrink: 0.88}}
      - {shape: box, at: [0, 0.2, -12.6], size: [0.18, 0.4, 0.18], colour: '#ffc878', glow: 0.9,
         repeat: {count: 24, spin: 15}}
      - {shape: lathe, sides: 5, at: [0, -0.5, -19], colour: '#8c90d8', under: '#202858', mottle: 0.15, glow: 0.15,
         path: [{radius: 0.9}, {at: [0, 3.6, 0], radius: 0.7}, {at: [0, 4.8, 0], colour: '#f0c0d8'}],
         repeat: {count: 34, spin: 10.6, scatter: [0.5, 0, 3], wobble: [7, 60, 7], vary: 0.55}}
      - {shape: lathe, sides: 5, at: [0, -0.5, -44], colour: '#48488c', noise: 2, grain: 6,
         path: [{radius: 11}, {at: [0, 5, 0], radius: 4.5}, {at: [0, 10, 0]}],
         repeat: {count: 18, spin: 20, scatter: [3, 0, 3], wobble: [0, 90, 0], vary: 0.4}}

  # People

  - id: runner
    occlusion: 0.3
    bones:
      - {name: hips, at: [0, 0.86, 0]}
      - {name: chest, parent: hips, at: [0, 1, 0]}
      - {name: head, parent: chest, at: [0, 1.34, 0]}
      - {name: arm, parent: chest, at: [0.2, 1.26, 0], mirror: true}
      - {name: forearm, parent: arm, at: [0.24, 1.02, 0], mirror: true}
      - {name: hand, parent: forearm, at: [0.25, 0.8, 0], mirror: true}
      - {name: thigh, parent: hips, at: [0.1, 0.82, 0], mirror: true}
      - {name: shin, parent: thigh, at: [0.1, 0.46, -0.02], mirror: true}
      - {name: foot, parent: shin, at: [0.1, 0.09, 0], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: scarf, parent: chest, at: [0.06, 1.35, 0.1]}
      - {name: fold, parent: scarf, at: [0.16, 1.33, 0.36]}
      - {name: fringe, parent: fold, at: [0.24, 1.31, 0.62]}
    parts:
      - {shape: lathe, sides: 10, size: [1, 1, 0.72], shading: smooth, bone: hips, to: chest, glow: 0.2,
         colour: '#f4e4c0',
         path: [{at: [0, 0.74, 0], colour: '#3c6c78'}, {at: [0, 0.8, 0], radius: 0.19, colour: '#3c6c78'},
                {at: [0, 0.92, 0], radius: 0.175, colour: '#3c6c78'}, {at: [0, 0.93, 0], radius: 0.185, colour: '#5a3820'},
                {at: [0, 0.97, 0], radius: 0.18, colour: '#5a3820'}, {at: [0, 0.98, 0], radius: 0.17},
                {at: [0, 1.22, 0], radius: 0.21}, {at: [0, 1.32, 0], radius: 0.15}, {at: [0, 1.35, 0]}]}
      - {shape: blob, at: [0, 1.1, 0.19], size: [0.33, 0.36, 0.22], bone: chest, colour: '#c8803c',
         under: '#8c5028', glow: 0.2, shading: smooth}
      - {shape: box, at: [0, 1.14, 0.29], size: [0.2, 0.12, 0.04], bone: chest, colour: '#7c4420', glow: 0.2}
      - {shape: tube, sides: 7, capped: true, bone: chest, colour: '#58a088', glow: 0.2, shading: smooth,
         path: [{at: [-0.2, 0.92, 0.2], radius: 0.065}, {at: [0.2, 0.92, 0.2], radius: 0.065}]}
      - {shape: blob, at: [0, 1.34, 0], size: [0.29, 0.12, 0.27], bone: chest, colour: '#f04838', glow: 0.3,
         shading: smooth}
      - {shape: tube, sides: 4, rings: 2, bone: scarf, to: fringe, colour: '#f04838', glow: 0.3, shading: smooth,
         path: [{at: [0.06, 1.35, 0.1], radius: 0.04}, {at: [0.16, 1.33, 0.36], radius: 0.055},
                {at: [0.24, 1.31, 0.62], radius: 0.06}, {at: [0.28, 1.3, 0.8]}]}
      - {shape: blob, at: [0, 1.5, -0.01], size: [0.27, 0.3, 0.28], sides: 10, bone: head, colour: '#d8986c',
         glow: 0.2, shading: smooth}
      - {shape: blob, at: [0, 1.53, 0.035], size: [0.3, 0.28, 0.28], bone: head, colour: '#40241c', noise: 0.015, grain: 0.08}
      - {shape: blob, at: [0.055, 1.51, -0.135], size: [0.035, 0.05, 0.03], sides: 5, bone: head,
         colour: '#201418', mirror: true}
      - {shape: blob, at: [0, 1.47, -0.15], size: [0.04, 0.04, 0.05], sides: 5, bone: head, colour: '#d08860'}
      - {shape: lathe, sides: 12, at: [0, 1.58, 0], turn: [8, 0, 0], bone: head, colour: '#e0b868', glow: 0.22,
         path: [{colour: '#80602c'}, {at: [0, -0.01, 0], radius: 0.26}, {at: [0, 0.02, 0], radius: 0.155},
                {at: [0, 0.021, 0], radius: 0.154, colour: '#8c3028'}, {at: [0, 0.06, 0], radius: 0.148, colour: '#8c3028'},
                {at: [0, 0.061, 0], radius: 0.147}, {at: [0, 0.14, 0], radius: 0.115}, {at: [0, 0.15, 0]}]}
      - {shape: tube, sides: 6, bone: arm, to: hand, mirror: true, colour: '#d8986c', glow: 0.2, shading: smooth,
         path: [{at: [0.17, 1.31, 0], colour: '#f4e4c0'}, {at: [0.2, 1.26, 0], radius: 0.07, colour: '#f4e4c0'},
                {at: [0.235, 1.08, 0], radius: 0.062, colour: '#f4e4c0'}, {at: [0.236, 1.07, 0], radius: 0.048},
                {at: [0.24, 0.98, 0], radius: 0.047}, {at: [0.25, 0.82, 0], radius: 0.035},
                {at: [0.25, 0.76, 0], radius: 0.05}, {at: [0.25, 0.7, 0]}]}
      - {shape: tube, sides: 7, bone: thigh, to: foot, mirror: true, colour: '#3c6c78', glow: 0.2, shading: smooth,
         path: [{at: [0.09, 0.86, 0], radius: 0.095}, {at: [0.1, 0.55, -0.02], radius: 0.08},
                {at: [0.1, 0.45, -0.02], radius: 0.074}, {at: [0.1, 0.33, 0], radius: 0.066},
                {at: [0.1, 0.32, 0], radius: 0.076, colour: '#8c5830'}, {at: [0.1, 0.08, 0], radius: 0.056, colour: '#6c4024'}]}
      - {shape: blob, at: [0.1, 0.06, -0.05], size: [0.13, 0.13, 0.28], bone: foot, mirror: true,
         colour: '#7c4c28', under: '#d8c098', glow: 0.2, shading: smooth}
    clips:
      - name: stand
        seconds: 3.2
        tracks:
          - {bone: hips, moves: [[0.01, -0.015, 0], [-0.01, -0.025, 0]]}
          - {bone: chest, turns: [[1, 0, 0], [-2, 0, 0]]}
          - {bone: head, turns: [[4, 10, 0], [6, 0, 0], [4, -10, 0], [2, 0, 0]]}
          - {bone: arm, turns: [[0, 0, 6], [3, 0, 9]]}
          - {bone: forearm, turns: [[14, 0, 0]]}
          - {bone: scarf, turns: [[35, 30, 0]]}
          - {bone: scarf, turns: [[18, 4, 0], [22, -4, 0]], follow: 0.15}
      - name: run
        stride: 4
        duty: 0.19
        lift: 0.42
        curl: 70
        steps: [0.5, 0]
        tracks:
          - {bone: hips, moves: [[0, -0.12, 0], [0, -0.13, 0], [0, -0.07, 0], [0, -0.03, 0],
                                 [0, -0.12, 0], [0, -0.13, 0], [0, -0.07, 0], [0, -0.03, 0]],
             turns: [[-8, 8, 2], [-8, -8, -2]]}
          - {bone: chest, turns: [[-8, -20, -2], [-8, 20, 2]]}
          - {bone: head, turns: [[12, 10, 0], [12, -10, 0]]}
          - {bone: arm, turns: [[-50, 0, 16], [55, 0, 10]], lag: 0.5}
          - {bone: forearm, turns: [[70, 0, 0], [95, 0, 0]], lag: 0.5}
          - {bone: scarf, turns: [[16, 16, 0], [-8, 8, 0], [16, -4, 0], [-8, 8, 0]], follow: 0.14}
      - name: jump
        once: true
        tracks:
          - {bone: hips, turns: [[-14, 0, 0], [-22, 0, 0], [-16, 0, 0], [-4, 0, 0]]}
          - {bone: head, turns: [[14, 0, 0]]}
          - {bone: arm, turns: [[70, 0, 30], [10, 0, 105], [-10, 0, 95], [10, 0, 60]]}
          - {bone: forearm, turns: [[40, 0, 0], [16, 0, 0]]}
          - {bone: thigh, side: left, turns: [[70, 0, 6], [105, 0, 14], [100, 0, 14], [50, 0, 6]]}
          - {bone: thigh, side: right, turns: [[-20, 0, 6], [10, 0, 14], [70, 0, 14], [30, 0, 6]]}
          - {bone: shin, turns: [[-50, 0, 0], [-110, 0, 0], [-120, 0, 0], [-40, 0, 0]]}
          - {bone: foot, turns: [[-30, 0, 0]]}
          - {bone: scarf, turns: [[30, 10, 0], [6, -8, 0], [-8, 12, 0], [-26, 0, 0]], follow: 0.1}
      - name: slide
        tracks:
          - {bone: hips, moves: [[0, -0.66, -0.3]], turns: [[68, 0, -8]]}
          - {bone: head, turns: [[-32, 0, 0]]}
          - {bone: arm, side: left, turns: [[30, 0, 70]]}
          - {bone: arm, side: right, turns: [[-18, 0, 60]]}
          - {bone: forearm, turns: [[30, 0, 0]]}
          - {bone: thigh, side: right, turns: [[20, 0, 6]]}
          - {bone: thigh, side: left, turns: [[52, 0, 14]]}
          - {bone: shin, side: left, turns: [[-62, 0, 0]]}
          - {bone: scarf, turns: [[-80, 0, 0]]}
          - {bone: scarf, turns: [[0, 14, 0], [0, -14, 0], [0, 14, 0], [0, -14, 0]], follow: 0.15}
      - name: strike
        once: true
        tracks:
          - {bone: chest, turns: [[0, -45, 0], [-14, 35, 0], [-14, 45, 0], [-8, 10, 0]]}
          - {bone: arm, side: right, turns: [[20, -30, 120], [85, 40, 10], [70, 75, 0], [40, 20, 20]]}
          - {bone: arm, side: left, turns: [[40, 0, 30], [-40, 0, 40]]}
          - {bone: forearm, turns: [[50, 0, 0], [5, 0, 0], [10, 0, 0], [50, 0, 0]]}
          - {bone: hand, side: right, turns: [[0, 0, 0], [-60, 0, 0], [-60, 0, 0], [0, 0, 0]]}
      - name: crash # Knocked on to the seat of the trousers.
        once: true
        seconds: 0.7
        tracks:
          - {bone: hips, moves: [[0, -0.1, 0], [0, 0.2, 0.1], [0, -0.7, 0.2], [0, -0.64, 0.25], [0, -0.72, 0.25]],
             turns: [[0, 0, 0], [45, 10, 0], [55, 20, 0], [30, 25, 0], [26, 25, 0]]}
          - {bone: head, turns: [[0, 0, 0], [25, 0, 0], [10, 0, 0], [-30, 0, 10], [-38, 0, 14]]}
          - {bone: arm, turns: [[60, 0, 30], [70, 0, 110], [0, 0, 70], [-50, 0, 30], [-52, 0, 26]]}
          - {bone: thigh, turns: [[20, 0, 0], [50, 0, 14], [70, 0, 20], [70, 0, 20], [72, 0, 20]]}
          - {bone: shin, turns: [[-30, 0, 0], [-50, 0, 0], [-20, 0, 0], [-20, 0, 0], [-20, 0, 0]]}
          - {bone: scarf, turns: [[0, 0, 0], [-30, 0, 0], [20, 0, 0]], follow: 0.1}

  - id: blade # In the hand.
    parts:
      - {shape: tube, sides: 4, size: [0.3, 1, 1], at: [0, -0.04, 0], colour: '#e0f8ff', glow: 0.8,
         path: [{at: [0, 0, 0.1], radius: 0.03, colour: '#6c4024'}, {at: [0, 0, -0.08], radius: 0.03, colour: '#6c4024'},
                {at: [0, 0, -0.09], radius: 0.05}, {at: [0, 0.03, -0.6], radius: 0.08}, {at: [0, 0.12, -0.85]}]}

  - id: piper # A lost friend.
    bones:
      - {name: body, at: [0, 0.2, 0]}
      - {name: ear, parent: body, at: [0.17, 0.8, 0], mirror: true}
      - {name: arm, parent: body, at: [0.28, 0.48, 0], mirror: true}
    parts:
      - {shape: lathe, sides: 12, rings: 2, curved: true, shading: smooth, colour: '#ffb848', under: '#e07838', glow: 0.55,
         path: [{at: [0, 0.05, 0]}, {at: [0, 0.14, 0], radius: 0.27}, {at: [0, 0.4, 0], radius: 0.32},
                {at: [0, 0.72, 0], radius: 0.28}, {at: [0, 0.88, 0], radius: 0.15}, {at: [0, 0.91, 0]}]}
      - {shape: blob, at: [0, 0.3, -0.2], size: [0.38, 0.36, 0.27], colour: '#fff0c8', glow: 0.6, shading: smooth}
      - {shape: blob, at: [0.12, 0.67, -0.24], size: [0.18, 0.2, 0.1], colour: '#ffffff', glow: 0.9, shading: smooth, mirror: true}
      - {shape: blob, at: [0.11, 0.67, -0.28], size: [0.1, 0.125, 0.05], sides: 6, colour: '#281830', glow: 1, mirror: true}
      - {shape: tube, sides: 5, colour: '#8c4c28', glow: 0.5,
         path: [{at: [0, 0.54, -0.29], radius: 0.025}, {at: [0, 0.46, -0.52], radius: 0.03}, {at: [0, 0.44, -0.58], radius: 0.07}]}
      - {shape: tube, sides: 5, bone: ear, mirror: true, colour: '#ffb848', glow: 0.55, shading: smooth,
         path: [{at: [0.15, 0.78, 0], radius: 0.04}, {at: [0.36, 0.98, 0], radius: 0.13},
                {at: [0.5, 1.12, 0], radius: 0.15, colour: '#68d890'}, {at: [0.6, 1.2, 0], colour: '#68d890'}]}
      - {shape: blob, at: [0.42, 0.48, 0], size: [0.34, 0.12, 0.12], sides: 6, bone: arm, mirror: true,
         colour: '#f09840', glow: 0.55, shading: smooth}
      - {shape: blob, at: [0.14, 0.05, -0.1], size: [0.17, 0.1, 0.28], sides: 6, mirror: true, colour: '#c86030', glow: 0.5}
    clips:
      - name: come
        seconds: 0.5
        tracks:
          - {bone: body, moves: [[0, 0, 0], [0, 0.2, 0], [0, 0.28, 0], [0, 0.2, 0]]}
          - {bone: ear, turns: [[0, 0, 10], [0, 0, -24]], shift: 0.2}
          - {bone: arm, turns: [[0, 0, 0], [0, 0, 70]], lag: 0.5}

  - id: guide # A firefly with a lamp for a tail.
    bones:
      - {name: body}
      - {name: head, parent: body, at: [0, 0.14, 0]}
      - {name: wing, parent: body, at: [0.04, 0.06, 0.08], mirror: true}
      - {name: feeler, parent: head, at: [0.06, 0.36, -0.04], mirror: true}
    parts:
      - {shape: blob, size: [0.24, 0.3, 0.22], colour: '#6c58b8', glow: 0.5, shading: smooth}
      - {shape: blob, at: [0, -0.24, 0.1], size: [0.32, 0.42, 0.32], turn: [-25, 0, 0], sides: 10,
         colour: '#ffc040', under: '#fff8c0', glow: 1, shading: smooth}
      - {shape: blob, at: [0, 0.26, -0.02], size: [0.34, 0.28, 0.28], sides: 10, bone: head, colour: '#8c78d8',
         glow: 0.5, shading: smooth}
      - {shape: blob, at: [0.08, 0.28, -0.13], size: [0.13, 0.15, 0.07], bone: head, mirror: true,
         colour: '#ffffff', glow: 0.9, shading: smooth}
      - {shape: blob, at: [0.075, 0.28, -0.16], size: [0.07, 0.09, 0.03], sides: 6, bone: head, mirror: true,
         colour: '#201430', glow: 1}
      - {shape: blob, at: [0, 0.185, -0.135], size: [0.08, 0.035, 0.03], sides: 6, bone: head, colour: '#401838', glow: 1}
      - {shape: tube, sides: 4, bone: feeler, mirror: true, colour: '#8c78d8', glow: 0.7,
         path: [{at: [0.06, 0.36, -0.04], radius: 0.01}, {at: [0.12, 0.52, -0.06], radius: 0.008},
                {at: [0.18, 0.56, -0.09], radius: 0.035, colour: '#ffd870'}, {at: [0.21, 0.57, -0.1], colour: '#ffd870'}]}
      - {shape: blob, at: [0.3, 0.17, 0.1], size: [0.56, 0.22, 0.02], turn: [0, 0, 24], bone: wing, mirror: true,
         colour: '#c0f0f0', glow: 0.7, shading: smooth, repeat: {count: 2, step: [-0.06, -0.17, 0], shrink: 0.3}}
      - {shape: tube, sides: 4, mirror: true, colour: '#50409c', glow: 0.5,
         path: [{at: [0.1, 0.06, -0.04], radius: 0.02}, {at: [0.2, -0.02, -0.12], radius: 0.018}, {at: [0.22, 0.06, -0.2]}]}
    clips:
      - name: come
        seconds: 1.6
        tracks:
          - {bone: body, moves: [[0, 0.07, 0], [0.04, 0, 0], [0, -0.07, 0], [-0.04, 0, 0]]}
          - {bone: head, turns: [[6, 0, 6], [-4, 0, 0], [5, 0, -6], [-6, 0, 0]]}
          - {bone: feeler, turns: [[14, 0, 0], [-14, 0, 0]]}
          - {bone: wing, turns: [[0, 5, 0], [0, -45, 0], [0, 5, 0], [0, -45, 0], [0, 5, 0], [0, -45, 0], [0, 5, 0], [0, -45, 0]]}

  # To be jumped

  - id: boulder
    bones: [{name: ball, at: [0, 0.78, 0]}]
    parts:
      - {shape: blob, at: [0, 0.78, 0], size: [1.7, 1.56, 1.56], sides: 11, colour: '#d8bc94', mottle: 0.25,
         noise: 0.06, grain: 0.4, glow: 0.14}
      - {shape: lathe, sides: 12, at: [0.35, 0.78, 0], turn: [0, 0, -90], colour: '#8c5838', glow: 0.2, mirror: true,
         path: [{at: [0, -0.06, 0], radius: 0.6}, {radius: 0.82}, {at: [0, 0.14, 0], radius: 0.76}, {at: [0, 0.2, 0], radius: 0.5}]}
      - {shape: leaves, at: [0, 0.78, 0], size: [1.85, 1.75, 1.75], leaves: 24, leaf: 0.3, colour: '#58a058'}
    clips: [{name: come, seconds: 0.9, tracks: [{bone: ball, spin: [-360, 0, 0]}]}]

  - id: river
    bones: [{name: bed}, {name: foam, parent: bed}, {name: fall, parent: bed, mirror: true}]
    parts:
      - {shape: sheet, at: [0, 0.09, 0], size: [6.4, 1, 2.7], sides: 10, rings: 4, colour: '#30a8e8', mottle: 0.35,
         grain: 0.6, glow: 0.7}
      - {shape: blob, at: [-2.9, 0.06, -1.4], size: [0.75, 0.32, 0.5], sides: 5, colour: '#90a0a8', under: '#305848',
         repeat: {count: 10, step: [0.64, 0, 0], scatter: [0.1, 0, 0.1], wobble: [0, 50, 0], vary: 0.3}}
      - {shape: blob, at: [-2.9, 0.06, 1.4], size: [0.75, 0.4, 0.5], sides: 5, colour: '#90a0a8', under: '#305848',
         repeat: {count: 10, step: [0.64, 0, 0], scatter: [0.1, 0, 0.1], wobble: [0, 50, 0], vary: 0.3}}
      - {shape: blob, at: [-2.8, 0.1, 0], size: [0.7, 0.05, 0.12], sides: 4, bone: foam, colour: '#e8fcff', glow: 0.9,
         repeat: {count: 22, step: [0.22, 0, 0], scatter: [0.2, 0, 1.1], vary: 0.4}}
      - {shape: model, model: mask, at: [2.9, 2.3, 0], turn: [0, 90, 0], size: [1.3, 1.3, 1.3], mirror: true}
      - {shape: box, at: [3.25, 1.5, 0], size: [0.6, 3, 1.5], colour: '#7880a0', under: '#34584c', mirror: true}
      - {shape: tube, sides: 6, rings: 2, curved: true, size: [1, 1, 1.8], bone: fall, mirror: true, colour: '#78d8ff',
         mottle: 0.3, glow: 0.8,
         path: [{at: [2.8, 1.9, 0], radius: 0.14}, {at: [2.25, 1.5, 0], radius: 0.18}, {at: [1.95, 0.3, 0], radius: 0.22},
                {at: [1.92, 0.05, 0], radius: 0.5, colour: '#ffffff'}]}
    clips:
      - name: come
        seconds: 0.7
        tracks:
          - {bone: foam, moves: [[0, 0, 0], [0.4, 0.01, 0.1], [0.8, 0, 0], [0.4, -0.05, -0.1]]}
          - {bone: fall, moves: [[0, 0, 0], [0.04, 0, 0], [0, 0, 0], [0.05, 0, 0]]}

  - id: rockfall
    bones: [{name: first}, {name: second}, {name: third}]
    parts:
      - {shape: box, at: [-2.3, 0.4, 0], size: [1.1, 0.8, 0.9], bone: first, colour: '#d0c0a8', under: '#847878', noise: 0.12,
         glow: 0.14, repeat: {count: 3, step: [2.3, 0, 0], wobble: [14, 40, 14]}}
      - {shape: box, at: [-1.15, 0.35, -0.2], size: [1, 0.75, 0.9], bone: second, colour: '#b8a898', under: '#746c74',
         noise: 0.12, glow: 0.14, repeat: {count: 2, step: [2.3, 0, 0], wobble: [25, 40, 25]}}
      - {shape: box, at: [-1.8, 0.95, 0], size: [0.75, 0.55, 0.6], bone: third, colour: '#a0c088', under: '#a89c90',
         noise: 0.1, glow: 0.14, repeat: {count: 4, step: [1.2, 0, 0], wobble: [25, 40, 25], vary: 0.2}}
      - {shape: blob, at: [0, 0.12, -0.6], size: [0.4, 0.3, 0.4], sides: 4, bone: second, colour: '#b8a898',
         glow: 0.14, repeat: {count: 10, scatter: [2.6, 0, 0.3], vary: 0.5}}
    clips:
      - name: come
        once: true
        seconds: 0.8
        tracks:
          - {bone: first, moves: [[0, 4.5, 0], [0, 3, 0], [0, 0.1, 0], [0, 0.25, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
          - {bone: second, moves: [[0, 5.5, 0], [0, 4.8, 0], [0, 3, 0], [0, 0.1, 0], [0, 0.2, 0], [0, 0, 0], [0, 0, 0]]}
          - {bone: third, moves: [[0, 6, 0], [0, 5.6, 0], [0, 4.6, 0], [0, 2.8, 0], [0, 0.1, 0], [0, 0.2, 0], [0, 0, 0]]}

  - id: pit
    bones: [{name: hole}, {name: stakes, parent: hole}, {name: cover, parent: hole}]
    parts:
      - {shape: lathe, sides: 14, size: [1, 1, 0.5], noise: 0.12, grain: 0.5, glow: 0.6,
         path: [{radius: 3.2, colour: '#5c5040'}, {at: [0, 0.26, 0], radius: 2.95, colour: '#a88050'},
                {at: [0, 0.17, 0], radius: 2.6, colour: '#140c14'}, {at: [0, 0.17, 0], colour: '#000004'}]}
      - {shape: lathe, sides: 4, at: [-2.1, 0, 0], bone: stakes, colour: '#fff0d0', under: '#50281c', glow: 0.6,
         path: [{radius: 0.11}, {at: [0, 0.6, 0], radius: 0.08}, {at: [0, 1, 0]}],
         repeat: {count: 16, step: [0.28, 0, 0], scatter: [0.1, 0, 0.7], wobble: [10, 0, 10], vary: 0.15}}
      - {shape: leaves, at: [0, 0.3, 0], size: [5.6, 0.4, 2.4], leaves: 70, leaf: 0.5, bone: cover,
         colour: '#a8b050', mottle: 0.3, glow: 0.2}
    clips:
      - name: come
        once: true
        seconds: 0.5
        tracks:
          - {bone: stakes, moves: [[0, -0.9, 0], [0, 0.1, 0], [0, 0, 0]]}
          - {bone: cover, moves: [[0, 0, 0], [0, 0.2, 0], [0, -0.8, 0]]}

  - id: scorpion
    bones:
      - {name: body, at: [0, 0.35, 0]}
      - {name: tail, parent: body, at: [0, 0.4, 0.55]}
      - {name: curl, parent: tail, at: [0, 0.9, 0.9]}
      - {name: sting, parent: curl, at: [0, 1.35, 0.6]}
      - {name: claw, parent: body, at: [0.3, 0.35, -0.45], mirror: true}
      - {name: pincer, parent: claw, at: [0.78, 0.45, -0.95], mirror: true}
      - {name: hip, parent: body, at: [0.3, 0.35, -0.1], mirror: true}
      - {name: knee, parent: hip, at: [0.8, 0.65, -0.15], mirror: true}
      - {name: toe, parent: knee, at: [1.15, 0, -0.2], mirror: true, foot: true, bend: [0.3, 1, 0]}
      - {name: back hip, parent: body, at: [0.3, 0.35, 0.3], mirror: true}
      - {name: back knee, parent: back hip, at: [0.8, 0.65, 0.45], mirror: true}
      - {name: back toe, parent: back knee, at: [1.15, 0, 0.6], mirror: true, foot: true, bend: [0.3, 1, 0]}
    parts:
      - {shape: blob, at: [0, 0.38, -0.4], size: [0.85, 0.45, 0.6], colour: '#f07030', under: '#802820', glow: 0.3,
         repeat: {count: 4, step: [0, 0.01, 0.28], shrink: 0.25}}
      - {shape: blob, at: [0.14, 0.52, -0.63], size: [0.15, 0.15, 0.12], sides: 5, colour: '#e8ff80', glow: 1, mirror: true}
      - {shape: tube, sides: 6, bone: tail, to: sting, colour: '#e86028', glow: 0.3,
         path: [{at: [0, 0.4, 0.55], radius: 0.2}, {at: [0, 0.6, 0.85], radius: 0.12}, {at: [0, 0.75, 0.92], radius: 0.18},
                {at: [0, 1, 0.92], radius: 0.1}, {at: [0, 1.15, 0.85], radius: 0.16}, {at: [0, 1.35, 0.6], radius: 0.08},
                {at: [0, 1.36, 0.42], radius: 0.19, colour: '#ffd850'}, {at: [0, 1.1, 0.05], colour: '#ffffff'}]}
      - {shape: tube, sides: 6, bone: claw, mirror: true, colour: '#f07030', glow: 0.3,
         path: [{at: [0.3, 0.35, -0.45], radius: 0.08}, {at: [0.72, 0.4, -0.6], radius: 0.08}, {at: [0.82, 0.45, -0.95], radius: 0.22},
                {at: [0.85, 0.7, -1.2], radius: 0.12}, {at: [0.62, 0.8, -1.45], colour: '#ffe0a0'}]}
      - {shape: tube, sides: 5, bone: pincer, mirror: true, colour: '#f07030', glow: 0.3,
         path: [{at: [0.78, 0.45, -0.95], radius: 0.13}, {at: [0.68, 0.3, -1.2], radius: 0.09}, {at: [0.55, 0.4, -1.42], colour: '#ffe0a0'}]}
      - {shape: tube, sides: 4, bone: hip, to: toe, mirror: true, colour: '#c84824', glow: 0.3,
         path: [{at: [0.3, 0.35, -0.1], radius: 0.06}, {at: [0.8, 0.65, -0.15], radius: 0.055}, {at: [1.15, 0, -0.2]}],
         repeat: {count: 2, step: [0, 0, 0.16]}}
      - {shape: tube, sides: 4, bone: back hip, to: back toe, mirror: true, colour: '#c84824', glow: 0.3,
         path: [{at: [0.3, 0.35, 0.3], radius: 0.06}, {at: [0.8, 0.65, 0.45], radius: 0.055}, {at: [1.15, 0, 0.6]}],
         repeat: {count: 2, step: [0, 0, 0.16]}}
    clips:
      - name: come
        stride: 1.3
        lift: 0.2
        steps: [0, 0.5, 0.5, 0]
        tracks:
          - {bone: tail, turns: [[5, 0, 5], [-5, 0, -5]], follow: 0.15}
          - {bone: claw, turns: [[14, 0, 0], [0, 10, 0]], lag: 0.5}
          - {bone: pincer, turns: [[-20, 0, 0], [30, 0, 0]], lag: 0.5}

  - id: snake
    bones:
      - {name: coil}
      - {name: neck, parent: coil, at: [0, 0.35, 0]}
      - {name: throat, parent: neck, at: [0.18, 0.8, 0.1]}
      - {name: head, parent: throat, at: [0, 1.25, -0.05]}
      - {name: rattle, parent: coil, at: [1.15, 0.15, 0.2]}
    parts:
      - {shape: tube, sides: 6, rings: 3, curved: true, colour: '#d0d848', mottle: 0.3, grain: 0.15, glow: 0.3,
         path: [{at: [1.15, 0.15, 0.2], radius: 0.07}, {at: [0.7, 0.14, -0.5], radius: 0.13, colour: '#487830'},
                {at: [-0.2, 0.17, -0.75], radius: 0.17}, {at: [-0.85, 0.18, -0.1], radius: 0.18, colour: '#487830'},
                {at: [-0.3, 0.2, 0.6], radius: 0.19}, {at: [0.5, 0.3, 0.2], radius: 0.19, colour: '#487830'},
                {at: [0.2, 0.42, -0.42], radius: 0.18}, {at: [-0.4, 0.45, -0.15], radius: 0.18, colour: '#487830'},
                {at: [0, 0.4, 0.05], radius: 0.17}]}
      - {shape: tube, sides: 6, rings: 3, curved: true, bone: neck, to: head, colour: '#d0d848', glow: 0.3,
         path: [{at: [0, 0.35, 0], radius: 0.17}, {at: [0.18, 0.8, 0.1], radius: 0.15, colour: '#588834'},
                {at: [-0.04, 1.1, 0.08], radius: 0.13}, {at: [0, 1.28, -0.08], radius: 0.13}]}
      - {shape: blob, at: [0, 1.36, -0.24], size: [0.48, 0.22, 0.6], turn: [14, 0, 0], bone: head, colour: '#a8c840', glow: 0.3}
      - {shape: blob, at: [0, 1.17, -0.2], size: [0.34, 0.12, 0.46], turn: [-24, 0, 0], bone: head, colour: '#f05868', glow: 0.5}
      - {shape: blob, at: [0.16, 1.46, -0.36], size: [0.12, 0.1, 0.12], sides: 5, bone: head, mirror: true, colour: '#ff3020', glow: 1}
      - {shape: lathe, sides: 3, at: [0.09, 1.18, -0.45], bone: head, mirror: true, glow: 0.9, path: [{}, {at: [0, 0.2, 0], radius: 0.035}]}
      - {shape: blob, at: [1.15, 0.28, 0.2], size: [0.26, 0.16, 0.26], sides: 6, bone: rattle, colour: '#ffc880', glow: 0.5,
         repeat: {count: 5, step: [0, 0.12, 0], shrink: 0.5}}
    clips:
      - name: come
        seconds: 0.8
        tracks:
          - {bone: neck, turns: [[0, 0, 13], [-10, 0, 0], [0, 0, -13], [4, 0, 0]], follow: 0.25}
          - {bone: rattle, turns: [[0, 0, 16], [0, 0, -16], [0, 0, 16], [0, 0, -16], [0, 0, 16], [0, 0, -16], [0, 0, 16], [0, 0, -16]]}

  - id: tree
    bones: [{name: stump}, {name: trunk, parent: stump, at: [2.7, 0.5, 0]}]
    parts:
      - {shape: lathe, sides: 10, at: [2.7, 0, 0], colour: '#8c5c38', glow: 0.15,
         path: [{radius: 0.8, flutes: 0.4}, {at: [0, 0.5, 0], radius: 0.5, flutes: 0.1}, {at: [0, 0.6, 0], colour: '#f0d098'}]}
      - {shape: tube, sides: 10, rings: 3, capped: true, bone: trunk, colour: '#b87844', mottle: 0.25, noise: 0.06, glow: 0.2,
         path: [{at: [2.6, 0.55, 0], radius: 0.52, flutes: 0.15}, {at: [-2.6, 0.5, 0], radius: 0.38, flutes: 0.15}]}
      - {shape: tube, sides: 5, at: [1.5, 0.7, 0], bone: trunk, colour: '#a06838', glow: 0.2,
         path: [{radius: 0.16}, {at: [-0.3, 0.5, 0], radius: 0.09}, {at: [-0.6, 0.65, 0]}],
         repeat: {count: 3, step: [-1.2, 0, 0], wobble: [50, 0, 0]}}
      - {shape: model, model: bush, at: [-2.4, 0.4, 0], size: [0.8, 1, 0.9], bone: trunk}
    clips:
      - name: come
        once: true
        seconds: 0.8
        tracks: [{bone: trunk, turns: [[0, 0, -84], [0, 0, -74], [0, 0, -48], [0, 0, -2], [0, 0, -5], [0, 0, 0]]}]

  - id: explosion
    bones: [{name: crater}, {name: blast, parent: crater}, {name: staves, parent: crater}]
    parts:
      - {shape: lathe, sides: 14, size: [1, 1, 0.55], noise: 0.1, grain: 0.4, glow: 0.7,
         path: [{radius: 2.4, flutes: 0.3, colour: '#181420'}, {at: [0, 0.25, 0], radius: 1.5, colour: '#38242c'},
                {at: [0, 0.12, 0], radius: 1.1, colour: '#e04818'}, {at: [0, 0.12, 0], colour: '#ffc040'}]}
      - {shape: blob, at: [0, 0.5, 0], size: [1.5, 1.3, 1.2], bone: blast, colour: '#ffd858', under: '#fff8d0',
         noise: 0.15, grain: 0.4, mottle: 0.3, glow: 1}
      - {shape: blob, at: [0.9, 0.4, 0], size: [1, 0.9, 0.9], sides: 6, bone: blast, colour: '#f05820', under: '#ffb030',
         noise: 0.12, grain: 0.4, mottle: 0.3, glow: 1, mirror: true}
      - {shape: lathe, sides: 3, at: [0, 0.2, -0.3], turn: [-58, 0, 0], bone: blast, colour: '#ff8828', under: '#fff0a0', glow: 1,
         path: [{radius: 0.25}, {at: [0, 1.9, 0]}], repeat: {count: 11, spin: 33, wobble: [14, 8, 0], vary: 0.2}}
      - {shape: box, at: [0, 0.2, -1.5], size: [0.16, 0.05, 0.6], bone: staves, colour: '#8c5830', glow: 0.3,
         repeat: {count: 9, spin: 40, scatter: [0.2, 0.1, 0.4], wobble: [40, 90, 40]}}
    clips:
      - name: come
        once: true
        seconds: 2
        tracks:
          - {bone: blast, spin: [0, 120, 0], moves: [[0, 0, 0], [0, 0.7, 0], [0, 0.35, 0], [0, 0, 0], [0, -0.3, 0], [0, -0.8, 0]]}
          - {bone: staves, spin: [0, -90, 0], moves: [[0, 0, 0], [0, 2.4, 0], [0, 2, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}

  - id: fire
    bones: [{name: logs}, {name: near, parent: logs}, {name: far, parent: logs}]
    parts:
      - {shape: sheet, at: [0, 0.07, 0], size: [5.8, 1, 1.5], sides: 8, rings: 2, colour: '#c84018', mottle: 0.6, grain: 0.4, glow: 0.9}
      - {shape: tube, sides: 5, capped: true, at: [-2.4, 0.18, -0.45], colour: '#3c2420',
         path: [{at: [-0.5, 0, 0], radius: 0.13}, {at: [0.5, 0, 0], radius: 0.11}],
         repeat: {count: 8, step: [0.68, 0, 0], wobble: [0, 45, 14]}}
      - {shape: model, model: flame, at: [-2.5, 0, -0.15], size: [1.5, 1.05, 1.5], bone: near,
         repeat: {count: 8, step: [0.72, 0, 0], wobble: [6, 90, 8], vary: 0.2}}
      - {shape: model, model: flame, at: [-2.2, 0, 0.25], size: [1.6, 1.25, 1.6], bone: far,
         repeat: {count: 7, step: [0.72, 0, 0], wobble: [6, 90, 8], vary: 0.15}}
    clips:
      - name: come
        seconds: 0.45
        tracks:
          - {bone: near, moves: [[0.06, 0.1, 0], [0, -0.15, 0], [-0.06, 0, 0]], turns: [[8, 0, 0], [-8, 0, 0]]}
          - {bone: far, moves: [[-0.06, -0.2, 0], [0, 0.05, 0], [0.06, -0.05, 0]], turns: [[-8, 0, 0], [8, 0, 0]]}

  - id: rhino # Of brass and iron.
    occlusion: 0.3
    bones:
      - {name: body, at: [0, 0.9, 0]}
      - {name: head, parent: body, at: [0, 0.95, -0.6]}
      - {name: shoulder, parent: body, at: [0.45, 0.75, -0.4], mirror: true}
      - {name: knee, parent: shoulder, at: [0.47, 0.42, -0.5], mirror: true}
      - {name: hoof, parent: knee, at: [0.47, 0.1, -0.4], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.45, 0.75, 0.6], mirror: true}
      - {name: hock, parent: hip, at: [0.47, 0.42, 0.7], mirror: true}
      - {name: back hoof, parent: hock, at: [0.47, 0.1, 0.6], mirror: true, foot: true, bend: [0, 0, 1]}
    parts:
      - {shape: tube, sides: 8, capped: true, colour: '#c88848', glow: 0.35,
         path: [{at: [0, 0.9, 0.95], radius: 0.3}, {at: [0, 0.92, 0.65], radius: 0.52}, {at: [0, 0.95, -0.35], radius: 0.58},
                {at: [0, 0.95, -0.65], radius: 0.4}]}
      - {shape: tube, sides: 8, at: [0, 0.94, -0.35], colour: '#f0c060', glow: 0.4,
         path: [{at: [0, 0, -0.08], radius: 0.54}, {radius: 0.64}, {at: [0, 0, 0.08], radius: 0.54}],
         repeat: {count: 3, step: [0, 0, 0.48], shrink: 0.1}}
      - {shape: tube, sides: 6, capped: true, mirror: true, colour: '#504858',
         path: [{at: [0.4, 1.1, 0.5], radius: 0.08}, {at: [0.6, 1.45, 0.6], radius: 0.08}, {at: [0.62, 1.55, 0.62], radius: 0.14}]}
      - {shape: tube, sides: 6, capped: true, bone: head, colour: '#788098', glow: 0.4,
         path: [{at: [0, 0.98, -0.55], radius: 0.38}, {at: [0, 0.85, -0.95], radius: 0.36}, {at: [0, 0.62, -1.35], radius: 0.24}]}
      - {shape: tube, sides: 6, bone: head, colour: '#ffe8a0', glow: 0.6,
         path: [{at: [0, 0.72, -1.25], radius: 0.17}, {at: [0, 1.1, -1.48], radius: 0.1}, {at: [0, 1.5, -1.45]}],
         repeat: {count: 2, step: [0, 0.62, -0.3], shrink: 0.5}}
      - {shape: blob, at: [0.25, 0.98, -1.1], size: [0.17, 0.12, 0.17], sides: 5, bone: head, mirror: true, colour: '#ff3820', glow: 1}
      - {shape: tube, sides: 4, bone: head, mirror: true, colour: '#e8a840', glow: 0.3,
         path: [{at: [0.25, 1.15, -0.75], radius: 0.05}, {at: [0.4, 1.35, -0.75], radius: 0.1}, {at: [0.5, 1.52, -0.75]}]}
      - {shape: tube, sides: 6, capped: true, bone: shoulder, to: hoof, mirror: true, colour: '#7884a0', glow: 0.2,
         path: [{at: [0.45, 0.85, -0.4], radius: 0.22}, {at: [0.47, 0.42, -0.5], radius: 0.14, colour: '#e8a840'},
                {at: [0.47, 0.16, -0.4], radius: 0.13}, {at: [0.47, 0, -0.4], radius: 0.19}]}
      - {shape: tube, sides: 6, capped: true, bone: hip, to: back hoof, mirror: true, colour: '#7884a0', glow: 0.2,
         path: [{at: [0.45, 0.85, 0.6], radius: 0.22}, {at: [0.47, 0.42, 0.7], radius: 0.14, colour: '#e8a840'},
                {at: [0.47, 0.16, 0.6], radius: 0.13}, {at: [0.47, 0, 0.6], radius: 0.19}]}
    clips:
      - name: come
        stride: 1.6
        duty: 0.35
        lift: 0.22
        curl: 30
        steps: [0, 0.5, 0.5, 0]
        tracks:
          - {bone: body, moves: [[0, -0.08, 0], [0, -0.04, 0], [0, -0.08, 0], [0, -0.04, 0]], turns: [[0, 0, 3], [0, 0, -3]]}
          - {bone: head, turns: [[-8, 6, 0], [4, -6, 0]]}

  - id: monster
    occlusion: 0.3
    bones:
      - {name: body, at: [0, 0.75, 0]}
      - {name: jaw, parent: body, at: [0, 0.72, -0.1]}
      - {name: arm, parent: body, at: [0.55, 0.95, 0], mirror: true}
      - {name: hip, parent: body, at: [0.32, 0.56, 0.1], mirror: true}
      - {name: knee, parent: hip, at: [0.4, 0.32, -0.08], mirror: true}
      - {name: paw, parent: knee, at: [0.4, 0.07, 0.1], mirror: true, foot: true, bend: [0.2, 0, -1]}
    parts:
      - {shape: blob, at: [0, 0.92, 0.05], size: [1.25, 1, 1.1], sides: 10, colour: '#b058d8', under: '#582880',
         noise: 0.06, grain: 0.2, mottle: 0.2, glow: 0.28}
      - {shape: leaves, at: [0, 0.95, 0.2], size: [1.5, 1.2, 1.1], leaves: 60, leaf: 0.3, colour: '#9040c0', mottle: 0.3,
         shading: round, glow: 0.28}
      - {shape: blob, at: [0, 0.76, -0.38], size: [0.85, 0.38, 0.36], colour: '#500818', glow: 1}
      - {shape: blob, at: [0, 0.56, -0.32], size: [0.95, 0.24, 0.66], bone: jaw, colour: '#9848c0', glow: 0.28}
      - {shape: lathe, sides: 3, at: [-0.3, 0.76, -0.55], glow: 0.9, path: [{}, {at: [0, 0.17, 0], radius: 0.07}],
         repeat: {count: 5, step: [0.15, 0, 0]}}
      - {shape: lathe, sides: 4, at: [0.33, 0.6, -0.54], bone: jaw, glow: 0.9, mirror: true,
         path: [{radius: 0.08}, {at: [0.04, 0.3, 0]}]}
      - {shape: blob, at: [0.23, 1.1, -0.43], size: [0.27, 0.2, 0.14], turn: [0, 0, 20], colour: '#fff040', glow: 1, mirror: true}
      - {shape: blob, at: [0.21, 1.09, -0.5], size: [0.07, 0.14, 0.04], sides: 4, colour: '#200818', glow: 1, mirror: true}
      - {shape: box, at: [0.23, 1.21, -0.44], size: [0.38, 0.08, 0.14], turn: [0, 0, 24], colour: '#381850', mirror: true}
      - {shape: tube, sides: 5, mirror: true, colour: '#f8e8c0', glow: 0.4,
         path: [{at: [0.35, 1.2, -0.1], radius: 0.13}, {at: [0.68, 1.34, -0.15], radius: 0.09}, {at: [0.66, 1.6, -0.25]}]}
      - {shape: tube, sides: 6, bone: arm, mirror: true, colour: '#9848c0', glow: 0.28,
         path: [{at: [0.5, 0.95, 0], radius: 0.16}, {at: [0.9, 0.75, -0.05], radius: 0.12},
                {at: [1, 0.85, -0.4], radius: 0.17}, {at: [1, 0.88, -0.52]}]}
      - {shape: tube, sides: 3, bone: arm, mirror: true, glow: 0.7, at: [0.88, 0.92, -0.45],
         path: [{radius: 0.045}, {at: [0, 0.05, -0.16], radius: 0.035}, {at: [0, -0.08, -0.3]}], repeat: {count: 3, step: [0.12, 0, 0]}}
      - {shape: tube, sides: 6, bone: hip, to: paw, mirror: true, colour: '#7838a8', glow: 0.28,
         path: [{at: [0.32, 0.62, 0.1], radius: 0.2}, {at: [0.4, 0.32, -0.08], radius: 0.13}, {at: [0.4, 0.07, 0.1], radius: 0.1}]}
      - {shape: blob, at: [0.4, 0.08, -0.03], size: [0.3, 0.17, 0.45], sides: 6, bone: paw, mirror: true, colour: '#7838a8', glow: 0.28}
    clips:
      - name: come
        stride: 1.6
        duty: 0.33
        lift: 0.22
        curl: 30
        steps: [0, 0.5]
        tracks:
          - {bone: body, turns: [[4, 8, 6], [4, -8, -6]], moves: [[0, -0.06, 0], [0, 0, 0], [0, -0.06, 0], [0, 0, 0]]}
          - {bone: jaw, turns: [[4, 0, 0], [-20, 0, 0]]}
          - {bone: arm, turns: [[35, 0, 25], [-15, 0, 0]], lag: 0.5}

  # To be slid under

  - id: post # What a trap shoots from, on the right.
    parts:
      - {shape: box, at: [3.05, 1.3, 0], size: [0.7, 2.6, 1.5], colour: '#b0a098', under: '#485c58', noise: 0.05, glow: 0.1}
      - {shape: model, model: mask, at: [2.68, 1.85, 0], turn: [0, 90, 0], size: [1.2, 1.2, 1]}

  - id: arrow # Flies along -x.
    parts:
      - {shape: tube, sides: 4, colour: '#f0d098', glow: 0.6,
         path: [{at: [0.62, 0, 0], radius: 0.12, colour: '#ff4838'}, {at: [0.35, 0, 0], radius: 0.03, colour: '#ff4838'},
                {at: [0.34, 0, 0], radius: 0.03}, {at: [-0.4, 0, 0], radius: 0.03},
                {at: [-0.41, 0, 0], radius: 0.1, colour: '#ffffff'}, {at: [-0.68, 0, 0], colour: '#ffffff'}]}

  - id: arrows
    bones: [{name: posts}, {name: first, parent: posts, mirror: true}, {name: second, parent: posts, mirror: true}]
    parts:
      - {shape: model, model: post, mirror: true}
      - {shape: model, model: arrow, at: [2.9, 1.2, 0], bone: first, mirror: true,
         repeat: {count: 3, step: [0, 0.36, 0], scatter: [0.4, 0.04, 0.5]}}
      - {shape: model, model: arrow, at: [2.9, 1.35, 0], bone: second, mirror: true,
         repeat: {count: 3, step: [0, 0.36, 0], scatter: [0.4, 0.04, 0.5]}}
    clips:
      - name: come
        seconds: 0.7
        tracks: [{bone: first, glide: [-5.8, 0, 0], lag: 0.25}, {bone: second, glide: [-5.8, 0, 0], shift: 0.5, lag: 0.25}]

  - id: dart
    parts:
      - {shape: tube, sides: 4, colour: '#80ff58', glow: 1,
         path: [{at: [0.45, 0, 0], colour: '#208040'}, {at: [0.14, 0, 0], radius: 0.1}, {at: [0.02, 0, 0], radius: 0.025},
                {at: [-0.25, 0, 0], colour: '#ffffff'}]}

  - id: darts
    bones: [{name: posts}, {name: first, parent: posts, mirror: true}, {name: second, parent: posts, mirror: true}]
    parts:
      - {shape: model, model: post, mirror: true}
      - {shape: tube, sides: 5, at: [2.7, 1.2, -0.6], colour: '#78d058', glow: 0.5, mirror: true,
         path: [{radius: 0.08}, {at: [-0.5, 0, 0], radius: 0.08}], repeat: {count: 4, step: [0, 0.3, 0]}}
      - {shape: model, model: dart, at: [2.5, 1.15, 0], bone: first, mirror: true,
         repeat: {count: 6, step: [0, 0.18, 0], scatter: [0.7, 0.04, 0.6]}}
      - {shape: model, model: dart, at: [2.5, 1.2, 0], bone: second, mirror: true,
         repeat: {count: 6, step: [0, 0.18, 0], scatter: [0.7, 0.04, 0.6]}}
    clips:
      - name: come
        seconds: 0.5
        tracks: [{bone: first, glide: [-5.2, 0, 0], lag: 0.25}, {bone: second, glide: [-5.2, 0, 0], shift: 0.5, lag: 0.25}]

  - id: lances
    bones: [{name: posts}, {name: lance, parent: posts, mirror: true}]
    parts:
      - {shape: model, model: post, mirror: true}
      - {shape: tube, sides: 5, at: [0, 1.2, -0.3], bone: lance, mirror: true, colour: '#c07840', glow: 0.4,
         path: [{at: [3.3, 0, 0], radius: 0.06}, {at: [0.6, 0, 0], radius: 0.06}, {at: [0.58, 0, 0], radius: 0.1, colour: '#e83830'},
                {at: [0.42, 0, 0], radius: 0.05, colour: '#ffd860'}, {at: [0.2, 0, 0], radius: 0.16, colour: '#fff0b0'},
                {at: [-0.45, 0, 0], colour: '#ffffff'}],
         repeat: {count: 3, step: [0.25, 0.45, 0.3]}}
    clips:
      - name: come
        seconds: 0.75
        tracks: [{bone: lance, moves: [[1.8, 0, 0], [0, 0, 0], [0, 0, 0], [0.6, 0, 0]], lag: 0.12}]

  - id: axe
    bones: [{name: axe, at: [0, 1.95, 0]}]
    parts:
      - {shape: tube, sides: 6, capped: true, colour: '#b87038', glow: 0.35,
         path: [{at: [0, 1.1, 0], radius: 0.075}, {at: [0, 2.7, 0], radius: 0.06}]}
      - {shape: tube, sides: 4, capped: true, size: [1, 1, 0.1], at: [0, 2.3, 0], mirror: true, colour: '#98a8c8', glow: 0.55,
         path: [{radius: 0.14}, {at: [0.3, 0, 0], radius: 0.18}, {at: [0.58, 0, 0], radius: 0.48},
                {at: [0.72, 0, 0], radius: 0.32, colour: '#ffffff'}, {at: [0.8, 0, 0], colour: '#ffffff'}]}
      - {shape: blob, at: [0, 2.3, 0], size: [0.26, 0.34, 0.22], sides: 6, colour: '#e8a840', glow: 0.5}
    clips: [{name: come, seconds: 0.6, tracks: [{bone: axe, spin: [0, 0, 360]}]}]

  - id: cannonball
    bones: [{name: ball, at: [0, 1.55, 0]}]
    parts:
      - {shape: blob, at: [0, 1.55, 0], size: [1, 1, 1], sides: 12, shading: smooth, colour: '#606880', under: '#14141c', glow: 0.5}
      - {shape: lathe, sides: 12, at: [0, 1.55, 0], colour: '#ff8028', glow: 1,
         path: [{at: [0, -0.05, 0], radius: 0.49}, {radius: 0.53}, {at: [0, 0.05, 0], radius: 0.49}]}
      - {shape: blob, at: [0, 1.82, -0.41], size: [0.13, 0.13, 0.13], sides: 4, colour: '#d8d8e8', glow: 0.5, repeat: {count: 8, spin: 45}}
    clips: [{name: come, seconds: 1.2, tracks: [{bone: ball, spin: [0, 0, 360]}]}]

  - id: saw
    parts:
      - {shape: lathe, sides: 32, colour: '#f0f4ff', glow: 0.55,
         path: [{at: [0, -0.04, 0], colour: '#68708c'}, {radius: 0.85, flutes: 0.28}, {at: [0, 0.03, 0], radius: 0.55, colour: '#8894b4'},
                {at: [0, 0.04, 0], radius: 0.22, colour: '#c0c8e0'}, {at: [0, 0.1, 0], radius: 0.2, colour: '#e83830'},
                {at: [0, 0.1, 0], colour: '#e83830'}]}

  - id: buzzsaw
    bones: [{name: tilt, at: [0.85, 1.65, 0], mirror: true}, {name: saw, parent: tilt, at: [0.85, 1.65, 0], mirror: true}]
    parts: [{shape: model, model: saw, at: [0.85, 1.65, 0], bone: saw, mirror: true}]
    clips:
      - name: come
        tracks:
          - {bone: tilt, turns: [[-42, 0, 8], [-36, 0, -8]], moves: [[0.2, 0, 0], [0, 0.1, 0]]}
          - {bone: saw, spin: [0, 360, 0]}

  - id: nails
    bones: [{name: swarm, at: [0.9, 1.7, 0], mirror: true}]
    parts:
      - {shape: lathe, sides: 4, at: [0.95, 1.85, 0], turn: [50, 0, 15], mirror: true, bone: swarm, colour: '#d0dcf0', glow: 0.75,
         path: [{at: [0, -0.35, 0], colour: '#ffffff'}, {at: [0, -0.2, 0], radius: 0.035}, {at: [0, 0.25, 0], radius: 0.035},
                {at: [0, 0.26, 0], radius: 0.12, colour: '#e09058'}, {at: [0, 0.3, 0], colour: '#e09058'}],
         repeat: {count: 20, scatter: [1.1, 0.5, 0.9], wobble: [16, 20, 16]}}
    clips:
      - {name: come, seconds: 0.6, tracks: [{bone: swarm, turns: [[0, 8, 5], [0, -8, -5]], lag: 0.5}]}

  - id: dragon # Of copper, with wings of red cloth.
    bones:
      - {name: body, at: [0, 1.9, 0]}
      - {name: head, parent: body, at: [0, 2.15, -0.8]}
      - {name: jaw, parent: head, at: [0, 2.05, -0.95]}
      - {name: wing, parent: body, at: [0.3, 2.1, 0], mirror: true}
      - {name: tip, parent: wing, at: [1.4, 2.1, -0.2], mirror: true}
      - {name: tail, parent: body, at: [0, 1.9, 0.7]}
      - {name: barb, parent: tail, at: [0, 2.1, 1.5]}
    parts:
      - {shape: tube, sides: 7, colour: '#e08840', glow: 0.3, mottle: 0.15,
         path: [{at: [0, 2.2, -0.9], radius: 0.2}, {at: [0, 1.95, -0.5], radius: 0.26, colour: '#58b8a0'},
                {at: [0, 1.8, -0.1], radius: 0.46}, {at: [0, 1.85, 0.4], radius: 0.38, colour: '#58b8a0'}, {at: [0, 1.9, 0.75], radius: 0.22}]}
      - {shape: tube, sides: 5, bone: tail, to: barb, colour: '#e08840', glow: 0.3,
         path: [{at: [0, 1.9, 0.7], radius: 0.22}, {at: [0, 2.1, 1.5], radius: 0.11}, {at: [0, 2.5, 2], radius: 0.05},
                {at: [0, 2.55, 2.05], radius: 0.2, colour: '#f04030'}, {at: [0, 2.9, 2.3], colour: '#f04030'}]}
      - {shape: tube, sides: 6, capped: true, bone: head, colour: '#f0a048', glow: 0.35,
         path: [{at: [0, 2.25, -0.7], radius: 0.2}, {at: [0, 2.28, -1], radius: 0.33}, {at: [0, 2.22, -1.25], radius: 0.2},
                {at: [0, 2.2, -1.6], radius: 0.15}]}
      - {shape: blob, at: [0, 2, -1.25], size: [0.36, 0.12, 0.7], sides: 6, bone: jaw, colour: '#ffd060', glow: 0.8}
      - {shape: blob, at: [0.2, 2.42, -1.18], size: [0.17, 0.13, 0.17], sides: 5, bone: head, mirror: true, colour: '#70fff0', glow: 1}
      - {shape: tube, sides: 4, bone: head, mirror: true, colour: '#fff0c8', glow: 0.5,
         path: [{at: [0.16, 2.45, -0.9], radius: 0.08}, {at: [0.36, 2.75, -0.75], radius: 0.05}, {at: [0.34, 3, -0.55]}]}
      - {shape: tube, sides: 4, bone: wing, to: tip, mirror: true, colour: '#f0b058', glow: 0.4,
         path: [{at: [0.3, 2.1, -0.1], radius: 0.08}, {at: [1.4, 2.35, -0.3], radius: 0.06}, {at: [2.6, 2.15, 0]}]}
      - {shape: tube, sides: 4, size: [1, 0.06, 1], at: [0, 2, 0.15], turn: [42, 0, 0], bone: wing, to: tip, mirror: true,
         colour: '#e83838', glow: 0.45,
         path: [{at: [0.3, 0, 0], radius: 0.28}, {at: [0.8, 0, 0.05], radius: 0.5}, {at: [1.1, 0, -0.15], radius: 0.38, colour: '#a02038'},
                {at: [1.5, 0, 0], radius: 0.58}, {at: [1.85, 0, -0.15], radius: 0.3, colour: '#a02038'},
                {at: [2.15, 0, -0.02], radius: 0.34}, {at: [2.6, 0, -0.2]}]}
      - {shape: tube, sides: 4, mirror: true, colour: '#b86830', glow: 0.3,
         path: [{at: [0.3, 1.6, 0], radius: 0.13}, {at: [0.4, 1.3, 0.1], radius: 0.07}, {at: [0.4, 1.2, -0.25], colour: '#ffffff'}]}
    clips:
      - name: come
        seconds: 0.66
        tracks:
          - {bone: body, moves: [[0, -0.08, 0], [0, 0.08, 0]]}
          - {bone: wing, turns: [[0, 0, 26], [0, 0, -12]], follow: 0.15}
          - {bone: tail, turns: [[0, 14, 0], [0, -14, 0]], follow: 0.2}
          - {bone: jaw, turns: [[-28, 0, 0], [-14, 0, 0]]}
