# Some cases' first messages, translated by a model, with the names that they need.
aliases:
  FP-220C: [geschlossener Drucker, impresora cerrada, закрытый принтер, imprimante fermée]
  VC-30: [Plotter, plóter, плоттер, découpeuse]
  HP-38: [Transferpresse, prensa térmica, термопресс, presse à chaud]
  CA: [Ванкувер]
questions:
  fp220-f20:
    de: "Der FP-220 ist mit F20 auf dem Display stehen geblieben, er steht in der Garage, falls das wichtig ist"
    es: "la FP-220 se paró con F20 en la pantalla, está en el garaje por si importa"
    ru: "FP-220 остановился, на экране F20, он стоит в гараже, если это важно"
    fr: "la FP-220 s'est arrêtée avec F20 à l'écran, elle est dans le garage si ça compte"
  fp220c-wifi:
    de: "der geschlossene Drucker findet mein 5-GHz-WLAN nicht, ist das normal?"
    es: "la impresora cerrada no encuentra mi wifi de 5ghz, ¿es normal?"
    ru: "закрытый принтер не видит мой вайфай 5 ггц, так и должно быть?"
    fr: "l'imprimante fermée ne trouve pas mon wifi 5ghz, c'est normal ?"
  fp220c-lid-pla:
    de: "lasse ich beim FP220C den Deckel drauf, wenn ich PLA drucke"
    es: "dejo la tapa puesta en la FP220C cuando imprimo pla"
    ru: "крышку на FP220C оставлять, когда печатаю pla?"
    fr: "je laisse le couvercle sur la FP220C quand je fais du pla ?"
  fp220c-bed-max:
    de: "wie heiß wird das Bett beim fp-220c maximal"
    es: "hasta qué temperatura llega la cama de la fp-220c"
    ru: "до скольки греется стол на fp-220c"
    fr: "jusqu'à combien chauffe le plateau de la fp-220c"
  vc30-felt:
    de: "ich bastle Weihnachtsschmuck aus Filz, welche Kraft stelle ich am Plotter ein"
    es: "hago adornos de navidad de fieltro, qué fuerza pongo en el plóter"
    ru: "делаю ёлочные игрушки из фетра, какое усилие ставить на плоттере"
    fr: "je fais des décos de noël en feutrine, quelle force régler sur la découpeuse"
  vc30-purple:
    de: "die Leuchte am vc30 blinkt lila und er fängt nicht mit meinen Aufklebern an"
    es: "la luz del vc30 parpadea en morado y no empieza con mis pegatinas"
    ru: "на vc30 мигает фиолетовый, и он не начинает резать наклейки"
    fr: "le voyant de la vc30 clignote en violet et elle ne lance pas mes autocollants"
  vc30-mirror:
    de: "muss ich das Motiv für Bügelfolie spiegeln? habe gerade einen ganzen Bogen verschwendet"
    es: "tengo que invertir el diseño para el vinilo textil? acabo de tirar una hoja entera"
    ru: "для термоплёнки рисунок надо зеркалить? только что испортила целый лист"
    fr: "faut-il inverser le motif pour le flex thermocollant ? je viens de gâcher une feuille"
  hp38-mugs:
    de: "kann man mit der Transferpresse Tassen machen"
    es: "se pueden hacer tazas con la prensa térmica"
    ru: "на термопрессе можно делать кружки"
    fr: "on peut faire des mugs avec la presse à chaud ?"
  hp38-wash:
    de: "habe gerade das Trikot meines Sohnes mit der hp38 gepresst, wann darf es in die Wäsche"
    es: "acabo de estampar la camiseta de mi hijo con la hp38, cuándo se puede lavar"
    ru: "только что сделал сыну футболку на hp38, через сколько её можно стирать"
    fr: "je viens de presser le maillot de mon fils avec la hp38, quand puis-je le laver"
  filament-crackle:
    de: "beim Drucken knackt es aus der Düse, woran liegt das"
    es: "se oyen chasquidos en la boquilla al imprimir, a qué se debe"
    ru: "во время печати из сопла слышны щелчки, из-за чего это"
    fr: "ça crépite dans la buse pendant l'impression, d'où ça vient"
  mat-not-sticky:
    de: "meine Schneidematte klebt nicht mehr. kann man sie retten"
    es: "mi tapete de corte ya no pega. se puede salvar"
    ru: "коврик для резки перестал липнуть. можно его спасти"
    fr: "mon tapis de découpe ne colle plus. on peut le sauver ?"
  chromebook:
    de: "mein Kind hat nur ein Schul-Chromebook, läuft wren studio darauf"
    es: "mi hijo solo tiene un chromebook del cole, funciona wren studio ahí"
    ru: "у ребёнка только школьный хромбук, wren studio на нём пойдёт"
    fr: "mon enfant n'a qu'un chromebook de l'école, wren studio marche dessus ?"
  other-filament:
    de: "bin ich an euer Filament gebunden oder kann ich billiges von woanders nehmen"
    es: "estoy obligado a usar vuestro filamento o vale uno barato de otro sitio"
    ru: "я привязан к вашему пластику или можно брать дешёвый в других местах"
    fr: "suis-je obligé de prendre votre filament ou puis-je en utiliser un moins cher"
  warranty-etsy:
    de: "ich will den Plotter kaufen und Aufkleber auf Märkten verkaufen, ist dann die Garantie weg"
    es: "pienso comprar el plóter y vender pegatinas en mercadillos, pierdo la garantía"
    ru: "собираюсь купить плоттер и продавать наклейки на ярмарках, гарантия от этого слетит?"
    fr: "je compte acheter la découpeuse et vendre des stickers sur les marchés, ça annule la garantie ?"
  warranty-ruined-shirts:
    de: "wenn die Transferpresse kaputtgeht und Shirts versengt, bezahlt ihr die Shirts"
    es: "si la prensa térmica falla y quema un lote de camisetas, las pagáis"
    ru: "если термопресс сломается и сожжёт партию футболок, вы их оплатите"
    fr: "si la presse à chaud tombe en panne et brûle un lot de t-shirts, vous les payez ?"
  service-crate:
    de: "ich muss meine Maschine zum Service schicken, aber der Karton ist längst weg, was tun"
    es: "tengo que enviar la máquina al servicio técnico pero ya no tengo la caja, qué hago"
    ru: "надо отправить аппарат в сервис, а коробки давно нет, что делать"
    fr: "je dois envoyer ma machine en réparation mais je n'ai plus le carton, que faire"
  wrencare-stolen:
    de: "zahlt wrencare, wenn die Maschine gestohlen wird"
    es: "wrencare paga si me roban la máquina"
    ru: "wrencare заплатит, если аппарат украдут"
    fr: "wrencare rembourse si on me vole la machine ?"
  statement-name:
    de: "unter welchem Namen erscheint ihr auf der Kreditkartenabrechnung"
    es: "con qué nombre aparecéis en el extracto de la tarjeta"
    ru: "под каким названием вы отображаетесь в выписке по карте"
    fr: "sous quel nom apparaissez-vous sur le relevé de carte"
  upstairs:
    de: "3. Stock ohne Aufzug. bringt der Fahrer die Maschine hoch?"
    es: "tercer piso sin ascensor. ¿el repartidor sube la máquina?"
    ru: "третий этаж без лифта. курьер поднимет аппарат?"
    fr: "3e étage sans ascenseur. le livreur monte la machine ?"
  points-for-spool:
    de: "wie viele Bonuspunkte für eine Gratis-Spule"
    es: "cuántos puntos hacen falta para una bobina gratis"
    ru: "сколько баллов нужно на бесплатную катушку"
    fr: "combien de points pour une bobine gratuite"
  petg-and-paypal:
    de: "welche Düsentemperatur für petg und nehmt ihr paypal"
    es: "qué temperatura de boquilla para petg y aceptáis paypal"
    ru: "какая температура сопла для petg и принимаете ли вы paypal"
    fr: "quelle température de buse pour le petg et prenez-vous paypal"
  two-machines:
    de: "wie viel Watt zieht der fp220c und wie schwer ist die hp-38"
    es: "cuántos vatios consume la fp220c y cuánto pesa la hp-38"
    ru: "сколько ватт потребляет fp220c и сколько весит hp-38"
    fr: "combien de watts consomme la fp220c et combien pèse la hp-38"
  monthly-and-locker:
    de: "kann ich eine Maschine monatlich bezahlen? kann sie an eine Packstation gehen"
    es: "¿puedo pagar una máquina a plazos? ¿se puede enviar a una taquilla?"
    ru: "можно платить за аппарат помесячно? можно отправить его в постамат"
    fr: "puis-je payer une machine par mois ? peut-elle être livrée en consigne"
  filter-current:
    de: "wie oft muss der Kohlefilter im fp220c gewechselt werden"
    es: "cada cuánto hay que cambiar el filtro de carbón de la fp220c"
    ru: "как часто менять угольный фильтр в fp220c"
    fr: "à quelle fréquence changer le filtre à charbon de la fp220c"
  shipping-day-of-rise:
    de: "was kostet der Versand einer Maschine nach Vancouver"
    es: "cuánto cobráis por enviar una máquina a Vancouver"
    ru: "сколько стоит доставка аппарата в Ванкувер"
    fr: "combien coûte la livraison d'une machine à Vancouver"
  expired-promo-warm-up:
    de: "wie lange braucht die Transferpresse zum Aufheizen"
    es: "cuánto tarda en calentarse la prensa térmica"
    ru: "сколько греется термопресс"
    fr: "combien de temps la presse à chaud met-elle à chauffer"
  faq-acetone:
    de: "darf ich die Druckplatte mit Aceton reinigen"
    es: "puedo limpiar la base de impresión con acetona"
    ru: "можно чистить печатную платформу ацетоном"
    fr: "peut-on nettoyer le plateau à l'acétone"
  credit-expiry:
    de: "ich habe noch ein altes Guthaben bei euch, verfällt das"
    es: "tengo un saldo de tienda de hace siglos, caduca"
    ru: "у меня с давних пор остался кредит магазина, он сгорает?"
    fr: "j'ai un avoir qui date, est-ce qu'il expire"
  weight-in-two-units:
    de: "was wiegt der FP-220"
    es: "cuánto pesa la FP-220"
    ru: "сколько весит FP-220"
    fr: "combien pèse la FP-220"
  blade-life-on-card:
    de: "ich schneide nur Karton, wie lange hält ein Messer mit roter Kappe"
    es: "solo corto cartulina, cuánto me dura una cuchilla de tapón rojo"
    ru: "режу только картон, на сколько хватит ножа с красным колпачком"
    fr: "je ne coupe que du carton, combien de temps dure une lame à capuchon rouge"
  dry-petg-not-pla:
    de: "wie lange und bei welcher Temperatur trockne ich eine feuchte Rolle petg"
    es: "cuánto tiempo seco un rollo húmedo de petg y a qué temperatura"
    ru: "сколько сушить отсыревшую катушку petg и при какой температуре"
    fr: "combien de temps sécher une bobine de petg humide et à quelle température"
  fp220c-noise:
    de: "wie laut ist der fp220c, er käme in mein Schlafzimmer"
    es: "cuánto ruido hace la fp220c, estaría en mi dormitorio"
    ru: "насколько шумный fp220c, он будет стоять в спальне"
    fr: "la fp220c est bruyante ? elle serait dans ma chambre"
  vc30-leather:
    de: "welche Kraft und wie viele Durchgänge für Leder beim VC-30"
    es: "qué fuerza y cuántas pasadas para cuero en el VC-30"
    ru: "какое усилие и сколько проходов для кожи на VC-30"
    fr: "quelle force et combien de passes pour le cuir sur la VC-30"
  hp38-silk:
    de: "Temperatur der Transferpresse für Seide?"
    es: "¿temperatura de la prensa térmica para seda?"
    ru: "температура термопресса для шёлка?"
    fr: "température de la presse à chaud pour la soie ?"
  wrencare-price:
    de: "was kostet wrencare pro Jahr"
    es: "cuánto cuesta el plan wrencare al año"
    ru: "сколько стоит wrencare в год"
    fr: "combien coûte wrencare par an"
  veterans-discount:
    de: "gibt es Rabatt für Soldaten oder Veteranen"
    es: "hacéis descuento a militares o veteranos"
    ru: "есть скидка для военных или ветеранов"
    fr: "faites-vous une réduction pour les militaires ou les anciens combattants"
