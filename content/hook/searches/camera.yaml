# The search that chose the swing camera's numbers: as smooth as it can be while it faces along the
# swing, keeps the anchor overhead, and is at rest two seconds after letting go.
kind: search
game: hook
generations: 30
parameters:
  - {key: camera.angle_ease, least: 3, most: 4} # Less lags behind the rope, and more overshoots.
  - {key: camera.rate_ease, least: 8, most: 30} # Less leaves the anchor over 3° from overhead.
  - {key: camera.aim_ease, least: 3, most: 8} # Less is late out of an apex.
plays:
  - level: swings.yaml # Straight ahead, and back
    from: [0, 88, 20]
    camera: tilts
    moves:
      - {seconds: 0.1, rise: 28}
      - {seconds: 0.1, hold: [fire_right]}
      - {seconds: 3, rise: -28}
      - &swing {seconds: 10, overhead: [0, 100, 0]}
      - &leave {seconds: 2, hold: [fire_right]}
  - level: swings.yaml # From one side
    from: [14, 86, 14]
    camera: tilts
    moves:
      - {seconds: 0.1, turn: 45, rise: 32}
      - {seconds: 0.1, hold: [fire_right]}
      - {seconds: 3, rise: -32, hold: [right]}
      - *swing
      - *leave
  - level: swings.yaml # Round and round, on a short rope
    from: [0, 92, 11]
    camera: tilts
    moves:
      - {seconds: 0.1, rise: 30}
      - {seconds: 0.1, hold: [fire_right]}
      - {seconds: 4, rise: -30, hold: [left]}
      - *swing
      - *leave
targets:
  - {measure: jerk, within: 500}
  - {measure: rotation, within: 1000}
  - {measure: skew, within: 5}
  - {measure: lean, within: 1}
  - {measure: spin, within: 1}
