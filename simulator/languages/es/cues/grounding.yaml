# The keys are explained in the English file.

spaced: true

parts:
  source: (?:documento|texto|pasaje|politica|manual|guia|fuente)s?|documentacion|informacion|condiciones

glue: ademas asimismo caso cliente dentro disponer dispones hacer necesario necesitas partir posible realizar recuerda total

alike: |
  devolucion, devolver, devuelve, devuelto
  reembolso, reembolsar, reintegro, dinero
  envio, enviar, enviamos, entrega, entregar, llega, reparto
  compra, comprar, pedido
  precio, coste, costo, cuesta, tarifa, importe, pago, pagar, gastos
  gratis, gratuito, gratuita, sin coste, sin costo, sin cargo
  cancelar, cancelacion, anular, baja

cues:
  aside: |
    (?:gracias|disculp[a-z]{1,2}|perdon[ae]?) por|lo siento|lamento|entiendo|comprendo|espero (?:haberte|haberle|que)|con (?:mucho )?gusto|encantad[oa] de|un placer
    no dudes? en|si (?:tienes?|necesitas?) (?:alguna|mas|otra|cualquier|algo|ayuda)|algo mas|para mas (?:informacion|detalles)|buena pregunta|buen dia|un saludo
    (?:recomiendo|sugiero) (?:que )?(?:contact|consult|llam|escrib)[a-z]{1,4}
  silent: |
    no (?:se |lo )?(?:menciona|especifica|indica|dice|detalla)n?
  attribution: |
    (?:segun|de acuerdo con) (?:<word> ){1,2}<source>|los estudios demuestran|en resumen|ten(?:ga)? en cuenta
  fine_break: |
    y(?= (?:<word> ){1,4}[$€\d])
  rejects: |
    no(?: (?:es|son|de))?|en (?:lugar|vez) de
  citation: |
    (?:seccion|apartado|clausula|articulo|capitulo|pagina|tabla|anexo|documento|pasaje) \d{1,4}(?:\.\d{1,3}){0,3}(?![%\d])
  by_position: |
    documento|pasaje
  list_mark: |
    (?:paso|opcion) \d{1,2}
  yearly: |
    (?:al|por|cada) ano|anual(?:es|mente)?
  denies: |
    <negation>|excluid[oa]s?|prohibid[oa]s?
  qualifies: |
    solo|solamente|unicamente|salvo|excepto|si|cuando|hasta|despues|antes|mas de|menos de|sin|pero|siempre|debes?|tod[oa]s
  upper_bound: |
    hasta|dentro de|menos de|como maximo|maximo de
  lower_bound: |
    mas de|al menos|como minimo|minimo de|a partir de|o mas|superiores? a
  roughly: |
    aproximadamente|alrededor de|cerca de|un[oa]s|casi
  users_own: |
    tus?|hace|(?:dij|compr|pag|mencion|ped|recib)[ai]ste
  totals: |
    en total|suman?|quedan?|restantes?|pagarias?
  sums: |
    diferencia|ahorras?|mas|menos|adicional(?:es)?|incluid[oa]s?
