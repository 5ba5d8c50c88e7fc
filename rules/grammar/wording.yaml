version: 1
rules:
  - id: doubled-word
    match:
      is: repeated lower-case
      regex: "[a-z]+"
      not:
        - had that very so no do is her you it in on to ha bye really many long far blah go can will
        - {tag: JJ RB UH}
        - {previous: {regex: "[A-Z][a-z]{2,}", not: {is: first}}}
    back: 1
    fix: "{previous}"
    message: “{word}” is written twice.
    flags:
      We went to the the park.: We went to the park.
    spares:
      - She had had enough.
      - I know that that is true.
      - The badger (Meles meles) digs.

  - id: doubled-to
    match:
      word: to
      is: repeated
      next: VB DT
      not: {previous: [{dep: relcl xcomp advcl acl}, to]}
    back: 1
    fix: to
    message: “to” is written twice.
    flags:
      I want to to leave.: I want to leave.
    spares:
      - She is the one I talk to to relax.

  - id: double-comparative
    match:
      word: more most
      next: {tag: JJR JJS RBR, not: [more most less later, {next: $noun}]}
      not: {previous: the any no once}
    forward: 1
    fix: "{next}"
    message: “{next}” already compares, so it needs no “{word}”.
    flags:
      This is more easier.: This is easier.
    spares:
      - We need more older volunteers.

  - id: short-comparative
    match:
      word: easy hard fast big small cheap strong happy high low long old young good bad close
      previous: more
      next: {word: to than for and $stop $comma}
    back: 1
    fix: "{JJR}"
    gain: 0.5
    message: The comparative of “{word}” is “{JJR}”.
    flags:
      It is more easy to walk.: It is easier to walk.
    spares:
      - We need more good teachers.

  - id: adjective-for-adverb
    match:
      tag: JJ RB
      any: [{previous: MD TO, next: VB}, {previous: $be $have, next: VBN JJ}]
      not:
        - {is: can-be-VB}
        - {regex: ".*ly"}
        - long well just even first hard most further near right sure like much last still
    fix: "{adverb}"
    gain: 1.5
    message: A word that describes a verb is an adverb, here “{adverb}”.
    flags:
      You can easy find it.: You can easily find it.
    spares:
      - You can just ask.

  - id: needless-preposition
    match:
      any:
        - {word: about, previous: {lemma: discuss mention describe, tag: $verb}, not: {next: CD}}
        - word: of
          previous:
            any: [despite, {word: lack lacks lacked, tag: VBZ VBP VBD, child: {dep: nsubj}}]
        - {word: on, previous: {lemma: emphasize emphasise affect, tag: VB VBZ VBP VBD VBG}}
        - {word: with, previous: {lemma: marry contact, tag: VB VBZ VBP}}
        - word: to
          previous:
            lemma: affect influence harm attend approach
            tag: VB VBZ VBP
            not: {lemma: attend}
          next: DT PRP PRP$
      word: about of on with to
    back: 1
    fix: "{previous}"
    message: “{previous}” takes its object directly, without “{word}”.
    flags:
      We discussed about the plan.: We discussed the plan.
      Despite of the rain, we left.: Despite the rain, we left.
    spares:
      - We had a discussion about the plan.
      - We are checking in to the hostel.

  - id: listen-to
    match: {lemma: listen, tag: $verb, next: {word: music $article $possessive me him them us}}
    fix: "{word} to"
    gain: 1
    message: We listen “to” something.
    flags:
      I like to listen music.: I like to listen to music.
    spares:
      - Please listen carefully.

  - id: on-the-other-hand
    match: {word: in, next: [the, other, hand, {word: ", $subject-pronoun"}], is: first}
    fix: "on"
    message: The phrase is “on the other hand”.
    flags:
      In the other hand, it is cheap.: On the other hand, it is cheap.
    spares:
      - He held a cup in the other hand.

  - id: object-pronoun-as-subject
    match:
      word: me him her them
      is: first
      next: and
      later: {tag: $finite}
    message: “{word}” cannot be a subject. Use “I”, “he”, “she” or “they”, and put yourself last.
    flags:
      Me and my friend went home.: Me and my friend went home.
    spares:
      - He saw me and my friend.

  - id: double-negative
    match:
      word: nothing nobody nowhere no
      previous: [{word: "n't nt never"}, {tag: VB VBD, not: say said take}]
    message: Two negatives cancel out. Use “any”, “anything”, “anybody” or “anywhere”.
    severity: warning
    flags:
      I didn't see nothing.: I didn't see nothing.
    spares:
      - I saw nothing.

  - id: everyday-as-adverb
    match: {word: everyday, not: [{next: $noun JJ VBG and $comma HYPH}, {previous: the}]}
    fix: every day
    message: “Everyday” means “ordinary”. For “each day”, write two words.
    flags:
      I run everyday.: I run every day.
    spares:
      - It is part of everyday life.

  - id: split-word
    match:
      any:
        - {word: self selves, previous: my your him her it them our, not: {next: HYPH $noun}}
        - {word: out, previous: with, not: {next: HYPH of}}
        - word: thing one body where
          previous: some any every
          not: [{next: of HYPH who}, {word: one body, next: $noun JJ}]
        - {word: more, previous: further, next: ","}
        - {word: over, previous: {word: more, is: first}}
        - {word: fore, previous: there}
      word: self selves out thing one body where more over fore
    back: 1
    fix: "{previous}{word}"
    gain: 1
    message: “{previous} {word}” is written as one word.
    flags:
      They did it them selves.: They did it themselves.
      I want some thing to eat.: I want something to eat.
    spares:
      - Every one of them came.

  - id: missing-on
    match:
      word: rely relies relied relying depend depends depended depending
      child: {dep: dobj, not: {is: before-its-head}}
      next: DT PRP$ NN NNS
      not: {child: on upon}
    fix: "{word} on"
    message: “{word}” needs “on” after it.
    flags:
      Children rely their parents.: Children rely on their parents.
    spares:
      - It depends a little on the weather.

  - id: missing-preposition
    match:
      any:
        - {lemma: communicate interact cope, next: {word: me him us each others people}}
        - {word: regardless instead because, next: {word: the their his its, head: {dep: pobj}}}
      word: >-
        communicate communicates communicated communicating interact interacts interacted
        interacting cope regardless instead because
      not: {next: it them}
    fix: ["{word} with", "{word} of"]
    gain: 1
    message: “{word}” needs a preposition after it.
    flags:
      We communicate each other daily.: We communicate with each other daily.
    spares:
      - We communicate them clearly.

  - id: explain-to
    match:
      word: me us him them
      previous: {lemma: explain say suggest describe}
      next: DT WRB WP that
      dep: dative dobj
    fix: to {word}
    message: We “explain” or “say” something “to” a person.
    flags:
      He explained me the problem.: He explained to me the problem.
    spares:
      - He told me the answer.

  - id: married-to
    match:
      word: with
      previous: married
      next: {any: [DT PRP PRP$ NNP], not: {later: child children kids son daughter baby}}
    fix: to
    message: One is married “to” someone.
    flags:
      She is married with a doctor.: She is married to a doctor.
    spares:
      - She is married with two children.

  - id: in-a-year
    match:
      word: on at
      previous: VBN VBD
      next: [{regex: "1[5-9][0-9][0-9]|20[0-4][0-9]"}, $stop $comma]
      head: {lemma: bear die found begin end happen start build}
    fix: in
    message: Something happens “in” a year.
    flags:
      I was born on 2005.: I was born in 2005.
    spares:
      - I was born on 5 May 2005.

  - id: noun-for-adjective
    match:
      word: convenience confidence importance difference success benefit danger safety health
      previous: [$be, very so too extremely]
      next: $stop $comma for to
    message: After “{previous}”, use an adjective. “{word}” is a noun.
    flags:
      It is very convenience for us.: It is very convenience for us.
    spares:
      - It is very convenient for us.
