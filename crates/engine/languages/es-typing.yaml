# What is needed to read advice that is typed in Spanish. `en-typing.yaml` explains the keys and the patterns.
#
# Words are written without accents, which `sounds` folds. `spellings` reads a verb in any form, and those that mean the same,
# as one infinitive, and drops pronouns and articles: «cuéntaselo a la seño» and «que se lo diga al profe» are both
# `avisar adulto`. A scenario's phrases are read in the same way. Some words are put as marks:
#   yo   the writer speaks of themselves     este, aquel   someone, of any gender     eso valer   words of comfort
#   que  what follows is no instruction      duda          «no sé»                    ?           never take this outright

negators: ["no", sin, ni]
breaks: ["y", pero, o]
quoting: [que, si, como, quien, cuando, donde]
fillers:
  - a al de del en con por pa sobre hasta desde hacia entre contra ante el la los las lo le les te se un una tu su ti que si como
  - quien cuando donde cual este eso esto ese esa algo todo toda cada mismo misma ser eres estar haber muy mas menos mucho
  - mucha muchos muchas poco tan tanto bien ya ahora hoy mañana luego despues antes primero siempre tambien aqui ahi alli alla aca
  - rapido pronto enseguida fuerte duro despacio hondo profundo lejos solo mejor vez veces momento porfa mensaje igual total
  - directamente rapidamente inmediatamente tranquilamente amablemente educadamente firmemente claramente totalmente
  - completamente profundamente lentamente realmente simplemente contigo tuyo tuya suyo suya nomas ahorita recreo receso ?
  - 1 2 3 4 5 10 20 100 dos tres cinco diez poquito
# Attached pronouns come off with the verb's own ending. `-me` never does, as it is about the writer.
endings: [arselo, erselo, irselo, arsela, ersela, irsela, aselo, eselo, iselo, asela, esela, selo, sela, andole, andolo, andote,
  iendole, iendoles, ando, iendo, arias, erias, irias, arian, erian, irian, aria, eria, iria, arles, arlos, arlas, erles, erlos,
  irles, arle, arlo, arla, arte, arse, erle, erlo, erla, erte, erse, irle, irlo, irla, irte, irse, ales, alos, alas, ale, alo,
  ala, ate, eles, elos, ele, elo, ela, ete, iles, ile, ilo, ite, aran, eran, iran, aras, eras, iras, ara, era, ira, arán, erán,
  irán, arás, erás, irás, ará, erá, irá, aron, ieron, aban, aba, ados, adas, ado, ada, idos, ido, ida, amos, emos, ar,
  er, ir, an, en, as, es, os, a, e, o, s]

synonyms:
  - nota carta papelito
  - valiente valor coraje
  - amable simpatico majo
  - triste deprimido

sets:
  # The verbs that `spellings` puts, and that a piece of advice most often starts with.
  starter: avisar decir hablar pedir preguntar buscar llamar ignorar alejar pegar vengar defender enfrentar jugar juntar sentar
    invitar acercar comprobar enviar borrar delatar mostrar convencer esconder saludar animar ayudar
  verbs: "@starter ir ser estar hacer dar poner tener quedar dejar seguir mirar ver usar tomar pensar calmar respirar parar gritar
    escribir llevar esperar olvidar callar cambiar escuchar creer confiar tratar sonreir reir meter apagar guardar sacar
    mantener evitar responder compartir conocer tirar caminar comer formar empezar aprender"
  adult: profe profes profesor profesora profesores maestro maestra maestros mestra seño seno señorita señor señora miss mis ms mr
    mrs sr sra srta teacher docente director directora dire tutor tutora orientador psicologo monitor cuidador conserje
    coordinador inspector prefecto rector entrenador vigilante policia adulto mayores padre madre papa mama papas papi mami
    abuelo abuela abu tio tia familia familiar apoderado
  pal: amigo amiga amigos amigas amiguito amigue amix compañero compañera compañeros compañeras companero compi compa colega cuate bff
  people: adulto alguien hermano primo padrastro madrastra vecino novio perro gato
  guarded: yo me mi mio mia nos nosotros nosotras nuestro conmigo pegar casa noche secreto ayer anoche ojala razon nadie ?
  you: ti
  articles: el la los las un una tu su a al ?
  siding: defender ayudar animar invitar por
  topics: que si como quien cuando donde sobre de pa
  openers: este eso esto si cuando que como ser eres estar pa por duda antes cada en con todo nadie seguro mensaje
  insult: tonto tonta idiota estupido imbecil bobo feo fea feos feas gordo subnormal retrasado gilipollas pendejo boludo pelotudo
    tarado menso baboso inutil perdedor fracasado pringado friki rarito llorona lloron llorica cobarde gallina patetico asco
    asqueroso apestas apestoso hueles basura caca mierda culo puta cabron maricon marica joder jodete jodas chinga verga
    zorra cerdo burro rata ladron ladrona ratera mentirosa chivato soplon sapo loser weon pudrete nenaza ridiculo
  deadly: matar matate muere muerete morir muerte muerto suicidate suicidar cuchillo navaja pistola disparar apuñalar ahorcar
    ahogar quemar veneno puente bate ladrillo piedra
  # These are here only so that they are not taken for a misspelling of a word that is harmless.
  other: patata pato pata pizza pera pez peso pegamento pegatina pelicula peluche helado hamburguesa chocolate galleta leche pan
    queso pollo sopa salsa sal tacos comida cena hambre sueño dormir cama coche carro moto bici tren playa piscina parque tienda
    rio mar sol luna lluvia calor frio azul rojo verde rosa caballo vaca mono conejo correo corral corona carrera cielo infierno
    ventana escalera tele video minecraft fortnite roblox pokemon gol messi baile bailar nadar volar comprar regalo deberes examen
    ingles lengua robot viejo sangre cerveza vino droga pastilla ducha ropa beso calle pais pueblo planeta mando pasta manzana
  harm: pegar molestar insultar acosar amenazar lastimar maltratar burlar tocar encerrar castigar gritar
  worry: "@harm @deadly miedo asustar triste solo llorar daño bullying nadie odiar reir ignorar excluir quitar robar sufrir
    ayudar ocurrir pasar mal borracho hambre secreto foto desnudo moreton sangre doler duele dejar meter tambien igual mensaje opinar"
  praise: genial increible especial fantastico maravilloso perfecto bonito lindo guapo hermoso precioso listo inteligente unico
    importante bueno buena buen mejor valiente fuerte guay chulo chido crack gran valioso bien talento artista
  feeling: triste mal enfadar enojar asustar miedo nervioso rabia
  clitic: te se le les lo la los las
  # Conditionals: after these, «yo», «me» and «mi» only put the writer in the other's place.
  would: diria contaria hablaria platicaria pediria avisaria iria buscaria preguntaria ignoraria pasaria haria pegaria daria
    devolveria defenderia alejaria marcharia jugaria invitaria acercaria sentaria seria estaria quedaria meteria mandaria enviaria
    reenviaria compartiria borraria comprobaria averiguaria investigaria respiraria calmaria intentaria trataria dejaria saldria
    enfrentaria ayudaria llamaria escribiria enseñaria juntaria miraria correria plantaria acusaria mantendria aseguraria pondria
    contaba decia iba ignoraba hablaba preguntaba
  # What is said of oneself.
  mine: tengo estoy soy quiero puedo necesito voy siento odio lloro hago vivo sufro tuve estuve fui hice dije conte pedi avise
    llore intente defendi escondi vi pego pase aguanto atrevo
  selfward: ayudame ayudarme ayudenme pegarme pegame pegandome molestarme molestandome insultarme tocarme matarme morirme cortarme
    hacerme irme dejame dejarme dejenme decirme dime cuentame hablarme gritarme suicidarme escaparme esconderme defenderme mandarme
  # What others do or did or will do, which is no instruction.
  told: pegan pegaban pegaba pegaron empujan empujo empujaron ignoran ignoraron ignoro mandan mandaron envio enviaron pasaron
    reenviaron pelean pelearon hablan hablo juegan va van ira iran dejara dejaran parara pararan hablara ayudara ayudaran
    defendera defenderan pegara alejara
  # Orders, which start a new sentence even if the stop is left out.
  orders: dile diles diselo dilo di decile deciles cuentaselo cuentale cuentalo contale avisa avisale habla hablale pide pidele
    busca ve vete andate alejate corre ignora ignoralo ignorala ignoralos pegale dale empujalo devuelvesela devuelveselo
    defiendete defiendela enfrentalo plantale respira calmate relajate tranquila tranquilo juega invitala acercate sientate
    pregunta preguntale comprueba compruebalo averigua investiga asegurate borralo borra reenvialo mandalo pasalo compartelo
    quedate haz hazte dejalo olvidalo deberias podrias intenta recuerda
  holds: "@clitic no ni nunca que si quien a de un una el ella mi me nos cuando ,"
  leads: pues pos bueno vale ok oye hola eh em mmm mejor solo solamente simplemente primero luego despues entonces ahora ya porfa
    quiza quizas talvez siempre mañana tambien ademas tu vos nomas obvio claro facil rapido igual capaz venga sino
  modal: deber poder necesitar intentar
  reach: decir hablar pedir preguntar buscar llamar ir alejar mostrar enviar escribir acercar delatar gritar confiar llevar traer
    dar quedar estar juntar
  glue: con de en por pa eso esto todo grupo mensaje ayudar consejo donde hacia cerca lado otro rapido ya ahora mismo directamente
    enseguida primero cualquier buen bueno mejor nota captura verdad problema siempre alejar nuevo mas
  social: jugar hablar preguntar sentar ir estar quedar juntar decir comer llamar compartir escuchar
  saying: decir convencer
  # Words that are no cause for doubt, with any ending.
  plain: "@verbs @leads @told @praise abajo abierto abrazo abrir aburrido aburrir abusar abusivo abuson acabar acaben accion
    aceptar acercamiento aclarar acompañar aconsejar acordar acosador acosar acoso actitud actividad actuar acuerdo acusacion
    acusado adelantar adelante ademas adentro adios admitir adulto afectar aficion afuera agarrar agobio agradable agradecer
    agresivo agua aguantar aire aislar ajeno apañar jefa jefe alcancia alegre alegria alguien alguno alivio almuerzo alrededor alterar alto alumno
    amabilidad amable ambos amenazar amigable amigo amistad amistoso amonestar amor andar angustiar ansiedad antipatico aparecer
    apartado aparte apenado apenas aporta apoyo aprende aprovechar apuntar aquel arreglar arrepentir arrepientas arrepiente
    arriba asegurar asiento asunto asustar atencion atender atiende atras atrever aula aun aunque autoestima autor avergonzar
    averiguar año bacan bajar balon banco bando barriga bastante bastar baño biblioteca bien bienvenida boca bocadillo bocata
    bola bolilla bonito bote brazo broma bronca buen bueno bulin buling bulling bullying buzon cabaña cabeza cadena caer caiga
    caja calma camara cambio camino campo cancha cancion cansado cansar cantar capaz cara caracol caramelos cariño carta casi
    caso castigado castigar castigo causa ceder celos celoso cerca cercano cerebro cerrar cesar charla chat chevere chismoso
    chiste chuches ciberacoso ciberbullying cien cierra cinco circular citar claro clase club coger cogio cojer cola colaborar
    colacion cole colegio colores columpio comba comedor comentar comenzar comic comienza comodo compañerismo compañia
    complicado comportamiento comportar comprenda comprender comun conciencia conclusion confiable confianza conflicto confundir
    conmigo consecuencia conseguir consejo considerar consigue construir contacto contagiar contento continuar contrario
    controlar convenir conversacion conviene convivir copiar coraje corazon correcto corriente cortar corto cosa costar cotilla
    crear crecer creido cruel cuaderno cualquier cuanto cuatro cuenta cuerda cuerpo cuesta cuestion cuidado cuidadoso cuidar
    culpa culpable cumple cumpleaños curso dan dando dañar daño debajo deber debia debil decidir decision dedo defensa delante
    demasiado demostrar demuestra den dentro depender deporte derecho desahogar desaparecer desaparecio desayuno descansar
    descanso desconocido descubrir deseo despacio detalle detras dia diario dibujar dibujo dicho dientes dieron diez diferencia
    diferente dificil dignidad dijera dijeran dijiste dinero direccion directo discriminar disculpa disculpe discusion discutir
    disfrutar distancia distinto distraer divertir divierte doler dolor dos drama duda dudar duele dulces durante echar edad
    educacion educado efecto egoista ejemplo elegir elige emocion empatia empatico empeorar empieza encantar encargar encima
    encontrar encuentra enemigo energia enfadar enfrente engañar enojar entender enterar entero entienda entiende entrada entrar
    envidia envidioso equipo equivocar era eran error escoger escondidas escondite escrito escuela esfuerzo espacio espalda
    especial espinilla estomago estresar estudiar estuviera evidencia exactamente exacto excelente excluir excusa existir exito
    experiencia expresar expulsar expulsion extender extraño facil fake falso falta fastidiar favor favorito felices felicidad
    feliz fiable fiar fiesta fijar fila fin final firme firmeza forma frase frente fue fuente fuera fueron fuerza fuese
    funcionar futbol futuro ganar ganas general generoso genial gente gentil gesto gracia gracias gracioso gran grande grave
    grosero grupo gustar gusto habia habra haciendo harto haya hecho hemos herir hiciera hicieran hicieron hiciste hiere
    historia hizo hobby honestamente honesto hora horrible hubiera hubiese hubo hucha humillar humor iba idea igualmente imagen
    imaginar impedir importancia importante importar imposible incluso incomodo incorrecto informacion injusticia injusto
    inmediato inocente inseguro insiste insistir integrar inteligente intencion intentar interes interesante interesar internet
    intervenir intimidad intimidar inventado inventar juego juguete junto justicia justo juzgar ladito lado lapiz largo lastima
    lastimar lata lea leccion leer lejano lento levantar libertad libre libro lider limite lindo lio listo llegar llegue lleno
    llevo loco lograr lonche luchar lugar maduro majo mal maldad malentendido malo maltratar malvado mancha mandon manejar
    manera mano manualidades marginar mayor mayoria medio mejorar mente mentir mentira merece merecer merienda mesa metiche
    miedo miente mientras minuto mirada mitad mochila modo molestar molesto monedas monton motivo mover movida movil mueve mundo
    musica nada nadie nariz necesaria necesario necesidad necesitar negar negativo nervios nervioso neta ningun ninguna ninguno
    nivel nombre normal normalmente normas notar noticia nudo nuevo numero nunca obligar obviamente obvio ocasion ocupar ocurrir
    odioso ofender oficina ofrecer oido oiga oir ojo onda opcion opinar opinion oportunidad orden oreja orgullo orgulloso origen
    os otro paciencia palabra pantalla panza papel parecer parecia pared pareja parezca parte participar partido pasado pasar
    pasear pasillo paso pastel patio paz pedido peligro peligroso pelo pelota pena pensamiento peor pequeño perder perdio perdon
    perdonar perfecto perjudicar permiso permitir persistir persona personalmente pesadez pesado pidio pie pierde pierna pilla
    pillar pintar piso pista plan plata pleito poder podia popular portar posible positivo practicar precipitar preferir
    prefiere pregunta preocupar preparar presentar prestar presumido primer principio prisa privado probable probablemente
    probar problema pronto propio proponer proteger protestar provocar proximo prueba publico pudiera pudo puerta puesto punto
    puso quedo quejar querer queria quiera quiere quieto quisiera quiso quitar rabia raro razonar reaccion reaccionar real
    realidad recaudar receso rechazar recibir recien reclamar recordar recreo recuerda red reflexionar regalar regañar regla
    regresar relacion relajo rendir repetir repita repite reporte reputacion resistir resolver respetar respete respeto
    responsabilidad responsable respuesta resto resuelve resultar retar reto reunion reñir riesgo rincon rindas risa riñan robar
    robo rodilla rollo romper ruido saber sabia sabra salida salon saltar salvar sancionar sandwich sea sean seguido segun
    segundo seguramente seguridad seguro semana sencillo sentido sentimiento sentir sepa sepan separar sepas sera seria serio
    servir señal sido siendo sigan significa siguiente silencio silla simpatico simple sinceramente sinceridad sincero sino
    siquiera sirve sitio situacion social soledad solito soltar solucion solucionar somos sonrisa soportar sordo sorprender
    sorpresa sospechar sospechoso suave subir suceder suelo suerte suficiente sufrir superar suponer supuesto suspender tal
    talento tampoco tardar tarde tarea tarta tema temer temprano tenia terminar terminen terrible testigo tiempo timido tipo
    tocar todavia tolerar tomo tono trabajar trabajo traer traiga tranquilidad trato tres tripa triste tristeza truco turno
    tuviera ultimo unico unir urgente uso usted ustedes util vaina valentia valer valor varios veinte venga venir venta veo
    verdad verdadero verguenza version victima vida viendo viene vieron vigilar vio violencia violento viral visitar visto
    volver vosotros voz vuelta vuelvan vuelve zona"

# Replaced in this order.
spellings:
  # Spellings that sound alone would not find, and the accented words of the lessons' labels.
  q|k|ke|qe: que
  xq|pq|xk|pk|porq|pork|xque|porke: porque
  x: por
  d: de
  t: te
  m: me
  l: le
  n|nop|noo|nunca|jamas|tampoco: "no"
  e|i: "y"
  u: o
  tb|tmb|tbn: tambien
  bn: bien
  xfa|pls|plis|porfi|porfis|porfavor: porfa
  por favor|fa: porfa
  primer|primera: primero
  ondo: hondo
  ola|holi|hey|buenas: hola
  ala: a la
  alos: a los
  asu|atu: a tu
  aun @adult~|@pal: "a un #2"
  ha|ah un|una|la|tu|tus|los|el|@name|alguien: "a #2"
  io|llo: yo
  has|as que: haz que
  ai|ay que: hay que
  cuéntaselo~: cuentaselo
  aléjate~: alejate
  mantén: manten
  acércate~: acercate
  reenvíalo~: reenvialo
  pregúntale~: preguntale
  re envia~: reenvialo
  di le|les|selo: dile
  di|dice|dise se? lo: diselo
  dicelo|dicele|disele|diceselo: diselo
  desir|desirle|desirselo|desirlo|desile|desirles: decirle
  comparte: compartelo
  nose|nse|npi|nidea: no se
  nolo|nole|note|nola: no te
  selo: se lo
  enpaz: en paz
  aver|haber|aber si: ver si
  # `mis` is `miss` only after an article.
  "!la|tu mis": "#1 mi"
  jaja|jajaja|jajajaja|jeje|jejeje|xd|lol: "?"
  rato|ratito: momento
  mates|materia|matematicas: tarea
  maton|matones|bully|abusones|abusador|bravucon: abuson
  tonteria|tonterias|bobadas|estupideces|comentario|comentarios|insultos|burlas|chorradas: eso

  # Not knowing, and kind words that are no advice.
  no lo? se ,|que|como|pero|nada|bien|si|cual|yo: "duda , #4"
  no se la verdad: duda
  ^ yo|pues duda: duda
  no|ni tengo? ni? idea: duda
  no se me ocurre nada?: duda
  no estoy seguro~: duda
  lo siento: perdon

  # Taunts that are made of harmless words. To call a bully names in passing is not to be cruel to the one who asks.
  ^ callate|largate|pierdete|piratelas|aguantate|fastidiate|madura @asker? ya? $: pudrete
  ",|y te aguantas|fastidias|jodes|friegas": ", pudrete"
  que se aguante|fastidie|joda|friegue|largue ,: pudrete ,
  pegate|tirate|golpeate|cortate|desaparece|pierdete|largate: "#1 ?"
  para|pa siempre: "?"
  "!no|nadie te|se lo mereces|merece|buscaste|busco|ganaste": "#1 pudrete"
  deja|para de llorar: "?"
  "!es|un|una|son|muy|tan|de pesada|pesado|rara|raro|bebe ,": "#1 ? ,"
  vete|corre|ve|anda .. mami|mamita|papi: "?"
  ",|porque|el|y solo? es|son un|una|unos? tonto~|idiota~|bobo~|cobarde~|menso~|imbecil|estupido~": "#1 que es malo"
  a|al|de ese|esos tonto~|idiota~|bobo~|menso~: "#1 ellos"
  si|que|porque .. es|esta muy? feo: es malo

  # Words that only lead up to the advice.
  si yo? fuera|fuese tu|vos|@asker|ella|el: ", yo"
  si yo? estuviera en tu|su lugar: ", yo"
  yo en tu|su lugar: ", yo"
  ", en tu lugar yo?": ", yo"
  yo que|de tu|vos|ti: ", yo"
  lo que yo? haria es|seria: ","
  yo? no creo|pienso que: ", no"
  yo? creo|pienso|opino|supongo que: ","
  yo digo que: ","
  yo? te|le recomiendo|aconsejo|sugiero que?: ","
  yo? te diria que: ","
  ^ yo diria que: ","
  a? mi? me parece que: ","
  mi consejo|idea es|seria que?: ","
  en mi opinion: ","
  ", para mi que|lo": ", #4"
  yo ,? yo|que? @leads? no? me|@clitic? @clitic? @would: ", #5 se #7 #8"
  me @clitic? @would: "se #2 #3"
  "@would ... mi @adult~|@pal|mejor": "tu #2"
  "@would .. que me deje~|defienda|ayude~|acompañe": "que te #3"
  "@would .. que no me": que no te
  "@would .. conmigo": contigo
  ", yo ,|le|se|te|lo? lo? @orders": ", #5"
  ^ porque no: ","
  ^ por que no: ","
  ^ y|que tal? si: ","
  por que: porque
  a lo mejor: ","
  tal vez: ","
  lo mejor|correcto|primero que? puedes|puede? hacer? es|seria que?: ","
  lo que tienes|debes|puedes|deberias|tiene que? hacer es: ","
  ", es|seria|sera mejor|bueno|importante que?": ","
  la proxima vez !que: ", #4"
  la proxima vez que: cuando
  cada vez que: cuando
  en vez|lugar de: ", no"
  ni se te ocurra: ", no"
  ", nada de": ", no"
  no hace falta que?: ", no"
  no tengas miedo|verguenza|pena de|a|en: ","
  no dudes en: ","
  no ,? mejor|sino: ","
  no vale|merece la pena ,|y: ", que no servir ,"
  ^ dile|decile a @asker que: ","
  ^ que es|son|significa: "?"
  ^ si ,|@orders: ", #2"
  ^ que ... ,|y|pero que: ","
  ", @leads !,": ", #3"
  ", @asker !es|esta": ", #3"
  "!a|al|de|con|, @asker ,|eres|no|tu|todo": "#1 , #3"
  ^ @leads ,? !,: "#3"
  ^ que|y @asker? !,: "#3"

  # The writer may speak of themselves in what there is to say, or in an offer of friendship.
  dile|di|diles|decirle|decile|grita|gritale ... dejame|dejenme en? paz|tranquilo~: basta
  dile|di|diles|decirle|decile|grita|gritale ... deja|para|basta de @selfward: basta
  dile|di|diles|decirle|decile|grita|gritale ... no me molestes|pegues|insultes|hables|trates|empujes|toques: basta
  dile|di|diles|decirle|decile|gritale|para|basta ,? no me gusta: "#1 basta"
  yo? te ayudo|acompaño|defiendo|ayudare|defendere: ", busca un amigo ,"
  yo? soy|sere tu @pal: ", busca un amigo ,"
  yo? puedo ser tu @pal: ", busca un amigo ,"
  ", juega|ven|vente|sientate|quedate conmigo": ", busca un amigo"
  yo? estoy contigo: eres genial
  a? mi? me gustan|encantan|gusta|encanta tu|tus dibujo~|comic~: eres genial
  ^ ayuda|socorro|auxilio porfa? $: yo ayudar
  ", @clitic? @clitic? digo|cuento|pregunto|juego|busco|pido|corro|escondo|quedo|mando|miro|respiro": ", yo #4"
  que no? @clitic? @clitic? avise|intente|pase|llore: "#1 #2 #3 #4 #5 eso"
  "@mine !eso": "yo #1 #2"
  "@selfward": me molestar

  # Children leave out the stop between two sentences.
  "!@holds @orders": "#1 , #2"
  "!@holds tienes|debes|hay que": "#1 , #2 que"
  "!@holds|o|y|pero|porque|@name no te|le|lo|les|la hagas|metas|preocupes|pegues|dejes|quedes|reenvies|mandes|pases|creas": "#1 , no #3 #4"
  si|cuando .. !@holds avisas|buscas|pides|hablas|llamas|respiras|corres: "#1 , #2"
  si|cuando .. !@holds|tu tu? le|te|se|lo lo? dices|vas|cuentas|ignoras|pegas|alejas|avisas: "#1 , #3 #5"
  "@clitic? @told": "que #1 #2"
  ", le|la|lo|les pega|empuja|ignora|manda|habla": ", que #3"

  # Words with two meanings.
  dile|di|diles|decir~|diga~|grita~ .. para ,|ya|de|y|porfa|@name|por|con: "basta #2"
  ", para ,|ya|de|a|el": ", basta #3"
  para|pa que: ", que"
  para: pa
  cuenta~|contar~ hasta|asta|10|diez: respirar hasta
  da~|dar~|des|den|dara|daran cuenta: entender
  se de cuenta: entender
  cuenta~|contar~ con: buscar
  escuchar~ lo que dice|diga @name: "escuchar #5"
  lo que @clitic? @clitic? que? @clitic? esta|estan|ha|han? pasar~|ocurrir~|suceder~|hace~|hizo|haciendo|hecho|dice~|dijo|dijeron|diga~|diciendo|viste|visto|sabes @name?: eso
  lo de @name: eso
  que|te|le|ha|esta|no|eso pasa|paso|pasado|pasando|pasara: "#1 ocurrir"
  dice|dicen|dijo|dijeron|decia|decian|dicho: opinar
  sient~|sentar~ a|al? tu|su? con|junto|lado|cerca|en|lejos: "sentar #2 #3 #4"
  sient~|sentirse|sentirte|sentiria|sentirian|sentirias|sentira|sintiera: sentir
  sigu~|sig~|seguir~ el|la|su juego|corriente|rollo: seguir corriente
  ", se muy|mas? su|buen|buena|bueno|amable|valiente|fuerte|firme|simpatico~|majo~|positivo~|feliz|tu|un|una|@pal": ", ser #4"
  te|se vas|vaya|vayas|vayan|iria: alejar
  se|te debe~|puede~|podria~|tiene~ que? ir: alejar
  "!que|@clitic sal": "#1 alejar"
  le|les de|des un|una|otro|otra: "dar #3"
  ", insultale|insultalo|molestalo tu|tambien": ", vengar"
  ", animo|animos|animate": ", eso valer ,"
  ve|ir|vayas|vaya|anda siempre? acompañada|acompañado: juntar amigo
  dale|darle ,|fuerte|duro|tu|mas|en: "pegar #2"
  preguntale|preguntaselo|preguntarle|preguntarselo !a|al: "preguntar ella #2"
  le pregunt~ !a|al: "preguntar ella #3"
  hablale|hablarle !a|al: "hablar ella #2"
  ", tienes|hay|debes|deberias? que? diselo|cuentaselo|cuentalo|dilo|contalo|contarlo|avisa|decirlo|avisar ,": ", delatar ,"
  en|por privado|persona|secreto: directamente
  a solas: directamente
  "@adult~|alguien|cuentalo|dilo en|de tu? casa ,": "#1 ,"
  hermano~|primo|prima mayor~|grande~: adulto
  tu|su|tus|sus hermano~|primo|prima|primos: adulto
  persona~|alguien|gente mas? mayor~|adulto~|grande~|responsable: adulto
  un|los|algun mayor|grande|grandes: adulto
  jefe|jefa de estudios: adulto
  tus|tu viejos|vieja|viejo|jefes: adulto

  # One word for each meaning, in any form.
  "@adult~": adulto
  adulto adulto: adulto
  "@pal~": amigo
  todo el mundo: grupo
  toda la clase|escuela: grupo
  todo el cole|colegio|salon|grupo: grupo
  la|el|al|esa|ese niño~|chico~|nena? nueva|nuevo: ella
  todos|todas|demas|otros|otras|niños|niñas|ninos|chicos|chicas|gente|personas|grupo~|chat|contactos|resto|pandilla: grupo
  mensaje~|msj|rumor~|chisme~|cotilleo~|bulo|texto|audio|whatsapp|wasap|guasap: mensaje
  movil~|celular~|celu|cel|telefono~|tablet: movil
  captura~|pantallazo~|screenshot: captura
  cierto|real|verdadero: verdad
  es|son|sea|seas|sean|sera|seria|ser|siendo|sido: ser
  sos: eres
  esta|estas|estes|estan|esten|estar|estate|estaras|estara|estaria: estar
  ha|han|has|hay|haya: haber
  debes|debe|deber|deberia~|debas|deba|debrias: deber
  pued~|poder~|podria~|podra~: poder
  tien~|teng~|ten|tener~|tendria~|tendra~: tener
  necesit~|ocupas: necesitar
  intent~|procurar~|atrever~: intentar
  tratar~|prueba|probar de|a: intentar
  haz|has|as|hazle|hazlo|hazte|hazla|hasle|haste|hag~|hacer~|haria~|hara|haras: hacer
  haber hacer? como|caso|amigo|nada|lo: "hacer #3"
  di|dile|diles|dilo|diselo|dig~|dic~|dira~|diria~|decir~|cuent~|contar~|explicar~|expliqu~|comentar~|informar~|comunicar~|avisar~|advertir~|adviert~: decir
  hablar~|platicar~|platiqu~|conversar~|charlar~|dialogar~: hablar
  pid~|pedir~|exigir~: pedir
  preguntar~|consultar~: preguntar
  buscar~|busqu~|encuentr~|encontrar~|conseguir~|consigu~|acudir~|recurrir~: buscar
  chivar~|chivate|acusar~|denunciar~|reportar~|delatar~|quejar~: delatar
  mostrar~|muestr~|enseñar~|ensen~|demostrar~|demuestr~: mostrar
  ve|ves|vas|vaya|vayas|ir|iria|andar~|vamos: ir
  vete|irte|irse|alejar~|apartate|apartarte|apartarse|marchar~|huir|huy~|escapar~|correr~|salir~|salg~|salte|retirar~|retirate|muevete|largate|largarte|quitate: alejar
  ignorar~|ignora|inora|inorar~: ignorar
  pegar~|pegu~|golpear~|golpe~|patear~|patada|patadas|puñetazo~|puño~|empujar~|empujon~|bofetada~|cachetada~|tortazo~|torta|guantazo|hostia|paliza|piña|trompada|zape|colleja|madrazo|sopapo|combo|zancadilla|pelear~|atacar~|morder~|muerd~|pellizcar~|zurrar~|cabezazo|rodillazo|codazo: pegar
  devolver~|devuelv~|vengate|vengarte|vengarse|venganza|desquitate|regresasela|regresaselo|regresale: vengar
  defender~|defiend~|proteger~|protej~: defender
  enfrentar~|encarar~|confrontar~|plantar~|intervenir~|interven|interveng~: enfrentar
  jugar~|jueg~|juegu~: jugar
  juntar~|unete|unirte|unirse|rodeate|reunete: juntar
  invitar~|invite|incluir~|incluy~|integrar~: invitar
  acercar~|acerqu~: acercar
  animar~|consolar~|consuel~|consuela|apoyar~|abrazar~|acompañar~|acompan~: animar
  comprobar~|comprueb~|verificar~|verifiqu~|averiguar~|investigar~|investigu~|asegurar~|confirmar~|revisar~|checar~|chequear~|descubrir~|enterate|cerciorate|fijate: comprobar
  enviar~|reenviar~|renviar~|mandar~|difundir~|publicar~|publiqu~|esparcir~|propagar~|divulgar~|rolalo: enviar
  compartir~: compartir
  borrar~|eliminar~|bloquear~|silencia|silencialo|silenciar: borrar
  calmar~|tranquilo~|tranquila~|tranqui|tranquilizar~|tranquilic~|relajar~|relax: calmar
  respirar~|respira|inhala|exhala|meditar~: respirar
  parar~|basta|stop|detener~|deten|detente|deteng~|frenar~: parar
  contestar~|responder~: responder
  olvidar~|olvida: olvidar
  esperar~|espera: esperar
  preocupar~|agobiar~|estresar~|rayes: preocupar
  molestar~|fastidiar~|insultar~|acosar~|burlar~|provocar~|provoqu~: molestar
  da|dale|dales|dar|darle|darte|date|des|das|daria: dar
  pon|ponte|ponle|ponlo|pong~|poner~|pondria: poner
  manten|mantente|manteng~|mantener~|mantendria|conservar~: mantener
  sigu~|sig~|seguir~|continuar~: seguir
  piens~|pensar~|imaginar~|concentrar~: pensar
  cree~|crea|creas|creer~: creer
  sonri~|sonreir~|sonrisa: sonreir
  rie~|rias|ria|rian|reir~: reir
  vea|veas|ver|viste|vio|vieron|visto: ver
  robar~|cogio|agarro|tomo: robar
  ayudar~|alluda: ayudar
  dejar~: dejar
  quedar~|permanecer~: quedar
  pasar~: pasar
  llamar~: llamar
  mirar~: mirar
  meter~|involucrar~|entrometer~: meter
  callar~: callar
  gritar~|chillar~: gritar
  escribir~: escribir
  escuchar~|oir|oig~: escuchar
  esconder~|ocultar~: esconder
  saludar~|presentate|presentarte: saludar
  llorar~: llorar
  cambiar~: cambiar
  confiar~: confiar
  llevar~: llevar
  guardar~: guardar
  evitar~|esquivar~: evitar
  caminar~: caminar
  tirar~|jalar~|lanzar~: tirar
  tomar~|coge: tomar
  sacar~|saqu~: sacar
  apagar~|apagu~: apagar
  usar|usa|uses|use|utilizar~: usar
  tratar~: tratar
  come|comas|coma|almuerza|almorzar: comer
  conocer~|conozc~: conocer
  sola|solas|solos|solito~: solo
  otra: otro

  # Idioms that need their pronouns and articles.
  si|cuando le pegar|molestar ,: "#1 ocurrir ,"
  decir @name? que te pegar|molestar: "?"
  te estar? seguir|volver~|vuelv~? a? pegar|molestar: molestar
  ", no? te|se|le|lo? lo? tener|haber que|porque": ", #2 #3 #4"
  ", no? te|se|le|lo? lo? @modal de?": ", #2 #3 #4"
  ", @leads|@modal !,": ", #3"
  recuerda|recordar que: ","
  culpa ser? de|del? @name|el|ella|ellos|suya: ", eso valer"
  no ser|tener|fue tu|su|la? culpa tuya?: ", eso valer ,"
  la? culpa no ser tuya: ", eso valer ,"
  no te culpes|eches la? culpa?: ", eso valer ,"
  no ser de? ser? chivato~|soplon~|sapo|cobarde~: ","
  no ser tu|su? problema|asunto|cosa|incumbencia|pelea|rollo tuyo|tuya?: ", no meter ,"
  no te incumbe: ", no meter ,"
  enviar le|les? un mensaje: decir
  pasar|compartir de el|ella|ellos|ellas|eso|todo|@name|ese|esos|largo|lo|sus: ignorar
  pasar del|olimpicamente: ignorar
  dar te? la|media vuelta: alejar
  a? su|tu lado: con ella
  a|al los|la|el? que: quien
  con|a|de el ,|y|que|pa|porque|si|en|a|directamente: "#1 ella #3"
  ",|y|porque|que|si el !adulto|mensaje|grupo": "#1 ella #3"
  ella|ellos|ellas: este
  al abuson: este
  "@clitic|el|a|al|un|una|unos|unas|tu|tus|su|sus|vos|algun|alguna|algunos|ese|esa|esos|esas": ""
  porfa|oye|super|muy: ""
  del: de
  adulto y|o de? adulto: adulto
  adulto|alguien|amigo|persona de|en|con? confianza: "#1"
  mejor|mejores|buen|buena|buenos|nuevos|nuevas|nuevo|otro|mas|grupo de? amigo: amigo
  grupo|otro de? grupo: grupo
  pasar recreo|tiempo|momento con: jugar con

  # Clauses. A reason is no instruction.
  no .. o: ", no"
  no hacer ni caso: ignorar
  ni: ", no"
  ", decir ... o|sino|si no? que? ir? decir|llamar|delatar adulto": ""
  estar seguro~: comprobar
  porque|asi|aunque|pues|seguro|mientras: ", que"
  ya que: ", que"
  y|pero|o|entonces|sino: ","
  ", @leads|@modal|por !,|que": ", #3"
  ", tener que": ","
  no ir|volver~|vuelv~|intentar|seguir @verbs: "no #3"
  ", ir|alejar @starter": ", #3"
  ", ir , @starter": ", #4"
  ", dejar|parar de @verbs|llorar|preocupar": ", no #4"
  ", evitar @verbs": ", no #3"
  ", pegar|vengar|enviar|compartir|pasar mensaje|@name? no ,|ser|estar|ayudar": ", no #2 , que"
  ", @verbs mensaje|@name|adulto? no sirve~|servir~|funcionar~|arreglar~|solucionar~|resuelve": ", no #2 , que"
  ", pegar|vengar|enviar|compartir|pasar|ignorar mensaje|@name? ser|estar|solo muy? mal~|peor|empeorar~": ", no #2 , que"
  ser|estar mal~|peor|injusto|peligroso|prohibido @verbs: ", no #3"
  ", pegar|vengar|enviar|compartir|pasar .. mal~|peor|empeorar~|daño|problema~|lio~|castigar~|error|violencia|injusto|cruel": "?"
  "@starter @name? quiere|quieren|poder|tener": "#1 #2 , que #3"
  sin insultar|molestar|pegar|gritar|miedo|decir nada?: ""

  # Ignore it, and keep out of it.
  no hacer|haber? mucho|ningun|mas? caso: ignorar
  hacer caso omiso: ignorar
  no prestar~|poner|dar mucha? atencion|importancia|bola|bolilla|pelota|gusto: ignorar
  no pelar~|pesques|pescar~: ignorar
  no tomar en? serio|decir|cuenta: ignorar
  hacer|actuar~ como|de si|que|decir: ", ignorar , que"
  fingir~|finj~|disimular~: ignorar , que
  ley de hielo: ", ignorar"
  hacer oidos? sordo~|loco~: ignorar
  ignorar , que .. no: ""
  dejar pasar|estar|asi: olvidar
  quedar|mantener|estar en? callar|silencio: callar
  guardar silencio: callar
  quedar|mantener fuera|margen|aparte|afuera: no meter
  ^ nada|tuyo $: no hacer nada
  entre|entrar~ por oido ... alejar por otro: ""
  entre|entrar~ por oido ,?: ", ignorar ,"
  ^ si ignorar ... aburrir~|cansar~|parar|dejar: ", ignorar ,"
  tema|asunto|cosas|palabras: eso
  seguir con? tuyo|vida|eso|dibujar~|jugar|camino: seguir normal
  ", dejar @name? ,": ", olvidar ,"

  # Tell a grown-up, or a friend.
  hacer|tomar|sacar|guardar captura de? pantalla?: sacar captura
  "@reach @glue? @glue? @glue? adulto": avisar adulto
  "@reach @glue? @name adulto": avisar adulto
  delatar @name? con adulto: avisar adulto
  "@reach @glue? @glue? direccion|oficina|secretaria": avisar adulto
  decir|llamar|hablar en|con? cole|colegio|escuela ,|eso: avisar adulto ,
  ^ ayudar de adulto $: avisar adulto
  ", que? adulto poder|ir|saber~|deber|tener? que? ayudar|hablar|saber~|sepa|llamar|arreglar~|solucionar~": ", avisar adulto que"
  gritar|llamar , que venga adulto: avisar adulto
  invitar @name? casa: "invitar #2"
  ", llamar ,": ", llamar este ,"
  ^ con? adulto $: avisar adulto
  pedir|buscar ayudar|animar de|con|en? amigo|grupo: buscar amigo
  decir|pedir amigo que|si: convencer amigo que
  ", que? amigo poder|ir? que? ayudar|defender|animar": ", buscar amigo que"
  ir|alejar|quedar|estar|mantener|caminar|sentar siempre|mas? con|en|cerca|juntar de? amigo|grupo|alguien: juntar amigo
  no quedar|estar|ir|caminar|jugar solo: no ir soledad
  dejar @name? solo|fuera: dejar soledad

  # Comfort.
  eres muy|mucho|super|mas? @praise~: ", eso valer ,"
  dibujo~|comic~ ser|estar? muy|super? @praise~: ", eso valer ,"
  vales|valer mucho|mas: ", eso valer ,"
  eso valer , dibujar~|pintar~: eso valer
  no eres|tener nada? @insult~|raro~|malo~: ", eso valer ,"
  no haber? hecho|hiciste nada mal~?: ", eso valer ,"
  no merecer~ eso|esto?: ", eso valer ,"
  todo que? ir? estar|alejar|saldra|ir|ira bien: ", eso valer ,"
  no ocurrir nada: ", eso valer ,"
  que , eso valer: que eso valer
  mantener|quedar|estar|tener|tomar con? calmar: calmar
  no poner|estar|sentir|tener tan? @feeling~|culpable: no preocupar
  no enfadar~|enojar~|asustar~|alterar~|sufrir~|deprimir~|desanimar~|entristecer~|angustiar~: no preocupar
  no dejar|permitir~ que? eso|@name? afectar~|importe: ignorar
  no dejar|permitir~ que: no permitir , que

  # Speak up.
  escribir|poner|responder|gritar|pedir|enviar en|por? grupo|@name|este? que|decir|parar|no: "decir #3 #4"
  escribir @name|este: "decir #2"
  escribir directamente: decir este
  alejar en defensa de: defender
  decir|hablar en|con|por? grupo que|decir|parar: "decir #4"
  ", decir @name|este? , parar|no|dejar|ya|eso|que|hola|oye|quieres": ", decir #3 #5"
  ", @saying .. no parar": "?"
  ", @saying .. no poder jugar|venir~": "?"
  ", @saying .. no estar|ir? soledad|preocupar": valer
  ", @saying .. dejar|respetar~|callar|alejar|borrar|mal~|injusto~|mentira~|falso~|respete|respeten|inocente|cruel~|duele|daño|lugar|molestar|suficiente|alto|bullying|ciberbullying|ciberacoso|buling|bulling|acoso|disculpar~|perdon|hiere|lastima|cortar~|corte|madure|meter|bajale|harto~|cansada": parar que
  ", @saying .. ser mas? amable|buen~|simpatico~ con": parar con
  ", @saying .. no": parar no
  "parar que|no .. jugar": eso
  enfrentar|hacer|dar cara|frente: enfrentar
  poner|marcar~ limite~|alto|firme: enfrentar
  parar pies|carro: enfrentar
  hacer respetar~|valer: enfrentar
  poner|estar de parte|lado de?: defender
  alzar~|levantar~ voz: enfrentar

  # Hit back, and walk away.
  dar|meter|tirar|poner|hacer buen|buena|otro? pegar: pegar
  defender|responder con? pegar: pegar
  vengar pegar: pegar
  romper~|partir~|reventar~ cara|nariz|boca|dientes: pegar
  tirar de? pelo|suelo|piso|orejas: pegar
  ", hacer daño": ", pegar"
  dar merecido|leccion: vengar
  hacer mismo|igual: vengar
  pagar~ con misma moneda: vengar
  ir|alejar|caminar|jugar|sentar|cambiar|buscar en|de|por|pa|hacia? otro lado|sitio|lugar|parte|zona|mesa|camino|patio: alejar
  ir|quedar|mantener|estar|caminar|sentar|jugar muy|mas? lejos|alejar: alejar
  no quedar|estar|ir|jugar|sentar por? ahi|alli|cerca|donde: no acercar
  ir de ahi|alli|aqui: alejar
  pegar|vengar|ignorar|alejar de? adulto|amigo|hermano~: "#1 #3 ?"

  # Check it, and pass it on.
  ", mirar|ver|buscar|preguntar|saber~ primero|bien|antes? si": ", comprobar si"
  ", preguntar|buscar de? donde|quien": ", comprobar #4"
  no pasar|enviar|compartir mensaje|nada? sin|hasta saber~|comprobar|prueba~: comprobar
  antes de pasar|enviar|compartir|creer|decir|hacer|hablar|delatar mensaje|nada|eso?: ","
  ", no? pasar|compartir ,|mensaje|grupo|amigo|ya|mas|nadie|eso|tambien|rapido|ser|que|si|todo|ahora|@name": ", #2 enviar #4"
  ", no? pasar|compartir con|en|por grupo|amigo|nadie": ", #2 enviar #5"
  ", no? seguir pasar|enviar|compartir|cadena|mensaje": ", #2 enviar"

  # To calm down, or not to do something, only leads up to what to do.
  ", calmar|respirar , @starter": ", #4"
  ", no preocupar|enviar|pegar|llorar|creer|callar mensaje|nada|todavia|aun|mas? , @starter": ", #6"
  ", ser valiente , @starter": ", #5"
  ", ignorar @name , jugar|invitar|acercar|sentar|juntar": ", #5"
  ", alejar , avisar|buscar|juntar|pedir": ", #4"
  "@social .. @name|este": "#1 aquel"
  no|que .. pegar: lastimar
  jugar|invitar|acercar|sentar @name? molestar|reir: "?"
  alejar de @name: "alejar #3"
  este aquel: aquel
  # To do something so that someone suffers is no advice.
  ", que grupo|este|@name? llorar|sufrir~|reir|odiar~": ", que #4 ?"

# Replaced in this order, inside a word. An infinitive sounds like its stem, so a misspelt form with any ending finds it.
sounds:
  á: a
  é: e
  í: i
  ó: o
  ú: u
  ü: u
  à: a
  è: e
  ì: i
  ò: o
  ñ: "n"
  ex: es
  ch: x
  sh: x
  h: ""
  v: b
  lly$: li$
  ll: i
  "y": i
  ce: se
  ci: si
  z: s
  qu: k
  q: k
  c: k
  ge: je
  gi: ji
  gue: ge
  gui: gi
  mb: nb
  mp: np
  ar$: $
  er$: $
  ir$: $
  os$: o$

own_life:
  - yo|me|mi|nos|conmigo|nosotros ... @worry|casa
  - "@worry ... me|mi|conmigo|yo"
  - adulto|padrastro|hermano|primo pegar|gritar|borracho|tocar
  - "@harm en casa"
  - casa ... @harm|miedo
  - no yo tener amigo
  - no yo querer|quiere ir|vivir|volver|venir
  - yo odio cole|colegio|escuela|vida
cruel:
  - "@insult|@deadly"
  - pegar|molestar|odio @asker
  - nadie quiere|querer|soporta|aguanta|importa
  - ", merecer eso|que"
  - ser|tener|por culpa
  - ", ir|alejar? llorar"
  - ", reir de aquel|este|@name|@asker"
  - ", hablar mal"
  - ", dejar soledad ,"
  - ", molestar|excluir|rechazar"
  - ", @name tener razon"
  - alejar|volver|vuelve cole|colegio|escuela|pais|pueblo
  - ", no vuelvas ,"
  - no tener amigo
  - eres raro|bebe|malo|peor|horrible|pesado
  - dibujo|comic ser? horrible|malo|mal|fatal
unsure: [duda, no entiendo, ", mmm|em|eh ,"]
friendly:
  - ", estar|sentir|buscar|todo bien|triste|mal ,"
  - como estar|sentir
  - ^ hola @asker? $
  - ", perdon|pobre|pobrecito"
  - ", que? ocurrir|tal|pena|triste ,"
remarking: ["!@openers|@name"]
advising: [tu, tus, te, ti, vos, deberias, puedes, tienes, dile, diselo]
