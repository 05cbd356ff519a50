kind: race-track
title: The Downs
summary: Off the hilltop at full tilt, and back up through the standing stones.
order: 3
music: downs
use: [race/village.yaml]
nodes:
  - {id: stones-join, at: [-44, 0, -180], width: 20}
  - {at: [-30.4, 0, -180.7], width: 20}
  - {at: [-16.7, 0, -181], width: 20, boost: 0.8}
  - {at: [-3.1, 0, -180.7], width: 20, boost: 0.8}
  - {at: [10.5, 0, -180], width: 20, boost: 0.8}
  - {at: [24.1, 0, -178.4], width: 20, boost: 0.8}
  - {at: [37.6, 0, -176.2], width: 20, boost: 0.8}
  - {at: [51, 0, -173.6], width: 20}
  - {at: [64.3, 0, -170.6], width: 20}
  - {at: [77.6, 0, -167.6], width: 20}
  - {at: [89.9, 0, -161.8], width: 20}
  - {at: [100.1, 0, -152.8], width: 20}
  - {at: [107.5, 0, -141.4], width: 20}
  - {at: [109.2, 0, -128], width: 20}
  - {at: [107.4, 0, -114.4], width: 20}
  - {at: [103.9, 0, -101.3], width: 20}
  - {at: [96.1, 0, -90.1], width: 20}
  - {at: [84, 0, -84], width: 20}
  - {at: [69.3, 0, -84], width: 20, spread: 1, radius: 6}
  - {at: [54.7, 0, -84], width: 20, spread: 1, radius: 6}
  - {at: [40, 0, -83.9], width: 20, spread: 1, radius: 6, boost: 0.8}
  - {at: [25.3, 0, -84.4], width: 20, boost: 0.8}
  - {at: [10.7, 0, -85], width: 20, boost: 0.8}
  - {at: [-4, 0, -85.1], width: 20, boost: 0.8}
  - {at: [-18.7, 0, -85], width: 20}
  - {at: [-33.3, 0, -85], width: 20}
  - {at: [-48, 0, -85], width: 20}
  - {at: [-60.5, 0, -90.3], width: 20}
  - {at: [-70, 0, -100], width: 20, next: [chalk, stones]}
  - {id: chalk, at: [-80.3, 0, -108.8], width: 20}
  - {at: [-89.8, 0, -118.6], width: 20}
  - {at: [-95.3, 0, -130.9], width: 20}
  - {at: [-96.3, 0, -144.4], width: 20}
  - {at: [-91.2, 0, -156.8], width: 20}
  - {at: [-81.8, 0, -166.7], width: 20}
  - {at: [-70.5, 0, -174.3], width: 20}
  - {at: [-57.4, 0, -177.9], width: 20, next: [stones-join]}
  - {id: stones, at: [-73.3, 0, -112.9], width: 16, spread: 1, radius: 6}
  - {at: [-75, 0, -126.1], width: 16, spread: 1, radius: 6}
  - {at: [-73.3, 0, -139.3], width: 16, spread: 1, radius: 6}
  - {at: [-69.7, 0, -152.1], width: 16, spread: 1, radius: 6}
  - {at: [-64.3, 0, -164.2], width: 16, spread: 1, radius: 6}
  - {at: [-56.1, 0, -174.6], width: 16, spread: 1, radius: 6}
checkpoints:
  - {id: line, at: [-14, 0, -181], next: walls}
  - {id: walls, at: [109.2, 0, -133.4], next: church}
  - {id: church, at: [-32, 0, -85], next: line}
spawns: [[-17.5, 0, -183.2], [-19.9, 0, -178.8], [-22.4, 0, -183.1], [-24.7, 0, -178.7], [-27.2, 0, -183],
         [-29.4, 0, -178.5], [-32, 0, -182.8], [-34.2, 0, -178.3]]
fly_through: [[-100, 20, -90], [-70, 26, -130], [-20, 34, -110], [40, 26, -125],
              [90, 20, -137], [80, 14, -170], [45, 13, -175], [25, 13, -178], [15, 16, -180], [-1, 16, -181]]
tokens:
  - {at: [18.3, 1, -182.2]}
  - {at: [17.9, 1, -179.2]}
  - {at: [17.6, 1, -176.3]}
  - {at: [42.9, 1, -171.7], kind: dizzy}
  - {at: [102.3, 1, -154.9]}
  - {at: [100, 1, -152.9]}
  - {at: [97.8, 1, -150.9]}
  - {at: [42, 1, -81.9]}
  - {at: [42, 1, -85.9]}
  - {at: [-7.3, 3.6, -87.5], worth: 5, respawn: 8} # Only a boosted leap from the ramp reaches it.
  - {at: [-93.7, 1, -122]}
  - {at: [-91, 1, -123.3]}
  - {at: [-97.1, 1, -148.3]}
  - {at: [-94.2, 1, -147.5]}
  - {at: [-80, 1, -168.2]}
  - {at: [-75.8, 1, -140.9], kind: dizzy}
