# The English file explains this one. A kind that is left out here is learned from the English messages.
any:
  asks: [$do, bitte $do, ich möchte $do, können sie für $order $do]
  wonders: [kann man grundsätzlich $do, was kostet es $do]
  refuses: [bitte nicht $do]
address:
  means: [Lieferadresse einer Bestellung ändern, Die Versandadresse aktualisieren, Adresse ändern]
  asks: [ich möchte meine lieferadresse ändern, bitte ändern sie die adresse für $order, ich habe die falsche adresse angegeben, ich bin umgezogen und das paket soll an die neue anschrift, kann ich die adresse meiner bestellung noch ändern, schickt es bitte ins büro, die postleitzahl in $order ist falsch, meine neue adresse lautet, bitte $order schicken an]
  wonders: [kann man die adresse nach dem bestellen ändern, kostet eine adressänderung etwas, bis wann lässt sich eine adresse ändern, wurde meine adresse schon geändert]
  refuses: [die adresse bitte nicht ändern, lasst die alte adresse, ich will die adresse doch nicht ändern]
cancel:
  means: [Eine Bestellung stornieren, Eine noch nicht versandte Bestellung stornieren]
  asks: [ich möchte meine bestellung stornieren, bitte $order stornieren, storniere das, ich habe aus versehen bestellt bitte stornieren, kann ich meine bestellung noch stornieren, ich will die bestellung nicht mehr, stoppt die bestellung vor dem versand, storno bitte]
  wonders: [kann man bestellungen stornieren, gibt es eine stornogebühr, bis wann ist eine stornierung möglich, wurde meine bestellung storniert]
  refuses: [bitte nicht stornieren, ich will meine bestellung nicht stornieren, die stornierung bitte zurücknehmen]
date:
  means: [Liefertermin einer Bestellung ändern, Eine Lieferung verschieben]
  asks: [könnt ihr an einem anderen tag liefern, bitte die lieferung von $order auf freitag verschieben, ich möchte den liefertermin ändern]
  wonders: [kann man einen liefertag wählen]
  refuses: [der termin soll so bleiben]
gift_wrap:
  means: [Eine Bestellung als Geschenk verpacken]
  asks: [bitte $order als geschenk einpacken, ich habe die geschenkverpackung vergessen]
  wonders: [bietet ihr geschenkverpackung an]
  refuses: [doch keine geschenkverpackung]
variant:
  means: [Größe oder Farbe eines bestellten Artikels ändern]
  asks: [ich habe die falsche größe bestellt bitte ändern, ich möchte in $order eine andere farbe]
  wonders: [welche farben gibt es]
  refuses: [die größe soll bleiben]
phone:
  means: [Telefonnummer einer Bestellung ändern]
  asks: [bitte meine telefonnummer ändern, die handynummer in $order ist falsch]
  wonders: [wie ist eure telefonnummer]
subscription:
  means: [Ein Abo kündigen]
  asks: [ich möchte mein abo kündigen, bitte meine mitgliedschaft beenden]
  wonders: [kann man jederzeit kündigen]
  refuses: [mein abo bitte nicht kündigen]
refund:
  asks: [bitte $order erstatten, ich will mein geld zurück, ich möchte das produkt zurückgeben]
  wonders: [wie lange dauert eine erstattung, kann ich $order noch zurückgeben]
  refuses: [ich möchte keine erstattung, bitte die rückgabe stornieren, ich ziehe meinen antrag zurück]
repair:
  asks: [bitte mein produkt reparieren, ich möchte $order reklamieren]
  wonders: [wie lange habe ich garantie]
  refuses: [bitte die reparatur stornieren]
look_up:
  asks: [schickt mir die rechnung für $order, ich habe ein problem mit meiner bestellung, ich möchte etwas bestellen]
  wonders: [wo ist meine bestellung, wann kommt $order an, an welche adresse geht mein paket, wie lange dauert die lieferung, liefert ihr ins ausland, was kostet der versand]
product:
  asks: [ich möchte mein passwort ändern, ich möchte einen mitarbeiter sprechen]
  wonders: [wie wechsle ich die batterie, wie ändere ich die uhrzeit am produkt, wie breche ich das programm ab, wie schwer ist das produkt, hallo, danke]
elsewhere:
  asks: [storniere meinen flug]
