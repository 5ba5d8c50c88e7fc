version: 1
rules:
  - id: singular-subject
    match:
      tag: VBP VB
      subject: {is: singular}
      not:
        - were be round lead
        - {next: "'s"}
        - {tag: VB, not: [{dep: ROOT relcl aux advcl}, {child: {dep: mark}}]}
        - {is: can-be-VBD}
        - dep: ccomp
          head: {any: [{lemma: $bare-clause-verb}, {child: $bare-clause-word}, $bare-clause-word]}
        - {earlier: {word: $modal $do let lest}, tag: VB}
        - {subject: {previous: {word: $modal $do $negation and or}}}
        - {subject: {before_modifiers: {previous: and or}}}
        - {subject: god heaven}
        - {subject: VBG, earlier: NNS}
    fix: "{singular-verb}"
    gain: -1.5
    message: The subject “{subject}” is singular, so the verb should be “{singular-verb}”.
    flags:
      The result are surprising.: The result is surprising.
      She walk to school every day.: She walks to school every day.
      He don't know.: He doesn't know.
    spares:
      - This poster and that poster match.
      - We insist that he leave at once.
      - A number of students are late.
      - The team are wearing red.
      - Does she walk to school?

  - id: plural-subject
    match:
      tag: VBZ VBD
      any: [VBZ, was]
      subject: {is: plural}
      not:
        - "'s s"
        - {subject: {previous: and}}
        - {subject: {child: each every a}}
        - {subject: {previous: VBG}}
        - lemma: be
          child: {dep: attr, any: [WP, {child: the}, {is: before-its-head}]}
          not: {child: {dep: expl}}
        - {child: {dep: ccomp, child: WP}}
    fix: "{plural-verb}"
    gain: -1.5
    message: The subject “{subject}” is plural, so the verb should be “{plural-verb}”.
    flags:
      The children plays outside.: The children play outside.
      They was late.: They were late.
      There is many reasons to stay.: There are many reasons to stay.
      I know people who likes rain.: I know people who like rain.
    spares:
      - What were the main causes?
      - Ten years is a long time.
      - Physics is hard.
      - The price of the books is high.

  - id: singular-were
    match:
      word: were
      subject: {is: singular}
      not: {earlier: as if wish wished wishes though suppose unless imagine whether rather}
      previous: {dep: nsubj nsubjpass, not: {earlier: and worth}}
      next: {not: PRP}
    fix: was
    message: The subject “{subject}” is singular, so the verb should be “was”.
    flags:
      The dog were hungry.: The dog was hungry.
    spares:
      - If he were here, he would know.

  - id: first-person-verb
    match:
      tag: VBZ
      subject: {word: i, not: {previous: NNP}}
      not: is 's s
    fix: "{plural-verb}"
    message: After “I”, the verb takes no -s.
    flags:
      I likes music.: I like music.
    spares:
      - World War I has many causes.

  - id: first-person-be
    match:
      word: is are
      previous: {word: i, any: [{is: first}, {previous: {word: because but that so if when}}]}
    fix: am
    message: “I” goes with “am”.
    flags:
      I is ready.: I am ready.
    spares:
      - Tom and I are ready.

  - id: pronoun-bare-verb
    match:
      previous: {word: he she, not: {earlier: {word: $modal $do and or that lest}}}
      is: can-be-VB lower-case
      not: [{is: can-be-VBD}, {tag: MD RB IN JJ}, be]
    fix: "{singular-verb}"
    gain: 0.5
    message: After “{previous}”, the verb should be “{singular-verb}”.
    flags:
      When he come home, we eat.: When he comes home, we eat.
    spares:
      - Why would he come home?
      - She put it away.

  - id: one-of-verb
    match:
      word: are have were
      subject: {word: one each, child: of}
    fix: "{singular-verb}"
    message: The subject is “{subject}”, so the verb should be “{singular-verb}”.
    flags:
      One of the reasons are money.: One of the reasons is money.
    spares:
      - One of the reasons is money.

  - id: compound-subject
    match:
      tag: VBZ VBD
      any: [VBZ, was]
      previous: {tag: NNS PRP, dep: conj}
      subject: {tag: NNS PRP, child: and, not: {previous: VBG}, is: lower-case}
      not: {child: {dep: attr}}
    fix: "{plural-verb}"
    message: Two subjects joined by “and” take a plural verb.
    flags:
      The parents and teachers was angry.: The parents and teachers were angry.
    spares:
      - Fish and chips is my favourite meal.

  - id: this-with-plural
    match:
      word: this
      dep: det
      head: {is: plural, not: {dep: compound}}
      next: {tag: NNS JJ}
      not: [{head: {child: {dep: nummod}}}, {next: {next: POS NN NNS}}]
    fix: these
    gain: 0.5
    message: “{head}” is plural, so it takes “these”.
    flags:
      I like this books.: I like these books.
    spares:
      - This means war.
      - This rights issue matters.

  - id: these-with-singular
    match:
      tag: NN
      before_modifiers: {word: these those, dep: det}
      not: [$unchanging $uncountable, {dep: compound nmod}, {next: $noun HYPH POS and or}]
      child: these those
    fix: "{NNS}"
    gain: 0
    message: After “these” or “those”, the noun should be plural.
    flags:
      We must solve these problem.: We must solve these problems.
    spares:
      - Those fish are huge.
      - These school rules are fair.

  - id: these-with-uncountable
    match:
      word: these those
      next: {word: $uncountable money, not: {next: $noun HYPH VBG JJ VBN and}}
      dep: det
    fix: [this, that]
    message: “{next}” is not counted, so it takes “this” or “that”.
    flags:
      We need these information.: We need this information.
    spares:
      - We read these research papers.

  - id: second-verb
    match:
      tag: VB VBP
      dep: conj
      previous: and or but
      head: {tag: VBZ, not: {lemma: be do have}, child: {dep: nsubj}}
      not:
        - {is: can-be-VBD}
        - {child: {dep: nsubj nsubjpass aux}}
        - {earlier: TO MD VB VBP either}
    fix: "{singular-verb}"
    gain: -1.5
    message: This verb shares a singular subject with “{head}”, so it should be “{singular-verb}”.
    flags:
      She opens the door and walk inside.: She opens the door and walks inside.
    spares:
      - She wants to open the door and walk inside.

  - id: every-people
    match: {word: people, previous: every each, not: {next: POS}}
    fix: person
    message: “{previous}” takes a singular noun.
    flags:
      Every people needs sleep.: Every person needs sleep.
    spares:
      - Every person needs sleep.

  - id: name-with-bare-verb
    match:
      tag: VBP VB
      dep: ROOT advcl relcl aux
      subject:
        tag: NNP
        regex: "[A-Z][a-z]+[^si]"
        not: [{child: {not: {dep: compound}}}, {earlier: and or $comma}, god lord heaven]
      before_adverbs: NNP
      not: [are were be have, {is: can-be-VBD}, {earlier: {word: $modal $do let}}]
    fix: "{singular-verb}"
    gain: -1
    severity: warning
    message: If “{subject}” is one person or thing, the verb should be “{singular-verb}”.
    flags:
      Every day Maria want a new book.: Every day Maria wants a new book.
    spares:
      - Tom and Maria want a new book.
      - England have won the match.

  - id: relative-after-pronoun
    match:
      tag: VBP VB
      previous: [someone anyone everyone somebody anybody everybody, who]
      not: [{is: can-be-VBD}, {next: $subject-pronoun, word: do}]
    fix: "{singular-verb}"
    message: “Someone” and “everyone” are singular, so the verb should be “{singular-verb}”.
    flags:
      Ask someone who know the way.: Ask someone who knows the way.
    spares:
      - Ask someone who put it there.

  - id: plural-word-with-s-verb
    match:
      tag: VBZ NNS
      before_adverbs:
        any:
          - {word: they we, not: {previous: {tag: IN, dep: prep}}}
          - word: people
            dep: nsubj
            previous: JJ DT CC $comma $stop if when because that
            not: {previous: [IN, JJ DT]}
          - {word: who, previous: {word: people those, not: {earlier: one}}}
      is: can-be-VBZ lower-case
      not:
        - "'s s"
        - {earlier: VBG, before_adverbs: people}
        - {next: $finite}
        - {tag: NNS, previous: we}
    fix: "{plural-verb}"
    gain: 1
    message: The subject is plural, so the verb should be “{plural-verb}”.
    flags:
      I admire those who helps others.: I admire those who help others.
    spares:
      - Helping other people makes me happy.

  - id: singular-word-with-bare-verb
    match:
      tag: VB VBP NN
      before_adverbs:
        word: it this everyone everybody someone nobody everything
        any: [{is: first}, {previous: {word: because but so if when although}}, {previous: $comma}]
      is: can-be-VB lower-case
      any: [{not: NN}, {next: $article $possessive me us them him, not: time way}]
      not:
        - be were
        - {is: can-be-VBD}
        - {tag: VB, before_adverbs: everyone everybody someone nobody}
        - {tag: NN, later: {dep: ROOT, tag: $finite}}
    fix: "{singular-verb}"
    gain: 0.5
    message: The subject is singular, so the verb should be “{singular-verb}”.
    flags:
      It also give us more time.: It also gives us more time.
    spares:
      - This time the plan worked.

  - id: the-number-of
    match:
      word: are have were
      subject: {word: number, previous: the, next: of}
      not: [{earlier: if}, {previous: there}]
    fix: "{singular-verb}"
    message: “The number” is singular, so the verb should be “{singular-verb}”.
    flags:
      The number of users are rising.: The number of users is rising.
    spares:
      - A number of users are leaving.

  - id: there-is-a-lot
    match:
      word: is was
      previous: there
      next: [a, lot, of, {is: plural, not: {next: $noun}}]
    fix: "{plural-verb}"
    severity: warning
    message: The noun after “a lot of” is plural, so the verb should be “{plural-verb}”.
    flags:
      There is a lot of people here.: There are a lot of people here.
    spares:
      - There is a lot of water here.

  - id: there-are-a-lot
    match:
      word: are were
      previous: there
      next: [a, lot, of, {word: $uncountable money, not: {next: $noun and $comma}}]
    fix: "{singular-verb}"
    message: The noun after “a lot of” is not counted, so the verb should be “{singular-verb}”.
    flags:
      There are a lot of information here.: There is a lot of information here.
    spares:
      - There are a lot of books here.

  - id: second-clause-verb
    match:
      tag: VBP VB
      previous: {word: it, dep: nsubj, previous: and that which as since}
      not:
        - be were
        - {is: can-be-VBD}
        - {earlier: {any: [{lemma: $bare-clause-verb}, $bare-clause-word $modal]}}
    fix: "{singular-verb}"
    gain: 0.5
    message: After “it”, the verb should be “{singular-verb}”.
    flags:
      Sport is fun and it help people.: Sport is fun and it helps people.
    spares:
      - We ask that it stay open.
