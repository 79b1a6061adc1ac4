# The keys are explained in the English file.

spaced: true

parts:
  per: (?:al |a la |por |cada |/ ?)

# A set has its own name here, so that a made-up member is a Spanish one. An alias has no accents.
kinds:
  pais: Portugal, Francia, Italia, Alemania, España/Espana, México/Mexico, Argentina, Colombia, Chile, Perú/Peru, Canadá/Canada, Estados Unidos
  ciudad: Madrid, Barcelona, Valencia, Sevilla, Zaragoza, Bilbao, Málaga/Malaga, Guadalajara, Monterrey, Bogotá/Bogota, Medellín/Medellin, Lima, Buenos Aires
  documento: pasaporte, DNI, permiso de conducir, recibo/tique/comprobante de compra
  mes: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre

measures:
  age: anos de edad
  floor: planta|piso
  celsius: grados(?! ce)

periods:
  '1': <per>(?:dia|noche)|diari[oa]s?
  '7': <per>semana|semanal(?:es)?
  '30': <per>mes|mensual(?:es)?
  '365': <per>ano|anual(?:es)?

days:
  '0': lunes
  '1': martes
  '2': mi[eé]rcoles
  '3': jueves
  '4': viernes
  '5': s[aá]bados?
  '6': domingos?
  '01234': entre semana
  '56': fin(?:es)? de semana

asks:
  age count second: edad
  time days: horarios?|que horas?
  days date ordinal: que (?:dias?|fecha)
  second date time: cuanto (?:tiempo|tardan?|duran?)|cuant[oa]s (?:dias|horas|semanas|meses|anos|minutos)|plazos?|cada cuanto|duracion|antelacion
  second/date/time/days/ordinal/month/mes: (?:^|¿)(?:hasta |desde )?cuando
  count: cuant[oa]s
  byte: almacenamiento|espacio
  percent: porcentaje|descuento|interes
  money/percent: cuanto (?:cuestan?|valen?|es|cobra[a-z]{0,2}|pago|hay que pagar)|precios?|costes?|costos?|tarifas?|comision|importe|gastos
  phone: telefono|que numero
  email: correo
  code count: codigos?|numero
  email phone web: contact[a-z]{1,3}
  figure: cuant[oa]|limite|maxim[oa]|minim[oa]|dosis|peso|tamano|temperatura
  address web email step floor name: donde|direccion|web|enlace
  name: quien(?:es)?|cual(?:es)?(?! es (?:la|su|vuestra) (?:politica|diferencia))|(?:^|¿)(?:(?:a|de|en|con) )?que(?! (?:pasa|ocurre|hago|significa|es))
  step web email phone name: (?:^|¿)como|que hago

words:
  'yes': sí
  'no': 'no'
  weekdays: lunes martes miércoles jueves viernes sábado domingo
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  date: '{day} de {name}'
  steps: Preferencias Avanzado Herramientas
  mailboxes: ayuda soporte info
  price: 10€

agreement:
  (?<=\d )(minuto|hora|d[ií]a|semana|año|euro|kilo|litro|metro)s?\b: \1s
  (?<=\d )(mes|dólar)(?:es)?\b: \1es
  (?<=\bdías )(hábil|laborabl|natural)e?\b: \1es
  (?<![\d.,])(1 (?:minuto|hora|d[ií]a|semana|año|euro|kilo|litro|metro))s\b: \1
  (?<![\d.,])(1 d[ií]a) (hábil|laborable|natural)e?s\b: \1 \2
  (?<![\d.,])(1 (?:mes|dólar))es\b: \1

cues:
  through: |
    al?|a las?|hasta(?: el| las?)?
  between: |
    entre (?:las? |el )?$
  and: |
    y|o
  plain_or: |
    o
  modal: |
    pued(?:e|es|en)
  listing: |
    ,? ?[yo](?: (?:el|la|los|las))?
  title: |
    (?:dra?|sra?|don|dona|doctora?)\.?
  opens_step: |
    ve|abre|pulsa|toca|elige|selecciona|entra|llama|escribe
  clicked: |
    (?:pulsa|toca|elige|selecciona|abre|ve a|entra en|haz clic en)(?: en)? $
  floor_before: |
    (?:planta|piso) $
  room_before: |
    (?:sala|habitacion|puerta|mostrador|local) $
  dials: |
    (?:llam[a-z]{1,5}|marc[a-z]{1,2}|telefono)(?: al?| el| es(?: el)?)?:? $
  free: |
    (?<!no es )(?<!plan )(?<!prueba )(?:gratis|gratuit[oa]s?)|sin (?:ningun )?(?:coste|costo|cargo)(?: adicional)?|no cuesta nada
  weak_number: |
    uno|una? [a-z]{3,6}|24 horas(?= (?:al|del) dia)
  next_day: |
    dia siguiente
  noon: |
    mediodia
  midnight: |
    medianoche
  at_most: |
    hasta|dentro de|maxim[oa]|menos de|antes del?|menores de
  at_least: |
    al menos|minim[oa]|mas de|a partir del?|desde|superiores? a|mayores de|o mas
  ceiling: |
    hasta|maxim[oa]
  bottom: |
    al menos|minim[oa]
  negates_value: |
    (?:no|ni|nunca|en (?:lugar|vez) de)(?: (?:es|son|esta|el|la|los|las|en|a|de))*\s?$
  exceptions: |
    si|salvo|solo|excepto|siempre que|a menos que
  recurs: |
    cada
  asks_how_often: |
    cada cuanto|frecuencia
  numeral: |
    (?:treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa)(?: y [a-z]{2,6})?|(?:dieci|veint)[a-z]{1,7}|un[oa]?|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|cien
  hour: |
    una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce
  light_word: |
    (?:ofrec|acept|admit|inclu|permit|necesit|hac)[a-z]{1,5}|disponibles?|posible|necesari[oa]|actualmente
  allows: |
    pued(?:e|es|en)|podemos|posible|disponibles?|(?:ofrec|acept|admit|inclu|permit)[a-z]{1,5}
  needs: |
    necesit[a-z]{1,4}|necesari[oa]|obligatori[oa]|hace falta|debes?|(?:tienes?|hay) que|opcional
  refuses: |
    no(?= [a-z])(?! (?:te preocupes|se preocupe|dudes?|olvides?|solo|hay problema))
    <negation>|imposible|innecesari[oa]s?|(?:carec|rechaz|excluy|prohib)[a-z]{1,5}
    (?:prohibid|excluid|exent)[oa]s?|opcional(?:es)?
  narrows: |
    solo|solamente|unicamente|exclusivamente|salvo|excepto|depende|proximamente|aparte|por separado|(?:recomi?end|aconsej)[a-z]{1,5}
    (?:agotad|suspendid|retirad|eliminad|cerrad|descatalogad|reservad|limitad)[oa]s?|(?:dejado|dejamos) de
  bound_word: |
    dentro|meno|maximo|minimo
  asks_who: |
    quien(?:es)?
  asks_who_or_where: |
    quien(?:es)?|donde
  asks_if_charged: |
    cobra[a-z]{0,2}|coste|costo|comision|cargo|pagar
  asks_if_free: |
    gratis|gratuit[oa]s?
  courtesy: |
    hola|lo siento|gracias|lamentablemente|por desgracia|por ahora|de momento|buena pregunta
  asks_how: |
    (?:^|¿)(?:como|por que|que (?:pasa|ocurre|hago))
