version: 1
lists:
  several: many several various numerous few fewer multiple both
  number: two three four five six seven eight nine ten twelve twenty
rules:
  - id: a-before-vowel
    match:
      word: a
      next:
        is: vowel-sound
        not:
          - and or is are in on as at if of
          - {is: attached}
          - {is: misspelt}
          - {is: can-be-VBZ, not: {next: $noun}}
      any: [{is: lower-case}, {is: first}]
      not: [{previous: letter}, {previous: let, next: equal}]
      tag: DT
    fix: an
    message: “{next}” starts with a vowel sound, so it takes “an”.
    flags:
      She ate a apple.: She ate an apple.
      It took a hour.: It took an hour.
      We had a MRI scan.: We had an MRI scan.
      He is a 11-year-old boy.: He is an 11-year-old boy.
    spares:
      - He wore a uniform.
      - Vitamin A improves sight.
      - Side a equals five centimetres.
      - She is a NASA engineer.

  - id: an-before-consonant
    match:
      word: an
      next:
        is: consonant-sound
        not: [{is: misspelt}, PRP PRP$ DT IN then]
      any: [{is: lower-case}, {is: first, next: {is: lower-case}}]
    fix: a
    message: “{next}” starts with a consonant sound, so it takes “a”.
    flags:
      He lives in an village.: He lives in a village.
      I saw an UFO.: I saw a UFO.
    spares:
      - She is an honest person.
      - He had an MRI scan.
      - The cell makes an mRNA copy.
      - An Le won the prize.

  - id: a-with-plural
    match:
      tag: NNS
      is: plural lower-case
      before_modifiers: {word: a an another each every, tag: DT}
      child: a an another each every
      not:
        - {dep: compound nmod poss}
        - {word: lots, previous: NN}
        - {before_modifiers: {word: a, previous: NNS}}
        - {word: others, previous: each}
        - {regex: ".*wards"}
        - {next: $noun HYPH POS}
        - {is: can-be-VBZ, previous: NN, not: {earlier: $finite}}
        - {is: can-be-VBZ, previous: NN, earlier: and}
        - {child: {any: [CD, few many dozen couple little]}}
    fix: "{singular-noun}"
    gain: 0.3
    message: After “a”, “each”, “every” or “another”, the noun is singular.
    flags:
      She is a good students.: She is a good student.
    spares:
      - That is a rights issue.
      - We waited a few minutes.
      - It took a good ten days.

  - id: plural-after-quantity
    match:
      tag: NN
      is: countable lower-case
      before_modifiers:
        word: $several $number
        not: {previous: {word: number chapter page grade level at}}
      child: $several $number
      not:
        - $unchanging
        - {dep: compound nmod amod npadvmod}
        - {next: $noun HYPH JJ and or /}
        - {child: a an}
        - {child: [both, CC]}
    fix: "{NNS}"
    gain: 0
    message: There is more than one, so the noun should be “{NNS}”.
    flags:
      I have many friend.: I have many friends.
      There are two reason for this.: There are two reasons for this.
    spares:
      - It was a two hour walk.
      - Many a student has failed.
      - Both mother and child are well.

  - id: plural-after-one-of
    match:
      tag: NN
      is: countable lower-case
      dep: pobj
      head: {word: of, previous: one each many several few both $number}
      not:
        - $unchanging
        - {next: $noun HYPH}
        - family team group class crew kind party audience
        - {not: {child: the these those $possessive}}
    fix: "{NNS}"
    gain: -1
    message: This picks from a group, so the noun should be “{NNS}”.
    flags:
      It is one of the best book.: It is one of the best books.
    spares:
      - She is one of the family.
      - It is one of a kind.

  - id: plural-after-lot-of
    match:
      tag: NN
      is: countable lower-case
      previous: [{word: lot lots number thousands millions hundreds variety couple majority}, of]
      not: [$unchanging, {next: $noun HYPH and JJ}]
    fix: "{NNS}"
    gain: 1.2
    message: There is more than one, so the noun should be “{NNS}”.
    flags:
      She has a lot of friend.: She has a lot of friends.
    spares:
      - It takes a lot of time.

  - id: plural-kinds
    match:
      word: kind type sort
      previous: all different various many these those several
      next: of
      not: {previous: [a, different]}
    fix: "{NNS}"
    gain: 0
    message: There is more than one, so the noun should be “{NNS}”.
    flags:
      They sell all kind of toys.: They sell all kinds of toys.
    spares:
      - It is a different kind of toy.

  - id: uncountable-plural
    match:
      word: advices evidences offsprings polices researches stuffs
      tag: NNS
    fix: "{singular-noun}"
    message: “{singular-noun}” is not counted, so it has no plural.
    flags:
      We read the researches.: We read the research.
    spares:
      - He researches whales.

  - id: a-with-uncountable
    match:
      word: a an
      next:
        word: $uncountable
        not: [knowledge music, {dep: compound nmod amod}, {next: $noun HYPH VBG JJ VBN and}]
    forward: 1
    fix: ["{next}", "some {next}"]
    message: “{next}” is not counted, so it takes no “{word}”.
    flags:
      He gave me an advice.: He gave me advice.
    spares:
      - We read a research paper.

  - id: many-with-uncountable
    match:
      word: many
      next:
        word: $uncountable money time
        not: [time, {dep: compound nmod amod}, {next: $noun HYPH VBG JJ VBN and}]
    fix: [much, a lot of]
    gain: -1
    message: “{next}” is not counted, so it takes “much” or “a lot of”.
    flags:
      We have too many homework.: We have too much homework.
    spares:
      - There are many research papers.

  - id: much-with-plural
    match:
      word: much
      next: {tag: NNS, is: plural}
      dep: amod
      not: {previous: how}
    fix: many
    gain: 0.5
    message: “{next}” can be counted, so it takes “many”.
    flags:
      There are too much cars.: There are too many cars.
    spares:
      - I know how much cars cost.

  - id: doubled-determiner
    match:
      word: $article
      next: {word: the my your our their, is: lower-case, not: {is: repeated}}
      any: [{is: lower-case}, {is: first}]
    forward: 1
    fix: ["{next}", "{word}"]
    message: Use “{word}” or “{next}”, not both.
    flags:
      I lost the my keys.: I lost my keys.
    spares:
      - We gave Plan A the vote.

  - id: most-of-noun
    match:
      word: of
      previous: {word: most some many, not: {previous: the}}
      next: {tag: NNS, is: lower-case, not: {next: $noun POS}}
    back: 1
    fix: ["{previous}", "{previous} of the"]
    message: Write “{previous} {next}” or “{previous} of the {next}”.
    flags:
      Most of people agree.: Most people agree.
    spares:
      - Most of the people agree.

  - id: others-before-noun
    match:
      word: others
      next: {word: people things students countries places ways, not: {next: $subject-pronoun}}
      not: {previous: {lemma: give show tell teach offer}}
    fix: other
    message: Before a noun, the word is “other”.
    flags:
      We help others people.: We help other people.
    spares:
      - We give others things to do.

  - id: thousands-of
    match:
      word: hundred thousand million billion dozen
      next: of
      not: {previous: CD a an one per several few many JJ the}
    fix: "{word}s"
    message: Before “of”, this number takes an -s.
    flags:
      There are thousand of stars.: There are thousands of stars.
    spares:
      - Two thousand of them came.

  - id: less-with-plural
    match:
      word: less lesser
      next: {is: plural, not: [{next: $noun}, {dep: compound nsubj}]}
      dep: amod
    fix: fewer
    severity: warning
    message: “{next}” can be counted, so formal writing uses “fewer”.
    flags:
      We have less problems now.: We have fewer problems now.
    spares:
      - We have less time now.

  - id: verb-as-noun
    match:
      previous: the a an $possessive
      next: of
      any: [{is: can-be-VB}, {tag: JJ, regex: ".*(ous|ful|ant|ent|able)"}]
      not: [{is: can-be-NN}, {is: can-be-NNS}, {previous: her}]
    message: This place needs a noun, and “{word}” is not one.
    flags:
      The develop of science is fast.: The develop of science is fast.
    spares:
      - The rise of science was fast.

  - id: plural-after-some
    match:
      tag: NN
      is: countable lower-case
      dep: nsubj nsubjpass dobj pobj conj
      before_modifiers: some all
      child: some all
      not: [$unchanging, day time point way kind sort form reason degree thing, {next: $noun HYPH}]
    fix: "{NNS}"
    gain: 0.7
    severity: warning
    message: If there is more than one, the noun should be “{NNS}”.
    flags:
      We met some friend there.: We met some friends there.
    spares:
      - For some reason it rained all day.

  - id: plural-owners
    match:
      word: life body mind friend parent
      previous: [NNS, POS]
      not: {next: $noun HYPH}
    fix: "{NNS}"
    gain: 0
    severity: warning
    message: With several owners, the noun is usually “{NNS}”.
    flags:
      Phones change people's life.: Phones change people's lives.
    spares:
      - Phones change a person's life.

  - id: plural-for-each-owner
    match:
      word: life feeling thought skill emotion
      previous: their our
      not:
        - {next: $noun HYPH POS of that}
        - {previous: [IN, their our]}
        - {earlier: everyone someone anyone person each every nobody everybody}
      earlier: {any: [people we, NNS]}
    fix: "{NNS}"
    gain: 0.2
    severity: warning
    message: With several owners, the noun is usually “{NNS}”.
    flags:
      Many people lost their life in it.: Many people lost their lives in it.
    spares:
      - Everyone should enjoy their life.

  - id: plural-after-other
    match:
      tag: NN
      is: countable lower-case
      dep: nsubj nsubjpass dobj pobj attr
      child: {word: other most different certain, dep: amod}
      not:
        - $unchanging $uncountable
        - {next: $noun HYPH and or}
        - {child: {dep: det poss nummod predet}}
        - {previous: [of, different]}
    fix: "{NNS}"
    gain: 0.7
    severity: warning
    message: With no article, this noun should be “{NNS}”.
    flags:
      We can learn from other country.: We can learn from other countries.
    spares:
      - We can learn from the other country.

  - id: plural-after-are
    match:
      tag: NN
      is: countable lower-case
      dep: attr
      head: {word: are were, child: {dep: expl}}
      not:
        - $unchanging $uncountable lot number couple variety range
        - {next: $noun HYPH POS}
        - {child: {any: [a an one the, {dep: conj appos}]}}
    fix: "{NNS}"
    gain: 0
    message: After “there are”, the noun should be “{NNS}”.
    flags:
      There are good reason to wait.: There are good reasons to wait.
    spares:
      - There are a cat and a dog.

  - id: plural-of-mass-noun
    match:
      word: helps supports medias peoples
      tag: NNS
      any:
        - {word: helps medias, dep: dobj pobj}
        - {word: supports, previous: emotional financial moral}
        - {word: peoples, previous: young old, not: {next: $noun}}
    fix: "{singular-noun}"
    severity: warning
    message: In this sense the noun has no -s.
    flags:
      They need emotional supports.: They need emotional support.
    spares:
      - The bridge rests on steel supports.

  - id: point-of-view
    match: {word: views, previous: [point points, of]}
    fix: view
    message: The plural of “point of view” is “points of view”.
    flags:
      We have different points of views.: We have different points of view.
    spares:
      - We have different points of view.

  - id: adjective-as-noun
    match:
      tag: JJ
      any:
        - {previous: [sense lack feeling, of]}
        - {previous: {word: their our your its}, next: $stop}
        - {previous: [$possessive, own], next: $stop}
        - {word: true, previous: [{lemma: tell}, the]}
      not:
        - {is: can-be-NN}
        - {next: {not: {any: [$stop IN MD]}}}
        - own best worst utmost fullest first last JJS
        - young old poor sick dead elderly homeless unemployed wounded disabled
    message: This place needs a noun, and “{word}” is an adjective.
    flags:
      He had a sense of guilty.: He had a sense of guilty.
    spares:
      - They did their best.

  - id: plural-in-ves
    match:
      word: leafs wolfs knifes loafs shelfs calfs halfs thiefs wifes
      previous: {tag: DT JJ CD PRP$ IN, not: that}
    fix: "{irregular}"
    message: The plural is “{irregular}”.
    flags:
      The wolfs howled.: The wolves howled.
    spares:
      - He wolfs his dinner.
