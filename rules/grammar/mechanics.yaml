version: 1
lists:
  spoke: said says asked replied answered added shouted yelled whispered cried muttered exclaimed
rules:
  - id: capital-i
    match:
      word: i
      is: lower-case
      not: [{is: attached}, {next: {is: attached, tag: ". -RRB- HYPH SYM"}}]
      any: [PRP, {next: $verb MD RB}]
    fix: I
    message: “I” is always a capital.
    flags:
      Then i went home.: Then I went home.
    spares:
      - See part (i) below.

  - id: stray-full-stop
    match:
      is: first lower-case
      regex: "[a-z]+"
      previous: [{regex: "[A-Za-z][a-z]+", not: etc vs approx eg ie al cf}, {word: ., is: attached}]
      not: [{is: attached}, {next: example instance}]
      any: [because which of about like such than, {not: {later: $finite}}]
    message: If a new sentence starts here, give it a capital. If not, take out the full stop.
    flags:
      We left. because it rained.: We left. because it rained.
    spares:
      - We bought pens, ink, etc. because we had none.

  - id: sentence-capital
    match:
      is: first lower-case
      regex: "[a-z]+"
      previous: [{regex: "[A-Za-z][a-z]+", not: etc vs approx eg ie al cf}, {word: ., is: attached}]
      not: {is: attached}
    fix: "{capitalised}"
    message: A sentence starts with a capital letter.
    flags:
      We went home. then we ate.: We went home. Then we ate.
    spares:
      - We bought pens, ink, etc. and left.
      - “Why?” she asked.

  - id: first-capital
    match:
      is: first lower-case
      regex: "[a-z]+"
      not: {previous: {regex: ".+"}}
      later: {word: $stop}
    fix: "{capitalised}"
    message: A sentence starts with a capital letter.
    flags:
      the dog is asleep.: The dog is asleep.
    spares:
      - iPhones are dear.

  - id: its-for-it-is
    match:
      word: its
      any:
        - next: a an the not been because just like so too about your my
        - {is: first, next: [{regex: "[a-z]+"}, $stop]}
        - next: [{tag: JJ VBG RB}, {word: to that for if when because $stop}]
      not: {next: own best worst}
    fix: it's
    gain: 0.5
    message: For “it is” or “it has”, write “it's”.
    flags:
      I think its a good idea.: I think it's a good idea.
    spares:
      - The dog lost its bone.
      - It did its best to win.

  - id: it-is-for-its
    match:
      word: it
      any:
        - {next: ["'s", own]}
        - {next: ["'s", NN NNS], previous: {word: of on in with from to by at}}
        - next: ["'s", {tag: NN, is: countable, not: time fun work}, {tag: . IN}]
          previous: {tag: $verb, not: {lemma: think say know believe mean guess hope feel suppose}}
    forward: 1
    fix: its
    message: “It's” means “it is”. For “belonging to it”, write “its”.
    flags:
      The town has it's own school.: The town has its own school.
      The dog wagged it's tail.: The dog wagged its tail.
    spares:
      - I think it's time to go.

  - id: missing-apostrophe
    match:
      word: nt
      is: attached
      previous: {word: ca wo, not: {previous: DT PRP$ JJ $be}}
    back: 1
    fix: "{previous}n't"
    message: This contraction needs an apostrophe.
    flags:
      I cant swim.: I can't swim.
    spares:
      - He rose early, as was his wont.

  - id: lets-for-let-us
    match: {word: lets, next: VB VBP, any: [{is: first}, {previous: so now $comma}]}
    fix: let's
    gain: 0.5
    message: For “let us”, write “let's”.
    flags:
      Lets go home.: Let's go home.
    spares:
      - She lets go of the rope.

  - id: possessive-apostrophe
    match:
      word: peoples childrens todays everyones someones persons authors
      next: {any: [NN NNS, {is: can-be-NNS, previous: peoples childrens}], is: lower-case}
    fix: "{singular-noun}'s"
    gain: 0.5
    message: To show whose it is, add an apostrophe.
    flags:
      It changes peoples lives.: It changes people's lives.
    spares:
      - The peoples of Asia trade widely.

  - id: apostrophe-in-plural
    match:
      tag: NN
      is: lower-case
      previous: many several two three these those
      next: ["'s", {word: are were have $stop $comma that who in}]
    forward: 1
    fix: "{NNS}"
    message: A plural takes no apostrophe.
    flags:
      I have two dog's.: I have two dogs.
    spares:
      - These men's coats are wet.

  - id: comma-after-connective
    match:
      word: $connective
      is: first
      next: {tag: PRP DT EX NN NNS PRP$ IN WRB VBG, not: of}
      not: [besides hence thus, {word: likewise, next: VBG DT}]
    fix: "{word},"
    severity: warning
    message: Put a comma after “{word}” when it opens a sentence.
    flags:
      However we stayed at home.: However, we stayed at home.
    spares:
      - However hard we try, we fail.
      - However, we stayed at home.

  - id: comma-after-opening-phrase
    match:
      word: example instance conclusion addition hand result opinion contrast summary
      any:
        - {word: example instance, previous: {word: for, is: first}}
        - {word: conclusion addition contrast summary, previous: {word: in, is: first}}
        - {word: hand, previous: [{word: "on", is: first}, the, other]}
        - {word: result, previous: [{word: as, is: first}, a]}
        - {word: opinion, previous: [{word: in, is: first}, my]}
      next: {regex: "[A-Za-z]+", not: to of with}
    fix: "{word},"
    severity: warning
    message: Put a comma after this opening phrase.
    flags:
      For example we can walk.: For example, we can walk.
    spares:
      - In addition to history, we study art.

  - id: comma-after-opening-clause
    match:
      tag: PRP EX
      word: i he she we they there it you
      dep: nsubj expl nsubjpass
      previous:
        regex: "[a-z]+"
        not: [CC IN WRB WDT WP then so, {lemma: think say know believe feel}]
      head:
        dep: ROOT
        child:
          dep: advcl
          is: before-its-head
          child: {is: first, word: if when although because while once since after}
      not: {earlier: ", ; : -"}
      earlier: {previous: [{regex: ".+"}, {regex: ".+"}, {regex: ".+"}, {regex: ".+"}]}
    back: 1
    fix: "{previous}, {word}"
    severity: note
    message: A comma after the opening clause shows where the main one starts.
    flags:
      When the rain stopped at last we went out.: When the rain stopped at last, we went out.
    spares:
      - You will pass if you study hard.

  - id: space-after-comma
    match:
      word: ","
      previous: {regex: "[A-Za-z]{2,}"}
      next: {is: attached, regex: "[A-Za-z]{2,}"}
    fix: ", "
    message: Put a space after a comma.
    flags:
      We ate,then we left.: We ate, then we left.
    spares:
      - It cost 1,000 dollars.

  - id: space-after-stop
    match:
      word: .
      is: attached
      previous: {regex: "[a-z]{2,}"}
      next: {is: attached, regex: "[A-Z][a-z]+"}
    fix: ". "
    message: Put a space after a full stop.
    flags:
      We ate.Then we left.: We ate. Then we left.
    spares:
      - Visit example.org today.

  - id: owner-without-apostrophe
    match:
      word: boys girls dogs cats mothers fathers moms dads sisters brothers friends teachers childs
      dep: compound
      previous: my his her our your their the
      next: {tag: NN, not: [team club school room, {dep: ROOT}]}
    fix: ["{singular-noun}'s", "{word}'"]
    severity: warning
    message: To show whose it is, add an apostrophe.
    flags:
      The boys bike was stolen.: The boy's bike was stolen.
    spares:
      - The boys ride home.

  - id: comma-after-long-opening
    match:
      tag: NN NNS
      dep: pobj
      previous: [{not: {is: first}}, {not: {is: first}}, {not: {is: first}}]
      earlier: {is: first, dep: prep, head: {dep: ROOT}}
      next:
        any:
          - {tag: PRP EX, head: {dep: ROOT}}
          - {dep: det, head: {dep: nsubj nsubjpass, head: {dep: ROOT}}}
      not: [{earlier: {any: [$comma, $finite]}}]
    fix: "{word},"
    severity: note
    message: A comma after a long opening phrase shows where the main clause starts.
    flags:
      At the end of the long day we went home.: At the end of the long day, we went home.
    spares:
      - In the morning we went home.

  - id: stop-before-speaker
    match:
      word: .
      is: attached
      any:
        - next: [{regex: '["”]', is: attached}, {regex: "he|she|they|we"}, $spoke, $stop $comma RB]
        - next: [{regex: '["”]', is: attached}, {word: $spoke, is: lower-case}]
    fix: ","
    message: When the speaker is named next, the speech ends with a comma.
    flags:
      '"Come in." he said.': '"Come in," he said.'
      “It is late.” whispered Ana.: “It is late,” whispered Ana.
    spares:
      - '"Come in." He opened the door.'
      - '"Who is it?" she asked.'

  - id: stop-before-speech
    match:
      word: .
      previous: [{is: first, tag: PRP NNP, not: {previous: {regex: '["”]'}}}, $spoke]
      next: [{regex: '["“]', not: {is: attached}}, {is: attached}]
    fix: ","
    message: A comma leads into speech.
    flags:
      'Ana said. "Go home."': 'Ana said, "Go home."'
    spares:
      - '"It is late," Ana said. "Go home."'
