# Hook's models. docs/models.md explains the keys. Ahead is -z, and those that the game lays between
# two points have a radius of 1 and run 10 m ahead.
kind: models
models:
  # Foliage

  - id: pad # One tier of leaves, 8 m across.
    parts:
      - {shape: lathe, sides: 30, shading: round, colour: '#c8222e', noise: 0.55, grain: 2.4,
         mottle: 0.1, glow: 0.17,
         path: [{at: [0, -0.5, 0], colour: '#3a0a20'},
                {at: [0, -0.1, 0], radius: 4.4, flutes: 0.4, droop: 0.9},
                {at: [0, 1.7, 0], colour: '#e84632'}]}
      - {shape: leaves, size: [8.6, 3.4, 8.6], leaves: 76, leaf: 1, shading: round,
         colour: '#ea4032', under: '#a0182c', mottle: 0.14, glow: 0.17, least: 0.6}

  - id: frond # A tier that fans out ahead of its stalk, and droops.
    parts:
      - {shape: lathe, sides: 30, size: [0.85, 1, 1.15], shading: round, colour: '#c8222e',
         noise: 0.6, grain: 2.2, mottle: 0.12, glow: 0.17,
         path: [{at: [0, -0.4, 1], colour: '#3a0a20'},
                {radius: 4.3, flutes: 0.42, droop: 1},
                {at: [0, 1.15, 1.4], colour: '#ec5034'}]}
      - {shape: leaves, size: [7.2, 2.6, 9.6], at: [0, -0.1, 0], leaves: 76, leaf: 0.95,
         shading: round, colour: '#ea4032', under: '#a0182c', mottle: 0.14, glow: 0.17, least: 0.6}

  - id: spray # A limb from the side of a trunk.
    variants: 5
    lods: [{reach: 26}, {reach: 62, detail: 0.65}, {reach: 110, detail: 0.45},
           {reach: 2000, detail: 0.33}]
    parts:
      - {shape: tube, sides: 6, colour: '#3a2626', noise: 0.3, grain: 4, least: 0.4,
         path: [{radius: 0.8}, {at: [0, -0.3, -2.5], radius: 0.45, least: 0.6},
                {at: [0, 0.4, -5], radius: 0.33, least: 0.6}, {at: [0.6, 2.2, -8]}]}
      - {shape: model, model: frond, at: [1.8, 2.2, -9], turn: [-8, -18, -6], size: [1.2, 1.2, 1.2],
         repeat: {scatter: [0.6, 0.3, 0.6], wobble: [6, 14, 8]}}
      - {shape: model, model: frond, at: [-2.4, 0.2, -5.5], turn: [-12, 35, 8],
         repeat: {scatter: [0.6, 0.3, 0.6], wobble: [6, 14, 8], vary: 0.12}}
      - {shape: model, model: frond, at: [3, -1, -3.4], turn: [-16, -55, 0],
         size: [0.75, 0.8, 0.75],
         least: 0.4, repeat: {wobble: [6, 14, 8]}}

  - id: tuft # A twig on top of a bough.
    variants: 2
    lods: [{reach: 30}, {reach: 65, detail: 0.65}, {reach: 2000, detail: 0.4}]
    parts:
      - {shape: tube, sides: 4, shading: smooth, colour: '#2b1b1c', least: 0.6,
         path: [{radius: 0.3}, {at: [0.6, 1.2, 0], radius: 0.2}, {at: [0.4, 2.4, 0]}]}
      - {shape: model, model: pad, at: [0.4, 2.2, 0], repeat: {wobble: [12, 180, 12]}}

  - id: crown # About the top of a trunk.
    variants: 3
    lods: [{reach: 45, detail: 0.9}, {reach: 95, detail: 0.58}, {reach: 2000, detail: 0.38}]
    parts:
      - {shape: model, model: frond, at: [0, -20, -5], turn: [-16, 0, 0], size: [3, 3.6, 2.7],
         repeat: {count: 4, step: [0, 4.6, 0.4], spin: 150, shrink: 0.25, scatter: [1, 1, 1],
                  wobble: [6, 15, 8]}}
      - {shape: model, model: pad, at: [0, -2, 0], size: [1.6, 5, 1.6],
         repeat: {wobble: [5, 180, 5]}}

  - id: maple
    variants: 4
    lods: [{reach: 24}, {reach: 55, detail: 0.65}, {reach: 95, detail: 0.45},
           {reach: 150, detail: 0.33}]
    parts:
      - {shape: tube, sides: 6, shading: smooth, colour: '#2b1b1c', noise: 0.9, grain: 6,
         least: 0.4,
         path: [{at: [0, 2, 0], radius: 0.9}, {at: [0.8, 12, 0], radius: 0.6}, {at: [0, 22, 0]}]}
      - {shape: model, model: pad, at: [0, 17, -3.2], size: [1.75, 1.5, 1.75],
         repeat: {count: 3, step: [0, 2.6, 1], spin: 150, shrink: 0.3, scatter: [0.6, 0.3, 0.6],
                  wobble: [8, 180, 8]}}

  # Trunks and boughs. Above the mist they keep close to the cones that collide.

  - id: trunk
    variants: 3
    lods: [{reach: 48}, {reach: 80, detail: 0.55}, {reach: 110, detail: 0.3},
           {reach: 2000, detail: 0.18}]
    parts:
      - {shape: lathe, sides: 32, twist: 40, colour: '#553632', mottle: 0.22, noise: 0.3, grain: 5,
         path: [{radius: 8.5, flutes: 0.45, colour: '#34302c'},
                {at: [0, 9, 0], radius: 5.4, flutes: 0.3, colour: '#3c3a30', least: 0.5},
                {at: [0, 20, 0], radius: 4.35, flutes: 0.18},
                {at: [0, 32, 0], radius: 3.98, flutes: 0.16, least: 0.5},
                {at: [0, 44, 0], radius: 3.65, flutes: 0.16, least: 0.9},
                {at: [0, 56, 0], radius: 3.35, flutes: 0.16},
                {at: [0, 74, 0], radius: 2.85, flutes: 0.15, least: 0.9},
                {at: [0, 100, 0], radius: 2.1, flutes: 0.12, colour: '#2a1a1e'}]}
      # Broken stubs, and a creeper.
      - {shape: tube, sides: 5, at: [0, 36, -2.4], colour: '#2f1f20', least: 0.25,
         path: [{radius: 0.7}, {at: [0, 0.2, -2], radius: 0.36, least: 0.5}, {at: [0, 1.4, -3.6]}],
         repeat: {count: 4, step: [0, 10, 0.2], spin: 140, scatter: [0, 4, 0], wobble: [14, 10, 0],
                  vary: 0.25}}
      - {shape: leaves, at: [0, 30, -3.9], size: [1.8, 3.4, 0.7], leaves: 9, leaf: 0.75,
         shading: round, colour: '#d82e30', mottle: 0.25, glow: 0.17, least: 0.5,
         repeat: {count: 10, step: [0, 2.6, 0.07], spin: 15, shrink: 0.35, scatter: [0.4, 0.5, 0]}}

  - id: stump
    variants: 2
    lods: [{reach: 30}, {reach: 80, detail: 0.5}, {reach: 2000, detail: 0.25}]
    parts:
      - {shape: lathe, sides: 24, twist: 15, colour: '#553632', mottle: 0.22,
         path: [{radius: 7.5, flutes: 0.45, colour: '#2c2a28'},
                {at: [0, 9, 0], radius: 4.7, flutes: 0.3, colour: '#33302b'},
                {at: [0, 20, 0], radius: 3.45, flutes: 0.16},
                {at: [0, 31, 0], radius: 2.7, flutes: 0.14, least: 0.4},
                {at: [0, 40, 0], radius: 2.15, flutes: 0.12, colour: '#1c1214'}]}

  - id: fungus # Brackets on the bark.
    variants: 2
    lods: [{reach: 45}]
    parts:
      - {shape: lathe, sides: 7, colour: '#d9a066', mottle: 0.1, noise: 0.08,
         path: [{at: [0, -0.4, 0], colour: '#5a3a2c'}, {radius: 0.95, colour: '#e8c89a'},
                {at: [0, 0.25, 0], colour: '#a8502e'}],
         repeat: {count: 3, step: [0, 0.9, 0], shrink: 0.4, scatter: [0.8, 0.2, 0]}}

  - id: glowcap # Toadstools that shine after dark.
    variants: 2
    lods: [{reach: 30}, {reach: 85, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 8, shading: smooth, glow: 0.9, at: [0, 0, -0.35], turn: [-14, 0, 0],
         path: [{radius: 0.06, colour: '#6a4a8c'}, {at: [0, 0.5, 0], radius: 0.05, colour: '#ffe0f4'},
                {at: [0, 0.46, 0], radius: 0.32, colour: '#ffb0e4'},
                {at: [0, 0.64, 0], radius: 0.22, colour: '#e070e0', least: 0.8},
                {at: [0, 0.72, 0], colour: '#a850dc'}],
         repeat: {count: 3, spin: 130, shrink: 0.55, wobble: [10, 0, 10]}}

  - id: bough
    variants: 3
    lods: [{reach: 45}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: tube, sides: 10, rings: 2, twist: 70, colour: '#553632',
         mottle: 0.2, noise: 0.25, grain: 1.4,
         path: [{radius: 1.7, flutes: 0.2}, {at: [0, 0, -2], radius: 1, flutes: 0.15},
                {at: [0, 0, -6], radius: 0.76, flutes: 0.15},
                {at: [0, 0, -10], radius: 0.52, flutes: 0.12}, {at: [0, 0.7, -10.7]}]}

  # The ground

  - id: fern
    parts:
      - {shape: tube, sides: 3, size: [1, 0.9, 1], shading: smooth, colour: '#6f7d4a',
         under: '#2c3a2c',
         path: [{}, {at: [0, 1.4, -1.2], radius: 0.45}, {at: [0, 1.3, -3]}],
         repeat: {count: 5, spin: 72, wobble: [14, 16, 0], vary: 0.2}}

  - id: knoll
    variants: 3
    lods: [{reach: 35}, {reach: 80, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 10, colour: '#6e2a2c', noise: 1.2, grain: 5, mottle: 0.25,
         path: [{at: [0, -1, 0], radius: 19, colour: '#3a3c3c'},
                {at: [0, 5.5, 0], radius: 12.5, colour: '#464a3c'}, {at: [0, 8, 0], radius: 7},
                {at: [0, 8.5, 0]}]}
      - {shape: blob, sides: 6, at: [0, 6.5, -11], size: [6, 5, 4.5], colour: '#8a8890',
         under: '#34343c', noise: 0.7, grain: 2,
         repeat: {count: 4, spin: 100, scatter: [2, 0.5, 2], wobble: [20, 180, 20], vary: 0.35}}
      - {shape: model, model: fern, at: [3, 7, -8], least: 0.9,
         repeat: {count: 3, spin: 115, scatter: [1, 0, 1], vary: 0.25}}

  # Crystal

  - id: shard # It points up.
    parts:
      - {shape: lathe, sides: 5, glow: 0.95, mottle: 0.3,
         path: [{colour: '#1c9cd4'}, {at: [0, 0.68, 0], radius: 0.22, colour: '#b4f8ff'},
                {at: [0, 1, 0], colour: '#ffffff'}]}

  - id: crystal # For a radius of 1.
    variants: 4
    lods: [{reach: 75}, {reach: 2000, detail: 0.7}]
    parts:
      - {shape: lathe, sides: 6, glow: 0.95, mottle: 0.24, noise: 0.06, grain: 0.4,
         path: [{at: [0, -1.75, 0], colour: '#ffffff'},
                {at: [0, -0.55, 0], radius: 0.72, colour: '#f4ffff'},
                {at: [0, 0.65, 0], radius: 0.56, colour: '#7fe8fc'},
                {at: [0, 1.1, 0], radius: 0.2, colour: '#1488c8'}]}
      - {shape: model, model: shard, at: [0, 0.85, 0], turn: [-136, 0, 0], size: [1.4, 1.75, 1.4],
         repeat: {count: 4, spin: 90, wobble: [12, 20, 0], vary: 0.2}}
      - {shape: lathe, sides: 6, colour: '#33262a', capped: true, least: 0.9,
         path: [{at: [0, 0.72, 0], radius: 0.66}, {at: [0, 1.12, 0], radius: 0.42},
                {at: [0, 1.45, 0], radius: 0.1}]}

  - id: crust # It sheathes a length of bough.
    variants: 3
    lods: [{reach: 70}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: tube, sides: 6, rings: 3, twist: 60, glow: 0.85, mottle: 0.3, colour: '#d8fdff',
         under: '#6fdcf5', noise: 0.12,
         path: [{radius: 1.5}, {at: [0, 0, -10], radius: 1.35}]}
      - {shape: model, model: shard, at: [0, 0, -0.4], size: [2.8, 2.9, 2.8],
         repeat: {count: 12, step: [0, 0, -0.82], wobble: [22, 0, 180], vary: 0.25}}

  - id: wing # A drifter's. It is hinged on the y axis, and spreads along x.
    parts:
      - {shape: model, model: shard, turn: [0, 0, -58], size: [3.6, 3.3, 0.3]}
      - {shape: model, model: shard, turn: [0, 0, -88], size: [2.8, 2.7, 0.3]}
      - {shape: model, model: shard, turn: [0, 0, -128], size: [2.4, 1.9, 0.3]}

  - id: drifter # For a radius of 1.
    parts:
      - {shape: lathe, sides: 6, glow: 0.95, mottle: 0.24,
         path: [{at: [0, -1.7, 0], colour: '#35c4f0'},
                {at: [0, 0.05, 0], radius: 0.7, colour: '#f4ffff'},
                {at: [0, 0.6, 0], radius: 0.55, colour: '#b4f8ff'},
                {at: [0, 1.15, 0], colour: '#ffffff'}]}

  # Vines

  - id: blade # A leaf with two faces. It points along x.
    parts:
      - {shape: tube, sides: 4, size: [1, 0.3, 1], colour: '#62b844', glow: 0.35, mottle: 0.15,
         path: [{colour: '#2c7038'}, {at: [0.4, 0.3, 0], radius: 0.3},
                {at: [1, -0.3, 0], colour: '#b4e05a'}]}

  - id: coil # One turn of a vine, 5 m high.
    lods: [{reach: 60}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: tube, sides: 5, shading: smooth, colour: '#4a9a3c', glow: 0.35, mottle: 0.2,
         path: [{at: [1, 0, 0], radius: 0.42},
                {at: [0.71, 0.62, 0.71], radius: 0.42, least: 0.8},
                {at: [0, 1.25, 1], radius: 0.42},
                {at: [-0.71, 1.88, 0.71], radius: 0.42, least: 0.8},
                {at: [-1, 2.5, 0], radius: 0.42},
                {at: [-0.71, 3.12, -0.71], radius: 0.42, least: 0.8},
                {at: [0, 3.75, -1], radius: 0.42},
                {at: [0.71, 4.38, -0.71], radius: 0.42, least: 0.8},
                {at: [1, 5, 0], radius: 0.42}]}
      - {shape: model, model: blade, at: [1, 0.3, 0], turn: [55, 0, -15], size: [3, 3, 3],
         repeat: {count: 3, step: [0, 1.67, 0], spin: -120, wobble: [25, 25, 20], vary: 0.25}}

  - id: bulb # For a radius of 1. Its stalk is up.
    lods: [{reach: 45}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 16, shading: smooth, glow: 0.92,
         path: [{at: [0, -1.25, 0], colour: '#ffffe0'},
                {at: [0, -0.9, 0], radius: 0.55, flutes: 0.08, colour: '#fbffc4'},
                {at: [0, -0.4, 0], radius: 1.05, flutes: 0.1, colour: '#f0ff8c'},
                {at: [0, 0.2, 0], radius: 1.08, flutes: 0.1, colour: '#ccf550'},
                {at: [0, 0.75, 0], radius: 0.66, flutes: 0.08, colour: '#8cd83c'},
                {at: [0, 1.2, 0], radius: 0.2, colour: '#4a9a3c'},
                {at: [0, 1.8, 0], radius: 0.13, colour: '#3c8438'}]}
      - {shape: model, model: blade, at: [0.1, 1.3, 0], turn: [0, 0, -26], size: [1.9, 1.9, 1.9],
         repeat: {count: 5, spin: 72, wobble: [14, 10, 8]}}

  # Platforms

  - id: tooth # Of the saw under a platform. It hangs from its origin, and is broad along x.
    parts:
      - {shape: lathe, sides: 4, size: [1, 1, 0.16], glow: 0.6, mottle: 0.15,
         path: [{at: [0.25, -1, 0], colour: '#ffe6c0'},
                {at: [0.12, -0.55, 0], radius: 0.24, colour: '#ff5a24'},
                {radius: 0.52, colour: '#38242c'}]}

  - id: cluster # Crystal that has grown on a floor.
    parts:
      - {shape: model, model: shard, size: [1.2, 1, 1.2]}
      - {shape: model, model: shard, turn: [-38, 0, 0], size: [0.9, 0.7, 0.9],
         repeat: {count: 3, spin: 120, wobble: [10, 25, 0], vary: 0.2}}

  - id: cane
    lods: [{reach: 40}, {reach: 2000, detail: 0.6}]
    parts:
      - {shape: tube, sides: 6, shading: smooth, colour: '#c8b25c', mottle: 0.12, glow: 0.2,
         path: [{radius: 1.15, colour: '#6e5e2c'}, {at: [0, 0, -0.15], radius: 1, least: 0.8},
                {at: [0, 0, -2], radius: 0.95, colour: '#a8a850'}],
         repeat: {count: 5, step: [0, 0, -2]}}

  # Diaries

  - id: lectern # It faces +z.
    occlusion: 0.5
    lods: [{reach: 30}, {reach: 90, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 8, colour: '#7a2a26', capped: true,
         path: [{radius: 0.42, colour: '#2a2024'}, {at: [0, 0.1, 0], radius: 0.38, colour: '#2a2024'},
                {at: [0, 0.2, 0], radius: 0.12}, {at: [0, 0.55, 0], radius: 0.07},
                {at: [0, 0.68, 0], radius: 0.13, colour: '#f0b858'}, {at: [0, 1, 0], radius: 0.07}]}
      - {shape: box, at: [0, 1.02, 0], turn: [28, 0, 0], size: [1, 0.05, 0.7], colour: '#4d352a'}

  - id: page # The right half of an open book.
    parts:
      - {shape: box, at: [0.215, 0, 0], size: [0.43, 0.02, 0.6], colour: '#27507a', glow: 0.4}
      - {shape: box, at: [0.2, 0.03, 0], size: [0.39, 0.05, 0.54], colour: '#fff4d8',
         under: '#c8a870', glow: 0.8}
      - {shape: sheet, at: [0.09, 0.058, 0], size: [0.016, 1, 0.38], colour: '#4a3a44', glow: 0.6,
         least: 0.8, repeat: {count: 5, step: [0.058, 0, 0], scatter: [0, 0, 0.03], vary: 0.2}}

  - id: book-open
    lods: [{reach: 30}, {reach: 90, detail: 0.6}]
    parts:
      - {shape: model, model: page, turn: [0, 0, 10], repeat: {count: 2, spin: 180}}
      - {shape: box, at: [0, 0.02, 0.3], size: [0.04, 0.02, 0.3], colour: '#d22a2e', glow: 0.5}

  - id: book-shut
    lods: [{reach: 60}]
    parts:
      - {shape: box, size: [0.43, 0.02, 0.6], colour: '#27507a',
         repeat: {count: 2, step: [0, 0.09, 0]}}
      - {shape: box, at: [0, 0.045, 0], size: [0.39, 0.08, 0.56], colour: '#e6d8bc'}
      - {shape: box, at: [0, 0.1, -0.08], turn: [0, 45, 0], size: [0.12, 0.01, 0.12],
         colour: '#f0b858'}

  # Timber and rope

  - id: pole
    lods: [{reach: 40}, {reach: 110, detail: 0.6}]
    parts:
      - {shape: tube, sides: 6, colour: '#5e4334', mottle: 0.15,
         path: [{radius: 1.1}, {at: [0, 0, -10], radius: 0.9}]}

  - id: rope
    lods: [{reach: 110}]
    parts:
      - {shape: tube, sides: 4, rings: 2, shading: smooth, colour: '#a88f66', glow: 0.25,
         path: [{radius: 1}, {at: [0, 0, -10], radius: 1}]}

  - id: swag # Rope and pennants below a deck's edge.
    variants: 2
    lods: [{reach: 55}]
    parts:
      - {shape: tube, sides: 3, shading: smooth, colour: '#cdb482',
         path: [{radius: 0.08}, {at: [0, -0.8, -1.6], radius: 0.08},
                {at: [0, -1.2, -3.8], radius: 0.08}, {at: [0, -1.2, -6.2], radius: 0.08},
                {at: [0, -0.8, -8.4], radius: 0.08}, {at: [0, 0, -10], radius: 0.08}]}
      - {shape: lathe, sides: 4, at: [0, -1.15, -3.2], size: [0.1, 1, 1], colour: '#efe4d2',
         path: [{at: [0, -1.1, 0]}, {radius: 0.26}],
         repeat: {count: 4, step: [0, 0, -1.2], wobble: [5, 0, 12], vary: 0.15}}

  - id: lantern-frame
    parts:
      - {shape: lathe, sides: 6, colour: '#2a1c1c', capped: true, least: 0.8,
         path: [{at: [0, 0.33, 0], radius: 0.2}, {at: [0, 0.42, 0], radius: 0.14}]}
      - {shape: lathe, sides: 4, colour: '#c4262c', least: 0.8,
         path: [{at: [0, -0.75, 0]}, {at: [0, -0.7, 0], radius: 0.05}, {at: [0, -0.36, 0]}]}

  - id: lantern-lit
    lods: [{reach: 22}, {reach: 110, detail: 0.7}]
    parts:
      - {shape: model, model: lantern-frame}
      - {shape: lathe, sides: 8, shading: smooth, glow: 0.95,
         path: [{at: [0, -0.38, 0], colour: '#fff6d8'},
                {at: [0, -0.32, 0], radius: 0.22, colour: '#ff9a3a', least: 0.8},
                {at: [0, -0.1, 0], radius: 0.33, colour: '#ffeab0'},
                {at: [0, 0.16, 0], radius: 0.31, colour: '#ffc661', least: 0.6},
                {at: [0, 0.35, 0], radius: 0.17, colour: '#f0702a'}]}

  - id: lantern-dark
    lods: [{reach: 22}, {reach: 70, detail: 0.55}]
    parts:
      - {shape: model, model: lantern-frame}
      - {shape: lathe, sides: 8, colour: '#e8dcd4', under: '#8d8598',
         path: [{at: [0, -0.38, 0]}, {at: [0, -0.32, 0], radius: 0.22, least: 0.8},
                {at: [0, -0.1, 0], radius: 0.33}, {at: [0, 0.16, 0], radius: 0.31, least: 0.8},
                {at: [0, 0.35, 0], radius: 0.17}]}

  - id: post
    variants: 3
    lods: [{reach: 16}, {reach: 100, detail: 0.5}]
    parts:
      - {shape: tube, sides: 6, colour: '#6a4a38', under: '#33231f', noise: 0.03, mottle: 0.15,
         path: [{at: [0, -1.1, 0], radius: 0.16}, {at: [0, 1.3, 0.06], radius: 0.13, least: 0.8},
                {at: [0, 2.65, 0.05], radius: 0.1},
                {at: [0, 3.05, -0.25], radius: 0.08, least: 0.8},
                {at: [0, 3.05, -0.75], radius: 0.055}, {at: [0, 2.55, -0.75], radius: 0.01}]}
      - {shape: lathe, sides: 6, shading: smooth, colour: '#cdb482', under: '#7a6644', least: 0.8,
         path: [{radius: 0.15}, {at: [0, 0.05, 0], radius: 0.21}, {at: [0, 0.12, 0], radius: 0.14}],
         repeat: {count: 2, step: [0, 0.11, 0], wobble: [8, 30, 8]}}
      - {shape: model, model: lantern-lit, at: [0, 2.35, -0.75], size: [0.8, 0.8, 0.8]}

  - id: fallen
    parts:
      - {shape: lathe, sides: 4, size: [0.55, 1, 1], shading: smooth, colour: '#c42a2a',
         mottle: 0.3,
         path: [{radius: 0.12}, {at: [0, 0.01, 0], colour: '#e8542e'}]}

  - id: litter # Fallen leaves, which lie flat.
    variants: 3
    lods: [{reach: 28}]
    parts:
      - {shape: model, model: fallen, at: [0, 0.012, 0],
         repeat: {count: 16, step: [0, 0.001, 0], scatter: [1.1, 0, 1.1], wobble: [0, 180, 0],
                  vary: 0.35}}

  - id: grass # A clump, among cushions and stones, on a deck of moss.
    variants: 4
    lods: [{reach: 14}, {reach: 45, detail: 0.6}]
    parts:
      - {shape: lathe, sides: 8, colour: '#6c9440', noise: 0.02, grain: 0.3, mottle: 0.2,
         path: [{at: [0, -0.03, 0], radius: 0.55, flutes: 0.25, colour: '#446830'}, {at: [0, 0.12, 0]}],
         repeat: {count: 2, scatter: [0.9, 0, 0.9], wobble: [0, 180, 0], vary: 0.5}}
      - {shape: lathe, sides: 5, at: [1, 0, 0], size: [1, 1, 0.7], colour: '#a8a4a0', capped: true,
         least: 0.8, path: [{radius: 0.2, colour: '#5c6058'}, {at: [0, 0.06, 0], radius: 0.15}],
         repeat: {scatter: [0.3, 0, 0.9], wobble: [0, 180, 0], vary: 0.6}}
      - {shape: lathe, sides: 3, shading: round, colour: '#b4d468', under: '#5a8038', mottle: 0.2,
         glow: 0.12, least: 0.8, path: [{radius: 0.035}, {at: [0, 0.3, -0.1]}],
         repeat: {count: 14, spin: 137, scatter: [0.45, 0, 0.45], wobble: [18, 0, 18], vary: 0.4}}
      - {shape: lathe, sides: 5, at: [0, 0.14, 0], shading: smooth, colour: '#fff4d8', glow: 0.4,
         path: [{radius: 0.06}, {at: [0, 0.02, 0], colour: '#ffd23c'}],
         repeat: {count: 3, scatter: [0.6, 0.03, 0.6], wobble: [20, 0, 20]}}

  - id: ring # Painted on the boards at a checkpoint.
    lods: [{reach: 70}]
    parts:
      - {shape: lathe, sides: 28, at: [0, 0.008, 0], shading: smooth, colour: '#e6d8bc',
         mottle: 0.12, glow: 0.3, path: [{radius: 2.5}, {radius: 2.32}]}
      - {shape: lathe, sides: 4, at: [0, 0.008, -2.95], size: [0.5, 1, 1], shading: smooth,
         colour: '#e6d8bc', glow: 0.3, path: [{radius: 0.34}, {}], repeat: {count: 8, spin: 45}}

  - id: gate # For a deck 12 m wide.
    occlusion: 0.7
    lods: [{reach: 50}, {reach: 2000, detail: 0.55}]
    parts:
      - {shape: lathe, sides: 8, at: [3.9, 0, 0], colour: '#e0452c', shading: smooth,
         path: [{at: [0, 0.8, 0], radius: 0.42, colour: '#a82a24'},
                {at: [-0.12, 4, 0], radius: 0.38}, {at: [-0.25, 7.4, 0], radius: 0.34}],
         repeat: {count: 2, spin: 180}}
      - {shape: lathe, sides: 8, at: [3.9, 0, 0], colour: '#2a2024', capped: true,
         path: [{at: [0, -1.4, 0], radius: 0.5}, {at: [0, 0.85, 0], radius: 0.5}],
         repeat: {count: 2, spin: 180}}
      - {shape: box, at: [0, 5.7, 0], size: [9.8, 0.55, 0.3], colour: '#e0452c'}
      - {shape: box, at: [0, 7.25, 0], size: [10.2, 0.5, 0.6], colour: '#e0452c'}
      - {shape: box, at: [0, 6.5, 0], size: [0.95, 1.3, 0.4], colour: '#2a2024'}
      - {shape: box, at: [0, 6.5, 0], turn: [0, 0, 45], size: [0.45, 0.45, 0.5], colour: '#ffd98a',
         glow: 0.8}
      - {shape: tube, sides: 4, capped: true, colour: '#2a2024',
         path: [{at: [-6.2, 8.45, 0], radius: 0.36}, {at: [-4.4, 7.9, 0], radius: 0.55},
                {at: [0, 7.65, 0], radius: 0.6}, {at: [4.4, 7.9, 0], radius: 0.55},
                {at: [6.2, 8.45, 0], radius: 0.36}]}
      - {shape: model, model: lantern-lit, at: [-2, 4.95, 0], size: [1.15, 1.15, 1.15],
         repeat: {count: 3, step: [2, 0, 0]}}

  # The player's gear. The spool and the claw move, so they stand apart.

  - id: launcher
    occlusion: 0.55
    parts:
      - {shape: tube, sides: 8, shading: smooth, colour: '#3f909a', under: '#24545e', mottle: 0.1,
         grain: 0.05, noise: 0.003,
         path: [{at: [0, -0.1, 0.42], radius: 0.07}, {at: [0, -0.065, 0.2], radius: 0.06},
                {at: [0, -0.052, 0.08], radius: 0.046}]}
      - {shape: tube, sides: 8, capped: true, colour: '#e6d8bc',
         path: [{at: [0, -0.055, 0.11], radius: 0.057}, {at: [0, -0.052, 0.075], radius: 0.055}]}
      - {shape: tube, sides: 8, shading: smooth, colour: '#c08a5c', capped: true,
         path: [{at: [0, -0.052, 0.08], radius: 0.04}, {at: [0, -0.056, -0.03], radius: 0.036},
                {at: [0, -0.06, -0.08], radius: 0.05}, {at: [0, -0.064, -0.12], radius: 0.042}]}
      - {shape: blob, sides: 5, at: [-0.033, -0.056, -0.125], size: [0.027, 0.07, 0.05],
         shading: smooth, colour: '#d09a6a', repeat: {count: 4, step: [0.022, 0, 0]}}
      - {shape: tube, sides: 8, capped: true, colour: '#5c4a52',
         path: [{at: [0, 0, 0.13], radius: 0.02}, {at: [0, 0, 0.09], radius: 0.036},
                {at: [0, 0, -0.06], radius: 0.038}, {at: [0, 0, -0.2], radius: 0.025}]}
      - {shape: tube, sides: 8, capped: true, colour: '#f0b858', glow: 0.17,
         path: [{at: [0, 0, -0.185], radius: 0.029}, {at: [0, 0, -0.215], radius: 0.03},
                {at: [0, 0, -0.24], radius: 0.04}]}
      - {shape: tube, sides: 8, capped: true, colour: '#f0b858', glow: 0.17, at: [0, 0, 0.085],
         path: [{radius: 0.041}, {at: [0, 0, -0.016], radius: 0.042}],
         repeat: {count: 2, step: [0, 0, -0.125]}}
      - {shape: tube, sides: 8, capped: true, colour: '#5fe6ff', glow: 0.9, at: [0, 0, -0.09],
         path: [{radius: 0.038}, {at: [0, 0, -0.008], radius: 0.037}],
         repeat: {count: 3, step: [0, 0, -0.03], shrink: 0.16}}
      - {shape: box, at: [0.026, 0.04, 0], size: [0.006, 0.05, 0.022], colour: '#b07c34',
         repeat: {count: 2, step: [-0.052, 0, 0]}}

  - id: spool
    parts:
      - {shape: tube, sides: 8, colour: '#7ff0ff', glow: 0.9, mottle: 0.35,
         path: [{at: [-0.018, 0, 0], radius: 0.026}, {at: [0.018, 0, 0], radius: 0.026}]}
      - {shape: tube, sides: 12, capped: true, colour: '#f0b858', glow: 0.17, at: [0.016, 0, 0],
         path: [{radius: 0.039, flutes: 0.16}, {at: [0.006, 0, 0], radius: 0.037, flutes: 0.16}],
         repeat: {count: 2, spin: 180}}

  - id: barb
    parts:
      - {shape: tube, sides: 4, colour: '#d8fdff', glow: 0.7, mottle: 0.4,
         path: [{at: [0, -0.01, 0], radius: 0.008, colour: '#2aa6dc'},
                {at: [0, 0.025, -0.042], radius: 0.011}, {at: [0, 0.085, -0.03]}]}

  - id: prongs
    parts:
      - {shape: model, model: barb, repeat: {count: 3, spin: 120}}
      - {shape: model, model: shard, size: [0.08, 0.1, 0.08]}

  - id: claw
    parts:
      - {shape: model, model: prongs, turn: [-90, 0, 0]}

  # The player, as an onlooker sees them.

  - id: body # About the hips.
    parts:
      - {shape: lathe, sides: 10, size: [1, 1, 0.75], shading: smooth, colour: '#2f6f78',
         path: [{at: [0, -0.1, 0], colour: '#173842'}, {at: [0, -0.2, 0], radius: 0.26},
                {at: [0, 0.1, 0], radius: 0.18}, {at: [0, 0.4, 0], radius: 0.22},
                {at: [0, 0.54, 0], radius: 0.06}]}
      - {shape: lathe, sides: 10, size: [1, 1, 0.78], colour: '#7a4a30',
         path: [{at: [0, 0.05, 0], radius: 0.205}, {at: [0, 0.14, 0], radius: 0.195}]}
      - {shape: box, at: [0, 0.095, -0.155], size: [0.08, 0.08, 0.03], colour: '#f0b858', glow: 0.2}
      - {shape: lathe, sides: 10, size: [1, 1, 0.85], shading: smooth, colour: '#f0c04a',
         path: [{at: [0, 0.42, 0]}, {at: [0, 0.36, 0], radius: 0.3, flutes: 0.08},
                {at: [0, 0.5, 0], radius: 0.2}, {at: [0, 0.57, 0], radius: 0.08}]}

  - id: head # About the neck.
    parts:
      - {shape: blob, sides: 10, at: [0, 0.17, 0], size: [0.32, 0.32, 0.31], shading: smooth,
         colour: '#e8b48c'}
      - {shape: blob, sides: 8, at: [0, 0.19, 0.05], size: [0.35, 0.32, 0.3], shading: smooth,
         colour: '#33231f'}
      - {shape: blob, sides: 6, at: [-0.058, 0.185, -0.138], size: [0.036, 0.056, 0.03],
         colour: '#1c1214', repeat: {count: 2, step: [0.116, 0, 0]}}
      - {shape: blob, sides: 4, at: [0, 0.145, -0.155], size: [0.04, 0.04, 0.04], colour: '#d8946c'}
      - {shape: box, at: [0, 0.095, -0.132], size: [0.06, 0.012, 0.02], colour: '#8a3a34'}
      - {shape: lathe, sides: 14, turn: [10, 0, 0], colour: '#e6cf98', mottle: 0.08,
         path: [{at: [0, 0.32, 0], colour: '#7a6644'}, {at: [0, 0.26, 0], radius: 0.42},
                {at: [0, 0.37, 0], radius: 0.17}, {at: [0, 0.48, 0], colour: '#c4262c'}]}

  - id: cloak # It hangs from the neck.
    parts:
      - {shape: lathe, sides: 14, size: [1, 1, 0.36], shading: smooth, colour: '#f0c04a',
         under: '#e08a2c', noise: 0.03, grain: 0.2,
         path: [{at: [0, -0.75, 0.62]}, {at: [0, -0.98, 0.66], radius: 0.42, flutes: 0.3},
                {at: [0, -0.5, 0.54], radius: 0.34, flutes: 0.2},
                {at: [0, -0.12, 0.3], radius: 0.25}, {at: [0, 0, 0.15]}]}

  - id: limb
    parts:
      - {shape: tube, sides: 7, shading: smooth, colour: '#28505c',
         path: [{at: [0, 0, 1.5]}, {radius: 1}, {at: [0, 0, -10], radius: 0.82},
                {at: [0, 0, -11.5]}]}

  - id: boot # About the ankle.
    parts:
      - {shape: tube, sides: 7, capped: true, shading: smooth, colour: '#7a4a30', under: '#33231f',
         path: [{at: [0, 0.16, 0], radius: 0.085}, {at: [0, -0.02, 0.01], radius: 0.075},
                {at: [0, -0.04, -0.08], radius: 0.065}, {at: [0, -0.05, -0.19], radius: 0.045}]}

  - id: shadow
    parts:
      - {shape: lathe, sides: 12, shading: smooth, colour: '#5a4436',
         path: [{radius: 0.45}, {colour: '#33231f'}]}
