version: 1
lists:
  intransitive: happened occurred existed died arrived belonged consisted appeared emerged arisen
  state: agree disagree depend belong consist
rules:
  - id: verb-after-modal
    match:
      tag: VBZ VBD VBN VBG
      before_adverbs: {word: $modal, tag: MD, not: {previous: DT PRP$ JJ POS}}
      not:
        - {is: can-be-VB}
        - {dep: amod}
        - {before_adverbs: {word: can will might, previous: NN CC}}
        - {before_adverbs: {any: [{is: first}, {previous: WRB WP}]}}
        - {word: is was, before_adverbs: can}
    fix: "{VB}"
    gain: 0
    message: After a verb such as “can” or “will”, use the plain form “{VB}”.
    flags:
      She can sings well.: She can sing well.
      They will not went there.: They will not go there.
    spares:
      - Can swimming help you?
      - His will was strong.

  - id: verb-after-do
    match:
      tag: VBZ VBD VBN
      before_adverbs: {word: $do}
      previous: RB
      not: [{is: can-be-VB}, {lemma: be}, {dep: amod}]
    fix: "{VB}"
    gain: 0.5
    message: After “do”, “does” or “did”, use the plain form “{VB}”.
    flags:
      He didn't went home.: He didn't go home.
    spares:
      - What he did not was obvious.
      - She did not put it back.

  - id: participle-after-have
    match:
      tag: $verb
      before_adverbs: {word: $have, any: [{dep: aux}, "'ve"]}
      any: [{is: can-be-VB}, {is: can-be-VBD}]
      not: [{is: can-be-VBN}, got, {next: $noun TO, is: can-be-NN, not: lead}]
    fix: "{VBN}"
    gain: -0.5
    message: After “have”, use the past participle “{VBN}”.
    flags:
      She has went home.: She has gone home.
      They have never see the sea.: They have never seen the sea.
    spares:
      - They have come home.
      - We have work to do.

  - id: bare-verb-after-be
    match:
      tag: VB VBP VBN VBD JJ
      before_adverbs: {word: $be, not: {earlier: what all thing whatever}}
      any: [{not: JJ}, {is: can-be-VB, before_adverbs: {dep: auxpass}, not: {is: can-be-JJ}}]
      not:
        - {is: can-be-VBN}
        - {lemma: be do}
        - $state
        - {dep: amod}
        - {tag: VBD, before_adverbs: {not: {dep: aux auxpass}}}
    fix: ["{VBN}", "{VBG}"]
    gain: 0.3
    message: After a form of “be”, a verb ends in -ing or is a past participle.
    flags:
      The window was broke by the storm.: The window was broken by the storm.
      It can be explain easily.: It can be explained easily.
    spares:
      - All you do is wait.
      - The book was put away.

  - id: passive-without-ending
    match:
      tag: NN JJ
      is: can-be-VB
      before_adverbs: {word: $be}
      next: {word: by to as with in for about on from}
      not: [{is: can-be-VBN}, $state]
    fix: "{VBN}"
    gain: 2.3
    message: This needs the past participle “{VBN}”.
    flags:
      The shop is base on trust.: The shop is based on trust.
    spares:
      - The shop is close to home.
      - There is talk about it.

  - id: be-with-state-verb
    match:
      word: $state
      previous: {word: am is are 'm 're was were}
      not: {earlier: what all}
    back: 1
    fix: "{word}"
    message: “{word}” is a verb on its own, and needs no “{previous}”.
    flags:
      I am agree with you.: I agree with you.
      I'm agree with you.: I agree with you.
    spares:
      - All we can do is agree.

  - id: passive-of-intransitive
    match:
      word: $intransitive
      previous: {word: is are was were, dep: auxpass aux}
    back: 1
    fix: "{word}"
    message: “{word}” has no passive, so it needs no “{previous}”.
    flags:
      The accident was happened at night.: The accident happened at night.
    spares:
      - The accident has happened before.

  - id: to-after-modal
    match:
      word: to
      previous:
        word: can could should must would shall might will
        tag: MD
        previous: $subject-pronoun NNS
        not: {earlier: what all every everything best anything whatever as}
      next: VB
    back: 1
    fix: "{previous}"
    message: “{previous}” takes a verb without “to”.
    flags:
      You must to leave now.: You must leave now.
    spares:
      - We do what we can to help.

  - id: missing-be
    match:
      tag: JJ
      previous: {word: $modal $negation, any: [MD, {previous: MD}]}
      not: [{is: can-be-VB}, {next: $noun JJ $verb}, {previous: {previous: DT PRP$ JJ}}]
    fix: be {word}
    gain: 1.5
    message: “{word}” is an adjective, so it needs “be” before it.
    flags:
      We will able to come.: We will be able to come.
    spares:
      - How could poor people pay?

  - id: participle-as-past
    match:
      word: seen done been gone begun drunk sung taken given written eaten
      previous: {word: i we they he she, not: {earlier: {word: $have $be}}}
    fix: "{VBD}"
    message: “{word}” needs “have” before it. On its own, use the past tense.
    flags:
      I seen it yesterday.: I saw it yesterday.
    spares:
      - Have they seen it?

  - id: ing-without-be
    match:
      tag: VBG
      previous: {word: i we they he she, not: {earlier: {word: $be $comma 's and with}}}
      not: being having
    message: An -ing verb needs a form of “be” before it, as in “they are going”.
    flags:
      They going to the park.: They going to the park.
    spares:
      - Where are they going?

  - id: modal-of
    match:
      word: of
      any:
        - {previous: {word: could would should must might, tag: MD}}
        - {previous: [{word: could would should}, $negation]}
        - {previous: could would should}
      not: {next: course necessity}
    fix: have
    message: This sounds like “of”, but the word is “have”.
    flags:
      She could of won.: She could have won.
    spares:
      - She could of course win.
      - They feared the might of Rome.

  - id: noun-as-verb
    match:
      before_adverbs:
        word: can could will would should must
        previous: {word: $subject-pronoun people}
      is: can-be-NN lower-case
      not: [{is: can-be-VB}, {is: can-be-JJ}, CC DT IN RB RBR JJR MD PRP CD, {next: $verb HYPH}]
    message: “{word}” is a noun, and “can”, “will” or “should” needs a verb.
    flags:
      You will success in life.: You will success in life.
    spares:
      - You will someday succeed.

  - id: verb-as-subject
    match:
      tag: VB
      is: first
      dep: csubj
      head: {tag: VBZ}
      not: [let, {next: HYPH}, {later: $comma}]
    fix: "{VBG}"
    message: A verb that is the subject of a sentence ends in -ing.
    flags:
      Learn a language is hard.: Learning a language is hard.
    spares:
      - Learn a language.

  - id: maybe-for-may-be
    match:
      word: maybe
      previous: {word: it this there they he she that, any: [{is: first}, {previous: IN CC}]}
      next: JJ VBN DT
    fix: may be
    gain: 0
    message: “Maybe” means “perhaps”. The verb is two words.
    flags:
      It maybe a good idea.: It may be a good idea.
    spares:
      - Maybe it is a good idea.

  - id: there-have
    match: {word: have has, previous: {word: there, tag: EX}, next: many a some no several lots}
    fix: [are, is]
    gain: 0
    message: To say that something exists, write “there is” or “there are”.
    flags:
      There have many reasons.: There are many reasons.
    spares:
      - There have been many reasons.

  - id: present-with-past-time
    match:
      tag: VBP VBZ
      dep: ROOT
      child:
        any:
          - {word: yesterday ago, dep: npadvmod advmod}
          - {dep: npadvmod, word: week year night month, previous: last}
      not: [{lemma: be remember recall}, {is: can-be-VBD}]
    fix: "{VBD}"
    message: This happened in the past, so use “{VBD}”.
    flags:
      Yesterday I go to the park.: Yesterday I went to the park.
    spares:
      - I remember yesterday.

  - id: verb-in-question
    match:
      tag: VBZ VBD VBN
      previous:
        - {word: $do $modal, dep: aux, any: [{is: first}, {previous: WRB WP}]}
        - $subject-pronoun
      not: [{is: can-be-VB}, {not: {later: "?"}}]
    fix: "{VB}"
    message: In a question with “do” or “can”, use the plain form “{VB}”.
    flags:
      Does he likes pizza?: Does he like pizza?
    spares:
      - Did you put it back?

  - id: two-modals
    match:
      word: can could must should able
      previous: {word: will would can must should might, tag: MD, not: {previous: DT PRP$ JJ}}
      next: VB to
    message: Two verbs such as “will” and “can” do not stand together. Try “be able to” or “have to”.
    flags:
      We will can help you.: We will can help you.
    spares:
      - We will be able to help you.

  - id: paired-verb-form
    match:
      tag: VBZ VBG
      dep: conj
      previous: and or
      head: {tag: VB, child: MD, not: {lemma: be have}}
      not: [{child: {dep: nsubj nsubjpass aux}}, {earlier: VBG VBZ}, {lemma: be have do}]
    fix: "{VB}"
    severity: warning
    message: This verb is paired with “{head}”, so it should have the same form, “{VB}”.
    flags:
      Phones can save time and helps people.: Phones can save time and help people.
    spares:
      - She can swim and she likes it.

  - id: subject-without-be
    match:
      tag: JJ
      before_adverbs:
        word: i we they he she
        not: {earlier: {word: $be 's}}
      next: {word: to of in with about for $stop}
      not: [{is: can-be-VB}, {is: can-be-VBZ}, {is: can-be-VBD}, alone]
    message: “{word}” is an adjective, so it needs a form of “be” before it.
    flags:
      They afraid of the dark.: They afraid of the dark.
    spares:
      - Are they afraid of the dark?

  - id: bare-be
    match:
      word: be been
      previous:
        any:
          - is are
          - {word: $subject-pronoun, any: [{is: first}, {previous: when because but}]}
      not: {earlier: what all}
    message: “{word}” does not fit here. Try “is”, “are”, “being” or “has been”.
    flags:
      It is been a long day.: It is been a long day.
    spares:
      - Has it been a long day?

  - id: passive-without-be
    match:
      word: solve cure cause affect use treat prevent replace avoid detect
      before_adverbs: MD
      next: [by, {tag: DT NN NNS PRP$ JJ}]
      not: [{child: {dep: dobj}}, {dep: relcl ccomp}, {earlier: WDT WP WRB}]
    fix: be {VBN}
    message: Something is done “by” someone, so this needs “be {VBN}”.
    flags:
      The problem can solve by the council.: The problem can be solved by the council.
    spares:
      - It is a problem that we can solve by ourselves.

  - id: be-with-lack-or-suffer
    match:
      any: [{word: lack, next: of, not: {earlier: there}}, {word: suffered, next: from}]
      word: lack suffered
      previous: {word: am are were 'm 're, not: {earlier: $noun, next: lack}}
    back: 1
    message: This verb needs no “{previous}”. We “lack” something, or “suffer from” it.
    flags:
      They are lack of confidence.: They are lack of confidence.
    spares:
      - The causes are lack of sleep and stress.

  - id: participle-in-set-phrase
    match:
      any:
        - {word: base basing, is: first, next: on}
        - {word: compare comparing, is: first, next: to with, later: $comma}
        - {word: concern, previous: $be, next: about}
      word: base basing compare comparing concern
    fix: "{VBN}"
    message: This phrase takes the past participle “{VBN}”.
    flags:
      Compare to the past, life is easy.: Compared to the past, life is easy.
    spares:
      - Comparing prices takes time.

  - id: question-order-in-clause
    match:
      word: should can do does did will would
      previous:
        - {lemma: know wonder understand decide, tag: $verb}
        - what where how why when
      next: i we they he she you
      not: {later: "?"}
    forward: 1
    message: Inside a statement, the subject comes before the verb, as in “what I should do”.
    flags:
      I don't know what should I do.: I don't know what should I do.
    spares:
      - I don't know what I should do.

  - id: participle-in-question
    match:
      tag: $verb
      before_adverbs:
        word: $subject-pronoun
        previous: {word: have has had, any: [{is: first}, {previous: WRB WP}]}
      not: [{is: can-be-VBN}, got]
    fix: "{VBN}"
    message: After “have”, use the past participle “{VBN}”.
    flags:
      Has he ever wrote a poem?: Has he ever written a poem?
    spares:
      - Have you ever seen the sea?
