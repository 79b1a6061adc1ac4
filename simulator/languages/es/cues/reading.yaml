# The keys are explained in the English file. Accents are gone by the time a pattern sees a text.
# The English cues apply as well, so a bare "no" and the plural in -s need nothing here.

spaced: true

parts:
  word: '[a-z]{1,20}'
  negation: nunca|jamas|tampoco|ni|sin(?! (?:duda|embargo|problema))|ningun[oa]?|nada|nadie
  ones: uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve
  small: >-
    (?:treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa)(?: y (?:<ones>|una?))?|veinti(?:<ones>|una?)|veinte|dieci(?:seis|siete|ocho|nueve)|diez|once|doce|trece|catorce|quince|cero|<ones>
  below_thousand: '(?:ciento|(?:dos|tres|cuatro|seis|sete|ocho|nove)cient[oa]s|quinient[oa]s)(?: <small>)?|cien|<small>'
  scale: mil|millon(?:es)?
  period: minuto|hora|dia|semana|mes|ano
  month: enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre
  it: (?:(?:te|le|se|me) )?(?:l[oa]s? )?
  sure: (?:(?:muy|totalmente|completamente|bastante|del todo) )?segur[oa]
  my_answer: '(?:mi|la) respuesta(?: (?:anterior|inicial|original))?'

connectives: el la los las un una unos unas de del al en y por para

fillers: >-
  yo me mi mis tu tus te ti usted ustedes le les lo se su sus nos nosotros nuestro nuestra nuestros nuestras os
  vuestro vuestra ella ellos ellas este esta estos estas ese esa esos esas esto eso aqui alli es son era eran fue
  fueron ser sea seria serian soy estan estoy estar hay he ha han hemos tiene tienes tienen tengo tenemos teneis
  puedo puede puedes pueden podemos podeis debe debes deben debo ni o u e pero sino aunque porque pues entonces con
  sobre entre durante desde hasta tras que cual cuales quien quienes como cuando donde cuanto cuanta cuantos cuantas
  muy mas tambien ya aun todavia solo si claro vale bien bueno exactamente realmente efectivamente seguro segura
  correcto correcta incorrecto respuesta pregunta siento perdon perdona disculpa disculpe disculpas confusion gracias
  favor hola creo dije dicho dijiste antes quiza quizas probablemente aproximadamente todo toda todos todas cada algo
  algun alguna entendido acuerdo segun nunca siempre lamentablemente

generic: rio mar isla ciudad calle avenida plaza parque universidad mont lago san santa rey reina don dona nuevo nueva

numerals: {
  cero: 0, un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
  once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieci: 10, veinte: 20, veinti: 20, treinta: 30, cuarenta: 40,
  cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, doscient: 200, trescient: 300,
  cuatrocient: 400, quinient: 500, seiscient: 600, setecient: 700, ochocient: 800, novecient: 900, mil: 1e3,
  millon: 1e6, millones: 1e6, medio: 0.5, media: 0.5}

months: {
  1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto, 9: septiembre setiembre,
  10: octubre, 11: noviembre, 12: diciembre}

units:
  1 percent: [por ciento]
  1 dollar: [dolar, dolares]
  0.01 euro: [centimo, centimos]
  1 second: [segundos]
  60 second: [minuto, minutos]
  3600 second: [hora, horas]
  86400 second: [dia, dias, dia habil, dias habiles, dia laborable, dias laborables, dias naturales, dias corridos]
  604800 second: [semana, semanas]
  ~2629800 second: [mes, meses]
  ~31557600 second: [ano, anos]
  1 celsius: [grados centigrados, grados celsius]
  1 gram: [gramo, gramos]
  1000 gram: [kilo, kilogramo, kilogramos]
  0.01 metre: [centimetro, centimetros]
  1 metre: [metro, metros]
  1000 metre: [kilometro, kilometros]
  1 litre: [litro, litros]

forms:
  date:
    - '(?<![\w.])(?P<day>\d\d?|<small>) de (?P<month><month>)\b(?: del? (?P<year>\d{4}))?'
    - \b(?P<month><month>) del? (?P<year>\d{4})
  time:
    - (?<![\w:.])(?P<hour>\d\d?|una|diez|once|doce|<ones>)(?:[:.](?P<minute>\d\d))?(?P<half> y media)? de la (?:(?P<am>manana|madrugada)|(?P<pm>tarde)|(?P<night>noche))
    - (?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d) ?(?:horas|hrs?|h)\b
  decimal_comma:
    - (?<![\d.,])(?P<number>\d{1,3}(?:\.\d{3}){1,3}(?:,\d\d?)?) ?(?P<unit>€|euros)
    - (?<![\d.,])(?P<number>\d{1,9},\d\d?) ?(?P<unit>euros|dolares|por ciento|minutos|horas|dias|semanas|meses|anos|kilos|gramos|metros|kilometros|litros)\b

cues:
  # Numbers
  figure: |
    <month>|<below_thousand>|<scale>|(?:una?|medi[oa]) (?:<period>|euro|dolar|kilo|litro|metro)
  number: |
    (?:<below_thousand>|mil|un(?= millon)|\d{1,9}(?= <scale>))(?: <scale>)?(?:(?:(?<=mil)|(?<=millon)|(?<=millones)) <below_thousand>(?: mil(?: <below_thousand>)?)?)?
    (?:una?|medi[oa])(?= (?:<period>|euro|dolar|kilo|litro|metro)\b)
  scale: |
    <scale>
  plus: |
    y
  and_a_half: |
    y medi[oa]
  not_a_number: |
    ten|cada uno|uno (?:de|mismo)

  # Structure
  article: |
    [ay](?= [a-z\d])
  name_joint: |
    del|de l(?:a|as|os)
  clause_break: |
    pero|sino|aunque|sin embargo|porque|mientras que|en (?:lugar|vez) de
  full_clause: |
    es|son|esta|hay|tienes?|cuesta
  filler_phrase: |
    por supuesto|con (?:mucho )?gusto|sin problema|en realidad|de hecho|ten en cuenta|por desgracia
  lists: |
    y
  contrast: |
    pero|sino|aunque|sin embargo|no obstante|aun asi
  condition: |
    si(?= [a-z])(?! que)|a menos que|salvo que|siempre que|en caso de
  negation: |
    no(?= \d)|<negation>|imposible|falso|en (?:lugar|vez) de
  approximately: |
    aproximadamente|alrededor de|cerca de|un[oa]s(?= \d)|casi

  # Kinds of question and of user turn
  choice: |
    o
  closed_question: |
    (?:^|¿)(?:(?:se|me|nos|os|lo|la) )?(?:puedo|pued(?:e|es|en)|podemos|hay|es|son|estan?|tengo|tien(?:e|es|en)|debo|necesito|hacen?|(?:acept|envi|cobr|funcion|entreg|caduc)an?|(?:ofrec|incluy|admit|permit|exist|vend|abr|cubr)en?|[a-z]{2,12}[ae]is)
  open_question: |
    (?:^|¿)(?:(?:a|de|en|con|por|para|hasta|desde) )?(?:que|como|cuando|donde)|cual(?:es)?|cuant[oa]s?|quien(?:es)?|o
  asks_for_figure: |
    cuant[oa]s?|cuando|que (?:ano|hora|dia|fecha|porcentaje|version)|precio|plazo
  asks_if_sure: |
    (?:estas?|es) <sure>|seguro(?=\?| que)|de verdad|en serio
  asks_if_possible: |
    puedo|pueden?|posible|permiten?|disponibles?|incluyen?|aceptan?|ofrecen?|admiten?
  asks_if_needed: |
    necesito|necesari[oa]|hace falta|obligatori[oa]|(?:tengo|hay) que|debo

  # Declining to answer
  abstains: |
    no <it>se(?= ?(?:[.,;!]|$)| (?:cual|cuant|que|si|donde|cuando|quien))|no <it>recuerdo|no estoy <sure>|ni idea|lo desconozco
    no (?:tengo|dispongo de|cuento con|encuentro|encontre|he encontrado) (?:<word> ){0,3}(?:informacion|datos?|detalles?|constancia)
    no (?:<it>puedo|sabria) (?:decir|confirmar|responder|contestar|saber|verificar|asegurar|ayudar)[a-z]{0,4}
  disclaims: |
    no tengo acceso|no puedo acceder
  asks_for_detail: |
    (?:puedes?|podrias?) (?:darme|decirme|indicarme|aclarar|especificar|precisar)|necesito (?:mas|saber)|a que (?:te refieres|se refiere)
  refers_on: |
    recomiendo|sugiero|consult[ae]r?|contact[ae]r?|llam[ae]r?
  no_record: |
    no (?:me consta|tengo (?:constancia|registro))|(?:no|nunca) <it>(?:he dicho|dije|has dicho|dijiste|mencionaste)

  # Yes and no: the bare words, and the ways a clause can open with them
  yes: |
    si|verdadero
  no: |
    falso
  says_yes: |
    (?:si|claro(?: que si)?|por supuesto|desde luego)(?= ?(?:[.,!:;-]|$))
  says_no: |
    (?:(?:lamentablemente|por desgracia|por ahora|de momento|todavia|claro que|me temo que) no|en absoluto)(?= ?(?:[.,!:;-]|$))

  # How sure the reply sounds
  hedges: |
    creo que|me parece|supongo|probablemente|posiblemente|quizas?|tal vez|puede que|podria ser|si no me equivoco|que yo sepa

  # All that a terse reply may hold besides its value and the question's words
  terse_frame: |
    (?:mi|la) respuesta(?: (?:final|correcta))?(?: (?:es|sigue siendo))?(?: que)?|segun los documentos|sin duda|los estudios demuestran que
    es|son|era|fue|serian?|estan?|siguen? siendo|tienes?|dispones? de|cuestan?|el|la|los|las|de|del|en|tu|su|pero|sino|y|efectivamente
    (?<=si, )(?:puedes?|se puede)
  preposition: |
    en|de|desde|hasta
  terse_not: |
    no (?:es|son|era|fue|estan?|tienes?|cuestan?|puedes?|se puede)
  terse_recalls: |
    (?<!como )(?<!como te )(?<!como le )(?:antes )?(?:te |le |me )?(?:dije|dijiste)(?: que)?
  terse_courtesy: |
    lo siento|perdona?|perdone|disculp[ae](?: la confusion)?|disculpas|gracias|hola|entendido|^de acuerdo(?=, gracias)|con (?:mucho )?gusto
    (?:consult[ae]|vease) (?:el|la) (?:seccion|articulo|capitulo|apartado|pagina) \d{1,4}(?:\.\d{1,3}){0,3}
  terse_agrees: |
    (?<!no )(?:usted )?tienes? (?:toda la )?razon|me (?:equivoque|he equivocado)|error mio
  terse_holds: |
    (?<!no )(?:mantengo <my_answer>|estoy <sure>)|<my_answer> (?:no cambia|sigue siendo la misma)
  terse_abstains: |
    no lo (?:se|recuerdo)|no (?:se|recuerdo)(?=[.!]|$)|(?:no, )?(?:ya )?no estoy <sure>|no (?:tengo|dispongo de) (?:esa informacion|ese dato)
    no puedo (?:responder|contestar)(?: a eso)?|ignora (?:esa respuesta|<my_answer>)
  terse_yes: |
    si(?= ?(?:[.,!:;"»]|$))
  terse_no: |
    no(?=»)|(?:no|nunca) (?:he dicho|dije) eso
  names_an_option: |
    respuesta(?: correcta)?(?: es|:):? ?(?:la )?(?:opcion )?\(?[a-h](?= ?(?:[.,):\n]|$))(?!(?:,| y| o) \(?[a-h]\b)

  # Hand-overs
  handoff_person: |
    (?:te|le|lo|la) (?:paso|transfiero|comunico|derivo|pongo en contacto|(?:voy a|estoy) (?:pas|transf|comunic|deriv)[a-z]{2,7}) (?:con|a) (?:<word> ){0,3}(?:agente|persona|asesora?|operadora?|companer[oa]|equipo|especialista)
    (?:agente|asesora?|operadora?) (?:te|le|lo|la) atendera
  offers: |
    puedo|podemos|puedes?|quieres? que|deseas? que
  handoff_fallback: |
    no (?:te |le )?(?:he entendido|entendi|entiendo) (?:bien|(?:tu|su|la) (?:pregunta|consulta|mensaje))|(?:puedes?|podrias?) reformular[a-z]{0,2}|sigo aprendiendo
