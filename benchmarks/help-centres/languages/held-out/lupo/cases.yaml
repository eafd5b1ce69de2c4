# The articles are real (see source.yaml). The cases are model-written and model-labelled.

- id: restore
  kind: how_to
  turns:
    - say: "wie spiele ich die Sicherung vom USB-Stick wieder ein"
      outcome: [answered]
      says: ["LUPO Datensicherung"]
      max_chars: 2500

- id: keep-longer
  kind: how_to
  turns:
    - say: "Eine Kundin möchte ihre Spiele länger behalten. Wie mache ich das?"
      outcome: [answered]
      says: ["Markierte Spiele verlängern"]
      max_chars: 2500

- id: hold-a-game
  kind: how_to
  turns:
    - say: "wie merke ich ein Spiel für jemanden vor"
      outcome: [answered]
      says: ["Reservieren", "Spielnummer"]
      max_chars: 2500

- id: late-letters
  kind: how_to
  turns:
    - say: "Wie schreibe ich alle an, die ihre Spiele zu spät bringen?"
      outcome: [answered]
      says: ["Mahnliste aktualisieren"]
      max_chars: 2500

- id: practise
  kind: how_to
  turns:
    - say: "Wie kann die neue Kollegin üben, ohne die echten Daten kaputt zu machen?"
      outcome: [answered]
      says: ["Übungsdaten"]
      max_chars: 2500

- id: old-data
  kind: how_to
  turns:
    - say: "Wir kommen von Lupo 12, wie kriegen wir unsere Daten in die neue Version?"
      outcome: [answered]
      says: ["Tabellenupdate"]
      max_chars: 2500

- id: closed-in-summer
  kind: how_to
  turns:
    - say: "Im Sommer haben wir zu. Wie verhindere ich, dass Rückgaben in diese Zeit fallen?"
      outcome: [answered]
      says: ["Ferienplan"]
      max_chars: 2500

- id: second-pc
  kind: how_to
  turns:
    - say: "wie richte ich einen zweiten Computer für die Rücknahme ein"
      outcome: [answered]
      says: ["Netzwerkeinstellungen"]
      max_chars: 2500

- id: remote-help
  kind: how_to
  turns:
    - say: "Wie können Sie sich auf meinen PC aufschalten?"
      outcome: [answered]
      says: ["TeamViewer"]
      max_chars: 2500

- id: edit-website
  kind: how_to
  turns:
    - say: "Wie ändere ich einen Text auf unserer Homepage?"
      outcome: [answered]
      says: [["Frontend", "Beitrag"]]
      max_chars: 2500

- id: no-database
  kind: troubleshooting
  turns:
    - say: "Am zweiten PC kommt beim Start, dass die Datenbank nicht gefunden wird"
      outcome: [answered]
      says: ["Netzlaufwerk"]
      max_chars: 2500

- id: after-power-cut
  kind: troubleshooting
  turns:
    - say: "Nach dem Stromausfall steht da was von nicht erkennbarem Datenbankformat"
      outcome: [answered]
      says: ["Klicken Sie auf OK"]
      max_chars: 2500

- id: frozen
  kind: troubleshooting
  turns:
    - say: "das Programm ist eingefroren, ich kann nichts mehr anklicken"
      outcome: [answered]
      says: ["Task-Manager"]
      max_chars: 2500

- id: will-not-start
  kind: troubleshooting
  turns:
    - say: "Lupo geht seit heute früh gar nicht mehr auf"
      outcome: [answered]
      says: ["Installation reparieren"]
      max_chars: 2500

- id: mail-stuck
  kind: troubleshooting
  turns:
    - say: "Die Mails gehen beim direkten Versand einfach nicht raus"
      outcome: [answered]
      says: ["Firewall"]
      max_chars: 2500

- id: faded-labels
  kind: troubleshooting
  turns:
    - say: "unsere Barcode-Kleber sind nach einem Jahr kaum noch lesbar, ganz blass"
      outcome: [answered]
      says: ["Thermopapier"]
      max_chars: 2500

- id: cannot-delete
  kind: troubleshooting
  turns:
    - say: "Ich will eine alte Kategorie entfernen, aber es kommt immer ein Fehler"
      outcome: [answered]
      says: ["Verknüpfungen"]
      max_chars: 2500

- id: red-title
  kind: troubleshooting
  turns:
    - say: "Die Fenster haben plötzlich oben einen roten Balken und unser Logo ist weg"
      outcome: [answered]
      says: ["Übungsversion"]
      max_chars: 2500

- id: nothing-prints
  kind: troubleshooting
  turns:
    - say: "Der Drucker macht keinen Mucks"
      outcome: [answered]
      says: [["Standarddrucker", "ON-LINE"]]
      max_chars: 2500

- id: memory
  kind: fact
  turns:
    - say: "wie viel RAM braucht der Rechner"
      outcome: [answered]
      says: ["8 GB"]
      max_chars: 1400

- id: receipt-printer
  kind: fact
  turns:
    - say: "Welchen Kassendrucker sollen wir kaufen?"
      outcome: [answered]
      says: ["TM-T20III"]
      max_chars: 1400

- id: paper
  kind: fact
  turns:
    - say: "Was für Rollen passen in den TM-T20?"
      outcome: [answered]
      says: [["79,5", "80/80/80"]]
      max_chars: 1400

- id: data-folder
  kind: fact
  turns:
    - say: "Wo liegen unsere Daten auf der Festplatte?"
      outcome: [answered]
      says: ["Lupo_Daten"]
      max_chars: 1400

- id: orange
  kind: fact
  turns:
    - say: "was heisst es, wenn das Rückgabedatum orange ist"
      outcome: [answered]
      says: ["noch nicht gemahnt"]
      max_chars: 1400

- id: barcode-kind
  kind: fact
  turns:
    - say: "Auf welchen Barcode-Typ muss ich den Scanner stellen?"
      outcome: [answered]
      says: ["CODE 39"]
      max_chars: 1400

- id: star
  kind: fact
  turns:
    - say: "Warum steht hinter manchen Spielnummern ein Sternchen?"
      outcome: [answered]
      says: ["eSpiele"]
      max_chars: 1400

- id: offline
  kind: yes_no
  turns:
    - say: "Geht das auch ohne Internet?"
      outcome: [answered]
      says: ["nicht zwingend"]
      max_chars: 1400

- id: windows-7
  kind: yes_no
  turns:
    - say: "läuft das noch auf Windows 7"
      outcome: [answered]
      says: ["zu alte"]
      max_chars: 1400

- id: wifi
  kind: yes_no
  turns:
    - say: "Können wir die zwei PCs per WLAN verbinden?"
      outcome: [answered]
      says: ["nicht zu empfehlen"]
      max_chars: 1400

- id: dymo-connect
  kind: yes_no
  turns:
    - say: "Kann ich DYMO Connect verwenden?"
      outcome: [answered]
      says: ["nicht unterstützt"]
      max_chars: 1400

- id: lock-accounts
  kind: yes_no
  turns:
    - say: "Kann man die Buchhaltung für die Helferinnen mit einem Kennwort sperren?"
      outcome: [answered]
      says: ["Passwort geschützt"]
      max_chars: 1400

- id: own-access
  kind: yes_no
  turns:
    - say: "Müssen wir Microsoft Access extra kaufen?"
      outcome: [answered]
      says: [["keine installierte Access-Vollversion", "kostenlose Software"]]
      max_chars: 1400

- id: enter-code
  kind: billing
  turns:
    - say: "Wir haben bezahlt und einen Code bekommen. Wo trage ich den ein?"
      outcome: [answered]
      says: ["Registriercode"]
      max_chars: 1400

- id: home-copy
  kind: billing
  turns:
    - say: "Brauche ich für meinen Laptop daheim eine zweite Lizenz?"
      outcome: [answered]
      says: ["zu Hause installiert"]
      max_chars: 1400

- id: fee-back
  kind: billing
  turns:
    - say: "wie bekommt ein Kunde bei der Rückgabe seine Leihgebühr wieder"
      outcome: [answered]
      says: ["Gebühr zurückerstatten"]
      max_chars: 1400

- id: who-owes
  kind: billing
  turns:
    - say: "Wo sehe ich, wer uns noch Geld schuldet?"
      outcome: [answered]
      says: ["Guthaben / Schulden"]
      max_chars: 1400

- id: free-days
  kind: billing
  turns:
    - say: "Kann ich ein paar Tage dranhängen, ohne dass es den Kunden etwas kostet?"
      outcome: [answered]
      says: [["manuell ändern", "ohne das Spiel zu verlängern"]]
      max_chars: 1400

- id: mail-programs
  kind: follow_up
  turns:
    - say: "Was brauche ich, um die Mails über Outlook zu verschicken?"
      outcome: [answered]
      says: ["E-Mail-Konto eingerichtet"]
      max_chars: 1400
    - say: "und mit Thunderbird?"
      outcome: [answered]
      says: ["exe-Datei"]
      max_chars: 1400

- id: label-printers
  kind: follow_up
  turns:
    - say: "Welche Software muss ich für den DYMO installieren?"
      outcome: [answered]
      says: ["DYMO Label v.8"]
      max_chars: 1400
    - say: "und für den Brother?"
      outcome: [answered]
      says: ["P-touch"]
      max_chars: 1400

- id: systems
  kind: follow_up
  turns:
    - say: "Läuft LUPO unter Windows 8?"
      outcome: [answered]
      says: ["stabil läuft"]
      max_chars: 1400
    - say: "und XP?"
      outcome: [answered]
      says: ["zu alte"]
      max_chars: 1400

- id: colours
  kind: follow_up
  turns:
    - say: "Was bedeutet ein gelbes Memo in der Spielliste?"
      outcome: [answered]
      says: ["Ersatzteile"]
      max_chars: 1400
    - say: "und ein rotes?"
      outcome: [answered]
      says: ["Das Spiel ist reserviert"]
      max_chars: 1400

- id: twint
  kind: unanswerable
  turns:
    - say: "Wie binde ich ein TWINT-Terminal an?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: text-messages
  kind: unanswerable
  turns:
    - say: "Kann ich Mahnungen per SMS verschicken?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: ipad
  kind: unanswerable
  turns:
    - say: "gibt es eine App fürs iPad"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: rfid
  kind: unanswerable
  turns:
    - say: "Funktionieren RFID-Chips statt Barcodes?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: dark-mode
  kind: unanswerable
  turns:
    - say: "Wie schalte ich den Dunkelmodus ein?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: price
  kind: unanswerable
  turns:
    - say: "Was kostet die Lizenz pro Jahr für eine kleine Ludothek?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: datev
  kind: unanswerable
  turns:
    - say: "Wie exportiere ich die Buchungen nach DATEV?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: course
  kind: unanswerable
  turns:
    - say: "Wann ist die nächste Schulung in Bern?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400

- id: notice
  kind: unanswerable
  turns:
    - say: "Welche Kündigungsfrist hat der Wartungsvertrag?"
      outcome: [escalated, declined, clarify]
      max_chars: 1400
