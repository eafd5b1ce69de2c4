# Where a text names a person. Case matters here, except in `before_a_person`.

# A word with a capital.
proper: |
  (?:[OD]['’]|Ma?c)?[A-ZÀ-ÞĀ-Ž][a-zß-ÿā-ž]+(?:-[A-Z]?[a-z]+)?

# Up to three of them.
full_name: '{proper}(?: (?:(?:van|von|de|der|da|del|al|bin|[A-Z]\.?) )*{proper}){0,2}'

# Stands with a name.
title: '(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Sir|Madam)\b\.?[ ]'

# `surname`, which English leaves out: the common surnames, where no capital shows a name.

# `not_in_a_name`, which English leaves out: characters that no given name has.

# `given_name`, which English leaves out: one character of a given name.

# `role`, which English leaves out: announces a name.

# Ends the name of a street.
street: |
  street|st|road|rd|avenue|ave|lane|ln|drive|close|court|crescent|terrace|place|row|square|boulevard|blvd|parade
  gardens|grove|park|hill|quay|way|view|walk|mews|highway|green|heights

# Opens a greeting.
hello: |
  (?i:hi|hiya|hello|hey|dear|g['’]day|kia ora|good (?:morning|afternoon|evening))

# Has a capital where a name could stand, but is none.
nobody: '(?i:there|again|all|team|guys|folks|yes|no|sorry|thanks|sure|unfortunately)\b'

# Stands above a signature.
goodbye: |
  (?i:(?:kind|best|warm|many) (?:regards|wishes|thanks)|regards|all the best|best|cheers|thanks|thank you
    |yours(?: sincerely| faithfully)?|sincerely|happy \w+ing)

# A greeting with a name, at the start of a text.
greeting: '{hello}(?: there)?,? (?!{nobody}){title}?(?:{full_name}|(?<!, )[a-z]+(?= ?,))\s*(?:[,.!:;—–-]+\s*|$)'

# A name at the end of a text.
signature: |
  (?:^|(?<=[.!?\n]))\s{0,9}(?:{goodbye}[,!]\s*|[—–] ?){full_name}\W*$|(?<=[.!?])\s{1,9}(?!{nobody}){full_name}\s*$

# A name beyond doubt. If a line has a group, only that is the name.
cued: |
  \b{title}{full_name}
  (?i:\b(?:my name is|my name['’]s|addressed to|signed for by)) ({full_name})

# `ordinary_word`, which English leaves out: an ordinary word that opens like a surname.

# `inflections`, which English leaves out: how a word in the name of a product or a region ends, and the endings that
# may take that one's place. Both are in lower case.

# `not_a_kind`, which English leaves out: an adjective, which may stand before the kind of product in a name.

# Examples of names. The English encoder learns from these and from `things` what a name is like.
people: |
  James Mary Robert Linda Michael Susan David Karen Thomas Emma Oliver Sophie Daniel Hannah Peter Laura Kevin Rachel
  Brian Chloe Simon Alice Tom Kate Ben Amy Joe Lucy Sean Ciara Eoin Siobhan Angus Isla Ahmed Fatima Omar Leila Raj
  Anika Vikram Deepa Carlos Sofia Diego Lucia Luca Giulia Hans Ingrid Lars Astrid Ivan Olga Piotr Katya Kenji Yuki
  Mei Ming Jun Kwame Amara Chidi Jacques Amelie Smith Johnson Williams Jones Taylor Davies Wilson Murphy Kelly Walsh
  O'Brien McDonald Campbell Garcia Martinez Rossi Schmidt Novak Kowalski Petrov Patel Singh Khan Hussain Chen Wang
  Kim Tanaka Tran Mensah Andersson Dubois Cohen Harris Clarke Robinson Thompson

# Words with a capital that are nobody's name.
things: |
  Google Apple Samsung Amazon Bosch Sony Nike Ikea Visa Mastercard Klarna Stripe Facebook Instagram Spotify Garmin
  Fitbit Android Windows Linux Chrome Safari Bluetooth Velcro Teflon Kevlar Philips Siemens Canon Lego Toyota Tesla
  Adobe Dropbox Etsy Ebay Uber Hermes Fedex Duracell Shimano Nintendo Netflix Zigbee Paris London Berlin Tokyo
  Lisbon Chicago Ottawa Perth Brisbane Bristol Leeds Glasgow Shenzhen Taiwan Vietnam Portugal Germany Mexico Quebec
  Texas Alberta Wales Europe Asia Monday Friday Sunday January March April June July August October Christmas Easter
  English French Spanish Chinese German Italian Settings Account Orders Share Export Profile Menu Help Support
  Accessories Spares Power Premium Standard Express Gold Silver Plus Classic Pro Basic Blue Green Black Club Centre
  Store Post Mail Bank Card Hire Service Yes Sorry Please However Unfortunately Otherwise Students Customers Prices
  Delivery Tick Choose Upload Rinse Bring Allow Tighten Wipe Pets Dogs Kittens Cotton Nylon Steel Vinyl Cardboard
  Refills Returns Deposits Each Both None

# Suggests that the next word is a person.
before_a_person: |
  \b(?:ask for|(?:speak|talk) (?:to|with)|ask|tell|ring|call|contact|e-?mail|colleague|customer|manager|mechanic
    |technician|engineer|agent|driver|owner|wife|husband|partner|son|daughter|friend|behalf of|thanks|sorry),? $

# Suggests that the word before is a person.
after_a_person: |
  (?:['’]s|,? (?:who|(?:from|in|at|on) (?:our|the)|said|says|told|asked|wrote|found|had|bought|ordered|reported))\b

# May follow a name. Before any other word, it is more often a brand or a kind of thing, as in "Allen key".
after_a_name: '[ ](?:\w+ed|is|was|has|did|does|can|will|would|and|or|from|in|at|on|to|for|with|about|when)\b'
