# What the guide says in Sword, Flight and Ride. docs/kingdom.md says how to tell your own story.
# Keep each line to a sentence or two, and what follows a medal to one short line.
kind: story
guide: Tansy
chapters:
  - id: sword
    opening:
      - I am Tansy, the owl who wakes Larkmere. Today is our Sunrise Fair!
      - The cook has lost her knife, so the cannon is sending the melons to you.
    bronze: [That will feed us. Thank you!]
    silver: [Neat slices! The cook is smiling.]
    gold: [Enough for the whole kingdom!]

  - id: flight
    opening:
      - You are Thistledown, the horse who brings the morning to Larkmere.
      - Flap your wings, and carry the sunlight through every ring.
    bronze: [Morning is here. Well flown!]
    silver: [Just in time for breakfast!]
    gold: [You beat the lark herself!]

  - id: ride
    opening:
      - The sun is up, but all of Larkmere is still asleep.
      - Shake Thistledown's reins, and let each ring chime to wake them.
    bronze: [They are yawning. Well ridden!]
    silver: [Everyone is up and dressed!]
    gold: [Even the king is out of bed!]

  - id: roam
    opening:
      - There is no hurry today. Larkmere is yours to explore.
      - Have you seen the giant mushrooms, east of the river?
