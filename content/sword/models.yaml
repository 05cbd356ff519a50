kind: models
models:
  # The hand is at its origin, and its edges are up and down. It is stout and blue, so as to show
  # from behind and against the sand.
  - id: sword
    lods: [{reach: 200}]
    parts:
      - {shape: lathe, sides: 4, turn: [-90, 0, 0], size: [0.8, 1, 1], colour: '#1c6cff', glow: 0.45,
         path: [{at: [0, 0.07, 0], radius: 0.048, colour: '#1838b8'}, {at: [0, 0.3, 0], radius: 0.048},
                {at: [0, 0.74, 0], radius: 0.064, colour: '#28a0ff'}, {at: [0, 0.9, 0], colour: '#e8fcff'}]}
      - {shape: tube, sides: 8, curved: true, colour: '#f4b83c', glow: 0.25, shading: smooth,
         path: [{at: [0, -0.11, -0.105]}, {at: [0, -0.095, -0.09], radius: 0.017}, {at: [0, -0.05, -0.068], radius: 0.013},
                {at: [0, 0, -0.068], radius: 0.024}, {at: [0, 0.05, -0.068], radius: 0.013},
                {at: [0, 0.095, -0.09], radius: 0.017}, {at: [0, 0.11, -0.105]}]}
      - {shape: blob, sides: 6, at: [0.02, 0, -0.07], size: [0.022, 0.03, 0.03], colour: '#f0304c', glow: 0.5, mirror: true}
      - {shape: tube, sides: 8, colour: '#7a3c28', path: [{at: [0, 0, 0.07], radius: 0.014}, {at: [0, 0, -0.06], radius: 0.017}]}
      - {shape: blob, sides: 8, at: [0, 0, 0.08], size: [0.045, 0.045, 0.045], colour: '#f4b83c', glow: 0.25, shading: smooth}

  # It swings about its origin.
  - id: barrel
    lods: [{reach: 300}]
    parts:
      - shape: lathe
        sides: 16
        turn: [-90, 0, 0]
        colour: '#2f5fb4'
        shading: smooth
        path: [{at: [0, -0.72, 0]}, {at: [0, -0.64, 0], radius: 0.24}, {at: [0, -0.42, 0], radius: 0.4}, {at: [0, -0.1, 0], radius: 0.42},
               {at: [0, 0.45, 0], radius: 0.32}, {at: [0, 0.85, 0], radius: 0.3}, {at: [0, 1.02, 0], radius: 0.36}]
      - {shape: lathe, sides: 16, turn: [-90, 0, 0], colour: '#f4b83c', glow: 0.2,
         path: [{at: [0, 0.97, 0], radius: 0.33}, {at: [0, 1.01, 0], radius: 0.43}, {at: [0, 1.13, 0], radius: 0.44},
                {at: [0, 1.17, 0], radius: 0.36}, {at: [0, 1.15, 0], radius: 0.27}]}
      - {shape: lathe, sides: 16, turn: [-90, 0, 0], colour: '#181428',
         path: [{at: [0, 1.15, 0], radius: 0.27}, {at: [0, 1.05, 0], radius: 0.25}, {at: [0, 1.04, 0]}]}
      - {shape: lathe, sides: 16, turn: [-90, 0, 0], colour: '#f4b83c', glow: 0.2,
         repeat: {count: 2, step: [0, 0, -0.62], shrink: 0.2}, at: [0, 0, 0.18],
         path: [{at: [0, -0.07, 0], radius: 0.41}, {at: [0, -0.04, 0], radius: 0.46}, {at: [0, 0.04, 0], radius: 0.46}, {at: [0, 0.07, 0], radius: 0.41}]}
      - {shape: blob, at: [0, 0, 0.8], size: [0.22, 0.22, 0.22], colour: '#f4b83c', shading: smooth}
      - {shape: tube, sides: 8, capped: true, colour: '#f4b83c', path: [{at: [-0.6, 0, 0], radius: 0.09}, {at: [0.6, 0, 0], radius: 0.09}]}

  - id: wheel
    parts:
      - {shape: lathe, sides: 14, colour: '#c8402e',
         path: [{at: [0, -0.07, 0], radius: 0.44}, {at: [0, -0.07, 0], radius: 0.56}, {at: [0, -0.06, 0], radius: 0.58, colour: '#4a3c44'},
                {at: [0, 0.06, 0], radius: 0.58, colour: '#4a3c44'}, {at: [0, 0.07, 0], radius: 0.56}, {at: [0, 0.07, 0], radius: 0.44},
                {at: [0, -0.07, 0], radius: 0.44}]}
      - {shape: box, at: [0.25, 0, 0], size: [0.42, 0.06, 0.06], colour: '#f0d8a0', repeat: {count: 8, spin: 45}}
      - {shape: blob, size: [0.26, 0.3, 0.26], colour: '#f4b83c', shading: smooth}

  - id: carriage
    occlusion: 0.5
    lods: [{reach: 300}]
    parts:
      - {shape: model, model: wheel, at: [0.82, 0.58, -0.1], turn: [0, -14, 96], mirror: true}
      - {shape: tube, sides: 6, colour: '#4a3c44', path: [{at: [-0.82, 0.5, -0.1], radius: 0.06}, {at: [0.82, 0.5, -0.1], radius: 0.06}]}
      - {shape: box, at: [0.53, 0.72, 0], size: [0.13, 0.72, 0.66], colour: '#b87840', mottle: 0.15, mirror: true}
      - {shape: box, at: [0.4, 0.32, 0.7], turn: [18, -10, 0], size: [0.16, 0.22, 1.5], colour: '#a06434', mottle: 0.15, mirror: true}
      - {shape: box, at: [0, 0.36, -0.05], size: [1.15, 0.2, 0.8], colour: '#a06434', mottle: 0.15}
      - {shape: box, at: [0, 0.14, 1.35], size: [0.8, 0.2, 0.24], colour: '#b87840'}

  - id: shadow
    lods: [{reach: 60}]
    parts:
      - {shape: lathe, sides: 14, colour: '#30284c', path: [{at: [0, 0.045, 0], radius: 1}, {at: [0, 0.046, 0]}]}
