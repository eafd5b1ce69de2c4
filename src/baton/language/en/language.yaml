letters: A-Za-z  # as they would stand inside a pattern's square brackets
spaces: true  # between words. Without them, texts are searched by pairs of characters
full_stop: .
question_mark: "?"
family: english  # of the models that read it; `multilingual` for any other language
stemmer: english  # Snowball's name for it
# Letters that people type as others, such as {ü: ue, é: e}. Words, names and patterns match either way.
typed_as: {}
noun_first: false  # true where a product's name starts with its kind, as "Lámpara Luna" does
capital_nouns: false  # true where every noun has a capital, so that a capital shows no name
compounds: false  # true where words are joined into longer ones, so that a search must look inside them
product: product  # what the models read in place of a product's name

numbers: {
  half: 0.5, one: 1, once: 1, single: 1, two: 2, twice: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8,
  nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
  eighty: 80, ninety: 90,
}
multipliers: {hundred: 100, thousand: 1000}

# The names of each unit in `quantities.py`, in lower case. Those that all languages share, such as `kg`, are only here.
units:
  second: [second, seconds, sec, secs]
  minute: [minute, minutes, min, mins]
  hour: [hour, hours, hr, hrs, h]
  day: [day, days, night, nights]
  week: [week, weeks]
  fortnight: [fortnight, fortnights]
  month: [month, months]
  year: [year, years]
  millimetre: [mm, millimetres, millimeters]
  centimetre: [cm, centimetres, centimeters]
  metre: [m, metre, metres, meter, meters]
  kilometre: [km, kilometre, kilometres, kilometer, kilometers]
  inch: [inch, inches]
  foot: [ft, foot, feet]
  mile: [mile, miles]
  gram: [g, gram, grams]
  kilogram: [kg, kilo, kilos, kilogram, kilograms]
  pound: [lb, lbs]
  millilitre: [ml, millilitres, milliliters]
  litre: [l, litre, litres, liter, liters]
  watt: [w, watt, watts]
  kilowatt: [kw]
  degree: [°c, degrees]
  percent: ["%", percent]
  quarter: [quarter, quarters]

# What follows a price in a sentence, in lower case. `$` is any dollar.
currencies: {EUR: [euro, euros, eur], GBP: [pounds, gbp], USD: [usd], $: [dollar, dollars]}
# What an order book may have in place of a currency's code, in capitals. Signs such as € are in `currencies.py`.
currency_signs: {}
