# The child and the winged horse. docs/models.md explains the keys, and names the bones and clips
# that the games need.
kind: models
models:
  - id: child
    occlusion: 0.22
    lods: [{reach: 12}, {reach: 400, detail: 0.5}]
    bones:
      - {name: hips, at: [0, 0.64, 0]}
      - {name: chest, parent: hips, at: [0, 0.74, 0]}
      - {name: head, parent: chest, at: [0, 1.01, 0]}
      - {name: plume, parent: head, at: [0.11, 1.3, 0.02]}
      - {name: arm, parent: chest, at: [0.135, 0.96, 0], mirror: true}
      - {name: forearm, parent: arm, at: [0.23, 0.79, 0.01], mirror: true}
      - {name: hand, parent: forearm, at: [0.31, 0.63, 0], mirror: true, bend: [0.5, -0.6, 0.6]}
      - {name: fist, parent: hand, at: [0.33, 0.59, 0], mirror: true}
      - {name: thigh, parent: hips, at: [0.07, 0.62, 0], mirror: true}
      - {name: shin, parent: thigh, at: [0.07, 0.35, -0.015], mirror: true}
      - {name: foot, parent: shin, at: [0.07, 0.07, 0], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: cape, parent: chest, at: [0, 0.99, 0.085]}
      - {name: fold, parent: cape, at: [0, 0.84, 0.13]}
      - {name: hem, parent: fold, at: [0, 0.7, 0.16]}
    parts:
      # The tunic, its belt and its star.
      - {shape: lathe, sides: 12, size: [1, 1, 0.76], shading: smooth, bone: hips, to: chest, colour: '#3f78dc', glow: 0.1,
         path: [{at: [0, 0.58, 0], colour: '#203c78'}, {at: [0, 0.535, 0], radius: 0.175, colour: '#ffd058'},
                {at: [0, 0.56, 0], radius: 0.17, colour: '#ffd058'}, {at: [0, 0.565, 0], radius: 0.168},
                {at: [0, 0.69, 0], radius: 0.128}, {at: [0, 0.692, 0], radius: 0.136, colour: '#7c4824'},
                {at: [0, 0.73, 0], radius: 0.134, colour: '#7c4824'}, {at: [0, 0.732, 0], radius: 0.126},
                {at: [0, 0.8, 0], radius: 0.134}, {at: [0, 0.92, 0], radius: 0.142}, {at: [0, 0.985, 0], radius: 0.11},
                {at: [0, 1.01, 0]}]}
      - {shape: box, at: [0, 0.711, -0.102], size: [0.055, 0.05, 0.015], bone: hips, colour: '#ffd058', glow: 0.3}
      - {shape: lathe, sides: 10, at: [0, 0.86, -0.107], turn: [-90, 0, 0], bone: chest, colour: '#ffd858', glow: 0.35,
         path: [{radius: 0.058, flutes: 0.6}, {at: [0, 0.015, 0]}]}
      - {shape: blob, at: [0, 0.995, 0.01], size: [0.23, 0.065, 0.2], bone: chest, colour: '#e84040', shading: smooth, glow: 0.1}
      - {shape: lathe, sides: 14, size: [1, 1, 0.16], at: [0, 0, 0.085], bone: cape, to: hem,
         colour: '#f04848', shading: smooth, glow: 0.2,
         path: [{at: [0, 0.62, 0.52], colour: '#ffd058'}, {at: [0, 0.62, 0.52], radius: 0.2, flutes: 0.25, colour: '#ffd058'},
                {at: [0, 0.645, 0.5], radius: 0.197, flutes: 0.25, colour: '#ffd058'},
                {at: [0, 0.65, 0.5], radius: 0.196, flutes: 0.25}, {at: [0, 0.76, 0.4], radius: 0.178, flutes: 0.25},
                {at: [0, 0.86, 0.29], radius: 0.16, flutes: 0.2}, {at: [0, 0.95, 0.14], radius: 0.135, flutes: 0.1},
                {at: [0, 1.005, -0.1], radius: 0.085}]}
      # The face.
      - {shape: tube, sides: 6, bone: head, colour: '#d89868', shading: smooth,
         path: [{at: [0, 0.99, 0], radius: 0.045}, {at: [0, 1.08, 0], radius: 0.042}]}
      - {shape: blob, at: [0, 1.165, -0.005], size: [0.28, 0.275, 0.27], sides: 16, bone: head, colour: '#ecb080',
         shading: smooth, glow: 0.3}
      - {shape: blob, at: [0.055, 1.168, -0.119], size: [0.058, 0.066, 0.03], turn: [0, -22, 0], bone: head, mirror: true,
         shading: smooth, glow: 0.8}
      - {shape: blob, at: [0.053, 1.166, -0.129], size: [0.038, 0.048, 0.02], turn: [0, -20, 0], bone: head, mirror: true,
         colour: '#3c2418', shading: smooth, glow: 1}
      - {shape: blob, at: [0.059, 1.177, -0.137], size: [0.012, 0.012, 0.008], sides: 5, bone: head, mirror: true, glow: 1, least: 0.6}
      - {shape: tube, sides: 3, bone: head, mirror: true, colour: '#6c3820', least: 0.6,
         path: [{at: [0.03, 1.212, -0.13]}, {at: [0.056, 1.219, -0.119], radius: 0.006}, {at: [0.085, 1.209, -0.103]}]}
      - {shape: blob, at: [0, 1.133, -0.137], size: [0.034, 0.028, 0.03], sides: 6, bone: head, colour: '#e49c70',
         shading: smooth, glow: 0.3}
      - {shape: tube, sides: 4, bone: head, colour: '#a03830', glow: 0.7,
         path: [{at: [-0.04, 1.104, -0.118]}, {at: [-0.02, 1.091, -0.117], radius: 0.007}, {at: [0, 1.087, -0.116], radius: 0.009},
                {at: [0.02, 1.091, -0.117], radius: 0.007}, {at: [0.04, 1.104, -0.118]}]}
      - {shape: blob, at: [0.082, 1.12, -0.1], size: [0.05, 0.032, 0.016], turn: [-20, -38, 0], sides: 6, bone: head, mirror: true,
         colour: '#f08c78', shading: smooth, glow: 0.4, least: 0.6}
      - {shape: blob, at: [0.138, 1.15, 0], size: [0.035, 0.062, 0.045], sides: 6, bone: head, mirror: true, colour: '#e8a478',
         shading: smooth, glow: 0.25}
      # Hair, and a cap with a plume.
      - {shape: blob, at: [0, 1.19, 0.035], size: [0.295, 0.27, 0.265], sides: 12, bone: head, colour: '#8c4824',
         under: '#643018', shading: smooth, mottle: 0.15}
      - {shape: blob, at: [0.125, 1.11, 0.05], size: [0.075, 0.11, 0.075], sides: 6, bone: head, colour: '#7c3c20', shading: smooth,
         repeat: {count: 6, spin: -27, wobble: [14, 0, 14], vary: 0.12}}
      - {shape: blob, at: [-0.095, 1.245, -0.075], size: [0.085, 0.07, 0.06], turn: [20, 50, 25], sides: 6, bone: head,
         colour: '#8c4824', shading: smooth, repeat: {count: 5, spin: -26, vary: 0.12}}
      - {shape: lathe, sides: 12, at: [0, 1.262, 0.012], turn: [10, 0, 6], bone: head, colour: '#38a058', shading: smooth, glow: 0.1,
         path: [{radius: 0.135, colour: '#ffd058'}, {at: [0, 0.02, 0], radius: 0.15, colour: '#ffd058'},
                {at: [0, 0.03, 0], radius: 0.14}, {at: [0, 0.08, 0.02], radius: 0.11}, {at: [0, 0.125, 0.07], radius: 0.05},
                {at: [0, 0.12, 0.16]}]}
      - {shape: tube, sides: 5, rings: 2, curved: true, bone: plume, colour: '#fff8e8', shading: smooth, glow: 0.3,
         path: [{at: [0.125, 1.3, -0.02], radius: 0.005}, {at: [0.15, 1.39, 0.04], radius: 0.026},
                {at: [0.15, 1.43, 0.13], radius: 0.024}, {at: [0.14, 1.41, 0.21], colour: '#ff8870'}]}
      # Limbs.
      - {shape: tube, sides: 8, bone: arm, to: hand, mirror: true, colour: '#fff0d4', shading: smooth, glow: 0.15,
         path: [{at: [0.08, 0.965, 0], radius: 0.03, colour: '#3f78dc'}, {at: [0.135, 0.95, 0], radius: 0.053, colour: '#3f78dc'},
                {at: [0.17, 0.9, 0], radius: 0.058, colour: '#3f78dc'}, {at: [0.178, 0.885, 0], radius: 0.052, colour: '#ffd058'},
                {at: [0.18, 0.88, 0], radius: 0.04}, {at: [0.215, 0.82, 0.01], radius: 0.039}, {at: [0.245, 0.76, 0.01], radius: 0.038},
                {at: [0.285, 0.68, 0], radius: 0.036}, {at: [0.286, 0.678, 0], radius: 0.04, colour: '#a86434'},
                {at: [0.3, 0.65, 0], radius: 0.035, colour: '#a86434'}, {at: [0.301, 0.648, 0], radius: 0.025, colour: '#ecb080'},
                {at: [0.318, 0.615, 0], radius: 0.025, colour: '#ecb080'}]}
      - {shape: blob, at: [0.328, 0.598, 0], size: [0.06, 0.07, 0.074], bone: hand, mirror: true, colour: '#ecb080',
         shading: smooth, glow: 0.25}
      - {shape: blob, at: [0.322, 0.572, -0.027], size: [0.056, 0.04, 0.021], sides: 6, bone: hand, mirror: true, colour: '#e8a878',
         shading: smooth, glow: 0.25, least: 0.6, repeat: {count: 4, step: [0, 0, 0.018]}}
      - {shape: blob, at: [0.305, 0.598, -0.035], size: [0.025, 0.05, 0.027], sides: 6, bone: hand, mirror: true, colour: '#ecb080',
         shading: smooth, glow: 0.25, least: 0.6}
      - {shape: tube, sides: 8, bone: thigh, to: foot, mirror: true, colour: '#f0e0c0', shading: smooth, glow: 0.1,
         path: [{at: [0.06, 0.68, 0]}, {at: [0.068, 0.61, 0], radius: 0.066}, {at: [0.07, 0.41, -0.012], radius: 0.053},
                {at: [0.07, 0.34, -0.015], radius: 0.05}, {at: [0.07, 0.27, -0.01], radius: 0.046},
                {at: [0.07, 0.268, -0.01], radius: 0.062, colour: '#c07c40'}, {at: [0.07, 0.22, -0.008], radius: 0.058, colour: '#c07c40'},
                {at: [0.07, 0.218, -0.008], radius: 0.049, colour: '#8c5028'}, {at: [0.07, 0.06, 0], radius: 0.042, colour: '#8c5028'}]}
      - {shape: blob, at: [0.07, 0.045, -0.035], size: [0.1, 0.1, 0.2], bone: foot, mirror: true, colour: '#8c5028',
         under: '#50301c', shading: smooth}
    clips:
      - name: stand
        seconds: 3.4
        tracks:
          - {bone: chest, turns: [[1, 0, 0], [-1.5, 0, 0]]}
          - {bone: head, turns: [[2, 3, 1], [0, -3, -1]]}
          - {bone: arm, turns: [[0, 0, -16], [3, 0, -14]]}
          - {bone: forearm, turns: [[18, 0, 0]]}
          - {bone: thigh, turns: [[0, -8, 4]]}
          - {bone: cape, turns: [[-4, 0, 2], [0, 0, -2]], follow: 0.15}
          - {bone: plume, turns: [[5, 0, 0], [-5, 0, 3]]}
      - name: ride
        seconds: 3.4
        tracks:
          - {bone: chest, turns: [[-2, 0, 0], [-4, 0, 0]]}
          - {bone: arm, turns: [[32, 8, -20]]}
          - {bone: forearm, turns: [[48, 16, 0]]}
          - {bone: thigh, turns: [[44, 0, 48]]}
          - {bone: shin, turns: [[-52, 0, -34]]}
          - {bone: cape, turns: [[-8, 0, 2], [-3, 0, -2]], follow: 0.15}
      - name: gallop
        seconds: 0.4
        tracks:
          - {bone: chest, turns: [[-12, 0, 0], [-15, 0, 0]]}
          - {bone: head, turns: [[12, 0, 0], [14, 0, 0]]}
          - {bone: arm, turns: [[48, 8, -20], [52, 8, -20]]}
          - {bone: forearm, turns: [[44, 16, 0]]}
          - {bone: thigh, turns: [[44, 0, 48]]}
          - {bone: shin, turns: [[-58, 0, -34]]}
          - {bone: cape, turns: [[-32, 0, 0]]}
          - {bone: cape, turns: [[-14, 0, 4], [6, 0, -4]], follow: 0.25}
          - {bone: plume, turns: [[22, 0, 0], [34, 0, 6]]}

  - id: feather # A metre long, pointing back.
    parts:
      - {shape: tube, sides: 4, size: [1, 0.12, 1], shading: smooth, glow: 0.38,
         path: [{radius: 0.06, colour: '#e4e4f4'}, {at: [0, 0, 0.55], radius: 0.125}, {at: [0, 0, 0.86], radius: 0.1, colour: '#ffeab0', least: 0.6},
                {at: [0, 0, 1], colour: '#ffc860'}]}

  - id: covert # A short one, that lies over the roots of the long.
    parts:
      - {shape: tube, sides: 4, size: [1, 0.4, 1], shading: smooth, glow: 0.38,
         path: [{radius: 0.06}, {at: [0, 0, 0.28], radius: 0.095}, {at: [0, 0, 0.46], colour: '#c8d8f8'}]}

  - id: pinions # The fan at the end of a wing.
    parts:
      - {shape: model, model: feather, at: [0, 0, 0.04], turn: [0, 88, -7], size: [0.95, 1, 1.25],
         repeat: {count: 7, spin: -11.5, step: [0, -0.002, 0], shrink: 0.25}}
      - {shape: model, model: covert, turn: [0, 84, -7], size: [1, 1.1, 1.25], least: 0.6, repeat: {count: 5, spin: -17}}

  - id: lock # Of the mane, streaming back.
    parts:
      - {shape: tube, sides: 5, rings: 2, curved: true, shading: smooth, colour: '#ffc848', glow: 0.22,
         path: [{at: [0, -0.05, -0.03], radius: 0.04, colour: '#f0a030'}, {at: [0.015, 0.035, 0.05], radius: 0.055},
                {at: [0.075, -0.01, 0.17], radius: 0.04}, {at: [0.11, -0.1, 0.24], colour: '#ffe898'}]}

  - id: horse
    occlusion: 0.25
    lods: [{reach: 14}, {reach: 400, detail: 0.5}]
    bones:
      - {name: body, at: [0, 1.1, 0]}
      - {name: seat, parent: body, at: [0, 1.5, 0]}
      - {name: neck, parent: body, at: [0, 1.2, -0.48]}
      - {name: crest, parent: neck, at: [0, 1.48, -0.75]}
      - {name: head, parent: crest, at: [0, 1.7, -0.98]}
      - {name: ear, parent: head, at: [0.075, 1.8, -1], mirror: true}
      - {name: bit, parent: head, at: [0.098, 1.45, -1.33], mirror: true}
      - {name: mane, parent: crest, at: [0, 1.66, -0.68]}
      - {name: tail, parent: body, at: [0, 1.3, 0.7]}
      - {name: switch, parent: tail, at: [0, 1.24, 0.98]}
      - {name: tip, parent: switch, at: [0, 0.86, 1.1]}
      - {name: shoulder, parent: body, at: [0.16, 1.1, -0.42], mirror: true}
      - {name: knee, parent: shoulder, at: [0.16, 0.53, -0.445], mirror: true}
      - {name: hoof, parent: knee, at: [0.16, 0.15, -0.42], mirror: true, foot: true, bend: [0, 0, -1]}
      - {name: hip, parent: body, at: [0.17, 1.12, 0.46], mirror: true}
      - {name: hock, parent: hip, at: [0.17, 0.56, 0.63], mirror: true}
      - {name: back hoof, parent: hock, at: [0.17, 0.15, 0.56], mirror: true, foot: true, bend: [0, 0, 1]}
      - {name: wing, parent: body, at: [0.2, 1.33, -0.42], mirror: true}
      - {name: elbow, parent: wing, at: [0.8, 1.33, -0.44], mirror: true}
      - {name: wrist, parent: elbow, at: [1.42, 1.33, -0.6], mirror: true}
    parts:
      - {shape: tube, sides: 14, rings: 2, curved: true, size: [0.88, 1, 1], shading: smooth, colour: '#fffaf0',
         under: '#d8d4e4', glow: 0.2,
         path: [{at: [0, 1.1, -0.72]}, {at: [0, 1.1, -0.66], radius: 0.18}, {at: [0, 1.1, -0.42], radius: 0.31},
                {at: [0, 1.06, 0.02], radius: 0.31}, {at: [0, 1.12, 0.44], radius: 0.31}, {at: [0, 1.14, 0.69], radius: 0.2},
                {at: [0, 1.14, 0.77]}]}
      - {shape: tube, sides: 12, rings: 2, curved: true, size: [0.76, 1, 1], shading: smooth, bone: body, to: head,
         colour: '#fffaf0', glow: 0.2,
         path: [{at: [0, 1.1, -0.4], radius: 0.28}, {at: [0, 1.3, -0.6], radius: 0.235}, {at: [0, 1.52, -0.78], radius: 0.175},
                {at: [0, 1.68, -0.96], radius: 0.14}, {at: [0, 1.7, -1.06], radius: 0.1}]}
      # The head.
      - {shape: tube, sides: 12, rings: 2, curved: true, size: [0.84, 1, 1], shading: smooth, bone: head, colour: '#fffaf0', glow: 0.2,
         path: [{at: [0, 1.78, -0.92]}, {at: [0, 1.75, -0.96], radius: 0.11}, {at: [0, 1.66, -1.09], radius: 0.165},
                {at: [0, 1.54, -1.26], radius: 0.112}, {at: [0, 1.46, -1.37], radius: 0.106, colour: '#ecc8c0'},
                {at: [0, 1.415, -1.435], radius: 0.07, colour: '#dcacac'}, {at: [0, 1.405, -1.45], colour: '#dcacac'}]}
      - {shape: blob, at: [0.116, 1.705, -1.14], size: [0.045, 0.085, 0.095], turn: [0, 14, 10], bone: head, mirror: true,
         colour: '#30202c', shading: smooth, glow: 1}
      - {shape: blob, at: [0.127, 1.722, -1.163], size: [0.02, 0.022, 0.022], sides: 5, bone: head, mirror: true, glow: 1, least: 0.6}
      - {shape: blob, at: [0.048, 1.48, -1.435], size: [0.032, 0.045, 0.03], sides: 6, bone: head, mirror: true, colour: '#8c5c64',
         shading: smooth}
      - {shape: tube, sides: 3, bone: head, mirror: true, colour: '#8c5c64', least: 0.6,
         path: [{at: [0, 1.38, -1.428], radius: 0.005}, {at: [0.06, 1.39, -1.385], radius: 0.006}, {at: [0.085, 1.43, -1.34]}]}
      - {shape: tube, sides: 6, rings: 2, curved: true, bone: ear, mirror: true, colour: '#fffaf0', shading: smooth, glow: 0.2,
         path: [{at: [0.065, 1.78, -1], radius: 0.035}, {at: [0.09, 1.87, -0.995], radius: 0.04}, {at: [0.1, 1.98, -1.01]}]}
      - {shape: blob, at: [0.095, 1.875, -1.022], size: [0.04, 0.11, 0.03], sides: 6, bone: ear, mirror: true, colour: '#f0b0b4',
         shading: smooth, glow: 0.3}
      # The bridle.
      - {shape: tube, sides: 12, size: [0.86, 1, 1], bone: head, colour: '#c8343c', shading: smooth, glow: 0.15,
         path: [{at: [0, 1.513, -1.297], radius: 0.114}, {at: [0, 1.495, -1.322], radius: 0.113}]}
      - {shape: tube, sides: 4, bone: head, mirror: true, colour: '#c8343c', glow: 0.15,
         path: [{at: [0.094, 1.47, -1.31], radius: 0.012}, {at: [0.142, 1.62, -1.08], radius: 0.012},
                {at: [0.115, 1.75, -0.97], radius: 0.012}, {at: [0, 1.83, -0.94], radius: 0.012}]}
      - {shape: blob, at: [0.098, 1.455, -1.325], size: [0.025, 0.055, 0.055], sides: 6, bone: head, mirror: true, colour: '#ffd058', glow: 0.4}
      # The forelock, mane and tail.
      - {shape: model, model: lock, at: [0, 1.84, -1], turn: [-22, 196, 0], size: [0.8, 0.8, 0.85], bone: head}
      - {shape: model, model: lock, at: [0, 1.83, -0.96], turn: [18, 0, 0], size: [0.9, 0.9, 0.9], bone: head, mirror: true}
      - {shape: model, model: lock, at: [0, 1.79, -0.86], turn: [14, 0, 0], bone: mane, mirror: true,
         repeat: {count: 3, step: [0, -0.068, 0.085], wobble: [8, 10, 0], vary: 0.1}}
      - {shape: model, model: lock, at: [0, 1.58, -0.61], turn: [14, 0, 0], bone: neck, mirror: true,
         repeat: {count: 2, step: [0, -0.075, 0.075], wobble: [8, 10, 0], vary: 0.1}}
      - {shape: tube, sides: 10, rings: 2, curved: true, twist: 50, shading: smooth, bone: tail, to: tip, colour: '#ffc848',
         mottle: 0.12, glow: 0.22,
         path: [{at: [0, 1.28, 0.68], radius: 0.045, colour: '#f0a030'}, {at: [0, 1.33, 0.86], radius: 0.085, flutes: 0.25},
                {at: [0, 1.16, 1.04], radius: 0.135, flutes: 0.3}, {at: [0, 0.86, 1.1], radius: 0.125, flutes: 0.35},
                {at: [0, 0.62, 1.13], radius: 0.065, flutes: 0.3}, {at: [0, 0.46, 1.25], colour: '#ffe898'}]}
      # Legs.
      - {shape: tube, sides: 8, bone: shoulder, to: hoof, mirror: true, colour: '#fffaf0', shading: smooth, glow: 0.2,
         path: [{at: [0.13, 1.28, -0.42]}, {at: [0.15, 1.1, -0.42], radius: 0.14}, {at: [0.16, 0.85, -0.42], radius: 0.102},
                {at: [0.16, 0.62, -0.44], radius: 0.06}, {at: [0.16, 0.53, -0.445], radius: 0.066}, {at: [0.16, 0.44, -0.44], radius: 0.048},
                {at: [0.16, 0.23, -0.42], radius: 0.045}, {at: [0.16, 0.15, -0.42], radius: 0.064},
                {at: [0.16, 0.085, -0.43], radius: 0.078}]}
      - {shape: tube, sides: 8, bone: hip, to: back hoof, mirror: true, colour: '#fffaf0', shading: smooth, glow: 0.2,
         path: [{at: [0.1, 1.36, 0.46]}, {at: [0.13, 1.29, 0.46], radius: 0.14}, {at: [0.15, 1.13, 0.46], radius: 0.205},
                {at: [0.17, 0.9, 0.47], radius: 0.16},
                {at: [0.17, 0.67, 0.58], radius: 0.074}, {at: [0.17, 0.56, 0.63], radius: 0.07}, {at: [0.17, 0.46, 0.615], radius: 0.05},
                {at: [0.17, 0.23, 0.57], radius: 0.046}, {at: [0.17, 0.15, 0.56], radius: 0.064},
                {at: [0.17, 0.085, 0.55], radius: 0.078}]}
      - {shape: lathe, sides: 8, capped: true, at: [0.16, 0, -0.44], bone: hoof, mirror: true, colour: '#d8a040', glow: 0.15,
         path: [{radius: 0.084}, {at: [0, 0.09, 0.01], radius: 0.068}]}
      - {shape: lathe, sides: 8, capped: true, at: [0.17, 0, 0.54], bone: back hoof, mirror: true, colour: '#d8a040', glow: 0.15,
         path: [{radius: 0.084}, {at: [0, 0.09, 0.01], radius: 0.068}]}
      # The cloth, saddle, girth and stirrups.
      - {shape: blob, at: [0, 1.19, 0.02], size: [0.61, 0.43, 0.8], sides: 14, colour: '#8c50c8', shading: smooth, glow: 0.12}
      - {shape: tube, sides: 14, size: [0.9, 1, 1], colour: '#8c5028', shading: smooth,
         path: [{at: [0, 1.065, -0.1], radius: 0.318}, {at: [0, 1.063, -0.03], radius: 0.318}]}
      - {shape: blob, at: [0, 1.35, 0], size: [0.44, 0.19, 0.52], sides: 10, colour: '#b06830', under: '#7c4420', shading: smooth}
      - {shape: blob, at: [0, 1.45, 0.19], size: [0.32, 0.19, 0.09], turn: [20, 0, 0], colour: '#a05828', shading: smooth}
      - {shape: tube, sides: 6, colour: '#a05828', shading: smooth,
         path: [{at: [0, 1.38, -0.2], radius: 0.09}, {at: [0, 1.48, -0.25], radius: 0.03},
                {at: [0, 1.52, -0.27], radius: 0.04, colour: '#ffd058'}, {at: [0, 1.55, -0.28], colour: '#ffd058'}]}
      - {shape: tube, sides: 4, mirror: true, colour: '#ffd058', glow: 0.2, least: 0.6,
         path: [{at: [0.2, 1.35, -0.1], radius: 0.012, colour: '#7c4420'}, {at: [0.32, 1.05, -0.12], radius: 0.012, colour: '#7c4420'},
                {at: [0.3, 0.88, -0.12], radius: 0.012}, {at: [0.44, 0.88, -0.12], radius: 0.012}, {at: [0.36, 1.05, -0.12], radius: 0.012}]}
      # Wings.
      - {shape: tube, sides: 6, rings: 2, curved: true, bone: wing, to: wrist, mirror: true, colour: '#fffaf0', shading: smooth, glow: 0.3,
         path: [{at: [0.2, 1.33, -0.42], radius: 0.09}, {at: [0.8, 1.33, -0.44], radius: 0.07}, {at: [1.42, 1.33, -0.6], radius: 0.06},
                {at: [1.8, 1.33, -0.6]}]}
      - {shape: model, model: feather, at: [0.36, 1.32, -0.42], turn: [0, 2, -7], size: [0.9, 1, 0.72], bone: wing, mirror: true,
         repeat: {count: 3, step: [0.15, 0, 0], wobble: [0, 3, 0]}}
      - {shape: model, model: feather, at: [0.8, 1.32, -0.44], turn: [0, 9, -7], size: [0.9, 1, 0.88], bone: elbow, mirror: true,
         repeat: {count: 5, step: [0.14, 0, -0.035], wobble: [0, 3, 0]}}
      - {shape: model, model: covert, at: [0.34, 1.33, -0.42], bone: wing, mirror: true, least: 0.6, repeat: {count: 3, step: [0.15, 0, 0]}}
      - {shape: model, model: covert, at: [0.8, 1.33, -0.44], turn: [0, 9, 0], bone: elbow, mirror: true, least: 0.6,
         repeat: {count: 5, step: [0.14, 0, -0.035]}}
      - {shape: model, model: pinions, at: [1.42, 1.33, -0.6], bone: wrist, mirror: true}
    clips:
      - name: stand
        seconds: 5
        tracks:
          - {bone: body, moves: [[0, 0, 0], [0, -0.004, 0], [0, 0, 0], [0, -0.004, 0]]}
          - {bone: neck, turns: [[0, 2, 0], [-3, 0, 0], [0, -2, 0], [-1, 0, 0]]}
          - {bone: ear, turns: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [14, -30, -12], [0, 0, 0], [-6, 0, 0], [0, 0, 0]], lag: 0.4}
          - {bone: tail, turns: [[0, 12, 0], [0, -12, 0], [0, 3, 0], [0, -3, 0]], follow: 0.08}
      - name: walk
        stride: 1.4
        duty: 0.6
        lift: 0.12
        curl: 45
        steps: [0.25, 0.75, 0, 0.5]
        tracks:
          - {bone: body, moves: [[0, -0.01, 0], [0, -0.025, 0], [0, -0.01, 0], [0, -0.025, 0]], turns: [[0, 0, 1], [0, 0, -1]]}
          - {bone: neck, turns: [[-3, 0, 0], [-8, 0, 0], [-3, 0, 0], [-8, 0, 0]]}
          - {bone: tail, turns: [[0, 7, 0], [0, -7, 0]], follow: 0.15}
      - name: trot
        speed: 2.2
        stride: 2.6
        duty: 0.34
        lift: 0.24
        curl: 75
        steps: [0, 0.5, 0.5, 0]
        tracks:
          - {bone: body, moves: [[0, -0.045, 0], [0, 0, 0], [0, -0.045, 0], [0, 0, 0]], shift: 0.17}
          - {bone: neck, turns: [[-3, 0, 0], [-6, 0, 0], [-3, 0, 0], [-6, 0, 0]]}
          - {bone: mane, turns: [[-5, 0, 4], [3, 0, 0], [-5, 0, -4], [3, 0, 0]]}
          - {bone: tail, turns: [[-14, 5, 0], [-6, 0, 0], [-14, -5, 0], [-6, 0, 0]], follow: 0.1}
      - name: gallop
        speed: 5.5
        stride: 5.2
        duty: 0.2
        lift: 0.36
        curl: 100
        steps: [0.34, 0.48, 0, 0.13]
        tracks:
          - {bone: body, moves: [[0, -0.06, 0], [0, -0.07, 0], [0, -0.06, 0], [0, 0.02, 0]],
             turns: [[4, 0, 0], [1, 0, 0], [-4, 0, 0], [-1, 0, 0]]}
          - {bone: neck, turns: [[-12, 0, 0], [-15, 0, 0], [-19, 0, 0], [-14, 0, 0]]}
          - {bone: head, turns: [[14, 0, 0], [20, 0, 0]]}
          - {bone: ear, turns: [[20, 0, -6], [30, 0, -6]]}
          - {bone: mane, turns: [[-7, 0, 5], [3, 0, -5]], shift: 0.2}
          - {bone: tail, turns: [[-26, 4, 0], [-10, -4, 0]], follow: 0.18}
      - name: fly
        seconds: 1.5
        tracks:
          - {bone: neck, turns: [[-12, 0, 0], [-14, 0, 0]]}
          - {bone: head, turns: [[14, 0, 0], [16, 0, 0]]}
          - {bone: ear, turns: [[18, 0, -6], [24, 0, -8], [18, 0, -6], [26, 0, -6]], lag: 0.3}
          - {bone: mane, turns: [[-5, 0, 4], [2, 0, -4], [-5, 0, 4], [2, 0, -4], [-5, 0, 4], [2, 0, -4]]}
          - {bone: tail, turns: [[-26, 14, 0], [-16, 0, 0], [-26, -14, 0], [-16, 0, 0]], follow: 0.12}
          - {bone: shoulder, turns: [[52, 0, 0], [38, 0, 0]], lag: 0.3}
          - {bone: knee, turns: [[-105, 0, 0], [-92, 0, 0]], lag: 0.3}
          - {bone: hoof, turns: [[-40, 0, 0]]}
          - {bone: hip, turns: [[-34, 0, 5], [-50, 0, 5]], lag: 0.3}
          - {bone: hock, turns: [[75, 0, 0], [40, 0, 0]], lag: 0.3}
          - {bone: back hoof, turns: [[-50, 0, 0]]}
      - name: stroke # From the bottom to the top.
        once: true
        tracks:
          - {bone: wing, turns: [[0, 6, -24], [8, 4, 10], [10, -4, 44]]}
          - {bone: elbow, turns: [[0, 0, -16], [0, 0, -4], [0, 0, 6]]}
          - {bone: wrist, turns: [[0, -6, -16], [0, 0, 0], [0, -4, 10]]}
      - name: folded
        tracks:
          - {bone: wing, turns: [[94, -80, 0]], moves: [[0.12, 0.03, 0]]}
          - {bone: elbow, turns: [[0, 14, 0]], moves: [[-0.22, 0, 0]]}
          - {bone: wrist, turns: [[0, -4, -6]], moves: [[-0.36, 0, 0.08]]}
