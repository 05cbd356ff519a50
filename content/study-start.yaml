# A study to start from. docs/studies.md explains every key, and `limber check` finds faults.
kind: study
id: my-study              # Names its data, so give each study its own.
title: Slicing melons     # Participants see this.
# roster: roster.csv      # A column headed ID. Without one, any ID is taken.
# visits: 8               # To follow people over weeks.

game: sword               # Trials take these keys from here, unless their step,
seconds: 60               # their group or their condition has its own.

# Everyone takes each condition. To give each person just one, call them `groups`.
conditions:
  - {id: slow, level: gentle}
  - {id: quick, level: feast}
order: latin              # Or random, or fixed.
outcomes: [share_cut, tlx, fun]

before:
  - consent: >
      Say here what participants will do, for how long, what is kept, and that they can stop at
      any time.
  - epilepsy_notice: true
  - instructions: Slice as many melons as you can. The first try does not count.
  - {practice: 1, level: gentle, seconds: 30}

main:                     # Once under each condition.
  - trials: 2
  - questionnaire: tlx    # Or ssq, fms or smiley.
  - questionnaire: mine
  - rest: 20

after:
  - instructions: That is all. Thank you for taking part.

questionnaires:
  - id: mine
    items:
      - {id: fun, question: How much fun was that?, min: 1, max: 7, low: None, high: A great deal}
