# Articles where grammar, and not only usage, decides. The edit tagger judges the rest.
version: 1
rules:
  - id: missing-the
    match:
      any:
        - {word: same, previous: at in of on to with}
        - {tag: JJS, not: most least best latest, next: NN NNS, previous: $be of}
        - {word: most, next: [JJ, NN], previous: is was}
        - {word: whole entire, next: {word: world family country society day class}}
        - {word: most, next: [JJ, NNS], previous: [one, of]}
        - {word: next, next: generation}
        - {word: internet, previous: on through from use using, not: {next: $noun HYPH JJ VBG and}}
        - {word: majority, next: of}
        - {word: other, previous: "on", next: hand}
      previous: {tag: IN $verb, not: [that, {tag: VBG VBN, dep: amod}]}
      is: lower-case
    fix: the {word}
    gain: 0
    message: “{word}” needs “the” before it here.
    flags:
      We go to same school.: We go to the same school.
      It is biggest problem of all.: It is the biggest problem of all.
    spares:
      - We go to that same school.

  - id: missing-a
    match:
      any:
        - {word: lot, next: of, previous: IN $verb}
        - word: long short
          next: {word: time, not: {next: $noun HYPH}}
          previous: {any: [for, {lemma: take}]}
        - {word: result, previous: as, next: $comma of}
        - {word: variety couple, next: [of, NNS JJ], previous: $verb}
        - {word: large small huge wide, next: [number amount range variety, of], previous: IN $verb}
      not: {previous: {tag: VBG VBN, dep: amod}}
    fix: a {word}
    message: This phrase needs “a” before it.
    flags:
      We waited for long time.: We waited for a long time.
      She has lot of friends.: She has a lot of friends.
    spares:
      - We waited for a very long time.
      - It rained in the preceding couple of days.

  - id: such-a
    match:
      tag: NN
      is: countable lower-case
      child: such
      not:
        - $unchanging $uncountable force power speed detail care skill interest insight
        - {dep: compound nmod}
        - {next: $noun HYPH}
        - {child: a an}
        - {earlier: no any one some every each another}
    fix: "{NNS}"
    gain: 0.3
    severity: warning
    message: After “such”, this noun needs “a” or a plural.
    flags:
      We saw such terrible event on the news.: We saw such terrible events on the news.
    spares:
      - There is no such thing.

  - id: the-with-general-noun
    match:
      word: the
      any:
        - next: {word: society mankind humanity, is: lower-case, next: $stop $comma}
          previous: in to of for
          not: {earlier: {word: society club member members}}
        - {next: [{word: modern contemporary}, {word: society, next: $stop $comma}]}
        - {next: [social, {word: media, not: {next: $noun VBG VBN HYPH of that which PRP}}]}
        - {next: [real, {word: life, not: {next: $noun of HYPH}}], previous: in}
        - {next: [{word: today}, POS]}
        - {next: {word: facebook twitter instagram youtube, not: {next: $noun JJ VBG HYPH and}}}
        - {next: {word: these those each another, not: {next: HYPH}}}
    forward: 1
    fix: "{next}"
    severity: warning
    message: No “the” is needed here.
    flags:
      Crime does harm to the society.: Crime does harm to society.
    spares:
      - She joined the society.

  - id: a-with-uncountable-phrase
    match:
      word: a an
      next:
        - JJ
        - word: $uncountable fun
          not: [knowledge music, {dep: compound nmod amod}, {next: $noun HYPH VBG JJ VBN and of}]
      not: {next: little few}
    forward: 1
    fix: "{next}"
    message: “{head}” is not counted, so it takes no “{word}”.
    flags:
      He gave me a good advice.: He gave me good advice.
    spares:
      - He gave me a little advice.
