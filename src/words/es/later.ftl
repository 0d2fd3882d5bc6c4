### Made by a language model, and not yet read by a teacher.

ask_answer = La respuesta
ask_working = Calculando
ask_stopped = Se ha parado antes de terminar.
ask_failed = No se puede responder a eso: { $cause }.
ask_outcome = Resultado
ask_endings = Finales
ask_patterns = Patrones
ask_actions = Acciones
ask_typed = Una condición tuya…
ask_condition = Condición
ask_condition-example = step > 20 and not Nina.present
ask_can = ¿Puede pasar?
ask_can-help = Prueba una semilla tras otra, y las jugadas que podría hacer un jugador, y abre una partida que lo consiga.
ask_show-me = Ver cómo
ask_found = La semilla { $seed } lo consigue en el paso { $step }.
ask_open-nearest = Abrir la más cercana
ask_nearest-opened = La semilla { $seed } fue la que más se acercó, en el paso { $step }.
ask_longer = Buscar más tiempo
ask_undecided = No se ha encontrado tras { $steps } { $steps ->
    [one] paso
   *[other] pasos
}, pero aún podría ser posible.
ask_mattered = ¿Qué importó?
ask_own-ending = El final de esta partida
ask_unfinished = Llega al final de la historia y luego vuelve para ver qué jugadas importaron.
ask_play-on = Seguir
ask_weigh = Sopesar jugadas
ask_chance = Probabilidad, en %
ask_curve = Probabilidad de este resultado tras cada paso, en %
ask_move = Paso { $step }
ask_own-move = Tu jugada en el paso { $step }
ask_advice = Tu consejo: { $advice }
ask_too-early = Es pronto para saberlo.
ask_nothing-yet = Por ahora no destaca ninguna jugada.
ask_likeliest = Es pronto para asegurarlo, pero por ahora el punto de giro más probable es el paso { $step }: { $line }
ask_only-last = No destaca ninguna jugada hasta el último momento, cuando el resultado era casi seguro.
ask_lesson-ending = Esta vez la historia terminó con «{ $label }».
ask_about-advice = La hemos contado muchas veces más, con tus consejos y con otros. Nadie sabe seguro cómo saldrá un consejo, así que siempre vale la pena intentar ayudar.
ask_no-advice = No se dio ningún consejo. Prueba otra vez y mira lo que un consejo puede cambiar.
ask_without = Ver una partida sin eso
ask_side-by-side = Con eso y sin eso
ask_real = Lo que pasó
ask_one-without = Lo que podría pasar sin eso
ask_much-the-same = Sin eso, casi igual
ask_ends = Termina con «{ $label }».
ask_map = El mapa
ask_no-map = Esta historia no tiene finales, así que no hay caminos que dibujar.
map_draw = Dibujar el mapa
map_help = Aquí hay { $runs } { $runs ->
    [one] partida, repartida
   *[other] partidas, repartidas
} según las jugadas que mejor distinguen sus finales. Cada partida va bajo la primera jugada que contiene. Elige una banda para abrir una.
map_unforked = Aquí hay { $runs } { $runs ->
    [one] partida
   *[other] partidas
}. Ninguna jugada distingue por sí sola sus finales. Elige una banda para abrir una.
map_simulated = Las jugadas del jugador son simuladas.
map_early = En la primera mitad
map_later = Después
map_all = Todas las partidas
map_not-that = Sin eso
map_none-of-these = Ninguna de estas
map_no-ending = Sin final
map_share = { $percent }%
map_unseen = no visto
map_band = De «{ $from }» a «{ $to }»: { $runs } de { $all }. Abrir la semilla { $seed }.
tests_title = Pruebas
tests_none = Esta historia no tiene pruebas. Una prueba dice qué debe cumplirse a lo largo de muchas semillas, como que se pueda llegar a un final, y se repite tras cada cambio.
tests_again = Ejecutar pruebas
tests_passes = Pasa
tests_fails = Falla
tests_waits = Sin ejecutar
tests_failing = { $count } { $count ->
    [one] prueba falla
   *[other] pruebas fallan
}
tests_open = Abrir el contraejemplo
tests_opened = La semilla { $seed }, en el paso { $step }, cuenta en contra de «{ $name }».
tests_keep = Guardar partida como prueba
tests_kept = la semilla { $seed } va como iba
tests_nothing-to-keep = Nadie ha actuado en esta partida, así que no hay nada que guardar.

keeping_no-backup = Guardada solo en este navegador, sin copia de seguridad.
keeping_backed-up = Guardada en este navegador y en tu última copia de seguridad.

edit_not-mine = Estás leyendo esta historia. Para cambiarla, haz una copia.
edit_copy-first = Haz primero una copia y podrás escribir aquí.
edit_forms = Formularios
edit_text = Texto
edit_redo = Rehacer
edit_text-label = El archivo de la historia
edit_text-help = Ctrl+Espacio sugiere claves y nombres. Señala una clave o pulsa F1 para ver la ayuda. Ctrl+F busca. Tab añade sangría; Escape y luego Tab, sale.
edit_reading-help = Señala una clave o una función, o pulsa F1, para ver qué significa. Ctrl+F busca.
versions_title = Versiones anteriores
versions_help = Se guarda una versión cada dos minutos mientras editas, y antes de eliminar algo. Si vuelves a una, lo que tienes ahora se guarda como otra.
versions_summary = { $title } · { $count } { $count ->
    [one] línea distinta
   *[other] líneas distintas
} de la actual
versions_restore = Volver a esta
versions_same = { $title } · igual que la actual
problem_line = Línea { $line }
problem_last-good = La historia no funcionará hasta que se arregle esto. Se muestra la última partida que funcionó.
problem_no-run = La historia no funcionará hasta que se arregle esto.
problem_in-pack = Paquete «{ $pack }», línea { $line }
replay_title = Repetición
replay_lines = La historia. Elige un paso con las flechas.
replay_follows = Cada cambio repite esta semilla.
replay_unchanged = Ese cambio no afectó a ninguna línea.
replay_changed = La primera línea que cambió está en el paso { $step }.
replay_waits = La historia te espera. Ir allí
replay_awaited = La repetición solo llega hasta tu próxima jugada.
replay_understudy = Que elija { $name }
replay_silent = Nadie actúa. Abre una acción para preguntar por qué no.
coverage_title = Cobertura
coverage_again = Contar muchas historias
coverage_ask = { $never } · ¿por qué no?
coverage_stale = La historia ha cambiado desde el último recuento.

form_outline = Partes de la historia
form_place = { $kind } «{ $name }»
form_name = Nombre
form_new-name = { $label }: nombre del nuevo elemento
form_add = Añadir
form_remove = Quitar
form_up = Subir
form_down = Bajar
form_duplicate = Duplicar
form_delete-anyway = Eliminar igualmente
form_keep = Conservar
form_depends = Estas partes usan «{ $name }». Sus rencores, ideales y valores iniciales se eliminarán también, y lo demás habrá que arreglarlo:
form_as-text = Editar como texto
form_in-prose = El nombre nuevo sustituye al antiguo también en los diálogos
form_default = (lo habitual)
form_see-text = Ver como texto
form_not-set = (se omite)
form_usually = ({ $word })
form_if-none = Si no marcas nada, es { $words }.
form_nothing-yet = La historia aún no tiene nada que elegir.
form_unfetched = No se han podido cargar los formularios. Revisa tu conexión. Aún puedes editar la historia como texto.
form_try-again = Reintentar
help_pick = Elige un campo y aquí verás para qué sirve.
help_link = Ayuda
help_link-title = Abre el manual (en inglés) en otra pestaña (F1)
help_required = Es obligatorio.
help_default = Si se omite, es `{ $value }`.
help_least = Como mínimo es { $low }.
help_range = Va de { $low } a { $high }.
help_most = Puede haber hasta { $most }.
help_function = { $help } Por ejemplo, `{ $example }`.
names_title = Nombres
names_help = Si cambias un nombre aquí, cambia en toda la historia. Los personajes, las acciones y demás se renombran en sus propias páginas.
names_of = Nombre de «{ $name }»
names_roles = Papeles y temas
names_tags = Etiquetas
names_goals = Metas
names_words = Palabras
names_variables = Variables de la trama
form_ideal = Ideal de { $quality }, { $theme }
form_kind-of = Tipo de { $label }
form_start-of = Valor inicial de { $name }
form_unused = Más partes
form_gone = «{ $name }» ya no está en la historia.
form_not-renamed = { $cause } Sigue llamándose «{ $name }».
form_remove-named = Quitar «{ $name }»
form_not-a-number = Eso no se puede leer como un solo número, así que sigue siendo { $number }. Escríbelo así: 0.5 o 1250.
section_patterns = Patrones
ideal_none = le da igual
ideal_exactly = quiere
ideal_at-least = quiere al menos
ideal_at-most = quiere como mucho
ideal_between = quiere entre
type_title = Tipo
type_holder = Un personaje, lugar, objeto o dato
type_number = Un número
type_flag = Verdadero o falso
type_words = Una palabra de una lista
type_lowest = Mínimo
type_highest = Máximo
line_variant = { $label }, variante { $number }
line_add-variant = Añadir variante
line_insertable = Nombre, pronombre o regla que insertar
line_insert = Insertar
rule_condition = condición { $number }
rule_effect = efecto { $number }
rule_add-condition = Añadir condición
rule_add-effect = Añadir efecto
rule_add-chance = Añadir azar
rule_add-behaviour = Usar una conducta
rule_formula = Una fórmula…
rule_subject = Sujeto de { $name }
rule_operator = Operador de { $name }
rule_value = Valor de { $name }
rule_typed = Fórmula de { $name }
subject_attribute = { $name } de { $who }
subject_relation = { $name }, de { $a } hacia { $b }
subject_world = { $name } del mundo
subject_rivals = { $a } y { $b } son rivales
subject_friends = { $a } y { $b } tienen amistad
subject_role = quien hace de { $who }
subject_step = el paso
subject_happened = ha ocurrido «{ $name }»
operator_holds = es verdadero
operator_fails = es falso
operator_is = es
operator_is-not = no es
operator_above = es mayor que
operator_below = es menor que
operator_at-least = es al menos
operator_at-most = es como mucho
operator_up = sube en
operator_down = baja en
operator_becomes = pasa a ser
operator_times = se multiplica por

guide_title = { $title }: guía docente
guide_print = Imprimir
guide_unit = Las tres lecciones
guide_break-time = 1. El recreo
guide_new-kid = 2. Alguien nuevo en clase
guide_group-chat = 3. El chat del grupo
guide_plan = Plan
guide_worksheet = Ficha
guide_letter = Carta a las familias
guide_every-line = Todas las líneas
guide_no-paper = Esta lección no tiene ese documento. Quien la escribió puede añadirlo en «lesson», en el editor.
guide_no-claim = Es una forma de abrir un debate. No se ha medido si tiene algún efecto sobre el acoso real.
guide_aims = Objetivos
guide_timing = La lección, en { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}
guide_short = Si solo tienes { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}
guide_exit = Preguntas de cierre
guide_name = Nombre
guide_before-you-go = Antes de irte
guide_dear = Estimadas familias:
guide_privacy = La lección funciona en el propio dispositivo. No necesitan ninguna cuenta, y nada de lo que escriban sus hijos o hijas se guarda ni se envía a ningún sitio. Es una forma de abrir un debate, y no se ha medido si tiene algún efecto sobre el acoso real.
guide_yours = Reciban un cordial saludo,
guide_minutes = { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}. { $activity }
guide_questions = Preguntas para el debate
guide_disclosure = Si un alumno te confía algo
guide_lines = { $title }: todas las líneas que puede ver el alumnado
guide_scenes = Escena a escena
guide_any-scene = En cualquier escena
guide_talks = Al dar consejos
guide_endings = Finales
guide_word-lists = Listas de palabras
guide_lines-help = Cada partida usa solo algunas. Las ‹comillas angulares› representan a un personaje. Los [corchetes] dan varias palabras a elegir, o nombran una lista de más abajo.
guide_story = La historia
guide_talk = Entre escenas
guide_episode = Escena: { $title }
guide_advice = Consejo: { $title }
guide_ending = Final: { $title }
prepare_title = Preparar la lección
prepare_names-help = Cambia los nombres que coincidan con los de alguien de tu clase.
prepare_name = Nombre para { $name }
prepare_pronouns = Pronombre para { $name }
prepare_adult = A quién debe contárselo el alumnado
prepare_helpline = Un teléfono de ayuda, si quieres indicarlo
prepare_typing = El alumnado puede escribir sus consejos
prepare_one-each = Cada alumno recibe una historia distinta
prepare_link = El enlace para tu clase
prepare_open = Abrir la vista del alumnado
prepare_keep = El enlace lleva lo que has elegido, y este navegador lo recuerda. Para mostrar la lección a toda la clase, ábrela y pulsa Proyector.
prepare_she = ella
prepare_he = él
prepare_they = elle
prepare_language = Idioma del enlace
prepare_any-language = El de cada dispositivo

comic_back = Volver a la historia
comic_help = Así ha ido tu historia. Debajo de cada dibujo, escribe qué piensa o siente alguien.
comic_next = ¿Qué pasa después? Dibújalo aquí.

relations_graph = Rivales y amistades · paso { $step }
relations_thickness = Más grueso, más fuerte
relations_none = Aún nadie siente nada fuerte por nadie. Inicia la historia.
relations_too-few = Para que haya relaciones hacen falta al menos dos personajes, uno de ellos con mente propia.
relations_shown = Se muestran los primeros { $shown } de { $count } personajes.
relations_matrix = { $relation }, de fila a columna
relations_felt = Rencor y aprecio
relations_which = Relación que mostrar
relations_signs = Positivo es rencor; negativo, aprecio.
relations_matrix-help = Elige una celda para ver el historial de ese par.
relations_cell = { $a } hacia { $b }: { $hostility }
relations_from = De
relations_biggest = Mayores rivales
relations_closest = Mejores amistades
relations_tie = { $name }: { $there }
relations_ties = { $name }: { $there } por parte de { $a }, { $back } por parte de { $b }
relations_over-time = Evolución de sus rencores
relations_curves = Evolución del rencor y el aprecio entre { $a } y { $b }.
relations_turnings = Qué pasó entre los dos
relations_no-turnings = Nada todavía.
relations_earlier = Ver anteriores ({ $count })
relations_worse = Rencor de { $name } { $change }
relations_better = Aprecio de { $name } { $change }

lab_setup = Experimento
lab_results = Resultados
lab_waiting = Elige qué variar y ejecuta el experimento, o repite uno de los artículos.
lab_ready = Este experimento está preparado. Los resultados duran hasta que se recarga la página, y Ejecutar vuelve a dar los mismos.
lab_vary = Variar este ajuste
lab_values = con estos valores
lab_and-vary = Y este otro
lab_and-values = con estos
lab_values-hint = 0, 0.5, 1
lab_first-seed = Primera semilla
lab_last-seed = Última semilla
lab_steps = Pasos
lab_measures = Medidas de cada partida
lab_followed = Medidas que dibujar como curvas
lab_followed-hint = p. ej., conflict o mood.Jo
lab_settings = Ajustes para todas las partidas
lab_settings-hint = p. ej., turns=random
lab_bad-steps = «{ $typed }» no es un número entero de pasos.
lab_run = Ejecutar experimento
lab_cannot = No se puede ejecutar: { $cause }.
lab_too-many = la página hace como mucho { $most } partidas, y el comando «unscripted sweep» hace más
lab_unreadable = No se puede leer el experimento de este enlace: { $cause }.
lab_starting = Empezando…
lab_progress = { $done } de { $runs } { $runs ->
    [one] partida
   *[other] partidas
}. Quedan unos { $left } s.
lab_stopped = Parado tras { $done } de { $runs } { $runs ->
    [one] partida
   *[other] partidas
}.
lab_done = { $runs } { $runs ->
    [one] partida terminada
   *[other] partidas terminadas
} en { $seconds } s.
lab_done-some = { $sound } de { $runs } { $runs ->
    [one] partida terminada
   *[other] partidas terminadas
} en { $seconds } s.
lab_failures = { $count } con fallos.
lab_no-inputs = Un experimento no incluye tus jugadas ni los ajustes en vivo que hayas movido.
lab_which = Resultados que mostrar
lab_earlier = Resultados anteriores…
lab_kept = { $number }. { $name } · semillas { $first } a { $last }
lab_refill = Volver a preparar este
lab_outdated = La historia o sus ajustes han cambiado desde que se hicieron estas partidas.
lab_claim = El artículo dice
lab_finding = Obtenemos
lab_finding-so-far = Por ahora obtenemos
lab_curves = Curvas
lab_distribution = Distribución
lab_heat = Mapa de calor
lab_measure = Medida que dibujar
lab_step = paso
lab_all-runs = la historia original
lab_curves-caption = La media de las semillas, con una banda de confianza del 95%. Una partida terminada mantiene su último valor. Pulsa un panel para abrir una partida.
lab_example-caption = Una partida, con la semilla { $seed }. Pulsa para abrirla.
lab_both-caption = La línea gruesa es la media de las semillas, con una banda de confianza del 95%, y una partida terminada mantiene su último valor. Las finas son de la semilla { $seed }. Pulsa un panel para abrir esa partida.
lab_distribution-caption = Cada punto es una partida, de las primeras { $dots } semillas; pulsa uno para abrirla. La cruz es la media de todas, con su intervalo de confianza del 95%.
lab_heat-caption = La media de las semillas y la mitad de su intervalo de confianza del 95%. Pulsa una celda para abrir una partida.
lab_open-seed = Abrir la semilla { $seed } en Simular
lab_dot = Semilla { $seed }: { $value }
lab_table = Medias, cada una con su intervalo de confianza del 95%
lab_condition = Condición
lab_runs = Partidas
lab_failed = { $count } con fallos: { $error }
lab_command = Para hacer las mismas partidas en la línea de comandos, descarga el experimento y ejecuta esto en su carpeta.
lab_command-own = Para hacer las mismas partidas en la línea de comandos, descarga el experimento y la historia, y ejecuta esto en su carpeta.
lab_save-experiment = Descargar experimento
lab_save-story = Descargar historia
lab_save-rows = Descargar CSV
lab_save-figure = Descargar figura
lab_source = { $title }, semillas { $first } a { $last }, { $runs } { $runs ->
    [one] partida
   *[other] partidas
}.
lab_source-seed = { $title }, semilla { $first }, { $runs } { $runs ->
    [one] partida
   *[other] partidas
}.
lab_no-runs = No ha terminado ninguna partida.
lab_limit = Como mucho { $steps } { $steps ->
    [one] paso
   *[other] pasos
} cada una.
lab_credit = { $source } Intervalos del 95%. Unscripted { $version }.

stories_kinds = Tipos de historia
stories_best = Las mejores
stories_sifting = Contando la historia y cribándola…
stories_none = Hasta aquí no se ha encontrado nada. Haz avanzar la historia o prueba otra semilla.
stories_events = Los eventos que hay detrás
stories_matches = Coincidencias en la repetición: { $matches }. Repartos distintos: { $casts }.

ship_title = Publicar
ship_file = Un solo archivo
ship_file-help = Una sola página web que reproduce la historia, con sus idiomas, imágenes y sonidos. No necesita servidor ni red, así que puede ir en itch.io o en una unidad compartida.
ship_languages = Idiomas
ship_languages-help = Descarga las líneas, tradúcelas en cualquier editor de PO y trae el archivo de vuelta. Una línea sin traducir se queda como está.
ship_lines-po = Líneas para traducir (PO)
ship_import = Importar traducción…
ship_translated = { $done } de { $all } { $all ->
    [one] línea
   *[other] líneas
}
ship_download = Descargar
ship_download-named = Descargar la traducción ({ $language })
ship_remove = Quitar
ship_remove-named = Quitar { $name }
ship_imported = Se { $count ->
    [one] ha
   *[other] han
} importado { $count } { $count ->
    [one] línea
   *[other] líneas
} en { $language }. Elige ese idioma bajo el escenario para oír así la historia.
ship_nothing-translated = En «{ $name }» aún no hay nada traducido, o todo está marcado como dudoso (fuzzy).
ship_no-language = «{ $name }» no dice en qué idioma está. Pon un código como fr o pt_BR después de «Language:», al principio.
ship_not-imported = No se ha importado «{ $name }», y la historia sigue como estaba.
ship_at-line = Línea { $line }: { $problem }
ship_cannot-run = La historia tiene errores, y sus líneas no se pueden listar hasta que se arreglen.
ship_copy-first = Haz una copia de esta historia para darle tus propios idiomas, imágenes o sonidos.
ship_pictures = Imágenes
ship_pictures-help = Suelta un archivo PNG, JPEG, WebP o GIF en un recuadro, o pulsa uno. Quien solo tenga la imagen de calma la usará para todas las emociones.
ship_portrait = { $name }, { $feeling }
ship_calm = calma
ship_happy = alegría
ship_sad = tristeza
ship_angry = enfado
ship_afraid = miedo
ship_backdrops = Fondos
ship_stage = El escenario
ship_voice = Voz y sonido
ship_voice-help = Suelta una grabación sobre una línea y sonará cada vez que se use. Los archivos que lleven por nombre el id de una línea se pueden soltar aquí en cualquier parte, muchos a la vez.
ship_lines-csv = Líneas para grabar (CSV)
ship_find = Buscar una línea
ship_more = { $count ->
    [one] Coincide
   *[other] Coinciden
} { $count } { $count ->
    [one] línea
   *[other] líneas
} más. Escribe para buscar una.
ship_no-match = Ninguna línea contiene eso.
ship_add-sound = Añadir sonido
ship_sound-for = Sonido para «{ $line }»
ship_attached = Se { $count ->
    [one] ha
   *[other] han
} añadido { $count } { $count ->
    [one] sonido
   *[other] sonidos
}.
ship_no-line = «{ $name }» no lleva por nombre el id de ninguna línea. Suéltalo sobre una línea, en Publicar.
ship_no-square = Suelta «{ $name }» en el recuadro de un personaje o de un fondo, en Publicar.
ship_unused = Ya no se usan
ship_unused-help = Eran para algo que se ha renombrado, reescrito o quitado. Se conservan hasta que los quites.

not_samples = Líneas de muestra
not_no-samples = Escribe algo de narración o de diálogo para oírlo.
not_title = ¿Por qué no en el paso { $step }?
not_earlier = Paso anterior
not_later = Paso siguiente
not_whole = ¿Por qué no en esta partida?
not_goals = Cómo van las metas en esta partida
not_working = Siguiendo el rastro…
not_refused = La partida no puede ir más allá del paso { $step }: { $reason }
not_player = Cuenta las jugadas que has hecho. Después de ellas, el jugador pasa.
