# The built-in relations. docs/rules.md explains the format.
# `wordings` keep the order of subject and object, `inverse` swaps it, and _ marks where the object
# stands if not last. Tense, number and articles do not matter.

# Place, parts and substance

- name: has
  wordings: possesses, has got, contains, includes
  inverse: is found in, is in, is present in, is found inside
  matches: ["Birds have feathers."]
  spares: ["Birds have flown away."]

- name: contains
  wordings: has, holds, includes
  inverse: is found in, is in, is present in, is inside
  matches: ["Blood contains plasma."]
  spares: ["Blood needs plasma."]

- name: is made of
  wordings: is made from, is made up of, is made out of, consists of, is composed of
  inverse: makes up
  matches: ["Glass is made from sand."]
  spares: ["Glass is made in factories."]

- name: is part of
  wordings: is a part of, belongs to, is an organ of, is an organ in, is in
  inverse: includes
  transitive: true
  matches: ["The stomach is part of the digestive system."]
  spares: ["The stomach is behind the liver."]

- name: is in
  wordings: is located in, is situated in, lies in, is found in, is inside, stands in, sits in, is
    part of, is located inside, is located on the continent of, is on the continent of
  transitive: true
  complete: for names
  matches: ["Paris lies in France."]
  spares: ["Paris is near Belgium."]

- name: merges into
  wordings: is a suburb of, is a borough of
  matches: ["Camden is a borough of London."]
  spares: ["Camden is a market."]

- name: borders
  wordings: is next to, shares a border with
  inverse: borders, shares a border with
  matches: ["France borders Spain."]
  spares: ["France trades with Spain."]

- name: has the capital
  wordings: has the capital city
  inverse: is the capital city of
  complete: always
  matches: ["The capital of France is Paris."]
  spares: ["Lyon is a city of France."]

- name: has the official language
  complete: always
  rivals: values
  matches: ["Portuguese is the official language of Brazil."]
  spares: ["Brazil teaches Spanish."]

- name: has the currency
  wordings: uses the currency
  complete: always
  rivals: values
  matches: ["Japan's currency is the yen."]
  spares: ["Japan buys the dollar."]

- name: flows into
  wordings: empties into, drains into, runs into, flows out into, flows out to
  complete: always
  rivals: values
  matches: ["The Nile empties into the Mediterranean Sea."]
  spares: ["The Nile flows through Egypt."]

- name: flows through
  wordings: runs through, passes through, flows across
  matches: ["The Seine runs through Paris."]
  spares: ["The Seine is near Paris."]

- name: flows towards
  wordings: flows, flows to
  complete: always
  rivals: values
  matches: ["The Nile flows north."]
  spares: ["The Nile floods Egypt."]

# Orders

- name: is larger than
  wordings: is greater than
  inverse: is smaller than
  order: true
  matches: ["Mars is smaller than Earth."]
  spares: ["Mars is as red as Earth."]

- name: is hotter than
  wordings: is warmer than
  inverse: is colder than, is cooler than
  order: true
  matches: ["Venus is hotter than Mercury."]
  spares: ["Venus is brighter than Mercury."]

- name: is heavier than
  wordings: weighs more than, is more massive than, has more mass than
  inverse: is lighter than, weighs less than, has less mass than
  order: true
  matches: ["An electron is lighter than a proton."]
  spares: ["An electron is near a proton."]

- name: is faster than
  wordings: travels faster than, moves faster than, is quicker than
  inverse: is slower than, travels slower than, moves slower than
  order: true
  matches: ["Light travels faster than sound."]
  spares: ["Light travels with sound."]

- name: is longer than
  inverse: is shorter than
  order: true
  matches: ["The Nile is longer than the Danube."]
  spares: ["The Nile is wider than the Danube."]

- name: is taller than
  wordings: is higher than
  inverse: is shorter than, is lower than
  order: true
  matches: ["Everest is higher than K2."]
  spares: ["Everest is colder than K2."]

- name: is denser than
  wordings: is more dense than
  inverse: is less dense than
  order: true
  matches: ["Ice is less dense than water."]
  spares: ["Ice is colder than water."]

- name: is harder than
  inverse: is softer than
  order: true
  matches: ["Diamond is harder than quartz."]
  spares: ["Diamond is rarer than quartz."]

- name: is older than
  inverse: is younger than, is newer than
  order: true
  matches: ["The Sun is older than the Moon."]
  spares: ["The Sun is brighter than the Moon."]

- name: is more reactive than
  inverse: is less reactive than
  order: true
  matches: ["Iron is less reactive than sodium."]
  spares: ["Iron is cheaper than sodium."]

- name: is closer to the Sun than
  inverse: is further from the Sun than, is further away from the Sun than
  order: true
  matches: ["Mars is farther from the Sun than Earth."]
  spares: ["Mars is closer to Jupiter than Earth."]

- name: happened before
  wordings: came before, was before, took place before, occurred before
  inverse: happened after, came after, was after, took place after, occurred after
  order: true
  timeless: true
  matches: ["World War II came after World War I."]
  spares: ["World War II resembled World War I."]

- name: orbits
  wordings: revolves around, goes around, goes round, circles, circles around, orbits around, moves
    around, travels around, rotates around, spins around
  order: true
  matches: ["The Earth goes around the Sun."]
  spares: ["The Earth needs the Sun."]

# Life and processes

- name: eats
  wordings: feeds on, preys on
  inverse: is eaten by
  matches: ["Pandas feed on bamboo."]
  spares: ["Pandas sit on bamboo."]

- name: lives in
  wordings: inhabits, lives at, lives on, is found in, is native to
  inverse: is home to
  matches: ["Polar bears live in the Arctic."]
  spares: ["Polar bears leave the Arctic."]

- name: breathes with
  wordings: breathes through, breathes using, breathes by, uses _ to breathe, has _ to breathe
  complete: always
  matches: ["Whales breathe through lungs."]
  spares: ["Whales sing with lungs."]

- name: produces
  wordings: makes, secretes, generates
  inverse: is made by, is made in, is produced in
  matches: ["The pancreas makes insulin."]
  spares: ["The pancreas needs insulin."]

- name: causes
  wordings: leads to, results in
  inverse: happens because of, occurs because of, is due to, results from
  matches: ["Malaria is caused by a parasite."]
  spares: ["Malaria kills a parasite."]

- name: carries
  wordings: transports, delivers, moves _ around body
  matches: ["Red blood cells transport oxygen."]
  spares: ["Red blood cells need oxygen."]

- name: absorbs
  wordings: takes in, takes up, soaks up
  matches: ["Plants take in carbon dioxide."]
  spares: ["Plants live in carbon dioxide."]

- name: releases
  wordings: gives off, gives out, lets out, emits
  matches: ["Plants give off oxygen."]
  spares: ["Plants give us oxygen."]

- name: needs
  wordings: requires
  inverse: is needed for, is required for, is necessary for
  matches: ["Plants require light."]
  spares: ["Plants reflect light."]

- name: takes place in
  wordings: happens in, occurs in, happens inside, takes place inside, occurs inside
  inverse: is the site of
  complete: always
  matches: ["Photosynthesis happens in the chloroplasts."]
  spares: ["Photosynthesis feeds the chloroplasts."]

- name: happens during
  wordings: occurs during, takes place during, happens at, occurs at
  matches: ["A solar eclipse occurs during a new moon."]
  spares: ["A solar eclipse hides a new moon."]

- name: pairs with
  wordings: bonds with, pairs up with, goes with, matches with, is paired with
  complete: always
  rivals: values
  matches: ["Adenine pairs with thymine."]
  spares: ["Adenine resembles thymine."]

# Science's labels

- name: has the symbol
  wordings: has the chemical symbol, is
  inverse: is the chemical symbol for, is the chemical symbol of
  complete: always
  rivals: values
  matches: ["The symbol for gold is Au."]
  spares: ["Gold has the colour of honey."]

- name: has the formula
  wordings: has the chemical formula, is
  inverse: is the chemical formula for, is the chemical formula of
  complete: always
  rivals: values
  matches: ["The chemical formula of water is H2O."]
  spares: ["Water has a taste."]

- name: has the charge
  wordings: has a _ charge, carries a _ charge, is, has a _ electric charge
  complete: always
  rivals: values
  matches: ["Electrons have a negative charge."]
  spares: ["Electrons have a small mass."]

- name: is measured in
  inverse: is the unit of, is the unit for, is a unit of
  complete: always
  rivals: values
  matches: ["Force is measured in newtons."]
  spares: ["Force is named after newtons."]

- name: has the atomic number
  complete: always
  matches: ["Carbon has an atomic number of 6."]
  spares: ["Carbon has 6 neutrons."]

# Measures

- name: has the boiling point
  wordings: boils at
  complete: always
  matches: ["Water boils at 100 degrees Celsius."]
  spares: ["Water is served at 10 degrees Celsius."]

- name: has the melting point
  wordings: melts at, freezes at, has a freezing point of
  inverse: is the freezing point of
  complete: always
  matches: ["Water freezes at 0 degrees Celsius."]
  spares: ["Water is kept at 4 degrees Celsius."]

- name: has the pH
  wordings: has a pH level of, has a pH value of
  complete: always
  matches: ["Acids have a pH below 7."]
  spares: ["Acids have 7 uses."]

- name: has the height
  wordings: is _ tall, is _ high, stands _ tall, stands at
  complete: always
  matches: ["Mount Everest is 8,849 metres tall."]
  spares: ["Mount Everest is 160 km from here."]

- name: has the length
  wordings: is _ long
  complete: always
  matches: ["The Nile is about 6,650 km long."]
  spares: ["The Nile is 3 km wide."]

- name: has the depth
  wordings: is _ deep
  complete: always
  matches: ["The Mariana Trench is 11 km deep."]
  spares: ["The Mariana Trench is 69 km wide."]

- name: has the diameter
  wordings: is _ across, is _ wide, is _ in diameter
  complete: always
  matches: ["The Moon is 3,475 km across."]
  spares: ["The Moon is 3 days away."]

- name: has the speed
  wordings: travels at, moves at, travels at a speed of
  complete: always
  matches: ["Light travels at 300,000 km per second."]
  spares: ["Light travels 150 million km."]

- name: has the age
  wordings: is _ old
  complete: always
  matches: ["The Earth is 4.5 billion years old."]
  spares: ["The Earth is 8 minutes from the Sun."]

- name: has the orbital period
  wordings: takes _ to orbit the Sun, takes _ to go around the Sun, orbits the Sun in
  complete: always
  matches: ["Mars takes 687 days to orbit the Sun."]
  spares: ["Mars takes 7 months to reach."]

- name: has the rotation period
  wordings: takes _ to rotate, takes _ to spin, takes _ to rotate on its axis, takes _ to spin on
    its axis
  complete: always
  matches: ["The Earth takes 24 hours to rotate."]
  spares: ["The Earth takes 24 hours to cool."]

- name: has the distance from the Sun
  wordings: is _ from the Sun, is _ away from the Sun
  complete: always
  matches: ["The Earth is 150 million km from the Sun."]
  spares: ["The Earth is 384,000 km from the Moon."]

- name: has the distance from Earth
  wordings: is _ from Earth, is _ away from Earth, is _ away
  complete: always
  matches: ["The Moon is 384,000 km from the Earth."]
  spares: ["The Moon is 150 million km from the Sun."]

# People and their works

- name: was written by
  wordings: is by, is a play by, is a novel by
  inverse: wrote, is the author of
  complete: always
  timeless: true
  matches: ["Shakespeare wrote Hamlet."]
  spares: ["Shakespeare acted in Hamlet."]

- name: was painted by
  wordings: is by
  inverse: painted, is the painter of
  complete: always
  timeless: true
  matches: ["Leonardo da Vinci painted the Mona Lisa."]
  spares: ["Napoleon owned the Mona Lisa."]

- name: was composed by
  wordings: was written by, is by
  inverse: composed, wrote, is the composer of
  complete: always
  timeless: true
  matches: ["Vivaldi composed The Four Seasons."]
  spares: ["Vivaldi heard The Four Seasons."]

- name: was sculpted by
  wordings: was carved by, is by
  inverse: sculpted, carved
  complete: always
  timeless: true
  matches: ["Rodin sculpted The Thinker."]
  spares: ["Rodin sold The Thinker."]

- name: was invented by
  inverse: invented, is the inventor of
  complete: always
  timeless: true
  matches: ["Bell invented the telephone."]
  spares: ["Edison improved the telephone."]

- name: was discovered by
  inverse: discovered, is the discoverer of
  complete: always
  timeless: true
  matches: ["Fleming discovered penicillin."]
  spares: ["Florey tested penicillin."]

- name: was proposed by
  wordings: was developed by, was put forward by
  inverse: proposed, developed, came up with, put forward
  complete: always
  timeless: true
  matches: ["Darwin came up with natural selection."]
  spares: ["Huxley defended natural selection."]

- name: was designed by
  inverse: designed
  complete: always
  timeless: true
  matches: ["Wren designed the cathedral."]
  spares: ["Wren visited the cathedral."]

- name: was built by
  wordings: was constructed by
  inverse: built, constructed
  complete: always
  timeless: true
  matches: ["The Incas built Machu Picchu."]
  spares: ["Bingham reached Machu Picchu."]

- name: was built for
  wordings: was constructed for
  complete: always
  timeless: true
  matches: ["The Great Pyramid was built for Khufu."]
  spares: ["The Great Pyramid was built near Cairo."]

- name: was founded by
  wordings: was established by
  inverse: founded, established
  complete: always
  timeless: true
  matches: ["Henry Dunant founded the Red Cross."]
  spares: ["Henry Dunant left the Red Cross."]

- name: was won by
  inverse: won
  complete: always
  timeless: true
  matches: ["The Normans won the Battle of Hastings."]
  spares: ["The Saxons fought the Battle of Hastings."]

- name: was killed by
  wordings: was murdered by, was assassinated by
  inverse: killed, murdered, assassinated
  complete: always
  timeless: true
  matches: ["Booth assassinated Lincoln."]
  spares: ["Booth hated Lincoln."]

- name: is set in
  wordings: takes place in
  complete: always
  timeless: true
  matches: ["Hamlet takes place in Denmark."]
  spares: ["Hamlet is staged in London."]

- name: is a character in
  wordings: is a character from, appears in, is the main character in, is the main character of
  timeless: true
  matches: ["Ophelia is a character in Hamlet."]
  spares: ["Ophelia is in love with Hamlet."]

- name: has the nationality
  wordings: is
  complete: always
  rivals: values
  timeless: true
  matches: ["Mozart was Austrian."]
  spares: ["Mozart spoke Italian."]

# Dates

- name: was born in
  wordings: was born on
  complete: always
  timeless: true
  matches: ["Darwin was born in 1809."]
  spares: ["Darwin sailed in 1831."]

- name: died in
  wordings: died on, was killed in, was assassinated in
  complete: always
  timeless: true
  matches: ["Lincoln died on April 15, 1865."]
  spares: ["Lincoln spoke in 1863."]

- name: happened in
  wordings: took place in, occurred in, was in, was fought in, happened on, took place on, was on
  complete: always
  timeless: true
  matches: ["The Battle of Hastings was fought in 1066."]
  spares: ["The Battle of Hastings was filmed in 1966."]

- name: began in
  wordings: started in, broke out in, began on, started on
  complete: always
  timeless: true
  matches: ["World War I broke out in 1914."]
  spares: ["World War I worsened in 1916."]

- name: ended in
  wordings: finished in, ended on
  complete: always
  timeless: true
  matches: ["World War II ended in 1945."]
  spares: ["World War II turned in 1942."]

- name: was founded in
  wordings: was established in
  complete: always
  timeless: true
  matches: ["The United Nations was established in 1945."]
  spares: ["The United Nations met in 1946."]

- name: was published in
  wordings: came out in
  complete: always
  timeless: true
  matches: ["Frankenstein was published in 1818."]
  spares: ["Frankenstein was filmed in 1931."]

- name: was invented in
  complete: always
  timeless: true
  matches: ["Bell invented the telephone in 1876."]
  spares: ["Bell showed the telephone in 1878."]

- name: was discovered in
  complete: always
  timeless: true
  matches: ["Penicillin was discovered in 1928."]
  spares: ["Penicillin was sold in 1945."]

- name: was built in
  wordings: was constructed in
  complete: always
  timeless: true
  matches: ["The Eiffel Tower was built in 1889."]
  spares: ["The Eiffel Tower was lit in 1985."]

- name: was signed in
  wordings: was signed on
  complete: always
  timeless: true
  matches: ["Magna Carta was signed in 1215."]
  spares: ["Magna Carta was reissued in 1225."]

- name: was painted in
  complete: always
  timeless: true
  matches: ["Guernica was painted in 1937."]
  spares: ["Guernica was moved in 1981."]

- name: became independent in
  wordings: gained independence in, won independence in, got independence in
  complete: always
  timeless: true
  matches: ["India gained independence in 1947."]
  spares: ["India gained land in 1961."]
