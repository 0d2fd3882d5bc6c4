# A small American town, after Talk of the Town (Ryan 2018) and Neighborly (Johnson-Bey, Nelson and Mateas 2022).
# It is also a pack: `include: town-2` starts from all of this. Every custom of the place is written here and can be changed,
# from who may marry to who works. What is said on a visit comes from the `society` pack. docs/towns.md explains the keys.
format: 1
include:
  - without: [endings, patterns, world, speculate, show_off, call_in_debt, reprimand, throw_out, walk_out, take_credit]
    pack: society
title: A Town
about: A few families stop their wagons by a river in 1839. Come back in 140 years and see what they made of it.
turns: calendar
calendar: {start: 1839, years: 140, steps: 12, turns: 1.5}
language: {attempt: "{actor} thought better of it."}

town:
  name: "[Alder|Cedar|Heron|Laurel|Marrow|Otter|Sumac|Tamarack|Willow] [Bend|Crossing|Falls|Ferry|Ford|Landing]"
  values: [hearth, faith, money, learning, pleasure, pride]
  heredity: 0.6
  inherited_looks: [skin, hair, build]
  liking: friendship
  partners: [spouse, former_spouse]
  newcomer: arrive_alone
  traits: # How their values show on a visit.
    sly: [self.faith < -0.2, self.pride > 0.1]
    honest: self.faith > 0.5
    kind: self.hearth > 0.5
    fiery: [self.pride > 0.3, self.pleasure > 0.2]
    proud: self.pride > 0.5
    shy: self.pride < -0.5
    nosy: [self.learning < 0, self.hearth > 0, self.pride > -0.5]
    trusting: self.learning < -0.5
    wary: self.learning > 0.5
    jealous: [self.hearth > 0.2, self.pride > 0.3]
    romantic: self.pleasure > 0.5
    joker: [self.pleasure > 0.3, self.faith < 0, self.pride > -0.5]
    greedy: [self.money > 0.6, self.faith < 0]
  goals:
    ruin: grudge(self, rival)
    win: [spouse(self) == nobody, spouse(beloved) == nobody, "romance(self, beloved) >= 15"]
    keep_secret: happened(secret, self)

news:
  keep: 24
  fresh_for: 24
  # A friend's word counts for more, and a word against a friend for less. Nobody believes what they would have noticed.
  credence: >-
    if(listener == tale.recipient and not is_about(tale, unnoticed) and not (is_about(tale, loss) and (listener.robbed or listener.spoiled)), 0,
    trust(listener, teller) + listener.credulity + (friendship(listener, teller) - friendship(listener, tale.agent)) / 250)
  matters: if(self == tale.agent or self == tale.recipient or self == tale.tale.agent or close(self, tale.agent), 2, 1)
  disbelieved: ["friendship(self, teller) -= 4"]

traits:
  everyone: {start: {robbed: false, spoiled: false}}

# Nobody directs a visit unless you ask for it. This is the arc that the drama manager would aim for.
director: {measure: distress - joy, arc: [[0, 0], [10, -1], [28, 4], [40, -1]], shortlist: 1, in_a_row: 2}

world:
  size: {range: [20, 9000], start: 255} # The residents that the valley can feed by the end. Arrivals and departures follow it.
measures:
  population: population
  businesses: count(business)

curves:
  mortality: {0: 0.06, 1: 0.015, 3: 0.005, 10: 0.002, 20: 0.004, 35: 0.005, 45: 0.009, 55: 0.018, 65: 0.04, 75: 0.09, 85: 0.2, 95: 0.4, 105: 1} # Deaths a year, by age.
  growth: {1839: 0.15, 1850: 0.4, 1875: 0.7, 1910: 0.9, 1950: 1} # The share of its size that the town has room for.
  fertility: {1839: 0.75, 1900: 0.5, 1935: 0.35, 1955: 0.5, 1979: 0.3}
  wives_at_work: {1839: 0.05, 1910: 0.1, 1943: 0.5, 1950: 0.3, 1979: 0.8}
  ease_of_divorce: {1839: 0.35, 1920: 0.5, 1979: 0.9}

relations:
  friendship: {range: [-50, 50], start: 0}
  romance: {range: [-50, 50], start: 0}
  friend: {start: false, tags: [close], bonus: {friendship: 8}} # It need not be returned.
  colleague: {start: false, mutual: true, bonus: {friendship: 3}}
  grudge: {start: false, bonus: {friendship: -30}} # While it lasts, meeting does not soften it.
  enemy: {start: false, mutual: true, bonus: {friendship: -10}}
  competitor: {start: false, mutual: true, bonus: {friendship: -15}}
  debtor: {start: false}
  suitor: {start: false}
  spurned: {start: false}
  sweetheart: {start: false, mutual: true, tags: [close, couple]}
  spouse: {start: false, mutual: true, tags: [close, couple], bonus: {friendship: 10}}
  former_spouse: {start: false, mutual: true}
  lover: {start: false, mutual: true}
  disowned: {start: false}
  # The `society` pack's names for the same ties.
  regard: {same_as: friendship, start: 0}
  love: {same_as: romance, range: [0, 15]}
  partner: {same_as: spouse}
  owes: {same_as: debtor}

activities: # How each appeals to the values. People spend their free time where theirs are met.
  worship: {faith: 1, pleasure: -0.3}
  drinking: {pleasure: 1, faith: -0.4, hearth: -0.3}
  gambling: {money: 0.6, pleasure: 0.6, faith: -0.5}
  reading: {learning: 1}
  gossip: {pride: 0.5, hearth: 0.4}
  shopping: {money: 0.6, pride: 0.5}
  strolling: {hearth: 0.8, money: -0.3}
  dining: {pleasure: 0.6, hearth: 0.4}
  shows: {pleasure: 0.7, learning: 0.4}
  games: {pride: 0.6, pleasure: 0.5}
  politics: {pride: 0.8, learning: 0.4}

archetypes:
  person:
    mind: resident
    hours: [6, 22]
    attributes:
      sex: {one_of: [female, male]}
      purse: {range: [0, 100]}
      standing: {range: [-10, 10]}
      expecting: {start: false}
      house_hunting: {start: false}
      retired: {start: false}
      dying: {start: false}
      secret_father: {kind: character}
      named_for: {kind: character}
    start: {sex: [female, male], purse: [0, 25]}
    pronouns: {she: self.sex == female, he: self.sex == male}
    given: [{when: self.sex == female, text: "[her_name]"}, {when: self.sex == male, text: "[his_name]"}]
    family: [{when: self.named_for != nobody, text: <self.named_for.family>}, {otherwise: true, text: "[surname]"}]
    looks:
      - {skin: [pale, fair, fair, tan, olive, brown, dark], hair: [black, black, brown, brown, auburn, red, blond], build: [medium, slim, broad, stocky]}
      - {when: self.sex == female, hairstyle: [bun, long, braids, curly]}
      - {when: [self.sex == female, self.born > 1895], hairstyle: [bob, long, ponytail, curly]}
      - {when: self.sex == male, hairstyle: [short, short, curly]}
      - {when: [self.sex == male, self.age >= 21], beard: [none, none, none, moustache, stubble], hat: [none, none, none, cap]}
      - {when: [self.sex == male, self.age >= 21, self.born < 1870], beard: [none, moustache, short, long]}
      - {when: [self.sex == male, self.age >= 55], hairstyle: [short, bald, curly]}
      - {when: self.age >= 45, glasses: [none, none, round, square]}
      - {when: self.age < 20, age: teen}
      - {when: self.age < 13, age: young}
      - {when: self.age >= 58, hair: grey, age: old}
      - {when: self.age >= 75, hair: white}
    refuses:
      vice: self.faith > 0.6 # The devout will have no part in it, whoever asks.

  place: {weight: 0, hours: [8, 20], capacity: 25}
  home: {inherits: place, weight: 0, dwelling: true, name: "[house_number] [street]"}
  cabin: {inherits: home, era: [1839, 1879], capacity: 9}
  cottage: {inherits: home, era: [1850, 1945], capacity: 8}
  farmhouse: {inherits: home, capacity: 10}
  bungalow: {inherits: home, era: [1915, 9999], capacity: 7}

  civic: {inherits: place, weight: 0, serves: 400, capacity: 80}
  green: {inherits: civic, name: "[the Common|Founders' Green|Riverside Park|Elm Park]", hours: [7, 21], activities: [strolling, games]}
  church: {inherits: civic, population: 20, serves: 180, name: "[First Methodist|St Luke's|Bethel|Grace|St Anne's|Zion] Church", activities: worship, services: weddings, jobs: {minister: 1, sexton: 1}}
  school: {inherits: civic, population: 30, name: "[Creek Road|Hill Street|Union|Meadow] School", jobs: {principal: 1, schoolteacher: 2, pupil: 70}}
  post_office: {inherits: civic, population: 70, name: the post office, activities: gossip, jobs: {postal_clerk: 1, mail_carrier: 2}}
  town_hall: {inherits: civic, population: 110, name: the town hall, activities: politics, services: courts, jobs: {judge: 1, constable: 2, town_clerk: 1}}
  railroad_depot: {inherits: civic, era: [1868, 1962], population: 100, name: the railroad depot, services: trains, jobs: {station_agent: 1, porter: 2}}
  library: {inherits: civic, era: [1895, 9999], population: 150, name: the public library, activities: reading, jobs: {librarian: 1}}

  business:
    inherits: place
    weight: 0
    serves: 300
    attributes:
      trade: {range: [0, 10], start: 5} # How well it is doing.
      founder: {kind: character}
    family: <self.owner.family>
  farm: {inherits: business, weight: 3, serves: 60, name: "[the <self.family> farm|[field] Farm]", owner: farmer, jobs: {farmhand: 3}}
  general_store: {inherits: business, weight: 3, era: [1839, 1935], serves: 110, name: "<self.family>'s [General Store|Mercantile|Dry Goods]", activities: [shopping, gossip], owner: storekeeper, jobs: {bookkeeper: 1, shop_clerk: 2}}
  smithy: {inherits: business, weight: 2, era: [1839, 1925], serves: 120, name: "<self.family>'s [Forge|Smithy]", owner: blacksmith, jobs: {farrier: 1, apprentice: 1}}
  gristmill: {inherits: business, weight: 2, era: [1839, 1930], population: 20, name: "<self.family>'s Mill", owner: miller, jobs: {millwright: 1, mill_hand: 3}}
  sawmill: {inherits: business, era: [1839, 1965], population: 30, name: "<self.family> Lumber", owner: lumber_dealer, jobs: {foreman: 1, sawyer: 4}}
  tavern: {inherits: business, weight: 2, era: [1839, 1919], population: 25, serves: 90, name: "the [tavern_sign]", hours: [12, 24], admits: self.age >= 18, activities: [drinking, gambling], owner: innkeeper, jobs: {bartender: 1, cook: 1}}
  tannery: {inherits: business, era: [1839, 1905], population: 60, name: the <self.family> tannery, owner: tanner, jobs: {foreman: 1, laborer: 3}}
  cooperage: {inherits: business, era: [1839, 1910], population: 70, name: "<self.family>'s Barrel Works", owner: cooper, jobs: {apprentice: 2}}
  livery_stable: {inherits: business, era: [1845, 1922], population: 60, name: "<self.family>'s Livery", owner: horse_dealer, jobs: {teamster: 2, stable_hand: 1}}
  bakery: {inherits: business, population: 50, serves: 120, name: "<self.family>'s Bakery", hours: [6, 15], activities: [gossip, dining], owner: baker, jobs: {shop_clerk: 1, apprentice: 1}}
  butcher_shop: {inherits: business, population: 80, name: "<self.family>'s Meats", activities: shopping, owner: butcher, jobs: {shop_clerk: 1, apprentice: 1}}
  tailor_shop: {inherits: business, era: [1845, 1960], population: 70, name: "<self.family> & Company", activities: shopping, owner: tailor, jobs: {dressmaker: 2}}
  barbershop: {inherits: business, era: [1855, 9999], population: 90, name: "<self.family>'s Barbershop", capacity: 8, activities: [gossip, politics], owner: barber, jobs: {apprentice: 1}}
  medical_practice: {inherits: business, weight: 2, population: 60, name: the <self.family> practice, services: medicine, owner: doctor, jobs: {nurse: 2}}
  law_office: {inherits: business, era: [1850, 9999], population: 110, name: the <self.family> law office, owner: lawyer, jobs: {secretary: 1}}
  bank: {inherits: business, era: [1860, 9999], population: 130, name: "[the <self.family> Bank|Farmers' Savings|Valley Trust]", owner: banker, jobs: {bookkeeper: 1, teller: 2}}
  newspaper: {inherits: business, era: [1855, 9999], population: 120, name: "the [Clarion|Courier|Gazette|Plain Dealer|Sentinel]", activities: [reading, politics], owner: editor, jobs: {reporter: 1, printer: 2}}
  hotel: {inherits: business, era: [1865, 9999], population: 140, name: "the [Grand|Union|Riverview|<self.family>] Hotel", hours: [7, 23], activities: dining, owner: hotelier, jobs: {cook: 1, porter: 1, housekeeper: 2}}
  brewery: {inherits: business, era: [1860, 1919], population: 130, name: the <self.family> Brewery, owner: brewer, jobs: {foreman: 1, teamster: 1, laborer: 2}}
  quarry: {inherits: business, era: [1850, 1950], population: 100, name: "[field] Quarry", owner: stonemason, jobs: {foreman: 1, laborer: 4}}
  funeral_parlor: {inherits: business, era: [1875, 9999], population: 160, name: "<self.family>'s Funeral Parlor", owner: undertaker, jobs: {apprentice: 1}}
  drugstore: {inherits: business, era: [1875, 9999], population: 140, name: "<self.family>'s Drugstore", activities: [shopping, gossip], owner: druggist, jobs: {shop_clerk: 2}}
  photo_studio: {inherits: business, era: [1880, 1975], population: 170, name: the <self.family> Studio, owner: photographer, jobs: {apprentice: 1}}
  cannery: {inherits: business, era: [1890, 1972], population: 170, capacity: 30, name: "<self.family> Canning", owner: manufacturer, jobs: {foreman: 1, bookkeeper: 1, packer: 8}}
  hardware_store: {inherits: business, era: [1890, 9999], population: 130, name: "<self.family> Hardware", activities: shopping, owner: storekeeper, jobs: {shop_clerk: 2}}
  telephone_exchange: {inherits: business, era: [1898, 1961], population: 160, name: "<self.family> Telephone", owner: engineer, jobs: {lineman: 1, operator: 3}}
  garage: {inherits: business, weight: 2, era: [1912, 9999], population: 100, serves: 110, name: "<self.family>'s [Garage|Motors]", owner: car_dealer, jobs: {mechanic: 2, attendant: 1}}
  picture_house: {inherits: business, era: [1912, 9999], population: 160, name: "the [Bijou|Majestic|Orpheum|Rialto|Strand]", hours: [14, 23], capacity: 60, activities: shows, owner: theater_manager, jobs: {projectionist: 1, usher: 2}}
  speakeasy: {inherits: business, weight: 4, era: [1920, 1933], population: 100, name: "<self.family>'s back room", hours: [18, 24], admits: self.age >= 18, activities: [drinking, gambling], owner: bootlegger, jobs: {bartender: 1}}
  diner: {inherits: business, weight: 2, era: [1922, 9999], population: 100, serves: 110, name: "<self.owner.given>'s [Diner|Lunch Counter]", hours: [6, 22], activities: [dining, gossip], owner: restaurateur, jobs: {cook: 1, server: 2}}
  beauty_parlor: {inherits: business, era: [1922, 9999], population: 150, name: "<self.owner.given>'s Beauty Parlor", capacity: 10, activities: gossip, owner: hairdresser, jobs: {apprentice: 1}}
  bar: {inherits: business, weight: 2, era: [1934, 9999], population: 80, serves: 110, name: "[<self.family>'s Tap Room|the [tavern_sign]]", hours: [15, 24], admits: self.age >= 21, activities: [drinking, games], owner: innkeeper, jobs: {bartender: 2}}
  supermarket: {inherits: business, weight: 3, era: [1936, 9999], population: 150, name: "<self.family>'s Market", capacity: 40, activities: shopping, owner: grocer, jobs: {bookkeeper: 1, cashier: 4}}
  radio_station: {inherits: business, era: [1930, 9999], population: 200, name: "[Valley|Tri-County|<self.family>] Radio", owner: broadcaster, jobs: {reporter: 1, secretary: 1}}
  bowling_alley: {inherits: business, era: [1946, 9999], population: 190, name: "[Starlite|Lucky|<self.family>] Lanes", hours: [12, 23], capacity: 40, activities: games, owner: proprietor, jobs: {attendant: 2}}
  motel: {inherits: business, era: [1948, 9999], population: 190, name: "the [Blue Spruce|Sleepy Hollow|Wayside] Motel", owner: hotelier, jobs: {housekeeper: 2}}
  machine_shop: {inherits: business, era: [1938, 9999], population: 170, name: "<self.family> Tool & Die", owner: manufacturer, jobs: {foreman: 1, machinist: 6}}

occupations: # A higher level is a promotion, and pays more.
  pupil: {level: 0, hours: [8, 15], when: [self.age >= 6, self.age < 16]}
  farmer: {level: 2, hours: [5, 18], days: [mon, tue, wed, thu, fri, sat]}
  storekeeper: {level: 3, hours: [8, 19], days: [mon, tue, wed, thu, fri, sat]}
  blacksmith: {level: 3, hours: [7, 18]}
  miller: {level: 3, hours: [6, 17]}
  lumber_dealer: {level: 3}
  innkeeper: {level: 3, hours: [14, 24], days: [tue, wed, thu, fri, sat, sun], when: self.faith < 0.5}
  tanner: {level: 3}
  cooper: {level: 3}
  horse_dealer: {level: 3}
  baker: {level: 3, hours: [4, 13], days: [mon, tue, wed, thu, fri, sat]}
  butcher: {level: 3, days: [tue, wed, thu, fri, sat]}
  tailor: {level: 3}
  barber: {level: 2, when: self.sex == male, days: [tue, wed, thu, fri, sat]}
  doctor: {level: 4, when: [self.learning > 0.2, self.age >= 26]}
  lawyer: {level: 4, when: [self.learning > 0.1, self.age >= 25]}
  banker: {level: 5, hours: [9, 16], when: self.money > 0}
  editor: {level: 3, when: self.learning > 0}
  hotelier: {level: 3, hours: [10, 21]}
  brewer: {level: 4, when: self.faith < 0.5}
  stonemason: {level: 3}
  undertaker: {level: 3}
  druggist: {level: 3, when: self.learning > -0.2}
  photographer: {level: 2}
  manufacturer: {level: 5}
  engineer: {level: 4, when: self.learning > 0}
  car_dealer: {level: 3}
  theater_manager: {level: 3, hours: [14, 23], days: [wed, thu, fri, sat, sun]}
  bootlegger: {level: 4, hours: [18, 24], when: self.faith < 0.2}
  restaurateur: {level: 3, hours: [6, 15], days: [mon, tue, wed, thu, fri, sat]}
  hairdresser: {level: 2, when: self.sex == female, days: [tue, wed, thu, fri, sat]}
  grocer: {level: 4}
  broadcaster: {level: 3, hours: [6, 14]}
  proprietor: {level: 3, hours: [13, 23]}
  minister: {level: 3, days: [wed, thu, fri, sat, sun], when: [self.age >= 24, self.faith > 0.4]}
  judge: {level: 4, when: [self.age >= 40, self.learning > 0.2, self.standing >= 0]}
  principal: {level: 3, hours: [8, 16], when: [self.job == schoolteacher, "since(appoint, self) >= 6"]}
  schoolteacher: {level: 2, hours: [8, 16], when: [self.age >= 18, self.learning > 0.1]}
  librarian: {level: 2, when: [self.age >= 20, self.learning > 0.3]}
  station_agent: {level: 2, when: self.age >= 28}
  town_clerk: {level: 2, when: [self.age >= 21, self.learning > 0]}
  constable: {level: 2, hours: [12, 22], when: [self.age >= 21, self.standing >= 0]}
  postal_clerk: {level: 2, when: self.age >= 25}
  mail_carrier: {hours: [7, 15], when: self.age >= 16}
  sexton: {days: [thu, fri, sat, sun], when: self.age >= 16}
  foreman: {level: 2, hours: [7, 18], when: [self.job != none, "since(hire, self) >= 6"]}
  millwright: {level: 2, when: [self.job != none, "since(hire, self) >= 5"]}
  farrier: {level: 2, when: [self.job != none, "since(hire, self) >= 4"]}
  bookkeeper: {level: 2, when: [self.job != none, self.learning > -0.3, "since(hire, self) >= 4"]}
  reporter: {level: 2, when: [self.age >= 20, self.learning > 0]}
  nurse: {level: 2, when: [self.age >= 20, self.learning > -0.2]}
  mechanic: {level: 2, when: self.age >= 22}
  machinist: {level: 2, hours: [7, 16], when: self.age >= 18}
  lineman: {level: 2, when: [self.age >= 20, self.sex == male]}
  projectionist: {level: 2, hours: [14, 23], days: [wed, thu, fri, sat, sun], when: self.age >= 22}
  bartender: {hours: [16, 24], days: [tue, wed, thu, fri, sat], when: self.age >= 21}
  apprentice: {when: self.age < 26}
  farmhand: {hours: [5, 18], days: [mon, tue, wed, thu, fri, sat]}
  mill_hand: {hours: [6, 17]}
  cook: {hours: [11, 21], days: [tue, wed, thu, fri, sat]}
  usher: {hours: [16, 23], days: [wed, thu, fri, sat, sun]}
  server: {hours: [6, 15], days: [mon, tue, wed, thu, fri, sat]}
  shop_clerk: {days: [mon, tue, wed, thu, fri, sat]}
  sawyer: {hours: [7, 17], when: self.sex == male}
  laborer: {hours: [7, 17], when: self.sex == male}
  teamster: {hours: [6, 17], when: self.sex == male}
  porter: {hours: [7, 19]}
  stable_hand: {hours: [6, 17]}
  dressmaker: {when: self.sex == female}
  secretary: {hours: [9, 17]}
  teller: {hours: [9, 16]}
  printer: {hours: [4, 13]}
  housekeeper: {hours: [7, 15]}
  packer: {hours: [7, 17]}
  operator: {hours: [8, 18]}
  attendant: {hours: [12, 21]}
  cashier: {days: [tue, wed, thu, fri, sat]}

behaviours:
  get_acquainted: # Each comes a step nearer to what they will think of the other in the end.
    - {when: "not grudge(agent, recipient)", do: "friendship(agent, recipient) = 0.6 * friendship(agent, recipient) + 11 * chemistry(agent, recipient) + 9 * affinity(agent, recipient) + 1"}
    - {when: "not grudge(recipient, agent)", do: "friendship(recipient, agent) = 0.6 * friendship(recipient, agent) + 11 * chemistry(recipient, agent) + 9 * affinity(agent, recipient) + 1"}
  take_a_fancy:
    - romance(agent, recipient) = 0.4 * romance(agent, recipient) + 16 * chemistry(agent, recipient) + 8 * affinity(agent, recipient) + 6
    - romance(recipient, agent) = 0.4 * romance(recipient, agent) + 16 * chemistry(recipient, agent) + 8 * affinity(agent, recipient) + 6
  take_offense: ["grudge(recipient, agent) = true", "friend(recipient, agent) = false", "friendship(recipient, agent) -= 10"]
  make_peace:
    - enemy(agent, recipient) = false
    - grudge(agent, recipient) = false
    - grudge(recipient, agent) = false
  start_courting: ["sweetheart(agent, recipient) = true", "suitor(agent, recipient) = true", "romance(agent, recipient) += 8", "romance(recipient, agent) += 8"]
  end_marriage: ["spouse(agent, recipient) = false", "former_spouse(agent, recipient) = true", "romance(agent, recipient) -= 30"]
  part_ways: ["sweetheart(agent, recipient) = false", "suitor(agent, recipient) = false", "suitor(recipient, agent) = false", "spurned(recipient, agent) = true", "spurned(agent, recipient) = true"]
  move_out: [{first_of: [{when: agent.sex == male, do: agent.house_hunting = true}, recipient.house_hunting = true]}]
  settle_in: [agent.home = place, spouse(agent).home = place, agent.house_hunting = false, spouse(agent).house_hunting = false]

actions:
  # Coming and going.
  arrive:
    roles: [agent, recipient, place]
    tags: [arrival]
    founding: world.size / 32
    rate: 0.1 + 0.05 * max(0, world.size * growth(year) - population)
    cast:
      agent: {new: person, age: [21, 36], set_up: [agent.sex = male, agent.purse += 20]}
      recipient: {new: person, like: agent, age: [19, 32], set_up: recipient.sex = female}
      place: {new: home}
    do: ["spouse(agent, recipient) = true", "romance(agent, recipient) = 30", "romance(recipient, agent) = 30", "friendship(agent, recipient) += 15", "friendship(recipient, agent) += 15", {use: settle_in}]
    asks: {}
    text:
      - when: step == 1
        text:
          - <agent> and <agent.their> wife, <recipient>, unhitched their oxen by the river and said that this would do.
          - <recipient> refused to go one mile farther, so <recipient.their> husband, <agent>, began cutting logs.
          - <agent> and <agent.their> wife, <recipient>, came from [origin] with [baggage].
          - <agent> and <recipient>, a month married, staked a claim on the high ground.
          - <agent> and <recipient> broke an axle at the ford, and took it for a sign.
          - <recipient> planted an apple seed before the wagon was unloaded, and <recipient.their> husband, <agent>, understood that they were staying.
          - <agent> had bought a town lot from a man in Boston. <agent.Their> wife, <recipient>, was the first to see that there was no town.
          - <agent> and <agent.their> wife, <recipient>, poled up the river on a raft with a cow.
      - otherwise: true
        text:
          - <agent> and <agent.their> wife, <recipient>, came from [origin] with [baggage].
          - <recipient> and <recipient.their> husband, <agent>, arrived [transport] and settled at <place>.
          - <agent> and <agent.their> wife, <recipient>, were bound for [destination] when their money ran out here.
  arrive_alone:
    roles: [agent]
    tags: [arrival]
    founding: world.size / 50
    rate: 0.2 + 0.06 * max(0, world.size * growth(year) - population)
    cast: {agent: {new: person, age: [18, 30]}}
    do: agent.house_hunting = true
    asks: {}
    text:
      - <agent> came from [origin] with [baggage].
      - <agent> arrived [transport], knowing nobody.
      - <agent> stopped for one night on the way to [destination], and stayed.
      - <agent> turned up [transport] and never said much about where from.
  leave:
    roles: [agent]
    tags: [departure]
    rate: 0.2
    when: ["since(arrival, agent) > 3", agent.age >= 18, agent.age < 40, children(agent) == 0, not agent.expecting, spouse(agent) == nobody, sweetheart(agent) == nobody, agent.work.owner != agent]
    chance: 0.05 + 3 * max(0, population / (world.size * growth(year)) - 0.97) - 0.05 * agent.hearth
    do: agent.present = false
    label: Leave town for good
    asks: {agent: "There is not much for you here. Will you leave town for good?"}
    text:
      - <agent> left for [destination], promising to write.
      - <agent> went to try <agent.their> luck in [destination], and did not come back.
      - {when: agent.job == none, text: "Finding no work in <town.name>, <agent> left for [destination]."}
      - {when: agent.learning > 0.5, text: "<agent> went away to study, and came home only in letters."}
  move:
    roles: [agent, place]
    rate: 1.5
    when: [agent.age >= 18, agent.house_hunting or agent.home == nobody]
    cast: {place: {from: home, when: dwellers(place) == 0}}
    do: [{use: settle_in}]
    label: Take the empty house at <place>
    asks: {agent: "The <place.kind> at <place> is standing empty. Will you take it?"}
    text:
      - {when: spouse(agent) != nobody, text: ["<agent> and <spouse(agent)> set up house at <place>.", "<agent> and <spouse(agent)> took the empty <place.kind> at <place>."]}
      - {otherwise: true, text: [<agent> moved into <place>., <agent> took the empty <place.kind> at <place>.]}
  build:
    roles: [agent, place]
    rate: 1
    when: [agent.age >= 18, agent.house_hunting or agent.home == nobody, vacancy == nobody]
    cast: {vacancy: {from: home, when: dwellers(vacancy) == 0}, place: {new: home}}
    do: [{use: settle_in}]
    label: Build a house
    asks: {agent: "There is no house to be had. Will you build one?"}
    text:
      - {when: spouse(agent) != nobody, text: ["<agent> and <spouse(agent)> built <a> <place.kind> at <place>.", "The neighbors helped <agent> and <spouse(agent)> raise <a> <place.kind> at <place>."]}
      - {otherwise: true, text: [<agent> built <a> <place.kind> at <place>., <agent> put up <a> <place.kind> of <agent.their> own at <place>.]}
  bring_children:
    roles: [child]
    quiet: true
    after: [move, build]
    cast: {agent: {was: agent}, child: {from: children, of: agent, every: true}}
    when: [child.age < 18, agent.sex == female or spouse(agent) != nobody]
    do: child.home = agent.home
  bring_stepchildren:
    roles: [child]
    quiet: true
    after: [move, build]
    cast: {agent: {was: agent}, child: {from: children, of: spouse(agent), every: true}}
    when: child.age < 18
    do: child.home = agent.home
  take_in:
    roles: [agent, child]
    rate: 1
    cast:
      child: {from: person, when: child.age < 16}
      adult: {from: dwellers, of: child.home, when: adult.age >= 18}
      agent: {from: person, when: [agent.age >= 21, agent.age < 70, room(agent.home) > 0], best: "agent.hearth - kinship(agent, child)"}
    when: adult == nobody
    do: [child.home = agent.home, "friendship(child, agent) += 25", "friendship(agent, child) += 25", agent.standing += 1]
    asks: {agent: "<child> has nobody left at home. Will you take <child.them> in?"}
    text:
      - {when: "child_of(child, agent)", text: "<child> went to live with <child.their> [agent.parent], <agent>."}
      - {otherwise: true, text: ["With nobody left at home, <child> was taken in by <agent>.", "<agent> made up a bed for <child>, who had nobody else."]}
  pull_down:
    roles: [place]
    quiet: true
    rate: 0.15
    cast: {place: {from: home}}
    when: dwellers(place) == 0
    do: place.present = false

  # Birth and death.
  conceive:
    roles: [mother, father]
    tags: [conception]
    quiet: true
    rate: 0.45
    when: [mother.sex == female, mother.age >= 18, mother.age < 43, not mother.expecting, room(mother.home) > 0, father.sex == male]
    cast: {father: {is: spouse(mother)}}
    chance: fertility(year) * (1 + 0.3 * mother.hearth) * min(1.2, 5 - 4 * population / (world.size * growth(year)))
    do: mother.expecting = true
  conceive_in_secret:
    roles: [mother, father]
    tags: [conception]
    quiet: true
    rate: 0.2
    when: [mother.sex == female, mother.age < 43, not mother.expecting, spouse(mother) != nobody]
    cast: {father: {is: lover(mother)}}
    do: mother.expecting = true
  birth:
    roles: [mother, child]
    after: conception
    delay: 0.75
    cast:
      father: {was: father}
      child:
        new: person
        like: mother
        parents: [mother, father]
        set_up:
          - child.purse = 0
          - first_of:
              - when: ["not spouse(mother, father)", "not former_spouse(mother, father)", spouse(mother) != nobody]
                do: [child.secret_father = father, child.named_for = spouse(mother)]
              - child.named_for = father
    when: mother.expecting
    do: [mother.expecting = false, child.home = mother.home, "friendship(mother, child) = 30", "friendship(child, mother) = 30"]
    asks: {}
    text:
      - {when: child.secret_father != nobody, text: "<mother> had a [child.offspring], <child>. Nobody remarked aloud on the likeness to <father>."}
      - {when: [child.secret_father == nobody, not father.present], text: "<mother> had a [child.offspring], <child>, who would never know <child.their> father."}
      - when: [child.secret_father == nobody, father.present]
        text:
          - <mother> and <father> had a [child.offspring], <child>.
          - <child> was born to <mother> and <father> [weather].
          - A [child.offspring], <child>, was born to <mother> and <father>.
          - {when: children(mother) == 1, text: "<mother> and <father> had their first child, and named <child.them> <child.given>."}
          - {when: children(mother) >= 5, text: "<mother> and <father> found room for one more: a [child.offspring], <child>."}
  sicken: # Someone with a secret is given time for their last words.
    roles: [agent]
    quiet: true
    instead_of: death
    when: not agent.dying
    do: agent.dying = true
  last_words:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [confession]
    after: sicken
    cast: {tale: {is: "tale_of(agent, secret, agent)"}, recipient: {from: friendship, best: "friendship(agent, recipient)", when: [recipient.age >= 18, "not knows(recipient, tale)"]}}
    chance: 0.6 + 0.4 * agent.faith
    passes: tale
    seen: 0
    asks: {}
    text:
      - "Near the end, <agent> sent for <recipient>, and confessed that <agent.they> <tale.deed>."
      - "<agent> could not die with it unsaid. <agent.They> caught <recipient> by the sleeve, and whispered that <agent.they> <tale.deed>."
  death:
    roles: [agent]
    rate: if(agent.dying, 60, mortality(agent.age))
    refuses: {agent: "agent.age >= 62 and not agent.dying and happened(secret, agent)"}
    cast: {survivor: {is: spouse(agent)}}
    do:
      - survivor.purse += agent.purse / 2
      - agent.present = false
      - when: survivor != nobody
        chance: 0.6
        text:
          - {when: "romance(survivor, agent) >= 15", text: ["<survivor> went on laying two places at the table.", "<survivor> kept <agent.their> coat on its hook by the door.", "<survivor> walked out to the grave every Sunday."]}
          - {when: "romance(survivor, agent) < 0", text: "<survivor> wore black for exactly as long as was expected."}
          - {otherwise: true, text: "<agent.They> left a [survivor.mate], <survivor>."}
    asks: {}
    text:
      - {when: agent.age == 0, text: [<agent> died before <agent.their> first birthday., <agent> did not live out <agent.their> first year.]}
      - {when: [agent.age >= 1, agent.age < 16], text: "<agent> died of [childhood_illness], aged <agent.age>."}
      - {when: [agent.age >= 16, agent.age < 62], text: ["<agent> died of [illness] at <agent.age>.", "<agent> [accident], aged <agent.age>."]}
      - when: agent.age >= 62
        text:
          - <agent> died in <agent.their> sleep at <agent.age>.
          - <agent> died of [illness], aged <agent.age>.
          - <agent> died [weather], aged <agent.age>.
          - {when: agent.standing >= 3, text: "<agent> died at <agent.age>, and the whole town turned out for the funeral."}
          - {when: agent.standing <= -3, text: "<agent> died at <agent.age>. It was a short funeral."}
          - {when: agent.age >= 88, text: "<agent> died at <agent.age>, having outlived everyone who could contradict <agent.their> stories."}
  learn_the_truth:
    roles: [agent, father]
    tags: [scandal]
    rate: 0.1
    when: [agent.secret_father != nobody, agent.age >= 16]
    cast: {father: {is: agent.secret_father}}
    do: [agent.secret_father = nobody, father.standing -= 2]
    asks: {}
    text:
      - <agent> found a bundle of letters in the attic, and learned that <agent.their> real father was <father>.
      - Somebody finally told <agent> why <agent.they> had the same chin as <father>.

  # Things to hide. What is `provided` has to hold of a lie about them too, and their `when` only of the truth.
  embezzle:
    roles: [agent, recipient]
    tags: [secret, wrong, unnoticed, vice]
    rate: 0.014
    cast: {recipient: {is: agent.work.owner}}
    provided: [agent.age >= 18, "not spouse(agent, recipient)"]
    when: [agent.money > 0.1, "not happened(embezzle, agent)"]
    do: [agent.purse += 15, recipient.purse -= 15]
    news: 8
    seen: 0.2
    hidden_from: [recipient]
    believed: &disgrace ["friendship(self, agent) -= 7", agent.standing -= 0.1, {when: self == recipient, do: ["friendship(self, agent) -= 15"]}]
    recalled: helped <agent.themself> from <recipient>'s cash box
    label: Rob <recipient>'s cash box
    asks: {agent: "<recipient> never counts the cash box. Will you help yourself?"}
    text: ["<agent> began borrowing from <recipient>'s cash box, and meant at first to put it back.", "<agent> found that <recipient> never checked the figures, and made a little something by it."]
  cheat:
    roles: [agent, recipient]
    tags: [secret, wrong, unnoticed, vice]
    rate: 0.006
    cast: {recipient: {from: friendship}}
    provided: [agent.age >= 18, recipient.age >= 18, "not couple(agent, recipient)", "kinship(agent, recipient) > 2"]
    when: [agent.money + agent.pleasure > 0.2, "not happened(cheat, agent)"]
    do: [agent.purse += 10, recipient.purse -= 10]
    news: 7
    seen: 0.2
    hidden_from: [recipient]
    believed: *disgrace
    recalled: cheated <recipient> at cards
    label: Cheat <recipient> at cards
    asks: {agent: "<recipient> plays cards badly, and trusts you. Will you cheat?"}
    text: ["<agent> won a month's wages from <recipient>, with a fifth ace.", "<agent> marked a deck with a thumbnail, and asked <recipient> over for a friendly game."]
  move_the_stakes:
    roles: [agent, recipient]
    tags: [secret, wrong, unnoticed, vice]
    rate: 0.005
    cast: {recipient: {from: neighbours}}
    provided: [agent.age >= 21, recipient.age >= 21, agent.home != recipient.home, "not couple(agent, recipient)"]
    when: [agent.money + agent.pride > 0.2, "not happened(move_the_stakes, agent)"]
    do: agent.purse += 5
    news: 6
    seen: 0.2
    hidden_from: [recipient]
    believed: *disgrace
    recalled: moved <recipient>'s boundary stakes
    label: Move <recipient>'s boundary stakes
    asks: {agent: "Nobody remembers quite where your land ends and <recipient>'s begins. Will you move the stakes?"}
    text: ["One moonless night, <agent> moved <recipient>'s boundary stakes by eleven feet.", "<agent> went out with a lantern and a mallet, and by morning <recipient>'s lot was a little smaller."]
  rob_the_plate:
    roles: [agent]
    tags: [secret, wrong, vice]
    rate: 0.005
    provided: [agent.age >= 18, provider(weddings) != nobody]
    when: [agent.purse < 25, "not happened(rob_the_plate, agent)"]
    do: agent.purse += 8
    news: 7
    seen: 0.2
    believed: ["friendship(self, agent) -= 7 + 5 * self.faith", agent.standing -= 0.1]
    recalled: stole from the collection plate
    label: Rob the collection plate
    asks: {agent: "You are short this month, and it is your turn to carry the collection plate. Will you dip into it?"}
    text: ["<agent> put a dime in the collection plate, and took out five dollars.", "<agent> was trusted to count the collection, and counted some of it into <agent.their> own pocket."]

  # Talk. A lie is told in the same words as gossip, so that the listener cannot tell them apart.
  pass_it_on:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [rumour]
    rate: 0.3
    cast: {recipient: {from: here}}
    provided: &worth_telling
      - agent.age >= 16
      - tale.agent != nobody and tale.agent != agent and tale.recipient != agent or is_about(tale, wrong) and tale.recipient == agent
      - not hushed(agent, tale.agent)
      - recipient.age >= 16 and recipient != tale.agent and not knows(recipient, tale)
      - recipient != tale.recipient or is_about(tale, unnoticed)
    passes: tale
    seen: 0.03
    label: "Tell <recipient> that <tale>"
    asks: {agent: &tell_it "<recipient> has not heard that <tale>. Will you pass it on?"}
    text: "[told]"
  tell_a_friend:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [rumour]
    rate: 0.3
    cast: {recipient: {from: friendship, when: "friendship(agent, recipient) >= 10"}}
    provided: *worth_telling
    passes: tale
    seen: 0
    label: "Tell <recipient> that <tale>"
    asks: {agent: *tell_it}
    text: "[told]"
  carry_it_home: # To whoever it concerns most.
    roles: [agent, recipient]
    with: {tale: news}
    tags: [rumour]
    rate: 0.06
    cast: {recipient: {is: "if(is_about(tale, affair), spouse(tale.agent), if(tale.recipient != nobody, tale.recipient, tale.agent.work.owner))"}}
    provided: *worth_telling
    when: ["is_about(tale, secret)", tale.agent.present, "friendship(agent, recipient) > friendship(agent, tale.agent) + 8"]
    passes: tale
    seen: 0
    label: "Tell <recipient> that <tale>"
    asks: {agent: "<recipient> has a right to know that <tale>. Will you be the one to say it?"}
    text: ["<agent> thought that <recipient> ought to know that <tale>.", "<agent> called on <recipient>, as a friend, to say that <tale>."]
  start_a_story:
    roles: [agent, recipient]
    with: {tale: lie}
    tags: [rumour, lie, secret, wrong, unnoticed]
    looks_like: tell_a_friend
    rate: 0.05
    cast:
      victim: {from: friendship, best: "-friendship(agent, victim)", when: victim.age >= 18}
      recipient: {from: friendship, when: ["friendship(agent, recipient) >= 10", recipient.age >= 16]}
    provided:
      - agent.age >= 18 and victim != nobody and friendship(agent, victim) <= -10
      - is_about(tale, secret) and is_false(tale) and tale.recipient != agent
      - recipient != tale.agent and recipient != tale.recipient and not knows(recipient, tale)
    chance: if(happened(lie, agent), 0.1, 0.25 - 0.25 * agent.faith) + if(grudge(agent, victim), 0.2, 0)
    passes: tale
    news: 8
    seen: 0
    believed: ["friendship(self, agent) -= 12", agent.standing -= 0.2, {when: self == tale.agent, do: ["grudge(self, agent) = true"]}]
    recalled: made up the story that <tale>
    label: "Lie to <recipient> that <tale>"
    asks: {agent: "You would like to see <tale.agent> brought low. Will you tell <recipient> that <tale>, though it is not so?"}
    text: "[told]"
    aside: "[It was a lie|There was not a word of truth in it|It was pure invention]: <agent.given> [had never liked|had a score to settle with|could not abide] <tale.agent.given>."
  let_slip:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [confession]
    rate: 0.02
    cast: {tale: {is: "tale_of(agent, secret, agent)"}, recipient: {from: close}}
    provided: [recipient.age >= 18, "not knows(recipient, tale)", "not is_about(tale, lie)"]
    passes: tale
    seen: 0
    label: "Confide in <recipient> that you <tale.deed>"
    asks: {agent: "You have never told <recipient> that you <tale.deed>. Will you now?"}
    text: ["Late one night, <agent> told <recipient> that <agent.they> <tale.deed>.", "<agent> swore <recipient> to silence, and admitted that <agent.they> <tale.deed>."]
  speak_up:
    roles: [agent, recipient]
    with: {tale: doubted}
    tags: [denial]
    rate: 0.1
    cast: {recipient: {from: friendship, best: "friendship(agent, recipient) + if(happened(verdict, recipient, tale.agent), 99, 0)", when: "believes(recipient, tale) >= 0.5"}}
    provided: [agent.age >= 16, "tale.agent == agent or tale.recipient == agent or friendship(agent, tale.agent) >= 15", "began(agent, tale) != agent", recipient != tale.agent]
    denies: tale
    seen: 0
    label: "Tell <recipient> it is false that <tale>"
    asks: {agent: "<recipient> believes that <tale>. Will you say that it is not so?"}
    text:
      - {when: tale.agent == agent, text: "<agent> went to <recipient>, and swore it was not true that <agent.they> <tale.deed>."}
      - {otherwise: true, text: ["<agent> told <recipient> flatly that it was not true that <tale>.", "<agent> would not have it said that <tale>, and told <recipient> so."]}
  own_up:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [confession]
    rate: 0.04
    cast: {tale: {is: "tale_of(agent, lie, agent)"}, recipient: {from: person, when: "happened(verdict, recipient, tale.tale.agent) and believes(recipient, tale.tale) >= 0.5"}}
    passes: tale
    seen: 0.5
    label: Own up to <recipient>
    asks: {agent: "Your story has done <tale.tale.agent> real harm. Will you tell <recipient> that you made it up?"}
    text: "<agent> could bear it no longer, and admitted to <recipient> that <agent.they> <tale.deed>."

  # What people do about what they have heard. A `verdict` is any of it, and a `judgment` changes a life.
  cut:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [verdict, slight]
    rate: 0.1
    cast: {recipient: {from: friend, when: "believes(agent, wrong, recipient) >= 0.5"}, tale: &their_wrong {is: "tale_of(agent, wrong, recipient)"}}
    provided: &unanswered [agent.age >= 18, "salience(agent, tale) > 0", "not happened(verdict, agent, recipient)", "source(agent, tale) != recipient"]
    do: ["friend(agent, recipient) = false", "friend(recipient, agent) = false", "friendship(recipient, agent) -= 12"]
    passes: tale
    seen: 0
    label: Drop <recipient>
    asks: {agent: "You believe that your friend <tale>. Will you have nothing more to do with <recipient.them>?"}
    text: ["<agent> stopped calling on <recipient>, and when pressed said that <agent.they> could not be friends with someone who <tale.deed>.", "<agent> cut <recipient> dead on Main Street, being sure that <tale>."]
  let_go:
    roles: [agent, recipient, place]
    with: {tale: news}
    tags: [verdict, judgment, harm]
    rate: 0.5
    cast: {place: {is: agent.work}, recipient: {from: staff, of: place, when: [place.owner == agent, "believes(agent, wrong, recipient) >= 0.5"]}, tale: *their_wrong}
    provided: *unanswered
    do: [recipient.work = nobody, {use: take_offense}]
    passes: tale
    seen: 0
    label: Dismiss <recipient> over it
    asks: {agent: "You believe that <tale>, and <recipient.they> works for you. Will you dismiss <recipient.them>?"}
    text:
      - {when: "tale.recipient == agent and is_about(tale, embezzle)", text: "<agent> dismissed <recipient> from <place> as a thief, and bought a lock for the cash box."}
      - {otherwise: true, text: ["<agent> dismissed <recipient> from <place>, saying that there was no room there for someone who <tale.deed>.", "<agent> had <recipient>'s wages counted out and waiting. <place> could not keep on a person who <tale.deed>."]}
  call_it_off:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [verdict, judgment, romantic]
    rate: 1
    cast: {recipient: {is: sweetheart(agent)}, tale: *their_wrong}
    provided: *unanswered
    do: [{use: part_ways}]
    passes: tale
    seen: 0
    label: Break with <recipient> over it
    asks: {agent: "You believe that <tale>. Will you call off the wedding?"}
    text: "<agent> broke with <recipient>. <agent.They> could never marry someone who <tale.deed>."
  cast_off:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [verdict, judgment]
    rate: 0.4
    cast: {recipient: {is: spouse(agent)}, tale: {is: "tale_of(agent, affair, recipient)"}}
    provided: *unanswered
    when: ["not happened(find_out, agent, recipient)", tale.recipient != agent]
    chance: ease_of_divorce(year) + 0.3 * agent.pride
    refuses: {agent: agent.faith > 0.7}
    do: [{use: end_marriage}, {use: move_out}]
    passes: tale
    seen: 0
    label: Divorce <recipient> over it
    asks: {agent: "You believe that <tale>. Will you end your marriage?"}
    text: ["<agent> divorced <recipient>, and told the judge that <recipient.they> <tale.deed>.", "<agent> would not stay married to someone who <tale.deed>. Nothing that <recipient> said made any difference."]
  disinherit:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [verdict, judgment]
    rate: 0.2
    cast: {recipient: {from: children, of: agent, when: "believes(agent, wrong, recipient) >= 0.5"}, tale: *their_wrong}
    provided: *unanswered
    when: [agent.age >= 45, agent.work.owner == agent or agent.purse >= 60]
    do: ["disowned(agent, recipient) = true", {use: take_offense}]
    passes: tale
    seen: 0
    label: Disinherit <recipient>
    asks: {agent: "You believe that your [recipient.offspring] <tale>. Will you change your will?"}
    text:
      - {when: agent.work.owner == agent, text: "<agent> struck <recipient> out of the will. <agent.work> was not going to a [recipient.offspring] who <tale.deed>."}
      - {otherwise: true, text: "<agent> struck <recipient> out of the will. Not a cent was going to a [recipient.offspring] who <tale.deed>."}
  take_umbrage:
    roles: [agent, recipient]
    with: {tale: news}
    tags: [verdict, harm]
    rate: 0.25
    cast: {tale: {is: "tale_of(agent, unnoticed, anyone, agent)"}, recipient: {is: tale.agent}}
    provided: *unanswered
    when: [agent.pride > -0.4, "not is_about(tale, lie)", "not enemy(agent, recipient)", "not couple(agent, recipient)"]
    do: ["enemy(agent, recipient) = true", "grudge(agent, recipient) = true", "friend(agent, recipient) = false", {use: take_offense}]
    passes: tale
    seen: 0
    label: Have it out with <recipient>
    asks: {agent: "You believe that <recipient> has wronged you behind your back. Will you make an enemy of <recipient.them>?"}
    text: ["<agent> stood in <recipient>'s yard and shouted that <agent.they> knew all about it. From that day they were enemies.", "<agent> called <recipient> a sneak and a cheat in front of the whole street, and it was war."]
  make_amends:
    roles: [agent, recipient]
    with: {tale: doubted}
    tags: [denial, peace]
    rate: 0.25
    cast: {recipient: {is: tale.agent}}
    provided: ["happened(verdict, agent)", "happened(verdict, agent, recipient)", "not happened(make_amends, agent, recipient)", "believes(agent, secret, recipient) < 0.5"]
    do: [{use: make_peace}, "disowned(agent, recipient) = false", "spurned(recipient, agent) = false", "friendship(recipient, agent) += 15", recipient.standing += 2]
    denies: tale
    seen: 1
    label: Beg <recipient>'s pardon
    asks: {agent: "You no longer believe that <tale>. Will you say so in public, and beg <recipient.their> pardon?"}
    text: ["<agent> stood up in front of everybody, said it had never been true that <tale>, and begged <recipient.their> pardon.", "<agent> went to <recipient>, hat in hand, and afterwards told the whole town it was not true that <tale>."]

  # Meetings, which are no events.
  meet:
    roles: [agent, recipient]
    quiet: true
    rate: 3
    when: agent.age >= 4
    cast: {recipient: {from: here}}
    do: [{use: get_acquainted}]
  call_on:
    roles: [agent, recipient]
    quiet: true
    rate: 1.5
    cast: {recipient: {from: friendship}}
    do: [{use: get_acquainted}]
  lean_on_the_fence:
    roles: [agent, recipient]
    quiet: true
    rate: 0.4
    when: agent.age >= 4
    cast: {recipient: {from: neighbours}}
    do: [{use: get_acquainted}]
  join_the_staff:
    roles: [agent, recipient]
    quiet: true
    after: hire
    cast: {recipient: {from: staff, of: agent.work, every: true}}
    do: ["colleague(agent, recipient) = true", {use: get_acquainted}]
  lose_touch:
    roles: [agent, recipient]
    quiet: true
    rate: 0.3
    when: [agent.age >= 16, agent.work != recipient.work]
    cast: {recipient: {from: colleague}}
    do: colleague(agent, recipient) = false
  notice: # Romance is only between adults who are not close kin, and every other romantic action starts from it.
    roles: [agent, recipient]
    quiet: true
    rate: 1
    when: [agent.age >= 18, agent.age < 60, spouse(agent) == nobody, recipient.sex != agent.sex, recipient.age >= 18, abs(agent.age - recipient.age) <= 9, spouse(recipient) == nobody, "kinship(agent, recipient) > 5"]
    do: [{use: take_a_fancy}, {use: get_acquainted}]
  let_the_eye_wander:
    roles: [agent, recipient]
    quiet: true
    rate: 0.3
    when: [agent.age >= 18, agent.age < 60, recipient.sex != agent.sex, recipient.age >= 18, abs(agent.age - recipient.age) <= 12, "kinship(agent, recipient) > 5"]
    cast: {recipient: {from: friendship}}
    do: [{use: take_a_fancy}]
  grow_used:
    roles: [agent, recipient]
    quiet: true
    rate: 0.2
    cast: {recipient: {is: spouse(agent)}}
    do: romance(agent, recipient) = 0.7 * romance(agent, recipient) + 9 * affinity(agent, recipient) + 4 * chemistry(agent, recipient) + 2

  # Friends.
  pay_a_call: # This and the next are seldom worth a line, unless a player means to make a friend or a match.
    roles: [agent, recipient]
    tags: [friendly]
    rate: 0.001
    when: [agent.age >= 12, agent.home != recipient.home, "not grudge(recipient, agent)"]
    cast: {recipient: {from: friendship}}
    do: ["friendship(agent, recipient) += 6", "friendship(recipient, agent) += 6"]
    label: Pay <recipient> a call
    asks: {agent: "You have not seen <recipient> for a while. Will you call?"}
    text: ["<agent> called on <recipient> with a jar of something, and stayed to supper.", "<agent> spent an evening on <recipient>'s porch, and both were the better for it."]
  make_eyes:
    roles: [agent, recipient]
    tags: [romantic]
    rate: 0.002
    when: [agent.age >= 18, spouse(agent) == nobody, recipient.sex != agent.sex, recipient.age >= 18, abs(agent.age - recipient.age) <= 15, "kinship(agent, recipient) > 5", "not couple(agent, recipient)"]
    cast: {recipient: {from: friendship}}
    do: [{use: take_a_fancy}, "romance(agent, recipient) += 12"]
    label: Make eyes at <recipient>
    asks: {agent: "<recipient> is looking very well lately. Will you let it show?"}
    text: ["<agent> began finding reasons to pass <recipient>'s door.", "<agent> looked at <recipient> all through the sermon, and could not have said what it was about."]
  befriend:
    roles: [agent, recipient]
    tags: [friendly]
    rate: 0.12
    when: [agent.age >= 6, "friendship(agent, recipient) >= 18", "friendship(recipient, agent) >= 14", abs(agent.age - recipient.age) <= 3 + agent.age / 4, "not close(agent, recipient)", "kinship(agent, recipient) > 2", "not grudge(recipient, agent)", "not grudge(agent, recipient)"]
    cast: {recipient: {from: friendship}}
    do: ["friend(agent, recipient) = true", "friend(recipient, agent) = true"]
    label: Make a friend of <recipient>
    asks: {agent: "You get on well with <recipient>. Will you make a friend of <recipient.them>?", recipient: "<agent> has been seeking out your company. Will you be friends?"}
    text:
      - {when: "min(agent.age, recipient.age) < 15", text: ["<agent> and <recipient> swore to be friends for life, and spat on it.", "<agent> and <recipient> [built a raft|dammed the creek|raided an orchard|dug for gold behind the church] together, and were inseparable afterwards.", "<agent> let <recipient> in on a secret hiding place."]}
      - when: min(agent.age, recipient.age) >= 15
        text:
          - <agent> and <recipient> became friends over [pastime].
          - <agent> and <recipient> fell into the habit of [habit].
          - {when: [agent.work == recipient.work, agent.work != nobody, agent.age >= 17], text: "Working side by side at <agent.work>, <agent> and <recipient> became fast friends."}
          - {when: [agent.faith > 0.4, recipient.faith > 0.4], text: "<agent> and <recipient> shared a hymnbook, and then most other things."}
          - {when: [agent.learning > 0.4, recipient.learning > 0.4], text: "<agent> lent <recipient> a book, got it back, and knew that this was a friend."}
          - {when: [agent.pleasure > 0.4, recipient.pleasure > 0.4], text: "<agent> and <recipient> were the last to leave a dance, and were friends from then on."}
  dote:
    roles: [agent, recipient]
    tags: [friendly]
    rate: 0.015
    when: [agent.age >= 14, "friendship(agent, recipient) >= 16", "friendship(recipient, agent) <= 0", recipient.age >= 14, abs(agent.age - recipient.age) <= 15, "not close(agent, recipient)", "kinship(agent, recipient) > 2", "not grudge(agent, recipient)"]
    cast: {recipient: {from: friendship}}
    do: friend(agent, recipient) = true
    label: Make much of <recipient>
    asks: {agent: "You admire <recipient>, who hardly knows that you exist. Will you go after <recipient.their> friendship?"}
    text:
      - <agent> began calling <recipient> <agent.their> dearest friend, which was news to <recipient>.
      - <agent> began to dress like <recipient>, and to quote <recipient.them> at meals.
      - <agent> saved a seat for <recipient> at every town meeting. It was seldom sat in.
      - <agent> took to dropping in on <recipient>, who took to being out.
      - <agent> decided that <recipient> was the finest company in town. <recipient> could never recall <agent.their> name.
  do_a_favor:
    roles: [agent, recipient]
    tags: [kindness]
    rate: 0.08
    when: [agent.age >= 16, "not friend(recipient, agent)", "not happened(do_a_favor, agent, recipient)"]
    cast: {recipient: {from: friend}}
    do: [agent.standing += 1, "friendship(recipient, agent) += 4"]
    label: Do <recipient> a good turn
    asks: {agent: "<recipient> is in trouble, and would never ask. Will you help?"}
    text:
      - <agent> sat up nine nights with <recipient> through a fever.
      - <agent> spent a week mending <recipient>'s roof, and would take nothing for it.
      - <agent> quietly paid off what <recipient> owed at the store.
      - <agent> searched two days in the rain for <recipient>'s dog, and found it.
  snub:
    roles: [agent, recipient]
    tags: [slight]
    rate: 0.06
    cast: {recipient: {from: person, when: recipient.age >= 16}, agent: {from: friend, of: recipient}}
    when: ["not friend(agent, recipient)", "friendship(agent, recipient) < 5"]
    do: [{first_of: [{when: recipient.pride > 0, do: [{use: take_offense}], text: ["<recipient> never forgot it.", "<recipient> did not call again."]}, "friend(recipient, agent) = false"]}]
    label: Snub <recipient>
    asks: {agent: "<recipient> thinks that you are great friends. Will you put <recipient.them> right?"}
    text:
      - <agent> gave a supper for forty, and did not ask <recipient>.
      - <agent> gave away <recipient>'s Christmas present, to somebody who showed it to <recipient>.
      - <agent> did an imitation of <recipient> at a party, not knowing who was in the next room.
      - <agent> introduced <recipient> to a visitor as "somebody from down the road."
      - <agent> crossed the street to avoid <recipient>, and was seen doing it.
  keep_house:
    roles: [agent, recipient]
    tags: [friendly]
    rate: 0.05
    when: [agent.age >= 40, spouse(agent) == nobody, dwellers(agent.home) == 1, recipient.age >= 35, recipient.sex == agent.sex, spouse(recipient) == nobody, dwellers(recipient.home) == 1, "friend(recipient, agent)"]
    cast: {recipient: {from: friend}}
    do: recipient.home = agent.home
    label: Ask <recipient> to move in
    asks: {agent: "You and <recipient> both live alone. Will you ask <recipient.them> to share your house?", recipient: "<agent> has a spare room, and would like you to have it. Will you move in?"}
    text: [<recipient> came to stay with <agent> for the winter and never left., "<agent> and <recipient> decided that one stove was cheaper than two, and kept house together."]
  lend:
    roles: [agent, recipient]
    tags: [kindness]
    rate: 0.04
    when: [agent.purse >= 30, recipient.age >= 21, recipient.purse < 20, "not debtor(recipient, agent)"]
    cast: {recipient: {from: friend}}
    do: [agent.purse -= 20, recipient.purse += 20, "debtor(recipient, agent) = true"]
    label: Lend <recipient> money
    asks: {agent: "<recipient> is short of money. Will you lend your savings?", recipient: "<agent> offers you a loan. Will you take it?"}
    text: [<agent> lent <recipient> a year's savings on a handshake., "<agent> lent <recipient> the money to get through a bad winter, and asked for no note."]
  repay:
    roles: [agent, recipient]
    after: lend
    delay: [1, 9]
    cast: {agent: {was: recipient}, recipient: {was: agent}}
    refuses: {agent: agent.money > 0.1 or agent.purse < 10}
    do: [agent.purse -= 20, recipient.purse += 20, "debtor(agent, recipient) = false", "friendship(recipient, agent) += 10"]
    asks: {agent: "<recipient> would like that loan repaid. Will you pay?"}
    text: [<agent> paid <recipient> back to the last cent., "<agent> repaid <recipient>, with a ham for interest."]
  deny_the_debt:
    roles: [agent, recipient]
    tags: [harm, betrayal, wrong]
    instead_of: repay
    do: [{use: take_offense}, "friend(agent, recipient) = false", "friendship(agent, recipient) = -5", agent.standing -= 1]
    news: 5
    seen: 0
    believed: *disgrace
    recalled: borrowed from <recipient> and then denied it
    asks: {}
    text: ["Asked for the money, <agent> told <recipient> that <agent.they> had always understood it to be a gift.", <agent> swore that <recipient> had never lent <agent.them> a cent.]
  rescue:
    roles: [agent, recipient]
    tags: [kindness, good]
    rate: 0.002
    when: [agent.age >= 16, agent.age < 65]
    cast: {recipient: {from: friendship, best: "-friendship(recipient, agent)"}}
    do: [agent.standing += 3, "friendship(recipient, agent) += 25"]
    news: 6
    believed: ["friendship(self, agent) += 5"]
    recalled: saved <recipient>'s life
    asks: {}
    text:
      - <recipient> went through the river ice, and it was <agent> who crawled out with a ladder.
      - <agent> carried <recipient> out of a burning house.
      - <agent> found <recipient> half frozen in a blizzard, and got <recipient.them> home alive.
      - When the river came over its banks, <agent> rowed out and took <recipient> off a roof.

  # Enemies.
  quarrel:
    roles: [agent, recipient]
    tags: [harm]
    rate: 0.025
    when: [agent.age >= 18, "friendship(agent, recipient) <= -16", recipient.age >= 18, "friendship(recipient, agent) < 0", "not grudge(recipient, agent)", "not couple(agent, recipient)"]
    cast: {recipient: {from: friendship}}
    chance: 0.6 + 0.4 * agent.pride
    do: [{use: take_offense}]
    label: Pick a quarrel with <recipient>
    asks: {agent: "<recipient> has gone too far this time. Will you have it out with <recipient.them>?", recipient: "<agent> is spoiling for a quarrel. Will you give <agent.them> one?"}
    text:
      - <agent> and <recipient> fell out over [bone].
      - <agent> had words with <recipient> about [bone], and the words could not be taken back.
      - <agent> called <recipient> [insult] in front of half the town.
  start_feud:
    roles: [agent, recipient]
    tags: [harm]
    rate: 0.1
    when: [agent.age >= 18, agent.pride > -0.2, "friendship(recipient, agent) < 0", "not enemy(agent, recipient)", "not spouse(agent, recipient)"]
    cast: {recipient: {from: grudge}}
    do: ["enemy(agent, recipient) = true", {use: take_offense}]
    label: Declare <recipient> your enemy
    asks: {agent: "You have not forgiven <recipient>. Will you make a feud of it?"}
    text:
      - <agent> swore never to speak to <recipient> again, and told <recipient.them> so at length.
      - <agent> forbade the name of <recipient> to be spoken in the house.
      - <agent> returned every present that <recipient> had ever given <agent.them>, by way of the window.
      - <agent> changed pews so as not to have to look at <recipient>.
      - <agent> let it be known that any friend of <recipient> was no friend of <agent.theirs>.
  spite:
    roles: [agent, recipient]
    tags: [harm, blow]
    rate: 0.06
    when: [agent.age >= 18, "times(spite, agent, recipient) < 2"]
    cast: {recipient: {from: enemy}}
    do: ["friendship(recipient, agent) -= 8", recipient.standing -= 1]
    label: Do something to spite <recipient>
    asks: {agent: "You see a way to make life miserable for <recipient>. Will you take it?"}
    text:
      - <agent> bought the lot next to <recipient>'s house and kept pigs on it.
      - <agent> outbid <recipient> at an auction for a piano that <agent.they> could not play.
      - <agent> cut down the one tree that shaded <recipient>'s porch.
      - <agent> wrote to the county about <recipient>'s taxes.
      - <agent> named a mule after <recipient>, and called it often.
  sue:
    roles: [agent, recipient]
    tags: [harm, blow]
    rate: 0.025
    when: [agent.purse >= 15, provider(courts) != nobody, "not happened(sue, agent, recipient)"]
    cast: {recipient: {from: enemy}}
    do:
      - agent.purse -= 10
      - first_of:
          - {chance: 0.5 + 0.05 * (agent.standing - recipient.standing), do: [recipient.purse -= 20, agent.purse += 20], text: ["The judge found for <agent>.", "<recipient> had to sell the good furniture to pay."]}
          - {text: ["The case was laughed out of court.", "<agent> won, and was awarded one dollar."]}
    label: Take <recipient> to court
    asks: {agent: "A lawyer thinks that you have a case against <recipient>. Will you sue?"}
    text: <agent> took <recipient> to court over [bone].
  brawl:
    roles: [agent, recipient]
    tags: [harm, blow, vice]
    rate: 0.03
    when: [agent.sex == male, agent.age >= 18, agent.age < 65, recipient.sex == male, recipient.age < 70]
    cast: {recipient: {from: enemy}}
    do: [agent.standing -= 1, "friendship(recipient, agent) -= 10"]
    news: 3
    believed: ["friendship(self, agent) -= 3"]
    recalled: came to blows with <recipient>
    label: Fight <recipient>
    asks: {agent: "<recipient> is standing right there, grinning. Will you hit him?"}
    text:
      - <agent> broke <recipient>'s nose at the Fourth of July picnic.
      - <agent> knocked <recipient> into a ditch, and it took three men to stop him doing it again.
      - <agent> went for <recipient> at a funeral, of all places.
  set_fire:
    roles: [agent, recipient, place]
    tags: [harm, blow, vice, ruin]
    rate: 0.012
    when: [agent.age >= 18, agent.age < 70, agent.faith < 0, place.owner == recipient]
    cast: {recipient: {from: enemy}, place: {is: recipient.work}}
    do: [place.present = false, recipient.purse -= 40, agent.standing -= 4]
    label: Set fire to <place>
    asks: {agent: "It is a dark night, and nobody is watching <recipient>'s place. Will you burn it down?"}
    text:
      - <place> burned to the ground one night. <recipient> lost everything, and <agent> was seen walking home with singed cuffs.
      - Fire took <place>. Nothing was ever proved, but <recipient> knew who had bought lamp oil that day, and it was <agent>.
  reconcile:
    roles: [agent, recipient]
    tags: [peace]
    rate: 0.025
    when: [agent.age >= 40, "since(start_feud, agent, recipient) > 5", "since(start_feud, recipient, agent) > 5"]
    cast: {recipient: {from: enemy}}
    refuses: {recipient: recipient.pride > 0.5}
    do: [{use: make_peace}]
    label: Make peace with <recipient>
    asks: {agent: "The feud with <recipient> has gone on for years. Will you go and make peace?", recipient: "<agent> is at the door, and wants to make peace. Will you let <agent.them> in?"}
    text:
      - <agent> appeared at <recipient>'s door with a pie. Neither could remember exactly how it had started.
      - <agent> and <recipient> were snowed in together for two days, and came out on speaking terms.
      - Hearing that <recipient> was ill, <agent> went round and split a winter's firewood without a word.
  shut_the_door:
    roles: [agent, recipient]
    tags: [slight]
    instead_of: reconcile
    cast: {agent: {was: recipient}, recipient: {was: agent}}
    when: not happened(shut_the_door, agent, recipient)
    asks: {}
    text: [<recipient> came to make peace. <agent> left <recipient.them> standing on the step., <recipient> wrote to ask <agent>'s pardon. The letter came back unopened.]
  bury_the_hatchet:
    roles: [agent, recipient]
    tags: [peace]
    after: rescue
    cast: {agent: {was: recipient}, recipient: {was: agent}}
    when: grudge(agent, recipient)
    do: [{use: make_peace}, "friend(agent, recipient) = true"]
    asks: {agent: "<recipient> has saved your life. Will you let the old grudge go?"}
    text: ["<agent> could hardly go on hating <recipient> after that, and did not try.", "As soon as <agent.they> could stand, <agent> went and shook <recipient>'s hand."]

  # Love.
  court:
    roles: [agent, recipient]
    tags: [romantic]
    rate: 0.6
    when: [agent.age >= 18, spouse(agent) == nobody, sweetheart(agent) == nobody, "romance(agent, recipient) >= 10", spouse(recipient) == nobody, sweetheart(recipient) == nobody, "not spurned(agent, recipient)", "not former_spouse(agent, recipient)"]
    cast: {recipient: {from: romance, best: "romance(agent, recipient)"}}
    refuses: {recipient: "romance(recipient, agent) < 0 or grudge(recipient, agent) or believes(recipient, wrong, agent) >= 0.5"}
    do: [{use: start_courting}]
    label: Court <recipient>
    asks: {agent: "You cannot stop thinking about <recipient>. Will you say so?", recipient: "<agent> would like to court you. Will you let <agent.them>?"}
    text:
      - <agent> began courting <recipient>.
      - <agent> danced with <recipient> four times at the harvest supper, and people drew their conclusions.
      - <agent> took to walking <recipient> home by the longest road.
      - {when: [year < 1925, agent.sex == male], text: "<agent> bid a week's wages for <recipient>'s basket at the box social."}
      - {when: year >= 1925, text: "<agent> took <recipient> to the pictures, and neither could say afterwards what had been showing."}
  spurn:
    roles: [agent, recipient]
    tags: [romantic, slight]
    instead_of: court
    cast: {agent: {was: recipient}, recipient: {was: agent}}
    do: spurned(recipient, agent) = true
    asks: {}
    text:
      - <recipient> spoke <recipient.their> heart to <agent>, who talked about the weather.
      - <agent> returned <recipient>'s letters, with the spelling corrected.
      - <agent> told <recipient>, as kindly as possible, that it would never do.
  think_again:
    roles: [agent, recipient]
    quiet: true
    rate: 0.1
    cast: {recipient: {from: person, when: spouse(recipient) == nobody}, agent: {from: spurned, of: recipient}}
    when: [spouse(agent) == nobody, "since(spurn, agent, recipient) > 2", "not grudge(agent, recipient)"]
    do: romance(agent, recipient) = 25
  vie:
    roles: [agent, recipient, rival]
    tags: [romantic]
    rate: 0.4
    when: [agent.age >= 18, spouse(agent) == nobody, sweetheart(agent) == nobody, "romance(agent, recipient) >= 12", "suitor(rival, recipient)", "not spurned(agent, recipient)", "not former_spouse(agent, recipient)"]
    cast: {recipient: {from: romance}, rival: {is: sweetheart(recipient)}}
    do: ["spurned(agent, recipient) = true", "grudge(rival, agent) = true", "friend(rival, agent) = false", "romance(recipient, agent) += 10", "friendship(agent, rival) -= 15"]
    label: Try to win <recipient> from <rival>
    asks: {agent: "<recipient> is walking out with <rival>. Will you try to come between them?"}
    text:
      - Knowing full well about <rival>, <agent> told <recipient> that <agent.they> loved <recipient.them>.
      - <agent> began leaving flowers on <recipient>'s step, where <rival> was sure to find them.
      - <agent> cut in on <rival> at a dance, and kept <recipient> for the rest of the night.
  jilt:
    roles: [agent, recipient, rival]
    tags: [romantic, betrayal]
    after: vie
    delay: [0.1, 0.5]
    cast: {agent: {was: recipient}, recipient: {was: rival}, rival: {was: agent}}
    when: ["sweetheart(agent, recipient)", spouse(rival) == nobody, sweetheart(rival) == nobody, "romance(agent, rival) > romance(agent, recipient)"]
    do: ["sweetheart(agent, recipient) = false", "suitor(recipient, agent) = false", "spurned(recipient, agent) = true", "sweetheart(agent, rival) = true", "suitor(rival, agent) = true", {use: take_offense}]
    asks: {agent: "You are promised to <recipient>, but you care more for <rival>. Will you choose <rival>?"}
    text: [<agent> gave <recipient> back the ring and chose <rival>., "<agent> threw over <recipient> for <rival>, by letter."]
  part:
    roles: [agent, recipient]
    tags: [romantic]
    rate: 0.12
    cast: {recipient: {is: sweetheart(agent)}}
    when: affinity(agent, recipient) < 0
    do: [{use: part_ways}]
    label: Break it off with <recipient>
    asks: {agent: "You and <recipient> have little in common. Will you break it off?"}
    text: [<agent> and <recipient> found that they had run out of things to say., <agent> broke it off with <recipient>.]
  marry:
    roles: [agent, recipient]
    tags: [romantic]
    rate: 0.6
    cast: {recipient: {from: suitor}}
    when: ["sweetheart(agent, recipient)", "since(court, agent, recipient) > 0.5"]
    do:
      - sweetheart(agent, recipient) = false
      - suitor(agent, recipient) = false
      - spouse(agent, recipient) = true
      - first_of:
          - {when: [dwellers(agent.home) == 1, children(recipient) == 0], do: [recipient.home = agent.home, recipient.house_hunting = false]}
          - {when: [dwellers(recipient.home) == 1, children(agent) == 0], do: [agent.home = recipient.home, agent.house_hunting = false]}
          - agent.house_hunting = true
    label: Propose to <recipient>
    asks: {agent: "You have courted <recipient> for long enough. Will you propose?", recipient: "<agent> asks you to marry <agent.them>. Will you?"}
    text:
      - <agent> married <recipient> [weather].
      - <agent> and <recipient> were married, and the dancing went on until milking time.
      - {when: provider(weddings) != nobody, text: <agent> and <recipient> were married at <provider(weddings)>.}
      - {when: agent.age >= 48, text: "At <agent.age>, to the surprise of everybody, <agent> married <recipient>."}
      - {when: agent.purse + recipient.purse < 15, text: <agent> married <recipient> with a borrowed ring.}
  turn_down:
    roles: [agent, recipient]
    tags: [romantic, slight]
    instead_of: marry
    cast: {agent: {was: recipient}, recipient: {was: agent}}
    do: [{use: part_ways}]
    asks: {}
    text: ["<recipient> asked <agent> to name the day, and <agent> could not think of one.", "<recipient> had the ring out before <agent> could stop <recipient.them>. The answer was no."]
  affair:
    roles: [agent, recipient]
    tags: [romantic, vice, betrayal, secret]
    rate: 0.07
    provided: [agent.age < 62, partner != nobody, recipient != partner, "not happened(affair, recipient, agent)"]
    when: [lover(agent) == nobody, "romance(agent, recipient) >= 14", "romance(agent, recipient) > romance(agent, partner)", lover(recipient) == nobody, "not happened(affair, agent, recipient)"]
    cast: {partner: {is: spouse(agent)}, recipient: {from: romance}}
    refuses: {recipient: "romance(recipient, agent) < 8"}
    do: lover(agent, recipient) = true
    news: 9
    seen: 0.15
    believed:
      - {when: ["self != recipient"], do: ["friendship(self, agent) -= 5", "friendship(self, recipient) -= 3", agent.standing -= 0.1]}
      - {when: "spouse(self, agent)", do: ["romance(self, agent) -= 25", "friendship(self, recipient) -= 20", "jealousy(self, agent) += 4"]}
      - {when: "spouse(self, recipient)", do: ["romance(self, recipient) -= 25", "friendship(self, agent) -= 20", "jealousy(self, recipient) += 4"]}
    recalled: had an affair with <recipient>
    label: Begin an affair with <recipient>
    asks: {agent: "You are married to <partner>, and you want <recipient>. Will you begin an affair?", recipient: "<agent>, who is married to <partner>, wants to meet you in secret. Will you go?"}
    text:
      - <agent> began meeting <recipient> [tryst], and told <partner> a story about [alibi].
      - While <partner> was away at the county seat, <agent> began an affair with <recipient>.
      - <recipient> came to the house to return a ladder. <partner> was out, and <agent> was not.
      - <agent> and <recipient> were put in charge of the church bazaar, and <partner> wondered that it needed so many meetings.
  find_out:
    roles: [agent, recipient, rival]
    tags: [scandal]
    rate: 0.25
    cast: {recipient: {is: spouse(agent)}, rival: {is: lover(recipient)}, first: {is: "if(happened(affair, recipient, rival), recipient, rival)"}, second: {is: "if(first == rival, recipient, rival)"}}
    suggests: [{action: affair, roles: {agent: first, recipient: second}, weight: 1}]
    seen: 0
    do: ["lover(recipient, rival) = false", "grudge(agent, rival) = true", "friend(agent, rival) = false", recipient.standing -= 2, rival.standing -= 2]
    asks: {}
    text:
      - <agent> found a letter from <rival> in <recipient>'s coat.
      - <agent> came home a day early, and found <recipient> with <rival>.
      - <agent> was the last in town to hear about <recipient> and <rival>, and heard it from a child.
      - <recipient> said <rival>'s name in <recipient.their> sleep. <agent> was awake.
  elope:
    roles: [agent, recipient, partner]
    tags: [romantic, departure, scandal]
    rate: 0.05
    when: [not agent.expecting, not recipient.expecting, agent.hearth < 0.2]
    cast: {recipient: {is: lover(agent)}, partner: {is: spouse(agent)}}
    do: ["spouse(agent, partner) = false", "former_spouse(agent, partner) = true", agent.present = false, recipient.present = false]
    label: Run away with <recipient>
    asks: {agent: "You could leave <partner>, and the town, with <recipient>. Will you?", recipient: "<agent> wants you to run away together, tonight. Will you?"}
    text:
      - <agent> ran off to [destination] with <recipient>. <partner> found the note under the sugar bowl.
      - <partner> woke one morning to find <agent> gone. So was <recipient>, and so was the money in the tea tin.
  give_up:
    roles: [agent, recipient]
    tags: [romantic]
    rate: 0.08
    cast: {recipient: {is: lover(agent)}}
    do: lover(agent, recipient) = false
    label: End the affair with <recipient>
    asks: {agent: "The affair with <recipient> is getting dangerous. Will you end it?"}
    text: ["<agent> ended it with <recipient>, and burned the letters.", <agent> and <recipient> agreed to go back to nodding in the street.]
  estrange:
    roles: [agent, recipient]
    rate: 0.1
    cast: {recipient: {is: spouse(agent)}}
    when: ["romance(agent, recipient) < -4", "not happened(estrange, agent, recipient)", "not happened(estrange, recipient, agent)"]
    label: Move into the spare room
    asks: {agent: "You can hardly bear to be near <recipient>. Will you move into the spare room?"}
    text: [<agent> moved into the spare room and left <recipient> the rest of the house., <agent> and <recipient> began addressing each other through the dog.]
  divorce:
    roles: [agent, recipient]
    tags: [reckoning]
    after: [find_out, estrange]
    delay: [0.3, 1.5]
    when: spouse(agent, recipient)
    chance: ease_of_divorce(year) + 0.3 * agent.pride
    refuses: {agent: agent.faith > 0.7}
    do: [{use: end_marriage}, "grudge(agent, recipient) = true", {use: move_out}]
    asks: {agent: "Your marriage to <recipient> is in ruins. Will you ask for a divorce?"}
    text:
      - <agent> divorced <recipient>.
      - <agent> put <recipient>'s things out on the porch and filed for divorce.
      - {when: year < 1920, text: "<agent> divorced <recipient>, and the town talked of nothing else for a year."}
      - {when: year >= 1931, text: <agent> spent six weeks in Reno and came back no longer married to <recipient>.}
  forgive:
    roles: [agent, recipient]
    tags: [reckoning, peace]
    after: find_out
    delay: 1.6
    when: spouse(agent, recipient)
    do: ["romance(agent, recipient) += 15", "romance(recipient, agent) += 15"]
    asks: {agent: "<recipient> is sorry, and still there. Will you forgive <recipient.them>?"}
    text: ["<agent> took <recipient> back, and never spoke of it again.", "<agent> forgave <recipient>, and mentioned having done so most days."]

  # Work.
  establish:
    roles: [place]
    founding: 1
    rate: world.size / 400
    cast: {place: {new: civic}}
    text:
      - {when: place.kind == green, text: Land was set aside for <place>.}
      - {when: place.kind == railroad_depot, text: The first train pulled in to <place>.}
      - {otherwise: true, text: [The town raised the money for <place>., <place> opened its doors.]}
  found:
    roles: [agent, place]
    tags: [enterprise]
    rate: 0.12
    when: [agent.age >= 21, agent.age < 58, agent.purse >= 22, agent.work.owner != agent, level(agent.job) < 3]
    chance: (0.5 + 0.25 * agent.pride + 0.25 * agent.money) * if(agent.sex == female, 0.15 + wives_at_work(year), 1)
    cast: {place: {new: business, owner: agent}}
    do: [agent.purse -= 18, agent.standing += 1, place.founder = agent]
    label: Go into business
    asks: {agent: "You have some money put by. Will you go into business for yourself?"}
    text:
      - {when: place.kind == farm, text: ["<agent> cleared forty acres, and that was the beginning of <place>.", <agent> bought a team and a plow and started <place>.]}
      - {otherwise: true, text: ["<agent> set up as <a> <agent.job> and opened <place>.", "<agent> put every cent <agent.they> had into <a> <place.kind>, <place>.", "<agent> opened <a> <place.kind>, <place>."]}
  compete:
    roles: [agent, recipient, place, other_place]
    tags: [enterprise]
    rate: 0.05
    cast:
      place: {from: business}
      agent: {is: place.owner}
      other_place: {from: business, when: [other_place.kind == place.kind, place.kind != farm]}
      recipient: {is: other_place.owner}
    when: not competitor(agent, recipient)
    do: ["competitor(agent, recipient) = true", {use: take_offense}, other_place.trade -= 2, place.trade += 1]
    asks: {agent: "<other_place> is taking your customers. Will you go to war with <recipient> for them?"}
    text:
      - <agent> cut prices at <place> to draw the trade from <recipient> at <other_place>.
      - <agent> hung a sign at <place> exactly one foot wider than <recipient>'s at <other_place>.
  hire:
    roles: [agent, place]
    rate: 0.6
    when: [agent.age >= 16, agent.age < 62, agent.job == none, place.owner.present, "opening(place, agent) != none", "not grudge(place.owner, agent)", "believes(place.owner, wrong, agent) < 0.5"]
    cast: {place: {from: business}}
    chance: if(agent.sex == female and spouse(agent) != nobody, wives_at_work(year), 1)
    do: [agent.work = place, "agent.job = opening(place, agent)"]
    label: Take a job at <place>
    asks: {agent: "<place.owner> has a place for <a> <opening(place, agent)> at <place>. Will you take it?"}
    text:
      - {when: "child_of(agent, place.owner)", text: "<agent> went to work for <agent.their> [place.owner.parent] at <place>."}
      - {otherwise: true, text: ["<agent> was taken on at <place> as <a> <opening(place, agent)>.", "<agent> found work as <a> <opening(place, agent)> at <place>.", "<place.owner> hired <agent> as <a> <opening(place, agent)> at <place>."]}
  appoint:
    roles: [agent, place]
    rate: 0.15
    when: [agent.age >= 18, agent.age < 60, level(agent.job) < 2, "level(opening(place, agent)) > level(agent.job)", agent.work != place]
    cast: {place: {from: civic}}
    do: [agent.work = nobody, "agent.work = place", "agent.job = opening(place, agent)"]
    label: Take a post at <place>
    asks: {agent: "The post of <opening(place, agent)> at <place> is yours if you want it. Do you?"}
    text: ["<agent> took the post of <opening(place, agent)> at <place>.", "<agent> was appointed <opening(place, agent)> at <place>."]
  start_school:
    roles: [agent, place]
    quiet: true
    rate: 0.8
    when: [agent.age >= 6, agent.age < 15, agent.job == none, "opening(place, agent) == pupil"]
    cast: {place: {from: school}}
    do: [agent.work = place, agent.job = pupil]
  finish_school:
    roles: [agent]
    quiet: true
    rate: 4
    cast: {place: {from: school}, agent: {from: staff, of: place, every: true}}
    when: [agent.age >= 16, agent.job == pupil]
    do: agent.work = nobody
  promote:
    roles: [agent, place]
    rate: 0.15
    cast: {place: {is: agent.work}}
    when: [agent.age >= 20, level(agent.job) > 0, "level(opening(place, agent)) > level(agent.job)"]
    do: agent.job = opening(place, agent)
    asks: {agent: "You are offered the post of <opening(place, agent)> at <place>. Will you take it?"}
    text: ["<agent> was made <opening(place, agent)> at <place>.", "<agent> rose from <agent.job> to <opening(place, agent)> at <place>."]
  dismiss:
    roles: [agent, recipient, place]
    tags: [harm]
    rate: 0.06
    cast: {place: {from: business}, agent: {is: place.owner}, recipient: {from: staff, of: place}}
    when: friendship(agent, recipient) < -10
    do: [recipient.work = nobody, {use: take_offense}]
    asks: {agent: "You cannot abide <recipient>, who works for you. Will you dismiss <recipient.them>?"}
    text: ["<agent> dismissed <recipient> from <place> for [offense].", <agent> turned <recipient> out of <place> without a week's pay.]
  earn:
    roles: [agent]
    quiet: true
    rate: 0.4
    when: agent.age >= 16
    do: agent.purse += 3 * level(agent.job) + 2 * agent.money - agent.pleasure - 0.5
  take_stock:
    roles: [place]
    quiet: true
    rate: 0.4
    cast: {place: {from: business}}
    do: [{first_of: [{chance: 0.52 + 0.15 * place.owner.money, do: place.trade += 1}, place.trade -= 1]}, {when: [year >= 1930, year <= 1934], do: place.trade -= 2}]
  fail:
    roles: [agent, place]
    tags: [ruin]
    rate: 0.3
    cast: {place: {from: business}, agent: {is: place.owner}}
    when: place.trade <= 1
    do: [place.present = false, agent.purse *= 0.2, agent.standing -= 1]
    asks: {}
    text:
      - <place> failed, and <agent> watched the auctioneer sell it off piece by piece.
      - The creditors came for <place>, and left <agent> the clothes <agent.they> stood in.
      - {when: [year >= 1930, year <= 1938], text: "The Depression finished <place>. <agent> had given too much credit to people who could not pay."}
  gamble_away:
    roles: [agent, recipient, place]
    tags: [vice, takeover, ruin]
    rate: 0.01
    cast: {place: {from: business}, agent: {is: place.owner}, recipient: {from: friendship, of: agent}}
    when: [agent.pleasure > 0.3, recipient.age >= 21, recipient.age < 62, recipient.work.owner != recipient, "can_own(recipient, place)", "kinship(agent, recipient) > 2", "not spouse(agent, recipient)"]
    do: [place.owner = recipient, agent.standing -= 3, "grudge(agent, recipient) = true", "friend(agent, recipient) = false"]
    asks: {agent: "You are out of money, and <recipient> will take <place> as a stake. Will you bet it?"}
    text: [<agent> lost <place> to <recipient> on a pair of nines., "<agent> bet <place> on a horse race, and handed <recipient> the keys in the morning."]
  hand_down:
    roles: [agent, elder, place]
    tags: [succession]
    rate: 0.25
    cast:
      place: {from: business}
      elder: {is: place.owner}
      agent: {from: children, of: elder, best: "friendship(elder, agent) + if(agent.work == place, 50, 0)"}
    when: [elder.age >= 60, agent.age >= 21, agent.work.owner != agent, "can_own(agent, place)", "not grudge(elder, agent)", "not disowned(elder, agent)", agent.secret_father != elder]
    do: [place.owner = agent, elder.retired = true]
    asks: {agent: "<elder> wants you to take over <place>. Will you?", elder: "You are getting old. Will you hand <place> on to <agent>?"}
    text: ["<elder> handed <place> over to <elder.their> [agent.offspring] <agent>, and came in every day to see it done wrong.", "<agent> took over <place> from <agent.their> [elder.parent], <elder>."]
  inherit:
    roles: [agent, place]
    tags: [succession]
    after: death
    cast: {elder: {was: agent}, place: {is: elder.work}, agent: {from: children, of: elder, best: agent.age, when: "not disowned(elder, agent)"}}
    when: [place.owner == elder, agent.age >= 18, agent.work.owner != agent, "can_own(agent, place)", agent.secret_father != elder]
    do: place.owner = agent
    asks: {agent: "<elder> has left you <place>. Will you run it?"}
    text: ["<agent> inherited <place> from <agent.their> [elder.parent], <elder>.", "<elder>'s will left <place> to <elder.their> [agent.offspring] <agent>."]
  carry_on:
    roles: [agent, place]
    tags: [takeover]
    after: death
    cast: {elder: {was: agent}, place: {is: elder.work}, agent: {was: survivor}}
    when: [place.owner == elder, agent.work.owner != agent, "can_own(agent, place)"]
    do: place.owner = agent
    asks: {agent: "<elder> is gone, and <place> is yours. Will you keep it going?"}
    text: ["Everyone expected <agent> to sell <place>. <agent.They> opened up as usual on the Monday.", <agent> kept <place> going without <elder>.]
  come_into_money:
    roles: [agent]
    after: death
    cast: {elder: {was: agent}, agent: {from: children, of: elder, best: "friendship(elder, agent)", when: "not disowned(elder, agent)"}}
    when: [elder.purse >= 60, spouse(elder) == nobody, agent.age >= 18]
    do: agent.purse += elder.purse / 2
    asks: {}
    text: ["<elder> turned out to have been richer than anyone guessed, and left it all to <agent>.", <agent> came into <elder>'s money.]
  contest:
    roles: [agent, recipient, place]
    tags: [harm]
    after: succession
    delay: [0.1, 0.8]
    cast: {recipient: {was: agent}, place: {was: place}, elder: {was: elder}, agent: {from: children, of: elder}}
    when: [agent.age >= 18, agent.pride + agent.money > 0.5, "friendship(agent, recipient) < 15"]
    do: [{use: take_offense}, "grudge(agent, recipient) = true"]
    asks: {agent: "<recipient> has got <place>, and you have got nothing. Will you fight for it?"}
    text:
      - <agent> had always been promised <place>, and accused <agent.their> [recipient.sibling] <recipient> of turning <elder> against <agent.them>.
      - <agent> demanded half of <place>. <agent.Their> [recipient.sibling] <recipient> offered <agent.them> a job there.
  buy_out:
    roles: [agent, place]
    tags: [takeover]
    rate: 1
    cast: {place: {from: business, when: not place.owner.present}, agent: {from: staff, of: place, best: agent.purse}}
    when: [agent.age >= 21, agent.purse >= 15, "can_own(agent, place)"]
    do: [place.owner = agent, agent.purse -= 15]
    asks: {agent: "<place> has no owner, and is going cheap. Will you buy it?"}
    text: ["<agent> bought <place>, where <agent.they> had been <a> <agent.job>.", <agent> scraped together the price of <place> and became <agent.their> own boss.]
  retire:
    roles: [agent, place]
    rate: 0.15
    when: [agent.age >= 64, place.owner != agent or agent.age >= 72]
    cast: {place: {is: agent.work}}
    do: [{when: place.owner == agent, do: place.owner = nobody}, agent.work = nobody, agent.retired = true]
    label: Retire
    asks: {agent: "You are <agent.age>. Will you retire from <place>?"}
    text: [<agent> retired from <place> at <agent.age>., <agent> worked <agent.their> last day at <place> and went fishing., "<agent> left <place> at <agent.age>, and took up [hobby]."]
  close:
    roles: [place]
    tags: [closure]
    rate: 0.6
    cast: {place: {from: business}}
    when: not place.owner.present
    do: place.present = false
    text: ["With nobody to take it on, <place> closed.", <place> was boarded up for want of a buyer.]
  pass_away: # It is the last of the actions about work, so nothing happens in a place after its era.
    roles: [place]
    tags: [closure]
    rate: always
    cast: {place: {from: business}, owner: {is: place.owner}}
    when: [month == 12, outdated(place)]
    do: place.present = false
    text:
      - {when: place.kind == tavern or place.kind == brewery, text: Prohibition shut the doors of <place>.}
      - {when: place.kind == speakeasy, text: "With liquor legal again, nobody came to <place>."}
      - {otherwise: true, text: ["The world had no more use for <a> <place.kind>, and <place> closed for good.", "<place> closed, the last <place.kind> in the county."]}
  last_train:
    roles: [place]
    tags: [closure]
    rate: always
    cast: {place: {from: civic}}
    when: outdated(place)
    do: place.present = false
    text: [{when: place.kind == railroad_depot, text: The last train left <place>.}, {otherwise: true, text: <place> closed for good.}]
  elect:
    roles: [agent, recipient]
    rate: 0.1
    cast:
      hall: {from: town_hall}
      agent: {from: person, when: [agent.age >= 35, agent.age < 70, agent.sex == male or year >= 1920], best: agent.standing + agent.pride}
      recipient: {from: person, when: [recipient.age >= 35, recipient.age < 70, recipient.sex == male or year >= 1920], best: "recipient.pride - friendship(recipient, agent) / 10"}
    when: since(elect) > 4
    do: [agent.standing += 2, {when: recipient.pride > 0.5, do: [{use: take_offense}]}]
    asks: {agent: "People want you to run for mayor, against <recipient>. Will you?"}
    text: ["<agent> was elected mayor, beating <recipient> by [three|seven|eleven|nineteen] votes.", <agent> beat <recipient> for mayor on a promise to do something about the road.]

  # The `society` pack's actions, where a town's customs bear on them.
  gossip: {tags: [rumour], news: 0, recalled: ~}
  inform: {tags: [rumour], news: 0, recalled: ~}
  commend: {news: 0, recalled: ~}
  unburden: {tags: [rumour]}
  slander:
    tags: [rumour, lie, harm, secret, wrong, unnoticed]
    when: not is_about(tale, affair) or kinship(tale.agent, tale.recipient) > 5
  seethe: {do: ["grudge(agent, recipient) = true"]}
  strike: {do: [{use: take_offense}]}
  pardon: {do: [{use: make_peace}, "regard(agent, recipient) += 3", "regard(recipient, agent) += 2"]}
  flirt: {when: &unrelated "kinship(agent, recipient) > 5"}
  declare_love: {when: *unrelated}
  give_token: {when: *unrelated}
  propose: {when: [spouse(agent) == nobody, sweetheart(agent) == nobody, spouse(recipient) == nobody, sweetheart(recipient) == nobody]}
  say_yes: {do: ["sweetheart(agent, recipient) = true", "suitor(recipient, agent) = true", "love(agent, recipient) += 2"]}
  break_up: {do: [{use: end_marriage}, {use: move_out}]}

visits:
  wedding:
    label: The wedding of <host> and <spouse(host)>
    when: ["since(marry, host) < 1", spouse(host) != nobody]
    guests: self.age >= 18
    invited: if(self == spouse(host), 9, 0) + if(kinship(self, host) <= 2 or close(host, self), 1, 0) + if(spurned(self, host) or spurned(self, spouse(host)), 1, 0)
    steps: 40
    backdrop: hall
    opening: It is the wedding supper of <host> and <spouse(host)>, and the fiddler is tuning up. At the top table are <list(true)>.
    closing: The lamps are turned down, and everyone goes home with something to talk about.
  funeral:
    label: The funeral of <host>
    when: ["since(death, host) < 1"]
    guests: self.age >= 18
    invited: if(kinship(self, host) <= 2, 1, 0) + abs(friendship(self, host)) / 40 - 0.3
    steps: 40
    backdrop: parlour
    opening: <host> is in the ground. <list(true)> have come back to the house, where there is ham.
    closing: The ham is finished. They find their coats, and say that it should not take a funeral.
  night_out:
    label: An evening at <host>
    when: [host.present, "is_a(host, tavern) or is_a(host, bar) or is_a(host, speakeasy) or is_a(host, hotel) or is_a(host, diner)"]
    guests: self.age >= 18
    steps: 40
    backdrop: taproom
    opening: It is evening at <host>, and <list(true)> are in no hurry to go home.
    closing: The chairs are going up on the tables. They go out into the dark by ones and twos.
  supper:
    label: Supper with <host>
    when: [host.present, "is_a(host, person)", host.age >= 18]
    guests: self.age >= 18
    invited: if(self == spouse(host), 2, 0) + if(kinship(self, host) <= 2, 0.5, 0) + abs(friendship(host, self)) / 40 - 0.2
    steps: 40
    backdrop: kitchen
    opening: <host> has put the extra leaf in the table. Round it are <list(true)>.
    closing: The dishes are done, and somebody notices the time.
  gathering:
    label: An hour at <host>
    when: [host.present, "is_a(host, place)", "not is_a(host, green)"]
    guests: self.age >= 18
    steps: 40
    opening: <list(true)> find themselves together at <host>, with time to talk.
    closing: Somebody remembers that there is work to do, and that is the end of it.

opening: In <year> there was a river, a ford, and nobody to call the place <town.name>.

patterns:
  legacy:
    label: A legacy
    interest: 1.2
    title: ["Three generations at <firm>", "The <founder.family> inheritance"]
    events:
      - {action: found, roles: {agent: founder, place: firm}, text: "[Opener].", quote: true}
      - {tags: succession, roles: {agent: heir, place: firm}, text: ["It was <founder.theirs> for [gap_years], and then it went to <founder.their> [heir.offspring] <heir>.", "[Later] it passed to <founder.their> [heir.offspring], <heir>, who was <date - heir.born>."]}
      - {tags: succession, roles: {agent: grandchild, place: firm}, text: ["<heir> held it for [gap_years], and in <date> the keys came to <founder>'s [grandchild.grand], <grandchild>.", "In <date> it came down once more, to <heir>'s [grandchild.offspring] <grandchild>."]}
    unless:
      - {between: [1, 3], tags: takeover, roles: {place: firm}}
      - {between: [1, 2], tags: succession, roles: {place: firm}}
      - {between: [2, 3], tags: succession, roles: {place: firm}}
    closing:
      - {when: firm.present, text: ["It is there yet, <year - firm.born> years on.", "<founder>'s picture still hangs inside the door."]}
      - {otherwise: true, text: "<firm> lasted <firm.age> years in all."}
  squandered:
    label: A legacy lost
    interest: 1.2
    title: ["The end of <firm>", "What <founder> built"]
    events:
      - {action: found, roles: {agent: founder, place: firm}, text: ["<founder> started <firm> in <date>, with next to nothing.", "<firm> was the life's work of <founder>, begun in <date>."]}
      - {tags: succession, roles: {agent: heir, place: firm}, text: "After [gap_years] of early mornings it went to <founder.their> [heir.offspring], <heir>."}
      - {tags: ruin, not_tags: blow, roles: {agent: heir, place: firm}, text: ["<heir> kept it for [gap_years].", "That lasted until <date>."], quote: true}
    unless: [{between: [1, 2], tags: takeover, roles: {place: firm}}, {between: [1, 2], tags: succession, roles: {place: firm}}]
  infidelity:
    label: An infidelity
    title: ["<partner> finds out", "What <stray> told <partner>"]
    events:
      - {action: affair, roles: {agent: stray, recipient: lover}, text: ["In <date> <stray> was married to <partner>, and restless.", "Everyone thought <stray> and <partner> a model couple, until <date>."], quote: true}
      - {action: find_out, roles: {agent: partner, recipient: stray, rival: lover}, text: [{when: gap == 0, text: The secret did not last the year.}, {otherwise: true, text: ["It went on for [gap_years].", "They got away with it for [gap_years]."]}], quote: true}
      - {tags: reckoning, roles: {agent: partner, recipient: stray}, caused_by: 2}
  second_marriage:
    label: From scandal to the altar
    interest: 1.3
    title: "The second marriage of <stray>"
    events:
      - {action: affair, roles: {agent: stray, recipient: lover}, text: "In <date> <stray> was married to <partner>.", quote: true}
      - {action: divorce, roles: {agent: partner, recipient: stray}, text: "It came out, as such things do.", quote: true}
      - {action: marry, roles: {agent: stray, recipient: lover}, text: "[Later] <stray> married <lover>, and the same people who had cut them in the street ate their cake."}
  runaways:
    label: An elopement
    title: "The night that <stray> left"
    events:
      - {action: affair, roles: {agent: stray, recipient: lover}, text: "In <date> <stray> had a home with <partner>, and seemed content in it.", quote: true}
      - {action: elope, roles: {agent: stray, recipient: lover, partner: partner}, text: [{when: gap == 0, text: It did not take long.}, {otherwise: true, text: "For [gap_years] nobody noticed a thing."}], quote: true}
    closing: [{when: spouse(partner) != nobody, text: "In time <partner> married again, and <spouse(partner)> stayed."}, {otherwise: true, text: Neither was seen in <town.name> again.}]
  cuckoo:
    label: A family secret
    interest: 1.4
    title: "Whose child was <child>?"
    events:
      - {action: affair, roles: {agent: stray, recipient: lover}, text: "In <date> <stray> was a married woman, and was seeing a good deal of <lover>."}
      - {action: birth, roles: {mother: stray, child: child}, text: "[Later] she had a [child.offspring], <child>, and her husband handed out the cigars."}
      - {action: learn_the_truth, roles: {agent: child, father: lover}, text: "The secret kept for [gap_years].", quote: true}
  one_sided_friendship:
    label: A one-sided friendship
    title: ["<admirer>'s dearest friend", "What <idol> never noticed"]
    events:
      - {action: dote, roles: {agent: admirer, recipient: idol}, text: "[Opener].", quote: true}
      - {action: do_a_favor, roles: {agent: admirer, recipient: idol}, text: ["Nothing was too much trouble.", "That did not discourage <admirer.them>."], quote: true}
      - {action: snub, roles: {agent: idol, recipient: admirer}, text: ["The thanks came in <date>.", "And then, in <date>, came the reward."], quote: true}
  love_triangle:
    label: A love triangle
    title: ["Two suitors for <beloved>", "<beloved> makes up <beloved.their> mind"]
    events:
      - {action: court, roles: {agent: suitor, recipient: beloved}, text: "[Opener].", quote: true}
      - {action: vie, roles: {agent: rival, recipient: beloved, rival: suitor}, text: ["It all seemed settled, but somebody else had been watching.", "They had reckoned without <rival>."], quote: true}
      - {action: marry, text: ["<beloved> had to choose.", "The whole town had an opinion."], quote: true, roles: {agent: suitor, recipient: beloved}}
    closing: [{when: "not happened(marry, rival) and not happened(marry, anyone, rival)", text: "<rival> never married."}, {when: "enemy(suitor, rival)", text: "<suitor> and <rival> were enemies ever after."}, {otherwise: true, text: ["<rival> sent a gravy boat.", "<rival> stood at the back, and left before the cake."]}]
  won_away:
    label: A sweetheart won away
    interest: 1.1
    title: "How <rival> won <beloved>"
    events:
      - {action: vie, roles: {agent: rival, recipient: beloved, rival: suitor}, text: "In <date> <beloved> was as good as promised to <suitor>.", quote: true}
      - {action: jilt, roles: {agent: beloved, recipient: suitor, rival: rival}, text: It worked., quote: true}
      - {action: marry, roles: {agent: rival, recipient: beloved}, text: "[Later] the two were married."}
    closing: [{when: "enemy(suitor, rival)", text: "<suitor> never forgave either of them."}, {otherwise: true, text: "<suitor> was not at the wedding."}]
  rivalry:
    label: A rivalry
    title: ["<first> against <second>", "The <first.family>–<second.family> feud"]
    events:
      - {tags: harm, not_tags: blow, roles: {agent: first, recipient: second}, text: ["It started in <date>.", "The trouble dates from <date>."], quote: true}
      - {tags: blow, roles: {agent: second, recipient: first}, text: [{when: gap <= 1, text: The answer was not long in coming.}, {otherwise: true, text: "<second> waited [gap_years]."}], quote: true}
      - {tags: blow, roles: {agent: first, recipient: second}, text: [{when: gap <= 1, text: That could not be let pass.}, {otherwise: true, text: "The reply came in <date>."}], quote: true}
    unless: [{between: [1, 3], tags: peace, roles: {agent: first, recipient: second}}, {between: [1, 3], tags: peace, roles: {agent: second, recipient: first}}]
    closing:
      - {when: ["enemy(first, second)", not first.present, not second.present], text: ["Neither ever gave an inch.", "It ended only when there was nobody left to carry it on."]}
      - {when: ["enemy(first, second)", first.present, second.present], text: They are still not speaking.}
      - {when: "not enemy(first, second)", text: "They made it up in the end, to the disappointment of the town."}
  saved_by_an_enemy:
    label: Saved by an enemy
    interest: 1.3
    title: "The last person <second> wanted to see"
    events:
      - {tags: harm, roles: {agent: first, recipient: second}, text: "The bad blood went back to <date>.", quote: true}
      - {action: rescue, roles: {agent: first, recipient: second}, text: [{when: gap >= 2, text: "So things stood for [gap_years]."}, {otherwise: true, text: Then fate took a hand.}], quote: true}
      - {action: bury_the_hatchet, roles: {agent: second, recipient: first}, caused_by: 2}
  late_peace:
    label: Peace at last
    lasting: 20
    title: "<span> years of silence"
    events:
      - {action: start_feud, roles: {agent: first, recipient: second}, text: "[Opener].", quote: true}
      - {action: reconcile, roles: {agent: first, recipient: second}, text: "<first.They> kept it up for [gap_years], until <first.they> <first.was/were> <date - first.born>.", quote: true}
    unless: [{between: [1, 2], tags: peace, roles: {agent: second, recipient: first}}, {between: [1, 2], tags: peace, roles: {agent: first, recipient: second}}]
  friend_and_debtor:
    label: A friendship spent
    title: "What <second> owed <first>"
    events:
      - {action: lend, roles: {agent: first, recipient: second}, text: "<first> and <second> were friends, and in <date> <second> was in trouble.", quote: true}
      - {action: deny_the_debt, roles: {agent: second, recipient: first}, caused_by: 1, text: "<first> waited [gap_years] before bringing it up.", quote: true}
      - {action: [start_feud, spite, sue], roles: {agent: first, recipient: second}}
  divided_house:
    label: A house divided
    title: "The quarrel over <firm>"
    events:
      - {tags: succession, roles: {agent: heir, place: firm}, text: "[Opener].", quote: true}
      - {action: contest, roles: {agent: rival, recipient: heir}, caused_by: 1}
      - {tags: blow, roles: {agent: rival, recipient: heir}, text: [{when: gap >= 2, text: "It still rankled in <date>."}, {otherwise: true, text: It did not stop there.}], quote: true}
  burned_out:
    label: A fire
    interest: 1.3
    title: "The fire at <firm>"
    events:
      - {tags: harm, not_tags: ruin, roles: {agent: second, recipient: first}, text: "<second> made an enemy in <date>.", quote: true}
      - {action: set_fire, roles: {agent: first, recipient: second, place: firm}, text: [{when: gap >= 2, text: "<first> brooded on it for [gap_years]."}, {otherwise: true, text: <first> did not brood for long.}], quote: true}
  second_chance:
    label: Asked twice
    interest: 1.1
    title: "<suitor> asks again"
    lasting: 3
    events:
      - {action: spurn, roles: {agent: beloved, recipient: suitor}, text: "[Opener].", quote: true}
      - {action: marry, roles: {agent: beloved, recipient: suitor}, text: "It took <beloved> [gap_years] to see the mistake, and this time it was <beloved.they> who did the asking. They were married in <date>."}
  foundling:
    label: An orphan makes good
    interest: 1.1
    title: "The child whom <guardian> took in"
    events:
      - {action: take_in, roles: {agent: guardian, child: child}, text: "In <date> <child> was left with nobody at home, and <guardian> made room."}
      - {action: [found, elect, buy_out], roles: {agent: child}, text: "It was bread well spent, as the town saw in <date>.", quote: true}
    when: not child_of(child, guardian)
  phoenix:
    label: Starting again
    title: "<founder> starts again"
    events:
      - {tags: ruin, not_tags: blow, roles: {agent: founder, place: firm}, text: "The crash came in <date>.", quote: true}
      - {action: found, roles: {agent: founder, place: new_firm}, when: founder.age >= 40, text: "People said that <founder.they> <founder.was/were> finished. But [later], at <date - founder.born>, <founder.they> opened <new_firm>."}
    closing: [{when: new_firm.present, text: It is still in business.}, {when: [not new_firm.present, new_firm.age >= 13], text: "That one lasted <new_firm.age> years."}]
  ruinous_lie:
    label: A lie that travelled
    interest: 1.6
    title: ["What <liar> said about <victim>", "How <liar>'s story reached <hearer>"]
    events:
      - &the_lie {tags: lie, roles: {agent: liar, recipient: first}, tale: {called: story, is_true: false, roles: {agent: victim}}, text: "[Opener].", quote: true}
      - {tags: rumour, roles: {agent: first, recipient: second}, caused_by: 1, tale: {called: story}, text: ["[Later] <first> repeated it to <second>.", "<first> kept it to <first.themself> for [gap_years], and then told <second>."]}
      - {tags: rumour, roles: {agent: second, recipient: hearer}, caused_by: 2, tale: {called: story}, text: ["By <date> <second> had it for a fact, and passed it on to <hearer>.", "[Later] it went from <second> to <hearer>."]}
      - {tags: judgment, roles: {agent: hearer, recipient: victim}, caused_by: 3, tale: {called: story, is_true: false, began_by: liar}, text: ["<hearer> believed it.", "There it did its work."], quote: true}
    closing: &whether_cleared
      - {when: "happened(make_amends, hearer, victim)", text: <hearer> learned better in the end.}
      - {when: ["not happened(make_amends, hearer, victim)", "not happened(confession, liar)"], text: ["<liar> never said a word.", "<liar> never took it back."]}
  broken_marriage:
    label: A marriage ended by a lie
    interest: 1.5
    title: "Why <hearer> left <victim>"
    events:
      - *the_lie
      - {action: cast_off, roles: {agent: hearer, recipient: victim}, tale: {called: story, is_true: false, began_by: liar}, text: [{when: gap <= 1, text: "It was not long in reaching <victim>'s [hearer.mate], <hearer>."}, {otherwise: true, text: "It took [gap_years] to come between <victim> and <victim.their> [hearer.mate], <hearer>."}], quote: true}
    closing: *whether_cleared
  feud_over_nothing:
    label: A feud over nothing
    interest: 1.4
    title: "What <victim> never did to <hearer>"
    events:
      - *the_lie
      - {action: take_umbrage, roles: {agent: hearer, recipient: victim}, tale: {called: story, is_true: false, began_by: liar}, text: "The story got back to <hearer>, and in <date> it boiled over.", quote: true}
      - {tags: blow, roles: {agent: victim, recipient: hearer}, text: "<victim>, who had done nothing, now did something.", quote: true}
    unless: [{between: [2, 3], tags: peace, roles: {agent: hearer, recipient: victim}}]
    closing: *whether_cleared
  name_cleared:
    label: A name cleared
    interest: 1.3
    title: "Justice for <victim>"
    events:
      - *the_lie
      - {tags: verdict, roles: {agent: hearer, recipient: victim}, tale: {called: story, is_true: false, began_by: liar}, text: "<hearer> heard it, and believed it.", quote: true}
      - {action: make_amends, roles: {agent: hearer, recipient: victim}, tale: {called: story, is_true: false, began_by: liar}, text: [{when: gap <= 1, text: It did not stand for long.}, {otherwise: true, text: "<victim> lived under that for [gap_years]."}], quote: true}
  long_secret:
    label: A secret kept for decades
    interest: 1.2
    lasting: 20
    title: "What <keeper> kept for <span> years"
    events:
      - {tags: secret, not_tags: lie, roles: {agent: keeper}, text: "[Opener].", quote: true}
      - {action: let_slip, roles: {agent: keeper}, caused_by: 1, text: "For [gap_years] nobody spoke of it.", quote: true}
    unless: &never_told [{between: [1, 2], tale: {is_true: true, roles: {agent: keeper}}}, {between: [1, 2], action: find_out, roles: {recipient: keeper}}]
  deathbed:
    label: A deathbed confession
    interest: 1.2
    title: "The last words of <keeper>"
    events:
      - {tags: secret, roles: {agent: keeper}, text: "[Opener].", quote: true}
      - {action: last_words, roles: {agent: keeper}, caused_by: 1, text: "<keeper> carried it for [gap_years].", quote: true}
    unless: *never_told

scenes:
  wedding:
    label: A wedding supper
    about: Somebody's cousin has got married, and whoever did the seating did not know the history.
    size: [2, 6]
    when: self.age >= 14
    introduction: "[introduction]"
    ideals: {Personal: {Warmth: 0.6 + 0.4 * self.hearth, Noise: 0.5 + 0.3 * self.pleasure - 0.2 * self.faith}}
    hostility: max(-1, min(1, -friendship(self, other) / 40 + if(grudge(self, other), 0.4, 0)))
    start: {devout: self.faith > 0.3}
    relations: {grudge: "grudge(self, other)", married: "spouse(self, other)", kin: "kinship(self, other) <= 4", sweet_on: "romance(self, other) >= 15"}
    story:
      title: The Wedding Supper
      about: One table at a wedding, and everything that its guests have ever held against each other.
      forces:
        propositions: {Warmth: {more: warmer, less: colder}, Noise: {more: rowdier, less: quieter}}
        themes: [Personal]
        subject: the table
        friction: 0.01
      attributes: {devout: {start: false}}
      relations: {grudge: {start: false}, married: {start: false}, kin: {start: false}, sweet_on: {start: false}}
      stage: {backdrop: hall, table: true}
      opening: The vows are said, the fiddler is tuning up, and there is only one table left with empty chairs.
      actions:
        rake_up:
          roles: [agent, recipient]
          tags: [barb]
          when: ["hostility(agent, recipient) > 0.25", "times(rake_up, agent) < 3", last.actor != agent]
          urge: 0.5
          expects: [retort, let_it_pass, ask_pardon]
          do: [agent.Warmth -= 0.2, recipient.Warmth -= 0.2]
          gesture: point
          label: Rake up the past with <recipient>
          recalled: raked up the past with <recipient>
          say:
            - I wonder that you can sit there and eat, <recipient>.
            - They will let anybody in to a wedding, I see.
            - Count the spoons when <recipient> goes, somebody.
            - {when: "grudge(agent, recipient)", text: ["I have not forgotten, <recipient>. I want you to know that.", "You know what you did, <recipient>. So does everyone at this table."]}
            - {when: "kin(agent, recipient)", text: "To think that we are family, <recipient>."}
        retort:
          roles: [agent, recipient]
          tags: [barb]
          urge: 0.3 * hostility(agent, recipient)
          do: [agent.Noise += 0.2, recipient.Warmth -= 0.15]
          gesture: bang_table
          label: Answer back
          recalled: answered <recipient> back
          say: [Say that again outside., "You always did have a long memory and a short purse, <recipient>.", "I would do it again, and sooner.", "Still chewing on that? It must be all you get at home."]
        let_it_pass:
          roles: [agent, recipient]
          do: agent.Noise -= 0.1
          gesture: look_down
          label: Let it pass
          recalled: let <recipient>'s remark pass
          text: [<agent> butters a roll with great attention., <agent> finds something to study in the bunting., <agent> asks whether there is any more ham.]
        ask_pardon:
          roles: [agent, recipient]
          when: ["times(rake_up, recipient, agent) >= 2", "not happened(ask_pardon, agent)", "hostility(agent, recipient) < 0.6"]
          urge: 0.2
          do: [agent.Warmth += 0.3, recipient.Warmth += 0.3]
          gesture: offer
          label: Ask <recipient>'s pardon
          recalled: asked <recipient>'s pardon
          say: ["I was wrong, <recipient>. I have known it for years.", "Must we, <recipient>? Today? I am sorry, if that is any use."]
        toast:
          roles: [agent, recipient]
          when: ["hostility(agent, recipient) < 0.1", "not happened(toast, agent, recipient)"]
          urge: 0.1
          do: [agent.Warmth += 0.15, agent.Noise += 0.1, recipient.Warmth += 0.15]
          gesture: raise_glass
          label: Drink to <recipient>
          recalled: drank to <recipient>
          say: ["To <recipient>, who never changes, thank heaven.", "Your health, <recipient>.", {when: "married(agent, recipient)", text: "Ours was a better wedding, <recipient>. Worse cake."}]
        ask_to_dance:
          roles: [agent, recipient]
          when: ["sweet_on(agent, recipient)", "not happened(ask_to_dance, agent)"]
          urge: 0.3
          do: [agent.Warmth += 0.2, agent.Noise += 0.1]
          gesture: offer
          label: Ask <recipient> to dance
          recalled: asked <recipient> to dance
          say: ["Save me the waltz, <recipient>.", "They are playing something I can very nearly dance to, <recipient>."]
        take_sides:
          roles: [agent, recipient, friend]
          when: ["happened(barb, recipient, friend)", "hostility(agent, friend) < -0.1", "not happened(take_sides, agent, recipient)"]
          urge: 0.4
          do: [friend.Warmth += 0.2, recipient.Warmth -= 0.1]
          gesture: cross_arms
          label: Stand up for <friend>
          recalled: stood up to <recipient>
          say: ["That will do, <recipient>. <friend> is worth two of you.", "Leave <friend> be, <recipient>."]
        say_grace:
          roles: [agent]
          once: true
          when: agent.devout
          urge: 0.2
          do: [agent.Noise -= 0.2, agent.Warmth += 0.1]
          label: Say grace
          recalled: said grace
          say: For what we are about to receive, and for those we must receive it with, make us truly thankful.
        sing:
          roles: [agent]
          cooldown: 8
          do: agent.Noise += 0.2
          gesture: laugh
          label: Join in the song
          recalled: sang
          text: ["<agent> joins in the chorus, a little ahead of the fiddler.", <agent> beats time on the table with a spoon.]
        walk_out:
          roles: [agent, recipient]
          when: ["hostility(agent, recipient) > 0.4", "times(barb, recipient, agent) >= 3"]
          urge: 0.8
          do: agent.present = false
          gesture: turn_away
          label: Walk out
          recalled: walked out on <recipient>
          text: <agent> folds <agent.their> napkin and stands.
          say: Give the bride my regrets. I will not eat at a table with <recipient>.
      endings:
        walkout: {when: happened(walk_out), text: The fiddler plays louder. Somebody takes the empty chair away.}
        truce: {when: [happened(ask_pardon), since(barb) > 5], text: "By the time the cake comes round, they are passing it to each other."}
        last_waltz: {when: step >= 40, text: "The lamps are turned down, and everyone goes home with something to talk about."}
  will:
    label: The reading of a will
    about: A rich old neighbor has died, and everyone who was sent for has already spent the money.
    size: [2, 6]
    when: self.age >= 18
    introduction: "[introduction]"
    ideals: {Personal: {Decorum: 0.6 + 0.4 * self.faith, Greed: 0.45 + 0.45 * self.money}}
    hostility: max(-1, min(1, -friendship(self, other) / 40 + if(grudge(self, other), 0.4, 0)))
    start: {hard_up: self.purse < 15}
    relations: {grudge: "grudge(self, other)"}
    story:
      title: The Reading of the Will
      about: The will says that the heirs are to divide the estate among themselves, "as they have always got on so well."
      forces:
        propositions: {Decorum: {more: more seemly, less: less seemly}, Greed: {more: more grasping, less: more generous}}
        themes: [Personal]
        subject: the room
        friction: 0.01
      attributes: {hard_up: {start: false}, share: {range: [0, 6]}}
      relations: {grudge: {start: false}}
      world: {lots: {range: [0, 6], start: 6}}
      stage: {backdrop: room, table: true, props: [{shape: paper}]}
      opening: The lawyer reads the last line twice. The heirs are to divide the estate among themselves, and he will wait in the hall.
      actions:
        claim:
          roles: [agent, recipient]
          when: [world.lots > 0, last.actor != agent]
          pick: {lot: [orchard, piano, silver, river_meadow, long_clock, feather_bed]}
          urge: 0.2 + 0.3 * hostility(agent, recipient)
          expects: [dispute, give_way]
          do: agent.Greed += 0.1
          gesture: point
          label: Claim the <lot>
          recalled: claimed the <lot>
          say: ["The <lot> was always meant for me. You will not object, <recipient>?", "I ask for nothing, <recipient>, except the <lot>.", {when: agent.hard_up, text: "I need the <lot>, <recipient>. You know how things are with me."}]
        dispute:
          roles: [agent, recipient]
          tags: [barb]
          when: hostility(agent, recipient) > 0.1
          urge: 0.5 * hostility(agent, recipient)
          do: [agent.Decorum -= 0.15, recipient.Decorum -= 0.1]
          gesture: bang_table
          label: Dispute it
          recalled: kept <recipient> from the <lot>
          say: ["I would see the <lot> at the bottom of the river first.", "You? You never visited once.", "Over my dead body, and then you may sue for that too.", {when: "grudge(agent, recipient)", text: "You have had enough from me, <recipient>. You will not have the <lot> as well."}]
        give_way:
          roles: [agent, recipient]
          do: [recipient.share += 1, world.lots -= 1, agent.Greed -= 0.1, recipient.Decorum += 0.1]
          gesture: nod
          label: Give way
          recalled: let <recipient> have the <lot>
          say: ["Take it, and welcome.", "I never cared for the <lot>.", "It is what the old man would have wanted, I suppose."]
        insinuate:
          roles: [agent, recipient]
          tags: [barb]
          when: ["hostility(agent, recipient) > 0.25", "times(insinuate, agent) < 2"]
          urge: 0.45
          do: [recipient.Decorum -= 0.2, agent.Decorum -= 0.1]
          gesture: lean_in
          label: Hint at what <recipient> did
          recalled: hinted at what <recipient> did
          say: ["Curious, how often <recipient> called once the doctor had given up.", "There were twelve spoons, <recipient>. I count nine.", {when: "grudge(agent, recipient)", text: "Shall I tell them what you did to me, <recipient>, or will you?"}]
        remember:
          roles: [agent]
          cooldown: 6
          do: [agent.Decorum += 0.2, agent.Greed -= 0.1]
          gesture: sigh
          label: Remember the dead
          recalled: spoke of the dead
          say: [He is hardly cold., "He used to give us peppermints. One each, and he wrote it down.", I believe he is enjoying this.]
        waive:
          roles: [agent, recipient]
          when: [world.lots > 0, "hostility(agent, recipient) < -0.3", "not happened(waive, agent)"]
          urge: 0.25
          do: [recipient.share += 1, world.lots -= 1, agent.Greed -= 0.2]
          gesture: offer
          label: Give up a share to <recipient>
          recalled: gave up a share to <recipient>
          say: ["Let <recipient> have my part. I mean it.", "Put mine down under <recipient>'s name."]
      endings:
        settled: {when: world.lots == 0, text: "The lawyer comes back in, and is surprised to find the furniture unbroken."}
        lawsuit: {when: times(dispute) >= 6 or step >= 40, text: "The matter goes to court. In eleven years, the lawyer will own the house."}

grammar:
  # Kin, each said of someone: `[heir.offspring]`.
  parent: [{when: self.sex == female, text: mother}, {otherwise: true, text: father}]
  offspring: [{when: self.sex == female, text: daughter}, {otherwise: true, text: son}]
  grand: [{when: self.sex == female, text: granddaughter}, {otherwise: true, text: grandson}]
  sibling: [{when: self.sex == female, text: sister}, {otherwise: true, text: brother}]
  mate: [{when: self.sex == female, text: wife}, {otherwise: true, text: husband}]
  introduction:
    - {when: [self.job != none, self.job != pupil], text: "<self>, <self.age>, <self.job> at <self.work>."}
    - {otherwise: true, text: "<self>, <self.age>, of <town.name>."}

  # Talk, and the nouns of the `society` pack.
  told:
    - "<agent> told <recipient> that <tale>."
    - "<recipient> had it from <agent>, [in confidence|over the fence|after church|on good authority], that <tale>."
    - "<agent> [let drop|mentioned|whispered] to <recipient> that <tale>."
  group: this town
  prize: a seat on the council
  place: [by the stove, by the window, near the door, in a corner]
  topic:
    - {text: [the weather, the state of the road, "last Sunday's sermon", the price of feed]}
    - {when: "how_many(since(marry, each) < 1) > 0", text: [the wedding cake, the best man's speech, what weddings cost], weight: 4}
    - {when: year < 1880, text: [the railroad, the price of land]}
    - {when: [year >= 1861, year <= 1865], text: the war, weight: 5}
    - {when: [year >= 1900, year < 1930], text: [these automobiles, the temperance people]}
    - {when: [year >= 1930, year < 1940], text: the banks, weight: 3}
    - {when: year >= 1950, text: [television, the new highway]}
  chore: [the woodpile, a broken gate, the washing up]
  treat: [a slice of pie, a cup of coffee]
  work: garden
  talent: [good sense, singing voice, head for figures, way with animals]
  offence: lied to the tax assessor

  # Time, in a retelling.
  opener: [the year was <date>, this was in <date>, it goes back to <date>, the story starts in <date>]
  later:
    - {when: gap == 0, text: [that same year, before the year was out]}
    - {when: gap == 1, text: [the next year, a year on]}
    - {when: gap >= 2, text: in <date>}
    - {when: [gap >= 2, gap <= 12], text: "[gap_years] later"}
  gap_years:
    - {when: gap == 0, text: a few months}
    - {when: gap == 1, text: a year}
    - {when: gap == 2, text: two years}
    - {when: gap == 3, text: three years}
    - {when: gap == 4, text: four years}
    - {when: gap == 5, text: five years}
    - {when: gap == 6, text: six years}
    - {when: gap == 7, text: seven years}
    - {when: gap == 8, text: eight years}
    - {when: gap == 9, text: nine years}
    - {when: gap == 10, text: ten years}
    - {when: gap == 11, text: eleven years}
    - {when: gap == 12, text: twelve years}
    - {otherwise: true, text: <gap> years}

  origin:
    - {when: year < 1885, text: [Vermont, the Ohio country, County Cork, Bavaria, Kentucky, Pennsylvania, Wales]}
    - {when: [year >= 1865, year < 1930], text: [Norway, Bohemia, Calabria, Tennessee, Quebec, Galicia]}
    - {when: year >= 1925, text: [Oklahoma, Detroit, Mississippi, Chicago, Texas, two counties over]}
  destination:
    - {when: year < 1900, text: [Oregon, California, St. Louis, the Dakotas, Denver]}
    - {when: year >= 1890, text: [Chicago, Los Angeles, Seattle, New York, Kansas City]}
  transport:
    - {when: year < 1915, text: [on foot, on a freight wagon, by flatboat]}
    - {when: provider(trains) != nobody, text: on the evening train}
    - {when: year >= 1915, text: [in a borrowed truck, on the bus, in a car that never started again]}
  baggage: [one trunk and a clock, a cookstove and eleven dollars, a fiddle and a sack of seed, a Bible and a crate of hens, a letter of introduction to a man who had died, two suitcases and a rosebush in a pail, hardly more than a frying pan]
  weather:
    - {when: month <= 2 or month == 12, text: [in the dead of winter, during a snowstorm, on the coldest night of the year]}
    - {when: [month >= 3, month <= 5], text: [at lilac time, in the spring floods, in the week of the thaw]}
    - {when: [month >= 6, month <= 8], text: [in haying season, during a thunderstorm, in the worst of the summer heat]}
    - {when: [month >= 9, month <= 11], text: [at harvest, on the morning of the first frost, in apple season]}
  childhood_illness:
    - {when: year < 1945, text: [scarlet fever, diphtheria, measles, whooping cough]}
    - {when: year >= 1930, text: [pneumonia, meningitis]}
  illness:
    - {when: year < 1925, text: [consumption, typhoid, a fever]}
    - {when: year == 1918 or year == 1919, text: the influenza, weight: 20}
    - {when: year >= 1900, text: cancer}
    - {when: self.age >= 45, text: [a stroke, a bad heart]}
    - pneumonia
  accident:
    - drowned at the ford
    - fell from a roof and died
    - {when: year < 1920, text: [was thrown from a horse and killed, was killed by a falling tree]}
    - {when: year >= 1920, text: was killed on the highway}
  pastime: [a game of checkers, a shared dislike of the sermon, a stalled wagon and a long wait, a recipe for pickles, an argument about tomatoes, a long night's fishing]
  habit: [walking out together on Sundays, playing cribbage on Thursdays, talking on the porch until dark, borrowing each other's tools, trading seeds and news]
  hobby: [bees, whittling, growing dahlias, writing to the newspaper, the history of the county]
  bone: [a boundary fence, a strayed hog, a borrowed ladder, the rights to a spring, a prize at the county fair, a dog and eleven chickens, a drainage ditch, an unpaid bill]
  insult: [a liar, a thief, a windbag, a hypocrite, a disgrace to the county]
  offense: [insolence, sleeping on the job, a shortage in the till, whistling, having opinions]
  tryst: [behind the ice house, down by the old ford, in the choir loft, at the covered bridge]
  alibi: [choir practice, a sick cousin, committee work, long walks for the nerves]

  field: [Stony Ridge, Long Meadow, Cold Spring, Hickory Hill, Two Oaks, Crow Hollow, Bluff Top, Mill Creek]
  tavern_sign: [Black Horse, Drover's Rest, Eagle, Ferry House, Golden Plow, Three Lanterns, Red Heron, Wagon Wheel]
  house_number: "[1|2|3|4|5|6|7|8|9][0|1|2|3|4|5|6|7|8|9|||]"
  street: [Main Street, River Road, Mill Lane, Church Street, Elm Street, Orchard Road, Ferry Street, Hill Street, Walnut Street, Creek Road, Maple Avenue, Depot Street]
  her_name:
    - when: self.born < 1885
      text: [Abigail, Adelaide, Almira, Amity, Augusta, Charity, Clarissa, Cordelia, Delia, Eliza, Emeline, Esther, Hannah, Harriet, Hester, Jerusha, Keziah, Lavinia, Louisa, Lucinda, Lydia, Matilda, Mercy, Minerva, Orpha, Patience, Phoebe, Prudence, Rhoda, Sophronia, Tabitha, Temperance]
    - when: [self.born >= 1870, self.born < 1935]
      text: [Agnes, Alma, Bertha, Blanche, Clara, Cora, Edith, Edna, Elsie, Ethel, Flora, Gladys, Hazel, Ida, Inez, Irene, Lottie, Mabel, Maude, Mildred, Myrtle, Nellie, Olive, Opal, Pearl, Ruby, Stella, Thelma, Vera, Viola, Wilma]
    - when: self.born >= 1925
      text: [Barbara, Beverly, Bonnie, Brenda, Carol, Connie, Denise, Diane, Donna, Doris, Gail, Gloria, Janet, Joan, Joyce, Judy, Karen, Linda, Lois, Marcia, Marilyn, Nancy, Norma, Patty, Paula, Rita, Sandra, Sharon, Shirley, Susan, Wanda]
  his_name:
    - when: self.born < 1885
      text: [Abner, Alonzo, Ambrose, Amos, Asa, Barnabas, Caleb, Cyrus, Eben, Eli, Enoch, Ephraim, Ezra, Gideon, Hiram, Horace, Isaac, Jabez, Josiah, Lemuel, Levi, Lucius, Moses, Nathaniel, Obadiah, Phineas, Reuben, Rufus, Seth, Silas, Thaddeus, Zebulon]
    - when: [self.born >= 1870, self.born < 1935]
      text: [Albert, Alvin, Archie, Arthur, Chester, Clarence, Claude, Clyde, Earl, Edgar, Elmer, Emmett, Ernest, Floyd, Grover, Harvey, Herbert, Homer, Leland, Lester, Luther, Milton, Orville, Oscar, Otis, Roscoe, Rufus, Vernon, Virgil, Walter, Wilbur]
    - when: self.born >= 1925
      text: [Alan, Bruce, Carl, Craig, Dale, Dennis, Donald, Douglas, Duane, Gary, Gene, Glenn, Gordon, Jerry, Keith, Kenneth, Larry, Leonard, Marvin, Neil, Norman, Ralph, Randy, Raymond, Roger, Ronald, Russell, Stanley, Terry, Warren, Wayne]
  surname:
    [Abbott, Ackley, Alcott, Amsel, Archer, Babcock, Baird, Barlow, Beecher, Bellamy, Bixby, Blevins, Boone, Brandt, Burdick,
    Cady, Calloway, Carver, Chaffee, Colby, Conklin, Crandall, Crowe, Dabney, Delaney, Dietz, Doolittle, Dunbar, Eastman,
    Eckhart, Ellery, Fairbanks, Farrow, Fenn, Finch, Flanagan, Fontaine, Freeman, Gaines, Garrity, Goodhue, Greer, Gruber,
    Hale, Halvorsen, Harkness, Hatch, Hobart, Holloway, Huckaby, Ingalls, Ives, Jessup, Judd, Keane, Kessler, Kimball, Kovar,
    Lacey, Larkin, Lathrop, Lindqvist, Loomis, Lovejoy, Mabry, Maddox, Marchetti, McCrae, Mercer, Moffat, Nash, Novak, Nye,
    Oakes, Ogden, Ortega, Orcutt, Pardee, Peabody, Pickett, Prentiss, Pruitt, Quill, Quimby, Rafferty, Ransom, Reddick, Rusk,
    Salcedo, Sayre, Schaefer, Sloat, Spurlock, Stroud, Sutter, Taggart, Thayer, Tibbets, Toussaint, Truax, Underhill, Upshaw,
    Vance, Varga, Voss, Wakefield, Weems, Whitlock, Winslow, Wojcik, Yancey, Yoder, Zeller]

tests:
  a lie can ruin a life: {seeds: 0..2, sometimes: {pattern: ruinous_lie}}
  there are rivals: {seeds: 0..2, sometimes: {pattern: rivalry}}
  a fortune is handed down: {seeds: 0..2, sometimes: {pattern: legacy}}
