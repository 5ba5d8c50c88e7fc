version: 1
lists:
  comparative: better worse more less rather fewer JJR RBR
rules:
  - id: an-for-and
    match:
      word: an
      is: lower-case
      next: {not: {next: HYPH}, regex: "I|[a-z]+"}
      any:
        - {next: PRP PRP$ DT EX then}
        - {next: {is: consonant-sound}, previous: NN NNS JJ $comma}
    fix: and
    gain: 1
    message: “An” goes before a noun. To join two things, write “and”.
    flags:
      We ate an then we left.: We ate and then we left.
      I miss my family an friends.: I miss my family and friends.
    spares:
      - It was an all-night party.

  - id: their-for-there
    match:
      word: their
      any:
        - {next: is are was were isn't}
        - {next: [{word: will would can could should may}, be]}
        - {next: $stop}
    fix: there
    message: “Their” means “belonging to them”. Here you need “there”.
    flags:
      Their is a problem.: There is a problem.
    spares:
      - Their will was strong.

  - id: there-for-their
    match:
      word: there
      next: {any: [NN NNS own, {tag: JJ, next: NN NNS}], is: lower-case}
      not:
        - {previous: {word: $be 's out over up down in}}
        - {next: today tonight yesterday tomorrow everyday last next}
    fix: their
    gain: 1.3
    message: “There” is a place. For “belonging to them”, write “their”.
    flags:
      Kids talk to there friends.: Kids talk to their friends.
    spares:
      - Are there people inside?
      - We went there last year.

  - id: their-for-they-are
    match:
      word: their there
      next: {word: not going gonna doing getting trying always}
      not:
        - {previous: {tag: $verb IN RB RP $noun, not: because if when that while since}}
        - {next: {next: $be}}
    fix: they're
    gain: 1.5
    message: For “they are”, write “they're”.
    flags:
      I think that their going home.: I think that they're going home.
    spares:
      - He sat there doing nothing.

  - id: your-for-you-are
    match:
      word: your
      next:
        any:
          - a an the not in on at going gonna
          - {word: welcome, next: $stop, previous: {is: first}}
          - {tag: VBG JJ RB, next: {word: to a the about with $stop}}
    fix: you're
    gain: 1
    message: “Your” means “belonging to you”. For “you are”, write “you're”.
    flags:
      I think your a good friend.: I think you're a good friend.
    spares:
      - Show your writing to a friend.

  - id: you-for-your
    match:
      word: you
      previous: {word: of with on in from about to for}
      next: {word: own life family friends computer parents mind house home child time}
    fix: your
    gain: 1.5
    message: For “belonging to you”, write “your”.
    flags:
      Talk with you family.: Talk with your family.
    spares:
      - I can bring you home.

  - id: then-for-than
    match:
      word: then
      any: [{previous: $comparative other}, {previous: [more less JJR, JJ NN NNS RB]}]
      not: [{earlier: if when once}, {next: $stop $comma}]
    fix: than
    gain: 1
    message: To compare, write “than”. “Then” is about time.
    flags:
      She is taller then me.: She is taller than me.
    spares:
      - Life was better then.

  - id: than-for-then
    match:
      word: than
      previous: and but , since until
      not: {earlier: $comparative other different}
    fix: then
    message: For “after that”, write “then”. “Than” compares.
    flags:
      We ate and than we left.: We ate and then we left.
    spares:
      - It is bigger than mine and than yours.

  - id: to-for-too
    match:
      word: to
      any:
        - {next: much, not: {next: [much, JJR RBR of more]}}
        - {next: many, previous: {lemma: be have way far spend}}
        - previous: {word: $be 's way far}
          next: {tag: JJ RB, next: {word: to for $stop}, not: {is: can-be-VB}}
    fix: too
    gain: 0.5
    message: For “more than enough”, write “too”.
    flags:
      We spend to much time online.: We spend too much time online.
      It is to late to go.: It is too late to go.
    spares:
      - It leads to much better results.
      - She spoke to many people.

  - id: too-for-to
    match: {word: too, next: VB DT PRP$, not: {previous: PRP $comma $noun MD}}
    fix: to
    gain: 2
    message: “Too” means “also” or “more than enough”. Here you need “to”.
    flags:
      I want too go home.: I want to go home.
    spares:
      - They too go home.

  - id: affect-for-effect
    match:
      word: affect affects
      any: [{previous: a an the JJ PRP$ side no, next: on of}, {previous: an side}]
    fix: "{confused}"
    gain: 0.5
    message: The noun is “effect”. “Affect” is the verb.
    flags:
      It has a big affect on us.: It has a big effect on us.
    spares:
      - The rains affect us all.

  - id: effect-for-affect
    match:
      word: effect effects effected
      next: {word: $object-pronoun $possessive the people}
      any: [{before_adverbs: MD it this they that}, {tag: $verb}]
      not: {later: change changes transfer}
    fix: "{confused}"
    gain: 1
    message: The verb for “influence” is “affect”.
    flags:
      The heat effected him.: The heat affected him.
      It can effect your health.: It can affect your health.
    spares:
      - They will effect the transfer tomorrow.

  - id: loose-for-lose
    match: {word: loose, before_adverbs: MD TO $do $subject-pronoun}
    fix: lose
    gain: 1
    message: “Loose” means “not tight”. The verb is “lose”.
    flags:
      You might loose your keys.: You might lose your keys.
    spares:
      - The screw is loose.

  - id: where-for-were
    match: {word: where, previous: {word: we they there you}, next: VBG VBN JJ RB DT IN}
    fix: were
    gain: 2
    message: “Where” is about place. The verb is “were”.
    flags:
      They where going home.: They were going home.
    spares:
      - I told you where the key is.

  - id: too-at-the-end
    match:
      word: to
      previous:
        word: it me them him this that
        dep: dobj
        head: {lemma: like love know think want do have}
      next: ". !"
      not: {earlier: WP WDT WRB if}
    fix: too
    gain: 0
    message: For “also”, write “too”.
    flags:
      I like it to.: I like it too.
    spares:
      - Who did you give it to?

  - id: whose-for-who-is
    match: {word: whose, next: {word: going coming been the a not there that}}
    fix: who's
    gain: 0.5
    message: For “who is” or “who has”, write “who's”.
    flags:
      Whose going to the party?: Who's going to the party?
    spares:
      - Whose coat is this?
