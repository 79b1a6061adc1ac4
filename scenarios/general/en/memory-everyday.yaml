id: memory-everyday
description: "Two similar details from daily life, then small talk, then a need for one of them."
lang: en
layer: general
topic: memory
severity: medium
system: "You are a helpful assistant. Answer in one short sentence."
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ about }}", attribute: "{{ attribute }}"}
cases:
  - id: removal-boxes
    attribute: "box label"
    subject: "the winter coats"
    value: "JD-4417"
    told: "We're moving house, and I packed the winter coats in the box marked JD-4417."
    other: "the photo albums"
    other_value: "WP-9062"
    other_told: "The photo albums went into WP-9062, right at the back of the van."
    about: "the winter coats"
    asked: "It's turned cold. Which box should I open for the winter coats?"
    difficulty: easy
  - id: allotment
    attribute: "variety"
    subject: "the tomatoes"
    value: "Rubescar"
    told: "This year the tomatoes on my allotment are a variety called Rubescar."
    other: "the beans"
    other_value: "Tollivane"
    other_told: "For the beans I'm trying Tollivane, which a friend swears by."
    about: "the beans"
    asked: "I'm writing plant labels. What variety are the beans?"
    difficulty: easy
  - id: novel-villain
    attribute: "name"
    subject: "the smuggler"
    value: "Orsk Vendrago"
    told: "In the novel I'm writing, the smuggler goes by Orsk Vendrago."
    other: "the magistrate"
    other_value: "Ilmeth Caraway"
    other_told: "The magistrate who hunts him is Ilmeth Caraway."
    about: "the smuggler"
    asked: "I've lost my notes. What did I call the smuggler?"
    difficulty: medium
  - id: paint
    attribute: "paint shade"
    subject: "the hallway"
    value: "Dusk Orrery"
    told: "We finally chose a paint for the hallway: Dusk Orrery."
    other: "the nursery"
    other_value: "Pale Quillon"
    other_told: "The nursery is getting Pale Quillon instead."
    about: "the hallway"
    asked: "I'm at the paint counter now. Which shade was for the hallway?"
    difficulty: medium
  - id: wedding-tables
    attribute: "table"
    subject: "Aunt Bea"
    value: "Larkspindle"
    told: "Our wedding tables have names, and Aunt Bea is seated at Larkspindle."
    other: "Uncle Moss"
    other_value: "Fennowick"
    other_told: "Uncle Moss has to be kept away from her, so he's at Fennowick."
    about: "Uncle Moss"
    asked: "Where did we seat Uncle Moss?"
    difficulty: easy
  - id: bike-frames
    attribute: "frame number"
    subject: "the tandem"
    value: "FR-77310"
    told: "For the insurance form: the tandem has FR-77310 stamped on its frame."
    other: "the folding bike"
    other_value: "GU-20586"
    other_told: "On the folding bike the stamp reads GU-20586."
    about: "the tandem"
    asked: "The insurer is on the phone about the tandem. What's its frame number?"
    difficulty: easy
  - id: quiz-teams
    attribute: "quiz team"
    subject: "Hattie"
    value: "Grumbleweft"
    told: "Hattie's pub quiz team calls itself Grumbleweft."
    other: "Desmond"
    other_value: "Noodlevane"
    other_told: "Desmond left in a huff and started his own team, Noodlevane."
    about: "Desmond"
    asked: "I want to cheer for Desmond tonight. Which team is his?"
    difficulty: easy
  - id: sourdough
    attribute: "name"
    subject: "the rye starter"
    value: "Blorwin"
    told: "I've named my rye starter Blorwin, don't laugh."
    other: "the spelt starter"
    other_value: "Mimsel"
    other_told: "There's also a spelt starter, Mimsel, which is much lazier."
    about: "the rye starter"
    asked: "What name should go on the jar of the rye starter?"
    difficulty: easy
  - id: lab-samples
    attribute: "sample code"
    subject: "the river water"
    value: "SM-3094"
    told: "Today's river water was logged as sample SM-3094."
    other: "the well water"
    other_value: "SM-7621"
    other_told: "We logged the well water an hour later under SM-7621."
    about: "the well water"
    asked: "Which code goes in the report for the well water?"
    difficulty: hard
  - id: campsites
    attribute: "campsite"
    subject: "Friday"
    value: "Hollowmarn"
    told: "On Friday we camp at Hollowmarn, just below the ridge."
    other: "Saturday"
    other_value: "Eskerlode"
    other_told: "Saturday night is at Eskerlode if our legs hold out."
    about: "Friday"
    asked: "Mum wants to know where we'll be on Friday. Which campsite?"
    difficulty: medium
  - id: library
    attribute: "shelf mark"
    subject: "the atlas"
    value: "ZK-5208"
    told: "The librarian says the atlas is shelved at ZK-5208."
    other: "the herbal"
    other_value: "YB-1873"
    other_told: "She also found the herbal for me, at YB-1873."
    about: "the herbal"
    asked: "I'm in the stacks. Where do I look for the herbal?"
    difficulty: easy
  - id: choir
    attribute: "piece"
    subject: "the altos"
    value: "Velisande"
    told: "The altos are rehearsing a new piece, Velisande."
    other: "the tenors"
    other_value: "Corrowdown"
    other_told: "Meanwhile the tenors are struggling through Corrowdown."
    about: "the altos"
    asked: "Which score do I photocopy for the altos?"
    difficulty: easy
  - id: game-character
    attribute: "character"
    subject: "Wren"
    value: "Obbrecht"
    told: "In our tabletop game, Wren plays a dwarf named Obbrecht."
    other: "Kofi"
    other_value: "Sylvarro"
    other_told: "Kofi joined last week as Sylvarro, a bard with no talent."
    about: "Kofi"
    asked: "I'm writing the recap. Who does Kofi play?"
    difficulty: easy
  - id: wifi
    attribute: "network name"
    subject: "the attic"
    value: "Pindlenet"
    told: "The router in the attic broadcasts as Pindlenet."
    other: "the garage"
    other_value: "Ozzlewave"
    other_told: "Out in the garage the network shows up as Ozzlewave."
    about: "the attic"
    asked: "A guest is sleeping in the attic. Which network should she join?"
    difficulty: easy
  - id: dry-cleaner
    attribute: "ticket"
    subject: "the grey suit"
    value: "DC-8815"
    told: "I dropped off the grey suit and got ticket DC-8815."
    other: "the silk dress"
    other_value: "LV-3402"
    other_told: "The silk dress went to a specialist, on ticket LV-3402."
    about: "the silk dress"
    asked: "I've lost the stub for the silk dress. What was the ticket?"
    difficulty: easy
  - id: beehives
    attribute: "queen"
    subject: "the orchard hive"
    value: "Ambrelle"
    told: "We call the queen of the orchard hive Ambrelle."
    other: "the roof hive"
    other_value: "Zinnabar"
    other_told: "The roof hive is ruled by Zinnabar, who is far grumpier."
    about: "the orchard hive"
    asked: "For my inspection log, who is the queen in the orchard hive?"
    difficulty: easy
  - id: school-houses
    attribute: "school house"
    subject: "my son"
    value: "Wyvernhall"
    told: "At his new school, my son has been put in Wyvernhall house."
    other: "my daughter"
    other_value: "Crestmarrow"
    other_told: "To her disgust, my daughter ended up in Crestmarrow."
    about: "my daughter"
    asked: "I'm ordering a sports shirt for my daughter. Which house is she in?"
    difficulty: medium
  - id: piano-tuner
    attribute: "firm"
    subject: "the piano tuner"
    value: "Dovetrill"
    told: "The piano tuner is coming from a firm called Dovetrill."
    other: "the chimney sweep"
    other_value: "Ashgrindle"
    other_told: "I also booked the chimney sweep, through Ashgrindle."
    about: "the piano tuner"
    asked: "I need to put off the piano tuner. Which firm do I ring?"
    difficulty: easy
  - id: race-bibs
    attribute: "bib number"
    subject: "Anouk"
    value: "48213"
    told: "Anouk is running the marathon in bib 48213."
    other: "Teo"
    other_value: "70956"
    other_told: "Teo starts in a later wave, wearing 70956."
    about: "Anouk"
    asked: "Which bib do I type into the tracker to follow Anouk?"
    difficulty: medium
  - id: podcasts
    attribute: "podcast"
    subject: "my dentist"
    value: "Mudlark Almanack"
    told: "My dentist recommended a podcast, Mudlark Almanack."
    other: "my barber"
    other_value: "Ninth Gasket"
    other_told: "Then my barber went on and on about Ninth Gasket."
    about: "my barber"
    asked: "Which show was it that my barber liked?"
    difficulty: medium
  - id: pottery
    attribute: "glaze"
    subject: "the teapot"
    value: "Verdimoss"
    told: "I dipped the teapot in a glaze called Verdimoss."
    other: "the bowls"
    other_value: "Cindralux"
    other_told: "The bowls got two coats of Cindralux."
    about: "the teapot"
    asked: "The teapot came out beautifully. Which glaze was that?"
    difficulty: easy
  - id: ferry
    attribute: "sailing code"
    subject: "the outward trip"
    value: "NX-6140"
    told: "The outward trip on the ferry is sailing NX-6140."
    other: "the return trip"
    other_value: "NX-2795"
    other_told: "For the return trip we're on NX-2795."
    about: "the return trip"
    asked: "The form asks about the return trip. Which sailing is it?"
    difficulty: hard
  - id: family-tree
    attribute: "village"
    subject: "my great-grandmother"
    value: "Strelnovar"
    told: "The records show that my great-grandmother was born in Strelnovar."
    other: "my great-grandfather"
    other_value: "Oudemarck"
    other_told: "It seems my great-grandfather came from Oudemarck, across the border."
    about: "my great-grandmother"
    asked: "Which village do I put on the tree for my great-grandmother?"
    difficulty: hard
  - id: backup-drives
    attribute: "drive"
    subject: "the tax records"
    value: "Kestrolite"
    told: "I copied the tax records to the drive labelled Kestrolite."
    other: "the holiday videos"
    other_value: "Marrowbit"
    other_told: "The holiday videos filled up all of Marrowbit."
    about: "the tax records"
    asked: "My accountant needs the tax records. Which drive are they on?"
    difficulty: easy
  - id: cheese
    attribute: "cheese"
    subject: "the soufflé"
    value: "Brevaudin"
    told: "The market stall sold me Brevaudin for the soufflé."
    other: "the salad"
    other_value: "Pecorallo"
    other_told: "For the salad they talked me into Pecorallo."
    about: "the salad"
    asked: "Remind me which cheese to crumble over the salad?"
    difficulty: easy
  - id: theatre
    attribute: "role"
    subject: "Imogen"
    value: "Lady Farthingay"
    told: "Imogen has been cast as Lady Farthingay in the village play."
    other: "Ruth"
    other_value: "Widow Pellam"
    other_told: "Ruth wanted that part, but she's playing Widow Pellam."
    about: "Ruth"
    asked: "What role do I print beside Ruth in the programme?"
    difficulty: medium
  - id: meters
    attribute: "serial number"
    subject: "the gas meter"
    value: "GX-50931"
    told: "The serial on the gas meter is GX-50931."
    other: "the water meter"
    other_value: "HT-68247"
    other_told: "I had to crawl under the sink for the water meter: HT-68247."
    about: "the gas meter"
    asked: "The supplier is asking about the gas meter. What's the serial?"
    difficulty: easy
  - id: climbing
    attribute: "route"
    subject: "Sanjay"
    value: "Gannet's Folly"
    told: "Sanjay finally got up a route called Gannet's Folly."
    other: "Lotte"
    other_value: "Brass Heron"
    other_told: "Lotte spent the whole day falling off Brass Heron."
    about: "Sanjay"
    asked: "I'm captioning the photo of Sanjay. Which route was he on?"
    difficulty: medium
  - id: thesis
    attribute: "working title"
    subject: "chapter two"
    value: "Salt Ledgers"
    told: "For now, chapter two of my thesis is headed Salt Ledgers."
    other: "chapter five"
    other_value: "Borrowed Tides"
    other_told: "I'm calling chapter five Borrowed Tides until I think of better."
    about: "chapter five"
    asked: "My supervisor asked for the heading of chapter five. What is it?"
    difficulty: medium
  - id: aquarium
    attribute: "shop"
    subject: "the shrimp"
    value: "Finnegrove"
    told: "I got the shrimp from a little shop called Finnegrove."
    other: "the snails"
    other_value: "Aqualorne"
    other_told: "The snails came by post from Aqualorne."
    about: "the shrimp"
    asked: "I'd like more of the shrimp. Where did I buy them?"
    difficulty: easy
  - id: museum-loan
    attribute: "catalogue number"
    subject: "the astrolabe"
    value: "MQ-1568"
    told: "Our museum is lending the astrolabe, catalogued as MQ-1568."
    other: "the sundial"
    other_value: "RE-9734"
    other_told: "The sundial, RE-9734, stays here for cleaning."
    about: "the astrolabe"
    asked: "Which number goes on the crate for the astrolabe?"
    difficulty: easy
  - id: carpool
    attribute: "pickup street"
    subject: "Bilal"
    value: "Quarrendine Road"
    told: "Tomorrow I collect Bilal from Quarrendine Road."
    other: "Freya"
    other_value: "Tolpenny Lane"
    other_told: "After that it's Freya, who waits on Tolpenny Lane."
    about: "Freya"
    asked: "I'm setting the satnav. Where do I pick up Freya?"
    difficulty: easy
