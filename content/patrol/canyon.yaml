# Where the tutorial and the range are: a butts at the south end, a lane, and a bowl at the north.
kind: land
like: patrol/desert.yaml
atmosphere: {sun_yaw: 152, sun_pitch: 44} # It shines up the canyon, from behind the player.
bound: 135
tour: [[0, 31, -61], [0, 24, -85]] # It circles, and only the bowl has room for that.

terrain:
  tiles: 10
  cell: 3
  seed: 2
  height: 20
  roll: 0
  hills:
    - {at: [-75, 30, 40], radius: 56, table: 0.5}
    - {at: [78, 36, 70], radius: 58, table: 0.5}
    - {at: [72, 24, -15], radius: 48, crags: 0.7}
    - {at: [-100, 32, -70], radius: 56, crags: 0.7}
    - {at: [98, 28, -105], radius: 55, table: 0.4}
    - {at: [-15, 44, -185], radius: 64, table: 0.55}
    - {at: [-20, 36, 185], radius: 58, table: 0.45}

roads:
  - {width: 4, points: [[0, 0, 4], [0, 0, -1]]}
  - {width: 4, points: [[0, 0, -10], [1, 0, -20]]}
  - {width: 4, points: [[1, 0, -30], [-2, 0, -50], [3, 0, -75], [0, 0, -100]]}

props:
  # Between the start and the commander
  - {sort: boulder, at: [-2, 0, 25.5]}
  - {sort: crates, at: [0, 0, 27.6], yaw: 15}
  - {sort: cart, at: [1, 0, 23.4], yaw: -20}
  - {sort: palm, at: [-10.5, 0, 30], yaw: 80}
  - {sort: stall, at: [10.3, 0, 29.5], yaw: 60}
  - {sort: jars, at: [10, 0, 22]}
  - {sort: thorn, at: [-10, 0, 2]}
  - {sort: thorn, at: [10, 0, -16], scale: 1.2}
  # The bowl
  - {sort: sandbags, at: [-5, 0, -47], yaw: 90}
  - {sort: sandbags, at: [6, 0, -48], yaw: 80}
  - {sort: boulder, at: [-14, 0, -62]}
  - {sort: low-wall, at: [9, 0, -63], yaw: 100}
  - {sort: cart, at: [-5, 0, -69], yaw: 75}
  - {sort: ruin, at: [18, 0, -76], yaw: 20}
  - {sort: crag, at: [-21, 0, -79]}
  - {sort: sandbags, at: [-8, 0, -86], yaw: 90}
  - {sort: low-wall, at: [8, 0, -88], yaw: 85}
  - {sort: well, at: [-16, 0, -93]}
  - {sort: house, at: [-9, 0, -104], yaw: 180}
  - {sort: dome, at: [11, 0, -103], yaw: 170}
  - {sort: palm, at: [20, 0, -96], scale: 1.1}
  - {sort: palm, at: [-19, 0, -99], yaw: 130}

rows:
  - sort: cliff
    spacing: 7
    points: [[-17, 0, 126], [-18, 0, 60], [-17, 0, 25], [-18, 0, -10], [-17, 0, -42], [-33, 0, -62], [-34, 0, -100],
             [-14, 0, -120], [14, 0, -120], [34, 0, -100], [33, 0, -62], [17, 0, -42], [18, 0, -10], [17, 0, 25],
             [18, 0, 60], [17, 0, 126], [-17, 0, 126]]
  - {sort: low-wall, spacing: 4, points: [[-16, 0, 34], [16, 0, 34]]}
  - {sort: wall, spacing: 4, points: [[-18, 0, -5], [-2, 0, -5]]}
  - {sort: wall, spacing: 4, points: [[2, 0, -5], [18, 0, -5]]}
  - {sort: fallen-wall, spacing: 4, points: [[-16, 0, -25], [16, 0, -25]]}

scatters:
  - {sort: scrub, count: 260, at: [0, 0, -75], radius: 45, vary: 0.4}
  - {sort: tuft, count: 1600, radius: 120, vary: 0.4}
  - {sort: rocks, count: 500, radius: 120, vary: 0.5}
  - {sort: pebbles, count: 1600, radius: 120, vary: 0.4}
