# The search that chose the swing camera's numbers: as smooth as it can be while it still faces
# along the swing.
kind: search
game: hook
generations: 30
parameters:
  - {key: camera.angle_ease, least: 1, most: 8}
  - {key: camera.rate_ease, least: 2, most: 30}
  - {key: camera.aim_ease, least: 1, most: 8}
plays:
  - level: swings.yaml # Straight ahead, and back
    from: [0, 88, 20]
    camera: tilts
    moves: [{seconds: 0.1, rise: 28}, &swing {seconds: 10, hold: [fire_right]}, &fall {seconds: 1.5}]
  - level: swings.yaml # From one side
    from: [14, 86, 14]
    camera: tilts
    moves: [{seconds: 0.1, turn: 45, rise: 32}, {seconds: 2, hold: [fire_right, right]}, *swing, *fall]
  - level: swings.yaml # Round and round, on a short rope
    from: [0, 92, 11]
    camera: tilts
    moves: [{seconds: 0.1, rise: 30}, {seconds: 4, hold: [fire_right, left]}, *swing, *fall]
targets:
  - {measure: jerk, within: 500}
  - {measure: skew, within: 5}
  - {measure: rotation, within: 1000}
