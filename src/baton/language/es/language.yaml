# The English folder explains each key, here and in `words/`.
letters: A-Za-zÁÉÍÓÚÜÑáéíóúüñ
spaces: true
full_stop: .
question_mark: "?"
family: multilingual
stemmer: spanish
typed_as: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: n}
noun_first: true
product: producto

numbers: {
  medio: 0.5, media: 0.5, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
  once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
  veinte: 20, veintiún: 21, veinticuatro: 24, veinticinco: 25, veintiocho: 28, treinta: 30, cuarenta: 40, cincuenta: 50,
  sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200, quinientos: 500,
}
multipliers: {mil: 1000}

units:
  second: [segundo, segundos, seg]
  minute: [minuto, minutos]
  hour: [hora, horas]
  day: [día, días, noche, noches]
  week: [semana, semanas]
  month: [mes, meses]
  year: [año, años]
  millimetre: [milímetro, milímetros]
  centimetre: [centímetro, centímetros]
  metre: [metro, metros]
  kilometre: [kilómetro, kilómetros]
  inch: [pulgada, pulgadas]
  gram: [gramo, gramos, gr]
  kilogram: [kilogramo, kilogramos]
  millilitre: [mililitro, mililitros]
  litre: [litro, litros]
  watt: [vatio, vatios]
  kilowatt: [kilovatio, kilovatios]
  degree: [grado, grados]
  percent: [por ciento]

currencies: {EUR: [euro, euros], GBP: [libras], $: [dólar, dólares, peso, pesos]}
