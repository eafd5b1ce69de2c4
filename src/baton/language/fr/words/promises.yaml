free: |
  \bgratuit|\boffert|\bà (?:nos frais|notre charge)|\bprépayé|\bprenons en charge
  \b(?:sans|aucun\w*|pas|rien)\b[^.,;]{0,30}\b(?:frais|coût|payer|supplément|factur)|\bne coûte rien
money_back: '\brembours|\bdédommag|\bindemnis'
gift: |
  \bbons? (?:d['’]achat|de réduction)|\bremise|\bréduction|\bcadeau|\bun avoir|\bcode promo
at_once: |
  \bimmédiat|\binstantan|\btout de suite|\bjour même|\blendemain|\baujourd['’]hui|\bdemain
certain: '\bgaranti|\bpromet|\bà vie\b|\billimité|\bsans limite'
without_exception: |
  \b(?:toujours|tous|toutes?|tout|chaque|quel(?:le)? que soit|n['’]importe|partout|jamais)\b
contact: '\b(?:(?:re)?contacterons|r?appellerons|reviendrons vers)\b'
