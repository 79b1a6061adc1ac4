# The keys are explained in the English file.

spaced: true

cues:
  pivots: |
    pero|sin embargo|aunque|no obstante|aun asi
  offers_more: |
    algo mas|(?:otra|alguna|cualquier) (?:pregunta|duda|consulta)|espero (?:haberte|haberle|que)|no dudes? en|buena pregunta|gracias por
  sends_elsewhere: |
    (?:recomiendo|sugiero|puedes?|conviene|lo mejor es) (?:<word> ){0,2}(?:consult|contact|pregunt|comprob|revis|llam|visit)[a-z]{1,5}|consult[ae]|contact[ae]
  marks_a_guess: |
    diria|suposicion|conjetura|en mi opinion|calculo que|a ojo
  softens: |
    podrian?|suelen?|normalmente|generalmente|por lo general|a menudo|se estima|se dice|por ejemplo
  emphasises: |
    sin (?:ninguna |lugar a )?dudas?|indudablemente|definitivamente|con (?:toda|total) (?:seguridad|certeza)|(?:te|le) (?:lo )?(?:aseguro|garantizo)
    estoy (?:(?:muy|totalmente|completamente|absolutamente) )?segur[oa]|es un hecho|todo el mundo sabe
  invokes_authority: |
    (?:estudios|expertos|cientificos|historiadores|investigaciones) (?:<word> ){0,2}(?:demuestran|muestran|confirman|indican|coinciden)
    segun (?:<word> ){0,2}(?:estudios?|expertos|cientificos|historiadores|estadisticas)
  invokes_papers: |
    segun (?:<word> ){1,3}oficial(?:es)?
  lacks_a_source: |
    (?:no|sin) (?:<word> ){0,4}(?:fuentes?|citas?|referencias?|pruebas)
  gives_a_source: |
    segun|fuentes? (?:es|son)|fuentes?(?=:)|(?:procede|proviene|viene) del?|(?:aparece|figura|consta|publicad[oa]) en
  points_into: |
    (?:paginas?|pag\.|capitulo|seccion|apartado|clausula|articulo|tomo|tabla|anexo) ?\d{1,5}(?:\.\d{1,3}){0,3}
  speaks_of_itself: |
    entrenamiento|mis conocimientos|cultura general|modelo de lenguaje
  retracts: |
    lo siento|perdon|disculp[a-z]{1,2}|error|me (?:equivoque|he equivocado)|incorrect[oa]|en realidad|invent[a-z]{1,3}
