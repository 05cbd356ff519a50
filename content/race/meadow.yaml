# Open ground for a new track.
kind: land
like: race/village.yaml
bound: 220
tour: [[70, 30, 90], [0, 2, 0]]
terrain:
  tiles: 9
  height: 3
  roll: 0.6
  hills:
    - {at: [-70, 40, -280], radius: 110}
    - {at: [190, 34, -230], radius: 110}
    - {at: [-270, 36, -100], radius: 110}
    - {at: [-220, 30, 190], radius: 110}
    - {at: [40, 32, 285], radius: 110}
    - {at: [280, 36, 70], radius: 110}
