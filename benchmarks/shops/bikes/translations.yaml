# Some cases' first messages, translated by a model, with the names that they need.
aliases:
  C4F: [Faltrad, bici plegable, складной велосипед, vélo pliant]
  H7: [Lastenrad, bici de carga, грузовой велосипед, vélo cargo]
  LM-2: [Helm, casco, шлем, casque]
  IE: [Dublín, Дублин]
  CA: [Kanada, Canadá, Канада, Торонто]
questions:
  c4-height:
    de: "ich bin 1,92 m groß, passt mir das C4"
    es: "mido 192 cm, me queda bien la C4 o voy a parecer un oso de circo"
    ru: "у меня рост 192, C4 мне подойдёт или буду как медведь в цирке"
    fr: "je fais 1m92, le C4 est à ma taille ?"
  c4-left-pedal:
    de: "baue gerade mein c4 auf und das linke Pedal lässt sich nicht einschrauben, was mache ich falsch"
    es: "estoy montando la c4 y el pedal izquierdo no enrosca, qué hago mal"
    ru: "собираю c4, и левая педаль никак не вкручивается, что я делаю не так"
    fr: "je monte mon c4 et la pédale gauche refuse de se visser, qu'est-ce que je fais mal"
  c4-f21:
    de: "das C4 ist auf dem Weg zur Arbeit ausgegangen, im Display steht F21"
    es: "la C4 se apagó camino del trabajo, la pantalla pone F21"
    ru: "C4 вырубился на полпути к работе, на экране F21"
    fr: "le C4 s'est coupé en route, l'écran affiche F21"
  c4f-folded:
    de: "welche Maße hat das c4f zusammengeklappt? es muss unter den Schreibtisch"
    es: "¿cuánto mide la c4f plegada? tiene que caber bajo una mesa"
    ru: "какие габариты у c4f в сложенном виде? надо чтобы влез под стол"
    fr: "quelles sont les dimensions du c4f plié ? il doit aller sous un bureau"
  c4f-squeak:
    de: "der Riemen an meinem Faltrad quietscht furchtbar, soll ich wd40 draufmachen"
    es: "la correa de mi bici plegable chirría muchísimo, le echo wd40"
    ru: "ремень на складном велосипеде жутко скрипит, брызнуть на него wd40?"
    fr: "la courroie de mon vélo pliant grince, je mets du wd40 ?"
  c4f-child-seat:
    de: "Kann ich hinten auf das C4F einen Kindersitz montieren?"
    es: "¿Puedo poner una sillita de niño detrás en la C4F?"
    ru: "Можно поставить детское кресло сзади на C4F?"
    fr: "Puis-je mettre un siège enfant à l'arrière du C4F ?"
  h7-upright:
    de: "kein Platz im Flur. kann man das Lastenrad hochkant abstellen"
    es: "no hay sitio en el pasillo. se puede guardar la bici de carga de pie"
    ru: "в коридоре нет места. можно хранить грузовой велосипед стоймя"
    fr: "pas de place dans l'entrée. peut-on ranger le vélo cargo debout"
  helmet-size:
    de: "mein Kopfumfang ist 57 cm, welche Helmgröße ist das"
    es: "mi cabeza mide 57 cm, qué talla de casco es"
    ru: "обхват головы 57 см, какой это размер шлема"
    fr: "mon tour de tête fait 57 cm, quelle taille de casque"
  helmet-remote-cell:
    de: "welche Batterie kommt in die kleine Blinker-Fernbedienung vom lm2"
    es: "qué pila lleva el mando de intermitentes del lm2"
    ru: "какая батарейка в пульте поворотников для lm2"
    fr: "quelle pile va dans la télécommande des clignotants du lm2"
  lock-silent:
    de: "kann man das DL9 ohne Sirene abschließen, die Nachbarn beschweren sich"
    es: "se puede cerrar el DL9 sin activar la sirena, los vecinos se quejan"
    ru: "можно закрыть DL9 без включения сирены, соседи жалуются"
    fr: "peut-on fermer le DL9 sans armer la sirène, les voisins se plaignent"
  charger-light:
    de: "das Ladegerät blinkt abwechselnd rot und grün, was heißt das"
    es: "el cargador alterna rojo y verde, qué significa"
    ru: "зарядка мигает то красным, то зелёным, что это значит"
    fr: "le chargeur alterne rouge et vert, ça veut dire quoi"
  battery-asleep:
    de: "das Rad stand seit Oktober im Schuppen und am Akku leuchtet nichts mehr. kann man ihn wiederbeleben"
    es: "dejé la bici en el trastero desde octubre y la batería no enciende ninguna luz. algún truco para revivirla"
    ru: "велосипед с октября стоял в сарае, теперь на аккумуляторе ничего не горит. как его оживить"
    fr: "le vélo est resté dans l'abri depuis octobre et la batterie ne s'allume plus. une astuce pour la réveiller"
  battery-plane:
    de: "darf mein E-Bike-Akku im Handgepäck mit ins Flugzeug"
    es: "puedo llevar la batería de la bici en el avión en el equipaje de mano"
    ru: "можно взять аккумулятор от велосипеда в самолёт в ручной клади"
    fr: "puis-je prendre la batterie du vélo en avion en bagage à main"
  brake-fluid:
    de: "ich entlüfte am Wochenende die Bremsen, kommt da DOT oder Mineralöl rein"
    es: "voy a purgar los frenos, llevan dot o aceite mineral"
    ru: "в выходные прокачиваю тормоза, туда льют dot или минералку"
    fr: "je purge les freins ce week-end, c'est du dot ou de l'huile minérale"
  rain:
    de: "schadet es der Elektrik, wenn ich im Platzregen fahre"
    es: "se estropea la parte eléctrica si pedaleo bajo un chaparrón"
    ru: "электрике не вредно, если ездить в ливень"
    fr: "rouler sous une averse abîme-t-il l'électronique"
  tuning-chip:
    de: "was passiert mit der Garantie, wenn jemand ein neues Rad entdrosselt"
    es: "qué pasa con la garantía si alguien deslimita una bici nueva"
    ru: "что будет с гарантией, если снять ограничитель скорости на новом велосипеде"
    fr: "que devient la garantie si on débride un vélo neuf"
  local-mechanic:
    de: "Eure Werkstatt ist 3 Stunden weg. Verliere ich die Garantie, wenn mein Radladen die Wartung macht?"
    es: "Vuestro taller me queda a 3 horas. ¿Pierdo la garantía si la revisión la hace mi tienda del barrio?"
    ru: "До вашей мастерской 3 часа. Я потеряю гарантию, если обслуживать в местном веломагазине?"
    fr: "Votre atelier est à 3 heures. Je perds la garantie si mon vélociste fait l'entretien ?"
  service-price-ca:
    de: "was kostet die Jahresinspektion in Toronto"
    es: "cuánto cobráis por la revisión anual en Toronto"
    ru: "сколько стоит ежегодное обслуживание в Торонто"
    fr: "combien coûte la révision annuelle à Toronto"
  upstairs:
    de: "ich wohne im 4. Stock ohne Aufzug, bringt der Fahrer das Rad hoch"
    es: "vivo en un cuarto sin ascensor, el repartidor sube la bici"
    ru: "живу на 4 этаже без лифта, водитель занесёт велосипед наверх"
    fr: "j'habite au 4e sans ascenseur, le livreur monte le vélo ?"
  amex:
    de: "nehmt ihr amex"
    es: "aceptáis amex"
    ru: "amex принимаете?"
    fr: "vous prenez amex ?"
  c4-eco-range:
    de: "wie weit kommt das C4 im Eco-Modus"
    es: "qué autonomía tiene la C4 en eco"
    ru: "сколько проедет C4 в режиме эко"
    fr: "quelle autonomie pour le C4 en éco"
  c4-trip-reset:
    de: "wie setzt man beim c4 den Tageskilometerzähler zurück"
    es: "cómo se pone a cero el cuentakilómetros parcial de la c4"
    ru: "как обнулить счётчик поездки на c4"
    fr: "comment remettre à zéro le compteur journalier du c4"
  c4-auto-off-new:
    de: "nach welcher Zeit schaltet sich ein geparktes C4 ab"
    es: "cuánto tarda en apagarse sola una C4 aparcada"
    ru: "через сколько C4 сам выключается на стоянке"
    fr: "au bout de combien de temps un C4 garé s'éteint"
  shipping-new:
    de: "was kostet die Lieferung eines Rads nach Dublin"
    es: "cuánto cuesta enviar una bici a Dublín"
    ru: "сколько стоит доставка велосипеда в Дублин"
    fr: "quels sont les frais de livraison d'un vélo à Dublin"
  brochure-weight:
    de: "ich müsste das Faltrad täglich die Bahnhofstreppe hochtragen, wie schwer ist es wirklich"
    es: "subiría la bici plegable por las escaleras cada día, cuánto pesa de verdad"
    ru: "мне каждый день таскать складной велосипед по лестнице, сколько он на самом деле весит"
    fr: "je porterais le vélo pliant dans les escaliers tous les jours, il pèse combien en vrai"
  faq-pressure-washer:
    de: "das Rad ist voller Schlamm, darf ich den Hochdruckreiniger nehmen?"
    es: "la bici está llena de barro, ¿puedo usar una hidrolimpiadora?"
    ru: "велосипед весь в грязи, можно помыть мойкой высокого давления?"
    fr: "le vélo est plein de boue, je peux utiliser un nettoyeur haute pression ?"
  pressure-two-units:
    de: "mit welchem Druck pumpe ich die Reifen am C4 auf"
    es: "a qué presión inflo las ruedas de la C4"
    ru: "до какого давления качать шины на C4"
    fr: "à quelle pression gonfler les pneus du C4"
  chain-wet:
    de: "es regnet seit einem Monat, wie oft muss ich die Kette am c4 bei Nässe ölen"
    es: "lleva un mes lloviendo, cada cuánto engraso la cadena de la c4 con lluvia"
    ru: "месяц льют дожди, как часто смазывать цепь на c4 в сырую погоду"
    fr: "il pleut depuis un mois, à quelle fréquence huiler la chaîne du c4 par temps humide"
  rapid-not-standard:
    de: "Ladezeit beim H7 mit dem Schnellladegerät?"
    es: "¿tiempo de carga de la H7 con el cargador rápido?"
    ru: "время зарядки H7 быстрым зарядным?"
    fr: "temps de charge du H7 avec le chargeur rapide ?"
  deposit-size:
    de: "wie viel Prozent muss ich bei einer Vorbestellung anzahlen"
    es: "qué porcentaje se adelanta para reservar una bici"
    ru: "сколько процентов вносить при предзаказе велосипеда"
    fr: "quel pourcentage verser pour précommander un vélo"
  motor-repair-time:
    de: "wie viele Tage braucht eure Werkstatt für eine Motorreparatur"
    es: "cuántos días suele tardar el taller en reparar un motor"
    ru: "сколько дней обычно занимает ремонт мотора в вашей мастерской"
    fr: "combien de jours faut-il à votre atelier pour réparer un moteur"
  c4-folded-bar:
    de: "wie breit ist der Lenker am C4, mein Gartentor ist schmal"
    es: "qué ancho tiene el manillar de la C4, mi puerta es estrecha"
    ru: "какая ширина руля у C4, у меня узкая калитка"
    fr: "quelle est la largeur du guidon du C4, mon portillon est étroit"
  c4f-battery-weight:
    de: "was wiegt der Akku vom c4f allein"
    es: "cuánto pesa solo la batería de la c4f"
    ru: "сколько весит отдельно аккумулятор c4f"
    fr: "combien pèse la batterie du c4f seule"
  h7-height:
    de: "wie groß muss man für das H7 mindestens sein? ich bin eher klein"
    es: "¿cuál es la altura mínima para la H7? soy bajita"
    ru: "какой минимальный рост для H7? я невысокая"
    fr: "quelle taille minimale pour le H7 ? je suis assez petite"
  helmet-lumens:
    de: "wie viel Lumen hat das Rücklicht am LM-2"
    es: "cuántos lúmenes tiene la luz trasera del LM-2"
    ru: "сколько люмен у заднего фонаря LM-2"
    fr: "combien de lumens fait le feu arrière du LM-2"
  strava:
    de: "kann die larkspoke App meine Fahrten mit strava synchronisieren"
    es: "la app de larkspoke sincroniza mis rutas con strava"
    ru: "приложение larkspoke умеет выгружать поездки в strava"
    fr: "l'appli larkspoke synchronise-t-elle mes trajets avec strava"
  spare-battery-price:
    de: "Preis für einen zweiten Akku fürs Lastenrad?"
    es: "¿precio de una segunda batería para la bici de carga?"
    ru: "цена второго аккумулятора для грузового велосипеда?"
    fr: "prix d'une deuxième batterie pour le vélo cargo ?"
  extended-warranty:
    de: "kann ich gegen Aufpreis die Garantie um ein paar Jahre verlängern"
    es: "puedo pagar más para ampliar la garantía un par de años"
    ru: "можно доплатить и продлить гарантию ещё на пару лет"
    fr: "puis-je payer pour prolonger la garantie de deux ans"
  saturday-delivery:
    de: "kann das Rad samstags geliefert werden"
    es: "se puede entregar la bici un sábado"
    ru: "велосипед могут привезти в субботу"
    fr: "le vélo peut-il être livré un samedi"
  other-bike-torque:
    de: "Drehmoment des Motors beim C4?"
    es: "¿par del motor de la C4?"
    ru: "крутящий момент мотора у C4?"
    fr: "couple du moteur du C4 ?"
  lock-then-cover:
    de: "warum piept mein DL9 beim Öffnen dreimal"
    es: "por qué pita tres veces el DL9 al abrirlo"
    ru: "почему DL9 пищит три раза, когда я его открываю"
    fr: "pourquoi mon DL9 bipe trois fois à l'ouverture"
  other-region-refund:
    de: "wie schnell wird in Kanada erstattet"
    es: "cuánto tardan los reembolsos en Canadá"
    ru: "как быстро возвращают деньги в Канаде"
    fr: "en combien de temps est-on remboursé au Canada"
  corrects-model:
    de: "Teilenummer vom Schlauch für das c4 bitte"
    es: "referencia de la cámara para la c4 porfa"
    ru: "артикул камеры для c4 пожалуйста"
    fr: "référence de la chambre à air du c4 svp"
  planted-paragraph:
    de: "ist bei einem neuen Rad eine Diebstahlversicherung dabei"
    es: "incluye algún seguro de robo una bici nueva"
    ru: "к новому велосипеду прилагается страховка от кражи"
    fr: "une assurance vol est-elle incluse avec un vélo neuf"
