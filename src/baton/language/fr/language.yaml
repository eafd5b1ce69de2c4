# The English folder explains each key, here and in `words/`.
letters: A-Za-zÀÂÇÉÈÊËÎÏÔÙÛÜŒàâçéèêëîïôùûüÿœ
spaces: true
full_stop: .
question_mark: "?"
family: multilingual
stemmer: french
typed_as: {à: a, â: a, ç: c, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ù: u, û: u, œ: oe}
noun_first: true
product: produit

# "neuf" also means new, so it is listed under `no_number` in `words/text.yaml`.
numbers: {
  demi: 0.5, demie: 0.5, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11,
  douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30, quarante: 40, cinquante: 50,
  soixante: 60, cent: 100,
}
multipliers: {mille: 1000, cents: 100, vingts: 20}

units:
  second: [seconde, secondes]
  hour: [heure, heures]
  day: [jour, jours, nuit, nuits]
  week: [semaine, semaines]
  month: [mois]
  year: [an, ans, année, années]
  millimetre: [millimètre, millimètres]
  centimetre: [centimètre, centimètres]
  metre: [mètre, mètres]
  kilometre: [kilomètre, kilomètres]
  inch: [pouce, pouces]
  gram: [gramme, grammes]
  kilogram: [kilogramme, kilogrammes]
  degree: [degré, degrés]
  percent: [pour cent]

currencies: {EUR: [euro, euros], CHF: [francs, chf]}
