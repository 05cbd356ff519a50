# Does a sudden fright change who people shoot, and how fast? Everyone takes Patrol's drill twice
# with stressors and twice with neutral interruptions at like times. For adults; about 25 minutes.
# Put your ethics committee's own words in the consent.
kind: study
id: stress
title: Decisions under stress
# roster: roster.csv

game: patrol
level: range
order: latin
conditions:
  - {id: neutral, title: Neutral, stressors: fire-and-blast, neutral: true}
  - {id: stress, title: Stress, stressors: fire-and-blast}
outcomes: [reaction_time, d_prime, accuracy, tlx, stressed]
# markers: {osc: "127.0.0.1:9000", lsl: true}

before:
  - consent: |
      This study is for adults. You will play a shooting game for about 25 minutes, and answer some questions about it.
      Now and then the game will be interrupted, sometimes by a sudden loud noise and a picture of fire or an explosion. Do not take part if you have a heart condition, or if scenes of war may distress you.
      You can stop at any time, without giving a reason. Your play and your answers are kept under a code, and not your name.
  - epilepsy_notice: true
  - instructions: First, the commander shows you how to move and shoot. This part does not count.
  - {practice: 1, level: tutorial, seconds: 180}
  - instructions: >
      Now boards come up, one at a time. Fire at each of the enemy's as quickly as you can, and
      hold your fire at the others. Here is a short try.
  - {practice: 1, seconds: 30}

main:
  - instructions: >
      The next two plays count, and last two minutes each. Be quick, and be right. If the game is
      interrupted, carry on as soon as it is back.
  - {trials: 2, seconds: 120}
  - questionnaire: feelings
  - questionnaire: tlx
  - rest: 60

after:
  - instructions: >
      That is all. We wanted to know whether a fright changes how quickly and how well people
      decide. If you feel shaken, please tell the researcher.

questionnaires:
  - id: feelings
    title: How you felt
    items:
      - id: stressed
        question: How stressed did you feel in those two plays?
        min: 0
        max: 10
        low: Not at all
        high: Extremely
