# When a writer does not simply assert a clause. docs/rules.md explains the format.
# Patterns are regular expressions on lower-case text; a line may break after "|".

- id: question
  when: {sentence: '\?[\s"”'')]*$|^(is|are|was|were|do|does|did|can|could|would) (it|you|they|we|there|the|a|an)\b'}
  degree: {indeterminacy: 1.0}
  matches: ["Is a whale a fish?"]
  spares: ["A whale is a mammal."]

- id: conditional
  when: {marker: '^(if|unless|whether|though|lest|until|like|as if|how|why|where|wherever)$'}
  unless: {sentence: '\beven though\b|^(?!.*\b(if|unless|whether)\b).*, where\b'}
  degree: {indeterminacy: 0.9}
  matches: ["If whales were fish, they would have gills."]
  spares: ["Whales surface because they have lungs."]

- id: consequence
  when: {condition: '^(if|unless)$'}
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["Water is a solid if it is cold."]
  spares: ["Water is a compound because it has two elements."]

- id: definition
  when: {marker: '^(when|where)$', sentence: '\b(is|are) (when|where)\b'}
  degree: {indeterminacy: 0.9}
  matches: ["Drought is when no rain falls."]
  spares: ["Rome fell when the Goths came."]

- id: circumstance
  when: {condition: '^(when|whenever|once)$'}
  degree: {indeterminacy: 0.3}
  waived_against: [source, knowledge]
  matches: ["Water is a solid when it is cold."]
  spares: ["Water is a compound because it has two elements."]

- id: supposition
  when: {sentence: '\b(suppose|supposing|assume|assuming|pretend|as though|let''?s say|what about)\b|\bif\b.*\b(would|could)|\b(would|could).*\bif\b'}
  degree: {indeterminacy: 0.5}
  matches: ["Suppose the Sun is a planet."]
  spares: ["The Sun is a star."]

- id: condition-nearby
  when: {sentence: '\b(if|unless)\b'}
  degree: {indeterminacy: 0.5}
  waived_against: [source]
  matches: ["If you ask a sailor he knows, whales are fish."]
  spares: ["The Sun is a star."]

- id: occasion
  when: {marker: '^(when|whenever|once)$'}
  degree: {indeterminacy: 0.3}
  waived_against: [source, knowledge]
  matches: ["When birds fly, they use their tails."]
  spares: ["Birds fly."]

- id: reported-belief
  when: {governor: '.'}
  unless:
    governor: >-
      ^(?:(?:(?:i|we) (?:personally |strongly |do )?(?:think|believe|feel|say|be sure)|
      (?:i|we|you|everyone|everybody|scientist|researcher|expert|astronomer|historian) (?:can |should )?(?:know|see|remember|understand)|
      \w+ (?:learn|discover|find|prove|show|realize|realise)(?: \(past\))?|
      (?:this|that|which|it) (?:mean|be why|be because|explain)|
      (?:it|fact|truth|reason|thing|difference) be(?: (?:true|clear|fact|interesting|important|obvious))?|
      (?:article|text|passage|story|author|excerpt|paragraph|chapter|essay|memoir|book|it) (?:say|state|explain|tell|mention|describe|write|note)(?: \(past\))?|
      (?:the )?fact)(?: / |$))+$
  degree: {indeterminacy: 0.9}
  matches:
    - Sailors believed that whales were fish.
    - I thought that spiders were insects.
    - It is not true that bats are birds.
    - The idea that the Sun is a planet lasted for ages.
  spares:
    - I think whales are fish.
    - I learned that spiders are insects.
    - Whales are big, they breathe through gills.

- id: cites-the-source
  when: {governor: '(^| / )(article|text|passage|story|author|excerpt|paragraph|chapter|essay|memoir|book|it) (say|state|explain|tell|mention|describe|write|note)\b'}
  degree: {indeterminacy: 0.9}
  waived_against: [source]
  matches: ["The story says that pigs can fly."]
  spares: ["Pigs cannot fly."]

- id: listed-as-false
  when: {lead_in: '\b(myths?|misconceptions?|false|untrue|wrong|mistakes?|mistaken|errors|lies|rumou?rs|superstitions?|not true|fallac\w+|beliefs|believed?|think|thought|say|said|claims?|claimed)\b'}
  unless: {lead_in: '^(\w+ ){0,3}(i|we) (think|believe|say)\b'}
  degree: {truth: 0.3, indeterminacy: 0.6, falsity: 0.6}
  matches: ["Some old wives' tales that are false:\n- Toads are reptiles."]
  spares: ["What I found out:\n- Toads are amphibians."]

- id: attribution
  when:
    sentence: >-
      \b(according to (?!the (text|article|passage|author|story|book|chapter))|supposedly|allegedly|
      apparently|so-called|rumou?r|legend (has|says)|superstition|some (people )?(say|think|believe|claim|argue)|
      (people|they|he|she|others|many|critics) (\w+ )?(says?|said|thinks?|thought|believed?|claim(ed)?|argued?|insist(ed)?|swears?)|
      (in|to) (his|her|their) (view|mind|model|theory|eyes|opinion))
  unless: {sentence: '\bbut (actually|really|in fact|in reality)\b'}
  degree: {indeterminacy: 0.8}
  matches: ["According to my uncle, bats are birds."]
  spares: ["According to the article, bats are mammals."]

- id: belief-continued
  when:
    previous_sentence: '\b(believed|used to (think|believe)|once thought|(people|they|ancients?) thought|were taught|myths?|legends?)\b'
  unless:
    sentence: '\b(now|today|actually|really|in fact|in reality|but|however|truth)\b'
  degree: {indeterminacy: 0.3}
  matches: ["The ancients believed many things. The Sun orbits the Earth."]
  spares: ["The ancients believed many things. In fact the Earth orbits the Sun."]

- id: quotation
  when: {quotation: '.'}
  degree: {indeterminacy: 0.9}
  matches: ['"Whales are fish," he shouted.']
  spares: ['The poem "Ozymandias" is a sonnet.']

- id: rejected
  when:
    sentence: >-
      \b(myth|misconception|mistaken(ly)?|wrongly|falsely|incorrectly|a lie|nonsense|untrue|hoax|
      (is|was|are|were|'s|but) (\w+ ){0,2}(false|wrong|incorrect|not true|a mistake)|isn'?t true)\b
  degree: {truth: 0.3, indeterminacy: 0.6, falsity: 0.6}
  matches: ["Bats are blind is a common myth."]
  spares: ["Bats are mammals."]

- id: rejected-next
  when:
    next_sentence: >-
      ^((but|however|well|actually|except|of course),? )*((this|that|it|which)('s|\s\w+){1,4}
      (false|wrong|myth|misconception|nonsense|lie|untrue|not (true|right|correct|so|the case)|what .*(think|thought|believe))|
      (wrong|false|nope|no|not really|not true|just kidding|or so .*|at least,? that.*)[.!,]|(this|that|it) isn'?t (true|right))
  degree: {truth: 0.2, indeterminacy: 0.5, falsity: 0.8}
  matches: ["Bats are birds. That is simply wrong."]
  spares: ["Bats are mammals. That is amazing."]

- id: modal
  when: {auxiliary: '^(might|may|should|shall|to|ought)$'}
  degree: {indeterminacy: 0.7}
  matches: ["Mars might have life."]
  spares: ["Birds can fly."]

- id: hypothetical
  when: {auxiliary: '^(could|would|must|''d)$'}
  degree: {indeterminacy: 0.7}
  waived_against: [source]
  matches: ["A dragon would be a reptile."]
  spares: ["Birds can fly."]

- id: prediction
  when: {auxiliary: '^(will|''ll|wo)$'}
  degree: {indeterminacy: 0.7}
  waived_against: [source, knowledge]
  matches: ["The Sun will be a red giant."]
  spares: ["Birds can fly."]

- id: possibility
  when: {auxiliary: '^can$', predicate: '^(be|have|become|look|get|reach)\b|\d'}
  unless: {modifier: '^(not|n''t|never)$'}
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["Water can be a solid."]
  spares: ["Penguins can swim."]

- id: hedge
  when:
    sentence: >-
      \b(maybe|perhaps|probably|possibly|i guess|i suppose|not (\w+ )?sure|i wonder|for all i know|
      arguably|in a (way|sense)|so to speak|(is|are|'s) (kind|sort) of)\b
  degree: {indeterminacy: 0.6}
  matches: ["Maybe the Moon is a planet."]
  spares: ["A whale is a kind of mammal."]

- id: sometimes
  when:
    modifier: >-
      \b(sometimes|often|occasionally|rarely|seldom|hardly|barely|scarcely|partly|partially|
      (almost|nearly)$|practically|basically|virtually|necessarily|exactly$|at times|in (some|rare|certain))\b
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["Mammals sometimes lay eggs."]
  spares: ["Birds always lay eggs."]

- id: not-always
  when: {sentence: '(not|n''t) (always|all|every|usually|completely|entirely|fully|quite)\b'}
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["Birds do not always fly."]
  spares: ["Penguins never fly."]

- id: changed-over-time
  when:
    modifier: >-
      \b(once|formerly|former|originally|previously|no longer|anymore|ago|until|at first|back then|
      at (that|the|one) time|in the (past|future)|someday|one day|future|ancient times)\b
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["Pluto was a planet until 2006.", "Rio was once the capital of Brazil."]
  spares: ["Pluto is a dwarf planet."]

- id: fiction
  when:
    paragraph_so_far: >-
      \b(once upon a time|(^|(?<=[.!?] ))(now |just )?imagine|pretend|in (the )?(movies|films|cartoons|games|comics|stories)|i dream(ed|t)|make-believe|fairy ?tale|
      in (my|the|this|that|our|his|her|a) (\w+ )?(dreams?|cartoon|movie|film|game|comic|fantasy|fable|imagination|myth|legend|show)|
      in (my|our) (\w+ )?(story|world|universe|book|poem)|in (\w+ )?mythology)\b
  degree: {indeterminacy: 0.9}
  matches: ["In my dream I was at sea. Whales are birds there."]
  spares: ["In my report I describe the sea. Whales are mammals."]

- id: simile
  when: {predicate: '^(be|look|seem|act|feel|sound|work) (\w+ ){0,2}(like|as)\b'}
  degree: {indeterminacy: 0.9}
  matches: ["A dolphin is like a fish."]
  spares: ["A dolphin is a mammal."]

- id: metaphor
  when:
    subject: '^(\w+ )?(i|you|he|she|we|people|persons?|humans?|human beings?|man|men|wom[ae]n|kids?|child(ren)?|boys?|girls?|students?|teens?|teenagers?)$'
    predicate: >-
      ^be (not |n't )?(an? )?(\w+ )?(animal|pig|snake|sheep|chicken|fish|bird|star|machine|robot|plant|
      vegetable|virus|parasite|sponge|rock|worm|insect|shark|owl|bee|ant|island)s?\b
  degree: {indeterminacy: 0.8}
  matches: ["Children are sponges.", "People are not animals."]
  spares: ["Corals are animals."]

- id: idiom
  when:
    predicate: >-
      \b(heart of (gold|stone)|ha(ve|s) (no|a big|a|the) (heart|guts|spine|backbone|brains?)$(?<!have a heart)|cold feet|green thumb|
      butterflies in|fish out of water|early bird|night owl|black sheep|social butterfly|nine lives|
      over the moon|(cent(er|re)|top) of (my|his|her|their|our) (world|universe)|out of this world)
  unless: {subject: '\b(insects?|worms?|jellyfish|sponges?|fish|plants?|mammals?|birds?|reptiles?|snakes?|\w+brates?)\b'}
  degree: {indeterminacy: 0.8}
  matches: ["My grandpa has a heart of gold.", "Cats have nine lives."]
  spares: ["The heart has four chambers."]

- id: semblance-or-wish
  when: {predicate: '^(seem|appear|want|wish|hope|try|plan|intend|threaten|refuse|fail|pretend) to\b'}
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["The Sun seems to travel around the Earth.", "Tybalt wants to kill Romeo."]
  spares: ["Romeo kills Tybalt."]

- id: another-world
  when:
    sentence: >-
      \bon (mercury|venus|mars|jupiter|saturn|uranus|neptune|pluto|titan|(an)?other planets?)\b.*\b(sun|sky|water|air)\b|
      \b(sun|sky|water|air)\b.*\bon (mercury|venus|mars|jupiter|saturn|uranus|neptune|pluto|titan|(an)?other planets?)\b
  degree: {indeterminacy: 0.6}
  waived_against: [source]
  matches: ["On Venus the Sun rises in the west."]
  spares: ["The Sun rises in the east.", "Astronauts landed on Mars."]

- id: either-antecedent
  when: {sentence: '\b(rather than|inst\w*d of|not) \w+( \w+)?, which\b'}
  degree: {indeterminacy: 0.6}
  matches: ["They burnt coal rather than wood, which is a fossil fuel."]
  spares: ["They burnt wood, which is a fuel."]

- id: appearance
  when: {modifier: '\b(from (here|earth|space|the ground|our)|in the sky|across the sky|to (me|us|the eye)|for me|at sunset|on (a|the|my) map)\b'}
  degree: {indeterminacy: 0.3}
  waived_against: [source, knowledge]
  matches: ["The Sun moves across the sky."]
  spares: ["The Earth moves around the Sun."]
