# Race's mounts and riders, and the tack between them. docs/models.md explains the keys, and names
# the bones and clips that the game needs.
kind: models
models:
  # Race numbers, which face +z.
  - id: number-1
    parts:
      - {shape: tube, sides: 4, size: &ink [1, 1, 0.15], colour: &black '#181420', shading: smooth, glow: 1,
         path: [{at: [0.012, -0.125, 0], radius: 0.03}, {at: [0.012, 0.125, 0], radius: 0.03}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.058, 0.06, 0], radius: 0.02}, {at: [0.005, 0.105, 0], radius: 0.022}]}
  - id: number-2
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.054, 0.062, 0], radius: 0.025}, {at: [-0.032, 0.092, 0], radius: 0.025}, {at: [0.005, 0.102, 0], radius: 0.025},
                {at: [0.04, 0.086, 0], radius: 0.025}, {at: [0.056, 0.053, 0], radius: 0.025}, {at: [0.046, 0.017, 0], radius: 0.025},
                {at: [-0.062, -0.11, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.08, -0.102, 0], radius: 0.025}, {at: [0.08, -0.102, 0], radius: 0.025}]}
  - id: number-3
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.051, 0.075, 0], radius: 0.025}, {at: [-0.022, 0.1, 0], radius: 0.025}, {at: [0.018, 0.099, 0], radius: 0.025},
                {at: [0.046, 0.073, 0], radius: 0.025}, {at: [0.046, 0.036, 0], radius: 0.025}, {at: [0.019, 0.009, 0], radius: 0.025},
                {at: [-0.021, 0.008, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.024, 0.003, 0], radius: 0.025}, {at: [0.022, 0.001, 0], radius: 0.025}, {at: [0.053, -0.03, 0], radius: 0.025},
                {at: [0.051, -0.071, 0], radius: 0.025}, {at: [0.018, -0.099, 0], radius: 0.025}, {at: [-0.028, -0.097, 0], radius: 0.025},
                {at: [-0.059, -0.066, 0], radius: 0.025}]}
  - id: number-4
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0.036, -0.125, 0], radius: 0.025}, {at: [0.036, 0.125, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0.022, 0.113, 0], radius: 0.025}, {at: [-0.07, -0.04, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.09, -0.05, 0], radius: 0.025}, {at: [0.09, -0.05, 0], radius: 0.025}]}
  - id: number-5
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0.07, 0.102, 0], radius: 0.025}, {at: [-0.062, 0.102, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.04, 0.11, 0], radius: 0.025}, {at: [-0.052, -0.005, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.05, 0.003, 0], radius: 0.025}, {at: [-0.012, 0.025, 0], radius: 0.025}, {at: [0.031, 0.016, 0], radius: 0.025},
                {at: [0.057, -0.021, 0], radius: 0.025}, {at: [0.053, -0.066, 0], radius: 0.025}, {at: [0.021, -0.097, 0], radius: 0.025},
                {at: [-0.023, -0.099, 0], radius: 0.025}, {at: [-0.057, -0.07, 0], radius: 0.025}]}
  - id: number-6
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0.045, 0.112, 0], radius: 0.025}, {at: [-0.015, 0.08, 0], radius: 0.025}, {at: [-0.052, 0.02, 0], radius: 0.025},
                {at: [-0.06, -0.042, 0], radius: 0.025}, {at: [-0.044, -0.082, 0], radius: 0.025}, {at: [-0.006, -0.102, 0], radius: 0.025},
                {at: [0.036, -0.09, 0], radius: 0.025}, {at: [0.059, -0.054, 0], radius: 0.025}, {at: [0.051, -0.011, 0], radius: 0.025},
                {at: [0.017, 0.015, 0], radius: 0.025}, {at: [-0.026, 0.012, 0], radius: 0.025}, {at: [-0.056, -0.019, 0], radius: 0.025},
                {at: [-0.056, -0.063, 0], radius: 0.025}]}
  - id: number-7
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [-0.08, 0.102, 0], radius: 0.025}, {at: [0.078, 0.102, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0.055, 0.095, 0], radius: 0.025}, {at: [-0.028, -0.122, 0], radius: 0.025}]}
  - id: number-8
    parts:
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0, 0.007, 0], radius: 0.025}, {at: [0.035, 0.023, 0], radius: 0.025}, {at: [0.048, 0.059, 0], radius: 0.025},
                {at: [0.029, 0.093, 0], radius: 0.025}, {at: [-0.008, 0.102, 0], radius: 0.025}, {at: [-0.04, 0.081, 0], radius: 0.025},
                {at: [-0.046, 0.043, 0], radius: 0.025}, {at: [-0.022, 0.012, 0], radius: 0.025}, {at: [0.016, 0.01, 0], radius: 0.025}]}
      - {shape: tube, sides: 4, size: *ink, colour: *black, shading: smooth, glow: 1,
         path: [{at: [0, 0.008, 0], radius: 0.025}, {at: [-0.043, -0.01, 0], radius: 0.025}, {at: [-0.058, -0.052, 0], radius: 0.025},
                {at: [-0.035, -0.091, 0], radius: 0.025}, {at: [0.01, -0.101, 0], radius: 0.025}, {at: [0.049, -0.077, 0], radius: 0.025},
                {at: [0.056, -0.033, 0], radius: 0.025}, {at: [0.027, 0.002, 0], radius: 0.025}, {at: [-0.02, 0.005, 0], radius: 0.025}]}

  # It lies on a back of 0.4 m radius, whose top is at the origin.
  - id: tack
    lods: &lods [{reach: 10}, {reach: 26, detail: 0.55}, {reach: 260, detail: 0.3}]
    bones:
      - {name: saddle}
      - {name: roundel, parent: saddle, at: [0.471, -0.345, 0.27], mirror: true}
      - {name: board, parent: saddle, at: [0, 0.2, 0.517]}
    parts:
      - {shape: tube, sides: 12, at: [0, 0, 0.1], size: [1, 1, 16], dye: cloth, shading: smooth, glow: 0.22,
         path: [{at: [-0.425, -0.55, 0], radius: 0.025}, {at: [-0.42, -0.3, 0], radius: 0.025}, {at: [-0.33, -0.125, 0], radius: 0.025},
                {at: [-0.18, -0.012, 0], radius: 0.025}, {at: [0, 0.025, 0], radius: 0.025}, {at: [0.18, -0.012, 0], radius: 0.025},
                {at: [0.33, -0.125, 0], radius: 0.025}, {at: [0.42, -0.3, 0], radius: 0.025}, {at: [0.425, -0.55, 0], radius: 0.025}]}
      - {shape: tube, sides: 8, at: [0, 0, 0.1], size: [1, 1, 44], colour: '#fff4dc', shading: smooth, glow: 0.3, least: 0.5,
         path: [{at: [-0.42, -0.59, 0], radius: 0.01}, {at: [-0.415, -0.3, 0], radius: 0.01}, {at: [-0.326, -0.128, 0], radius: 0.01},
                {at: [-0.178, -0.017, 0], radius: 0.01}, {at: [0, 0.02, 0], radius: 0.01}, {at: [0.178, -0.017, 0], radius: 0.01},
                {at: [0.326, -0.128, 0], radius: 0.01}, {at: [0.415, -0.3, 0], radius: 0.01}, {at: [0.42, -0.59, 0], radius: 0.01}]}
      - {shape: lathe, sides: 14, at: [0.467, -0.346, 0.27], turn: [0, 0, -83], mirror: true, colour: &card '#fffaec', shading: smooth,
         glow: 0.75, path: [{at: [0, -0.04, 0], radius: 0.17}, {radius: 0.17}, {at: [0, 0.001, 0]}]}
      - {shape: lathe, sides: 14, at: [0, 0.198, 0.513], turn: [68, 0, 0], colour: *card, shading: smooth, glow: 0.75,
         path: [{radius: 0.165}, {at: [0, 0.001, 0]}]}
      - {shape: lathe, sides: 14, at: [0, 0.198, 0.513], turn: [68, 0, 0], dye: cloth, shading: smooth, glow: 0.3,
         path: [{at: [0, -0.09, 0]}, {at: [0, -0.05, 0], radius: 0.19, least: 0.5}, {at: [0, -0.004, 0], radius: 0.205}, {at: [0, -0.003, 0]}]}
      - {shape: tube, sides: 8, size: [2.6, 1, 1], colour: '#8c4c24', shading: smooth, glow: 0.1, least: 0.5,
         path: [{at: [0, 0.17, -0.3]}, {at: [0, 0.1, -0.27], radius: 0.04}, {at: [0, 0.01, -0.12], radius: 0.07},
                {at: [0, 0.01, 0.12], radius: 0.08}, {at: [0, 0.1, 0.25], radius: 0.06}, {at: [0, 0.16, 0.28]}]}
    clips:
      - {name: numbers, tracks: [{bone: roundel, turns: [[-7, 90, 0]]}, {bone: board, turns: [[-22, 0, 0]]}]}

  # Pieces of the mounts.
  - id: eye # It looks along -z.
    parts:
      - {shape: blob, size: [0.12, 0.135, 0.08], shading: smooth, glow: 0.75}
      - {shape: blob, at: [0, 0, -0.028], size: [0.068, 0.082, 0.04], sides: 6, colour: '#241820', shading: smooth, glow: 1}
      - {shape: blob, at: [0.012, 0.018, -0.046], size: [0.022, 0.022, 0.012], sides: 4, shading: smooth, glow: 1, least: 0.9}
  - id: hoof # Cloven, and a metre across.
    parts:
      - {shape: lathe, sides: 5, at: [0.22, 0, -0.1], size: [0.62, 1, 1.2], mirror: true, shading: smooth, colour: '#483430',
         path: [{}, {radius: 0.5}, {at: [-0.06, 0.75, 0.08], radius: 0.42}]}
  - id: fleece # A ring of curls about z.
    parts:
      - {shape: blob, at: [0, 0, 0.31], size: [0.33, 0.33, 0.33], sides: 7, shading: smooth, glow: 0.2, mottle: 0.08, grain: 0.2,
         repeat: {count: 8, spin: 45, vary: 0.12, scatter: [0.01, 0.04, 0.01]}}

  - id: pig
    occlusion: 0.22
    lods: *lods
    skins:
      - {coat: '#ffb4a8', marks: '#d87878', bare: '#f88c8c'}
      - {coat: '#fcd0bc', marks: '#4c404c', bare: '#f49c98'}
      - {coat: '#e08c48', marks: '#a85828', bare: '#f0a08c'}
      - {coat: '#605468', marks: '#fcd0c4', bare: '#f0a4a4'}
    bones:
      - {name: body, at: [0, 0.72, 0]}
      - {name: seat, parent: body, at: [0, 1.13, -0.04]}
      - {name: girth, parent: body, at: [0.41, 0.72, 0]}
      - {name: neck, parent: body, at: [0, 0.78, -0.35]}
      - {name: head, parent: neck, at: [0, 0.84, -0.55]}
      - {name: ear, parent: head, at: [0.19, 1.1, -0.62], mirror: true}
      - {name: bit, parent: head, at: [0.2, 0.76, -0.86], mirror: true}
      - {name: tail, parent: body, at: [0, 0.88, 0.76]}
      - {name: shoulder, parent: body, at: [0.21, 0.62, -0.34], mirror: true}
      - {name: knee, parent: shoulder, at: [0.21, 0.31, -0.36], mirror: true}
      - {name: hoof, parent: knee, at: [0.21, 0.09, -0.34], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.22, 0.64, 0.46], mirror: true}
      - {name: hock, parent: hip, at: [0.22, 0.31, 0.54], mirror: true}
      - {name: back hoof, parent: hock, at: [0.22, 0.09, 0.48], mirror: true, foot: true, bend: [0, 0, 1]}
    parts:
      - {shape: tube, sides: 14, shading: smooth, dye: coat, under: '#e0d0d8', glow: 0.2,
         path: [{at: [0, 0.76, -0.64]}, {at: [0, 0.74, -0.54], radius: 0.29}, {at: [0, 0.72, -0.3], radius: 0.4},
                {at: [0, 0.72, 0.1], radius: 0.41, least: 0.5}, {at: [0, 0.72, 0.48], radius: 0.405}, {at: [0, 0.73, 0.66], radius: 0.33, least: 0.5},
                {at: [0, 0.74, 0.77], radius: 0.19}, {at: [0, 0.74, 0.8]}]}
      - {shape: blob, at: [0.16, 0.86, 0.61], size: [0.3, 0.3, 0.3], sides: 9, dye: marks, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: blob, at: [-0.13, 0.9, 0.62], size: [0.22, 0.22, 0.24], dye: marks, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: blob, at: [0, 0.86, -0.64], size: [0.64, 0.6, 0.58], sides: 14, bone: head, dye: coat, shading: smooth, glow: 0.22}
      - {shape: blob, at: [0.15, 0.73, -0.76], size: [0.28, 0.24, 0.26], bone: head, mirror: true, dye: coat, shading: smooth,
         glow: 0.22, least: 0.5}
      - {shape: tube, sides: 10, size: [1.25, 1, 1], bone: head, dye: bare, shading: smooth, glow: 0.3,
         path: [{at: [0, 0.81, -0.84], radius: 0.135}, {at: [0, 0.82, -0.99], radius: 0.11, least: 0.5},
                {at: [0, 0.825, -1.03], radius: 0.12}, {at: [0, 0.828, -1.05]}]}
      - {shape: blob, at: [0.055, 0.83, -1.04], size: [0.05, 0.08, 0.03], sides: 6, bone: head, mirror: true, colour: '#7c3440',
         shading: smooth, glow: 0.5, least: 0.5}
      - {shape: blob, at: [0, 0.685, -0.87], size: [0.22, 0.09, 0.16], bone: head, colour: '#98303c', shading: smooth, glow: 0.4, least: 0.5}
      - {shape: blob, at: [0, 0.65, -0.85], size: [0.24, 0.08, 0.2], bone: head, dye: bare, shading: smooth, glow: 0.25, least: 0.5}
      - {shape: model, model: eye, at: [0.14, 0.99, -0.835], turn: [18, -26, 0], bone: head, mirror: true, least: 0.5}
      - {shape: tube, sides: 6, rings: 2, curved: true, at: [0.19, 1.07, -0.62], turn: [-14, -20, -32], size: [1, 1, 0.5], bone: ear,
         mirror: true, dye: marks, shading: smooth, glow: 0.22,
         path: [{radius: 0.08}, {at: [0, 0.13, 0], radius: 0.12}, {at: [0, 0.25, -0.12], radius: 0.07}, {at: [0, 0.27, -0.34]}]}
      - {shape: tube, sides: 5, rings: 2, curved: true, bone: tail, dye: bare, shading: smooth, glow: 0.3, least: 0.5,
         path: [{at: [0, 0.86, 0.74], radius: 0.03}, {at: [0.01, 0.87, 0.84], radius: 0.026}, {at: [0.07, 0.93, 0.87], radius: 0.025},
                {at: [0.02, 1, 0.88], radius: 0.024}, {at: [-0.05, 0.94, 0.91], radius: 0.022}, {at: [0.01, 0.89, 0.95], radius: 0.02},
                {at: [0.07, 0.96, 0.98]}]}
      - {shape: tube, sides: 8, bone: shoulder, to: hoof, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.17, 0.76, -0.34]}, {at: [0.21, 0.6, -0.34], radius: 0.16}, {at: [0.21, 0.38, -0.355], radius: 0.105, least: 0.5},
                {at: [0.21, 0.27, -0.36], radius: 0.082}, {at: [0.21, 0.08, -0.34], radius: 0.066}]}
      - {shape: tube, sides: 8, bone: hip, to: back hoof, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.15, 0.82, 0.48]}, {at: [0.2, 0.6, 0.5], radius: 0.2}, {at: [0.22, 0.39, 0.53], radius: 0.13, least: 0.5},
                {at: [0.22, 0.27, 0.535], radius: 0.085}, {at: [0.22, 0.08, 0.48], radius: 0.066}]}
      - {shape: model, model: hoof, at: [0.21, 0, -0.34], size: [0.15, 0.14, 0.15], bone: hoof, mirror: true, least: 0.5}
      - {shape: model, model: hoof, at: [0.22, 0, 0.48], size: [0.15, 0.14, 0.15], bone: back hoof, mirror: true, least: 0.5}
    clips: &small-clips
      - &stand
        name: stand
        seconds: 4
        tracks:
          - {bone: body, moves: [[0, -0.005, 0], [0, -0.016, 0], [0, -0.005, 0], [0, -0.016, 0]]}
          - {bone: neck, turns: [[0, 6, 0], [-5, 0, 0], [0, -6, 0], [2, 0, 0]]}
          - {bone: head, turns: [[0, 4, 4], [0, 0, 0], [0, -4, -4], [3, 0, 0]]}
          - {bone: ear, turns: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [16, -20, -18], [0, 0, 0], [-6, 0, 0], [0, 0, 0]], lag: 0.4}
          - {bone: tail, turns: [[0, 0, 16], [0, 0, -16], [0, 0, 12], [0, 0, -12], [0, 0, 2], [0, 0, -2]], follow: 0.05}
      - name: walk
        stride: 1.25
        duty: 0.5
        lift: 0.12
        curl: 45
        steps: &walk-steps [0.25, 0.75, 0, 0.5]
        tracks: &walk
          - {bone: body, moves: [[0, -0.03, 0], [0, -0.045, 0], [0, -0.03, 0], [0, -0.045, 0]], turns: [[0, 0, 2], [0, 0, -2]]}
          - {bone: neck, turns: [[0, 2, 0], [-5, 0, 0], [0, -2, 0], [-5, 0, 0]]}
          - {bone: ear, turns: [[0, 0, 5], [0, 0, -7], [0, 0, 5], [0, 0, -7]], shift: 0.1}
          - {bone: tail, turns: [[0, 0, 12], [0, 0, -12]], follow: 0.15}
      - name: trot
        speed: 3.5
        stride: 2.4
        duty: 0.27
        lift: 0.2
        curl: 75
        steps: &trot-steps [0, 0.5, 0.5, 0]
        tracks: &trot
          - {bone: body, moves: [[0, -0.06, 0], [0, -0.005, 0], [0, -0.06, 0], [0, -0.005, 0]], shift: 0.14}
          - {bone: body, turns: [[0, 0, 2], [0, 0, -2]]}
          - {bone: neck, turns: [[3, 0, 0], [-1, 0, 0], [3, 0, 0], [-1, 0, 0]]}
          - {bone: ear, turns: [[4, 0, 12], [8, 0, -14], [4, 0, 12], [8, 0, -14]]}
          - {bone: tail, turns: [[-18, 0, 12], [-8, 0, 0], [-18, 0, -12], [-8, 0, 0]], follow: 0.1}
      - name: gallop
        speed: 8.8
        stride: 4.6
        duty: 0.145
        lift: 0.27
        curl: 100
        steps: &gallop-steps [0.36, 0.47, 0, 0.1]
        tracks: &gallop
          - {bone: body, moves: [[0, -0.09, 0], [0, -0.06, 0], [0, -0.075, 0], [0, 0.07, 0]],
             turns: [[6, 0, 0], [2, 0, 0], [-6, 0, 0], [-2, 0, 0]]}
          - {bone: neck, turns: [[-8, 0, 0], [-8, 0, 0], [-3, 0, 0], [0, 0, 0]]}
          - {bone: head, turns: [[6, 0, 0], [12, 0, 0]]}
          - {bone: ear, turns: [[18, -15, 14], [34, -25, -18]], shift: 0.15}
          - {bone: tail, turns: [[-42, 0, 8], [-20, 0, -8]], follow: 0.18}
      - name: boost
        speed: 16.5
        stride: 6.4
        duty: 0.105
        lift: 0.3
        curl: 110
        steps: &boost-steps [0.42, 0.48, 0, 0.06]
        tracks: &boost
          - {bone: body, moves: [[0, -0.11, 0], [0, 0, 0], [0, -0.1, 0], [0, 0.06, 0]],
             turns: [[5, 0, 0], [2, 0, 0], [-7, 0, 0], [-3, 0, 0]]}
          - {bone: neck, turns: [[-20, 0, 0], [-13, 0, 0]]}
          - {bone: head, turns: [[18, 0, 0], [22, 0, 0]]}
          - {bone: ear, turns: [[50, -45, 0], [60, -55, -10], [50, -45, 0], [60, -55, -10]]}
          - {bone: tail, turns: [[-52, 0, 6], [-40, 0, -6], [-52, 0, 6], [-40, 0, -6]], follow: 0.18}
      - &leap
        name: leap # From rising to falling.
        once: true
        tracks:
          - {bone: neck, turns: [[-6, 0, 0], [8, 0, 0]]}
          - {bone: ear, turns: [[30, -20, -25], [10, 0, 30]]}
          - {bone: tail, turns: [[-30, 0, 0], [-60, 0, 0]]}
          - {bone: shoulder, turns: [[75, 0, 6], [66, 0, 14], [45, 0, 8]]}
          - {bone: knee, turns: [[-110, 0, 0], [-25, 0, 0], [-12, 0, 0]]}
          - {bone: hoof, turns: [[-40, 0, 0], [0, 0, 0]]}
          - {bone: hip, turns: [[-50, 0, 4], [-60, 0, 14], [-25, 0, 8]]}
          - {bone: hock, turns: [[0, 0, 0], [0, 0, 0], [40, 0, 0]]}
          - {bone: back hoof, turns: [[-50, 0, 0]]}
      - &dazed
        name: dazed
        tracks:
          - {bone: body, moves: [[0.03, -0.17, 0.03], [-0.03, -0.17, 0.03]], turns: [[12, 0, -4], [12, 0, 4]]}
          - {bone: neck, turns: [[-20, 0, 0]]}
          - {bone: ear, turns: [[0, 0, -45]]}

  - id: cow
    occlusion: 0.22
    lods: *lods
    skins:
      - {coat: '#fffaf0', marks: '#38323c', bare: '#fcb0a8'}
      - {coat: '#b85c30', marks: '#fff4e0', bare: '#fcbcb0'}
      - {coat: '#ecb870', marks: '#b87840', bare: '#f8dcc0'}
      - {coat: '#504858', marks: '#fff8ec', bare: '#e8a8a8'}
    bones:
      - {name: body, at: [0, 1.06, 0]}
      - {name: seat, parent: body, at: [0, 1.52, -0.06]}
      - {name: girth, parent: body, at: [0.46, 1.06, 0]}
      - {name: neck, parent: body, at: [0, 1.18, -0.52]}
      - {name: head, parent: neck, at: [0, 1.44, -0.9]}
      - {name: ear, parent: head, at: [0.21, 1.6, -0.93], mirror: true}
      - {name: bit, parent: head, at: [0.21, 1.31, -1.17], mirror: true}
      - {name: tail, parent: body, at: [0, 1.36, 0.98]}
      - {name: switch, parent: tail, at: [0, 1.06, 1.1]}
      - {name: shoulder, parent: body, at: [0.24, 0.98, -0.5], mirror: true}
      - {name: knee, parent: shoulder, at: [0.24, 0.48, -0.525], mirror: true}
      - {name: hoof, parent: knee, at: [0.24, 0.12, -0.5], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.26, 1, 0.68], mirror: true}
      - {name: hock, parent: hip, at: [0.26, 0.5, 0.82], mirror: true}
      - {name: back hoof, parent: hock, at: [0.26, 0.12, 0.74], mirror: true, foot: true, bend: [0, 0, 1]}
    parts:
      - {shape: tube, sides: 14, shading: smooth, dye: coat, under: '#dcd4e0', glow: 0.2,
         path: [{at: [0, 1.06, -0.86]}, {at: [0, 1.06, -0.76], radius: 0.29}, {at: [0, 1.06, -0.46], radius: 0.45},
                {at: [0, 1.06, 0.1], radius: 0.46, least: 0.5}, {at: [0, 1.07, 0.66], radius: 0.45}, {at: [0, 1.1, 0.9], radius: 0.38, least: 0.5},
                {at: [0, 1.12, 1.02], radius: 0.22}, {at: [0, 1.12, 1.05]}]}
      - {shape: blob, at: [0.15, 1.24, 0.76], size: [0.52, 0.52, 0.52], sides: 12, dye: marks, shading: smooth, glow: 0.2}
      - {shape: blob, at: [-0.2, 1.1, 0.8], size: [0.44, 0.44, 0.44], sides: 10, dye: marks, shading: smooth, glow: 0.2}
      - {shape: blob, at: [0.17, 1.2, -0.54], size: [0.48, 0.48, 0.42], sides: 10, mirror: true, dye: marks, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: blob, at: [0, 0.64, 0.5], size: [0.36, 0.3, 0.4], colour: '#fcacac', shading: smooth, glow: 0.3, least: 0.5}
      - {shape: blob, at: [0.08, 0.48, 0.42], size: [0.05, 0.13, 0.05], sides: 4, mirror: true, colour: '#f49494', shading: smooth,
         glow: 0.3, least: 0.9, repeat: {count: 2, step: [0, 0, 0.16]}}
      - {shape: tube, sides: 10, size: [0.88, 1, 1], bone: body, to: head, dye: coat, shading: smooth, glow: 0.2,
         path: [{at: [0, 1.1, -0.48], radius: 0.36}, {at: [0, 1.28, -0.74], radius: 0.27}, {at: [0, 1.46, -0.94], radius: 0.22}]}
      - {shape: tube, sides: 10, size: [0.9, 1, 1], bone: neck, colour: '#a83028', shading: smooth, glow: 0.2, least: 0.5,
         path: [{at: [0, 1.29, -0.75], radius: 0.285}, {at: [0, 1.335, -0.8], radius: 0.272}]}
      - {shape: lathe, at: [0, 0.93, -0.97], bone: neck, colour: '#ffc840', shading: smooth, glow: 0.35, least: 0.5,
         path: [{at: [0, 0.04, 0], colour: '#70501c'}, {radius: 0.095}, {at: [0, 0.14, 0], radius: 0.06}, {at: [0, 0.19, 0]}]}
      - {shape: blob, at: [0, 1.52, -1], size: [0.5, 0.52, 0.5], sides: 12, bone: head, dye: coat, shading: smooth, glow: 0.22}
      - {shape: blob, at: [0.085, 1.58, -1.05], size: [0.33, 0.36, 0.35], sides: 10, bone: head, dye: marks, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: blob, at: [0, 1.35, -1.22], size: [0.48, 0.33, 0.4], sides: 12, bone: head, dye: bare, shading: smooth, glow: 0.3}
      - {shape: blob, at: [0.1, 1.42, -1.37], size: [0.065, 0.075, 0.05], sides: 6, bone: head, mirror: true, colour: '#7c3c48',
         shading: smooth, glow: 0.5, least: 0.5}
      - {shape: tube, sides: 3, bone: head, mirror: true, colour: '#7c3c48', glow: 0.5, shading: smooth, least: 0.9,
         path: [{at: [0, 1.275, -1.395], radius: 0.009}, {at: [0.12, 1.28, -1.368], radius: 0.009}, {at: [0.205, 1.33, -1.32]}]}
      - {shape: model, model: eye, at: [0.125, 1.61, -1.19], turn: [14, -30, 0], size: [1.1, 1.15, 1], bone: head, mirror: true, least: 0.5}
      - {shape: blob, at: [0, 1.77, -1.02], size: [0.12, 0.12, 0.16], sides: 6, bone: head, dye: marks, shading: smooth, glow: 0.2,
         least: 0.5, repeat: {count: 3, scatter: [0.07, 0.01, 0.04]}}
      - {shape: tube, sides: 6, rings: 2, curved: true, bone: head, mirror: true, colour: '#fcecc0', shading: smooth, glow: 0.3,
         path: [{at: [0.13, 1.7, -0.95], radius: 0.055}, {at: [0.28, 1.78, -0.95], radius: 0.045}, {at: [0.31, 1.95, -1], colour: '#98805c'}]}
      - {shape: blob, at: [0.34, 1.59, -0.93], size: [0.3, 0.15, 0.07], turn: [0, 0, -10], bone: ear, mirror: true, dye: marks,
         shading: smooth, glow: 0.2}
      - {shape: blob, at: [0.345, 1.59, -0.955], size: [0.2, 0.09, 0.04], turn: [0, 0, -10], sides: 6, bone: ear, mirror: true, dye: bare,
         shading: smooth, glow: 0.3, least: 0.9}
      - {shape: tube, sides: 5, bone: tail, to: switch, dye: coat, shading: smooth, glow: 0.2,
         path: [{at: [0, 1.38, 0.92], radius: 0.05}, {at: [0, 1.3, 1.06], radius: 0.035}, {at: [0, 1.06, 1.1], radius: 0.028},
                {at: [0, 0.85, 1.1], radius: 0.025}]}
      - {shape: blob, at: [0, 0.78, 1.1], size: [0.13, 0.26, 0.13], sides: 6, bone: switch, dye: marks, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: tube, sides: 8, bone: shoulder, to: hoof, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.18, 1.15, -0.5]}, {at: [0.24, 0.92, -0.5], radius: 0.18}, {at: [0.24, 0.58, -0.52], radius: 0.1, least: 0.5},
                {at: [0.24, 0.48, -0.53], radius: 0.098}, {at: [0.24, 0.37, -0.52], radius: 0.074, least: 0.5}, {at: [0.24, 0.1, -0.5], radius: 0.08}]}
      - {shape: tube, sides: 8, bone: hip, to: back hoof, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.17, 1.2, 0.68]}, {at: [0.23, 0.92, 0.7], radius: 0.22}, {at: [0.26, 0.62, 0.79], radius: 0.115, least: 0.5},
                {at: [0.26, 0.5, 0.825], radius: 0.098}, {at: [0.26, 0.38, 0.8], radius: 0.074, least: 0.5}, {at: [0.26, 0.1, 0.74], radius: 0.08}]}
      - {shape: model, model: hoof, at: [0.24, 0, -0.5], size: [0.19, 0.18, 0.18], bone: hoof, mirror: true, least: 0.5}
      - {shape: model, model: hoof, at: [0.26, 0, 0.74], size: [0.19, 0.18, 0.18], bone: back hoof, mirror: true, least: 0.5}
    clips:
      - *stand
      - {name: walk, stride: 1.7, duty: 0.52, lift: 0.15, curl: 45, steps: *walk-steps, tracks: *walk}
      - {name: trot, speed: 3.5, stride: 3.1, duty: 0.3, lift: 0.27, curl: 75, steps: *trot-steps, tracks: *trot}
      - {name: gallop, speed: 8.8, stride: 5.6, duty: 0.18, lift: 0.38, curl: 100, steps: *gallop-steps, tracks: *gallop}
      - {name: boost, speed: 16.5, stride: 7.6, duty: 0.135, lift: 0.42, curl: 110, steps: *boost-steps, tracks: *boost}
      - *leap
      - *dazed

  - id: ram
    occlusion: 0.25
    lods: *lods
    skins:
      - {coat: '#fff6e0', marks: '#e0b070', bare: '#544850'}
      - {coat: '#c4c8d8', marks: '#d8c098', bare: '#fff4e8'}
      - {coat: '#f4d8a0', marks: '#b08050', bare: '#a06038'}
      - {coat: '#6c5450', marks: '#f0d8a0', bare: '#e8d4c0'}
    bones:
      - {name: body, at: [0, 0.8, 0]}
      - {name: seat, parent: body, at: [0, 1.19, -0.05]}
      - {name: girth, parent: body, at: [0.39, 0.8, 0]}
      - {name: neck, parent: body, at: [0, 0.9, -0.38]}
      - {name: head, parent: neck, at: [0, 1.1, -0.62]}
      - {name: ear, parent: head, at: [0.15, 1.17, -0.68], mirror: true}
      - {name: bit, parent: head, at: [0.12, 1.02, -0.9], mirror: true}
      - {name: tail, parent: body, at: [0, 0.98, 0.76]}
      - {name: shoulder, parent: body, at: [0.19, 0.66, -0.34], mirror: true}
      - {name: knee, parent: shoulder, at: [0.19, 0.33, -0.36], mirror: true}
      - {name: hoof, parent: knee, at: [0.19, 0.08, -0.34], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.2, 0.68, 0.46], mirror: true}
      - {name: hock, parent: hip, at: [0.2, 0.34, 0.55], mirror: true}
      - {name: back hoof, parent: hock, at: [0.2, 0.08, 0.48], mirror: true, foot: true, bend: [0, 0, 1]}
    parts:
      - {shape: tube, sides: 12, shading: smooth, dye: coat, under: '#d0c8d0', glow: 0.2,
         path: [{at: [0, 0.82, -0.62]}, {at: [0, 0.8, -0.42], radius: 0.37}, {at: [0, 0.8, 0.05], radius: 0.39},
                {at: [0, 0.8, 0.6], radius: 0.37}, {at: [0, 0.8, 0.8]}]}
      - {shape: model, model: fleece, at: [0, 0.79, 0.58], turn: [90, 0, 0], size: [0.95, 1, 0.92], dye: coat, least: 0.5}
      - {shape: model, model: fleece, at: [0, 0.8, 0.73], turn: [90, 0, 0], size: [0.58, 0.7, 0.58], dye: coat, least: 0.5}
      - {shape: model, model: fleece, at: [0, 0.83, -0.47], turn: [104, 0, 0], size: [0.93, 1, 0.93], dye: coat, least: 0.5}
      - {shape: blob, at: [0, 0.98, -0.58], size: [0.46, 0.56, 0.42], bone: neck, dye: coat, shading: smooth, glow: 0.2}
      - {shape: tube, sides: 10, rings: 2, curved: true, bone: head, dye: bare, shading: smooth, glow: 0.25,
         path: [{at: [0, 1.22, -0.56]}, {at: [0, 1.18, -0.7], radius: 0.185}, {at: [0, 1.08, -0.88], radius: 0.135},
                {at: [0, 1.02, -0.98], radius: 0.095}, {at: [0, 1, -1.02]}]}
      - {shape: blob, at: [0, 1.055, -1.005], size: [0.1, 0.055, 0.06], sides: 6, bone: head, colour: '#e89090', shading: smooth, glow: 0.4, least: 0.5}
      - {shape: tube, sides: 3, bone: head, mirror: true, colour: '#301c24', glow: 0.5, shading: smooth, least: 0.9,
         path: [{at: [0, 0.975, -1.005], radius: 0.008}, {at: [0.07, 0.97, -0.965], radius: 0.008}, {at: [0.115, 1, -0.9]}]}
      - {shape: model, model: eye, at: [0.1, 1.225, -0.83], turn: [20, -36, 0], size: [0.9, 0.85, 0.9], bone: head, mirror: true, least: 0.5}
      - {shape: blob, at: [0.09, 1.295, -0.83], size: [0.14, 0.04, 0.07], turn: [0, -30, 20], sides: 6, bone: head, mirror: true, dye: coat,
         shading: smooth, glow: 0.2, least: 0.9}
      - {shape: model, model: fleece, at: [0, 1.35, -0.67], size: [0.3, 0.5, 0.3], bone: head, dye: coat, least: 0.9}
      - {shape: blob, at: [0, 1.35, -0.67], size: [0.26, 0.18, 0.26], sides: 6, bone: head, dye: coat, shading: smooth, glow: 0.2, least: 0.5}
      - {shape: tube, sides: 7, rings: 2, curved: true, bone: head, mirror: true, dye: marks, shading: smooth, glow: 0.22,
         path: [{at: [0.09, 1.29, -0.72], radius: 0.08}, {at: [0.2, 1.42, -0.64], radius: 0.085, colour: '#d8d0c8'},
                {at: [0.28, 1.36, -0.5], radius: 0.08}, {at: [0.32, 1.19, -0.5], radius: 0.07, colour: '#d8d0c8'},
                {at: [0.34, 1.1, -0.65], radius: 0.058}, {at: [0.37, 1.19, -0.78], radius: 0.042, colour: '#d8d0c8'},
                {at: [0.45, 1.3, -0.73]}]}
      - {shape: blob, at: [0.26, 1.23, -0.66], size: [0.24, 0.09, 0.06], sides: 6, bone: ear, mirror: true, dye: bare, shading: smooth,
         glow: 0.2, least: 0.5}
      - {shape: blob, at: [0, 0.9, 0.88], size: [0.16, 0.28, 0.16], turn: [-25, 0, 0], sides: 7, bone: tail, dye: coat, shading: smooth,
         glow: 0.25, least: 0.5}
      - {shape: blob, at: [0.19, 0.52, -0.345], size: [0.24, 0.3, 0.26], sides: 7, bone: shoulder, mirror: true, dye: coat, shading: smooth,
         glow: 0.2, least: 0.5}
      - {shape: blob, at: [0.2, 0.53, 0.5], size: [0.27, 0.32, 0.3], sides: 7, bone: hip, mirror: true, dye: coat, shading: smooth,
         glow: 0.2, least: 0.5}
      - {shape: tube, sides: 6, bone: shoulder, to: hoof, mirror: true, dye: bare, shading: smooth, glow: 0.18,
         path: [{at: [0.19, 0.62, -0.34], radius: 0.07}, {at: [0.19, 0.34, -0.362], radius: 0.06},
                {at: [0.19, 0.25, -0.355], radius: 0.045, least: 0.5}, {at: [0.19, 0.07, -0.34], radius: 0.05}]}
      - {shape: tube, sides: 6, bone: hip, to: back hoof, mirror: true, dye: bare, shading: smooth, glow: 0.18,
         path: [{at: [0.2, 0.64, 0.47], radius: 0.08}, {at: [0.2, 0.35, 0.55], radius: 0.06},
                {at: [0.2, 0.25, 0.53], radius: 0.045, least: 0.5}, {at: [0.2, 0.07, 0.48], radius: 0.05}]}
      - {shape: model, model: hoof, at: [0.19, 0, -0.34], size: [0.125, 0.12, 0.125], bone: hoof, mirror: true, least: 0.5}
      - {shape: model, model: hoof, at: [0.2, 0, 0.48], size: [0.125, 0.12, 0.125], bone: back hoof, mirror: true, least: 0.5}
    clips: *small-clips

  - id: goat
    occlusion: 0.22
    lods: *lods
    skins:
      - {coat: '#fff8ec', marks: '#d8c4a4', bare: '#f8b4ac'}
      - {coat: '#98a0b4', marks: '#fff8f0', bare: '#e8b0b0'}
      - {coat: '#c88448', marks: '#4c3830', bare: '#f0c8a8'}
      - {coat: '#584c54', marks: '#f4e4c8', bare: '#d8a0a0'}
    bones:
      - {name: body, at: [0, 0.88, 0]}
      - {name: seat, parent: body, at: [0, 1.19, 0]}
      - {name: girth, parent: body, at: [0.31, 0.88, 0]}
      - {name: neck, parent: body, at: [0, 0.96, -0.36]}
      - {name: head, parent: neck, at: [0, 1.32, -0.66]}
      - {name: ear, parent: head, at: [0.12, 1.42, -0.67], mirror: true}
      - {name: bit, parent: head, at: [0.09, 1.27, -0.9], mirror: true}
      - {name: tail, parent: body, at: [0, 1.06, 0.64]}
      - {name: shoulder, parent: body, at: [0.15, 0.8, -0.34], mirror: true}
      - {name: knee, parent: shoulder, at: [0.15, 0.4, -0.36], mirror: true}
      - {name: hoof, parent: knee, at: [0.15, 0.08, -0.34], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.16, 0.82, 0.46], mirror: true}
      - {name: hock, parent: hip, at: [0.16, 0.42, 0.6], mirror: true}
      - {name: back hoof, parent: hock, at: [0.16, 0.08, 0.52], mirror: true, foot: true, bend: [0, 0, 1]}
    parts:
      - {shape: tube, sides: 12, shading: smooth, dye: coat, under: '#d4ccd8', glow: 0.2,
         path: [{at: [0, 0.88, -0.58]}, {at: [0, 0.88, -0.5], radius: 0.19}, {at: [0, 0.88, -0.28], radius: 0.3},
                {at: [0, 0.88, 0.1], radius: 0.31, least: 0.5}, {at: [0, 0.89, 0.46], radius: 0.295}, {at: [0, 0.92, 0.65], radius: 0.19},
                {at: [0, 0.92, 0.71]}]}
      - {shape: tube, sides: 8, bone: body, to: head, dye: coat, shading: smooth, glow: 0.2,
         path: [{at: [0, 0.9, -0.34], radius: 0.22}, {at: [0, 1.12, -0.54], radius: 0.145}, {at: [0, 1.36, -0.68], radius: 0.115}]}
      - {shape: tube, sides: 5, at: [0, 1, -0.56], bone: neck, dye: marks, shading: smooth, glow: 0.2, least: 0.5,
         path: [{at: [0, 0.1, 0], radius: 0.05}, {at: [0, -0.04, -0.04], radius: 0.075}, {at: [0, -0.26, -0.03]}],
         repeat: {count: 3, scatter: [0.08, 0.04, 0.01]}}
      - {shape: tube, sides: 10, rings: 2, curved: true, bone: head, dye: coat, shading: smooth, glow: 0.25,
         path: [{at: [0, 1.42, -0.56]}, {at: [0, 1.4, -0.7], radius: 0.16}, {at: [0, 1.32, -0.88], radius: 0.105},
                {at: [0, 1.28, -0.99], radius: 0.082}, {at: [0, 1.27, -1.03]}]}
      - {shape: blob, at: [0, 1.305, -1.01], size: [0.1, 0.06, 0.06], sides: 6, bone: head, dye: bare, shading: smooth, glow: 0.35, least: 0.5}
      - {shape: box, at: [0.019, 1.205, -0.995], size: [0.032, 0.05, 0.014], bone: head, mirror: true, colour: '#fff8dc', shading: smooth,
         glow: 0.7, least: 0.9}
      - {shape: blob, at: [0, 1.2, -0.9], size: [0.14, 0.07, 0.18], sides: 6, bone: head, dye: bare, shading: smooth, glow: 0.25, least: 0.5}
      - {shape: tube, sides: 5, bone: head, dye: marks, shading: smooth, glow: 0.25, least: 0.5,
         path: [{at: [0, 1.2, -0.9], radius: 0.035}, {at: [0, 1.11, -0.91], radius: 0.052}, {at: [0, 0.95, -0.86]}]}
      - {shape: model, model: eye, at: [0.1, 1.46, -0.79], turn: [18, -48, 0], size: [0.95, 0.95, 1.1], bone: head, mirror: true, least: 0.5}
      - {shape: tube, sides: 6, rings: 2, curved: true, bone: head, mirror: true, colour: '#c8a470', shading: smooth, glow: 0.22,
         path: [{at: [0.06, 1.5, -0.7], radius: 0.048}, {at: [0.1, 1.69, -0.66], radius: 0.042, colour: '#a88454'},
                {at: [0.18, 1.79, -0.54], radius: 0.03}, {at: [0.28, 1.76, -0.42], colour: '#6c5038'}]}
      - {shape: blob, at: [0.25, 1.39, -0.66], size: [0.3, 0.11, 0.06], turn: [0, 0, -18], bone: ear, mirror: true, dye: marks,
         shading: smooth, glow: 0.22}
      - {shape: tube, sides: 5, bone: tail, dye: marks, shading: smooth, glow: 0.25,
         path: [{at: [0, 1.03, 0.63], radius: 0.04}, {at: [0, 1.04, 0.77], radius: 0.06}, {at: [0, 1.12, 0.92]}]}
      - {shape: tube, sides: 7, bone: shoulder, to: knee, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.11, 0.96, -0.34]}, {at: [0.15, 0.76, -0.34], radius: 0.125}, {at: [0.15, 0.48, -0.356], radius: 0.06, least: 0.5},
                {at: [0.15, 0.39, -0.365], radius: 0.062}, {at: [0.15, 0.3, -0.355], radius: 0.042}]}
      - {shape: tube, sides: 7, bone: hip, to: hock, mirror: true, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0.1, 1.02, 0.46]}, {at: [0.145, 0.78, 0.48], radius: 0.16}, {at: [0.16, 0.52, 0.57], radius: 0.07, least: 0.5},
                {at: [0.16, 0.42, 0.6], radius: 0.062}, {at: [0.16, 0.32, 0.58], radius: 0.042}]}
      - {shape: tube, sides: 6, bone: knee, to: hoof, mirror: true, dye: marks, shading: smooth, glow: 0.18,
         path: [{at: [0.15, 0.33, -0.357], radius: 0.044}, {at: [0.15, 0.07, -0.34], radius: 0.047}]}
      - {shape: tube, sides: 6, bone: hock, to: back hoof, mirror: true, dye: marks, shading: smooth, glow: 0.18,
         path: [{at: [0.16, 0.35, 0.585], radius: 0.044}, {at: [0.16, 0.07, 0.52], radius: 0.047}]}
      - {shape: model, model: hoof, at: [0.15, 0, -0.34], size: [0.115, 0.12, 0.12], bone: hoof, mirror: true, least: 0.5}
      - {shape: model, model: hoof, at: [0.16, 0, 0.52], size: [0.115, 0.12, 0.12], bone: back hoof, mirror: true, least: 0.5}
    clips:
      - *stand
      - {name: walk, stride: 1.45, duty: 0.52, lift: 0.14, curl: 45, steps: *walk-steps, tracks: *walk}
      - {name: trot, speed: 3.5, stride: 2.7, duty: 0.29, lift: 0.25, curl: 75, steps: *trot-steps, tracks: *trot}
      - {name: gallop, speed: 8.8, stride: 5, duty: 0.165, lift: 0.34, curl: 100, steps: *gallop-steps, tracks: *gallop}
      - {name: boost, speed: 16.5, stride: 6.8, duty: 0.125, lift: 0.38, curl: 110, steps: *boost-steps, tracks: *boost}
      - *leap
      - *dazed

  # The riders share their bones, their clips and most of their bodies. A skin's coat is their
  # sleeves, and its marks are their legs.
  - id: features
    parts:
      - {shape: model, model: eye, at: [0.07, 1.335, -0.153], turn: [0, -20, 0], size: [0.66, 0.68, 0.6], mirror: true}
      - {shape: tube, sides: 3, mirror: true, colour: '#58301c', shading: smooth, glow: 0.5, least: 0.9,
         path: [{at: [0.03, 1.385, -0.162]}, {at: [0.07, 1.397, -0.146], radius: 0.011}, {at: [0.115, 1.378, -0.122]}]}
      - {shape: blob, at: [0.108, 1.262, -0.128], size: [0.07, 0.048, 0.024], turn: [-18, -40, 0], sides: 6, mirror: true,
         colour: '#f0846c', shading: smooth, glow: 0.4, least: 0.9}
      - {shape: tube, sides: 3, mirror: true, colour: '#a02c30', shading: smooth, glow: 0.7, least: 0.9,
         path: [{at: [0, 1.213, -0.151], radius: 0.012}, {at: [0.03, 1.218, -0.15], radius: 0.01}, {at: [0.058, 1.238, -0.152]}]}

  - id: policeman
    occlusion: 0.2
    lods: *lods
    skins:
      - {coat: '#34488c', marks: '#283468', bare: '#f4b490'}
      - {coat: '#34488c', marks: '#283468', bare: '#a87048'}
      - {coat: '#34488c', marks: '#283468', bare: '#f8c8a8'}
      - {coat: '#34488c', marks: '#283468', bare: '#d89c6c'}
    bones: &rider-bones
      - {name: hips, at: [0, 0.72, 0]}
      - {name: chest, parent: hips, at: [0, 0.8, 0]}
      - {name: head, parent: chest, at: [0, 1.14, 0]}
      - {name: plume, parent: head, at: [0, 1.45, 0.1]}
      - {name: scarf, parent: chest, at: [0, 1.12, 0.12]}
      - {name: fringe, parent: scarf, at: [0.03, 0.98, 0.19]}
      - {name: arm, parent: chest, at: [0.19, 1.06, 0], mirror: true}
      - {name: forearm, parent: arm, at: [0.24, 0.85, 0], mirror: true}
      - {name: hand, parent: forearm, at: [0.26, 0.66, 0], mirror: true}
      - {name: tool, parent: hand, at: [0.26, 0.62, 0], mirror: true}
      - {name: thigh, parent: hips, at: [0.1, 0.7, 0], mirror: true}
      - {name: shin, parent: thigh, at: [0.1, 0.385, -0.01], mirror: true}
      - {name: foot, parent: shin, at: [0.1, 0.07, 0], mirror: true, bend: [0.7, 0.6, -0.8]}
    parts:
      - &head {shape: blob, at: [0, 1.315, 0], size: [0.36, 0.37, 0.35], sides: 14, rings: 9, bone: head, dye: bare, shading: smooth, glow: 0.52}
      - &face {shape: model, model: features, bone: head, least: 0.5}
      - &ears {shape: blob, at: [0.18, 1.3, 0], size: [0.05, 0.085, 0.06], sides: 5, bone: head, mirror: true, dye: bare, shading: smooth,
               glow: 0.3, least: 0.9}
      - &arms {shape: tube, sides: 7, bone: arm, to: hand, mirror: true, dye: coat, shading: smooth, glow: 0.18,
               path: [{at: [0.1, 1.08, 0]}, {at: [0.16, 1.06, 0], radius: 0.058, least: 0.9}, {at: [0.205, 1.01, 0], radius: 0.068},
                      {at: [0.232, 0.89, 0], radius: 0.058, least: 0.5},
                      {at: [0.245, 0.81, 0], radius: 0.055}, {at: [0.26, 0.67, 0], radius: 0.05}]}
      - &legs {shape: tube, sides: 7, bone: thigh, to: foot, mirror: true, dye: marks, shading: smooth, glow: 0.15,
               path: [{at: [0.08, 0.8, 0]}, {at: [0.1, 0.69, 0], radius: 0.098}, {at: [0.1, 0.44, -0.01], radius: 0.074, least: 0.5},
                      {at: [0.1, 0.33, -0.01], radius: 0.066}, {at: [0.1, 0.08, 0], radius: 0.052}]}
      - &shoes {shape: blob, at: [0.1, 0.05, -0.05], size: [0.13, 0.12, 0.27], sides: 7, bone: foot, mirror: true, colour: '#302830',
                shading: smooth, glow: 0.1, least: 0.5}
      - &gloves {shape: blob, at: [0.262, 0.625, 0], size: [0.105, 0.115, 0.115], sides: 6, bone: hand, mirror: true, colour: '#fff8ec',
                 shading: smooth, glow: 0.35, least: 0.5}
      - &collar {shape: blob, at: [0, 1.125, 0.01], size: [0.31, 0.1, 0.29], bone: chest, dye: cloth, shading: smooth, glow: 0.3, least: 0.5}
      - &scarf {shape: tube, sides: 4, size: [2.2, 1, 1], bone: scarf, to: fringe, dye: cloth, shading: smooth, glow: 0.35, least: 0.5,
                path: [{at: [0, 1.13, 0.12], radius: 0.02}, {at: [0.008, 1.05, 0.18], radius: 0.026}, {at: [0.016, 0.94, 0.2], radius: 0.03},
                       {at: [0.024, 0.84, 0.21]}]}
      - {shape: lathe, sides: 12, size: [1, 1, 0.86], bone: hips, to: chest, dye: coat, shading: smooth, glow: 0.18,
         path: [{at: [0, 0.62, 0]}, {at: [0, 0.64, 0], radius: 0.22}, {at: [0, 0.8, -0.015], radius: 0.228},
                {at: [0, 0.95, -0.01], radius: 0.215, least: 0.5}, {at: [0, 1.08, 0], radius: 0.175}, {at: [0, 1.15, 0]}]}
      - {shape: lathe, sides: 12, size: [1, 1, 0.86], bone: hips, to: chest, colour: '#201c28', shading: smooth, least: 0.5,
         path: [{at: [0, 0.77, -0.015], radius: 0.235}, {at: [0, 0.83, -0.015], radius: 0.235}]}
      - {shape: blob, at: [0, 0.8, -0.215], size: [0.08, 0.07, 0.03], sides: 5, bone: chest, colour: &silver '#e8ecf8', shading: smooth,
         glow: 0.6, least: 0.9}
      - {shape: blob, at: [0, 0.89, -0.203], size: [0.036, 0.036, 0.03], sides: 4, bone: chest, colour: *silver, shading: smooth, glow: 0.6,
         least: 0.9, repeat: {count: 3, step: [0, 0.07, 0.016]}}
      - {shape: blob, at: [0, 1.29, -0.185], size: [0.085, 0.075, 0.08], sides: 6, bone: head, colour: '#ffc8bc', dye: bare, shading: smooth,
         glow: 0.3, least: 0.5}
      - {shape: tube, sides: 5, rings: 2, curved: true, bone: head, mirror: true, colour: &ginger '#904820', shading: smooth, glow: 0.25, least: 0.5,
         path: [{at: [0, 1.255, -0.175], radius: 0.02}, {at: [0.06, 1.238, -0.172], radius: 0.032}, {at: [0.135, 1.245, -0.15], radius: 0.02},
                {at: [0.19, 1.295, -0.14]}]}
      - {shape: blob, at: [0, 1.33, 0.05], size: [0.36, 0.28, 0.29], bone: head, colour: *ginger, shading: smooth, glow: 0.15, least: 0.5}
      - {shape: lathe, sides: 12, at: [0, 1.395, 0.01], turn: [6, 0, 0], size: [1, 1, 1.08], bone: head, dye: coat, shading: smooth, glow: 0.18,
         path: [{}, {at: [0, -0.015, 0], radius: 0.225}, {at: [0, 0.025, 0], radius: 0.182, colour: '#606070'},
                {at: [0, 0.06, 0], radius: 0.178, least: 0.5}, {at: [0, 0.18, 0], radius: 0.158}, {at: [0, 0.28, 0], radius: 0.1},
                {at: [0, 0.32, 0]}]}
      - {shape: blob, at: [0, 1.725, 0.044], size: [0.07, 0.07, 0.07], sides: 6, bone: head, colour: *silver, shading: smooth, glow: 0.5, least: 0.5}
      - {shape: lathe, sides: 14, at: [0, 1.545, -0.16], turn: [-74, 0, 0], bone: head, colour: *silver, shading: smooth, glow: 0.6, least: 0.5,
         path: [{radius: 0.075, flutes: 0.5}, {at: [0, 0.025, 0]}]}
      - {shape: tube, sides: 6, at: [0.262, 0.62, 0], bone: tool, mirror: true, colour: '#784020', shading: smooth, glow: 0.2,
         path: [{at: [0, 0, 0.1], radius: 0.02}, {at: [0, 0, -0.12], radius: 0.024}, {at: [0, 0, -0.58], radius: 0.048}, {at: [0, 0, -0.63]}]}
    clips: &rider-clips
      - name: sit
        seconds: 3.6
        tracks:
          - {bone: chest, turns: [[2, 0, 0], [-1, 0, 0]]}
          - {bone: head, turns: [[2, 12, 2], [0, 0, 0], [2, -12, -2], [0, 0, 0]]}
          - {bone: arm, turns: [[26, 12, -2]]}
          - {bone: forearm, turns: [[52, 16, 0]]}
          - &grip {bone: hand, turns: [[-10, 0, 0]]}
          - &outward {bone: tool, turns: [[0, -68, 0]]}
          - {bone: scarf, turns: [[-4, 0, 3], [0, 0, -3]], follow: 0.15}
      - name: walk
        tracks:
          - {bone: chest, turns: [[0, 3, -4], [0, -3, 4]], shift: 0.1}
          - {bone: head, turns: [[0, 0, 3], [0, 0, -3]], shift: 0.2}
          - {bone: arm, turns: [[26, 12, -2], [32, 12, -2], [26, 12, -2], [32, 12, -2]]}
          - {bone: forearm, turns: [[52, 16, 0]]}
          - *grip
          - *outward
          - {bone: scarf, turns: [[-8, 0, 8], [-8, 0, -8]], follow: 0.15}
      - name: trot
        tracks:
          - {bone: hips, moves: [[0, 0, 0], [0, 0.07, -0.02], [0, 0, 0], [0, 0.07, -0.02]], shift: 0.2}
          - {bone: chest, turns: [[-6, 0, 0], [-11, 0, 0], [-6, 0, 0], [-11, 0, 0]], shift: 0.22}
          - {bone: head, turns: [[4, 0, 0], [11, 0, 0], [4, 0, 0], [11, 0, 0]], shift: 0.28}
          - {bone: arm, turns: [[38, 12, 2], [34, 12, 16], [38, 12, 2], [34, 12, 16]], shift: 0.28}
          - {bone: forearm, turns: [[50, 22, 0]]}
          - *grip
          - *outward
          - {bone: scarf, turns: [[-34, 0, 6], [-14, 0, 0], [-34, 0, -6], [-14, 0, 0]], follow: 0.12}
          - {bone: plume, turns: [[10, 0, 0], [-8, 0, 0], [10, 0, 0], [-8, 0, 0]]}
      - name: gallop
        tracks:
          - {bone: hips, moves: [[0, 0.09, 0.02], [0, 0.02, 0.02], [0, 0.03, 0], [0, 0.07, 0]],
             turns: [[-14, 0, 0], [-10, 0, 0], [-3, 0, 0], [-6, 0, 0]]}
          - {bone: chest, turns: [[-12, 0, 0], [-17, 0, 0]]}
          - {bone: head, turns: [[20, 0, 0], [24, 0, 0]]}
          - {bone: arm, turns: [[48, 12, 24], [60, 12, 6]]}
          - {bone: forearm, turns: [[56, 26, 0], [42, 18, 0]]}
          - *grip
          - *outward
          - {bone: scarf, turns: [[-36, 0, 10], [-14, 0, -10], [-36, 0, -6], [-14, 0, 8]], follow: 0.15}
          - {bone: plume, turns: [[24, 0, 5], [6, 0, -5]]}
      - name: boost
        tracks:
          - {bone: hips, moves: [[0, 0.14, 0.08], [0, 0.1, 0.08]], turns: [[-28, 0, 0], [-20, 0, 0]]}
          - {bone: chest, turns: [[-24, 0, 0]]}
          - {bone: head, turns: [[38, 0, 0]]}
          - {bone: arm, turns: [[66, 12, 34], [76, 12, 22]]}
          - {bone: forearm, turns: [[70, 30, 0]]}
          - *grip
          - *outward
          - {bone: scarf, turns: [[-28, 0, 12], [-10, 0, -12], [-28, 0, -8], [-10, 0, 8]], follow: 0.15}
          - {bone: plume, turns: [[34, 0, 6], [24, 0, -6], [34, 0, 6], [24, 0, -6]]}
      - name: reverse
        tracks:
          - {bone: chest, turns: [[10, -38, 0]]}
          - {bone: head, turns: [[0, -70, 0]]}
          - {bone: arm, turns: [[8, 12, 8]]}
          - {bone: forearm, turns: [[85, 16, 0]]}
          - *outward
      - name: leap
        once: true
        tracks:
          - {bone: hips, moves: [[0, 0.06, 0], [0, 0.2, 0.03]], turns: [[-18, 0, 0], [6, 0, 0]]}
          - {bone: head, turns: [[16, 0, 0], [-8, 0, 0]]}
          - {bone: arm, turns: [[50, 0, 30], [20, 0, 115]]}
          - {bone: forearm, turns: [[45, 0, 0], [20, 0, 0]]}
          - {bone: scarf, turns: [[-50, 0, 0], [-110, 0, 0]]}
      - name: swing
        once: true
        tracks:
          - {bone: arm, turns: [[0, 0, 115], [-10, 0, 148], [8, 0, 98], [18, 0, 76], [22, 0, 50], [30, 0, 10]]}
          - {bone: forearm, turns: [[20, 0, 20], [0, 0, 25], [0, 0, 0], [5, 0, 0], [25, 0, 0], [50, 0, 0]]}
          - {bone: hand, turns: [[-60, 0, 0], [-80, 0, 20], [-88, 0, 0], [-85, 0, -10], [-60, 0, 0], [-10, 0, 0]]}
      - name: cheer
        tracks:
          - {bone: arm, turns: [[10, 0, 140], [10, 0, 118]]}
          - {bone: forearm, turns: [[0, 0, 28], [0, 0, 8]], shift: 0.1}
          - {bone: hand, turns: [[-75, 0, 0]]}
      - name: flail
        tracks:
          - {bone: arm, turns: [[40, 0, 120], [0, 0, 150], [-30, 0, 110], [0, 0, 80]], lag: 0.4}
          - {bone: forearm, turns: [[30, 0, 0]]}
          - {bone: thigh, turns: [[60, 0, 30], [10, 0, 25]], lag: 0.5}
          - {bone: shin, turns: [[-70, 0, 0], [-20, 0, 0]], lag: 0.5}
      - name: rise # Flat out, propped up, sitting, crouching and standing.
        once: true
        tracks:
          - {bone: hips, moves: [[0, -0.55, 0], [0, -0.58, 0], [0, -0.6, 0], [0, -0.3, 0.1], [0, 0, 0]],
             turns: [[78, 0, 0], [42, 0, 0], [0, 0, 0], [-28, 0, 0], [0, 0, 0]]}
          - {bone: head, turns: [[-18, 0, 0], [-24, 0, 0], [-6, 0, 0], [20, 0, 0], [0, 0, 0]]}
          - {bone: arm, turns: [[0, 0, 85], [-60, 0, 25], [-15, 0, 25], [50, 0, 15], [0, 0, 12]]}
          - {bone: forearm, turns: [[10, 0, 0], [40, 0, 0], [10, 0, 0], [30, 0, 0], [25, 0, 0]]}
          - {bone: thigh, turns: [[48, 0, 24], [60, 0, 22], [108, 0, 18], [100, 0, 12], [0, 0, 5]]}
          - {bone: shin, turns: [[-20, 0, 0], [-25, 0, 0], [-45, 0, 0], [-112, 0, 0], [0, 0, 0]]}
          - {bone: foot, turns: [[0, 0, 0], [0, 0, 0], [-10, 0, 0], [40, 0, 0], [0, 0, 0]]}

  - id: aristocrat
    occlusion: 0.2
    lods: *lods
    skins:
      - {coat: '#9c4cb0', marks: '#f4e0e8', bare: '#fcd4bc'}
      - {coat: '#e878a8', marks: '#f4e0e8', bare: '#f4c0a0'}
      - {coat: '#7c58c8', marks: '#f4e0e8', bare: '#b07850'}
      - {coat: '#b83c78', marks: '#f4e0e8', bare: '#fcd4bc'}
    bones: *rider-bones
    parts:
      - *head
      - *face
      - *arms
      - *legs
      - *shoes
      - *gloves
      - {shape: lathe, sides: 14, size: [1, 1, 0.85], bone: hips, to: chest, dye: coat, shading: smooth, glow: 0.22,
         path: [{at: [0, 0.66, 0]}, {at: [0, 0.58, 0.02], radius: 0.33, flutes: 0.15}, {at: [0, 0.72, 0.02], radius: 0.26, least: 0.5},
                {at: [0, 0.83, 0], radius: 0.135}, {at: [0, 0.99, -0.035], radius: 0.2}, {at: [0, 1.09, 0], radius: 0.16},
                {at: [0, 1.15, 0]}]}
      - {shape: blob, at: [0.07, 0.85, 0.15], size: [0.15, 0.1, 0.06], turn: [0, 0, 18], sides: 6, bone: chest, mirror: true, dye: cloth,
         shading: smooth, glow: 0.3, least: 0.5}
      - {shape: model, model: fleece, at: [0, 1.11, 0.015], turn: [-10, 0, 0], size: [0.46, 0.34, 0.4], bone: chest, colour: '#fff8ec', least: 0.9}
      - {shape: blob, at: [-0.085, 1.03, -0.178], size: [0.036, 0.036, 0.036], sides: 4, bone: chest, colour: '#fffaf0', shading: smooth,
         glow: 0.7, least: 0.9, mirror: true, repeat: {count: 3, step: [0.034, -0.022, -0.012]}}
      - {shape: tube, sides: 5, bone: head, dye: bare, shading: smooth, glow: 0.3, least: 0.5,
         path: [{at: [0, 1.29, -0.15], radius: 0.032}, {at: [0, 1.29, -0.2], radius: 0.022}, {at: [0, 1.315, -0.245]}]}
      - {shape: blob, at: [0, 1.218, -0.152], size: [0.06, 0.045, 0.03], sides: 6, bone: head, colour: '#d82040', shading: smooth, glow: 0.6, least: 0.5}
      - {shape: lathe, sides: 10, at: [0.074, 1.335, -0.178], turn: [-90, -20, 0], bone: head, colour: &gold '#ffcc40', shading: smooth, glow: 0.6,
         least: 0.9, path: [{at: [0, -0.01, 0], radius: 0.06}, {at: [0, 0.004, 0], radius: 0.058}, {radius: 0.046}]}
      - {shape: blob, at: [0, 1.35, 0.05], size: [0.39, 0.32, 0.32], bone: head, colour: &grey '#d8d4ec', shading: smooth, glow: 0.25}
      - {shape: blob, at: [0.165, 1.3, -0.03], size: [0.12, 0.13, 0.12], sides: 6, bone: head, colour: *grey, shading: smooth, glow: 0.25,
         least: 0.9, repeat: {count: 6, spin: -40}}
      - {shape: lathe, sides: 14, at: [0, 1.44, 0.02], turn: [12, 0, -9], bone: head, dye: coat, shading: smooth, glow: 0.28,
         path: [{colour: '#c0b8c8'}, {at: [0, -0.025, 0], radius: 0.36}, {at: [0, 0.025, 0], radius: 0.17}, {at: [0, 0.14, 0], radius: 0.15},
                {at: [0, 0.165, 0]}]}
      - {shape: lathe, sides: 14, at: [0, 1.44, 0.02], turn: [12, 0, -9], bone: head, dye: cloth, shading: smooth, glow: 0.35, least: 0.5,
         path: [{at: [0, 0.02, 0], radius: 0.182}, {at: [0, 0.085, 0], radius: 0.168}]}
      - {shape: tube, sides: 5, rings: 2, curved: true, bone: plume, colour: '#fff8ec', shading: smooth, glow: 0.4, least: 0.5,
         path: [{at: [-0.14, 1.52, 0], radius: 0.01}, {at: [-0.17, 1.7, 0.06], radius: 0.045}, {at: [-0.17, 1.8, 0.2], radius: 0.05},
                {at: [-0.16, 1.74, 0.36], colour: '#ffc0d8'}], repeat: {count: 2, step: [0, -0.06, 0], spin: 24}}
      - {shape: tube, sides: 8, at: [0.262, 0.62, 0], bone: tool, mirror: true, colour: '#fff0f4', shading: smooth, glow: 0.35,
         path: [{at: [0, 0, 0.1], radius: 0.016, colour: *gold}, {at: [0, 0, -0.24], radius: 0.012, colour: *gold},
                {at: [0, 0, -0.22], radius: 0.1, flutes: 0.5, colour: '#f888b0'}, {at: [0, 0, -0.36], radius: 0.06, flutes: 0.4},
                {at: [0, 0, -0.85]}]}
    clips: *rider-clips

  - id: vicar
    occlusion: 0.2
    lods: *lods
    skins:
      - {coat: '#44404c', marks: '#686470', bare: '#f8c4a4'}
      - {coat: '#44404c', marks: '#686470', bare: '#fcd0b8'}
      - {coat: '#44404c', marks: '#686470', bare: '#e0a478'}
      - {coat: '#44404c', marks: '#686470', bare: '#986440'}
    bones: *rider-bones
    parts:
      - *head
      - *face
      - *ears
      - *arms
      - *legs
      - *shoes
      - &hands {shape: blob, at: [0.262, 0.625, 0], size: [0.1, 0.11, 0.11], sides: 6, bone: hand, mirror: true, dye: bare, shading: smooth,
                glow: 0.3, least: 0.5}
      - {shape: lathe, sides: 10, size: [1, 1, 0.8], bone: hips, to: chest, dye: coat, shading: smooth, glow: 0.2,
         path: [{at: [0, 0.64, 0]}, {at: [0, 0.6, 0.02], radius: 0.24}, {at: [0, 0.8, 0], radius: 0.16}, {at: [0, 1.06, 0], radius: 0.175},
                {at: [0, 1.14, 0]}]}
      - {shape: lathe, sides: 10, bone: chest, shading: smooth, glow: 0.7, least: 0.5,
         path: [{at: [0, 1.09, -0.005], radius: 0.112}, {at: [0, 1.17, -0.005], radius: 0.112}]}
      - {shape: tube, sides: 4, size: [1, 1, 0.5], bone: chest, mirror: true, dye: cloth, shading: smooth, glow: 0.35, least: 0.5,
         path: [{at: [0.085, 0.76, -0.28], radius: 0.048}, {at: [0.09, 1.06, -0.27], radius: 0.042}, {at: [0.125, 1.125, 0], radius: 0.04},
                {at: [0.085, 1.07, 0.25], radius: 0.042}, {at: [0, 0.97, 0.29], radius: 0.045}]}
      - {shape: blob, at: [0, 1.285, -0.19], size: [0.055, 0.085, 0.1], sides: 6, bone: head, dye: bare, shading: smooth, glow: 0.3, least: 0.5}
      - {shape: box, at: [0.014, 1.21, -0.162], size: [0.024, 0.034, 0.01], bone: head, mirror: true, shading: smooth, glow: 0.8, least: 0.9}
      - {shape: lathe, sides: 10, at: [0.072, 1.335, -0.178], turn: [-90, -16, 0], bone: head, mirror: true, colour: '#684828', shading: smooth,
         glow: 0.5, least: 0.9, path: [{at: [0, -0.01, 0], radius: 0.064}, {at: [0, 0.004, 0], radius: 0.062}, {radius: 0.05}]}
      - {shape: blob, at: [0.16, 1.35, 0.04], size: [0.12, 0.14, 0.14], sides: 6, bone: head, colour: '#f4f4f8', shading: smooth, glow: 0.35,
         least: 0.5, repeat: {count: 5, spin: -38}}
      - {shape: lathe, sides: 12, at: [0, 1.445, 0.015], turn: [10, 0, 4], bone: head, colour: '#f4d888', shading: smooth, glow: 0.28,
         path: [{colour: '#c8a860'}, {radius: 0.27}, {at: [0, 0.014, 0], radius: 0.155}, {at: [0, 0.115, 0], radius: 0.15},
                {at: [0, 0.118, 0], radius: 0.14, least: 0.5}, {at: [0, 0.12, 0]}]}
      - {shape: lathe, sides: 12, at: [0, 1.445, 0.015], turn: [10, 0, 4], bone: head, dye: cloth, shading: smooth, glow: 0.3, least: 0.5,
         path: [{at: [0, 0.012, 0], radius: 0.163}, {at: [0, 0.07, 0], radius: 0.16}]}
      # A cricket bat.
      - {shape: tube, sides: 5, at: [0.262, 0.62, 0], bone: tool, mirror: true, colour: '#b83028', shading: smooth, glow: 0.2, least: 0.5,
         path: [{at: [0, 0, 0.1], radius: 0.02}, {at: [0, 0, -0.2], radius: 0.02}]}
      - {shape: box, at: [0.262, 0.62, -0.46], size: [0.125, 0.045, 0.54], bone: tool, mirror: true, colour: '#f4dca4', glow: 0.3}
    clips: *rider-clips

  - id: land-girl
    occlusion: 0.2
    lods: *lods
    skins:
      - {coat: '#48884c', marks: '#c8985c', bare: '#f8c4a0'}
      - {coat: '#48884c', marks: '#c8985c', bare: '#e8ac80'}
      - {coat: '#48884c', marks: '#c8985c', bare: '#fcd0b4'}
      - {coat: '#f4e8c8', marks: '#c8985c', bare: '#b47c50'}
    bones: *rider-bones
    parts:
      - *head
      - *face
      - *arms
      - *legs
      - *hands
      - *collar
      - *scarf
      - {shape: lathe, sides: 10, size: [1, 1, 0.8], bone: chest, dye: coat, shading: smooth, glow: 0.2,
         path: [{at: [0, 0.8, 0], radius: 0.13}, {at: [0, 0.99, -0.015], radius: 0.175}, {at: [0, 1.08, 0], radius: 0.16}, {at: [0, 1.14, 0]}]}
      # Dungarees and wellingtons.
      - {shape: lathe, sides: 10, size: [1, 1, 0.82], bone: hips, to: chest, dye: marks, shading: smooth, glow: 0.18,
         path: [{at: [0, 0.6, 0]}, {at: [0, 0.68, 0.01], radius: 0.2}, {at: [0, 0.82, 0], radius: 0.155}, {at: [0, 0.89, 0], radius: 0.16}]}
      - {shape: box, at: [0, 0.94, -0.14], size: [0.17, 0.16, 0.035], turn: [-8, 0, 0], bone: chest, dye: marks, glow: 0.2, least: 0.5}
      - {shape: tube, sides: 4, bone: chest, mirror: true, dye: marks, shading: smooth, glow: 0.2, least: 0.9,
         path: [{at: [0.07, 1, -0.145], radius: 0.02}, {at: [0.12, 1.1, -0.06], radius: 0.02}, {at: [0.11, 1.08, 0.09], radius: 0.02},
                {at: [-0.06, 0.87, 0.13], radius: 0.02}]}
      - {shape: tube, sides: 7, bone: shin, mirror: true, colour: &rubber '#2c5c40', shading: smooth, glow: 0.15, least: 0.5,
         path: [{at: [0.1, 0.3, -0.008], radius: 0.082}, {at: [0.1, 0.05, 0], radius: 0.064}]}
      - {shape: blob, at: [0.1, 0.05, -0.05], size: [0.13, 0.12, 0.26], sides: 7, bone: foot, mirror: true, colour: *rubber, shading: smooth,
         glow: 0.15, least: 0.5}
      - {shape: blob, at: [0, 1.28, -0.178], size: [0.048, 0.04, 0.045], sides: 5, bone: head, colour: '#ffdcd0', dye: bare, shading: smooth,
         glow: 0.3, least: 0.9}
      - {shape: blob, at: [0, 1.33, 0.05], size: [0.39, 0.35, 0.33], bone: head, colour: &auburn '#d05c20', shading: smooth, glow: 0.22}
      - {shape: blob, at: [0.062, 1.435, -0.125], size: [0.15, 0.105, 0.11], turn: [0, -20, -20], sides: 6, bone: head, mirror: true,
         colour: *auburn, shading: smooth, glow: 0.22, least: 0.5}
      - {shape: tube, sides: 5, rings: 2, curved: true, bone: plume, mirror: true, colour: *auburn, shading: smooth, glow: 0.22, least: 0.5,
         path: [{at: [0.14, 1.29, 0.07], radius: 0.04}, {at: [0.23, 1.25, 0.12], radius: 0.058}, {at: [0.28, 1.17, 0.17], radius: 0.04},
                {at: [0.34, 1.15, 0.21]}]}
      - {shape: blob, at: [0, 1.415, 0.035], size: [0.39, 0.25, 0.38], turn: [24, 0, 0], sides: 10, bone: head, dye: cloth, shading: smooth, glow: 0.3}
      - {shape: blob, at: [0.07, 1.56, -0.05], size: [0.15, 0.075, 0.06], turn: [0, 0, 38], sides: 6, bone: head, mirror: true, dye: cloth,
         shading: smooth, glow: 0.3, least: 0.5}
      # A prize leek.
      - {shape: tube, sides: 6, at: [0.262, 0.62, 0], bone: tool, mirror: true, colour: '#fff8e0', shading: smooth, glow: 0.3,
         path: [{at: [0, 0, 0.14]}, {at: [0, 0, 0.1], radius: 0.045}, {at: [0, 0, -0.24], radius: 0.035},
                {at: [0, 0, -0.46], radius: 0.042, colour: '#98d050'}]}
      - {shape: tube, sides: 4, at: [0.262, 0.62, -0.42], turn: [0, -18, 0], bone: tool, mirror: true, colour: '#40a040', shading: smooth,
         glow: 0.25, least: 0.5, path: [{radius: 0.03, colour: '#98d050'}, {at: [0, 0, -0.22], radius: 0.042}, {at: [0.06, 0, -0.42]}]}
      - {shape: tube, sides: 4, at: [0.262, 0.62, -0.42], turn: [8, 14, 0], bone: tool, mirror: true, colour: '#40a040', shading: smooth,
         glow: 0.25, path: [{radius: 0.03, colour: '#98d050'}, {at: [0, 0, -0.24], radius: 0.042}, {at: [-0.05, 0, -0.46]}]}
    clips: *rider-clips
