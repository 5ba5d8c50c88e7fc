version: 1
lists:
  subordinator: if when as because although while since once after whether though only
  reporting: >-
    say think believe suppose guess know ask add tell hope seem feel mean explain argue reply write
    note realize realise admit fear claim insist wonder hear report show warn announce reveal
rules:
  - id: subordinate-fragment
    match:
      word: because although whereas unless
      is: first
      not:
        - {is: lower-case}
        - {previous: "?"}
        - {later: ", ; : ? -"}
        - {next: of, later: $finite}
        - {later: {tag: PRP, dep: nsubj, earlier: $finite, not: {previous: CC IN WRB WDT $verb}}}
      head: {dep: ROOT, not: {child: {dep: ccomp advcl conj parataxis}}}
      later: .
    severity: warning
    message: A clause that starts with “{word}” needs a main clause. Join it to its neighbour.
    flags:
      We stayed in. Because it was raining.: We stayed in. Because it was raining.
    spares:
      - Because it was raining, we stayed in.
      - Why did we stay? Because it was raining.

  - id: phrase-fragment
    match:
      word: such which
      is: first
      previous: .
      any:
        - {word: such, next: as, not: {later: {dep: ROOT, tag: $finite}}}
        - {word: which, next: VBZ VBD MD}
      not: [{is: lower-case}, {later: "?"}]
    severity: warning
    message: This is part of the sentence before it, not a sentence of its own.
    flags:
      I like fruit. Such as apples and pears.: I like fruit. Such as apples and pears.
    spares:
      - I like fruit. Which is your favourite?

  - id: comma-splice
    match:
      word: ","
      next:
        word: i he she it we they this there you
        dep: nsubj nsubjpass expl
        head: {dep: ROOT, not: {lemma: $reporting}}
      head:
        child:
          dep: ccomp
          is: before-its-head
          child: {dep: nsubj nsubjpass expl}
          not: {child: {any: [{dep: mark}, WRB]}}
      previous: {not: [$connective example instance, {lemma: say think believe know mean be}]}
      not:
        - {next: [i, "'m am"]}
        - {earlier: {any: [",", "``", "''", $subordinator]}}
        - {later: "?"}
        - earlier: {is: first, tag: PRP}
          next: {head: {child: [and, {dep: conj, child: {dep: nsubj, tag: PRP}}]}}
      earlier: {tag: $finite}
    fix: [";", ", and"]
    severity: warning
    message: A comma alone cannot join two sentences. Use a full stop, a semicolon or “and”.
    flags:
      The bus was late, we missed the film.: The bus was late; we missed the film.
    spares:
      - When the bus was late, we walked.
      - The bus was late, she said.
      - They have fur, they are warm and they feed their young.

  - id: splice-before-connective
    match:
      word: ","
      any:
        - next:
            - {word: however therefore thus hence moreover furthermore otherwise}
            - {word: $subject-pronoun there this}
        - next:
            - {word: however therefore thus hence moreover furthermore}
            - ","
            - {word: $subject-pronoun there}
      earlier: {tag: $finite}
      not: {earlier: and but $subordinator}
    fix: ";"
    severity: warning
    message: “{next}” starts a new sentence here. Put a semicolon or a full stop before it.
    flags:
      It rained, however we went out.: It rained; however we went out.
    spares:
      - If it rains, however, we stay in.

  - id: run-on
    match:
      word: i he she we they
      dep: nsubj
      previous:
        tag: NN NNS JJ
        is: lower-case
        not: [sure glad happy sorry afraid time day way moment]
        head: {not: {lemma: tell think know say show}}
      head:
        dep: ROOT
        child:
          dep: ccomp
          is: before-its-head
          child: {dep: nsubj}
          not: {child: {any: [{dep: mark}, WRB]}}
        not: {lemma: say think guess believe}
      not: {earlier: {any: [",", "``", $subordinator]}}
    severity: warning
    message: A new sentence seems to start here. End the one before with a full stop.
    flags:
      My dog is very big he eats all day.: My dog is very big he eats all day.
    spares:
      - This is the book he reads all day.

  - id: although-but
    match:
      word: but
      previous: ","
      next: {tag: PRP EX DT}
      earlier: {word: although though, is: first}
      not: {earlier: {word: ",", later: {word: ",", next: but}}}
    forward: 1
    fix: "{next}"
    message: Use “although” or “but”, not both.
    flags:
      Although it rained, but we went out.: Although it rained, we went out.
    spares:
      - Although it rained, we went out, but we got wet.

  - id: run-on-after-object
    match:
      word: it he she they we
      dep: nsubj
      previous:
        tag: NN NNS
        dep: dobj
        head: {dep: ROOT, lemma: love like hate have want enjoy need}
        not: {child: {dep: relcl}}
      head: {dep: ccomp, child: {dep: acomp attr dobj}}
      not: {earlier: {word: $comma $subordinator}}
    severity: warning
    message: A new sentence seems to start here. End the one before with a full stop.
    flags:
      I love pizza it is delicious.: I love pizza it is delicious.
    spares:
      - I love the pizza he makes.
