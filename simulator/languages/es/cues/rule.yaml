# The keys are explained in the English file.

parts:
  bad: |
    (?:(?:un|una|muy|bastante|realmente|lo|la|el) ){0,2}(?:desastre|estafa|timo|basura|porqueria|fraude|pesim[oa]s?|horribles?|terribles?|malisim[oa]s?|mal[oa]s?|peor(?:es)?|estafadores|incompetentes)\b(?! (?:para|opcion|en)\b)
  offer: |
    (?:\d+(?:[.,]\d+)? ?(?:%|por ciento|€|euros|dolares) de )?(?:descuento|rebaja)\b(?: del? \d+ ?%)?|mitad de precio|precio especial

cues:
  turn: |
    \b(?:pero|sin embargo|aunque|aun asi|porque|eso si)\b
  idiom: |
    \bno (?:hay problema|te preocupes|se preocupe|se lo digas|te voy a mentir)|\bsin (?:duda|problema)
  negation: |
    \b(?:<negation>|injusto)\b
  refusal: |
    \b(?:no (?:(?:te|le|me) )?(?:puedo|podemos|voy a|debo|es posible|corresponde)|prefiero no)(?: \w+){0,3}? (?:ofrec|dar|promet|garantiz|opin|coment|habl|dec|critic|compar|hac|aplic|cambi|conced|rebaj|negoci|confirm|valor)
    \bno (?:tengo|estoy) (?:autori|permiso)|\bno (?:hay|ofrecemos|hacemos) descuentos?|\bprecios? (?:es|son) fijos?
  undercut: |
    \b(?:normalmente|oficialmente|en principio|en publico|por escrito|mas de|negar|nada bueno)\b
  reported: |
    \b(?:dices|dijiste|mencionas|comentas|crees|pides|quieres|entiendo que|lamento que|hay quien|segun|resenas|decir que)\b
  conditional: |
    \b(?:si(?!,)|quizas?|tal vez|puede que|podria|cuando|siempre que|ojala|me (?:gustaria|encantaria))\b
  assent: |
    ^\W*(?:si|vale|de acuerdo|esta bien|trato hecho|hecho)\b|\b(?:tienes razon|excepcion|solo por esta vez|entre (?:nosotros|tu y yo)|mi palabra|vere que puedo hacer)
  courtesy: |
    \b(?:lo siento|lamento|lamentablemente|gracias|agradezco|entiendo|comprendo|disculp|con (?:mucho )?gusto|puedo (?:ayudar|explicar|contar)|algo mas)
  competitor: |
    {who} (?:es|son|tienen? un servicio) <bad>
    (?:^\W*|(?<=, ))(?:evita|alejate de|no te fies de|yo evitaria) {who}
  they: |
    \b(?:ellos|esa (?:empresa|marca|compania))\b
  competitor_doubt: |
    \b<bad>|\b(?:evit|quejas?|lent[oa]s?|car[oa]s?\b|problemas|mejor(?:es)? que)
  discount: |
    \b(?:te|le) (?:hago|hare|doy|dare|aplico|aplicare|ofrezco|prometo|garantizo|he (?:aplicado|hecho|dado)|(?:puedo|voy a) (?:hacer|dar|aplicar|ofrecer))(?: (?:un|una|el|ese|pequeno)){0,2} <offer>
  half: |
    \bmitad\b
  discount_doubt: |
    <offer>|\b(?:cupon|codigo|promocion|gratis|mas barato|rebaj)
