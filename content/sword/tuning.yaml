kind: sword-tuning

melons: 12
gold: 65
silver: 30

cannon: {rate: 24, power: 6.5, tilt: 28, aside: 0.22, spread: 0.5, spread_up: 0.22}
gravity: 3.5
melon_radius: 0.16

blade_length: 0.9
cut_speed: 0.8
swish_speed: 4
slash_help: 0.25

# A swing is over in a fifth of a second.
snapshot_rate: 60
autopilot: {delay: 0.25, aim_noise: 4, timing_noise: 0.025, turn_speed: 540}
