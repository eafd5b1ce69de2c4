stop_words: |
  aber alle allen alles als also am an auch auf aus bei beim bereits bin bis bitte da dabei dafür damit danke dann
  darf das dass davon dazu dein deine dem den denn der des dich die dies diese diesem diesen dieser dieses dir doch
  dort du durch dürfen eigentlich ein eine einem einen einer eines er es etwa etwas euch euer eure eurem euren eurer
  für ganz geht genau gerade gern gerne gibt hab habe haben habt hallo hat hatte hätte hier ich ihm ihn ihnen ihr
  ihre ihrem ihren ihrer im immer in ins ist ja jetzt kann kannst kein keine keinem keinen keiner können könnt könnte
  könnten leider mal man mein meine meinem meinen meiner meines mich mir mit möchte muss müssen nach ne nein nicht
  nichts noch nun nur ob oder schon sehr seid sein seine sich sie sind so soll sollte über um und uns unser unsere
  unserem unseren unserer viel viele vom von vor wann wäre warum was weil welche welchem welchen welcher welches
  wenn wer werde werden wie wieder wieso wieviel will wir wird wo wohin wurde würde zu zum zur
long_number: '\b(?:serien|sendungs|paket)(?:nummer|nr)|\bsendungsverfolgung'
purchase_number: '\b(?:bestell(?:ung|nummer)|rechnung(?:snummer)?)'
before_long_number: nummer|nr|ist|lautet
denial: |
  \b(?:nein|nicht|nichts|nie|niemals|niemand|kein(?:e[mnrs]?)?|keinesfalls|weder|unmöglich|ungeeignet|unzulässig
    |ausgeschlossen|ausgenommen|verboten|untersagt|erlischt|vermeiden)\b
no_denial: |
  \bnicht (?:mehr|weniger|später|früher|länger|schwerer) als\b|\bnicht nur\b|\boder nicht\b|\bkein problem\b
  \bkeine (?:zusätzlichen |weiteren )?(?:kosten|gebühr(?:en)?)\b|\bkostet nichts\b
opens_clause: '\b(?:aber|jedoch|obwohl|sondern|weil|außer|es sei denn)\b'
opens_condition: '\b(?:wenn|falls|sofern|sobald|es sei denn)\b'
article: ein eine einem einen einer eines jeden jede jedes
no_number: einmal acht
before_unit: '(?:volle[nr]?|ganze[nr]?|weitere[nr]?)[ ]'
working_days: '\b(?:werk|arbeits|bankarbeits)tag'
