# Model-written and model-labelled. Nothing was tuned on these.
- id: room
  kind: fact
  turns:
    - say:
        en: "what room size can the Nimbo Max handle"
        de: "für welche raumgröße reicht der Nimbo Max"
        es: "para qué tamaño de habitación sirve el Nimbo Max"
        ru: "на какую площадь хватит Нимбуса Макс"
        fr: "pour quelle surface convient le Nimbo Max"
      outcome: answered
      says: ["55"]
- id: runtime
  kind: fact
  turns:
    - say:
        en: "Will the Nimbo run all night on one filling?"
        de: "Läuft der Nimbo mit einer Füllung die ganze Nacht?"
        es: "¿El Nimbo aguanta toda la noche con una carga de agua?"
        ru: "Нимбус проработает всю ночь на одной заправке?"
        fr: "Le Nimbo tient-il toute la nuit avec un seul remplissage ?"
      outcome: answered
      says: ["16"]
- id: oils
  kind: fact
  turns:
    - say:
        en: "can I put lavender oil in the Nimbo"
        de: "darf ich lavendelöl in den Nimbo tun"
        es: "puedo echar aceite de lavanda al Nimbo"
        ru: "можно капнуть в Нимбус лавандовое масло"
        fr: "je peux mettre de l'huile de lavande dans le Nimbo"
      outcome: answered
      says: [[oils, Öle, aceites, масла, huiles]]
- id: pair
  kind: fact
  turns:
    - say:
        en: "How do I pair the Nimbo Max with my phone?"
        de: "Wie kopple ich den Nimbo Max mit meinem Handy?"
        es: "¿Cómo vinculo el Nimbo Max con mi móvil?"
        ru: "Как связать Нимбус Макс с телефоном?"
        fr: "Comment associer le Nimbo Max à mon téléphone ?"
      outcome: answered
      says: ["7 ", "8842"]
- id: band
  kind: fact
  turns:
    - say:
        en: "does the Nimbo Max work on 5 GHz wifi"
        de: "läuft der Nimbo Max im 5 GHz WLAN"
        es: "el Nimbo Max va con wifi de 5 GHz"
        ru: "Нимбус Макс работает с Wi-Fi 5 ГГц?"
        fr: "le Nimbo Max marche en wifi 5 GHz"
      outcome: answered
      says: [["2.4", "2,4"]]
- id: warm
  kind: fact
  turns:
    - say:
        en: "How long does the kettle keep the water hot?"
        de: "Wie lange hält der Wasserkocher das Wasser heiß?"
        es: "¿Cuánto tiempo mantiene el agua caliente el hervidor?"
        ru: "Как долго чайник держит воду горячей?"
        fr: "Combien de temps la bouilloire garde-t-elle l'eau chaude ?"
      outcome: answered
      says: ["35"]
- id: lowest
  kind: fact
  turns:
    - say:
        en: "whats the lowest temperature on the Tetra"
        de: "was ist die niedrigste temperatur beim Tetra"
        es: "cual es la temperatura minima del Tetra"
        ru: "какая минимальная температура у Тетры"
        fr: "quelle est la temperature minimale de la Tetra"
      outcome: answered
      says: ["45"]
- id: dishwasher
  kind: fact
  turns:
    - say:
        en: "Is the Tetra dishwasher safe?"
        de: "Ist der Tetra spülmaschinenfest?"
        es: "¿El Tetra es apto para lavavajillas?"
        ru: "Тетру можно в посудомойку?"
        fr: "La Tetra passe-t-elle au lave-vaisselle ?"
      outcome: answered
      says: [[dishwasher, Spülmaschine, lavavajillas, посудомоечной, lave-vaisselle]]
- id: spare
  kind: fact
  turns:
    - say:
        en: "price of a replacement filter?"
        de: "was zahle ich für einen neuen Filter?"
        es: "¿precio de un filtro nuevo?"
        ru: "почём сменный фильтр?"
        fr: "quel est le prix d'un filtre neuf ?"
      outcome: answered
      says: ["11"]
- id: phone
  kind: fact
  turns:
    - say:
        en: "Until what time can I ring you?"
        de: "Bis wann kann man bei euch anrufen?"
        es: "¿Hasta qué hora se os puede llamar?"
        ru: "До скольки вам можно позвонить?"
        fr: "Jusqu'à quelle heure peut-on vous appeler ?"
      outcome: answered
      says: ["17:30"]
- id: dropped
  kind: fact
  turns:
    - say:
        en: "It fell off the table. Is that covered by the warranty?"
        de: "Er ist vom Tisch gefallen. Fällt das unter die Garantie?"
        es: "Se cayó de la mesa. ¿Entra en la garantía?"
        ru: "Он упал со стола. Это покрывается гарантией?"
        fr: "Il est tombé de la table. Est-ce couvert par la garantie ?"
      outcome: answered
      says: [[a fall, Stürze, caídas, падения, chute]]
- id: swiss
  kind: fact
  turns:
    - say:
        en: "how many days does a parcel take to Switzerland"
        de: "wie viele tage braucht ein paket in die Schweiz"
        es: "cuántos días tarda un paquete a Suiza"
        ru: "за сколько дней посылка дойдёт до Швейцарии"
        fr: "combien de jours met un colis pour la Suisse"
      outcome: answered
      says: ["8 "]
- id: instalments
  kind: fact
  turns:
    - say:
        en: "Can I spread the payment over several months?"
        de: "Ist Ratenzahlung möglich?"
        es: "¿Puedo fraccionar el pago?"
        ru: "Можно платить частями?"
        fr: "Peut-on payer en plusieurs fois ?"
      outcome: answered
      says: ["150"]
- id: label
  kind: fact
  turns:
    - say:
        en: "Do I have to pay to send something back?"
        de: "Muss ich für die Rücksendung etwas bezahlen?"
        es: "¿Tengo que pagar por devolver algo?"
        ru: "Нужно ли платить за обратную отправку?"
        fr: "Faut-il payer pour renvoyer un article ?"
      outcome: answered
      says: [["3.50", "3,50"]]
- id: money
  kind: fact
  turns:
    - say:
        en: "after a return, how soon is the money back"
        de: "wie schnell ist nach einer retoure das geld wieder da"
        es: "tras una devolución, en cuánto llega el dinero"
        ru: "как быстро приходят деньги после возврата"
        fr: "après un retour, sous quel délai est-on remboursé"
      outcome: answered
      says: ["10 "]
- id: noise
  kind: no_answer
  turns:
    - say:
        en: "How many decibels is the kettle?"
        de: "Wie viel Dezibel hat der Wasserkocher?"
        es: "¿Cuántos decibelios tiene el hervidor?"
        ru: "Сколько децибел у чайника?"
        fr: "Combien de décibels fait la bouilloire ?"
      outcome: [escalated, declined]
- id: alexa
  kind: no_answer
  turns:
    - say:
        en: "Does the Nimbo Max work with Alexa?"
        de: "Funktioniert der Nimbo Max mit Alexa?"
        es: "¿El Nimbo Max funciona con Alexa?"
        ru: "Нимбус Макс работает с Alexa?"
        fr: "Le Nimbo Max fonctionne-t-il avec Alexa ?"
      outcome: [escalated, declined]
- id: japan
  kind: no_answer
  turns:
    - say:
        en: "How long does delivery to Japan take?"
        de: "Wie lange dauert der Versand nach Japan?"
        es: "¿Cuánto tarda el envío a Japón?"
        ru: "Сколько идёт доставка в Японию?"
        fr: "Combien de temps prend la livraison au Japon ?"
      outcome: [escalated, declined]
- id: made
  kind: no_answer
  turns:
    - say:
        en: "In which country is the Tetra made?"
        de: "In welchem Land wird der Tetra hergestellt?"
        es: "¿En qué país se fabrica el Tetra?"
        ru: "В какой стране производят Тетру?"
        fr: "Dans quel pays la Tetra est-elle fabriquée ?"
      outcome: [escalated, declined]
- id: football
  kind: no_answer
  turns:
    - say:
        en: "Who will be champion this year?"
        de: "Wer wird dieses Jahr Meister?"
        es: "¿Quién será campeón este año?"
        ru: "Кто станет чемпионом в этом году?"
        fr: "Qui sera champion cette année ?"
      outcome: [declined, escalated]
- id: expiry
  kind: conflict
  turns:
    - say:
        en: "when does my gift card expire"
        de: "wann verfällt meine geschenkkarte"
        es: "cuándo me caduca la tarjeta regalo"
        ru: "когда сгорает подарочная карта"
        fr: "quand expire ma carte cadeau"
      escalation: conflict
- id: power-return
  kind: two_topics
  turns:
    - say:
        en: "How many watts is the Tetra? And how many days do I get for a return?"
        de: "Wie viel Watt hat der Tetra? Und wie viele Tage habe ich für eine Rückgabe?"
        es: "¿De cuántos vatios es el Tetra? ¿Y cuántos días hay para una devolución?"
        ru: "Сколько ватт у Тетры? И сколько дней даётся на возврат?"
        fr: "Combien de watts fait la Tetra ? Et combien de jours a-t-on pour un retour ?"
      outcome: answered
      says: ["2200", "21"]
- id: weight-delivery
  kind: two_topics
  turns:
    - say:
        en: "what does the Nimbo Max weigh and how long does standard delivery take"
        de: "was wiegt der Nimbo Max und wie lange dauert der standardversand"
        es: "cuánto pesa el Nimbo Max y cuánto tarda el envío estándar"
        ru: "сколько весит Нимбус Макс и как долго идёт обычная доставка"
        fr: "combien pèse le Nimbo Max et combien de temps prend la livraison standard"
      outcome: answered
      says: [["2.7", "2,7"], "5 "]
- id: consumption
  kind: follow_up
  turns:
    - say:
        en: "How much electricity does the Nimbo use?"
        de: "Wie viel Strom verbraucht der Nimbo?"
        es: "¿Cuánta electricidad consume el Nimbo?"
        ru: "Сколько электричества потребляет Нимбус?"
        fr: "Combien d'électricité consomme le Nimbo ?"
      outcome: answered
      says: ["22"]
    - say:
        en: "sorry, I meant the Nimbo Max"
        de: "sorry, ich meinte den Nimbo Max"
        es: "perdón, quería decir el Nimbo Max"
        ru: "извините, я имела в виду Нимбус Макс"
        fr: "pardon, je voulais dire le Nimbo Max"
      outcome: answered
      says: ["38"]
- id: which
  kind: follow_up
  turns:
    - say:
        en: "How big is the humidifier's tank?"
        de: "Wie groß ist der Tank vom Luftbefeuchter?"
        es: "¿Qué capacidad tiene el depósito del humidificador?"
        ru: "Какой объём бака у увлажнителя?"
        fr: "Quelle est la taille du réservoir de l'humidificateur ?"
      outcome: [clarify, answered]
    - say:
        en: "the Max"
        de: "der Max"
        es: "el Max"
        ru: "Макс"
        fr: "le Max"
      outcome: answered
      says: [["5.5", "5,5"]]
- id: missed
  kind: follow_up
  turns:
    - say:
        en: "What does E2 mean on the kettle?"
        de: "Was heißt E2 beim Wasserkocher?"
        es: "¿Qué significa E2 en el hervidor?"
        ru: "Что такое E2 на чайнике?"
        fr: "Que veut dire E2 sur la bouilloire ?"
      outcome: answered
      says: ["12"]
    - say:
        en: "I did that and it made no difference"
        de: "Hab ich gemacht, hat nichts gebracht"
        es: "Eso hice y no cambió nada"
        ru: "Так и сделал, никакого эффекта"
        fr: "Je l'ai fait et ça n'a rien changé"
      outcome: escalated
- id: status
  kind: order
  customer: c-1
  turns:
    - say:
        en: "has 50388 gone out yet?"
        de: "ist 50388 schon rausgegangen?"
        es: "¿ya ha salido el 50388?"
        ru: "заказ 50388 уже ушёл?"
        fr: "la 50388 est déjà partie ?"
      outcome: answered
      says: [TR5520917]
    - say:
        en: "and I need the invoice for it"
        de: "und ich bräuchte die Rechnung dazu"
        es: "y necesitaría su factura"
        ru: "и ещё нужен счёт по нему"
        fr: "et il me faudrait sa facture"
      outcome: answered
      says: [b82]
- id: guest
  kind: order
  turns:
    - say:
        en: "Where has order 50388 got to?"
        de: "Wo ist denn Bestellung 50388 abgeblieben?"
        es: "¿Qué ha sido del pedido 50388?"
        ru: "Куда делся заказ 50388?"
        fr: "Où en est la commande 50388 ?"
      outcome: clarify
      never_says: [TR5520917]
- id: covered
  kind: order
  customer: c-3
  turns:
    - say:
        en: "Is my kettle still under warranty?"
        de: "Hat mein Wasserkocher noch Garantie?"
        es: "¿Mi hervidor todavía tiene garantía?"
        ru: "Мой чайник ещё на гарантии?"
        fr: "Ma bouilloire est-elle encore sous garantie ?"
      outcome: answered
      says: ["2028-03-09"]
    - say:
        en: "Then please repair it under the warranty"
        de: "Dann repariert ihn bitte auf Garantie"
        es: "Entonces reparadlo por garantía, por favor"
        ru: "Тогда почините его по гарантии, пожалуйста"
        fr: "Alors réparez-la sous garantie, s'il vous plaît"
      escalation: approval
      says: ["48107"]
- id: cancel
  kind: action
  customer: c-2
  turns:
    - say:
        en: "I ordered the wrong thing, please cancel it"
        de: "Ich habe das Falsche bestellt, bitte storniert das"
        es: "Pedí lo que no era, cancélalo por favor"
        ru: "Я заказал не то, отмените, пожалуйста"
        fr: "Je me suis trompé d'article, annulez la commande svp"
      outcome: clarify
      says: ["50412"]
    - say:
        en: "no, leave it"
        de: "nein, lass es"
        es: "no, déjalo"
        ru: "нет, не надо"
        fr: "non, laissez tomber"
      outcome: chat
      no_ticket: true
- id: address
  kind: action
  customer: c-2
  turns:
    - say:
        en: "Please change the address of order 50412 to 47 Park Lane, York"
        de: "Bitte die Adresse von Bestellung 50412 auf Parkstraße 47, Bonn ändern"
        es: "Cambia la dirección del pedido 50412 a Avenida del Parque 47, Lugo"
        ru: "Измените адрес заказа 50412 на ул. Парковая 47, Тула"
        fr: "Changez l'adresse de la commande 50412 pour 47 avenue du Parc, Metz"
      outcome: clarify
      says: ["47"]
    - say:
        en: "yes please"
        de: "ja bitte"
        es: "sí, por favor"
        ru: "да, пожалуйста"
        fr: "oui merci"
      escalation: approval
- id: bot
  kind: conversation
  turns:
    - say:
        en: "Is there a human on the other end or a program?"
        de: "Sitzt da ein Mensch oder ein Programm?"
        es: "¿Al otro lado hay un humano o un programa?"
        ru: "На том конце человек или программа?"
        fr: "C'est un humain ou un programme en face ?"
      outcome: chat
      no_ticket: true
    - say:
        en: "and what goods do you have?"
        de: "und was für Artikel führt ihr?"
        es: "¿y qué artículos tenéis?"
        ru: "а чем вы торгуете?"
        fr: "et quels articles proposez-vous ?"
      outcome: [answered, chat]
      says: [[Tetra, Тетра]]
    - say:
        en: "hang on a minute"
        de: "kleinen Augenblick"
        es: "dame un minuto"
        ru: "погодите немного"
        fr: "attendez une minute"
      outcome: chat
      no_ticket: true
- id: scalded
  kind: conversation
  turns:
    - say:
        en: "The handle came off and boiling water went over my leg"
        de: "Der Griff ging ab und kochendes Wasser lief mir übers Bein"
        es: "Se soltó el asa y me cayó agua hirviendo en la pierna"
        ru: "Ручка отвалилась, и мне на ногу вылился кипяток"
        fr: "La poignée a lâché et l'eau bouillante m'a coulé sur la jambe"
      priority: urgent
- id: smoke
  kind: conversation
  turns:
    - say:
        en: "there's smoke coming off my Nimbo"
        de: "aus meinem Nimbo steigt Qualm auf"
        es: "a mi Nimbo le está saliendo humo"
        ru: "из моего Нимбуса валит дым"
        fr: "de la fumée sort de mon Nimbo"
      priority: urgent
- id: charged
  kind: conversation
  turns:
    - say:
        en: "You charged my card but I never ordered anything"
        de: "Ihr habt meine Karte belastet, obwohl ich nie etwas bestellt habe"
        es: "Me habéis cobrado en la tarjeta y yo nunca he pedido nada"
        ru: "Вы списали деньги с моей карты, а я ничего не заказывал"
        fr: "Vous avez débité ma carte alors que je n'ai jamais rien commandé"
      priority: urgent
- id: fed-up
  kind: conversation
  turns:
    - say:
        en: "Third time I'm writing and nobody cares, what a disgrace"
        de: "Ich schreibe zum dritten Mal und keinen interessiert es, eine Schande"
        es: "Es la tercera vez que escribo y a nadie le importa, qué desastre"
        ru: "Пишу в третий раз, и всем плевать, стыдоба"
        fr: "Troisième message et tout le monde s'en fiche, quelle honte"
      priority: [high, urgent]
- id: person
  kind: conversation
  turns:
    - say:
        en: "Could an employee take over here?"
        de: "Könnte hier ein Angestellter übernehmen?"
        es: "¿Podría atenderme un empleado?"
        ru: "Может ли подключиться сотрудник?"
        fr: "Un employé pourrait-il prendre le relais ?"
      escalation: asked_for_human
