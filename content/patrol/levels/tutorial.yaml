kind: patrol-level
title: Basic training
summary: The commander shows you how to move and shoot.
order: 1
next: desert
use: [patrol/canyon.yaml]
drill: true
starts: [{at: [-7, 0, 25], radius: 0}]

people:
  - {id: commander, team: ally, role: commander, at: [7, 0, 26], yaw: 90}
  - {id: left, role: board, hidden: true, at: [-3, 0, 12], yaw: 205}
  - {id: middle, role: board, hidden: true, at: [4, 0, 9], yaw: 180}
  - {id: right, role: board, hidden: true, at: [10, 0, 13], yaw: 165}
  - {id: far, role: board, hidden: true, at: [2, 0, 114]}
  - {id: corporal, team: ally, at: [-5, 0, -44]}
  - {id: private, team: ally, at: [5, 0, -45]}
  - {id: scout, team: ally, at: [8, 0, -44], yaw: 20}
  - {id: one, hidden: true, at: [-9, 0, -98], route: yard}
  - {id: two, hidden: true, at: [12, 0, -110], route: yard}
  - {id: three, hidden: true, at: [-10, 0, -111], route: rim}
  - {id: four, hidden: true, at: [-23, 0, -86], route: rim}
  - {id: five, hidden: true, at: [20, 0, -83], route: yard}
routes:
  - {id: yard, points: [[-10, 0, -93], [13, 0, -94], [12, 0, -81], [-12, 0, -80]]}
  - {id: rim, points: [[-24, 0, -90], [0, 0, -110], [24, 0, -88], [0, 0, -92]]}
cover: [[-8, 0, -87.2], [8, 0, -89.2], [-16, 0, -95], [-5, 0, -70.5], [-5, 0, -45.8], [6, 0, -46.8], [9, 0, -61.8],
        [-14, 0, -60]]
barriers:
  - {id: wall, at: [0, 0, -5], size: [4.2, 2.6, 0.6], hits: 24, hidden: true} # A magazine holds 20.

triggers:
  # Remarks. They come first, so that a lesson that falls due in the same tick is the one heard.
  - {after: near, until: near-down, quiet: true, event: hit_enemy, repeat: true,
     actions: [{do: praise}, {do: say, speaker: commander, text: That one's down. Good.}]}
  - {after: near, until: far-down, quiet: true, event: miss, repeat: true,
     actions: [{do: say, speaker: commander, text: You're shooting sand. Settle your aim first.}]}
  - {quiet: true, event: hit_ally, repeat: true,
     actions: [{do: say, speaker: commander, text: Hold your fire! That is one of ours.}]}
  - {quiet: true, event: respawn, repeat: true,
     actions: [{do: say, speaker: commander, text: "On your feet. Keep low this time, and use the walls."}]}

  - id: look
    wait: 1
    actions:
      - {do: say, text: "Your commander is on your right. Turn and look at her. {skip} skips anything that is said."}
      - {do: point, at: [7, 1.5, 26]}
  - id: walk
    after: look
    facing: [7, 1.5, 26]
    cone: 20
    wait: 0.3
    actions:
      - {do: praise}
      - {do: say, text: "Walk round the rocks to her, with {forward}, {left}, {back} and {right}."}
  - id: met
    after: walk
    at: [7, 1.5, 26]
    radius: 3.5
    actions:
      - {do: clear}
      - {do: say, speaker: commander, text: So you're my replacement. Nobody joins my patrol until I've seen them shoot.}
  - {id: reply, after: met, quiet: true, actions: [{do: say, speaker: player, text: Ready when you are.}]}

  - id: near
    after: reply
    quiet: true
    actions:
      - {do: say, speaker: commander, text: "Three boards, up the canyon. Put your sights on each, and fire with {fire}."}
      - {do: point, at: [4, 2.4, 9]}
      - {do: show, who: left}
      - {do: show, who: middle}
      - {do: show, who: right}
  - id: near-down
    after: near
    event: cleared
    actions:
      - {do: praise}
      - {do: say, speaker: commander,
         text: "All three. Now turn about: there's one more, far beyond the low wall. Raise your scope with {scope}."}
      - {do: point, at: [2, 3.5, 114]}
      - {do: show, who: far}
  - id: far-down
    after: near-down
    event: cleared
    actions:
      - {do: praise}
      - {do: say, speaker: commander, text: "A fine shot. Lower the scope with {scope}, and follow me."}
      - {do: point, at: [0, 1.5, 3]}
      - {do: send, who: commander, at: [4, 0, 3]}

  - id: breach
    after: far-down
    at: [0, 1.5, 1]
    radius: 7
    quiet: true
    actions:
      - {do: say, speaker: commander, text: That patch of wall is only dry mud. Keep firing until it gives.}
      - {do: point, at: [0, 1.3, -4.5]}
      - {do: show, barrier: wall}
  - id: spent
    after: breach
    until: through
    event: empty
    actions: [{do: say, speaker: commander, text: "You're empty. Reload with {reload}."}]
  - after: spent
    until: through
    event: reloaded
    actions: [{do: praise}, {do: say, speaker: commander, text: Now finish it.}]
  - id: through
    after: breach
    event: crumble
    actions:
      - {do: praise}
      - {do: say, speaker: commander, text: There's our door. Stay close.}
      - {do: point, at: [0, 1.5, -36]}
      - {do: send, who: commander, at: [-7, 0, -37]} # Out of the line of fire.

  - after: through
    until: over
    at: [0, 1.5, -24]
    radius: 12
    actions: [{do: say, text: "Walk at the fallen wall, and jump it with {jump}."}]
  - id: over
    after: through
    at: [0, 1.5, -42]
    radius: 14
    actions:
      - {do: praise}
      - {do: say, text: "If your controller and the rifle drift apart, hold {recalibrate}, line them up, and let go. Try it now."}
  - id: lined-up
    after: over
    event: recalibrated
    actions:
      - {do: praise}
      - {do: say, text: "Good. Hold {crouch} to get down behind cover, where your health comes back."}

  - id: report
    after: lined-up
    at: [0, 1.5, -40]
    radius: 8
    quiet: true
    actions:
      - {do: clear}
      - {do: say, speaker: ally, text: "Five of them in the bowl ahead, Commander. They haven't seen us."}
  - id: orders
    after: report
    quiet: true
    actions:
      - {do: say, speaker: commander, text: Take a good look at these three. Theirs look like the boards. Be sure before you fire.}
  - id: fight
    after: orders
    quiet: true
    actions:
      - {do: say, speaker: commander, text: "Go in with them, and clear the bowl."}
      - {do: point, at: [0, 2, -88]}
      - {do: show, who: one}
      - {do: show, who: two}
      - {do: show, who: three}
      - {do: show, who: four}
      - {do: show, who: five}
      - {do: send, who: corporal, at: [-13, 0, -59]}
      - {do: send, who: private, at: [8, 0, -61]}
      - {do: send, who: scout, at: [-4, 0, -66]}
  - id: won
    after: fight
    event: cleared
    actions:
      - {do: clear}
      - {do: praise}
      - {do: say, speaker: commander, text: That's the last of them. You'll do. Welcome to the patrol.}
  - {after: won, quiet: true, actions: [{do: finish}]}
