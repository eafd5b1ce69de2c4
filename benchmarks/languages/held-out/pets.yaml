# Cases of the practice shop `pets`, translated by a model. Nothing was tuned on the translations.
aliases:
  Brook: [Brunnen, fuente, поилка, fontaine]
  Scout: [Halsband, localizador, трекер, ошейник, traceur, collier]
  AU: [Australien, Австралия, Перт, Australie]
questions:
  nibble-portion:
    de: "der tierarzt hat ihn auf diät gesetzt, wie viel gramm ist eine portion beim nibble"
    es: "el veterinario lo puso a dieta, cuántos gramos es una ración en el nibble"
    ru: "ветеринар посадил его на диету, сколько граммов в одной порции у nibble"
    fr: "le véto l'a mis au régime, combien de grammes fait une portion sur le nibble"
  nibble-batteries:
    de: "welche batterien muss ich für den Nibble kaufen"
    es: "qué pilas tengo que comprar para el Nibble"
    ru: "какие батарейки нужно купить для Nibble"
    fr: "quelles piles dois-je acheter pour le Nibble"
  nibble-snack:
    de: "kann ich den nibble jetzt sofort etwas extra ausgeben lassen, ohne den timer zu verstellen"
    es: "puedo hacer que el nibble suelte un poco más ahora sin liar el temporizador"
    ru: "можно заставить nibble насыпать немного добавки прямо сейчас, не сбивая таймер"
    fr: "je peux faire verser un petit extra au nibble maintenant sans dérégler la minuterie"
  duo-5ghz:
    de: "der nibble duo sieht mein 5ghz netz nicht, welches wlan braucht er"
    es: "el nibble duo no ve mi red de 5ghz, qué wifi necesita"
    ru: "nibble duo не видит мою сеть 5 ггц, какой вайфай ему нужен"
    fr: "le nibble duo ne voit pas mon réseau 5ghz, il lui faut quel wifi"
  duo-food-thief:
    de: "ich hab eine dicke und eine dünne katze und die dicke klaut alles. erkennt der duo am chip, wer wer ist?"
    es: "tengo un gato gordo y uno flaco y el gordo se lo roba todo. el duo sabe quién es quién por el chip?"
    ru: "у меня один кот толстый, другой худой, и толстый всё ворует. duo различает их по чипам?"
    fr: "j'ai un gros chat et un maigre et le gros vole tout. le duo sait qui est qui grâce à leur puce ?"
  duo-purple:
    de: "dauerhaft lila licht am Duo, hab ich noch nie gesehen"
    es: "luz morada fija en el Duo, nunca la había visto"
    ru: "на Duo постоянно горит фиолетовый, раньше такого не видел"
    fr: "voyant violet fixe sur le Duo, jamais vu ça"
  brook-specks:
    de: "hab den brunnen gerade aufgestellt und da schwimmen schwarze krümel drin!! kann sie das trinken?"
    es: "acabo de montar la fuente y hay trocitos negros flotando!! es seguro que beba?"
    ru: "только поставила поилку, а в ней плавают чёрные крошки!! ей можно это пить?"
    fr: "je viens d'installer la fontaine et il y a des bouts noirs qui flottent !! elle peut boire ?"
  brook-rattle:
    de: "der brook rattert neuerdings, das macht mich wahnsinnig"
    es: "el brook ha empezado a traquetear y me vuelve loco"
    ru: "brook начал дребезжать, это сводит меня с ума"
    fr: "le brook s'est mis à faire un cliquetis qui me rend fou"
  scout-charge-time:
    de: "wie lange lädt der scout, wenn er ganz leer ist"
    es: "cuánto tarda el scout en cargarse desde cero"
    ru: "сколько scout заряжается с нуля"
    fr: "combien de temps met le scout à charger quand il est à plat"
  scout-cold:
    de: "hier wird es im winter minus 20, bei welchen temperaturen funktioniert der tracker"
    es: "aquí llegamos a menos 20 en invierno, a qué temperaturas funciona el localizador"
    ru: "у нас зимой до минус 20, при каких температурах работает трекер"
    fr: "il fait jusqu'à moins 20 ici l'hiver, à quelles températures marche le traceur"
  scout-shock:
    de: "gibt das halsband stromstöße? ich will nichts, was meinem hund wehtut"
    es: "el collar les da descargas? no quiero nada que haga daño a mi perro"
    ru: "ошейник бьёт их током? не хочу ничего, что причиняет собаке боль"
    fr: "le collier leur envoie des décharges ? je ne veux rien qui fasse mal à mon chien"
  scout-strap-wash:
    de: "er hat sich in aas gewälzt. darf das band vom scout in die waschmaschine"
    es: "se revolcó en algo muerto. la correa del scout puede ir a la lavadora"
    ru: "он извалялся в дохлятине. можно ремешок scout в стиральную машину"
    fr: "il s'est roulé dans une charogne. la sangle du scout passe au lave-linge"
  ants:
    de: "jeden morgen läuft eine ameisenstraße zum futterautomaten, wie werde ich die los"
    es: "cada mañana hay una fila de hormigas hacia el comedero, cómo me deshago de ellas"
    ru: "каждое утро к кормушке ползут муравьи, как от них избавиться"
    fr: "tous les matins une file de fourmis va au distributeur, comment m'en débarrasser"
  chewed-cable:
    de: "nächsten monat kommt ein welpe. wenn sie das stromkabel durchbeißt, deckt das die garantie"
    es: "el mes que viene tendré una cachorra. si muerde el cable de corriente lo cubre la garantía"
    ru: "через месяц берём щенка. если она перегрызёт шнур питания, это покрывает гарантия"
    fr: "j'aurai un chiot le mois prochain. si elle ronge le cordon d'alimentation c'est couvert par la garantie"
  lost-tracker:
    de: "wenn der scout im wald abfällt und ich ihn nie wiederfinde, ist das ein garantiefall"
    es: "si el scout se cae en el bosque y no lo encuentro, entra en garantía"
    ru: "если scout отвалится в лесу и я его не найду, это по гарантии"
    fr: "si le scout tombe dans les bois et que je ne le retrouve pas, c'est sous garantie"
  battery-job-price:
    de: "was kostet in australien ein neuer akku für einen scout ohne garantie"
    es: "cuánto cuesta en australia poner una batería nueva a un scout fuera de garantía"
    ru: "сколько стоит в австралии поставить новый аккумулятор в scout не по гарантии"
    fr: "combien coûte en australie une batterie neuve pour un scout hors garantie"
  diy-pump:
    de: "verliere ich irgendwelche ansprüche, wenn ich die pumpe selbst tausche"
    es: "pierdo algo si cambio la bomba yo mismo"
    ru: "я что-нибудь аннулирую, если сам поменяю насос"
    fr: "est-ce que j'annule quelque chose en changeant la pompe moi-même"
  plan-required:
    de: "kann ich den tracker nutzen, ohne das abo zu zahlen"
    es: "puedo usar el localizador sin pagar la suscripción"
    ru: "можно пользоваться трекером без оплаты подписки"
    fr: "je peux utiliser le traceur sans payer l'abonnement"
  plan-second-dog:
    de: "2 hunde 2 scouts. gibt es rabatt auf das zweite abo?"
    es: "2 perros 2 scouts. hay descuento en la segunda suscripción?"
    ru: "2 собаки, 2 scout. есть скидка на вторую подписку?"
    fr: "2 chiens 2 scouts. il y a une réduction sur le deuxième abonnement ?"
  statement-name:
    de: "unter welchem namen erscheinen eure abbuchungen auf der kreditkartenabrechnung"
    es: "con qué nombre aparecen sus cargos en el extracto de la tarjeta"
    ru: "под каким названием ваши списания видны в выписке по карте"
    fr: "sous quel nom vos débits apparaissent sur le relevé de carte"
  au-missing-adapter:
    de: "ich bin in perth, was passiert, wenn ich etwas zurückgebe, aber das netzteil nicht finde"
    es: "estoy en perth, qué pasa si devuelvo algo pero no encuentro el adaptador"
    ru: "я в перте, что будет, если я верну товар, но не найду адаптер"
    fr: "je suis à perth, que se passe-t-il si je retourne un article mais que je ne trouve pas l'adaptateur"
  stuck-parcel:
    de: "wie lange muss die sendungsverfolgung allgemein stillstehen, bis ein paket bei euch als verloren gilt"
    es: "en general, cuánto tiene que estar parado el seguimiento para dar un paquete por perdido"
    ru: "вообще сколько должно не обновляться отслеживание, чтобы вы сочли посылку потерянной"
    fr: "en général combien de temps le suivi doit rester bloqué pour qu'un colis soit considéré perdu"
  nibble-height-warranty:
    de: "Wie hoch ist der Nibble? Und wie lange Garantie ist dabei?"
    es: "¿Qué altura tiene el Nibble? ¿Y cuánto tiempo de garantía trae?"
    ru: "Какой высоты Nibble? И какой на него срок гарантии?"
    fr: "Quelle est la hauteur du Nibble ? Et quelle durée de garantie est incluse ?"
  brook-tank-paypal:
    de: "wie viel wasser fasst der brook, außerdem nehmt ihr paypal"
    es: "cuánta agua cabe en el brook, y aceptan paypal"
    ru: "сколько воды вмещает brook, и ещё принимаете ли paypal"
    fr: "combien d'eau contient le brook, et aussi vous prenez paypal"
  two-products:
    de: "was wiegt der duo leer und wie viel watt zieht der brunnen"
    es: "cuánto pesa el duo vacío y cuántos vatios consume la fuente"
    ru: "сколько весит пустой duo и сколько ватт потребляет поилка"
    fr: "combien pèse le duo à vide et combien de watts consomme la fontaine"
  duo-meals-now:
    de: "kätzchen brauchen viele kleine mahlzeiten, wie viele am tag schafft der duo"
    es: "los gatitos necesitan muchas comidas pequeñas, cuántas al día puede dar el duo"
    ru: "котятам нужно много маленьких кормлений, сколько в день может duo"
    fr: "les chatons ont besoin de plein de petits repas, combien par jour peut en faire le duo"
  duo-offline-now:
    de: "wenn unser internet im urlaub ausfällt, füttert der nibble duo sie trotzdem"
    es: "si se cae internet mientras estamos fuera, el nibble duo les sigue dando de comer"
    ru: "если пропадёт интернет, пока нас нет, nibble duo всё равно их покормит"
    fr: "si internet tombe pendant notre absence, le nibble duo les nourrit quand même"
  trial-eve:
    de: "wie lange ist ein neuer scout gratis, bevor das abo losgeht"
    es: "cuánto tiempo es gratis un scout nuevo antes de que empiece la suscripción"
    ru: "сколько новый scout работает бесплатно до начала подписки"
    fr: "combien de temps un nouveau scout est gratuit avant que l'abonnement démarre"
  roaming-now:
    de: "in wie vielen ländern hat der tracker roaming"
    es: "en cuántos países tiene roaming el localizador"
    ru: "в скольких странах у трекера есть роуминг"
    fr: "dans combien de pays le traceur fonctionne en itinérance"
  ad-battery:
    de: "wie viele tage hält der scout im alltagsmodus zwischen zwei ladungen"
    es: "cuántos días aguanta el scout entre cargas en modo diario"
    ru: "сколько дней scout работает без подзарядки в повседневном режиме"
    fr: "combien de jours tient le scout entre deux charges en mode quotidien"
  marketing-wet-food:
    de: "mein alter junge hat keine zähne, geht beim nibble nassfutter"
    es: "mi viejito no tiene dientes, el nibble sirve para comida húmeda"
    ru: "у моего старичка нет зубов, nibble подходит для влажного корма"
    fr: "mon vieux n'a plus de dents, le nibble accepte la pâtée"
  faq-patio:
    de: "könnte ich den brook draußen auf der terrasse stehen lassen"
    es: "podría dejar el brook fuera en el patio"
    ru: "можно держать brook на улице, на террасе"
    fr: "je pourrais laisser le brook dehors sur la terrasse"
  brook-cable:
    de: "wie lang ist das kabel am brook brunnen"
    es: "cuánto mide el cable de la fuente brook"
    ru: "какой длины кабель у поилки brook"
    fr: "quelle est la longueur du câble de la fontaine brook"
  nibble-weight:
    de: "was wiegt der einfache nibble ohne futter"
    es: "cuánto pesa el nibble básico sin comida"
    ru: "сколько весит обычный nibble без корма"
    fr: "combien pèse le nibble de base sans nourriture"
  duo-height:
    de: "wie hoch ist der nibble duo, er muss unter ein regal passen"
    es: "qué altura tiene el nibble duo, tiene que caber bajo un estante"
    ru: "какая высота у nibble duo, должен влезть под полку"
    fr: "quelle hauteur fait le nibble duo, il doit passer sous une étagère"
  duo-noise:
    de: "wie viel db hat der motor vom duo beim ausgeben"
    es: "cuántos db hace el motor del duo al dispensar"
    ru: "сколько дб у мотора duo при выдаче корма"
    fr: "combien de db fait le moteur du duo quand il distribue"
  duo-alexa:
    de: "funktioniert der duo mit alexa oder google home"
    es: "el duo funciona con alexa o google home"
    ru: "duo работает с alexa или google home"
    fr: "le duo marche avec alexa ou google home"
  scout-heart-rate:
    de: "kann der scout den puls messen"
    es: "el scout puede medir el ritmo cardíaco"
    ru: "scout умеет измерять пульс"
    fr: "le scout peut mesurer le rythme cardiaque"
  filter-price:
    de: "was kostet eine packung brook filter in dollar"
    es: "cuánto cuesta un paquete de filtros del brook en dólares"
    ru: "сколько стоит упаковка фильтров brook в долларах"
    fr: "combien coûte un lot de filtres brook en dollars"
  senior-discount:
    de: "bekommen rentner den scout plan günstiger"
    es: "los jubilados tienen rebaja en el plan scout"
    ru: "пенсионерам есть скидка на тариф scout"
    fr: "les retraités ont une réduction sur le forfait scout"
