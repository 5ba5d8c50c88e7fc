# Words that matter when two sentences are compared. docs/rules.md explains how.

# Like a negation, they deny what they govern.
failures: lack unable refuse fail

# Verbs that take many objects at once: containing hydrogen does not rule out containing oxygen.
inclusive: contain include have need require involve like love enjoy see visit know sell offer grow
  produce provide carry eat feel face use help

# They mark another time, occasion or set of things, so that two statements can both be true.
shifts: >-
  now then later soon after afterwards before next again still anymore longer today
  tomorrow yesterday finally eventually suddenly once until since when while if another other
  sometimes originally initially ago

# They leave no room for an exception.
absolutes: never only ever nobody none alone exactly single every entire whole always first
  main mainly mostly

# They give a part of a whole, which general knowledge can know.
shares: most percent half majority third quarter tenth

# Within a line, words in different groups exclude each other when said of one thing.
rivals:
  - red crimson scarlet | orange | yellow golden | green | blue | purple violet | pink | brown | black | white | grey gray
  - january | february | march | april | june | july | august | september | october | november | december
  - monday | tuesday | wednesday | thursday | friday | saturday | sunday
  - spring | summer | autumn | winter
  - morning dawn sunrise daybreak | noon midday afternoon | evening dusk sunset night midnight nighttime
  - day daytime daylight | night nighttime dark sunset midnight
  - second | minute | hour | day | week | month | year | decade | century
  - north northern | south southern | east eastern | west western
  - mother mom mum | father dad | sister | brother | aunt | uncle | son | daughter | grandmother grandma | grandfather grandpa | cousin | niece | nephew | wife | husband
  - male | female
  - boy man | girl woman
  - wood wooden timber | stone | brick | iron steel metal | glass | plastic | concrete | paper | clay
  - gold | silver | copper | bronze | iron | steel | aluminium aluminum | tin | lead
  - cotton | wool | silk | leather | nylon | linen
  - car | bus | train railway | boat ship ferry | plane airplane | bicycle bike | horse horseback | foot
  - rise increase grow climb gain raise improve double boost higher more up | fall decrease drop shrink decline reduce lower lose cut halve worsen fewer less down
  - big large huge enormous giant vast | small tiny little
  - hot warm heat | cold cool freezing icy chilly
  - wet damp moist humid rainy | dry arid
  - fast quick quickly rapid rapidly | slow slowly gradually
  - old elderly | young
  - old ancient | new modern
  - rich wealthy | poor
  - cheap inexpensive free | expensive costly
  - easy easily simple | hard difficult
  - safe harmless | dangerous harmful deadly poisonous unsafe
  - common plentiful abundant | rare scarce
  - win pass succeed success successful | lose fail failure
  - accept agree approve welcome support allow permit favour favor | refuse reject oppose ban forbid decline against
  - love like enjoy adore | hate dislike
  - happy glad pleased delighted proud | sad angry upset furious ashamed disappointed
  - live survive recover alive | die dead
  - keep save | sell discard destroy
  - buy | sell | steal | borrow
  - stay remain | leave
  - start begin open | end finish close stop
  - first | last
  - before earlier early | after later late
  - above over upstairs top | below under beneath underneath downstairs bottom basement
  - inside indoors | outside outdoors
  - near nearby close | far distant
  - alone solo | together group
  - always often usually frequently | seldom rarely
  - thick | thin
  - loud noisy | quiet silent silently
  - fresh freshwater | salt salty saltwater
  - attract | repel
  - absorb | reflect release
  - full | empty
  - same equal | different
  - flat level | hilly steep
