# What Flight and Ride add to the kingdom. A ring has a radius of 1, and is flown through along z.
kind: models
models:
  - id: hoop # It lies flat.
    parts:
      - {shape: lathe, sides: 28, shading: smooth, colour: '#ffc428', glow: 0.8,
         path: [{radius: 1, colour: '#fff4c0'}, {at: [0, -0.06, 0], radius: 1.06}, {radius: 1.13, colour: '#e8701c'},
                {at: [0, 0.06, 0], radius: 1.06}, {radius: 1, colour: '#fff4c0'}]}
      - {shape: blob, sides: 4, rings: 2, size: [0.2, 0.2, 0.3], at: [0, 0, 1.07], colour: '#ff5c8c', glow: 0.7,
         mottle: 0.3, repeat: {count: 6, spin: 60}}

  - id: sunburst
    parts:
      - {shape: model, model: hoop}
      - {shape: lathe, sides: 4, size: [1, 1, 0.3], at: [0, 0, 1.1], turn: [90, 0, 0], colour: '#ffe27a', glow: 0.85,
         path: [{radius: 0.15, colour: '#f58c24'}, {at: [0, 0.55, 0]}], repeat: {count: 12, spin: 30}}

  - id: ring
    parts:
      - {shape: model, model: hoop, turn: [90, 0, 0]}

  - id: goal
    parts:
      - {shape: model, model: sunburst, turn: [90, 0, 0]}

  - id: shadow
    parts:
      - {shape: lathe, sides: 14, size: [0.6, 1, 1.3], shading: smooth, colour: '#14283c', glow: 1, path: [{radius: 1}, {}]}
