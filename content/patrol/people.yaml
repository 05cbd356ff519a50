# Patrol's people and their gear. docs/patrol-look.md says how the sides are told apart, and names
# the bones and clips that the game needs. Each person fits the shape that shots meet: 1.8 m by 0.6.
kind: models
models:
  # Its bore is the -z axis, and its origin is over the grip.
  - id: carbine
    parts:
      - {shape: box, at: [0, -0.018, -0.02], size: [0.05, 0.075, 0.3], colour: '#4a505c'}
      - {shape: box, at: [0, -0.01, -0.3], size: [0.05, 0.055, 0.28], colour: '#5c6448', least: 0.5}
      - {shape: box, at: [0, -0.04, 0.2], size: [0.04, 0.1, 0.16], colour: '#5c6448', least: 0.5}
      - {shape: box, at: [0, -0.11, -0.1], size: [0.03, 0.14, 0.06], turn: [12, 0, 0], colour: '#383c46', least: 0.8}
      - {shape: tube, sides: 5, capped: true, colour: '#383c46', shading: smooth,
         path: [{at: [0, 0, -0.1], radius: 0.02}, {at: [0, 0, -0.58], radius: 0.014}]}
      - {shape: tube, sides: 5, capped: true, colour: '#2c3038', shading: smooth, least: 0.8,
         path: [{at: [0, 0.05, 0.04], radius: 0.018}, {at: [0, 0.05, -0.14], radius: 0.023}]}

  # Slim and round, in blue and white, under a pennant.
  - id: ally
    occlusion: 0.25
    lods: &lods [{reach: 14}, {reach: 45, detail: 0.6}, {reach: 700, detail: 0.4}]
    skins: &skins [{bare: '#d8a078'}, {bare: '#8c5a3c'}, {bare: '#f0c4a0'}, {bare: '#b87c54'}, {bare: '#6a4430'}]
    bones: &bones
      - {name: hips, at: [0, 0.98, 0]}
      - {name: skirt, parent: hips, at: [0, 1.02, 0]}
      - {name: chest, parent: hips, at: [0, 1.12, 0]}
      - {name: head, parent: chest, at: [0, 1.52, 0]}
      - {name: gun, parent: chest, at: [-0.03, 1.5, -0.29]}
      - {name: flag, parent: chest, at: [-0.1, 1.5, 0.2]}
      - {name: arm, parent: chest, at: [0.19, 1.43, 0], mirror: true}
      - {name: forearm, parent: arm, at: [0.25, 1.14, 0.02], mirror: true}
      - {name: hand, parent: forearm, at: [0.28, 0.87, 0], mirror: true, bend: [0.45, -0.9, 0.3]}
      - {name: thigh, parent: hips, at: [0.095, 0.95, 0], mirror: true}
      - {name: shin, parent: thigh, at: [0.1, 0.52, -0.03], mirror: true}
      - {name: foot, parent: shin, at: [0.11, 0.09, 0], mirror: true, foot: true, bend: [0.2, 0, -1]}
    parts:
      - {shape: lathe, sides: 10, size: [1, 1, 0.72], shading: smooth, bone: hips, to: chest, colour: '#2f7fe0', glow: 0.2,
         path: [{at: [0, 0.86, 0], colour: '#27508f'}, {at: [0, 0.9, 0], radius: 0.175, colour: '#27508f'},
                {at: [0, 1.02, 0], radius: 0.165, colour: '#27508f', least: 0.5}, {at: [0, 1.025, 0], radius: 0.175, colour: '#f4f0e4', least: 0.5},
                {at: [0, 1.08, 0], radius: 0.172, colour: '#f4f0e4', least: 0.5}, {at: [0, 1.085, 0], radius: 0.162},
                {at: [0, 1.22, 0], radius: 0.18, least: 0.5}, {at: [0, 1.4, 0], radius: 0.2}, {at: [0, 1.48, 0], radius: 0.13, least: 0.5}, {at: [0, 1.52, 0]}]}
      - {shape: lathe, sides: 12, at: [0, 1.33, -0.142], turn: [-86, 0, 0], bone: chest, glow: 0.5, least: 0.5, shading: smooth,
         path: [{radius: 0.075}, {at: [0, 0.008, 0], radius: 0.05}, {at: [0, 0.009, 0], radius: 0.046, colour: '#2f7fe0'}, {at: [0, 0.01, 0], colour: '#2f7fe0'}]}
      - &pouches {shape: box, at: [0.1, 1.03, -0.125], size: [0.085, 0.1, 0.05], turn: [0, -18, 0], bone: hips, mirror: true, colour: '#8a7858', least: 0.8}
      - {shape: blob, at: [0, 1.28, 0.17], size: [0.3, 0.4, 0.2], bone: chest, colour: '#e8e4d4', under: '#a8a898', shading: smooth, least: 0.5}
      - {shape: tube, sides: 3, bone: flag, colour: '#27406a', shading: smooth,
         path: [{at: [-0.1, 1.35, 0.2], radius: 0.012}, {at: [-0.1, 2.3, 0.24], radius: 0.009}]}
      - {shape: lathe, sides: 4, at: [-0.1, 2.2, 0.24], turn: [0, -45, -90], size: [1, 1, 0.45], bone: flag, capped: true, colour: '#1f6fe8', glow: 0.6, shading: smooth,
         path: [{radius: 0.13}, {at: [0, 0.42, 0], colour: '#58b0ff'}]}
      - &neck {shape: tube, sides: 6, bone: head, dye: bare, colour: '#dcdcdc', shading: smooth, least: 0.5,
               path: [{at: [0, 1.47, 0], radius: 0.055}, {at: [0, 1.58, 0], radius: 0.05}]}
      - &face {shape: blob, at: [0, 1.645, -0.01], size: [0.19, 0.24, 0.21], sides: 10, bone: head, dye: bare, shading: smooth, glow: 0.3}
      - &eyes {shape: blob, at: [0.039, 1.668, -0.102], size: [0.024, 0.028, 0.014], turn: [0, -20, 0], sides: 5, bone: head, mirror: true,
               colour: '#241c1c', glow: 1, shading: smooth, least: 0.8}
      - &nose {shape: blob, at: [0, 1.636, -0.113], size: [0.032, 0.046, 0.036], sides: 5, bone: head, dye: bare, colour: '#f0e0dc', glow: 0.2, shading: smooth, least: 0.8}
      - &mouth {shape: tube, sides: 3, bone: head, colour: '#6c3428', glow: 0.7, shading: smooth, least: 0.8,
                path: [{at: [-0.032, 1.594, -0.097]}, {at: [0, 1.589, -0.103], radius: 0.006}, {at: [0.032, 1.594, -0.097]}]}
      - {shape: lathe, sides: 10, at: [0, 1.68, 0.008], turn: [10, 0, 0], bone: head, colour: '#f8f8f4', shading: smooth, glow: 0.3,
         path: [{colour: '#50607c'}, {radius: 0.138, colour: '#2f7fe0'}, {at: [0, 0.025, 0], radius: 0.128, colour: '#2f7fe0', least: 0.5},
                {at: [0, 0.03, 0], radius: 0.127, least: 0.5}, {at: [0, 0.09, 0], radius: 0.092}, {at: [0, 0.122, 0]}]}
      - &sleeves {shape: tube, sides: 7, bone: arm, to: hand, mirror: true, colour: '#2f7fe0', shading: smooth, glow: 0.2,
         path: [{at: [0.15, 1.48, 0]}, {at: [0.195, 1.42, 0], radius: 0.072}, {at: [0.235, 1.21, 0.015], radius: 0.058, least: 0.5},
                {at: [0.25, 1.14, 0.02], radius: 0.056}, {at: [0.258, 1.07, 0.015], radius: 0.054, least: 0.5}, {at: [0.277, 0.91, 0], radius: 0.042}]}
      - &hands {shape: blob, at: [0.28, 0.865, 0], size: [0.08, 0.115, 0.085], sides: 6, bone: hand, mirror: true, dye: bare, shading: smooth, glow: 0.2, least: 0.5}
      - &trousers {shape: tube, sides: 7, bone: thigh, to: foot, mirror: true, colour: '#27508f', shading: smooth, glow: 0.15,
         path: [{at: [0.085, 0.98, 0], radius: 0.098}, {at: [0.1, 0.62, -0.025], radius: 0.082, least: 0.5}, {at: [0.1, 0.52, -0.03], radius: 0.076},
                {at: [0.103, 0.42, -0.022], radius: 0.072, least: 0.5}, {at: [0.107, 0.28, -0.012], radius: 0.07, least: 0.5},
                {at: [0.107, 0.27, -0.012], radius: 0.058, colour: '#4c4034', least: 0.5}, {at: [0.11, 0.04, 0], radius: 0.055, colour: '#4c4034'}]}
      - &boots {shape: blob, at: [0.11, 0.05, -0.05], size: [0.125, 0.12, 0.29], sides: 7, bone: foot, mirror: true, colour: '#4c4034', under: '#28221c', shading: smooth, least: 0.5}
      - &carbine {shape: model, model: carbine, at: [-0.03, 1.5, -0.29], bone: gun}
    clips: &clips
      - name: stand
        seconds: 4.6
        tracks:
          - {bone: hips, moves: [[0.012, -0.012, 0], [-0.012, -0.016, 0]]}
          - {bone: chest, turns: [[0, 3, -1], [-2, -3, 1]]}
          - {bone: head, turns: [[0, 12, 0], [-2, 9, 0], [0, -12, 0], [-2, -9, 0]]}
          - {bone: arm, turns: [[2, 0, -3], [5, 0, -2]]}
          - {bone: forearm, turns: [[14, 0, 0]]}
          - {bone: flag, turns: [[2, 25, 0], [0, -15, 2], [3, 20, 0], [0, -25, -2]]}
      - name: walk
        stride: 1.36
        duty: 0.56
        lift: 0.09
        curl: 22
        steps: [0, 0.5]
        tracks:
          - {bone: hips, moves: [[0, -0.075, 0], [-0.018, -0.02, 0], [0, -0.075, 0], [0.018, -0.02, 0]], turns: [[0, -5, 0], [0, 5, 0]]}
          - {bone: chest, turns: [[-3, 9, 0], [-3, -9, 0]]}
          - {bone: head, turns: [[3, -4, 0], [3, 4, 0]]}
          - {bone: arm, turns: [[20, 0, -2], [-16, 0, -2]], lag: 0.5}
          - {bone: forearm, turns: [[26, 0, 0], [10, 0, 0]], lag: 0.5}
          - {bone: flag, turns: [[5, -20, 3], [5, 10, -3]], shift: 0.2}
      - name: run
        stride: 2.5
        speed: 2.4
        duty: 0.32
        lift: 0.24
        curl: 45
        steps: [0, 0.5]
        tracks:
          - {bone: hips, moves: [[0, -0.08, 0], [0, -0.1, 0], [0, -0.03, 0], [0, -0.08, 0], [0, -0.1, 0], [0, -0.03, 0]], turns: [[-4, -8, 0], [-4, 8, 0]]}
          - {bone: chest, turns: [[-9, 15, 0], [-9, -15, 0]]}
          - {bone: head, turns: [[11, -7, 0], [11, 7, 0]]}
          - {bone: arm, turns: [[42, 0, 0], [-38, 0, 4]], lag: 0.5}
          - {bone: forearm, turns: [[85, 0, 0], [65, 0, 0]], lag: 0.5}
          - {bone: flag, turns: [[22, -35, 4], [22, -15, -4]], shift: 0.2}
      - name: carry
        tracks:
          - {bone: gun, moves: [[0.12, -0.27, 0.08]], turns: [[-24, 56, 0]]}
      - name: aim
        tracks:
          - {bone: chest, turns: [[-4, -28, 0]]}
          - {bone: head, turns: [[0, 28, -8]]}
      - name: crouch
        tracks:
          - {bone: hips, moves: [[0, -0.58, 0.2]], turns: [[-24, 0, 0]]}
          - {bone: chest, turns: [[-10, 0, 0]]}
          - {bone: head, turns: [[26, 0, 0]]}
          - {bone: flag, turns: [[92, 0, 0]]}
          - {bone: skirt, turns: [[68, 0, 0]], moves: [[0, 0.03, 0]]}
          - {bone: arm, turns: [[75, 20, 0]]}
          - {bone: forearm, turns: [[125, 0, 0]]}
      - name: jump
        tracks:
          - {bone: chest, turns: [[-14, 0, 0]]}
          - {bone: thigh, side: left, turns: [[72, 0, 4]]}
          - {bone: shin, side: left, turns: [[-70, 0, 0]]}
          - {bone: thigh, side: right, turns: [[8, 0, 6]]}
          - {bone: shin, side: right, turns: [[-88, 0, 0]]}
          - {bone: arm, turns: [[25, 0, 40]]}
      - name: flinch
        tracks:
          - {bone: chest, turns: [[16, 14, 6]]}
          - {bone: head, turns: [[-22, -10, 0]]}
          - {bone: arm, turns: [[35, 0, 25]]}
      - name: fall
        once: true
        tracks:
          - {bone: hips, moves: [[0, 0, 0], [0, -0.2, 0.06], [0, -0.56, 0.2], [0, -0.8, 0.3], [0, -0.84, 0.32]],
             turns: [[0, 0, 0], [8, 6, 0], [32, 10, 0], [74, 10, 0], [88, 10, 0]]}
          - {bone: chest, turns: [[10, 0, 0], [-14, 0, 0], [-22, 0, 0], [-10, 0, 0], [-2, 8, 0]]}
          - {bone: head, turns: [[0, 0, 0], [-14, 0, 0], [-22, 0, 0], [-14, 10, 0], [0, 42, 0]]}
          - {bone: thigh, side: left, turns: [[0, 0, 0], [34, 0, 4], [52, 0, 8], [30, 0, 12], [26, 0, 16]]}
          - {bone: shin, side: left, turns: [[0, 0, 0], [-72, 0, 0], [-92, 0, 0], [-52, 0, 0], [-50, 0, 0]]}
          - {bone: thigh, side: right, turns: [[0, 0, 0], [32, 0, 2], [48, 0, 4], [18, 0, 6], [2, 0, 8]]}
          - {bone: shin, side: right, turns: [[0, 0, 0], [-70, 0, 0], [-84, 0, 0], [-26, 0, 0], [-6, 0, 0]]}
          - {bone: arm, turns: [[20, 0, 0], [45, 0, 20], [55, 0, 40], [25, 0, 50], [-6, 0, 42]]}
          - {bone: forearm, turns: [[50, 0, 0], [50, 0, 0], [40, 0, 0], [25, 0, 10], [4, 0, 25]]}
          - {bone: gun, moves: [[0.12, -0.27, 0.08], [0.2, -0.3, 0], [0.4, -0.35, 0.05], [0.55, -0.4, 0.25], [0.62, -0.4, 0.4]],
             turns: [[-24, 56, 0], [-30, 40, 0], [-50, 20, 20], [-80, 0, 60], [-90, 0, 90]]}

  # A wedge on its point, nearly black: a square yoke, a flat-topped helm, and no face.
  - id: enemy
    occlusion: 0.25
    lods: *lods
    bones: *bones
    parts:
      - {shape: lathe, sides: 6, size: [1, 1, 0.8], bone: hips, to: chest, colour: '#383038', shading: smooth, glow: 0.15,
         path: [{at: [0, 0.85, 0]}, {at: [0, 0.92, 0], radius: 0.165}, {at: [0, 1.02, 0], radius: 0.15, least: 0.5},
                {at: [0, 1.025, 0], radius: 0.165, colour: '#e04818', least: 0.5}, {at: [0, 1.07, 0], radius: 0.165, colour: '#e04818', least: 0.5},
                {at: [0, 1.075, 0], radius: 0.15}, {at: [0, 1.32, 0], radius: 0.23}]}
      - {shape: lathe, sides: 4, turn: [0, 45, 0], at: [0, 0, 0.02], bone: chest, colour: '#b82c14', glow: 0.35,
         path: [{at: [0, 1.13, 0], radius: 0.1, colour: '#581810'}, {at: [0, 1.42, 0], radius: 0.29}, {at: [0, 1.5, 0], radius: 0.3, colour: '#e04818', least: 0.5}, {at: [0, 1.53, 0], colour: '#581810'}]}
      - {shape: box, at: [0.21, 1.5, 0.01], size: [0.2, 0.17, 0.34], turn: [0, 0, 14], bone: chest, mirror: true, colour: '#383038', glow: 0.15}
      - {shape: box, at: [0.3, 1.523, 0.01], size: [0.02, 0.18, 0.35], turn: [0, 0, 14], bone: chest, mirror: true, colour: '#e04818', glow: 0.4, least: 0.5}
      - *pouches
      - {shape: lathe, sides: 4, turn: [0, 45, 0], bone: head, colour: '#2c262e', glow: 0.15,
         path: [{at: [0, 1.51, 0], radius: 0.1}, {at: [0, 1.8, 0], radius: 0.21, colour: '#443a44'}, {at: [0, 1.8, 0], colour: '#443a44'}]}
      - {shape: box, at: [0, 1.68, -0.11], size: [0.19, 0.032, 0.03], turn: [-15, 0, 0], bone: head, colour: '#ffa030', glow: 1, least: 0.5}
      - {shape: tube, sides: 6, bone: arm, to: hand, mirror: true, colour: '#383038', shading: smooth, glow: 0.15,
         path: [{at: [0.195, 1.44, 0], radius: 0.07}, {at: [0.235, 1.21, 0.015], radius: 0.055, least: 0.5}, {at: [0.25, 1.14, 0.02], radius: 0.052},
                {at: [0.258, 1.07, 0.015], radius: 0.06, colour: '#b82c14', least: 0.5}, {at: [0.277, 0.91, 0], radius: 0.042, colour: '#b82c14'}]}
      - {shape: blob, at: [0.28, 0.865, 0], size: [0.085, 0.12, 0.09], sides: 6, bone: hand, mirror: true, colour: '#2c262e', shading: smooth, least: 0.5}
      - {shape: tube, sides: 6, bone: thigh, to: foot, mirror: true, colour: '#383038', shading: smooth, glow: 0.15,
         path: [{at: [0.08, 0.98, 0], radius: 0.09}, {at: [0.1, 0.62, -0.025], radius: 0.07, least: 0.5}, {at: [0.1, 0.52, -0.03], radius: 0.066},
                {at: [0.103, 0.42, -0.022], radius: 0.062, least: 0.5}, {at: [0.11, 0.04, 0], radius: 0.05, colour: '#241e24'}]}
      - {shape: box, at: [0.1, 0.45, -0.09], size: [0.1, 0.18, 0.04], turn: [-6, 0, 0], bone: shin, mirror: true, colour: '#b82c14', glow: 0.3, least: 0.5}
      - {shape: box, at: [0.11, 0.045, -0.05], size: [0.11, 0.09, 0.27], bone: foot, mirror: true, colour: '#241e24', least: 0.5}
      - *carbine
    clips: *clips

  # A bell, in green and white, with a sun hat and empty hands.
  - id: bystander
    occlusion: 0.25
    lods: *lods
    skins: *skins
    bones: *bones
    parts:
      - {shape: lathe, sides: 12, size: [1, 1, 0.9], shading: smooth, bone: skirt, colour: '#3cae70', glow: 0.25,
         path: [{at: [0, 0.62, 0], colour: '#1c5038'}, {at: [0, 0.5, 0], radius: 0.33, flutes: 0.1, colour: '#fffaf0'},
                {at: [0, 0.6, 0], radius: 0.31, flutes: 0.1, colour: '#fffaf0', least: 0.5}, {at: [0, 0.61, 0], radius: 0.308, flutes: 0.1},
                {at: [0, 1.02, 0], radius: 0.175}, {at: [0, 1.1, 0]}]}
      - {shape: lathe, sides: 10, size: [1, 1, 0.85], shading: smooth, bone: hips, to: chest, colour: '#3cae70', glow: 0.25,
         path: [{at: [0, 0.86, 0]}, {at: [0, 0.93, 0], radius: 0.15, least: 0.5}, {at: [0, 1.02, 0], radius: 0.185, colour: '#e8c050'},
                {at: [0, 1.09, 0], radius: 0.16, colour: '#e8c050', least: 0.5}, {at: [0, 1.1, 0], radius: 0.15, colour: '#fffaf0'},
                {at: [0, 1.4, 0], radius: 0.16, colour: '#fffaf0'}, {at: [0, 1.52, 0], colour: '#fffaf0'}]}
      - *neck
      - *face
      - *eyes
      - *nose
      - *mouth
      - {shape: blob, at: [0, 1.65, 0.035], size: [0.21, 0.22, 0.19], sides: 7, bone: head, colour: '#4c3020', shading: smooth, least: 0.5}
      - {shape: lathe, sides: 12, at: [0, 1.715, 0], turn: [9, 0, 0], bone: head, colour: '#f0d078', shading: smooth, glow: 0.25,
         path: [{colour: '#a08040'}, {at: [0, -0.02, 0], radius: 0.2}, {at: [0, 0.01, 0], radius: 0.11, colour: '#3cae70', least: 0.5},
                {at: [0, 0.075, 0], radius: 0.09}, {at: [0, 0.088, 0]}]}
      - {shape: tube, sides: 6, bone: arm, to: hand, mirror: true, colour: '#fffaf0', shading: smooth, glow: 0.25,
         path: [{at: [0.11, 1.48, 0]}, {at: [0.18, 1.42, 0], radius: 0.06}, {at: [0.235, 1.21, 0.015], radius: 0.05, least: 0.5},
                {at: [0.25, 1.14, 0.02], radius: 0.048}, {at: [0.277, 0.91, 0], radius: 0.04}]}
      - *hands
      - {shape: tube, sides: 6, bone: thigh, to: foot, mirror: true, colour: '#2c8858', shading: smooth, glow: 0.2,
         path: [{at: [0.06, 0.9, 0], radius: 0.07}, {at: [0.1, 0.52, -0.03], radius: 0.07}, {at: [0.11, 0.04, 0], radius: 0.05}]}
      - *boots
    clips: *clips

  # An ally with a peaked cap, a gold sash, a grey bun and no rifle.
  - id: commander
    occlusion: 0.25
    lods: *lods
    skins: [{bare: '#c08860'}]
    bones: *bones
    parts:
      - {shape: lathe, sides: 12, size: [1, 1, 0.74], shading: smooth, bone: hips, to: chest, colour: '#2f7fe0', glow: 0.2,
         path: [{at: [0, 0.86, 0], colour: '#27508f'}, {at: [0, 0.8, 0], radius: 0.225}, {at: [0, 1.02, 0], radius: 0.18, least: 0.5},
                {at: [0, 1.025, 0], radius: 0.19, colour: '#ffcc48', least: 0.5}, {at: [0, 1.09, 0], radius: 0.188, colour: '#ffcc48', least: 0.5},
                {at: [0, 1.095, 0], radius: 0.178}, {at: [0, 1.22, 0], radius: 0.195, least: 0.5}, {at: [0, 1.4, 0], radius: 0.21},
                {at: [0, 1.48, 0], radius: 0.13, least: 0.5}, {at: [0, 1.52, 0]}]}
      - {shape: lathe, sides: 12, at: [0, 1.29, 0], turn: [0, 0, 48], size: [1, 1, 0.75], bone: chest, colour: '#ffcc48', glow: 0.35, shading: smooth,
         path: [{at: [0, -0.035, 0], radius: 0.245}, {at: [0, 0.035, 0], radius: 0.245}]}
      - {shape: blob, at: [0.175, 1.475, 0], size: [0.14, 0.05, 0.11], turn: [0, 0, -18], sides: 6, bone: chest, mirror: true, colour: '#ffcc48', glow: 0.35, shading: smooth, least: 0.5}
      - *neck
      - *face
      - *eyes
      - *nose
      - *mouth
      - {shape: blob, at: [0, 1.62, 0.135], size: [0.11, 0.11, 0.1], sides: 7, bone: head, colour: '#c8c8d0', shading: smooth, least: 0.5}
      - {shape: blob, at: [0, 1.65, 0.025], size: [0.225, 0.21, 0.19], sides: 8, bone: head, colour: '#c8c8d0', shading: smooth, least: 0.5}
      - {shape: lathe, sides: 12, at: [0, 1.705, 0], turn: [8, 0, 0], bone: head, colour: '#f8f8f4', glow: 0.3, shading: smooth,
         path: [{radius: 0.105, colour: '#ffcc48'}, {at: [0, 0.035, 0], radius: 0.105, colour: '#ffcc48', least: 0.5}, {at: [0, 0.037, 0], radius: 0.107, least: 0.5},
                {at: [0, 0.075, 0], radius: 0.15}, {at: [0, 0.095, 0]}]}
      - {shape: blob, at: [0, 1.712, -0.1], size: [0.18, 0.02, 0.14], turn: [-10, 0, 0], sides: 8, bone: head, colour: '#1c2c50', shading: smooth, least: 0.5}
      - *sleeves
      - *hands
      - *trousers
      - *boots
    clips: *clips

  # What a figure is painted on, and the post that it stands on.
  - id: board
    lods: [{reach: 700}]
    parts:
      - {shape: box, at: [0, 1.02, 0], size: [0.62, 1.56, 0.03], colour: '#fff6e0', glow: 0.45}
      - {shape: box, at: [0.305, 1.02, 0], size: [0.03, 1.56, 0.06], mirror: true, colour: '#7c5430'}
      - {shape: box, at: [0, 0.24, 0], size: [0.64, 0.03, 0.06], colour: '#7c5430', repeat: {count: 2, step: [0, 1.55, 0]}}
      - {shape: box, at: [0, 0.06, 0], size: [0.09, 0.36, 0.07], colour: '#7c5430'}

  - id: shadow # A metre across.
    parts:
      - {shape: lathe, sides: 10, shading: smooth, colour: '#28305c', glow: 1, path: [{radius: 0.5}, {}]}

  # The player's, laid out as the carbine is.
  - id: rifle
    occlusion: 0.3
    bones:
      - {name: body}
      - {name: magazine, parent: body, at: [0, -0.06, -0.1]}
      - {name: bolt, parent: body, at: [0, 0, -0.04]}
      - {name: support, parent: body, at: [0, -0.05, -0.29]}
      - {name: sleeve, parent: body, at: [0.02, -0.12, 0.09]}
      - {name: stock, parent: body, at: [0, 0, 0.1]}
    parts:
      - {shape: tube, sides: 8, capped: true, size: [0.75, 1, 1], colour: '#59616e',
         path: [{at: [0, -0.005, 0.11], radius: 0.024}, {at: [0, -0.003, 0.08], radius: 0.034}, {at: [0, -0.003, -0.17], radius: 0.034}]}
      - {shape: box, at: [0, -0.045, -0.045], size: [0.04, 0.045, 0.2], colour: '#454c58'}
      - {shape: box, at: [0, 0.033, 0.05], size: [0.02, 0.008, 0.011], colour: '#30343c', repeat: {count: 11, step: [0, 0, -0.02]}}
      - {shape: tube, sides: 8, capped: true, size: [0.85, 1, 1], colour: '#6c7454',
         path: [{at: [0, -0.006, -0.17], radius: 0.037}, {at: [0, -0.006, -0.38], radius: 0.033}, {at: [0, -0.003, -0.42], radius: 0.022}]}
      - {shape: box, at: [0, 0.007, -0.2], size: [0.057, 0.009, 0.026], colour: '#2c3024', repeat: {count: 5, step: [0, 0, -0.038]}}
      - {shape: tube, sides: 8, capped: true, colour: '#3c424c', shading: smooth,
         path: [{at: [0, 0, -0.41], radius: 0.01}, {at: [0, 0, -0.53], radius: 0.01}, {at: [0, 0, -0.532], radius: 0.015}, {at: [0, 0, -0.58], radius: 0.015}]}
      - {shape: box, at: [0, 0.027, -0.45], size: [0.006, 0.04, 0.014], colour: '#3c424c'}
      - {shape: box, at: [0, -0.105, 0.045], size: [0.032, 0.11, 0.042], turn: [-18, 0, 0], colour: '#6c7454'}
      - {shape: box, at: [0, -0.015, 0.17], size: [0.034, 0.05, 0.13], bone: stock, colour: '#6c7454'}
      - {shape: box, at: [0, -0.042, 0.25], size: [0.038, 0.115, 0.04], bone: stock, colour: '#454c3c'}
      - {shape: box, at: [0, -0.125, -0.108], size: [0.028, 0.14, 0.062], turn: [10, 0, 0], bone: magazine, colour: '#343a44'}
      - {shape: box, at: [0, -0.195, -0.12], size: [0.033, 0.014, 0.068], turn: [10, 0, 0], bone: magazine, colour: '#2f7fe0'}
      - {shape: box, at: [-0.03, 0.008, -0.07], size: [0.026, 0.011, 0.016], bone: bolt, colour: '#c4ccd4'}
      - {shape: box, at: [0, 0.007, -0.03], size: [0.05, 0.007, 0.11], colour: '#24282e'}
      # The scope.
      - {shape: box, at: [0, 0.044, -0.005], size: [0.018, 0.024, 0.016], colour: '#30343c', repeat: {count: 2, step: [0, 0, -0.075]}}
      - {shape: tube, sides: 14, colour: '#3c424e', shading: smooth,
         path: [{at: [0, 0.068, 0.06], radius: 0.017, colour: '#181c22'}, {at: [0, 0.068, 0.059], radius: 0.021}, {at: [0, 0.068, 0.03], radius: 0.021},
                {at: [0, 0.068, 0.012], radius: 0.015}, {at: [0, 0.068, -0.095], radius: 0.015}, {at: [0, 0.068, -0.125], radius: 0.024},
                {at: [0, 0.068, -0.126], radius: 0.0245, colour: '#2f7fe0'}, {at: [0, 0.068, -0.136], radius: 0.0245, colour: '#2f7fe0'},
                {at: [0, 0.068, -0.137], radius: 0.024}, {at: [0, 0.068, -0.16], radius: 0.024}, {at: [0, 0.068, -0.161], colour: '#68a8d0'}]}
      - {shape: lathe, sides: 14, at: [0, 0.068, 0.0595], turn: [90, 0, 0], glow: 0.8, shading: smooth,
         path: [{radius: 0.018, colour: '#142434'}, {at: [0, 0.001, 0], colour: '#68a8d0'}]}
      - {shape: tube, sides: 8, capped: true, colour: '#59616e', path: [{at: [0, 0.08, -0.042], radius: 0.009}, {at: [0, 0.094, -0.042], radius: 0.009}]}
      # Gloves and sleeves.
      - {shape: blob, at: [0.012, -0.1, 0.058], size: [0.07, 0.095, 0.085], colour: '#6c5c48', shading: smooth}
      - {shape: blob, at: [-0.002, -0.085, 0.014], size: [0.056, 0.022, 0.04], sides: 6, colour: '#6c5c48', shading: smooth, repeat: {count: 3, step: [0, -0.021, 0.007]}}
      - {shape: blob, at: [-0.022, -0.062, 0.035], size: [0.022, 0.024, 0.075], sides: 6, colour: '#6c5c48', shading: smooth}
      - {shape: tube, sides: 8, bone: sleeve, capped: true, colour: '#2f7fe0', shading: smooth,
         path: [{at: [0.018, -0.11, 0.085], radius: 0.033}, {at: [0.13, -0.22, 0.33], radius: 0.052}]}
      - {shape: blob, at: [-0.014, -0.046, -0.285], size: [0.075, 0.052, 0.1], turn: [0, -15, -25], bone: support, colour: '#6c5c48', shading: smooth}
      - {shape: blob, at: [0.03, -0.014, -0.28], size: [0.022, 0.064, 0.022], turn: [-12, 0, -6], sides: 6, bone: support, colour: '#6c5c48', shading: smooth,
         repeat: {count: 4, step: [0, 0, -0.021]}}
      - {shape: blob, at: [-0.037, -0.012, -0.305], size: [0.023, 0.028, 0.08], turn: [24, 0, 0], sides: 6, bone: support, colour: '#6c5c48', shading: smooth}
      - {shape: tube, sides: 10, bone: support, capped: true, colour: '#2f7fe0', shading: smooth,
         path: [{at: [-0.026, -0.06, -0.255], radius: 0.026, colour: '#6c5c48'}, {at: [-0.046, -0.082, -0.215], radius: 0.029, colour: '#6c5c48'},
                {at: [-0.047, -0.083, -0.213], radius: 0.036, colour: '#f4f0e4'}, {at: [-0.058, -0.096, -0.192], radius: 0.037, colour: '#f4f0e4'},
                {at: [-0.059, -0.097, -0.19], radius: 0.036}, {at: [-0.14, -0.19, -0.04], radius: 0.05}, {at: [-0.24, -0.3, 0.16], radius: 0.055}]}
    clips:
      # It goes straight back, so the barrel never leaves the line of the shot.
      - name: recoil
        seconds: 0.16
        once: true
        tracks:
          - {bone: body, moves: [[0, 0, 0.026], [0, 0, 0.034], [0, 0, 0.012], [0, 0, 0.002], [0, 0, 0]]}
          - {bone: bolt, moves: [[0, 0, 0.06], [0, 0, 0.04], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
      # Out with the magazine, in with another, and work the bolt.
      - name: reload
        once: true
        tracks:
          - {bone: body, turns: [[0, 0, 0], [7, 14, -28], [9, 16, -36], [7, 16, -36], [7, 16, -36], [8, 16, -36], [12, 16, -38], [6, 10, -12], [4, 8, -8], [0, 0, 0]],
             moves: [[0, 0, 0], [0, 0.04, -0.02], [0, 0.06, -0.03], [0, 0.055, -0.03], [0, 0.055, -0.03], [0, 0.055, -0.03], [0, 0.07, -0.03], [0, 0.03, -0.01], [0, 0.02, 0], [0, 0, 0]]}
          - {bone: magazine, moves: [[0, 0, 0], [0, 0, 0], [0, -0.04, 0], [-0.03, -0.34, 0.06], [-0.03, -0.4, 0.06], [0, -0.09, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
          - {bone: support, moves: [[0, 0, 0], [0, -0.12, 0.16], [0, -0.17, 0.17], [-0.03, -0.47, 0.23], [-0.03, -0.53, 0.23], [0, -0.22, 0.17], [0, -0.13, 0.17],
                                    [-0.04, 0.03, 0.2], [-0.04, 0.03, 0.26], [0, 0, 0]]}
          - {bone: bolt, moves: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0.06], [0, 0, 0]]}

  # The inside of the scope's tube, as the eye has it: a hole of radius 1, in a wall that faces +z.
  - id: eyepiece
    parts:
      - {shape: lathe, sides: 72, turn: [90, 0, 0], colour: '#0c0e14', glow: 1, shading: smooth,
         path: [{radius: 12}, {radius: 1.12}, {radius: 1.05, colour: '#2c3444'}, {radius: 1}]}
