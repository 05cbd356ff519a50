kind: flight-tuning

gold: 55
silver: 85

motor: {impulse: 6, seconds: 1.1, curve: [1, 0.9, 0.5, 0.2, 0]}
air: {speed: 28, drag: 0.28, drift: 3.5, turn_rate: 65}
ground: {speed: 4, drag: 1.2, drift: 12, turn_rate: 80}
glide: 0.7

steering_help: 1
height_help: 1
key_rate: 1.1
