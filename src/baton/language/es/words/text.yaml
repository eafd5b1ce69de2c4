stop_words: |
  a acerca ahí ahora al algo algún alguna alguno allí antes aquí así aún cómo con cuál cuáles cuándo cuánta cuántas
  cuánto cuántos de debe debo del desde después dónde e el él ella ellas ellos en entonces era es esa esas ese eso esos
  esta está estáis estamos están estar estas este esto estos estoy favor fue gracias ha hace hacer hago han hasta hay he
  hola la las le les lo los más me mi mí mía mío mis mucho muy necesito ni no nos nuestra nuestro o os para pero podéis
  podría por porfa porque puede pueden puedes puedo pues que qué quién quiero quisiera saber se sea ser si sí sobre son
  soy su sus también te tenéis tener tengo ti tiene tienen tienes todavía todo tu tú tus u un una unas uno unos usted
  ustedes va vale vosotros vuestra vuestro y ya yo
long_number: '\b(?:de serie|seguimiento|rastreo|código de barras)'
purchase_number: '\b(?:pedido|factura)'
before_long_number: número|código|es
denial: |
  \b(?:no|nunca|jamás|ni|nada|nadie|ningún|ningun[oa]|tampoco|imposible|incompatibles?|excluid[oa]s?|excluyen?
    |prohibid[oa]s?|evit[ae]|anulan?)\b
no_denial: |
  \bno (?:más|menos) (?:de|tarde)\b|\bno (?:\w+ )?(?:super|exced)\w+|\bno s[oó]lo\b|\bo no\b|\bno hay problema\b
  \b(?:no tiene|sin) (?:ningún )?(?:coste|costo|cargo)\b|\bno cuesta nada\b
opens_clause: '\b(?:pero|aunque|sino|sin embargo|porque|salvo|excepto|a menos que)\b'
opens_condition: '\b(?:si(?=[ ])|cuando|siempre que|en caso de|a menos que)\b'
minus: 'menos[ ](?=\d)'
article: un una cada
no_number: uno medio media
within_number: 'y(?= (?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve)\b)'
working_days: '\bdías? (?:laborables?|hábil(?:es)?)'
