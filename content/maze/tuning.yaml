kind: maze-tuning

# A replay starts each sound in the tick that the play did only if every tick has a snapshot.
snapshot_rate: 120
speed: 1
double_tap: 0.3
autopilot: {delay: 0.3, timing_noise: 0.04}
