# The English folder explains each key, here and in `words/`.
letters: A-Za-zÄÖÜäöüß
spaces: true
full_stop: .
question_mark: "?"
family: multilingual
stemmer: german
typed_as: {ä: ae, ö: oe, ü: ue, ß: ss}
noun_first: true
capital_nouns: true
compounds: true
product: Produkt

numbers: {
  halb: 0.5, halbe: 0.5, halben: 0.5, halbes: 0.5, einmal: 1, anderthalb: 1.5, eineinhalb: 1.5, zwei: 2, zweimal: 2,
  drei: 3, dreimal: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12,
  dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18, neunzehn: 19, zwanzig: 20,
  einundzwanzig: 21, vierundzwanzig: 24, achtundzwanzig: 28, dreißig: 30, sechsunddreißig: 36, vierzig: 40,
  achtundvierzig: 48, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90, hundert: 100,
}
multipliers: {tausend: 1000}

units:
  second: [sekunde, sekunden, sek]
  minute: [minute, minuten]
  hour: [stunde, stunden, std]
  day: [
    tag, tage, tagen, tages, nacht, nächte, nächten, werktag, werktage, werktagen, arbeitstag, arbeitstage,
    arbeitstagen, kalendertage, kalendertagen, tägig, tägige, tägiges, tägigen,
  ]
  week: [woche, wochen]
  month: [monat, monate, monaten, monats, monatige, monatigen]
  year: [jahr, jahre, jahren, jahres, jährige, jährigen]
  millimetre: [millimeter, millimetern]
  centimetre: [zentimeter, zentimetern]
  metre: [meter, metern]
  kilometre: [kilometer, kilometern]
  inch: [zoll]
  gram: [gramm]
  kilogram: [kilogramm]
  millilitre: [milliliter]
  litre: [liter, litern]
  kilowatt: [kilowatt]
  degree: [grad]
  percent: [prozent]

currencies: {EUR: [euro], CHF: [franken, chf], GBP: [pfund]}
