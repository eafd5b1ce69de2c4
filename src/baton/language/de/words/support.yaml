day: '\b(?:Mon|Diens|Donners|Frei|Sams|Sonn)tag|\bMittwoch|\b(?:mon|diens|donners|frei|sams|sonn)tags'
name: '(?<=[{letters},] )(?!(?:Sie|Ihnen|Ihr[a-z]*)(?![{letters}]))[A-ZÄÖÜ][{letters}]+'
condition: |
  \b(?:es sei denn,|vorausgesetzt,|(?:außer|ausgenommen|mit ausnahme|abgesehen von|sofern|solange|soweit|vorbehaltlich|nur
    |(?<=[\w,] )(?:aber|jedoch)|obwohl|innerhalb|binnen|(?:wenn|falls)(?! (?:sie|du) (?:möchte|will|woll|wünsch)))\b)
    (?:[^,;.()]|[,.](?=\d))+
case: '(?:wenn|falls|solange)\b'
only: '\b(?:nur|ausschließlich|lediglich)\b'
like_only: '{only}|\b(?:allein|muss|müssen|brauch\w+|erforder\w+|sofern|wenn|falls)\b'
advice: '\W*(?:bitte|(?:versuch|prüf|überprüf|drück|öffn|kontaktier|schreib|wend|start)en?)\b'
exception: '\b(?:ausnahmen?|ausgenommen|ausgeschlossen|beschränkt|gilt (?:\w+ )?nicht)\b'
restricts: '{exception}|\b(?:nur|ausschließlich|stattdessen|muss|müssen)\b'
narrows: |
  \b(?:auf|im|für|von|aus|mit|ohne|pro|ab|bei|nach|vor|während|unter|über|bis zu)
    [ ](?=((?:(?:de[rmns]|die|das|ein\w*|ihre?\w?|unser\w*) )*[\w€$£-]+))
has_condition: '\b(?:wenn|falls|sofern|solange|außer|nur|vorausgesetzt|muss|müssen|bevor)\b'
around_a_sum: '\b(?:also|das|sind|macht|ergibt|insgesamt|zusammen|für \w+)\b'
adds_a_claim: '[ ]und (?=\w+ \w+ \w+)'
verdict: '(?:ja|nein|doch|klar|natürlich|selbstverständlich)(?=[,.!:;]| [–—-])'
