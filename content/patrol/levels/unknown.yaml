kind: patrol-level
title: Unknown Ground
summary: A desert that nobody has seen before. Its ground, its cover and its patrols are new each time.
order: 3
use: [patrol/desert.yaml]
seconds: 900

# Each play's seed makes a world of its own. Without this, all plays would have one and the same.
seeded: true
generate: {sites: 9, strays: 110, starts: 20, ally_areas: 35, enemy_areas: 42, routes: 14}
