<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Advice</name>
    <message>
        <source>Look at %1.</source>
        <translation>Sieh auf %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Would be mines: %1.</source>
        <translation>Wären Minen: %1.</translation>
    </message>
    <message>
        <source>Would be safe: %1.</source>
        <translation>Wären sicher: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Minen: %1.</translation>
    </message>
    <message>
        <source>Go for %1.</source>
        <translation>Nimm %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), the shortest possible.</source>
        <translation>
            <numerusform>Par: %n Zug, kürzer geht es nicht.</numerusform>
            <numerusform>Par: %n Züge, kürzer geht es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s); a shorter win may exist.</source>
        <translation>
            <numerusform>Par: %n Zug; vielleicht geht es kürzer.</numerusform>
            <numerusform>Par: %n Züge; vielleicht geht es kürzer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), for a strong player who sees only what you see.</source>
        <translation>
            <numerusform>Par: %n Zug, für jemanden, der gut spielt und nur sieht, was du siehst.</numerusform>
            <numerusform>Par: %n Züge, für jemanden, der gut spielt und nur sieht, was du siehst.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board could not be won.</source>
        <translation>Dieses Brett war unlösbar.</translation>
    </message>
    <message>
        <source>There is no par: this board takes luck, and our own player lost it.</source>
        <translation>Es gibt kein Par: Dieses Brett braucht Glück, und unser eigener Spieler hat verloren.</translation>
    </message>
    <message>
        <source>Win without a hint for more stars.</source>
        <translation>Gewinne ohne Tipp für mehr Sterne.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for two stars.</source>
        <translation>
            <numerusform>Gewinne in %n Zug für zwei Sterne.</numerusform>
            <numerusform>Gewinne in %n Zügen für zwei Sterne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat par by %n move(s)!</source>
        <translation>
            <numerusform>Du liegst %n Zug unter Par!</numerusform>
            <numerusform>Du liegst %n Züge unter Par!</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>Das ist Par.</translation>
    </message>
    <message numerus="yes">
        <source>Save %n move(s) for the third star.</source>
        <translation>
            <numerusform>Spare %n Zug für den dritten Stern.</numerusform>
            <numerusform>Spare %n Züge für den dritten Stern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n-mal geraten</numerusform>
            <numerusform>%n-mal geraten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>No slip, guess or hint.</source>
        <translation>Kein Patzer, kein Raten, kein Tipp.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 und %2.</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1, %2 und %3.</translation>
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
        <translation>Guide</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Schultertaste links</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Schultertaste rechts</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Trigger links</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Trigger rechts</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Stick-Klick links</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Stick-Klick rechts</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Kreuz oben</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Kreuz unten</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Kreuz links</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Kreuz rechts</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Knopf %1</translation>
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
        <translation>vielleicht Mine</translation>
    </message>
    <message>
        <source>maybe safe</source>
        <translation>vielleicht sicher</translation>
    </message>
    <message>
        <source>on a mine that was dug</source>
        <translation>auf einer aufgegrabenen Mine</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>geht nicht auf</translation>
    </message>
    <message>
        <source>That breaks the number at %1.</source>
        <translation>Damit geht die Zahl in %1 nicht auf.</translation>
    </message>
    <message>
        <source>Holding the broom.</source>
        <translation>Du hältst den Besen.</translation>
    </message>
    <message>
        <source>Holding a flag.</source>
        <translation>Du hältst eine Flagge.</translation>
    </message>
    <message>
        <source>Holding a plain tile.</source>
        <translation>Du hältst eine leere Kachel.</translation>
    </message>
    <message>
        <source>Up %1, down %2, left %3, right %4.</source>
        <translation>Oben %1, unten %2, links %3, rechts %4.</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Around it: %1 covered, %2 flagged.</source>
        <translation>Ringsum: %1 verdeckt, %2 mit Flagge.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more mine(s).</source>
        <translation>
            <numerusform>Sie braucht noch %n Mine.</numerusform>
            <numerusform>Sie braucht noch %n Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no mines near</source>
        <translation>keine Mine ringsum</translation>
    </message>
    <message>
        <source>one mine near</source>
        <translation>eine Mine ringsum</translation>
    </message>
    <message>
        <source>two mines near</source>
        <translation>zwei Minen ringsum</translation>
    </message>
    <message>
        <source>three mines near</source>
        <translation>drei Minen ringsum</translation>
    </message>
    <message>
        <source>four mines near</source>
        <translation>vier Minen ringsum</translation>
    </message>
    <message>
        <source>five mines near</source>
        <translation>fünf Minen ringsum</translation>
    </message>
    <message>
        <source>six mines near</source>
        <translation>sechs Minen ringsum</translation>
    </message>
    <message>
        <source>seven mines near</source>
        <translation>sieben Minen ringsum</translation>
    </message>
    <message>
        <source>eight mines near</source>
        <translation>acht Minen ringsum</translation>
    </message>
    <message>
        <source>safe start</source>
        <translation>sicherer Start</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>explodierte Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Flagge</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>you are here</source>
        <translation>du stehst hier</translation>
    </message>
    <message>
        <source>Blocked by blue.</source>
        <translation>Blau ist im Weg.</translation>
    </message>
    <message>
        <source>Flipped.</source>
        <translation>Farben getauscht.</translation>
    </message>
    <message>
        <source>Dug: %1. Safe tiles left: %2.</source>
        <translation>Gegraben: %1. Übrige sichere Felder: %2.</translation>
    </message>
    <message>
        <source>An area opened. Safe tiles left: %1.</source>
        <translation>Eine Fläche ist frei. Übrige sichere Felder: %1.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Markiert: %1.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Markierung entfernt.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Zug wiederholt.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>One-&amp;switch scanning</source>
        <translation>Ein-Taster-&amp;Scanning</translation>
    </message>
    <message>
        <source>Switch set-&amp;up</source>
        <translation>Taster &amp;einrichten</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>Ans &amp;Fenster anpassen</translation>
    </message>
    <message>
        <source>&amp;Design a board…</source>
        <translation>Brett ent&amp;werfen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>T&amp;est play</source>
        <translation>Pr&amp;obespiel</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all or none</source>
        <translation>&amp;Alles oder nichts auswählen</translation>
    </message>
    <message>
        <source>Tools or &amp;board</source>
        <translation>Werk&amp;zeuge oder Brett</translation>
    </message>
    <message>
        <source>&amp;Edit this board</source>
        <translation>Dieses Brett &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Flag Day</source>
        <translation>Über &amp;Flag Day</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Dig or choose</source>
        <translation>Graben oder wählen</translation>
    </message>
    <message>
        <source>Flag or flip</source>
        <translation>Flagge oder Farbtausch</translation>
    </message>
    <message>
        <source>Dig round a number</source>
        <translation>Rund um eine Zahl graben</translation>
    </message>
    <message>
        <source>Joystick button</source>
        <translation>Joystick-Knopf</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart this board</source>
        <translation>B&amp;rett neu starten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>&amp;Aufgeben…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Risiko &amp;zeigen</translation>
    </message>
    <message>
        <source>Show &amp;me the way</source>
        <translation>Zeig mir den &amp;Weg</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copy the share &amp;code</source>
        <translation>Brett&amp;code kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;board card</source>
        <translation>Brett&amp;karte kopieren</translation>
    </message>
    <message>
        <source>Save the board car&amp;d…</source>
        <translation>Brettkarte &amp;speichern…</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Als &amp;Datei speichern…</translation>
    </message>
    <message>
        <source>&amp;Atari program…</source>
        <translation>&amp;Atari-Programm…</translation>
    </message>
    <message>
        <source>For &amp;other programs…</source>
        <translation>Für andere &amp;Programme…</translation>
    </message>
    <message>
        <source>Save the &amp;replay…</source>
        <translation>&amp;Replay speichern…</translation>
    </message>
    <message>
        <source>&amp;Keep in My boards</source>
        <translation>In „&amp;Meine Bretter“ ablegen</translation>
    </message>
    <message>
        <source>&amp;Share this board…</source>
        <translation>Dieses Brett &amp;teilen…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>&amp;Werkzeugleiste</translation>
    </message>
    <message>
        <source>All &amp;commands</source>
        <translation>Alle &amp;Befehle</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Play on the tele&amp;vision</source>
        <translation>Am Fer&amp;nseher spielen</translation>
    </message>
    <message>
        <source>&amp;Look inside the Atari</source>
        <translation>&amp;Blick in den Atari</translation>
    </message>
    <message>
        <source>&amp;Save the Atari&apos;s picture…</source>
        <translation>Atari-Bild s&amp;peichern…</translation>
    </message>
    <message>
        <source>Try on &amp;Atari</source>
        <translation>A&amp;m Atari testen</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>B&amp;retter</translation>
    </message>
    <message>
        <source>&amp;Import boards…</source>
        <translation>Bretter &amp;importieren…</translation>
    </message>
    <message>
        <source>Ne&amp;xt board</source>
        <translation>Nä&amp;chstes Brett</translation>
    </message>
    <message>
        <source>Custom si&amp;ze…</source>
        <translation>Eigene Gr&amp;öße …</translation>
    </message>
    <message>
        <source>&amp;Flag mode</source>
        <translation>&amp;Flaggenmodus</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Farbtausch</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>Stufe 1</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>Stufe 2</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>Stufe 3</translation>
    </message>
    <message>
        <source>Level 4</source>
        <translation>Stufe 4</translation>
    </message>
    <message>
        <source>Level 5</source>
        <translation>Stufe 5</translation>
    </message>
    <message>
        <source>Level 6</source>
        <translation>Stufe 6</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Nachdenken</translation>
    </message>
    <message>
        <source>Say the status</source>
        <translation>Stand ansagen</translation>
    </message>
    <message>
        <source>Say the neighbours</source>
        <translation>Nachbarn ansagen</translation>
    </message>
    <message>
        <source>&amp;Dwell: rest the pointer to choose</source>
        <translation>&amp;Verweilen: Zeiger ruhen lassen wählt</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <translation>Nächste offene Zahl</translation>
    </message>
    <message>
        <source>New &amp;pack</source>
        <translation>Neues &amp;Paket</translation>
    </message>
    <message>
        <source>Copy &amp;my result</source>
        <translation>&amp;Mein Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Read the note</source>
        <translation>Notiz lesen</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Notiz schreiben…</translation>
    </message>
    <message>
        <source>Start from a picture…</source>
        <translation>Mit einem Bild beginnen…</translation>
    </message>
    <message>
        <source>Type letters…</source>
        <translation>Buchstaben tippen…</translation>
    </message>
    <message>
        <source>Fewest clues…</source>
        <translation>Wenigste Vorgaben…</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Gefülltes Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Next brush</source>
        <translation>Nächster Pinsel</translation>
    </message>
    <message>
        <source>Dail&amp;y boards</source>
        <translation>Ta&amp;gesbretter</translation>
    </message>
    <message>
        <source>Compare &amp;with par</source>
        <translation>Mit Par &amp;vergleichen</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Vorige Marke</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Nächste Marke</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Save the replay as RAW&amp;VF…</source>
        <translation>Wiederholung als RAW&amp;VF speichern…</translation>
    </message>
    <message>
        <source>Atari d&amp;isk…</source>
        <translation>Atari-D&amp;iskette…</translation>
    </message>
    <message>
        <source>S&amp;witch the Atari on</source>
        <translation>Atari einsc&amp;halten</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Sich&amp;ern…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Continue the last game</source>
        <translation>Letztes Spiel &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>Fort&amp;schritt</translation>
    </message>
    <message>
        <source>Show the &amp;television</source>
        <translation>&amp;Fernseher zeigen</translation>
    </message>
    <message>
        <source>Show it even beside a wide board</source>
        <translation>Auch neben breiten Brettern zeigen</translation>
    </message>
    <message>
        <source>Zoom in on it</source>
        <translation>Heranzoomen</translation>
    </message>
    <message>
        <source>&amp;Board only</source>
        <translation>Nur das &amp;Brett</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Proofs of the solve path</source>
        <translation>Beweise des Lösungswegs</translation>
    </message>
    <message>
        <source>Rub out the pencil marks</source>
        <translation>Bleistiftzeichen ausradieren</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Meine Fehler üben</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Leitfaden</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Spie&amp;ler</translation>
    </message>
    <message>
        <source>Press START</source>
        <translation>START drücken</translation>
    </message>
    <message>
        <source>Press SELECT</source>
        <translation>SELECT drücken</translation>
    </message>
    <message>
        <source>Press OPTION</source>
        <translation>OPTION drücken</translation>
    </message>
    <message>
        <source>Say this row</source>
        <translation>Diese Zeile ansagen</translation>
    </message>
    <message>
        <source>&amp;Keys for screen readers</source>
        <translation>&amp;Tasten für Screenreader</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>&amp;Webseite…</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>It is an even bet that no number will ever settle, so take it now.</source>
        <translation>Es steht fünfzig zu fünfzig, und keine Zahl wird das je klären, also wage es jetzt.</translation>
    </message>
    <message>
        <source>It is either safe or in an even bet that no number will ever settle, so take it now.</source>
        <translation>Es ist entweder sicher oder Teil eines Münzwurfs, den keine Zahl je klärt, also wage es jetzt.</translation>
    </message>
    <message>
        <source>There is more to learn here: if it is safe, it frees another tile %1% of the time.</source>
        <translation>Hier gibt es mehr zu erfahren: Ist es sicher, macht es in %1 % der Fälle ein weiteres Feld frei.</translation>
    </message>
    <message>
        <source>There is more to learn here, which makes the next guess safer.</source>
        <translation>Hier gibt es mehr zu erfahren, was das nächste Raten sicherer macht.</translation>
    </message>
    <message>
        <source>Part of that risk is an even bet that would have to be taken later anyway.</source>
        <translation>Ein Teil dieses Risikos ist ein Münzwurf, der später ohnehin nötig wäre.</translation>
    </message>
    <message>
        <source>There is more to learn here than from the safest.</source>
        <translation>Hier gibt es mehr zu erfahren als beim sichersten.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. Digging this one wins %1% of games, and digging the safest only %2%, because there is more to learn here.</source>
        <translation>Kein Feld ist gewiss sicher. Wer hier gräbt, gewinnt %1 % der Spiele, auf dem sichersten Feld nur %2 %, denn hier ist mehr zu erfahren.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one is as safe as any, with a mine chance of %1%.</source>
        <translation>Kein Feld ist gewiss sicher. Keines ist sicherer als dieses, das zu %1 % eine Mine hat.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one has a mine chance of %1%, and the safest %2%.</source>
        <translation>Kein Feld ist gewiss sicher. Dieses hat zu %1 % eine Mine, das sicherste zu %2 %.</translation>
    </message>
    <message>
        <source>With the best play it wins %1% of games, and no tile wins more.</source>
        <translation>Bei bestem Spiel gewinnt es %1 % der Spiele, und kein Feld gewinnt mehr.</translation>
    </message>
    <message>
        <source>The position is contradictory: no layout fits its numbers and its mine count.</source>
        <translation>Die Stellung ist widersprüchlich: Keine Verteilung passt zu ihren Zahlen und ihrer Minenzahl.</translation>
    </message>
    <message>
        <source>The position is too tangled to work out exactly within the work budget.</source>
        <translation>Die Stellung ist zu verzwickt, um sie im Rahmen des Rechenlimits exakt zu berechnen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. The green tile is safe, so dig it first.</source>
        <translation>Unter manchen Feldern liegen Minen. Grabe alle anderen auf, und du gewinnst. Das grüne Feld ist sicher: Grabe es zuerst.</translation>
    </message>
    <message>
        <source>A number tells how many mines it touches. This 2 touches just two covered tiles, so both are mines. The board has no others: dig the green tile.</source>
        <translation>Eine Zahl sagt, wie viele Minen sie berührt. Diese 2 berührt nur zwei verdeckte Felder, also sind beide Minen. Mehr hat das Brett nicht: Grabe das grüne Feld.</translation>
    </message>
    <message>
        <source>One safe tile is left. Dig it, and you win.</source>
        <translation>Ein sicheres Feld ist übrig. Grabe es, und du gewinnst.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too. Dig the green tile.</source>
        <translation>Eine Zahl zählt die Minen auf allen acht Feldern ringsum, also auch in den Ecken. Grabe das grüne Feld.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, at its corner, so that is its mine. The 1 on its right touches the same mine, so its other tile is safe.</source>
        <translation>Diese 1 berührt nur ein verdecktes Feld, an ihrer Ecke: Das ist ihre Mine. Die 1 rechts davon berührt dieselbe Mine, also ist ihr anderes Feld sicher.</translation>
    </message>
    <message>
        <source>This 1 touches that mine too, so it has no other. Which of its tiles is safe? Dig it.</source>
        <translation>Auch diese 1 berührt jene Mine, also hat sie keine weitere. Welches ihrer Felder ist sicher? Grabe es.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. Flags are not needed to win, but they help you count. Dig the green tile.</source>
        <translation>Mit einer Fahne merkst du dir eine Mine. Zum Gewinnen brauchst du keine, aber sie helfen beim Zählen. Grabe das grüne Feld.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, so that is a mine. Put a flag on it, and you cannot dig it by mistake.</source>
        <translation>Diese 1 berührt nur ein verdecktes Feld, also ist es eine Mine. Setze eine Fahne darauf, dann gräbst du dort nicht aus Versehen.</translation>
    </message>
    <message>
        <source>This 1 now has its flag, so its other tile is safe. Dig it.</source>
        <translation>Diese 1 hat jetzt ihre Fahne, also ist ihr anderes Feld sicher. Grabe es.</translation>
    </message>
    <message>
        <source>Now do the rest yourself. Point at a number to see which tiles it counts, and how many flags it still needs.</source>
        <translation>Den Rest schaffst du allein. Zeige auf eine Zahl, um zu sehen, welche Felder sie zählt und wie viele Fahnen ihr noch fehlen.</translation>
    </message>
    <message>
        <source>The upper 1 puts one mine in A, and the left 1 puts one in B. That fills the 2, so its last tile is safe.</source>
        <translation>Die obere 1 legt eine Mine in A, die linke 1 eine in B. Damit ist die 2 voll, also ist ihr letztes Feld sicher.</translation>
    </message>
    <message>
        <source>Suppose that A is a mine. Take the pencil and choose A twice. Mark what follows from the nearest 1 and the 4. If a number breaks, A must be safe.</source>
        <translation>Nimm an, A sei eine Mine. Nimm den Bleistift und wähle A zweimal. Markiere, was aus der nächsten 1 und der 4 folgt. Geht eine Zahl nicht auf, ist A sicher.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Flying Colours</source>
        <translation>Farbe bekennen</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>Einmal außen herum</translation>
    </message>
    <message>
        <source>Mind the Bump</source>
        <translation>Stein des Anstoßes</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>Die Kehrseite</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Sinneswandel</translation>
    </message>
    <message>
        <source>One Odd, One Even</source>
        <translation>Gerade, ungerade</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrädchen</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>Nordic Cross</source>
        <translation>Kreuz des Nordens</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Herzblatt</translation>
    </message>
    <message>
        <source>Half in the Dark</source>
        <translation>Halb im Dunkeln</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Andreaskreuz</translation>
    </message>
    <message>
        <source>Stars and Stripes</source>
        <translation>Sternenbanner</translation>
    </message>
    <message>
        <source>Smile in the Fog</source>
        <translation>Lächeln im Nebel</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>Guckloch</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Visitor from Space</source>
        <translation>Besuch aus dem All</translation>
    </message>
    <message>
        <source>Buried Crown</source>
        <translation>Die vergrabene Krone</translation>
    </message>
    <message>
        <source>Night Butterfly</source>
        <translation>Nachtfalter</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Bruchlinie</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Schneeblind</translation>
    </message>
    <message>
        <source>The Devil&apos;s Chessboard</source>
        <translation>Des Teufels Schachbrett</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Kehraus</translation>
    </message>
    <message>
        <source>One Is Enough</source>
        <translation>Eins genügt</translation>
    </message>
    <message>
        <source>One, One</source>
        <translation>Eins, eins</translation>
    </message>
    <message>
        <source>One, Two</source>
        <translation>Eins, zwei</translation>
    </message>
    <message>
        <source>One, Two, One</source>
        <translation>1-2-1</translation>
    </message>
    <message>
        <source>One, Two, Two, One</source>
        <translation>1-2-2-1</translation>
    </message>
    <message>
        <source>Count What Is Left</source>
        <translation>Zähl nach</translation>
    </message>
    <message>
        <source>What If?</source>
        <translation>Was, wenn?</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Valentinsgruß</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Bitte lächeln</translation>
    </message>
    <message>
        <source>Raise the Flag</source>
        <translation>Flagge zeigen</translation>
    </message>
    <message>
        <source>Wishing Star</source>
        <translation>Sternschnuppe</translation>
    </message>
    <message>
        <source>New Broom</source>
        <translation>Neue Besen</translation>
    </message>
    <message>
        <source>Anchors Aweigh</source>
        <translation>Anker lichten</translation>
    </message>
    <message>
        <source>Fire Button</source>
        <translation>Feuerknopf</translation>
    </message>
    <message>
        <source>Lift-Off</source>
        <translation>Völlig losgelöst</translation>
    </message>
    <message>
        <source>Close Encounter</source>
        <translation>Unheimliche Begegnung</translation>
    </message>
    <message>
        <source>Extra Large</source>
        <translation>Übergröße</translation>
    </message>
    <message>
        <source>Spider in the Corner</source>
        <translation>Spinne in der Ecke</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Tintenklecks</translation>
    </message>
    <message>
        <source>Magic Carpet</source>
        <translation>Fliegender Teppich</translation>
    </message>
    <message>
        <source>Topsy-Turvy</source>
        <translation>Drunter und drüber</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Kein Stein auf dem anderen</translation>
    </message>
    <message>
        <source>The Devil&apos;s Doormat</source>
        <translation>Des Teufels Fußmatte</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Hemmed In</source>
        <translation>Eingekesselt</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Two Strays</source>
        <translation>Zwei Ausreißer</translation>
    </message>
    <message>
        <source>Light and Dark</source>
        <translation>Hell und dunkel</translation>
    </message>
    <message>
        <source>Try Before You Flip</source>
        <translation>Erst probieren, dann tauschen</translation>
    </message>
    <message>
        <source>On Your Own</source>
        <translation>Ganz allein</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Mondsichel</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>Hausschlüssel</translation>
    </message>
    <message>
        <source>Two Islands</source>
        <translation>Zwei Inseln</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>Kleiner Fisch</translation>
    </message>
    <message>
        <source>Cellar Stairs</source>
        <translation>Kellertreppe</translation>
    </message>
    <message>
        <source>Set Sail</source>
        <translation>Segel setzen</translation>
    </message>
    <message>
        <source>Cat in the Night</source>
        <translation>Katze bei Nacht</translation>
    </message>
    <message>
        <source>Cut to Shape</source>
        <translation>Scherenschnitte</translation>
    </message>
    <message>
        <source>Cornerstone</source>
        <translation>Grundstein</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>Treppauf</translation>
    </message>
    <message>
        <source>This Way</source>
        <translation>Hier entlang</translation>
    </message>
    <message>
        <source>Home, Sweet Home</source>
        <translation>Trautes Heim</translation>
    </message>
    <message>
        <source>Catch of the Day</source>
        <translation>Fang des Tages</translation>
    </message>
    <message>
        <source>Cut Diamond</source>
        <translation>Geschliffener Diamant</translation>
    </message>
    <message>
        <source>Tea Break</source>
        <translation>Teepause</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Fliegenpilz</translation>
    </message>
    <message>
        <source>Under Lock and Key</source>
        <translation>Hinter Schloss und Riegel</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <translation>Immergrün</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Die Zeit verrinnt</translation>
    </message>
    <message>
        <source>Plain Sailing</source>
        <translation>Volle Fahrt</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Sieben Leben</translation>
    </message>
    <message>
        <source>Things That Go Bump</source>
        <translation>Geisterstunde</translation>
    </message>
    <message>
        <source>Silverware</source>
        <translation>Der Pokal</translation>
    </message>
    <message>
        <source>Slow and Steady</source>
        <translation>Eile mit Weile</translation>
    </message>
    <message>
        <source>King of the Castle</source>
        <translation>Burgherr</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Nachteule</translation>
    </message>
    <message>
        <source>Through the Looking Glasses</source>
        <translation>Der Durchblick</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>Inselhüpfen</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>Erster Schnee</translation>
    </message>
    <message>
        <source>Alas, Poor Yorick</source>
        <translation>Ach, armer Yorick</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Betritt ein rotes Feld, und es wird blau. Ist kein Rot mehr übrig, gewinnst du.</translation>
    </message>
    <message>
        <source>You cannot step on blue, not even on your own trail. Go round.</source>
        <translation>Blau kannst du nicht betreten, auch nicht deine eigene Spur. Geh außen herum.</translation>
    </message>
    <message>
        <source>A red square with only one way in must come last. Take the corners on your way, or you will strand them.</source>
        <translation>Ein rotes Feld mit nur einem Zugang muss zuletzt kommen. Nimm die Ecken unterwegs mit, sonst schneidest du sie ab.</translation>
    </message>
    <message>
        <source>Nothing but blue round you? Flip! Red and blue swap everywhere but under you, so the wall becomes a path.</source>
        <translation>Nur Blau um dich herum? Farbtausch! Rot und Blau wechseln überall, nur nicht unter dir, und aus der Mauer wird ein Weg.</translation>
    </message>
    <message>
        <source>Either colour will do. Here the blue squares are the easier sweep: flip first, and take those.</source>
        <translation>Jede der beiden Farben geht. Hier sind die blauen Felder leichter abzulaufen: Tausche zuerst die Farben, und nimm sie.</translation>
    </message>
    <message>
        <source>To fetch reds that you cannot reach: flip, walk along beside them, and flip again. Your trail is now red. Pick them up on the way back.</source>
        <translation>So holst du Rot, das du nicht erreichst: tauschen, daran entlanggehen, wieder tauschen. Deine Spur ist jetzt rot. Sammle die Felder auf dem Rückweg ein.</translation>
    </message>
    <message>
        <source>Join strays with a trail. Flip, step right and up, and flip again: all the red now lies in one line.</source>
        <translation>Verbinde Ausreißer mit einer Spur. Tausche, geh nach rechts und nach oben, und tausche wieder: Alles Rot liegt nun in einer Kette.</translation>
    </message>
    <message>
        <source>White hides red or blue: step towards it to find out. Bumping into blue costs no move, and shows you its colour.</source>
        <translation>Weiß verbirgt Rot oder Blau: Geh darauf zu, um es zu erfahren. Blau anzurempeln kostet keinen Zug und zeigt dir die Farbe.</translation>
    </message>
    <message>
        <source>Bumps are free, and flips are not. Try the white squares beside you first, and flip when you are hemmed in.</source>
        <translation>Rempler sind gratis, ein Farbtausch nicht. Probiere erst die weißen Felder neben dir, und tausche, wenn du eingekesselt bist.</translation>
    </message>
    <message>
        <source>Stuck? Suppose that a tile is a mine, and follow the numbers. If one of them cannot be met, that tile is safe.</source>
        <translation>Kommst du nicht weiter? Nimm an, ein Feld sei eine Mine, und folge den Zahlen. Geht eine nicht auf, ist das Feld sicher.</translation>
    </message>
    <message>
        <source>The open numbers are clues, and logic alone leads on from them. Look for a number that touches only as many covered tiles as it needs mines.</source>
        <translation>Die offenen Zahlen sind Vorgaben, und von ihnen aus führt reine Logik weiter. Suche eine Zahl, die nur so viele verdeckte Felder berührt, wie sie Minen braucht.</translation>
    </message>
    <message>
        <source>A hole is no part of the board and hides no mine, so a number beside one has fewer tiles to count.</source>
        <translation>Ein Loch gehört nicht zum Brett und verbirgt keine Mine. Eine Zahl daneben zählt also weniger Felder.</translation>
    </message>
    <message>
        <source>From here on, one number is not always enough. Compare two that share tiles.</source>
        <translation>Ab hier reicht eine Zahl nicht immer. Vergleiche zwei, die Felder gemeinsam haben.</translation>
    </message>
    <message>
        <source>Over the Moon</source>
        <translation>Hinter dem Mond</translation>
    </message>
    <message>
        <source>Keep what is left to do, red and white, in one piece. Once you see it all, clear the easier colour.</source>
        <translation>Halte, was noch zu tun ist, Rot und Weiß, in einem Stück. Sobald du alles siehst, räume die leichtere Farbe ab.</translation>
    </message>
    <message>
        <source>Look, Then Tidy</source>
        <translation>Erst schauen, dann aufräumen</translation>
    </message>
    <message>
        <source>Tidying Up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Dig the Safe Tiles</source>
        <translation>Grabe die sicheren Felder</translation>
    </message>
    <message>
        <source>Corners Count</source>
        <translation>Ecken zählen mit</translation>
    </message>
    <message>
        <source>Plant a Flag</source>
        <translation>Setze eine Fahne</translation>
    </message>
    <message>
        <source>Two Groups</source>
        <translation>Zwei Gruppen</translation>
    </message>
    <message>
        <source>Paper Boat</source>
        <translation>Papierschiffchen</translation>
    </message>
    <message>
        <source>Little Bell</source>
        <translation>Glöckchen</translation>
    </message>
    <message>
        <source>Odd Sock</source>
        <translation>Einzelne Socke</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Auf und davon</translation>
    </message>
    <message>
        <source>Rainy Day</source>
        <translation>Regentag</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Täglich ein Apfel</translation>
    </message>
    <message>
        <source>Dog&apos;s Dinner</source>
        <translation>Hundefutter</translation>
    </message>
    <message>
        <source>Bright Idea</source>
        <translation>Geistesblitz</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Quietscheente</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Prickly Customer</source>
        <translation>Stachliger Geselle</translation>
    </message>
    <message>
        <source>Whale of a Time</source>
        <translation>Wal in Sicht</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>Knight&apos;s Move</source>
        <translation>Rösselsprung</translation>
    </message>
    <message>
        <source>Missing Piece</source>
        <translation>Das fehlende Teil</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Blitzschlag</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Zahnrad</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Dampflok</translation>
    </message>
    <message>
        <source>Crab Walk</source>
        <translation>Krebsgang</translation>
    </message>
    <message>
        <source>The Elephant in the Room</source>
        <translation>Der Elefant im Raum</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Maskenball</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>Liegende Acht</translation>
    </message>
    <message>
        <source>Bats in the Belfry</source>
        <translation>Fledermäuse im Turm</translation>
    </message>
    <message>
        <source>A hidden board has two parts. First try every white square. Then tidy up the red that is left.</source>
        <translation>Ein verdecktes Brett hat zwei Teile. Probiere erst jedes weiße Feld. Räume dann das übrige Rot auf.</translation>
    </message>
    <message>
        <source>Try every white square yourself. To tidy up, join the reds that lie alone by a trail between two flips.</source>
        <translation>Probiere jedes weiße Feld selbst. Verbinde zum Aufräumen einzelne rote Felder mit einer Spur zwischen zwei Farbtauschen.</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. A number tells how many mines it touches.</source>
        <translation>Unter manchen Feldern liegen Minen. Grabe alle anderen auf, und du gewinnst. Eine Zahl sagt, wie viele Minen sie berührt.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too.</source>
        <translation>Eine Zahl zählt die Minen auf allen acht Feldern ringsum, also auch in den Ecken.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. You do not need flags to win, but they help you count.</source>
        <translation>Mit einer Fahne merkst du dir eine Mine. Zum Gewinnen brauchst du keine, aber sie helfen beim Zählen.</translation>
    </message>
    <message>
        <source>Two rules go a long way. A number with just enough covered tiles has a mine under each. A number that has its mines has only safe tiles left.</source>
        <translation>Zwei Regeln reichen weit. Hat eine Zahl gerade genug verdeckte Felder, liegt unter jedem eine Mine. Hat sie ihre Minen, ist der Rest sicher.</translation>
    </message>
    <message>
        <source>A number puts its mines in the group of tiles that it touches. If two groups that share no tile fill a third number, its other tiles are safe.</source>
        <translation>Eine Zahl legt ihre Minen in die Gruppe der Felder, die sie berührt. Füllen zwei Gruppen ohne gemeinsames Feld eine dritte Zahl, sind deren andere Felder sicher.</translation>
    </message>
    <message>
        <source>When the numbers run out, count. Flag the mines that you know, and see how many are left for the other tiles.</source>
        <translation>Wenn die Zahlen nicht mehr helfen, zähle. Setze Fahnen auf die bekannten Minen und sieh, wie viele für die anderen Felder bleiben.</translation>
    </message>
    <message>
        <source>From here on, two numbers are not always enough. Put the groups of several together, or suppose that a tile is a mine and see what follows.</source>
        <translation>Ab hier genügen zwei Zahlen nicht immer. Nimm die Gruppen mehrerer zusammen, oder nimm an, ein Feld sei eine Mine, und sieh, was folgt.</translation>
    </message>
    <message>
        <source>From here on, you also need the count. When the numbers say no more, ask how many mines are left.</source>
        <translation>Ab hier musst du auch zählen. Wenn die Zahlen nichts mehr sagen, frage, wie viele Minen übrig sind.</translation>
    </message>
    <message>
        <source>The board is shaded like a chessboard. One trail can clear two strays if one is on light and one on dark, as these two are.</source>
        <translation>Das Brett ist wie ein Schachbrett getönt. Eine Spur tilgt zwei Ausreißer: einen auf Hell, einen auf Dunkel.</translation>
    </message>
    <message>
        <source>Take two 1s in a row, from the edge. The outer 1&apos;s mine touches the inner 1 too, so the tile that only the inner 1 touches is safe.</source>
        <translation>Zwei Einsen am Rand: Die Mine der äußeren berührt auch die innere. Das Feld, das nur die innere berührt, ist sicher.</translation>
    </message>
    <message>
        <source>A 1 and a 2 share two tiles, which hold one mine at most. So the 2&apos;s third tile is a mine, and the 1&apos;s third tile is safe.</source>
        <translation>1 und 2 teilen zwei Felder mit höchstens einer Mine. Also ist das dritte Feld der 2 eine Mine, das der 1 sicher.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-1, a mine lies straight under each 1, and the tile straight under the 2 is safe.</source>
        <translation>In einer Reihe 1-2-1 liegt genau unter jeder 1 eine Mine, und das Feld genau unter der 2 ist sicher.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-2-1, a mine lies straight under each 2, and the tiles straight under the 1s are safe.</source>
        <translation>In einer Reihe 1-2-2-1 liegt genau unter jeder 2 eine Mine, und die Felder genau unter den Einsen sind sicher.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) too many</source>
        <translation>
            <numerusform>%n Flagge zu viel</numerusform>
            <numerusform>%n Flaggen zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n Mine übrig</numerusform>
            <numerusform>%n Minen übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>A slip: that was a mine. It is flagged now, and you can play on.</source>
        <translation>Ein Patzer: Das war eine Mine. Sie hat jetzt eine Flagge, und du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Undo, or restart.</source>
        <translation>Dieses Spiel ist nicht mehr zu gewinnen. Nimm Züge zurück oder beginne neu.</translation>
    </message>
    <message>
        <source>You are hemmed in. Flip, or undo.</source>
        <translation>Du bist eingeschlossen. Tausche die Farben oder nimm den Zug zurück.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Dig anywhere: the first dig always opens an area.</source>
        <translation>Grabe irgendwo: Das erste Graben legt immer eine Fläche frei.</translation>
    </message>
    <message>
        <source>Begin at the marked tile, which is safe.</source>
        <translation>Beginne auf dem markierten Feld, es ist sicher.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the ringed number(s).</source>
        <translation>
            <numerusform>Sieh dir die eingekreiste Zahl an.</numerusform>
            <numerusform>Sieh dir die eingekreisten Zahlen an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Zähle die übrigen Minen.</translation>
    </message>
    <message numerus="yes">
        <source>Flag it/them.</source>
        <translation>
            <numerusform>Setze dort eine Fahne.</numerusform>
            <numerusform>Setze dort Fahnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your flag there is wrong: take it off, and dig.</source>
        <translation>Deine Fahne dort ist falsch: Nimm sie weg und grabe.</translation>
    </message>
    <message numerus="yes">
        <source>Dig the green tile(s).</source>
        <translation>
            <numerusform>Grabe das grüne Feld.</numerusform>
            <numerusform>Grabe die grünen Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the flag off the marked tile, and try it.</source>
        <translation>Nimm die Fahne vom markierten Feld und versuche es.</translation>
    </message>
    <message>
        <source>Try the marked tile.</source>
        <translation>Versuche das markierte Feld.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Es ist kein sicheres Feld mehr aufzugraben.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>This %1 puts %n mine(s) in %2.</source>
        <translation>
            <numerusform>Diese %1 legt %n Mine in %2.</numerusform>
            <numerusform>Diese %1 legt %n Minen in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 now touches too many mines.</source>
        <translation>Diese %1 berührt jetzt zu viele Minen.</translation>
    </message>
    <message>
        <source>This blank tile touches no mine.</source>
        <translation>Dieses leere Feld berührt keine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its mine(s).</source>
        <translation>
            <numerusform>Diese %n berührt schon ihre Mine.</numerusform>
            <numerusform>Diese %n berührt schon ihre Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Diese %1 braucht %n Mine.</numerusform>
            <numerusform>Diese %1 braucht %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n more mine(s).</source>
        <translation>
            <numerusform>Diese %1 braucht noch %n Mine.</numerusform>
            <numerusform>Diese %1 braucht noch %n Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more mines than the board has.</source>
        <translation>Das sind mehr Minen, als das Brett hat.</translation>
    </message>
    <message>
        <source>No mine is left to find on the whole board.</source>
        <translation>Auf dem ganzen Brett ist keine Mine mehr zu finden.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %n mine(s) left to find.</source>
        <translation>
            <numerusform>Auf dem ganzen Brett ist noch %n Mine zu finden.</numerusform>
            <numerusform>Auf dem ganzen Brett sind noch %n Minen zu finden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n in %1.</source>
        <translation>
            <numerusform>In %1 liegt %n.</numerusform>
            <numerusform>In %1 liegen %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n in %1.</source>
        <translation>
            <numerusform>In %1 liegt mindestens %n.</numerusform>
            <numerusform>In %1 liegen mindestens %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at most %n in %1.</source>
        <translation>
            <numerusform>In %1 liegt höchstens %n.</numerusform>
            <numerusform>In %1 liegen höchstens %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other tile is left for a mine.</source>
        <translation>Kein anderes Feld bleibt für eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left outside %1.</source>
        <translation>
            <numerusform>Außerhalb von %1 bleibt nur %n Feld.</numerusform>
            <numerusform>Außerhalb von %1 bleiben nur %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left outside %1.</source>
        <translation>
            <numerusform>Außerhalb von %1 hat sie nur noch %n Feld.</numerusform>
            <numerusform>Außerhalb von %1 hat sie nur noch %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left.</source>
        <translation>
            <numerusform>Nur %n Feld ist übrig.</numerusform>
            <numerusform>Nur %n Felder sind übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches only %n covered tile(s).</source>
        <translation>
            <numerusform>Sie berührt nur %n verdecktes Feld.</numerusform>
            <numerusform>Sie berührt nur %n verdeckte Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left.</source>
        <translation>
            <numerusform>Sie hat nur noch %n Feld.</numerusform>
            <numerusform>Sie hat nur noch %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Also enthält %1 %n Mine.</numerusform>
            <numerusform>Also enthält %1 %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Also enthält %1 höchstens %n Mine.</numerusform>
            <numerusform>Also enthält %1 höchstens %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at least %n mine(s).</source>
        <translation>
            <numerusform>Also enthält %1 mindestens %n Mine.</numerusform>
            <numerusform>Also enthält %1 mindestens %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So that tile is a mine/those tiles are mines.</source>
        <translation>
            <numerusform>Also ist dieses Feld eine Mine.</numerusform>
            <numerusform>Also sind diese Felder Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Also ist das andere Feld sicher.</numerusform>
            <numerusform>Also sind die anderen Felder sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Also ist ihr anderes Feld sicher.</numerusform>
            <numerusform>Also sind ihre anderen Felder sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so %1 is safe after all.</source>
        <translation>Das kann nicht sein, also ist %1 doch sicher.</translation>
    </message>
    <message>
        <source>That cannot be, so %1 is a mine after all.</source>
        <translation>Das kann nicht sein, also ist %1 doch eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Die eingekreisten Zahlen teilen kein Feld. Addiere, was ihnen fehlt: %1 enthält %n Mine.</numerusform>
            <numerusform>Die eingekreisten Zahlen teilen kein Feld. Addiere, was ihnen fehlt: %1 enthält %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Die eingekreisten Zahlen berühren jedes Feld von %1. Addiere, was ihnen fehlt: %1 enthält höchstens %n Mine.</numerusform>
            <numerusform>Die eingekreisten Zahlen berühren jedes Feld von %1. Addiere, was ihnen fehlt: %1 enthält höchstens %n Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ringed number touches only as many covered tiles as it needs mines. So those tiles are mines.</source>
        <translation>Jede eingekreiste Zahl berührt nur so viele verdeckte Felder, wie sie Minen braucht. Also sind diese Felder Minen.</translation>
    </message>
    <message>
        <source>Suppose that %1 is safe, and see what would follow.</source>
        <translation>Angenommen, %1 ist sicher. Was folgt daraus?</translation>
    </message>
    <message>
        <source>Suppose that %1 is a mine, and see what would follow.</source>
        <translation>Angenommen, %1 ist eine Mine. Was folgt daraus?</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is safe however the mines lie.</source>
        <translation>Es fand sich kein kurzer Grund, aber das markierte Feld ist sicher, wie die Minen auch liegen.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is a mine however the others lie.</source>
        <translation>Es fand sich kein kurzer Grund, aber das markierte Feld ist eine Mine, wie die anderen auch liegen.</translation>
    </message>
    <message>
        <source>The upper ringed number has all its mines.</source>
        <translation>Die obere umkreiste Zahl hat alle ihre Minen.</translation>
    </message>
    <message>
        <source>The lower ringed number has all its mines.</source>
        <translation>Die untere umkreiste Zahl hat alle ihre Minen.</translation>
    </message>
    <message>
        <source>The left ringed number has all its mines.</source>
        <translation>Die linke umkreiste Zahl hat alle ihre Minen.</translation>
    </message>
    <message>
        <source>The right ringed number has all its mines.</source>
        <translation>Die rechte umkreiste Zahl hat alle ihre Minen.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves the other only %n tile(s).</source>
        <translation>
            <numerusform>Der anderen bleibt so nur %n Feld.</numerusform>
            <numerusform>Der anderen bleiben so nur %n Felder.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Next: up.</source>
        <translation>Jetzt: nach oben.</translation>
    </message>
    <message>
        <source>Next: down.</source>
        <translation>Jetzt: nach unten.</translation>
    </message>
    <message>
        <source>Next: left.</source>
        <translation>Jetzt: nach links.</translation>
    </message>
    <message>
        <source>Next: right.</source>
        <translation>Jetzt: nach rechts.</translation>
    </message>
    <message>
        <source>Next: flip.</source>
        <translation>Jetzt: Farbtausch.</translation>
    </message>
    <message>
        <source>Keep to the path.</source>
        <translation>Bleib auf dem Weg.</translation>
    </message>
    <message>
        <source>You are hemmed in, so flip first.</source>
        <translation>Du bist eingekesselt, also tausche zuerst die Farben.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest win takes %n more move(s).</source>
        <translation>
            <numerusform>Der kürzeste Weg zum Sieg braucht noch %n Zug.</numerusform>
            <numerusform>Der kürzeste Weg zum Sieg braucht noch %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s).</source>
        <translation>
            <numerusform>Du kannst in %n Zug gewinnen.</numerusform>
            <numerusform>Du kannst in %n Zügen gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Dieses Brett ist unlösbar.</translation>
    </message>
    <message>
        <source>Picture it as a chessboard, light at the top left, and count blue on light and red on dark, leaving out the player&apos;s square.</source>
        <translation>Stell es dir als Schachbrett vor, oben links hell, und zähle Blau auf Hell und Rot auf Dunkel, ohne das Feld der Spielfigur.</translation>
    </message>
    <message>
        <source>That makes %1. A step keeps the count and a flip only swaps it with %2.</source>
        <translation>Das ergibt %1. Ein Schritt ändert die Summe nicht, und ein Farbtausch wechselt nur zwischen ihr und %2.</translation>
    </message>
    <message>
        <source>The shown squares make %1 and the hidden ones can bring it to %2 at most. No step or flip brings it nearer to a win.</source>
        <translation>Die offenen Felder ergeben %1, mit den verdeckten werden es höchstens %2. Kein Schritt und kein Farbtausch bringt die Summe dem Sieg näher.</translation>
    </message>
    <message>
        <source>A win needs a count from %1 to %2.</source>
        <translation>Für einen Sieg muss die Summe zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>You are hemmed in: flip, and the blue squares round you become red.</source>
        <translation>Du bist eingekesselt: Tausche die Farben, und die blauen Felder um dich werden rot.</translation>
    </message>
    <message>
        <source>Every other square is red, so a flip wins.</source>
        <translation>Alle anderen Felder sind rot, also gewinnt ein Farbtausch.</translation>
    </message>
    <message>
        <source>Try this white square: even a bump tells its colour.</source>
        <translation>Probiere dieses weiße Feld: Auch ein Rempler verrät seine Farbe.</translation>
    </message>
    <message>
        <source>Get ready to try the white square at the end of this path.</source>
        <translation>Dieser Weg führt zu dem weißen Feld, das du als Nächstes probierst.</translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue in one sweep.</source>
        <translation>
            <numerusform>Mache dieses %n rote Feld blau.</numerusform>
            <numerusform>Mache diese %n roten Felder in einem Lauf blau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue. That leaves no red square on its own.</source>
        <translation>
            <numerusform>Färbe dieses %n rote Feld blau. So bleibt kein rotes Feld allein.</numerusform>
            <numerusform>Färbe diese %n roten Felder blau. So bleibt kein rotes Feld allein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves get ready, and then sweep %n square(s).</source>
        <translation>
            <numerusform>Diese Züge bereiten vor und räumen dann %n Feld ab.</numerusform>
            <numerusform>Diese Züge bereiten vor und räumen dann %n Felder ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two marked red squares lie on their own. Walk between two flips, and your trail joins them in red.</source>
        <translation>Die beiden markierten roten Felder liegen allein. Gehe zwischen zwei Farbtauschen, und deine Spur verbindet sie in Rot.</translation>
    </message>
    <message numerus="yes">
        <source>These moves fetch the marked red square(s) that lie(s) alone.</source>
        <translation>
            <numerusform>Diese Züge holen das markierte rote Feld, das allein liegt.</numerusform>
            <numerusform>Diese Züge holen die markierten roten Felder, die allein liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves leave no red square.</source>
        <translation>Nach diesen Zügen ist kein Feld mehr rot.</translation>
    </message>
    <message>
        <source>No quick gain is near. These moves begin a longer plan.</source>
        <translation>Schnell ist hier nichts zu holen. Diese Züge beginnen einen längeren Plan.</translation>
    </message>
    <message>
        <source>No square is red: this is a win.</source>
        <translation>Kein Feld ist rot: Das ist der Sieg.</translation>
    </message>
</context>
<context>
    <name>flagday::OneWindow</name>
    <message>
        <source>Flag Day is already open with the data folder %1, but does not answer. This goes on by itself as soon as it answers or is closed.</source>
        <translation>Flag Day ist mit dem Datenordner %1 schon geöffnet, antwortet aber nicht. Es geht von selbst weiter, sobald es antwortet oder geschlossen wird.</translation>
    </message>
    <message>
        <source>The data folder %1 is in use on the computer %2. Flag Day will start by itself when it is closed there, or a minute after that computer has stopped.</source>
        <translation>Der Datenordner %1 wird auf dem Computer %2 benutzt. Flag Day startet von selbst, wenn es dort geschlossen wird, oder eine Minute nachdem jener Computer angehalten hat.</translation>
    </message>
</context>
<context>
    <name>flagday::cli::Cli</name>
    <message>
        <source>The option --%1 needs a value such as %2.</source>
        <translation>Die Option --%1 braucht einen Wert wie %2.</translation>
    </message>
    <message>
        <source>Name the format by the output&apos;s extension or with --to: %1.</source>
        <translation>Gib das Format über die Endung der Ausgabe oder mit --to an: %1.</translation>
    </message>
    <message>
        <source>Write a board in another format, and say what that drops.</source>
        <translation>Ein Brett in ein anderes Format schreiben und melden, was dabei entfällt.</translation>
    </message>
    <message>
        <source>A file whose extension names the format, or - with --to.</source>
        <translation>Eine Datei, deren Endung das Format angibt, oder - mit --to.</translation>
    </message>
    <message>
        <source>The game must be rwb or sweeper.</source>
        <translation>Das Spiel muss rwb oder sweeper sein.</translation>
    </message>
    <message>
        <source>This game has no mines.</source>
        <translation>Dieses Spiel hat keine Minen.</translation>
    </message>
    <message>
        <source>Deal boards, and print a share code for each.</source>
        <translation>Bretter erzeugen und für jedes einen Brettcode ausgeben.</translation>
    </message>
    <message>
        <source>rwb or sweeper.</source>
        <translation>rwb oder sweeper.</translation>
    </message>
    <message>
        <source>Width and height. Required.</source>
        <translation>Breite und Höhe. Erforderlich.</translation>
    </message>
    <message>
        <source>A number. The same seed deals the same boards.</source>
        <translation>Eine Zahl. Derselbe Startwert ergibt dieselben Bretter.</translation>
    </message>
    <message>
        <source>How many boards.</source>
        <translation>Die Anzahl der Bretter.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Works with boards of Red, White and Blue and of Sweeper.</source>
        <translation>Verarbeitet Bretter von Red, White and Blue und von Sweeper.</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Die Optionen eines Befehls anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a request that can&apos;t be met, 2 wrong usage.</source>
        <translation>Exit-Status: 0 erledigt, 1 fehlerhafte Eingabe oder unerfüllbare Anfrage, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Freiflächen</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Describe a board, or each board of a pack.</source>
        <translation>Ein Brett oder jedes Brett eines Pakets beschreiben.</translation>
    </message>
    <message>
        <source>A file, - for standard input, or a share code, game ID or link.</source>
        <translation>Eine Datei, - für die Standardeingabe oder ein Brettcode, eine Spiel-ID oder ein Link.</translation>
    </message>
    <message>
        <source>Take only this board of a pack, counted from 1.</source>
        <translation>Nur dieses Brett eines Pakets nehmen, gezählt ab 1.</translation>
    </message>
    <message>
        <source>There is no board %1: the last is number %2.</source>
        <translation>Brett %1 gibt es nicht: Das letzte hat die Nummer %2.</translation>
    </message>
    <message>
        <source>This is a pack. Pick one of its boards with --board.</source>
        <translation>Das ist ein Paket. Wähle eines seiner Bretter mit --board.</translation>
    </message>
    <message>
        <source>Print JSON, an object a line.</source>
        <translation>JSON ausgeben, ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Name a command. flagday-cli --help lists them.</source>
        <translation>Gib einen Befehl an. flagday-cli --help listet sie auf.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. flagday-cli --help lists them.</source>
        <translation>Den Befehl „%1“ gibt es nicht. flagday-cli --help listet alle auf.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>A .mine file, or - for standard input. Flags are not trusted.</source>
        <translation>Eine .mine-Datei oder - für die Standardeingabe. Flaggen gelten nicht als gesichert.</translation>
    </message>
    <message>
        <source>The TV standard must be pal or ntsc.</source>
        <translation>Die Fernsehnorm muss pal oder ntsc sein.</translation>
    </message>
    <message>
        <source>The option --frames needs a number from 1 to %1.</source>
        <translation>Die Option --frames braucht eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>The PNG file to write. Required.</source>
        <translation>Die zu schreibende PNG-Datei. Erforderlich.</translation>
    </message>
    <message>
        <source>The TV standard. By default, PAL.</source>
        <translation>Die Fernsehnorm. Standard: PAL.</translation>
    </message>
    <message>
        <source>How many frames a program runs for. By default, 30.</source>
        <translation>Wie viele Bilder lang ein Programm läuft. Standard: 30.</translation>
    </message>
    <message>
        <source>Write Atari colour codes as shades of grey.</source>
        <translation>Atari-Farbcodes als Graustufen schreiben.</translation>
    </message>
    <message>
        <source>Solve a board, or each board of a pack.</source>
        <translation>Ein Brett oder jedes Brett eines Pakets lösen.</translation>
    </message>
    <message>
        <source>Numbers: %1</source>
        <translation>Zahlen: %1</translation>
    </message>
    <message>
        <source>Known mines: %1</source>
        <translation>Bekannte Minen: %1</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minen: %1</translation>
    </message>
    <message>
        <source>Safe: %1</source>
        <translation>Sicher: %1</translation>
    </message>
    <message>
        <source>Safest: %1</source>
        <translation>Am sichersten: %1</translation>
    </message>
    <message>
        <source>From this start the board needs no guess.</source>
        <translation>Von diesem Start aus ist das Brett ohne Raten lösbar.</translation>
    </message>
    <message>
        <source>From this start the board needs a guess.</source>
        <translation>Von diesem Start aus musst du raten.</translation>
    </message>
    <message>
        <source>Whether this board needs a guess is undecided.</source>
        <translation>Ob du bei diesem Brett raten musst, bleibt offen.</translation>
    </message>
    <message>
        <source>The board names no start, so the best one is taken.</source>
        <translation>Das Brett nennt keinen Start, also wird der beste genommen.</translation>
    </message>
    <message>
        <source>Dig at %1 (column, row).</source>
        <translation>Grabe bei %1 (Spalte, Zeile).</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>The deal must be fair, random or open.</source>
        <translation>Die Verteilung muss fair, random oder open sein.</translation>
    </message>
    <message>
        <source>This game has no such deal.</source>
        <translation>Diese Verteilung gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>A fair board (default) can be won without luck. An open one, for rwb, is fair and shows every colour.</source>
        <translation>Ein faires Brett (Standard) ist ohne Glück zu gewinnen. Ein offenes, für rwb, ist fair und zeigt alle Farben.</translation>
    </message>
    <message>
        <source>Play Red, White and Blue without knowing the hidden colours.</source>
        <translation>Red, White and Blue spielen, ohne die verborgenen Farben zu kennen.</translation>
    </message>
    <message>
        <source>The board&apos;s clues are open.</source>
        <translation>Die Vorgaben des Bretts sind offen.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Raten: %1</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Das Spiel ist nicht zu Ende.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Das Spiel ist gewonnen.</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Das Spiel ist verloren.</translation>
    </message>
    <message>
        <source>This is a board, and not a replay.</source>
        <translation>Das ist ein Brett und keine Wiederholung.</translation>
    </message>
    <message>
        <source>Judge every move of a replay, and give its figures.</source>
        <translation>Jeden Zug einer Wiederholung beurteilen und ihre Zahlen nennen.</translation>
    </message>
    <message>
        <source>A replay of ours, or an AVF, EVF, RAWVF, RMV or MVF file.</source>
        <translation>Eine eigene Wiederholung oder eine AVF-, EVF-, RAWVF-, RMV- oder MVF-Datei.</translation>
    </message>
    <message>
        <source>Sweeper: play on what is in sight, and guess where it must.</source>
        <translation>Sweeper: nach dem Sichtbaren spielen und raten, wo es sein muss.</translation>
    </message>
    <message>
        <source>The option --guess is only for Sweeper boards.</source>
        <translation>Die Option --guess gilt nur für Sweeper-Bretter.</translation>
    </message>
    <message>
        <source>Write both whole games for the Atari, with each input as a pack.</source>
        <translation>Beide Spiele ganz für den Atari schreiben, jede Eingabe als Paket.</translation>
    </message>
    <message>
        <source>A bootable .atr disk image, or one .xex program.</source>
        <translation>Ein startfähiges .atr-Abbild oder ein .xex-Programm.</translation>
    </message>
    <message>
        <source>List the certain cells of a Sweeper position, or give its best guess.</source>
        <translation>Die sicheren Felder einer Sweeper-Stellung auflisten oder den besten Rateversuch nennen.</translation>
    </message>
    <message>
        <source>Sweeper&apos;s mines. By default, about one cell in six.</source>
        <translation>Die Minen in Sweeper. Standard: etwa jedes sechste Feld.</translation>
    </message>
    <message>
        <source>The start cell, from 0,0 at the top left.</source>
        <translation>Das Startfeld, gezählt ab 0,0 oben links.</translation>
    </message>
    <message>
        <source>Print the exact chance of a mine in each hidden cell of a Sweeper position.</source>
        <translation>Für jedes verdeckte Feld einer Sweeper-Stellung das genaue Minenrisiko ausgeben.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Es ist kein sicheres Feld mehr aufzugraben.</translation>
    </message>
    <message>
        <source>Only a fair deal of Sweeper has a grade.</source>
        <translation>Nur ein faires Sweeper-Brett hat einen Grad.</translation>
    </message>
    <message>
        <source>The hardest reasoning that a Sweeper board needs.</source>
        <translation>Der schwerste Schluss, den ein Sweeper-Brett verlangt.</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>Sieh auf %1</translation>
    </message>
    <message>
        <source>No tile is certainly safe; the safest has a mine chance of %L1%.</source>
        <translation>Kein Feld ist gewiss sicher; das sicherste hat ein Minenrisiko von %L1 %.</translation>
    </message>
    <message>
        <source>Draw the Atari screen of a board, or run an .xex or .atr file and draw its screen.</source>
        <translation>Das Atari-Bild eines Bretts zeichnen oder eine .xex- oder .atr-Datei ausführen und ihr Bild zeichnen.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AboutPage</name>
    <message>
        <source>About Flag Day</source>
        <translation>Über Flag Day</translation>
    </message>
    <message>
        <source>Flag Day %1 brings two Atari 8-bit puzzles to the desktop.</source>
        <translation>Flag Day %1 bringt zwei Knobelspiele vom 8-Bit-Atari auf den Desktop.</translation>
    </message>
    <message>
        <source>The games are their authors&apos; ideas. The code, art, sounds and levels here are this project&apos;s own, and free under the MIT licence. Atari is a trademark of its owner, which has no part in this project.</source>
        <translation>Die Spielideen stammen von ihren Urhebern. Code, Grafik, Klänge und Level sind das Werk dieses Projekts und unter der MIT-Lizenz frei. Atari ist eine Marke ihres Inhabers, der an diesem Projekt nicht beteiligt ist.</translation>
    </message>
    <message>
        <source>Your scores, boards and settings are in %1</source>
        <translation>Deine Ergebnisse, Bretter und Einstellungen liegen in %1</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is free under the GNU LGPL, version 3. The source of Qt and of every other library in a download is Debian 12&apos;s, at sources.debian.org.</source>
        <translation>Erstellt mit Qt %1, das unter der GNU LGPL, Version 3, frei ist. Der Quelltext von Qt und jeder anderen Bibliothek eines Downloads ist der von Debian 12, auf sources.debian.org.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Announcer</name>
    <message>
        <source>%1, on</source>
        <translation>%1, an</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, aus</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AtariPage</name>
    <message>
        <source>Try on Atari</source>
        <translation>Am Atari testen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Keep Fire down</source>
        <translation>Feuer halten</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>The Atari has stopped</source>
        <translation>Der Atari steht still</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Hineinsehen</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>A gamepad works too, and so do the direction keys, with %1 to fire. %2, %3 and %4 are START, SELECT and OPTION.</source>
        <translation>Auch ein Gamepad geht, ebenso die Richtungstasten mit %1 als Feuer. %2, %3 und %4 sind START, SELECT und OPTION.</translation>
    </message>
    <message>
        <source>Press Esc again to switch the Atari off.</source>
        <translation>Drücke noch einmal Esc, um den Atari auszuschalten.</translation>
    </message>
    <message>
        <source>Console keys</source>
        <translation>Konsolentasten</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Esc-Taste</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AttemptsPrompt</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Solved in an earlier version</source>
        <translation>In einer früheren Fassung gelöst</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, mit Hilfe</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, erneut</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Verloren nach %1</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Verlassen nach %1</translation>
    </message>
    <message>
        <source>in an earlier version</source>
        <translation>in einer früheren Fassung</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n-mal geraten</numerusform>
            <numerusform>%n-mal geraten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>other help</source>
        <translation>andere Hilfe</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BackupCommands</name>
    <message>
        <source>Flag Day backups</source>
        <translation>Flag-Day-Sicherungen</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>The backup was restored</source>
        <translation>Die Sicherung wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>All but the settings was restored</source>
        <translation>Alles außer den Einstellungen wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>What it replaced is kept, and File &gt; Restore offers it.</source>
        <translation>Was ersetzt wurde, bleibt erhalten: Datei &gt; Wiederherstellen bietet es an.</translation>
    </message>
    <message>
        <source>Replace everything with this backup?</source>
        <translation>Alles durch diese Sicherung ersetzen?</translation>
    </message>
    <message>
        <source>The backup of %1 holds %2.

It will replace your settings and all that is here now: %3. Those are backed up first.</source>
        <translation>Die Sicherung vom %1 enthält: %2.

Sie ersetzt deine Einstellungen und alles, was jetzt hier ist: %3. Das wird zuerst gesichert.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Choose a file, or one of these automatic backups.</source>
        <translation>Wähle eine Datei oder eine dieser automatischen Sicherungen.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei …</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not every player was restored</source>
        <translation>Nicht alle Spieler wurden wiederhergestellt</translation>
    </message>
    <message>
        <source>Replace everything of %1 with this backup?</source>
        <translation>Alles von %1 durch diese Sicherung ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>The backup of %1 holds %n player(s).</source>
        <translation>
            <numerusform>Die Sicherung vom %1 enthält %n Spieler.</numerusform>
            <numerusform>Die Sicherung vom %1 enthält %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in place of %2 here: %3.</source>
        <translation>%1, anstelle von %2 hier: %3.</translation>
    </message>
    <message>
        <source>%1, who is new here: %2.</source>
        <translation>%1, hier neu: %2.</translation>
    </message>
    <message>
        <source>Whatever is replaced is backed up first, and other players stay as they are.</source>
        <translation>Was ersetzt wird, wird zuvor gesichert, und andere Spieler bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Restore these players?</source>
        <translation>Diese Spieler wiederherstellen?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardCell</name>
    <message>
        <source>Moves the cursor here</source>
        <translation>Setzt den Cursor hierher</translation>
    </message>
    <message>
        <source>Digs, steps or paints here</source>
        <translation>Gräbt, zieht oder malt hier</translation>
    </message>
    <message>
        <source>Flags, flips or erases</source>
        <translation>Setzt eine Flagge, tauscht die Farben oder löscht</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardKeys</name>
    <message>
        <source>Keys for screen readers</source>
        <translation>Tasten für Screenreader</translation>
    </message>
    <message>
        <source>%1 says the status.</source>
        <translation>%1 sagt den Stand an.</translation>
    </message>
    <message>
        <source>%1 says the neighbours.</source>
        <translation>%1 sagt die Nachbarn an.</translation>
    </message>
    <message>
        <source>%1 says the row.</source>
        <translation>%1 sagt die Zeile an.</translation>
    </message>
    <message>
        <source>%1 goes to an unfinished number.</source>
        <translation>%1 geht zu einer unfertigen Zahl.</translation>
    </message>
    <message>
        <source>%1 takes up the pencil.</source>
        <translation>%1 nimmt den Bleistift.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Shift with an arrow looks round without moving.</source>
        <translation>Umschalt mit einem Pfeil sieht sich um, ohne zu ziehen.</translation>
    </message>
    <message>
        <source>Home, End and the Page keys go to the edges.</source>
        <translation>Pos1, Ende und die Bildtasten gehen zu den Rändern.</translation>
    </message>
    <message>
        <source>%1 opens the menu.</source>
        <translation>%1 öffnet das Menü.</translation>
    </message>
    <message>
        <source>%1 lists these keys.</source>
        <translation>%1 nennt diese Tasten.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardOpener</name>
    <message>
        <source>Open a board</source>
        <translation>Brett öffnen</translation>
    </message>
    <message>
        <source>Copy a share code, a board or a board card first.</source>
        <translation>Kopiere zuerst einen Brettcode, ein Brett oder eine Brettkarte.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPage</name>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPanel</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPicker</name>
    <message>
        <source>Add boards</source>
        <translation>Bretter hinzufügen</translation>
    </message>
    <message>
        <source>Choose them in the order in which they are to be played.</source>
        <translation>Wähle sie in der Reihenfolge, in der sie gespielt werden sollen.</translation>
    </message>
    <message>
        <source>You have no boards yet. Design some and save them, and they will stand here.</source>
        <translation>Du hast noch keine Bretter. Entwirf und speichere welche, dann stehen sie hier.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPrompts</name>
    <message>
        <source>Size of the board</source>
        <translation>Größe des Bretts</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>It covers the selection, or without one the whole board, and follows the symmetry.</source>
        <translation>Füllt die Auswahl oder, wenn es keine gibt, das ganze Brett und folgt der Symmetrie.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>This board is not saved</source>
        <translation>Dieses Brett ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Keep as a draft</source>
        <translation>Entwurf behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>If you keep your changes as a draft, they wait in My boards.</source>
        <translation>Behältst du die Änderungen als Entwurf, warten sie in „Meine Bretter“.</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Anker waagerecht</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Anker senkrecht</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Note for the player</source>
        <translation>Notiz zum Brett</translation>
    </message>
    <message>
        <source>It is shown beside the board, and spoken.</source>
        <translation>Sie steht neben dem Brett und wird vorgelesen.</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Wenigste Vorgaben</translation>
    </message>
    <message>
        <source>The mines and holes stay as they are, and no clue is left that could be spared.</source>
        <translation>Minen und Löcher bleiben, wie sie sind, und keine entbehrliche Vorgabe bleibt übrig.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Chooses new clues.</source>
        <translation>Wählt neue Vorgaben.</translation>
    </message>
    <message>
        <source>Starts from the clues and the start that you placed.</source>
        <translation>Geht von deinen Vorgaben und deinem Start aus.</translation>
    </message>
    <message>
        <source>Find clues</source>
        <translation>Vorgaben suchen</translation>
    </message>
    <message>
        <source>Discard the new changes</source>
        <translation>Neue Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Type a size</source>
        <translation>Größe eintippen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardSheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Editing shows the layout, so later games on it count as assisted.</source>
        <translation>Bearbeiten zeigt die Verteilung, daher gelten spätere Spiele darauf als Spiele mit Hilfe.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>You have seen this layout or had a hint on it, so games on it count as assisted.</source>
        <translation>Du kennst diese Verteilung oder hattest einen Tipp dazu, daher gelten Spiele darauf als Spiele mit Hilfe.</translation>
    </message>
    <message>
        <source>This work has not been saved yet.</source>
        <translation>Diese Arbeit wurde noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>These are unsaved changes to one of your boards.</source>
        <translation>Das sind ungespeicherte Änderungen an einem deiner Bretter.</translation>
    </message>
    <message>
        <source>These are unsaved changes to %1.</source>
        <translation>Das sind ungespeicherte Änderungen an %1.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Zu einem Paket</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Am Atari testen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardTile</name>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>%L1% chance of a mine</source>
        <translation>%L1 % Minenwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>hervorgehoben</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>must be a mine</source>
        <translation>muss eine Mine sein</translation>
    </message>
    <message>
        <source>would be safe</source>
        <translation>wäre sicher</translation>
    </message>
    <message>
        <source>would be a mine</source>
        <translation>wäre eine Mine</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CarersLock</name>
    <message>
        <source>Lock Flag Day?</source>
        <translation>Flag Day sperren?</translation>
    </message>
    <message>
        <source>The lock has no keys. Give it some under Keys and gamepad.</source>
        <translation>Die Sperre hat keine Tasten. Gib ihr welche unter Tasten und Gamepad.</translation>
    </message>
    <message>
        <source>Press %1 now to lock it. The same keys unlock it.</source>
        <translation>Drücke jetzt %1 zum Sperren. Dieselben Tasten entsperren.</translation>
    </message>
    <message>
        <source>Flag Day is unlocked.</source>
        <translation>Flag Day ist entsperrt.</translation>
    </message>
    <message>
        <source>Lock…</source>
        <translation>Sperren…</translation>
    </message>
    <message>
        <source>The lock hides the settings, quitting, deleting, and changes of player or of the way of playing. %1 unlocks it.</source>
        <translation>Die Sperre verbirgt Einstellungen, Beenden, Löschen und den Wechsel von Spieler oder Spielweise. %1 entsperrt.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day ist gesperrt. %1 entsperrt.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Chapters</name>
    <message>
        <source>Warming up</source>
        <translation>Zum Aufwärmen</translation>
    </message>
    <message>
        <source>Getting harder</source>
        <translation>Es wird schwerer</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>Die schwersten</translation>
    </message>
    <message>
        <source>Stepping and flipping</source>
        <translation>Schritte und Farbtausch</translation>
    </message>
    <message>
        <source>Hidden squares</source>
        <translation>Verdeckte Felder</translation>
    </message>
    <message>
        <source>Digging and flagging</source>
        <translation>Graben und Fahnen</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Schlussfolgern</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. It was the last chapter of %3.</source>
        <translation>Damit endet „%1“, mit %2. Es war das letzte Kapitel von %3.</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. The next chapter is “%3”.</source>
        <translation>Damit endet „%1“, mit %2. Das nächste Kapitel ist „%3“.</translation>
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
        <translation>Deine Änderungen vergessen?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandTable</name>
    <message>
        <source>Playing</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Fernseher</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ControlTree</name>
    <message>
        <source>%1, on</source>
        <translation>%1, an</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, aus</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>Von „%1“ bis „%2“</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CustomSizePrompt</name>
    <message>
        <source>Custom size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>%1% of the tiles hide a mine. Expert has 21%.</source>
        <translation>%1 % der Felder bergen eine Mine. Bei „Profi“ sind es 21 %.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CycleStrip</name>
    <message>
        <source>The line&apos;s cycles</source>
        <translation>Die Takte der Zeile</translation>
    </message>
    <message>
        <source>Beam in the picture</source>
        <translation>Strahl im Bild</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DailyCalendar</name>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Win one of today’s boards to begin a streak.</source>
        <translation>Gewinne eines der heutigen Bretter, um eine Serie zu beginnen.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Woche vom %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Short puzzles</source>
        <translation>Kurze Rätsel</translation>
    </message>
    <message>
        <source>Long boards</source>
        <translation>Lange Bretter</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Design</name>
    <message>
        <source>This board cannot be played yet</source>
        <translation>Dieses Brett ist noch nicht spielbar</translation>
    </message>
    <message>
        <source>The board could not be saved</source>
        <translation>Das Brett konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>The library cannot be written to. Save the board as a file.</source>
        <translation>Die Sammlung lässt sich nicht beschreiben. Speichere das Brett als Datei.</translation>
    </message>
    <message>
        <source>Saved to your boards.</source>
        <translation>In „Meine Bretter“ gespeichert.</translation>
    </message>
    <message>
        <source>Save the board as a file</source>
        <translation>Brett als Datei speichern</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>New board: Save adds it to My boards</source>
        <translation>Neues Brett: Speichern legt es in „Meine Bretter“</translation>
    </message>
    <message>
        <source>In My boards</source>
        <translation>In „Meine Bretter“</translation>
    </message>
    <message>
        <source>In My boards as “%1”</source>
        <translation>In „Meine Bretter“ als „%1“</translation>
    </message>
    <message>
        <source>Something else has written to %1 since this board was opened.</source>
        <translation>Seit dem Öffnen dieses Bretts hat etwas anderes in %1 geschrieben.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei …</translation>
    </message>
    <message>
        <source>A new board in My boards</source>
        <translation>Ein neues Brett in „Meine Bretter“</translation>
    </message>
    <message>
        <source>Meanwhile it is kept in My boards as a draft.</source>
        <translation>Bis dahin bleibt es als Entwurf in „Meine Bretter“.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving here would lose something</source>
        <translation>Beim Speichern ginge hier etwas verloren</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>The board in My boards has changed since this draft was begun. If you save anyway, it stays among its earlier versions.</source>
        <translation>Das Brett in „Meine Bretter“ wurde geändert, seit dieser Entwurf begonnen wurde. Wenn du trotzdem speicherst, bleibt es unter den früheren Fassungen.</translation>
    </message>
    <message>
        <source>%1 holds more than this board.</source>
        <translation>%1 enthält mehr als dieses Brett.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on? The board that you opened stays as it is.</source>
        <translation>Wo soll es von nun an gespeichert werden? Das Brett, das du geöffnet hast, bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on?</source>
        <translation>Wo soll es von nun an gespeichert werden?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DiskPrompt</name>
    <message>
        <source>Atari disk</source>
        <translation>Atari-Diskette</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Atari-Programme</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) will not fit</source>
        <translation>
            <numerusform>%n Brett passt nicht</numerusform>
            <numerusform>%n Bretter passen nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rest</source>
        <translation>Den Rest speichern</translation>
    </message>
    <message>
        <source>No pack</source>
        <translation>Kein Paket</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Save a disk</source>
        <translation>Als Diskette</translation>
    </message>
    <message>
        <source>Save a program</source>
        <translation>Als Programm</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Both whole games for any Atari 400, 800, XL or XE with 48K, PAL or NTSC, and a pack beside them. The disk boots with no DOS.</source>
        <translation>Beide ganzen Spiele für jeden Atari 400, 800, XL oder XE mit 48K, PAL oder NTSC, dazu ein Paket. Die Diskette startet ohne DOS.</translation>
    </message>
    <message>
        <source>The Atari</source>
        <translation>Der Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellControl</name>
    <message>
        <source>You are trying the new dwell settings.</source>
        <translation>Du probierst die neuen Verweil-Einstellungen aus.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellRows</name>
    <message>
        <source>Rest the pointer to choose</source>
        <translation>Zeiger ruhen lassen wählt</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Verweilzeit</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Allowed tremble</source>
        <translation>Erlaubtes Zittern</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s)</source>
        <translation>
            <numerusform>%n Pixel</numerusform>
            <numerusform>%n Pixel</numerusform>
        </translation>
    </message>
    <message>
        <source>Try these changes</source>
        <translation>Änderungen testen</translation>
    </message>
    <message>
        <source>For eye gaze and head mice. Everything grows, and games rank apart, by their choices.</source>
        <translation>Für Augensteuerung und Kopfmaus. Alles wird größer, und Spiele werden getrennt gewertet, nach der Zahl der Auswahlen.</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Verweilen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellStrip</name>
    <message>
        <source>Rest</source>
        <translation>Ausruhen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Nach oben blättern</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Nach unten blättern</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Nach links blättern</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Nach rechts blättern</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorBoard</name>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>erster Punkt</translation>
    </message>
    <message>
        <source>begins shown</source>
        <translation>anfangs sichtbar</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>marked by the verdict</source>
        <translation>vom Urteil markiert</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) changed</source>
        <translation>
            <numerusform>%n Feld geändert</numerusform>
            <numerusform>%n Felder geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: %1 from %2</source>
        <translation>Ausgewählt: %1 ab %2</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorPage</name>
    <message>
        <source>Cancel the stroke</source>
        <translation>Strich abbrechen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>Auf dem Brett zeichnen</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Zeile %2</translation>
    </message>
    <message>
        <source>Now pick the tile where it should end</source>
        <translation>Wähle jetzt das Endfeld</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <translation>Ziehen zeichnet</translation>
    </message>
    <message>
        <source>The right button does the opposite</source>
        <translation>Die rechte Taste tut das Gegenteil</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>%1 zeichnet</translation>
    </message>
    <message>
        <source>%1 does the opposite</source>
        <translation>%1: Gegenteil</translation>
    </message>
    <message>
        <source>Hold %1 to drag</source>
        <translation>%1 halten: ziehen</translation>
    </message>
    <message>
        <source>%1 for the tools</source>
        <translation>%1: Werkzeuge</translation>
    </message>
    <message>
        <source>Press to draw, or hold and push</source>
        <translation>Zeichnen: drücken oder halten und lenken</translation>
    </message>
    <message>
        <source>Push past the edge for the tools</source>
        <translation>Über den Rand hinaus: Werkzeuge</translation>
    </message>
    <message>
        <source>Choose the board, then a row, then a tile</source>
        <translation>Wähle das Brett, dann eine Zeile, dann ein Feld</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>&amp;Neues Brett</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rest the pointer on a tile</source>
        <translation>Lass den Zeiger auf einem Feld ruhen</translation>
    </message>
    <message>
        <source>This replaces your drawing. Undo brings it back.</source>
        <translation>Das ersetzt deine Zeichnung. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Logic makes no step on this board.</source>
        <translation>Mit Logik geht auf diesem Brett kein Schritt.</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Lösungsweg</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ExportActions</name>
    <message>
        <source>Save the board card</source>
        <translation>Brettkarte speichern</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Save an Atari program</source>
        <translation>Atari-Programm speichern</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Atari-Programme</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>The board cannot be shared that way</source>
        <translation>So lässt sich das Brett nicht teilen</translation>
    </message>
    <message>
        <source>Share code copied. Paste it into any message.</source>
        <translation>Brettcode kopiert. Füge ihn in eine beliebige Nachricht ein.</translation>
    </message>
    <message>
        <source>Board card copied. Paste it into any message.</source>
        <translation>Brettkarte kopiert. Füge sie in eine beliebige Nachricht ein.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Replay speichern</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Replay von %1</translation>
    </message>
    <message>
        <source>Kept in My boards.</source>
        <translation>In „Meine Bretter“ abgelegt.</translation>
    </message>
    <message>
        <source>The board could not be kept.</source>
        <translation>Das Brett konnte nicht abgelegt werden.</translation>
    </message>
    <message>
        <source>✅ Solved in %1</source>
        <translation>✅ Gelöst in %1</translation>
    </message>
    <message>
        <source>💥 Lost after %1</source>
        <translation>💥 Verloren nach %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>eine Wiederholung</translation>
    </message>
    <message>
        <source>first try, no help</source>
        <translation>erster Versuch, ohne Hilfe</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Dein Ergebnis ist kopiert. Es verrät nichts.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FairnessWarning</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Es ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>An unlucky flip can make it impossible to win.</source>
        <translation>Ein unglücklicher Farbtausch kann es unlösbar machen.</translation>
    </message>
    <message>
        <source>It needs a guess.</source>
        <translation>Man muss raten.</translation>
    </message>
    <message>
        <source>It has no start, so the first dig is a guess.</source>
        <translation>Es hat keinen Start, also ist der erste Zug geraten.</translation>
    </message>
    <message>
        <source>It is too tangled to check, and may need a guess.</source>
        <translation>Es ist zu verwickelt zum Prüfen, vielleicht muss man raten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may not be fair to your players</source>
        <translation>Das ist vielleicht nicht fair zu deinen Spielern</translation>
    </message>
    <message>
        <source>“Make it fair” in the editor mends a board.</source>
        <translation>„Fair machen“ im Editor bessert ein Brett aus.</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Trotzdem senden</translation>
    </message>
    <message>
        <source>Checking the boards</source>
        <translation>Bretter werden geprüft</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FolderBrowser</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>%1 konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Ordner darüber</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Hier speichern</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Hier ist nichts.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All files here</source>
        <translation>Alle Dateien hier</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ForeignPrompt</name>
    <message>
        <source>For other programs</source>
        <translation>Für andere Programme</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>Nichts entfällt.</translation>
    </message>
    <message>
        <source>Save an MBF file</source>
        <translation>MBF-Datei speichern</translation>
    </message>
    <message>
        <source>Copy as hex MBF</source>
        <translation>Als Hex-MBF kopieren</translation>
    </message>
    <message>
        <source>Copy a PTT link</source>
        <translation>PTT-Link kopieren</translation>
    </message>
    <message>
        <source>Copy a Tatham game ID</source>
        <translation>Tatham-Spiel-ID kopieren</translation>
    </message>
    <message>
        <source>Copy as chat spoilers</source>
        <translation>Als Chat-Spoiler kopieren</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameCard</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Free play: %1</source>
        <translation>Freies Spiel: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameList</name>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Schnellste zuerst</translation>
    </message>
    <message>
        <source>Fewest moves first</source>
        <translation>Wenigste Züge zuerst</translation>
    </message>
    <message>
        <source>Best 3BV/s first</source>
        <translation>Beste 3BV/s zuerst</translation>
    </message>
    <message>
        <source>Most efficient first</source>
        <translation>Effizienteste zuerst</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1 % Effizienz</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Undo clearing</source>
        <translation>Löschen rückgängig</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Clear all results of %1?</source>
        <translation>Alle Ergebnisse von %1 löschen?</translation>
    </message>
    <message>
        <source>Its high scores, games and statistics start afresh. Stars, solved boards and the streak stay. You can undo this until you finish another game of it.</source>
        <translation>Bestenlisten, Spiele und Statistik beginnen von vorn. Sterne, gelöste Bretter und die Serie bleiben. Du kannst das rückgängig machen, bis du ein weiteres Spiel davon beendest.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel.</numerusform>
            <numerusform>%Ln Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays are kept of every score, and of the latest %L1 games.</source>
        <translation>Aufbewahrt werden die Wiederholungen aller gewerteten und der letzten %L1 Spiele.</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Analyse: %1</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Das Replay lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Its replay is no longer kept.</source>
        <translation>Die Wiederholung wird nicht mehr aufbewahrt.</translation>
    </message>
    <message>
        <source>No finished game fits these choices.</source>
        <translation>Kein beendetes Spiel passt zu dieser Auswahl.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Gamepad</name>
    <message>
        <source>A gamepad or joystick was unplugged.</source>
        <translation>Ein Gamepad oder Joystick wurde getrennt.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GamepadSettings</name>
    <message>
        <source>Press a button for “%1”</source>
        <translation>Drücke einen Knopf für „%1“</translation>
    </message>
    <message>
        <source>“%1” cancels, because you choose with it.</source>
        <translation>„%1“ bricht ab, weil du damit auswählst.</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Kein Knopf</translation>
    </message>
    <message>
        <source>Plug in a gamepad, a joystick or a switch box.</source>
        <translation>Schließe ein Gamepad, einen Joystick oder eine Tasterbox an.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A held stick repeats after</source>
        <translation>Stick wiederholt nach</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Repeats per second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Nicht wiederholen</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Knöpfe</translation>
    </message>
    <message>
        <source>Buttons for</source>
        <translation>Knöpfe für</translation>
    </message>
    <message>
        <source>Restore all buttons</source>
        <translation>Knöpfe zurücksetzen</translation>
    </message>
    <message>
        <source>On a plain joystick or a switch box, every button is the joystick button until it is given another job.</source>
        <translation>An einem einfachen Joystick oder einer Tasterbox ist jeder Knopf der Joystick-Knopf, bis er eine andere Aufgabe bekommt.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Use the mouse or the keyboard to turn a device off.</source>
        <translation>Schalte ein Gerät mit der Maus oder der Tastatur ab.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Greeting</name>
    <message>
        <source>Press your switch.</source>
        <translation>Drücke deinen Taster.</translation>
    </message>
    <message>
        <source>Answer with your switch.</source>
        <translation>Antworte mit deinem Taster.</translation>
    </message>
    <message>
        <source>Answer by resting the pointer.</source>
        <translation>Antworte, indem du den Zeiger ruhen lässt.</translation>
    </message>
    <message>
        <source>Answer with the mouse, the keys or a gamepad.</source>
        <translation>Antworte mit Maus, Tasten oder Gamepad.</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>It’s me</source>
        <translation>Ich bin’s</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GuidePage</name>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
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
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Flaggen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Hold the switch for 3 seconds to start scanning</source>
        <translation>Halte den Taster 3 Sekunden, um das Scannen zu starten</translation>
    </message>
    <message>
        <source>“Think” stops the scan until the next press</source>
        <translation>„Nachdenken“ hält bis zum nächsten Druck an</translation>
    </message>
    <message>
        <source>“Menu” leads everywhere else</source>
        <translation>„Menü“ führt überall sonst hin</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Play the examples</source>
        <translation>Beispiele abspielen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HighScores</name>
    <message>
        <source>Rank by fewest moves</source>
        <translation>Nach Zügen ordnen</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>No scores here yet. Win without undo or hints to enter the table.</source>
        <translation>Noch keine Einträge. Gewinne ohne Rückgängig und Tipps, um in die Liste zu kommen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scan steps</source>
        <translation>Scanschritte</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>Watch number %1: %2, %3</source>
        <translation>Platz %1 ansehen: %2, %3</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Replay ansehen</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Das Replay lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Seine Aufzeichnung ist beschädigt.</translation>
    </message>
    <message>
        <source>The scores could not be read.</source>
        <translation>Die Ergebnisse konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Export every result</source>
        <translation>Alle Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Everyone on this computer</source>
        <translation>Alle an diesem Computer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Highlight</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HintSession</name>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Thinking… Ask again to stop.</source>
        <translation>Ich überlege… Frag noch mal, um abzubrechen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Mehr dazu</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HomePage</name>
    <message>
        <source>Playing with one switch? Hold it (Space or a click will do) for 3 seconds, then let go.</source>
        <translation>Du spielst mit einem Taster? Halte ihn 3 Sekunden (auch Leertaste oder Maus) und lass los.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Cannot click? Rest the pointer here</source>
        <translation>Kein Klick möglich? Zeiger hier ruhen lassen</translation>
    </message>
    <message>
        <source>Atari</source>
        <translation>Atari</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Importer</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Changed, to be solved anew: %1</source>
        <translation>Geändert, neu zu lösen: %1</translation>
    </message>
    <message>
        <source>New words only: %1</source>
        <translation>Nur neuer Text: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>Die Reihenfolge hat sich geändert.</translation>
    </message>
    <message>
        <source>The pack’s title, author or note has changed.</source>
        <translation>Titel, Autor oder Notiz des Pakets hat sich geändert.</translation>
    </message>
    <message>
        <source>You have “%1” already.</source>
        <translation>Du hast „%1“ schon.</translation>
    </message>
    <message>
        <source>A revision of “%1”</source>
        <translation>Eine neue Fassung von „%1“</translation>
    </message>
    <message>
        <source>Your progress on the other boards is kept.</source>
        <translation>Dein Fortschritt auf den übrigen Brettern bleibt.</translation>
    </message>
    <message>
        <source>Replace the old one</source>
        <translation>Das alte ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message>
        <source>The library could not be saved.</source>
        <translation>Die Sammlung konnte nicht gespeichert werden.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on its shelf, with %Ln board(s).</source>
        <translation>
            <numerusform>„%1“ steht im Regal, mit %Ln Brett.</numerusform>
            <numerusform>„%1“ steht im Regal, mit %Ln Brettern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the boards</source>
        <translation>Bretter werden gelesen</translation>
    </message>
    <message>
        <source>The rest was not imported.</source>
        <translation>Der Rest wurde nicht importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) added to My boards.</source>
        <translation>
            <numerusform>%Ln Brett zu „Meine Bretter“ hinzugefügt.</numerusform>
            <numerusform>%Ln Bretter zu „Meine Bretter“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of that is in My boards already.</source>
        <translation>All das ist schon in „Meine Bretter“.</translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Schon vorhanden: %L1.</translation>
    </message>
    <message>
        <source>Opened, but please check it</source>
        <translation>Geöffnet, aber bitte prüfe es</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Das lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Import boards</source>
        <translation>Bretter importieren</translation>
    </message>
    <message>
        <source>Open players’ results</source>
        <translation>Ergebnisse von Spielern öffnen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Revision %1 of “%2”</source>
        <translation>Fassung %1 von „%2“</translation>
    </message>
    <message>
        <source>An older revision of “%1”</source>
        <translation>Eine ältere Fassung von „%1“</translation>
    </message>
    <message>
        <source>This file is revision %1, and you have revision %2.</source>
        <translation>Diese Datei ist Fassung %1, und du hast Fassung %2.</translation>
    </message>
    <message>
        <source>Keep the newer one</source>
        <translation>Die neuere behalten</translation>
    </message>
    <message>
        <source>The results of %1 are in the markbook.</source>
        <translation>Die Ergebnisse von %1 stehen im Ergebnisbuch.</translation>
    </message>
    <message>
        <source>All of those results are in the markbook.</source>
        <translation>Alle diese Ergebnisse stehen im Ergebnisbuch.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorPage</name>
    <message>
        <source>Scan line</source>
        <translation>Rasterzeile</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Dein Brett</translation>
    </message>
    <message>
        <source>Inside the Atari</source>
        <translation>Im Inneren des Atari</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Four colour registers</source>
        <translation>Vier Farbregister</translation>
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
        <translation>Strahl in dieser Zeile anhalten</translation>
    </message>
    <message>
        <source>Gold marks show where a display-list interrupt fires. Turn DLI off to see the colours that it adds.</source>
        <translation>Goldene Marken zeigen, wo ein Display-List-Interrupt auslöst. Schalte DLI aus, um zu sehen, welche Farben er beisteuert.</translation>
    </message>
    <message>
        <source>Look at the two leftmost columns: player DMA makes CHBASE come after their glyphs are read. Now turn P/M off.</source>
        <translation>Sieh dir die zwei Spalten ganz links an: Durch Player-DMA kommt CHBASE erst, wenn ihre Zeichen gelesen sind. Schalte jetzt P/M aus.</translation>
    </message>
    <message>
        <source>Without player DMA the CPU has five more cycles. CHBASE is in time, but the pointer and the smiley are gone.</source>
        <translation>Ohne Player-DMA hat die CPU fünf Takte mehr. CHBASE kommt rechtzeitig, aber Zeiger und Smiley sind weg.</translation>
    </message>
    <message>
        <source>With no interrupts, the whole frame keeps the colours and the character set that it began with.</source>
        <translation>Ohne Interrupts behält das ganze Bild die Farben und den Zeichensatz, mit denen es begonnen hat.</translation>
    </message>
    <message>
        <source>The running program</source>
        <translation>Das laufende Programm</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display List</translation>
    </message>
    <message>
        <source>DLI code</source>
        <translation>DLI-Code</translation>
    </message>
    <message>
        <source>Character sets</source>
        <translation>Zeichensätze</translation>
    </message>
    <message>
        <source>Players and missiles</source>
        <translation>Player und Missiles</translation>
    </message>
    <message>
        <source>The clock has stopped, so a sample stands in for your game.</source>
        <translation>Die Uhr steht, daher siehst du statt deines Spiels ein Beispiel.</translation>
    </message>
    <message>
        <source>ANTIC draws the screen from this list. Each instruction makes the scan lines at its left.</source>
        <translation>Nach dieser Liste zeichnet ANTIC das Bild. Jeder Befehl erzeugt die Rasterzeilen, die links stehen.</translation>
    </message>
    <message>
        <source>An interrupt runs this code on the scan lines at the left. It changes colours and character sets between one line and the next.</source>
        <translation>Ein Interrupt führt diesen Code auf den links genannten Rasterzeilen aus. Er wechselt Farben und Zeichensätze von Zeile zu Zeile.</translation>
    </message>
    <message>
        <source>The shapes of the characters, with the scan lines that use each set. Sweeper takes two sets in turn, line by line.</source>
        <translation>Die Formen der Zeichen, mit den Rasterzeilen jedes Satzes. Sweeper wechselt zeilenweise zwischen zwei Sätzen.</translation>
    </message>
    <message>
        <source>These sprites lie over the playfield, on the scan lines at their left. A missile is a narrow one; those not in use are left out.</source>
        <translation>Diese Sprites liegen auf den links genannten Rasterzeilen über dem Spielfeld. Missiles sind die schmalen; unbenutzte fehlen hier.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>None on this line</source>
        <translation>Nichts in dieser Zeile</translation>
    </message>
    <message>
        <source>None in this frame</source>
        <translation>Keine in diesem Bild</translation>
    </message>
    <message>
        <source>The 6502 ran these instructions, in this order, on the chosen scan line. The last column has every line on which each ran. The vertical blank begins on line 248.</source>
        <translation>Der 6502 hat diese Befehle in dieser Reihenfolge in der gewählten Zeile ausgeführt. Die letzte Spalte nennt alle Zeilen jedes Befehls. Die vertikale Austastlücke beginnt in Zeile 248.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorWords</name>
    <message>
        <source>Wait for the next frame</source>
        <translation>Aufs nächste Bild warten</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Text mode %1</source>
        <translation>Textmodus %1</translation>
    </message>
    <message>
        <source>Map mode %1</source>
        <translation>Grafikmodus %1</translation>
    </message>
    <message>
        <source>%1, line %2 of %3</source>
        <translation>%1, Zeile %2 von %3</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Waiting for WSYNC</source>
        <translation>Warten auf WSYNC</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Refresh</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display List</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildspeicher</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>No instruction</source>
        <translation>Kein Befehl</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>DLI fires</source>
        <translation>DLI löst aus</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cycle(s).</source>
        <translation>
            <numerusform>%1: %n Takt.</numerusform>
            <numerusform>%1: %n Takte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is set to %2 on cycle %3.</source>
        <translation>%1 wird in Takt %3 auf %2 gesetzt.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Job</name>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
</context>
<context>
    <name>flagday::ui::KeySettings</name>
    <message>
        <source>Press the new key for “%1”</source>
        <translation>Drücke die neue Taste für „%1“</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Esc lässt alles, wie es ist.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Keys for</source>
        <translation>Tasten für</translation>
    </message>
    <message>
        <source>Restore all keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Until you change them, W, A, S and D mean the keys in those places on a US keyboard, whatever your layout.</source>
        <translation>Bis du sie änderst, stehen W, A, S und D bei jeder Belegung für die Tasten an diesen Stellen einer US-Tastatur.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LanguageSettings</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated.</source>
        <translation>Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LevelPrompt</name>
    <message>
        <source>Free play: %1</source>
        <translation>Freies Spiel: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Custom: %1</source>
        <translation>Eigene: %1</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LibraryPage</name>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Als Paket exportieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by title or author</source>
        <translation>Titel oder Autor suchen</translation>
    </message>
    <message>
        <source>No board has those words in its title or author.</source>
        <translation>Kein Brett hat diese Wörter im Titel oder beim Autor.</translation>
    </message>
    <message>
        <source>Boards that you design, import or keep will stand here.</source>
        <translation>Hier stehen die Bretter, die du entwirfst, importierst oder ablegst.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln Brett</numerusform>
            <numerusform>%Ln Bretter</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Brett umbenennen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Undo save</source>
        <translation>Speichern zurücknehmen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Paket bearbeiten</translation>
    </message>
    <message>
        <source>This pack has no boards yet.</source>
        <translation>Dieses Paket hat noch keine Bretter.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>“%1” is as it was before that save. What you saved is among its earlier versions.</source>
        <translation>„%1“ ist wie vor dem Speichern. Das Gespeicherte steht unter den früheren Fassungen.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>„%1“ ist wieder da.</translation>
    </message>
    <message>
        <source>Undo the last save of “%1”?</source>
        <translation>Das letzte Speichern von „%1“ rückgängig machen?</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Lösungen verbergen</translation>
    </message>
    <message>
        <source>Share the pack</source>
        <translation>Paket teilen</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Brett entwerfen</translation>
    </message>
    <message>
        <source>Every move is kept. Choose a game to go on with it.</source>
        <translation>Jeder Zug bleibt erhalten. Wähle ein Spiel, um es fortzusetzen.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Ergebnisbuch</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LongHold</name>
    <message>
        <source>Now let go</source>
        <translation>Jetzt loslassen</translation>
    </message>
    <message>
        <source>One-switch scanning starts when you do. If you did not mean that, move the mouse or press another key first.</source>
        <translation>Dann beginnt das Scannen mit einem Taster. Wolltest du das nicht, bewege vorher die Maus oder drücke eine andere Taste.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::MainWindow</name>
    <message>
        <source>Two Atari 8-bit puzzles for the desktop.</source>
        <translation>Zwei Knobelspiele vom 8-Bit-Atari für den Desktop.</translation>
    </message>
    <message>
        <source>A board to play at once.</source>
        <translation>Ein Brett, das sofort gespielt wird.</translation>
    </message>
    <message>
        <source>Turn on switch scanning.</source>
        <translation>Das Taster-Scanning einschalten.</translation>
    </message>
    <message>
        <source>Keep scores, saved games and settings in DIR.</source>
        <translation>Ergebnisse, Spielstände und Einstellungen in DIR ablegen.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Tasten und Gamepad</translation>
    </message>
    <message>
        <source>Choose by resting the pointer, for eye gaze and head mice.</source>
        <translation>Durch Ruhen des Zeigers wählen, für Augensteuerung und Kopfmaus.</translation>
    </message>
    <message>
        <source>Start as the player called NAME, who is added if new.</source>
        <translation>Als Spieler NAME starten, der bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>For a carer</source>
        <translation>Für Betreuende</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Menus</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>Karte des ganzen Bretts</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NameBar</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Name, test, save and share</source>
        <translation>Benennen, testen, speichern und teilen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Narrator</name>
    <message>
        <source>This computer has no speech engine that works, so the scan is silent.</source>
        <translation>Dieser Computer hat keine funktionierende Sprachausgabe, daher bleibt das Scanning stumm.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruhepause</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NotePrompt</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 von %2 Zeichen</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Bildschirmtastatur</translation>
    </message>
    <message>
        <source>New paragraph</source>
        <translation>Neuer Absatz</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OneSwitch</name>
    <message>
        <source>Scanning is off. %1 turns it on again.</source>
        <translation>Das Scanning ist aus. %1 schaltet es wieder ein.</translation>
    </message>
    <message>
        <source>Playing with one switch? Hold it for 3 seconds, then let go.</source>
        <translation>Spielst du mit einem Taster? Halte ihn 3 Sekunden und lass dann los.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day ist gesperrt. %1 entsperrt.</translation>
    </message>
    <message>
        <source>Scanning is off until Flag Day next starts. %1 turns it on again.</source>
        <translation>Scanning ist bis zum nächsten Start von Flag Day aus. %1 schaltet es wieder ein.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OpenEditor</name>
    <message>
        <source>Go on with your draft</source>
        <translation>Entwurf fortsetzen</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Brett</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Brett entwerfen</translation>
    </message>
    <message numerus="yes">
        <source>You have %n draft(s). All are in My boards.</source>
        <translation>
            <numerusform>Du hast %n Entwurf. Er liegt in „Meine Bretter“.</numerusform>
            <numerusform>Du hast %n Entwürfe. Alle liegen in „Meine Bretter“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work was recovered</source>
        <translation>Deine Arbeit wurde gerettet</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>Flag Day ended with unsaved work in the editor. It is kept as %n draft(s) in My boards.</source>
        <translation>
            <numerusform>Flag Day wurde mit ungespeicherter Arbeit im Editor beendet. Du findest %n Entwurf davon in „Meine Bretter“.</numerusform>
            <numerusform>Flag Day wurde mit ungespeicherter Arbeit im Editor beendet. Du findest %n Entwürfe davon in „Meine Bretter“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with the latest</source>
        <translation>Mit dem neuesten weitermachen</translation>
    </message>
    <message>
        <source>That draft is no longer there.</source>
        <translation>Diesen Entwurf gibt es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Overview</name>
    <message>
        <source>Your best in free play</source>
        <translation>Deine Bestleistungen im freien Spiel</translation>
    </message>
    <message>
        <source>Win a level without help, and its best result will stand here.</source>
        <translation>Gewinne eine Stufe ohne Hilfe, dann steht hier ihr bestes Ergebnis.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What has cost you the most games</source>
        <translation>Was dich die meisten Spiele gekostet hat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln Fehler üben</numerusform>
            <numerusform>%Ln Fehler üben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackExport</name>
    <message>
        <source>The boards could not be read.</source>
        <translation>Die Bretter konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>That is too much for one pack</source>
        <translation>Das ist zu viel für ein Paket</translation>
    </message>
    <message>
        <source>A pack holds up to %L1 boards and %L2 MiB. Search for fewer boards, and export those.</source>
        <translation>Ein Paket fasst bis zu %L1 Bretter und %L2 MiB. Grenze die Suche ein und exportiere die Treffer.</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Als Paket exportieren</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Writing the pack</source>
        <translation>Paket wird geschrieben</translation>
    </message>
    <message>
        <source>The codes are copied. A friend pastes the whole message into Flag Day.</source>
        <translation>Die Codes sind kopiert. Wer sie bekommt, fügt die ganze Nachricht in Flag Day ein.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>💡 with help</source>
        <translation>💡 mit Hilfe</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Dein Ergebnis ist kopiert. Es verrät nichts.</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Meine Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1 results %2</source>
        <translation>%1 Ergebnisse %2</translation>
    </message>
    <message>
        <source>That is too much for one web page</source>
        <translation>Das ist zu viel für eine Webseite</translation>
    </message>
    <message>
        <source>There are no results yet. Play a board of this pack first.</source>
        <translation>Es gibt noch keine Ergebnisse. Spiele zuerst ein Brett dieses Pakets.</translation>
    </message>
    <message numerus="yes">
        <source>The file has your name and the replay of %n attempt(s). Send it to the pack’s author.</source>
        <translation>
            <numerusform>Die Datei enthält deinen Namen und die Aufzeichnung von %n Versuch. Schicke sie an den Autor des Pakets.</numerusform>
            <numerusform>Die Datei enthält deinen Namen und die Aufzeichnungen von %n Versuchen. Schicke sie an den Autor des Pakets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackGiving</name>
    <message>
        <source>Every player has “%1” now.</source>
        <translation>Alle Spieler haben jetzt „%1“.</translation>
    </message>
    <message>
        <source>It could not be saved for: %1.</source>
        <translation>Es ließ sich nicht speichern für: %1.</translation>
    </message>
    <message>
        <source>Adding the pack for every player</source>
        <translation>Das Paket wird für alle Spieler hinzugefügt</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackPage</name>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Sort by grade</source>
        <translation>Nach Stufe ordnen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Dein Paket</translation>
    </message>
    <message>
        <source>Add boards</source>
        <translation>Bretter hinzufügen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>A note for the players</source>
        <translation>Eine Notiz für die Spieler</translation>
    </message>
    <message>
        <source>Add some of your boards. When you edit one later, the pack follows.</source>
        <translation>Füge einige deiner Bretter hinzu. Bearbeitest du später eins, zieht das Paket mit.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Take out of the pack</source>
        <translation>Aus dem Paket nehmen</translation>
    </message>
    <message>
        <source>Take “%1” out of the pack?</source>
        <translation>„%1“ aus dem Paket nehmen?</translation>
    </message>
    <message>
        <source>Now number %1</source>
        <translation>Jetzt Nummer %1</translation>
    </message>
    <message>
        <source>Sorted from easy to hard.</source>
        <translation>Von leicht nach schwer geordnet.</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Zu einem Paket</translation>
    </message>
    <message>
        <source>It is in “%1”.</source>
        <translation>Es ist in „%1“.</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>It is shown above the pack’s boards.</source>
        <translation>Sie steht über den Brettern des Pakets.</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>mit Notiz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackSheet</name>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Das Paket</translation>
    </message>
    <message>
        <source>Copy all the codes</source>
        <translation>Alle Codes kopieren</translation>
    </message>
    <message>
        <source>Copy to My boards</source>
        <translation>In „Meine Bretter“ kopieren</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Paket löschen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Mein Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Save my results, to send back</source>
        <translation>Ergebnisse zum Zurücksenden speichern</translation>
    </message>
    <message>
        <source>Put it on an Atari disk</source>
        <translation>Auf eine Atari-Diskette</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Add it for every player</source>
        <translation>Für alle Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Ergebnisbuch</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>Webseite für Browser</translation>
    </message>
    <message>
        <source>File, for Flag Day</source>
        <translation>Datei für Flag Day</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PagedList</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PaperPrompt</name>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Paper shows no new number when a tile is dug, so a puzzle is printed with as many more as it needs to have one answer. That can change its grade.</source>
        <translation>Papier zeigt beim Graben keine neue Zahl. Ein Rätsel wird daher mit so vielen weiteren gedruckt, wie es für eine einzige Lösung braucht. Das kann seine Stufe ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be printed: %1</source>
        <translation>
            <numerusform>%n Brett lässt sich nicht drucken: %1</numerusform>
            <numerusform>%n Bretter lassen sich nicht drucken: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the puzzles</source>
        <translation>Rätsel speichern</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Lösungen speichern…</translation>
    </message>
    <message>
        <source>A sheet holds up to %1 Sweeper boards of up to %2 tiles a side that have clues or a start.</source>
        <translation>Ein Blatt fasst bis zu %1 Sweeper-Bretter mit bis zu %2 Feldern pro Seite, die Hinweise oder einen Start haben.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n number(s)</source>
        <translation>
            <numerusform>%1, %n Zahl</numerusform>
            <numerusform>%1, %n Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>keine Stufe</translation>
    </message>
    <message>
        <source>On paper: %1. On screen: %2.</source>
        <translation>Auf Papier: %1. Am Bildschirm: %2.</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Rätsel %1 bis %2</translation>
    </message>
    <message>
        <source>Save the answers?</source>
        <translation>Lösungen speichern?</translation>
    </message>
    <message>
        <source>They are a file of their own, with a proof of each hard step. Looking at them is help, so your later games on these boards will count as assisted.</source>
        <translation>Sie sind eine eigene Datei, mit einem Beweis für jeden schweren Schritt. Sie anzusehen ist Hilfe, daher zählen deine späteren Spiele auf diesen Brettern als unterstützt.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>Save a sheet to print</source>
        <translation>Blatt zum Drucken speichern</translation>
    </message>
    <message>
        <source>There is nothing to print</source>
        <translation>Es gibt nichts zu drucken</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ParTracker</name>
    <message>
        <source>It was begun after its day, so it does not count for the streak.</source>
        <translation>Es wurde nach seinem Tag begonnen und zählt nicht für die Serie.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartList</name>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Parts of the frame</source>
        <translation>Teile des Bildes</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Linien: %1</translation>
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
        <translation>Missile %1</translation>
    </message>
    <message>
        <source>width ×%1</source>
        <translation>Breite ×%1</translation>
    </message>
    <message>
        <source>DLI starts</source>
        <translation>DLI beginnt</translation>
    </message>
    <message>
        <source>%1 on cycle %2</source>
        <translation>%1 in Takt %2</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n Zeichen</numerusform>
            <numerusform>%n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Vertical blank starts</source>
        <translation>Vertikale Austastlücke beginnt</translation>
    </message>
    <message>
        <source>ends on cycle %1</source>
        <translation>endet in Takt %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PathLegend</name>
    <message>
        <source>Turn n:</source>
        <translation>Schritt n:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayHints</name>
    <message>
        <source>The odds are off.</source>
        <translation>Die Wahrscheinlichkeiten sind aus.</translation>
    </message>
    <message>
        <source>Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored.</source>
        <translation>Jedes verdeckte Feld zeigt sein genaues Minenrisiko in Prozent. Flaggen zählen nicht.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayPage</name>
    <message>
        <source>Dig here</source>
        <translation>Hier graben</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>Stop flagging</source>
        <translation>Flaggenmodus aus</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Flaggenmodus</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Das zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Später weiter</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>No fair board was found</source>
        <translation>Kein faires Brett gefunden</translation>
    </message>
    <message>
        <source>Play a random deal</source>
        <translation>Zufallsbrett spielen</translation>
    </message>
    <message>
        <source>Edit this board?</source>
        <translation>Dieses Brett bearbeiten?</translation>
    </message>
    <message>
        <source>The editor shows the whole board, so this game will count as assisted.</source>
        <translation>Der Editor zeigt das ganze Brett, daher gilt dieses Spiel dann als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Nachdenken</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Keine Zahl ist offen.</translation>
    </message>
    <message>
        <source>After Undo, this game can be no high score.</source>
        <translation>Nach „Rückgängig“ kommt dieses Spiel in keine Bestenliste.</translation>
    </message>
    <message>
        <source>Put the pencil down</source>
        <translation>Bleistift weglegen</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>A puzzle is never lost. You can start again, or come back to it.</source>
        <translation>Ein Rätsel ist nie verloren. Du kannst neu beginnen oder später weitermachen.</translation>
    </message>
    <message>
        <source>A slip cannot be taken back. Just play on.</source>
        <translation>Ein Patzer lässt sich nicht zurücknehmen. Spiel einfach weiter.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlaySettings</name>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Ask before a new game replaces one in progress</source>
        <translation>Fragen, bevor ein neues Spiel ein laufendes ersetzt</translation>
    </message>
    <message>
        <source>Marking a flag again leaves a question mark</source>
        <translation>Erneutes Markieren macht aus der Flagge ein Fragezeichen</translation>
    </message>
    <message>
        <source>Choosing a number flags the tiles round it that must be mines (assisted)</source>
        <translation>Die Wahl einer Zahl setzt ringsum Flaggen, wenn dort Minen liegen müssen (mit Hilfe)</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Maus und Touch</translation>
    </message>
    <message>
        <source>Swap the buttons: left flags, right digs</source>
        <translation>Tasten tauschen: links Flagge, rechts graben</translation>
    </message>
    <message>
        <source>A click on a number digs round it</source>
        <translation>Ein Klick auf eine Zahl gräbt ringsum</translation>
    </message>
    <message>
        <source>Hide the cursor&apos;s frame while the mouse is in use</source>
        <translation>Cursorrahmen ausblenden, solange die Maus benutzt wird</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>A long click flags, as a long touch does</source>
        <translation>Langer Klick setzt eine Flagge, wie langes Berühren</translation>
    </message>
    <message>
        <source>Undo, hints and odds are always there, but a race that uses them is no high score. In a puzzle, undo is free.</source>
        <translation>Rückgängig, Tipps und Risiken gibt es immer, aber ein Rennen damit kommt nicht in die Bestenliste. In einem Rätsel ist Rückgängig frei.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayTray</name>
    <message>
        <source>Every square is shown, and this board cannot be won.</source>
        <translation>Alle Felder sind aufgedeckt, und dieses Brett ist unlösbar.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hemmed in? Flip!</source>
        <translation>Eingekesselt? Farbtausch!</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Flaggenmodus</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Jedes Feld ist rot oder blau, bleibt aber weiß, bis du es ausprobierst.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>Choose a tile once for “maybe safe” and twice for “maybe a mine”. A number that cannot be met is struck out.</source>
        <translation>Wähle ein Feld einmal für „vielleicht sicher“, zweimal für „vielleicht Mine“. Eine Zahl, die nicht aufgeht, wird durchgestrichen.</translation>
    </message>
    <message>
        <source>The game is showing you the way. Make a move or ask for a hint to stop it.</source>
        <translation>Das Spiel zeigt dir den Weg. Ein Zug oder ein Tipp hält es an.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayableTv</name>
    <message>
        <source>This board is too large to be played by dwell on the television.</source>
        <translation>Dieses Brett ist zu groß, um es per Verweilen auf dem Fernseher zu spielen.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerSheet</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Ein Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Plays by</source>
        <translation>Spielt mit</translation>
    </message>
    <message>
        <source>Mouse, keys or gamepad</source>
        <translation>Maus, Tasten oder Gamepad</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Verweilen</translation>
    </message>
    <message>
        <source>Each player has their own settings, progress, boards and results.</source>
        <translation>Jeder Spieler hat eigene Einstellungen, Fortschritte, Bretter und Ergebnisse.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerWindows</name>
    <message>
        <source>%1 is still playing.</source>
        <translation>%1 spielt weiter.</translation>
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
        <translation>Ein anderer Spieler heißt so oder hieß so, bevor er entfernt wurde.</translation>
    </message>
    <message>
        <source>There is room for %1 players.</source>
        <translation>Es ist Platz für %1 Spieler.</translation>
    </message>
    <message>
        <source>The list of players is from a later release, so it is left alone.</source>
        <translation>Die Spielerliste stammt aus einer späteren Version und bleibt daher unberührt.</translation>
    </message>
    <message>
        <source>The list of players cannot be saved in the data folder.</source>
        <translation>Die Spielerliste lässt sich im Datenordner nicht speichern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: change player</source>
        <translation>%1: Spieler wechseln</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message numerus="yes">
        <source>This closes in %n second(s).</source>
        <translation>
            <numerusform>Dies schließt sich in %n Sekunde.</numerusform>
            <numerusform>Dies schließt sich in %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayersPage</name>
    <message>
        <source>Edit the players</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>%1 zurückholen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1 (spielt)</translation>
    </message>
    <message>
        <source>Add a p&amp;layer…</source>
        <translation>Spie&amp;ler hinzufügen…</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PositionPage</name>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Practice</name>
    <message>
        <source>Practice: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>You lost a game here. Dig one tile that must be safe.</source>
        <translation>Hier hast du ein Spiel verloren. Grabe ein Feld, das sicher sein muss.</translation>
    </message>
    <message>
        <source>You lost a game here. Flag one tile that must be a mine.</source>
        <translation>Hier hast du ein Spiel verloren. Setze eine Fahne auf ein Feld, das eine Mine sein muss.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed number(s) show(s) which.</source>
        <translation>
            <numerusform>Die eingekreiste Zahl zeigt, welches.</numerusform>
            <numerusform>Die eingekreisten Zahlen zeigen, welches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Zähle die übrigen Minen.</translation>
    </message>
    <message>
        <source>Right. It counts once you find it without a hint.</source>
        <translation>Richtig. Es zählt, sobald du es ohne Tipp findest.</translation>
    </message>
    <message>
        <source>Right again. You have mastered this one.</source>
        <translation>Wieder richtig. Das beherrschst du jetzt.</translation>
    </message>
    <message>
        <source>Right! It comes back once more, on another day.</source>
        <translation>Richtig! Es kommt an einem anderen Tag noch einmal.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig warum</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Nothing to practise today. A race of Sweeper that is lost by a mistake comes back here.</source>
        <translation>Heute gibt es nichts zu üben. Ein Sweeper-Rennen, das durch einen Fehler verloren geht, kommt hier wieder.</translation>
    </message>
    <message>
        <source>That mistake can no longer be shown.</source>
        <translation>Dieser Fehler kann nicht mehr gezeigt werden.</translation>
    </message>
    <message>
        <source>That tile is safe, but it is not the one that the question asks for.</source>
        <translation>Dieses Feld ist sicher, aber nicht das gesuchte.</translation>
    </message>
    <message>
        <source>Not this time. The numbers did not prove that.</source>
        <translation>Diesmal nicht. Die Zahlen haben das nicht bewiesen.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Preview</name>
    <message>
        <source>Save the Atari&apos;s picture</source>
        <translation>Atari-Bild speichern</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Fernseher</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Norm</translation>
    </message>
    <message>
        <source>Blend colours between lines, as a PAL set does</source>
        <translation>Farben zwischen Zeilen mischen wie ein PAL-Gerät</translation>
    </message>
    <message>
        <source>Scan lines</source>
        <translation>Rasterzeilen</translation>
    </message>
    <message>
        <source>Leave the television</source>
        <translation>Fernseher verlassen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PreviewDock</name>
    <message>
        <source>Play on it</source>
        <translation>Darauf spielen</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Hineinsehen</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Dieses Brett auf einem Atari</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Fernseher</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenlisten</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Quitting</name>
    <message>
        <source>Quitting</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>You may need help to start Flag Day again.</source>
        <translation>Vielleicht brauchst du Hilfe, um Flag Day wieder zu starten.</translation>
    </message>
    <message numerus="yes">
        <source>It closes in %n second(s).</source>
        <translation>
            <numerusform>Es schließt in %n Sekunde.</numerusform>
            <numerusform>Es schließt in %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Quit Flag Day?</source>
        <translation>Flag Day beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReactionTest</name>
    <message>
        <source>Find your pace</source>
        <translation>Finde dein Tempo</translation>
    </message>
    <message>
        <source>Press the switch each time the panel lights up. To leave, do not press for a while.</source>
        <translation>Drücke den Taster, sobald die Fläche aufleuchtet. Zum Verlassen drückst du eine Weile nicht.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Warte…</translation>
    </message>
    <message>
        <source>Not yet…</source>
        <translation>Noch nicht…</translation>
    </message>
    <message>
        <source>Good. Wait…</source>
        <translation>Gut. Warte…</translation>
    </message>
    <message>
        <source>Press %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>Jetzt!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReadingPrompt</name>
    <message>
        <source>Which board is meant?</source>
        <translation>Welches Brett ist gemeint?</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Brett %1: %2</translation>
    </message>
    <message>
        <source>It is not clear whether these lines belong to the board: %1.</source>
        <translation>Es ist unklar, ob diese Zeilen zum Brett gehören: %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RegisterRow</name>
    <message>
        <source>Colour registers</source>
        <translation>Farbregister</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayPage</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>There is no later mark.</source>
        <translation>Es gibt keine spätere Marke.</translation>
    </message>
    <message>
        <source>There is no earlier mark.</source>
        <translation>Es gibt keine frühere Marke.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig warum</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayTray</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Vorige Marke</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Nächste Marke</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Mit Par vergleichen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultPanel</name>
    <message numerus="yes">
        <source>%n scan step(s)</source>
        <translation>
            <numerusform>%n Scanschritt</numerusform>
            <numerusform>%n Scanschritte</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was not scored.</source>
        <translation>Dieses Spiel wurde nicht gewertet.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>The score will be entered once it can be saved.</source>
        <translation>Das Ergebnis wird eingetragen, sobald es gespeichert werden kann.</translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s)</source>
        <translation>
            <numerusform>%n Auswahl</numerusform>
            <numerusform>%n Auswahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest yet!</source>
        <translation>So schnell wie nie!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>You had help, so this is no high score.</source>
        <translation>Du hattest Hilfe, daher kommt das in keine Bestenliste.</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>Platz %1 der Bestenliste</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Zeig warum</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Was zu sehen war</translation>
    </message>
    <message>
        <source>A guess is a dig that nothing had proved safe. Review shows where.</source>
        <translation>Geraten ist ein Feld, das nichts als sicher bewiesen hatte. Die Analyse zeigt, wo.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nächstes Kapitel</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultsPage</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Players %1 to %2</source>
        <translation>Spieler %1 bis %2</translation>
    </message>
    <message>
        <source>Open the results that your players send back, or paste them here. They are kept with the pack.</source>
        <translation>Öffne die Ergebnisse, die deine Spieler zurückschicken, oder füge sie hier ein. Sie werden beim Paket aufbewahrt.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Ergebnisbuch</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Take %1 out of the markbook</source>
        <translation>%1 aus dem Ergebnisbuch nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%1 also won %n game(s) on boards that are no longer in the pack.</source>
        <translation>
            <numerusform>%1 hat auch %n Spiel auf Brettern gewonnen, die nicht mehr im Paket sind.</numerusform>
            <numerusform>%1 hat auch %n Spiele auf Brettern gewonnen, die nicht mehr im Paket sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 out of the markbook?</source>
        <translation>%1 aus dem Ergebnisbuch nehmen?</translation>
    </message>
    <message>
        <source>Opening their file again brings them back.</source>
        <translation>Wird die Datei erneut geöffnet, ist alles wieder da.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Die Änderung konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The results of %1 could not be saved.</source>
        <translation>Die Ergebnisse von %1 ließen sich nicht speichern.</translation>
    </message>
    <message>
        <source>The markbook has a newer file from %1, and keeps it.</source>
        <translation>Das Ergebnisbuch hat eine neuere Datei von %1 und behält sie.</translation>
    </message>
    <message>
        <source>%1 played “%2”, and is in that pack’s markbook.</source>
        <translation>%1 hat „%2“ gespielt und steht im Ergebnisbuch jenes Pakets.</translation>
    </message>
    <message>
        <source>Playing the games again</source>
        <translation>Die Spiele werden nachgespielt</translation>
    </message>
    <message>
        <source>Flag Day has checked every move. Times, dates and hints are as the player’s program noted them.</source>
        <translation>Flag Day hat jeden Zug geprüft. Zeiten, Daten und Tipps sind so, wie das Programm des Spielers sie notiert hat.</translation>
    </message>
    <message>
        <source>%1 and %2 sent the very same game, perhaps from one browser.</source>
        <translation>%1 und %2 haben genau dasselbe Spiel geschickt, vielleicht aus einem Browser.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutePair</name>
    <message>
        <source>Your route</source>
        <translation>Dein Weg</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>A route at about par</source>
        <translation>Ein Weg nahe am Par</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutesPage</name>
    <message>
        <source>Compare with par</source>
        <translation>Mit Par vergleichen</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Stretch %1 of %2</source>
        <translation>Abschnitt %1 von %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleExample</name>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleSheet</name>
    <message>
        <source>Press the switch when what you want is lit</source>
        <translation>Drücke den Taster, wenn deine Wahl leuchtet</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Rest the pointer on what you want, until the ring is full</source>
        <translation>Lass den Zeiger auf dem Ziel ruhen, bis der Ring voll ist</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RwbView</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Züge (Median)</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Steps and flips are moves. Win in par for three stars, or a few moves over it for two. A hint allows one star.</source>
        <translation>Jeder Schritt und jeder Farbtausch ist ein Zug. Ein Sieg in Par bringt drei Sterne, ein paar Züge mehr zwei. Mit Tipp gibt es einen Stern.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SavingGuard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1 cannot be written to. Your settings hold until you quit.</source>
        <translation>In %1 kann nicht geschrieben werden. Deine Einstellungen gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>Your latest play is not saved</source>
        <translation>Dein letztes Spiel ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Beenden und verlieren</translation>
    </message>
    <message>
        <source>Scores and saved games</source>
        <translation>Ergebnisse und Spielstände</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Das Speichern geht wieder, und nichts ging verloren.</translation>
    </message>
    <message>
        <source>No automatic backup could be made.</source>
        <translation>Es konnte keine automatische Sicherung angelegt werden.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanBar</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Ruhepause. Drücke den Taster, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Press the switch to step.</source>
        <translation>Drücke den Taster, um weiterzuschalten.</translation>
    </message>
    <message>
        <source>Esc gives the mouse back</source>
        <translation>Esc gibt die Maus frei</translation>
    </message>
    <message>
        <source>The pointer is off this window, so a click cannot reach it. Move it back.</source>
        <translation>Der Zeiger ist nicht in diesem Fenster, Klicks kommen nicht an. Bewege ihn zurück.</translation>
    </message>
    <message>
        <source>Another window is in front. Click on this one, or press a joystick switch.</source>
        <translation>Ein anderes Fenster ist vorn. Klicke auf dieses oder drücke einen Joystick-Taster.</translation>
    </message>
    <message>
        <source>Take your time. Press the switch to go on.</source>
        <translation>Lass dir Zeit. Drücke den Taster, um weiterzumachen.</translation>
    </message>
    <message>
        <source>%1 unlocks</source>
        <translation>%1 entsperrt</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanDriver</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>abcdefgh ijklmnop qrstuvwx yz.,-&apos;!? 01234567 89&amp;#_()+</source>
        <extracomment>The keys of the on-screen keyboard, with a space between rows of up to eight.</extracomment>
        <translation>abcdefgh ijklmnop qrstuvwx yzäöüß., 01234567 89&amp;#_()+ -&apos;!?</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Ziffern und Zeichen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Space and corrections</source>
        <translation>Leerzeichen und Korrekturen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Bildschirmtastatur</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>Früher eingegeben</translation>
    </message>
    <message>
        <source>eariotn slcudpmhgbfywkvxzjq</source>
        <extracomment>Every letter and the space, the commonest in a dictionary first.</extracomment>
        <translation>enrtisa lhugcmobkfpdzwväüöjyxq</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Fertig: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SecondChance</name>
    <message>
        <source>That was a mine.</source>
        <translation>Das war eine Mine.</translation>
    </message>
    <message>
        <source>The others are still hidden. You can play on, as an assisted game.</source>
        <translation>Die anderen sind noch verborgen. Du kannst weiterspielen, als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>Minen zeigen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SettingsPage</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Bereiche der Einstellungen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Classic grey</source>
        <translation>Klassisch grau</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SetupPrompts</name>
    <message>
        <source>Press the new switch</source>
        <translation>Drücke den neuen Taster</translation>
    </message>
    <message>
        <source>Press the switch that steps</source>
        <translation>Drücke den Taster zum Weiterschalten</translation>
    </message>
    <message>
        <source>Any key, mouse button or joystick button will do. To leave things as they are, wait or press Esc.</source>
        <translation>Jede Taste, jede Maustaste und jeder Joystick-Knopf geht. Soll alles bleiben, wie es ist, warte oder drücke Esc.</translation>
    </message>
    <message>
        <source>Playing with one switch</source>
        <translation>Spielen mit einem Taster</translation>
    </message>
    <message>
        <source>A frame moves from one thing to the next. Press the switch when it is round what you want. A short test can find the pace that suits you.</source>
        <translation>Ein Rahmen wandert von einem Element zum nächsten. Drücke den Taster, wenn er deine Wahl umschließt. Ein kurzer Test findet das Tempo, das zu dir passt.</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Mein Tempo finden</translation>
    </message>
    <message>
        <source>Start at one step a second</source>
        <translation>Ein Schritt pro Sekunde</translation>
    </message>
    <message>
        <source>Confirm each dig?</source>
        <translation>Jedes Graben bestätigen?</translation>
    </message>
    <message>
        <source>In Sweeper, a dig can take a second press, so that a late press never hits a mine.</source>
        <translation>In Sweeper kann Graben einen zweiten Druck verlangen, damit ein später Druck nie eine Mine trifft.</translation>
    </message>
    <message>
        <source>Dig at one press</source>
        <translation>Mit einem Druck graben</translation>
    </message>
    <message>
        <source>Confirm each dig</source>
        <translation>Jedes Graben bestätigen</translation>
    </message>
    <message>
        <source>Fill the screen?</source>
        <translation>Den Bildschirm füllen?</translation>
    </message>
    <message>
        <source>Your switch clicks, and a click counts only while the pointer is on this window. In full screen it cannot stray.</source>
        <translation>Dein Taster klickt, und ein Klick zählt nur, solange der Zeiger in diesem Fenster ist. Im Vollbild kann er nicht hinausgeraten.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Keep the window</source>
        <translation>Fenster behalten</translation>
    </message>
    <message>
        <source>You are trying a step time of %1, with presses ignored for %2 after a choice. The switch is: %3.</source>
        <translation>Du probierst eine Schrittzeit von %1, wobei Drücke nach einer Wahl %2 lang ignoriert werden. Der Taster ist: %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SharePrompt</name>
    <message>
        <source>Board card</source>
        <translation>Brettkarte</translation>
    </message>
    <message>
        <source>The card and the code show nothing of the solution. A friend pastes either into Flag Day and plays.</source>
        <translation>Karte und Code verraten nichts von der Lösung. Wer eins davon in Flag Day einfügt, kann gleich losspielen.</translation>
    </message>
    <message>
        <source>Share this board</source>
        <translation>Dieses Brett teilen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sharing</name>
    <message>
        <source>A board can be shared once it can be played.</source>
        <translation>Ein Brett lässt sich teilen, sobald es spielbar ist.</translation>
    </message>
    <message>
        <source>Try it on the Atari?</source>
        <translation>Am Atari testen?</translation>
    </message>
    <message>
        <source>Playing there shows the board, so this game will count as assisted.</source>
        <translation>Dort siehst du das Brett, also gilt dieses Spiel dann als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sheet</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n Mine</numerusform>
            <numerusform>%n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark every mine. A number tells how many of the eight tiles round it hold one. Each puzzle has one answer.</source>
        <translation>Markiere jede Mine. Eine Zahl sagt, wie viele der acht Felder ringsum eine enthalten. Jedes Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>A dot is a mine, and a dash is a safe tile. The small figures give an order in which the tiles can be settled. Each step that takes more than one number is proved below its puzzle.</source>
        <translation>Ein Punkt ist eine Mine, ein Strich ein sicheres Feld. Die kleinen Ziffern geben eine Reihenfolge an, in der sich die Felder klären lassen. Jeder Schritt, der mehr als eine Zahl braucht, wird unter seinem Rätsel bewiesen.</translation>
    </message>
    <message>
        <source>The remaining steps are too tangled to explain.</source>
        <translation>Die übrigen Schritte sind zu verwickelt, um sie zu erklären.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Shelf</name>
    <message>
        <source>Daily boards</source>
        <translation>Tagesbretter</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Meine Bretter</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paket ohne Titel</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Angefangen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfList</name>
    <message>
        <source>Shelves</source>
        <translation>Regale</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfView</name>
    <message>
        <source>Boards %1 to %2</source>
        <translation>Bretter %1 bis %2</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>nicht begonnen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sound</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Every sound is made by an emulated POKEY, the Atari&apos;s sound chip. Nothing is told by sound alone.</source>
        <translation>Alle Klänge erzeugt ein emulierter POKEY, der Soundchip des Atari. Nichts wird allein durch Töne mitgeteilt.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sources</name>
    <message>
        <source>Start from a picture</source>
        <translation>Mit einem Bild beginnen</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Längere Seite</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Dark / light</source>
        <translation>Dunkel / hell</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>That picture cannot be used</source>
        <translation>Dieses Bild lässt sich nicht verwenden</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Das Bild wird gelesen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Type letters</source>
        <translation>Buchstaben tippen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>These letters do not fit on the largest board.</source>
        <translation>Diese Buchstaben passen nicht auf das größte Brett.</translation>
    </message>
    <message>
        <source>Reading the grid</source>
        <translation>Das Raster wird gelesen</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Das lässt sich nicht einfügen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stage</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Starter</name>
    <message>
        <source>That board cannot be dealt</source>
        <translation>Dieses Brett lässt sich nicht erzeugen</translation>
    </message>
    <message>
        <source>Its clock stands at %1. Starting a new one counts it as lost.</source>
        <translation>Seine Uhr steht bei %1. Beginnst du ein neues, gilt es als verloren.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>Hier gibt es nichts zu spielen</translation>
    </message>
    <message>
        <source>This board is won before the first move.</source>
        <translation>Dieses Brett ist schon vor dem ersten Zug gewonnen.</translation>
    </message>
    <message>
        <source>That game cannot be continued</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>So spielst du %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>You have an unfinished game of %1</source>
        <translation>Du hast ein unfertiges Spiel: %1</translation>
    </message>
    <message>
        <source>Start with the lessons</source>
        <translation>Mit den Lektionen beginnen</translation>
    </message>
    <message>
        <source>Its record is missing or damaged.</source>
        <translation>Seine Aufzeichnung fehlt oder ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StatisticsPanel</name>
    <message>
        <source>Assisted games count as played and won, but not for streaks, times or bests.</source>
        <translation>Spiele mit Hilfe zählen als gespielt und gewonnen, aber nicht für Serien, Zeiten oder Rekorde.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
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
        <translation>Das wählt eine betreuende Person, mit Maus oder Tasten.</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Das ganze Spiel</translation>
    </message>
    <message>
        <source>Step 1: any press makes a good move</source>
        <translation>Stufe 1: Jeder Druck ist ein guter Zug</translation>
    </message>
    <message>
        <source>Step 2: only good moves are scanned</source>
        <translation>Stufe 2: Nur gute Züge im Scan</translation>
    </message>
    <message>
        <source>The steps are for someone who is new to a switch. Home then shows two pictures, and is scanned. Nothing can go wrong, and nothing is scored.</source>
        <translation>Die Stufen sind für alle, denen ein Taster neu ist. Die Startseite zeigt dann zwei Bilder und wird gescannt. Nichts kann schiefgehen, und nichts wird gewertet.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepWords</name>
    <message>
        <source>a step towards %1</source>
        <translation>ein Schritt nach %1</translation>
    </message>
    <message>
        <source>a flip</source>
        <translation>ein Farbtausch</translation>
    </message>
    <message>
        <source>a dig at %1</source>
        <translation>Graben bei %1</translation>
    </message>
    <message>
        <source>a dig round %1</source>
        <translation>Graben rund um %1</translation>
    </message>
    <message>
        <source>a mark at %1</source>
        <translation>eine Marke bei %1</translation>
    </message>
    <message>
        <source>a mark taken off %1</source>
        <translation>eine Marke entfernt bei %1</translation>
    </message>
    <message>
        <source>the pencil marks rubbed out</source>
        <translation>die Bleistiftmarken ausradiert</translation>
    </message>
    <message>
        <source>an undo</source>
        <translation>ein Zug zurück</translation>
    </message>
    <message>
        <source>a redo</source>
        <translation>ein Zug wiederholt</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Before the first step.</source>
        <translation>Vor dem ersten Schritt.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Schritt %1 von %2: %3.</translation>
    </message>
    <message>
        <source>Next comes step %1: %2.</source>
        <translation>Als Nächstes kommt Schritt %1: %2.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stepper</name>
    <message>
        <source>Much less</source>
        <translation>Viel weniger</translation>
    </message>
    <message>
        <source>Much more</source>
        <translation>Viel mehr</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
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
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsPage</name>
    <message>
        <source>Press!</source>
        <translation>Drück!</translation>
    </message>
    <message>
        <source>Choose a move!</source>
        <translation>Wähle einen Zug!</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ein Spiel wählen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Ja!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>Toll!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Guter Zug!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StopNames</name>
    <message>
        <source>Up: %1</source>
        <translation>Oben: %1</translation>
    </message>
    <message>
        <source>Down: %1</source>
        <translation>Unten: %1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Links: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Rechts: %1</translation>
    </message>
    <message>
        <source>Rows %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Row %1, columns %2 to %3</source>
        <translation>Zeile %1, Spalten %2 bis %3</translation>
    </message>
    <message numerus="yes">
        <source>%n nearby tile(s)</source>
        <translation>
            <numerusform>%n Feld in der Nähe</numerusform>
            <numerusform>%n Felder in der Nähe</numerusform>
        </translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Surface</name>
    <message>
        <source>Scroll</source>
        <translation>Blättern</translation>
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
        <translation>Beste 3BV/s</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Mittlere 3BV/s</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n Mine übrig</numerusform>
            <numerusform>%n Minen übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine(s) left</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>Mine übrig</numerusform>
            <numerusform>Minen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle never needs a guess. Solve it with no slip, guess or hint for three stars, or with one or two of them for two.</source>
        <translation>In einem Rätsel musst du nie raten. Ohne Patzer, Raten oder Tipp gibt es drei Sterne, mit ein oder zwei davon zwei.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SwitchSettings</name>
    <message>
        <source>Try these changes</source>
        <translation>Änderungen testen</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>Extra time on the first stop</source>
        <translation>Extrazeit am ersten Halt</translation>
    </message>
    <message>
        <source>Minimum hold</source>
        <translation>Mindesthaltezeit</translation>
    </message>
    <message>
        <source>Ignore presses after a choice</source>
        <translation>Sperrzeit nach einer Wahl</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Hold to scan, let go to choose</source>
        <translation>Halten scannt, Loslassen wählt</translation>
    </message>
    <message>
        <source>Press to step, wait to choose</source>
        <translation>Drücken schaltet, Warten wählt</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Taster</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Mein Tempo finden</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Switch that chooses</source>
        <translation>Taster zum Wählen</translation>
    </message>
    <message>
        <source>Second switch, that steps</source>
        <translation>Zweiter Taster zum Schalten</translation>
    </message>
    <message>
        <source>Use the usual switches</source>
        <translation>Übliche Taster nutzen</translation>
    </message>
    <message>
        <source>One-switch scanning</source>
        <translation>Ein-Taster-Scanning</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Rahmenfarbe</translation>
    </message>
    <message>
        <source>Outline the next few stops</source>
        <translation>Die nächsten Halte umranden</translation>
    </message>
    <message>
        <source>Tick at each step</source>
        <translation>Bei jedem Schritt ticken</translation>
    </message>
    <message>
        <source>Speak each stop</source>
        <translation>Jeden Halt ansagen</translation>
    </message>
    <message>
        <source>Order of the tiles</source>
        <translation>Reihenfolge der Felder</translation>
    </message>
    <message>
        <source>Nearby first</source>
        <translation>Nahe zuerst</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>Zeile, dann Spalte</translation>
    </message>
    <message>
        <source>Offer flag mode</source>
        <translation>Flaggenmodus anbieten</translation>
    </message>
    <message>
        <source>Skip tiles that one number proves to be mines</source>
        <translation>Minen überspringen, die eine einzelne Zahl verrät</translation>
    </message>
    <message>
        <source>Confirm before each dig</source>
        <translation>Jedes Graben bestätigen</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Rounds before a rest</source>
        <translation>Runden bis zur Ruhe</translation>
    </message>
    <message>
        <source>Wait for a press after every choice</source>
        <translation>Nach jeder Auswahl auf einen Druck warten</translation>
    </message>
    <message>
        <source>Turn speech off?</source>
        <translation>Sprachausgabe ausschalten?</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Sprechtempo</translation>
    </message>
    <message>
        <source>Speak the numbers round each tile</source>
        <translation>Die Zahlen um jedes Feld ansagen</translation>
    </message>
    <message>
        <source>One switch and dwell</source>
        <translation>Ein Taster und Verweilen</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprachausgabe</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without speech. A screen reader can still read out the scan.</source>
        <translation>Diese Ausgabe von Flag Day wurde ohne Sprachausgabe erstellt. Ein Screenreader kann das Scanning trotzdem vorlesen.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Switches</name>
    <message>
        <source>Left click</source>
        <translation>Linksklick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Maustaste %1</translation>
    </message>
    <message>
        <source>Joystick: %1</source>
        <translation>Joystick: %1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Space, click or joystick</source>
        <translation>Leertaste, Klick oder Joystick</translation>
    </message>
    <message>
        <source>Enter or right click</source>
        <translation>Enter oder Rechtsklick</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TablePicker</name>
    <message>
        <source>Untitled board</source>
        <translation>Brett ohne Titel</translation>
    </message>
    <message>
        <source>Repeat attempts</source>
        <translation>Weitere Versuche</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>All levels and boards</source>
        <translation>Alle Stufen und Bretter</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Verweilen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Timeline</name>
    <message numerus="yes">
        <source>Timeline of %n step(s)</source>
        <translation>
            <numerusform>Zeitleiste mit %n Schritt</numerusform>
            <numerusform>Zeitleiste mit %n Schritten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TodayCard</name>
    <message>
        <source>Daily boards</source>
        <translation>Tagesbretter</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Today&apos;s board of %1</source>
        <translation>Heutiges Brett von %1</translation>
    </message>
    <message>
        <source>Play an earlier day</source>
        <translation>Früheren Tag spielen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>All daily boards</source>
        <translation>Alle Tagesbretter</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Heutige Rätsel spielen</translation>
    </message>
    <message>
        <source>Play today’s long boards</source>
        <translation>Heutige lange Bretter spielen</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln Fehler üben</numerusform>
            <numerusform>%Ln Fehler üben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ToolPanel</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Gefülltes Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Vierfach</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Ganzes Brett</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>See it as a player will</source>
        <translation>Aus Spielersicht zeigen</translation>
    </message>
    <message>
        <source>Only shown ones flip</source>
        <translation>Nur offene tauschen</translation>
    </message>
    <message>
        <source>The flip rule: whether hidden squares keep their colour in a flip.</source>
        <translation>Die Tauschregel: ob verdeckte Felder beim Farbtausch ihre Farbe behalten.</translation>
    </message>
    <message>
        <source>Symmetry, selection and more</source>
        <translation>Symmetrie, Auswahl und mehr</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Am Atari testen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrendCards</name>
    <message>
        <source>Times, and the best so far</source>
        <translation>Zeiten und bisherige Bestzeit</translation>
    </message>
    <message>
        <source>The best went from %1 to %2.</source>
        <translation>Die Bestzeit ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Losses by cause</source>
        <translation>Niederlagen nach Ursache</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Mean: %1.</source>
        <translation>Mittel: %1.</translation>
    </message>
    <message>
        <source>Mean of the first %1: %2. Of the latest %1: %3.</source>
        <translation>Mittel der ersten %1: %2. Der letzten %1: %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Win rate without help</source>
        <translation>Siegquote ohne Hilfe</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrialPrompt</name>
    <message>
        <source>Only the switch can confirm the change.</source>
        <translation>Nur der Taster kann die Änderung bestätigen.</translation>
    </message>
    <message>
        <source>Only resting the pointer can confirm the change.</source>
        <translation>Nur ein ruhender Zeiger kann die Änderung bestätigen.</translation>
    </message>
    <message>
        <source>Move the mouse and click, or use the keys or a gamepad.</source>
        <translation>Bewege die Maus und klicke, oder nimm die Tasten oder ein Gamepad.</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>Passt das für dich?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The settings are as they were.</source>
        <translation>Die Einstellungen sind wie zuvor.</translation>
    </message>
    <message numerus="yes">
        <source>It changes back in %n second(s).</source>
        <translation>
            <numerusform>In %n Sekunde wird zurückgesetzt.</numerusform>
            <numerusform>In %n Sekunden wird zurückgesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TvView</name>
    <message>
        <source>Atari screen</source>
        <translation>Atari-Bildschirm</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VerdictCard</name>
    <message>
        <source>Mend the board</source>
        <translation>Brett reparieren</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Fair machen</translation>
    </message>
    <message>
        <source>Find a start</source>
        <translation>Start suchen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>How about this?</source>
        <translation>Wie wäre es so?</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Wenigste Vorgaben</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Beweise</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Anders</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VersionsPrompt</name>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Fassungen</translation>
    </message>
    <message>
        <source>Choose one to bring it back. The present one then takes its place here.</source>
        <translation>Wähle eine, um sie zurückzuholen. Die jetzige tritt dann hier an ihre Stelle.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s), framed</source>
        <translation>
            <numerusform>%n Unterschied, umrahmt</numerusform>
            <numerusform>%n Unterschiede, umrahmt</numerusform>
        </translation>
    </message>
    <message>
        <source>Titled “%1”</source>
        <translation>Titel „%1“</translation>
    </message>
    <message>
        <source>Another author</source>
        <translation>Anderer Autor</translation>
    </message>
    <message>
        <source>Another note</source>
        <translation>Andere Notiz</translation>
    </message>
    <message>
        <source>Another flip rule</source>
        <translation>Andere Tauschregel</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>Wie jetzt</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Ways</name>
    <message>
        <source>Scanning is on. To keep it so, choose Keep with the switch.</source>
        <translation>Scanning ist an. Damit es so bleibt, wähle Behalten mit dem Taster.</translation>
    </message>
    <message>
        <source>Resting the pointer now chooses. To keep it so, rest it on Keep.</source>
        <translation>Ein ruhender Zeiger wählt jetzt aus. Soll das so bleiben, lass ihn auf „Behalten“ ruhen.</translation>
    </message>
    <message>
        <source>Scanning and dwell are off. To keep it so, choose Keep with the mouse, the keys or a gamepad.</source>
        <translation>Scanning und Verweilen sind aus. Damit es so bleibt, wähle Behalten mit Maus, Tasten oder Gamepad.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::WebPagePrompt</name>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>One file that plays in any browser, with nothing to install and no network. Players can send their results back from it.</source>
        <translation>Eine Datei, die in jedem Browser läuft, ohne Installation und ohne Netz. Spieler können daraus ihre Ergebnisse zurückschicken.</translation>
    </message>
    <message>
        <source>Save the page</source>
        <translation>Seite speichern</translation>
    </message>
    <message>
        <source>Save a web page</source>
        <translation>Eine Webseite speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ZoomingTv</name>
    <message>
        <source>Click to zoom in or out</source>
        <translation>Klicken zum Vergrößern oder Verkleinern</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageData</name>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paket ohne Titel</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 Ergebnisse</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageWords</name>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 von %2 gelöst</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>nicht gelöst</translation>
    </message>
    <message>
        <source>This browser keeps nothing here, so send your results before you leave.</source>
        <translation>Dieser Browser speichert hier nichts. Schicke deine Ergebnisse also ab, bevor du gehst.</translation>
    </message>
    <message>
        <source>Show it on an Atari</source>
        <translation>Auf einem Atari zeigen</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Dieses Brett auf einem Atari</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Ausradieren</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>Send results</source>
        <translation>Ergebnisse senden</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>This browser could not work that out.</source>
        <translation>Dieser Browser konnte das nicht berechnen.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <translation>Mit einem Taster spielen</translation>
    </message>
    <message>
        <source>Stop scanning</source>
        <translation>Scanning beenden</translation>
    </message>
    <message>
        <source>To play with one switch, hold Space or Enter for three seconds.</source>
        <translation>Um mit einem Taster zu spielen, halte Leertaste oder Enter drei Sekunden lang.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>%1 s a step</source>
        <translation>%1 s pro Schritt</translation>
    </message>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Ruhepause. Drücke den Taster, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This browser will forget your name, and every game and star of these boards.</source>
        <translation>Dieser Browser vergisst deinen Namen und alle Spiele und Sterne dieser Bretter.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Made with Flag Day %1. This file also opens in that program.</source>
        <translation>Erstellt mit Flag Day %1. Diese Datei lässt sich auch in dem Programm öffnen.</translation>
    </message>
    <message>
        <source>There are no results yet. Make a move on any board first.</source>
        <translation>Es gibt noch keine Ergebnisse. Mach zuerst einen Zug auf einem Brett.</translation>
    </message>
    <message>
        <source>Your results hold your name and every attempt, with its date, slips and hints. Send them to whoever sent you this page.</source>
        <translation>Deine Ergebnisse enthalten deinen Namen und jeden Versuch mit Datum, Patzern und Tipps. Schicke sie an die Person, von der du diese Seite hast.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Give your name first.</source>
        <translation>Gib zuerst deinen Namen an.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Datei speichern</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Your results as text</source>
        <translation>Deine Ergebnisse als Text</translation>
    </message>
    <message>
        <source>Look for the file among your downloads. If it is not there, copy the text instead.</source>
        <translation>Suche die Datei unter deinen Downloads. Ist sie nicht dort, kopiere stattdessen den Text.</translation>
    </message>
    <message>
        <source>Copied. Paste all of it into a message.</source>
        <translation>Kopiert. Füge alles in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Select all the text below, and copy it.</source>
        <translation>Markiere den ganzen Text unten und kopiere ihn.</translation>
    </message>
    <message>
        <source>abcdefg hijklmn opqrstu vwxyz-&apos;</source>
        <extracomment>The letters for typing a name with one switch, with a space between rows.</extracomment>
        <translation>abcdefg hijklmn opqrstu vwxyz-&apos; äöüß</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H: Tipp</translation>
    </message>
    <message>
        <source>Z: undo</source>
        <translation>Z: rückgängig</translation>
    </message>
    <message>
        <source>P: pencil</source>
        <translation>P: Bleistift</translation>
    </message>
    <message>
        <source>I: read out the board’s state</source>
        <translation>I: den Stand vorlesen</translation>
    </message>
    <message>
        <source>Tap to dig, and hold to flag. Pinch to zoom.</source>
        <translation>Tippen gräbt, Halten setzt eine Flagge. Zwei Finger zoomen.</translation>
    </message>
    <message>
        <source>Swipe, or tap a square, to step. Pinch to zoom.</source>
        <translation>Wische oder tippe auf ein Feld, um zu gehen. Zwei Finger zoomen.</translation>
    </message>
    <message>
        <source>Start afresh, as another player</source>
        <translation>Neu anfangen, als anderer Spieler</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::WebPage</name>
    <message>
        <source>This copy of Flag Day was built without a compiler for WebAssembly, so it cannot write web pages.</source>
        <translation>Dieses Flag Day wurde ohne Compiler für WebAssembly gebaut und kann daher keine Webseiten schreiben.</translation>
    </message>
    <message>
        <source>The boards could not be read.</source>
        <translation>Die Bretter konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: its boards have %2 tiles in all, and the limit is %3. Make it into smaller packs.</source>
        <translation>„%1“ ist zu groß für eine Webseite: Die Bretter haben zusammen %2 Felder, die Grenze ist %3. Teile es in kleinere Pakete.</translation>
    </message>
    <message>
        <source>This puzzle needs a browser from 2023 or later, with JavaScript turned on.</source>
        <translation>Dieses Rätsel braucht einen Browser von 2023 oder später, mit eingeschaltetem JavaScript.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: it has %2 boards, and the limit is %3. Make it into smaller packs.</source>
        <translation>„%1“ ist zu groß für eine Webseite: Es hat %2 Bretter, die Grenze ist %3. Teile es in kleinere Pakete.</translation>
    </message>
    <message>
        <source>An iPhone or iPad does not play a page that comes as a file. For those, put it on any web host and send its address.</source>
        <translation>Ein iPhone oder iPad spielt keine Seite ab, die als Datei kommt. Lege sie dafür auf einen Webserver und schicke ihre Adresse.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Advice</name>
    <message>
        <source>%1, supposed</source>
        <translation>%1, angenommen</translation>
    </message>
    <message numerus="yes">
        <source>group %1, %n mine(s)</source>
        <translation>
            <numerusform>Gruppe %1, %n Mine</numerusform>
            <numerusform>Gruppe %1, %n Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at least %n mine(s)</source>
        <translation>
            <numerusform>Gruppe %1, mindestens %n Mine</numerusform>
            <numerusform>Gruppe %1, mindestens %n Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at most %n mine(s)</source>
        <translation>
            <numerusform>Gruppe %1, höchstens %n Mine</numerusform>
            <numerusform>Gruppe %1, höchstens %n Minen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::AtariFaults</name>
    <message>
        <source>This is not an Atari program: it does not begin with $FF $FF.</source>
        <translation>Das ist kein Atari-Programm: Es beginnt nicht mit $FF $FF.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment header at byte %1.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet im Segmentkopf bei Byte %1.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment for address %1, which begins at byte %2.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet im Segment für Adresse %1, das bei Byte %2 beginnt.</translation>
    </message>
    <message>
        <source>The file is damaged: the segment for address %1, at byte %2, ends before it begins.</source>
        <translation>Die Datei ist beschädigt: Das Segment für Adresse %1 bei Byte %2 endet, bevor es beginnt.</translation>
    </message>
    <message>
        <source>The program has no run address: the file sets none at %1.</source>
        <translation>Das Programm hat keine Startadresse: Die Datei setzt bei %1 keine.</translation>
    </message>
    <message>
        <source>The program uses the undocumented opcode %1 at %2.</source>
        <translation>Das Programm nutzt bei %2 den undokumentierten Opcode %1.</translation>
    </message>
    <message>
        <source>The program returns to DOS at %1. This Atari has no DOS.</source>
        <translation>Das Programm kehrt bei %1 zum DOS zurück. Dieser Atari hat kein DOS.</translation>
    </message>
    <message>
        <source>The program reaches a BRK or empty memory at %1, from %2, and has set no vector at $FFFE. This Atari has no OS ROM to handle it.</source>
        <translation>Das Programm trifft von %2 aus bei %1 auf ein BRK oder leeren Speicher und hat bei $FFFE keinen Vektor gesetzt. Dieser Atari hat kein OS-ROM, das sich darum kümmert.</translation>
    </message>
    <message>
        <source>The program is interrupted at %1 and has set no NMI vector at $FFFA. This Atari has no OS ROM to handle it.</source>
        <translation>Das Programm wird bei %1 unterbrochen und hat bei $FFFA keinen NMI-Vektor gesetzt. Dieser Atari hat kein OS-ROM, das sich darum kümmert.</translation>
    </message>
    <message>
        <source>This disk image has no program to boot.</source>
        <translation>Dieses Diskettenabbild enthält kein startbares Programm.</translation>
    </message>
    <message>
        <source>The program calls the operating system at %1, from %2. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Das Programm ruft von %2 aus das Betriebssystem bei %1 auf. Dieser Atari hat kein OS-ROM; starte es in einem vollständigen Emulator.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s variable at %1. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Das Programm verlässt sich auf die Variable des Betriebssystems bei %1. Dieser Atari hat kein OS-ROM, starte es also in einem vollständigen Emulator.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s font. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Das Programm verlässt sich auf den Zeichensatz des Betriebssystems. Dieser Atari hat kein OS-ROM, starte es also in einem vollständigen Emulator.</translation>
    </message>
    <message>
        <source>The program counts on the operating system to set up its screen. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Das Programm verlässt sich darauf, dass das Betriebssystem seinen Bildschirm einrichtet. Dieser Atari hat kein OS-ROM, starte es also in einem vollständigen Emulator.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cards</name>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>To play, drop or paste this picture into Flag Day.</source>
        <translation>Zum Spielen dieses Bild in Flag Day ziehen oder einfügen.</translation>
    </message>
    <message>
        <source>This board is too big for a QR code.

Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Dieses Brett ist zu groß für einen QR-Code.

Sende die Karte als PNG-Datei: Verkleinert lässt sie sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Schicke die Karte als PNG-Datei: Eine verkleinerte Kopie lässt sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cells</name>
    <message>
        <source>up left %1</source>
        <translation>oben links %1</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>oben %1</translation>
    </message>
    <message>
        <source>up right %1</source>
        <translation>oben rechts %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>links %1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>rechts %1</translation>
    </message>
    <message>
        <source>down left %1</source>
        <translation>unten links %1</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>unten %1</translation>
    </message>
    <message>
        <source>down right %1</source>
        <translation>unten rechts %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <extracomment>A number, and how many covered tiles it touches.</extracomment>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Flaggen</translation>
    </message>
    <message>
        <source>Red in sight</source>
        <translation>Rot in Sicht</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>That was a mine. It is flagged for you now, and you can play on.</source>
        <translation>Das war eine Mine. Sie trägt jetzt eine Fahne, und du kannst weiterspielen.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::DealErrors</name>
    <message>
        <source>Each side of the board must be from %1 to %2 tiles.</source>
        <translation>Jede Seite des Bretts muss %1 bis %2 Felder lang sein.</translation>
    </message>
    <message>
        <source>The board is too small for a mine and nine safe tiles.</source>
        <translation>Das Brett ist zu klein für eine Mine und neun sichere Felder.</translation>
    </message>
    <message>
        <source>A board of this size takes from %1 to %2 mines.</source>
        <translation>Ein Brett dieser Größe fasst %1 bis %2 Minen.</translation>
    </message>
    <message>
        <source>The start tile is off the board.</source>
        <translation>Das Startfeld liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>No board that needs no guess was found with this many mines.</source>
        <translation>Mit so vielen Minen wurde kein Brett gefunden, das ohne Raten lösbar ist.</translation>
    </message>
    <message>
        <source>No board of that grade was found with this size and this many mines.</source>
        <translation>Mit dieser Größe und so vielen Minen fand sich kein Brett dieses Grads.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::ExportErrors</name>
    <message>
        <source>This board is %1x%2, and an Atari program of this game holds at most %3x%4.</source>
        <translation>Dieses Brett misst %1x%2, ein Atari-Programm dieses Spiels fasst aber höchstens %3x%4.</translation>
    </message>
    <message>
        <source>The Atari’s memory is full: board %1 and those after it are left out.</source>
        <translation>Der Speicher des Atari ist voll: Brett %1 und alle folgenden fehlen.</translation>
    </message>
    <message>
        <source>Board %1 is left out. %2</source>
        <translation>Brett %1 fehlt. %2</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Exports</name>
    <message>
        <source>The title is dropped.</source>
        <translation>Der Titel entfällt.</translation>
    </message>
    <message>
        <source>The author is dropped.</source>
        <translation>Der Autor entfällt.</translation>
    </message>
    <message>
        <source>The start tile is dropped, so the first dig is a guess.</source>
        <translation>Das Startfeld entfällt, also muss beim ersten Graben geraten werden.</translation>
    </message>
    <message>
        <source>The board is too big for a QR code, so only the PNG file itself opens.</source>
        <translation>Das Brett ist zu groß für einen QR-Code, daher lässt sich nur die PNG-Datei selbst öffnen.</translation>
    </message>
    <message>
        <source>The moves of the replay are dropped.</source>
        <translation>Die Züge des Replays entfallen.</translation>
    </message>
    <message>
        <source>This format holds only Sweeper boards.</source>
        <translation>Dieses Format fasst nur Sweeper-Bretter.</translation>
    </message>
    <message>
        <source>This format holds one board, not a pack.</source>
        <translation>Dieses Format fasst ein Brett, kein Paket.</translation>
    </message>
    <message>
        <source>These boards make a file of more than %1 MiB, which could not be opened again.</source>
        <translation>Diese Bretter ergeben eine Datei von mehr als %1 MiB, die sich nicht wieder öffnen ließe.</translation>
    </message>
    <message>
        <source>The note is dropped.</source>
        <translation>Die Notiz entfällt.</translation>
    </message>
    <message>
        <source>This format has no holes, so they become safe tiles.</source>
        <translation>Dieses Format kennt keine Löcher, sie werden zu sicheren Feldern.</translation>
    </message>
    <message>
        <source>This format has no clues, so they are covered and the board may need a guess.</source>
        <translation>Dieses Format kennt keine Vorgaben. Sie werden verdeckt, und vielleicht muss man raten.</translation>
    </message>
    <message>
        <source>The moves that were undone are dropped.</source>
        <translation>Die zurückgenommenen Züge entfallen.</translation>
    </message>
    <message>
        <source>This format holds a replay, and this is only a board.</source>
        <translation>Dieses Format enthält eine Wiederholung, und dies ist nur ein Brett.</translation>
    </message>
    <message>
        <source>Other programs cannot play back a board with holes or clues.</source>
        <translation>Andere Programme können kein Brett mit Löchern oder Vorgaben abspielen.</translation>
    </message>
    <message>
        <source>This copy of Flag Day makes no QR codes, so only the PNG file itself opens.</source>
        <translation>Diese Ausgabe von Flag Day erzeugt keine QR-Codes, daher lässt sich nur die PNG-Datei selbst öffnen.</translation>
    </message>
    <message>
        <source>This board is too big for one Discord message, which holds %L1 spoilers and %L2 characters. Send its share code or its card.</source>
        <translation>Dieses Brett ist zu groß für eine Discord-Nachricht, die %L1 Spoiler und %L2 Zeichen fasst. Sende seinen Code oder seine Karte.</translation>
    </message>
    <message>
        <source>The pack’s title and its other details are dropped.</source>
        <translation>Der Titel und die übrigen Angaben des Pakets entfallen.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::FormatErrors</name>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>No such file, and not a share code, game ID or link: &quot;%1&quot;.</source>
        <translation>Keine solche Datei, und auch kein Brettcode, keine Spiel-ID und kein Link: „%1“.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>Die Eingabe ist leer.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>Die Eingabe überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This character is not in UTF-8. Save the file as UTF-8.</source>
        <translation>Dieses Zeichen ist kein UTF-8. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This is not a board in any format that Flag Day reads.</source>
        <translation>Das ist kein Brett in einem Format, das Flag Day lesen kann.</translation>
    </message>
    <message>
        <source>This needs a newer version of Flag Day.</source>
        <translation>Dafür ist eine neuere Version von Flag Day nötig.</translation>
    </message>
    <message numerus="yes">
        <source>A title or an author is limited to %n characters.</source>
        <translation>
            <numerusform>Titel und Autor dürfen höchstens je %n Zeichen lang sein.</numerusform>
            <numerusform>Titel und Autor dürfen höchstens je %n Zeichen lang sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack is limited to %n boards.</source>
        <translation>
            <numerusform>Ein Paket fasst höchstens %n Brett.</numerusform>
            <numerusform>Ein Paket fasst höchstens %n Bretter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is larger than the limit of %n megapixels.</source>
        <translation>
            <numerusform>Das Bild überschreitet die Grenze von %n Megapixel.</numerusform>
            <numerusform>Das Bild überschreitet die Grenze von %n Megapixeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The picture is not a board card, or its QR code can no longer be read.</source>
        <translation>Das Bild ist keine Brettkarte, oder sein QR-Code ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>The board has no mine.</source>
        <translation>Das Brett hat keine Mine.</translation>
    </message>
    <message>
        <source>The board has no safe tile.</source>
        <translation>Das Brett hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>The start tile is on a mine or off the board.</source>
        <translation>Das Startfeld liegt auf einer Mine oder außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>The board has no grid.</source>
        <translation>Das Brett hat kein Raster.</translation>
    </message>
    <message>
        <source>The character &quot;%1&quot; does not belong in this grid.</source>
        <translation>Das Zeichen „%1“ gehört nicht in dieses Raster.</translation>
    </message>
    <message>
        <source>This field holds more than one tile.</source>
        <translation>Diese Zelle enthält mehr als ein Feld.</translation>
    </message>
    <message>
        <source>This field is empty; only a Sweeper grid may leave one so.</source>
        <translation>Diese Zelle ist leer; das ist nur in einem Sweeper-Raster erlaubt.</translation>
    </message>
    <message>
        <source>This row is ragged: its length is %1 and should be %2.</source>
        <translation>Diese Zeile passt nicht: Ihre Länge ist %1, sollte aber %2 sein.</translation>
    </message>
    <message>
        <source>This is a second start (@); a board has only one.</source>
        <translation>Das ist ein zweiter Start (@); ein Brett hat nur einen.</translation>
    </message>
    <message>
        <source>A Red, White and Blue board needs a start: mark one square with @.</source>
        <translation>Ein Brett für Red, White and Blue braucht einen Start: Markiere ein Feld mit @.</translation>
    </message>
    <message>
        <source>This line could be a title or a row with a mistyped &quot;%1&quot;. Mend the row, or reword the title.</source>
        <translation>Diese Zeile könnte ein Titel sein oder eine Rasterzeile mit dem Tippfehler „%1“. Korrigiere die Zeile oder ändere den Titel.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>Der Schlüssel „%1“ ist hier unbekannt.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; cannot have this value here.</source>
        <translation>Der Schlüssel „%1“ kann hier nicht diesen Wert haben.</translation>
    </message>
    <message>
        <source>The share code is damaged or incomplete. Copy it again.</source>
        <translation>Der Brettcode ist beschädigt oder unvollständig. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This is not a Flag Day replay.</source>
        <translation>Das ist kein Replay von Flag Day.</translation>
    </message>
    <message>
        <source>This is not a move such as &quot;1520 dig 3,4&quot;.</source>
        <translation>Das ist kein Zug wie „1520 dig 3,4“.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is not possible on its board.</source>
        <translation>Zug %1 des Replays ist auf seinem Brett nicht möglich.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <translation>Die %1-Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The %1 data has the wrong length: %2 where %3 is needed.</source>
        <translation>Die %1-Daten haben die falsche Länge: %2 statt %3.</translation>
    </message>
    <message>
        <source>Mine number %1 lies off the board.</source>
        <translation>Mine Nummer %1 liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>Mine number %1 is on a tile that is listed twice.</source>
        <translation>Mine Nummer %1 liegt auf einem doppelt genannten Feld.</translation>
    </message>
    <message>
        <source>The mine count is given as %1, but the board has %2.</source>
        <translation>Als Minenzahl ist %1 angegeben, das Brett hat aber %2.</translation>
    </message>
    <message>
        <source>This Tatham game holds only a random seed, not a layout. Open a tile in Mines, then copy the ID from Game &gt; Specific.</source>
        <translation>Dieses Tatham-Spiel enthält nur einen Zufallsstartwert, keine Verteilung. Öffne in Mines ein Feld und kopiere dann die ID aus Game &gt; Specific.</translation>
    </message>
    <message>
        <source>This is a saved game of &quot;%1&quot;, not of Mines.</source>
        <translation>Das ist ein Spielstand von „%1“, nicht von Mines.</translation>
    </message>
    <message>
        <source>%1 replays are not supported. Convert the file to RAWVF first.</source>
        <translation>%1-Replays werden nicht unterstützt. Wandle die Datei zuerst in RAWVF um.</translation>
    </message>
    <message>
        <source>This is not a .mine position, whose first line is WIDTHxHEIGHTxMINES.</source>
        <translation>Das ist keine .mine-Stellung; deren erste Zeile lautet BREITExHÖHExMINEN.</translation>
    </message>
    <message>
        <source>The position&apos;s height is given as %1, but it is %2.</source>
        <translation>Als Höhe der Stellung ist %1 angegeben, sie beträgt aber %2.</translation>
    </message>
    <message>
        <source>The flags of this .mine position do not agree with its numbers.</source>
        <translation>Die Flaggen dieser .mine-Stellung passen nicht zu ihren Zahlen.</translation>
    </message>
    <message>
        <source>This .mine position is not a whole board: it places %1 of the mines, out of %2.</source>
        <translation>Diese .mine-Stellung ist kein ganzes Brett: Sie legt nur %1 von %2 Minen fest.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>In Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>In Zeile %1: %2</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>A second board seems to begin here. Open one at a time.</source>
        <translation>Hier scheint ein zweites Brett zu beginnen. Öffne eins nach dem anderen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a size, but the grid is %2x%3 with a mine count of %4.</source>
        <translation>„%1“ sieht wie eine Größe aus, aber das Raster ist %2x%3 groß, und die Minenzahl ist %4.</translation>
    </message>
    <message>
        <source>Spaces seem to stand for safe tiles, but do not show where the board ends. Type a dot for each.</source>
        <translation>Leerzeichen scheinen für sichere Felder zu stehen, zeigen aber nicht, wo das Brett endet. Tippe für jedes einen Punkt.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 of the board shows %3, but the mines around it make %4. The digit was ignored.</source>
        <translation>Das Feld in Reihe %1, Spalte %2 zeigt %3, aber die Minen ringsum ergeben %4. Die Ziffer wurde übergangen.</translation>
    </message>
    <message>
        <source>Spaces may stand for safe tiles here, so the board&apos;s edges are a guess. Check its size.</source>
        <translation>Leerzeichen können hier für sichere Felder stehen, daher sind die Ränder des Bretts geraten. Prüfe seine Größe.</translation>
    </message>
    <message>
        <source>Share code %1 of %2 (%3...) is damaged or from a newer version, and was left out.</source>
        <translation>Code %1 von %2 (%3...) ist beschädigt oder aus einer neueren Version und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Link or game ID %1 of %2 (%3...) holds no whole board, and was left out.</source>
        <translation>Link oder Spiel-ID %1 von %2 (%3...) enthält kein ganzes Brett und wurde ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>A note is limited to %n characters.</source>
        <translation>
            <numerusform>Eine Notiz darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Eine Notiz darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue must be a safe tile, not a mine or a hole.</source>
        <translation>Eine Vorgabe muss ein sicheres Feld sein, keine Mine und kein Loch.</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Die Vorgaben öffnen das ganze Brett, es bleibt nichts zu graben.</translation>
    </message>
    <message>
        <source>The grid under &quot;shown:&quot; needs a # or a . for each tile of the board.</source>
        <translation>Das Raster unter „shown:“ braucht für jedes Feld des Bretts ein # oder einen Punkt.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG or BMP picture.</source>
        <translation>Das ist kein PNG-, JPEG- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>Under the classic rules this replay does not end as its file says. It is shown as they play it.</source>
        <translation>Nach den klassischen Regeln endet diese Wiederholung nicht so, wie ihre Datei sagt. Sie wird nach diesen Regeln gezeigt.</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without QR codes, so it opens a card only as the PNG file that was saved. Ask for that file, or for the share code.</source>
        <translation>Diese Ausgabe von Flag Day wurde ohne QR-Codes erstellt und öffnet eine Karte daher nur als die gespeicherte PNG-Datei. Bitte um diese Datei oder um den Code.</translation>
    </message>
    <message>
        <source>This picture is in the %1 format, and cards are read from PNG and JPEG. Save it as one of those, or paste a screenshot of it.</source>
        <translation>Dieses Bild hat das Format %1, Karten werden aber aus PNG und JPEG gelesen. Speichere es so oder füge ein Bildschirmfoto ein.</translation>
    </message>
    <message numerus="yes">
        <source>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</source>
        <translation>
            <numerusform>Dieses JPEG hat mehr als %n Durchlauf und bräuchte zu lange. Speichere es neu als gewöhnliches JPEG oder PNG.</numerusform>
            <numerusform>Dieses JPEG hat mehr als %n Durchläufe und bräuchte zu lange. Speichere es neu als gewöhnliches JPEG oder PNG.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear what belongs to the board. Lines in doubt: %1. Remove what is no part of it, and mend any wrong digit.</source>
        <translation>Es ist unklar, was zum Brett gehört. Fragliche Zeilen: %1. Entferne, was nicht dazugehört, und berichtige falsche Ziffern.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is later than its &quot;elapsed-ms&quot;.</source>
        <translation>Zug %1 der Aufzeichnung liegt nach ihrem &quot;elapsed-ms&quot;.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is earlier than the move before it.</source>
        <translation>Zug %1 der Aufzeichnung liegt vor dem Zug davor.</translation>
    </message>
    <message>
        <source>A puzz.link link holds the clues of a puzzle and no layout of mines, so Flag Day cannot open it.</source>
        <translation>Ein puzz.link-Link enthält die Hinweise eines Rätsels, aber keine Minen, darum kann Flag Day ihn nicht öffnen.</translation>
    </message>
    <message>
        <source>This is a Hexcells level. Its tiles are hexagons, and Flag Day plays only squares.</source>
        <translation>Das ist ein Hexcells-Level. Seine Felder sind Sechsecke, Flag Day spielt nur Quadrate.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Games</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>Boom! That was a mine</source>
        <translation>Bumm! Das war eine Mine</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Progress</name>
    <message>
        <source>flip</source>
        <translation>Farbtausch</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 von %n Stern</numerusform>
            <numerusform>%1 von %n Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>Tagesbrett %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Tagesrätsel %1</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reading</name>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n time(s)</source>
        <extracomment>Such as &quot;covered 3 times&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n-mal</numerusform>
            <numerusform>%1 %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Oberer Rand.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Unterer Rand.</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Linker Rand.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Rechter Rand.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n hole(s).</source>
        <translation>
            <numerusform>Über %n Loch.</numerusform>
            <numerusform>Über %n Löcher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not dug: it has a flag.</source>
        <translation>Nicht gegraben: Dort steht eine Flagge.</translation>
    </message>
    <message>
        <source>Nothing is left to dig round it.</source>
        <translation>Rundherum ist nichts mehr zu graben.</translation>
    </message>
    <message numerus="yes">
        <source>Not dug: this %1 has %n flag(s) round it.</source>
        <translation>
            <numerusform>Nicht gegraben: Um diese %1 steht %n Flagge.</numerusform>
            <numerusform>Nicht gegraben: Um diese %1 stehen %n Flaggen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reviews</name>
    <message>
        <source>Bad luck: the first dig had a mine chance of %1%.</source>
        <translation>Pech: Das erste Graben traf zu %1 % eine Mine.</translation>
    </message>
    <message>
        <source>A forced guess: no tile was safe, and this one had a mine chance of %1%.</source>
        <translation>Erzwungenes Raten: Kein Feld war sicher, und dieses hatte zu %1 % eine Mine.</translation>
    </message>
    <message>
        <source>A needless guess: this tile had a mine chance of %1%, while another was safe.</source>
        <translation>Unnötiges Raten: Dieses Feld hatte zu %1 % eine Mine, ein anderes war sicher.</translation>
    </message>
    <message>
        <source>A blunder: the numbers proved that this tile was a mine.</source>
        <translation>Ein Patzer: Die Zahlen bewiesen, dass hier eine Mine lag.</translation>
    </message>
    <message>
        <source>This dig was too tangled to judge.</source>
        <translation>Dieser Zug war zu verwickelt für ein Urteil.</translation>
    </message>
    <message>
        <source>No guesses: every dig was certain.</source>
        <translation>Nie geraten: Jeder Zug war sicher.</translation>
    </message>
    <message>
        <source>Some digs were too tangled to judge.</source>
        <translation>Einige Züge waren zu verwickelt für ein Urteil.</translation>
    </message>
    <message numerus="yes">
        <source>Survived %n forced guess(es).</source>
        <translation>
            <numerusform>%n erzwungenen Rateversuch überstanden.</numerusform>
            <numerusform>%n erzwungene Rateversuche überstanden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survived %n guess(es), %1 needless.</source>
        <translation>
            <numerusform>%n Rateversuch überstanden, unnötig: %1.</numerusform>
            <numerusform>%n Rateversuche überstanden, unnötig: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Erzwungenes Raten</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Unnötiges Raten</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>3BV %1</source>
        <translation>3BV %1</translation>
    </message>
    <message>
        <source>3BV %1 of %2</source>
        <translation>3BV %1 von %2</translation>
    </message>
    <message>
        <source>%L1 3BV/s</source>
        <translation>%L1 3BV/s</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n Klick</numerusform>
            <numerusform>%n Klicks</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1 % Effizienz</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Ohne Flaggen</translation>
    </message>
    <message>
        <source>On pace for %1</source>
        <translation>Auf Kurs für %1</translation>
    </message>
    <message>
        <source>%1 under your best</source>
        <translation>%1 unter deiner Bestzeit</translation>
    </message>
    <message>
        <source>%1 over your best</source>
        <translation>%1 über deiner Bestzeit</translation>
    </message>
    <message>
        <source>A pause of %1 before this move.</source>
        <translation>Eine Pause von %1 vor diesem Zug.</translation>
    </message>
    <message numerus="yes">
        <source>This move made the shortest win %n move(s) longer.</source>
        <translation>
            <numerusform>Dieser Zug verlängerte den kürzesten Sieg um %n Zug.</numerusform>
            <numerusform>Dieser Zug verlängerte den kürzesten Sieg um %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%; the safest tile had %2%.</source>
        <translation>Erzwungenes Raten mit %1 % Minenrisiko; das sicherste Feld hatte %2 %.</translation>
    </message>
    <message>
        <source>A blunder: a wrong flag made the chord dig a tile that the numbers proved to be a mine.</source>
        <translation>Ein Patzer: Wegen einer falschen Flagge wurde ringsum ein Feld geöffnet, das laut den Zahlen eine Mine war.</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord, %4 wasted</source>
        <translation>Klicks: %1 links, %2 rechts, %3 Akkord, %4 vergeudet</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>So endet es</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) was/were dug and taken back.</source>
        <translation>
            <numerusform>%n Mine wurde aufgegraben und zurückgenommen.</numerusform>
            <numerusform>%n Minen wurden aufgegraben und zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess: digging this tile wins %1% of games, and digging the marked one wins %2%.</source>
        <translation>Raten war nötig: Dieses Feld gewinnt %1 % der Spiele, das markierte %2 %.</translation>
    </message>
    <message>
        <source>A forced guess, and the best one: it wins %1% of games, and no tile wins more.</source>
        <translation>Raten war nötig, und es war die beste Wahl: Sie gewinnt %1 % der Spiele, und kein Feld mehr.</translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%. The marked tile was better, with only %2%.</source>
        <translation>Raten war nötig, bei einem Minenrisiko von %1 %. Das markierte Feld war mit nur %2 % besser.</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Mehrere Zahlen</translation>
    </message>
    <message>
        <source>Supposing</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Die Minenzahl</translation>
    </message>
</context>
<context>
    <name>flagday::wording::RwbWords</name>
    <message>
        <source>Walk every red square blue.</source>
        <translation>Lauf alle roten Felder blau.</translation>
    </message>
    <message>
        <source>By Heidi Brumbaugh, in Antic magazine, July 1987.</source>
        <translation>Von Heidi Brumbaugh, in der Zeitschrift Antic, Juli 1987.</translation>
    </message>
    <message>
        <source>Every board can be won.</source>
        <translation>Jedes Brett ist lösbar.</translation>
    </message>
    <message>
        <source>Warning: it may be impossible. Flips skip white squares.</source>
        <translation>Achtung, vielleicht unlösbar! Weiße Felder tauschen nicht.</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Jedes Feld ist rot oder blau, bleibt aber weiß, bis du es ausprobierst.</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Betritt ein rotes Feld, und es wird blau. Ist kein Rot mehr übrig, gewinnst du.</translation>
    </message>
    <message>
        <source>You cannot step on blue. Bumping into it costs no move.</source>
        <translation>Blau kannst du nicht betreten. Es anzurempeln kostet keinen Zug.</translation>
    </message>
    <message>
        <source>Hemmed in? Flip: red and blue swap everywhere but under you.</source>
        <translation>Eingekesselt? Farbtausch: Rot und Blau wechseln überall, nur nicht unter dir.</translation>
    </message>
    <message>
        <source>Right-click: flip</source>
        <translation>Rechtsklick: Farbtausch</translation>
    </message>
    <message>
        <source>%1 or %2: flip</source>
        <translation>%1 oder %2: Farbtausch</translation>
    </message>
    <message>
        <source>Stick: step</source>
        <translation>Stick: Schritt</translation>
    </message>
    <message>
        <source>Button: flip</source>
        <translation>Knopf: Farbtausch</translation>
    </message>
    <message>
        <source>Hold and push up: give up</source>
        <translation>Halten + hoch: aufgeben</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Knopf halten: Menü</translation>
    </message>
    <message>
        <source>Push to try a square, and fire to flip. To give up, hold fire and push up.</source>
        <translation>Lenke, um ein Feld auszuprobieren; Feuer tauscht die Farben. Zum Aufgeben Feuer halten und nach oben drücken.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>All blue. You won!</source>
        <translation>Alles blau. Gewonnen!</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>The size of a Red, White and Blue board must be from %1x%1 to %2x%2.</source>
        <translation>Ein Brett für Red, White and Blue muss %1x%1 bis %2x%2 Felder groß sein.</translation>
    </message>
    <message>
        <source>Click a square: step</source>
        <translation>Klick aufs Feld: Schritt</translation>
    </message>
    <message>
        <source>%1: step</source>
        <translation>%1: Schritt</translation>
    </message>
    <message>
        <source>Every colour is shown. Find the shortest win.</source>
        <translation>Alle Farben sind sichtbar. Finde den kürzesten Sieg.</translation>
    </message>
    <message>
        <source>Always winnable</source>
        <translation>Immer lösbar</translation>
    </message>
    <message>
        <source>As in 1987</source>
        <translation>Wie 1987</translation>
    </message>
    <message>
        <source>All colours shown</source>
        <translation>Alle Farben sichtbar</translation>
    </message>
</context>
<context>
    <name>flagday::wording::StoreProblems</name>
    <message>
        <source>%1 is damaged and could not be set aside. You can play on, but scores and games may not be saved.</source>
        <translation>%1 ist beschädigt und ließ sich nicht beiseitelegen. Du kannst weiterspielen, aber Ergebnisse und Spiele werden vielleicht nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer Flag Day and has been left alone. You can play on, but nothing will be kept after you quit.</source>
        <translation>%1 gehört zu einem neueren Flag Day und bleibt unangetastet. Du kannst weiterspielen, aber nach dem Beenden bleibt nichts erhalten.</translation>
    </message>
    <message>
        <source>%1 cannot be written to. You can play on, but scores and games are not being saved.</source>
        <translation>In %1 lässt sich nicht schreiben. Du kannst weiterspielen, aber Ergebnisse und Spiele werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another program has locked %1. You can play on, and saving will resume when it lets go.</source>
        <translation>Ein anderes Programm hat %1 gesperrt. Du kannst weiterspielen; gespeichert wird wieder, sobald es die Datei freigibt.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards was damaged. It is kept as %1.</source>
        <translation>Die Datei mit Ergebnissen, Spielständen und Brettern war beschädigt. Sie wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. You can play on, and saving will resume when there is room.</source>
        <translation>Der Datenträger mit %1 ist voll. Du kannst weiterspielen; gespeichert wird wieder, sobald Platz ist.</translation>
    </message>
    <message>
        <source>%1 could not be read or written; the disk may be full or failing. You can play on, and saving will resume when it can.</source>
        <translation>%1 konnte nicht gelesen oder geschrieben werden; vielleicht ist der Datenträger voll oder defekt. Du kannst weiterspielen; gespeichert wird wieder, sobald es geht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln Brett</numerusform>
            <numerusform>%Ln Bretter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln Entwurf</numerusform>
            <numerusform>%Ln Entwürfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln unbeendetes Spiel</numerusform>
            <numerusform>%Ln unbeendete Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Nichts ging verloren.</translation>
    </message>
    <message>
        <source>Among the lost boards: %1.</source>
        <translation>Unter den verlorenen Brettern: %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards has been replaced since Flag Day last ended unexpectedly. The last changes to the old file do not fit the new one, and are kept apart as %1.</source>
        <translation>Die Datei mit Ergebnissen, Spielständen und Brettern wurde ersetzt, seit Flag Day unerwartet endete. Die letzten Änderungen an der alten passen nicht zur neuen und liegen getrennt als %1.</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>earlier versions of boards</source>
        <translation>frühere Fassungen von Brettern</translation>
    </message>
    <message>
        <source>drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>unfinished games</source>
        <translation>unfertige Spiele</translation>
    </message>
    <message>
        <source>stars, streaks and solved marks</source>
        <translation>Sterne, Serien und Gelöst-Marken</translation>
    </message>
    <message>
        <source>other details, such as where boards were opened from</source>
        <translation>andere Angaben, etwa woher Bretter geöffnet wurden</translation>
    </message>
    <message>
        <source>Nothing in it could be read, so all is as it was in the backup of %1. What you added or changed since is missing, and what you deleted since has returned.</source>
        <translation>Nichts darin war lesbar, also ist alles wie in der Sicherung vom %1. Was du seitdem hinzugefügt oder geändert hast, fehlt, und Gelöschtes ist zurück.</translation>
    </message>
    <message>
        <source>Nothing in it could be read and there is no backup, so a new one has been started.</source>
        <translation>Nichts darin war lesbar, und es gibt keine Sicherung, also wurde eine neue Datei begonnen.</translation>
    </message>
    <message>
        <source>These could not all be read: %1.</source>
        <translation>Nicht ganz lesbar waren: %1.</translation>
    </message>
    <message>
        <source>The gaps were filled from the backup of %1. Among these, what you added or changed since may be missing, and what you deleted may have returned.</source>
        <translation>Die Lücken wurden aus der Sicherung vom %1 gefüllt. Dort kann fehlen, was du seitdem hinzugefügt oder geändert hast, und Gelöschtes kann zurück sein.</translation>
    </message>
    <message>
        <source>There is no backup to fill the gaps. Among these, some may be missing, and what you deleted may have returned.</source>
        <translation>Es gibt keine Sicherung für die Lücken. Dort kann etwas fehlen, und Gelöschtes kann zurück sein.</translation>
    </message>
    <message>
        <source>You now have %1.</source>
        <translation>Du hast jetzt: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 is not a Flag Day backup.</source>
        <translation>%1 ist keine Flag-Day-Sicherung.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged or incomplete.</source>
        <translation>Die Sicherung %1 ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The backup %1 needs a newer Flag Day.</source>
        <translation>Die Sicherung %1 braucht ein neueres Flag Day.</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards is damaged.</source>
        <translation>Die Datei mit Ergebnissen, Spielständen und Brettern ist beschädigt.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards cannot be read or written now.</source>
        <translation>Die Datei mit Ergebnissen, Spielständen und Brettern kann gerade nicht gelesen oder geschrieben werden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln Paket</numerusform>
            <numerusform>%Ln Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before an upgrade</source>
        <translation>%1, vor einer Aktualisierung</translation>
    </message>
    <message>
        <source>%1, before a restore</source>
        <translation>%1, vor einer Wiederherstellung</translation>
    </message>
</context>
<context>
    <name>flagday::wording::SweeperWords</name>
    <message>
        <source>Clean the floor and miss the mines.</source>
        <translation>Feg den Boden, meide die Minen.</translation>
    </message>
    <message>
        <source>By Víctor Parada, for the BASIC 10-liner contest of 2023.</source>
        <translation>Von Víctor Parada, für den BASIC-10-Liner-Wettbewerb 2023.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n Mine</numerusform>
            <numerusform>%1, %n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>Atari rules</source>
        <translation>Atari-Regeln</translation>
    </message>
    <message>
        <source>Modern, no guessing</source>
        <translation>Modern, ohne Raten</translation>
    </message>
    <message>
        <source>Modern, random</source>
        <translation>Modern, zufällig</translation>
    </message>
    <message>
        <source>No safe first dig and no chords, and flags do not protect.</source>
        <translation>Kein sicherer Start, kein Rundumgraben, kein Flaggenschutz.</translation>
    </message>
    <message>
        <source>Logic alone clears every board.</source>
        <translation>Logik allein löst jedes Brett.</translation>
    </message>
    <message>
        <source>A safe start, but you may have to guess.</source>
        <translation>Sicherer Start, aber vielleicht musst du raten.</translation>
    </message>
    <message>
        <source>Dig every tile that hides no mine, and you win.</source>
        <translation>Grabe jedes Feld ohne Mine auf, und du gewinnst.</translation>
    </message>
    <message>
        <source>A number tells how many of the eight tiles round it hide mines.</source>
        <translation>Eine Zahl sagt, wie viele der acht Felder ringsum eine Mine bergen.</translation>
    </message>
    <message>
        <source>Flag the mines you are sure of. Under Modern rules, choosing a number that has all its flags digs the rest round it.</source>
        <translation>Setze Flaggen auf erkannte Minen. Wählst du bei modernen Regeln eine Zahl, die alle Flaggen hat, wird der Rest ringsum aufgegraben.</translation>
    </message>
    <message>
        <source>%1: dig</source>
        <translation>%1: graben</translation>
    </message>
    <message>
        <source>%1: flag</source>
        <translation>%1: Flagge</translation>
    </message>
    <message>
        <source>Stick: move</source>
        <translation>Stick: bewegen</translation>
    </message>
    <message>
        <source>Button: dig</source>
        <translation>Knopf: graben</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Knopf halten: Menü</translation>
    </message>
    <message>
        <source>Push to move, and fire to dig. For a flag, hold fire, push until the flag shows, and let go.</source>
        <translation>Lenke zum Bewegen; Feuer gräbt. Für eine Flagge Feuer halten, lenken, bis die Flagge erscheint, und loslassen.</translation>
    </message>
    <message>
        <source>To clean</source>
        <translation>Zu fegen</translation>
    </message>
    <message>
        <source>All clean. You won!</source>
        <translation>Alles sauber. Gewonnen!</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>The size of a Sweeper board must be from %1x%1 to %2x%2.</source>
        <translation>Ein Sweeper-Brett muss %1x%1 bis %2x%2 Felder groß sein.</translation>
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
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>%1 or long press: flag</source>
        <translation>%1 oder lange drücken: Flagge</translation>
    </message>
    <message>
        <source>%1 on a number: dig round it</source>
        <translation>%1 auf Zahl: ringsum graben</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: bewegen</translation>
    </message>
    <message>
        <source>Hold and push: pick broom or flag</source>
        <translation>Halten und drücken: Besen oder Flagge wählen</translation>
    </message>
    <message>
        <source>No guessing, grade %1</source>
        <translation>Ohne Raten, Grad %1</translation>
    </message>
    <message>
        <source>Dig a mine, and a race is lost. In a puzzle it is only a slip, which costs stars.</source>
        <translation>Gräbst du eine Mine auf, ist ein Rennen verloren. In einem Rätsel ist es nur ein Patzer, der Sterne kostet.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Verdicts</name>
    <message>
        <source>This board can be won, and no move can spoil it.</source>
        <translation>Dieses Brett ist lösbar, und kein Zug kann das verderben.</translation>
    </message>
    <message>
        <source>This board can be won, but where only shown squares flip, trying a hidden one can spoil a game.</source>
        <translation>Dieses Brett ist lösbar. Doch wenn nur offene Felder tauschen, kann das Ausprobieren eines verdeckten das Spiel verderben.</translation>
    </message>
    <message numerus="yes">
        <source>This board cannot be won. To mend it, change the colour of %n of the marked squares.</source>
        <translation>
            <numerusform>Dieses Brett ist unlösbar. Färbe %n der markierten Felder um, um es zu reparieren.</numerusform>
            <numerusform>Dieses Brett ist unlösbar. Färbe %n der markierten Felder um, um es zu reparieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Logic gets stuck at the marked tiles, with %n safe tile(s) to go.</source>
        <translation>
            <numerusform>An den markierten Feldern steckt die Logik fest; %n sicheres Feld fehlt noch.</numerusform>
            <numerusform>An den markierten Feldern steckt die Logik fest; %n sichere Felder fehlen noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would take too long to tell whether this board needs a guess.</source>
        <translation>Es würde zu lange dauern zu klären, ob hier geraten werden muss.</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>Needs luck</source>
        <translation>Braucht Glück</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>Raten nötig</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Ungeklärt</translation>
    </message>
    <message numerus="yes">
        <source>Its 3BV is %1, with %n opening(s).</source>
        <translation>
            <numerusform>Sein 3BV ist %1, bei %n Freifläche.</numerusform>
            <numerusform>Sein 3BV ist %1, bei %n Freiflächen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board needs a start.</source>
        <translation>Das Brett braucht einen Start.</translation>
    </message>
    <message>
        <source>The board needs at least one red square.</source>
        <translation>Das Brett braucht mindestens ein rotes Feld.</translation>
    </message>
    <message>
        <source>The board needs at least one mine.</source>
        <translation>Das Brett braucht mindestens eine Mine.</translation>
    </message>
    <message>
        <source>The board needs at least one safe tile.</source>
        <translation>Das Brett braucht mindestens ein sicheres Feld.</translation>
    </message>
    <message>
        <source>The start is on a mine.</source>
        <translation>Der Start liegt auf einer Mine.</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n marked tile(s).</source>
        <translation>
            <numerusform>Das ändert %n markiertes Feld.</numerusform>
            <numerusform>Das ändert %n markierte Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start goes to column %1, row %2.</source>
        <translation>Der Start kommt in Spalte %1, Zeile %2.</translation>
    </message>
    <message>
        <source>Hidden squares will flip too.</source>
        <translation>Auch verdeckte Felder tauschen dann die Farbe.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>Nichts muss sich ändern.</translation>
    </message>
    <message>
        <source>Draw more of the board first.</source>
        <translation>Zeichne erst mehr vom Brett.</translation>
    </message>
    <message>
        <source>No start makes this board fair.</source>
        <translation>Kein Start macht dieses Brett fair.</translation>
    </message>
    <message>
        <source>The search ended without finding a way.</source>
        <translation>Die Suche hat keinen Weg gefunden.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the tile where play begins</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Die Vorgaben öffnen das ganze Brett, es bleibt nichts zu graben.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Logic alone clears this board.</source>
        <translation>Reine Logik räumt dieses Brett.</translation>
    </message>
    <message>
        <source>Place a start or a clue to see whether the board needs a guess.</source>
        <translation>Setze einen Start oder eine Vorgabe, um zu sehen, ob man raten muss.</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <translation>Stufe: %1.</translation>
    </message>
    <message>
        <source>Hardest step: %1.</source>
        <translation>Schwerster Schritt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mine(s).</source>
        <translation>
            <numerusform>Es hat %n Mine.</numerusform>
            <numerusform>Es hat %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n clue(s).</source>
        <translation>
            <numerusform>Das fügt %n Vorgabe hinzu.</numerusform>
            <numerusform>Das fügt %n Vorgaben hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n clue(s) away.</source>
        <translation>
            <numerusform>Das nimmt %n Vorgabe weg.</numerusform>
            <numerusform>Das nimmt %n Vorgaben weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues take the place of the start.</source>
        <translation>Die Vorgaben ersetzen den Start.</translation>
    </message>
    <message>
        <source>The hardest that was found is %1.</source>
        <translation>Die höchste gefundene Stufe ist %1.</translation>
    </message>
    <message>
        <source>There was no time to try each clue, so more may be spare.</source>
        <translation>Die Zeit reichte nicht für jede Vorgabe, vielleicht sind weitere entbehrlich.</translation>
    </message>
    <message>
        <source>opens by itself</source>
        <translation>öffnet sich von selbst</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>zwei Zahlen</translation>
    </message>
    <message>
        <source>all mines found</source>
        <translation>alle Minen gefunden</translation>
    </message>
    <message>
        <source>several numbers</source>
        <translation>mehrere Zahlen</translation>
    </message>
    <message>
        <source>the mine count</source>
        <translation>die Minenzahl</translation>
    </message>
    <message>
        <source>Open from the beginning</source>
        <translation>Von Anfang an offen</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>One number at a time is always enough.</source>
        <translation>Eine Zahl auf einmal reicht immer.</translation>
    </message>
    <message>
        <source>Some steps take three numbers or more together.</source>
        <translation>Manche Schritte brauchen drei oder mehr Zahlen zugleich.</translation>
    </message>
    <message>
        <source>Some steps also need the count of the mines that are left.</source>
        <translation>Manche Schritte brauchen auch die Zahl der übrigen Minen.</translation>
    </message>
    <message>
        <source>Par is being worked out…</source>
        <translation>Par wird berechnet…</translation>
    </message>
    <message>
        <source>No other choice of clues was found.</source>
        <translation>Es wurde keine andere Auswahl von Hinweisen gefunden.</translation>
    </message>
    <message>
        <source>Some steps compare two numbers, or notice that no mines are left.</source>
        <translation>Manche Schritte vergleichen zwei Zahlen oder nutzen, dass keine Mine mehr übrig ist.</translation>
    </message>
</context>
</TS>
