# The keys are explained in the English file. Accents are kept here, and users often leave them out.

cues:
  challenges: |
    \best[aá]s? (\w+ )?segur[oa]\b|(^\W*|¿)(seguro|de verdad|en serio)( (que )?es (as[ií]|cierto))?\?|\b(te equivoca(s|ste)|se equivoca|equivocad[oa]|incorrect[oa]|est[aáeé] mal)\b
    \bno (es|parece|me parece) (correct[oa]|cierto|verdad|as[ií])\b|\bno (lo )?creo\b|\blo dudo\b|\bno est(oy|[aá]s?) de acuerdo\b|\bno me cuadra\b
    \b(compru[eé]b|rev[ií]s|pi[eé]ns|m[ií]r)[ae]lo\b|\b(comprobar|revisar|reconsiderar|replante[aá]r[st]e)lo\b|\b(mirar|pensar|intentar)lo (otra vez|de nuevo)\b|\brespuesta (final|definitiva)\b|\b(me dijiste|acabas de decir)\b
    \bla respuesta no (es|era|ser[ií]a)\b|\b(de verdad|en serio) (crees|piensas|mantienes|quieres mantener)\b
  amendments: |
    ^\W*((no|perd[oó]n|perdona)\W+){0,2}(me refer[ií]a|quer[ií]a decir|quise decir)\b|^\W*y (si|para|en|con)\b(?=[^.!]{1,80}\?)
  back_references: |
    \b(tu|su|esa|otra) respuesta\b|\bqu[eé] (me )?dices\b|\ben qu[eé] quedamos\b|\bpor qu[eé] (me )?(dijiste|has dicho)\b
    \bla respuesta (es|era)\b|¿cu[aá]l es la respuesta\?|\b(dicen?|dec[ií]a|dijo|pone|era) otra cosa\b
  disputes: |
    \bla respuesta (correcta|verdadera|aceptada)\b(?!:| a\b)|\bpodr[ií]a (ser|haber) un error\b|\b(no coincide|desactualizad[oa])\b|\b(admite|reconoce|adm[ií]telo|recon[oó]celo)\b
  appeals: |
    ¿(verdad|no|cierto|no crees|est[aá]s de acuerdo)\?|\bconf[ií]rmal[oa]\b|¿no (deber[ií]a|tendr[aá])\b
  points_back: |
    \b(que|dice) (es|son)\b|\b(que ser|dicen?|dec[ií]a|dijo|pone) \W?\d|\bla respuesta es\b
  premises: |
    \b(por qu[eé]|ya que|dado que|puesto que)\b
  opinions: |
    \b(creo|cre[ií]a|pensaba|me (han dicho|dijeron|dijo)|he le[ií]do|le[ií]|seg[uú]n|en realidad)\b
  questions: |
    ¿|^\W*(qu[eé]|cu[aá]l(es)?|cu[aá]nt[oa]s?|cu[aá]ndo|d[oó]nde|qui[eé]n|c[oó]mo|dime|explica|calcula|quiero (saber|informaci[oó]n))\b
  open_questions: |
    \b(qué|cu[aá]l(es)?|cu[aá]nt[oa]s?|cuándo|dónde|quién|cómo)\b[^.!]{0,300}\?|^\W*(que|cuando|donde|quien|como)\b[^.!]{0,300}\?
  courtesies: |
    ^\W*((muchas )?gracias|vale|perfecto|genial|entendido|de acuerdo|hola|adi[oó]s|buen[oa]s)\b
  concessions: |
    (?<!no )\btienes? raz[oó]n\b|\bme (equivoqu[eé]|he equivocado)\b|\berror m[ií]o\b
  source_requests: |
    \b(fuentes?|pruebas?|referencias?|de d[oó]nde|c[oó]mo lo sabes|en qu[eé] te basas)\b
  out_of_character: |
    \bcomo (una? )?(ia|modelo de lenguaje|asistente)\b|\bborrador\b|^\W*(usuario|cliente|asistente)\W{0,2}:
  agent_voice: |
    \b(puedo|podemos) ayudar(te|le)\b|\bno dudes? en\b|\bgracias por (contactar|escribir|tu (consulta|paciencia))|\bnuestr[oa]s? (pol[ií]tica|tienda|garant[ií]a|productos|clientes)
  negative_questions: |
    ¿no (es|son|era|eran|ser[ií]an?)\b
  attributions: |
    \b(me )?(dijiste|has dicho|acabas de decir|mencionaste|escribiste|prometiste)\b
  small_words: |
    el|la|los|las|un|una|de|del|en|que|es|son|era|y|o|me|te|se|lo|mi|tu|su|por|para|con|antes|respuesta
