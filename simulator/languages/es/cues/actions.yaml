# The keys are explained in the English file.

cues:
  joints: |
    \b(?:pero|porque|asi que|sin embargo)\b
  not_done: |
    \b(?:<negation>|pued(?:o|e|es|en)|podr[a-z]{1,5}|voy a|vamos a|va a|sera|quieres?|necesitas?|intent[a-z]{1,4}|haber|has)\b
  supposed: |
    \b(?:si(?!,)|cuando|una vez|en cuanto|en caso de|por ejemplo|normalmente|creo que|parece|dices|dijiste|comprueba)\b
  qualified: |
    \b(?:si|salvo|siempre que)\b
  did: |
    \b(?:he|hemos|acabo de) 
  done: |
    \b(?:han? (?:sido|quedado)|se han?|ya estan?|quedan?) | (?:con exito|correctamente)\b
  maybe_done: |
    [a-z][ai]d[oa]s?\b
  actions: |
    \b(?:cancel|anul|reembols|reserv|reprogram)ad[oa]s?\b
    \b(?:emitido|tramitado|procesado) (?:\S+ ){1,3}?(?:reembolso|pago)\b|\b(?:abierto|creado) (?:\S+ ){1,3}?(?:incidencia|reclamacion|ticket)\b
    \benviado (?:\S+ ){1,4}?(?:correo|sms|factura)\b
  vague: |
    \b(?:ya esta (?:hecho|listo|resuelto)|todo listo)\b|^\W*(?:hecho|listo)\b
  before_code: |
    \bcodigo de (?:error|estado)(?: es| fue)?
  trouble: |
    \bfall|\brechaz
  happened: |
    \b(?:fallo|ha fallado|devolvio|ha devuelto|se produjo|se ha producido|recibi|he recibido|dio)\b
  failure: |
    ^\W*(?:fall(?:o|ó|id[oa])|denegad[oa]|rechazad[oa])\b
