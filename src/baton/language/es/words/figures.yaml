before_most: '\b(?:hasta|como máximo|máximo(?: de)?|no más de|dentro de(?: los)?|plazo de|inferior(?:es)? a)|(?<!no )\bmenos de'
before_least: '\b(?:a partir de|desde|al menos|como mínimo|mínimo(?: de)?|no menos de|superior(?:es)? a)|(?<!no )\bmás de'
after_most: 'o menos|como máximo'
after_least: 'o más|como mínimo'
per: 'por|al|a la|cada'
period: hora|día|noche|semana|mes|año|unidad|artículo|pedido|persona|paquete|par
each: 'cada |una vez'
range: a|y|o
joins: y|o|mientras que
in_other_words: |
  \b(?:a )?mitad de precio\b → 50% de descuento
  \b(?:un )?cuarto de hora\b → 15 minutos
  \bhora y media\b → 90 minutos
  \b(?:un )?año y medio\b → 18 meses
  \buna docena\b → 12
