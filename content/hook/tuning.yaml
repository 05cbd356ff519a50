kind: hook-tuning

gravity: 14
drag: 0.015
top_speed: 45

walk_speed: 6.5
walk_grip: 70
jump_speed: 6
air_control: 3.5

hook_range: 40
hook_speed: 300
aim_assist: 2.2

reel_speed: 19
reel_acceleration: 20
reel_straightening: 1.1

respawn_delay: 0.35
