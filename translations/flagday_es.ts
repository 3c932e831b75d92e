<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Advice</name>
    <message>
        <source>Look at %1.</source>
        <translation>Mira %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>Would be mines: %1.</source>
        <translation>Serían minas: %1.</translation>
    </message>
    <message>
        <source>Would be safe: %1.</source>
        <translation>Serían seguras: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Minas: %1.</translation>
    </message>
    <message>
        <source>Go for %1.</source>
        <translation>Ve a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), the shortest possible.</source>
        <translation>
            <numerusform>El par es de %n jugada, el mínimo posible.</numerusform>
            <numerusform>El par es de %n jugadas, el mínimo posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s); a shorter win may exist.</source>
        <translation>
            <numerusform>El par es de %n jugada; quizá se pueda con menos.</numerusform>
            <numerusform>El par es de %n jugadas; quizá se pueda con menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), for a strong player who sees only what you see.</source>
        <translation>
            <numerusform>El par es de %n jugada, para alguien hábil que solo ve lo que tú ves.</numerusform>
            <numerusform>El par es de %n jugadas, para alguien hábil que solo ve lo que tú ves.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board could not be won.</source>
        <translation>Este tablero no se podía ganar.</translation>
    </message>
    <message>
        <source>There is no par: this board takes luck, and our own player lost it.</source>
        <translation>No hay par: este tablero exige suerte, y nuestro propio jugador lo perdió.</translation>
    </message>
    <message>
        <source>Win without a hint for more stars.</source>
        <translation>Gana sin pistas para más estrellas.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for two stars.</source>
        <translation>
            <numerusform>Gana en %n movimiento para dos estrellas.</numerusform>
            <numerusform>Gana en %n movimientos para dos estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat par by %n move(s)!</source>
        <translation>
            <numerusform>¡Has bajado del par por %n jugada!</numerusform>
            <numerusform>¡Has bajado del par por %n jugadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>Eso es el par.</translation>
    </message>
    <message numerus="yes">
        <source>Save %n move(s) for the third star.</source>
        <translation>
            <numerusform>Ahorra %n movimiento para la tercera estrella.</numerusform>
            <numerusform>Ahorra %n movimientos para la tercera estrella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n desliz</numerusform>
            <numerusform>%n deslices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n adivinanza</numerusform>
            <numerusform>%n adivinanzas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>No slip, guess or hint.</source>
        <translation>Sin deslices, adivinanzas ni pistas.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 y %2.</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1, %2 y %3.</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Select</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Botón sup. izq.</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Botón sup. der.</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gatillo izq.</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gatillo der.</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Clic palanca izq.</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Clic palanca der.</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Cruceta arriba</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Cruceta abajo</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Cruceta izq.</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Cruceta der.</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>maybe a mine</source>
        <translation>quizá mina</translation>
    </message>
    <message>
        <source>maybe safe</source>
        <translation>quizá segura</translation>
    </message>
    <message>
        <source>on a mine that was dug</source>
        <translation>sobre una mina cavada</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>imposible</translation>
    </message>
    <message>
        <source>That breaks the number at %1.</source>
        <translation>Eso hace imposible el número de %1.</translation>
    </message>
    <message>
        <source>Holding the broom.</source>
        <translation>Llevas la escoba.</translation>
    </message>
    <message>
        <source>Holding a flag.</source>
        <translation>Llevas una bandera.</translation>
    </message>
    <message>
        <source>Holding a plain tile.</source>
        <translation>Llevas una casilla lisa.</translation>
    </message>
    <message>
        <source>Up %1, down %2, left %3, right %4.</source>
        <translation>Arriba %1, abajo %2, izquierda %3, derecha %4.</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>Around it: %1 covered, %2 flagged.</source>
        <translation>Alrededor: %1 sin cavar, %2 con bandera.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more mine(s).</source>
        <translation>
            <numerusform>Necesita %n mina más.</numerusform>
            <numerusform>Necesita %n minas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>no mines near</source>
        <translation>ninguna mina cerca</translation>
    </message>
    <message>
        <source>one mine near</source>
        <translation>una mina cerca</translation>
    </message>
    <message>
        <source>two mines near</source>
        <translation>dos minas cerca</translation>
    </message>
    <message>
        <source>three mines near</source>
        <translation>tres minas cerca</translation>
    </message>
    <message>
        <source>four mines near</source>
        <translation>cuatro minas cerca</translation>
    </message>
    <message>
        <source>five mines near</source>
        <translation>cinco minas cerca</translation>
    </message>
    <message>
        <source>six mines near</source>
        <translation>seis minas cerca</translation>
    </message>
    <message>
        <source>seven mines near</source>
        <translation>siete minas cerca</translation>
    </message>
    <message>
        <source>eight mines near</source>
        <translation>ocho minas cerca</translation>
    </message>
    <message>
        <source>safe start</source>
        <translation>salida segura</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mina estallada</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera errónea</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanca</translation>
    </message>
    <message>
        <source>red</source>
        <translation>roja</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>you are here</source>
        <translation>estás aquí</translation>
    </message>
    <message>
        <source>Blocked by blue.</source>
        <translation>El azul lo impide.</translation>
    </message>
    <message>
        <source>Flipped.</source>
        <translation>Colores invertidos.</translation>
    </message>
    <message>
        <source>Dug: %1. Safe tiles left: %2.</source>
        <translation>Cavada: %1. Casillas seguras restantes: %2.</translation>
    </message>
    <message>
        <source>An area opened. Safe tiles left: %1.</source>
        <translation>Se ha abierto un claro. Casillas seguras restantes: %1.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Marcada: %1.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Marca quitada.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Jugada rehecha.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>One-&amp;switch scanning</source>
        <translation>&amp;Barrido con un pulsador</translation>
    </message>
    <message>
        <source>Switch set-&amp;up</source>
        <translation>&amp;Configurar el pulsador</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>&amp;Design a board…</source>
        <translation>&amp;Diseñar un tablero…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>T&amp;est play</source>
        <translation>Par&amp;tida de prueba</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Select &amp;all or none</source>
        <translation>&amp;Seleccionar todo o nada</translation>
    </message>
    <message>
        <source>Tools or &amp;board</source>
        <translation>&amp;Herramientas o tablero</translation>
    </message>
    <message>
        <source>&amp;Edit this board</source>
        <translation>&amp;Editar este tablero</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>A&amp;justes</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Flag Day</source>
        <translation>&amp;Acerca de Flag Day</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Dig or choose</source>
        <translation>Cavar o elegir</translation>
    </message>
    <message>
        <source>Flag or flip</source>
        <translation>Bandera o invertir</translation>
    </message>
    <message>
        <source>Dig round a number</source>
        <translation>Cavar junto a un número</translation>
    </message>
    <message>
        <source>Joystick button</source>
        <translation>Botón del joystick</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Restart this board</source>
        <translation>&amp;Reiniciar este tablero</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>Rendir&amp;se…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Ver pro&amp;babilidades</translation>
    </message>
    <message>
        <source>Show &amp;me the way</source>
        <translation>&amp;Muéstrame el camino</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Copy the share &amp;code</source>
        <translation>Copiar el &amp;código</translation>
    </message>
    <message>
        <source>Copy the &amp;board card</source>
        <translation>Copiar la &amp;tarjeta</translation>
    </message>
    <message>
        <source>Save the board car&amp;d…</source>
        <translation>&amp;Guardar la tarjeta…</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Guardar como arc&amp;hivo…</translation>
    </message>
    <message>
        <source>&amp;Atari program…</source>
        <translation>Programa de &amp;Atari…</translation>
    </message>
    <message>
        <source>For &amp;other programs…</source>
        <translation>Para &amp;otros programas…</translation>
    </message>
    <message>
        <source>Save the &amp;replay…</source>
        <translation>Guardar la &amp;repetición…</translation>
    </message>
    <message>
        <source>&amp;Keep in My boards</source>
        <translation>Guardar en &amp;Mis tableros</translation>
    </message>
    <message>
        <source>&amp;Share this board…</source>
        <translation>Com&amp;partir este tablero…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>Barra de &amp;herramientas</translation>
    </message>
    <message>
        <source>All &amp;commands</source>
        <translation>&amp;Todos los comandos</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Play on the tele&amp;vision</source>
        <translation>Jugar en la &amp;tele</translation>
    </message>
    <message>
        <source>&amp;Look inside the Atari</source>
        <translation>Ver el Atari por &amp;dentro</translation>
    </message>
    <message>
        <source>&amp;Save the Atari&apos;s picture…</source>
        <translation>&amp;Guardar la imagen del Atari…</translation>
    </message>
    <message>
        <source>Try on &amp;Atari</source>
        <translation>Probar en &amp;Atari</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Tableros</translation>
    </message>
    <message>
        <source>&amp;Import boards…</source>
        <translation>I&amp;mportar tableros…</translation>
    </message>
    <message>
        <source>Ne&amp;xt board</source>
        <translation>Si&amp;guiente tablero</translation>
    </message>
    <message>
        <source>Custom si&amp;ze…</source>
        <translation>A me&amp;dida…</translation>
    </message>
    <message>
        <source>&amp;Flag mode</source>
        <translation>Modo &amp;bandera</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>Nivel 1</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>Nivel 2</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>Nivel 3</translation>
    </message>
    <message>
        <source>Level 4</source>
        <translation>Nivel 4</translation>
    </message>
    <message>
        <source>Level 5</source>
        <translation>Nivel 5</translation>
    </message>
    <message>
        <source>Level 6</source>
        <translation>Nivel 6</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Pensar</translation>
    </message>
    <message>
        <source>Say the status</source>
        <translation>Decir el estado</translation>
    </message>
    <message>
        <source>Say the neighbours</source>
        <translation>Decir las vecinas</translation>
    </message>
    <message>
        <source>&amp;Dwell: rest the pointer to choose</source>
        <translation>Fi&amp;jación: detener el puntero elige</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <translation>Siguiente número pendiente</translation>
    </message>
    <message>
        <source>New &amp;pack</source>
        <translation>Nueva co&amp;lección</translation>
    </message>
    <message>
        <source>Copy &amp;my result</source>
        <translation>Copiar &amp;mi resultado</translation>
    </message>
    <message>
        <source>Read the note</source>
        <translation>Leer la nota</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Escribir una nota…</translation>
    </message>
    <message>
        <source>Start from a picture…</source>
        <translation>Partir de una imagen…</translation>
    </message>
    <message>
        <source>Type letters…</source>
        <translation>Escribir letras…</translation>
    </message>
    <message>
        <source>Fewest clues…</source>
        <translation>Mínimo de casillas dadas…</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Camino de la solución</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Rectángulo relleno</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Mover o desplazar</translation>
    </message>
    <message>
        <source>Next brush</source>
        <translation>Pincel siguiente</translation>
    </message>
    <message>
        <source>Dail&amp;y boards</source>
        <translation>Tableros del &amp;día</translation>
    </message>
    <message>
        <source>Compare &amp;with par</source>
        <translation>Comparar con el pa&amp;r</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Marca anterior</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Marca siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Save the replay as RAW&amp;VF…</source>
        <translation>Guardar la repetición como RAW&amp;VF…</translation>
    </message>
    <message>
        <source>Atari d&amp;isk…</source>
        <translation>D&amp;isco de Atari…</translation>
    </message>
    <message>
        <source>S&amp;witch the Atari on</source>
        <translation>&amp;Encender el Atari</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Copia de seg&amp;uridad…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Continue the last game</source>
        <translation>&amp;Continuar la última partida</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>Show the &amp;television</source>
        <translation>Mostrar el &amp;televisor</translation>
    </message>
    <message>
        <source>Show it even beside a wide board</source>
        <translation>Mostrarlo también con tableros anchos</translation>
    </message>
    <message>
        <source>Zoom in on it</source>
        <translation>Ampliar la imagen</translation>
    </message>
    <message>
        <source>&amp;Board only</source>
        <translation>Solo el ta&amp;blero</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Proofs of the solve path</source>
        <translation>Demostraciones de la solución</translation>
    </message>
    <message>
        <source>Rub out the pencil marks</source>
        <translation>Borrar las marcas de lápiz</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Practicar mis errores</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guía</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>Press START</source>
        <translation>Pulsar START</translation>
    </message>
    <message>
        <source>Press SELECT</source>
        <translation>Pulsar SELECT</translation>
    </message>
    <message>
        <source>Press OPTION</source>
        <translation>Pulsar OPTION</translation>
    </message>
    <message>
        <source>Say this row</source>
        <translation>Decir esta fila</translation>
    </message>
    <message>
        <source>&amp;Keys for screen readers</source>
        <translation>&amp;Teclas para lectores de pantalla</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>Página &amp;web…</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>It is an even bet that no number will ever settle, so take it now.</source>
        <translation>Es un cara o cruz que ningún número resolverá nunca, así que juégalo ahora.</translation>
    </message>
    <message>
        <source>It is either safe or in an even bet that no number will ever settle, so take it now.</source>
        <translation>O es segura o forma parte de un cara o cruz que ningún número resolverá, así que juégala ahora.</translation>
    </message>
    <message>
        <source>There is more to learn here: if it is safe, it frees another tile %1% of the time.</source>
        <translation>Aquí hay más que aprender: si es segura, libera otra casilla el %1 % de las veces.</translation>
    </message>
    <message>
        <source>There is more to learn here, which makes the next guess safer.</source>
        <translation>Aquí hay más que aprender, y eso hace más segura la próxima apuesta.</translation>
    </message>
    <message>
        <source>Part of that risk is an even bet that would have to be taken later anyway.</source>
        <translation>Parte de ese riesgo es un cara o cruz que habría que jugar más tarde de todos modos.</translation>
    </message>
    <message>
        <source>There is more to learn here than from the safest.</source>
        <translation>Aquí hay más que aprender que en la más segura.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. Digging this one wins %1% of games, and digging the safest only %2%, because there is more to learn here.</source>
        <translation>Ninguna casilla es segura con certeza. Cavar esta gana el %1 % de las partidas, y cavar la más segura solo el %2 %, porque aquí se averigua más.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one is as safe as any, with a mine chance of %1%.</source>
        <translation>Ninguna casilla es segura con certeza. Ninguna lo es más que esta, con un %1 % de probabilidad de mina.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one has a mine chance of %1%, and the safest %2%.</source>
        <translation>Ninguna casilla es segura con certeza. Esta tiene un %1 % de probabilidad de mina, y la más segura un %2 %.</translation>
    </message>
    <message>
        <source>With the best play it wins %1% of games, and no tile wins more.</source>
        <translation>Con el mejor juego gana el %1 % de las partidas, y ninguna casilla gana más.</translation>
    </message>
    <message>
        <source>The position is contradictory: no layout fits its numbers and its mine count.</source>
        <translation>La posición es contradictoria: ninguna disposición encaja con sus números y su total de minas.</translation>
    </message>
    <message>
        <source>The position is too tangled to work out exactly within the work budget.</source>
        <translation>La posición es demasiado enrevesada para resolverla con exactitud dentro del límite de cálculo.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lección %1: %2</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. The green tile is safe, so dig it first.</source>
        <translation>Algunas casillas esconden minas. Cava todas las demás y ganas. La casilla verde es segura: cávala primero.</translation>
    </message>
    <message>
        <source>A number tells how many mines it touches. This 2 touches just two covered tiles, so both are mines. The board has no others: dig the green tile.</source>
        <translation>Un número dice cuántas minas toca. Este 2 toca solo dos casillas tapadas, así que ambas son minas. No hay más en el tablero: cava la verde.</translation>
    </message>
    <message>
        <source>One safe tile is left. Dig it, and you win.</source>
        <translation>Queda una casilla segura. Cávala y ganas.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too. Dig the green tile.</source>
        <translation>Un número cuenta las minas de las ocho casillas que lo rodean, también las de las esquinas. Cava la casilla verde.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, at its corner, so that is its mine. The 1 on its right touches the same mine, so its other tile is safe.</source>
        <translation>Este 1 toca una sola casilla tapada, en su esquina: esa es su mina. El 1 de su derecha toca la misma mina, así que su otra casilla es segura.</translation>
    </message>
    <message>
        <source>This 1 touches that mine too, so it has no other. Which of its tiles is safe? Dig it.</source>
        <translation>Este 1 también toca esa mina, así que no tiene otra. ¿Cuál de sus casillas es segura? Cávala.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. Flags are not needed to win, but they help you count. Dig the green tile.</source>
        <translation>Una bandera es tu propia nota de que hay una mina. No hacen falta para ganar, pero ayudan a contar. Cava la casilla verde.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, so that is a mine. Put a flag on it, and you cannot dig it by mistake.</source>
        <translation>Este 1 toca una sola casilla tapada, así que es una mina. Ponle una bandera y no podrás cavarla por error.</translation>
    </message>
    <message>
        <source>This 1 now has its flag, so its other tile is safe. Dig it.</source>
        <translation>Este 1 ya tiene su bandera, así que su otra casilla es segura. Cávala.</translation>
    </message>
    <message>
        <source>Now do the rest yourself. Point at a number to see which tiles it counts, and how many flags it still needs.</source>
        <translation>Haz tú el resto. Señala un número para ver qué casillas cuenta y cuántas banderas le faltan.</translation>
    </message>
    <message>
        <source>The upper 1 puts one mine in A, and the left 1 puts one in B. That fills the 2, so its last tile is safe.</source>
        <translation>El 1 de arriba pone una mina en A, y el 1 de la izquierda, una en B. Eso completa el 2, así que su última casilla es segura.</translation>
    </message>
    <message>
        <source>Suppose that A is a mine. Take the pencil and choose A twice. Mark what follows from the nearest 1 and the 4. If a number breaks, A must be safe.</source>
        <translation>Supón que A es una mina. Toma el lápiz y elige A dos veces. Marca lo que se deduce del 1 más cercano y del 4. Si un número falla, A es segura.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Flying Colours</source>
        <translation>A todo color</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>Dando un rodeo</translation>
    </message>
    <message>
        <source>Mind the Bump</source>
        <translation>Ojo al choque</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>La otra cara</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Pensándolo bien</translation>
    </message>
    <message>
        <source>One Odd, One Even</source>
        <translation>Pares y nones</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Las cuatro esquinas</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Luces fuera</translation>
    </message>
    <message>
        <source>Nordic Cross</source>
        <translation>Cruz nórdica</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazoncito</translation>
    </message>
    <message>
        <source>Half in the Dark</source>
        <translation>A media luz</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Cruz de San Andrés</translation>
    </message>
    <message>
        <source>Stars and Stripes</source>
        <translation>Barras y estrellas</translation>
    </message>
    <message>
        <source>Smile in the Fog</source>
        <translation>Sonrisa en la niebla</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>La mirilla</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Visitor from Space</source>
        <translation>Visita del espacio</translation>
    </message>
    <message>
        <source>Buried Crown</source>
        <translation>Corona enterrada</translation>
    </message>
    <message>
        <source>Night Butterfly</source>
        <translation>Mariposa nocturna</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Línea de falla</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Quedarse en blanco</translation>
    </message>
    <message>
        <source>The Devil&apos;s Chessboard</source>
        <translation>El ajedrez del diablo</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Como una patena</translation>
    </message>
    <message>
        <source>One Is Enough</source>
        <translation>Con uno basta</translation>
    </message>
    <message>
        <source>One, One</source>
        <translation>Uno, uno</translation>
    </message>
    <message>
        <source>One, Two</source>
        <translation>Uno, dos</translation>
    </message>
    <message>
        <source>One, Two, One</source>
        <translation>Uno, dos, uno</translation>
    </message>
    <message>
        <source>One, Two, Two, One</source>
        <translation>Uno, dos, dos, uno</translation>
    </message>
    <message>
        <source>Count What Is Left</source>
        <translation>Echa cuentas</translation>
    </message>
    <message>
        <source>What If?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>San Valentín</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>¡Sonríe!</translation>
    </message>
    <message>
        <source>Raise the Flag</source>
        <translation>Iza la bandera</translation>
    </message>
    <message>
        <source>Wishing Star</source>
        <translation>Pide un deseo</translation>
    </message>
    <message>
        <source>New Broom</source>
        <translation>Escoba nueva barre bien</translation>
    </message>
    <message>
        <source>Anchors Aweigh</source>
        <translation>Leven anclas</translation>
    </message>
    <message>
        <source>Fire Button</source>
        <translation>Botón de disparo</translation>
    </message>
    <message>
        <source>Lift-Off</source>
        <translation>Despegue</translation>
    </message>
    <message>
        <source>Close Encounter</source>
        <translation>Encuentro cercano</translation>
    </message>
    <message>
        <source>Extra Large</source>
        <translation>Talla XL</translation>
    </message>
    <message>
        <source>Spider in the Corner</source>
        <translation>La araña del rincón</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino de viento</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Mancha de tinta</translation>
    </message>
    <message>
        <source>Magic Carpet</source>
        <translation>Alfombra mágica</translation>
    </message>
    <message>
        <source>Topsy-Turvy</source>
        <translation>Patas arriba</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Hasta debajo de las piedras</translation>
    </message>
    <message>
        <source>The Devil&apos;s Doormat</source>
        <translation>El felpudo del diablo</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Callejón sin salida</translation>
    </message>
    <message>
        <source>Hemmed In</source>
        <translation>Sin escapatoria</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Two Strays</source>
        <translation>Dos sueltas</translation>
    </message>
    <message>
        <source>Light and Dark</source>
        <translation>Claras y oscuras</translation>
    </message>
    <message>
        <source>Try Before You Flip</source>
        <translation>Prueba antes de invertir</translation>
    </message>
    <message>
        <source>On Your Own</source>
        <translation>Por tu cuenta</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Peine</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Media luna</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>Llavín</translation>
    </message>
    <message>
        <source>Two Islands</source>
        <translation>Dos islas</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera de mano</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Pajarita</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>Pececito</translation>
    </message>
    <message>
        <source>Cellar Stairs</source>
        <translation>La escalera del sótano</translation>
    </message>
    <message>
        <source>Set Sail</source>
        <translation>A toda vela</translation>
    </message>
    <message>
        <source>Cat in the Night</source>
        <translation>Gato en la noche</translation>
    </message>
    <message>
        <source>Cut to Shape</source>
        <translation>Recortables</translation>
    </message>
    <message>
        <source>Cornerstone</source>
        <translation>Piedra angular</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>Escaleras arriba</translation>
    </message>
    <message>
        <source>This Way</source>
        <translation>Por aquí</translation>
    </message>
    <message>
        <source>Home, Sweet Home</source>
        <translation>Hogar, dulce hogar</translation>
    </message>
    <message>
        <source>Catch of the Day</source>
        <translation>La pesca del día</translation>
    </message>
    <message>
        <source>Cut Diamond</source>
        <translation>Diamante tallado</translation>
    </message>
    <message>
        <source>Tea Break</source>
        <translation>La hora del té</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Seta venenosa</translation>
    </message>
    <message>
        <source>Under Lock and Key</source>
        <translation>Bajo llave</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <translation>Siempre verde</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Las arenas del tiempo</translation>
    </message>
    <message>
        <source>Plain Sailing</source>
        <translation>Viento en popa</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Siete vidas</translation>
    </message>
    <message>
        <source>Things That Go Bump</source>
        <translation>Ruidos en la noche</translation>
    </message>
    <message>
        <source>Silverware</source>
        <translation>La copa</translation>
    </message>
    <message>
        <source>Slow and Steady</source>
        <translation>Sin prisa pero sin pausa</translation>
    </message>
    <message>
        <source>King of the Castle</source>
        <translation>El rey del castillo</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Ave nocturna</translation>
    </message>
    <message>
        <source>Through the Looking Glasses</source>
        <translation>A través de las gafas</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>De isla en isla</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>Primera nevada</translation>
    </message>
    <message>
        <source>Alas, Poor Yorick</source>
        <translation>¡Ay, pobre Yorick!</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Pisa una casilla roja y se vuelve azul. Si no queda ninguna roja, ganas.</translation>
    </message>
    <message>
        <source>You cannot step on blue, not even on your own trail. Go round.</source>
        <translation>No puedes pisar el azul, ni siquiera tu propio rastro. Da un rodeo.</translation>
    </message>
    <message>
        <source>A red square with only one way in must come last. Take the corners on your way, or you will strand them.</source>
        <translation>Una casilla roja con una sola entrada debe ser la última. Recoge las esquinas de paso, o quedarán aisladas.</translation>
    </message>
    <message>
        <source>Nothing but blue round you? Flip! Red and blue swap everywhere but under you, so the wall becomes a path.</source>
        <translation>¿Solo hay azul a tu alrededor? ¡Invierte! Rojo y azul se cambian, salvo bajo tus pies, y el muro se vuelve camino.</translation>
    </message>
    <message>
        <source>Either colour will do. Here the blue squares are the easier sweep: flip first, and take those.</source>
        <translation>Vale cualquiera de los dos colores. Aquí es más fácil recorrer las azules: invierte primero y ve a por ellas.</translation>
    </message>
    <message>
        <source>To fetch reds that you cannot reach: flip, walk along beside them, and flip again. Your trail is now red. Pick them up on the way back.</source>
        <translation>Para llegar a rojas fuera de tu alcance: invierte, camina junto a ellas e invierte otra vez. Tu rastro ya es rojo. Recógelas a la vuelta.</translation>
    </message>
    <message>
        <source>Join strays with a trail. Flip, step right and up, and flip again: all the red now lies in one line.</source>
        <translation>Une las casillas sueltas con un rastro. Invierte, ve a la derecha y arriba, e invierte otra vez: todo el rojo queda en una cadena.</translation>
    </message>
    <message>
        <source>White hides red or blue: step towards it to find out. Bumping into blue costs no move, and shows you its colour.</source>
        <translation>El blanco oculta rojo o azul: avanza hacia él para saberlo. Chocar con el azul no cuesta jugadas y te muestra su color.</translation>
    </message>
    <message>
        <source>Bumps are free, and flips are not. Try the white squares beside you first, and flip when you are hemmed in.</source>
        <translation>Chocar es gratis; invertir, no. Prueba primero las blancas de al lado e invierte cuando no puedas moverte.</translation>
    </message>
    <message>
        <source>Stuck? Suppose that a tile is a mine, and follow the numbers. If one of them cannot be met, that tile is safe.</source>
        <translation>¿Sin salida? Supón que una casilla es una mina y sigue los números. Si alguno no se puede cumplir, esa casilla es segura.</translation>
    </message>
    <message>
        <source>The open numbers are clues, and logic alone leads on from them. Look for a number that touches only as many covered tiles as it needs mines.</source>
        <translation>Los números abiertos vienen dados, y a partir de ellos basta la lógica. Busca un número que toque solo tantas casillas tapadas como minas necesita.</translation>
    </message>
    <message>
        <source>A hole is no part of the board and hides no mine, so a number beside one has fewer tiles to count.</source>
        <translation>Un hueco no es parte del tablero ni esconde una mina, así que un número a su lado cuenta menos casillas.</translation>
    </message>
    <message>
        <source>From here on, one number is not always enough. Compare two that share tiles.</source>
        <translation>A partir de aquí no siempre basta un número. Compara dos que compartan casillas.</translation>
    </message>
    <message>
        <source>Over the Moon</source>
        <translation>En la luna</translation>
    </message>
    <message>
        <source>Keep what is left to do, red and white, in one piece. Once you see it all, clear the easier colour.</source>
        <translation>Mantén de una pieza lo que queda, rojo y blanco. Cuando lo veas todo, despeja el color más fácil.</translation>
    </message>
    <message>
        <source>Look, Then Tidy</source>
        <translation>Mira y luego ordena</translation>
    </message>
    <message>
        <source>Tidying Up</source>
        <translation>A ordenar</translation>
    </message>
    <message>
        <source>Dig the Safe Tiles</source>
        <translation>Cava las casillas seguras</translation>
    </message>
    <message>
        <source>Corners Count</source>
        <translation>Las esquinas cuentan</translation>
    </message>
    <message>
        <source>Plant a Flag</source>
        <translation>Pon una bandera</translation>
    </message>
    <message>
        <source>Two Groups</source>
        <translation>Dos grupos</translation>
    </message>
    <message>
        <source>Paper Boat</source>
        <translation>Barquito de papel</translation>
    </message>
    <message>
        <source>Little Bell</source>
        <translation>Campanilla</translation>
    </message>
    <message>
        <source>Odd Sock</source>
        <translation>Calcetín suelto</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Por los aires</translation>
    </message>
    <message>
        <source>Rainy Day</source>
        <translation>Día de lluvia</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Una manzana al día</translation>
    </message>
    <message>
        <source>Dog&apos;s Dinner</source>
        <translation>La cena del perro</translation>
    </message>
    <message>
        <source>Bright Idea</source>
        <translation>Idea luminosa</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Chistera</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Patito de goma</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Prickly Customer</source>
        <translation>Un tipo espinoso</translation>
    </message>
    <message>
        <source>Whale of a Time</source>
        <translation>Ballena a la vista</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Trébol de la suerte</translation>
    </message>
    <message>
        <source>Knight&apos;s Move</source>
        <translation>Salto del caballo</translation>
    </message>
    <message>
        <source>Missing Piece</source>
        <translation>La pieza que falta</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Engranaje</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Crab Walk</source>
        <translation>Paso de cangrejo</translation>
    </message>
    <message>
        <source>The Elephant in the Room</source>
        <translation>El elefante en la habitación</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Mascarada</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>El ocho</translation>
    </message>
    <message>
        <source>Bats in the Belfry</source>
        <translation>Murciélagos en el campanario</translation>
    </message>
    <message>
        <source>A hidden board has two parts. First try every white square. Then tidy up the red that is left.</source>
        <translation>Un tablero oculto tiene dos partes. Primero prueba cada casilla blanca. Luego recoge el rojo que quede.</translation>
    </message>
    <message>
        <source>Try every white square yourself. To tidy up, join the reds that lie alone by a trail between two flips.</source>
        <translation>Prueba tú cada casilla blanca. Para ordenar, une las rojas sueltas con un rastro entre dos inversiones.</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. A number tells how many mines it touches.</source>
        <translation>Algunas casillas esconden minas. Cava todas las demás y ganas. Un número dice cuántas minas toca.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too.</source>
        <translation>Un número cuenta las minas de las ocho casillas que lo rodean, también las de las esquinas.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. You do not need flags to win, but they help you count.</source>
        <translation>Una bandera es tu propia nota de que hay una mina. No hacen falta para ganar, pero ayudan a contar.</translation>
    </message>
    <message>
        <source>Two rules go a long way. A number with just enough covered tiles has a mine under each. A number that has its mines has only safe tiles left.</source>
        <translation>Dos reglas dan para mucho. Si un número tiene justo las casillas tapadas que necesita, todas son minas. Si ya tiene sus minas, el resto es seguro.</translation>
    </message>
    <message>
        <source>A number puts its mines in the group of tiles that it touches. If two groups that share no tile fill a third number, its other tiles are safe.</source>
        <translation>Un número pone sus minas en el grupo de casillas que toca. Si dos grupos sin casillas comunes completan un tercer número, sus otras casillas son seguras.</translation>
    </message>
    <message>
        <source>When the numbers run out, count. Flag the mines that you know, and see how many are left for the other tiles.</source>
        <translation>Cuando los números no basten, cuenta. Marca las minas que conoces y mira cuántas quedan para las demás casillas.</translation>
    </message>
    <message>
        <source>From here on, two numbers are not always enough. Put the groups of several together, or suppose that a tile is a mine and see what follows.</source>
        <translation>Desde aquí, dos números no siempre bastan. Junta los grupos de varios, o supón que una casilla es una mina y mira qué se sigue.</translation>
    </message>
    <message>
        <source>From here on, you also need the count. When the numbers say no more, ask how many mines are left.</source>
        <translation>Desde aquí también hay que contar. Cuando los números no digan más, mira cuántas minas quedan.</translation>
    </message>
    <message>
        <source>The board is shaded like a chessboard. One trail can clear two strays if one is on light and one on dark, as these two are.</source>
        <translation>El tablero está sombreado como uno de ajedrez. Un rastro quita dos casillas sueltas si una es clara y la otra oscura.</translation>
    </message>
    <message>
        <source>Take two 1s in a row, from the edge. The outer 1&apos;s mine touches the inner 1 too, so the tile that only the inner 1 touches is safe.</source>
        <translation>Dos 1 seguidos desde el borde: la mina del exterior toca también al interior, así que la casilla que solo toca el interior es segura.</translation>
    </message>
    <message>
        <source>A 1 and a 2 share two tiles, which hold one mine at most. So the 2&apos;s third tile is a mine, and the 1&apos;s third tile is safe.</source>
        <translation>Un 1 y un 2 comparten dos casillas, con una mina como mucho. La tercera casilla del 2 es una mina, y la del 1 es segura.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-1, a mine lies straight under each 1, and the tile straight under the 2 is safe.</source>
        <translation>En una fila 1-2-1 hay una mina justo debajo de cada 1, y la casilla justo debajo del 2 es segura.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-2-1, a mine lies straight under each 2, and the tiles straight under the 1s are safe.</source>
        <translation>En una fila 1-2-2-1 hay una mina justo debajo de cada 2, y las casillas justo debajo de los 1 son seguras.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) too many</source>
        <translation>
            <numerusform>%n bandera de más</numerusform>
            <numerusform>%n banderas de más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>queda %n mina</numerusform>
            <numerusform>quedan %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n desliz</numerusform>
            <numerusform>%n deslices</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>A slip: that was a mine. It is flagged now, and you can play on.</source>
        <translation>Un desliz: eso era una mina. Ya tiene bandera y puedes seguir.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Undo, or restart.</source>
        <translation>Esta partida ya no se puede ganar. Deshaz o reinicia.</translation>
    </message>
    <message>
        <source>You are hemmed in. Flip, or undo.</source>
        <translation>No tienes salida. Invierte o deshaz.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Dig anywhere: the first dig always opens an area.</source>
        <translation>Cava donde quieras: la primera vez siempre se abre un claro.</translation>
    </message>
    <message>
        <source>Begin at the marked tile, which is safe.</source>
        <translation>Empieza por la casilla señalada, que es segura.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the ringed number(s).</source>
        <translation>
            <numerusform>Mira el número rodeado.</numerusform>
            <numerusform>Mira los números rodeados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Cuenta las minas que quedan.</translation>
    </message>
    <message numerus="yes">
        <source>Flag it/them.</source>
        <translation>
            <numerusform>Ponle una bandera.</numerusform>
            <numerusform>Ponles banderas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your flag there is wrong: take it off, and dig.</source>
        <translation>Tu bandera ahí está mal: quítala y cava.</translation>
    </message>
    <message numerus="yes">
        <source>Dig the green tile(s).</source>
        <translation>
            <numerusform>Cava la casilla verde.</numerusform>
            <numerusform>Cava las casillas verdes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the flag off the marked tile, and try it.</source>
        <translation>Quita la bandera de la casilla marcada y pruébala.</translation>
    </message>
    <message>
        <source>Try the marked tile.</source>
        <translation>Prueba la casilla marcada.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>No queda ninguna casilla segura por cavar.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message numerus="yes">
        <source>This %1 puts %n mine(s) in %2.</source>
        <translation>
            <numerusform>Este %1 pone %n mina en %2.</numerusform>
            <numerusform>Este %1 pone %n minas en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 now touches too many mines.</source>
        <translation>Este %1 toca ahora demasiadas minas.</translation>
    </message>
    <message>
        <source>This blank tile touches no mine.</source>
        <translation>Esta casilla vacía no toca ninguna mina.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its mine(s).</source>
        <translation>
            <numerusform>Este %n ya toca su mina.</numerusform>
            <numerusform>Este %n ya toca sus minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Este %1 necesita %n mina.</numerusform>
            <numerusform>Este %1 necesita %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n more mine(s).</source>
        <translation>
            <numerusform>Este %1 necesita %n mina más.</numerusform>
            <numerusform>Este %1 necesita %n minas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more mines than the board has.</source>
        <translation>Son más minas de las que tiene el tablero.</translation>
    </message>
    <message>
        <source>No mine is left to find on the whole board.</source>
        <translation>No queda ninguna mina por encontrar en todo el tablero.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %n mine(s) left to find.</source>
        <translation>
            <numerusform>En todo el tablero queda %n mina por encontrar.</numerusform>
            <numerusform>En todo el tablero quedan %n minas por encontrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n in %1.</source>
        <translation>
            <numerusform>Hay %n en %1.</numerusform>
            <numerusform>Hay %n en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n in %1.</source>
        <translation>
            <numerusform>Hay al menos %n en %1.</numerusform>
            <numerusform>Hay al menos %n en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at most %n in %1.</source>
        <translation>
            <numerusform>Hay como mucho %n en %1.</numerusform>
            <numerusform>Hay como mucho %n en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other tile is left for a mine.</source>
        <translation>No queda otra casilla para una mina.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left outside %1.</source>
        <translation>
            <numerusform>Solo queda %n casilla fuera de %1.</numerusform>
            <numerusform>Solo quedan %n casillas fuera de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left outside %1.</source>
        <translation>
            <numerusform>Solo le queda %n casilla fuera de %1.</numerusform>
            <numerusform>Solo le quedan %n casillas fuera de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left.</source>
        <translation>
            <numerusform>Solo queda %n casilla.</numerusform>
            <numerusform>Solo quedan %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches only %n covered tile(s).</source>
        <translation>
            <numerusform>Solo toca %n casilla tapada.</numerusform>
            <numerusform>Solo toca %n casillas tapadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left.</source>
        <translation>
            <numerusform>Solo le queda %n casilla.</numerusform>
            <numerusform>Solo le quedan %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Así que %1 tiene %n mina.</numerusform>
            <numerusform>Así que %1 tiene %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Así que %1 tiene como mucho %n mina.</numerusform>
            <numerusform>Así que %1 tiene como mucho %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at least %n mine(s).</source>
        <translation>
            <numerusform>Así que %1 tiene al menos %n mina.</numerusform>
            <numerusform>Así que %1 tiene al menos %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So that tile is a mine/those tiles are mines.</source>
        <translation>
            <numerusform>Así que esa casilla es una mina.</numerusform>
            <numerusform>Así que esas casillas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Así que la otra casilla es segura.</numerusform>
            <numerusform>Así que las otras casillas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Así que su otra casilla es segura.</numerusform>
            <numerusform>Así que sus otras casillas son seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so %1 is safe after all.</source>
        <translation>Eso no puede ser, así que %1 es segura.</translation>
    </message>
    <message>
        <source>That cannot be, so %1 is a mine after all.</source>
        <translation>Eso no puede ser, así que %1 es una mina.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Los números rodeados no comparten casillas. Suma lo que les falta: %1 tiene %n mina.</numerusform>
            <numerusform>Los números rodeados no comparten casillas. Suma lo que les falta: %1 tiene %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Los números rodeados tocan todas las casillas de %1. Suma lo que les falta: %1 tiene como mucho %n mina.</numerusform>
            <numerusform>Los números rodeados tocan todas las casillas de %1. Suma lo que les falta: %1 tiene como mucho %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ringed number touches only as many covered tiles as it needs mines. So those tiles are mines.</source>
        <translation>Cada número rodeado toca solo tantas casillas tapadas como minas necesita. Así que esas casillas son minas.</translation>
    </message>
    <message>
        <source>Suppose that %1 is safe, and see what would follow.</source>
        <translation>Supón que %1 es segura y mira qué se seguiría.</translation>
    </message>
    <message>
        <source>Suppose that %1 is a mine, and see what would follow.</source>
        <translation>Supón que %1 es una mina y mira qué se seguiría.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is safe however the mines lie.</source>
        <translation>No se halló una razón corta, pero la casilla marcada es segura estén como estén las minas.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is a mine however the others lie.</source>
        <translation>No se halló una razón corta, pero la casilla marcada es una mina estén como estén las demás.</translation>
    </message>
    <message>
        <source>The upper ringed number has all its mines.</source>
        <translation>El número rodeado de arriba ya tiene todas sus minas.</translation>
    </message>
    <message>
        <source>The lower ringed number has all its mines.</source>
        <translation>El número rodeado de abajo ya tiene todas sus minas.</translation>
    </message>
    <message>
        <source>The left ringed number has all its mines.</source>
        <translation>El número rodeado de la izquierda ya tiene todas sus minas.</translation>
    </message>
    <message>
        <source>The right ringed number has all its mines.</source>
        <translation>El número rodeado de la derecha ya tiene todas sus minas.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves the other only %n tile(s).</source>
        <translation>
            <numerusform>Eso deja al otro solo %n casilla.</numerusform>
            <numerusform>Eso deja al otro solo %n casillas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Next: up.</source>
        <translation>Ahora: arriba.</translation>
    </message>
    <message>
        <source>Next: down.</source>
        <translation>Ahora: abajo.</translation>
    </message>
    <message>
        <source>Next: left.</source>
        <translation>Ahora: izquierda.</translation>
    </message>
    <message>
        <source>Next: right.</source>
        <translation>Ahora: derecha.</translation>
    </message>
    <message>
        <source>Next: flip.</source>
        <translation>Ahora: invierte.</translation>
    </message>
    <message>
        <source>Keep to the path.</source>
        <translation>Sigue el camino.</translation>
    </message>
    <message>
        <source>You are hemmed in, so flip first.</source>
        <translation>No puedes moverte, así que invierte primero.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest win takes %n more move(s).</source>
        <translation>
            <numerusform>La victoria más corta requiere %n jugada más.</numerusform>
            <numerusform>La victoria más corta requiere %n jugadas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s).</source>
        <translation>
            <numerusform>Puedes ganar en %n jugada más.</numerusform>
            <numerusform>Puedes ganar en %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Este tablero no se puede ganar.</translation>
    </message>
    <message>
        <source>Picture it as a chessboard, light at the top left, and count blue on light and red on dark, leaving out the player&apos;s square.</source>
        <translation>Imagínalo como un tablero de ajedrez, con una casilla clara arriba a la izquierda, y cuenta las azules sobre claro y las rojas sobre oscuro, sin la del jugador.</translation>
    </message>
    <message>
        <source>That makes %1. A step keeps the count and a flip only swaps it with %2.</source>
        <translation>El total es %1. Un paso no lo cambia, y una inversión solo lo alterna con %2.</translation>
    </message>
    <message>
        <source>The shown squares make %1 and the hidden ones can bring it to %2 at most. No step or flip brings it nearer to a win.</source>
        <translation>Las casillas visibles suman %1 y las ocultas pueden subir el total a %2 como mucho. Ningún paso ni inversión lo acerca a la victoria.</translation>
    </message>
    <message>
        <source>A win needs a count from %1 to %2.</source>
        <translation>Para ganar hace falta un total de %1 a %2.</translation>
    </message>
    <message>
        <source>You are hemmed in: flip, and the blue squares round you become red.</source>
        <translation>No puedes moverte: invierte, y las azules que te rodean se volverán rojas.</translation>
    </message>
    <message>
        <source>Every other square is red, so a flip wins.</source>
        <translation>Todas las demás casillas son rojas, así que invertir gana.</translation>
    </message>
    <message>
        <source>Try this white square: even a bump tells its colour.</source>
        <translation>Prueba esta casilla blanca: hasta un choque revela su color.</translation>
    </message>
    <message>
        <source>Get ready to try the white square at the end of this path.</source>
        <translation>Este camino lleva a la próxima casilla blanca que conviene probar.</translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue in one sweep.</source>
        <translation>
            <numerusform>Vuelve azul esta %n casilla roja.</numerusform>
            <numerusform>Vuelve azules estas %n casillas rojas de una pasada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue. That leaves no red square on its own.</source>
        <translation>
            <numerusform>Vuelve azul %n casilla roja. Así no queda ninguna roja aislada.</numerusform>
            <numerusform>Vuelve azules estas %n casillas rojas. Así no queda ninguna roja aislada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves get ready, and then sweep %n square(s).</source>
        <translation>
            <numerusform>Estos movimientos preparan y luego barren %n casilla.</numerusform>
            <numerusform>Estos movimientos preparan y luego barren %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two marked red squares lie on their own. Walk between two flips, and your trail joins them in red.</source>
        <translation>Las dos casillas rojas marcadas están aisladas. Camina entre dos inversiones y tu rastro las unirá en rojo.</translation>
    </message>
    <message numerus="yes">
        <source>These moves fetch the marked red square(s) that lie(s) alone.</source>
        <translation>
            <numerusform>Estas jugadas recogen la casilla roja marcada, que está aislada.</numerusform>
            <numerusform>Estas jugadas recogen las casillas rojas marcadas, que están aisladas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves leave no red square.</source>
        <translation>Estas jugadas no dejan ninguna casilla roja.</translation>
    </message>
    <message>
        <source>No quick gain is near. These moves begin a longer plan.</source>
        <translation>No hay ganancia rápida cerca. Estas jugadas inician un plan más largo.</translation>
    </message>
    <message>
        <source>No square is red: this is a win.</source>
        <translation>No queda ninguna casilla roja: es una victoria.</translation>
    </message>
</context>
<context>
    <name>flagday::OneWindow</name>
    <message>
        <source>Flag Day is already open with the data folder %1, but does not answer. This goes on by itself as soon as it answers or is closed.</source>
        <translation>Flag Day ya está abierto con la carpeta de datos %1, pero no responde. Esto seguirá solo en cuanto responda o se cierre.</translation>
    </message>
    <message>
        <source>The data folder %1 is in use on the computer %2. Flag Day will start by itself when it is closed there, or a minute after that computer has stopped.</source>
        <translation>La carpeta de datos %1 está en uso en el equipo %2. Flag Day se iniciará solo cuando se cierre allí, o un minuto después de que ese equipo se detenga.</translation>
    </message>
</context>
<context>
    <name>flagday::cli::Cli</name>
    <message>
        <source>The option --%1 needs a value such as %2.</source>
        <translation>La opción --%1 necesita un valor como %2.</translation>
    </message>
    <message>
        <source>Name the format by the output&apos;s extension or with --to: %1.</source>
        <translation>Indica el formato con la extensión de la salida o con --to: %1.</translation>
    </message>
    <message>
        <source>Write a board in another format, and say what that drops.</source>
        <translation>Escribe un tablero en otro formato e indica qué se pierde.</translation>
    </message>
    <message>
        <source>A file whose extension names the format, or - with --to.</source>
        <translation>Un archivo cuya extensión indica el formato, o - con --to.</translation>
    </message>
    <message>
        <source>The game must be rwb or sweeper.</source>
        <translation>El juego debe ser rwb o sweeper.</translation>
    </message>
    <message>
        <source>This game has no mines.</source>
        <translation>Este juego no tiene minas.</translation>
    </message>
    <message>
        <source>Deal boards, and print a share code for each.</source>
        <translation>Reparte tableros y muestra el código para compartir de cada uno.</translation>
    </message>
    <message>
        <source>rwb or sweeper.</source>
        <translation>rwb o sweeper.</translation>
    </message>
    <message>
        <source>Width and height. Required.</source>
        <translation>Ancho y alto. Obligatorio.</translation>
    </message>
    <message>
        <source>A number. The same seed deals the same boards.</source>
        <translation>Un número. La misma semilla reparte los mismos tableros.</translation>
    </message>
    <message>
        <source>How many boards.</source>
        <translation>Cuántos tableros.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Works with boards of Red, White and Blue and of Sweeper.</source>
        <translation>Trabaja con tableros de Red, White and Blue y de Sweeper.</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Muestra las opciones de un comando.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a request that can&apos;t be met, 2 wrong usage.</source>
        <translation>Código de salida: 0 hecho, 1 entrada errónea o petición imposible, 2 uso incorrecto.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Describe a board, or each board of a pack.</source>
        <translation>Describe un tablero, o cada tablero de una colección.</translation>
    </message>
    <message>
        <source>A file, - for standard input, or a share code, game ID or link.</source>
        <translation>Un archivo, - para la entrada estándar, o un código para compartir, ID de partida o enlace.</translation>
    </message>
    <message>
        <source>Take only this board of a pack, counted from 1.</source>
        <translation>Toma solo este tablero de una colección, contando desde 1.</translation>
    </message>
    <message>
        <source>There is no board %1: the last is number %2.</source>
        <translation>No hay tablero %1: el último es el número %2.</translation>
    </message>
    <message>
        <source>This is a pack. Pick one of its boards with --board.</source>
        <translation>Esto es una colección. Elige uno de sus tableros con --board.</translation>
    </message>
    <message>
        <source>Print JSON, an object a line.</source>
        <translation>Escribe JSON, un objeto por línea.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Name a command. flagday-cli --help lists them.</source>
        <translation>Indica un comando. flagday-cli --help los enumera.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. flagday-cli --help lists them.</source>
        <translation>No existe el comando «%1». flagday-cli --help los enumera.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>No se puede escribir la salida.</translation>
    </message>
    <message>
        <source>A .mine file, or - for standard input. Flags are not trusted.</source>
        <translation>Un archivo .mine, o - para la entrada estándar. Las banderas no se dan por buenas.</translation>
    </message>
    <message>
        <source>The TV standard must be pal or ntsc.</source>
        <translation>La norma de TV debe ser pal o ntsc.</translation>
    </message>
    <message>
        <source>The option --frames needs a number from 1 to %1.</source>
        <translation>La opción --frames necesita un número de 1 a %1.</translation>
    </message>
    <message>
        <source>The PNG file to write. Required.</source>
        <translation>El archivo PNG que se escribirá. Obligatorio.</translation>
    </message>
    <message>
        <source>The TV standard. By default, PAL.</source>
        <translation>La norma de TV. Por defecto, PAL.</translation>
    </message>
    <message>
        <source>How many frames a program runs for. By default, 30.</source>
        <translation>Cuántos fotogramas se ejecuta un programa. Por defecto, 30.</translation>
    </message>
    <message>
        <source>Write Atari colour codes as shades of grey.</source>
        <translation>Escribe los códigos de color de Atari como tonos de gris.</translation>
    </message>
    <message>
        <source>Solve a board, or each board of a pack.</source>
        <translation>Resuelve un tablero, o cada tablero de una colección.</translation>
    </message>
    <message>
        <source>Numbers: %1</source>
        <translation>Números: %1</translation>
    </message>
    <message>
        <source>Known mines: %1</source>
        <translation>Minas conocidas: %1</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minas: %1</translation>
    </message>
    <message>
        <source>Safe: %1</source>
        <translation>Seguras: %1</translation>
    </message>
    <message>
        <source>Safest: %1</source>
        <translation>La más segura: %1</translation>
    </message>
    <message>
        <source>From this start the board needs no guess.</source>
        <translation>Desde esta salida no hace falta adivinar.</translation>
    </message>
    <message>
        <source>From this start the board needs a guess.</source>
        <translation>Desde esta salida hace falta adivinar.</translation>
    </message>
    <message>
        <source>Whether this board needs a guess is undecided.</source>
        <translation>No se ha podido decidir si en este tablero hace falta adivinar.</translation>
    </message>
    <message>
        <source>The board names no start, so the best one is taken.</source>
        <translation>El tablero no indica salida, así que se toma la mejor.</translation>
    </message>
    <message>
        <source>Dig at %1 (column, row).</source>
        <translation>Cava en %1 (columna, fila).</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>The deal must be fair, random or open.</source>
        <translation>El reparto debe ser fair, random u open.</translation>
    </message>
    <message>
        <source>This game has no such deal.</source>
        <translation>Este juego no tiene ese reparto.</translation>
    </message>
    <message>
        <source>A fair board (default) can be won without luck. An open one, for rwb, is fair and shows every colour.</source>
        <translation>Un tablero justo (predeterminado) se gana sin suerte. Uno abierto, para rwb, es justo y muestra todos los colores.</translation>
    </message>
    <message>
        <source>Play Red, White and Blue without knowing the hidden colours.</source>
        <translation>Jugar a Red, White and Blue sin conocer los colores ocultos.</translation>
    </message>
    <message>
        <source>The board&apos;s clues are open.</source>
        <translation>Las casillas dadas del tablero están abiertas.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Apuesta: %1</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partida no ha terminado.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partida está ganada.</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>La partida está perdida.</translation>
    </message>
    <message>
        <source>This is a board, and not a replay.</source>
        <translation>Esto es un tablero, no una repetición.</translation>
    </message>
    <message>
        <source>Judge every move of a replay, and give its figures.</source>
        <translation>Juzga cada jugada de una repetición y da sus cifras.</translation>
    </message>
    <message>
        <source>A replay of ours, or an AVF, EVF, RAWVF, RMV or MVF file.</source>
        <translation>Una repetición propia o un archivo AVF, EVF, RAWVF, RMV o MVF.</translation>
    </message>
    <message>
        <source>Sweeper: play on what is in sight, and guess where it must.</source>
        <translation>Sweeper: juega con lo que se ve y apuesta cuando hace falta.</translation>
    </message>
    <message>
        <source>The option --guess is only for Sweeper boards.</source>
        <translation>La opción --guess es solo para tableros de Sweeper.</translation>
    </message>
    <message>
        <source>Write both whole games for the Atari, with each input as a pack.</source>
        <translation>Escribe los dos juegos completos para el Atari, con cada entrada como colección.</translation>
    </message>
    <message>
        <source>A bootable .atr disk image, or one .xex program.</source>
        <translation>Una imagen de disco .atr de arranque, o un programa .xex.</translation>
    </message>
    <message>
        <source>List the certain cells of a Sweeper position, or give its best guess.</source>
        <translation>Lista las casillas ciertas de una posición de Sweeper o da su mejor apuesta.</translation>
    </message>
    <message>
        <source>Sweeper&apos;s mines. By default, about one cell in six.</source>
        <translation>Las minas de Sweeper. Por defecto, más o menos una de cada seis casillas.</translation>
    </message>
    <message>
        <source>The start cell, from 0,0 at the top left.</source>
        <translation>La casilla de salida, desde 0,0 arriba a la izquierda.</translation>
    </message>
    <message>
        <source>Print the exact chance of a mine in each hidden cell of a Sweeper position.</source>
        <translation>Muestra la probabilidad exacta de mina en cada casilla oculta de una posición de Sweeper.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>No queda ninguna casilla segura por cavar.</translation>
    </message>
    <message>
        <source>Only a fair deal of Sweeper has a grade.</source>
        <translation>Solo un reparto justo de Sweeper tiene grado.</translation>
    </message>
    <message>
        <source>The hardest reasoning that a Sweeper board needs.</source>
        <translation>El razonamiento más difícil que exige un tablero de Sweeper.</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>Mira %1</translation>
    </message>
    <message>
        <source>No tile is certainly safe; the safest has a mine chance of %L1%.</source>
        <translation>Ninguna casilla es segura con certeza; la más segura tiene un %L1 % de probabilidad de mina.</translation>
    </message>
    <message>
        <source>Draw the Atari screen of a board, or run an .xex or .atr file and draw its screen.</source>
        <translation>Dibuja la pantalla Atari de un tablero, o ejecuta un archivo .xex o .atr y dibuja su pantalla.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AboutPage</name>
    <message>
        <source>About Flag Day</source>
        <translation>Acerca de Flag Day</translation>
    </message>
    <message>
        <source>Flag Day %1 brings two Atari 8-bit puzzles to the desktop.</source>
        <translation>Flag Day %1 trae al escritorio dos rompecabezas de los Atari de 8 bits.</translation>
    </message>
    <message>
        <source>The games are their authors&apos; ideas. The code, art, sounds and levels here are this project&apos;s own, and free under the MIT licence. Atari is a trademark of its owner, which has no part in this project.</source>
        <translation>Los juegos son idea de sus autores. El código, los gráficos, los sonidos y los niveles son propios de este proyecto, y libres bajo la licencia MIT. Atari es una marca de su propietario, que no participa en este proyecto.</translation>
    </message>
    <message>
        <source>Your scores, boards and settings are in %1</source>
        <translation>Tus puntuaciones, tableros y ajustes están en %1</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is free under the GNU LGPL, version 3. The source of Qt and of every other library in a download is Debian 12&apos;s, at sources.debian.org.</source>
        <translation>Hecho con Qt %1, libre bajo la GNU LGPL, versión 3. El código de Qt y de las demás bibliotecas de una descarga es el de Debian 12, en sources.debian.org.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Announcer</name>
    <message>
        <source>%1, on</source>
        <translation>%1, activado</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, desactivado</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AtariPage</name>
    <message>
        <source>Try on Atari</source>
        <translation>Probar en Atari</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Keep Fire down</source>
        <translation>Mantener disparo</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>The Atari has stopped</source>
        <translation>El Atari se ha detenido</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Ver por dentro</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>A gamepad works too, and so do the direction keys, with %1 to fire. %2, %3 and %4 are START, SELECT and OPTION.</source>
        <translation>También sirve un mando, o las teclas de dirección con %1 para disparar. %2, %3 y %4 son START, SELECT y OPTION.</translation>
    </message>
    <message>
        <source>Press Esc again to switch the Atari off.</source>
        <translation>Pulsa Esc otra vez para apagar el Atari.</translation>
    </message>
    <message>
        <source>Console keys</source>
        <translation>Teclas de consola</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Tecla Esc</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AttemptsPrompt</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Solved in an earlier version</source>
        <translation>Resuelto en una versión anterior</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, con ayuda</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, repetido</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Perdida tras %1</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Dejada tras %1</translation>
    </message>
    <message>
        <source>in an earlier version</source>
        <translation>en una versión anterior</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n desliz</numerusform>
            <numerusform>%n deslices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n adivinanza</numerusform>
            <numerusform>%n adivinanzas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>other help</source>
        <translation>otra ayuda</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BackupCommands</name>
    <message>
        <source>Flag Day backups</source>
        <translation>Copias de Flag Day</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se ha restaurado nada</translation>
    </message>
    <message>
        <source>The backup was restored</source>
        <translation>Se ha restaurado la copia</translation>
    </message>
    <message>
        <source>All but the settings was restored</source>
        <translation>Se ha restaurado todo salvo los ajustes</translation>
    </message>
    <message>
        <source>What it replaced is kept, and File &gt; Restore offers it.</source>
        <translation>Lo sustituido se conserva, y Archivo &gt; Restaurar lo ofrece.</translation>
    </message>
    <message>
        <source>Replace everything with this backup?</source>
        <translation>¿Sustituirlo todo por esta copia?</translation>
    </message>
    <message>
        <source>The backup of %1 holds %2.

It will replace your settings and all that is here now: %3. Those are backed up first.</source>
        <translation>La copia del %1 contiene %2.

Sustituirá tus ajustes y todo lo que hay ahora: %3. Antes se hará una copia de ello.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Choose a file, or one of these automatic backups.</source>
        <translation>Elige un archivo o una de estas copias automáticas.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Copiarlo todo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not every player was restored</source>
        <translation>No se restauraron todos los jugadores</translation>
    </message>
    <message>
        <source>Replace everything of %1 with this backup?</source>
        <translation>¿Sustituir todo lo de %1 por esta copia?</translation>
    </message>
    <message numerus="yes">
        <source>The backup of %1 holds %n player(s).</source>
        <translation>
            <numerusform>La copia del %1 contiene %n jugador.</numerusform>
            <numerusform>La copia del %1 contiene %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in place of %2 here: %3.</source>
        <translation>%1, en lugar de %2: %3.</translation>
    </message>
    <message>
        <source>%1, who is new here: %2.</source>
        <translation>%1, que aquí es nuevo: %2.</translation>
    </message>
    <message>
        <source>Whatever is replaced is backed up first, and other players stay as they are.</source>
        <translation>Antes se hace una copia de lo que se sustituye, y los demás jugadores no cambian.</translation>
    </message>
    <message>
        <source>Restore these players?</source>
        <translation>¿Restaurar estos jugadores?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardCell</name>
    <message>
        <source>Moves the cursor here</source>
        <translation>Mueve el cursor aquí</translation>
    </message>
    <message>
        <source>Digs, steps or paints here</source>
        <translation>Cava, pisa o pinta aquí</translation>
    </message>
    <message>
        <source>Flags, flips or erases</source>
        <translation>Pone bandera, invierte o borra</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardKeys</name>
    <message>
        <source>Keys for screen readers</source>
        <translation>Teclas para lectores de pantalla</translation>
    </message>
    <message>
        <source>%1 says the status.</source>
        <translation>%1 dice el estado.</translation>
    </message>
    <message>
        <source>%1 says the neighbours.</source>
        <translation>%1 dice las vecinas.</translation>
    </message>
    <message>
        <source>%1 says the row.</source>
        <translation>%1 dice la fila.</translation>
    </message>
    <message>
        <source>%1 goes to an unfinished number.</source>
        <translation>%1 va a un número sin terminar.</translation>
    </message>
    <message>
        <source>%1 takes up the pencil.</source>
        <translation>%1 toma el lápiz.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 da una pista.</translation>
    </message>
    <message>
        <source>Shift with an arrow looks round without moving.</source>
        <translation>Mayús con una flecha mira alrededor sin moverse.</translation>
    </message>
    <message>
        <source>Home, End and the Page keys go to the edges.</source>
        <translation>Inicio, Fin y las teclas de página van a los bordes.</translation>
    </message>
    <message>
        <source>%1 opens the menu.</source>
        <translation>%1 abre el menú.</translation>
    </message>
    <message>
        <source>%1 lists these keys.</source>
        <translation>%1 enumera estas teclas.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardOpener</name>
    <message>
        <source>Open a board</source>
        <translation>Abrir un tablero</translation>
    </message>
    <message>
        <source>Copy a share code, a board or a board card first.</source>
        <translation>Copia primero un código, un tablero o una tarjeta.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPage</name>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPanel</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPicker</name>
    <message>
        <source>Add boards</source>
        <translation>Añadir tableros</translation>
    </message>
    <message>
        <source>Choose them in the order in which they are to be played.</source>
        <translation>Elígelos en el orden en que se van a jugar.</translation>
    </message>
    <message>
        <source>You have no boards yet. Design some and save them, and they will stand here.</source>
        <translation>Aún no tienes tableros. Diseña y guarda alguno, y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPrompts</name>
    <message>
        <source>Size of the board</source>
        <translation>Tamaño del tablero</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Relleno al azar</translation>
    </message>
    <message>
        <source>It covers the selection, or without one the whole board, and follows the symmetry.</source>
        <translation>Cubre la selección o, si no la hay, todo el tablero, y respeta la simetría.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>This board is not saved</source>
        <translation>Este tablero no está guardado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep as a draft</source>
        <translation>Dejar en borrador</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>If you keep your changes as a draft, they wait in My boards.</source>
        <translation>Si guardas los cambios como borrador, te esperan en Mis tableros.</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>¿Descartar los cambios?</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Ancla horizontal</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Ancla vertical</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Note for the player</source>
        <translation>Nota para quien juega</translation>
    </message>
    <message>
        <source>It is shown beside the board, and spoken.</source>
        <translation>Se muestra junto al tablero y se lee en voz alta.</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Mínimo de dadas</translation>
    </message>
    <message>
        <source>The mines and holes stay as they are, and no clue is left that could be spared.</source>
        <translation>Las minas y los huecos quedan igual, y no queda ninguna casilla dada que sobre.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Chooses new clues.</source>
        <translation>Elige nuevas casillas dadas.</translation>
    </message>
    <message>
        <source>Starts from the clues and the start that you placed.</source>
        <translation>Parte de las casillas dadas y del inicio que pusiste.</translation>
    </message>
    <message>
        <source>Find clues</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Discard the new changes</source>
        <translation>Descartar los cambios nuevos</translation>
    </message>
    <message>
        <source>Type a size</source>
        <translation>Escribe un tamaño</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Editing shows the layout, so later games on it count as assisted.</source>
        <translation>Editarlo revela su contenido, así que las próximas partidas contarán como jugadas con ayuda.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar una copia</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>You have seen this layout or had a hint on it, so games on it count as assisted.</source>
        <translation>Ya has visto su contenido o has recibido una pista, así que sus partidas cuentan como jugadas con ayuda.</translation>
    </message>
    <message>
        <source>This work has not been saved yet.</source>
        <translation>Este trabajo aún no se ha guardado.</translation>
    </message>
    <message>
        <source>These are unsaved changes to one of your boards.</source>
        <translation>Son cambios sin guardar en uno de tus tableros.</translation>
    </message>
    <message>
        <source>These are unsaved changes to %1.</source>
        <translation>Son cambios sin guardar en %1.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Añadir a una colección</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Probar en Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardTile</name>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>%L1% chance of a mine</source>
        <translation>%L1 % de probabilidad de mina</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>resaltada</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendada</translation>
    </message>
    <message>
        <source>must be a mine</source>
        <translation>tiene que ser una mina</translation>
    </message>
    <message>
        <source>would be safe</source>
        <translation>sería segura</translation>
    </message>
    <message>
        <source>would be a mine</source>
        <translation>sería una mina</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CarersLock</name>
    <message>
        <source>Lock Flag Day?</source>
        <translation>¿Bloquear Flag Day?</translation>
    </message>
    <message>
        <source>The lock has no keys. Give it some under Keys and gamepad.</source>
        <translation>El bloqueo no tiene teclas. Asígnalas en Teclas y mando.</translation>
    </message>
    <message>
        <source>Press %1 now to lock it. The same keys unlock it.</source>
        <translation>Pulsa %1 ahora para bloquear. Las mismas teclas desbloquean.</translation>
    </message>
    <message>
        <source>Flag Day is unlocked.</source>
        <translation>Flag Day está desbloqueado.</translation>
    </message>
    <message>
        <source>Lock…</source>
        <translation>Bloquear…</translation>
    </message>
    <message>
        <source>The lock hides the settings, quitting, deleting, and changes of player or of the way of playing. %1 unlocks it.</source>
        <translation>El bloqueo oculta los ajustes, salir, borrar y los cambios de jugador o de forma de jugar. %1 desbloquea.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day está bloqueado. %1 lo desbloquea.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Chapters</name>
    <message>
        <source>Warming up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Getting harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>Los más difíciles</translation>
    </message>
    <message>
        <source>Stepping and flipping</source>
        <translation>Pisar e invertir</translation>
    </message>
    <message>
        <source>Hidden squares</source>
        <translation>Casillas ocultas</translation>
    </message>
    <message>
        <source>Digging and flagging</source>
        <translation>Cavar y poner banderas</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonar</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. It was the last chapter of %3.</source>
        <translation>Aquí termina «%1», con %2. Era el último capítulo de %3.</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. The next chapter is “%3”.</source>
        <translation>Aquí termina «%1», con %2. El siguiente capítulo es «%3».</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandRows</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Forget your changes?</source>
        <translation>¿Olvidar tus cambios?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandTable</name>
    <message>
        <source>Playing</source>
        <translation>Al jugar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Compartir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisor</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ControlTree</name>
    <message>
        <source>%1, on</source>
        <translation>%1, activado</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, desactivado</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>De «%1» a «%2»</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CustomSizePrompt</name>
    <message>
        <source>Custom size</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>%1% of the tiles hide a mine. Expert has 21%.</source>
        <translation>El %1&#xa0;% de las casillas oculta una mina. En Experto, el 21&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CycleStrip</name>
    <message>
        <source>The line&apos;s cycles</source>
        <translation>Ciclos de la línea</translation>
    </message>
    <message>
        <source>Beam in the picture</source>
        <translation>Haz en la imagen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DailyCalendar</name>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Win one of today’s boards to begin a streak.</source>
        <translation>Gana uno de los tableros de hoy para empezar una racha.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semana del %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Short puzzles</source>
        <translation>Puzles cortos</translation>
    </message>
    <message>
        <source>Long boards</source>
        <translation>Tableros largos</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Design</name>
    <message>
        <source>This board cannot be played yet</source>
        <translation>Este tablero aún no se puede jugar</translation>
    </message>
    <message>
        <source>The board could not be saved</source>
        <translation>No se ha podido guardar el tablero</translation>
    </message>
    <message>
        <source>The library cannot be written to. Save the board as a file.</source>
        <translation>No se puede escribir en la biblioteca. Guarda el tablero como archivo.</translation>
    </message>
    <message>
        <source>Saved to your boards.</source>
        <translation>Guardado en tus tableros.</translation>
    </message>
    <message>
        <source>Save the board as a file</source>
        <translation>Guardar el tablero como archivo</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Archivo: %1</translation>
    </message>
    <message>
        <source>New board: Save adds it to My boards</source>
        <translation>Tablero nuevo: Guardar lo añade a Mis tableros</translation>
    </message>
    <message>
        <source>In My boards</source>
        <translation>En Mis tableros</translation>
    </message>
    <message>
        <source>In My boards as “%1”</source>
        <translation>En Mis tableros como «%1»</translation>
    </message>
    <message>
        <source>Something else has written to %1 since this board was opened.</source>
        <translation>Otro programa ha escrito en %1 desde que se abrió este tablero.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
    <message>
        <source>A new board in My boards</source>
        <translation>Un tablero nuevo en Mis tableros</translation>
    </message>
    <message>
        <source>Meanwhile it is kept in My boards as a draft.</source>
        <translation>Mientras tanto se conserva como borrador en Mis tableros.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Saving here would lose something</source>
        <translation>Al guardar aquí se perdería algo</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>The board in My boards has changed since this draft was begun. If you save anyway, it stays among its earlier versions.</source>
        <translation>El tablero de Mis tableros ha cambiado desde que se empezó este borrador. Si guardas igualmente, quedará entre sus versiones anteriores.</translation>
    </message>
    <message>
        <source>%1 holds more than this board.</source>
        <translation>%1 contiene más que este tablero.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on? The board that you opened stays as it is.</source>
        <translation>¿Dónde debe guardarse a partir de ahora? El tablero que abriste queda como está.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on?</source>
        <translation>¿Dónde debe guardarse a partir de ahora?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DiskPrompt</name>
    <message>
        <source>Atari disk</source>
        <translation>Disco de Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programas de Atari</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) will not fit</source>
        <translation>
            <numerusform>%n tablero no cabe</numerusform>
            <numerusform>%n tableros no caben</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rest</source>
        <translation>Guardar el resto</translation>
    </message>
    <message>
        <source>No pack</source>
        <translation>Sin colección</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Save a disk</source>
        <translation>Guardar disco</translation>
    </message>
    <message>
        <source>Save a program</source>
        <translation>Guardar programa</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Both whole games for any Atari 400, 800, XL or XE with 48K, PAL or NTSC, and a pack beside them. The disk boots with no DOS.</source>
        <translation>Los dos juegos completos para cualquier Atari 400, 800, XL o XE con 48K, PAL o NTSC, y una colección. El disco arranca sin DOS.</translation>
    </message>
    <message>
        <source>The Atari</source>
        <translation>El Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellControl</name>
    <message>
        <source>You are trying the new dwell settings.</source>
        <translation>Estás probando los nuevos ajustes de fijación.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellRows</name>
    <message>
        <source>Rest the pointer to choose</source>
        <translation>Detener el puntero elige</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Tiempo de fijación</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Allowed tremble</source>
        <translation>Temblor permitido</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s)</source>
        <translation>
            <numerusform>%n píxel</numerusform>
            <numerusform>%n píxeles</numerusform>
        </translation>
    </message>
    <message>
        <source>Try these changes</source>
        <translation>Probar los cambios</translation>
    </message>
    <message>
        <source>For eye gaze and head mice. Everything grows, and games rank apart, by their choices.</source>
        <translation>Para control con la mirada o con la cabeza. Todo crece, y las partidas se clasifican aparte, por sus elecciones.</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fijación</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellStrip</name>
    <message>
        <source>Rest</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Desplazar arriba</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Desplazar abajo</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Desplazar a la derecha</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorBoard</name>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>primer punto</translation>
    </message>
    <message>
        <source>begins shown</source>
        <translation>empieza visible</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
    <message>
        <source>marked by the verdict</source>
        <translation>marcada por el veredicto</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) changed</source>
        <translation>
            <numerusform>%n casilla cambiada</numerusform>
            <numerusform>%n casillas cambiadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: %1 from %2</source>
        <translation>Selección: %1 desde %2</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nada seleccionado</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorPage</name>
    <message>
        <source>Cancel the stroke</source>
        <translation>Cancelar el trazo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>Dibujar en el tablero</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Now pick the tile where it should end</source>
        <translation>Ahora elige la casilla donde termina</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <translation>Arrastra para dibujar</translation>
    </message>
    <message>
        <source>The right button does the opposite</source>
        <translation>El botón derecho hace lo contrario</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>%1 dibuja</translation>
    </message>
    <message>
        <source>%1 does the opposite</source>
        <translation>%1 hace lo contrario</translation>
    </message>
    <message>
        <source>Hold %1 to drag</source>
        <translation>Mantén %1 y arrastra</translation>
    </message>
    <message>
        <source>%1 for the tools</source>
        <translation>%1: herramientas</translation>
    </message>
    <message>
        <source>Press to draw, or hold and push</source>
        <translation>Pulsa para dibujar, o mantén y empuja</translation>
    </message>
    <message>
        <source>Push past the edge for the tools</source>
        <translation>Sal por el borde: herramientas</translation>
    </message>
    <message>
        <source>Choose the board, then a row, then a tile</source>
        <translation>Elige el tablero, luego una fila y una casilla</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>Tablero &amp;nuevo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Rest the pointer on a tile</source>
        <translation>Detén el puntero sobre una casilla</translation>
    </message>
    <message>
        <source>This replaces your drawing. Undo brings it back.</source>
        <translation>Esto sustituye tu dibujo. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Logic makes no step on this board.</source>
        <translation>La lógica no da ningún paso en este tablero.</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Camino de la solución</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ExportActions</name>
    <message>
        <source>Save the board card</source>
        <translation>Guardar la tarjeta del tablero</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Save an Atari program</source>
        <translation>Guardar un programa de Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programas de Atari</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Guardar como archivo</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>The board cannot be shared that way</source>
        <translation>El tablero no se puede compartir así</translation>
    </message>
    <message>
        <source>Share code copied. Paste it into any message.</source>
        <translation>Código copiado. Pégalo en cualquier mensaje.</translation>
    </message>
    <message>
        <source>Board card copied. Paste it into any message.</source>
        <translation>Tarjeta copiada. Pégala en cualquier mensaje.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Guardar la repetición</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Repetición de %1</translation>
    </message>
    <message>
        <source>Kept in My boards.</source>
        <translation>Guardado en Mis tableros.</translation>
    </message>
    <message>
        <source>The board could not be kept.</source>
        <translation>No se ha podido guardar el tablero.</translation>
    </message>
    <message>
        <source>✅ Solved in %1</source>
        <translation>✅ Resuelto en %1</translation>
    </message>
    <message>
        <source>💥 Lost after %1</source>
        <translation>💥 Perdido tras %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>un nuevo intento</translation>
    </message>
    <message>
        <source>first try, no help</source>
        <translation>primer intento, sin ayuda</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Resultado copiado. No desvela nada.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FairnessWarning</name>
    <message>
        <source>It cannot be won.</source>
        <translation>No se puede ganar.</translation>
    </message>
    <message>
        <source>An unlucky flip can make it impossible to win.</source>
        <translation>Una inversión desafortunada puede hacerlo imposible de ganar.</translation>
    </message>
    <message>
        <source>It needs a guess.</source>
        <translation>Obliga a adivinar.</translation>
    </message>
    <message>
        <source>It has no start, so the first dig is a guess.</source>
        <translation>No tiene inicio, así que la primera casilla se cava a ciegas.</translation>
    </message>
    <message>
        <source>It is too tangled to check, and may need a guess.</source>
        <translation>Es demasiado enredado para comprobarlo y quizá obligue a adivinar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may not be fair to your players</source>
        <translation>Puede que no sea justo para tus jugadores</translation>
    </message>
    <message>
        <source>“Make it fair” in the editor mends a board.</source>
        <translation>«Hacerlo justo», en el editor, arregla un tablero.</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Enviar igualmente</translation>
    </message>
    <message>
        <source>Checking the boards</source>
        <translation>Comprobando los tableros</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FolderBrowser</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>No se ha podido guardar %1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Archivos y carpetas</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Guardar aquí</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Aquí no hay nada.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>All files here</source>
        <translation>Todos estos archivos</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ForeignPrompt</name>
    <message>
        <source>For other programs</source>
        <translation>Para otros programas</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>No se pierde nada.</translation>
    </message>
    <message>
        <source>Save an MBF file</source>
        <translation>Guardar archivo MBF</translation>
    </message>
    <message>
        <source>Copy as hex MBF</source>
        <translation>Copiar MBF en hex</translation>
    </message>
    <message>
        <source>Copy a PTT link</source>
        <translation>Copiar enlace PTT</translation>
    </message>
    <message>
        <source>Copy a Tatham game ID</source>
        <translation>Copiar ID de Tatham</translation>
    </message>
    <message>
        <source>Copy as chat spoilers</source>
        <translation>Copiar como spoilers de chat</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameCard</name>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Continuar %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Free play: %1</source>
        <translation>Juego libre: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameList</name>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Más rápidas primero</translation>
    </message>
    <message>
        <source>Fewest moves first</source>
        <translation>Menos movimientos primero</translation>
    </message>
    <message>
        <source>Best 3BV/s first</source>
        <translation>Mejor 3BV/s primero</translation>
    </message>
    <message>
        <source>Most efficient first</source>
        <translation>Más eficientes primero</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Más recientes primero</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdida: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1 % de eficiencia</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Undo clearing</source>
        <translation>Deshacer el borrado</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Clear all results of %1?</source>
        <translation>¿Borrar todos los resultados de %1?</translation>
    </message>
    <message>
        <source>Its high scores, games and statistics start afresh. Stars, solved boards and the streak stay. You can undo this until you finish another game of it.</source>
        <translation>Sus récords, partidas y estadísticas empiezan de cero. Las estrellas, los tableros resueltos y la racha se conservan. Puedes deshacerlo hasta que termines otra partida de este juego.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida.</numerusform>
            <numerusform>%Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays are kept of every score, and of the latest %L1 games.</source>
        <translation>Se guardan las repeticiones de todas las puntuaciones y de las últimas %L1 partidas.</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Análisis: %1</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>No se puede mostrar la repetición</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Its replay is no longer kept.</source>
        <translation>Su repetición ya no se guarda.</translation>
    </message>
    <message>
        <source>No finished game fits these choices.</source>
        <translation>Ninguna partida terminada encaja con esta selección.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Gamepad</name>
    <message>
        <source>A gamepad or joystick was unplugged.</source>
        <translation>Se ha desconectado un mando o joystick.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GamepadSettings</name>
    <message>
        <source>Press a button for “%1”</source>
        <translation>Pulsa un botón para «%1»</translation>
    </message>
    <message>
        <source>“%1” cancels, because you choose with it.</source>
        <translation>«%1» cancela, porque es el que usas para elegir.</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Sin botón</translation>
    </message>
    <message>
        <source>Plug in a gamepad, a joystick or a switch box.</source>
        <translation>Conecta un mando, un joystick o una caja de pulsadores.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Zona muerta</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>A held stick repeats after</source>
        <translation>La palanca repite tras</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Repeats per second</source>
        <translation>Repeticiones por segundo</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Sin repetir</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
    <message>
        <source>Buttons for</source>
        <translation>Botones para</translation>
    </message>
    <message>
        <source>Restore all buttons</source>
        <translation>Restablecer botones</translation>
    </message>
    <message>
        <source>On a plain joystick or a switch box, every button is the joystick button until it is given another job.</source>
        <translation>En un joystick sencillo o una caja de pulsadores, todos los botones son el botón del joystick hasta que les des otra función.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Palanca</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Use the mouse or the keyboard to turn a device off.</source>
        <translation>Usa el ratón o el teclado para desactivar un dispositivo.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Greeting</name>
    <message>
        <source>Press your switch.</source>
        <translation>Pulsa tu pulsador.</translation>
    </message>
    <message>
        <source>Answer with your switch.</source>
        <translation>Responde con tu pulsador.</translation>
    </message>
    <message>
        <source>Answer by resting the pointer.</source>
        <translation>Responde dejando quieto el puntero.</translation>
    </message>
    <message>
        <source>Answer with the mouse, the keys or a gamepad.</source>
        <translation>Responde con el ratón, las teclas o un mando.</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>It’s me</source>
        <translation>Soy yo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GuidePage</name>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HeaderBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderas</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Hold the switch for 3 seconds to start scanning</source>
        <translation>Mantén el pulsador 3 segundos para empezar el barrido</translation>
    </message>
    <message>
        <source>“Think” stops the scan until the next press</source>
        <translation>«Pensar» detiene el barrido hasta la siguiente pulsación</translation>
    </message>
    <message>
        <source>“Menu” leads everywhere else</source>
        <translation>«Menú» lleva a todo lo demás</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>Play the examples</source>
        <translation>Ver los ejemplos</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HighScores</name>
    <message>
        <source>Rank by fewest moves</source>
        <translation>Ordenar por jugadas</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>No scores here yet. Win without undo or hints to enter the table.</source>
        <translation>Aún no hay récords. Gana sin deshacer ni pedir pistas para entrar en la tabla.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scan steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anónimo</translation>
    </message>
    <message>
        <source>Watch number %1: %2, %3</source>
        <translation>Ver el puesto %1: %2, %3</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>No se puede mostrar la repetición</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Su registro está dañado.</translation>
    </message>
    <message>
        <source>The scores could not be read.</source>
        <translation>No se pudieron leer las puntuaciones.</translation>
    </message>
    <message>
        <source>Export every result</source>
        <translation>Exportar todos los resultados</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>Everyone on this computer</source>
        <translation>Todos en este equipo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Highlight</name>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cian</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HintSession</name>
    <message>
        <source>The search was stopped.</source>
        <translation>Se ha detenido la búsqueda.</translation>
    </message>
    <message>
        <source>Thinking… Ask again to stop.</source>
        <translation>Pensando… Vuelve a pedirlo para parar.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Releer</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Dime más</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Línea %1 de %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HomePage</name>
    <message>
        <source>Playing with one switch? Hold it (Space or a click will do) for 3 seconds, then let go.</source>
        <translation>¿Juegas con un pulsador? Mantenlo 3 segundos (vale Espacio o un clic) y suéltalo.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Cannot click? Rest the pointer here</source>
        <translation>¿No puedes hacer clic? Detén aquí el puntero</translation>
    </message>
    <message>
        <source>Atari</source>
        <translation>Atari</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Importer</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevos: %1</translation>
    </message>
    <message>
        <source>Changed, to be solved anew: %1</source>
        <translation>Cambiados, por resolver de nuevo: %1</translation>
    </message>
    <message>
        <source>New words only: %1</source>
        <translation>Solo cambia el texto: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Retirados: %1</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>El orden ha cambiado.</translation>
    </message>
    <message>
        <source>The pack’s title, author or note has changed.</source>
        <translation>Ha cambiado el título, el autor o la nota de la colección.</translation>
    </message>
    <message>
        <source>You have “%1” already.</source>
        <translation>Ya tienes «%1».</translation>
    </message>
    <message>
        <source>A revision of “%1”</source>
        <translation>Una revisión de «%1»</translation>
    </message>
    <message>
        <source>Your progress on the other boards is kept.</source>
        <translation>Se conserva tu progreso en los demás tableros.</translation>
    </message>
    <message>
        <source>Replace the old one</source>
        <translation>Reemplazar la anterior</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se ha importado nada</translation>
    </message>
    <message>
        <source>The library could not be saved.</source>
        <translation>No se ha podido guardar la biblioteca.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on its shelf, with %Ln board(s).</source>
        <translation>
            <numerusform>«%1» está en su estante, con %Ln tablero.</numerusform>
            <numerusform>«%1» está en su estante, con %Ln tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the boards</source>
        <translation>Leyendo los tableros</translation>
    </message>
    <message>
        <source>The rest was not imported.</source>
        <translation>El resto no se importó.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) added to My boards.</source>
        <translation>
            <numerusform>%Ln tablero añadido a Mis tableros.</numerusform>
            <numerusform>%Ln tableros añadidos a Mis tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of that is in My boards already.</source>
        <translation>Todo eso ya está en Mis tableros.</translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Ya estaban: %L1.</translation>
    </message>
    <message>
        <source>Opened, but please check it</source>
        <translation>Abierto, pero revísalo</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Import boards</source>
        <translation>Importar tableros</translation>
    </message>
    <message>
        <source>Open players’ results</source>
        <translation>Abrir resultados de jugadores</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Revision %1 of “%2”</source>
        <translation>Revisión %1 de «%2»</translation>
    </message>
    <message>
        <source>An older revision of “%1”</source>
        <translation>Una revisión anterior de «%1»</translation>
    </message>
    <message>
        <source>This file is revision %1, and you have revision %2.</source>
        <translation>Este archivo es la revisión %1, y tú tienes la %2.</translation>
    </message>
    <message>
        <source>Keep the newer one</source>
        <translation>Conservar la más nueva</translation>
    </message>
    <message>
        <source>The results of %1 are in the markbook.</source>
        <translation>Los resultados de %1 están en el cuaderno.</translation>
    </message>
    <message>
        <source>All of those results are in the markbook.</source>
        <translation>Todos esos resultados están en el cuaderno.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorPage</name>
    <message>
        <source>Scan line</source>
        <translation>Línea de imagen</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Tu tablero</translation>
    </message>
    <message>
        <source>Inside the Atari</source>
        <translation>El Atari por dentro</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Four colour registers</source>
        <translation>Cuatro registros de color</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Playfield</translation>
    </message>
    <message>
        <source>P/M</source>
        <translation>P/M</translation>
    </message>
    <message>
        <source>DLI</source>
        <translation>DLI</translation>
    </message>
    <message>
        <source>Stop the beam on this line</source>
        <translation>Parar el haz en esta línea</translation>
    </message>
    <message>
        <source>Gold marks show where a display-list interrupt fires. Turn DLI off to see the colours that it adds.</source>
        <translation>Las marcas doradas indican dónde salta una interrupción de la display list. Desactiva DLI para ver qué colores añade.</translation>
    </message>
    <message>
        <source>Look at the two leftmost columns: player DMA makes CHBASE come after their glyphs are read. Now turn P/M off.</source>
        <translation>Mira las dos primeras columnas: el DMA de los players hace que CHBASE llegue tras leerse sus glifos. Ahora desactiva P/M.</translation>
    </message>
    <message>
        <source>Without player DMA the CPU has five more cycles. CHBASE is in time, but the pointer and the smiley are gone.</source>
        <translation>Sin el DMA de los players, la CPU tiene cinco ciclos más. CHBASE llega a tiempo, pero desaparecen el puntero y la carita.</translation>
    </message>
    <message>
        <source>With no interrupts, the whole frame keeps the colours and the character set that it began with.</source>
        <translation>Sin interrupciones, todo el fotograma conserva los colores y el juego de caracteres con que empezó.</translation>
    </message>
    <message>
        <source>The running program</source>
        <translation>El programa en marcha</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display list</translation>
    </message>
    <message>
        <source>DLI code</source>
        <translation>Código DLI</translation>
    </message>
    <message>
        <source>Character sets</source>
        <translation>Juegos de caracteres</translation>
    </message>
    <message>
        <source>Players and missiles</source>
        <translation>Players y misiles</translation>
    </message>
    <message>
        <source>The clock has stopped, so a sample stands in for your game.</source>
        <translation>El reloj está parado, así que un ejemplo sustituye a tu partida.</translation>
    </message>
    <message>
        <source>ANTIC draws the screen from this list. Each instruction makes the scan lines at its left.</source>
        <translation>ANTIC dibuja la pantalla con esta lista. Cada instrucción produce las líneas de su izquierda.</translation>
    </message>
    <message>
        <source>An interrupt runs this code on the scan lines at the left. It changes colours and character sets between one line and the next.</source>
        <translation>Una interrupción ejecuta este código en las líneas de la izquierda. Cambia colores y juegos de caracteres entre una línea y la siguiente.</translation>
    </message>
    <message>
        <source>The shapes of the characters, with the scan lines that use each set. Sweeper takes two sets in turn, line by line.</source>
        <translation>Las formas de los caracteres, con las líneas que usan cada juego. Sweeper alterna dos juegos, línea a línea.</translation>
    </message>
    <message>
        <source>These sprites lie over the playfield, on the scan lines at their left. A missile is a narrow one; those not in use are left out.</source>
        <translation>Estos sprites van sobre el fondo, en las líneas de su izquierda. Los misiles son los estrechos; se omiten los que no se usan.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>None on this line</source>
        <translation>Nada en esta línea</translation>
    </message>
    <message>
        <source>None in this frame</source>
        <translation>Nada en este fotograma</translation>
    </message>
    <message>
        <source>The 6502 ran these instructions, in this order, on the chosen scan line. The last column has every line on which each ran. The vertical blank begins on line 248.</source>
        <translation>El 6502 ejecutó estas instrucciones, en este orden, en la línea elegida. La última columna da todas las líneas de cada una. El borrado vertical empieza en la línea 248.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorWords</name>
    <message>
        <source>Wait for the next frame</source>
        <translation>Esperar al siguiente fotograma</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Text mode %1</source>
        <translation>Modo de texto %1</translation>
    </message>
    <message>
        <source>Map mode %1</source>
        <translation>Modo gráfico %1</translation>
    </message>
    <message>
        <source>%1, line %2 of %3</source>
        <translation>%1, línea %2 de %3</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Waiting for WSYNC</source>
        <translation>Espera de WSYNC</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Refresco</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display list</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Glifos</translation>
    </message>
    <message>
        <source>No instruction</source>
        <translation>Sin instrucción</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>DLI fires</source>
        <translation>Salta la DLI</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cycle(s).</source>
        <translation>
            <numerusform>%1: %n ciclo.</numerusform>
            <numerusform>%1: %n ciclos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is set to %2 on cycle %3.</source>
        <translation>%1 pasa a %2 en el ciclo %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Job</name>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
</context>
<context>
    <name>flagday::ui::KeySettings</name>
    <message>
        <source>Press the new key for “%1”</source>
        <translation>Pulsa la nueva tecla para «%1»</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Esc la deja como está.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Keys for</source>
        <translation>Teclas para</translation>
    </message>
    <message>
        <source>Restore all keys</source>
        <translation>Restablecer teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Until you change them, W, A, S and D mean the keys in those places on a US keyboard, whatever your layout.</source>
        <translation>Mientras no las cambies, W, A, S y D son las teclas situadas ahí en un teclado de EE. UU., sea cual sea tu distribución.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LanguageSettings</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated.</source>
        <translation>Todos los idiomas salvo el inglés son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LevelPrompt</name>
    <message>
        <source>Free play: %1</source>
        <translation>Juego libre: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Custom: %1</source>
        <translation>A medida: %1</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modo de juego</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LibraryPage</name>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Exportar colección</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by title or author</source>
        <translation>Buscar por título o autor</translation>
    </message>
    <message>
        <source>No board has those words in its title or author.</source>
        <translation>Ningún tablero tiene esas palabras en el título o el autor.</translation>
    </message>
    <message>
        <source>Boards that you design, import or keep will stand here.</source>
        <translation>Aquí estarán los tableros que diseñes, importes o guardes.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln tablero</numerusform>
            <numerusform>%Ln tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Renombrar el tablero</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
    <message>
        <source>Undo save</source>
        <translation>Deshacer guardado</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Editar la colección</translation>
    </message>
    <message>
        <source>This pack has no boards yet.</source>
        <translation>Esta colección aún no tiene tableros.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>“%1” is as it was before that save. What you saved is among its earlier versions.</source>
        <translation>«%1» está como antes de guardar. Lo que guardaste queda entre sus versiones anteriores.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>«%1» ha vuelto.</translation>
    </message>
    <message>
        <source>Undo the last save of “%1”?</source>
        <translation>¿Deshacer el último guardado de «%1»?</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Ocultar las soluciones</translation>
    </message>
    <message>
        <source>Share the pack</source>
        <translation>Compartir la colección</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Diseñar un tablero</translation>
    </message>
    <message>
        <source>Every move is kept. Choose a game to go on with it.</source>
        <translation>Se guarda cada movimiento. Elige una partida para continuarla.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Cuaderno de notas</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LongHold</name>
    <message>
        <source>Now let go</source>
        <translation>Ahora suelta</translation>
    </message>
    <message>
        <source>One-switch scanning starts when you do. If you did not mean that, move the mouse or press another key first.</source>
        <translation>Al soltar empieza el barrido con un pulsador. Si no querías eso, mueve antes el ratón o pulsa otra tecla.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::MainWindow</name>
    <message>
        <source>Two Atari 8-bit puzzles for the desktop.</source>
        <translation>Dos rompecabezas de los Atari de 8 bits para el escritorio.</translation>
    </message>
    <message>
        <source>A board to play at once.</source>
        <translation>Un tablero para jugar de inmediato.</translation>
    </message>
    <message>
        <source>Turn on switch scanning.</source>
        <translation>Activa el barrido con pulsador.</translation>
    </message>
    <message>
        <source>Keep scores, saved games and settings in DIR.</source>
        <translation>Guarda los récords, las partidas y los ajustes en DIR.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Teclas y mando</translation>
    </message>
    <message>
        <source>Choose by resting the pointer, for eye gaze and head mice.</source>
        <translation>Elegir deteniendo el puntero, para control con la mirada o la cabeza.</translation>
    </message>
    <message>
        <source>Start as the player called NAME, who is added if new.</source>
        <translation>Empezar como el jugador NAME, que se añade si es nuevo.</translation>
    </message>
    <message>
        <source>For a carer</source>
        <translation>Para quien acompaña</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Menus</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>Mapa de todo el tablero</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NameBar</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Name, test, save and share</source>
        <translation>Nombrar, probar, guardar y compartir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Narrator</name>
    <message>
        <source>This computer has no speech engine that works, so the scan is silent.</source>
        <translation>Este equipo no tiene ningún motor de voz que funcione, así que el barrido no habla.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NotePrompt</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 de %2 caracteres</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Teclado en pantalla</translation>
    </message>
    <message>
        <source>New paragraph</source>
        <translation>Nuevo párrafo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OneSwitch</name>
    <message>
        <source>Scanning is off. %1 turns it on again.</source>
        <translation>Barrido desactivado. %1 vuelve a activarlo.</translation>
    </message>
    <message>
        <source>Playing with one switch? Hold it for 3 seconds, then let go.</source>
        <translation>¿Juegas con un pulsador? Mantenlo 3 segundos y suéltalo.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day está bloqueado. %1 lo desbloquea.</translation>
    </message>
    <message>
        <source>Scanning is off until Flag Day next starts. %1 turns it on again.</source>
        <translation>El barrido queda desactivado hasta el próximo inicio de Flag Day. %1 lo activa de nuevo.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OpenEditor</name>
    <message>
        <source>Go on with your draft</source>
        <translation>Seguir con tu borrador</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Diseñar un tablero</translation>
    </message>
    <message numerus="yes">
        <source>You have %n draft(s). All are in My boards.</source>
        <translation>
            <numerusform>Tienes %n borrador. Está en Mis tableros.</numerusform>
            <numerusform>Tienes %n borradores. Todos están en Mis tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work was recovered</source>
        <translation>Se ha recuperado tu trabajo</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message numerus="yes">
        <source>Flag Day ended with unsaved work in the editor. It is kept as %n draft(s) in My boards.</source>
        <translation>
            <numerusform>Flag Day se cerró con trabajo sin guardar en el editor. Encontrarás %n borrador en Mis tableros.</numerusform>
            <numerusform>Flag Day se cerró con trabajo sin guardar en el editor. Encontrarás %n borradores en Mis tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with the latest</source>
        <translation>Seguir con el más reciente</translation>
    </message>
    <message>
        <source>That draft is no longer there.</source>
        <translation>Ese borrador ya no existe.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Overview</name>
    <message>
        <source>Your best in free play</source>
        <translation>Tus mejores marcas en juego libre</translation>
    </message>
    <message>
        <source>Win a level without help, and its best result will stand here.</source>
        <translation>Gana un nivel sin ayuda y su mejor resultado aparecerá aquí.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What has cost you the most games</source>
        <translation>Lo que más partidas te ha costado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Practicar %Ln error</numerusform>
            <numerusform>Practicar %Ln errores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackExport</name>
    <message>
        <source>The boards could not be read.</source>
        <translation>No se pudieron leer los tableros.</translation>
    </message>
    <message>
        <source>That is too much for one pack</source>
        <translation>Es demasiado para una colección</translation>
    </message>
    <message>
        <source>A pack holds up to %L1 boards and %L2 MiB. Search for fewer boards, and export those.</source>
        <translation>Una colección admite hasta %L1 tableros y %L2 MiB. Acota la búsqueda y exporta esos tableros.</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Exportar colección</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Writing the pack</source>
        <translation>Escribiendo la colección</translation>
    </message>
    <message>
        <source>The codes are copied. A friend pastes the whole message into Flag Day.</source>
        <translation>Códigos copiados. Quien los reciba pega el mensaje entero en Flag Day.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>💡 with help</source>
        <translation>💡 con ayuda</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Resultado copiado. No desvela nada.</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Guardar mis resultados</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>%1 results %2</source>
        <translation>%1 resultados %2</translation>
    </message>
    <message>
        <source>That is too much for one web page</source>
        <translation>Es demasiado para una página web</translation>
    </message>
    <message>
        <source>There are no results yet. Play a board of this pack first.</source>
        <translation>Aún no hay resultados. Juega antes un tablero de esta colección.</translation>
    </message>
    <message numerus="yes">
        <source>The file has your name and the replay of %n attempt(s). Send it to the pack’s author.</source>
        <translation>
            <numerusform>El archivo tiene tu nombre y la repetición de %n intento. Envíalo a quien hizo la colección.</numerusform>
            <numerusform>El archivo tiene tu nombre y la repetición de %n intentos. Envíalo a quien hizo la colección.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackGiving</name>
    <message>
        <source>Every player has “%1” now.</source>
        <translation>Todos los jugadores tienen ya «%1».</translation>
    </message>
    <message>
        <source>It could not be saved for: %1.</source>
        <translation>No se pudo guardar para: %1.</translation>
    </message>
    <message>
        <source>Adding the pack for every player</source>
        <translation>Añadiendo la colección a todos los jugadores</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackPage</name>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
    <message>
        <source>Sort by grade</source>
        <translation>Ordenar por dificultad</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Tu colección</translation>
    </message>
    <message>
        <source>Add boards</source>
        <translation>Añadir tableros</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>A note for the players</source>
        <translation>Una nota para quien juegue</translation>
    </message>
    <message>
        <source>Add some of your boards. When you edit one later, the pack follows.</source>
        <translation>Añade algunos de tus tableros. Si luego editas uno, la colección se actualiza.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Take out of the pack</source>
        <translation>Quitar de la colección</translation>
    </message>
    <message>
        <source>Take “%1” out of the pack?</source>
        <translation>¿Quitar «%1» de la colección?</translation>
    </message>
    <message>
        <source>Now number %1</source>
        <translation>Ahora es el número %1</translation>
    </message>
    <message>
        <source>Sorted from easy to hard.</source>
        <translation>Ordenados de fácil a difícil.</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Añadir a una colección</translation>
    </message>
    <message>
        <source>It is in “%1”.</source>
        <translation>Está en «%1».</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>It is shown above the pack’s boards.</source>
        <translation>Se muestra sobre los tableros de la colección.</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>con una nota</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackSheet</name>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>La colección</translation>
    </message>
    <message>
        <source>Copy all the codes</source>
        <translation>Copiar todos los códigos</translation>
    </message>
    <message>
        <source>Copy to My boards</source>
        <translation>Copiar a Mis tableros</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Eliminar la colección</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copiar mi resultado</translation>
    </message>
    <message>
        <source>Save my results, to send back</source>
        <translation>Guardar mis resultados para enviarlos</translation>
    </message>
    <message>
        <source>Put it on an Atari disk</source>
        <translation>Grabar en un disco de Atari</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>En papel</translation>
    </message>
    <message>
        <source>Add it for every player</source>
        <translation>Añadir a todos los jugadores</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Cuaderno de notas</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>Página web, para navegadores</translation>
    </message>
    <message>
        <source>File, for Flag Day</source>
        <translation>Archivo, para Flag Day</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PagedList</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PaperPrompt</name>
    <message>
        <source>On paper</source>
        <translation>En papel</translation>
    </message>
    <message>
        <source>Paper shows no new number when a tile is dug, so a puzzle is printed with as many more as it needs to have one answer. That can change its grade.</source>
        <translation>El papel no muestra números nuevos al cavar, así que un puzle se imprime con los que necesite para tener una sola solución. Eso puede cambiar su dificultad.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be printed: %1</source>
        <translation>
            <numerusform>%n tablero no se puede imprimir: %1</numerusform>
            <numerusform>%n tableros no se pueden imprimir: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the puzzles</source>
        <translation>Guardar los puzles</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Guardar las soluciones…</translation>
    </message>
    <message>
        <source>A sheet holds up to %1 Sweeper boards of up to %2 tiles a side that have clues or a start.</source>
        <translation>Una hoja admite hasta %1 tableros de Sweeper de hasta %2 casillas de lado que tengan pistas o un inicio.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n number(s)</source>
        <translation>
            <numerusform>%1, %n número</numerusform>
            <numerusform>%1, %n números</numerusform>
        </translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>sin dificultad</translation>
    </message>
    <message>
        <source>On paper: %1. On screen: %2.</source>
        <translation>En papel: %1. En pantalla: %2.</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Puzles %1 a %2</translation>
    </message>
    <message>
        <source>Save the answers?</source>
        <translation>¿Guardar las soluciones?</translation>
    </message>
    <message>
        <source>They are a file of their own, with a proof of each hard step. Looking at them is help, so your later games on these boards will count as assisted.</source>
        <translation>Son un archivo aparte, con la prueba de cada paso difícil. Mirarlas es ayuda, así que tus próximas partidas en estos tableros contarán como asistidas.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Guardar las soluciones</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>Save a sheet to print</source>
        <translation>Guardar una hoja para imprimir</translation>
    </message>
    <message>
        <source>There is nothing to print</source>
        <translation>No hay nada que imprimir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ParTracker</name>
    <message>
        <source>It was begun after its day, so it does not count for the streak.</source>
        <translation>Se empezó después de su día, así que no cuenta para la racha.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartList</name>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Parts of the frame</source>
        <translation>Partes del fotograma</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Líneas: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartWords</name>
    <message>
        <source>Player %1</source>
        <translation>Player %1</translation>
    </message>
    <message>
        <source>Missile %1</source>
        <translation>Misil %1</translation>
    </message>
    <message>
        <source>width ×%1</source>
        <translation>ancho ×%1</translation>
    </message>
    <message>
        <source>DLI starts</source>
        <translation>Empieza la DLI</translation>
    </message>
    <message>
        <source>%1 on cycle %2</source>
        <translation>%1 en el ciclo %2</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n carácter</numerusform>
            <numerusform>%n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>Vertical blank starts</source>
        <translation>Empieza el borrado vertical</translation>
    </message>
    <message>
        <source>ends on cycle %1</source>
        <translation>termina en el ciclo %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PathLegend</name>
    <message>
        <source>Turn n:</source>
        <translation>Paso n:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayHints</name>
    <message>
        <source>The odds are off.</source>
        <translation>Las probabilidades están ocultas.</translation>
    </message>
    <message>
        <source>Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored.</source>
        <translation>Cada casilla oculta muestra su probabilidad exacta de mina, en porcentaje. Las banderas no cuentan.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayPage</name>
    <message>
        <source>Dig here</source>
        <translation>Cavar aquí</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Stop flagging</source>
        <translation>Volver a cavar</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Dejar para luego</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>¿Salir de esta partida?</translation>
    </message>
    <message>
        <source>No fair board was found</source>
        <translation>No se ha encontrado un tablero justo</translation>
    </message>
    <message>
        <source>Play a random deal</source>
        <translation>Jugar uno al azar</translation>
    </message>
    <message>
        <source>Edit this board?</source>
        <translation>¿Editar este tablero?</translation>
    </message>
    <message>
        <source>The editor shows the whole board, so this game will count as assisted.</source>
        <translation>El editor muestra todo el tablero, así que esta partida contará como jugada con ayuda.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>No volver a preguntar</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Pensar</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>No queda ningún número pendiente.</translation>
    </message>
    <message>
        <source>After Undo, this game can be no high score.</source>
        <translation>Tras deshacer, esta partida no puede ser un récord.</translation>
    </message>
    <message>
        <source>Put the pencil down</source>
        <translation>Dejar el lápiz</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>A puzzle is never lost. You can start again, or come back to it.</source>
        <translation>Un puzle nunca se pierde. Puedes empezar de nuevo o volver más tarde.</translation>
    </message>
    <message>
        <source>A slip cannot be taken back. Just play on.</source>
        <translation>Un desliz no se puede deshacer. Sigue jugando.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlaySettings</name>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Ask before a new game replaces one in progress</source>
        <translation>Preguntar antes de reemplazar una partida en curso</translation>
    </message>
    <message>
        <source>Marking a flag again leaves a question mark</source>
        <translation>Marcar de nuevo una bandera deja una interrogación</translation>
    </message>
    <message>
        <source>Choosing a number flags the tiles round it that must be mines (assisted)</source>
        <translation>Elegir un número pone banderas alrededor si solo puede haber minas (con ayuda)</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Ratón y pantalla táctil</translation>
    </message>
    <message>
        <source>Swap the buttons: left flags, right digs</source>
        <translation>Cambiar los botones: izquierdo, bandera; derecho, cavar</translation>
    </message>
    <message>
        <source>A click on a number digs round it</source>
        <translation>Un clic en un número cava alrededor</translation>
    </message>
    <message>
        <source>Hide the cursor&apos;s frame while the mouse is in use</source>
        <translation>Ocultar el marco del cursor al usar el ratón</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>A long click flags, as a long touch does</source>
        <translation>Un clic largo pone bandera, como un toque largo</translation>
    </message>
    <message>
        <source>Undo, hints and odds are always there, but a race that uses them is no high score. In a puzzle, undo is free.</source>
        <translation>Deshacer, las pistas y las probabilidades siempre están ahí, pero una carrera que los usa no es récord. En un puzle, deshacer es gratis.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayTray</name>
    <message>
        <source>Every square is shown, and this board cannot be won.</source>
        <translation>Todas las casillas están a la vista y este tablero no se puede ganar.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hemmed in? Flip!</source>
        <translation>¿Sin salida? ¡Invierte!</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Modo bandera</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Cada casilla es roja o azul, pero se ve blanca hasta que la pruebas.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Choose a tile once for “maybe safe” and twice for “maybe a mine”. A number that cannot be met is struck out.</source>
        <translation>Elige una casilla una vez para «quizá segura» y dos para «quizá mina». Un número imposible aparece tachado.</translation>
    </message>
    <message>
        <source>The game is showing you the way. Make a move or ask for a hint to stop it.</source>
        <translation>El juego te muestra el camino. Haz una jugada o pide una pista para pararlo.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayableTv</name>
    <message>
        <source>This board is too large to be played by dwell on the television.</source>
        <translation>Este tablero es demasiado grande para jugarlo por fijación en el televisor.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerSheet</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Plays by</source>
        <translation>Juega con</translation>
    </message>
    <message>
        <source>Mouse, keys or gamepad</source>
        <translation>Ratón, teclas o mando</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fijación</translation>
    </message>
    <message>
        <source>Each player has their own settings, progress, boards and results.</source>
        <translation>Cada jugador tiene sus propios ajustes, progreso, tableros y resultados.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerWindows</name>
    <message>
        <source>%1 is still playing.</source>
        <translation>Sigue jugando %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Players</name>
    <message>
        <source>Player %1</source>
        <translation>Player %1</translation>
    </message>
    <message>
        <source>Another player has that name, or had it before being removed.</source>
        <translation>Otro jugador tiene ese nombre, o lo tenía antes de quitarlo.</translation>
    </message>
    <message>
        <source>There is room for %1 players.</source>
        <translation>Hay sitio para %1 jugadores.</translation>
    </message>
    <message>
        <source>The list of players is from a later release, so it is left alone.</source>
        <translation>La lista de jugadores es de una versión posterior, así que no se toca.</translation>
    </message>
    <message>
        <source>The list of players cannot be saved in the data folder.</source>
        <translation>La lista de jugadores no se puede guardar en la carpeta de datos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: change player</source>
        <translation>%1: cambiar de jugador</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message numerus="yes">
        <source>This closes in %n second(s).</source>
        <translation>
            <numerusform>Esto se cierra en %n segundo.</numerusform>
            <numerusform>Esto se cierra en %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayersPage</name>
    <message>
        <source>Edit the players</source>
        <translation>Editar los jugadores</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>Recuperar a %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar a %1</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1 (jugando)</translation>
    </message>
    <message>
        <source>Add a p&amp;layer…</source>
        <translation>Añadir un &amp;jugador…</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PositionPage</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Practice</name>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>You lost a game here. Dig one tile that must be safe.</source>
        <translation>Aquí perdiste una partida. Cava una casilla que tenga que ser segura.</translation>
    </message>
    <message>
        <source>You lost a game here. Flag one tile that must be a mine.</source>
        <translation>Aquí perdiste una partida. Pon una bandera en una casilla que tenga que ser mina.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed number(s) show(s) which.</source>
        <translation>
            <numerusform>El número rodeado indica cuál.</numerusform>
            <numerusform>Los números rodeados indican cuál.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>Right. It counts once you find it without a hint.</source>
        <translation>Correcto. Contará cuando la encuentres sin pista.</translation>
    </message>
    <message>
        <source>Right again. You have mastered this one.</source>
        <translation>Correcto otra vez. Este ya lo dominas.</translation>
    </message>
    <message>
        <source>Right! It comes back once more, on another day.</source>
        <translation>¡Correcto! Volverá una vez más, otro día.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Nothing to practise today. A race of Sweeper that is lost by a mistake comes back here.</source>
        <translation>Hoy no hay nada que practicar. Una carrera de Sweeper perdida por un error vuelve aquí.</translation>
    </message>
    <message>
        <source>That mistake can no longer be shown.</source>
        <translation>Ese error ya no se puede mostrar.</translation>
    </message>
    <message>
        <source>That tile is safe, but it is not the one that the question asks for.</source>
        <translation>Esa casilla es segura, pero no es la que se pide.</translation>
    </message>
    <message>
        <source>Not this time. The numbers did not prove that.</source>
        <translation>Esta vez no. Los números no lo demostraban.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Preview</name>
    <message>
        <source>Save the Atari&apos;s picture</source>
        <translation>Guardar la imagen del Atari</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisor</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Norma</translation>
    </message>
    <message>
        <source>Blend colours between lines, as a PAL set does</source>
        <translation>Mezclar colores entre líneas, como una tele PAL</translation>
    </message>
    <message>
        <source>Scan lines</source>
        <translation>Líneas de imagen</translation>
    </message>
    <message>
        <source>Leave the television</source>
        <translation>Salir del televisor</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PreviewDock</name>
    <message>
        <source>Play on it</source>
        <translation>Jugar en él</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Ver por dentro</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Este tablero en un Atari</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisor</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Quitting</name>
    <message>
        <source>Quitting</source>
        <translation>Saliendo</translation>
    </message>
    <message>
        <source>You may need help to start Flag Day again.</source>
        <translation>Puede que necesites ayuda para volver a abrir Flag Day.</translation>
    </message>
    <message numerus="yes">
        <source>It closes in %n second(s).</source>
        <translation>
            <numerusform>Se cierra en %n segundo.</numerusform>
            <numerusform>Se cierra en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>Quit Flag Day?</source>
        <translation>¿Salir de Flag Day?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReactionTest</name>
    <message>
        <source>Find your pace</source>
        <translation>Encuentra tu ritmo</translation>
    </message>
    <message>
        <source>Press the switch each time the panel lights up. To leave, do not press for a while.</source>
        <translation>Pulsa cada vez que se ilumine el panel. Para salir, deja de pulsar un rato.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Espera…</translation>
    </message>
    <message>
        <source>Not yet…</source>
        <translation>Todavía no…</translation>
    </message>
    <message>
        <source>Good. Wait…</source>
        <translation>Bien. Espera…</translation>
    </message>
    <message>
        <source>Press %1 of %2</source>
        <translation>Pulsación %1 de %2</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>¡Ahora!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReadingPrompt</name>
    <message>
        <source>Which board is meant?</source>
        <translation>¿De qué tablero se trata?</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Tablero %1: %2</translation>
    </message>
    <message>
        <source>It is not clear whether these lines belong to the board: %1.</source>
        <translation>No está claro si estas líneas pertenecen al tablero: %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RegisterRow</name>
    <message>
        <source>Colour registers</source>
        <translation>Registros de color</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayPage</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>There is no later mark.</source>
        <translation>No hay ninguna marca posterior.</translation>
    </message>
    <message>
        <source>There is no earlier mark.</source>
        <translation>No hay ninguna marca anterior.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayTray</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Marca anterior</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Marca siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Mostrar las probabilidades</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Comparar con el par</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultPanel</name>
    <message numerus="yes">
        <source>%n scan step(s)</source>
        <translation>
            <numerusform>%n paso de barrido</numerusform>
            <numerusform>%n pasos de barrido</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was not scored.</source>
        <translation>Esta partida no ha puntuado.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Siguiente tablero</translation>
    </message>
    <message>
        <source>The score will be entered once it can be saved.</source>
        <translation>La puntuación se anotará en cuanto se pueda guardar.</translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s)</source>
        <translation>
            <numerusform>%n elección</numerusform>
            <numerusform>%n elecciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest yet!</source>
        <translation>¡La más rápida!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>You had help, so this is no high score.</source>
        <translation>Tuviste ayuda, así que no es un récord.</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>Puesto %1 en los récords</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Lo que había que ver</translation>
    </message>
    <message>
        <source>A guess is a dig that nothing had proved safe. Review shows where.</source>
        <translation>Adivinar es cavar donde nada demostraba que fuera seguro. El análisis muestra dónde.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Siguiente capítulo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultsPage</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anónimo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>Players %1 to %2</source>
        <translation>Jugadores %1 a %2</translation>
    </message>
    <message>
        <source>Open the results that your players send back, or paste them here. They are kept with the pack.</source>
        <translation>Abre los resultados que te envíen tus jugadores, o pégalos aquí. Se guardan con la colección.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Cuaderno de notas</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Abrir resultados</translation>
    </message>
    <message>
        <source>Take %1 out of the markbook</source>
        <translation>Quitar a %1 del cuaderno</translation>
    </message>
    <message numerus="yes">
        <source>%1 also won %n game(s) on boards that are no longer in the pack.</source>
        <translation>
            <numerusform>%1 también ganó %n partida en tableros que ya no están en la colección.</numerusform>
            <numerusform>%1 también ganó %n partidas en tableros que ya no están en la colección.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Sin intentar</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 out of the markbook?</source>
        <translation>¿Quitar a %1 del cuaderno?</translation>
    </message>
    <message>
        <source>Opening their file again brings them back.</source>
        <translation>Al abrir de nuevo su archivo, vuelve.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>No se ha podido guardar el cambio.</translation>
    </message>
    <message>
        <source>The results of %1 could not be saved.</source>
        <translation>No se pudieron guardar los resultados de %1.</translation>
    </message>
    <message>
        <source>The markbook has a newer file from %1, and keeps it.</source>
        <translation>El cuaderno tiene un archivo más nuevo de %1, y lo conserva.</translation>
    </message>
    <message>
        <source>%1 played “%2”, and is in that pack’s markbook.</source>
        <translation>%1 jugó «%2», y está en el cuaderno de esa colección.</translation>
    </message>
    <message>
        <source>Playing the games again</source>
        <translation>Repitiendo las partidas</translation>
    </message>
    <message>
        <source>Flag Day has checked every move. Times, dates and hints are as the player’s program noted them.</source>
        <translation>Flag Day ha comprobado cada jugada. Los tiempos, las fechas y las pistas son los que anotó el programa del jugador.</translation>
    </message>
    <message>
        <source>%1 and %2 sent the very same game, perhaps from one browser.</source>
        <translation>%1 y %2 enviaron exactamente la misma partida, quizá desde un mismo navegador.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutePair</name>
    <message>
        <source>Your route</source>
        <translation>Tu ruta</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A route at about par</source>
        <translation>Una ruta cercana al par</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutesPage</name>
    <message>
        <source>Compare with par</source>
        <translation>Comparar con el par</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Tramo</translation>
    </message>
    <message>
        <source>Stretch %1 of %2</source>
        <translation>Tramo %1 de %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleExample</name>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleSheet</name>
    <message>
        <source>Press the switch when what you want is lit</source>
        <translation>Pulsa cuando se ilumine lo que quieres</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Rest the pointer on what you want, until the ring is full</source>
        <translation>Detén el puntero sobre lo que quieras hasta que se llene el anillo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RwbView</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Mediana de jugadas</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>movimiento</numerusform>
            <numerusform>movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Steps and flips are moves. Win in par for three stars, or a few moves over it for two. A hint allows one star.</source>
        <translation>Los pasos y las inversiones son movimientos. Gana en el par para tres estrellas, o con unos pocos más para dos. Con pista, una estrella.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SavingGuard</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>%1 cannot be written to. Your settings hold until you quit.</source>
        <translation>No se puede escribir en %1. Tus ajustes valen hasta que salgas.</translation>
    </message>
    <message>
        <source>Your latest play is not saved</source>
        <translation>Tus últimas jugadas no están guardadas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Salir y perderlas</translation>
    </message>
    <message>
        <source>Scores and saved games</source>
        <translation>Récords y partidas guardadas</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Ya se puede guardar otra vez y no se ha perdido nada.</translation>
    </message>
    <message>
        <source>No automatic backup could be made.</source>
        <translation>No se ha podido hacer una copia automática.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanBar</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>En reposo. Pulsa para seguir.</translation>
    </message>
    <message>
        <source>Press the switch to step.</source>
        <translation>Pulsa para avanzar.</translation>
    </message>
    <message>
        <source>Esc gives the mouse back</source>
        <translation>Esc devuelve el ratón</translation>
    </message>
    <message>
        <source>The pointer is off this window, so a click cannot reach it. Move it back.</source>
        <translation>El puntero está fuera de esta ventana y el clic no llega. Devuélvelo aquí.</translation>
    </message>
    <message>
        <source>Another window is in front. Click on this one, or press a joystick switch.</source>
        <translation>Hay otra ventana delante. Haz clic en esta o usa un pulsador de joystick.</translation>
    </message>
    <message>
        <source>Take your time. Press the switch to go on.</source>
        <translation>Tómate tu tiempo. Usa el pulsador para seguir.</translation>
    </message>
    <message>
        <source>%1 unlocks</source>
        <translation>%1 desbloquea</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanDriver</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>abcdefgh ijklmnop qrstuvwx yz.,-&apos;!? 01234567 89&amp;#_()+</source>
        <extracomment>The keys of the on-screen keyboard, with a space between rows of up to eight.</extracomment>
        <translation>abcdefgh ijklmnño pqrstuvw xyzáéíóú ü.,-¡!¿? 01234567 89&amp;#&apos;()+</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Cifras y signos</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Space and corrections</source>
        <translation>Espacio y correcciones</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Teclado en pantalla</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>Escrito antes</translation>
    </message>
    <message>
        <source>eariotn slcudpmhgbfywkvxzjq</source>
        <extracomment>Every letter and the space, the commonest in a dictionary first.</extracomment>
        <translation>aeorinc stldmupbgfvhzjñqxykw</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Listo: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SecondChance</name>
    <message>
        <source>That was a mine.</source>
        <translation>Era una mina.</translation>
    </message>
    <message>
        <source>The others are still hidden. You can play on, as an assisted game.</source>
        <translation>Las demás siguen ocultas. Puedes continuar, como partida asistida.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Retirar la jugada</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>Mostrar las minas</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SettingsPage</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Tipos de ajustes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir animaciones</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Classic grey</source>
        <translation>Gris clásico</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SetupPrompts</name>
    <message>
        <source>Press the new switch</source>
        <translation>Acciona el nuevo pulsador</translation>
    </message>
    <message>
        <source>Press the switch that steps</source>
        <translation>Acciona el pulsador de avance</translation>
    </message>
    <message>
        <source>Any key, mouse button or joystick button will do. To leave things as they are, wait or press Esc.</source>
        <translation>Vale cualquier tecla o botón del ratón o del joystick. Para dejarlo como está, espera o pulsa Esc.</translation>
    </message>
    <message>
        <source>Playing with one switch</source>
        <translation>Jugar con un pulsador</translation>
    </message>
    <message>
        <source>A frame moves from one thing to the next. Press the switch when it is round what you want. A short test can find the pace that suits you.</source>
        <translation>Un marco va pasando de una cosa a otra. Pulsa cuando rodee lo que quieres. Una prueba breve puede encontrar el ritmo que te va bien.</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Buscar mi ritmo</translation>
    </message>
    <message>
        <source>Start at one step a second</source>
        <translation>Empezar a un paso por segundo</translation>
    </message>
    <message>
        <source>Confirm each dig?</source>
        <translation>¿Confirmar cada excavación?</translation>
    </message>
    <message>
        <source>In Sweeper, a dig can take a second press, so that a late press never hits a mine.</source>
        <translation>En Sweeper, cavar puede pedir una segunda pulsación, para que una tardía nunca dé en una mina.</translation>
    </message>
    <message>
        <source>Dig at one press</source>
        <translation>Cavar con una pulsación</translation>
    </message>
    <message>
        <source>Confirm each dig</source>
        <translation>Confirmar cada excavación</translation>
    </message>
    <message>
        <source>Fill the screen?</source>
        <translation>¿Ocupar toda la pantalla?</translation>
    </message>
    <message>
        <source>Your switch clicks, and a click counts only while the pointer is on this window. In full screen it cannot stray.</source>
        <translation>Tu pulsador hace clic, y un clic solo cuenta con el puntero en esta ventana. A pantalla completa no puede salirse.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Keep the window</source>
        <translation>Mantener la ventana</translation>
    </message>
    <message>
        <source>You are trying a step time of %1, with presses ignored for %2 after a choice. The switch is: %3.</source>
        <translation>Estás probando un paso de %1, con las pulsaciones ignoradas durante %2 tras elegir. El pulsador es: %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SharePrompt</name>
    <message>
        <source>Board card</source>
        <translation>Tarjeta del tablero</translation>
    </message>
    <message>
        <source>The card and the code show nothing of the solution. A friend pastes either into Flag Day and plays.</source>
        <translation>Ni la tarjeta ni el código revelan la solución. Basta con pegar cualquiera de los dos en Flag Day para jugar.</translation>
    </message>
    <message>
        <source>Share this board</source>
        <translation>Compartir este tablero</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sharing</name>
    <message>
        <source>A board can be shared once it can be played.</source>
        <translation>Un tablero se puede compartir en cuanto se puede jugar.</translation>
    </message>
    <message>
        <source>Try it on the Atari?</source>
        <translation>¿Probar en el Atari?</translation>
    </message>
    <message>
        <source>Playing there shows the board, so this game will count as assisted.</source>
        <translation>Jugar allí muestra el tablero, así que esta partida contará como con ayuda.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sheet</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mina</numerusform>
            <numerusform>%n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark every mine. A number tells how many of the eight tiles round it hold one. Each puzzle has one answer.</source>
        <translation>Marca todas las minas. Un número dice cuántas de las ocho casillas vecinas tienen una. Cada problema tiene una sola solución.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>A dot is a mine, and a dash is a safe tile. The small figures give an order in which the tiles can be settled. Each step that takes more than one number is proved below its puzzle.</source>
        <translation>Un punto es una mina, y una raya una casilla segura. Las cifras pequeñas dan un orden en que se pueden decidir las casillas. Cada paso que necesita más de un número se prueba bajo su puzle.</translation>
    </message>
    <message>
        <source>The remaining steps are too tangled to explain.</source>
        <translation>Los pasos restantes son demasiado enredados para explicarlos.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Shelf</name>
    <message>
        <source>Daily boards</source>
        <translation>Tableros del día</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Mis tableros</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Colección sin título</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfList</name>
    <message>
        <source>Shelves</source>
        <translation>Estantes</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfView</name>
    <message>
        <source>Boards %1 to %2</source>
        <translation>Tableros %1 a %2</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>sin empezar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sound</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Every sound is made by an emulated POKEY, the Atari&apos;s sound chip. Nothing is told by sound alone.</source>
        <translation>Todos los sonidos salen de un POKEY emulado, el chip de sonido del Atari. Nada se indica solo con sonido.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>El sonido está desactivado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>El sonido está activado.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sources</name>
    <message>
        <source>Start from a picture</source>
        <translation>Partir de una imagen</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Lado mayor</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Dark / light</source>
        <translation>Oscuro / claro</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>That picture cannot be used</source>
        <translation>No se puede usar esa imagen</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Type letters</source>
        <translation>Escribir letras</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>These letters do not fit on the largest board.</source>
        <translation>Estas letras no caben en el tablero más grande.</translation>
    </message>
    <message>
        <source>Reading the grid</source>
        <translation>Leyendo la cuadrícula</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Eso no se puede pegar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stage</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Starter</name>
    <message>
        <source>That board cannot be dealt</source>
        <translation>No se puede repartir ese tablero</translation>
    </message>
    <message>
        <source>Its clock stands at %1. Starting a new one counts it as lost.</source>
        <translation>Su reloj marca %1. Si empiezas otra, contará como perdida.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>No hay nada que jugar</translation>
    </message>
    <message>
        <source>This board is won before the first move.</source>
        <translation>Este tablero está ganado antes de la primera jugada.</translation>
    </message>
    <message>
        <source>That game cannot be continued</source>
        <translation>No se puede continuar esa partida</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>Cómo jugar a %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>You have an unfinished game of %1</source>
        <translation>Tienes una partida sin terminar: %1</translation>
    </message>
    <message>
        <source>Start with the lessons</source>
        <translation>Empezar por las lecciones</translation>
    </message>
    <message>
        <source>Its record is missing or damaged.</source>
        <translation>Su registro falta o está dañado.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StatisticsPanel</name>
    <message>
        <source>Assisted games count as played and won, but not for streaks, times or bests.</source>
        <translation>Las partidas con ayuda cuentan como jugadas y ganadas, pero no para rachas, tiempos ni récords.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Tiempo mediano</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepRows</name>
    <message>
        <source>A carer chooses this, with the mouse or the keys.</source>
        <translation>Esto lo elige quien acompaña, con el ratón o las teclas.</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>El juego completo</translation>
    </message>
    <message>
        <source>Step 1: any press makes a good move</source>
        <translation>Paso 1: cada pulsación juega bien</translation>
    </message>
    <message>
        <source>Step 2: only good moves are scanned</source>
        <translation>Paso 2: solo se barren buenas jugadas</translation>
    </message>
    <message>
        <source>The steps are for someone who is new to a switch. Home then shows two pictures, and is scanned. Nothing can go wrong, and nothing is scored.</source>
        <translation>Los pasos son para quien empieza con un pulsador. El inicio muestra entonces dos imágenes y se barre. Nada puede salir mal y nada se puntúa.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepWords</name>
    <message>
        <source>a step towards %1</source>
        <translation>un paso hacia %1</translation>
    </message>
    <message>
        <source>a flip</source>
        <translation>una inversión</translation>
    </message>
    <message>
        <source>a dig at %1</source>
        <translation>cavar en %1</translation>
    </message>
    <message>
        <source>a dig round %1</source>
        <translation>cavar alrededor de %1</translation>
    </message>
    <message>
        <source>a mark at %1</source>
        <translation>una marca en %1</translation>
    </message>
    <message>
        <source>a mark taken off %1</source>
        <translation>una marca quitada de %1</translation>
    </message>
    <message>
        <source>the pencil marks rubbed out</source>
        <translation>las marcas de lápiz borradas</translation>
    </message>
    <message>
        <source>an undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>a redo</source>
        <translation>rehacer</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>rendirse</translation>
    </message>
    <message>
        <source>Before the first step.</source>
        <translation>Antes del primer paso.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Paso %1 de %2: %3.</translation>
    </message>
    <message>
        <source>Next comes step %1: %2.</source>
        <translation>Sigue el paso %1: %2.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stepper</name>
    <message>
        <source>Much less</source>
        <translation>Mucho menos</translation>
    </message>
    <message>
        <source>Much more</source>
        <translation>Mucho más</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsHome</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsPage</name>
    <message>
        <source>Press!</source>
        <translation>¡Pulsa!</translation>
    </message>
    <message>
        <source>Choose a move!</source>
        <translation>¡Elige una jugada!</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>¡Sí!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>¡Buena jugada!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StopNames</name>
    <message>
        <source>Up: %1</source>
        <translation>Arriba: %1</translation>
    </message>
    <message>
        <source>Down: %1</source>
        <translation>Abajo: %1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Izquierda: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Derecha: %1</translation>
    </message>
    <message>
        <source>Rows %1 to %2</source>
        <translation>Filas %1 a %2</translation>
    </message>
    <message>
        <source>Row %1, columns %2 to %3</source>
        <translation>Fila %1, columnas %2 a %3</translation>
    </message>
    <message numerus="yes">
        <source>%n nearby tile(s)</source>
        <translation>
            <numerusform>%n casilla cercana</numerusform>
            <numerusform>%n casillas cercanas</numerusform>
        </translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Surface</name>
    <message>
        <source>Scroll</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SweeperView</name>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Mejor 3BV/s</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s medio</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n desliz</numerusform>
            <numerusform>%n deslices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>queda %n mina</numerusform>
            <numerusform>quedan %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine(s) left</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>mina restante</numerusform>
            <numerusform>minas restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle never needs a guess. Solve it with no slip, guess or hint for three stars, or with one or two of them for two.</source>
        <translation>Un puzle nunca exige adivinar. Resuélvelo sin deslices, adivinanzas ni pistas para tres estrellas, o con uno o dos de ellos para dos.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SwitchSettings</name>
    <message>
        <source>Try these changes</source>
        <translation>Probar los cambios</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Tiempo de paso</translation>
    </message>
    <message>
        <source>Extra time on the first stop</source>
        <translation>Tiempo extra en la primera parada</translation>
    </message>
    <message>
        <source>Minimum hold</source>
        <translation>Pulsación mínima</translation>
    </message>
    <message>
        <source>Ignore presses after a choice</source>
        <translation>Ignorar pulsaciones tras elegir</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Hold to scan, let go to choose</source>
        <translation>Mantener barre, soltar elige</translation>
    </message>
    <message>
        <source>Press to step, wait to choose</source>
        <translation>Pulsar avanza, esperar elige</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Buscar mi ritmo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Switch that chooses</source>
        <translation>Pulsador que elige</translation>
    </message>
    <message>
        <source>Second switch, that steps</source>
        <translation>Segundo pulsador, que avanza</translation>
    </message>
    <message>
        <source>Use the usual switches</source>
        <translation>Usar los pulsadores habituales</translation>
    </message>
    <message>
        <source>One-switch scanning</source>
        <translation>Barrido con un pulsador</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Color del marco</translation>
    </message>
    <message>
        <source>Outline the next few stops</source>
        <translation>Señalar las próximas paradas</translation>
    </message>
    <message>
        <source>Tick at each step</source>
        <translation>Un tic en cada paso</translation>
    </message>
    <message>
        <source>Speak each stop</source>
        <translation>Leer cada parada en voz alta</translation>
    </message>
    <message>
        <source>Order of the tiles</source>
        <translation>Orden de las casillas</translation>
    </message>
    <message>
        <source>Nearby first</source>
        <translation>Primero las cercanas</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>Fila y luego columna</translation>
    </message>
    <message>
        <source>Offer flag mode</source>
        <translation>Ofrecer el modo bandera</translation>
    </message>
    <message>
        <source>Skip tiles that one number proves to be mines</source>
        <translation>Saltar las minas que un solo número delata</translation>
    </message>
    <message>
        <source>Confirm before each dig</source>
        <translation>Confirmar antes de cavar</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Pulsadores</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Rounds before a rest</source>
        <translation>Vueltas antes del descanso</translation>
    </message>
    <message>
        <source>Wait for a press after every choice</source>
        <translation>Esperar una pulsación tras cada elección</translation>
    </message>
    <message>
        <source>Turn speech off?</source>
        <translation>¿Desactivar la voz?</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Desactivarlo</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Velocidad de la voz</translation>
    </message>
    <message>
        <source>Speak the numbers round each tile</source>
        <translation>Decir los números que rodean cada casilla</translation>
    </message>
    <message>
        <source>One switch and dwell</source>
        <translation>Un pulsador y fijación</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without speech. A screen reader can still read out the scan.</source>
        <translation>Esta copia de Flag Day se compiló sin voz. Un lector de pantalla aún puede leer el barrido.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Switches</name>
    <message>
        <source>Left click</source>
        <translation>Clic izquierdo</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Botón %1 del ratón</translation>
    </message>
    <message>
        <source>Joystick: %1</source>
        <translation>Joystick: %1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Space, click or joystick</source>
        <translation>Espacio, clic o joystick</translation>
    </message>
    <message>
        <source>Enter or right click</source>
        <translation>Intro o clic derecho</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TablePicker</name>
    <message>
        <source>Untitled board</source>
        <translation>Tablero sin título</translation>
    </message>
    <message>
        <source>Repeat attempts</source>
        <translation>Reintentos</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>All levels and boards</source>
        <translation>Todos los niveles y tableros</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fijación</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Timeline</name>
    <message numerus="yes">
        <source>Timeline of %n step(s)</source>
        <translation>
            <numerusform>Línea de tiempo de %n paso</numerusform>
            <numerusform>Línea de tiempo de %n pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TodayCard</name>
    <message>
        <source>Daily boards</source>
        <translation>Tableros del día</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Today&apos;s board of %1</source>
        <translation>Tablero de hoy de %1</translation>
    </message>
    <message>
        <source>Play an earlier day</source>
        <translation>Jugar un día anterior</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>All daily boards</source>
        <translation>Todos los diarios</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Jugar los puzles de hoy</translation>
    </message>
    <message>
        <source>Play today’s long boards</source>
        <translation>Jugar los tableros largos de hoy</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Practicar %Ln error</numerusform>
            <numerusform>Practicar %Ln errores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ToolPanel</name>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Rectángulo relleno</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Mover o desplazar</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Todo el tablero</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Relleno al azar</translation>
    </message>
    <message>
        <source>See it as a player will</source>
        <translation>Verlo como el jugador</translation>
    </message>
    <message>
        <source>Only shown ones flip</source>
        <translation>Invertir solo visibles</translation>
    </message>
    <message>
        <source>The flip rule: whether hidden squares keep their colour in a flip.</source>
        <translation>La regla de inversión: si las casillas ocultas conservan su color al invertir.</translation>
    </message>
    <message>
        <source>Symmetry, selection and more</source>
        <translation>Simetría, selección y más</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Probar en Atari</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrendCards</name>
    <message>
        <source>Times, and the best so far</source>
        <translation>Tiempos y el mejor hasta ahora</translation>
    </message>
    <message>
        <source>The best went from %1 to %2.</source>
        <translation>El mejor pasó de %1 a %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Losses by cause</source>
        <translation>Derrotas por causa</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Mean: %1.</source>
        <translation>Media: %1.</translation>
    </message>
    <message>
        <source>Mean of the first %1: %2. Of the latest %1: %3.</source>
        <translation>Media de las primeras %1: %2. De las últimas %1: %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Win rate without help</source>
        <translation>Victorias sin ayuda</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrialPrompt</name>
    <message>
        <source>Only the switch can confirm the change.</source>
        <translation>Solo el pulsador puede confirmar el cambio.</translation>
    </message>
    <message>
        <source>Only resting the pointer can confirm the change.</source>
        <translation>El cambio solo se confirma deteniendo el puntero.</translation>
    </message>
    <message>
        <source>Move the mouse and click, or use the keys or a gamepad.</source>
        <translation>Mueve el ratón y haz clic, o usa las teclas o un mando.</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>¿Te va bien así?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>The settings are as they were.</source>
        <translation>Los ajustes están como antes.</translation>
    </message>
    <message numerus="yes">
        <source>It changes back in %n second(s).</source>
        <translation>
            <numerusform>Se revertirá en %n segundo.</numerusform>
            <numerusform>Se revertirá en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>Revertir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TvView</name>
    <message>
        <source>Atari screen</source>
        <translation>Pantalla del Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VerdictCard</name>
    <message>
        <source>Mend the board</source>
        <translation>Arreglar el tablero</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Hacerlo justo</translation>
    </message>
    <message>
        <source>Find a start</source>
        <translation>Buscar salida</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>How about this?</source>
        <translation>¿Qué tal así?</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Mínimo de dadas</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Camino de la solución</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VersionsPrompt</name>
    <message>
        <source>Earlier versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>Choose one to bring it back. The present one then takes its place here.</source>
        <translation>Elige una para recuperarla. La actual ocupará su lugar aquí.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s), framed</source>
        <translation>
            <numerusform>%n diferencia, enmarcada</numerusform>
            <numerusform>%n diferencias, enmarcadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Titled “%1”</source>
        <translation>Con el título «%1»</translation>
    </message>
    <message>
        <source>Another author</source>
        <translation>Otro autor</translation>
    </message>
    <message>
        <source>Another note</source>
        <translation>Otra nota</translation>
    </message>
    <message>
        <source>Another flip rule</source>
        <translation>Otra regla de inversión</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>Igual que ahora</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Hasta %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Ways</name>
    <message>
        <source>Scanning is on. To keep it so, choose Keep with the switch.</source>
        <translation>El barrido está activado. Para dejarlo así, elige Conservar con el pulsador.</translation>
    </message>
    <message>
        <source>Resting the pointer now chooses. To keep it so, rest it on Keep.</source>
        <translation>Ahora se elige deteniendo el puntero. Para que siga así, detenlo sobre Conservar.</translation>
    </message>
    <message>
        <source>Scanning and dwell are off. To keep it so, choose Keep with the mouse, the keys or a gamepad.</source>
        <translation>El barrido y la fijación están desactivados. Para dejarlo así, elige Conservar con el ratón, las teclas o un mando.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::WebPagePrompt</name>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>One file that plays in any browser, with nothing to install and no network. Players can send their results back from it.</source>
        <translation>Un archivo que se juega en cualquier navegador, sin instalar nada y sin red. Los jugadores pueden enviar sus resultados desde él.</translation>
    </message>
    <message>
        <source>Save the page</source>
        <translation>Guardar la página</translation>
    </message>
    <message>
        <source>Save a web page</source>
        <translation>Guardar una página web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ZoomingTv</name>
    <message>
        <source>Click to zoom in or out</source>
        <translation>Haz clic para acercar o alejar</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageData</name>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Colección sin título</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 resultados</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageWords</name>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>sin resolver</translation>
    </message>
    <message>
        <source>This browser keeps nothing here, so send your results before you leave.</source>
        <translation>Este navegador no guarda nada aquí, así que envía tus resultados antes de salir.</translation>
    </message>
    <message>
        <source>Show it on an Atari</source>
        <translation>Verlo en un Atari</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Este tablero en un Atari</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Siguiente tablero</translation>
    </message>
    <message>
        <source>Send results</source>
        <translation>Enviar resultados</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This browser could not work that out.</source>
        <translation>Este navegador no pudo calcularlo.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <translation>Jugar con un pulsador</translation>
    </message>
    <message>
        <source>Stop scanning</source>
        <translation>Parar el barrido</translation>
    </message>
    <message>
        <source>To play with one switch, hold Space or Enter for three seconds.</source>
        <translation>Para jugar con un pulsador, mantén Espacio o Intro tres segundos.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>%1 s a step</source>
        <translation>%1 s por paso</translation>
    </message>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>En reposo. Pulsa para seguir.</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>This browser will forget your name, and every game and star of these boards.</source>
        <translation>Este navegador olvidará tu nombre y todas las partidas y estrellas de estos tableros.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Olvidarlos</translation>
    </message>
    <message>
        <source>Made with Flag Day %1. This file also opens in that program.</source>
        <translation>Hecho con Flag Day %1. Este archivo también se abre en ese programa.</translation>
    </message>
    <message>
        <source>There are no results yet. Make a move on any board first.</source>
        <translation>Aún no hay resultados. Haz antes una jugada en algún tablero.</translation>
    </message>
    <message>
        <source>Your results hold your name and every attempt, with its date, slips and hints. Send them to whoever sent you this page.</source>
        <translation>Tus resultados tienen tu nombre y cada intento, con su fecha, deslices y pistas. Envíalos a quien te mandó esta página.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Give your name first.</source>
        <translation>Escribe antes tu nombre.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar un archivo</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Your results as text</source>
        <translation>Tus resultados como texto</translation>
    </message>
    <message>
        <source>Look for the file among your downloads. If it is not there, copy the text instead.</source>
        <translation>Busca el archivo en tus descargas. Si no está, copia el texto.</translation>
    </message>
    <message>
        <source>Copied. Paste all of it into a message.</source>
        <translation>Copiado. Pégalo entero en un mensaje.</translation>
    </message>
    <message>
        <source>Select all the text below, and copy it.</source>
        <translation>Selecciona todo el texto de abajo y cópialo.</translation>
    </message>
    <message>
        <source>abcdefg hijklmn opqrstu vwxyz-&apos;</source>
        <extracomment>The letters for typing a name with one switch, with a space between rows.</extracomment>
        <translation>abcdefg hijklmn opqrstu vwxyz-&apos; áéíóúüñ</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H: pista</translation>
    </message>
    <message>
        <source>Z: undo</source>
        <translation>Z: deshacer</translation>
    </message>
    <message>
        <source>P: pencil</source>
        <translation>P: lápiz</translation>
    </message>
    <message>
        <source>I: read out the board’s state</source>
        <translation>I: leer el estado del tablero</translation>
    </message>
    <message>
        <source>Tap to dig, and hold to flag. Pinch to zoom.</source>
        <translation>Toca para cavar y mantén para poner bandera. Pellizca para ampliar.</translation>
    </message>
    <message>
        <source>Swipe, or tap a square, to step. Pinch to zoom.</source>
        <translation>Desliza o toca una casilla para avanzar. Pellizca para ampliar.</translation>
    </message>
    <message>
        <source>Start afresh, as another player</source>
        <translation>Empezar de cero, como otro jugador</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::WebPage</name>
    <message>
        <source>This copy of Flag Day was built without a compiler for WebAssembly, so it cannot write web pages.</source>
        <translation>Esta copia de Flag Day se compiló sin compilador de WebAssembly, así que no puede escribir páginas web.</translation>
    </message>
    <message>
        <source>The boards could not be read.</source>
        <translation>No se pudieron leer los tableros.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: its boards have %2 tiles in all, and the limit is %3. Make it into smaller packs.</source>
        <translation>«%1» es demasiado grande para una página web: sus tableros suman %2 casillas, y el límite es %3. Divídela en colecciones menores.</translation>
    </message>
    <message>
        <source>This puzzle needs a browser from 2023 or later, with JavaScript turned on.</source>
        <translation>Este puzle necesita un navegador de 2023 o posterior, con JavaScript activado.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: it has %2 boards, and the limit is %3. Make it into smaller packs.</source>
        <translation>«%1» es demasiado grande para una página web: tiene %2 tableros, y el límite es %3. Divídela en colecciones menores.</translation>
    </message>
    <message>
        <source>An iPhone or iPad does not play a page that comes as a file. For those, put it on any web host and send its address.</source>
        <translation>Un iPhone o iPad no ejecuta una página que llega como archivo. Para ellos, súbela a cualquier servidor web y envía su dirección.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Advice</name>
    <message>
        <source>%1, supposed</source>
        <translation>%1, supuesta</translation>
    </message>
    <message numerus="yes">
        <source>group %1, %n mine(s)</source>
        <translation>
            <numerusform>grupo %1, %n mina</numerusform>
            <numerusform>grupo %1, %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at least %n mine(s)</source>
        <translation>
            <numerusform>grupo %1, al menos %n mina</numerusform>
            <numerusform>grupo %1, al menos %n minas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at most %n mine(s)</source>
        <translation>
            <numerusform>grupo %1, como mucho %n mina</numerusform>
            <numerusform>grupo %1, como mucho %n minas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::AtariFaults</name>
    <message>
        <source>This is not an Atari program: it does not begin with $FF $FF.</source>
        <translation>Esto no es un programa de Atari: no empieza por $FF $FF.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment header at byte %1.</source>
        <translation>El archivo está truncado: termina dentro de la cabecera de segmento del byte %1.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment for address %1, which begins at byte %2.</source>
        <translation>El archivo está truncado: termina dentro del segmento de la dirección %1, que empieza en el byte %2.</translation>
    </message>
    <message>
        <source>The file is damaged: the segment for address %1, at byte %2, ends before it begins.</source>
        <translation>El archivo está dañado: el segmento de la dirección %1, en el byte %2, termina antes de empezar.</translation>
    </message>
    <message>
        <source>The program has no run address: the file sets none at %1.</source>
        <translation>El programa no tiene dirección de ejecución: el archivo no pone ninguna en %1.</translation>
    </message>
    <message>
        <source>The program uses the undocumented opcode %1 at %2.</source>
        <translation>El programa usa el código de operación no documentado %1 en %2.</translation>
    </message>
    <message>
        <source>The program returns to DOS at %1. This Atari has no DOS.</source>
        <translation>El programa vuelve al DOS en %1. Este Atari no tiene DOS.</translation>
    </message>
    <message>
        <source>The program reaches a BRK or empty memory at %1, from %2, and has set no vector at $FFFE. This Atari has no OS ROM to handle it.</source>
        <translation>El programa llega a un BRK o a memoria vacía en %1, desde %2, y no ha puesto ningún vector en $FFFE. Este Atari no tiene ROM del sistema que lo atienda.</translation>
    </message>
    <message>
        <source>The program is interrupted at %1 and has set no NMI vector at $FFFA. This Atari has no OS ROM to handle it.</source>
        <translation>El programa se interrumpe en %1 y no ha puesto ningún vector NMI en $FFFA. Este Atari no tiene ROM del sistema que lo atienda.</translation>
    </message>
    <message>
        <source>This disk image has no program to boot.</source>
        <translation>Esta imagen de disco no tiene ningún programa de arranque.</translation>
    </message>
    <message>
        <source>The program calls the operating system at %1, from %2. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>El programa llama al sistema operativo en %1, desde %2. Este Atari no tiene ROM del sistema; ejecútalo en un emulador completo.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s variable at %1. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>El programa cuenta con la variable del sistema operativo en %1. Este Atari no tiene la ROM del sistema, así que ejecútalo en un emulador completo.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s font. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>El programa cuenta con la fuente del sistema operativo. Este Atari no tiene la ROM del sistema, así que ejecútalo en un emulador completo.</translation>
    </message>
    <message>
        <source>The program counts on the operating system to set up its screen. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>El programa cuenta con que el sistema operativo prepare su pantalla. Este Atari no tiene la ROM del sistema, así que ejecútalo en un emulador completo.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cards</name>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>To play, drop or paste this picture into Flag Day.</source>
        <translation>Para jugar, suelta o pega esta imagen en Flag Day.</translation>
    </message>
    <message>
        <source>This board is too big for a QR code.

Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Este tablero no cabe en un código QR.

Envía la tarjeta como archivo PNG: una copia reducida no se abrirá.</translation>
    </message>
    <message>
        <source>Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Envía la tarjeta como archivo PNG: una copia reducida no se abrirá.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cells</name>
    <message>
        <source>up left %1</source>
        <translation>arriba a la izquierda %1</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>arriba %1</translation>
    </message>
    <message>
        <source>up right %1</source>
        <translation>arriba a la derecha %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>izquierda %1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>derecha %1</translation>
    </message>
    <message>
        <source>down left %1</source>
        <translation>abajo a la izquierda %1</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>abajo %1</translation>
    </message>
    <message>
        <source>down right %1</source>
        <translation>abajo a la derecha %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <extracomment>A number, and how many covered tiles it touches.</extracomment>
        <translation>%1 entre %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Red in sight</source>
        <translation>Rojas a la vista</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>That was a mine. It is flagged for you now, and you can play on.</source>
        <translation>Eso era una mina. Ya tiene su bandera y puedes seguir.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::DealErrors</name>
    <message>
        <source>Each side of the board must be from %1 to %2 tiles.</source>
        <translation>Cada lado del tablero debe tener de %1 a %2 casillas.</translation>
    </message>
    <message>
        <source>The board is too small for a mine and nine safe tiles.</source>
        <translation>El tablero es demasiado pequeño para una mina y nueve casillas seguras.</translation>
    </message>
    <message>
        <source>A board of this size takes from %1 to %2 mines.</source>
        <translation>Un tablero de este tamaño admite de %1 a %2 minas.</translation>
    </message>
    <message>
        <source>The start tile is off the board.</source>
        <translation>La casilla de salida está fuera del tablero.</translation>
    </message>
    <message>
        <source>No board that needs no guess was found with this many mines.</source>
        <translation>Con tantas minas no se ha encontrado ningún tablero que se resuelva sin adivinar.</translation>
    </message>
    <message>
        <source>No board of that grade was found with this size and this many mines.</source>
        <translation>No se encontró un tablero de ese grado con este tamaño y tantas minas.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::ExportErrors</name>
    <message>
        <source>This board is %1x%2, and an Atari program of this game holds at most %3x%4.</source>
        <translation>Este tablero es de %1x%2, y un programa de Atari de este juego admite %3x%4 como máximo.</translation>
    </message>
    <message>
        <source>The Atari’s memory is full: board %1 and those after it are left out.</source>
        <translation>La memoria del Atari está llena: se omiten el tablero %1 y los siguientes.</translation>
    </message>
    <message>
        <source>Board %1 is left out. %2</source>
        <translation>Se omite el tablero %1. %2</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Exports</name>
    <message>
        <source>The title is dropped.</source>
        <translation>Se pierde el título.</translation>
    </message>
    <message>
        <source>The author is dropped.</source>
        <translation>Se pierde el autor.</translation>
    </message>
    <message>
        <source>The start tile is dropped, so the first dig is a guess.</source>
        <translation>Se pierde la casilla de salida, así que habrá que empezar adivinando.</translation>
    </message>
    <message>
        <source>The board is too big for a QR code, so only the PNG file itself opens.</source>
        <translation>El tablero no cabe en un código QR, así que solo se abre el propio archivo PNG.</translation>
    </message>
    <message>
        <source>The moves of the replay are dropped.</source>
        <translation>Se pierden las jugadas de la repetición.</translation>
    </message>
    <message>
        <source>This format holds only Sweeper boards.</source>
        <translation>Este formato solo admite tableros de Sweeper.</translation>
    </message>
    <message>
        <source>This format holds one board, not a pack.</source>
        <translation>Este formato admite un tablero, no una colección.</translation>
    </message>
    <message>
        <source>These boards make a file of more than %1 MiB, which could not be opened again.</source>
        <translation>Estos tableros ocupan más de %1 MiB, y el archivo no se podría volver a abrir.</translation>
    </message>
    <message>
        <source>The note is dropped.</source>
        <translation>Se pierde la nota.</translation>
    </message>
    <message>
        <source>This format has no holes, so they become safe tiles.</source>
        <translation>Este formato no tiene huecos, así que pasan a ser casillas seguras.</translation>
    </message>
    <message>
        <source>This format has no clues, so they are covered and the board may need a guess.</source>
        <translation>Este formato no tiene casillas dadas, así que se tapan y quizá haya que adivinar.</translation>
    </message>
    <message>
        <source>The moves that were undone are dropped.</source>
        <translation>Se pierden las jugadas deshechas.</translation>
    </message>
    <message>
        <source>This format holds a replay, and this is only a board.</source>
        <translation>Este formato contiene una repetición, y esto es solo un tablero.</translation>
    </message>
    <message>
        <source>Other programs cannot play back a board with holes or clues.</source>
        <translation>Otros programas no pueden reproducir un tablero con huecos o casillas dadas.</translation>
    </message>
    <message>
        <source>This copy of Flag Day makes no QR codes, so only the PNG file itself opens.</source>
        <translation>Esta copia de Flag Day no crea códigos QR, así que solo se abre el propio archivo PNG.</translation>
    </message>
    <message>
        <source>This board is too big for one Discord message, which holds %L1 spoilers and %L2 characters. Send its share code or its card.</source>
        <translation>Este tablero no cabe en un mensaje de Discord, que admite %L1 spoilers y %L2 caracteres. Envía su código o su tarjeta.</translation>
    </message>
    <message>
        <source>The pack’s title and its other details are dropped.</source>
        <translation>Se pierden el título y los demás datos de la colección.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::FormatErrors</name>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>No such file, and not a share code, game ID or link: &quot;%1&quot;.</source>
        <translation>No existe ese archivo, ni es un código para compartir, un ID de partida o un enlace: «%1».</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>La entrada está vacía.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>La entrada supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This character is not in UTF-8. Save the file as UTF-8.</source>
        <translation>Este carácter no está en UTF-8. Guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>This is not a board in any format that Flag Day reads.</source>
        <translation>Esto no es un tablero en ningún formato que lea Flag Day.</translation>
    </message>
    <message>
        <source>This needs a newer version of Flag Day.</source>
        <translation>Hace falta una versión más reciente de Flag Day.</translation>
    </message>
    <message numerus="yes">
        <source>A title or an author is limited to %n characters.</source>
        <translation>
            <numerusform>Un título o un autor admite como máximo %n carácter.</numerusform>
            <numerusform>Un título o un autor admite como máximo %n caracteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack is limited to %n boards.</source>
        <translation>
            <numerusform>Una colección admite como máximo %n tablero.</numerusform>
            <numerusform>Una colección admite como máximo %n tableros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is larger than the limit of %n megapixels.</source>
        <translation>
            <numerusform>La imagen supera el límite de %n megapíxel.</numerusform>
            <numerusform>La imagen supera el límite de %n megapíxeles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The picture is not a board card, or its QR code can no longer be read.</source>
        <translation>La imagen no es una tarjeta de tablero, o su código QR ya no se puede leer.</translation>
    </message>
    <message>
        <source>The board has no mine.</source>
        <translation>El tablero no tiene ninguna mina.</translation>
    </message>
    <message>
        <source>The board has no safe tile.</source>
        <translation>El tablero no tiene ninguna casilla segura.</translation>
    </message>
    <message>
        <source>The start tile is on a mine or off the board.</source>
        <translation>La casilla de salida está sobre una mina o fuera del tablero.</translation>
    </message>
    <message>
        <source>The board has no grid.</source>
        <translation>El tablero no tiene cuadrícula.</translation>
    </message>
    <message>
        <source>The character &quot;%1&quot; does not belong in this grid.</source>
        <translation>El carácter «%1» no vale en esta cuadrícula.</translation>
    </message>
    <message>
        <source>This field holds more than one tile.</source>
        <translation>Este campo contiene más de una casilla.</translation>
    </message>
    <message>
        <source>This field is empty; only a Sweeper grid may leave one so.</source>
        <translation>Este campo está vacío; eso solo se permite en una cuadrícula de Sweeper.</translation>
    </message>
    <message>
        <source>This row is ragged: its length is %1 and should be %2.</source>
        <translation>Esta fila es desigual: su longitud es %1 y debería ser %2.</translation>
    </message>
    <message>
        <source>This is a second start (@); a board has only one.</source>
        <translation>Esta es una segunda salida (@); un tablero solo tiene una.</translation>
    </message>
    <message>
        <source>A Red, White and Blue board needs a start: mark one square with @.</source>
        <translation>Un tablero de Red, White and Blue necesita una salida: marca una casilla con @.</translation>
    </message>
    <message>
        <source>This line could be a title or a row with a mistyped &quot;%1&quot;. Mend the row, or reword the title.</source>
        <translation>Esta línea puede ser un título o una fila con un «%1» por error. Corrige la fila o cambia el título.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>La clave «%1» no se conoce aquí.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>La clave «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; cannot have this value here.</source>
        <translation>La clave «%1» no puede tener este valor aquí.</translation>
    </message>
    <message>
        <source>The share code is damaged or incomplete. Copy it again.</source>
        <translation>El código está dañado o incompleto. Vuelve a copiarlo.</translation>
    </message>
    <message>
        <source>This is not a Flag Day replay.</source>
        <translation>Esto no es una repetición de Flag Day.</translation>
    </message>
    <message>
        <source>This is not a move such as &quot;1520 dig 3,4&quot;.</source>
        <translation>Esto no es una jugada como «1520 dig 3,4».</translation>
    </message>
    <message>
        <source>Move %1 of the replay is not possible on its board.</source>
        <translation>La jugada %1 de la repetición no es posible en su tablero.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <translation>Los datos %1 están dañados o incompletos.</translation>
    </message>
    <message>
        <source>The %1 data has the wrong length: %2 where %3 is needed.</source>
        <translation>Los datos %1 tienen una longitud incorrecta: %2 en vez de %3.</translation>
    </message>
    <message>
        <source>Mine number %1 lies off the board.</source>
        <translation>La mina número %1 queda fuera del tablero.</translation>
    </message>
    <message>
        <source>Mine number %1 is on a tile that is listed twice.</source>
        <translation>La mina número %1 está en una casilla que figura dos veces.</translation>
    </message>
    <message>
        <source>The mine count is given as %1, but the board has %2.</source>
        <translation>El total de minas indicado es %1, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>This Tatham game holds only a random seed, not a layout. Open a tile in Mines, then copy the ID from Game &gt; Specific.</source>
        <translation>Esta partida de Tatham solo contiene una semilla aleatoria, no las minas. Abre una casilla en Mines y copia el ID desde Game &gt; Specific.</translation>
    </message>
    <message>
        <source>This is a saved game of &quot;%1&quot;, not of Mines.</source>
        <translation>Esta es una partida guardada de «%1», no de Mines.</translation>
    </message>
    <message>
        <source>%1 replays are not supported. Convert the file to RAWVF first.</source>
        <translation>No se admiten repeticiones %1. Convierte antes el archivo a RAWVF.</translation>
    </message>
    <message>
        <source>This is not a .mine position, whose first line is WIDTHxHEIGHTxMINES.</source>
        <translation>Esto no es una posición .mine, cuya primera línea es ANCHOxALTOxMINAS.</translation>
    </message>
    <message>
        <source>The position&apos;s height is given as %1, but it is %2.</source>
        <translation>La altura indicada de la posición es %1, pero en realidad es %2.</translation>
    </message>
    <message>
        <source>The flags of this .mine position do not agree with its numbers.</source>
        <translation>Las banderas de esta posición .mine no concuerdan con sus números.</translation>
    </message>
    <message>
        <source>This .mine position is not a whole board: it places %1 of the mines, out of %2.</source>
        <translation>Esta posición .mine no es un tablero completo: coloca %1 de las minas, de un total de %2.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Se detuvo la lectura.</translation>
    </message>
    <message>
        <source>A second board seems to begin here. Open one at a time.</source>
        <translation>Aquí parece empezar un segundo tablero. Ábrelos de uno en uno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a size, but the grid is %2x%3 with a mine count of %4.</source>
        <translation>«%1» parece un tamaño, pero la cuadrícula es de %2x%3 y su número de minas es %4.</translation>
    </message>
    <message>
        <source>Spaces seem to stand for safe tiles, but do not show where the board ends. Type a dot for each.</source>
        <translation>Los espacios parecen ser casillas seguras, pero no muestran dónde acaba el tablero. Escribe un punto por cada una.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 of the board shows %3, but the mines around it make %4. The digit was ignored.</source>
        <translation>La casilla de la fila %1, columna %2 muestra %3, pero las minas de alrededor suman %4. Se ignoró la cifra.</translation>
    </message>
    <message>
        <source>Spaces may stand for safe tiles here, so the board&apos;s edges are a guess. Check its size.</source>
        <translation>Aquí los espacios pueden ser casillas seguras, así que los bordes del tablero son una suposición. Comprueba su tamaño.</translation>
    </message>
    <message>
        <source>Share code %1 of %2 (%3...) is damaged or from a newer version, and was left out.</source>
        <translation>El código %1 de %2 (%3...) está dañado o es de una versión más reciente, y se omitió.</translation>
    </message>
    <message>
        <source>Link or game ID %1 of %2 (%3...) holds no whole board, and was left out.</source>
        <translation>El enlace o ID de partida %1 de %2 (%3...) no contiene un tablero entero, y se omitió.</translation>
    </message>
    <message numerus="yes">
        <source>A note is limited to %n characters.</source>
        <translation>
            <numerusform>Una nota admite como máximo %n carácter.</numerusform>
            <numerusform>Una nota admite como máximo %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue must be a safe tile, not a mine or a hole.</source>
        <translation>Una casilla dada debe ser segura, no una mina ni un hueco.</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Las casillas dadas abren todo el tablero y no queda nada que cavar.</translation>
    </message>
    <message>
        <source>The grid under &quot;shown:&quot; needs a # or a . for each tile of the board.</source>
        <translation>La cuadrícula bajo «shown:» necesita un # o un . por cada casilla del tablero.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG or BMP picture.</source>
        <translation>Esto no es una imagen PNG, JPEG ni BMP.</translation>
    </message>
    <message>
        <source>Under the classic rules this replay does not end as its file says. It is shown as they play it.</source>
        <translation>Con las reglas clásicas, esta repetición no termina como dice su archivo. Se muestra según esas reglas.</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without QR codes, so it opens a card only as the PNG file that was saved. Ask for that file, or for the share code.</source>
        <translation>Esta copia de Flag Day se compiló sin códigos QR, así que solo abre una tarjeta como el archivo PNG que se guardó. Pide ese archivo o el código.</translation>
    </message>
    <message>
        <source>This picture is in the %1 format, and cards are read from PNG and JPEG. Save it as one of those, or paste a screenshot of it.</source>
        <translation>Esta imagen está en formato %1, y las tarjetas se leen de PNG y JPEG. Guárdala en uno de ellos o pega una captura.</translation>
    </message>
    <message numerus="yes">
        <source>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</source>
        <translation>
            <numerusform>Este JPEG tiene más de %n pasada y tardaría demasiado. Guárdalo de nuevo como JPEG normal o PNG.</numerusform>
            <numerusform>Este JPEG tiene más de %n pasadas y tardaría demasiado. Guárdalo de nuevo como JPEG normal o PNG.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear what belongs to the board. Lines in doubt: %1. Remove what is no part of it, and mend any wrong digit.</source>
        <translation>No está claro qué pertenece al tablero. Líneas dudosas: %1. Quita lo que no sea parte de él y corrige las cifras erróneas.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is later than its &quot;elapsed-ms&quot;.</source>
        <translation>La jugada %1 de la repetición es posterior a su &quot;elapsed-ms&quot;.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is earlier than the move before it.</source>
        <translation>La jugada %1 de la repetición es anterior a la que la precede.</translation>
    </message>
    <message>
        <source>A puzz.link link holds the clues of a puzzle and no layout of mines, so Flag Day cannot open it.</source>
        <translation>Un enlace de puzz.link contiene las pistas de un puzle pero no sus minas, así que Flag Day no puede abrirlo.</translation>
    </message>
    <message>
        <source>This is a Hexcells level. Its tiles are hexagons, and Flag Day plays only squares.</source>
        <translation>Es un nivel de Hexcells. Sus casillas son hexágonos, y Flag Day solo juega con cuadrados.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Games</name>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>Boom! That was a mine</source>
        <translation>¡Bum! Era una mina</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Progress</name>
    <message>
        <source>flip</source>
        <translation>invertir</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 de %n estrella</numerusform>
            <numerusform>%1 de %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>Tablero del día %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Puzle diario %1</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reading</name>
    <message>
        <source>blank</source>
        <translation>vacía</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n time(s)</source>
        <extracomment>Such as &quot;covered 3 times&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n vez</numerusform>
            <numerusform>%1 %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Borde superior.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Borde inferior.</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Borde izquierdo.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Borde derecho.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n hole(s).</source>
        <translation>
            <numerusform>Sobre %n hueco.</numerusform>
            <numerusform>Sobre %n huecos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not dug: it has a flag.</source>
        <translation>Sin cavar: tiene bandera.</translation>
    </message>
    <message>
        <source>Nothing is left to dig round it.</source>
        <translation>No queda nada que cavar alrededor.</translation>
    </message>
    <message numerus="yes">
        <source>Not dug: this %1 has %n flag(s) round it.</source>
        <translation>
            <numerusform>Sin cavar: este %1 tiene %n bandera alrededor.</numerusform>
            <numerusform>Sin cavar: este %1 tiene %n banderas alrededor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reviews</name>
    <message>
        <source>Bad luck: the first dig had a mine chance of %1%.</source>
        <translation>Mala suerte: la primera casilla tenía un %1 % de probabilidad de mina.</translation>
    </message>
    <message>
        <source>A forced guess: no tile was safe, and this one had a mine chance of %1%.</source>
        <translation>Apuesta forzada: ninguna casilla era segura, y esta tenía un %1 % de probabilidad de mina.</translation>
    </message>
    <message>
        <source>A needless guess: this tile had a mine chance of %1%, while another was safe.</source>
        <translation>Apuesta innecesaria: esta casilla tenía un %1 % de probabilidad de mina, y otra era segura.</translation>
    </message>
    <message>
        <source>A blunder: the numbers proved that this tile was a mine.</source>
        <translation>Un error: los números probaban que esta casilla era una mina.</translation>
    </message>
    <message>
        <source>This dig was too tangled to judge.</source>
        <translation>Esta jugada era demasiado enredada para juzgarla.</translation>
    </message>
    <message>
        <source>No guesses: every dig was certain.</source>
        <translation>Sin apuestas: cada jugada era segura.</translation>
    </message>
    <message>
        <source>Some digs were too tangled to judge.</source>
        <translation>Algunas jugadas eran demasiado enredadas para juzgarlas.</translation>
    </message>
    <message numerus="yes">
        <source>Survived %n forced guess(es).</source>
        <translation>
            <numerusform>%n apuesta forzada superada.</numerusform>
            <numerusform>%n apuestas forzadas superadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survived %n guess(es), %1 needless.</source>
        <translation>
            <numerusform>%n apuesta superada; innecesarias: %1.</numerusform>
            <numerusform>%n apuestas superadas; innecesarias: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primera jugada</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Apuesta forzada</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Apuesta innecesaria</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin juzgar</translation>
    </message>
    <message>
        <source>3BV %1</source>
        <translation>3BV %1</translation>
    </message>
    <message>
        <source>3BV %1 of %2</source>
        <translation>3BV %1 de %2</translation>
    </message>
    <message>
        <source>%L1 3BV/s</source>
        <translation>%L1 3BV/s</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n clic</numerusform>
            <numerusform>%n clics</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1 % de eficiencia</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Sin banderas</translation>
    </message>
    <message>
        <source>On pace for %1</source>
        <translation>A ritmo de %1</translation>
    </message>
    <message>
        <source>%1 under your best</source>
        <translation>%1 menos que tu récord</translation>
    </message>
    <message>
        <source>%1 over your best</source>
        <translation>%1 más que tu récord</translation>
    </message>
    <message>
        <source>A pause of %1 before this move.</source>
        <translation>Una pausa de %1 antes de esta jugada.</translation>
    </message>
    <message numerus="yes">
        <source>This move made the shortest win %n move(s) longer.</source>
        <translation>
            <numerusform>Esta jugada alargó la victoria más corta en %n jugada.</numerusform>
            <numerusform>Esta jugada alargó la victoria más corta en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%; the safest tile had %2%.</source>
        <translation>Un azar forzado, con un %1 % de probabilidad de mina; la casilla más segura tenía un %2 %.</translation>
    </message>
    <message>
        <source>A blunder: a wrong flag made the chord dig a tile that the numbers proved to be a mine.</source>
        <translation>Un error grave: una bandera mal puesta hizo cavar alrededor una casilla que los números probaban que era mina.</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord, %4 wasted</source>
        <translation>Clics: %1 izq., %2 der., %3 acorde, %4 inútiles</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Cómo acaba</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) was/were dug and taken back.</source>
        <translation>
            <numerusform>Se cavó %n mina y se deshizo.</numerusform>
            <numerusform>Se cavaron %n minas y se deshicieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess: digging this tile wins %1% of games, and digging the marked one wins %2%.</source>
        <translation>Había que adivinar: cavar esta casilla gana el %1 % de las partidas, y cavar la marcada, el %2 %.</translation>
    </message>
    <message>
        <source>A forced guess, and the best one: it wins %1% of games, and no tile wins more.</source>
        <translation>Había que adivinar, y era la mejor opción: gana el %1 % de las partidas y ninguna casilla gana más.</translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%. The marked tile was better, with only %2%.</source>
        <translation>Había que adivinar, con un %1 % de probabilidad de mina. La casilla marcada era mejor, con solo un %2 %.</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Varios números</translation>
    </message>
    <message>
        <source>Supposing</source>
        <translation>Suponer</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>El recuento de minas</translation>
    </message>
</context>
<context>
    <name>flagday::wording::RwbWords</name>
    <message>
        <source>Walk every red square blue.</source>
        <translation>Pisa lo rojo y déjalo todo azul.</translation>
    </message>
    <message>
        <source>By Heidi Brumbaugh, in Antic magazine, July 1987.</source>
        <translation>De Heidi Brumbaugh, en la revista Antic, julio de 1987.</translation>
    </message>
    <message>
        <source>Every board can be won.</source>
        <translation>Todos los tableros se pueden ganar.</translation>
    </message>
    <message>
        <source>Warning: it may be impossible. Flips skip white squares.</source>
        <translation>Ojo: puede ser imposible. Las blancas no se invierten.</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Cada casilla es roja o azul, pero se ve blanca hasta que la pruebas.</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Pisa una casilla roja y se vuelve azul. Si no queda ninguna roja, ganas.</translation>
    </message>
    <message>
        <source>You cannot step on blue. Bumping into it costs no move.</source>
        <translation>No puedes pisar el azul. Chocar con él no cuesta jugadas.</translation>
    </message>
    <message>
        <source>Hemmed in? Flip: red and blue swap everywhere but under you.</source>
        <translation>¿No puedes moverte? Invierte: rojo y azul se cambian, salvo bajo tus pies.</translation>
    </message>
    <message>
        <source>Right-click: flip</source>
        <translation>Clic derecho: invertir</translation>
    </message>
    <message>
        <source>%1 or %2: flip</source>
        <translation>%1 o %2: invertir</translation>
    </message>
    <message>
        <source>Stick: step</source>
        <translation>Palanca: andar</translation>
    </message>
    <message>
        <source>Button: flip</source>
        <translation>Botón: invertir</translation>
    </message>
    <message>
        <source>Hold and push up: give up</source>
        <translation>Mantén y arriba: rendirse</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Mantén el botón: menú</translation>
    </message>
    <message>
        <source>Push to try a square, and fire to flip. To give up, hold fire and push up.</source>
        <translation>Empuja para probar una casilla y dispara para invertir. Para rendirte, mantén el disparo y empuja hacia arriba.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>All blue. You won!</source>
        <translation>Todo azul. ¡Has ganado!</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Roja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>The size of a Red, White and Blue board must be from %1x%1 to %2x%2.</source>
        <translation>Un tablero de Red, White and Blue debe medir de %1x%1 a %2x%2.</translation>
    </message>
    <message>
        <source>Click a square: step</source>
        <translation>Clic en una casilla: andar</translation>
    </message>
    <message>
        <source>%1: step</source>
        <translation>%1: andar</translation>
    </message>
    <message>
        <source>Every colour is shown. Find the shortest win.</source>
        <translation>Se ven todos los colores. Busca la victoria más corta.</translation>
    </message>
    <message>
        <source>Always winnable</source>
        <translation>Siempre ganable</translation>
    </message>
    <message>
        <source>As in 1987</source>
        <translation>Como en 1987</translation>
    </message>
    <message>
        <source>All colours shown</source>
        <translation>Todos los colores a la vista</translation>
    </message>
</context>
<context>
    <name>flagday::wording::StoreProblems</name>
    <message>
        <source>%1 is damaged and could not be set aside. You can play on, but scores and games may not be saved.</source>
        <translation>%1 está dañado y no se ha podido apartar. Puedes seguir jugando, pero quizá no se guarden los récords ni las partidas.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer Flag Day and has been left alone. You can play on, but nothing will be kept after you quit.</source>
        <translation>%1 es de un Flag Day más reciente y no se ha tocado. Puedes seguir jugando, pero no se conservará nada al salir.</translation>
    </message>
    <message>
        <source>%1 cannot be written to. You can play on, but scores and games are not being saved.</source>
        <translation>No se puede escribir en %1. Puedes seguir jugando, pero no se guardan los récords ni las partidas.</translation>
    </message>
    <message>
        <source>Another program has locked %1. You can play on, and saving will resume when it lets go.</source>
        <translation>Otro programa ha bloqueado %1. Puedes seguir jugando; se volverá a guardar cuando lo libere.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards was damaged. It is kept as %1.</source>
        <translation>El archivo de puntuaciones, partidas y tableros estaba dañado. Se conserva como %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. You can play on, and saving will resume when there is room.</source>
        <translation>El disco que contiene %1 está lleno. Puedes seguir jugando; se volverá a guardar cuando haya espacio.</translation>
    </message>
    <message>
        <source>%1 could not be read or written; the disk may be full or failing. You can play on, and saving will resume when it can.</source>
        <translation>No se pudo leer o escribir %1; puede que el disco esté lleno o falle. Puedes seguir jugando; se volverá a guardar cuando sea posible.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln tablero</numerusform>
            <numerusform>%Ln tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln borrador</numerusform>
            <numerusform>%Ln borradores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partida sin terminar</numerusform>
            <numerusform>%Ln partidas sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>No se ha perdido nada.</translation>
    </message>
    <message>
        <source>Among the lost boards: %1.</source>
        <translation>Entre los tableros perdidos: %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards has been replaced since Flag Day last ended unexpectedly. The last changes to the old file do not fit the new one, and are kept apart as %1.</source>
        <translation>El archivo de récords, partidas y tableros se ha sustituido desde que Flag Day terminó inesperadamente. Los últimos cambios del antiguo no encajan con el nuevo y se guardan aparte como %1.</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>tableros</translation>
    </message>
    <message>
        <source>earlier versions of boards</source>
        <translation>versiones anteriores de tableros</translation>
    </message>
    <message>
        <source>drafts</source>
        <translation>borradores</translation>
    </message>
    <message>
        <source>packs</source>
        <translation>colecciones</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>repeticiones</translation>
    </message>
    <message>
        <source>unfinished games</source>
        <translation>partidas sin terminar</translation>
    </message>
    <message>
        <source>stars, streaks and solved marks</source>
        <translation>estrellas, rachas y marcas de resuelto</translation>
    </message>
    <message>
        <source>other details, such as where boards were opened from</source>
        <translation>otros datos, como desde dónde se abrieron los tableros</translation>
    </message>
    <message>
        <source>Nothing in it could be read, so all is as it was in the backup of %1. What you added or changed since is missing, and what you deleted since has returned.</source>
        <translation>No se pudo leer nada, así que todo está como en la copia del %1. Falta lo que añadiste o cambiaste después, y ha vuelto lo que borraste.</translation>
    </message>
    <message>
        <source>Nothing in it could be read and there is no backup, so a new one has been started.</source>
        <translation>No se pudo leer nada y no hay copia, así que se ha empezado uno nuevo.</translation>
    </message>
    <message>
        <source>These could not all be read: %1.</source>
        <translation>No se pudo leer por completo: %1.</translation>
    </message>
    <message>
        <source>The gaps were filled from the backup of %1. Among these, what you added or changed since may be missing, and what you deleted may have returned.</source>
        <translation>Los huecos se rellenaron con la copia del %1. Ahí puede faltar lo que añadiste o cambiaste después, y puede haber vuelto lo que borraste.</translation>
    </message>
    <message>
        <source>There is no backup to fill the gaps. Among these, some may be missing, and what you deleted may have returned.</source>
        <translation>No hay copia para rellenar los huecos. Ahí puede faltar algo, y puede haber vuelto lo que borraste.</translation>
    </message>
    <message>
        <source>You now have %1.</source>
        <translation>Ahora tienes %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 is not a Flag Day backup.</source>
        <translation>%1 no es una copia de Flag Day.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged or incomplete.</source>
        <translation>La copia %1 está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The backup %1 needs a newer Flag Day.</source>
        <translation>La copia %1 necesita un Flag Day más reciente.</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards is damaged.</source>
        <translation>El archivo de récords, partidas y tableros está dañado.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards cannot be read or written now.</source>
        <translation>Ahora no se puede leer ni escribir el archivo de récords, partidas y tableros.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln colección</numerusform>
            <numerusform>%Ln colecciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before an upgrade</source>
        <translation>%1, antes de actualizar</translation>
    </message>
    <message>
        <source>%1, before a restore</source>
        <translation>%1, antes de restaurar</translation>
    </message>
</context>
<context>
    <name>flagday::wording::SweeperWords</name>
    <message>
        <source>Clean the floor and miss the mines.</source>
        <translation>Barre el suelo y esquiva las minas.</translation>
    </message>
    <message>
        <source>By Víctor Parada, for the BASIC 10-liner contest of 2023.</source>
        <translation>De Víctor Parada, para el concurso BASIC 10-liner de 2023.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Atari rules</source>
        <translation>Reglas Atari</translation>
    </message>
    <message>
        <source>Modern, no guessing</source>
        <translation>Moderno, sin adivinar</translation>
    </message>
    <message>
        <source>Modern, random</source>
        <translation>Moderno, al azar</translation>
    </message>
    <message>
        <source>No safe first dig and no chords, and flags do not protect.</source>
        <translation>Sin inicio seguro ni cavado múltiple; las banderas no protegen.</translation>
    </message>
    <message>
        <source>Logic alone clears every board.</source>
        <translation>Basta la lógica para limpiar cada tablero.</translation>
    </message>
    <message>
        <source>A safe start, but you may have to guess.</source>
        <translation>Inicio seguro, pero quizá toque adivinar.</translation>
    </message>
    <message>
        <source>Dig every tile that hides no mine, and you win.</source>
        <translation>Cava todas las casillas sin mina y ganarás.</translation>
    </message>
    <message>
        <source>A number tells how many of the eight tiles round it hide mines.</source>
        <translation>Un número indica cuántas de sus ocho casillas vecinas ocultan minas.</translation>
    </message>
    <message>
        <source>Flag the mines you are sure of. Under Modern rules, choosing a number that has all its flags digs the rest round it.</source>
        <translation>Pon banderas en las minas que tengas claras. En el modo Moderno, elegir un número con todas sus banderas cava el resto a su alrededor.</translation>
    </message>
    <message>
        <source>%1: dig</source>
        <translation>%1: cavar</translation>
    </message>
    <message>
        <source>%1: flag</source>
        <translation>%1: bandera</translation>
    </message>
    <message>
        <source>Stick: move</source>
        <translation>Palanca: mover</translation>
    </message>
    <message>
        <source>Button: dig</source>
        <translation>Botón: cavar</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Mantén el botón: menú</translation>
    </message>
    <message>
        <source>Push to move, and fire to dig. For a flag, hold fire, push until the flag shows, and let go.</source>
        <translation>Empuja para moverte y dispara para cavar. Para poner una bandera, mantén el disparo, empuja hasta verla y suelta.</translation>
    </message>
    <message>
        <source>To clean</source>
        <translation>Por barrer</translation>
    </message>
    <message>
        <source>All clean. You won!</source>
        <translation>Todo limpio. ¡Has ganado!</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Segura</translation>
    </message>
    <message>
        <source>The size of a Sweeper board must be from %1x%1 to %2x%2.</source>
        <translation>Un tablero de Sweeper debe medir de %1x%1 a %2x%2.</translation>
    </message>
    <message>
        <source>EASY</source>
        <translation>EASY</translation>
    </message>
    <message>
        <source>COOL</source>
        <translation>COOL</translation>
    </message>
    <message>
        <source>HARD</source>
        <translation>HARD</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>%1 or long press: flag</source>
        <translation>%1 o pulsación larga: bandera</translation>
    </message>
    <message>
        <source>%1 on a number: dig round it</source>
        <translation>%1 en número: cavar alrededor</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: mover</translation>
    </message>
    <message>
        <source>Hold and push: pick broom or flag</source>
        <translation>Mantén y empuja: elige escoba o bandera</translation>
    </message>
    <message>
        <source>No guessing, grade %1</source>
        <translation>Sin adivinar, grado %1</translation>
    </message>
    <message>
        <source>Dig a mine, and a race is lost. In a puzzle it is only a slip, which costs stars.</source>
        <translation>Si cavas una mina, pierdes la carrera. En un puzle es solo un desliz, que cuesta estrellas.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Verdicts</name>
    <message>
        <source>This board can be won, and no move can spoil it.</source>
        <translation>Este tablero se puede ganar, y ninguna jugada lo estropea.</translation>
    </message>
    <message>
        <source>This board can be won, but where only shown squares flip, trying a hidden one can spoil a game.</source>
        <translation>Este tablero se puede ganar, pero si solo se invierten las casillas visibles, probar una oculta puede estropear la partida.</translation>
    </message>
    <message numerus="yes">
        <source>This board cannot be won. To mend it, change the colour of %n of the marked squares.</source>
        <translation>
            <numerusform>Este tablero no se puede ganar. Para arreglarlo, cambia el color de %n de las casillas señaladas.</numerusform>
            <numerusform>Este tablero no se puede ganar. Para arreglarlo, cambia el color de %n de las casillas señaladas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Logic gets stuck at the marked tiles, with %n safe tile(s) to go.</source>
        <translation>
            <numerusform>La lógica se atasca en las casillas señaladas, a falta de %n casilla segura.</numerusform>
            <numerusform>La lógica se atasca en las casillas señaladas, a falta de %n casillas seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would take too long to tell whether this board needs a guess.</source>
        <translation>Se tardaría demasiado en saber si en este tablero hace falta adivinar.</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Aún no jugable</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>Needs luck</source>
        <translation>Requiere suerte</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>Hay que adivinar</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message numerus="yes">
        <source>Its 3BV is %1, with %n opening(s).</source>
        <translation>
            <numerusform>Su 3BV es %1, con %n claro.</numerusform>
            <numerusform>Su 3BV es %1, con %n claros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board needs a start.</source>
        <translation>El tablero necesita una salida.</translation>
    </message>
    <message>
        <source>The board needs at least one red square.</source>
        <translation>El tablero necesita al menos una casilla roja.</translation>
    </message>
    <message>
        <source>The board needs at least one mine.</source>
        <translation>El tablero necesita al menos una mina.</translation>
    </message>
    <message>
        <source>The board needs at least one safe tile.</source>
        <translation>El tablero necesita al menos una casilla segura.</translation>
    </message>
    <message>
        <source>The start is on a mine.</source>
        <translation>La salida está sobre una mina.</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n marked tile(s).</source>
        <translation>
            <numerusform>Esto cambia %n casilla señalada.</numerusform>
            <numerusform>Esto cambia %n casillas señaladas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start goes to column %1, row %2.</source>
        <translation>La salida pasa a la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>Hidden squares will flip too.</source>
        <translation>Las casillas ocultas también se invertirán.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>No hay que cambiar nada.</translation>
    </message>
    <message>
        <source>Draw more of the board first.</source>
        <translation>Dibuja antes algo más del tablero.</translation>
    </message>
    <message>
        <source>No start makes this board fair.</source>
        <translation>Ninguna salida hace justo este tablero.</translation>
    </message>
    <message>
        <source>The search ended without finding a way.</source>
        <translation>La búsqueda ha terminado sin dar con la forma.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the tile where play begins</comment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Las casillas dadas abren todo el tablero y no queda nada que cavar.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Casilla dada</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Endiablada</translation>
    </message>
    <message>
        <source>Logic alone clears this board.</source>
        <translation>Basta la lógica para despejar este tablero.</translation>
    </message>
    <message>
        <source>Place a start or a clue to see whether the board needs a guess.</source>
        <translation>Pon un inicio o una casilla dada para ver si hay que adivinar.</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <translation>Dificultad: %1.</translation>
    </message>
    <message>
        <source>Hardest step: %1.</source>
        <translation>Paso más difícil: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mine(s).</source>
        <translation>
            <numerusform>Tiene %n mina.</numerusform>
            <numerusform>Tiene %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n clue(s).</source>
        <translation>
            <numerusform>Esto añade %n casilla dada.</numerusform>
            <numerusform>Esto añade %n casillas dadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n clue(s) away.</source>
        <translation>
            <numerusform>Esto quita %n casilla dada.</numerusform>
            <numerusform>Esto quita %n casillas dadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues take the place of the start.</source>
        <translation>Las casillas dadas sustituyen al inicio.</translation>
    </message>
    <message>
        <source>The hardest that was found is %1.</source>
        <translation>La mayor dificultad encontrada es %1.</translation>
    </message>
    <message>
        <source>There was no time to try each clue, so more may be spare.</source>
        <translation>No hubo tiempo de probar cada casilla dada, así que pueden sobrar más.</translation>
    </message>
    <message>
        <source>opens by itself</source>
        <translation>se abre sola</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>dos números</translation>
    </message>
    <message>
        <source>all mines found</source>
        <translation>todas las minas halladas</translation>
    </message>
    <message>
        <source>several numbers</source>
        <translation>varios números</translation>
    </message>
    <message>
        <source>the mine count</source>
        <translation>el total de minas</translation>
    </message>
    <message>
        <source>Open from the beginning</source>
        <translation>Abierta desde el principio</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>One number at a time is always enough.</source>
        <translation>Siempre basta con un número cada vez.</translation>
    </message>
    <message>
        <source>Some steps take three numbers or more together.</source>
        <translation>Algunos pasos combinan tres números o más.</translation>
    </message>
    <message>
        <source>Some steps also need the count of the mines that are left.</source>
        <translation>Algunos pasos necesitan además el número de minas que quedan.</translation>
    </message>
    <message>
        <source>Par is being worked out…</source>
        <translation>Calculando el par…</translation>
    </message>
    <message>
        <source>No other choice of clues was found.</source>
        <translation>No se encontró otra elección de pistas.</translation>
    </message>
    <message>
        <source>Some steps compare two numbers, or notice that no mines are left.</source>
        <translation>Algunos pasos comparan dos números o se basan en que ya no quedan minas.</translation>
    </message>
</context>
</TS>
