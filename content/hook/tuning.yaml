kind: hook-tuning

gravity: 14
drag: 0.015
top_speed: 45

walk_speed: 6.5
walk_grip: 70
jump_speed: 6
air_control: 4.5

hook_range: 40
hook_speed: 300
aim_assist: 2.2

rope_catch: 0.85
reel_speed: 18
reel_acceleration: 16
reel_straightening: 0.9

vine_draw: 11
vine_power: 2.5
haul_speed: 5.5
wind_grip: 1.4

respawn_delay: 0.35
