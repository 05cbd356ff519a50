# The models of the desert's sorts. docs/models.md explains the keys. Each stands on its origin,
# and goes on below it for the sake of slopes. Walls run along z, as rows lay them, and buildings
# face -z. Shots meet the bulks in desert.yaml, so change the two together.
kind: models
models:
  # Pieces. Those that go on a wall face -z, from the plane z = 0.

  - id: block # A unit cube. Barriers are built of them.
    variants: 4
    parts: [{shape: box, colour: '#d2a274', under: '#b07e56', noise: 0.05, grain: 0.6, mottle: 0.06}]

  - id: mud # A unit cube on its origin, which leans in a little.
    parts:
      - {shape: lathe, sides: 4, capped: true, turn: [0, 45, 0], colour: '#dcb080', glow: 0.12,
         path: [{at: [0, -0.5, 0], radius: 0.73, colour: '#9c6c48'}, {radius: 0.72, colour: '#b4845a', least: 0.6},
                {at: [0, 0.22, 0], radius: 0.71, colour: '#d0a070', least: 0.6}, {at: [0, 1, 0], radius: 0.69}]}

  - id: bricks # Where the plaster has come away.
    parts:
      - {shape: sheet, size: [0.34, 1, 0.12], at: [-0.38, 0, -0.03], turn: [-90, 0, 0], colour: '#b07850', mottle: 0.15,
         repeat: {count: 3, step: [0.38, 0, 0], vary: 0.1}}
      - {shape: sheet, size: [0.34, 1, 0.12], at: [-0.19, 0.155, -0.03], turn: [-90, 0, 0], colour: '#b88058', mottle: 0.15,
         repeat: {count: 2, step: [0.38, 0, 0], vary: 0.1}}
      - {shape: sheet, size: [0.34, 1, 0.12], at: [0.19, -0.155, -0.03], turn: [-90, 0, 0], colour: '#a87048', mottle: 0.15}

  - id: window
    parts:
      - {shape: sheet, size: [0.7, 1, 0.85], at: [0, 0, -0.05], turn: [-90, 0, 0], colour: '#382c38'}
      - {shape: box, size: [1.1, 0.12, 0.24], at: [0, 0.48, -0.04], colour: '#6c4a34', least: 0.6}
      - {shape: sheet, size: [0.36, 1, 0.85], at: [0.54, 0, -0.08], turn: [-90, 0, 0], colour: '#3c8c94', glow: 0.1, least: 0.6}
      - {shape: sheet, size: [0.05, 1, 0.85], at: [0, 0, -0.07], turn: [-90, 0, 0], colour: '#8c6848', least: 0.9}

  - id: door
    parts:
      - {shape: sheet, size: [1.5, 1, 2.9], at: [0, 0.8, -0.07], turn: [-90, 0, 0], colour: '#f0dcb8', glow: 0.1, least: 0.6}
      - {shape: sheet, size: [1.1, 1, 2.7], at: [0, 0.7, -0.1], turn: [-90, 0, 0], colour: '#2c7c8c', under: '#24546c', glow: 0.15}
      - {shape: sheet, size: [0.03, 1, 2.7], at: [-0.27, 0.7, -0.12], turn: [-90, 0, 0], colour: '#1c4458', least: 0.9,
         repeat: {count: 3, step: [0.27, 0, 0]}}
      - {shape: box, size: [1.8, 0.16, 0.3], at: [0, 2.3, -0.06], colour: '#6c4a34', least: 0.6}

  - id: jar
    parts:
      - {shape: lathe, sides: 7, shading: smooth, colour: '#c8683c', under: '#7c4430',
         path: [{at: [0, -0.05, 0], radius: 0.14}, {at: [0, 0.36, 0], radius: 0.29}, {at: [0, 0.62, 0], radius: 0.11},
                {at: [0, 0.72, 0], radius: 0.16}, {at: [0, 0.6, 0], colour: '#302020'}]}

  - id: stone
    parts: [{shape: blob, sides: 5, rings: 3, size: [1, 0.7, 0.85], colour: '#c49468', under: '#845c48', noise: 0.14, grain: 0.5, mottle: 0.1}]

  - id: rubble
    parts:
      - {shape: box, size: [0.22, 0.14, 0.36], at: [0, 0.03, 0], colour: '#c08c60', under: '#94684c', mottle: 0.12, noise: 0.03, grain: 0.2,
         repeat: {count: 4, scatter: [0.3, 0.02, 1.6], wobble: [15, 90, 15], vary: 0.3}}

  # Walls

  - id: wall
    variants: 4
    lods: &built [{reach: 22}, {reach: 55, detail: 0.7}, {reach: 2000, detail: 0.4}]
    parts:
      - {shape: model, model: mud, size: [0.62, 2.45, 4.3]}
      - {shape: tube, sides: 5, rings: 3, capped: true, colour: '#e4bc8c', noise: 0.07, grain: 0.9, least: 0.6,
         path: [{at: [0, 2.38, -2.12], radius: 0.33}, {at: [0, 2.38, 2.12], radius: 0.33}]}
      - {shape: model, model: mud, size: [0.86, 2.8, 0.7], at: [0, 0, 1.9], least: 0.6}
      - {shape: model, model: bricks, at: [0.3, 1.2, -0.2], turn: [0, -90, 0], least: 0.9, repeat: {count: 2, spin: 180, scatter: [0, 0.6, 1]}}
      - {shape: model, model: rubble, at: [0.65, 0, 0], least: 0.9}

  - id: low-wall
    variants: 4
    lods: *built
    parts:
      - {shape: model, model: mud, size: [0.56, 1.26, 4.2]}
      - {shape: box, size: [0.6, 0.18, 0.78], at: [0, 1.28, -1.66], colour: '#e0b484', under: '#bc8c60', noise: 0.04, grain: 0.4, mottle: 0.08,
         least: 0.6, repeat: {count: 5, step: [0, 0, 0.83], wobble: [2, 3, 2]}}
      - {shape: model, model: bricks, at: [0.27, 0.7, 0], turn: [0, -90, 0], least: 0.9, repeat: {count: 2, spin: 180, scatter: [0, 0.2, 1.3]}}
      - {shape: model, model: rubble, at: [0.62, 0, 0], least: 0.9, repeat: {count: 2, spin: 180}}

  - id: fallen-wall
    variants: 3
    lods: *built
    parts:
      - {shape: model, model: mud, size: [0.56, 0.42, 4.2]}
      - {shape: box, size: [0.54, 0.2, 0.6], at: [0, 0.46, -1.7], colour: '#d8a878', under: '#b4845a', noise: 0.05, grain: 0.4, mottle: 0.1,
         least: 0.6, repeat: {count: 6, step: [0, 0, 0.68], scatter: [0.03, 0.05, 0.04], wobble: [6, 10, 6]}}
      - {shape: model, model: rubble, at: [0.65, 0, 0], least: 0.9, repeat: {count: 3, spin: 180}}

  - id: bag
    parts:
      - {shape: tube, sides: 5, shading: smooth, size: [1.35, 0.8, 1], colour: '#c8ac78', under: '#806c4c', mottle: 0.1,
         path: [{at: [0, 0, -0.4]}, {at: [0, 0, -0.3], radius: 0.21}, {at: [0, 0, 0.3], radius: 0.21}, {at: [0, 0, 0.4]}]}

  - id: courses # Two, of sandbags.
    parts:
      - {shape: model, model: bag, at: [0, 0, -1.2], repeat: {count: 4, step: [0, 0, 0.72], wobble: [3, 6, 8]}}
      - {shape: model, model: bag, at: [0, 0.23, -0.96], repeat: {count: 4, step: [0, 0, 0.72], wobble: [3, 6, 8]}}

  - id: sandbags
    variants: 2
    lods: [{reach: 30}, {reach: 2000, detail: 0.4}]
    parts:
      - {shape: box, size: [0.36, 2.1, 2.8], at: [0, 0.25, 0], colour: '#ac946c', under: '#74644c'}
      - {shape: model, model: courses, at: [0, 0.08, 0], least: 0.9, repeat: {count: 3, step: [0, 0.46, 0]}}

  # Buildings

  - id: hut # 7 m by 5.6 m, and 3.4 m high.
    parts:
      - {shape: model, model: mud, size: [7, 3.3, 5.6]}
      - {shape: box, size: [7.06, 0.3, 5.7], at: [0, 3.35, 0], colour: '#e8c494', under: '#c49464', noise: 0.06}
      - {shape: box, size: [0.14, 0.14, 6.4], at: [-2.7, 2.95, 0], colour: '#6c4a34', least: 0.6, repeat: {count: 7, step: [0.9, 0, 0], scatter: [0.08, 0.03, 0.1]}}
      - {shape: model, model: door, at: [-1.4, 0, -2.76]}
      - {shape: model, model: window, at: [1.6, 1.8, -2.76], repeat: {count: 2, spin: 180}}
      - {shape: model, model: window, at: [3.46, 1.8, 0], turn: [0, -90, 0], mirror: true}
      - {shape: model, model: bricks, at: [-2, 0.8, 2.8], turn: [0, 180, 0], least: 0.9, repeat: {count: 2, spin: 180, scatter: [0.7, 0.1, 0]}}
      - {shape: model, model: jar, at: [0.2, 0, -3.05], least: 0.9}

  - id: house
    variants: 2
    lods: *built
    parts:
      - {shape: model, model: hut}
      - {shape: model, model: mud, size: [3.2, 2.3, 3.6], at: [1.7, 3.4, 0.8]}
      - {shape: box, size: [3.3, 0.24, 3.7], at: [1.7, 5.72, 0.8], colour: '#e8c494', under: '#c49464', noise: 0.05}
      - {shape: model, model: window, at: [1.5, 4.7, -0.98]}
      - {shape: box, size: [1.3, 1.1, 0.05], at: [1.9, 3.05, -2.93], colour: '#b03830', under: '#6c2030', glow: 0.12, least: 0.6}

  - id: dome
    variants: 2
    lods: *built
    parts:
      - {shape: model, model: hut}
      - {shape: lathe, sides: 10, shading: smooth, at: [0, 3.45, 0], colour: '#ecca9c', under: '#c49464', noise: 0.04,
         path: [{radius: 2.4}, {at: [0, 0.9, 0], radius: 2.1, least: 0.6}, {at: [0, 1.65, 0], radius: 1.35}, {at: [0, 2.05, 0], radius: 0.4, least: 0.6},
                {at: [0, 2.35, 0]}]}

  - id: tower
    lods: *built
    parts:
      - {shape: lathe, sides: 10, capped: true, colour: '#dcb080', mottle: 0.05, noise: 0.04,
         path: [{at: [0, -1.5, 0], radius: 2.15, colour: '#9c6c48'}, {at: [0, 1, 0], radius: 2, colour: '#cc9c6c'}, {at: [0, 6.4, 0], radius: 1.7},
                {at: [0, 6.7, 0], radius: 2, colour: '#a87850', least: 0.6}, {at: [0, 7.6, 0], radius: 2, colour: '#e8c494'}]}
      - {shape: box, size: [0.66, 0.6, 0.3], at: [0, 7.85, -1.76], colour: '#e8c494', least: 0.6, repeat: {count: 10, spin: 36}}
      - {shape: sheet, size: [0.26, 1, 0.9], at: [0, 5, -1.85], turn: [-87, 0, 0], colour: '#382c38', repeat: {count: 5, spin: 72}}
      - {shape: box, size: [0.06, 3, 0.06], at: [0, 9, 0], colour: '#6c4a34', least: 0.6}
      - {shape: box, size: [1.3, 0.7, 0.03], at: [0.68, 10.1, 0], colour: '#2c9484', glow: 0.2, noise: 0.12, least: 0.6}

  - id: gate # It spans 4.4 m, along z.
    lods: *built
    parts:
      - {shape: model, model: mud, size: [1.1, 4, 1.1], at: [0, 0, 2.75], repeat: {count: 2, spin: 180}}
      - {shape: box, size: [0.9, 0.26, 7.1], at: [0, 3.3, 0], colour: '#6c4a34'}
      - {shape: box, size: [0.8, 0.9, 5.4], at: [0, 3.88, 0], colour: '#e4bc8c', under: '#c49464', noise: 0.05}
      - {shape: sheet, size: [0.3, 1, 0.3], at: [0.46, 3.9, -1.8], turn: [-90, -90, 0], colour: '#2c8c9c', glow: 0.15, least: 0.6, mirror: true,
         repeat: {count: 7, step: [0, 0, 0.6]}}

  - id: ruin # The corner of a house, with a wall along -x and another along +z.
    variants: 2
    lods: *built
    parts:
      - {shape: model, model: mud, size: [2, 3.3, 0.6], at: [1.3, 0, -2]}
      - {shape: model, model: mud, size: [1.4, 2.3, 0.56], at: [-0.3, 0, -2]}
      - {shape: model, model: mud, size: [1.8, 1.35, 0.52], at: [-1.8, 0, -2]}
      - {shape: model, model: mud, size: [0.56, 2.7, 2.2], at: [2, 0, -0.7]}
      - {shape: model, model: mud, size: [0.52, 1.35, 2.4], at: [2, 0, 1.5]}
      - {shape: box, size: [0.5, 0.3, 0.5], at: [0.3, 2.42, -2], colour: '#c08c60', noise: 0.06, grain: 0.3, least: 0.6,
         repeat: {count: 2, step: [-1.5, -0.98, 0], wobble: [5, 10, 8]}}
      - {shape: box, size: [0.14, 0.14, 2.6], at: [0.7, 2.7, -1.1], turn: [16, 8, 0], colour: '#5c4030', least: 0.6, repeat: {count: 2, step: [0.7, 0.1, 0], wobble: [9, 9, 0]}}
      - {shape: model, model: bricks, at: [1.2, 1.9, -2.29], least: 0.9, repeat: {count: 2, step: [-1.6, -0.9, 0]}}
      - {shape: model, model: bricks, at: [0.6, 1.3, -1.71], turn: [0, 180, 0], least: 0.9}
      - {shape: model, model: rubble, at: [1, 0, 0], least: 0.9, repeat: {count: 4, spin: 70, scatter: [0.6, 0, 0.3]}}

  # What people have left about

  - id: well
    lods: *built
    parts:
      - {shape: lathe, sides: 10, colour: '#c8a884', mottle: 0.16, noise: 0.03, grain: 0.3,
         path: [{at: [0, -0.6, 0], radius: 1.05, colour: '#846450'}, {at: [0, 1.1, 0], radius: 0.98}, {at: [0, 1.12, 0], radius: 1.08, least: 0.6},
                {at: [0, 1.33, 0], radius: 1.06, colour: '#e4cca4'}, {at: [0, 1.33, 0], radius: 0.75}, {at: [0, 0.9, 0], colour: '#202030'}]}
      - {shape: box, size: [0.12, 1.5, 0.12], at: [0.88, 2, 0], colour: '#6c4a34', mirror: true}
      - {shape: tube, sides: 5, capped: true, colour: '#845c3c', path: [{at: [-1.1, 2.6, 0], radius: 0.08}, {at: [1.1, 2.6, 0], radius: 0.08}]}
      - {shape: box, size: [0.025, 0.55, 0.025], at: [0, 2.3, 0], colour: '#d8c8a0', least: 0.9}
      - {shape: lathe, sides: 6, capped: true, at: [0, 1.8, 0], colour: '#58707c', least: 0.6, path: [{radius: 0.11}, {at: [0, 0.26, 0], radius: 0.16}]}
      - {shape: model, model: jar, at: [1.2, 0, 0.45], least: 0.9}

  - id: wheel # About y.
    parts:
      - {shape: lathe, sides: 10, colour: '#5c4030',
         path: [{radius: 0.55}, {radius: 0.66}, {at: [0, 0.1, 0], radius: 0.66}, {at: [0, 0.1, 0], radius: 0.55}, {radius: 0.55}]}
      - {shape: box, size: [1.14, 0.06, 0.06], at: [0, 0.05, 0], colour: '#a07848', least: 0.6, repeat: {count: 4, spin: 45}}

  - id: cart # On its side, with a wheel in the air.
    lods: *built
    parts:
      - {shape: box, size: [0.1, 0.33, 2.8], at: [-0.3, -0.1, 0], colour: '#a47848', under: '#745034', mottle: 0.2, noise: 0.015,
         repeat: {count: 5, step: [0, 0.315, 0], scatter: [0.015, 0, 0.08]}}
      - {shape: box, size: [0.8, 0.08, 2.7], at: [0.05, 1.3, 0], colour: '#3c8088', mottle: 0.15}
      - {shape: box, size: [0.75, 1.7, 0.08], at: [0.05, 0.43, 1.3], colour: '#94683c', under: '#64442c', repeat: {count: 2, step: [0, 0, -2.6]}}
      - {shape: box, size: [0.1, 1.5, 0.1], at: [-0.42, 0.68, 0.3], colour: '#4c3428', least: 0.6}
      - {shape: model, model: wheel, at: [-0.55, 0.62, 0.3], turn: [0, 0, 78], least: 0.6}
      - {shape: model, model: wheel, at: [1.2, 0.02, -1.2], turn: [4, 0, 5], least: 0.9}
      - {shape: box, size: [0.08, 0.08, 2], at: [-0.3, 0.18, -2.3], turn: [-8, 6, 0], colour: '#745034', least: 0.6}
      - {shape: model, model: bag, at: [0.35, 0.12, 0.4], least: 0.9, repeat: {count: 3, scatter: [0.3, 0, 0.6], wobble: [5, 60, 5]}}

  - id: crate # 0.9 m wide and 0.68 m high.
    parts:
      - {shape: box, size: [0.86, 0.66, 0.86], at: [0, 0.33, 0], colour: '#b08850', under: '#7c5c38', mottle: 0.1}
      - {shape: box, size: [0.9, 0.09, 0.9], at: [0, 0.05, 0], colour: '#745034', least: 0.6, repeat: {count: 2, step: [0, 0.585, 0]}}
      - {shape: box, size: [0.09, 0.66, 0.09], at: [0.41, 0.33, 0.41], colour: '#745034', least: 0.9, repeat: {count: 4, spin: 90}}

  - id: crates
    variants: 2
    lods: *built
    parts:
      - {shape: box, size: [0.8, 0.6, 1.7], at: [0, -0.28, 0], colour: '#5c4430'}
      - {shape: model, model: crate, at: [0, 0, -0.46], repeat: {count: 2, step: [0, 0, 0.92], wobble: [0, 3, 0]}}
      - {shape: model, model: crate, at: [0, 0.68, -0.45], repeat: {count: 2, step: [0, 0, 0.9], wobble: [0, 6, 0]}}
      - {shape: model, model: jar, at: [0.1, 0, 1.2], least: 0.6}

  - id: stall
    lods: *built
    parts:
      - {shape: box, size: [0.09, 3, 0.09], at: [1.5, 1, 1.5], colour: '#6c4a34', repeat: {count: 4, spin: 90}}
      - {shape: box, size: [0.56, 0.04, 3.4], at: [-1.4, 2.5, 0], turn: [-6, 0, 0], colour: '#c44030', glow: 0.25, repeat: {count: 3, step: [1.12, 0, 0]}}
      - {shape: box, size: [0.56, 0.04, 3.4], at: [-0.84, 2.5, 0], turn: [-6, 0, 0], colour: '#f4e0b4', glow: 0.25, repeat: {count: 3, step: [1.12, 0, 0]}}
      - {shape: box, size: [2.6, 1.5, 1], at: [0, 0.2, 0], colour: '#a47848', under: '#5c4030'}
      - {shape: blob, sides: 5, rings: 3, size: [0.3, 0.26, 0.36], at: [0, 1.06, 0], colour: '#8cac3c', under: '#3c6830', least: 0.9,
         repeat: {count: 8, scatter: [1.1, 0, 0.3], wobble: [0, 90, 0]}}

  - id: jars
    variants: 2
    lods: [{reach: 25}, {reach: 70, detail: 0.6}]
    parts: [{shape: model, model: jar, at: [0.32, 0, 0], repeat: {count: 3, spin: 120, vary: 0.25}}]

  - id: pole
    lods: [{reach: 50}, {reach: 400, detail: 0.5}]
    parts:
      - {shape: tube, sides: 5, capped: true, colour: '#745840', path: [{at: [0, -1, 0], radius: 0.13}, {at: [0.15, 6.5, 0], radius: 0.09}]}
      - {shape: box, size: [1.5, 0.1, 0.1], at: [0.14, 6, 0], turn: [0, 0, -5], colour: '#745840'}
      - {shape: box, size: [0.08, 0.16, 0.08], at: [-0.46, 6.17, 0], colour: '#d8e8e4', least: 0.9, repeat: {count: 2, step: [1.2, -0.1, 0]}}

  - id: fence # 6 m of wire, with a warning on its post.
    variants: 2
    lods: [{reach: 30}, {reach: 110, detail: 0.5}]
    parts:
      - {shape: tube, sides: 3, colour: '#6c5040', noise: 0.06, path: [{at: [0, -0.6, 0], radius: 0.07}, {at: [0, 1.5, 0], radius: 0.06}]}
      - {shape: box, size: [0.03, 0.36, 0.36], at: [0, 1.3, 0], turn: [45, 0, 0], colour: '#c83828', glow: 0.2}
      - {shape: tube, sides: 3, colour: '#584c4c', least: 0.9, repeat: {count: 2, step: [0, -0.45, 0]},
         path: [{at: [0, 0.9, -3.05], radius: 0.012}, {at: [0, 1.05, 0], radius: 0.012}, {at: [0, 0.9, 3.05], radius: 0.012}]}

  # Rock

  - id: boulder
    variants: 5
    lods: [{reach: 25}, {reach: 70, detail: 0.7}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: lathe, sides: 8, twist: 40, colour: '#c89468', noise: 0.12, grain: 0.7, mottle: 0.08,
         path: [{at: [0, -0.9, 0], radius: 1.05, colour: '#6c4c40'}, {at: [0, 0.35, 0], radius: 1.22, colour: '#a87454'},
                {at: [0, 1, 0], radius: 1.14, least: 0.9}, {at: [0, 1.33, 0], radius: 0.92, colour: '#dcac7c'}, {at: [0, 1.45, 0], colour: '#e4b888'}]}
      - {shape: model, model: stone, size: [0.5, 0.5, 0.5], at: [1.35, 0.03, 0], least: 0.9, repeat: {count: 3, spin: 100, vary: 0.5, wobble: [10, 90, 10]}}

  - id: crag
    variants: 4
    lods: [{reach: 45}, {reach: 2000, detail: 0.7}]
    parts:
      - {shape: lathe, sides: 10, twist: 20, colour: '#c89060', noise: 0.28, grain: 1.5, mottle: 0.09,
         path: [{at: [0, -1.5, 0], radius: 2.4, flutes: 0.1, colour: '#845c44'}, {at: [0, 1, 0], radius: 2.2, flutes: 0.14, droop: 0.4, colour: '#bc8458'},
                {at: [0.1, 2.6, 0], radius: 2.1, flutes: 0.2, droop: 0.4, colour: '#dcac78', least: 0.9},
                {at: [-0.1, 3.7, 0], radius: 1.75, flutes: 0.2, droop: -0.5, colour: '#cc9060'}, {at: [0.3, 4.4, 0], colour: '#e8bc88'}]}
      - {shape: model, model: stone, at: [2.15, 0.05, 0], least: 0.9, repeat: {count: 4, spin: 85, vary: 0.4, wobble: [10, 90, 10]}}

  - id: cliff
    variants: 5
    lods: [{reach: 36}, {reach: 80, detail: 0.7}, {reach: 2000, detail: 0.55}]
    parts:
      - {shape: lathe, sides: 14, twist: 12, colour: '#c08458', noise: 0.55, grain: 3.2, mottle: 0.09,
         path: [{at: [0, -4, 0], radius: 5.9, flutes: 0.1, colour: '#845c44'}, {at: [0, 1, 0], radius: 5.25, flutes: 0.12, droop: 0.8, colour: '#b88058'},
                {at: [0.2, 4.2, 0], radius: 5.1, flutes: 0.2, droop: 0.9, colour: '#d09864', least: 0.9},
                {at: [0, 6.4, 0.2], radius: 4.9, flutes: 0.18, droop: 0.5, colour: '#e4b480'},
                {at: [0, 7, 0.2], radius: 5.2, flutes: 0.22, droop: 0.5, colour: '#b87850', least: 0.9},
                {at: [-0.3, 10.4, 0], radius: 4.9, flutes: 0.24, droop: -1, colour: '#cc8c5c', least: 0.9},
                {at: [-0.2, 11.8, 0], radius: 4.3, flutes: 0.2, droop: -1.2, colour: '#dca874'}, {at: [0, 12.6, 0], colour: '#e8bc88'}]}
      - {shape: model, model: stone, size: [1.2, 1.1, 1.2], at: [5.1, 0.05, 0], least: 0.9, repeat: {count: 5, spin: 77, vary: 0.4, wobble: [10, 90, 10]}}

  - id: rocks
    variants: 4
    lods: [{reach: 25}, {reach: 85, detail: 0.7}]
    parts:
      - {shape: model, model: stone, size: [0.8, 0.7, 0.8]}
      - {shape: model, model: stone, size: [0.36, 0.36, 0.36], at: [0.6, 0, 0], least: 0.9, repeat: {count: 2, spin: 110, vary: 0.4, wobble: [10, 90, 10]}}

  - id: pebbles
    variants: 4
    lods: [{reach: 26}]
    parts:
      - {shape: lathe, sides: 4, size: [1.3, 1, 1], colour: '#c8a078', under: '#846454', noise: 0.02, grain: 0.1, mottle: 0.2,
         path: [{at: [0, -0.02, 0], radius: 0.07}, {at: [0, 0.04, 0]}], repeat: {count: 6, scatter: [0.9, 0, 0.9], wobble: [10, 90, 10], vary: 0.6}}

  - id: stones # Flat ones, half under the sand.
    variants: 4
    lods: [{reach: 34}]
    parts:
      - {shape: lathe, sides: 5, size: [1.4, 1, 1], colour: '#d4b088', noise: 0.035, grain: 0.12, mottle: 0.14,
         path: [{at: [0, -0.05, 0], radius: 0.2, colour: '#8c6c50'}, {at: [0, 0.05, 0], radius: 0.13}, {at: [0, 0.06, 0]}],
         repeat: {count: 2, scatter: [0.6, 0, 0.6], wobble: [6, 90, 6], vary: 0.5}}

  - id: mountains # For the horizon, beyond the terrain.
    variants: 4
    parts:
      - {shape: lathe, sides: 12, rings: 2, twist: 40, size: [1.7, 1, 0.8], at: [-100, 0, 0], colour: '#a88878', noise: 13, grain: 30, mottle: 0.06,
         path: [{at: [0, -25, 0], radius: 110, flutes: 0.1, colour: '#c8a078'}, {at: [6, 34, 0], radius: 44, flutes: 0.35, colour: '#a07c78'},
                {at: [-10, 70, 0], colour: '#e0d4dc'}],
         repeat: {count: 3, step: [100, 0, 0], scatter: [20, 0, 25], wobble: [0, 25, 0], vary: 0.35}}

  # Plants

  - id: scrub
    variants: 4
    lods: [{reach: 18}, {reach: 48, detail: 0.6}, {reach: 110, detail: 0.3}]
    parts:
      - {shape: blob, sides: 6, rings: 3, shading: smooth, size: [0.72, 0.7, 0.72], at: [0, 0.18, 0], colour: '#848c54', under: '#505838', noise: 0.06, grain: 0.4}
      - {shape: leaves, leaves: 64, leaf: 0.19, size: [0.98, 0.88, 0.98], at: [0, 0.2, 0], shading: round, colour: '#98a060', under: '#687448', mottle: 0.2, least: 0.5}

  - id: tuft
    variants: 4
    lods: [{reach: 16}, {reach: 36, detail: 0.6}]
    parts:
      - &blades {shape: tube, sides: 3, shading: smooth, turn: [-22, 0, 0], at: [0, -0.03, -0.04], colour: '#e0cc84', under: '#8c7c48',
                 path: [{radius: 0.028}, {at: [0, 0.5, -0.05]}], repeat: {count: 5, spin: 72, wobble: [14, 20, 10], vary: 0.35}}
      - {<<: *blades, turn: [-42, 30, 0], least: 0.9}

  - id: frond
    parts:
      - {shape: tube, sides: 3, shading: smooth, size: [4.2, 1, 1], colour: '#6c9c3c', under: '#386c3c', mottle: 0.12, glow: 0.08,
         path: [{radius: 0.02}, {at: [0, 0.75, -1.1], radius: 0.11}, {at: [0, 0.7, -2.2], radius: 0.1, least: 0.6}, {at: [0, -0.2, -3.3]}]}

  - id: crown
    parts:
      - {shape: model, model: frond, turn: [-8, 0, 0], repeat: {count: 8, spin: 45, wobble: [14, 10, 8], vary: 0.15}}
      - {shape: model, model: frond, turn: [32, 20, 0], size: [0.8, 0.8, 0.8], repeat: {count: 5, spin: 72, wobble: [10, 10, 8]}}

  - id: palm
    variants: 3
    lods: [{reach: 45}, {reach: 2000, detail: 0.5}]
    parts:
      - {shape: tube, sides: 6, rings: 4, curved: true, colour: '#a07c54', under: '#6c5040', mottle: 0.18, grain: 0.3, noise: 0.03,
         path: [{at: [0, -0.8, 0], radius: 0.36}, {at: [0.1, 3, 0], radius: 0.22}, {at: [0.6, 7, 0], radius: 0.2}]}
      - {shape: blob, sides: 5, size: [0.8, 0.9, 0.8], at: [0.6, 6.8, 0], colour: '#c88430', under: '#74482c', least: 0.9}
      - {shape: model, model: crown, at: [0.6, 7, 0]}

  - id: thorn
    variants: 3
    lods: [{reach: 35}, {reach: 300, detail: 0.5}]
    parts:
      - {shape: tube, sides: 5, colour: '#745844', under: '#54403c', noise: 0.06, path: [{at: [0, -0.6, 0], radius: 0.24}, {at: [0, 1.7, 0], radius: 0.14}]}
      - {shape: tube, sides: 4, colour: '#745844', noise: 0.12, at: [0, 1.6, 0], repeat: {count: 4, spin: 90, wobble: [8, 25, 8]},
         path: [{radius: 0.11}, {at: [0.7, 0.8, 0], radius: 0.07, least: 0.9}, {at: [1.3, 1.8, 0], radius: 0.04}]}
      - {shape: blob, sides: 7, rings: 3, size: [2.7, 0.85, 2.5], at: [1.2, 3.5, 0], colour: '#94a058', under: '#4c6040', noise: 0.2, grain: 0.7, mottle: 0.1,
         repeat: {count: 4, spin: 90, scatter: [0.2, 0.3, 0.2], vary: 0.2}}
