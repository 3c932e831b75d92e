<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>Advice</name>
    <message>
        <source>Look at %1.</source>
        <translation>Spójrz: %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 to %2.</translation>
    </message>
    <message>
        <source>Would be mines: %1.</source>
        <translation>Byłyby minami: %1.</translation>
    </message>
    <message>
        <source>Would be safe: %1.</source>
        <translation>Byłyby bezpieczne: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Miny: %1.</translation>
    </message>
    <message>
        <source>Go for %1.</source>
        <translation>Wybierz: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), the shortest possible.</source>
        <translation>
            <numerusform>Norma to %n ruch, krócej się nie da.</numerusform>
            <numerusform>Norma to %n ruchy, krócej się nie da.</numerusform>
            <numerusform>Norma to %n ruchów, krócej się nie da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s); a shorter win may exist.</source>
        <translation>
            <numerusform>Norma to %n ruch; być może da się krócej.</numerusform>
            <numerusform>Norma to %n ruchy; być może da się krócej.</numerusform>
            <numerusform>Norma to %n ruchów; być może da się krócej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), for a strong player who sees only what you see.</source>
        <translation>
            <numerusform>Norma to %n ruch dla dobrego gracza, który widzi tylko to, co ty.</numerusform>
            <numerusform>Norma to %n ruchy dla dobrego gracza, który widzi tylko to, co ty.</numerusform>
            <numerusform>Norma to %n ruchów dla dobrego gracza, który widzi tylko to, co ty.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board could not be won.</source>
        <translation>Tej planszy nie dało się wygrać.</translation>
    </message>
    <message>
        <source>There is no par: this board takes luck, and our own player lost it.</source>
        <translation>Nie ma normy: ta plansza wymaga szczęścia, a nasz własny gracz ją przegrał.</translation>
    </message>
    <message>
        <source>Win without a hint for more stars.</source>
        <translation>Wygraj bez podpowiedzi, by zdobyć więcej gwiazdek.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for two stars.</source>
        <translation>
            <numerusform>Wygraj w %n ruchu, by mieć dwie gwiazdki.</numerusform>
            <numerusform>Wygraj w %n ruchach, by mieć dwie gwiazdki.</numerusform>
            <numerusform>Wygraj w %n ruchach, by mieć dwie gwiazdki.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat par by %n move(s)!</source>
        <translation>
            <numerusform>Norma pobita o %n ruch!</numerusform>
            <numerusform>Norma pobita o %n ruchy!</numerusform>
            <numerusform>Norma pobita o %n ruchów!</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>To norma.</translation>
    </message>
    <message numerus="yes">
        <source>Save %n move(s) for the third star.</source>
        <translation>
            <numerusform>Oszczędź %n ruch, by zdobyć trzecią gwiazdkę.</numerusform>
            <numerusform>Oszczędź %n ruchy, by zdobyć trzecią gwiazdkę.</numerusform>
            <numerusform>Oszczędź %n ruchów, by zdobyć trzecią gwiazdkę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n wpadka</numerusform>
            <numerusform>%n wpadki</numerusform>
            <numerusform>%n wpadek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n zgadywanie</numerusform>
            <numerusform>%n zgadywania</numerusform>
            <numerusform>%n zgadywań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n podpowiedź</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
        </translation>
    </message>
    <message>
        <source>No slip, guess or hint.</source>
        <translation>Bez wpadek, zgadywania i podpowiedzi.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 i %2.</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1, %2 i %3.</translation>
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
        <translation>Lewy bumper</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Prawy bumper</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Lewy spust</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Prawy spust</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Klik lewej gałki</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Klik prawej gałki</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Krzyżak w górę</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Krzyżak w dół</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Krzyżak w lewo</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Krzyżak w prawo</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Przycisk %1</translation>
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
        <translation>może mina</translation>
    </message>
    <message>
        <source>maybe safe</source>
        <translation>może bezpieczne</translation>
    </message>
    <message>
        <source>on a mine that was dug</source>
        <translation>na odkrytej minie</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>gotowe</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>nie do spełnienia</translation>
    </message>
    <message>
        <source>That breaks the number at %1.</source>
        <translation>To psuje liczbę w miejscu: %1.</translation>
    </message>
    <message>
        <source>Holding the broom.</source>
        <translation>Trzymasz miotłę.</translation>
    </message>
    <message>
        <source>Holding a flag.</source>
        <translation>Trzymasz flagę.</translation>
    </message>
    <message>
        <source>Holding a plain tile.</source>
        <translation>Trzymasz pusty kafelek.</translation>
    </message>
    <message>
        <source>Up %1, down %2, left %3, right %4.</source>
        <translation>U góry %1, u dołu %2, z lewej %3, z prawej %4.</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>krawędź</translation>
    </message>
    <message>
        <source>Around it: %1 covered, %2 flagged.</source>
        <translation>Dookoła zakrytych: %1, z flagą: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more mine(s).</source>
        <translation>
            <numerusform>Potrzebuje jeszcze %n miny.</numerusform>
            <numerusform>Potrzebuje jeszcze %n min.</numerusform>
            <numerusform>Potrzebuje jeszcze %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>no mines near</source>
        <translation>brak min obok</translation>
    </message>
    <message>
        <source>one mine near</source>
        <translation>jedna mina obok</translation>
    </message>
    <message>
        <source>two mines near</source>
        <translation>dwie miny obok</translation>
    </message>
    <message>
        <source>three mines near</source>
        <translation>trzy miny obok</translation>
    </message>
    <message>
        <source>four mines near</source>
        <translation>cztery miny obok</translation>
    </message>
    <message>
        <source>five mines near</source>
        <translation>pięć min obok</translation>
    </message>
    <message>
        <source>six mines near</source>
        <translation>sześć min obok</translation>
    </message>
    <message>
        <source>seven mines near</source>
        <translation>siedem min obok</translation>
    </message>
    <message>
        <source>eight mines near</source>
        <translation>osiem min obok</translation>
    </message>
    <message>
        <source>safe start</source>
        <translation>bezpieczny start</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>zdetonowana mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>dziura</translation>
    </message>
    <message>
        <source>white</source>
        <translation>białe</translation>
    </message>
    <message>
        <source>red</source>
        <translation>czerwone</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieskie</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>kolumna %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>i jeszcze %1</translation>
    </message>
    <message>
        <source>you are here</source>
        <translation>tu stoisz</translation>
    </message>
    <message>
        <source>Blocked by blue.</source>
        <translation>Niebieskie blokuje drogę.</translation>
    </message>
    <message>
        <source>Flipped.</source>
        <translation>Odwrócono.</translation>
    </message>
    <message>
        <source>Dug: %1. Safe tiles left: %2.</source>
        <translation>Odkopano: %1. Zostało bezpiecznych pól: %2.</translation>
    </message>
    <message>
        <source>An area opened. Safe tiles left: %1.</source>
        <translation>Odkryto obszar. Zostało bezpiecznych pól: %1.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Oznaczono: %1.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Usunięto oznaczenie.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Cofnięto ruch.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Ponowiono ruch.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>One-&amp;switch scanning</source>
        <translation>&amp;Skanowanie przełącznikiem</translation>
    </message>
    <message>
        <source>Switch set-&amp;up</source>
        <translation>&amp;Ustawienia przełącznika</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>&amp;Dopasuj do okna</translation>
    </message>
    <message>
        <source>&amp;Design a board…</source>
        <translation>Za&amp;projektuj planszę…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>T&amp;est play</source>
        <translation>&amp;Gra próbna</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Wy&amp;maż</translation>
    </message>
    <message>
        <source>Select &amp;all or none</source>
        <translation>&amp;Zaznacz wszystko lub nic</translation>
    </message>
    <message>
        <source>Tools or &amp;board</source>
        <translation>&amp;Narzędzia lub plansza</translation>
    </message>
    <message>
        <source>&amp;Edit this board</source>
        <translation>&amp;Edytuj tę planszę</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Strona &amp;główna</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Ustawienia</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Flag Day</source>
        <translation>&amp;O Flag Day</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Dig or choose</source>
        <translation>Kop lub wybierz</translation>
    </message>
    <message>
        <source>Flag or flip</source>
        <translation>Flaga lub odwrócenie</translation>
    </message>
    <message>
        <source>Dig round a number</source>
        <translation>Kop wokół liczby</translation>
    </message>
    <message>
        <source>Joystick button</source>
        <translation>Przycisk joysticka</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Restart this board</source>
        <translation>&amp;Zacznij planszę od nowa</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>Po&amp;ddaj się…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;odpowiedź</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Pokaż &amp;ryzyko</translation>
    </message>
    <message>
        <source>Show &amp;me the way</source>
        <translation>Pokaż &amp;mi drogę</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>Copy the share &amp;code</source>
        <translation>Kopiuj &amp;kod planszy</translation>
    </message>
    <message>
        <source>Copy the &amp;board card</source>
        <translation>Kopiuj ka&amp;rtę planszy</translation>
    </message>
    <message>
        <source>Save the board car&amp;d…</source>
        <translation>&amp;Zapisz kartę planszy…</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Zapisz &amp;jako plik…</translation>
    </message>
    <message>
        <source>&amp;Atari program…</source>
        <translation>Program na &amp;Atari…</translation>
    </message>
    <message>
        <source>For &amp;other programs…</source>
        <translation>Dla &amp;innych programów…</translation>
    </message>
    <message>
        <source>Save the &amp;replay…</source>
        <translation>Zapisz &amp;powtórkę…</translation>
    </message>
    <message>
        <source>&amp;Keep in My boards</source>
        <translation>Zachowaj w &amp;Moich planszach</translation>
    </message>
    <message>
        <source>&amp;Share this board…</source>
        <translation>&amp;Udostępnij planszę…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>Pasek &amp;narzędzi</translation>
    </message>
    <message>
        <source>All &amp;commands</source>
        <translation>Wszystkie &amp;polecenia</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>Play on the tele&amp;vision</source>
        <translation>Graj na &amp;telewizorze</translation>
    </message>
    <message>
        <source>&amp;Look inside the Atari</source>
        <translation>Za&amp;jrzyj do wnętrza Atari</translation>
    </message>
    <message>
        <source>&amp;Save the Atari&apos;s picture…</source>
        <translation>&amp;Zapisz obraz z Atari…</translation>
    </message>
    <message>
        <source>Try on &amp;Atari</source>
        <translation>Wypróbuj na &amp;Atari</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>P&amp;lansze</translation>
    </message>
    <message>
        <source>&amp;Import boards…</source>
        <translation>&amp;Importuj plansze…</translation>
    </message>
    <message>
        <source>Ne&amp;xt board</source>
        <translation>Na&amp;stępna plansza</translation>
    </message>
    <message>
        <source>Custom si&amp;ze…</source>
        <translation>Własny ro&amp;zmiar…</translation>
    </message>
    <message>
        <source>&amp;Flag mode</source>
        <translation>Tryb &amp;flag</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>O&amp;dwróć</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>Poziom 1</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>Poziom 2</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>Poziom 3</translation>
    </message>
    <message>
        <source>Level 4</source>
        <translation>Poziom 4</translation>
    </message>
    <message>
        <source>Level 5</source>
        <translation>Poziom 5</translation>
    </message>
    <message>
        <source>Level 6</source>
        <translation>Poziom 6</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Namysł</translation>
    </message>
    <message>
        <source>Say the status</source>
        <translation>Podaj stan</translation>
    </message>
    <message>
        <source>Say the neighbours</source>
        <translation>Podaj sąsiadów</translation>
    </message>
    <message>
        <source>&amp;Dwell: rest the pointer to choose</source>
        <translation>&amp;Fiksacja: zatrzymanie wskaźnika wybiera</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <translation>Następna niedokończona liczba</translation>
    </message>
    <message>
        <source>New &amp;pack</source>
        <translation>Nowy pa&amp;kiet</translation>
    </message>
    <message>
        <source>Copy &amp;my result</source>
        <translation>Kopiuj &amp;mój wynik</translation>
    </message>
    <message>
        <source>Read the note</source>
        <translation>Przeczytaj notatkę</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Napisz notatkę…</translation>
    </message>
    <message>
        <source>Start from a picture…</source>
        <translation>Zacznij od obrazka…</translation>
    </message>
    <message>
        <source>Type letters…</source>
        <translation>Wpisz litery…</translation>
    </message>
    <message>
        <source>Fewest clues…</source>
        <translation>Najmniej wskazówek…</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Droga rozwiązania</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linia</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Prostokąt</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Wypełniony prostokąt</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Wypełnij</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Zaznacz</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Przenieś lub przesuń</translation>
    </message>
    <message>
        <source>Next brush</source>
        <translation>Następny pędzel</translation>
    </message>
    <message>
        <source>Dail&amp;y boards</source>
        <translation>Plansze &amp;dnia</translation>
    </message>
    <message>
        <source>Compare &amp;with par</source>
        <translation>Porównaj z nor&amp;mą</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Do początku</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Poprzedni znacznik</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Następny znacznik</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>Save the replay as RAW&amp;VF…</source>
        <translation>Zapisz powtórkę jako RAW&amp;VF…</translation>
    </message>
    <message>
        <source>Atari d&amp;isk…</source>
        <translation>Dysk&amp;ietka Atari…</translation>
    </message>
    <message>
        <source>S&amp;witch the Atari on</source>
        <translation>&amp;Włącz Atari</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Utwórz kopię…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>P&amp;rzywróć…</translation>
    </message>
    <message>
        <source>&amp;Continue the last game</source>
        <translation>&amp;Kontynuuj ostatnią grę</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>&amp;Postępy</translation>
    </message>
    <message>
        <source>Show the &amp;television</source>
        <translation>Pokaż &amp;telewizor</translation>
    </message>
    <message>
        <source>Show it even beside a wide board</source>
        <translation>Pokazuj też obok szerokiej planszy</translation>
    </message>
    <message>
        <source>Zoom in on it</source>
        <translation>Przybliż obraz</translation>
    </message>
    <message>
        <source>&amp;Board only</source>
        <translation>Tylko p&amp;lansza</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Proofs of the solve path</source>
        <translation>Dowody ścieżki rozwiązania</translation>
    </message>
    <message>
        <source>Rub out the pencil marks</source>
        <translation>Wymaż znaki ołówka</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Ćwicz moje błędy</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Przewodnik</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Gracze</translation>
    </message>
    <message>
        <source>Press START</source>
        <translation>Naciśnij START</translation>
    </message>
    <message>
        <source>Press SELECT</source>
        <translation>Naciśnij SELECT</translation>
    </message>
    <message>
        <source>Press OPTION</source>
        <translation>Naciśnij OPTION</translation>
    </message>
    <message>
        <source>Say this row</source>
        <translation>Powiedz ten wiersz</translation>
    </message>
    <message>
        <source>&amp;Keys for screen readers</source>
        <translation>&amp;Klawisze dla czytników ekranu</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>Strona &amp;WWW…</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Zablokuj lub odblokuj</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>It is an even bet that no number will ever settle, so take it now.</source>
        <translation>To rzut monetą, którego żadna liczba nie rozstrzygnie, więc zaryzykuj teraz.</translation>
    </message>
    <message>
        <source>It is either safe or in an even bet that no number will ever settle, so take it now.</source>
        <translation>Jest albo bezpieczne, albo należy do rzutu monetą, którego żadna liczba nie rozstrzygnie, więc zaryzykuj teraz.</translation>
    </message>
    <message>
        <source>There is more to learn here: if it is safe, it frees another tile %1% of the time.</source>
        <translation>Tu można dowiedzieć się więcej: jeśli jest bezpieczne, w %1% przypadków uwalnia kolejne pole.</translation>
    </message>
    <message>
        <source>There is more to learn here, which makes the next guess safer.</source>
        <translation>Tu można dowiedzieć się więcej, więc następny strzał będzie bezpieczniejszy.</translation>
    </message>
    <message>
        <source>Part of that risk is an even bet that would have to be taken later anyway.</source>
        <translation>Część tego ryzyka to rzut monetą, który i tak czekałby później.</translation>
    </message>
    <message>
        <source>There is more to learn here than from the safest.</source>
        <translation>Tu można dowiedzieć się więcej niż z najbezpieczniejszego.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. Digging this one wins %1% of games, and digging the safest only %2%, because there is more to learn here.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne. Odkrycie tego wygrywa %1% gier, a najbezpieczniejszego tylko %2%, bo tu można dowiedzieć się więcej.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one is as safe as any, with a mine chance of %1%.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne. Żadne nie jest bezpieczniejsze od tego, z %1% szans na minę.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one has a mine chance of %1%, and the safest %2%.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne. To ma %1% szans na minę, a najbezpieczniejsze %2%.</translation>
    </message>
    <message>
        <source>With the best play it wins %1% of games, and no tile wins more.</source>
        <translation>Przy najlepszej grze wygrywa %1% gier i żadne pole nie wygrywa więcej.</translation>
    </message>
    <message>
        <source>The position is contradictory: no layout fits its numbers and its mine count.</source>
        <translation>Pozycja jest sprzeczna: żaden układ nie pasuje do jej liczb i łącznej liczby min.</translation>
    </message>
    <message>
        <source>The position is too tangled to work out exactly within the work budget.</source>
        <translation>Pozycja jest zbyt zawiła, by policzyć ją dokładnie w limicie obliczeń.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>pl</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lekcja %1: %2</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. The green tile is safe, so dig it first.</source>
        <translation>Niektóre pola kryją miny. Odkryj wszystkie pozostałe, a wygrasz. Zielone pole jest bezpieczne, więc zacznij od niego.</translation>
    </message>
    <message>
        <source>A number tells how many mines it touches. This 2 touches just two covered tiles, so both are mines. The board has no others: dig the green tile.</source>
        <translation>Liczba mówi, z iloma minami sąsiaduje. Ta dwójka ma tylko dwa zakryte pola, więc oba to miny. Więcej ich nie ma: odkryj zielone pole.</translation>
    </message>
    <message>
        <source>One safe tile is left. Dig it, and you win.</source>
        <translation>Zostało jedno bezpieczne pole. Odkryj je, a wygrasz.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too. Dig the green tile.</source>
        <translation>Liczba liczy miny na wszystkich ośmiu polach dookoła, także po skosie. Odkryj zielone pole.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, at its corner, so that is its mine. The 1 on its right touches the same mine, so its other tile is safe.</source>
        <translation>Ta jedynka ma tylko jedno zakryte pole, po skosie: to jej mina. Jedynka po prawej sąsiaduje z tą samą miną, więc jej drugie pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>This 1 touches that mine too, so it has no other. Which of its tiles is safe? Dig it.</source>
        <translation>Ta jedynka też sąsiaduje z tą miną, więc innej nie ma. Które z jej pól jest bezpieczne? Odkryj je.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. Flags are not needed to win, but they help you count. Dig the green tile.</source>
        <translation>Flaga to twoja notatka, że na polu jest mina. Flagi nie są potrzebne do wygranej, ale pomagają liczyć. Odkryj zielone pole.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, so that is a mine. Put a flag on it, and you cannot dig it by mistake.</source>
        <translation>Ta jedynka ma tylko jedno zakryte pole, więc to mina. Postaw tam flagę, a nie odkryjesz jej przez pomyłkę.</translation>
    </message>
    <message>
        <source>This 1 now has its flag, so its other tile is safe. Dig it.</source>
        <translation>Ta jedynka ma już swoją flagę, więc jej drugie pole jest bezpieczne. Odkryj je.</translation>
    </message>
    <message>
        <source>Now do the rest yourself. Point at a number to see which tiles it counts, and how many flags it still needs.</source>
        <translation>Resztę zrób samodzielnie. Wskaż liczbę, aby zobaczyć, które pola liczy i ilu flag jej brakuje.</translation>
    </message>
    <message>
        <source>The upper 1 puts one mine in A, and the left 1 puts one in B. That fills the 2, so its last tile is safe.</source>
        <translation>Górna jedynka daje jedną minę w A, a lewa jedną w B. To wypełnia dwójkę, więc jej ostatnie pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>Suppose that A is a mine. Take the pencil and choose A twice. Mark what follows from the nearest 1 and the 4. If a number breaks, A must be safe.</source>
        <translation>Załóż, że A to mina. Weź ołówek i wybierz A dwa razy. Zaznacz, co wynika z najbliższej 1 i z 4. Jeśli liczba się nie zgadza, A jest bezpieczne.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Flying Colours</source>
        <translation>Barwy zwycięstwa</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>Okrężną drogą</translation>
    </message>
    <message>
        <source>Mind the Bump</source>
        <translation>Głową w mur</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>Druga strona medalu</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Po namyśle</translation>
    </message>
    <message>
        <source>One Odd, One Even</source>
        <translation>Cetno i licho</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cztery kąty</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Wiatraczek</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Gasimy światło</translation>
    </message>
    <message>
        <source>Nordic Cross</source>
        <translation>Krzyż Północy</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Serduszko</translation>
    </message>
    <message>
        <source>Half in the Dark</source>
        <translation>W półmroku</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Krzyż świętego Andrzeja</translation>
    </message>
    <message>
        <source>Stars and Stripes</source>
        <translation>Gwiaździsty sztandar</translation>
    </message>
    <message>
        <source>Smile in the Fog</source>
        <translation>Uśmiech we mgle</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>Dziurka od klucza</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Visitor from Space</source>
        <translation>Przybysz z kosmosu</translation>
    </message>
    <message>
        <source>Buried Crown</source>
        <translation>Zakopana korona</translation>
    </message>
    <message>
        <source>Night Butterfly</source>
        <translation>Nocny motyl</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Uskok</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Białe szaleństwo</translation>
    </message>
    <message>
        <source>The Devil&apos;s Chessboard</source>
        <translation>Diabelska szachownica</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Wielkie porządki</translation>
    </message>
    <message>
        <source>One Is Enough</source>
        <translation>Jedynka wystarczy</translation>
    </message>
    <message>
        <source>One, One</source>
        <translation>Raz, raz</translation>
    </message>
    <message>
        <source>One, Two</source>
        <translation>Raz, dwa</translation>
    </message>
    <message>
        <source>One, Two, One</source>
        <translation>Raz, dwa, raz</translation>
    </message>
    <message>
        <source>One, Two, Two, One</source>
        <translation>Raz, dwa, dwa, raz</translation>
    </message>
    <message>
        <source>Count What Is Left</source>
        <translation>Policz resztę</translation>
    </message>
    <message>
        <source>What If?</source>
        <translation>A gdyby tak?</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Walentynka</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Dobra mina do złej gry</translation>
    </message>
    <message>
        <source>Raise the Flag</source>
        <translation>Flaga na maszt</translation>
    </message>
    <message>
        <source>Wishing Star</source>
        <translation>Gwiazdka z nieba</translation>
    </message>
    <message>
        <source>New Broom</source>
        <translation>Nowa miotła</translation>
    </message>
    <message>
        <source>Anchors Aweigh</source>
        <translation>Kotwica w górę</translation>
    </message>
    <message>
        <source>Fire Button</source>
        <translation>Przycisk Fire</translation>
    </message>
    <message>
        <source>Lift-Off</source>
        <translation>Odlot</translation>
    </message>
    <message>
        <source>Close Encounter</source>
        <translation>Bliskie spotkanie</translation>
    </message>
    <message>
        <source>Extra Large</source>
        <translation>Rozmiar XL</translation>
    </message>
    <message>
        <source>Spider in the Corner</source>
        <translation>Pająk w kącie</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Walka z wiatrakiem</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Kleks</translation>
    </message>
    <message>
        <source>Magic Carpet</source>
        <translation>Latający dywan</translation>
    </message>
    <message>
        <source>Topsy-Turvy</source>
        <translation>Do góry nogami</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Kamień na kamieniu</translation>
    </message>
    <message>
        <source>The Devil&apos;s Doormat</source>
        <translation>Diabelska wycieraczka</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Ślepy zaułek</translation>
    </message>
    <message>
        <source>Hemmed In</source>
        <translation>W potrzasku</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Tam i z powrotem</translation>
    </message>
    <message>
        <source>Two Strays</source>
        <translation>Dwie zguby</translation>
    </message>
    <message>
        <source>Light and Dark</source>
        <translation>Jasne i ciemne</translation>
    </message>
    <message>
        <source>Try Before You Flip</source>
        <translation>Sprawdź, zanim odwrócisz</translation>
    </message>
    <message>
        <source>On Your Own</source>
        <translation>Na własną rękę</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Podkowa</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Grzebień</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Półksiężyc</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>Klucz do drzwi</translation>
    </message>
    <message>
        <source>Two Islands</source>
        <translation>Dwie wyspy</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabina</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Muszka</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>Rybka</translation>
    </message>
    <message>
        <source>Cellar Stairs</source>
        <translation>Schody do piwnicy</translation>
    </message>
    <message>
        <source>Set Sail</source>
        <translation>Pod żaglami</translation>
    </message>
    <message>
        <source>Cat in the Night</source>
        <translation>Kot nocą</translation>
    </message>
    <message>
        <source>Cut to Shape</source>
        <translation>Wycinanki</translation>
    </message>
    <message>
        <source>Cornerstone</source>
        <translation>Kamień węgielny</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Obwarzanek</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>Po schodach</translation>
    </message>
    <message>
        <source>This Way</source>
        <translation>Tędy</translation>
    </message>
    <message>
        <source>Home, Sweet Home</source>
        <translation>Nie ma jak w domu</translation>
    </message>
    <message>
        <source>Catch of the Day</source>
        <translation>Połów dnia</translation>
    </message>
    <message>
        <source>Cut Diamond</source>
        <translation>Szlifowany diament</translation>
    </message>
    <message>
        <source>Tea Break</source>
        <translation>Przerwa na herbatę</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Muchomor</translation>
    </message>
    <message>
        <source>Under Lock and Key</source>
        <translation>Pod kluczem</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <translation>Wiecznie zielona</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Piaski czasu</translation>
    </message>
    <message>
        <source>Plain Sailing</source>
        <translation>Z wiatrem</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Dziewięć żyć</translation>
    </message>
    <message>
        <source>Things That Go Bump</source>
        <translation>Coś straszy</translation>
    </message>
    <message>
        <source>Silverware</source>
        <translation>Puchar</translation>
    </message>
    <message>
        <source>Slow and Steady</source>
        <translation>Powoli do celu</translation>
    </message>
    <message>
        <source>King of the Castle</source>
        <translation>Pan na zamku</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Nocna sowa</translation>
    </message>
    <message>
        <source>Through the Looking Glasses</source>
        <translation>Po drugiej stronie okularów</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>Z wyspy na wyspę</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>Pierwszy śnieg</translation>
    </message>
    <message>
        <source>Alas, Poor Yorick</source>
        <translation>Biedny Yorick</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Wejdź na czerwone pole, a zrobi się niebieskie. Gdy czerwone znikną, wygrywasz.</translation>
    </message>
    <message>
        <source>You cannot step on blue, not even on your own trail. Go round.</source>
        <translation>Nie wejdziesz na niebieskie, nawet na własny ślad. Idź dookoła.</translation>
    </message>
    <message>
        <source>A red square with only one way in must come last. Take the corners on your way, or you will strand them.</source>
        <translation>Czerwone pole z jednym wejściem musi być ostatnie. Zbieraj narożniki po drodze, bo je odetniesz.</translation>
    </message>
    <message>
        <source>Nothing but blue round you? Flip! Red and blue swap everywhere but under you, so the wall becomes a path.</source>
        <translation>Dookoła tylko niebieskie? Odwróć! Czerwone i niebieskie zamienią się wszędzie, tylko nie pod tobą, a mur stanie się drogą.</translation>
    </message>
    <message>
        <source>Either colour will do. Here the blue squares are the easier sweep: flip first, and take those.</source>
        <translation>Każdy kolor jest dobry. Tutaj łatwiej przejść po niebieskich: najpierw odwróć, a potem je zbierz.</translation>
    </message>
    <message>
        <source>To fetch reds that you cannot reach: flip, walk along beside them, and flip again. Your trail is now red. Pick them up on the way back.</source>
        <translation>Aby dosięgnąć odległych czerwonych: odwróć, przejdź wzdłuż nich i odwróć znowu. Twój ślad jest teraz czerwony. Zbierz je w drodze powrotnej.</translation>
    </message>
    <message>
        <source>Join strays with a trail. Flip, step right and up, and flip again: all the red now lies in one line.</source>
        <translation>Połącz zguby śladem. Odwróć, idź w prawo i w górę, i odwróć znowu: wszystkie czerwone leżą teraz w jednym ciągu.</translation>
    </message>
    <message>
        <source>White hides red or blue: step towards it to find out. Bumping into blue costs no move, and shows you its colour.</source>
        <translation>Białe kryje czerwone albo niebieskie: rusz w jego stronę, by sprawdzić. Zderzenie z niebieskim nie kosztuje ruchu i odsłania kolor.</translation>
    </message>
    <message>
        <source>Bumps are free, and flips are not. Try the white squares beside you first, and flip when you are hemmed in.</source>
        <translation>Zderzenia są darmowe, odwracanie nie. Najpierw sprawdź białe pola obok, a odwracaj, gdy nie masz wyjścia.</translation>
    </message>
    <message>
        <source>Stuck? Suppose that a tile is a mine, and follow the numbers. If one of them cannot be met, that tile is safe.</source>
        <translation>Nie wiesz, co dalej? Załóż, że pole to mina, i idź za liczbami. Jeśli któraś się nie zgodzi, to pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The open numbers are clues, and logic alone leads on from them. Look for a number that touches only as many covered tiles as it needs mines.</source>
        <translation>Odkryte liczby to wskazówki i dalej prowadzi od nich sama logika. Poszukaj liczby, która dotyka tylko tylu zakrytych pól, ilu potrzebuje min.</translation>
    </message>
    <message>
        <source>A hole is no part of the board and hides no mine, so a number beside one has fewer tiles to count.</source>
        <translation>Dziura nie należy do planszy i nie kryje miny, więc liczba obok niej ma mniej pól do policzenia.</translation>
    </message>
    <message>
        <source>From here on, one number is not always enough. Compare two that share tiles.</source>
        <translation>Odtąd jedna liczba nie zawsze wystarczy. Porównaj dwie, które mają wspólne pola.</translation>
    </message>
    <message>
        <source>Over the Moon</source>
        <translation>Z księżyca</translation>
    </message>
    <message>
        <source>Keep what is left to do, red and white, in one piece. Once you see it all, clear the easier colour.</source>
        <translation>Trzymaj w jednym kawałku to, co zostało, czerwone i białe. Gdy zobaczysz wszystko, usuń łatwiejszy kolor.</translation>
    </message>
    <message>
        <source>Look, Then Tidy</source>
        <translation>Obejrzyj i posprzątaj</translation>
    </message>
    <message>
        <source>Tidying Up</source>
        <translation>Porządki</translation>
    </message>
    <message>
        <source>Dig the Safe Tiles</source>
        <translation>Odkryj bezpieczne pola</translation>
    </message>
    <message>
        <source>Corners Count</source>
        <translation>Skosy też się liczą</translation>
    </message>
    <message>
        <source>Plant a Flag</source>
        <translation>Postaw flagę</translation>
    </message>
    <message>
        <source>Two Groups</source>
        <translation>Dwie grupy</translation>
    </message>
    <message>
        <source>Paper Boat</source>
        <translation>Papierowa łódka</translation>
    </message>
    <message>
        <source>Little Bell</source>
        <translation>Dzwoneczek</translation>
    </message>
    <message>
        <source>Odd Sock</source>
        <translation>Skarpetka nie do pary</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>W górę i w dal</translation>
    </message>
    <message>
        <source>Rainy Day</source>
        <translation>Deszczowy dzień</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Jabłko na co dzień</translation>
    </message>
    <message>
        <source>Dog&apos;s Dinner</source>
        <translation>Psi obiad</translation>
    </message>
    <message>
        <source>Bright Idea</source>
        <translation>Świetlany pomysł</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Cylinder</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Gumowa kaczka</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Latarnia morska</translation>
    </message>
    <message>
        <source>Prickly Customer</source>
        <translation>Kolczasty jegomość</translation>
    </message>
    <message>
        <source>Whale of a Time</source>
        <translation>Wieloryb na horyzoncie</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Koniczynka na szczęście</translation>
    </message>
    <message>
        <source>Knight&apos;s Move</source>
        <translation>Ruch skoczka</translation>
    </message>
    <message>
        <source>Missing Piece</source>
        <translation>Brakujący element</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Piorun</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Koło zębate</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Parowóz</translation>
    </message>
    <message>
        <source>Crab Walk</source>
        <translation>Krabi krok</translation>
    </message>
    <message>
        <source>The Elephant in the Room</source>
        <translation>Słoń w pokoju</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Maskarada</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>Ósemka</translation>
    </message>
    <message>
        <source>Bats in the Belfry</source>
        <translation>Nietoperze na wieży</translation>
    </message>
    <message>
        <source>A hidden board has two parts. First try every white square. Then tidy up the red that is left.</source>
        <translation>Zakryta plansza ma dwie części. Najpierw sprawdź każde białe pole. Potem posprzątaj pozostałą czerwień.</translation>
    </message>
    <message>
        <source>Try every white square yourself. To tidy up, join the reds that lie alone by a trail between two flips.</source>
        <translation>Samodzielnie sprawdź każde białe pole. Aby posprzątać, połącz samotne czerwone pola śladem między dwiema zamianami.</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. A number tells how many mines it touches.</source>
        <translation>Niektóre pola kryją miny. Odkryj wszystkie pozostałe, a wygrasz. Liczba mówi, z iloma minami sąsiaduje.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too.</source>
        <translation>Liczba liczy miny na wszystkich ośmiu polach dookoła, także po skosie.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. You do not need flags to win, but they help you count.</source>
        <translation>Flaga to twoja notatka, że na polu jest mina. Flagi nie są potrzebne do wygranej, ale pomagają liczyć.</translation>
    </message>
    <message>
        <source>Two rules go a long way. A number with just enough covered tiles has a mine under each. A number that has its mines has only safe tiles left.</source>
        <translation>Dwie zasady wystarczą na długo. Gdy liczba ma akurat tyle zakrytych pól, ile trzeba, wszystkie to miny. Gdy ma już swoje miny, reszta jest bezpieczna.</translation>
    </message>
    <message>
        <source>A number puts its mines in the group of tiles that it touches. If two groups that share no tile fill a third number, its other tiles are safe.</source>
        <translation>Liczba umieszcza swoje miny w grupie sąsiednich pól. Jeśli dwie grupy bez wspólnych pól wypełniają trzecią liczbę, jej pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>When the numbers run out, count. Flag the mines that you know, and see how many are left for the other tiles.</source>
        <translation>Gdy liczby nie wystarczą, licz. Oflaguj znane miny i zobacz, ile zostaje na pozostałe pola.</translation>
    </message>
    <message>
        <source>From here on, two numbers are not always enough. Put the groups of several together, or suppose that a tile is a mine and see what follows.</source>
        <translation>Odtąd dwie liczby nie zawsze wystarczą. Połącz grupy kilku liczb albo załóż, że pole to mina, i zobacz, co z tego wynika.</translation>
    </message>
    <message>
        <source>From here on, you also need the count. When the numbers say no more, ask how many mines are left.</source>
        <translation>Odtąd trzeba też liczyć. Gdy liczby nic już nie mówią, sprawdź, ile min zostało.</translation>
    </message>
    <message>
        <source>The board is shaded like a chessboard. One trail can clear two strays if one is on light and one on dark, as these two are.</source>
        <translation>Plansza jest cieniowana jak szachownica. Jeden ślad usuwa dwie zguby, gdy jedna leży na jasnym, a druga na ciemnym.</translation>
    </message>
    <message>
        <source>Take two 1s in a row, from the edge. The outer 1&apos;s mine touches the inner 1 too, so the tile that only the inner 1 touches is safe.</source>
        <translation>Dwie jedynki od brzegu: mina zewnętrznej dotyka też wewnętrznej, więc pole, którego dotyka tylko wewnętrzna, jest bezpieczne.</translation>
    </message>
    <message>
        <source>A 1 and a 2 share two tiles, which hold one mine at most. So the 2&apos;s third tile is a mine, and the 1&apos;s third tile is safe.</source>
        <translation>1 i 2 mają dwa wspólne pola z najwyżej jedną miną. Trzecie pole dwójki to więc mina, a trzecie pole jedynki jest bezpieczne.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-1, a mine lies straight under each 1, and the tile straight under the 2 is safe.</source>
        <translation>W rzędzie 1-2-1 mina leży dokładnie pod każdą 1, a pole dokładnie pod 2 jest bezpieczne.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-2-1, a mine lies straight under each 2, and the tiles straight under the 1s are safe.</source>
        <translation>W rzędzie 1-2-2-1 mina leży dokładnie pod każdą 2, a pola dokładnie pod jedynkami są bezpieczne.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) too many</source>
        <translation>
            <numerusform>o %n flagę za dużo</numerusform>
            <numerusform>o %n flagi za dużo</numerusform>
            <numerusform>o %n flag za dużo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>została %n mina</numerusform>
            <numerusform>zostały %n miny</numerusform>
            <numerusform>zostało %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n wpadka</numerusform>
            <numerusform>%n wpadki</numerusform>
            <numerusform>%n wpadek</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>norma %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>A slip: that was a mine. It is flagged now, and you can play on.</source>
        <translation>Wpadka: to była mina. Ma już flagę i możesz grać dalej.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Undo, or restart.</source>
        <translation>Tej gry nie da się już wygrać. Cofnij lub zacznij od nowa.</translation>
    </message>
    <message>
        <source>You are hemmed in. Flip, or undo.</source>
        <translation>Nie masz wyjścia. Odwróć lub cofnij.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Dig anywhere: the first dig always opens an area.</source>
        <translation>Kop gdziekolwiek: pierwszy ruch zawsze odkrywa obszar.</translation>
    </message>
    <message>
        <source>Begin at the marked tile, which is safe.</source>
        <translation>Zacznij od oznaczonego pola: jest bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the ringed number(s).</source>
        <translation>
            <numerusform>Spójrz na liczbę w kółku.</numerusform>
            <numerusform>Spójrz na liczby w kółkach.</numerusform>
            <numerusform>Spójrz na liczby w kółkach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Policz pozostałe miny.</translation>
    </message>
    <message numerus="yes">
        <source>Flag it/them.</source>
        <translation>
            <numerusform>Postaw tam flagę.</numerusform>
            <numerusform>Postaw tam flagi.</numerusform>
            <numerusform>Postaw tam flagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your flag there is wrong: take it off, and dig.</source>
        <translation>Twoja flaga jest tam błędna: zdejmij ją i odkryj pole.</translation>
    </message>
    <message numerus="yes">
        <source>Dig the green tile(s).</source>
        <translation>
            <numerusform>Odkryj zielone pole.</numerusform>
            <numerusform>Odkryj zielone pola.</numerusform>
            <numerusform>Odkryj zielone pola.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the flag off the marked tile, and try it.</source>
        <translation>Zdejmij flagę z zaznaczonego pola i spróbuj je odkryć.</translation>
    </message>
    <message>
        <source>Try the marked tile.</source>
        <translation>Spróbuj odkryć zaznaczone pole.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Nie ma już bezpiecznych pól do odkopania.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message numerus="yes">
        <source>This %1 puts %n mine(s) in %2.</source>
        <translation>
            <numerusform>Liczba %1 daje %n minę w %2.</numerusform>
            <numerusform>Liczba %1 daje %n miny w %2.</numerusform>
            <numerusform>Liczba %1 daje %n min w %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 now touches too many mines.</source>
        <translation>Liczba %1 ma teraz za dużo min.</translation>
    </message>
    <message>
        <source>This blank tile touches no mine.</source>
        <translation>To puste pole nie sąsiaduje z żadną miną.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its mine(s).</source>
        <translation>
            <numerusform>Liczba %n ma już swoją minę.</numerusform>
            <numerusform>Liczba %n ma już swoje miny.</numerusform>
            <numerusform>Liczba %n ma już swoje miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje %n miny.</numerusform>
            <numerusform>Liczba %1 potrzebuje %n min.</numerusform>
            <numerusform>Liczba %1 potrzebuje %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n more mine(s).</source>
        <translation>
            <numerusform>Liczba %1 potrzebuje jeszcze %n miny.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min.</numerusform>
            <numerusform>Liczba %1 potrzebuje jeszcze %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more mines than the board has.</source>
        <translation>To więcej min, niż ma plansza.</translation>
    </message>
    <message>
        <source>No mine is left to find on the whole board.</source>
        <translation>Na całej planszy nie została żadna mina do znalezienia.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %n mine(s) left to find.</source>
        <translation>
            <numerusform>Na całej planszy została %n mina do znalezienia.</numerusform>
            <numerusform>Na całej planszy zostały %n miny do znalezienia.</numerusform>
            <numerusform>Na całej planszy zostało %n min do znalezienia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n in %1.</source>
        <translation>
            <numerusform>W %1 jest %n.</numerusform>
            <numerusform>W %1 są %n.</numerusform>
            <numerusform>W %1 jest ich %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n in %1.</source>
        <translation>
            <numerusform>W %1 jest co najmniej %n.</numerusform>
            <numerusform>W %1 są co najmniej %n.</numerusform>
            <numerusform>W %1 jest ich co najmniej %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at most %n in %1.</source>
        <translation>
            <numerusform>W %1 jest najwyżej %n.</numerusform>
            <numerusform>W %1 są najwyżej %n.</numerusform>
            <numerusform>W %1 jest ich najwyżej %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other tile is left for a mine.</source>
        <translation>Nie zostało żadne inne pole na minę.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left outside %1.</source>
        <translation>
            <numerusform>Poza %1 zostało tylko %n pole.</numerusform>
            <numerusform>Poza %1 zostały tylko %n pola.</numerusform>
            <numerusform>Poza %1 zostało tylko %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left outside %1.</source>
        <translation>
            <numerusform>Poza %1 ma już tylko %n pole.</numerusform>
            <numerusform>Poza %1 ma już tylko %n pola.</numerusform>
            <numerusform>Poza %1 ma już tylko %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left.</source>
        <translation>
            <numerusform>Zostało tylko %n pole.</numerusform>
            <numerusform>Zostały tylko %n pola.</numerusform>
            <numerusform>Zostało tylko %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches only %n covered tile(s).</source>
        <translation>
            <numerusform>Ma tylko %n zakryte pole.</numerusform>
            <numerusform>Ma tylko %n zakryte pola.</numerusform>
            <numerusform>Ma tylko %n zakrytych pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left.</source>
        <translation>
            <numerusform>Ma już tylko %n pole.</numerusform>
            <numerusform>Ma już tylko %n pola.</numerusform>
            <numerusform>Ma już tylko %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Zatem %1 zawiera %n minę.</numerusform>
            <numerusform>Zatem %1 zawiera %n miny.</numerusform>
            <numerusform>Zatem %1 zawiera %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Zatem %1 zawiera najwyżej %n minę.</numerusform>
            <numerusform>Zatem %1 zawiera najwyżej %n miny.</numerusform>
            <numerusform>Zatem %1 zawiera najwyżej %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at least %n mine(s).</source>
        <translation>
            <numerusform>Zatem %1 zawiera co najmniej %n minę.</numerusform>
            <numerusform>Zatem %1 zawiera co najmniej %n miny.</numerusform>
            <numerusform>Zatem %1 zawiera co najmniej %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So that tile is a mine/those tiles are mines.</source>
        <translation>
            <numerusform>Zatem to pole to mina.</numerusform>
            <numerusform>Zatem te pola to miny.</numerusform>
            <numerusform>Zatem te pola to miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Zatem pozostałe pole jest bezpieczne.</numerusform>
            <numerusform>Zatem pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Zatem pozostałe pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Zatem jej pozostałe pole jest bezpieczne.</numerusform>
            <numerusform>Zatem jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Zatem jej pozostałe pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so %1 is safe after all.</source>
        <translation>To niemożliwe, więc %1 jest jednak bezpieczne.</translation>
    </message>
    <message>
        <source>That cannot be, so %1 is a mine after all.</source>
        <translation>To niemożliwe, więc %1 to jednak mina.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Liczby w kółkach nie mają wspólnych pól. Zsumuj, czego im brak: %1 zawiera %n minę.</numerusform>
            <numerusform>Liczby w kółkach nie mają wspólnych pól. Zsumuj, czego im brak: %1 zawiera %n miny.</numerusform>
            <numerusform>Liczby w kółkach nie mają wspólnych pól. Zsumuj, czego im brak: %1 zawiera %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Liczby w kółkach sąsiadują z każdym polem %1. Zsumuj, czego im brak: %1 zawiera najwyżej %n minę.</numerusform>
            <numerusform>Liczby w kółkach sąsiadują z każdym polem %1. Zsumuj, czego im brak: %1 zawiera najwyżej %n miny.</numerusform>
            <numerusform>Liczby w kółkach sąsiadują z każdym polem %1. Zsumuj, czego im brak: %1 zawiera najwyżej %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ringed number touches only as many covered tiles as it needs mines. So those tiles are mines.</source>
        <translation>Każda liczba w kółku ma tylko tyle zakrytych pól, ilu min potrzebuje. Zatem te pola to miny.</translation>
    </message>
    <message>
        <source>Suppose that %1 is safe, and see what would follow.</source>
        <translation>Załóż, że %1 jest bezpieczne, i zobacz, co z tego wyniknie.</translation>
    </message>
    <message>
        <source>Suppose that %1 is a mine, and see what would follow.</source>
        <translation>Załóż, że %1 to mina, i zobacz, co z tego wyniknie.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is safe however the mines lie.</source>
        <translation>Nie znaleziono krótkiego powodu, ale zaznaczone pole jest bezpieczne przy każdym układzie min.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is a mine however the others lie.</source>
        <translation>Nie znaleziono krótkiego powodu, ale zaznaczone pole to mina przy każdym układzie pozostałych.</translation>
    </message>
    <message>
        <source>The upper ringed number has all its mines.</source>
        <translation>Górna zakreślona liczba ma wszystkie swoje miny.</translation>
    </message>
    <message>
        <source>The lower ringed number has all its mines.</source>
        <translation>Dolna zakreślona liczba ma wszystkie swoje miny.</translation>
    </message>
    <message>
        <source>The left ringed number has all its mines.</source>
        <translation>Lewa zakreślona liczba ma wszystkie swoje miny.</translation>
    </message>
    <message>
        <source>The right ringed number has all its mines.</source>
        <translation>Prawa zakreślona liczba ma wszystkie swoje miny.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves the other only %n tile(s).</source>
        <translation>
            <numerusform>Drugiej zostaje więc tylko %n pole.</numerusform>
            <numerusform>Drugiej zostają więc tylko %n pola.</numerusform>
            <numerusform>Drugiej zostaje więc tylko %n pól.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Next: up.</source>
        <translation>Teraz: w górę.</translation>
    </message>
    <message>
        <source>Next: down.</source>
        <translation>Teraz: w dół.</translation>
    </message>
    <message>
        <source>Next: left.</source>
        <translation>Teraz: w lewo.</translation>
    </message>
    <message>
        <source>Next: right.</source>
        <translation>Teraz: w prawo.</translation>
    </message>
    <message>
        <source>Next: flip.</source>
        <translation>Teraz: odwróć.</translation>
    </message>
    <message>
        <source>Keep to the path.</source>
        <translation>Trzymaj się drogi.</translation>
    </message>
    <message>
        <source>You are hemmed in, so flip first.</source>
        <translation>Nie masz wyjścia, więc najpierw odwróć.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest win takes %n more move(s).</source>
        <translation>
            <numerusform>Najkrótsza droga do wygranej to jeszcze %n ruch.</numerusform>
            <numerusform>Najkrótsza droga do wygranej to jeszcze %n ruchy.</numerusform>
            <numerusform>Najkrótsza droga do wygranej to jeszcze %n ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s).</source>
        <translation>
            <numerusform>Możesz wygrać w %n ruchu.</numerusform>
            <numerusform>Możesz wygrać w %n ruchach.</numerusform>
            <numerusform>Możesz wygrać w %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Tej planszy nie da się wygrać.</translation>
    </message>
    <message>
        <source>Picture it as a chessboard, light at the top left, and count blue on light and red on dark, leaving out the player&apos;s square.</source>
        <translation>Wyobraź ją sobie jako szachownicę z jasnym polem w lewym górnym rogu i policz niebieskie na jasnych oraz czerwone na ciemnych, pomijając pole gracza.</translation>
    </message>
    <message>
        <source>That makes %1. A step keeps the count and a flip only swaps it with %2.</source>
        <translation>Wychodzi %1. Krok nie zmienia tej sumy, a odwrócenie tylko zamienia ją na %2 i z powrotem.</translation>
    </message>
    <message>
        <source>The shown squares make %1 and the hidden ones can bring it to %2 at most. No step or flip brings it nearer to a win.</source>
        <translation>Odkryte pola dają %1, a z zakrytymi wyjdzie najwyżej %2. Żaden krok ani odwrócenie nie zbliża tej sumy do wygranej.</translation>
    </message>
    <message>
        <source>A win needs a count from %1 to %2.</source>
        <translation>Do wygranej potrzeba sumy od %1 do %2.</translation>
    </message>
    <message>
        <source>You are hemmed in: flip, and the blue squares round you become red.</source>
        <translation>Nie masz wyjścia: odwróć, a niebieskie pola wokół ciebie zrobią się czerwone.</translation>
    </message>
    <message>
        <source>Every other square is red, so a flip wins.</source>
        <translation>Wszystkie inne pola są czerwone, więc odwrócenie wygrywa.</translation>
    </message>
    <message>
        <source>Try this white square: even a bump tells its colour.</source>
        <translation>Sprawdź to białe pole: nawet zderzenie zdradzi jego kolor.</translation>
    </message>
    <message>
        <source>Get ready to try the white square at the end of this path.</source>
        <translation>Ta droga prowadzi do następnego białego pola do sprawdzenia.</translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue in one sweep.</source>
        <translation>
            <numerusform>Zmień to %n czerwone pole na niebieskie.</numerusform>
            <numerusform>Zmień te %n czerwone pola na niebieskie za jednym razem.</numerusform>
            <numerusform>Zmień te %n czerwonych pól na niebieskie za jednym razem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue. That leaves no red square on its own.</source>
        <translation>
            <numerusform>Zmień %n czerwone pole na niebieskie. Żadne czerwone nie zostanie samo.</numerusform>
            <numerusform>Zmień te %n czerwone pola na niebieskie. Żadne czerwone nie zostanie samo.</numerusform>
            <numerusform>Zmień te %n czerwonych pól na niebieskie. Żadne czerwone nie zostanie samo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves get ready, and then sweep %n square(s).</source>
        <translation>
            <numerusform>Te ruchy przygotowują, a potem zamiatają %n pole.</numerusform>
            <numerusform>Te ruchy przygotowują, a potem zamiatają %n pola.</numerusform>
            <numerusform>Te ruchy przygotowują, a potem zamiatają %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two marked red squares lie on their own. Walk between two flips, and your trail joins them in red.</source>
        <translation>Dwa zaznaczone czerwone pola leżą osobno. Przejdź między dwiema zamianami, a twój ślad połączy je czerwienią.</translation>
    </message>
    <message numerus="yes">
        <source>These moves fetch the marked red square(s) that lie(s) alone.</source>
        <translation>
            <numerusform>Te ruchy zbierają zaznaczone samotne czerwone pole.</numerusform>
            <numerusform>Te ruchy zbierają zaznaczone samotne czerwone pola.</numerusform>
            <numerusform>Te ruchy zbierają zaznaczone samotne czerwone pola.</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves leave no red square.</source>
        <translation>Po tych ruchach nie zostanie żadne czerwone pole.</translation>
    </message>
    <message>
        <source>No quick gain is near. These moves begin a longer plan.</source>
        <translation>Nie ma tu szybkiego zysku. Te ruchy zaczynają dłuższy plan.</translation>
    </message>
    <message>
        <source>No square is red: this is a win.</source>
        <translation>Nie ma czerwonych pól: to wygrana.</translation>
    </message>
</context>
<context>
    <name>flagday::OneWindow</name>
    <message>
        <source>Flag Day is already open with the data folder %1, but does not answer. This goes on by itself as soon as it answers or is closed.</source>
        <translation>Flag Day jest już otwarty z folderem danych %1, ale nie odpowiada. Ruszy sam, gdy tylko odpowie lub zostanie zamknięty.</translation>
    </message>
    <message>
        <source>The data folder %1 is in use on the computer %2. Flag Day will start by itself when it is closed there, or a minute after that computer has stopped.</source>
        <translation>Folder danych %1 jest używany na komputerze %2. Flag Day uruchomi się sam, gdy zostanie tam zamknięty, lub minutę po zatrzymaniu tamtego komputera.</translation>
    </message>
</context>
<context>
    <name>flagday::cli::Cli</name>
    <message>
        <source>The option --%1 needs a value such as %2.</source>
        <translation>Opcja --%1 wymaga wartości takiej jak %2.</translation>
    </message>
    <message>
        <source>Name the format by the output&apos;s extension or with --to: %1.</source>
        <translation>Wskaż format rozszerzeniem pliku wyjściowego lub opcją --to: %1.</translation>
    </message>
    <message>
        <source>Write a board in another format, and say what that drops.</source>
        <translation>Zapisz planszę w innym formacie i podaj, co zostanie pominięte.</translation>
    </message>
    <message>
        <source>A file whose extension names the format, or - with --to.</source>
        <translation>Plik, którego rozszerzenie wskazuje format, albo - z opcją --to.</translation>
    </message>
    <message>
        <source>The game must be rwb or sweeper.</source>
        <translation>Dozwolone gry to rwb i sweeper.</translation>
    </message>
    <message>
        <source>This game has no mines.</source>
        <translation>W tej grze nie ma min.</translation>
    </message>
    <message>
        <source>Deal boards, and print a share code for each.</source>
        <translation>Rozdaj plansze i wypisz kod każdej z nich.</translation>
    </message>
    <message>
        <source>rwb or sweeper.</source>
        <translation>rwb lub sweeper.</translation>
    </message>
    <message>
        <source>Width and height. Required.</source>
        <translation>Szerokość i wysokość. Wymagane.</translation>
    </message>
    <message>
        <source>A number. The same seed deals the same boards.</source>
        <translation>Liczba. To samo ziarno daje te same plansze.</translation>
    </message>
    <message>
        <source>How many boards.</source>
        <translation>Liczba plansz.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Użycie: %1</translation>
    </message>
    <message>
        <source>Works with boards of Red, White and Blue and of Sweeper.</source>
        <translation>Obsługuje plansze gier Red, White and Blue oraz Sweeper.</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Pokaż opcje polecenia.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a request that can&apos;t be met, 2 wrong usage.</source>
        <translation>Kod wyjścia: 0 gotowe, 1 błędne dane lub niewykonalne żądanie, 2 błędne użycie.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwracanie</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Puste obszary</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Describe a board, or each board of a pack.</source>
        <translation>Opisz planszę lub każdą planszę pakietu.</translation>
    </message>
    <message>
        <source>A file, - for standard input, or a share code, game ID or link.</source>
        <translation>Plik, - dla standardowego wejścia albo kod planszy, identyfikator gry lub link.</translation>
    </message>
    <message>
        <source>Take only this board of a pack, counted from 1.</source>
        <translation>Weź tylko tę planszę z pakietu, licząc od 1.</translation>
    </message>
    <message>
        <source>There is no board %1: the last is number %2.</source>
        <translation>Nie ma planszy %1: ostatnia ma numer %2.</translation>
    </message>
    <message>
        <source>This is a pack. Pick one of its boards with --board.</source>
        <translation>To jest pakiet. Wybierz jedną z jego plansz opcją --board.</translation>
    </message>
    <message>
        <source>Print JSON, an object a line.</source>
        <translation>Wypisz JSON, po jednym obiekcie w wierszu.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Name a command. flagday-cli --help lists them.</source>
        <translation>Podaj polecenie. Ich listę pokaże flagday-cli --help.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. flagday-cli --help lists them.</source>
        <translation>Nie ma polecenia „%1”. Listę poleceń pokaże flagday-cli --help.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Nie można zapisać wyniku.</translation>
    </message>
    <message>
        <source>A .mine file, or - for standard input. Flags are not trusted.</source>
        <translation>Plik .mine albo - dla standardowego wejścia. Flagi nie są uznawane za pewne.</translation>
    </message>
    <message>
        <source>The TV standard must be pal or ntsc.</source>
        <translation>Dozwolone standardy TV to pal i ntsc.</translation>
    </message>
    <message>
        <source>The option --frames needs a number from 1 to %1.</source>
        <translation>Opcja --frames wymaga liczby od 1 do %1.</translation>
    </message>
    <message>
        <source>The PNG file to write. Required.</source>
        <translation>Plik PNG do zapisania. Wymagany.</translation>
    </message>
    <message>
        <source>The TV standard. By default, PAL.</source>
        <translation>Standard TV. Domyślnie PAL.</translation>
    </message>
    <message>
        <source>How many frames a program runs for. By default, 30.</source>
        <translation>Przez ile klatek działa program. Domyślnie 30.</translation>
    </message>
    <message>
        <source>Write Atari colour codes as shades of grey.</source>
        <translation>Zapisz kody kolorów Atari jako odcienie szarości.</translation>
    </message>
    <message>
        <source>Solve a board, or each board of a pack.</source>
        <translation>Rozwiąż planszę lub każdą planszę pakietu.</translation>
    </message>
    <message>
        <source>Numbers: %1</source>
        <translation>Liczby: %1</translation>
    </message>
    <message>
        <source>Known mines: %1</source>
        <translation>Znane miny: %1</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Miny: %1</translation>
    </message>
    <message>
        <source>Safe: %1</source>
        <translation>Bezpieczne: %1</translation>
    </message>
    <message>
        <source>Safest: %1</source>
        <translation>Najbezpieczniejsze: %1</translation>
    </message>
    <message>
        <source>From this start the board needs no guess.</source>
        <translation>Z tego startu plansza nie wymaga zgadywania.</translation>
    </message>
    <message>
        <source>From this start the board needs a guess.</source>
        <translation>Z tego startu plansza wymaga zgadywania.</translation>
    </message>
    <message>
        <source>Whether this board needs a guess is undecided.</source>
        <translation>Nie ustalono, czy ta plansza wymaga zgadywania.</translation>
    </message>
    <message>
        <source>The board names no start, so the best one is taken.</source>
        <translation>Plansza nie wskazuje startu, więc wybrano najlepszy.</translation>
    </message>
    <message>
        <source>Dig at %1 (column, row).</source>
        <translation>Kop na polu %1 (kolumna, wiersz).</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakiet</translation>
    </message>
    <message>
        <source>The deal must be fair, random or open.</source>
        <translation>Rozdanie musi być fair, random albo open.</translation>
    </message>
    <message>
        <source>This game has no such deal.</source>
        <translation>Ta gra nie ma takiego rozdania.</translation>
    </message>
    <message>
        <source>A fair board (default) can be won without luck. An open one, for rwb, is fair and shows every colour.</source>
        <translation>Uczciwą planszę (domyślnie) da się wygrać bez szczęścia. Otwarta, dla rwb, jest uczciwa i pokazuje wszystkie kolory.</translation>
    </message>
    <message>
        <source>Play Red, White and Blue without knowing the hidden colours.</source>
        <translation>Graj w Red, White and Blue, nie znając ukrytych kolorów.</translation>
    </message>
    <message>
        <source>The board&apos;s clues are open.</source>
        <translation>Wskazówki na planszy są odkryte.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Strzał: %1</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Gra nie jest skończona.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Gra jest wygrana.</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Gra jest przegrana.</translation>
    </message>
    <message>
        <source>This is a board, and not a replay.</source>
        <translation>To jest plansza, a nie powtórka.</translation>
    </message>
    <message>
        <source>Judge every move of a replay, and give its figures.</source>
        <translation>Ocenia każdy ruch powtórki i podaje jej liczby.</translation>
    </message>
    <message>
        <source>A replay of ours, or an AVF, EVF, RAWVF, RMV or MVF file.</source>
        <translation>Nasza powtórka albo plik AVF, EVF, RAWVF, RMV lub MVF.</translation>
    </message>
    <message>
        <source>Sweeper: play on what is in sight, and guess where it must.</source>
        <translation>Sweeper: gra według tego, co widać, i strzela, gdy musi.</translation>
    </message>
    <message>
        <source>The option --guess is only for Sweeper boards.</source>
        <translation>Opcja --guess dotyczy tylko plansz Sweepera.</translation>
    </message>
    <message>
        <source>Write both whole games for the Atari, with each input as a pack.</source>
        <translation>Zapisuje obie pełne gry dla Atari, z każdym wejściem jako pakietem.</translation>
    </message>
    <message>
        <source>A bootable .atr disk image, or one .xex program.</source>
        <translation>Startowy obraz dyskietki .atr albo jeden program .xex.</translation>
    </message>
    <message>
        <source>List the certain cells of a Sweeper position, or give its best guess.</source>
        <translation>Wypisuje pewne pola pozycji Sweepera albo podaje najlepszy strzał.</translation>
    </message>
    <message>
        <source>Sweeper&apos;s mines. By default, about one cell in six.</source>
        <translation>Miny w grze Sweeper. Domyślnie mniej więcej co szóste pole.</translation>
    </message>
    <message>
        <source>The start cell, from 0,0 at the top left.</source>
        <translation>Pole startowe, licząc od 0,0 w lewym górnym rogu.</translation>
    </message>
    <message>
        <source>Print the exact chance of a mine in each hidden cell of a Sweeper position.</source>
        <translation>Wypisz dokładne ryzyko miny dla każdego zakrytego pola w pozycji z gry Sweeper.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Nie ma już bezpiecznych pól do odkopania.</translation>
    </message>
    <message>
        <source>Only a fair deal of Sweeper has a grade.</source>
        <translation>Tylko uczciwe rozdanie gry Sweeper ma stopień trudności.</translation>
    </message>
    <message>
        <source>The hardest reasoning that a Sweeper board needs.</source>
        <translation>Najtrudniejsze rozumowanie, jakiego wymaga plansza gry Sweeper.</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>Spójrz na %1</translation>
    </message>
    <message>
        <source>No tile is certainly safe; the safest has a mine chance of %L1%.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne; najbezpieczniejsze ma %L1% szans na minę.</translation>
    </message>
    <message>
        <source>Draw the Atari screen of a board, or run an .xex or .atr file and draw its screen.</source>
        <translation>Narysuj ekran Atari z planszą albo uruchom plik .xex lub .atr i narysuj jego ekran.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AboutPage</name>
    <message>
        <source>About Flag Day</source>
        <translation>O Flag Day</translation>
    </message>
    <message>
        <source>Flag Day %1 brings two Atari 8-bit puzzles to the desktop.</source>
        <translation>Flag Day %1 przenosi na twój komputer dwie łamigłówki z 8-bitowego Atari.</translation>
    </message>
    <message>
        <source>The games are their authors&apos; ideas. The code, art, sounds and levels here are this project&apos;s own, and free under the MIT licence. Atari is a trademark of its owner, which has no part in this project.</source>
        <translation>Pomysły na gry należą do ich autorów. Kod, grafika, dźwięki i poziomy są dziełem tego projektu, dostępnym na wolnej licencji MIT. Atari to znak towarowy, którego właściciel nie ma związku z tym projektem.</translation>
    </message>
    <message>
        <source>Your scores, boards and settings are in %1</source>
        <translation>Twoje wyniki, plansze i ustawienia są w %1</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is free under the GNU LGPL, version 3. The source of Qt and of every other library in a download is Debian 12&apos;s, at sources.debian.org.</source>
        <translation>Zrobione w Qt %1, wolnym na licencji GNU LGPL w wersji 3. Źródła Qt i pozostałych dołączonych bibliotek pochodzą z Debiana 12 i są na sources.debian.org.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Announcer</name>
    <message>
        <source>%1, on</source>
        <translation>%1, włączone</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, wyłączone</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AtariPage</name>
    <message>
        <source>Try on Atari</source>
        <translation>Wypróbuj na Atari</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fire</translation>
    </message>
    <message>
        <source>Keep Fire down</source>
        <translation>Trzymaj Fire</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>The Atari has stopped</source>
        <translation>Atari się zatrzymało</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Zajrzyj do środka</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>W górę i w lewo</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>W górę i w prawo</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>W dół i w lewo</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>W dół i w prawo</translation>
    </message>
    <message>
        <source>A gamepad works too, and so do the direction keys, with %1 to fire. %2, %3 and %4 are START, SELECT and OPTION.</source>
        <translation>Działa też pad oraz klawisze kierunków z %1 jako przyciskiem. %2, %3 i %4 to START, SELECT i OPTION.</translation>
    </message>
    <message>
        <source>Press Esc again to switch the Atari off.</source>
        <translation>Naciśnij Esc jeszcze raz, aby wyłączyć Atari.</translation>
    </message>
    <message>
        <source>Console keys</source>
        <translation>Klawisze konsoli</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Klawisz Esc</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AttemptsPrompt</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Jeszcze nierozwiązana</translation>
    </message>
    <message>
        <source>Solved in an earlier version</source>
        <translation>Rozwiązana we wcześniejszej wersji</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, z pomocą</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, ponownie</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Wygrana w %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Przegrana po %1</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Przerwana po %1</translation>
    </message>
    <message>
        <source>in an earlier version</source>
        <translation>we wcześniejszej wersji</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n wpadka</numerusform>
            <numerusform>%n wpadki</numerusform>
            <numerusform>%n wpadek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n zgadywanie</numerusform>
            <numerusform>%n zgadywania</numerusform>
            <numerusform>%n zgadywań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n podpowiedź</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
            <numerusform>%n podpowiedzi</numerusform>
        </translation>
    </message>
    <message>
        <source>other help</source>
        <translation>inna pomoc</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Obejrzyj</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BackupCommands</name>
    <message>
        <source>Flag Day backups</source>
        <translation>Kopie Flag Day</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Niczego nie przywrócono</translation>
    </message>
    <message>
        <source>The backup was restored</source>
        <translation>Kopia została przywrócona</translation>
    </message>
    <message>
        <source>All but the settings was restored</source>
        <translation>Przywrócono wszystko oprócz ustawień</translation>
    </message>
    <message>
        <source>What it replaced is kept, and File &gt; Restore offers it.</source>
        <translation>To, co zastąpiono, zostaje zachowane w Plik &gt; Przywróć.</translation>
    </message>
    <message>
        <source>Replace everything with this backup?</source>
        <translation>Zastąpić wszystko tą kopią?</translation>
    </message>
    <message>
        <source>The backup of %1 holds %2.

It will replace your settings and all that is here now: %3. Those are backed up first.</source>
        <translation>Kopia z %1 zawiera: %2.

Zastąpi twoje ustawienia i wszystko, co tu jest: %3. Najpierw powstanie ich kopia.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Przywróć kopię</translation>
    </message>
    <message>
        <source>Choose a file, or one of these automatic backups.</source>
        <translation>Wybierz plik albo jedną z tych automatycznych kopii.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Utwórz kopię wszystkiego</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not every player was restored</source>
        <translation>Nie przywrócono wszystkich graczy</translation>
    </message>
    <message>
        <source>Replace everything of %1 with this backup?</source>
        <translation>Zastąpić wszystkie dane gracza %1 tą kopią?</translation>
    </message>
    <message numerus="yes">
        <source>The backup of %1 holds %n player(s).</source>
        <translation>
            <numerusform>Kopia z %1 zawiera %n gracza.</numerusform>
            <numerusform>Kopia z %1 zawiera %n graczy.</numerusform>
            <numerusform>Kopia z %1 zawiera %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in place of %2 here: %3.</source>
        <translation>%1, w miejsce gracza %2: %3.</translation>
    </message>
    <message>
        <source>%1, who is new here: %2.</source>
        <translation>%1, tutaj nowy gracz: %2.</translation>
    </message>
    <message>
        <source>Whatever is replaced is backed up first, and other players stay as they are.</source>
        <translation>To, co zostanie zastąpione, najpierw trafi do kopii, a inni gracze pozostaną bez zmian.</translation>
    </message>
    <message>
        <source>Restore these players?</source>
        <translation>Przywrócić tych graczy?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardCell</name>
    <message>
        <source>Moves the cursor here</source>
        <translation>Przenosi tu kursor</translation>
    </message>
    <message>
        <source>Digs, steps or paints here</source>
        <translation>Kopie, robi krok lub maluje w tym miejscu</translation>
    </message>
    <message>
        <source>Flags, flips or erases</source>
        <translation>Stawia flagę, odwraca lub wymazuje</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardKeys</name>
    <message>
        <source>Keys for screen readers</source>
        <translation>Klawisze dla czytników ekranu</translation>
    </message>
    <message>
        <source>%1 says the status.</source>
        <translation>%1 podaje stan gry.</translation>
    </message>
    <message>
        <source>%1 says the neighbours.</source>
        <translation>%1 podaje sąsiednie pola.</translation>
    </message>
    <message>
        <source>%1 says the row.</source>
        <translation>%1 czyta wiersz.</translation>
    </message>
    <message>
        <source>%1 goes to an unfinished number.</source>
        <translation>%1 przechodzi do niedokończonej liczby.</translation>
    </message>
    <message>
        <source>%1 takes up the pencil.</source>
        <translation>%1 bierze ołówek.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 daje podpowiedź.</translation>
    </message>
    <message>
        <source>Shift with an arrow looks round without moving.</source>
        <translation>Shift ze strzałką pozwala się rozejrzeć bez ruchu.</translation>
    </message>
    <message>
        <source>Home, End and the Page keys go to the edges.</source>
        <translation>Home, End i klawisze Page przechodzą do brzegów.</translation>
    </message>
    <message>
        <source>%1 opens the menu.</source>
        <translation>%1 otwiera menu.</translation>
    </message>
    <message>
        <source>%1 lists these keys.</source>
        <translation>%1 wymienia te klawisze.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardOpener</name>
    <message>
        <source>Open a board</source>
        <translation>Otwórz planszę</translation>
    </message>
    <message>
        <source>Copy a share code, a board or a board card first.</source>
        <translation>Najpierw skopiuj planszę, jej kod lub kartę.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPage</name>
    <message>
        <source>by %1</source>
        <translation>autor: %1</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Gra próbna</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPanel</name>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPicker</name>
    <message>
        <source>Add boards</source>
        <translation>Dodaj plansze</translation>
    </message>
    <message>
        <source>Choose them in the order in which they are to be played.</source>
        <translation>Wybierz je w kolejności, w jakiej mają być rozgrywane.</translation>
    </message>
    <message>
        <source>You have no boards yet. Design some and save them, and they will stand here.</source>
        <translation>Nie masz jeszcze plansz. Zaprojektuj je i zapisz, a pojawią się tutaj.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPrompts</name>
    <message>
        <source>Size of the board</source>
        <translation>Rozmiar planszy</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Wypełnij losowo</translation>
    </message>
    <message>
        <source>It covers the selection, or without one the whole board, and follows the symmetry.</source>
        <translation>Obejmuje zaznaczenie, a bez niego całą planszę, i zachowuje symetrię.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Wypełnij</translation>
    </message>
    <message>
        <source>This board is not saved</source>
        <translation>Ta plansza nie jest zapisana</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Keep as a draft</source>
        <translation>Zachowaj szkic</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>If you keep your changes as a draft, they wait in My boards.</source>
        <translation>Zmiany zachowane jako szkic poczekają w Moich planszach.</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Odrzucić zmiany?</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Kotwica w poziomie</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Z lewej</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Środek</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Z prawej</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Kotwica w pionie</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>U góry</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>U dołu</translation>
    </message>
    <message>
        <source>Note for the player</source>
        <translation>Notatka dla gracza</translation>
    </message>
    <message>
        <source>It is shown beside the board, and spoken.</source>
        <translation>Jest widoczna obok planszy i odczytywana na głos.</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Najmniej wskazówek</translation>
    </message>
    <message>
        <source>The mines and holes stay as they are, and no clue is left that could be spared.</source>
        <translation>Miny i dziury zostają bez zmian i nie zostaje żadna zbędna wskazówka.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Dowolna</translation>
    </message>
    <message>
        <source>Chooses new clues.</source>
        <translation>Wybiera nowe wskazówki.</translation>
    </message>
    <message>
        <source>Starts from the clues and the start that you placed.</source>
        <translation>Wychodzi od twoich wskazówek i twojego startu.</translation>
    </message>
    <message>
        <source>Find clues</source>
        <translation>Znajdź wskazówki</translation>
    </message>
    <message>
        <source>Discard the new changes</source>
        <translation>Odrzuć nowe zmiany</translation>
    </message>
    <message>
        <source>Type a size</source>
        <translation>Wpisz rozmiar</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardSheet</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>autor: %1</translation>
    </message>
    <message>
        <source>Editing shows the layout, so later games on it count as assisted.</source>
        <translation>Edycja pokazuje układ, więc późniejsze gry na nim liczą się jako gry z pomocą.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Edytuj kopię</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień tytuł</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powiel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>You have seen this layout or had a hint on it, so games on it count as assisted.</source>
        <translation>Znasz ten układ lub podpowiedź do niego, więc gry na nim liczą się jako gry z pomocą.</translation>
    </message>
    <message>
        <source>This work has not been saved yet.</source>
        <translation>Ta praca nie została jeszcze zapisana.</translation>
    </message>
    <message>
        <source>These are unsaved changes to one of your boards.</source>
        <translation>To niezapisane zmiany w jednej z twoich plansz.</translation>
    </message>
    <message>
        <source>These are unsaved changes to %1.</source>
        <translation>To niezapisane zmiany w %1.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Wcześniejsze wersje</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Dodaj do pakietu</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Wypróbuj na Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardTile</name>
    <message>
        <source>Solved in %1</source>
        <translation>Wygrana w %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Zaczęta</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Szkic</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>%L1% chance of a mine</source>
        <translation>%L1% szans na minę</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>podświetlone</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>zalecane</translation>
    </message>
    <message>
        <source>must be a mine</source>
        <translation>to musi być mina</translation>
    </message>
    <message>
        <source>would be safe</source>
        <translation>byłoby bezpieczne</translation>
    </message>
    <message>
        <source>would be a mine</source>
        <translation>byłoby miną</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CarersLock</name>
    <message>
        <source>Lock Flag Day?</source>
        <translation>Zablokować Flag Day?</translation>
    </message>
    <message>
        <source>The lock has no keys. Give it some under Keys and gamepad.</source>
        <translation>Blokada nie ma klawiszy. Przypisz je w karcie Klawisze i pad.</translation>
    </message>
    <message>
        <source>Press %1 now to lock it. The same keys unlock it.</source>
        <translation>Naciśnij teraz %1, aby zablokować. Te same klawisze odblokowują.</translation>
    </message>
    <message>
        <source>Flag Day is unlocked.</source>
        <translation>Flag Day jest odblokowany.</translation>
    </message>
    <message>
        <source>Lock…</source>
        <translation>Zablokuj…</translation>
    </message>
    <message>
        <source>The lock hides the settings, quitting, deleting, and changes of player or of the way of playing. %1 unlocks it.</source>
        <translation>Blokada ukrywa ustawienia, wyjście, usuwanie oraz zmianę gracza i sposobu gry. %1 odblokowuje.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day jest zablokowany. %1 odblokowuje.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Chapters</name>
    <message>
        <source>Warming up</source>
        <translation>Rozgrzewka</translation>
    </message>
    <message>
        <source>Getting harder</source>
        <translation>Coraz trudniej</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>Najtrudniejsze</translation>
    </message>
    <message>
        <source>Stepping and flipping</source>
        <translation>Kroki i odwracanie</translation>
    </message>
    <message>
        <source>Hidden squares</source>
        <translation>Ukryte pola</translation>
    </message>
    <message>
        <source>Digging and flagging</source>
        <translation>Odkrywanie i flagi</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Rozumowanie</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. It was the last chapter of %3.</source>
        <translation>To koniec rozdziału „%1”: %2. Był to ostatni rozdział pakietu %3.</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. The next chapter is “%3”.</source>
        <translation>To koniec rozdziału „%1”: %2. Następny rozdział to „%3”.</translation>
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
        <translation>Zapomnieć twoje zmiany?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandTable</name>
    <message>
        <source>Playing</source>
        <translation>Rozgrywka</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Udostępnij</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Po&amp;moc</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Brak klawisza</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Telewizor</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ControlTree</name>
    <message>
        <source>%1, on</source>
        <translation>%1, włączone</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, wyłączone</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>Od „%1” do „%2”</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CustomSizePrompt</name>
    <message>
        <source>Custom size</source>
        <translation>Własny rozmiar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>%1% of the tiles hide a mine. Expert has 21%.</source>
        <translation>Miny kryje %1% pól. Na poziomie Ekspert jest to 21%.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CycleStrip</name>
    <message>
        <source>The line&apos;s cycles</source>
        <translation>Cykle linii</translation>
    </message>
    <message>
        <source>Beam in the picture</source>
        <translation>Wiązka w obrazie</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DailyCalendar</name>
    <message>
        <source>Month</source>
        <translation>Miesiąc</translation>
    </message>
    <message>
        <source>Win one of today’s boards to begin a streak.</source>
        <translation>Wygraj jedną z dzisiejszych plansz, aby zacząć serię.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Tydzień od %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Short puzzles</source>
        <translation>Krótkie łamigłówki</translation>
    </message>
    <message>
        <source>Long boards</source>
        <translation>Długie plansze</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Design</name>
    <message>
        <source>This board cannot be played yet</source>
        <translation>Na tej planszy nie da się jeszcze grać</translation>
    </message>
    <message>
        <source>The board could not be saved</source>
        <translation>Nie udało się zapisać planszy</translation>
    </message>
    <message>
        <source>The library cannot be written to. Save the board as a file.</source>
        <translation>Nie można zapisywać w bibliotece. Zapisz planszę jako plik.</translation>
    </message>
    <message>
        <source>Saved to your boards.</source>
        <translation>Zapisano w Moich planszach.</translation>
    </message>
    <message>
        <source>Save the board as a file</source>
        <translation>Zapisz planszę jako plik</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Plik: %1</translation>
    </message>
    <message>
        <source>New board: Save adds it to My boards</source>
        <translation>Nowa plansza: Zapisz doda ją do Moich plansz</translation>
    </message>
    <message>
        <source>In My boards</source>
        <translation>W Moich planszach</translation>
    </message>
    <message>
        <source>In My boards as “%1”</source>
        <translation>W Moich planszach jako „%1”</translation>
    </message>
    <message>
        <source>Something else has written to %1 since this board was opened.</source>
        <translation>Coś innego zapisało plik %1 od chwili otwarcia tej planszy.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Zapisz jako</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>A new board in My boards</source>
        <translation>Nowa plansza w Moich planszach</translation>
    </message>
    <message>
        <source>Meanwhile it is kept in My boards as a draft.</source>
        <translation>Tymczasem jest przechowywana jako szkic w Moich planszach.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Saving here would lose something</source>
        <translation>Zapis w tym miejscu coś by zniszczył</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Zapisz mimo to</translation>
    </message>
    <message>
        <source>The board in My boards has changed since this draft was begun. If you save anyway, it stays among its earlier versions.</source>
        <translation>Plansza w Moich planszach zmieniła się od rozpoczęcia tego szkicu. Jeśli mimo to zapiszesz, zostanie wśród wcześniejszych wersji.</translation>
    </message>
    <message>
        <source>%1 holds more than this board.</source>
        <translation>%1 zawiera coś więcej niż tę planszę.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on? The board that you opened stays as it is.</source>
        <translation>Gdzie ma być odtąd zapisywana? Otwarta plansza pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on?</source>
        <translation>Gdzie ma być odtąd zapisywana?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DiskPrompt</name>
    <message>
        <source>Atari disk</source>
        <translation>Dyskietka Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programy na Atari</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) will not fit</source>
        <translation>
            <numerusform>%n plansza się nie zmieści</numerusform>
            <numerusform>%n plansze się nie zmieszczą</numerusform>
            <numerusform>%n plansz się nie zmieści</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rest</source>
        <translation>Zapisz resztę</translation>
    </message>
    <message>
        <source>No pack</source>
        <translation>Bez pakietu</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakiet</translation>
    </message>
    <message>
        <source>Save a disk</source>
        <translation>Zapisz dyskietkę</translation>
    </message>
    <message>
        <source>Save a program</source>
        <translation>Zapisz program</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Both whole games for any Atari 400, 800, XL or XE with 48K, PAL or NTSC, and a pack beside them. The disk boots with no DOS.</source>
        <translation>Obie pełne gry na każde Atari 400, 800, XL lub XE z 48K, PAL lub NTSC, oraz pakiet. Dyskietka startuje bez DOS-u.</translation>
    </message>
    <message>
        <source>The Atari</source>
        <translation>Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellControl</name>
    <message>
        <source>You are trying the new dwell settings.</source>
        <translation>Próbujesz nowych ustawień fiksacji.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellRows</name>
    <message>
        <source>Rest the pointer to choose</source>
        <translation>Zatrzymanie wskaźnika wybiera</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Czas fiksacji</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Allowed tremble</source>
        <translation>Dopuszczalne drżenie</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s)</source>
        <translation>
            <numerusform>%n piksel</numerusform>
            <numerusform>%n piksele</numerusform>
            <numerusform>%n pikseli</numerusform>
        </translation>
    </message>
    <message>
        <source>Try these changes</source>
        <translation>Wypróbuj zmiany</translation>
    </message>
    <message>
        <source>For eye gaze and head mice. Everything grows, and games rank apart, by their choices.</source>
        <translation>Do sterowania wzrokiem lub głową. Wszystko rośnie, a gry mają osobny ranking według liczby wyborów.</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fiksacja</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellStrip</name>
    <message>
        <source>Rest</source>
        <translation>Odpoczynek</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Przewiń w górę</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Przewiń w dół</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Przewiń w lewo</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Przewiń w prawo</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorBoard</name>
    <message>
        <source>start</source>
        <translation>start</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>pierwszy punkt</translation>
    </message>
    <message>
        <source>begins shown</source>
        <translation>widoczne od początku</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>zaznaczone</translation>
    </message>
    <message>
        <source>marked by the verdict</source>
        <translation>oznaczone przez ocenę</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) changed</source>
        <translation>
            <numerusform>Zmieniono %n pole</numerusform>
            <numerusform>Zmieniono %n pola</numerusform>
            <numerusform>Zmieniono %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: %1 from %2</source>
        <translation>Zaznaczono: %1 od: %2</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nic nie zaznaczono</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorPage</name>
    <message>
        <source>Cancel the stroke</source>
        <translation>Anuluj kreskę</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>Rysuj na planszy</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Niezapisana</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Kolumna %1, wiersz %2</translation>
    </message>
    <message>
        <source>Now pick the tile where it should end</source>
        <translation>Teraz wskaż pole końcowe</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <translation>Przeciągnij, by rysować</translation>
    </message>
    <message>
        <source>The right button does the opposite</source>
        <translation>Prawy przycisk działa odwrotnie</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>%1 rysuje</translation>
    </message>
    <message>
        <source>%1 does the opposite</source>
        <translation>%1 działa odwrotnie</translation>
    </message>
    <message>
        <source>Hold %1 to drag</source>
        <translation>Trzymaj %1: przeciąganie</translation>
    </message>
    <message>
        <source>%1 for the tools</source>
        <translation>%1: narzędzia</translation>
    </message>
    <message>
        <source>Press to draw, or hold and push</source>
        <translation>Rysuj: naciśnij lub trzymaj i wychyl</translation>
    </message>
    <message>
        <source>Push past the edge for the tools</source>
        <translation>Wyjdź za krawędź: narzędzia</translation>
    </message>
    <message>
        <source>Choose the board, then a row, then a tile</source>
        <translation>Wybierz planszę, potem wiersz, potem pole</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>&amp;Nowa plansza</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Rest the pointer on a tile</source>
        <translation>Zatrzymaj wskaźnik na polu</translation>
    </message>
    <message>
        <source>This replaces your drawing. Undo brings it back.</source>
        <translation>To zastępuje twój rysunek. Cofnij, aby go przywrócić.</translation>
    </message>
    <message>
        <source>Logic makes no step on this board.</source>
        <translation>Logika nie daje na tej planszy żadnego kroku.</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Droga rozwiązania</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ExportActions</name>
    <message>
        <source>Save the board card</source>
        <translation>Zapisz kartę planszy</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Save an Atari program</source>
        <translation>Zapisz program na Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programy na Atari</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Zapisz jako plik</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>The board cannot be shared that way</source>
        <translation>Nie można udostępnić planszy w ten sposób</translation>
    </message>
    <message>
        <source>Share code copied. Paste it into any message.</source>
        <translation>Skopiowano kod planszy. Wklej go do dowolnej wiadomości.</translation>
    </message>
    <message>
        <source>Board card copied. Paste it into any message.</source>
        <translation>Skopiowano kartę planszy. Wklej ją do dowolnej wiadomości.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopiowano.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Zapisz powtórkę</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Powtórka - %1</translation>
    </message>
    <message>
        <source>Kept in My boards.</source>
        <translation>Zachowano w Moich planszach.</translation>
    </message>
    <message>
        <source>The board could not be kept.</source>
        <translation>Nie udało się zachować planszy.</translation>
    </message>
    <message>
        <source>✅ Solved in %1</source>
        <translation>✅ Rozwiązano w %1</translation>
    </message>
    <message>
        <source>💥 Lost after %1</source>
        <translation>💥 Przegrana po %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>z pomocą</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>kolejna próba</translation>
    </message>
    <message>
        <source>first try, no help</source>
        <translation>pierwsza próba, bez pomocy</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Skopiowano twój wynik. Niczego nie zdradza.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FairnessWarning</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Nie da się jej wygrać.</translation>
    </message>
    <message>
        <source>An unlucky flip can make it impossible to win.</source>
        <translation>Pechowe odwrócenie może uniemożliwić wygraną.</translation>
    </message>
    <message>
        <source>It needs a guess.</source>
        <translation>Wymaga zgadywania.</translation>
    </message>
    <message>
        <source>It has no start, so the first dig is a guess.</source>
        <translation>Nie ma startu, więc pierwszy ruch to zgadywanie.</translation>
    </message>
    <message>
        <source>It is too tangled to check, and may need a guess.</source>
        <translation>Jest zbyt zawiła, by ją sprawdzić, i może wymagać zgadywania.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>I jeszcze %Ln.</numerusform>
            <numerusform>I jeszcze %Ln.</numerusform>
            <numerusform>I jeszcze %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may not be fair to your players</source>
        <translation>To może być nieuczciwe wobec graczy</translation>
    </message>
    <message>
        <source>“Make it fair” in the editor mends a board.</source>
        <translation>„Zrób uczciwą” w edytorze poprawia planszę.</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Wyślij mimo to</translation>
    </message>
    <message>
        <source>Checking the boards</source>
        <translation>Sprawdzanie plansz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FolderBrowser</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>Nie udało się zapisać pliku %1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Folder wyżej</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Pliki i foldery</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nazwa pliku</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Zapisz tutaj</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Nic tu nie ma.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Zastąpić plik?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>Plik %1 już istnieje.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>All files here</source>
        <translation>Wszystkie te pliki</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ForeignPrompt</name>
    <message>
        <source>For other programs</source>
        <translation>Dla innych programów</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>Nic nie zostanie pominięte.</translation>
    </message>
    <message>
        <source>Save an MBF file</source>
        <translation>Zapisz plik MBF</translation>
    </message>
    <message>
        <source>Copy as hex MBF</source>
        <translation>Kopiuj MBF (hex)</translation>
    </message>
    <message>
        <source>Copy a PTT link</source>
        <translation>Kopiuj link PTT</translation>
    </message>
    <message>
        <source>Copy a Tatham game ID</source>
        <translation>Kopiuj ID gry Tathama</translation>
    </message>
    <message>
        <source>Copy as chat spoilers</source>
        <translation>Kopiuj jako spoilery do czatu</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameCard</name>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Kontynuuj: %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Free play: %1</source>
        <translation>Gra swobodna: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameList</name>
    <message>
        <source>All results</source>
        <translation>Wszystkie wyniki</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Od najszybszych</translation>
    </message>
    <message>
        <source>Fewest moves first</source>
        <translation>Od najmniejszej liczby ruchów</translation>
    </message>
    <message>
        <source>Best 3BV/s first</source>
        <translation>Od najlepszego 3BV/s</translation>
    </message>
    <message>
        <source>Most efficient first</source>
        <translation>Od najwydajniejszych</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Od najnowszych</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Przegrana: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1% wydajności</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Kolejność</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Undo clearing</source>
        <translation>Cofnij czyszczenie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Clear all results of %1?</source>
        <translation>Wyczyścić wszystkie wyniki gry %1?</translation>
    </message>
    <message>
        <source>Its high scores, games and statistics start afresh. Stars, solved boards and the streak stay. You can undo this until you finish another game of it.</source>
        <translation>Rekordy, gry i statystyki zaczną się od nowa. Gwiazdki, rozwiązane plansze i seria zostaną. Możesz to cofnąć, dopóki nie ukończysz kolejnej partii tej gry.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln gra.</numerusform>
            <numerusform>%Ln gry.</numerusform>
            <numerusform>%Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays are kept of every score, and of the latest %L1 games.</source>
        <translation>Przechowywane są powtórki wszystkich wyników z tabel i ostatnich %L1 gier.</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Analiza: %1</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Nie można pokazać powtórki</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Its replay is no longer kept.</source>
        <translation>Jej powtórka nie jest już przechowywana.</translation>
    </message>
    <message>
        <source>No finished game fits these choices.</source>
        <translation>Żadna ukończona gra nie pasuje do tego wyboru.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Gamepad</name>
    <message>
        <source>A gamepad or joystick was unplugged.</source>
        <translation>Odłączono pada lub joystick.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GamepadSettings</name>
    <message>
        <source>Press a button for “%1”</source>
        <translation>Naciśnij przycisk dla polecenia „%1”</translation>
    </message>
    <message>
        <source>“%1” cancels, because you choose with it.</source>
        <translation>„%1” anuluje, bo służy do wybierania.</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Brak przycisku</translation>
    </message>
    <message>
        <source>Plug in a gamepad, a joystick or a switch box.</source>
        <translation>Podłącz pada, joystick lub interfejs przełączników.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Martwa strefa</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>A held stick repeats after</source>
        <translation>Drążek powtarza ruch po</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Repeats per second</source>
        <translation>Powtórzeń na sekundę</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Bez powtarzania</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Przyciski</translation>
    </message>
    <message>
        <source>Buttons for</source>
        <translation>Grupa przycisków</translation>
    </message>
    <message>
        <source>Restore all buttons</source>
        <translation>Przywróć przyciski</translation>
    </message>
    <message>
        <source>On a plain joystick or a switch box, every button is the joystick button until it is given another job.</source>
        <translation>W zwykłym joysticku lub interfejsie przełączników każdy przycisk działa jak przycisk joysticka, dopóki nie dostanie innego zadania.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Drążek</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Używaj: %1</translation>
    </message>
    <message>
        <source>Use the mouse or the keyboard to turn a device off.</source>
        <translation>Aby wyłączyć urządzenie, użyj myszy lub klawiatury.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Greeting</name>
    <message>
        <source>Press your switch.</source>
        <translation>Naciśnij swój przełącznik.</translation>
    </message>
    <message>
        <source>Answer with your switch.</source>
        <translation>Odpowiedz swoim przełącznikiem.</translation>
    </message>
    <message>
        <source>Answer by resting the pointer.</source>
        <translation>Odpowiedz, zatrzymując wskaźnik.</translation>
    </message>
    <message>
        <source>Answer with the mouse, the keys or a gamepad.</source>
        <translation>Odpowiedz myszą, klawiszami lub padem.</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Cześć, %1</translation>
    </message>
    <message>
        <source>It’s me</source>
        <translation>To ja</translation>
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
        <translation>Poprzedni</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Następny</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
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
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Flagi</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Hold the switch for 3 seconds to start scanning</source>
        <translation>Przytrzymaj przełącznik 3 sekundy, aby zacząć skanowanie</translation>
    </message>
    <message>
        <source>“Think” stops the scan until the next press</source>
        <translation>„Namysł” wstrzymuje skanowanie do następnego naciśnięcia</translation>
    </message>
    <message>
        <source>“Menu” leads everywhere else</source>
        <translation>„Menu” prowadzi do całej reszty</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Przełącznik</translation>
    </message>
    <message>
        <source>Play the examples</source>
        <translation>Odtwórz przykłady</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HighScores</name>
    <message>
        <source>Rank by fewest moves</source>
        <translation>Według liczby ruchów</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>No scores here yet. Win without undo or hints to enter the table.</source>
        <translation>Nie ma tu jeszcze wyników. Wygraj bez cofania i podpowiedzi, aby trafić do tabeli.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Scan steps</source>
        <translation>Kroki skanu</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wybory</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonim</translation>
    </message>
    <message>
        <source>Watch number %1: %2, %3</source>
        <translation>Obejrzyj miejsce %1: %2, %3</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Nie można pokazać powtórki</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Jej zapis jest uszkodzony.</translation>
    </message>
    <message>
        <source>The scores could not be read.</source>
        <translation>Nie udało się odczytać wyników.</translation>
    </message>
    <message>
        <source>Export every result</source>
        <translation>Eksportuj wszystkie wyniki</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message>
        <source>Everyone on this computer</source>
        <translation>Wszyscy na tym komputerze</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Highlight</name>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Żółty</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Pomarańczowy</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Różowy</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Turkusowy</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Biały</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HintSession</name>
    <message>
        <source>The search was stopped.</source>
        <translation>Szukanie przerwane.</translation>
    </message>
    <message>
        <source>Thinking… Ask again to stop.</source>
        <translation>Myślę… Poproś ponownie, aby przerwać.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Powiedz więcej</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Następny wiersz</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Wiersz %1 z %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HomePage</name>
    <message>
        <source>Playing with one switch? Hold it (Space or a click will do) for 3 seconds, then let go.</source>
        <translation>Grasz jednym przełącznikiem? Przytrzymaj go (lub spację czy przycisk myszy) 3 sekundy i puść.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Projektuj</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Cannot click? Rest the pointer here</source>
        <translation>Nie możesz klikać? Zatrzymaj tu wskaźnik</translation>
    </message>
    <message>
        <source>Atari</source>
        <translation>Atari</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Importer</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>I jeszcze %Ln.</numerusform>
            <numerusform>I jeszcze %Ln.</numerusform>
            <numerusform>I jeszcze %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nowe: %1</translation>
    </message>
    <message>
        <source>Changed, to be solved anew: %1</source>
        <translation>Zmienione, do ponownego rozwiązania: %1</translation>
    </message>
    <message>
        <source>New words only: %1</source>
        <translation>Tylko nowy tekst: %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Usunięte: %1</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>Zmieniła się kolejność.</translation>
    </message>
    <message>
        <source>The pack’s title, author or note has changed.</source>
        <translation>Zmienił się tytuł, autor lub notatka pakietu.</translation>
    </message>
    <message>
        <source>You have “%1” already.</source>
        <translation>Masz już „%1”.</translation>
    </message>
    <message>
        <source>A revision of “%1”</source>
        <translation>Nowa wersja „%1”</translation>
    </message>
    <message>
        <source>Your progress on the other boards is kept.</source>
        <translation>Twoje postępy na pozostałych planszach zostają.</translation>
    </message>
    <message>
        <source>Replace the old one</source>
        <translation>Zastąp stary</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Zachowaj oba</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Niczego nie zaimportowano</translation>
    </message>
    <message>
        <source>The library could not be saved.</source>
        <translation>Nie udało się zapisać biblioteki.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on its shelf, with %Ln board(s).</source>
        <translation>
            <numerusform>„%1” jest na półce i ma %Ln planszę.</numerusform>
            <numerusform>„%1” jest na półce i ma %Ln plansze.</numerusform>
            <numerusform>„%1” jest na półce i ma %Ln plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading the boards</source>
        <translation>Odczyt plansz</translation>
    </message>
    <message>
        <source>The rest was not imported.</source>
        <translation>Reszty nie zaimportowano.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) added to My boards.</source>
        <translation>
            <numerusform>Dodano %Ln planszę do Moich plansz.</numerusform>
            <numerusform>Dodano %Ln plansze do Moich plansz.</numerusform>
            <numerusform>Dodano %Ln plansz do Moich plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of that is in My boards already.</source>
        <translation>To wszystko już jest w Moich planszach.</translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Już były: %L1.</translation>
    </message>
    <message>
        <source>Opened, but please check it</source>
        <translation>Otwarto, ale warto sprawdzić</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Nie można tego otworzyć</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Import boards</source>
        <translation>Importuj plansze</translation>
    </message>
    <message>
        <source>Open players’ results</source>
        <translation>Otwórz wyniki graczy</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki graczy</translation>
    </message>
    <message>
        <source>Revision %1 of “%2”</source>
        <translation>Wersja %1 pakietu „%2”</translation>
    </message>
    <message>
        <source>An older revision of “%1”</source>
        <translation>Starsza wersja pakietu „%1”</translation>
    </message>
    <message>
        <source>This file is revision %1, and you have revision %2.</source>
        <translation>Ten plik to wersja %1, a ty masz wersję %2.</translation>
    </message>
    <message>
        <source>Keep the newer one</source>
        <translation>Zachowaj nowszą</translation>
    </message>
    <message>
        <source>The results of %1 are in the markbook.</source>
        <translation>Wyniki gracza %1 są w dzienniku.</translation>
    </message>
    <message>
        <source>All of those results are in the markbook.</source>
        <translation>Wszystkie te wyniki są w dzienniku.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorPage</name>
    <message>
        <source>Scan line</source>
        <translation>Linia obrazu</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linia %1</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Przykład: %1</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Twoja plansza</translation>
    </message>
    <message>
        <source>Inside the Atari</source>
        <translation>Wnętrze Atari</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Four colour registers</source>
        <translation>Cztery rejestry koloru</translation>
    </message>
    <message>
        <source>Playfield</source>
        <translation>Pole gry</translation>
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
        <translation>Zatrzymaj wiązkę na tej linii</translation>
    </message>
    <message>
        <source>Gold marks show where a display-list interrupt fires. Turn DLI off to see the colours that it adds.</source>
        <translation>Złote znaczniki pokazują przerwania display list. Wyłącz DLI, aby zobaczyć, które kolory dodają.</translation>
    </message>
    <message>
        <source>Look at the two leftmost columns: player DMA makes CHBASE come after their glyphs are read. Now turn P/M off.</source>
        <translation>Spójrz na dwie kolumny z lewej: przez DMA graczy CHBASE zmienia się już po odczycie ich znaków. Teraz wyłącz P/M.</translation>
    </message>
    <message>
        <source>Without player DMA the CPU has five more cycles. CHBASE is in time, but the pointer and the smiley are gone.</source>
        <translation>Bez DMA graczy CPU ma o pięć cykli więcej. CHBASE zmienia się na czas, ale znikają wskaźnik i buźka.</translation>
    </message>
    <message>
        <source>With no interrupts, the whole frame keeps the colours and the character set that it began with.</source>
        <translation>Bez przerwań cała klatka zachowuje kolory i zestaw znaków, z którymi się zaczęła.</translation>
    </message>
    <message>
        <source>The running program</source>
        <translation>Działający program</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display list</translation>
    </message>
    <message>
        <source>DLI code</source>
        <translation>Kod DLI</translation>
    </message>
    <message>
        <source>Character sets</source>
        <translation>Zestawy znaków</translation>
    </message>
    <message>
        <source>Players and missiles</source>
        <translation>Gracze i pociski</translation>
    </message>
    <message>
        <source>The clock has stopped, so a sample stands in for your game.</source>
        <translation>Zegar stoi, więc zamiast twojej gry widać przykład.</translation>
    </message>
    <message>
        <source>ANTIC draws the screen from this list. Each instruction makes the scan lines at its left.</source>
        <translation>ANTIC rysuje ekran według tej listy. Każdy rozkaz tworzy linie podane po lewej.</translation>
    </message>
    <message>
        <source>An interrupt runs this code on the scan lines at the left. It changes colours and character sets between one line and the next.</source>
        <translation>Przerwanie wykonuje ten kod w liniach podanych po lewej. Zmienia on kolory i zestawy znaków między liniami.</translation>
    </message>
    <message>
        <source>The shapes of the characters, with the scan lines that use each set. Sweeper takes two sets in turn, line by line.</source>
        <translation>Kształty znaków oraz linie, które używają każdego zestawu. Sweeper co linię przełącza dwa zestawy.</translation>
    </message>
    <message>
        <source>These sprites lie over the playfield, on the scan lines at their left. A missile is a narrow one; those not in use are left out.</source>
        <translation>Te duszki leżą nad polem gry, w liniach podanych po lewej. Pociski to te wąskie; nieużywane pominięto.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Klatka</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Klatka %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>None on this line</source>
        <translation>Nic w tej linii</translation>
    </message>
    <message>
        <source>None in this frame</source>
        <translation>Brak w tej klatce</translation>
    </message>
    <message>
        <source>The 6502 ran these instructions, in this order, on the chosen scan line. The last column has every line on which each ran. The vertical blank begins on line 248.</source>
        <translation>6502 wykonał te rozkazy, w tej kolejności, w wybranej linii. Ostatnia kolumna podaje wszystkie linie każdego z nich. Wygaszanie pionowe zaczyna się w linii 248.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorWords</name>
    <message>
        <source>Wait for the next frame</source>
        <translation>Czekaj na następną klatkę</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Skok</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Puste linie</translation>
    </message>
    <message>
        <source>Text mode %1</source>
        <translation>Tryb tekstowy %1</translation>
    </message>
    <message>
        <source>Map mode %1</source>
        <translation>Tryb graficzny %1</translation>
    </message>
    <message>
        <source>%1, line %2 of %3</source>
        <translation>%1, linia %2 z %3</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Waiting for WSYNC</source>
        <translation>Czeka na WSYNC</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Odświeżanie</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Pociski</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display list</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Znaki</translation>
    </message>
    <message>
        <source>No instruction</source>
        <translation>Brak rozkazu</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 pod %2</translation>
    </message>
    <message>
        <source>DLI fires</source>
        <translation>Przerwanie DLI</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cycle(s).</source>
        <translation>
            <numerusform>%1: %n cykl.</numerusform>
            <numerusform>%1: %n cykle.</numerusform>
            <numerusform>%1: %n cykli.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is set to %2 on cycle %3.</source>
        <translation>%1 dostaje wartość %2 w cyklu %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Job</name>
    <message>
        <source>Working</source>
        <translation>Pracuję</translation>
    </message>
</context>
<context>
    <name>flagday::ui::KeySettings</name>
    <message>
        <source>Press the new key for “%1”</source>
        <translation>Naciśnij nowy klawisz dla polecenia „%1”</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Esc niczego nie zmienia.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Brak klawisza</translation>
    </message>
    <message>
        <source>Keys for</source>
        <translation>Grupa klawiszy</translation>
    </message>
    <message>
        <source>Restore all keys</source>
        <translation>Przywróć klawisze</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Until you change them, W, A, S and D mean the keys in those places on a US keyboard, whatever your layout.</source>
        <translation>Dopóki ich nie zmienisz, W, A, S i D oznaczają klawisze leżące w tych miejscach na klawiaturze amerykańskiej, w każdym układzie.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LanguageSettings</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>Język systemu</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated.</source>
        <translation>Wszystkie języki poza angielskim przetłumaczono maszynowo.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LevelPrompt</name>
    <message>
        <source>Free play: %1</source>
        <translation>Gra swobodna: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Custom: %1</source>
        <translation>Własny: %1</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Wariant gry</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>Własny rozmiar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LibraryPage</name>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Eksportuj jako pakiet</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Search by title or author</source>
        <translation>Szukaj tytułu lub autora</translation>
    </message>
    <message>
        <source>No board has those words in its title or author.</source>
        <translation>Żadna plansza nie ma tych słów w tytule ani w nazwie autora.</translation>
    </message>
    <message>
        <source>Boards that you design, import or keep will stand here.</source>
        <translation>Tu trafią plansze, które zaprojektujesz, zaimportujesz lub zachowasz.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Wygrane: %1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln plansza</numerusform>
            <numerusform>%Ln plansze</numerusform>
            <numerusform>%Ln plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Zmień tytuł planszy</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień tytuł</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Usunięto „%1”.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
    <message>
        <source>Undo save</source>
        <translation>Cofnij zapis</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nowy pakiet</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Edytuj pakiet</translation>
    </message>
    <message>
        <source>This pack has no boards yet.</source>
        <translation>Ten pakiet nie ma jeszcze plansz.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>autor: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>“%1” is as it was before that save. What you saved is among its earlier versions.</source>
        <translation>„%1” jest jak przed tym zapisem. To, co zapisano, jest wśród wcześniejszych wersji.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>Przywrócono „%1”.</translation>
    </message>
    <message>
        <source>Undo the last save of “%1”?</source>
        <translation>Cofnąć ostatni zapis „%1”?</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Ukryj rozwiązania</translation>
    </message>
    <message>
        <source>Share the pack</source>
        <translation>Udostępnij pakiet</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Zaprojektuj planszę</translation>
    </message>
    <message>
        <source>Every move is kept. Choose a game to go on with it.</source>
        <translation>Każdy ruch jest zapisany. Wybierz grę, aby ją kontynuować.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Dziennik</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LongHold</name>
    <message>
        <source>Now let go</source>
        <translation>Teraz puść</translation>
    </message>
    <message>
        <source>One-switch scanning starts when you do. If you did not mean that, move the mouse or press another key first.</source>
        <translation>Wtedy zacznie się skanowanie jednym przełącznikiem. Jeśli tego nie chcesz, najpierw porusz myszą lub naciśnij inny klawisz.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::MainWindow</name>
    <message>
        <source>Two Atari 8-bit puzzles for the desktop.</source>
        <translation>Dwie łamigłówki z 8-bitowego Atari na twój komputer.</translation>
    </message>
    <message>
        <source>A board to play at once.</source>
        <translation>Plansza, na której od razu zacznie się gra.</translation>
    </message>
    <message>
        <source>Turn on switch scanning.</source>
        <translation>Włącz skanowanie przełącznikiem.</translation>
    </message>
    <message>
        <source>Keep scores, saved games and settings in DIR.</source>
        <translation>Przechowuj wyniki, zapisane gry i ustawienia w DIR.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Klawisze i pad</translation>
    </message>
    <message>
        <source>Choose by resting the pointer, for eye gaze and head mice.</source>
        <translation>Wybieraj, zatrzymując wskaźnik: do sterowania wzrokiem lub głową.</translation>
    </message>
    <message>
        <source>Start as the player called NAME, who is added if new.</source>
        <translation>Uruchom jako gracz NAME, dodając go, jeśli jest nowy.</translation>
    </message>
    <message>
        <source>For a carer</source>
        <translation>Dla opiekuna</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Menus</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Pasek narzędzi</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>Mapa całej planszy</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NameBar</name>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Name, test, save and share</source>
        <translation>Nazwij, przetestuj, zapisz i udostępnij</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testuj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Narrator</name>
    <message>
        <source>This computer has no speech engine that works, so the scan is silent.</source>
        <translation>Ten komputer nie ma działającego syntezatora mowy, więc skanowanie jest nieme.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Przerwa</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Czekam</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NotePrompt</name>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 z %2 znaków</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Klawiatura ekranowa</translation>
    </message>
    <message>
        <source>New paragraph</source>
        <translation>Nowy akapit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OneSwitch</name>
    <message>
        <source>Scanning is off. %1 turns it on again.</source>
        <translation>Skanowanie wyłączone. %1 włącza je ponownie.</translation>
    </message>
    <message>
        <source>Playing with one switch? Hold it for 3 seconds, then let go.</source>
        <translation>Grasz jednym przełącznikiem? Przytrzymaj go 3 sekundy i puść.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day jest zablokowany. %1 odblokowuje.</translation>
    </message>
    <message>
        <source>Scanning is off until Flag Day next starts. %1 turns it on again.</source>
        <translation>Skanowanie jest wyłączone do następnego uruchomienia Flag Day. %1 włącza je znowu.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OpenEditor</name>
    <message>
        <source>Go on with your draft</source>
        <translation>Wróć do szkicu</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Zaprojektuj planszę</translation>
    </message>
    <message numerus="yes">
        <source>You have %n draft(s). All are in My boards.</source>
        <translation>
            <numerusform>Masz %n szkic. Jest w Moich planszach.</numerusform>
            <numerusform>Masz %n szkice. Wszystkie są w Moich planszach.</numerusform>
            <numerusform>Masz %n szkiców. Wszystkie są w Moich planszach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work was recovered</source>
        <translation>Twoja praca została odzyskana</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message numerus="yes">
        <source>Flag Day ended with unsaved work in the editor. It is kept as %n draft(s) in My boards.</source>
        <translation>
            <numerusform>Flag Day zakończył działanie z niezapisaną pracą w edytorze. W Moich planszach znajdziesz %n szkic.</numerusform>
            <numerusform>Flag Day zakończył działanie z niezapisaną pracą w edytorze. W Moich planszach znajdziesz %n szkice.</numerusform>
            <numerusform>Flag Day zakończył działanie z niezapisaną pracą w edytorze. W Moich planszach znajdziesz %n szkiców.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with the latest</source>
        <translation>Wróć do najnowszego</translation>
    </message>
    <message>
        <source>That draft is no longer there.</source>
        <translation>Tego szkicu już nie ma.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Overview</name>
    <message>
        <source>Your best in free play</source>
        <translation>Twoje rekordy w grze swobodnej</translation>
    </message>
    <message>
        <source>Win a level without help, and its best result will stand here.</source>
        <translation>Wygraj poziom bez pomocy, a jego najlepszy wynik pojawi się tutaj.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Graj w %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What has cost you the most games</source>
        <translation>Co kosztowało cię najwięcej gier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Ćwicz %Ln błąd</numerusform>
            <numerusform>Ćwicz %Ln błędy</numerusform>
            <numerusform>Ćwicz %Ln błędów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackExport</name>
    <message>
        <source>The boards could not be read.</source>
        <translation>Nie udało się odczytać plansz.</translation>
    </message>
    <message>
        <source>That is too much for one pack</source>
        <translation>To za dużo na jeden pakiet</translation>
    </message>
    <message>
        <source>A pack holds up to %L1 boards and %L2 MiB. Search for fewer boards, and export those.</source>
        <translation>Pakiet mieści do %L1 plansz i %L2 MiB. Zawęź wyszukiwanie i wyeksportuj jego wyniki.</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Eksportuj jako pakiet</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Writing the pack</source>
        <translation>Zapis pakietu</translation>
    </message>
    <message>
        <source>The codes are copied. A friend pastes the whole message into Flag Day.</source>
        <translation>Skopiowano kody. Odbiorca wkleja całą wiadomość do Flag Day.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Wygrane: %1 z %2</translation>
    </message>
    <message>
        <source>💡 with help</source>
        <translation>💡 z pomocą</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Skopiowano twój wynik. Niczego nie zdradza.</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Zapisz moje wyniki</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki graczy</translation>
    </message>
    <message>
        <source>%1 results %2</source>
        <translation>%1 wyniki %2</translation>
    </message>
    <message>
        <source>That is too much for one web page</source>
        <translation>To za dużo na jedną stronę WWW</translation>
    </message>
    <message>
        <source>There are no results yet. Play a board of this pack first.</source>
        <translation>Nie ma jeszcze wyników. Najpierw zagraj na planszy z tego pakietu.</translation>
    </message>
    <message numerus="yes">
        <source>The file has your name and the replay of %n attempt(s). Send it to the pack’s author.</source>
        <translation>
            <numerusform>Plik zawiera twoje imię i powtórkę %n próby. Wyślij go autorowi pakietu.</numerusform>
            <numerusform>Plik zawiera twoje imię i powtórki %n prób. Wyślij go autorowi pakietu.</numerusform>
            <numerusform>Plik zawiera twoje imię i powtórki %n prób. Wyślij go autorowi pakietu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackGiving</name>
    <message>
        <source>Every player has “%1” now.</source>
        <translation>Każdy gracz ma już „%1”.</translation>
    </message>
    <message>
        <source>It could not be saved for: %1.</source>
        <translation>Nie udało się zapisać dla: %1.</translation>
    </message>
    <message>
        <source>Adding the pack for every player</source>
        <translation>Dodawanie pakietu wszystkim graczom</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackPage</name>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
    <message>
        <source>Sort by grade</source>
        <translation>Sortuj według trudności</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Twój pakiet</translation>
    </message>
    <message>
        <source>Add boards</source>
        <translation>Dodaj plansze</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>A note for the players</source>
        <translation>Notatka dla graczy</translation>
    </message>
    <message>
        <source>Add some of your boards. When you edit one later, the pack follows.</source>
        <translation>Dodaj kilka swoich plansz. Gdy później którąś zmienisz, pakiet się zaktualizuje.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message>
        <source>Take out of the pack</source>
        <translation>Usuń z pakietu</translation>
    </message>
    <message>
        <source>Take “%1” out of the pack?</source>
        <translation>Usunąć „%1” z pakietu?</translation>
    </message>
    <message>
        <source>Now number %1</source>
        <translation>Teraz numer %1</translation>
    </message>
    <message>
        <source>Sorted from easy to hard.</source>
        <translation>Posortowano od łatwych do trudnych.</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Dodaj do pakietu</translation>
    </message>
    <message>
        <source>It is in “%1”.</source>
        <translation>Jest w „%1”.</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nowy pakiet</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plansze</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>It is shown above the pack’s boards.</source>
        <translation>Jest widoczna nad planszami pakietu.</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>z notatką</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackSheet</name>
    <message>
        <source>Delete “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Usunięto „%1”.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Pakiet</translation>
    </message>
    <message>
        <source>Copy all the codes</source>
        <translation>Kopiuj wszystkie kody</translation>
    </message>
    <message>
        <source>Copy to My boards</source>
        <translation>Kopiuj do Moich plansz</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Usuń pakiet</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki graczy</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Kopiuj mój wynik</translation>
    </message>
    <message>
        <source>Save my results, to send back</source>
        <translation>Zapisz wyniki do odesłania</translation>
    </message>
    <message>
        <source>Put it on an Atari disk</source>
        <translation>Nagraj na dyskietkę Atari</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Na papierze</translation>
    </message>
    <message>
        <source>Add it for every player</source>
        <translation>Dodaj wszystkim graczom</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>Strona WWW do przeglądarki</translation>
    </message>
    <message>
        <source>File, for Flag Day</source>
        <translation>Plik dla Flag Day</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PagedList</name>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strona %1 z %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PaperPrompt</name>
    <message>
        <source>On paper</source>
        <translation>Na papierze</translation>
    </message>
    <message>
        <source>Paper shows no new number when a tile is dug, so a puzzle is printed with as many more as it needs to have one answer. That can change its grade.</source>
        <translation>Papier nie pokazuje nowych liczb po odkryciu pola, więc łamigłówka dostaje ich tyle, by miała jedno rozwiązanie. To może zmienić jej trudność.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be printed: %1</source>
        <translation>
            <numerusform>Nie da się wydrukować %n planszy: %1</numerusform>
            <numerusform>Nie da się wydrukować %n plansz: %1</numerusform>
            <numerusform>Nie da się wydrukować %n plansz: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the puzzles</source>
        <translation>Zapisz łamigłówki</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Zapisz rozwiązania…</translation>
    </message>
    <message>
        <source>A sheet holds up to %1 Sweeper boards of up to %2 tiles a side that have clues or a start.</source>
        <translation>Arkusz mieści do %1 plansz Sweepera o boku do %2 pól, które mają wskazówki lub start.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strona %1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n number(s)</source>
        <translation>
            <numerusform>%1, %n liczba</numerusform>
            <numerusform>%1, %n liczby</numerusform>
            <numerusform>%1, %n liczb</numerusform>
        </translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>bez oceny</translation>
    </message>
    <message>
        <source>On paper: %1. On screen: %2.</source>
        <translation>Na papierze: %1. Na ekranie: %2.</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Łamigłówki od %1 do %2</translation>
    </message>
    <message>
        <source>Save the answers?</source>
        <translation>Zapisać rozwiązania?</translation>
    </message>
    <message>
        <source>They are a file of their own, with a proof of each hard step. Looking at them is help, so your later games on these boards will count as assisted.</source>
        <translation>To osobny plik, z dowodem każdego trudnego kroku. Zaglądanie do nich to pomoc, więc twoje późniejsze gry na tych planszach będą liczone jako wspomagane.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Zapisz rozwiązania</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 rozwiązania</translation>
    </message>
    <message>
        <source>Save a sheet to print</source>
        <translation>Zapisz arkusz do druku</translation>
    </message>
    <message>
        <source>There is nothing to print</source>
        <translation>Nie ma nic do druku</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ParTracker</name>
    <message>
        <source>It was begun after its day, so it does not count for the streak.</source>
        <translation>Rozpoczęto ją po jej dniu, więc nie liczy się do serii.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartList</name>
    <message>
        <source>Part</source>
        <translation>Część</translation>
    </message>
    <message>
        <source>Parts of the frame</source>
        <translation>Części klatki</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Linie: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartWords</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>Missile %1</source>
        <translation>Pocisk %1</translation>
    </message>
    <message>
        <source>width ×%1</source>
        <translation>szerokość ×%1</translation>
    </message>
    <message>
        <source>DLI starts</source>
        <translation>Początek DLI</translation>
    </message>
    <message>
        <source>%1 on cycle %2</source>
        <translation>%1 w cyklu %2</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n znak</numerusform>
            <numerusform>%n znaki</numerusform>
            <numerusform>%n znaków</numerusform>
        </translation>
    </message>
    <message>
        <source>Vertical blank starts</source>
        <translation>Początek wygaszania pionowego</translation>
    </message>
    <message>
        <source>ends on cycle %1</source>
        <translation>kończy się w cyklu %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PathLegend</name>
    <message>
        <source>Turn n:</source>
        <translation>Krok n:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayHints</name>
    <message>
        <source>The odds are off.</source>
        <translation>Szanse są ukryte.</translation>
    </message>
    <message>
        <source>Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored.</source>
        <translation>Każde zakryte pole pokazuje dokładne ryzyko miny w procentach. Flagi są pomijane.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayPage</name>
    <message>
        <source>Dig here</source>
        <translation>Kop tutaj</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Stop flagging</source>
        <translation>Koniec flagowania</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Tryb flag</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Poddajesz się?</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>To się liczy jako przegrana.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Odłóż na później</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Opuścić tę grę?</translation>
    </message>
    <message>
        <source>No fair board was found</source>
        <translation>Nie znaleziono uczciwej planszy</translation>
    </message>
    <message>
        <source>Play a random deal</source>
        <translation>Zagraj losowe rozdanie</translation>
    </message>
    <message>
        <source>Edit this board?</source>
        <translation>Edytować tę planszę?</translation>
    </message>
    <message>
        <source>The editor shows the whole board, so this game will count as assisted.</source>
        <translation>Edytor pokazuje całą planszę, więc ta gra będzie się liczyć jako gra z pomocą.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Nie pytaj więcej</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Namysł</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Nie ma niedokończonej liczby.</translation>
    </message>
    <message>
        <source>After Undo, this game can be no high score.</source>
        <translation>Po cofnięciu ta gra nie może być rekordem.</translation>
    </message>
    <message>
        <source>Put the pencil down</source>
        <translation>Odłóż ołówek</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>A puzzle is never lost. You can start again, or come back to it.</source>
        <translation>Łamigłówki nie da się przegrać. Możesz zacząć od nowa albo wrócić do niej później.</translation>
    </message>
    <message>
        <source>A slip cannot be taken back. Just play on.</source>
        <translation>Wpadki nie da się cofnąć. Po prostu graj dalej.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlaySettings</name>
    <message>
        <source>Play</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Ask before a new game replaces one in progress</source>
        <translation>Pytaj, zanim nowa gra zastąpi trwającą</translation>
    </message>
    <message>
        <source>Marking a flag again leaves a question mark</source>
        <translation>Ponowne oznaczenie zmienia flagę w znak zapytania</translation>
    </message>
    <message>
        <source>Choosing a number flags the tiles round it that must be mines (assisted)</source>
        <translation>Wybranie liczby stawia wokół flagi, jeśli muszą tam być miny (z pomocą)</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Mysz i dotyk</translation>
    </message>
    <message>
        <source>Swap the buttons: left flags, right digs</source>
        <translation>Zamień przyciski: lewy to flaga, prawy kopie</translation>
    </message>
    <message>
        <source>A click on a number digs round it</source>
        <translation>Klik na liczbie kopie wokół niej</translation>
    </message>
    <message>
        <source>Hide the cursor&apos;s frame while the mouse is in use</source>
        <translation>Ukryj ramkę kursora, gdy używana jest mysz</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>A long click flags, as a long touch does</source>
        <translation>Długie kliknięcie stawia flagę, jak długi dotyk</translation>
    </message>
    <message>
        <source>Undo, hints and odds are always there, but a race that uses them is no high score. In a puzzle, undo is free.</source>
        <translation>Cofanie, podpowiedzi i szanse są zawsze dostępne, ale wyścig z nimi nie trafia do rekordów. W łamigłówce cofanie jest darmowe.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayTray</name>
    <message>
        <source>Every square is shown, and this board cannot be won.</source>
        <translation>Wszystkie pola są odkryte, a tej planszy nie da się wygrać.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Hemmed in? Flip!</source>
        <translation>Nie masz wyjścia? Odwróć!</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Tryb flag</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Każde pole jest czerwone lub niebieskie, ale pozostaje białe, dopóki go nie sprawdzisz.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Choose a tile once for “maybe safe” and twice for “maybe a mine”. A number that cannot be met is struck out.</source>
        <translation>Wybierz pole raz, by oznaczyć „może bezpieczne”, a dwa razy: „może mina”. Liczba nie do spełnienia jest przekreślona.</translation>
    </message>
    <message>
        <source>The game is showing you the way. Make a move or ask for a hint to stop it.</source>
        <translation>Gra pokazuje ci drogę. Wykonaj ruch lub poproś o podpowiedź, aby ją zatrzymać.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayableTv</name>
    <message>
        <source>This board is too large to be played by dwell on the television.</source>
        <translation>Ta plansza jest za duża, by grać na niej na telewizorze fiksacją.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerSheet</name>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Gracz musi mieć imię.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sowa</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Żaba</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Ryba</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Królik</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Miś</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Plays by</source>
        <translation>Sposób gry</translation>
    </message>
    <message>
        <source>Mouse, keys or gamepad</source>
        <translation>Mysz, klawisze lub pad</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Przełącznik</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fiksacja</translation>
    </message>
    <message>
        <source>Each player has their own settings, progress, boards and results.</source>
        <translation>Każdy gracz ma własne ustawienia, postępy, plansze i wyniki.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Usunąć gracza %1?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerWindows</name>
    <message>
        <source>%1 is still playing.</source>
        <translation>Nadal gra %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Players</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>Another player has that name, or had it before being removed.</source>
        <translation>Inny gracz ma to imię lub miał je przed usunięciem.</translation>
    </message>
    <message>
        <source>There is room for %1 players.</source>
        <translation>Jest miejsce dla %1 graczy.</translation>
    </message>
    <message>
        <source>The list of players is from a later release, so it is left alone.</source>
        <translation>Lista graczy pochodzi z nowszego wydania, więc pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>The list of players cannot be saved in the data folder.</source>
        <translation>Nie można zapisać listy graczy w folderze danych.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: change player</source>
        <translation>%1: zmień gracza</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Zmień gracza</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message numerus="yes">
        <source>This closes in %n second(s).</source>
        <translation>
            <numerusform>Zamknie się za %n sekundę.</numerusform>
            <numerusform>Zamknie się za %n sekundy.</numerusform>
            <numerusform>Zamknie się za %n sekund.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayersPage</name>
    <message>
        <source>Edit the players</source>
        <translation>Edytuj graczy</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>Przywróć: %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Edytuj: %1</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1 (gra)</translation>
    </message>
    <message>
        <source>Add a p&amp;layer…</source>
        <translation>Dodaj &amp;gracza…</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PositionPage</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Szanse</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Practice</name>
    <message>
        <source>Practice: %1</source>
        <translation>Ćwiczenie: %1</translation>
    </message>
    <message>
        <source>You lost a game here. Dig one tile that must be safe.</source>
        <translation>Tu przegrano grę. Odkryj jedno pole, które musi być bezpieczne.</translation>
    </message>
    <message>
        <source>You lost a game here. Flag one tile that must be a mine.</source>
        <translation>Tu przegrano grę. Oflaguj jedno pole, które musi być miną.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed number(s) show(s) which.</source>
        <translation>
            <numerusform>Liczba w kółku wskazuje które.</numerusform>
            <numerusform>Liczby w kółkach wskazują które.</numerusform>
            <numerusform>Liczby w kółkach wskazują które.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Policz pozostałe miny.</translation>
    </message>
    <message>
        <source>Right. It counts once you find it without a hint.</source>
        <translation>Dobrze. Zaliczy się, gdy znajdziesz je bez podpowiedzi.</translation>
    </message>
    <message>
        <source>Right again. You have mastered this one.</source>
        <translation>Znowu dobrze. To już masz opanowane.</translation>
    </message>
    <message>
        <source>Right! It comes back once more, on another day.</source>
        <translation>Dobrze! Wróci jeszcze raz, innego dnia.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Pokaż dlaczego</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Następny błąd</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Nothing to practise today. A race of Sweeper that is lost by a mistake comes back here.</source>
        <translation>Dziś nie ma nic do ćwiczenia. Wyścig gry Sweeper przegrany przez błąd wraca tutaj.</translation>
    </message>
    <message>
        <source>That mistake can no longer be shown.</source>
        <translation>Tego błędu nie da się już pokazać.</translation>
    </message>
    <message>
        <source>That tile is safe, but it is not the one that the question asks for.</source>
        <translation>To pole jest bezpieczne, ale nie o nie chodzi w pytaniu.</translation>
    </message>
    <message>
        <source>Not this time. The numbers did not prove that.</source>
        <translation>Nie tym razem. Liczby tego nie dowodziły.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Preview</name>
    <message>
        <source>Save the Atari&apos;s picture</source>
        <translation>Zapisz obraz z Atari</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Telewizor</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Blend colours between lines, as a PAL set does</source>
        <translation>Mieszaj kolory linii jak telewizor PAL</translation>
    </message>
    <message>
        <source>Scan lines</source>
        <translation>Linie obrazu</translation>
    </message>
    <message>
        <source>Leave the television</source>
        <translation>Wyjdź z telewizora</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PreviewDock</name>
    <message>
        <source>Play on it</source>
        <translation>Graj na nim</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Zajrzyj do środka</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Ta plansza na Atari</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Telewizor</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Quitting</name>
    <message>
        <source>Quitting</source>
        <translation>Zamykanie</translation>
    </message>
    <message>
        <source>You may need help to start Flag Day again.</source>
        <translation>Do ponownego uruchomienia Flag Day może być potrzebna pomoc.</translation>
    </message>
    <message numerus="yes">
        <source>It closes in %n second(s).</source>
        <translation>
            <numerusform>Zamknie się za %n sekundę.</numerusform>
            <numerusform>Zamknie się za %n sekundy.</numerusform>
            <numerusform>Zamknie się za %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Zostań</translation>
    </message>
    <message>
        <source>Quit Flag Day?</source>
        <translation>Zamknąć Flag Day?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReactionTest</name>
    <message>
        <source>Find your pace</source>
        <translation>Znajdź swoje tempo</translation>
    </message>
    <message>
        <source>Press the switch each time the panel lights up. To leave, do not press for a while.</source>
        <translation>Naciskaj przełącznik, gdy panel się zaświeci. Aby wyjść, przez chwilę nie naciskaj.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Czekaj…</translation>
    </message>
    <message>
        <source>Not yet…</source>
        <translation>Jeszcze nie…</translation>
    </message>
    <message>
        <source>Good. Wait…</source>
        <translation>Dobrze. Czekaj…</translation>
    </message>
    <message>
        <source>Press %1 of %2</source>
        <translation>Próba %1 z %2</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>Teraz!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReadingPrompt</name>
    <message>
        <source>Which board is meant?</source>
        <translation>O którą planszę chodzi?</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Plansza %1: %2</translation>
    </message>
    <message>
        <source>It is not clear whether these lines belong to the board: %1.</source>
        <translation>Nie wiadomo, czy te wiersze należą do planszy: %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RegisterRow</name>
    <message>
        <source>Colour registers</source>
        <translation>Rejestry koloru</translation>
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
        <translation>Nie ma późniejszego znacznika.</translation>
    </message>
    <message>
        <source>There is no earlier mark.</source>
        <translation>Nie ma wcześniejszego znacznika.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z %2</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Pokaż dlaczego</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayTray</name>
    <message>
        <source>Play or pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Do początku</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Poprzedni znacznik</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Następny znacznik</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Pokaż szanse</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Porównaj z normą</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultPanel</name>
    <message numerus="yes">
        <source>%n scan step(s)</source>
        <translation>
            <numerusform>%n krok skanowania</numerusform>
            <numerusform>%n kroki skanowania</numerusform>
            <numerusform>%n kroków skanowania</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was not scored.</source>
        <translation>Ta gra nie liczy się do wyników.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Następna plansza</translation>
    </message>
    <message>
        <source>The score will be entered once it can be saved.</source>
        <translation>Wynik zostanie wpisany, gdy tylko da się go zapisać.</translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s)</source>
        <translation>
            <numerusform>%n wybór</numerusform>
            <numerusform>%n wybory</numerusform>
            <numerusform>%n wyborów</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest yet!</source>
        <translation>Najszybciej jak dotąd!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>You had help, so this is no high score.</source>
        <translation>Była pomoc, więc to nie jest rekord.</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>Miejsce %1 w rekordach</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Pokaż dlaczego</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Co było widać</translation>
    </message>
    <message>
        <source>A guess is a dig that nothing had proved safe. Review shows where.</source>
        <translation>Zgadywanie to odkrycie pola bez dowodu, że jest bezpieczne. Analiza pokazuje gdzie.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Następny rozdział</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultsPage</name>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Powtórki</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonim</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message>
        <source>Players %1 to %2</source>
        <translation>Gracze od %1 do %2</translation>
    </message>
    <message>
        <source>Open the results that your players send back, or paste them here. They are kept with the pack.</source>
        <translation>Otwórz wyniki odesłane przez graczy lub wklej je tutaj. Są przechowywane z pakietem.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Otwórz wyniki</translation>
    </message>
    <message>
        <source>Take %1 out of the markbook</source>
        <translation>Usuń z dziennika: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 also won %n game(s) on boards that are no longer in the pack.</source>
        <translation>
            <numerusform>%1 ma też %n wygraną na planszach, których nie ma już w pakiecie.</numerusform>
            <numerusform>%1 ma też %n wygrane na planszach, których nie ma już w pakiecie.</numerusform>
            <numerusform>%1 ma też %n wygranych na planszach, których nie ma już w pakiecie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Bez próby</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n próba</numerusform>
            <numerusform>%n próby</numerusform>
            <numerusform>%n prób</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 out of the markbook?</source>
        <translation>Usunąć gracza %1 z dziennika?</translation>
    </message>
    <message>
        <source>Opening their file again brings them back.</source>
        <translation>Ponowne otwarcie pliku go przywróci.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>Nie udało się zapisać zmiany.</translation>
    </message>
    <message>
        <source>The results of %1 could not be saved.</source>
        <translation>Nie udało się zapisać wyników gracza %1.</translation>
    </message>
    <message>
        <source>The markbook has a newer file from %1, and keeps it.</source>
        <translation>Dziennik ma nowszy plik gracza %1 i go zachowuje.</translation>
    </message>
    <message>
        <source>%1 played “%2”, and is in that pack’s markbook.</source>
        <translation>Wyniki gracza %1 dotyczą pakietu „%2” i są w jego dzienniku.</translation>
    </message>
    <message>
        <source>Playing the games again</source>
        <translation>Odtwarzanie gier</translation>
    </message>
    <message>
        <source>Flag Day has checked every move. Times, dates and hints are as the player’s program noted them.</source>
        <translation>Flag Day sprawdził każdy ruch. Czasy, daty i podpowiedzi są takie, jak zapisał je program gracza.</translation>
    </message>
    <message>
        <source>%1 and %2 sent the very same game, perhaps from one browser.</source>
        <translation>%1 i %2 wysłali dokładnie tę samą grę, być może z jednej przeglądarki.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutePair</name>
    <message>
        <source>Your route</source>
        <translation>Twoja trasa</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ruch</numerusform>
            <numerusform>%n ruchy</numerusform>
            <numerusform>%n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>A route at about par</source>
        <translation>Trasa bliska normy</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutesPage</name>
    <message>
        <source>Compare with par</source>
        <translation>Porównaj z normą</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Odcinek</translation>
    </message>
    <message>
        <source>Stretch %1 of %2</source>
        <translation>Odcinek %1 z %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleExample</name>
    <message>
        <source>Example</source>
        <translation>Przykład</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleSheet</name>
    <message>
        <source>Press the switch when what you want is lit</source>
        <translation>Naciśnij przełącznik, gdy świeci się to, co chcesz wybrać</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Rest the pointer on what you want, until the ring is full</source>
        <translation>Zatrzymaj wskaźnik na celu, aż pierścień się wypełni</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RwbView</name>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Mediana ruchów</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>ruch</numerusform>
            <numerusform>ruchy</numerusform>
            <numerusform>ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>norma %1</translation>
    </message>
    <message>
        <source>Steps and flips are moves. Win in par for three stars, or a few moves over it for two. A hint allows one star.</source>
        <translation>Kroki i odwrócenia to ruchy. Wygrana w normie daje trzy gwiazdki, a kilka ruchów więcej dwie. Z podpowiedzią dostaniesz jedną.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SavingGuard</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>%1 cannot be written to. Your settings hold until you quit.</source>
        <translation>Nie można zapisać pliku %1. Ustawienia obowiązują do zamknięcia programu.</translation>
    </message>
    <message>
        <source>Your latest play is not saved</source>
        <translation>Ostatnia gra nie jest zapisana</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Zakończ i utrać ją</translation>
    </message>
    <message>
        <source>Scores and saved games</source>
        <translation>Wyniki i zapisane gry</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>Zapis znów działa i nic nie przepadło.</translation>
    </message>
    <message>
        <source>No automatic backup could be made.</source>
        <translation>Nie udało się utworzyć automatycznej kopii.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanBar</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Przerwa. Naciśnij przełącznik, aby kontynuować.</translation>
    </message>
    <message>
        <source>Press the switch to step.</source>
        <translation>Naciśnij przełącznik, aby przejść dalej.</translation>
    </message>
    <message>
        <source>Esc gives the mouse back</source>
        <translation>Esc zwalnia mysz</translation>
    </message>
    <message>
        <source>The pointer is off this window, so a click cannot reach it. Move it back.</source>
        <translation>Wskaźnik jest poza oknem, więc kliknięcie tu nie dotrze. Przesuń go z powrotem.</translation>
    </message>
    <message>
        <source>Another window is in front. Click on this one, or press a joystick switch.</source>
        <translation>Na wierzchu jest inne okno. Kliknij to albo naciśnij przełącznik joysticka.</translation>
    </message>
    <message>
        <source>Take your time. Press the switch to go on.</source>
        <translation>Nie spiesz się. Naciśnij przełącznik, aby kontynuować.</translation>
    </message>
    <message>
        <source>%1 unlocks</source>
        <translation>%1 odblokowuje</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanDriver</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScreenKeyboard</name>
    <message>
        <source>Capitals</source>
        <translation>Wielkie</translation>
    </message>
    <message>
        <source>abcdefgh ijklmnop qrstuvwx yz.,-&apos;!? 01234567 89&amp;#_()+</source>
        <extracomment>The keys of the on-screen keyboard, with a space between rows of up to eight.</extracomment>
        <translation>aąbcćdeę fghijklł mnńoópqr sśtuvwxy zźż.,-!? 01234567 89&amp;#&apos;()+</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Cyfry i znaki</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Space and corrections</source>
        <translation>Spacja i poprawki</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Klawiatura ekranowa</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>Wpisane wcześniej</translation>
    </message>
    <message>
        <source>eariotn slcudpmhgbfywkvxzjq</source>
        <extracomment>Every letter and the space, the commonest in a dictionary first.</extracomment>
        <translation>aieonzr wyskctmpdłujlbgęhążśófćń</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Gotowe: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SecondChance</name>
    <message>
        <source>That was a mine.</source>
        <translation>To była mina.</translation>
    </message>
    <message>
        <source>The others are still hidden. You can play on, as an assisted game.</source>
        <translation>Pozostałe są nadal ukryte. Możesz grać dalej, jako grę z pomocą.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>Pokaż miny</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SettingsPage</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Rodzaje ustawień</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Ogranicz animacje</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Classic grey</source>
        <translation>Klasyczne szare</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SetupPrompts</name>
    <message>
        <source>Press the new switch</source>
        <translation>Naciśnij nowy przełącznik</translation>
    </message>
    <message>
        <source>Press the switch that steps</source>
        <translation>Naciśnij przełącznik do przechodzenia</translation>
    </message>
    <message>
        <source>Any key, mouse button or joystick button will do. To leave things as they are, wait or press Esc.</source>
        <translation>Może to być dowolny klawisz, przycisk myszy lub joysticka. Aby nic nie zmieniać, poczekaj lub naciśnij Esc.</translation>
    </message>
    <message>
        <source>Playing with one switch</source>
        <translation>Gra jednym przełącznikiem</translation>
    </message>
    <message>
        <source>A frame moves from one thing to the next. Press the switch when it is round what you want. A short test can find the pace that suits you.</source>
        <translation>Ramka przechodzi z elementu na element. Naciśnij przełącznik, gdy otoczy to, co chcesz wybrać. Krótki test pomoże dobrać tempo dla ciebie.</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Dobierz tempo</translation>
    </message>
    <message>
        <source>Start at one step a second</source>
        <translation>Zacznij od kroku na sekundę</translation>
    </message>
    <message>
        <source>Confirm each dig?</source>
        <translation>Potwierdzać każde kopanie?</translation>
    </message>
    <message>
        <source>In Sweeper, a dig can take a second press, so that a late press never hits a mine.</source>
        <translation>W Sweeperze kopanie może wymagać drugiego naciśnięcia, by spóźnione nigdy nie trafiło na minę.</translation>
    </message>
    <message>
        <source>Dig at one press</source>
        <translation>Kop jednym naciśnięciem</translation>
    </message>
    <message>
        <source>Confirm each dig</source>
        <translation>Potwierdzaj każde kopanie</translation>
    </message>
    <message>
        <source>Fill the screen?</source>
        <translation>Wypełnić ekran?</translation>
    </message>
    <message>
        <source>Your switch clicks, and a click counts only while the pointer is on this window. In full screen it cannot stray.</source>
        <translation>Twój przełącznik klika, a kliknięcie liczy się tylko ze wskaźnikiem w tym oknie. Na pełnym ekranie wskaźnik nie ucieknie.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Keep the window</source>
        <translation>Zostaw okno</translation>
    </message>
    <message>
        <source>You are trying a step time of %1, with presses ignored for %2 after a choice. The switch is: %3.</source>
        <translation>Próbujesz czasu kroku %1, z naciśnięciami pomijanymi przez %2 po wyborze. Przełącznik to: %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SharePrompt</name>
    <message>
        <source>Board card</source>
        <translation>Karta planszy</translation>
    </message>
    <message>
        <source>The card and the code show nothing of the solution. A friend pastes either into Flag Day and plays.</source>
        <translation>Karta i kod nie zdradzają rozwiązania. Wystarczy wkleić jedno z nich do Flag Day i grać.</translation>
    </message>
    <message>
        <source>Share this board</source>
        <translation>Udostępnij planszę</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sharing</name>
    <message>
        <source>A board can be shared once it can be played.</source>
        <translation>Planszę można udostępnić, gdy da się na niej grać.</translation>
    </message>
    <message>
        <source>Try it on the Atari?</source>
        <translation>Wypróbować na Atari?</translation>
    </message>
    <message>
        <source>Playing there shows the board, so this game will count as assisted.</source>
        <translation>Gra tam odsłania planszę, więc ta gra będzie liczona jako z pomocą.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Graj dalej</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sheet</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mina</numerusform>
            <numerusform>%n miny</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark every mine. A number tells how many of the eight tiles round it hold one. Each puzzle has one answer.</source>
        <translation>Zaznacz każdą minę. Liczba mówi, ile z ośmiu pól wokół ją zawiera. Każda łamigłówka ma jedno rozwiązanie.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Rozwiązania: %1</translation>
    </message>
    <message>
        <source>A dot is a mine, and a dash is a safe tile. The small figures give an order in which the tiles can be settled. Each step that takes more than one number is proved below its puzzle.</source>
        <translation>Kropka to mina, a kreska to bezpieczne pole. Małe cyfry podają kolejność, w jakiej można ustalać pola. Każdy krok wymagający więcej niż jednej liczby ma dowód pod łamigłówką.</translation>
    </message>
    <message>
        <source>The remaining steps are too tangled to explain.</source>
        <translation>Pozostałe kroki są zbyt zawiłe, by je objaśnić.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Pole %1: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Imię:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Shelf</name>
    <message>
        <source>Daily boards</source>
        <translation>Plansze dnia</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Moje plansze</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Pakiet bez tytułu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończone</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfList</name>
    <message>
        <source>Shelves</source>
        <translation>Półki</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfView</name>
    <message>
        <source>Boards %1 to %2</source>
        <translation>Plansze od %1 do %2</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>nierozpoczęte</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sound</name>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Every sound is made by an emulated POKEY, the Atari&apos;s sound chip. Nothing is told by sound alone.</source>
        <translation>Wszystkie dźwięki tworzy emulowany POKEY, układ dźwiękowy Atari. Nic nie jest przekazywane samym dźwiękiem.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Dźwięk jest wyłączony.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Dźwięk jest włączony.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sources</name>
    <message>
        <source>Start from a picture</source>
        <translation>Zacznij od obrazka</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Dłuższy bok</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Próg</translation>
    </message>
    <message>
        <source>Dark / light</source>
        <translation>Ciemne / jasne</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>That picture cannot be used</source>
        <translation>Nie można użyć tego obrazka</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Wczytywanie obrazka</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Type letters</source>
        <translation>Wpisz litery</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Litery</translation>
    </message>
    <message>
        <source>These letters do not fit on the largest board.</source>
        <translation>Te litery nie mieszczą się na największej planszy.</translation>
    </message>
    <message>
        <source>Reading the grid</source>
        <translation>Wczytywanie siatki</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Nie można tego wkleić</translation>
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
        <translation>Nie można rozdać takiej planszy</translation>
    </message>
    <message>
        <source>Its clock stands at %1. Starting a new one counts it as lost.</source>
        <translation>Jej zegar wskazuje %1. Jeśli zaczniesz nową, tamta będzie przegrana.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>Nie ma w co grać</translation>
    </message>
    <message>
        <source>This board is won before the first move.</source>
        <translation>Ta plansza jest wygrana przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>That game cannot be continued</source>
        <translation>Nie można kontynuować tej gry</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>Jak grać w %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>You have an unfinished game of %1</source>
        <translation>Masz niedokończoną grę: %1</translation>
    </message>
    <message>
        <source>Start with the lessons</source>
        <translation>Zacznij od lekcji</translation>
    </message>
    <message>
        <source>Its record is missing or damaged.</source>
        <translation>Jej zapis zaginął lub jest uszkodzony.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StatisticsPanel</name>
    <message>
        <source>Assisted games count as played and won, but not for streaks, times or bests.</source>
        <translation>Gry z pomocą liczą się jako rozegrane i wygrane, ale nie do serii, czasów ani rekordów.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Skuteczność</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Seria wygranych</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Najdłuższa seria</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Mediana czasu</translation>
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
        <translation>To wybiera opiekun, myszą lub klawiszami.</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Cała gra</translation>
    </message>
    <message>
        <source>Step 1: any press makes a good move</source>
        <translation>Krok 1: każde naciśnięcie to dobry ruch</translation>
    </message>
    <message>
        <source>Step 2: only good moves are scanned</source>
        <translation>Krok 2: skanowane są tylko dobre ruchy</translation>
    </message>
    <message>
        <source>The steps are for someone who is new to a switch. Home then shows two pictures, and is scanned. Nothing can go wrong, and nothing is scored.</source>
        <translation>Kroki są dla osób, które dopiero poznają przełącznik. Ekran główny pokazuje wtedy dwa obrazki i jest skanowany. Nic nie może pójść źle i nic nie jest oceniane.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepWords</name>
    <message>
        <source>a step towards %1</source>
        <translation>krok w stronę: %1</translation>
    </message>
    <message>
        <source>a flip</source>
        <translation>odwrócenie</translation>
    </message>
    <message>
        <source>a dig at %1</source>
        <translation>odkrycie: %1</translation>
    </message>
    <message>
        <source>a dig round %1</source>
        <translation>odkrycie wokół: %1</translation>
    </message>
    <message>
        <source>a mark at %1</source>
        <translation>znak: %1</translation>
    </message>
    <message>
        <source>a mark taken off %1</source>
        <translation>znak zdjęty: %1</translation>
    </message>
    <message>
        <source>the pencil marks rubbed out</source>
        <translation>znaki ołówka wymazane</translation>
    </message>
    <message>
        <source>an undo</source>
        <translation>cofnięcie</translation>
    </message>
    <message>
        <source>a redo</source>
        <translation>ponowienie</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>poddanie się</translation>
    </message>
    <message>
        <source>Before the first step.</source>
        <translation>Przed pierwszym krokiem.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Krok %1 z %2: %3.</translation>
    </message>
    <message>
        <source>Next comes step %1: %2.</source>
        <translation>Następny jest krok %1: %2.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stepper</name>
    <message>
        <source>Much less</source>
        <translation>Dużo mniej</translation>
    </message>
    <message>
        <source>Much more</source>
        <translation>Dużo więcej</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzedni</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Następny</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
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
        <translation>Ustawienia</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsPage</name>
    <message>
        <source>Press!</source>
        <translation>Naciśnij!</translation>
    </message>
    <message>
        <source>Choose a move!</source>
        <translation>Wybierz ruch!</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wybierz grę</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Tak!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>Świetnie!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Dobry ruch!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StopNames</name>
    <message>
        <source>Up: %1</source>
        <translation>W górę: %1</translation>
    </message>
    <message>
        <source>Down: %1</source>
        <translation>W dół: %1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>W lewo: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>W prawo: %1</translation>
    </message>
    <message>
        <source>Rows %1 to %2</source>
        <translation>Wiersze od %1 do %2</translation>
    </message>
    <message>
        <source>Row %1, columns %2 to %3</source>
        <translation>Wiersz %1, kolumny od %2 do %3</translation>
    </message>
    <message numerus="yes">
        <source>%n nearby tile(s)</source>
        <translation>
            <numerusform>%n pole w pobliżu</numerusform>
            <numerusform>%n pola w pobliżu</numerusform>
            <numerusform>%n pól w pobliżu</numerusform>
        </translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Surface</name>
    <message>
        <source>Scroll</source>
        <translation>Przewiń</translation>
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
        <translation>Najlepsze 3BV/s</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>Średnie 3BV/s</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n wpadka</numerusform>
            <numerusform>%n wpadki</numerusform>
            <numerusform>%n wpadek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>została %n mina</numerusform>
            <numerusform>zostały %n miny</numerusform>
            <numerusform>zostało %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine(s) left</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>pozostała mina</numerusform>
            <numerusform>pozostałe miny</numerusform>
            <numerusform>pozostałych min</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle never needs a guess. Solve it with no slip, guess or hint for three stars, or with one or two of them for two.</source>
        <translation>Łamigłówka nigdy nie wymaga zgadywania. Bez wpadek, zgadywania i podpowiedzi daje trzy gwiazdki, a z jedną lub dwiema z nich dwie.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SwitchSettings</name>
    <message>
        <source>Try these changes</source>
        <translation>Wypróbuj zmiany</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Czas kroku</translation>
    </message>
    <message>
        <source>Extra time on the first stop</source>
        <translation>Dodatkowy czas na początku</translation>
    </message>
    <message>
        <source>Minimum hold</source>
        <translation>Minimalny czas nacisku</translation>
    </message>
    <message>
        <source>Ignore presses after a choice</source>
        <translation>Blokada po wyborze</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatyczny</translation>
    </message>
    <message>
        <source>Hold to scan, let go to choose</source>
        <translation>Trzymaj i puść, by wybrać</translation>
    </message>
    <message>
        <source>Press to step, wait to choose</source>
        <translation>Naciskaj i czekaj, by wybrać</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dwa przełączniki</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Dobierz tempo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wył.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Switch that chooses</source>
        <translation>Przełącznik wyboru</translation>
    </message>
    <message>
        <source>Second switch, that steps</source>
        <translation>Drugi, do przechodzenia</translation>
    </message>
    <message>
        <source>Use the usual switches</source>
        <translation>Domyślne przełączniki</translation>
    </message>
    <message>
        <source>One-switch scanning</source>
        <translation>Skanowanie przełącznikiem</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Kolor ramki</translation>
    </message>
    <message>
        <source>Outline the next few stops</source>
        <translation>Obrysuj kilka kolejnych pozycji</translation>
    </message>
    <message>
        <source>Tick at each step</source>
        <translation>Tykaj przy każdym kroku</translation>
    </message>
    <message>
        <source>Speak each stop</source>
        <translation>Odczytuj każdą pozycję</translation>
    </message>
    <message>
        <source>Order of the tiles</source>
        <translation>Kolejność pól</translation>
    </message>
    <message>
        <source>Nearby first</source>
        <translation>Najpierw bliskie</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>Wiersz, potem kolumna</translation>
    </message>
    <message>
        <source>Offer flag mode</source>
        <translation>Proponuj tryb flag</translation>
    </message>
    <message>
        <source>Skip tiles that one number proves to be mines</source>
        <translation>Pomijaj miny, które zdradza jedna liczba</translation>
    </message>
    <message>
        <source>Confirm before each dig</source>
        <translation>Potwierdzaj każde kopanie</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Przełączniki</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Sygnały</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>Rounds before a rest</source>
        <translation>Okrążenia przed przerwą</translation>
    </message>
    <message>
        <source>Wait for a press after every choice</source>
        <translation>Po każdym wyborze czekaj na naciśnięcie</translation>
    </message>
    <message>
        <source>Turn speech off?</source>
        <translation>Wyłączyć mowę?</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Wyłącz</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Tempo mowy</translation>
    </message>
    <message>
        <source>Speak the numbers round each tile</source>
        <translation>Czytaj liczby wokół każdego pola</translation>
    </message>
    <message>
        <source>One switch and dwell</source>
        <translation>Jeden przełącznik i fiksacja</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Mowa</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without speech. A screen reader can still read out the scan.</source>
        <translation>Tę kopię Flag Day zbudowano bez syntezy mowy. Czytnik ekranu nadal może odczytywać skanowanie.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Switches</name>
    <message>
        <source>Left click</source>
        <translation>Lewy klik</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Prawy klik</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Środkowy klik</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Przycisk myszy %1</translation>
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
        <translation>Spacja, klik lub joystick</translation>
    </message>
    <message>
        <source>Enter or right click</source>
        <translation>Enter lub prawy klik</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TablePicker</name>
    <message>
        <source>Untitled board</source>
        <translation>Plansza bez tytułu</translation>
    </message>
    <message>
        <source>Repeat attempts</source>
        <translation>Kolejne podejścia</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Przełącznik</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>All levels and boards</source>
        <translation>Wszystkie poziomy i plansze</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fiksacja</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Timeline</name>
    <message numerus="yes">
        <source>Timeline of %n step(s)</source>
        <translation>
            <numerusform>Oś czasu, %n krok</numerusform>
            <numerusform>Oś czasu, %n kroki</numerusform>
            <numerusform>Oś czasu, %n kroków</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TodayCard</name>
    <message>
        <source>Daily boards</source>
        <translation>Plansze dnia</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dzisiaj</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Zaczęta</translation>
    </message>
    <message>
        <source>Today&apos;s board of %1</source>
        <translation>Dzisiejsza plansza gry %1</translation>
    </message>
    <message>
        <source>Play an earlier day</source>
        <translation>Zagraj wcześniejszy dzień</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Ćwicz</translation>
    </message>
    <message>
        <source>All daily boards</source>
        <translation>Wszystkie dni</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Dzisiejsze łamigłówki</translation>
    </message>
    <message>
        <source>Play today’s long boards</source>
        <translation>Dzisiejsze długie plansze</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Ćwicz %Ln błąd</numerusform>
            <numerusform>Ćwicz %Ln błędy</numerusform>
            <numerusform>Ćwicz %Ln błędów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ToolPanel</name>
    <message>
        <source>Brush</source>
        <translation>Pędzel</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Narzędzie</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linia</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Prostokąt</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Wypełniony prostokąt</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Wypełnij</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Zaznacz</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Przenieś lub przesuń</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symetria</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Lewo i prawo</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Góra i dół</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>W cztery strony</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Pół obrotu</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Ćwierć obrotu</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Zaznaczenie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Cała plansza</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Przekształć</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Odbij w poziomie</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Odbij w pionie</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Obróć w prawo</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Negatyw</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Wypełnij losowo</translation>
    </message>
    <message>
        <source>See it as a player will</source>
        <translation>Zobacz oczami gracza</translation>
    </message>
    <message>
        <source>Only shown ones flip</source>
        <translation>Odwracaj tylko odkryte</translation>
    </message>
    <message>
        <source>The flip rule: whether hidden squares keep their colour in a flip.</source>
        <translation>Zasada odwracania: czy zakryte pola zachowują przy nim swój kolor.</translation>
    </message>
    <message>
        <source>Symmetry, selection and more</source>
        <translation>Symetria, zaznaczenie i inne</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Wypróbuj na Atari</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrendCards</name>
    <message>
        <source>Times, and the best so far</source>
        <translation>Czasy i dotychczasowy rekord</translation>
    </message>
    <message>
        <source>The best went from %1 to %2.</source>
        <translation>Rekord zmienił się z %1 na %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Losses by cause</source>
        <translation>Porażki według przyczyny</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Mean: %1.</source>
        <translation>Średnia: %1.</translation>
    </message>
    <message>
        <source>Mean of the first %1: %2. Of the latest %1: %3.</source>
        <translation>Średnia z pierwszych %1: %2. Z ostatnich %1: %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Win rate without help</source>
        <translation>Wygrane bez pomocy</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrialPrompt</name>
    <message>
        <source>Only the switch can confirm the change.</source>
        <translation>Zmianę można potwierdzić tylko przełącznikiem.</translation>
    </message>
    <message>
        <source>Only resting the pointer can confirm the change.</source>
        <translation>Zmianę może potwierdzić tylko zatrzymanie wskaźnika.</translation>
    </message>
    <message>
        <source>Move the mouse and click, or use the keys or a gamepad.</source>
        <translation>Porusz myszą i kliknij albo użyj klawiszy lub pada.</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>Czy tak ci pasuje?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>The settings are as they were.</source>
        <translation>Ustawienia są takie jak wcześniej.</translation>
    </message>
    <message numerus="yes">
        <source>It changes back in %n second(s).</source>
        <translation>
            <numerusform>Zmiana cofnie się za %n sekundę.</numerusform>
            <numerusform>Zmiana cofnie się za %n sekundy.</numerusform>
            <numerusform>Zmiana cofnie się za %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>Przywróć</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TvView</name>
    <message>
        <source>Atari screen</source>
        <translation>Ekran Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VerdictCard</name>
    <message>
        <source>Mend the board</source>
        <translation>Napraw planszę</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Zrób uczciwą</translation>
    </message>
    <message>
        <source>Find a start</source>
        <translation>Znajdź start</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Przyjmij</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>How about this?</source>
        <translation>Może tak?</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Szukam…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzam…</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Najmniej wskazówek</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Droga rozwiązania</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Dowody</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Inna</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VersionsPrompt</name>
    <message>
        <source>Earlier versions</source>
        <translation>Wcześniejsze wersje</translation>
    </message>
    <message>
        <source>Choose one to bring it back. The present one then takes its place here.</source>
        <translation>Wybierz jedną, aby ją przywrócić. Obecna zajmie wtedy jej miejsce.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Inny rozmiar</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s), framed</source>
        <translation>
            <numerusform>%n różnica, w ramce</numerusform>
            <numerusform>%n różnice, w ramkach</numerusform>
            <numerusform>%n różnic, w ramkach</numerusform>
        </translation>
    </message>
    <message>
        <source>Titled “%1”</source>
        <translation>Z tytułem „%1”</translation>
    </message>
    <message>
        <source>Another author</source>
        <translation>Inny autor</translation>
    </message>
    <message>
        <source>Another note</source>
        <translation>Inna notatka</translation>
    </message>
    <message>
        <source>Another flip rule</source>
        <translation>Inna zasada odwracania</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>Tak jak teraz</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Bez tytułu</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Do %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Ways</name>
    <message>
        <source>Scanning is on. To keep it so, choose Keep with the switch.</source>
        <translation>Skanowanie jest włączone. Aby tak zostało, wybierz Zachowaj przełącznikiem.</translation>
    </message>
    <message>
        <source>Resting the pointer now chooses. To keep it so, rest it on Keep.</source>
        <translation>Zatrzymanie wskaźnika teraz wybiera. Aby tak zostało, zatrzymaj go na Zachowaj.</translation>
    </message>
    <message>
        <source>Scanning and dwell are off. To keep it so, choose Keep with the mouse, the keys or a gamepad.</source>
        <translation>Skanowanie i fiksacja są wyłączone. Aby tak zostało, wybierz Zachowaj myszą, klawiszami lub padem.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::WebPagePrompt</name>
    <message>
        <source>Web page</source>
        <translation>Strona WWW</translation>
    </message>
    <message>
        <source>One file that plays in any browser, with nothing to install and no network. Players can send their results back from it.</source>
        <translation>Jeden plik, który działa w każdej przeglądarce, bez instalacji i bez sieci. Gracze mogą z niego odesłać wyniki.</translation>
    </message>
    <message>
        <source>Save the page</source>
        <translation>Zapisz stronę</translation>
    </message>
    <message>
        <source>Save a web page</source>
        <translation>Zapisz stronę WWW</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Strony WWW</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ZoomingTv</name>
    <message>
        <source>Click to zoom in or out</source>
        <translation>Kliknij, aby przybliżyć lub oddalić</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageData</name>
    <message>
        <source>by %1</source>
        <translation>autor: %1</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Pakiet bez tytułu</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 wyniki</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageWords</name>
    <message>
        <source>All boards</source>
        <translation>Wszystkie plansze</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Wygrane: %1 z %2</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>nierozwiązana</translation>
    </message>
    <message>
        <source>This browser keeps nothing here, so send your results before you leave.</source>
        <translation>Ta przeglądarka niczego tu nie zapisuje, więc wyślij wyniki przed wyjściem.</translation>
    </message>
    <message>
        <source>Show it on an Atari</source>
        <translation>Pokaż na Atari</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Ta plansza na Atari</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kop</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Następny wiersz</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Następna plansza</translation>
    </message>
    <message>
        <source>Send results</source>
        <translation>Wyślij wyniki</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>This browser could not work that out.</source>
        <translation>Ta przeglądarka nie zdołała tego obliczyć.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <translation>Graj jednym przełącznikiem</translation>
    </message>
    <message>
        <source>Stop scanning</source>
        <translation>Zakończ skanowanie</translation>
    </message>
    <message>
        <source>To play with one switch, hold Space or Enter for three seconds.</source>
        <translation>Aby grać jednym przełącznikiem, przytrzymaj spację lub Enter przez trzy sekundy.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>%1 s a step</source>
        <translation>%1 s na krok</translation>
    </message>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Przerwa. Naciśnij przełącznik, aby kontynuować.</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>This browser will forget your name, and every game and star of these boards.</source>
        <translation>Ta przeglądarka zapomni twoje imię oraz wszystkie gry i gwiazdki tych plansz.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Zapomnij</translation>
    </message>
    <message>
        <source>Made with Flag Day %1. This file also opens in that program.</source>
        <translation>Zrobione we Flag Day %1. Ten plik otwiera się też w tym programie.</translation>
    </message>
    <message>
        <source>There are no results yet. Make a move on any board first.</source>
        <translation>Nie ma jeszcze wyników. Najpierw wykonaj ruch na dowolnej planszy.</translation>
    </message>
    <message>
        <source>Your results hold your name and every attempt, with its date, slips and hints. Send them to whoever sent you this page.</source>
        <translation>Wyniki zawierają twoje imię i każdą próbę z datą, wpadkami i podpowiedziami. Wyślij je osobie, od której masz tę stronę.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Give your name first.</source>
        <translation>Najpierw podaj imię.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Zapisz plik</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopiuj jako tekst</translation>
    </message>
    <message>
        <source>Your results as text</source>
        <translation>Twoje wyniki jako tekst</translation>
    </message>
    <message>
        <source>Look for the file among your downloads. If it is not there, copy the text instead.</source>
        <translation>Poszukaj pliku w pobranych. Jeśli go tam nie ma, skopiuj tekst.</translation>
    </message>
    <message>
        <source>Copied. Paste all of it into a message.</source>
        <translation>Skopiowano. Wklej całość do wiadomości.</translation>
    </message>
    <message>
        <source>Select all the text below, and copy it.</source>
        <translation>Zaznacz cały tekst poniżej i skopiuj go.</translation>
    </message>
    <message>
        <source>abcdefg hijklmn opqrstu vwxyz-&apos;</source>
        <extracomment>The letters for typing a name with one switch, with a space between rows.</extracomment>
        <translation>abcdefg hijklmn opqrstu vwxyz-&apos; ąćęłńóśźż</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H: podpowiedź</translation>
    </message>
    <message>
        <source>Z: undo</source>
        <translation>Z: cofnij</translation>
    </message>
    <message>
        <source>P: pencil</source>
        <translation>P: ołówek</translation>
    </message>
    <message>
        <source>I: read out the board’s state</source>
        <translation>I: odczytaj stan planszy</translation>
    </message>
    <message>
        <source>Tap to dig, and hold to flag. Pinch to zoom.</source>
        <translation>Dotknij, by odkryć, i przytrzymaj, by oflagować. Powiększaj dwoma palcami.</translation>
    </message>
    <message>
        <source>Swipe, or tap a square, to step. Pinch to zoom.</source>
        <translation>Przesuń palcem lub dotknij pola, by zrobić krok. Powiększaj dwoma palcami.</translation>
    </message>
    <message>
        <source>Start afresh, as another player</source>
        <translation>Zacznij od zera jako inny gracz</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::WebPage</name>
    <message>
        <source>This copy of Flag Day was built without a compiler for WebAssembly, so it cannot write web pages.</source>
        <translation>Tę kopię Flag Day zbudowano bez kompilatora WebAssembly, więc nie może zapisywać stron WWW.</translation>
    </message>
    <message>
        <source>The boards could not be read.</source>
        <translation>Nie udało się odczytać plansz.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: its boards have %2 tiles in all, and the limit is %3. Make it into smaller packs.</source>
        <translation>Pakiet „%1” jest za duży na stronę WWW: łączna liczba pól to %2, a limit to %3. Podziel go na mniejsze.</translation>
    </message>
    <message>
        <source>This puzzle needs a browser from 2023 or later, with JavaScript turned on.</source>
        <translation>Ta łamigłówka wymaga przeglądarki z 2023 roku lub nowszej, z włączonym JavaScriptem.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: it has %2 boards, and the limit is %3. Make it into smaller packs.</source>
        <translation>Pakiet „%1” jest za duży na stronę WWW: liczba plansz to %2, a limit to %3. Podziel go na mniejsze.</translation>
    </message>
    <message>
        <source>An iPhone or iPad does not play a page that comes as a file. For those, put it on any web host and send its address.</source>
        <translation>iPhone ani iPad nie uruchomi strony przesłanej jako plik. Dla nich umieść ją na dowolnym serwerze i wyślij adres.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Advice</name>
    <message>
        <source>%1, supposed</source>
        <translation>%1, założenie</translation>
    </message>
    <message numerus="yes">
        <source>group %1, %n mine(s)</source>
        <translation>
            <numerusform>grupa %1, %n mina</numerusform>
            <numerusform>grupa %1, %n miny</numerusform>
            <numerusform>grupa %1, %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at least %n mine(s)</source>
        <translation>
            <numerusform>grupa %1, co najmniej %n mina</numerusform>
            <numerusform>grupa %1, co najmniej %n miny</numerusform>
            <numerusform>grupa %1, co najmniej %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at most %n mine(s)</source>
        <translation>
            <numerusform>grupa %1, najwyżej %n mina</numerusform>
            <numerusform>grupa %1, najwyżej %n miny</numerusform>
            <numerusform>grupa %1, najwyżej %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::AtariFaults</name>
    <message>
        <source>This is not an Atari program: it does not begin with $FF $FF.</source>
        <translation>To nie jest program na Atari: nie zaczyna się od $FF $FF.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment header at byte %1.</source>
        <translation>Plik jest ucięty: kończy się w nagłówku segmentu przy bajcie %1.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment for address %1, which begins at byte %2.</source>
        <translation>Plik jest ucięty: kończy się w segmencie dla adresu %1, który zaczyna się od bajtu %2.</translation>
    </message>
    <message>
        <source>The file is damaged: the segment for address %1, at byte %2, ends before it begins.</source>
        <translation>Plik jest uszkodzony: segment dla adresu %1, przy bajcie %2, kończy się przed swoim początkiem.</translation>
    </message>
    <message>
        <source>The program has no run address: the file sets none at %1.</source>
        <translation>Program nie ma adresu uruchomienia: plik nie ustawia go pod %1.</translation>
    </message>
    <message>
        <source>The program uses the undocumented opcode %1 at %2.</source>
        <translation>Program używa nieudokumentowanego rozkazu %1 pod adresem %2.</translation>
    </message>
    <message>
        <source>The program returns to DOS at %1. This Atari has no DOS.</source>
        <translation>Program wraca do DOS-u pod adresem %1. To Atari nie ma DOS-u.</translation>
    </message>
    <message>
        <source>The program reaches a BRK or empty memory at %1, from %2, and has set no vector at $FFFE. This Atari has no OS ROM to handle it.</source>
        <translation>Program trafia na BRK lub pustą pamięć pod adresem %1, spod %2, a nie ustawił wektora pod $FFFE. To Atari nie ma ROM-u z systemem, który by to obsłużył.</translation>
    </message>
    <message>
        <source>The program is interrupted at %1 and has set no NMI vector at $FFFA. This Atari has no OS ROM to handle it.</source>
        <translation>Program zostaje przerwany pod adresem %1, a nie ustawił wektora NMI pod $FFFA. To Atari nie ma ROM-u z systemem, który by to obsłużył.</translation>
    </message>
    <message>
        <source>This disk image has no program to boot.</source>
        <translation>Ten obraz dyskietki nie ma programu do uruchomienia.</translation>
    </message>
    <message>
        <source>The program calls the operating system at %1, from %2. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Program wywołuje system operacyjny pod adresem %1, spod %2. To Atari nie ma ROM-u z systemem; uruchom go w pełnym emulatorze.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s variable at %1. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Program liczy na zmienną systemu operacyjnego pod adresem %1. To Atari nie ma ROM-u systemu, więc uruchom go w pełnym emulatorze.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s font. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Program liczy na czcionkę systemu operacyjnego. To Atari nie ma ROM-u systemu, więc uruchom go w pełnym emulatorze.</translation>
    </message>
    <message>
        <source>The program counts on the operating system to set up its screen. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Program liczy na to, że system operacyjny przygotuje ekran. To Atari nie ma ROM-u systemu, więc uruchom go w pełnym emulatorze.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cards</name>
    <message>
        <source>by %1</source>
        <translation>autor: %1</translation>
    </message>
    <message>
        <source>To play, drop or paste this picture into Flag Day.</source>
        <translation>Aby zagrać, przeciągnij lub wklej ten obraz do Flag Day.</translation>
    </message>
    <message>
        <source>This board is too big for a QR code.

Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Ta plansza jest za duża na kod QR.

Wyślij kartę jako plik PNG: pomniejszona kopia się nie otworzy.</translation>
    </message>
    <message>
        <source>Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Wyślij kartę jako plik PNG: pomniejszona kopia się nie otworzy.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cells</name>
    <message>
        <source>up left %1</source>
        <translation>u góry z lewej %1</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>u góry %1</translation>
    </message>
    <message>
        <source>up right %1</source>
        <translation>u góry z prawej %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>z lewej %1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>z prawej %1</translation>
    </message>
    <message>
        <source>down left %1</source>
        <translation>u dołu z lewej %1</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>u dołu %1</translation>
    </message>
    <message>
        <source>down right %1</source>
        <translation>u dołu z prawej %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <extracomment>A number, and how many covered tiles it touches.</extracomment>
        <translation>%1 spośród %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Flagi</translation>
    </message>
    <message>
        <source>Red in sight</source>
        <translation>Widoczne czerwone</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Biały</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>That was a mine. It is flagged for you now, and you can play on.</source>
        <translation>To była mina. Ma już flagę i możesz grać dalej.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::DealErrors</name>
    <message>
        <source>Each side of the board must be from %1 to %2 tiles.</source>
        <translation>Każdy bok planszy musi mieć od %1 do %2 pól.</translation>
    </message>
    <message>
        <source>The board is too small for a mine and nine safe tiles.</source>
        <translation>Plansza jest za mała na minę i dziewięć bezpiecznych pól.</translation>
    </message>
    <message>
        <source>A board of this size takes from %1 to %2 mines.</source>
        <translation>Plansza tej wielkości mieści od %1 do %2 min.</translation>
    </message>
    <message>
        <source>The start tile is off the board.</source>
        <translation>Pole startowe leży poza planszą.</translation>
    </message>
    <message>
        <source>No board that needs no guess was found with this many mines.</source>
        <translation>Przy tylu minach nie znaleziono planszy bez zgadywania.</translation>
    </message>
    <message>
        <source>No board of that grade was found with this size and this many mines.</source>
        <translation>Nie znaleziono planszy tego stopnia przy tym rozmiarze i tylu minach.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::ExportErrors</name>
    <message>
        <source>This board is %1x%2, and an Atari program of this game holds at most %3x%4.</source>
        <translation>Ta plansza ma rozmiar %1x%2, a program tej gry na Atari mieści najwyżej %3x%4.</translation>
    </message>
    <message>
        <source>The Atari’s memory is full: board %1 and those after it are left out.</source>
        <translation>Pamięć Atari jest pełna: pominięto planszę %1 i następne.</translation>
    </message>
    <message>
        <source>Board %1 is left out. %2</source>
        <translation>Pominięto planszę %1. %2</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Exports</name>
    <message>
        <source>The title is dropped.</source>
        <translation>Tytuł zostaje pominięty.</translation>
    </message>
    <message>
        <source>The author is dropped.</source>
        <translation>Autor zostaje pominięty.</translation>
    </message>
    <message>
        <source>The start tile is dropped, so the first dig is a guess.</source>
        <translation>Pole startowe zostaje pominięte, więc pierwszy ruch to zgadywanie.</translation>
    </message>
    <message>
        <source>The board is too big for a QR code, so only the PNG file itself opens.</source>
        <translation>Plansza jest za duża na kod QR, więc otworzy się tylko oryginalny plik PNG.</translation>
    </message>
    <message>
        <source>The moves of the replay are dropped.</source>
        <translation>Ruchy z powtórki zostają pominięte.</translation>
    </message>
    <message>
        <source>This format holds only Sweeper boards.</source>
        <translation>Ten format mieści tylko plansze gry Sweeper.</translation>
    </message>
    <message>
        <source>This format holds one board, not a pack.</source>
        <translation>Ten format mieści jedną planszę, a nie pakiet.</translation>
    </message>
    <message>
        <source>These boards make a file of more than %1 MiB, which could not be opened again.</source>
        <translation>Te plansze dają plik większy niż %1 MiB, którego nie dałoby się ponownie otworzyć.</translation>
    </message>
    <message>
        <source>The note is dropped.</source>
        <translation>Notatka zostanie pominięta.</translation>
    </message>
    <message>
        <source>This format has no holes, so they become safe tiles.</source>
        <translation>Ten format nie ma dziur, więc staną się bezpiecznymi polami.</translation>
    </message>
    <message>
        <source>This format has no clues, so they are covered and the board may need a guess.</source>
        <translation>Ten format nie ma wskazówek, więc zostaną zakryte i może trzeba będzie zgadywać.</translation>
    </message>
    <message>
        <source>The moves that were undone are dropped.</source>
        <translation>Cofnięte ruchy zostają pominięte.</translation>
    </message>
    <message>
        <source>This format holds a replay, and this is only a board.</source>
        <translation>Ten format zawiera powtórkę, a to jest tylko plansza.</translation>
    </message>
    <message>
        <source>Other programs cannot play back a board with holes or clues.</source>
        <translation>Inne programy nie odtworzą planszy z dziurami ani odkrytymi polami.</translation>
    </message>
    <message>
        <source>This copy of Flag Day makes no QR codes, so only the PNG file itself opens.</source>
        <translation>Ta kopia Flag Day nie tworzy kodów QR, więc otworzy się tylko sam plik PNG.</translation>
    </message>
    <message>
        <source>This board is too big for one Discord message, which holds %L1 spoilers and %L2 characters. Send its share code or its card.</source>
        <translation>Ta plansza nie mieści się w jednej wiadomości Discorda (%L1 spoilerów i %L2 znaków). Wyślij jej kod lub kartę.</translation>
    </message>
    <message>
        <source>The pack’s title and its other details are dropped.</source>
        <translation>Tytuł i pozostałe dane pakietu zostają pominięte.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::FormatErrors</name>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Nie można otworzyć pliku: %1.</translation>
    </message>
    <message>
        <source>No such file, and not a share code, game ID or link: &quot;%1&quot;.</source>
        <translation>Nie ma takiego pliku i nie jest to kod planszy, identyfikator gry ani link: „%1”.</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>Dane wejściowe są puste.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>Dane wejściowe przekraczają limit %1 MiB.</translation>
    </message>
    <message>
        <source>This character is not in UTF-8. Save the file as UTF-8.</source>
        <translation>Ten znak nie jest w UTF-8. Zapisz plik jako UTF-8.</translation>
    </message>
    <message>
        <source>This is not a board in any format that Flag Day reads.</source>
        <translation>To nie jest plansza w żadnym formacie, który czyta Flag Day.</translation>
    </message>
    <message>
        <source>This needs a newer version of Flag Day.</source>
        <translation>Potrzebna jest nowsza wersja Flag Day.</translation>
    </message>
    <message numerus="yes">
        <source>A title or an author is limited to %n characters.</source>
        <translation>
            <numerusform>Tytuł i autor mogą mieć najwyżej po %n znaku.</numerusform>
            <numerusform>Tytuł i autor mogą mieć najwyżej po %n znaki.</numerusform>
            <numerusform>Tytuł i autor mogą mieć najwyżej po %n znaków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack is limited to %n boards.</source>
        <translation>
            <numerusform>Pakiet mieści najwyżej %n planszę.</numerusform>
            <numerusform>Pakiet mieści najwyżej %n plansze.</numerusform>
            <numerusform>Pakiet mieści najwyżej %n plansz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is larger than the limit of %n megapixels.</source>
        <translation>
            <numerusform>Obraz przekracza limit %n megapiksela.</numerusform>
            <numerusform>Obraz przekracza limit %n megapikseli.</numerusform>
            <numerusform>Obraz przekracza limit %n megapikseli.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Obraz jest uszkodzony lub ucięty.</translation>
    </message>
    <message>
        <source>The picture is not a board card, or its QR code can no longer be read.</source>
        <translation>Obraz nie jest kartą planszy albo jego kodu QR nie da się już odczytać.</translation>
    </message>
    <message>
        <source>The board has no mine.</source>
        <translation>Plansza nie ma żadnej miny.</translation>
    </message>
    <message>
        <source>The board has no safe tile.</source>
        <translation>Plansza nie ma bezpiecznego pola.</translation>
    </message>
    <message>
        <source>The start tile is on a mine or off the board.</source>
        <translation>Pole startowe leży na minie lub poza planszą.</translation>
    </message>
    <message>
        <source>The board has no grid.</source>
        <translation>Plansza nie ma siatki.</translation>
    </message>
    <message>
        <source>The character &quot;%1&quot; does not belong in this grid.</source>
        <translation>Znak „%1” nie pasuje do tej siatki.</translation>
    </message>
    <message>
        <source>This field holds more than one tile.</source>
        <translation>Ta komórka zawiera więcej niż jedno pole.</translation>
    </message>
    <message>
        <source>This field is empty; only a Sweeper grid may leave one so.</source>
        <translation>Ta komórka jest pusta; wolno tak tylko w siatce gry Sweeper.</translation>
    </message>
    <message>
        <source>This row is ragged: its length is %1 and should be %2.</source>
        <translation>Ten wiersz jest nierówny: ma długość %1, a powinien mieć %2.</translation>
    </message>
    <message>
        <source>This is a second start (@); a board has only one.</source>
        <translation>To drugi start (@); plansza ma tylko jeden.</translation>
    </message>
    <message>
        <source>A Red, White and Blue board needs a start: mark one square with @.</source>
        <translation>Plansza gry Red, White and Blue wymaga startu: oznacz jedno pole znakiem @.</translation>
    </message>
    <message>
        <source>This line could be a title or a row with a mistyped &quot;%1&quot;. Mend the row, or reword the title.</source>
        <translation>To może być tytuł albo wiersz siatki z literówką „%1”. Popraw wiersz lub zmień tytuł.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>Klucz „%1” nie jest tu znany.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>Klucz „%1” podano dwa razy.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; cannot have this value here.</source>
        <translation>Klucz „%1” nie może mieć tu takiej wartości.</translation>
    </message>
    <message>
        <source>The share code is damaged or incomplete. Copy it again.</source>
        <translation>Kod planszy jest uszkodzony lub niepełny. Skopiuj go ponownie.</translation>
    </message>
    <message>
        <source>This is not a Flag Day replay.</source>
        <translation>To nie jest powtórka z Flag Day.</translation>
    </message>
    <message>
        <source>This is not a move such as &quot;1520 dig 3,4&quot;.</source>
        <translation>To nie jest ruch w rodzaju „1520 dig 3,4”.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is not possible on its board.</source>
        <translation>Ruch %1 powtórki nie jest możliwy na jej planszy.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <translation>Dane %1 są uszkodzone lub ucięte.</translation>
    </message>
    <message>
        <source>The %1 data has the wrong length: %2 where %3 is needed.</source>
        <translation>Dane %1 mają złą długość: %2 zamiast %3.</translation>
    </message>
    <message>
        <source>Mine number %1 lies off the board.</source>
        <translation>Mina numer %1 leży poza planszą.</translation>
    </message>
    <message>
        <source>Mine number %1 is on a tile that is listed twice.</source>
        <translation>Mina numer %1 leży na polu podanym dwa razy.</translation>
    </message>
    <message>
        <source>The mine count is given as %1, but the board has %2.</source>
        <translation>Podana liczba min to %1, ale plansza ma ich %2.</translation>
    </message>
    <message>
        <source>This Tatham game holds only a random seed, not a layout. Open a tile in Mines, then copy the ID from Game &gt; Specific.</source>
        <translation>Ta gra Tathama zawiera tylko ziarno losowania, a nie układ min. Odkryj pole w Mines, a potem skopiuj identyfikator z Game &gt; Specific.</translation>
    </message>
    <message>
        <source>This is a saved game of &quot;%1&quot;, not of Mines.</source>
        <translation>To zapis gry „%1”, a nie Mines.</translation>
    </message>
    <message>
        <source>%1 replays are not supported. Convert the file to RAWVF first.</source>
        <translation>Powtórki %1 nie są obsługiwane. Najpierw przekonwertuj plik na RAWVF.</translation>
    </message>
    <message>
        <source>This is not a .mine position, whose first line is WIDTHxHEIGHTxMINES.</source>
        <translation>To nie jest pozycja .mine, której pierwszy wiersz ma postać SZEROKOŚĆxWYSOKOŚĆxMINY.</translation>
    </message>
    <message>
        <source>The position&apos;s height is given as %1, but it is %2.</source>
        <translation>Podana wysokość pozycji to %1, a w rzeczywistości wynosi %2.</translation>
    </message>
    <message>
        <source>The flags of this .mine position do not agree with its numbers.</source>
        <translation>Flagi w tej pozycji .mine nie zgadzają się z jej liczbami.</translation>
    </message>
    <message>
        <source>This .mine position is not a whole board: it places %1 of the mines, out of %2.</source>
        <translation>Ta pozycja .mine nie jest całą planszą: wskazuje tylko %1 z %2 min.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>Wiersz %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Nie można zapisać pliku: %1.</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>Przerwano odczyt.</translation>
    </message>
    <message>
        <source>A second board seems to begin here. Open one at a time.</source>
        <translation>Tu chyba zaczyna się druga plansza. Otwieraj je po kolei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a size, but the grid is %2x%3 with a mine count of %4.</source>
        <translation>„%1” wygląda na rozmiar, ale siatka ma wymiary %2x%3, a liczba min to %4.</translation>
    </message>
    <message>
        <source>Spaces seem to stand for safe tiles, but do not show where the board ends. Type a dot for each.</source>
        <translation>Spacje zdają się oznaczać bezpieczne pola, ale nie widać, gdzie kończy się plansza. Wpisz kropkę za każde z nich.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 of the board shows %3, but the mines around it make %4. The digit was ignored.</source>
        <translation>Pole w wierszu %1, kolumnie %2 pokazuje %3, ale miny wokół dają %4. Cyfrę pominięto.</translation>
    </message>
    <message>
        <source>Spaces may stand for safe tiles here, so the board&apos;s edges are a guess. Check its size.</source>
        <translation>Spacje mogą tu oznaczać bezpieczne pola, więc brzegi planszy są odgadnięte. Sprawdź jej rozmiar.</translation>
    </message>
    <message>
        <source>Share code %1 of %2 (%3...) is damaged or from a newer version, and was left out.</source>
        <translation>Kod %1 z %2 (%3...) jest uszkodzony lub pochodzi z nowszej wersji i został pominięty.</translation>
    </message>
    <message>
        <source>Link or game ID %1 of %2 (%3...) holds no whole board, and was left out.</source>
        <translation>Link lub identyfikator %1 z %2 (%3...) nie zawiera całej planszy i został pominięty.</translation>
    </message>
    <message numerus="yes">
        <source>A note is limited to %n characters.</source>
        <translation>
            <numerusform>Notatka może mieć najwyżej %n znak.</numerusform>
            <numerusform>Notatka może mieć najwyżej %n znaki.</numerusform>
            <numerusform>Notatka może mieć najwyżej %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue must be a safe tile, not a mine or a hole.</source>
        <translation>Wskazówka musi być bezpiecznym polem, a nie miną ani dziurą.</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Wskazówki odkrywają całą planszę, więc nie ma czego kopać.</translation>
    </message>
    <message>
        <source>The grid under &quot;shown:&quot; needs a # or a . for each tile of the board.</source>
        <translation>Siatka pod „shown:” wymaga znaku # lub . dla każdego pola planszy.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG or BMP picture.</source>
        <translation>To nie jest obrazek PNG, JPEG ani BMP.</translation>
    </message>
    <message>
        <source>Under the classic rules this replay does not end as its file says. It is shown as they play it.</source>
        <translation>Według klasycznych zasad ta powtórka nie kończy się tak, jak podaje plik. Jest pokazana według tych zasad.</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without QR codes, so it opens a card only as the PNG file that was saved. Ask for that file, or for the share code.</source>
        <translation>Tę kopię Flag Day zbudowano bez kodów QR, więc otwiera kartę tylko jako zapisany plik PNG. Poproś o ten plik albo o kod.</translation>
    </message>
    <message>
        <source>This picture is in the %1 format, and cards are read from PNG and JPEG. Save it as one of those, or paste a screenshot of it.</source>
        <translation>Ten obraz ma format %1, a karty są czytane z PNG i JPEG. Zapisz go w jednym z nich albo wklej zrzut ekranu.</translation>
    </message>
    <message numerus="yes">
        <source>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</source>
        <translation>
            <numerusform>Ten JPEG ma ponad %n przebieg i czytałby się za długo. Zapisz go jako zwykły JPEG lub PNG.</numerusform>
            <numerusform>Ten JPEG ma ponad %n przebiegi i czytałby się za długo. Zapisz go jako zwykły JPEG lub PNG.</numerusform>
            <numerusform>Ten JPEG ma ponad %n przebiegów i czytałby się za długo. Zapisz go jako zwykły JPEG lub PNG.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear what belongs to the board. Lines in doubt: %1. Remove what is no part of it, and mend any wrong digit.</source>
        <translation>Nie wiadomo, co należy do planszy. Wątpliwe wiersze: %1. Usuń to, co do niej nie należy, i popraw błędne cyfry.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is later than its &quot;elapsed-ms&quot;.</source>
        <translation>Ruch %1 powtórki jest późniejszy niż jej &quot;elapsed-ms&quot;.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is earlier than the move before it.</source>
        <translation>Ruch %1 powtórki jest wcześniejszy niż poprzedni.</translation>
    </message>
    <message>
        <source>A puzz.link link holds the clues of a puzzle and no layout of mines, so Flag Day cannot open it.</source>
        <translation>Link puzz.link zawiera wskazówki łamigłówki, ale nie układ min, więc Flag Day go nie otworzy.</translation>
    </message>
    <message>
        <source>This is a Hexcells level. Its tiles are hexagons, and Flag Day plays only squares.</source>
        <translation>To poziom Hexcells. Jego pola to sześciokąty, a Flag Day obsługuje tylko kwadraty.</translation>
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
        <translation>Gra poddana</translation>
    </message>
    <message>
        <source>Boom! That was a mine</source>
        <translation>Bum! To była mina</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Progress</name>
    <message>
        <source>flip</source>
        <translation>odwróć</translation>
    </message>
    <message>
        <source>right</source>
        <translation>w prawo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>w lewo</translation>
    </message>
    <message>
        <source>down</source>
        <translation>w dół</translation>
    </message>
    <message>
        <source>up</source>
        <translation>w górę</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 z %n gwiazdki</numerusform>
            <numerusform>%1 z %n gwiazdek</numerusform>
            <numerusform>%1 z %n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>Plansza dnia %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Seria: %n dzień</numerusform>
            <numerusform>Seria: %n dni</numerusform>
            <numerusform>Seria: %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Łamigłówka dnia %1</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reading</name>
    <message>
        <source>blank</source>
        <translation>puste</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n time(s)</source>
        <extracomment>Such as &quot;covered 3 times&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n raz</numerusform>
            <numerusform>%1 %n razy</numerusform>
            <numerusform>%1 %n razy</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Wiersz %1: %2.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Górny brzeg.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Dolny brzeg.</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Lewy brzeg.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Prawy brzeg.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n hole(s).</source>
        <translation>
            <numerusform>Nad %n dziurą.</numerusform>
            <numerusform>Nad %n dziurami.</numerusform>
            <numerusform>Nad %n dziurami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not dug: it has a flag.</source>
        <translation>Nie odkryto: ma flagę.</translation>
    </message>
    <message>
        <source>Nothing is left to dig round it.</source>
        <translation>Wokół nie ma już nic do odkrycia.</translation>
    </message>
    <message numerus="yes">
        <source>Not dug: this %1 has %n flag(s) round it.</source>
        <translation>
            <numerusform>Nie odkryto: ta %1 ma wokół %n flagę.</numerusform>
            <numerusform>Nie odkryto: ta %1 ma wokół %n flagi.</numerusform>
            <numerusform>Nie odkryto: ta %1 ma wokół %n flag.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reviews</name>
    <message>
        <source>Bad luck: the first dig had a mine chance of %1%.</source>
        <translation>Pech: pierwsze pole miało %1% szans na minę.</translation>
    </message>
    <message>
        <source>A forced guess: no tile was safe, and this one had a mine chance of %1%.</source>
        <translation>Wymuszony strzał: żadne pole nie było bezpieczne, a to miało %1% szans na minę.</translation>
    </message>
    <message>
        <source>A needless guess: this tile had a mine chance of %1%, while another was safe.</source>
        <translation>Zbędny strzał: to pole miało %1% szans na minę, a inne było bezpieczne.</translation>
    </message>
    <message>
        <source>A blunder: the numbers proved that this tile was a mine.</source>
        <translation>Błąd: liczby dowodziły, że to pole jest miną.</translation>
    </message>
    <message>
        <source>This dig was too tangled to judge.</source>
        <translation>Ten ruch był zbyt zawiły, by go ocenić.</translation>
    </message>
    <message>
        <source>No guesses: every dig was certain.</source>
        <translation>Bez strzałów: każdy ruch był pewny.</translation>
    </message>
    <message>
        <source>Some digs were too tangled to judge.</source>
        <translation>Niektóre ruchy były zbyt zawiłe, by je ocenić.</translation>
    </message>
    <message numerus="yes">
        <source>Survived %n forced guess(es).</source>
        <translation>
            <numerusform>Przetrwano %n wymuszony strzał.</numerusform>
            <numerusform>Przetrwano %n wymuszone strzały.</numerusform>
            <numerusform>Przetrwano %n wymuszonych strzałów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survived %n guess(es), %1 needless.</source>
        <translation>
            <numerusform>Przetrwano %n strzał; zbędnych: %1.</numerusform>
            <numerusform>Przetrwano %n strzały; zbędnych: %1.</numerusform>
            <numerusform>Przetrwano %n strzałów; zbędnych: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Poddanie</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>3BV %1</source>
        <translation>3BV %1</translation>
    </message>
    <message>
        <source>3BV %1 of %2</source>
        <translation>3BV %1 z %2</translation>
    </message>
    <message>
        <source>%L1 3BV/s</source>
        <translation>%L1 3BV/s</translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n kliknięcie</numerusform>
            <numerusform>%n kliknięcia</numerusform>
            <numerusform>%n kliknięć</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1% wydajności</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Bez flag</translation>
    </message>
    <message>
        <source>On pace for %1</source>
        <translation>Tempo na %1</translation>
    </message>
    <message>
        <source>%1 under your best</source>
        <translation>%1 lepiej od rekordu</translation>
    </message>
    <message>
        <source>%1 over your best</source>
        <translation>%1 gorzej od rekordu</translation>
    </message>
    <message>
        <source>A pause of %1 before this move.</source>
        <translation>Przerwa %1 przed tym ruchem.</translation>
    </message>
    <message numerus="yes">
        <source>This move made the shortest win %n move(s) longer.</source>
        <translation>
            <numerusform>Ten ruch wydłużył najkrótszą wygraną o %n ruch.</numerusform>
            <numerusform>Ten ruch wydłużył najkrótszą wygraną o %n ruchy.</numerusform>
            <numerusform>Ten ruch wydłużył najkrótszą wygraną o %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%; the safest tile had %2%.</source>
        <translation>Wymuszone zgadywanie z ryzykiem miny %1%; najbezpieczniejsze pole miało %2%.</translation>
    </message>
    <message>
        <source>A blunder: a wrong flag made the chord dig a tile that the numbers proved to be a mine.</source>
        <translation>Błąd: przez złą flagę odkryto dookoła pole, które według liczb było miną.</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord, %4 wasted</source>
        <translation>Kliknięcia: %1 lewe, %2 prawe, %3 akordy, %4 zbędne</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Jak to się kończy</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) was/were dug and taken back.</source>
        <translation>
            <numerusform>Odkryto i cofnięto %n minę.</numerusform>
            <numerusform>Odkryto i cofnięto %n miny.</numerusform>
            <numerusform>Odkryto i cofnięto %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess: digging this tile wins %1% of games, and digging the marked one wins %2%.</source>
        <translation>Trzeba było zgadywać: to pole wygrywa %1% gier, a zaznaczone %2%.</translation>
    </message>
    <message>
        <source>A forced guess, and the best one: it wins %1% of games, and no tile wins more.</source>
        <translation>Trzeba było zgadywać i był to najlepszy wybór: wygrywa %1% gier, a żadne pole więcej.</translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%. The marked tile was better, with only %2%.</source>
        <translation>Trzeba było zgadywać, przy %1% szans na minę. Zaznaczone pole było lepsze: tylko %2%.</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Jedna liczba</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie liczby</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Kilka liczb</translation>
    </message>
    <message>
        <source>Supposing</source>
        <translation>Zakładanie</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Liczba min</translation>
    </message>
</context>
<context>
    <name>flagday::wording::RwbWords</name>
    <message>
        <source>Walk every red square blue.</source>
        <translation>Przedepcz czerwone pola na niebiesko.</translation>
    </message>
    <message>
        <source>By Heidi Brumbaugh, in Antic magazine, July 1987.</source>
        <translation>Heidi Brumbaugh, magazyn Antic, lipiec 1987.</translation>
    </message>
    <message>
        <source>Every board can be won.</source>
        <translation>Każdą planszę da się wygrać.</translation>
    </message>
    <message>
        <source>Warning: it may be impossible. Flips skip white squares.</source>
        <translation>Uwaga: bywa nie do wygrania. Białe pola się nie odwracają.</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Każde pole jest czerwone lub niebieskie, ale pozostaje białe, dopóki go nie sprawdzisz.</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Wejdź na czerwone pole, a zrobi się niebieskie. Gdy czerwone znikną, wygrywasz.</translation>
    </message>
    <message>
        <source>You cannot step on blue. Bumping into it costs no move.</source>
        <translation>Na niebieskie nie wejdziesz. Zderzenie z nim nie kosztuje ruchu.</translation>
    </message>
    <message>
        <source>Hemmed in? Flip: red and blue swap everywhere but under you.</source>
        <translation>Nie masz wyjścia? Odwróć: czerwone i niebieskie zamienią się wszędzie, tylko nie pod tobą.</translation>
    </message>
    <message>
        <source>Right-click: flip</source>
        <translation>Prawy klik: odwróć</translation>
    </message>
    <message>
        <source>%1 or %2: flip</source>
        <translation>%1 lub %2: odwróć</translation>
    </message>
    <message>
        <source>Stick: step</source>
        <translation>Drążek: krok</translation>
    </message>
    <message>
        <source>Button: flip</source>
        <translation>Przycisk: odwróć</translation>
    </message>
    <message>
        <source>Hold and push up: give up</source>
        <translation>Trzymaj + w górę: poddaj się</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Trzymaj przycisk: menu</translation>
    </message>
    <message>
        <source>Push to try a square, and fire to flip. To give up, hold fire and push up.</source>
        <translation>Wychyl drążek, by sprawdzić pole; Fire odwraca kolory. Aby się poddać, trzymaj Fire i pchnij w górę.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>All blue. You won!</source>
        <translation>Sam błękit. Wygrywasz!</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwone</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieskie</translation>
    </message>
    <message>
        <source>The size of a Red, White and Blue board must be from %1x%1 to %2x%2.</source>
        <translation>Plansza gry Red, White and Blue musi mieć rozmiar od %1x%1 do %2x%2.</translation>
    </message>
    <message>
        <source>Click a square: step</source>
        <translation>Klik na polu: krok</translation>
    </message>
    <message>
        <source>%1: step</source>
        <translation>%1: krok</translation>
    </message>
    <message>
        <source>Every colour is shown. Find the shortest win.</source>
        <translation>Widać wszystkie kolory. Znajdź najkrótszą wygraną.</translation>
    </message>
    <message>
        <source>Always winnable</source>
        <translation>Zawsze do wygrania</translation>
    </message>
    <message>
        <source>As in 1987</source>
        <translation>Jak w 1987</translation>
    </message>
    <message>
        <source>All colours shown</source>
        <translation>Wszystkie kolory widoczne</translation>
    </message>
</context>
<context>
    <name>flagday::wording::StoreProblems</name>
    <message>
        <source>%1 is damaged and could not be set aside. You can play on, but scores and games may not be saved.</source>
        <translation>Plik %1 jest uszkodzony i nie udało się go odłożyć. Możesz grać dalej, ale wyniki i gry mogą się nie zapisywać.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer Flag Day and has been left alone. You can play on, but nothing will be kept after you quit.</source>
        <translation>Plik %1 należy do nowszej wersji Flag Day i pozostał nietknięty. Możesz grać dalej, ale po wyjściu nic się nie zachowa.</translation>
    </message>
    <message>
        <source>%1 cannot be written to. You can play on, but scores and games are not being saved.</source>
        <translation>Nie można zapisywać w %1. Możesz grać dalej, ale wyniki i gry nie są zapisywane.</translation>
    </message>
    <message>
        <source>Another program has locked %1. You can play on, and saving will resume when it lets go.</source>
        <translation>Inny program zablokował plik %1. Możesz grać dalej, a zapisywanie wróci, gdy go zwolni.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards was damaged. It is kept as %1.</source>
        <translation>Plik z wynikami, zapisanymi grami i planszami był uszkodzony. Zachowano go jako %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. You can play on, and saving will resume when there is room.</source>
        <translation>Dysk z plikiem %1 jest pełny. Możesz grać dalej; zapis zostanie wznowiony, gdy zwolni się miejsce.</translation>
    </message>
    <message>
        <source>%1 could not be read or written; the disk may be full or failing. You can play on, and saving will resume when it can.</source>
        <translation>Nie udało się odczytać lub zapisać pliku %1; dysk może być pełny lub uszkodzony. Możesz grać dalej; zapis zostanie wznowiony, gdy to będzie możliwe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln plansza</numerusform>
            <numerusform>%Ln plansze</numerusform>
            <numerusform>%Ln plansz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln szkic</numerusform>
            <numerusform>%Ln szkice</numerusform>
            <numerusform>%Ln szkiców</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln wynik</numerusform>
            <numerusform>%Ln wyniki</numerusform>
            <numerusform>%Ln wyników</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln niedokończona gra</numerusform>
            <numerusform>%Ln niedokończone gry</numerusform>
            <numerusform>%Ln niedokończonych gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Nic nie przepadło.</translation>
    </message>
    <message>
        <source>Among the lost boards: %1.</source>
        <translation>Wśród utraconych plansz: %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards has been replaced since Flag Day last ended unexpectedly. The last changes to the old file do not fit the new one, and are kept apart as %1.</source>
        <translation>Plik wyników, gier i plansz został podmieniony od ostatniej awarii Flag Day. Ostatnie zmiany starego pliku nie pasują do nowego i są zachowane osobno jako %1.</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>plansze</translation>
    </message>
    <message>
        <source>earlier versions of boards</source>
        <translation>wcześniejsze wersje plansz</translation>
    </message>
    <message>
        <source>drafts</source>
        <translation>szkice</translation>
    </message>
    <message>
        <source>packs</source>
        <translation>pakiety</translation>
    </message>
    <message>
        <source>results</source>
        <translation>wyniki</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>powtórki</translation>
    </message>
    <message>
        <source>unfinished games</source>
        <translation>niedokończone gry</translation>
    </message>
    <message>
        <source>stars, streaks and solved marks</source>
        <translation>gwiazdki, serie i oznaczenia rozwiązania</translation>
    </message>
    <message>
        <source>other details, such as where boards were opened from</source>
        <translation>inne dane, np. skąd otwarto plansze</translation>
    </message>
    <message>
        <source>Nothing in it could be read, so all is as it was in the backup of %1. What you added or changed since is missing, and what you deleted since has returned.</source>
        <translation>Niczego nie dało się odczytać, więc wszystko jest jak w kopii z %1. Brakuje późniejszych zmian, a to, co usunięto, wróciło.</translation>
    </message>
    <message>
        <source>Nothing in it could be read and there is no backup, so a new one has been started.</source>
        <translation>Niczego nie dało się odczytać i nie ma kopii, więc założono nowy plik.</translation>
    </message>
    <message>
        <source>These could not all be read: %1.</source>
        <translation>Nie dało się w pełni odczytać: %1.</translation>
    </message>
    <message>
        <source>The gaps were filled from the backup of %1. Among these, what you added or changed since may be missing, and what you deleted may have returned.</source>
        <translation>Luki uzupełniono z kopii z %1. Może tam brakować późniejszych zmian, a to, co usunięto, mogło wrócić.</translation>
    </message>
    <message>
        <source>There is no backup to fill the gaps. Among these, some may be missing, and what you deleted may have returned.</source>
        <translation>Nie ma kopii, by uzupełnić luki. Czegoś może tam brakować, a to, co usunięto, mogło wrócić.</translation>
    </message>
    <message>
        <source>You now have %1.</source>
        <translation>Masz teraz: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Nie można odczytać %1.</translation>
    </message>
    <message>
        <source>%1 is not a Flag Day backup.</source>
        <translation>%1 nie jest kopią Flag Day.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged or incomplete.</source>
        <translation>Kopia %1 jest uszkodzona lub niepełna.</translation>
    </message>
    <message>
        <source>The backup %1 needs a newer Flag Day.</source>
        <translation>Kopia %1 wymaga nowszego Flag Day.</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>Nie można zapisać w %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards is damaged.</source>
        <translation>Plik wyników, gier i plansz jest uszkodzony.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards cannot be read or written now.</source>
        <translation>Pliku wyników, gier i plansz nie można teraz odczytać ani zapisać.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln pakiet</numerusform>
            <numerusform>%Ln pakiety</numerusform>
            <numerusform>%Ln pakietów</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before an upgrade</source>
        <translation>%1, przed aktualizacją</translation>
    </message>
    <message>
        <source>%1, before a restore</source>
        <translation>%1, przed przywróceniem</translation>
    </message>
</context>
<context>
    <name>flagday::wording::SweeperWords</name>
    <message>
        <source>Clean the floor and miss the mines.</source>
        <translation>Zamieć podłogę i omiń miny.</translation>
    </message>
    <message>
        <source>By Víctor Parada, for the BASIC 10-liner contest of 2023.</source>
        <translation>Víctor Parada, na konkurs BASIC 10-liner w 2023 roku.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mina</numerusform>
            <numerusform>%1, %n miny</numerusform>
            <numerusform>%1, %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Atari rules</source>
        <translation>Zasady Atari</translation>
    </message>
    <message>
        <source>Modern, no guessing</source>
        <translation>Nowe, bez zgadywania</translation>
    </message>
    <message>
        <source>Modern, random</source>
        <translation>Nowe, losowo</translation>
    </message>
    <message>
        <source>No safe first dig and no chords, and flags do not protect.</source>
        <translation>Bez pewnego startu i kopania wokół liczb; flagi nie chronią.</translation>
    </message>
    <message>
        <source>Logic alone clears every board.</source>
        <translation>Do każdej planszy wystarczy logika.</translation>
    </message>
    <message>
        <source>A safe start, but you may have to guess.</source>
        <translation>Bezpieczny start, ale czasem trzeba zgadywać.</translation>
    </message>
    <message>
        <source>Dig every tile that hides no mine, and you win.</source>
        <translation>Odkop wszystkie pola bez min, a wygrasz.</translation>
    </message>
    <message>
        <source>A number tells how many of the eight tiles round it hide mines.</source>
        <translation>Liczba mówi, ile z ośmiu pól dookoła kryje miny.</translation>
    </message>
    <message>
        <source>Flag the mines you are sure of. Under Modern rules, choosing a number that has all its flags digs the rest round it.</source>
        <translation>Oznacz flagami pewne miny. W nowych zasadach wybranie liczby z kompletem flag odkopuje resztę pól wokół niej.</translation>
    </message>
    <message>
        <source>%1: dig</source>
        <translation>%1: kop</translation>
    </message>
    <message>
        <source>%1: flag</source>
        <translation>%1: flaga</translation>
    </message>
    <message>
        <source>Stick: move</source>
        <translation>Drążek: ruch</translation>
    </message>
    <message>
        <source>Button: dig</source>
        <translation>Przycisk: kop</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Trzymaj przycisk: menu</translation>
    </message>
    <message>
        <source>Push to move, and fire to dig. For a flag, hold fire, push until the flag shows, and let go.</source>
        <translation>Wychyl drążek, by się ruszyć; Fire kopie. Aby postawić flagę, trzymaj Fire, wychylaj, aż się pokaże, i puść.</translation>
    </message>
    <message>
        <source>To clean</source>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>All clean. You won!</source>
        <translation>Czysto. Wygrywasz!</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Bez miny</translation>
    </message>
    <message>
        <source>The size of a Sweeper board must be from %1x%1 to %2x%2.</source>
        <translation>Plansza gry Sweeper musi mieć rozmiar od %1x%1 do %2x%2.</translation>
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
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Prawy klik</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klik</translation>
    </message>
    <message>
        <source>%1 or long press: flag</source>
        <translation>%1 lub przytrzymanie: flaga</translation>
    </message>
    <message>
        <source>%1 on a number: dig round it</source>
        <translation>%1 na liczbie: kop wokół</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: ruch</translation>
    </message>
    <message>
        <source>Hold and push: pick broom or flag</source>
        <translation>Przytrzymaj i pchnij: miotła lub flaga</translation>
    </message>
    <message>
        <source>No guessing, grade %1</source>
        <translation>Bez zgadywania, stopień %1</translation>
    </message>
    <message>
        <source>Dig a mine, and a race is lost. In a puzzle it is only a slip, which costs stars.</source>
        <translation>Odkryj minę, a wyścig jest przegrany. W łamigłówce to tylko wpadka, która kosztuje gwiazdki.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Verdicts</name>
    <message>
        <source>This board can be won, and no move can spoil it.</source>
        <translation>Tę planszę da się wygrać i żaden ruch tego nie zepsuje.</translation>
    </message>
    <message>
        <source>This board can be won, but where only shown squares flip, trying a hidden one can spoil a game.</source>
        <translation>Tę planszę da się wygrać, ale gdy odwracają się tylko odkryte pola, sprawdzenie zakrytego może zepsuć grę.</translation>
    </message>
    <message numerus="yes">
        <source>This board cannot be won. To mend it, change the colour of %n of the marked squares.</source>
        <translation>
            <numerusform>Tej planszy nie da się wygrać. Aby ją naprawić, zmień kolor %n z oznaczonych pól.</numerusform>
            <numerusform>Tej planszy nie da się wygrać. Aby ją naprawić, zmień kolor %n z oznaczonych pól.</numerusform>
            <numerusform>Tej planszy nie da się wygrać. Aby ją naprawić, zmień kolor %n z oznaczonych pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Logic gets stuck at the marked tiles, with %n safe tile(s) to go.</source>
        <translation>
            <numerusform>Logika utyka na oznaczonych polach; zostaje %n bezpieczne pole.</numerusform>
            <numerusform>Logika utyka na oznaczonych polach; zostają %n bezpieczne pola.</numerusform>
            <numerusform>Logika utyka na oznaczonych polach; zostaje %n bezpiecznych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would take too long to tell whether this board needs a guess.</source>
        <translation>Ustalenie, czy ta plansza wymaga zgadywania, trwałoby zbyt długo.</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Jeszcze niegotowa</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Uczciwa</translation>
    </message>
    <message>
        <source>Needs luck</source>
        <translation>Wymaga szczęścia</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nie do wygrania</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>Trzeba zgadywać</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message numerus="yes">
        <source>Its 3BV is %1, with %n opening(s).</source>
        <translation>
            <numerusform>Ma 3BV równe %1 i %n pusty obszar.</numerusform>
            <numerusform>Ma 3BV równe %1 i %n puste obszary.</numerusform>
            <numerusform>Ma 3BV równe %1 i %n pustych obszarów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board needs a start.</source>
        <translation>Plansza potrzebuje startu.</translation>
    </message>
    <message>
        <source>The board needs at least one red square.</source>
        <translation>Plansza potrzebuje co najmniej jednego czerwonego pola.</translation>
    </message>
    <message>
        <source>The board needs at least one mine.</source>
        <translation>Plansza potrzebuje co najmniej jednej miny.</translation>
    </message>
    <message>
        <source>The board needs at least one safe tile.</source>
        <translation>Plansza potrzebuje co najmniej jednego bezpiecznego pola.</translation>
    </message>
    <message>
        <source>The start is on a mine.</source>
        <translation>Start leży na minie.</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n marked tile(s).</source>
        <translation>
            <numerusform>To zmieni %n oznaczone pole.</numerusform>
            <numerusform>To zmieni %n oznaczone pola.</numerusform>
            <numerusform>To zmieni %n oznaczonych pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start goes to column %1, row %2.</source>
        <translation>Start trafi do kolumny %1, wiersza %2.</translation>
    </message>
    <message>
        <source>Hidden squares will flip too.</source>
        <translation>Zakryte pola też będą się odwracać.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>Nic nie trzeba zmieniać.</translation>
    </message>
    <message>
        <source>Draw more of the board first.</source>
        <translation>Najpierw narysuj więcej planszy.</translation>
    </message>
    <message>
        <source>No start makes this board fair.</source>
        <translation>Żaden start nie uczyni tej planszy uczciwą.</translation>
    </message>
    <message>
        <source>The search ended without finding a way.</source>
        <translation>Szukanie nie przyniosło rozwiązania.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Odkryte</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Zakryte</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the tile where play begins</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Wskazówki odkrywają całą planszę, więc nie ma czego kopać.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Dziura</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Wskazówka</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Trudna</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Piekielna</translation>
    </message>
    <message>
        <source>Logic alone clears this board.</source>
        <translation>Sama logika wystarczy, by oczyścić tę planszę.</translation>
    </message>
    <message>
        <source>Place a start or a clue to see whether the board needs a guess.</source>
        <translation>Umieść start lub wskazówkę, aby sprawdzić, czy trzeba zgadywać.</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <translation>Trudność: %1.</translation>
    </message>
    <message>
        <source>Hardest step: %1.</source>
        <translation>Najtrudniejszy krok: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mine(s).</source>
        <translation>
            <numerusform>Ma %n minę.</numerusform>
            <numerusform>Ma %n miny.</numerusform>
            <numerusform>Ma %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n clue(s).</source>
        <translation>
            <numerusform>To dodaje %n wskazówkę.</numerusform>
            <numerusform>To dodaje %n wskazówki.</numerusform>
            <numerusform>To dodaje %n wskazówek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n clue(s) away.</source>
        <translation>
            <numerusform>To usuwa %n wskazówkę.</numerusform>
            <numerusform>To usuwa %n wskazówki.</numerusform>
            <numerusform>To usuwa %n wskazówek.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues take the place of the start.</source>
        <translation>Wskazówki zastępują start.</translation>
    </message>
    <message>
        <source>The hardest that was found is %1.</source>
        <translation>Najwyższa znaleziona trudność: %1.</translation>
    </message>
    <message>
        <source>There was no time to try each clue, so more may be spare.</source>
        <translation>Zabrakło czasu na sprawdzenie każdej wskazówki, więc zbędnych może być więcej.</translation>
    </message>
    <message>
        <source>opens by itself</source>
        <translation>odkrywa się samo</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>jedna liczba</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>dwie liczby</translation>
    </message>
    <message>
        <source>all mines found</source>
        <translation>wszystkie miny znalezione</translation>
    </message>
    <message>
        <source>several numbers</source>
        <translation>kilka liczb</translation>
    </message>
    <message>
        <source>the mine count</source>
        <translation>liczba min</translation>
    </message>
    <message>
        <source>Open from the beginning</source>
        <translation>Odkryte od początku</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>One number at a time is always enough.</source>
        <translation>Zawsze wystarcza jedna liczba naraz.</translation>
    </message>
    <message>
        <source>Some steps take three numbers or more together.</source>
        <translation>Niektóre kroki łączą trzy lub więcej liczb.</translation>
    </message>
    <message>
        <source>Some steps also need the count of the mines that are left.</source>
        <translation>Niektóre kroki wymagają też liczby pozostałych min.</translation>
    </message>
    <message>
        <source>Par is being worked out…</source>
        <translation>Obliczanie normy…</translation>
    </message>
    <message>
        <source>No other choice of clues was found.</source>
        <translation>Nie znaleziono innego wyboru wskazówek.</translation>
    </message>
    <message>
        <source>Some steps compare two numbers, or notice that no mines are left.</source>
        <translation>Niektóre kroki porównują dwie liczby lub korzystają z tego, że nie została już żadna mina.</translation>
    </message>
</context>
</TS>
