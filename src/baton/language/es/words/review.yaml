placeholder: '(?i:[\[<{](?:nombre|correo|teléfono|dirección|pedido|enlace|precio|fecha|eliminado)[\]>}])'
agrees: '\W*(?:s[í]\b|si(?=[,.!])|correcto|exacto|así es|eso es)'
it: '\W*(?:(?:sí|no)\W+)?(?:este|esta|es|tiene|lleva)\b'
yes: '(?:s[í]|claro|por supuesto|desde luego)\b|si(?=[,.!])'
