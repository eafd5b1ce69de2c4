name: My shop                    # the only required key
languages: [en]                  # [en, zh] for Chinese too
timezone: UTC                    # decides what "today" is, such as Europe/Berlin

# mode: draft                    # agents send the bot's replies; or off; the default is live
# rollout: {live_percent: 10, not_helpful_percent: 30, errors_percent: 20}

# List products and regions if answers differ by them. Aliases are the other words that customers use.
# products:
#   L1: {name: L1 desk lamp, aliases: [desk lamp]}
# regions:
#   EU: {aliases: [Europe, Germany, France]}

# orders: orders.csv             # or {url: https://shop.example.com/baton/orders}

# inbox:                         # with staffed hours, a customer is told when to expect a person
#   hours: {mon-fri: 09:00-17:00}
#   holidays: [2027-01-01, 2027-12-24 to 2027-12-26]

# The chat widget is off until the sites that may show it are listed.
# widget: {origins: ['https://shop.example.com'], color: '#2456d6'}

rules:
  - {pattern: '\bchargeback\b', intent: human}
