# Model-written and model-labelled. These were used for tuning.
- id: tank
  kind: fact
  turns:
    - say:
        en: "how much water fits in the Nimbo?"
        de: "wie viel Wasser passt in den Nimbo?"
        es: "¿cuánta agua cabe en el Nimbo?"
        ru: "сколько воды помещается в Нимбусе?"
        fr: "combien d'eau peut contenir le Nimbo ?"
      outcome: answered
      says: [["2.5", "2,5"]]
- id: cord
  kind: fact
  turns:
    - say:
        en: "how long is the kettle's cable"
        de: "wie lang ist das kabel vom wasserkocher"
        es: "cuanto mide el cable del hervidor"
        ru: "какая длина провода у чайника"
        fr: "quelle est la longueur du câble de la bouilloire"
      outcome: answered
      says: ["75"]
- id: red
  kind: fact
  turns:
    - say:
        en: "My Nimbo is blinking red, what now?"
        de: "Mein Nimbo blinkt rot, was nun?"
        es: "Mi Nimbo parpadea en rojo, ¿qué hago?"
        ru: "Мой Нимбус мигает красным, что делать?"
        fr: "Mon Nimbo clignote en rouge, que faire ?"
      outcome: answered
      says: ["4 "]
- id: descale
  kind: fact
  turns:
    - say:
        en: "How do I get the limescale out of the Tetra?"
        de: "Wie bekomme ich den Kalk aus dem Tetra?"
        es: "¿Cómo quito la cal del Tetra?"
        ru: "Как убрать накипь из Тетры?"
        fr: "Comment enlever le calcaire de la Tetra ?"
      outcome: answered
      says: ["30 ", "3 "]
- id: free
  kind: fact
  turns:
    - say:
        en: "from what amount is shipping free"
        de: "ab wie viel euro liefert ihr umsonst"
        es: "desde cuánto sale gratis el envío"
        ru: "с какой суммы бесплатно доставляете"
        fr: "à partir de combien la livraison est offerte"
      outcome: answered
      says: ["60"]
- id: repair
  kind: fact
  turns:
    - say:
        en: "How long will I be without it if it goes in for repair?"
        de: "Wie lange muss ich auf eine Reparatur warten?"
        es: "¿Cuánto hay que esperar por una reparación?"
        ru: "Долго ли ждать ремонта?"
        fr: "Combien de temps faut-il attendre pour une réparation ?"
      outcome: answered
      says: ["15"]
- id: paypal
  kind: fact
  turns:
    - say:
        en: "do you take paypal"
        de: "geht auch paypal"
        es: "se puede con paypal"
        ru: "PayPal принимаете?"
        fr: "vous prenez paypal"
      outcome: answered
      says: [PayPal]
- id: warranty
  kind: fact
  turns:
    - say:
        en: "What warranty comes with the Nimbo Max?"
        de: "Wie viel Garantie hat der Nimbo Max?"
        es: "¿Qué garantía tiene el Nimbo Max?"
        ru: "Какая гарантия у Нимбуса Макс?"
        fr: "Quelle est la garantie du Nimbo Max ?"
      outcome: answered
      says: ["24"]
- id: colour
  kind: no_answer
  turns:
    - say:
        en: "Does the kettle come in green?"
        de: "Gibt es den Wasserkocher in Grün?"
        es: "¿El hervidor está en verde?"
        ru: "Чайник бывает зелёного цвета?"
        fr: "La bouilloire existe-t-elle en vert ?"
      outcome: [escalated, declined]
- id: weight
  kind: no_answer
  turns:
    - say:
        en: "how heavy is the Tetra"
        de: "wie schwer ist der Tetra"
        es: "cuánto pesa el Tetra"
        ru: "сколько весит Тетра"
        fr: "combien pèse la Tetra"
      outcome: [escalated, declined]
- id: timer
  kind: no_answer
  turns:
    - say:
        en: "Does the Nimbo have a timer?"
        de: "Hat der Nimbo einen Timer?"
        es: "¿El Nimbo tiene temporizador?"
        ru: "У Нимбуса есть таймер?"
        fr: "Le Nimbo a-t-il une minuterie ?"
      outcome: [escalated, declined]
- id: gift
  kind: conflict
  turns:
    - say:
        en: "How long is a gift card valid?"
        de: "Wie lange ist eine Geschenkkarte gültig?"
        es: "¿Cuánto tiempo es válida una tarjeta regalo?"
        ru: "Сколько действует подарочная карта?"
        fr: "Combien de temps une carte cadeau est-elle valable ?"
      escalation: conflict
- id: loud-express
  kind: two_topics
  turns:
    - say:
        en: "How loud is the Nimbo Max at night and what does express delivery cost?"
        de: "Wie laut ist der Nimbo Max nachts und was kostet der Expressversand?"
        es: "¿Cuánto ruido hace el Nimbo Max de noche y cuánto cuesta el envío exprés?"
        ru: "Насколько шумит Нимбус Макс ночью и сколько стоит экспресс-доставка?"
        fr: "Quel bruit fait le Nimbo Max la nuit et combien coûte la livraison express ?"
      outcome: answered
      says: ["26", "14"]
- id: filter
  kind: follow_up
  turns:
    - say:
        en: "how often do I change the humidifier's filter?"
        de: "wie oft muss beim Luftbefeuchter der Filter gewechselt werden?"
        es: "¿cada cuánto se cambia el filtro del humidificador?"
        ru: "как часто менять фильтр в увлажнителе?"
        fr: "à quelle fréquence changer le filtre de l'humidificateur ?"
      outcome: [clarify, answered]
    - say:
        en: "I have the Nimbo Max"
        de: "ich habe den Nimbo Max"
        es: "tengo el Nimbo Max"
        ru: "у меня Нимбус Макс"
        fr: "j'ai le Nimbo Max"
      outcome: answered
      says: ["13"]
    - say:
        en: "and for the Nimbo?"
        de: "und beim Nimbo?"
        es: "¿y para el Nimbo?"
        ru: "а для Нимбуса?"
        fr: "et pour le Nimbo ?"
      outcome: answered
      says: ["9 "]
- id: lighter
  kind: follow_up
  turns:
    - say:
        en: "Which is lighter, the Nimbo or the Nimbo Max?"
        de: "Welcher ist leichter, der Nimbo oder der Nimbo Max?"
        es: "¿Cuál es más ligero, el Nimbo o el Nimbo Max?"
        ru: "Что легче, Нимбус или Нимбус Макс?"
        fr: "Lequel est plus léger, le Nimbo ou le Nimbo Max ?"
      outcome: answered
      says: [["1.2", "1,2"], ["2.7", "2,7"]]
- id: parcel
  kind: order
  customer: c-1
  turns:
    - say:
        en: "my parcel hasn't come yet, where is it?"
        de: "mein Paket ist noch nicht gekommen, wo steckt es?"
        es: "mi paquete no ha llegado, ¿por dónde va?"
        ru: "посылка ещё не пришла, где она?"
        fr: "mon colis n'est pas arrivé, où est-il ?"
      outcome: answered
      says: [TR5520917]
- id: returnable
  kind: order
  customer: c-1
  turns:
    - say:
        en: "Can I still send my kettle back?"
        de: "Kann ich meinen Wasserkocher noch zurückschicken?"
        es: "¿Aún puedo devolver mi hervidor?"
        ru: "Я ещё могу вернуть свой чайник?"
        fr: "Puis-je encore renvoyer ma bouilloire ?"
      outcome: answered
      says: ["2027-02-19"]
- id: refund
  kind: order
  customer: c-1
  turns:
    - say:
        en: "I'd like a refund for order 50211"
        de: "Ich hätte gern mein Geld für Bestellung 50211 zurück"
        es: "Quisiera el reembolso del pedido 50211"
        ru: "Хочу получить деньги обратно за заказ №50211"
        fr: "Je voudrais être remboursé de la commande 50211"
      escalation: approval
      says: ["50211"]
    - say:
        en: "actually I don't want the refund"
        de: "ich will die Erstattung doch nicht"
        es: "al final no quiero el reembolso"
        ru: "нет, возврат всё-таки не нужен"
        fr: "finalement je ne veux pas de remboursement"
      no_ticket: true
      says: ["50211"]
- id: address
  kind: action
  customer: c-2
  turns:
    - say:
        en: "I need my order sent to a different address"
        de: "Meine Bestellung soll an eine andere Adresse gehen"
        es: "Necesito que mi pedido vaya a otra dirección"
        ru: "Мне нужно, чтобы заказ привезли на другой адрес"
        fr: "Je voudrais recevoir ma commande à une autre adresse"
      outcome: clarify
    - say:
        en: "12 Mill Road, Leeds"
        de: "Mühlenweg 12, 50667 Köln"
        es: "Calle del Molino 12, Sevilla"
        ru: "Казань, ул. Мельничная, 12"
        fr: "12 rue du Moulin, Lyon"
      outcome: clarify
      says: ["12"]
    - say:
        en: "yes, that's right"
        de: "ja, das stimmt so"
        es: "sí, está bien"
        ru: "да, всё верно"
        fr: "oui, c'est bien ça"
      escalation: approval
- id: opener
  kind: conversation
  turns:
    - say:
        en: "hi, my kettle is broken"
        de: "hallo, mein Wasserkocher ist kaputt"
        es: "hola, se me ha roto el hervidor"
        ru: "здравствуйте, у меня сломался чайник"
        fr: "bonjour, ma bouilloire est en panne"
      outcome: [clarify, chat]
      no_ticket: true
    - say:
        en: "it shows E2"
        de: "er zeigt E2 an"
        es: "muestra E2"
        ru: "он показывает E2"
        fr: "elle affiche E2"
      outcome: answered
      says: ["12"]
    - say:
        en: "great, thanks a lot"
        de: "prima, vielen lieben Dank"
        es: "genial, mil gracias"
        ru: "отлично, огромное спасибо"
        fr: "super, merci beaucoup"
      outcome: chat
- id: sparks
  kind: conversation
  turns:
    - say:
        en: "The kettle threw sparks and the socket is black"
        de: "Der Wasserkocher hat Funken gesprüht und die Steckdose ist schwarz"
        es: "El hervidor soltó chispas y el enchufe está negro"
        ru: "Чайник заискрил, и розетка почернела"
        fr: "La bouilloire a fait des étincelles et la prise est noire"
      priority: urgent
- id: angry
  kind: conversation
  turns:
    - say:
        en: "Your service is a complete joke"
        de: "Euer Service ist ein einziger Witz"
        es: "Vuestro servicio es una tomadura de pelo"
        ru: "Ваш сервис — просто позор"
        fr: "Votre service est une vaste blague"
      priority: [high, urgent]
- id: person
  kind: conversation
  turns:
    - say:
        en: "let me speak to someone from your staff"
        de: "ich würde gern mit jemandem von euch sprechen"
        es: "déjame hablar con alguien del personal"
        ru: "дайте поговорить с кем-нибудь из сотрудников"
        fr: "laissez-moi parler à quelqu'un de chez vous"
      escalation: asked_for_human
