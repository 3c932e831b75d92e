<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Advice</name>
    <message>
        <source>Look at %1.</source>
        <translation>Regardez %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 est %2.</translation>
    </message>
    <message>
        <source>Would be mines: %1.</source>
        <translation>Seraient des mines&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Would be safe: %1.</source>
        <translation>Seraient sûres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mines: %1.</source>
        <translation>Mines : %1.</translation>
    </message>
    <message>
        <source>Go for %1.</source>
        <translation>Visez %1.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), the shortest possible.</source>
        <translation>
            <numerusform>Le par est de %n coup, le minimum possible.</numerusform>
            <numerusform>Le par est de %n coups, le minimum possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s); a shorter win may exist.</source>
        <translation>
            <numerusform>Le par est de %n coup&#xa0;; il y a peut-être plus court.</numerusform>
            <numerusform>Le par est de %n coups&#xa0;; il y a peut-être plus court.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), for a strong player who sees only what you see.</source>
        <translation>
            <numerusform>Le par est de %n coup, pour un bon joueur qui ne voit que ce que vous voyez.</numerusform>
            <numerusform>Le par est de %n coups, pour un bon joueur qui ne voit que ce que vous voyez.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board could not be won.</source>
        <translation>Ce plateau était impossible à gagner.</translation>
    </message>
    <message>
        <source>There is no par: this board takes luck, and our own player lost it.</source>
        <translation>Il n’y a pas de par&#xa0;: ce plateau demande de la chance, et notre propre joueur l’a perdu.</translation>
    </message>
    <message>
        <source>Win without a hint for more stars.</source>
        <translation>Gagnez sans indice pour plus d’étoiles.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for two stars.</source>
        <translation>
            <numerusform>Gagnez en %n coup pour deux étoiles.</numerusform>
            <numerusform>Gagnez en %n coups pour deux étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat par by %n move(s)!</source>
        <translation>
            <numerusform>Vous battez le par de %n coup&#xa0;!</numerusform>
            <numerusform>Vous battez le par de %n coups&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>C’est le par.</translation>
    </message>
    <message numerus="yes">
        <source>Save %n move(s) for the third star.</source>
        <translation>
            <numerusform>Économisez %n coup pour la troisième étoile.</numerusform>
            <numerusform>Économisez %n coups pour la troisième étoile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n faux pas</numerusform>
            <numerusform>%n faux pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n pari</numerusform>
            <numerusform>%n paris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>No slip, guess or hint.</source>
        <translation>Ni faux pas, ni pari, ni indice.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 et %2.</translation>
    </message>
    <message>
        <source>%1, %2 and %3.</source>
        <translation>%1, %2 et %3.</translation>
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
        <translation>Tranche gauche</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Tranche droite</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Gâchette gauche</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Gâchette droite</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>Clic stick gauche</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>Clic stick droit</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Croix haut</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Croix bas</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Croix gauche</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Croix droite</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Bouton %1</translation>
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
        <translation>peut-être une mine</translation>
    </message>
    <message>
        <source>maybe safe</source>
        <translation>peut-être sûre</translation>
    </message>
    <message>
        <source>on a mine that was dug</source>
        <translation>sur une mine creusée</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>impossible</translation>
    </message>
    <message>
        <source>That breaks the number at %1.</source>
        <translation>Cela rend impossible le chiffre en %1.</translation>
    </message>
    <message>
        <source>Holding the broom.</source>
        <translation>Vous tenez le balai.</translation>
    </message>
    <message>
        <source>Holding a flag.</source>
        <translation>Vous tenez un drapeau.</translation>
    </message>
    <message>
        <source>Holding a plain tile.</source>
        <translation>Vous tenez une case vierge.</translation>
    </message>
    <message>
        <source>Up %1, down %2, left %3, right %4.</source>
        <translation>En haut %1, en bas %2, à gauche %3, à droite %4.</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>bord</translation>
    </message>
    <message>
        <source>Around it: %1 covered, %2 flagged.</source>
        <translation>Autour&#xa0;: %1 à découvrir, %2 sous drapeau.</translation>
    </message>
    <message numerus="yes">
        <source>It needs %n more mine(s).</source>
        <translation>
            <numerusform>Il lui faut encore %n mine.</numerusform>
            <numerusform>Il lui faut encore %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>no mines near</source>
        <translation>aucune mine voisine</translation>
    </message>
    <message>
        <source>one mine near</source>
        <translation>une mine voisine</translation>
    </message>
    <message>
        <source>two mines near</source>
        <translation>deux mines voisines</translation>
    </message>
    <message>
        <source>three mines near</source>
        <translation>trois mines voisines</translation>
    </message>
    <message>
        <source>four mines near</source>
        <translation>quatre mines voisines</translation>
    </message>
    <message>
        <source>five mines near</source>
        <translation>cinq mines voisines</translation>
    </message>
    <message>
        <source>six mines near</source>
        <translation>six mines voisines</translation>
    </message>
    <message>
        <source>seven mines near</source>
        <translation>sept mines voisines</translation>
    </message>
    <message>
        <source>eight mines near</source>
        <translation>huit mines voisines</translation>
    </message>
    <message>
        <source>safe start</source>
        <translation>départ sûr</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mine explosée</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau erroné</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>trou</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanche</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleue</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>cachée</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>you are here</source>
        <translation>vous êtes ici</translation>
    </message>
    <message>
        <source>Blocked by blue.</source>
        <translation>Bloqué par du bleu.</translation>
    </message>
    <message>
        <source>Flipped.</source>
        <translation>Couleurs inversées.</translation>
    </message>
    <message>
        <source>Dug: %1. Safe tiles left: %2.</source>
        <translation>Creusée&#xa0;: %1. Cases sûres restantes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An area opened. Safe tiles left: %1.</source>
        <translation>Une zone s’est ouverte. Cases sûres restantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Marquée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mark removed.</source>
        <translation>Marque retirée.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Coup rétabli.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>One-&amp;switch scanning</source>
        <translation>&amp;Défilement à un contacteur</translation>
    </message>
    <message>
        <source>Switch set-&amp;up</source>
        <translation>Réglage du &amp;contacteur</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Fit to &amp;window</source>
        <translation>A&amp;juster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Design a board…</source>
        <translation>&amp;Créer un plateau…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>T&amp;est play</source>
        <translation>Partie d’&amp;essai</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Select &amp;all or none</source>
        <translation>Sélectionner &amp;tout ou rien</translation>
    </message>
    <message>
        <source>Tools or &amp;board</source>
        <translation>&amp;Outils ou plateau</translation>
    </message>
    <message>
        <source>&amp;Edit this board</source>
        <translation>&amp;Modifier ce plateau</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>Comment &amp;jouer</translation>
    </message>
    <message>
        <source>&amp;About Flag Day</source>
        <translation>À &amp;propos de Flag Day</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Dig or choose</source>
        <translation>Creuser ou choisir</translation>
    </message>
    <message>
        <source>Flag or flip</source>
        <translation>Drapeau ou inverser</translation>
    </message>
    <message>
        <source>Dig round a number</source>
        <translation>Creuser autour d’un chiffre</translation>
    </message>
    <message>
        <source>Joystick button</source>
        <translation>Bouton du joystick</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Restart this board</source>
        <translation>&amp;Recommencer ce plateau</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Give up…</source>
        <translation>&amp;Abandonner…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Voir les pro&amp;babilités</translation>
    </message>
    <message>
        <source>Show &amp;me the way</source>
        <translation>&amp;Montrer le chemin</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Copy the share &amp;code</source>
        <translation>Copier le &amp;code de partage</translation>
    </message>
    <message>
        <source>Copy the &amp;board card</source>
        <translation>Copier la car&amp;te</translation>
    </message>
    <message>
        <source>Save the board car&amp;d…</source>
        <translation>&amp;Enregistrer la carte…</translation>
    </message>
    <message>
        <source>Save as a &amp;file…</source>
        <translation>Enregistrer en &amp;fichier…</translation>
    </message>
    <message>
        <source>&amp;Atari program…</source>
        <translation>Programme &amp;Atari…</translation>
    </message>
    <message>
        <source>For &amp;other programs…</source>
        <translation>Pour d’autres pr&amp;ogrammes…</translation>
    </message>
    <message>
        <source>Save the &amp;replay…</source>
        <translation>Enregistrer le &amp;replay…</translation>
    </message>
    <message>
        <source>&amp;Keep in My boards</source>
        <translation>&amp;Garder dans Mes plateaux</translation>
    </message>
    <message>
        <source>&amp;Share this board…</source>
        <translation>&amp;Partager ce plateau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>&amp;Barre d’outils</translation>
    </message>
    <message>
        <source>All &amp;commands</source>
        <translation>Toutes les &amp;commandes</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>Play on the tele&amp;vision</source>
        <translation>Jouer sur la &amp;télé</translation>
    </message>
    <message>
        <source>&amp;Look inside the Atari</source>
        <translation>Voir l’&amp;intérieur de l’Atari</translation>
    </message>
    <message>
        <source>&amp;Save the Atari&apos;s picture…</source>
        <translation>&amp;Enregistrer l’image de l’Atari…</translation>
    </message>
    <message>
        <source>Try on &amp;Atari</source>
        <translation>Essayer s&amp;ur Atari</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Plateaux</translation>
    </message>
    <message>
        <source>&amp;Import boards…</source>
        <translation>&amp;Importer des plateaux…</translation>
    </message>
    <message>
        <source>Ne&amp;xt board</source>
        <translation>Plateau sui&amp;vant</translation>
    </message>
    <message>
        <source>Custom si&amp;ze…</source>
        <translation>Sur m&amp;esure…</translation>
    </message>
    <message>
        <source>&amp;Flag mode</source>
        <translation>Mode &amp;drapeau</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>In&amp;verser</translation>
    </message>
    <message>
        <source>Level 1</source>
        <translation>Niveau 1</translation>
    </message>
    <message>
        <source>Level 2</source>
        <translation>Niveau 2</translation>
    </message>
    <message>
        <source>Level 3</source>
        <translation>Niveau 3</translation>
    </message>
    <message>
        <source>Level 4</source>
        <translation>Niveau 4</translation>
    </message>
    <message>
        <source>Level 5</source>
        <translation>Niveau 5</translation>
    </message>
    <message>
        <source>Level 6</source>
        <translation>Niveau 6</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Réfléchir</translation>
    </message>
    <message>
        <source>Say the status</source>
        <translation>Dire l’état</translation>
    </message>
    <message>
        <source>Say the neighbours</source>
        <translation>Dire les voisines</translation>
    </message>
    <message>
        <source>&amp;Dwell: rest the pointer to choose</source>
        <translation>Fi&amp;xation : arrêter le pointeur choisit</translation>
    </message>
    <message>
        <source>Next unfinished number</source>
        <translation>Prochain nombre inachevé</translation>
    </message>
    <message>
        <source>New &amp;pack</source>
        <translation>Nouveau &amp;recueil</translation>
    </message>
    <message>
        <source>Copy &amp;my result</source>
        <translation>Copier &amp;mon résultat</translation>
    </message>
    <message>
        <source>Read the note</source>
        <translation>Lire la note</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Écrire une note…</translation>
    </message>
    <message>
        <source>Start from a picture…</source>
        <translation>Partir d’une image…</translation>
    </message>
    <message>
        <source>Type letters…</source>
        <translation>Taper des lettres…</translation>
    </message>
    <message>
        <source>Fewest clues…</source>
        <translation>Minimum de cases données…</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Chemin de résolution</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Rectangle plein</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Déplacer ou décaler</translation>
    </message>
    <message>
        <source>Next brush</source>
        <translation>Pinceau suivant</translation>
    </message>
    <message>
        <source>Dail&amp;y boards</source>
        <translation>Plateaux du &amp;jour</translation>
    </message>
    <message>
        <source>Compare &amp;with par</source>
        <translation>Comparer a&amp;u par</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Repère précédent</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Repère suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d&apos;ici</translation>
    </message>
    <message>
        <source>Save the replay as RAW&amp;VF…</source>
        <translation>Enregistrer la partie en RAW&amp;VF…</translation>
    </message>
    <message>
        <source>Atari d&amp;isk…</source>
        <translation>D&amp;isquette Atari…</translation>
    </message>
    <message>
        <source>S&amp;witch the Atari on</source>
        <translation>Allu&amp;mer l’Atari</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Sauve&amp;garder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>&amp;Continue the last game</source>
        <translation>&amp;Reprendre la dernière partie</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>&amp;Progression</translation>
    </message>
    <message>
        <source>Show the &amp;television</source>
        <translation>Afficher le &amp;téléviseur</translation>
    </message>
    <message>
        <source>Show it even beside a wide board</source>
        <translation>L’afficher même près d’un plateau large</translation>
    </message>
    <message>
        <source>Zoom in on it</source>
        <translation>Zoomer dessus</translation>
    </message>
    <message>
        <source>&amp;Board only</source>
        <translation>Plateau &amp;seul</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Proofs of the solve path</source>
        <translation>Preuves du chemin de résolution</translation>
    </message>
    <message>
        <source>Rub out the pencil marks</source>
        <translation>Gommer les marques au crayon</translation>
    </message>
    <message>
        <source>Practise my mistakes</source>
        <translation>Travailler mes erreurs</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guide</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Press START</source>
        <translation>Appuyer sur START</translation>
    </message>
    <message>
        <source>Press SELECT</source>
        <translation>Appuyer sur SELECT</translation>
    </message>
    <message>
        <source>Press OPTION</source>
        <translation>Appuyer sur OPTION</translation>
    </message>
    <message>
        <source>Say this row</source>
        <translation>Dire cette ligne</translation>
    </message>
    <message>
        <source>&amp;Keys for screen readers</source>
        <translation>&amp;Touches des lecteurs d’écran</translation>
    </message>
    <message>
        <source>&amp;Web page…</source>
        <translation>Page &amp;web…</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Verrouiller ou déverrouiller</translation>
    </message>
</context>
<context>
    <name>Guesses</name>
    <message>
        <source>It is an even bet that no number will ever settle, so take it now.</source>
        <translation>C&apos;est un pile ou face qu&apos;aucun nombre ne tranchera jamais : jouez-le maintenant.</translation>
    </message>
    <message>
        <source>It is either safe or in an even bet that no number will ever settle, so take it now.</source>
        <translation>Elle est soit sûre, soit dans un pile ou face qu&apos;aucun nombre ne tranchera : jouez-la maintenant.</translation>
    </message>
    <message>
        <source>There is more to learn here: if it is safe, it frees another tile %1% of the time.</source>
        <translation>Il y a plus à apprendre ici : si elle est sûre, elle libère une autre case dans %1 % des cas.</translation>
    </message>
    <message>
        <source>There is more to learn here, which makes the next guess safer.</source>
        <translation>Il y a plus à apprendre ici, ce qui rend le prochain pari plus sûr.</translation>
    </message>
    <message>
        <source>Part of that risk is an even bet that would have to be taken later anyway.</source>
        <translation>Une part de ce risque est un pile ou face qu&apos;il faudrait jouer plus tard de toute façon.</translation>
    </message>
    <message>
        <source>There is more to learn here than from the safest.</source>
        <translation>Il y a plus à apprendre ici que de la plus sûre.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. Digging this one wins %1% of games, and digging the safest only %2%, because there is more to learn here.</source>
        <translation>Aucune case n’est certainement sûre. Creuser celle-ci gagne %1 % des parties, et la plus sûre seulement %2 %, car on en apprend plus ici.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one is as safe as any, with a mine chance of %1%.</source>
        <translation>Aucune case n&apos;est sûre avec certitude. Aucune ne l&apos;est plus que celle-ci, avec %1 % de risque de mine.</translation>
    </message>
    <message>
        <source>No tile is certainly safe. This one has a mine chance of %1%, and the safest %2%.</source>
        <translation>Aucune case n&apos;est sûre avec certitude. Celle-ci a %1 % de risque de mine, et la plus sûre %2 %.</translation>
    </message>
    <message>
        <source>With the best play it wins %1% of games, and no tile wins more.</source>
        <translation>Avec le meilleur jeu, elle gagne %1 % des parties, et aucune case ne fait mieux.</translation>
    </message>
    <message>
        <source>The position is contradictory: no layout fits its numbers and its mine count.</source>
        <translation>La position est contradictoire&#xa0;: aucune disposition ne convient à ses chiffres et à son total de mines.</translation>
    </message>
    <message>
        <source>The position is too tangled to work out exactly within the work budget.</source>
        <translation>La position est trop embrouillée pour être résolue exactement dans la limite de calcul.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Leçon %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. The green tile is safe, so dig it first.</source>
        <translation>Certaines cases cachent des mines. Creusez toutes les autres pour gagner. La case verte est sûre&#xa0;: commencez par elle.</translation>
    </message>
    <message>
        <source>A number tells how many mines it touches. This 2 touches just two covered tiles, so both are mines. The board has no others: dig the green tile.</source>
        <translation>Un chiffre dit combien de mines il touche. Ce 2 ne touche que deux cases couvertes&#xa0;: ce sont des mines. Il n’y en a pas d’autre&#xa0;: creusez la case verte.</translation>
    </message>
    <message>
        <source>One safe tile is left. Dig it, and you win.</source>
        <translation>Il reste une case sûre. Creusez-la pour gagner.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too. Dig the green tile.</source>
        <translation>Un chiffre compte les mines des huit cases qui l’entourent, coins compris. Creusez la case verte.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, at its corner, so that is its mine. The 1 on its right touches the same mine, so its other tile is safe.</source>
        <translation>Ce 1 ne touche qu’une case couverte, dans son coin&#xa0;: c’est sa mine. Le 1 à sa droite touche la même mine, donc son autre case est sûre.</translation>
    </message>
    <message>
        <source>This 1 touches that mine too, so it has no other. Which of its tiles is safe? Dig it.</source>
        <translation>Ce 1 touche aussi cette mine, il n’en a donc pas d’autre. Laquelle de ses cases est sûre&#xa0;? Creusez-la.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. Flags are not needed to win, but they help you count. Dig the green tile.</source>
        <translation>Un drapeau vous rappelle qu’une case est une mine. Il n’en faut pas pour gagner, mais ils aident à compter. Creusez la case verte.</translation>
    </message>
    <message>
        <source>This 1 touches only one covered tile, so that is a mine. Put a flag on it, and you cannot dig it by mistake.</source>
        <translation>Ce 1 ne touche qu’une case couverte&#xa0;: c’est une mine. Posez-y un drapeau, et vous ne pourrez pas la creuser par erreur.</translation>
    </message>
    <message>
        <source>This 1 now has its flag, so its other tile is safe. Dig it.</source>
        <translation>Ce 1 a maintenant son drapeau, donc son autre case est sûre. Creusez-la.</translation>
    </message>
    <message>
        <source>Now do the rest yourself. Point at a number to see which tiles it counts, and how many flags it still needs.</source>
        <translation>Faites le reste vous-même. Pointez un chiffre pour voir quelles cases il compte et combien de drapeaux il lui manque.</translation>
    </message>
    <message>
        <source>The upper 1 puts one mine in A, and the left 1 puts one in B. That fills the 2, so its last tile is safe.</source>
        <translation>Le 1 du haut met une mine dans A, et le 1 de gauche une dans B. Cela remplit le 2, donc sa dernière case est sûre.</translation>
    </message>
    <message>
        <source>Suppose that A is a mine. Take the pencil and choose A twice. Mark what follows from the nearest 1 and the 4. If a number breaks, A must be safe.</source>
        <translation>Supposez que A est une mine. Prenez le crayon et choisissez A deux fois. Marquez ce qui découle du 1 le plus proche et du 4. Si un nombre ne tient plus, A est sûre.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Flying Colours</source>
        <translation>Haut les couleurs</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>Le chemin des écoliers</translation>
    </message>
    <message>
        <source>Mind the Bump</source>
        <translation>Gare au choc</translation>
    </message>
    <message>
        <source>Flip Side</source>
        <translation>Le revers de la médaille</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <translation>Tout bien réfléchi</translation>
    </message>
    <message>
        <source>One Odd, One Even</source>
        <translation>Pair et impair</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Les quatre coins</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Extinction des feux</translation>
    </message>
    <message>
        <source>Nordic Cross</source>
        <translation>Croix nordique</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Joli cœur</translation>
    </message>
    <message>
        <source>Half in the Dark</source>
        <translation>Entre chien et loup</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Croix de Saint-André</translation>
    </message>
    <message>
        <source>Stars and Stripes</source>
        <translation>Bannière étoilée</translation>
    </message>
    <message>
        <source>Smile in the Fog</source>
        <translation>Sourire dans la brume</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>Le trou de la serrure</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Visitor from Space</source>
        <translation>Visiteur de l’espace</translation>
    </message>
    <message>
        <source>Buried Crown</source>
        <translation>Couronne enfouie</translation>
    </message>
    <message>
        <source>Night Butterfly</source>
        <translation>Papillon de nuit</translation>
    </message>
    <message>
        <source>Fault Line</source>
        <translation>Ligne de faille</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Jour blanc</translation>
    </message>
    <message>
        <source>The Devil&apos;s Chessboard</source>
        <translation>L’échiquier du diable</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Coup de balai</translation>
    </message>
    <message>
        <source>One Is Enough</source>
        <translation>Un seul suffit</translation>
    </message>
    <message>
        <source>One, One</source>
        <translation>Un, un</translation>
    </message>
    <message>
        <source>One, Two</source>
        <translation>Un, deux</translation>
    </message>
    <message>
        <source>One, Two, One</source>
        <translation>Un, deux, un</translation>
    </message>
    <message>
        <source>One, Two, Two, One</source>
        <translation>Un, deux, deux, un</translation>
    </message>
    <message>
        <source>Count What Is Left</source>
        <translation>Le compte est bon</translation>
    </message>
    <message>
        <source>What If?</source>
        <translation>Et si…&#xa0;?</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Saint-Valentin</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Ouistiti&#xa0;!</translation>
    </message>
    <message>
        <source>Raise the Flag</source>
        <translation>Hissez le drapeau</translation>
    </message>
    <message>
        <source>Wishing Star</source>
        <translation>Bonne étoile</translation>
    </message>
    <message>
        <source>New Broom</source>
        <translation>Du balai&#xa0;!</translation>
    </message>
    <message>
        <source>Anchors Aweigh</source>
        <translation>Levez l’ancre</translation>
    </message>
    <message>
        <source>Fire Button</source>
        <translation>Bouton de tir</translation>
    </message>
    <message>
        <source>Lift-Off</source>
        <translation>Décollage</translation>
    </message>
    <message>
        <source>Close Encounter</source>
        <translation>Rencontre du 3e type</translation>
    </message>
    <message>
        <source>Extra Large</source>
        <translation>Taille XL</translation>
    </message>
    <message>
        <source>Spider in the Corner</source>
        <translation>Une araignée au plafond</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin à vent</translation>
    </message>
    <message>
        <source>Inkblot</source>
        <translation>Tache d’encre</translation>
    </message>
    <message>
        <source>Magic Carpet</source>
        <translation>Tapis volant</translation>
    </message>
    <message>
        <source>Topsy-Turvy</source>
        <translation>Sens dessus dessous</translation>
    </message>
    <message>
        <source>No Stone Unturned</source>
        <translation>Remuer ciel et terre</translation>
    </message>
    <message>
        <source>The Devil&apos;s Doormat</source>
        <translation>Le paillasson du diable</translation>
    </message>
    <message>
        <source>Dead End</source>
        <translation>Cul-de-sac</translation>
    </message>
    <message>
        <source>Hemmed In</source>
        <translation>Plus d’issue</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Aller et retour</translation>
    </message>
    <message>
        <source>Two Strays</source>
        <translation>Deux isolées</translation>
    </message>
    <message>
        <source>Light and Dark</source>
        <translation>Clair et foncé</translation>
    </message>
    <message>
        <source>Try Before You Flip</source>
        <translation>Essayez avant d’inverser</translation>
    </message>
    <message>
        <source>On Your Own</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Fer à cheval</translation>
    </message>
    <message>
        <source>Comb</source>
        <translation>Peigne</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Croissant de lune</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>Passe-partout</translation>
    </message>
    <message>
        <source>Two Islands</source>
        <translation>Deux îles</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Bow Tie</source>
        <translation>Nœud papillon</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>Petit poisson</translation>
    </message>
    <message>
        <source>Cellar Stairs</source>
        <translation>L’escalier de la cave</translation>
    </message>
    <message>
        <source>Set Sail</source>
        <translation>Hissez la voile</translation>
    </message>
    <message>
        <source>Cat in the Night</source>
        <translation>Chat dans la nuit</translation>
    </message>
    <message>
        <source>Cut to Shape</source>
        <translation>Découpages</translation>
    </message>
    <message>
        <source>Cornerstone</source>
        <translation>Pierre angulaire</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Beignet</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>À l’étage</translation>
    </message>
    <message>
        <source>This Way</source>
        <translation>Par ici</translation>
    </message>
    <message>
        <source>Home, Sweet Home</source>
        <translation>Foyer, doux foyer</translation>
    </message>
    <message>
        <source>Catch of the Day</source>
        <translation>La pêche du jour</translation>
    </message>
    <message>
        <source>Cut Diamond</source>
        <translation>Diamant taillé</translation>
    </message>
    <message>
        <source>Tea Break</source>
        <translation>Pause thé</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Amanite</translation>
    </message>
    <message>
        <source>Under Lock and Key</source>
        <translation>Sous clé</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <translation>Toujours vert</translation>
    </message>
    <message>
        <source>Sands of Time</source>
        <translation>Le temps s’écoule</translation>
    </message>
    <message>
        <source>Plain Sailing</source>
        <translation>Vent en poupe</translation>
    </message>
    <message>
        <source>Nine Lives</source>
        <translation>Neuf vies</translation>
    </message>
    <message>
        <source>Things That Go Bump</source>
        <translation>Esprit frappeur</translation>
    </message>
    <message>
        <source>Silverware</source>
        <translation>La coupe</translation>
    </message>
    <message>
        <source>Slow and Steady</source>
        <translation>Rien ne sert de courir</translation>
    </message>
    <message>
        <source>King of the Castle</source>
        <translation>Le roi du château</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>Oiseau de nuit</translation>
    </message>
    <message>
        <source>Through the Looking Glasses</source>
        <translation>De l’autre côté des lunettes</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>D’île en île</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>Première neige</translation>
    </message>
    <message>
        <source>Alas, Poor Yorick</source>
        <translation>Hélas, pauvre Yorick</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Marchez sur une case rouge&#xa0;: elle devient bleue. Plus de rouge, c’est gagné.</translation>
    </message>
    <message>
        <source>You cannot step on blue, not even on your own trail. Go round.</source>
        <translation>On ne marche pas sur le bleu, pas même sur sa propre trace. Faites le tour.</translation>
    </message>
    <message>
        <source>A red square with only one way in must come last. Take the corners on your way, or you will strand them.</source>
        <translation>Une case rouge à un seul accès doit venir en dernier. Prenez les coins au passage, sinon ils resteront isolés.</translation>
    </message>
    <message>
        <source>Nothing but blue round you? Flip! Red and blue swap everywhere but under you, so the wall becomes a path.</source>
        <translation>Rien que du bleu autour de vous&#xa0;? Inversez&#xa0;! Rouge et bleu s’échangent partout, sauf sous vos pieds, et le mur devient un chemin.</translation>
    </message>
    <message>
        <source>Either colour will do. Here the blue squares are the easier sweep: flip first, and take those.</source>
        <translation>L’une ou l’autre couleur convient. Ici, les bleues sont plus faciles à balayer&#xa0;: inversez d’abord, puis prenez-les.</translation>
    </message>
    <message>
        <source>To fetch reds that you cannot reach: flip, walk along beside them, and flip again. Your trail is now red. Pick them up on the way back.</source>
        <translation>Pour des rouges hors d’atteinte&#xa0;: inversez, longez-les, puis inversez encore. Votre trace est maintenant rouge. Ramassez-les au retour.</translation>
    </message>
    <message>
        <source>Join strays with a trail. Flip, step right and up, and flip again: all the red now lies in one line.</source>
        <translation>Reliez les cases isolées par une trace. Inversez, allez à droite puis en haut, et inversez encore&#xa0;: tout le rouge forme une chaîne.</translation>
    </message>
    <message>
        <source>White hides red or blue: step towards it to find out. Bumping into blue costs no move, and shows you its colour.</source>
        <translation>Le blanc cache du rouge ou du bleu&#xa0;: avancez vers lui pour le savoir. Heurter du bleu ne coûte aucun coup et révèle sa couleur.</translation>
    </message>
    <message>
        <source>Bumps are free, and flips are not. Try the white squares beside you first, and flip when you are hemmed in.</source>
        <translation>Les chocs sont gratuits, pas les inversions. Essayez d’abord les cases blanches voisines, et inversez quand il n’y a plus d’issue.</translation>
    </message>
    <message>
        <source>Stuck? Suppose that a tile is a mine, and follow the numbers. If one of them cannot be met, that tile is safe.</source>
        <translation>Bloqué&#xa0;? Supposez qu’une case est une mine, et suivez les chiffres. Si l’un d’eux devient impossible, cette case est sûre.</translation>
    </message>
    <message>
        <source>The open numbers are clues, and logic alone leads on from them. Look for a number that touches only as many covered tiles as it needs mines.</source>
        <translation>Les nombres ouverts sont donnés, et la logique suffit pour la suite. Cherchez un nombre qui touche juste autant de cases couvertes qu’il lui faut de mines.</translation>
    </message>
    <message>
        <source>A hole is no part of the board and hides no mine, so a number beside one has fewer tiles to count.</source>
        <translation>Un trou ne fait pas partie du plateau et ne cache aucune mine : un nombre voisin a donc moins de cases à compter.</translation>
    </message>
    <message>
        <source>From here on, one number is not always enough. Compare two that share tiles.</source>
        <translation>Désormais, un nombre ne suffit pas toujours. Comparez-en deux qui partagent des cases.</translation>
    </message>
    <message>
        <source>Over the Moon</source>
        <translation>Dans la lune</translation>
    </message>
    <message>
        <source>Keep what is left to do, red and white, in one piece. Once you see it all, clear the easier colour.</source>
        <translation>Gardez d’un seul tenant ce qui reste, rouge et blanc. Quand vous voyez tout, effacez la couleur la plus facile.</translation>
    </message>
    <message>
        <source>Look, Then Tidy</source>
        <translation>Regarder, puis ranger</translation>
    </message>
    <message>
        <source>Tidying Up</source>
        <translation>Le rangement</translation>
    </message>
    <message>
        <source>Dig the Safe Tiles</source>
        <translation>Creuser les cases sûres</translation>
    </message>
    <message>
        <source>Corners Count</source>
        <translation>Les coins comptent</translation>
    </message>
    <message>
        <source>Plant a Flag</source>
        <translation>Planter un drapeau</translation>
    </message>
    <message>
        <source>Two Groups</source>
        <translation>Deux groupes</translation>
    </message>
    <message>
        <source>Paper Boat</source>
        <translation>Bateau en papier</translation>
    </message>
    <message>
        <source>Little Bell</source>
        <translation>Clochette</translation>
    </message>
    <message>
        <source>Odd Sock</source>
        <translation>Chaussette orpheline</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>En ballon</translation>
    </message>
    <message>
        <source>Rainy Day</source>
        <translation>Jour de pluie</translation>
    </message>
    <message>
        <source>An Apple a Day</source>
        <translation>Une pomme par jour</translation>
    </message>
    <message>
        <source>Dog&apos;s Dinner</source>
        <translation>L’os du chien</translation>
    </message>
    <message>
        <source>Bright Idea</source>
        <translation>Idée lumineuse</translation>
    </message>
    <message>
        <source>Top Hat</source>
        <translation>Haut-de-forme</translation>
    </message>
    <message>
        <source>Rubber Duck</source>
        <translation>Canard de bain</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Le phare</translation>
    </message>
    <message>
        <source>Prickly Customer</source>
        <translation>Qui s’y frotte s’y pique</translation>
    </message>
    <message>
        <source>Whale of a Time</source>
        <translation>Baleine en vue</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>Trèfle porte-bonheur</translation>
    </message>
    <message>
        <source>Knight&apos;s Move</source>
        <translation>Le saut du cavalier</translation>
    </message>
    <message>
        <source>Missing Piece</source>
        <translation>La pièce manquante</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Coup de foudre</translation>
    </message>
    <message>
        <source>Cogwheel</source>
        <translation>Roue dentée</translation>
    </message>
    <message>
        <source>Steam Engine</source>
        <translation>Locomotive</translation>
    </message>
    <message>
        <source>Crab Walk</source>
        <translation>Marche en crabe</translation>
    </message>
    <message>
        <source>The Elephant in the Room</source>
        <translation>L’éléphant dans la pièce</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Bal masqué</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>Le grand huit</translation>
    </message>
    <message>
        <source>Bats in the Belfry</source>
        <translation>Chauves-souris au beffroi</translation>
    </message>
    <message>
        <source>A hidden board has two parts. First try every white square. Then tidy up the red that is left.</source>
        <translation>Un plateau caché se joue en deux temps. Essayez d’abord chaque case blanche. Rangez ensuite le rouge qui reste.</translation>
    </message>
    <message>
        <source>Try every white square yourself. To tidy up, join the reds that lie alone by a trail between two flips.</source>
        <translation>Essayez vous-même chaque case blanche. Pour ranger, reliez les rouges isolées par une trace entre deux inversions.</translation>
    </message>
    <message>
        <source>Some tiles hide mines. Dig all the others, and you win. A number tells how many mines it touches.</source>
        <translation>Certaines cases cachent des mines. Creusez toutes les autres pour gagner. Un chiffre dit combien de mines il touche.</translation>
    </message>
    <message>
        <source>A number counts the mines on all eight tiles round it, so the corners count too.</source>
        <translation>Un chiffre compte les mines des huit cases qui l’entourent, coins compris.</translation>
    </message>
    <message>
        <source>A flag is your own note that a tile is a mine. You do not need flags to win, but they help you count.</source>
        <translation>Un drapeau vous rappelle qu’une case est une mine. Il n’en faut pas pour gagner, mais ils aident à compter.</translation>
    </message>
    <message>
        <source>Two rules go a long way. A number with just enough covered tiles has a mine under each. A number that has its mines has only safe tiles left.</source>
        <translation>Deux règles mènent loin. Si un chiffre a juste assez de cases couvertes, toutes sont des mines. S’il a ses mines, le reste est sûr.</translation>
    </message>
    <message>
        <source>A number puts its mines in the group of tiles that it touches. If two groups that share no tile fill a third number, its other tiles are safe.</source>
        <translation>Un chiffre met ses mines dans le groupe de cases qu’il touche. Si deux groupes sans case commune remplissent un troisième chiffre, ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>When the numbers run out, count. Flag the mines that you know, and see how many are left for the other tiles.</source>
        <translation>Quand les chiffres ne suffisent plus, comptez. Marquez les mines connues, et voyez combien il en reste pour les autres cases.</translation>
    </message>
    <message>
        <source>From here on, two numbers are not always enough. Put the groups of several together, or suppose that a tile is a mine and see what follows.</source>
        <translation>Désormais, deux chiffres ne suffisent pas toujours. Combinez les groupes de plusieurs, ou supposez qu’une case est une mine et voyez la suite.</translation>
    </message>
    <message>
        <source>From here on, you also need the count. When the numbers say no more, ask how many mines are left.</source>
        <translation>Désormais, il faut aussi compter. Quand les chiffres ne disent plus rien, demandez-vous combien il reste de mines.</translation>
    </message>
    <message>
        <source>The board is shaded like a chessboard. One trail can clear two strays if one is on light and one on dark, as these two are.</source>
        <translation>Le plateau est ombré comme un échiquier. Une trace efface deux isolées si l’une est sur clair et l’autre sur foncé.</translation>
    </message>
    <message>
        <source>Take two 1s in a row, from the edge. The outer 1&apos;s mine touches the inner 1 too, so the tile that only the inner 1 touches is safe.</source>
        <translation>Deux 1 à partir du bord&#xa0;: la mine du premier touche aussi le second, donc la case que seul le second touche est sûre.</translation>
    </message>
    <message>
        <source>A 1 and a 2 share two tiles, which hold one mine at most. So the 2&apos;s third tile is a mine, and the 1&apos;s third tile is safe.</source>
        <translation>Un 1 et un 2 partagent deux cases, avec une mine au plus. La troisième case du 2 est donc une mine, et celle du 1 est sûre.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-1, a mine lies straight under each 1, and the tile straight under the 2 is safe.</source>
        <translation>Dans une rangée 1-2-1, il y a une mine juste sous chaque 1, et la case juste sous le 2 est sûre.</translation>
    </message>
    <message>
        <source>In a row that reads 1-2-2-1, a mine lies straight under each 2, and the tiles straight under the 1s are safe.</source>
        <translation>Dans une rangée 1-2-2-1, il y a une mine juste sous chaque 2, et les cases juste sous les 1 sont sûres.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) too many</source>
        <translation>
            <numerusform>%n drapeau de trop</numerusform>
            <numerusform>%n drapeaux de trop</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n mine restante</numerusform>
            <numerusform>%n mines restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n faux pas</numerusform>
            <numerusform>%n faux pas</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>A slip: that was a mine. It is flagged now, and you can play on.</source>
        <translation>Un faux pas&#xa0;: c’était une mine. Elle a maintenant un drapeau, et vous pouvez continuer.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Undo, or restart.</source>
        <translation>Cette partie ne peut plus être gagnée. Annulez ou recommencez.</translation>
    </message>
    <message>
        <source>You are hemmed in. Flip, or undo.</source>
        <translation>Vous êtes cerné. Inversez ou annulez.</translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Dig anywhere: the first dig always opens an area.</source>
        <translation>Creusez où vous voulez&#xa0;: le premier coup ouvre toujours une zone.</translation>
    </message>
    <message>
        <source>Begin at the marked tile, which is safe.</source>
        <translation>Commencez par la case marquée, qui est sûre.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the ringed number(s).</source>
        <translation>
            <numerusform>Regardez le chiffre entouré.</numerusform>
            <numerusform>Regardez les chiffres entourés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Comptez les mines qui restent.</translation>
    </message>
    <message numerus="yes">
        <source>Flag it/them.</source>
        <translation>
            <numerusform>Posez-y un drapeau.</numerusform>
            <numerusform>Posez-y des drapeaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your flag there is wrong: take it off, and dig.</source>
        <translation>Votre drapeau y est faux&#xa0;: retirez-le et creusez.</translation>
    </message>
    <message numerus="yes">
        <source>Dig the green tile(s).</source>
        <translation>
            <numerusform>Creusez la case verte.</numerusform>
            <numerusform>Creusez les cases vertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the flag off the marked tile, and try it.</source>
        <translation>Retirez le drapeau de la case marquée et essayez-la.</translation>
    </message>
    <message>
        <source>Try the marked tile.</source>
        <translation>Essayez la case marquée.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Il ne reste aucune case sûre à creuser.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message numerus="yes">
        <source>This %1 puts %n mine(s) in %2.</source>
        <translation>
            <numerusform>Ce %1 met %n mine dans %2.</numerusform>
            <numerusform>Ce %1 met %n mines dans %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 now touches too many mines.</source>
        <translation>Ce %1 touche maintenant trop de mines.</translation>
    </message>
    <message>
        <source>This blank tile touches no mine.</source>
        <translation>Cette case vide ne touche aucune mine.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its mine(s).</source>
        <translation>
            <numerusform>Ce %n touche déjà sa mine.</numerusform>
            <numerusform>Ce %n touche déjà ses mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Ce %1 demande %n mine.</numerusform>
            <numerusform>Ce %1 demande %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n more mine(s).</source>
        <translation>
            <numerusform>Ce %1 demande encore %n mine.</numerusform>
            <numerusform>Ce %1 demande encore %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is more mines than the board has.</source>
        <translation>Cela fait plus de mines que le plateau n’en a.</translation>
    </message>
    <message>
        <source>No mine is left to find on the whole board.</source>
        <translation>Il ne reste aucune mine à trouver sur tout le plateau.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %n mine(s) left to find.</source>
        <translation>
            <numerusform>Il reste %n mine à trouver sur tout le plateau.</numerusform>
            <numerusform>Il reste %n mines à trouver sur tout le plateau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n in %1.</source>
        <translation>
            <numerusform>Il y en a %n dans %1.</numerusform>
            <numerusform>Il y en a %n dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n in %1.</source>
        <translation>
            <numerusform>Il y en a au moins %n dans %1.</numerusform>
            <numerusform>Il y en a au moins %n dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at most %n in %1.</source>
        <translation>
            <numerusform>Il y en a au plus %n dans %1.</numerusform>
            <numerusform>Il y en a au plus %n dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other tile is left for a mine.</source>
        <translation>Il ne reste aucune autre case pour une mine.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left outside %1.</source>
        <translation>
            <numerusform>Il ne reste que %n case hors de %1.</numerusform>
            <numerusform>Il ne reste que %n cases hors de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left outside %1.</source>
        <translation>
            <numerusform>Il ne lui reste que %n case hors de %1.</numerusform>
            <numerusform>Il ne lui reste que %n cases hors de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left.</source>
        <translation>
            <numerusform>Il ne reste que %n case.</numerusform>
            <numerusform>Il ne reste que %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches only %n covered tile(s).</source>
        <translation>
            <numerusform>Il ne touche que %n case couverte.</numerusform>
            <numerusform>Il ne touche que %n cases couvertes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left.</source>
        <translation>
            <numerusform>Il ne lui reste que %n case.</numerusform>
            <numerusform>Il ne lui reste que %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Donc %1 contient %n mine.</numerusform>
            <numerusform>Donc %1 contient %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Donc %1 contient au plus %n mine.</numerusform>
            <numerusform>Donc %1 contient au plus %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at least %n mine(s).</source>
        <translation>
            <numerusform>Donc %1 contient au moins %n mine.</numerusform>
            <numerusform>Donc %1 contient au moins %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So that tile is a mine/those tiles are mines.</source>
        <translation>
            <numerusform>Donc cette case est une mine.</numerusform>
            <numerusform>Donc ces cases sont des mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Donc l’autre case est sûre.</numerusform>
            <numerusform>Donc les autres cases sont sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its other tile(s) is/are safe.</source>
        <translation>
            <numerusform>Donc son autre case est sûre.</numerusform>
            <numerusform>Donc ses autres cases sont sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be, so %1 is safe after all.</source>
        <translation>C’est impossible, donc %1 est en fait sûre.</translation>
    </message>
    <message>
        <source>That cannot be, so %1 is a mine after all.</source>
        <translation>C’est impossible, donc %1 est en fait une mine.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine(s).</source>
        <translation>
            <numerusform>Les chiffres entourés n’ont aucune case commune. Additionnez ce qui leur manque&#xa0;: %1 contient %n mine.</numerusform>
            <numerusform>Les chiffres entourés n’ont aucune case commune. Additionnez ce qui leur manque&#xa0;: %1 contient %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>Les chiffres entourés touchent chaque case de %1. Additionnez ce qui leur manque&#xa0;: %1 contient au plus %n mine.</numerusform>
            <numerusform>Les chiffres entourés touchent chaque case de %1. Additionnez ce qui leur manque&#xa0;: %1 contient au plus %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each ringed number touches only as many covered tiles as it needs mines. So those tiles are mines.</source>
        <translation>Chaque chiffre entouré ne touche qu’autant de cases couvertes qu’il demande de mines. Donc ces cases sont des mines.</translation>
    </message>
    <message>
        <source>Suppose that %1 is safe, and see what would follow.</source>
        <translation>Supposez que %1 est sûre, et voyez ce qui en découle.</translation>
    </message>
    <message>
        <source>Suppose that %1 is a mine, and see what would follow.</source>
        <translation>Supposez que %1 est une mine, et voyez ce qui en découle.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is safe however the mines lie.</source>
        <translation>Aucune raison courte n’a été trouvée, mais la case marquée est sûre où que soient les mines.</translation>
    </message>
    <message>
        <source>No short reason was found, but the marked tile is a mine however the others lie.</source>
        <translation>Aucune raison courte n’a été trouvée, mais la case marquée est une mine où que soient les autres.</translation>
    </message>
    <message>
        <source>The upper ringed number has all its mines.</source>
        <translation>Le nombre entouré du haut a toutes ses mines.</translation>
    </message>
    <message>
        <source>The lower ringed number has all its mines.</source>
        <translation>Le nombre entouré du bas a toutes ses mines.</translation>
    </message>
    <message>
        <source>The left ringed number has all its mines.</source>
        <translation>Le nombre entouré de gauche a toutes ses mines.</translation>
    </message>
    <message>
        <source>The right ringed number has all its mines.</source>
        <translation>Le nombre entouré de droite a toutes ses mines.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves the other only %n tile(s).</source>
        <translation>
            <numerusform>Il ne reste à l’autre que %n case.</numerusform>
            <numerusform>Il ne reste à l’autre que %n cases.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Next: up.</source>
        <translation>Maintenant&#xa0;: en haut.</translation>
    </message>
    <message>
        <source>Next: down.</source>
        <translation>Maintenant&#xa0;: en bas.</translation>
    </message>
    <message>
        <source>Next: left.</source>
        <translation>Maintenant&#xa0;: à gauche.</translation>
    </message>
    <message>
        <source>Next: right.</source>
        <translation>Maintenant&#xa0;: à droite.</translation>
    </message>
    <message>
        <source>Next: flip.</source>
        <translation>Maintenant&#xa0;: inversez.</translation>
    </message>
    <message>
        <source>Keep to the path.</source>
        <translation>Suivez le chemin.</translation>
    </message>
    <message>
        <source>You are hemmed in, so flip first.</source>
        <translation>Plus d’issue, donc inversez d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest win takes %n more move(s).</source>
        <translation>
            <numerusform>La victoire la plus courte demande encore %n coup.</numerusform>
            <numerusform>La victoire la plus courte demande encore %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s).</source>
        <translation>
            <numerusform>Vous pouvez gagner en %n coup de plus.</numerusform>
            <numerusform>Vous pouvez gagner en %n coups de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Ce plateau est impossible à gagner.</translation>
    </message>
    <message>
        <source>Picture it as a chessboard, light at the top left, and count blue on light and red on dark, leaving out the player&apos;s square.</source>
        <translation>Voyez-le comme un échiquier, clair en haut à gauche, et comptez les bleues sur fond clair et les rouges sur fond sombre, sans la case du joueur.</translation>
    </message>
    <message>
        <source>That makes %1. A step keeps the count and a flip only swaps it with %2.</source>
        <translation>Cela fait %1. Un pas ne change pas ce total, et une inversion ne fait que l’échanger avec %2.</translation>
    </message>
    <message>
        <source>The shown squares make %1 and the hidden ones can bring it to %2 at most. No step or flip brings it nearer to a win.</source>
        <translation>Les cases visibles font %1, et les cachées peuvent porter ce total à %2 au plus. Aucun pas, aucune inversion ne le rapproche de la victoire.</translation>
    </message>
    <message>
        <source>A win needs a count from %1 to %2.</source>
        <translation>Pour gagner, il faut un total de %1 à %2.</translation>
    </message>
    <message>
        <source>You are hemmed in: flip, and the blue squares round you become red.</source>
        <translation>Plus d’issue&#xa0;: inversez, et les cases bleues autour de vous deviennent rouges.</translation>
    </message>
    <message>
        <source>Every other square is red, so a flip wins.</source>
        <translation>Toutes les autres cases sont rouges&#xa0;: une inversion gagne.</translation>
    </message>
    <message>
        <source>Try this white square: even a bump tells its colour.</source>
        <translation>Essayez cette case blanche&#xa0;: même un choc révèle sa couleur.</translation>
    </message>
    <message>
        <source>Get ready to try the white square at the end of this path.</source>
        <translation>Ce chemin mène à la prochaine case blanche à essayer.</translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue in one sweep.</source>
        <translation>
            <numerusform>Rendez bleue cette %n case rouge.</numerusform>
            <numerusform>Rendez bleues ces %n cases rouges d’une traite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue. That leaves no red square on its own.</source>
        <translation>
            <numerusform>Rendez bleue %n case rouge. Aucune case rouge ne reste isolée.</numerusform>
            <numerusform>Rendez bleues ces %n cases rouges. Aucune case rouge ne reste isolée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves get ready, and then sweep %n square(s).</source>
        <translation>
            <numerusform>Ces coups préparent, puis balaient %n case.</numerusform>
            <numerusform>Ces coups préparent, puis balaient %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The two marked red squares lie on their own. Walk between two flips, and your trail joins them in red.</source>
        <translation>Les deux cases rouges marquées sont isolées. Marchez entre deux inversions, et votre trace les relie en rouge.</translation>
    </message>
    <message numerus="yes">
        <source>These moves fetch the marked red square(s) that lie(s) alone.</source>
        <translation>
            <numerusform>Ces coups vont chercher la case rouge marquée, qui est isolée.</numerusform>
            <numerusform>Ces coups vont chercher les cases rouges marquées, qui sont isolées.</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves leave no red square.</source>
        <translation>Ces coups ne laissent aucune case rouge.</translation>
    </message>
    <message>
        <source>No quick gain is near. These moves begin a longer plan.</source>
        <translation>Aucun gain rapide en vue. Ces coups entament un plan plus long.</translation>
    </message>
    <message>
        <source>No square is red: this is a win.</source>
        <translation>Aucune case n’est rouge&#xa0;: c’est gagné.</translation>
    </message>
</context>
<context>
    <name>flagday::OneWindow</name>
    <message>
        <source>Flag Day is already open with the data folder %1, but does not answer. This goes on by itself as soon as it answers or is closed.</source>
        <translation>Flag Day est déjà ouvert avec le dossier de données %1, mais ne répond pas. La suite viendra dès qu’il répondra ou sera fermé.</translation>
    </message>
    <message>
        <source>The data folder %1 is in use on the computer %2. Flag Day will start by itself when it is closed there, or a minute after that computer has stopped.</source>
        <translation>Le dossier de données %1 est utilisé sur l’ordinateur %2. Flag Day démarrera quand il y sera fermé, ou une minute après l’arrêt de cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>flagday::cli::Cli</name>
    <message>
        <source>The option --%1 needs a value such as %2.</source>
        <translation>L’option --%1 attend une valeur telle que %2.</translation>
    </message>
    <message>
        <source>Name the format by the output&apos;s extension or with --to: %1.</source>
        <translation>Indiquez le format par l’extension de la sortie ou avec --to&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write a board in another format, and say what that drops.</source>
        <translation>Écrit un plateau dans un autre format et indique ce qui est perdu.</translation>
    </message>
    <message>
        <source>A file whose extension names the format, or - with --to.</source>
        <translation>Un fichier dont l’extension indique le format, ou - avec --to.</translation>
    </message>
    <message>
        <source>The game must be rwb or sweeper.</source>
        <translation>Le jeu doit être rwb ou sweeper.</translation>
    </message>
    <message>
        <source>This game has no mines.</source>
        <translation>Ce jeu n’a pas de mines.</translation>
    </message>
    <message>
        <source>Deal boards, and print a share code for each.</source>
        <translation>Génère des plateaux et affiche le code de partage de chacun.</translation>
    </message>
    <message>
        <source>rwb or sweeper.</source>
        <translation>rwb ou sweeper.</translation>
    </message>
    <message>
        <source>Width and height. Required.</source>
        <translation>Largeur et hauteur. Obligatoire.</translation>
    </message>
    <message>
        <source>A number. The same seed deals the same boards.</source>
        <translation>Un nombre. La même graine donne les mêmes plateaux.</translation>
    </message>
    <message>
        <source>How many boards.</source>
        <translation>Le nombre de plateaux.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Works with boards of Red, White and Blue and of Sweeper.</source>
        <translation>Traite les plateaux de Red, White and Blue et de Sweeper.</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Affiche les options d’une commande.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a request that can&apos;t be met, 2 wrong usage.</source>
        <translation>Code de sortie&#xa0;: 0 terminé, 1 entrée erronée ou demande impossible, 2 utilisation incorrecte.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inversion</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Sans deviner</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Describe a board, or each board of a pack.</source>
        <translation>Décrit un plateau, ou chaque plateau d’un recueil.</translation>
    </message>
    <message>
        <source>A file, - for standard input, or a share code, game ID or link.</source>
        <translation>Un fichier, - pour l’entrée standard, ou un code de partage, un ID de partie ou un lien.</translation>
    </message>
    <message>
        <source>Take only this board of a pack, counted from 1.</source>
        <translation>Ne prend que ce plateau d’un recueil, en comptant à partir de 1.</translation>
    </message>
    <message>
        <source>There is no board %1: the last is number %2.</source>
        <translation>Il n’y a pas de plateau %1&#xa0;: le dernier est le numéro %2.</translation>
    </message>
    <message>
        <source>This is a pack. Pick one of its boards with --board.</source>
        <translation>Ceci est un recueil. Choisissez un de ses plateaux avec --board.</translation>
    </message>
    <message>
        <source>Print JSON, an object a line.</source>
        <translation>Affiche du JSON, un objet par ligne.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Name a command. flagday-cli --help lists them.</source>
        <translation>Indiquez une commande. flagday-cli --help en donne la liste.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. flagday-cli --help lists them.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. flagday-cli --help en donne la liste.</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>A .mine file, or - for standard input. Flags are not trusted.</source>
        <translation>Un fichier .mine, ou - pour l’entrée standard. Les drapeaux ne sont pas tenus pour sûrs.</translation>
    </message>
    <message>
        <source>The TV standard must be pal or ntsc.</source>
        <translation>La norme TV doit être pal ou ntsc.</translation>
    </message>
    <message>
        <source>The option --frames needs a number from 1 to %1.</source>
        <translation>L’option --frames attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>The PNG file to write. Required.</source>
        <translation>Le fichier PNG à écrire. Obligatoire.</translation>
    </message>
    <message>
        <source>The TV standard. By default, PAL.</source>
        <translation>La norme TV. Par défaut, PAL.</translation>
    </message>
    <message>
        <source>How many frames a program runs for. By default, 30.</source>
        <translation>La durée d’exécution d’un programme, en trames. Par défaut, 30.</translation>
    </message>
    <message>
        <source>Write Atari colour codes as shades of grey.</source>
        <translation>Écrit les codes de couleur Atari en niveaux de gris.</translation>
    </message>
    <message>
        <source>Solve a board, or each board of a pack.</source>
        <translation>Résout un plateau, ou chaque plateau d’un recueil.</translation>
    </message>
    <message>
        <source>Numbers: %1</source>
        <translation>Chiffres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Known mines: %1</source>
        <translation>Mines connues&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Mines&#xa0;: %1</translation>
    </message>
    <message>
        <source>Safe: %1</source>
        <translation>Sûres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Safest: %1</source>
        <translation>La plus sûre&#xa0;: %1</translation>
    </message>
    <message>
        <source>From this start the board needs no guess.</source>
        <translation>Depuis ce départ, nul besoin de deviner.</translation>
    </message>
    <message>
        <source>From this start the board needs a guess.</source>
        <translation>Depuis ce départ, il faut deviner.</translation>
    </message>
    <message>
        <source>Whether this board needs a guess is undecided.</source>
        <translation>Impossible de dire si ce plateau oblige à deviner.</translation>
    </message>
    <message>
        <source>The board names no start, so the best one is taken.</source>
        <translation>Le plateau n’indique pas de départ&#xa0;: le meilleur est retenu.</translation>
    </message>
    <message>
        <source>Dig at %1 (column, row).</source>
        <translation>Creusez en %1 (colonne, ligne).</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Recueil</translation>
    </message>
    <message>
        <source>The deal must be fair, random or open.</source>
        <translation>La donne doit être fair, random ou open.</translation>
    </message>
    <message>
        <source>This game has no such deal.</source>
        <translation>Ce jeu n’a pas cette donne.</translation>
    </message>
    <message>
        <source>A fair board (default) can be won without luck. An open one, for rwb, is fair and shows every colour.</source>
        <translation>Un plateau équitable (par défaut) se gagne sans chance. Un plateau ouvert, pour rwb, est équitable et montre toutes les couleurs.</translation>
    </message>
    <message>
        <source>Play Red, White and Blue without knowing the hidden colours.</source>
        <translation>Jouer à Red, White and Blue sans connaître les couleurs cachées.</translation>
    </message>
    <message>
        <source>The board&apos;s clues are open.</source>
        <translation>Les cases données du plateau sont ouvertes.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Pari : %1</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partie n&apos;est pas finie.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>La partie est perdue.</translation>
    </message>
    <message>
        <source>This is a board, and not a replay.</source>
        <translation>Ceci est un plateau, et non une partie enregistrée.</translation>
    </message>
    <message>
        <source>Judge every move of a replay, and give its figures.</source>
        <translation>Juge chaque coup d&apos;une partie enregistrée et donne ses chiffres.</translation>
    </message>
    <message>
        <source>A replay of ours, or an AVF, EVF, RAWVF, RMV or MVF file.</source>
        <translation>Une de nos parties enregistrées, ou un fichier AVF, EVF, RAWVF, RMV ou MVF.</translation>
    </message>
    <message>
        <source>Sweeper: play on what is in sight, and guess where it must.</source>
        <translation>Sweeper : joue d&apos;après ce qui est visible, et parie quand il le faut.</translation>
    </message>
    <message>
        <source>The option --guess is only for Sweeper boards.</source>
        <translation>L&apos;option --guess ne vaut que pour les plateaux de Sweeper.</translation>
    </message>
    <message>
        <source>Write both whole games for the Atari, with each input as a pack.</source>
        <translation>Écrit les deux jeux complets pour l’Atari, chaque entrée formant un recueil.</translation>
    </message>
    <message>
        <source>A bootable .atr disk image, or one .xex program.</source>
        <translation>Une image de disquette .atr amorçable, ou un programme .xex.</translation>
    </message>
    <message>
        <source>List the certain cells of a Sweeper position, or give its best guess.</source>
        <translation>Liste les cases certaines d&apos;une position de Sweeper, ou donne son meilleur pari.</translation>
    </message>
    <message>
        <source>Sweeper&apos;s mines. By default, about one cell in six.</source>
        <translation>Les mines de Sweeper. Par défaut, environ une case sur six.</translation>
    </message>
    <message>
        <source>The start cell, from 0,0 at the top left.</source>
        <translation>La case de départ, à partir de 0,0 en haut à gauche.</translation>
    </message>
    <message>
        <source>Print the exact chance of a mine in each hidden cell of a Sweeper position.</source>
        <translation>Affiche le risque exact de mine de chaque case cachée d’une position de Sweeper.</translation>
    </message>
    <message>
        <source>No safe tile is left to dig.</source>
        <translation>Il ne reste aucune case sûre à creuser.</translation>
    </message>
    <message>
        <source>Only a fair deal of Sweeper has a grade.</source>
        <translation>Seule une donne équitable de Sweeper a un niveau.</translation>
    </message>
    <message>
        <source>The hardest reasoning that a Sweeper board needs.</source>
        <translation>Le raisonnement le plus difficile qu’exige un plateau de Sweeper.</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>Regardez %1</translation>
    </message>
    <message>
        <source>No tile is certainly safe; the safest has a mine chance of %L1%.</source>
        <translation>Aucune case n’est certainement sûre&#xa0;; la plus sûre a un risque de mine de %L1 %.</translation>
    </message>
    <message>
        <source>Draw the Atari screen of a board, or run an .xex or .atr file and draw its screen.</source>
        <translation>Dessine l’écran Atari d’un plateau, ou exécute un fichier .xex ou .atr et dessine son écran.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AboutPage</name>
    <message>
        <source>About Flag Day</source>
        <translation>À propos de Flag Day</translation>
    </message>
    <message>
        <source>Flag Day %1 brings two Atari 8-bit puzzles to the desktop.</source>
        <translation>Flag Day %1 fait revivre sur votre bureau deux casse-têtes pour Atari 8 bits.</translation>
    </message>
    <message>
        <source>The games are their authors&apos; ideas. The code, art, sounds and levels here are this project&apos;s own, and free under the MIT licence. Atari is a trademark of its owner, which has no part in this project.</source>
        <translation>L’idée des jeux revient à leurs auteurs. Le code, les graphismes, les sons et les niveaux sont propres à ce projet, et libres sous licence MIT. Atari est une marque de son propriétaire, qui n’a aucune part à ce projet.</translation>
    </message>
    <message>
        <source>Your scores, boards and settings are in %1</source>
        <translation>Vos scores, plateaux et réglages sont dans %1</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is free under the GNU LGPL, version 3. The source of Qt and of every other library in a download is Debian 12&apos;s, at sources.debian.org.</source>
        <translation>Fait avec Qt %1, libre sous GNU LGPL, version 3. Le code source de Qt et des autres bibliothèques d’un téléchargement est celui de Debian 12, sur sources.debian.org.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Announcer</name>
    <message>
        <source>%1, on</source>
        <translation>%1, activé</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, désactivé</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AtariPage</name>
    <message>
        <source>Try on Atari</source>
        <translation>Essayer sur Atari</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Keep Fire down</source>
        <translation>Tenir Feu</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>The Atari has stopped</source>
        <translation>L’Atari s’est arrêté</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Voir l’intérieur</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>A gamepad works too, and so do the direction keys, with %1 to fire. %2, %3 and %4 are START, SELECT and OPTION.</source>
        <translation>Une manette convient aussi, comme les touches de direction avec %1 pour tirer. %2, %3 et %4 sont START, SELECT et OPTION.</translation>
    </message>
    <message>
        <source>Press Esc again to switch the Atari off.</source>
        <translation>Appuyez encore sur Échap pour éteindre l’Atari.</translation>
    </message>
    <message>
        <source>Console keys</source>
        <translation>Touches de console</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Touche Échap</translation>
    </message>
</context>
<context>
    <name>flagday::ui::AttemptsPrompt</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Pas encore résolu</translation>
    </message>
    <message>
        <source>Solved in an earlier version</source>
        <translation>Résolu dans une version antérieure</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, aidé</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, reprise</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Résolu en %1</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>Perdue après %1</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>Quittée après %1</translation>
    </message>
    <message>
        <source>in an earlier version</source>
        <translation>dans une version antérieure</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n faux pas</numerusform>
            <numerusform>%n faux pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n pari</numerusform>
            <numerusform>%n paris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>other help</source>
        <translation>autre aide</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BackupCommands</name>
    <message>
        <source>Flag Day backups</source>
        <translation>Sauvegardes de Flag Day</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n’a été restauré</translation>
    </message>
    <message>
        <source>The backup was restored</source>
        <translation>La sauvegarde a été restaurée</translation>
    </message>
    <message>
        <source>All but the settings was restored</source>
        <translation>Tout a été restauré sauf les réglages</translation>
    </message>
    <message>
        <source>What it replaced is kept, and File &gt; Restore offers it.</source>
        <translation>Ce qui a été remplacé est conservé, et Fichier &gt; Restaurer le propose.</translation>
    </message>
    <message>
        <source>Replace everything with this backup?</source>
        <translation>Tout remplacer par cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>The backup of %1 holds %2.

It will replace your settings and all that is here now: %3. Those are backed up first.</source>
        <translation>La sauvegarde du %1 contient %2.

Elle remplacera vos réglages et tout ce qui est ici&#xa0;: %3. Tout cela est d’abord sauvegardé.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Choose a file, or one of these automatic backups.</source>
        <translation>Choisissez un fichier ou l’une de ces sauvegardes automatiques.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un fichier…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not every player was restored</source>
        <translation>Tous les joueurs n’ont pas été restaurés</translation>
    </message>
    <message>
        <source>Replace everything of %1 with this backup?</source>
        <translation>Remplacer tout ce qui est à %1 par cette sauvegarde&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>The backup of %1 holds %n player(s).</source>
        <translation>
            <numerusform>La sauvegarde du %1 contient %n joueur.</numerusform>
            <numerusform>La sauvegarde du %1 contient %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in place of %2 here: %3.</source>
        <translation>%1, à la place de %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, who is new here: %2.</source>
        <translation>%1, nouveau ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Whatever is replaced is backed up first, and other players stay as they are.</source>
        <translation>Ce qui est remplacé est d’abord sauvegardé, et les autres joueurs restent tels quels.</translation>
    </message>
    <message>
        <source>Restore these players?</source>
        <translation>Restaurer ces joueurs&#xa0;?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardCell</name>
    <message>
        <source>Moves the cursor here</source>
        <translation>Place le curseur ici</translation>
    </message>
    <message>
        <source>Digs, steps or paints here</source>
        <translation>Creuse, avance ou peint ici</translation>
    </message>
    <message>
        <source>Flags, flips or erases</source>
        <translation>Pose un drapeau, inverse ou efface</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardKeys</name>
    <message>
        <source>Keys for screen readers</source>
        <translation>Touches des lecteurs d’écran</translation>
    </message>
    <message>
        <source>%1 says the status.</source>
        <translation>%1 dit l’état.</translation>
    </message>
    <message>
        <source>%1 says the neighbours.</source>
        <translation>%1 dit les voisines.</translation>
    </message>
    <message>
        <source>%1 says the row.</source>
        <translation>%1 dit la ligne.</translation>
    </message>
    <message>
        <source>%1 goes to an unfinished number.</source>
        <translation>%1 va à un nombre inachevé.</translation>
    </message>
    <message>
        <source>%1 takes up the pencil.</source>
        <translation>%1 prend le crayon.</translation>
    </message>
    <message>
        <source>%1 gives a hint.</source>
        <translation>%1 donne un indice.</translation>
    </message>
    <message>
        <source>Shift with an arrow looks round without moving.</source>
        <translation>Maj avec une flèche regarde autour sans bouger.</translation>
    </message>
    <message>
        <source>Home, End and the Page keys go to the edges.</source>
        <translation>Début, Fin et les touches de page vont aux bords.</translation>
    </message>
    <message>
        <source>%1 opens the menu.</source>
        <translation>%1 ouvre le menu.</translation>
    </message>
    <message>
        <source>%1 lists these keys.</source>
        <translation>%1 énumère ces touches.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardOpener</name>
    <message>
        <source>Open a board</source>
        <translation>Ouvrir un plateau</translation>
    </message>
    <message>
        <source>Copy a share code, a board or a board card first.</source>
        <translation>Copiez d’abord un code de partage, un plateau ou une carte.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPage</name>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPanel</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPicker</name>
    <message>
        <source>Add boards</source>
        <translation>Ajouter des plateaux</translation>
    </message>
    <message>
        <source>Choose them in the order in which they are to be played.</source>
        <translation>Choisissez-les dans l’ordre où ils seront joués.</translation>
    </message>
    <message>
        <source>You have no boards yet. Design some and save them, and they will stand here.</source>
        <translation>Vous n’avez pas encore de plateau. Créez-en et enregistrez-les : ils seront ici.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardPrompts</name>
    <message>
        <source>Size of the board</source>
        <translation>Taille du plateau</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Remplir au hasard</translation>
    </message>
    <message>
        <source>It covers the selection, or without one the whole board, and follows the symmetry.</source>
        <translation>Couvre la sélection ou, à défaut, tout le plateau, en suivant la symétrie.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>This board is not saved</source>
        <translation>Ce plateau n’est pas enregistré</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Keep as a draft</source>
        <translation>Garder en brouillon</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>If you keep your changes as a draft, they wait in My boards.</source>
        <translation>Gardées en brouillon, vos modifications attendent dans Mes plateaux.</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Abandonner vos modifications ?</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Ancrage horizontal</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Ancrage vertical</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Note for the player</source>
        <translation>Note pour qui joue</translation>
    </message>
    <message>
        <source>It is shown beside the board, and spoken.</source>
        <translation>Elle s’affiche à côté du plateau et est lue à voix haute.</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Minimum de données</translation>
    </message>
    <message>
        <source>The mines and holes stay as they are, and no clue is left that could be spared.</source>
        <translation>Les mines et les trous ne changent pas, et il ne reste aucune case donnée superflue.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Chooses new clues.</source>
        <translation>Choisit de nouvelles cases données.</translation>
    </message>
    <message>
        <source>Starts from the clues and the start that you placed.</source>
        <translation>Part des cases données et du départ que vous avez placés.</translation>
    </message>
    <message>
        <source>Find clues</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Discard the new changes</source>
        <translation>Abandonner les nouvelles modifications</translation>
    </message>
    <message>
        <source>Type a size</source>
        <translation>Saisir une taille</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardSheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Editing shows the layout, so later games on it count as assisted.</source>
        <translation>Le modifier dévoile son contenu&#xa0;: vos prochaines parties y compteront comme assistées.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>You have seen this layout or had a hint on it, so games on it count as assisted.</source>
        <translation>Vous avez vu son contenu ou reçu un indice&#xa0;: vos parties y comptent donc comme assistées.</translation>
    </message>
    <message>
        <source>This work has not been saved yet.</source>
        <translation>Ce travail n’a pas encore été enregistré.</translation>
    </message>
    <message>
        <source>These are unsaved changes to one of your boards.</source>
        <translation>Ce sont des modifications non enregistrées d’un de vos plateaux.</translation>
    </message>
    <message>
        <source>These are unsaved changes to %1.</source>
        <translation>Ce sont des modifications non enregistrées de %1.</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versions antérieures</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Ajouter à un recueil</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Essayer sur Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardTile</name>
    <message>
        <source>Solved in %1</source>
        <translation>Résolu en %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
</context>
<context>
    <name>flagday::ui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>%L1% chance of a mine</source>
        <translation>%L1 % de risque de mine</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>éclairée</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>conseillée</translation>
    </message>
    <message>
        <source>must be a mine</source>
        <translation>forcément une mine</translation>
    </message>
    <message>
        <source>would be safe</source>
        <translation>serait sûre</translation>
    </message>
    <message>
        <source>would be a mine</source>
        <translation>serait une mine</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CarersLock</name>
    <message>
        <source>Lock Flag Day?</source>
        <translation>Verrouiller Flag Day&#xa0;?</translation>
    </message>
    <message>
        <source>The lock has no keys. Give it some under Keys and gamepad.</source>
        <translation>Le verrou n’a pas de touches. Donnez-lui-en sous Touches et manette.</translation>
    </message>
    <message>
        <source>Press %1 now to lock it. The same keys unlock it.</source>
        <translation>Appuyez maintenant sur %1 pour verrouiller. Les mêmes touches déverrouillent.</translation>
    </message>
    <message>
        <source>Flag Day is unlocked.</source>
        <translation>Flag Day est déverrouillé.</translation>
    </message>
    <message>
        <source>Lock…</source>
        <translation>Verrouiller…</translation>
    </message>
    <message>
        <source>The lock hides the settings, quitting, deleting, and changes of player or of the way of playing. %1 unlocks it.</source>
        <translation>Le verrou cache les réglages, quitter, supprimer et les changements de joueur ou de façon de jouer. %1 déverrouille.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day est verrouillé. %1 le déverrouille.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Chapters</name>
    <message>
        <source>Warming up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Getting harder</source>
        <translation>Plus difficile</translation>
    </message>
    <message>
        <source>The hardest</source>
        <translation>Les plus difficiles</translation>
    </message>
    <message>
        <source>Stepping and flipping</source>
        <translation>Marcher et inverser</translation>
    </message>
    <message>
        <source>Hidden squares</source>
        <translation>Cases cachées</translation>
    </message>
    <message>
        <source>Digging and flagging</source>
        <translation>Creuser et marquer</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raisonner</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. It was the last chapter of %3.</source>
        <translation>Ainsi s’achève «&#xa0;%1&#xa0;», avec %2. C’était le dernier chapitre de %3.</translation>
    </message>
    <message>
        <source>That ends “%1”, with %2. The next chapter is “%3”.</source>
        <translation>Ainsi s’achève «&#xa0;%1&#xa0;», avec %2. Le chapitre suivant est «&#xa0;%3&#xa0;».</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandRows</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Forget your changes?</source>
        <translation>Oublier vos modifications ?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CommandTable</name>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Partage</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Télévision</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ControlTree</name>
    <message>
        <source>%1, on</source>
        <translation>%1, activé</translation>
    </message>
    <message>
        <source>%1, off</source>
        <translation>%1, désactivé</translation>
    </message>
    <message>
        <source>From “%1” to “%2”</source>
        <translation>De «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CustomSizePrompt</name>
    <message>
        <source>Custom size</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>%1% of the tiles hide a mine. Expert has 21%.</source>
        <translation>%1&#xa0;% des cases cachent une mine, contre 21&#xa0;% en Expert.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::CycleStrip</name>
    <message>
        <source>The line&apos;s cycles</source>
        <translation>Cycles de la ligne</translation>
    </message>
    <message>
        <source>Beam in the picture</source>
        <translation>Faisceau dans l’image</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DailyCalendar</name>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Win one of today’s boards to begin a streak.</source>
        <translation>Gagnez un des plateaux du jour pour commencer une série.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>Semaine du %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Short puzzles</source>
        <translation>Énigmes courtes</translation>
    </message>
    <message>
        <source>Long boards</source>
        <translation>Plateaux longs</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Design</name>
    <message>
        <source>This board cannot be played yet</source>
        <translation>Ce plateau n’est pas encore jouable</translation>
    </message>
    <message>
        <source>The board could not be saved</source>
        <translation>Le plateau n’a pas pu être enregistré</translation>
    </message>
    <message>
        <source>The library cannot be written to. Save the board as a file.</source>
        <translation>Impossible d’écrire dans la bibliothèque. Enregistrez le plateau dans un fichier.</translation>
    </message>
    <message>
        <source>Saved to your boards.</source>
        <translation>Enregistré dans vos plateaux.</translation>
    </message>
    <message>
        <source>Save the board as a file</source>
        <translation>Enregistrer le plateau dans un fichier</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>New board: Save adds it to My boards</source>
        <translation>Nouveau plateau&#xa0;: Enregistrer l’ajoute à Mes plateaux</translation>
    </message>
    <message>
        <source>In My boards</source>
        <translation>Dans Mes plateaux</translation>
    </message>
    <message>
        <source>In My boards as “%1”</source>
        <translation>Dans Mes plateaux sous «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Something else has written to %1 since this board was opened.</source>
        <translation>Un autre programme a écrit dans %1 depuis l’ouverture de ce plateau.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un fichier…</translation>
    </message>
    <message>
        <source>A new board in My boards</source>
        <translation>Un nouveau plateau dans Mes plateaux</translation>
    </message>
    <message>
        <source>Meanwhile it is kept in My boards as a draft.</source>
        <translation>En attendant, il est gardé comme brouillon dans Mes plateaux.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Saving here would lose something</source>
        <translation>Enregistrer ici ferait perdre quelque chose</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>The board in My boards has changed since this draft was begun. If you save anyway, it stays among its earlier versions.</source>
        <translation>Le plateau de Mes plateaux a changé depuis le début de ce brouillon. Si vous enregistrez quand même, il restera parmi ses versions antérieures.</translation>
    </message>
    <message>
        <source>%1 holds more than this board.</source>
        <translation>%1 contient autre chose que ce plateau.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on? The board that you opened stays as it is.</source>
        <translation>Où l’enregistrer désormais&#xa0;? Le plateau que vous avez ouvert reste tel quel.</translation>
    </message>
    <message>
        <source>Where should it be saved from now on?</source>
        <translation>Où l’enregistrer désormais&#xa0;?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DiskPrompt</name>
    <message>
        <source>Atari disk</source>
        <translation>Disquette Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programmes Atari</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) will not fit</source>
        <translation>
            <numerusform>%n plateau ne tient pas</numerusform>
            <numerusform>%n plateaux ne tiennent pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rest</source>
        <translation>Enregistrer le reste</translation>
    </message>
    <message>
        <source>No pack</source>
        <translation>Aucun recueil</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Recueil</translation>
    </message>
    <message>
        <source>Save a disk</source>
        <translation>En disquette</translation>
    </message>
    <message>
        <source>Save a program</source>
        <translation>En programme</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Both whole games for any Atari 400, 800, XL or XE with 48K, PAL or NTSC, and a pack beside them. The disk boots with no DOS.</source>
        <translation>Les deux jeux entiers pour tout Atari 400, 800, XL ou XE de 48K, PAL ou NTSC, et un recueil. La disquette démarre sans DOS.</translation>
    </message>
    <message>
        <source>The Atari</source>
        <translation>L’Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellControl</name>
    <message>
        <source>You are trying the new dwell settings.</source>
        <translation>Vous essayez les nouveaux réglages de fixation.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellRows</name>
    <message>
        <source>Rest the pointer to choose</source>
        <translation>Arrêter le pointeur choisit</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Durée de fixation</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Allowed tremble</source>
        <translation>Tremblement toléré</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s)</source>
        <translation>
            <numerusform>%n pixel</numerusform>
            <numerusform>%n pixels</numerusform>
        </translation>
    </message>
    <message>
        <source>Try these changes</source>
        <translation>Essayer ces réglages</translation>
    </message>
    <message>
        <source>For eye gaze and head mice. Everything grows, and games rank apart, by their choices.</source>
        <translation>Pour la commande oculaire et la souris de tête. Tout grandit, et les parties sont classées à part, selon leurs choix.</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fixation</translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellStrip</name>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Défiler vers le haut</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Défiler vers le bas</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Défiler à gauche</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Défiler à droite</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorBoard</name>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>first pick</source>
        <translation>premier point</translation>
    </message>
    <message>
        <source>begins shown</source>
        <translation>visible au départ</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>sélectionnée</translation>
    </message>
    <message>
        <source>marked by the verdict</source>
        <translation>marquée par le verdict</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) changed</source>
        <translation>
            <numerusform>%n case modifiée</numerusform>
            <numerusform>%n cases modifiées</numerusform>
        </translation>
    </message>
    <message>
        <source>Selected: %1 from %2</source>
        <translation>Sélection : %1 à partir de %2</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Aucune sélection</translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorPage</name>
    <message>
        <source>Cancel the stroke</source>
        <translation>Annuler le trait</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Draw on the board</source>
        <translation>Dessiner sur le plateau</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, ligne %2</translation>
    </message>
    <message>
        <source>Now pick the tile where it should end</source>
        <translation>Choisissez maintenant la case d’arrivée</translation>
    </message>
    <message>
        <source>Drag to draw</source>
        <translation>Glissez pour dessiner</translation>
    </message>
    <message>
        <source>The right button does the opposite</source>
        <translation>Le bouton droit fait l’inverse</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>%1 dessine</translation>
    </message>
    <message>
        <source>%1 does the opposite</source>
        <translation>%1 fait l’inverse</translation>
    </message>
    <message>
        <source>Hold %1 to drag</source>
        <translation>Tenez %1 pour glisser</translation>
    </message>
    <message>
        <source>%1 for the tools</source>
        <translation>%1&#xa0;: outils</translation>
    </message>
    <message>
        <source>Press to draw, or hold and push</source>
        <translation>Appuyez pour dessiner, ou tenez et poussez</translation>
    </message>
    <message>
        <source>Push past the edge for the tools</source>
        <translation>Dépassez le bord&#xa0;: outils</translation>
    </message>
    <message>
        <source>Choose the board, then a row, then a tile</source>
        <translation>Choisissez le plateau, une ligne, puis une case</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>&amp;Nouveau plateau</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Rest the pointer on a tile</source>
        <translation>Arrêtez le pointeur sur une case</translation>
    </message>
    <message>
        <source>This replaces your drawing. Undo brings it back.</source>
        <translation>Ceci remplace votre dessin. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Logic makes no step on this board.</source>
        <translation>La logique ne fait aucun pas sur ce plateau.</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Chemin de résolution</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ExportActions</name>
    <message>
        <source>Save the board card</source>
        <translation>Enregistrer la carte du plateau</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Save an Atari program</source>
        <translation>Enregistrer un programme Atari</translation>
    </message>
    <message>
        <source>Atari programs</source>
        <translation>Programmes Atari</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Enregistrer en fichier</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>The board cannot be shared that way</source>
        <translation>Le plateau ne peut pas être partagé ainsi</translation>
    </message>
    <message>
        <source>Share code copied. Paste it into any message.</source>
        <translation>Code de partage copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>Board card copied. Paste it into any message.</source>
        <translation>Carte du plateau copiée. Collez-la dans un message.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Enregistrer le replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Replay de %1</translation>
    </message>
    <message>
        <source>Kept in My boards.</source>
        <translation>Gardé dans Mes plateaux.</translation>
    </message>
    <message>
        <source>The board could not be kept.</source>
        <translation>Le plateau n’a pas pu être gardé.</translation>
    </message>
    <message>
        <source>✅ Solved in %1</source>
        <translation>✅ Résolu en %1</translation>
    </message>
    <message>
        <source>💥 Lost after %1</source>
        <translation>💥 Perdu après %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>un nouvel essai</translation>
    </message>
    <message>
        <source>first try, no help</source>
        <translation>premier essai, sans aide</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Votre résultat est copié. Il ne dévoile rien.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FairnessWarning</name>
    <message>
        <source>It cannot be won.</source>
        <translation>Il est impossible à gagner.</translation>
    </message>
    <message>
        <source>An unlucky flip can make it impossible to win.</source>
        <translation>Une inversion malchanceuse peut le rendre impossible à gagner.</translation>
    </message>
    <message>
        <source>It needs a guess.</source>
        <translation>Il oblige à deviner.</translation>
    </message>
    <message>
        <source>It has no start, so the first dig is a guess.</source>
        <translation>Il n’a pas de départ, donc le premier coup se joue au hasard.</translation>
    </message>
    <message>
        <source>It is too tangled to check, and may need a guess.</source>
        <translation>Il est trop complexe à vérifier et peut obliger à deviner.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>This may not be fair to your players</source>
        <translation>Ce n’est peut-être pas équitable pour vos joueurs</translation>
    </message>
    <message>
        <source>“Make it fair” in the editor mends a board.</source>
        <translation>«&#xa0;Rendre équitable&#xa0;», dans l’éditeur, corrige un plateau.</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>Envoyer quand même</translation>
    </message>
    <message>
        <source>Checking the boards</source>
        <translation>Vérification des plateaux</translation>
    </message>
</context>
<context>
    <name>flagday::ui::FolderBrowser</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>%1 could not be saved</source>
        <translation>Impossible d’enregistrer %1</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Fichiers et dossiers</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Save here</source>
        <translation>Enregistrer ici</translation>
    </message>
    <message>
        <source>Nothing here.</source>
        <translation>Rien ici.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>All files here</source>
        <translation>Tous ces fichiers</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ForeignPrompt</name>
    <message>
        <source>For other programs</source>
        <translation>Pour d’autres programmes</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Save an MBF file</source>
        <translation>Enregistrer en MBF</translation>
    </message>
    <message>
        <source>Copy as hex MBF</source>
        <translation>Copier en MBF hexa</translation>
    </message>
    <message>
        <source>Copy a PTT link</source>
        <translation>Copier un lien PTT</translation>
    </message>
    <message>
        <source>Copy a Tatham game ID</source>
        <translation>Copier un ID Tatham</translation>
    </message>
    <message>
        <source>Copy as chat spoilers</source>
        <translation>Copier en spoilers de messagerie</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameCard</name>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Continuer %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Free play: %1</source>
        <translation>Jeu libre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameList</name>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistées</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Les plus rapides</translation>
    </message>
    <message>
        <source>Fewest moves first</source>
        <translation>Le moins de coups</translation>
    </message>
    <message>
        <source>Best 3BV/s first</source>
        <translation>Meilleurs 3BV/s</translation>
    </message>
    <message>
        <source>Most efficient first</source>
        <translation>Les plus efficaces</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Les plus récentes</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdue : %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1% efficiency</source>
        <translation>%1 % d&apos;efficacité</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Undo clearing</source>
        <translation>Annuler l’effacement</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Clear all results of %1?</source>
        <translation>Effacer tous les résultats de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its high scores, games and statistics start afresh. Stars, solved boards and the streak stay. You can undo this until you finish another game of it.</source>
        <translation>Ses meilleurs scores, parties et statistiques repartent de zéro. Les étoiles, les plateaux résolus et la série restent. Vous pouvez annuler jusqu’à la fin d’une autre partie de ce jeu.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie.</numerusform>
            <numerusform>%Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replays are kept of every score, and of the latest %L1 games.</source>
        <translation>Sont conservés les enregistrements de tous les scores et des %L1 dernières parties.</translation>
    </message>
    <message>
        <source>Review: %1</source>
        <translation>Analyse : %1</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Impossible de montrer le replay</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Its replay is no longer kept.</source>
        <translation>Son enregistrement n&apos;est plus conservé.</translation>
    </message>
    <message>
        <source>No finished game fits these choices.</source>
        <translation>Aucune partie terminée ne correspond à ces choix.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Gamepad</name>
    <message>
        <source>A gamepad or joystick was unplugged.</source>
        <translation>Une manette ou un joystick a été débranché.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::GamepadSettings</name>
    <message>
        <source>Press a button for “%1”</source>
        <translation>Appuyez sur un bouton pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” cancels, because you choose with it.</source>
        <translation>«&#xa0;%1&#xa0;» annule, car il vous sert à choisir.</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Aucun bouton</translation>
    </message>
    <message>
        <source>Plug in a gamepad, a joystick or a switch box.</source>
        <translation>Branchez une manette, un joystick ou un boîtier à contacteurs.</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>Zone morte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>A held stick repeats after</source>
        <translation>Le stick tenu répète après</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Repeats per second</source>
        <translation>Répétitions par seconde</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
    <message>
        <source>Buttons for</source>
        <translation>Boutons pour</translation>
    </message>
    <message>
        <source>Restore all buttons</source>
        <translation>Rétablir les boutons</translation>
    </message>
    <message>
        <source>On a plain joystick or a switch box, every button is the joystick button until it is given another job.</source>
        <translation>Sur un joystick simple ou un boîtier à contacteurs, chaque bouton fait office de bouton du joystick tant qu’il n’a pas d’autre rôle.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Use the mouse or the keyboard to turn a device off.</source>
        <translation>Utilisez la souris ou le clavier pour désactiver un appareil.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Greeting</name>
    <message>
        <source>Press your switch.</source>
        <translation>Appuyez sur votre contacteur.</translation>
    </message>
    <message>
        <source>Answer with your switch.</source>
        <translation>Répondez avec votre contacteur.</translation>
    </message>
    <message>
        <source>Answer by resting the pointer.</source>
        <translation>Répondez en posant le pointeur.</translation>
    </message>
    <message>
        <source>Answer with the mouse, the keys or a gamepad.</source>
        <translation>Répondez avec la souris, les touches ou une manette.</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Bonjour, %1</translation>
    </message>
    <message>
        <source>It’s me</source>
        <translation>C’est moi</translation>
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
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HeaderBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Hold the switch for 3 seconds to start scanning</source>
        <translation>Maintenez le contacteur 3 secondes pour lancer le défilement</translation>
    </message>
    <message>
        <source>“Think” stops the scan until the next press</source>
        <translation>« Réfléchir » arrête le défilement jusqu’au prochain appui</translation>
    </message>
    <message>
        <source>“Menu” leads everywhere else</source>
        <translation>« Menu » mène partout ailleurs</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Contacteur</translation>
    </message>
    <message>
        <source>Play the examples</source>
        <translation>Jouer les exemples</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HighScores</name>
    <message>
        <source>Rank by fewest moves</source>
        <translation>Classer par coups</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>No scores here yet. Win without undo or hints to enter the table.</source>
        <translation>Pas encore de score ici. Gagnez sans annulation ni indice pour entrer au classement.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Scan steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>Watch number %1: %2, %3</source>
        <translation>Revoir le numéro %1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Voir le replay</translation>
    </message>
    <message>
        <source>The replay cannot be shown</source>
        <translation>Impossible de montrer le replay</translation>
    </message>
    <message>
        <source>Its record is damaged.</source>
        <translation>Son enregistrement est endommagé.</translation>
    </message>
    <message>
        <source>The scores could not be read.</source>
        <translation>Les scores n’ont pas pu être lus.</translation>
    </message>
    <message>
        <source>Export every result</source>
        <translation>Exporter tous les résultats</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Feuilles de calcul</translation>
    </message>
    <message>
        <source>Everyone on this computer</source>
        <translation>Tous sur cet ordinateur</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Highlight</name>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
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
        <translation>Cyan</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HintSession</name>
    <message>
        <source>The search was stopped.</source>
        <translation>La recherche a été arrêtée.</translation>
    </message>
    <message>
        <source>Thinking… Ask again to stop.</source>
        <translation>Réflexion… Redemandez pour arrêter.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>En savoir plus</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Ligne %1 sur %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::HomePage</name>
    <message>
        <source>Playing with one switch? Hold it (Space or a click will do) for 3 seconds, then let go.</source>
        <translation>Vous jouez au contacteur&#xa0;? Tenez-le 3 secondes (Espace ou un clic suffit), puis relâchez.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Cannot click? Rest the pointer here</source>
        <translation>Pas de clic possible ? Arrêtez le pointeur ici</translation>
    </message>
    <message>
        <source>Atari</source>
        <translation>Atari</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Importer</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveaux : %1</translation>
    </message>
    <message>
        <source>Changed, to be solved anew: %1</source>
        <translation>Modifiés, à résoudre de nouveau : %1</translation>
    </message>
    <message>
        <source>New words only: %1</source>
        <translation>Seul le texte change : %1</translation>
    </message>
    <message>
        <source>Taken out: %1</source>
        <translation>Retirés : %1</translation>
    </message>
    <message>
        <source>The order has changed.</source>
        <translation>L’ordre a changé.</translation>
    </message>
    <message>
        <source>The pack’s title, author or note has changed.</source>
        <translation>Le titre, l’auteur ou la note du recueil a changé.</translation>
    </message>
    <message>
        <source>You have “%1” already.</source>
        <translation>Vous avez déjà « %1 ».</translation>
    </message>
    <message>
        <source>A revision of “%1”</source>
        <translation>Une révision de « %1 »</translation>
    </message>
    <message>
        <source>Your progress on the other boards is kept.</source>
        <translation>Votre progression sur les autres plateaux est conservée.</translation>
    </message>
    <message>
        <source>Replace the old one</source>
        <translation>Remplacer l’ancien</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Rien n’a été importé</translation>
    </message>
    <message>
        <source>The library could not be saved.</source>
        <translation>La bibliothèque n’a pas pu être enregistrée.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on its shelf, with %Ln board(s).</source>
        <translation>
            <numerusform>« %1 » est sur son étagère, avec %Ln plateau.</numerusform>
            <numerusform>« %1 » est sur son étagère, avec %Ln plateaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Reading the boards</source>
        <translation>Lecture des plateaux</translation>
    </message>
    <message>
        <source>The rest was not imported.</source>
        <translation>Le reste n’a pas été importé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) added to My boards.</source>
        <translation>
            <numerusform>%Ln plateau ajouté à Mes plateaux.</numerusform>
            <numerusform>%Ln plateaux ajoutés à Mes plateaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of that is in My boards already.</source>
        <translation>Tout cela est déjà dans Mes plateaux.</translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Déjà présents : %L1.</translation>
    </message>
    <message>
        <source>Opened, but please check it</source>
        <translation>Ouvert, mais à vérifier</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Import boards</source>
        <translation>Importer des plateaux</translation>
    </message>
    <message>
        <source>Open players’ results</source>
        <translation>Ouvrir les résultats des joueurs</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Revision %1 of “%2”</source>
        <translation>Révision %1 de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>An older revision of “%1”</source>
        <translation>Une révision plus ancienne de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This file is revision %1, and you have revision %2.</source>
        <translation>Ce fichier est la révision %1, et vous avez la révision %2.</translation>
    </message>
    <message>
        <source>Keep the newer one</source>
        <translation>Garder la plus récente</translation>
    </message>
    <message>
        <source>The results of %1 are in the markbook.</source>
        <translation>Les résultats de %1 sont dans le carnet.</translation>
    </message>
    <message>
        <source>All of those results are in the markbook.</source>
        <translation>Tous ces résultats sont dans le carnet.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorPage</name>
    <message>
        <source>Scan line</source>
        <translation>Ligne de balayage</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Votre plateau</translation>
    </message>
    <message>
        <source>Inside the Atari</source>
        <translation>Au cœur de l’Atari</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Four colour registers</source>
        <translation>Quatre registres couleur</translation>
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
        <translation>Arrêter le faisceau ici</translation>
    </message>
    <message>
        <source>Gold marks show where a display-list interrupt fires. Turn DLI off to see the colours that it adds.</source>
        <translation>Les repères dorés montrent où se déclenche une interruption de display list. Coupez DLI pour voir les couleurs qu’elle ajoute.</translation>
    </message>
    <message>
        <source>Look at the two leftmost columns: player DMA makes CHBASE come after their glyphs are read. Now turn P/M off.</source>
        <translation>Voyez les deux colonnes de gauche&#xa0;: le DMA des players fait arriver CHBASE après la lecture de leurs glyphes. Coupez maintenant P/M.</translation>
    </message>
    <message>
        <source>Without player DMA the CPU has five more cycles. CHBASE is in time, but the pointer and the smiley are gone.</source>
        <translation>Sans le DMA des players, le CPU a cinq cycles de plus. CHBASE arrive à temps, mais le pointeur et le smiley ont disparu.</translation>
    </message>
    <message>
        <source>With no interrupts, the whole frame keeps the colours and the character set that it began with.</source>
        <translation>Sans interruptions, toute la trame garde les couleurs et le jeu de caractères du début.</translation>
    </message>
    <message>
        <source>The running program</source>
        <translation>Le programme en cours</translation>
    </message>
    <message>
        <source>Display list</source>
        <translation>Display list</translation>
    </message>
    <message>
        <source>DLI code</source>
        <translation>Code DLI</translation>
    </message>
    <message>
        <source>Character sets</source>
        <translation>Jeux de caractères</translation>
    </message>
    <message>
        <source>Players and missiles</source>
        <translation>Players et missiles</translation>
    </message>
    <message>
        <source>The clock has stopped, so a sample stands in for your game.</source>
        <translation>Le chrono est arrêté : un exemple remplace donc votre partie.</translation>
    </message>
    <message>
        <source>ANTIC draws the screen from this list. Each instruction makes the scan lines at its left.</source>
        <translation>ANTIC dessine l’écran d’après cette liste. Chaque instruction produit les lignes indiquées à gauche.</translation>
    </message>
    <message>
        <source>An interrupt runs this code on the scan lines at the left. It changes colours and character sets between one line and the next.</source>
        <translation>Une interruption exécute ce code sur les lignes indiquées à gauche. Il change couleurs et jeux de caractères d’une ligne à l’autre.</translation>
    </message>
    <message>
        <source>The shapes of the characters, with the scan lines that use each set. Sweeper takes two sets in turn, line by line.</source>
        <translation>Les formes des caractères, avec les lignes qui utilisent chaque jeu. Sweeper alterne deux jeux, ligne par ligne.</translation>
    </message>
    <message>
        <source>These sprites lie over the playfield, on the scan lines at their left. A missile is a narrow one; those not in use are left out.</source>
        <translation>Ces sprites couvrent le décor, sur les lignes indiquées à gauche. Les missiles sont les plus étroits ; ceux qui ne servent pas sont omis.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Trame</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Trame %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>None on this line</source>
        <translation>Rien sur cette ligne</translation>
    </message>
    <message>
        <source>None in this frame</source>
        <translation>Rien dans cette trame</translation>
    </message>
    <message>
        <source>The 6502 ran these instructions, in this order, on the chosen scan line. The last column has every line on which each ran. The vertical blank begins on line 248.</source>
        <translation>Le 6502 a exécuté ces instructions, dans cet ordre, sur la ligne choisie. La dernière colonne donne toutes les lignes de chacune. Le retour vertical commence à la ligne 248.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorWords</name>
    <message>
        <source>Wait for the next frame</source>
        <translation>Attendre la trame suivante</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Text mode %1</source>
        <translation>Mode texte %1</translation>
    </message>
    <message>
        <source>Map mode %1</source>
        <translation>Mode graphique %1</translation>
    </message>
    <message>
        <source>%1, line %2 of %3</source>
        <translation>%1, ligne %2 sur %3</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Waiting for WSYNC</source>
        <translation>Attente de WSYNC</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Rafraîchissement</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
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
        <translation>Écran</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Glyphes</translation>
    </message>
    <message>
        <source>No instruction</source>
        <translation>Aucune instruction</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>DLI fires</source>
        <translation>DLI déclenchée</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cycle(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %n cycle.</numerusform>
            <numerusform>%1&#xa0;: %n cycles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is set to %2 on cycle %3.</source>
        <translation>%1 passe à %2 au cycle %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Job</name>
    <message>
        <source>Working</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>flagday::ui::KeySettings</name>
    <message>
        <source>Press the new key for “%1”</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Esc leaves it as it is.</source>
        <translation>Échap la laisse telle quelle.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>Keys for</source>
        <translation>Touches pour</translation>
    </message>
    <message>
        <source>Restore all keys</source>
        <translation>Rétablir les touches</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Until you change them, W, A, S and D mean the keys in those places on a US keyboard, whatever your layout.</source>
        <translation>Tant que vous ne les changez pas, W, A, S et D désignent les touches placées là sur un clavier américain (Z, Q, S et D en AZERTY).</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LanguageSettings</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>La langue du système</translation>
    </message>
    <message>
        <source>Every language but English is machine-translated.</source>
        <translation>Toutes les langues sauf l’anglais sont traduites automatiquement.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LevelPrompt</name>
    <message>
        <source>Free play: %1</source>
        <translation>Jeu libre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Custom: %1</source>
        <translation>Perso&#xa0;: %1</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Mode de jeu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LibraryPage</name>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Exporter en recueil</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Undo delete</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search by title or author</source>
        <translation>Chercher un titre, un auteur</translation>
    </message>
    <message>
        <source>No board has those words in its title or author.</source>
        <translation>Aucun plateau n’a ces mots dans son titre ou son auteur.</translation>
    </message>
    <message>
        <source>Boards that you design, import or keep will stand here.</source>
        <translation>Les plateaux que vous créez, importez ou gardez se rangeront ici.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln plateau</numerusform>
            <numerusform>%Ln plateaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename the board</source>
        <translation>Renommer le plateau</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copie de %1</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Undo save</source>
        <translation>Annuler l’enregistrement</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nouveau recueil</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Modifier le recueil</translation>
    </message>
    <message>
        <source>This pack has no boards yet.</source>
        <translation>Ce recueil n’a pas encore de plateau.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>“%1” is as it was before that save. What you saved is among its earlier versions.</source>
        <translation>« %1 » est comme avant cet enregistrement. Ce que vous aviez enregistré figure parmi ses versions antérieures.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>« %1 » est de retour.</translation>
    </message>
    <message>
        <source>Undo the last save of “%1”?</source>
        <translation>Annuler le dernier enregistrement de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>Masquer les solutions</translation>
    </message>
    <message>
        <source>Share the pack</source>
        <translation>Partager le recueil</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Créer un plateau</translation>
    </message>
    <message>
        <source>Every move is kept. Choose a game to go on with it.</source>
        <translation>Chaque coup est conservé. Choisissez une partie pour la reprendre.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
</context>
<context>
    <name>flagday::ui::LongHold</name>
    <message>
        <source>Now let go</source>
        <translation>Relâchez</translation>
    </message>
    <message>
        <source>One-switch scanning starts when you do. If you did not mean that, move the mouse or press another key first.</source>
        <translation>Le défilement à un contacteur commence alors. Si vous ne le vouliez pas, bougez d’abord la souris ou appuyez sur une autre touche.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::MainWindow</name>
    <message>
        <source>Two Atari 8-bit puzzles for the desktop.</source>
        <translation>Deux casse-têtes Atari 8 bits pour votre bureau.</translation>
    </message>
    <message>
        <source>A board to play at once.</source>
        <translation>Un plateau à jouer tout de suite.</translation>
    </message>
    <message>
        <source>Turn on switch scanning.</source>
        <translation>Active le défilement au contacteur.</translation>
    </message>
    <message>
        <source>Keep scores, saved games and settings in DIR.</source>
        <translation>Garde les scores, les parties et les réglages dans DIR.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Keys and gamepad</source>
        <translation>Touches et manette</translation>
    </message>
    <message>
        <source>Choose by resting the pointer, for eye gaze and head mice.</source>
        <translation>Choisir en arrêtant le pointeur, pour la commande oculaire et la souris de tête.</translation>
    </message>
    <message>
        <source>Start as the player called NAME, who is added if new.</source>
        <translation>Démarrer comme le joueur NAME, ajouté s’il est nouveau.</translation>
    </message>
    <message>
        <source>For a carer</source>
        <translation>Pour un aidant</translation>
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
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>Plan de tout le plateau</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NameBar</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Name, test, save and share</source>
        <translation>Nommer, essayer, enregistrer et partager</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Narrator</name>
    <message>
        <source>This computer has no speech engine that works, so the scan is silent.</source>
        <translation>Cet ordinateur n’a pas de synthèse vocale en état de marche&#xa0;: le défilement reste muet.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
</context>
<context>
    <name>flagday::ui::NotePrompt</name>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 sur %2 caractères</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Clavier à l’écran</translation>
    </message>
    <message>
        <source>New paragraph</source>
        <translation>Nouveau paragraphe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OneSwitch</name>
    <message>
        <source>Scanning is off. %1 turns it on again.</source>
        <translation>Le défilement est désactivé. %1 le réactive.</translation>
    </message>
    <message>
        <source>Playing with one switch? Hold it for 3 seconds, then let go.</source>
        <translation>Vous jouez avec un contacteur ? Maintenez-le 3 secondes, puis relâchez.</translation>
    </message>
    <message>
        <source>Flag Day is locked. %1 unlocks it.</source>
        <translation>Flag Day est verrouillé. %1 le déverrouille.</translation>
    </message>
    <message>
        <source>Scanning is off until Flag Day next starts. %1 turns it on again.</source>
        <translation>Le défilement est arrêté jusqu’au prochain démarrage de Flag Day. %1 le relance.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::OpenEditor</name>
    <message>
        <source>Go on with your draft</source>
        <translation>Reprendre le brouillon</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>Design a board</source>
        <translation>Créer un plateau</translation>
    </message>
    <message numerus="yes">
        <source>You have %n draft(s). All are in My boards.</source>
        <translation>
            <numerusform>Vous avez %n brouillon. Il est dans Mes plateaux.</numerusform>
            <numerusform>Vous avez %n brouillons. Tous sont dans Mes plateaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your work was recovered</source>
        <translation>Votre travail a été récupéré</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>Flag Day ended with unsaved work in the editor. It is kept as %n draft(s) in My boards.</source>
        <translation>
            <numerusform>Flag Day s’est arrêté avec du travail non enregistré dans l’éditeur. Vous en trouverez %n brouillon dans Mes plateaux.</numerusform>
            <numerusform>Flag Day s’est arrêté avec du travail non enregistré dans l’éditeur. Vous en trouverez %n brouillons dans Mes plateaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with the latest</source>
        <translation>Reprendre le plus récent</translation>
    </message>
    <message>
        <source>That draft is no longer there.</source>
        <translation>Ce brouillon n’existe plus.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Overview</name>
    <message>
        <source>Your best in free play</source>
        <translation>Vos records en jeu libre</translation>
    </message>
    <message>
        <source>Win a level without help, and its best result will stand here.</source>
        <translation>Gagnez un niveau sans aide, et son meilleur résultat figurera ici.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>What has cost you the most games</source>
        <translation>Ce qui vous a coûté le plus de parties</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Travailler %Ln erreur</numerusform>
            <numerusform>Travailler %Ln erreurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackExport</name>
    <message>
        <source>The boards could not be read.</source>
        <translation>Les plateaux n’ont pas pu être lus.</translation>
    </message>
    <message>
        <source>That is too much for one pack</source>
        <translation>C’est trop pour un seul recueil</translation>
    </message>
    <message>
        <source>A pack holds up to %L1 boards and %L2 MiB. Search for fewer boards, and export those.</source>
        <translation>Un recueil contient au plus %L1 plateaux et %L2 Mio. Affinez la recherche, puis exportez le résultat.</translation>
    </message>
    <message>
        <source>Export as a pack</source>
        <translation>Exporter en recueil</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Writing the pack</source>
        <translation>Écriture du recueil</translation>
    </message>
    <message>
        <source>The codes are copied. A friend pastes the whole message into Flag Day.</source>
        <translation>Les codes sont copiés. Il suffit de coller tout le message dans Flag Day.</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>💡 with help</source>
        <translation>💡 avec aide</translation>
    </message>
    <message>
        <source>Your result is copied. It gives nothing away.</source>
        <translation>Votre résultat est copié. Il ne dévoile rien.</translation>
    </message>
    <message>
        <source>Save my results</source>
        <translation>Enregistrer mes résultats</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>%1 results %2</source>
        <translation>%1 résultats %2</translation>
    </message>
    <message>
        <source>That is too much for one web page</source>
        <translation>C’est trop pour une page web</translation>
    </message>
    <message>
        <source>There are no results yet. Play a board of this pack first.</source>
        <translation>Il n’y a pas encore de résultats. Jouez d’abord un plateau de ce recueil.</translation>
    </message>
    <message numerus="yes">
        <source>The file has your name and the replay of %n attempt(s). Send it to the pack’s author.</source>
        <translation>
            <numerusform>Le fichier contient votre nom et l’enregistrement de %n essai. Envoyez-le à l’auteur du recueil.</numerusform>
            <numerusform>Le fichier contient votre nom et l’enregistrement de %n essais. Envoyez-le à l’auteur du recueil.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackGiving</name>
    <message>
        <source>Every player has “%1” now.</source>
        <translation>Tous les joueurs ont maintenant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It could not be saved for: %1.</source>
        <translation>Il n’a pas pu être enregistré pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Adding the pack for every player</source>
        <translation>Ajout du recueil pour tous les joueurs</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackPage</name>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Sort by grade</source>
        <translation>Trier par difficulté</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Your pack</source>
        <translation>Votre recueil</translation>
    </message>
    <message>
        <source>Add boards</source>
        <translation>Ajouter des plateaux</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>A note for the players</source>
        <translation>Une note pour les joueurs</translation>
    </message>
    <message>
        <source>Add some of your boards. When you edit one later, the pack follows.</source>
        <translation>Ajoutez quelques-uns de vos plateaux. Si vous en modifiez un, le recueil suit.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Take out of the pack</source>
        <translation>Retirer du recueil</translation>
    </message>
    <message>
        <source>Take “%1” out of the pack?</source>
        <translation>Retirer « %1 » du recueil ?</translation>
    </message>
    <message>
        <source>Now number %1</source>
        <translation>Maintenant numéro %1</translation>
    </message>
    <message>
        <source>Sorted from easy to hard.</source>
        <translation>Triés du plus facile au plus difficile.</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Ajouter à un recueil</translation>
    </message>
    <message>
        <source>It is in “%1”.</source>
        <translation>Il est dans « %1 ».</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nouveau recueil</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>It is shown above the pack’s boards.</source>
        <translation>Elle s’affiche au-dessus des plateaux du recueil.</translation>
    </message>
    <message>
        <source>with a note</source>
        <translation>avec une note</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackSheet</name>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Le recueil</translation>
    </message>
    <message>
        <source>Copy all the codes</source>
        <translation>Copier tous les codes</translation>
    </message>
    <message>
        <source>Copy to My boards</source>
        <translation>Copier dans Mes plateaux</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Supprimer le recueil</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Copy my result</source>
        <translation>Copier mon résultat</translation>
    </message>
    <message>
        <source>Save my results, to send back</source>
        <translation>Enregistrer mes résultats à renvoyer</translation>
    </message>
    <message>
        <source>Put it on an Atari disk</source>
        <translation>Mettre sur une disquette Atari</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Add it for every player</source>
        <translation>Ajouter pour tous les joueurs</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>Page web, pour navigateur</translation>
    </message>
    <message>
        <source>File, for Flag Day</source>
        <translation>Fichier, pour Flag Day</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PagedList</name>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PaperPrompt</name>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Paper shows no new number when a tile is dug, so a puzzle is printed with as many more as it needs to have one answer. That can change its grade.</source>
        <translation>Le papier ne montre pas de nouveau nombre quand on creuse. Une énigme est donc imprimée avec ceux qu’il lui faut pour n’avoir qu’une solution. Cela peut changer sa difficulté.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) cannot be printed: %1</source>
        <translation>
            <numerusform>%n plateau ne peut pas être imprimé&#xa0;: %1</numerusform>
            <numerusform>%n plateaux ne peuvent pas être imprimés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the puzzles</source>
        <translation>Enregistrer les énigmes</translation>
    </message>
    <message>
        <source>Save the answers…</source>
        <translation>Enregistrer les solutions…</translation>
    </message>
    <message>
        <source>A sheet holds up to %1 Sweeper boards of up to %2 tiles a side that have clues or a start.</source>
        <translation>Une feuille contient jusqu’à %1 plateaux de Sweeper d’au plus %2 cases de côté, avec des indices ou un départ.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n number(s)</source>
        <translation>
            <numerusform>%1, %n nombre</numerusform>
            <numerusform>%1, %n nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>no grade</source>
        <translation>sans difficulté</translation>
    </message>
    <message>
        <source>On paper: %1. On screen: %2.</source>
        <translation>Sur papier&#xa0;: %1. À l’écran&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Énigmes %1 à %2</translation>
    </message>
    <message>
        <source>Save the answers?</source>
        <translation>Enregistrer les solutions&#xa0;?</translation>
    </message>
    <message>
        <source>They are a file of their own, with a proof of each hard step. Looking at them is help, so your later games on these boards will count as assisted.</source>
        <translation>Elles forment un fichier à part, avec la preuve de chaque étape difficile. Les regarder est une aide&#xa0;: vos prochaines parties sur ces plateaux compteront comme assistées.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>Enregistrer les solutions</translation>
    </message>
    <message>
        <source>%1 answers</source>
        <translation>%1 solutions</translation>
    </message>
    <message>
        <source>Save a sheet to print</source>
        <translation>Enregistrer une feuille à imprimer</translation>
    </message>
    <message>
        <source>There is nothing to print</source>
        <translation>Il n’y a rien à imprimer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ParTracker</name>
    <message>
        <source>It was begun after its day, so it does not count for the streak.</source>
        <translation>Commencé après son jour, il ne compte pas pour la série.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartList</name>
    <message>
        <source>Part</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Parts of the frame</source>
        <translation>Éléments de la trame</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Lignes&#xa0;: %1</translation>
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
        <translation>largeur ×%1</translation>
    </message>
    <message>
        <source>DLI starts</source>
        <translation>Début de la DLI</translation>
    </message>
    <message>
        <source>%1 on cycle %2</source>
        <translation>%1 au cycle %2</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n caractère</numerusform>
            <numerusform>%n caractères</numerusform>
        </translation>
    </message>
    <message>
        <source>Vertical blank starts</source>
        <translation>Début du retour vertical</translation>
    </message>
    <message>
        <source>ends on cycle %1</source>
        <translation>finit au cycle %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PathLegend</name>
    <message>
        <source>Turn n:</source>
        <translation>Étape n :</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayHints</name>
    <message>
        <source>The odds are off.</source>
        <translation>Les probabilités sont masquées.</translation>
    </message>
    <message>
        <source>Each hidden tile shows its exact chance of a mine, in per cent. Flags are ignored.</source>
        <translation>Chaque case cachée affiche son risque exact de mine, en pourcentage. Les drapeaux sont ignorés.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayPage</name>
    <message>
        <source>Dig here</source>
        <translation>Creuser ici</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Stop flagging</source>
        <translation>Fin des drapeaux</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Leave it for later</source>
        <translation>Finir plus tard</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Quitter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>No fair board was found</source>
        <translation>Aucun plateau équitable trouvé</translation>
    </message>
    <message>
        <source>Play a random deal</source>
        <translation>Jouer une donne au hasard</translation>
    </message>
    <message>
        <source>Edit this board?</source>
        <translation>Modifier ce plateau&#xa0;?</translation>
    </message>
    <message>
        <source>The editor shows the whole board, so this game will count as assisted.</source>
        <translation>L’éditeur montre tout le plateau&#xa0;: cette partie comptera donc comme assistée.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Ne plus demander</translation>
    </message>
    <message>
        <source>Think</source>
        <translation>Réfléchir</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Aucun nombre n’est inachevé.</translation>
    </message>
    <message>
        <source>After Undo, this game can be no high score.</source>
        <translation>Après une annulation, cette partie ne peut pas être un record.</translation>
    </message>
    <message>
        <source>Put the pencil down</source>
        <translation>Poser le crayon</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>A puzzle is never lost. You can start again, or come back to it.</source>
        <translation>Une énigme n’est jamais perdue. Vous pouvez recommencer, ou y revenir plus tard.</translation>
    </message>
    <message>
        <source>A slip cannot be taken back. Just play on.</source>
        <translation>Un faux pas ne s’annule pas. Continuez simplement.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlaySettings</name>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Ask before a new game replaces one in progress</source>
        <translation>Demander avant de remplacer une partie en cours</translation>
    </message>
    <message>
        <source>Marking a flag again leaves a question mark</source>
        <translation>Marquer à nouveau un drapeau laisse un «&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Choosing a number flags the tiles round it that must be mines (assisted)</source>
        <translation>Choisir un chiffre pose des drapeaux autour s’il ne peut y avoir que des mines (avec aide)</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Souris et tactile</translation>
    </message>
    <message>
        <source>Swap the buttons: left flags, right digs</source>
        <translation>Échanger les boutons&#xa0;: drapeau à gauche, creuser à droite</translation>
    </message>
    <message>
        <source>A click on a number digs round it</source>
        <translation>Un clic sur un chiffre creuse autour</translation>
    </message>
    <message>
        <source>Hide the cursor&apos;s frame while the mouse is in use</source>
        <translation>Masquer le cadre du curseur avec la souris</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>A long click flags, as a long touch does</source>
        <translation>Un clic long pose un drapeau, comme un appui long</translation>
    </message>
    <message>
        <source>Undo, hints and odds are always there, but a race that uses them is no high score. In a puzzle, undo is free.</source>
        <translation>Annuler, les indices et les risques sont toujours là, mais une course qui s’en sert n’est pas classée. Dans une énigme, annuler est gratuit.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayTray</name>
    <message>
        <source>Every square is shown, and this board cannot be won.</source>
        <translation>Toutes les cases sont visibles, et ce plateau est impossible à gagner.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hemmed in? Flip!</source>
        <translation>Plus d’issue&#xa0;? Inversez&#xa0;!</translation>
    </message>
    <message>
        <source>Flag mode</source>
        <translation>Mode drapeau</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Chaque case est rouge ou bleue, mais reste blanche tant que vous ne l’essayez pas.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Choose a tile once for “maybe safe” and twice for “maybe a mine”. A number that cannot be met is struck out.</source>
        <translation>Choisissez une case une fois pour «&#xa0;peut-être sûre&#xa0;», deux fois pour «&#xa0;peut-être une mine&#xa0;». Un chiffre impossible est barré.</translation>
    </message>
    <message>
        <source>The game is showing you the way. Make a move or ask for a hint to stop it.</source>
        <translation>Le jeu vous montre le chemin. Jouez un coup ou demandez un indice pour l’arrêter.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayableTv</name>
    <message>
        <source>This board is too large to be played by dwell on the television.</source>
        <translation>Ce plateau est trop grand pour être joué par fixation sur le téléviseur.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerSheet</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Plays by</source>
        <translation>Joue avec</translation>
    </message>
    <message>
        <source>Mouse, keys or gamepad</source>
        <translation>Souris, touches ou manette</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Contacteur</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fixation</translation>
    </message>
    <message>
        <source>Each player has their own settings, progress, boards and results.</source>
        <translation>Chaque joueur a ses propres réglages, progrès, plateaux et résultats.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayerWindows</name>
    <message>
        <source>%1 is still playing.</source>
        <translation>C’est toujours %1 qui joue.</translation>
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
        <translation>Un autre joueur porte ce nom, ou le portait avant d’être retiré.</translation>
    </message>
    <message>
        <source>There is room for %1 players.</source>
        <translation>Il y a de la place pour %1 joueurs.</translation>
    </message>
    <message>
        <source>The list of players is from a later release, so it is left alone.</source>
        <translation>La liste des joueurs vient d’une version plus récente, elle reste donc intacte.</translation>
    </message>
    <message>
        <source>The list of players cannot be saved in the data folder.</source>
        <translation>La liste des joueurs ne peut pas être enregistrée dans le dossier de données.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: change player</source>
        <translation>%1&#xa0;: changer de joueur</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>This closes in %n second(s).</source>
        <translation>
            <numerusform>Ceci se ferme dans %n seconde.</numerusform>
            <numerusform>Ceci se ferme dans %n secondes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PlayersPage</name>
    <message>
        <source>Edit the players</source>
        <translation>Modifier les joueurs</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>Faire revenir %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1 (joue)</translation>
    </message>
    <message>
        <source>Add a p&amp;layer…</source>
        <translation>Ajouter un &amp;joueur…</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PositionPage</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Practice</name>
    <message>
        <source>Practice: %1</source>
        <translation>Exercice&#xa0;: %1</translation>
    </message>
    <message>
        <source>You lost a game here. Dig one tile that must be safe.</source>
        <translation>Vous avez perdu une partie ici. Creusez une case forcément sûre.</translation>
    </message>
    <message>
        <source>You lost a game here. Flag one tile that must be a mine.</source>
        <translation>Vous avez perdu une partie ici. Posez un drapeau sur une case forcément minée.</translation>
    </message>
    <message numerus="yes">
        <source>The ringed number(s) show(s) which.</source>
        <translation>
            <numerusform>Le chiffre entouré montre laquelle.</numerusform>
            <numerusform>Les chiffres entourés montrent laquelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines that are left.</source>
        <translation>Comptez les mines qui restent.</translation>
    </message>
    <message>
        <source>Right. It counts once you find it without a hint.</source>
        <translation>C’est juste. Cela comptera quand vous la trouverez sans indice.</translation>
    </message>
    <message>
        <source>Right again. You have mastered this one.</source>
        <translation>Encore juste. Vous maîtrisez celle-ci.</translation>
    </message>
    <message>
        <source>Right! It comes back once more, on another day.</source>
        <translation>C’est juste&#xa0;! Elle reviendra une fois, un autre jour.</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Nothing to practise today. A race of Sweeper that is lost by a mistake comes back here.</source>
        <translation>Rien à travailler aujourd’hui. Une course de Sweeper perdue par erreur revient ici.</translation>
    </message>
    <message>
        <source>That mistake can no longer be shown.</source>
        <translation>Cette erreur ne peut plus être montrée.</translation>
    </message>
    <message>
        <source>That tile is safe, but it is not the one that the question asks for.</source>
        <translation>Cette case est sûre, mais ce n’est pas celle qui est demandée.</translation>
    </message>
    <message>
        <source>Not this time. The numbers did not prove that.</source>
        <translation>Pas cette fois. Les nombres ne le prouvaient pas.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Preview</name>
    <message>
        <source>Save the Atari&apos;s picture</source>
        <translation>Enregistrer l’image de l’Atari</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Télévision</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Norme</translation>
    </message>
    <message>
        <source>Blend colours between lines, as a PAL set does</source>
        <translation>Mêler les couleurs entre lignes, comme en PAL</translation>
    </message>
    <message>
        <source>Scan lines</source>
        <translation>Lignes de balayage</translation>
    </message>
    <message>
        <source>Leave the television</source>
        <translation>Quitter le téléviseur</translation>
    </message>
</context>
<context>
    <name>flagday::ui::PreviewDock</name>
    <message>
        <source>Play on it</source>
        <translation>Y jouer</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Voir l’intérieur</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Ce plateau sur un Atari</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Télévision</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Quitting</name>
    <message>
        <source>Quitting</source>
        <translation>Fermeture</translation>
    </message>
    <message>
        <source>You may need help to start Flag Day again.</source>
        <translation>Il vous faudra peut-être de l’aide pour relancer Flag Day.</translation>
    </message>
    <message numerus="yes">
        <source>It closes in %n second(s).</source>
        <translation>
            <numerusform>Fermeture dans %n seconde.</numerusform>
            <numerusform>Fermeture dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Quit Flag Day?</source>
        <translation>Quitter Flag Day ?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReactionTest</name>
    <message>
        <source>Find your pace</source>
        <translation>Trouvez votre rythme</translation>
    </message>
    <message>
        <source>Press the switch each time the panel lights up. To leave, do not press for a while.</source>
        <translation>Appuyez sur le contacteur chaque fois que le panneau s’allume. Pour sortir, n’appuyez plus pendant un moment.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Attendez…</translation>
    </message>
    <message>
        <source>Not yet…</source>
        <translation>Pas encore…</translation>
    </message>
    <message>
        <source>Good. Wait…</source>
        <translation>Bien. Attendez…</translation>
    </message>
    <message>
        <source>Press %1 of %2</source>
        <translation>Appui %1 sur %2</translation>
    </message>
    <message>
        <source>Now!</source>
        <translation>Maintenant&#xa0;!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReadingPrompt</name>
    <message>
        <source>Which board is meant?</source>
        <translation>De quel plateau s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Plateau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is not clear whether these lines belong to the board: %1.</source>
        <translation>On ne sait pas si ces lignes font partie du plateau&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RegisterRow</name>
    <message>
        <source>Colour registers</source>
        <translation>Registres couleur</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayPage</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>There is no later mark.</source>
        <translation>Il n&apos;y a pas de repère plus loin.</translation>
    </message>
    <message>
        <source>There is no earlier mark.</source>
        <translation>Il n&apos;y a pas de repère plus tôt.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ReplayTray</name>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Repère précédent</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Repère suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Montrer les probabilités</translation>
    </message>
    <message>
        <source>Compare with par</source>
        <translation>Comparer au par</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultPanel</name>
    <message numerus="yes">
        <source>%n scan step(s)</source>
        <translation>
            <numerusform>%n pas de défilement</numerusform>
            <numerusform>%n pas de défilement</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was not scored.</source>
        <translation>Cette partie n’a pas été classée.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Plateau suivant</translation>
    </message>
    <message>
        <source>The score will be entered once it can be saved.</source>
        <translation>Le score sera inscrit dès qu’il pourra être enregistré.</translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s)</source>
        <translation>
            <numerusform>%n choix</numerusform>
            <numerusform>%n choix</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest yet!</source>
        <translation>Meilleur temps&#xa0;!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>You had help, so this is no high score.</source>
        <translation>Vous avez eu de l’aide&#xa0;: ce n’est donc pas un record.</translation>
    </message>
    <message>
        <source>Number %1 in the high scores</source>
        <translation>Numéro %1 des meilleurs scores</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Ce qu’il fallait voir</translation>
    </message>
    <message>
        <source>A guess is a dig that nothing had proved safe. Review shows where.</source>
        <translation>Deviner, c’est creuser sans preuve que la case est sûre. L’analyse montre où.</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultsPage</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Feuilles de calcul</translation>
    </message>
    <message>
        <source>Players %1 to %2</source>
        <translation>Joueurs %1 à %2</translation>
    </message>
    <message>
        <source>Open the results that your players send back, or paste them here. They are kept with the pack.</source>
        <translation>Ouvrez les résultats que vos joueurs renvoient, ou collez-les ici. Ils sont gardés avec le recueil.</translation>
    </message>
    <message>
        <source>Markbook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Ouvrir des résultats</translation>
    </message>
    <message>
        <source>Take %1 out of the markbook</source>
        <translation>Retirer %1 du carnet</translation>
    </message>
    <message numerus="yes">
        <source>%1 also won %n game(s) on boards that are no longer in the pack.</source>
        <translation>
            <numerusform>%1 a aussi gagné %n partie sur des plateaux qui ne sont plus dans le recueil.</numerusform>
            <numerusform>%1 a aussi gagné %n parties sur des plateaux qui ne sont plus dans le recueil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Pas essayé</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 out of the markbook?</source>
        <translation>Retirer %1 du carnet&#xa0;?</translation>
    </message>
    <message>
        <source>Opening their file again brings them back.</source>
        <translation>Rouvrir son fichier le fait revenir.</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The change could not be saved.</source>
        <translation>La modification n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>The results of %1 could not be saved.</source>
        <translation>Les résultats de %1 n’ont pas pu être enregistrés.</translation>
    </message>
    <message>
        <source>The markbook has a newer file from %1, and keeps it.</source>
        <translation>Le carnet a un fichier plus récent de %1, et le garde.</translation>
    </message>
    <message>
        <source>%1 played “%2”, and is in that pack’s markbook.</source>
        <translation>%1 a joué «&#xa0;%2&#xa0;», et figure dans le carnet de ce recueil.</translation>
    </message>
    <message>
        <source>Playing the games again</source>
        <translation>Les parties sont rejouées</translation>
    </message>
    <message>
        <source>Flag Day has checked every move. Times, dates and hints are as the player’s program noted them.</source>
        <translation>Flag Day a vérifié chaque coup. Les temps, les dates et les indices sont ceux que le programme du joueur a notés.</translation>
    </message>
    <message>
        <source>%1 and %2 sent the very same game, perhaps from one browser.</source>
        <translation>%1 et %2 ont envoyé exactement la même partie, peut-être d’un même navigateur.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutePair</name>
    <message>
        <source>Your route</source>
        <translation>Votre parcours</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>A route at about par</source>
        <translation>Un parcours proche du par</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutesPage</name>
    <message>
        <source>Compare with par</source>
        <translation>Comparer au par</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Tronçon</translation>
    </message>
    <message>
        <source>Stretch %1 of %2</source>
        <translation>Tronçon %1 sur %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleExample</name>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RuleSheet</name>
    <message>
        <source>Press the switch when what you want is lit</source>
        <translation>Appuyez quand votre choix s’allume</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Rest the pointer on what you want, until the ring is full</source>
        <translation>Arrêtez le pointeur sur votre choix jusqu’à ce que l’anneau soit plein</translation>
    </message>
</context>
<context>
    <name>flagday::ui::RwbView</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Médiane des coups</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>coup</numerusform>
            <numerusform>coups</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Steps and flips are moves. Win in par for three stars, or a few moves over it for two. A hint allows one star.</source>
        <translation>Les pas et les inversions sont des coups. Gagnez dans le par pour trois étoiles, ou avec quelques coups de plus pour deux. Un indice limite à une étoile.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SavingGuard</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>%1 cannot be written to. Your settings hold until you quit.</source>
        <translation>Impossible d’écrire dans %1. Vos réglages valent jusqu’à ce que vous quittiez.</translation>
    </message>
    <message>
        <source>Your latest play is not saved</source>
        <translation>Vos derniers coups ne sont pas enregistrés</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Quitter et les perdre</translation>
    </message>
    <message>
        <source>Scores and saved games</source>
        <translation>Scores et parties enregistrées</translation>
    </message>
    <message>
        <source>Saving works again, and nothing was lost.</source>
        <translation>L’enregistrement fonctionne de nouveau, et rien n’a été perdu.</translation>
    </message>
    <message>
        <source>No automatic backup could be made.</source>
        <translation>Aucune sauvegarde automatique n’a pu être faite.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ScanBar</name>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Au repos. Appuyez pour continuer.</translation>
    </message>
    <message>
        <source>Press the switch to step.</source>
        <translation>Appuyez pour avancer.</translation>
    </message>
    <message>
        <source>Esc gives the mouse back</source>
        <translation>Échap rend la souris</translation>
    </message>
    <message>
        <source>The pointer is off this window, so a click cannot reach it. Move it back.</source>
        <translation>Le pointeur est hors de cette fenêtre : un clic ne l’atteint pas. Ramenez-le.</translation>
    </message>
    <message>
        <source>Another window is in front. Click on this one, or press a joystick switch.</source>
        <translation>Une autre fenêtre est devant. Cliquez sur celle-ci, ou appuyez sur un contacteur de joystick.</translation>
    </message>
    <message>
        <source>Take your time. Press the switch to go on.</source>
        <translation>Prenez votre temps. Appuyez sur le contacteur pour reprendre.</translation>
    </message>
    <message>
        <source>%1 unlocks</source>
        <translation>%1 déverrouille</translation>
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
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>abcdefgh ijklmnop qrstuvwx yz.,-&apos;!? 01234567 89&amp;#_()+</source>
        <extracomment>The keys of the on-screen keyboard, with a space between rows of up to eight.</extracomment>
        <translation>abcdefgh ijklmnop qrstuvwx yzéèêàçù âîôûëïœ- 01234567 89.,&apos;!?&amp;</translation>
    </message>
    <message>
        <source>Digits and signs</source>
        <translation>Chiffres et signes</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Space and corrections</source>
        <translation>Espace et corrections</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Clavier à l’écran</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>Déjà saisi</translation>
    </message>
    <message>
        <source>eariotn slcudpmhgbfywkvxzjq</source>
        <extracomment>Every letter and the space, the commonest in a dictionary first.</extracomment>
        <translation>earisnt oluécmpdgbfhvqzxjykw</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Terminé : %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SecondChance</name>
    <message>
        <source>That was a mine.</source>
        <translation>C’était une mine.</translation>
    </message>
    <message>
        <source>The others are still hidden. You can play on, as an assisted game.</source>
        <translation>Les autres restent cachées. Vous pouvez continuer, en partie assistée.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>Show the mines</source>
        <translation>Montrer les mines</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SettingsPage</name>
    <message>
        <source>Kinds of settings</source>
        <translation>Catégories de réglages</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Classic grey</source>
        <translation>Gris classique</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SetupPrompts</name>
    <message>
        <source>Press the new switch</source>
        <translation>Appuyez sur le nouveau contacteur</translation>
    </message>
    <message>
        <source>Press the switch that steps</source>
        <translation>Appuyez sur le contacteur d’avance</translation>
    </message>
    <message>
        <source>Any key, mouse button or joystick button will do. To leave things as they are, wait or press Esc.</source>
        <translation>Toute touche, tout bouton de souris ou de joystick convient. Pour ne rien changer, attendez ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Playing with one switch</source>
        <translation>Jouer avec un contacteur</translation>
    </message>
    <message>
        <source>A frame moves from one thing to the next. Press the switch when it is round what you want. A short test can find the pace that suits you.</source>
        <translation>Un cadre passe d’un élément au suivant. Appuyez sur le contacteur quand il entoure ce que vous voulez. Un petit test peut trouver le rythme qui vous convient.</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Trouver mon rythme</translation>
    </message>
    <message>
        <source>Start at one step a second</source>
        <translation>Commencer à un pas par seconde</translation>
    </message>
    <message>
        <source>Confirm each dig?</source>
        <translation>Confirmer chaque creusage ?</translation>
    </message>
    <message>
        <source>In Sweeper, a dig can take a second press, so that a late press never hits a mine.</source>
        <translation>Dans Sweeper, creuser peut demander un second appui, pour qu’un appui tardif ne touche jamais une mine.</translation>
    </message>
    <message>
        <source>Dig at one press</source>
        <translation>Creuser d’un seul appui</translation>
    </message>
    <message>
        <source>Confirm each dig</source>
        <translation>Confirmer chaque creusage</translation>
    </message>
    <message>
        <source>Fill the screen?</source>
        <translation>Remplir l’écran ?</translation>
    </message>
    <message>
        <source>Your switch clicks, and a click counts only while the pointer is on this window. In full screen it cannot stray.</source>
        <translation>Votre contacteur clique, et un clic ne compte que si le pointeur est sur cette fenêtre. En plein écran, il ne peut pas en sortir.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Keep the window</source>
        <translation>Garder la fenêtre</translation>
    </message>
    <message>
        <source>You are trying a step time of %1, with presses ignored for %2 after a choice. The switch is: %3.</source>
        <translation>Vous essayez un pas de %1, les appuis étant ignorés pendant %2 après un choix. Le contacteur est&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SharePrompt</name>
    <message>
        <source>Board card</source>
        <translation>Carte du plateau</translation>
    </message>
    <message>
        <source>The card and the code show nothing of the solution. A friend pastes either into Flag Day and plays.</source>
        <translation>Ni la carte ni le code ne dévoilent la solution. Vos amis collent l’un ou l’autre dans Flag Day, et jouent.</translation>
    </message>
    <message>
        <source>Share this board</source>
        <translation>Partager ce plateau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sharing</name>
    <message>
        <source>A board can be shared once it can be played.</source>
        <translation>Un plateau peut être partagé dès qu’il est jouable.</translation>
    </message>
    <message>
        <source>Try it on the Atari?</source>
        <translation>Essayer sur l’Atari&#xa0;?</translation>
    </message>
    <message>
        <source>Playing there shows the board, so this game will count as assisted.</source>
        <translation>Y jouer dévoile le plateau, donc cette partie comptera comme assistée.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sheet</name>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark every mine. A number tells how many of the eight tiles round it hold one. Each puzzle has one answer.</source>
        <translation>Marquez chaque mine. Un nombre dit combien des huit cases voisines en cachent une. Chaque grille a une seule solution.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Solutions&#xa0;: %1</translation>
    </message>
    <message>
        <source>A dot is a mine, and a dash is a safe tile. The small figures give an order in which the tiles can be settled. Each step that takes more than one number is proved below its puzzle.</source>
        <translation>Un point est une mine, et un tiret une case sûre. Les petits chiffres donnent un ordre dans lequel décider les cases. Chaque étape qui demande plus d’un nombre est prouvée sous son énigme.</translation>
    </message>
    <message>
        <source>The remaining steps are too tangled to explain.</source>
        <translation>Les étapes restantes sont trop emmêlées pour être expliquées.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>En %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Shelf</name>
    <message>
        <source>Daily boards</source>
        <translation>Plateaux du jour</translation>
    </message>
    <message>
        <source>My boards</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Recueil sans titre</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfList</name>
    <message>
        <source>Shelves</source>
        <translation>Étagères</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ShelfView</name>
    <message>
        <source>Boards %1 to %2</source>
        <translation>Plateaux %1 à %2</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>pas commencé</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sound</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Every sound is made by an emulated POKEY, the Atari&apos;s sound chip. Nothing is told by sound alone.</source>
        <translation>Tous les sons viennent d’un POKEY émulé, la puce sonore de l’Atari. Rien n’est signalé par le son seul.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Sources</name>
    <message>
        <source>Start from a picture</source>
        <translation>Partir d’une image</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Grand côté</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Dark / light</source>
        <translation>Sombre / clair</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>That picture cannot be used</source>
        <translation>Cette image est inutilisable</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Lecture de l’image</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Type letters</source>
        <translation>Taper des lettres</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>These letters do not fit on the largest board.</source>
        <translation>Ces lettres ne tiennent pas sur le plus grand plateau.</translation>
    </message>
    <message>
        <source>Reading the grid</source>
        <translation>Lecture de la grille</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Impossible de coller cela</translation>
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
        <translation>Impossible de générer ce plateau</translation>
    </message>
    <message>
        <source>Its clock stands at %1. Starting a new one counts it as lost.</source>
        <translation>Son chrono indique %1. Si vous en commencez une autre, elle comptera comme perdue.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>Il n’y a rien à jouer</translation>
    </message>
    <message>
        <source>This board is won before the first move.</source>
        <translation>Ce plateau est gagné avant le premier coup.</translation>
    </message>
    <message>
        <source>That game cannot be continued</source>
        <translation>Impossible de continuer cette partie</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>Comment jouer à %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>You have an unfinished game of %1</source>
        <translation>Vous avez une partie inachevée : %1</translation>
    </message>
    <message>
        <source>Start with the lessons</source>
        <translation>Commencer par les leçons</translation>
    </message>
    <message>
        <source>Its record is missing or damaged.</source>
        <translation>Son enregistrement est absent ou endommagé.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StatisticsPanel</name>
    <message>
        <source>Assisted games count as played and won, but not for streaks, times or bests.</source>
        <translation>Les parties assistées comptent comme jouées et gagnées, mais pas pour les séries, les temps ni les records.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistées</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Temps médian</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepRows</name>
    <message>
        <source>A carer chooses this, with the mouse or the keys.</source>
        <translation>C’est un aidant qui choisit ceci, à la souris ou au clavier.</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Le jeu entier</translation>
    </message>
    <message>
        <source>Step 1: any press makes a good move</source>
        <translation>Étape 1&#xa0;: tout appui joue bien</translation>
    </message>
    <message>
        <source>Step 2: only good moves are scanned</source>
        <translation>Étape 2&#xa0;: seuls les bons coups défilent</translation>
    </message>
    <message>
        <source>The steps are for someone who is new to a switch. Home then shows two pictures, and is scanned. Nothing can go wrong, and nothing is scored.</source>
        <translation>Les étapes sont pour qui découvre un contacteur. L’accueil montre alors deux images qui défilent. Rien ne peut mal tourner, et rien n’est noté.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepWords</name>
    <message>
        <source>a step towards %1</source>
        <translation>un pas vers %1</translation>
    </message>
    <message>
        <source>a flip</source>
        <translation>une inversion</translation>
    </message>
    <message>
        <source>a dig at %1</source>
        <translation>creuser en %1</translation>
    </message>
    <message>
        <source>a dig round %1</source>
        <translation>creuser autour de %1</translation>
    </message>
    <message>
        <source>a mark at %1</source>
        <translation>une marque en %1</translation>
    </message>
    <message>
        <source>a mark taken off %1</source>
        <translation>une marque ôtée de %1</translation>
    </message>
    <message>
        <source>the pencil marks rubbed out</source>
        <translation>les marques au crayon effacées</translation>
    </message>
    <message>
        <source>an undo</source>
        <translation>une annulation</translation>
    </message>
    <message>
        <source>a redo</source>
        <translation>un rétablissement</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>l’abandon</translation>
    </message>
    <message>
        <source>Before the first step.</source>
        <translation>Avant la première étape.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Étape %1 sur %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Next comes step %1: %2.</source>
        <translation>Vient ensuite l’étape %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Stepper</name>
    <message>
        <source>Much less</source>
        <translation>Beaucoup moins</translation>
    </message>
    <message>
        <source>Much more</source>
        <translation>Beaucoup plus</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsHome</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StepsPage</name>
    <message>
        <source>Press!</source>
        <translation>Appuyez&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a move!</source>
        <translation>Choisissez un coup&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Yes!</source>
        <translation>Oui&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>Super&#xa0;!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
</context>
<context>
    <name>flagday::ui::StopNames</name>
    <message>
        <source>Up: %1</source>
        <translation>Haut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Down: %1</source>
        <translation>Bas&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rows %1 to %2</source>
        <translation>Lignes %1 à %2</translation>
    </message>
    <message>
        <source>Row %1, columns %2 to %3</source>
        <translation>Ligne %1, colonnes %2 à %3</translation>
    </message>
    <message numerus="yes">
        <source>%n nearby tile(s)</source>
        <translation>
            <numerusform>%n case proche</numerusform>
            <numerusform>%n cases proches</numerusform>
        </translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Ressortir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Surface</name>
    <message>
        <source>Scroll</source>
        <translation>Faire défiler</translation>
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
        <translation>Meilleur 3BV/s</translation>
    </message>
    <message>
        <source>Mean 3BV/s</source>
        <translation>3BV/s moyen</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n faux pas</numerusform>
            <numerusform>%n faux pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n mine restante</numerusform>
            <numerusform>%n mines restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine(s) left</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>mine restante</numerusform>
            <numerusform>mines restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>A puzzle never needs a guess. Solve it with no slip, guess or hint for three stars, or with one or two of them for two.</source>
        <translation>Une énigme ne demande jamais de deviner. Sans faux pas, pari ni indice, elle vaut trois étoiles&#xa0;; avec un ou deux, deux étoiles.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::SwitchSettings</name>
    <message>
        <source>Try these changes</source>
        <translation>Essayer ces réglages</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Durée d’un pas</translation>
    </message>
    <message>
        <source>Extra time on the first stop</source>
        <translation>Délai en plus au premier arrêt</translation>
    </message>
    <message>
        <source>Minimum hold</source>
        <translation>Appui minimal</translation>
    </message>
    <message>
        <source>Ignore presses after a choice</source>
        <translation>Ignorer les appuis après un choix</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Hold to scan, let go to choose</source>
        <translation>Tenir défile, relâcher choisit</translation>
    </message>
    <message>
        <source>Press to step, wait to choose</source>
        <translation>Appuyer avance, attendre choisit</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>Find my pace</source>
        <translation>Trouver mon rythme</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Switch that chooses</source>
        <translation>Contacteur qui choisit</translation>
    </message>
    <message>
        <source>Second switch, that steps</source>
        <translation>Second contacteur, qui avance</translation>
    </message>
    <message>
        <source>Use the usual switches</source>
        <translation>Utiliser les contacteurs habituels</translation>
    </message>
    <message>
        <source>One-switch scanning</source>
        <translation>Défilement à un contacteur</translation>
    </message>
    <message>
        <source>Highlight colour</source>
        <translation>Couleur du cadre</translation>
    </message>
    <message>
        <source>Outline the next few stops</source>
        <translation>Signaler les prochains arrêts</translation>
    </message>
    <message>
        <source>Tick at each step</source>
        <translation>Un tic à chaque pas</translation>
    </message>
    <message>
        <source>Speak each stop</source>
        <translation>Énoncer chaque arrêt</translation>
    </message>
    <message>
        <source>Order of the tiles</source>
        <translation>Ordre des cases</translation>
    </message>
    <message>
        <source>Nearby first</source>
        <translation>Proches d’abord</translation>
    </message>
    <message>
        <source>Row, then column</source>
        <translation>Ligne, puis colonne</translation>
    </message>
    <message>
        <source>Offer flag mode</source>
        <translation>Proposer le mode drapeau</translation>
    </message>
    <message>
        <source>Skip tiles that one number proves to be mines</source>
        <translation>Sauter les mines qu’un seul chiffre trahit</translation>
    </message>
    <message>
        <source>Confirm before each dig</source>
        <translation>Confirmer avant de creuser</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Contacteurs</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Rounds before a rest</source>
        <translation>Tours avant le repos</translation>
    </message>
    <message>
        <source>Wait for a press after every choice</source>
        <translation>Attendre un appui après chaque choix</translation>
    </message>
    <message>
        <source>Turn speech off?</source>
        <translation>Désactiver la voix ?</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Le désactiver</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Débit de la voix</translation>
    </message>
    <message>
        <source>Speak the numbers round each tile</source>
        <translation>Dire les nombres autour de chaque case</translation>
    </message>
    <message>
        <source>One switch and dwell</source>
        <translation>Un contacteur et fixation</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without speech. A screen reader can still read out the scan.</source>
        <translation>Cette version de Flag Day a été compilée sans synthèse vocale. Un lecteur d’écran peut quand même lire le défilement.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Switches</name>
    <message>
        <source>Left click</source>
        <translation>Clic gauche</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic du milieu</translation>
    </message>
    <message>
        <source>Mouse button %1</source>
        <translation>Bouton %1 de la souris</translation>
    </message>
    <message>
        <source>Joystick: %1</source>
        <translation>Joystick&#xa0;: %1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>Space, click or joystick</source>
        <translation>Espace, clic ou joystick</translation>
    </message>
    <message>
        <source>Enter or right click</source>
        <translation>Entrée ou clic droit</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TablePicker</name>
    <message>
        <source>Untitled board</source>
        <translation>Plateau sans titre</translation>
    </message>
    <message>
        <source>Repeat attempts</source>
        <translation>Nouvelles tentatives</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Contacteur</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>All levels and boards</source>
        <translation>Tous niveaux et plateaux</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Fixation</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Timeline</name>
    <message numerus="yes">
        <source>Timeline of %n step(s)</source>
        <translation>
            <numerusform>Chronologie de %n étape</numerusform>
            <numerusform>Chronologie de %n étapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TodayCard</name>
    <message>
        <source>Daily boards</source>
        <translation>Plateaux du jour</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencé</translation>
    </message>
    <message>
        <source>Today&apos;s board of %1</source>
        <translation>Plateau du jour de %1</translation>
    </message>
    <message>
        <source>Play an earlier day</source>
        <translation>Jouer un jour passé</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>All daily boards</source>
        <translation>Tous les jours</translation>
    </message>
    <message>
        <source>Play today’s puzzles</source>
        <translation>Jouer les énigmes du jour</translation>
    </message>
    <message>
        <source>Play today’s long boards</source>
        <translation>Jouer les plateaux longs du jour</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Travailler %Ln erreur</numerusform>
            <numerusform>Travailler %Ln erreurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ToolPanel</name>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>Rectangle plein</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Move or shift</source>
        <translation>Déplacer ou décaler</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Quadruple</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de tour</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Tout le plateau</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Miroir vertical</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>Remplir au hasard</translation>
    </message>
    <message>
        <source>See it as a player will</source>
        <translation>Voir comme le joueur</translation>
    </message>
    <message>
        <source>Only shown ones flip</source>
        <translation>Inverser les visibles</translation>
    </message>
    <message>
        <source>The flip rule: whether hidden squares keep their colour in a flip.</source>
        <translation>La règle d’inversion&#xa0;: les cases cachées gardent ou non leur couleur lors d’une inversion.</translation>
    </message>
    <message>
        <source>Symmetry, selection and more</source>
        <translation>Symétrie, sélection et plus</translation>
    </message>
    <message>
        <source>Try on Atari</source>
        <translation>Essayer sur Atari</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrendCards</name>
    <message>
        <source>Times, and the best so far</source>
        <translation>Temps, et le meilleur jusque-là</translation>
    </message>
    <message>
        <source>The best went from %1 to %2.</source>
        <translation>Le meilleur est passé de %1 à %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Losses by cause</source>
        <translation>Défaites par cause</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1 : %L2</translation>
    </message>
    <message>
        <source>Mean: %1.</source>
        <translation>Moyenne : %1.</translation>
    </message>
    <message>
        <source>Mean of the first %1: %2. Of the latest %1: %3.</source>
        <translation>Moyenne des %1 premières : %2. Des %1 dernières : %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Win rate without help</source>
        <translation>Taux de victoire sans aide</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrialPrompt</name>
    <message>
        <source>Only the switch can confirm the change.</source>
        <translation>Seul le contacteur peut confirmer le changement.</translation>
    </message>
    <message>
        <source>Only resting the pointer can confirm the change.</source>
        <translation>Seul l’arrêt du pointeur peut confirmer le changement.</translation>
    </message>
    <message>
        <source>Move the mouse and click, or use the keys or a gamepad.</source>
        <translation>Bougez la souris et cliquez, ou utilisez les touches ou une manette.</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>Cela vous convient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>The settings are as they were.</source>
        <translation>Les réglages sont comme avant.</translation>
    </message>
    <message numerus="yes">
        <source>It changes back in %n second(s).</source>
        <translation>
            <numerusform>Retour en arrière dans %n seconde.</numerusform>
            <numerusform>Retour en arrière dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>Revenir</translation>
    </message>
</context>
<context>
    <name>flagday::ui::TvView</name>
    <message>
        <source>Atari screen</source>
        <translation>Écran de l’Atari</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VerdictCard</name>
    <message>
        <source>Mend the board</source>
        <translation>Réparer le plateau</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Rendre équitable</translation>
    </message>
    <message>
        <source>Find a start</source>
        <translation>Trouver un départ</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>How about this?</source>
        <translation>Et comme ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Fewest clues</source>
        <translation>Minimum de données</translation>
    </message>
    <message>
        <source>Solve path</source>
        <translation>Chemin de résolution</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Preuves</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Autre</translation>
    </message>
</context>
<context>
    <name>flagday::ui::VersionsPrompt</name>
    <message>
        <source>Earlier versions</source>
        <translation>Versions antérieures</translation>
    </message>
    <message>
        <source>Choose one to bring it back. The present one then takes its place here.</source>
        <translation>Choisissez-en une pour la rétablir. L’actuelle prendra alors sa place ici.</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Autre taille</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s), framed</source>
        <translation>
            <numerusform>%n différence, encadrée</numerusform>
            <numerusform>%n différences, encadrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Titled “%1”</source>
        <translation>Intitulé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Another author</source>
        <translation>Autre auteur</translation>
    </message>
    <message>
        <source>Another note</source>
        <translation>Autre note</translation>
    </message>
    <message>
        <source>Another flip rule</source>
        <translation>Autre règle d’inversion</translation>
    </message>
    <message>
        <source>The same as now</source>
        <translation>Comme maintenant</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Jusqu’au %1</translation>
    </message>
</context>
<context>
    <name>flagday::ui::Ways</name>
    <message>
        <source>Scanning is on. To keep it so, choose Keep with the switch.</source>
        <translation>Le défilement est actif. Pour qu’il le reste, choisissez Garder avec le contacteur.</translation>
    </message>
    <message>
        <source>Resting the pointer now chooses. To keep it so, rest it on Keep.</source>
        <translation>Arrêter le pointeur choisit désormais. Pour que cela reste ainsi, arrêtez-le sur Garder.</translation>
    </message>
    <message>
        <source>Scanning and dwell are off. To keep it so, choose Keep with the mouse, the keys or a gamepad.</source>
        <translation>Le défilement et la fixation sont arrêtés. Pour qu’ils le restent, choisissez Garder avec la souris, les touches ou une manette.</translation>
    </message>
</context>
<context>
    <name>flagday::ui::WebPagePrompt</name>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>One file that plays in any browser, with nothing to install and no network. Players can send their results back from it.</source>
        <translation>Un fichier qui se joue dans tout navigateur, sans installation ni réseau. Les joueurs peuvent en renvoyer leurs résultats.</translation>
    </message>
    <message>
        <source>Save the page</source>
        <translation>Enregistrer la page</translation>
    </message>
    <message>
        <source>Save a web page</source>
        <translation>Enregistrer une page web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
</context>
<context>
    <name>flagday::ui::ZoomingTv</name>
    <message>
        <source>Click to zoom in or out</source>
        <translation>Cliquez pour zoomer ou dézoomer</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageData</name>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Recueil sans titre</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 résultats</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::PageWords</name>
    <message>
        <source>All boards</source>
        <translation>Tous les plateaux</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>Résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>non résolu</translation>
    </message>
    <message>
        <source>This browser keeps nothing here, so send your results before you leave.</source>
        <translation>Ce navigateur ne garde rien ici&#xa0;: envoyez vos résultats avant de partir.</translation>
    </message>
    <message>
        <source>Show it on an Atari</source>
        <translation>Le voir sur un Atari</translation>
    </message>
    <message>
        <source>This board on an Atari</source>
        <translation>Ce plateau sur un Atari</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gommer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Plateau suivant</translation>
    </message>
    <message>
        <source>Send results</source>
        <translation>Envoyer les résultats</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>This browser could not work that out.</source>
        <translation>Ce navigateur n’a pas pu le calculer.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <translation>Jouer avec un contacteur</translation>
    </message>
    <message>
        <source>Stop scanning</source>
        <translation>Arrêter le défilement</translation>
    </message>
    <message>
        <source>To play with one switch, hold Space or Enter for three seconds.</source>
        <translation>Pour jouer avec un contacteur, maintenez Espace ou Entrée trois secondes.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>%1 s a step</source>
        <translation>%1 s par pas</translation>
    </message>
    <message>
        <source>Resting. Press the switch to go on.</source>
        <translation>Au repos. Appuyez pour continuer.</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Ressortir</translation>
    </message>
    <message>
        <source>This browser will forget your name, and every game and star of these boards.</source>
        <translation>Ce navigateur oubliera votre nom, et toutes les parties et étoiles de ces plateaux.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Les oublier</translation>
    </message>
    <message>
        <source>Made with Flag Day %1. This file also opens in that program.</source>
        <translation>Fait avec Flag Day %1. Ce fichier s’ouvre aussi dans ce programme.</translation>
    </message>
    <message>
        <source>There are no results yet. Make a move on any board first.</source>
        <translation>Il n’y a pas encore de résultats. Jouez d’abord un coup sur un plateau.</translation>
    </message>
    <message>
        <source>Your results hold your name and every attempt, with its date, slips and hints. Send them to whoever sent you this page.</source>
        <translation>Vos résultats contiennent votre nom et chaque essai, avec sa date, ses faux pas et ses indices. Envoyez-les à qui vous a envoyé cette page.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Give your name first.</source>
        <translation>Donnez d’abord votre nom.</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copier en texte</translation>
    </message>
    <message>
        <source>Your results as text</source>
        <translation>Vos résultats en texte</translation>
    </message>
    <message>
        <source>Look for the file among your downloads. If it is not there, copy the text instead.</source>
        <translation>Cherchez le fichier dans vos téléchargements. S’il n’y est pas, copiez plutôt le texte.</translation>
    </message>
    <message>
        <source>Copied. Paste all of it into a message.</source>
        <translation>Copié. Collez le tout dans un message.</translation>
    </message>
    <message>
        <source>Select all the text below, and copy it.</source>
        <translation>Sélectionnez tout le texte ci-dessous, et copiez-le.</translation>
    </message>
    <message>
        <source>abcdefg hijklmn opqrstu vwxyz-&apos;</source>
        <extracomment>The letters for typing a name with one switch, with a space between rows.</extracomment>
        <translation>abcdefg hijklmn opqrstu vwxyz-&apos; àçéèêëîïô</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>H: hint</source>
        <translation>H&#xa0;: indice</translation>
    </message>
    <message>
        <source>Z: undo</source>
        <translation>Z&#xa0;: annuler</translation>
    </message>
    <message>
        <source>P: pencil</source>
        <translation>P&#xa0;: crayon</translation>
    </message>
    <message>
        <source>I: read out the board’s state</source>
        <translation>I&#xa0;: lire l’état du plateau</translation>
    </message>
    <message>
        <source>Tap to dig, and hold to flag. Pinch to zoom.</source>
        <translation>Touchez pour creuser, maintenez pour un drapeau. Pincez pour zoomer.</translation>
    </message>
    <message>
        <source>Swipe, or tap a square, to step. Pinch to zoom.</source>
        <translation>Balayez ou touchez une case pour avancer. Pincez pour zoomer.</translation>
    </message>
    <message>
        <source>Start afresh, as another player</source>
        <translation>Repartir de zéro, comme un autre joueur</translation>
    </message>
</context>
<context>
    <name>flagday::webpage::WebPage</name>
    <message>
        <source>This copy of Flag Day was built without a compiler for WebAssembly, so it cannot write web pages.</source>
        <translation>Cette copie de Flag Day a été construite sans compilateur WebAssembly, et ne peut donc pas écrire de pages web.</translation>
    </message>
    <message>
        <source>The boards could not be read.</source>
        <translation>Les plateaux n’ont pas pu être lus.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: its boards have %2 tiles in all, and the limit is %3. Make it into smaller packs.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand pour une page web&#xa0;: ses plateaux ont %2 cases en tout, et la limite est %3. Faites-en des recueils plus petits.</translation>
    </message>
    <message>
        <source>This puzzle needs a browser from 2023 or later, with JavaScript turned on.</source>
        <translation>Cette énigme demande un navigateur de 2023 ou plus récent, avec JavaScript activé.</translation>
    </message>
    <message>
        <source>“%1” is too large for a web page: it has %2 boards, and the limit is %3. Make it into smaller packs.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand pour une page web&#xa0;: il a %2 plateaux, et la limite est %3. Faites-en des recueils plus petits.</translation>
    </message>
    <message>
        <source>An iPhone or iPad does not play a page that comes as a file. For those, put it on any web host and send its address.</source>
        <translation>Un iPhone ou un iPad ne lit pas une page reçue comme fichier. Pour eux, mettez-la sur un hébergeur web et envoyez son adresse.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Advice</name>
    <message>
        <source>%1, supposed</source>
        <translation>%1, supposée</translation>
    </message>
    <message numerus="yes">
        <source>group %1, %n mine(s)</source>
        <translation>
            <numerusform>groupe %1, %n mine</numerusform>
            <numerusform>groupe %1, %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at least %n mine(s)</source>
        <translation>
            <numerusform>groupe %1, au moins %n mine</numerusform>
            <numerusform>groupe %1, au moins %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at most %n mine(s)</source>
        <translation>
            <numerusform>groupe %1, au plus %n mine</numerusform>
            <numerusform>groupe %1, au plus %n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::AtariFaults</name>
    <message>
        <source>This is not an Atari program: it does not begin with $FF $FF.</source>
        <translation>Ce n’est pas un programme Atari&#xa0;: il ne commence pas par $FF $FF.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment header at byte %1.</source>
        <translation>Le fichier est tronqué&#xa0;: il s’arrête dans l’en-tête de segment à l’octet %1.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends inside the segment for address %1, which begins at byte %2.</source>
        <translation>Le fichier est tronqué&#xa0;: il s’arrête dans le segment d’adresse %1, qui commence à l’octet %2.</translation>
    </message>
    <message>
        <source>The file is damaged: the segment for address %1, at byte %2, ends before it begins.</source>
        <translation>Le fichier est endommagé&#xa0;: le segment d’adresse %1, à l’octet %2, finit avant de commencer.</translation>
    </message>
    <message>
        <source>The program has no run address: the file sets none at %1.</source>
        <translation>Le programme n’a pas d’adresse de lancement&#xa0;: le fichier n’en place aucune en %1.</translation>
    </message>
    <message>
        <source>The program uses the undocumented opcode %1 at %2.</source>
        <translation>Le programme utilise l’opcode non documenté %1 en %2.</translation>
    </message>
    <message>
        <source>The program returns to DOS at %1. This Atari has no DOS.</source>
        <translation>Le programme retourne au DOS en %1. Cet Atari n’a pas de DOS.</translation>
    </message>
    <message>
        <source>The program reaches a BRK or empty memory at %1, from %2, and has set no vector at $FFFE. This Atari has no OS ROM to handle it.</source>
        <translation>Le programme atteint un BRK ou de la mémoire vide en %1, depuis %2, sans avoir placé de vecteur en $FFFE. Cet Atari n’a pas de ROM système pour s’en charger.</translation>
    </message>
    <message>
        <source>The program is interrupted at %1 and has set no NMI vector at $FFFA. This Atari has no OS ROM to handle it.</source>
        <translation>Le programme est interrompu en %1 sans avoir placé de vecteur NMI en $FFFA. Cet Atari n’a pas de ROM système pour s’en charger.</translation>
    </message>
    <message>
        <source>This disk image has no program to boot.</source>
        <translation>Cette image de disquette n’a aucun programme à démarrer.</translation>
    </message>
    <message>
        <source>The program calls the operating system at %1, from %2. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Le programme appelle le système d’exploitation en %1, depuis %2. Cet Atari n’a pas de ROM système : lancez-le dans un émulateur complet.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s variable at %1. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Le programme compte sur la variable du système en %1. Cet Atari n’a pas de ROM système&#xa0;: lancez-le dans un émulateur complet.</translation>
    </message>
    <message>
        <source>The program counts on the operating system&apos;s font. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Le programme compte sur la police du système. Cet Atari n’a pas de ROM système&#xa0;: lancez-le dans un émulateur complet.</translation>
    </message>
    <message>
        <source>The program counts on the operating system to set up its screen. This Atari has no OS ROM, so run it in a full emulator.</source>
        <translation>Le programme compte sur le système pour préparer son écran. Cet Atari n’a pas de ROM système&#xa0;: lancez-le dans un émulateur complet.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cards</name>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>To play, drop or paste this picture into Flag Day.</source>
        <translation>Pour jouer, déposez ou collez cette image dans Flag Day.</translation>
    </message>
    <message>
        <source>This board is too big for a QR code.

Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Ce plateau est trop grand pour un code QR.

Envoyez la carte en fichier PNG&#xa0;: une copie réduite ne s’ouvrira pas.</translation>
    </message>
    <message>
        <source>Send the card as a PNG file: a shrunken copy will not open.</source>
        <translation>Envoyez la carte sous forme de fichier PNG&#xa0;: une copie réduite ne s’ouvrira pas.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Cells</name>
    <message>
        <source>up left %1</source>
        <translation>en haut à gauche %1</translation>
    </message>
    <message>
        <source>up %1</source>
        <translation>en haut %1</translation>
    </message>
    <message>
        <source>up right %1</source>
        <translation>en haut à droite %1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>à gauche %1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>à droite %1</translation>
    </message>
    <message>
        <source>down left %1</source>
        <translation>en bas à gauche %1</translation>
    </message>
    <message>
        <source>down %1</source>
        <translation>en bas %1</translation>
    </message>
    <message>
        <source>down right %1</source>
        <translation>en bas à droite %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <extracomment>A number, and how many covered tiles it touches.</extracomment>
        <translation>%1 parmi %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1 : %2.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux</translation>
    </message>
    <message>
        <source>Red in sight</source>
        <translation>Rouges en vue</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>That was a mine. It is flagged for you now, and you can play on.</source>
        <translation>C’était une mine. Elle porte maintenant un drapeau, et vous pouvez continuer.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::DealErrors</name>
    <message>
        <source>Each side of the board must be from %1 to %2 tiles.</source>
        <translation>Chaque côté du plateau doit compter de %1 à %2 cases.</translation>
    </message>
    <message>
        <source>The board is too small for a mine and nine safe tiles.</source>
        <translation>Le plateau est trop petit pour une mine et neuf cases sûres.</translation>
    </message>
    <message>
        <source>A board of this size takes from %1 to %2 mines.</source>
        <translation>Un plateau de cette taille accepte de %1 à %2 mines.</translation>
    </message>
    <message>
        <source>The start tile is off the board.</source>
        <translation>La case de départ est hors du plateau.</translation>
    </message>
    <message>
        <source>No board that needs no guess was found with this many mines.</source>
        <translation>Avec autant de mines, aucun plateau soluble sans deviner n’a été trouvé.</translation>
    </message>
    <message>
        <source>No board of that grade was found with this size and this many mines.</source>
        <translation>Aucun plateau de ce niveau n’a été trouvé avec cette taille et autant de mines.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::ExportErrors</name>
    <message>
        <source>This board is %1x%2, and an Atari program of this game holds at most %3x%4.</source>
        <translation>Ce plateau fait %1x%2, et un programme Atari de ce jeu contient au plus %3x%4.</translation>
    </message>
    <message>
        <source>The Atari’s memory is full: board %1 and those after it are left out.</source>
        <translation>La mémoire de l’Atari est pleine : le plateau %1 et les suivants sont omis.</translation>
    </message>
    <message>
        <source>Board %1 is left out. %2</source>
        <translation>Le plateau %1 est omis. %2</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Exports</name>
    <message>
        <source>The title is dropped.</source>
        <translation>Le titre est perdu.</translation>
    </message>
    <message>
        <source>The author is dropped.</source>
        <translation>Le nom de l’auteur est perdu.</translation>
    </message>
    <message>
        <source>The start tile is dropped, so the first dig is a guess.</source>
        <translation>La case de départ est perdue&#xa0;: le premier coup se joue donc au hasard.</translation>
    </message>
    <message>
        <source>The board is too big for a QR code, so only the PNG file itself opens.</source>
        <translation>Le plateau est trop grand pour un code QR&#xa0;: seul le fichier PNG d’origine s’ouvre.</translation>
    </message>
    <message>
        <source>The moves of the replay are dropped.</source>
        <translation>Les coups du replay sont perdus.</translation>
    </message>
    <message>
        <source>This format holds only Sweeper boards.</source>
        <translation>Ce format n’accepte que les plateaux de Sweeper.</translation>
    </message>
    <message>
        <source>This format holds one board, not a pack.</source>
        <translation>Ce format contient un seul plateau, pas un recueil.</translation>
    </message>
    <message>
        <source>These boards make a file of more than %1 MiB, which could not be opened again.</source>
        <translation>Ces plateaux font un fichier de plus de %1 Mio, qui ne pourrait pas être rouvert.</translation>
    </message>
    <message>
        <source>The note is dropped.</source>
        <translation>La note est perdue.</translation>
    </message>
    <message>
        <source>This format has no holes, so they become safe tiles.</source>
        <translation>Ce format n’a pas de trous : ils deviennent des cases sûres.</translation>
    </message>
    <message>
        <source>This format has no clues, so they are covered and the board may need a guess.</source>
        <translation>Ce format n’a pas de cases données : elles sont couvertes, et il faudra peut-être deviner.</translation>
    </message>
    <message>
        <source>The moves that were undone are dropped.</source>
        <translation>Les coups annulés sont perdus.</translation>
    </message>
    <message>
        <source>This format holds a replay, and this is only a board.</source>
        <translation>Ce format contient une partie enregistrée, et ceci n&apos;est qu&apos;un plateau.</translation>
    </message>
    <message>
        <source>Other programs cannot play back a board with holes or clues.</source>
        <translation>Les autres programmes ne peuvent pas rejouer un plateau à trous ou à cases données.</translation>
    </message>
    <message>
        <source>This copy of Flag Day makes no QR codes, so only the PNG file itself opens.</source>
        <translation>Cette version de Flag Day ne crée pas de codes QR&#xa0;: seul le fichier PNG lui-même s’ouvre.</translation>
    </message>
    <message>
        <source>This board is too big for one Discord message, which holds %L1 spoilers and %L2 characters. Send its share code or its card.</source>
        <translation>Ce plateau est trop grand pour un message Discord, limité à %L1 spoilers et %L2 caractères. Envoyez son code ou sa carte.</translation>
    </message>
    <message>
        <source>The pack’s title and its other details are dropped.</source>
        <translation>Le titre et les autres détails du recueil sont perdus.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::FormatErrors</name>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No such file, and not a share code, game ID or link: &quot;%1&quot;.</source>
        <translation>Ce fichier n’existe pas, et ce n’est ni un code de partage, ni un ID de partie, ni un lien&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>L’entrée est vide.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MiB.</source>
        <translation>L’entrée dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>This character is not in UTF-8. Save the file as UTF-8.</source>
        <translation>Ce caractère n’est pas en UTF-8. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a board in any format that Flag Day reads.</source>
        <translation>Ce n’est pas un plateau dans un format que Flag Day sait lire.</translation>
    </message>
    <message>
        <source>This needs a newer version of Flag Day.</source>
        <translation>Il faut une version plus récente de Flag Day.</translation>
    </message>
    <message numerus="yes">
        <source>A title or an author is limited to %n characters.</source>
        <translation>
            <numerusform>Un titre ou un nom d’auteur est limité à %n caractère.</numerusform>
            <numerusform>Un titre ou un nom d’auteur est limité à %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack is limited to %n boards.</source>
        <translation>
            <numerusform>Un recueil est limité à %n plateau.</numerusform>
            <numerusform>Un recueil est limité à %n plateaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is larger than the limit of %n megapixels.</source>
        <translation>
            <numerusform>L’image dépasse la limite de %n mégapixel.</numerusform>
            <numerusform>L’image dépasse la limite de %n mégapixels.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’image est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The picture is not a board card, or its QR code can no longer be read.</source>
        <translation>L’image n’est pas une carte de plateau, ou son code QR n’est plus lisible.</translation>
    </message>
    <message>
        <source>The board has no mine.</source>
        <translation>Le plateau n’a aucune mine.</translation>
    </message>
    <message>
        <source>The board has no safe tile.</source>
        <translation>Le plateau n’a aucune case sûre.</translation>
    </message>
    <message>
        <source>The start tile is on a mine or off the board.</source>
        <translation>La case de départ est sur une mine ou hors du plateau.</translation>
    </message>
    <message>
        <source>The board has no grid.</source>
        <translation>Le plateau n’a pas de grille.</translation>
    </message>
    <message>
        <source>The character &quot;%1&quot; does not belong in this grid.</source>
        <translation>Le caractère «&#xa0;%1&#xa0;» n’a pas sa place dans cette grille.</translation>
    </message>
    <message>
        <source>This field holds more than one tile.</source>
        <translation>Ce champ contient plus d’une case.</translation>
    </message>
    <message>
        <source>This field is empty; only a Sweeper grid may leave one so.</source>
        <translation>Ce champ est vide&#xa0;; seule une grille de Sweeper le permet.</translation>
    </message>
    <message>
        <source>This row is ragged: its length is %1 and should be %2.</source>
        <translation>Cette ligne est inégale&#xa0;: sa longueur est de %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>This is a second start (@); a board has only one.</source>
        <translation>Ceci est un second départ (@)&#xa0;; un plateau n’en a qu’un.</translation>
    </message>
    <message>
        <source>A Red, White and Blue board needs a start: mark one square with @.</source>
        <translation>Il faut un départ à un plateau de Red, White and Blue&#xa0;: marquez une case avec @.</translation>
    </message>
    <message>
        <source>This line could be a title or a row with a mistyped &quot;%1&quot;. Mend the row, or reword the title.</source>
        <translation>Cette ligne peut être un titre, ou une ligne de la grille avec un «&#xa0;%1&#xa0;» tapé par erreur. Corrigez-la, ou reformulez le titre.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known here.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue ici.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; cannot have this value here.</source>
        <translation>La clé «&#xa0;%1&#xa0;» ne peut pas avoir cette valeur ici.</translation>
    </message>
    <message>
        <source>The share code is damaged or incomplete. Copy it again.</source>
        <translation>Le code de partage est endommagé ou incomplet. Copiez-le à nouveau.</translation>
    </message>
    <message>
        <source>This is not a Flag Day replay.</source>
        <translation>Ce n’est pas un replay de Flag Day.</translation>
    </message>
    <message>
        <source>This is not a move such as &quot;1520 dig 3,4&quot;.</source>
        <translation>Ce n’est pas un coup tel que «&#xa0;1520 dig 3,4&#xa0;».</translation>
    </message>
    <message>
        <source>Move %1 of the replay is not possible on its board.</source>
        <translation>Le coup %1 du replay est impossible sur son plateau.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <translation>Les données %1 sont endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>The %1 data has the wrong length: %2 where %3 is needed.</source>
        <translation>Les données %1 n’ont pas la bonne longueur&#xa0;: %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>Mine number %1 lies off the board.</source>
        <translation>La mine numéro %1 est hors du plateau.</translation>
    </message>
    <message>
        <source>Mine number %1 is on a tile that is listed twice.</source>
        <translation>La mine numéro %1 est sur une case citée deux fois.</translation>
    </message>
    <message>
        <source>The mine count is given as %1, but the board has %2.</source>
        <translation>Le nombre de mines annoncé est %1, mais le plateau en a %2.</translation>
    </message>
    <message>
        <source>This Tatham game holds only a random seed, not a layout. Open a tile in Mines, then copy the ID from Game &gt; Specific.</source>
        <translation>Cette partie Tatham ne contient qu’une graine aléatoire, pas les mines. Ouvrez une case dans Mines, puis copiez l’ID depuis Game &gt; Specific.</translation>
    </message>
    <message>
        <source>This is a saved game of &quot;%1&quot;, not of Mines.</source>
        <translation>C’est une partie enregistrée de «&#xa0;%1&#xa0;», pas de Mines.</translation>
    </message>
    <message>
        <source>%1 replays are not supported. Convert the file to RAWVF first.</source>
        <translation>Les replays %1 ne sont pas pris en charge. Convertissez d’abord le fichier en RAWVF.</translation>
    </message>
    <message>
        <source>This is not a .mine position, whose first line is WIDTHxHEIGHTxMINES.</source>
        <translation>Ce n’est pas une position .mine, dont la première ligne est LARGEURxHAUTEURxMINES.</translation>
    </message>
    <message>
        <source>The position&apos;s height is given as %1, but it is %2.</source>
        <translation>La hauteur annoncée de la position est %1, mais elle est de %2.</translation>
    </message>
    <message>
        <source>The flags of this .mine position do not agree with its numbers.</source>
        <translation>Les drapeaux de cette position .mine ne concordent pas avec ses chiffres.</translation>
    </message>
    <message>
        <source>This .mine position is not a whole board: it places %1 of the mines, out of %2.</source>
        <translation>Cette position .mine n’est pas un plateau complet&#xa0;: elle place %1 des mines, sur %2.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reading was stopped.</source>
        <translation>La lecture a été arrêtée.</translation>
    </message>
    <message>
        <source>A second board seems to begin here. Open one at a time.</source>
        <translation>Un second plateau semble commencer ici. Ouvrez-les un par un.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a size, but the grid is %2x%3 with a mine count of %4.</source>
        <translation>« %1 » ressemble à une taille, mais la grille fait %2x%3 et son nombre de mines est %4.</translation>
    </message>
    <message>
        <source>Spaces seem to stand for safe tiles, but do not show where the board ends. Type a dot for each.</source>
        <translation>Les espaces semblent figurer des cases sûres, mais ne montrent pas où finit le plateau. Tapez un point pour chacune.</translation>
    </message>
    <message>
        <source>The tile in row %1, column %2 of the board shows %3, but the mines around it make %4. The digit was ignored.</source>
        <translation>La case de la rangée %1, colonne %2 indique %3, mais les mines voisines font %4. Le chiffre a été ignoré.</translation>
    </message>
    <message>
        <source>Spaces may stand for safe tiles here, so the board&apos;s edges are a guess. Check its size.</source>
        <translation>Les espaces figurent peut-être des cases sûres : les bords du plateau sont donc supposés. Vérifiez sa taille.</translation>
    </message>
    <message>
        <source>Share code %1 of %2 (%3...) is damaged or from a newer version, and was left out.</source>
        <translation>Le code %1 sur %2 (%3...) est endommagé ou vient d’une version plus récente ; il a été laissé de côté.</translation>
    </message>
    <message>
        <source>Link or game ID %1 of %2 (%3...) holds no whole board, and was left out.</source>
        <translation>Le lien ou identifiant %1 sur %2 (%3...) ne contient pas de plateau entier ; il a été laissé de côté.</translation>
    </message>
    <message numerus="yes">
        <source>A note is limited to %n characters.</source>
        <translation>
            <numerusform>Une note est limitée à %n caractère.</numerusform>
            <numerusform>Une note est limitée à %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>A clue must be a safe tile, not a mine or a hole.</source>
        <translation>Une case donnée doit être sûre, ni une mine ni un trou.</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Les cases données ouvrent tout le plateau : il ne reste rien à creuser.</translation>
    </message>
    <message>
        <source>The grid under &quot;shown:&quot; needs a # or a . for each tile of the board.</source>
        <translation>La grille sous « shown: » doit avoir un # ou un . pour chaque case du plateau.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG or BMP picture.</source>
        <translation>Ce n’est pas une image PNG, JPEG ou BMP.</translation>
    </message>
    <message>
        <source>Under the classic rules this replay does not end as its file says. It is shown as they play it.</source>
        <translation>Avec les règles classiques, cette partie ne finit pas comme son fichier le dit. Elle est montrée selon ces règles.</translation>
    </message>
    <message>
        <source>This copy of Flag Day was built without QR codes, so it opens a card only as the PNG file that was saved. Ask for that file, or for the share code.</source>
        <translation>Cette version de Flag Day a été compilée sans codes QR&#xa0;: elle n’ouvre une carte que sous la forme du fichier PNG enregistré. Demandez ce fichier, ou le code.</translation>
    </message>
    <message>
        <source>This picture is in the %1 format, and cards are read from PNG and JPEG. Save it as one of those, or paste a screenshot of it.</source>
        <translation>Cette image est au format %1, or les cartes se lisent en PNG et JPEG. Enregistrez-la ainsi, ou collez-en une capture.</translation>
    </message>
    <message numerus="yes">
        <source>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</source>
        <translation>
            <numerusform>Ce JPEG a plus de %n passe et serait trop long à lire. Réenregistrez-le en JPEG ordinaire ou en PNG.</numerusform>
            <numerusform>Ce JPEG a plus de %n passes et serait trop long à lire. Réenregistrez-le en JPEG ordinaire ou en PNG.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not clear what belongs to the board. Lines in doubt: %1. Remove what is no part of it, and mend any wrong digit.</source>
        <translation>On ne sait pas ce qui fait partie du plateau. Lignes douteuses&#xa0;: %1. Retirez le reste et corrigez les chiffres faux.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is later than its &quot;elapsed-ms&quot;.</source>
        <translation>Le coup %1 de l’enregistrement est postérieur à son &quot;elapsed-ms&quot;.</translation>
    </message>
    <message>
        <source>Move %1 of the replay is earlier than the move before it.</source>
        <translation>Le coup %1 de l’enregistrement est antérieur au précédent.</translation>
    </message>
    <message>
        <source>A puzz.link link holds the clues of a puzzle and no layout of mines, so Flag Day cannot open it.</source>
        <translation>Un lien puzz.link contient les indices d’une grille mais pas ses mines&#xa0;: Flag Day ne peut pas l’ouvrir.</translation>
    </message>
    <message>
        <source>This is a Hexcells level. Its tiles are hexagons, and Flag Day plays only squares.</source>
        <translation>C’est un niveau de Hexcells. Ses cases sont des hexagones, et Flag Day ne joue que sur des carrés.</translation>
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
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>Boom! That was a mine</source>
        <translation>Boum&#xa0;! C’était une mine</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Progress</name>
    <message>
        <source>flip</source>
        <translation>inversion</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 sur %n étoile</numerusform>
            <numerusform>%1 sur %n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily board %1</source>
        <translation>Plateau du jour %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily puzzle %1</source>
        <translation>Énigme du jour %1</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reading</name>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n time(s)</source>
        <extracomment>Such as &quot;covered 3 times&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n fois</numerusform>
            <numerusform>%1 %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Bord du haut.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Bord du bas.</translation>
    </message>
    <message>
        <source>Left edge.</source>
        <translation>Bord gauche.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Bord droit.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n hole(s).</source>
        <translation>
            <numerusform>Par-dessus %n trou.</numerusform>
            <numerusform>Par-dessus %n trous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not dug: it has a flag.</source>
        <translation>Non creusée&#xa0;: elle a un drapeau.</translation>
    </message>
    <message>
        <source>Nothing is left to dig round it.</source>
        <translation>Il ne reste rien à creuser autour.</translation>
    </message>
    <message numerus="yes">
        <source>Not dug: this %1 has %n flag(s) round it.</source>
        <translation>
            <numerusform>Non creusé&#xa0;: ce %1 a %n drapeau autour.</numerusform>
            <numerusform>Non creusé&#xa0;: ce %1 a %n drapeaux autour.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reviews</name>
    <message>
        <source>Bad luck: the first dig had a mine chance of %1%.</source>
        <translation>Pas de chance : la première case avait %1 % de risque de mine.</translation>
    </message>
    <message>
        <source>A forced guess: no tile was safe, and this one had a mine chance of %1%.</source>
        <translation>Pari forcé : aucune case n&apos;était sûre, et celle-ci avait %1 % de risque de mine.</translation>
    </message>
    <message>
        <source>A needless guess: this tile had a mine chance of %1%, while another was safe.</source>
        <translation>Pari inutile : cette case avait %1 % de risque de mine, alors qu&apos;une autre était sûre.</translation>
    </message>
    <message>
        <source>A blunder: the numbers proved that this tile was a mine.</source>
        <translation>Une bévue : les nombres prouvaient que cette case était une mine.</translation>
    </message>
    <message>
        <source>This dig was too tangled to judge.</source>
        <translation>Ce coup était trop embrouillé pour être jugé.</translation>
    </message>
    <message>
        <source>No guesses: every dig was certain.</source>
        <translation>Aucun pari : chaque coup était sûr.</translation>
    </message>
    <message>
        <source>Some digs were too tangled to judge.</source>
        <translation>Certains coups étaient trop embrouillés pour être jugés.</translation>
    </message>
    <message numerus="yes">
        <source>Survived %n forced guess(es).</source>
        <translation>
            <numerusform>%n pari forcé réussi.</numerusform>
            <numerusform>%n paris forcés réussis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survived %n guess(es), %1 needless.</source>
        <translation>
            <numerusform>%n pari réussi ; inutiles : %1.</numerusform>
            <numerusform>%n paris réussis ; inutiles : %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Premier coup</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Pari forcé</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Pari inutile</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Bévue</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Non jugé</translation>
    </message>
    <message>
        <source>3BV %1</source>
        <translation>3BV %1</translation>
    </message>
    <message>
        <source>3BV %1 of %2</source>
        <translation>3BV %1 sur %2</translation>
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
        <translation>%1 % d&apos;efficacité</translation>
    </message>
    <message>
        <source>No flags</source>
        <translation>Sans drapeaux</translation>
    </message>
    <message>
        <source>On pace for %1</source>
        <translation>Sur un rythme de %1</translation>
    </message>
    <message>
        <source>%1 under your best</source>
        <translation>%1 de moins que votre record</translation>
    </message>
    <message>
        <source>%1 over your best</source>
        <translation>%1 de plus que votre record</translation>
    </message>
    <message>
        <source>A pause of %1 before this move.</source>
        <translation>Une pause de %1 avant ce coup.</translation>
    </message>
    <message numerus="yes">
        <source>This move made the shortest win %n move(s) longer.</source>
        <translation>
            <numerusform>Ce coup a allongé la victoire la plus courte de %n coup.</numerusform>
            <numerusform>Ce coup a allongé la victoire la plus courte de %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%; the safest tile had %2%.</source>
        <translation>Un pari forcé, avec %1 % de risque de mine ; la case la plus sûre en avait %2 %.</translation>
    </message>
    <message>
        <source>A blunder: a wrong flag made the chord dig a tile that the numbers proved to be a mine.</source>
        <translation>Une gaffe : un drapeau mal placé a fait creuser autour une case que les nombres désignaient comme mine.</translation>
    </message>
    <message>
        <source>Clicks: %1 left, %2 right, %3 chord, %4 wasted</source>
        <translation>Clics&#xa0;: %1 gauches, %2 droits, %3 accords, %4 inutiles</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Comment ça finit</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) was/were dug and taken back.</source>
        <translation>
            <numerusform>%n mine a été creusée puis annulée.</numerusform>
            <numerusform>%n mines ont été creusées puis annulées.</numerusform>
        </translation>
    </message>
    <message>
        <source>A forced guess: digging this tile wins %1% of games, and digging the marked one wins %2%.</source>
        <translation>Il fallait deviner&#xa0;: creuser cette case gagne %1 % des parties, et la case marquée %2 %.</translation>
    </message>
    <message>
        <source>A forced guess, and the best one: it wins %1% of games, and no tile wins more.</source>
        <translation>Il fallait deviner, et c’était le meilleur choix&#xa0;: il gagne %1 % des parties, et aucune case ne fait mieux.</translation>
    </message>
    <message>
        <source>A forced guess, with a mine chance of %1%. The marked tile was better, with only %2%.</source>
        <translation>Il fallait deviner, avec un risque de mine de %1 %. La case marquée valait mieux, avec seulement %2 %.</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Plusieurs chiffres</translation>
    </message>
    <message>
        <source>Supposing</source>
        <translation>Supposer</translation>
    </message>
    <message>
        <source>The mine count</source>
        <translation>Le compte des mines</translation>
    </message>
</context>
<context>
    <name>flagday::wording::RwbWords</name>
    <message>
        <source>Walk every red square blue.</source>
        <translation>Pas à pas, changez le rouge en bleu.</translation>
    </message>
    <message>
        <source>By Heidi Brumbaugh, in Antic magazine, July 1987.</source>
        <translation>Par Heidi Brumbaugh, magazine Antic, juillet 1987.</translation>
    </message>
    <message>
        <source>Every board can be won.</source>
        <translation>Tous les plateaux sont gagnables.</translation>
    </message>
    <message>
        <source>Warning: it may be impossible. Flips skip white squares.</source>
        <translation>Attention&#xa0;: parfois impossible. Le blanc ne s’inverse pas.</translation>
    </message>
    <message>
        <source>Every square is red or blue, but stays white until you try it.</source>
        <translation>Chaque case est rouge ou bleue, mais reste blanche tant que vous ne l’essayez pas.</translation>
    </message>
    <message>
        <source>Step on a red square and it turns blue. Leave no red, and you win.</source>
        <translation>Marchez sur une case rouge&#xa0;: elle devient bleue. Plus de rouge, c’est gagné.</translation>
    </message>
    <message>
        <source>You cannot step on blue. Bumping into it costs no move.</source>
        <translation>On ne marche pas sur le bleu. S’y heurter ne coûte aucun coup.</translation>
    </message>
    <message>
        <source>Hemmed in? Flip: red and blue swap everywhere but under you.</source>
        <translation>Plus d’issue&#xa0;? Inversez&#xa0;: rouge et bleu s’échangent partout, sauf sous vos pieds.</translation>
    </message>
    <message>
        <source>Right-click: flip</source>
        <translation>Clic droit&#xa0;: inverser</translation>
    </message>
    <message>
        <source>%1 or %2: flip</source>
        <translation>%1 ou %2&#xa0;: inverser</translation>
    </message>
    <message>
        <source>Stick: step</source>
        <translation>Stick&#xa0;: avancer</translation>
    </message>
    <message>
        <source>Button: flip</source>
        <translation>Bouton&#xa0;: inverser</translation>
    </message>
    <message>
        <source>Hold and push up: give up</source>
        <translation>Tenir et haut&#xa0;: abandonner</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Tenir le bouton&#xa0;: menu</translation>
    </message>
    <message>
        <source>Push to try a square, and fire to flip. To give up, hold fire and push up.</source>
        <translation>Poussez pour essayer une case, appuyez sur Feu pour inverser. Pour abandonner, tenez Feu et poussez vers le haut.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>All blue. You won!</source>
        <translation>Tout est bleu. Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleue</translation>
    </message>
    <message>
        <source>The size of a Red, White and Blue board must be from %1x%1 to %2x%2.</source>
        <translation>Un plateau de Red, White and Blue doit mesurer de %1x%1 à %2x%2.</translation>
    </message>
    <message>
        <source>Click a square: step</source>
        <translation>Clic sur une case&#xa0;: avancer</translation>
    </message>
    <message>
        <source>%1: step</source>
        <translation>%1&#xa0;: avancer</translation>
    </message>
    <message>
        <source>Every colour is shown. Find the shortest win.</source>
        <translation>Toutes les couleurs sont visibles. Trouvez la victoire la plus courte.</translation>
    </message>
    <message>
        <source>Always winnable</source>
        <translation>Toujours gagnable</translation>
    </message>
    <message>
        <source>As in 1987</source>
        <translation>Comme en 1987</translation>
    </message>
    <message>
        <source>All colours shown</source>
        <translation>Toutes les couleurs visibles</translation>
    </message>
</context>
<context>
    <name>flagday::wording::StoreProblems</name>
    <message>
        <source>%1 is damaged and could not be set aside. You can play on, but scores and games may not be saved.</source>
        <translation>%1 est endommagé et n’a pas pu être mis de côté. Vous pouvez jouer, mais les scores et les parties risquent de ne pas être enregistrés.</translation>
    </message>
    <message>
        <source>%1 belongs to a newer Flag Day and has been left alone. You can play on, but nothing will be kept after you quit.</source>
        <translation>%1 appartient à un Flag Day plus récent et a été laissé intact. Vous pouvez jouer, mais rien ne sera conservé quand vous quitterez.</translation>
    </message>
    <message>
        <source>%1 cannot be written to. You can play on, but scores and games are not being saved.</source>
        <translation>Impossible d’écrire dans %1. Vous pouvez jouer, mais les scores et les parties ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>Another program has locked %1. You can play on, and saving will resume when it lets go.</source>
        <translation>Un autre programme a verrouillé %1. Vous pouvez jouer&#xa0;; l’enregistrement reprendra dès qu’il l’aura libéré.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards was damaged. It is kept as %1.</source>
        <translation>Le fichier des scores, des parties et des plateaux était endommagé. Il est conservé sous %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. You can play on, and saving will resume when there is room.</source>
        <translation>Le disque qui contient %1 est plein. Vous pouvez continuer à jouer&#xa0;; l’enregistrement reprendra dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>%1 could not be read or written; the disk may be full or failing. You can play on, and saving will resume when it can.</source>
        <translation>%1 n’a pas pu être lu ou écrit&#xa0;; le disque est peut-être plein ou défaillant. Vous pouvez continuer à jouer&#xa0;; l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln plateau</numerusform>
            <numerusform>%Ln plateaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln brouillon</numerusform>
            <numerusform>%Ln brouillons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partie en cours</numerusform>
            <numerusform>%Ln parties en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Rien n’a été perdu.</translation>
    </message>
    <message>
        <source>Among the lost boards: %1.</source>
        <translation>Parmi les plateaux perdus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards has been replaced since Flag Day last ended unexpectedly. The last changes to the old file do not fit the new one, and are kept apart as %1.</source>
        <translation>Le fichier des scores, parties et plateaux a été remplacé depuis l’arrêt inattendu de Flag Day. Les derniers changements de l’ancien ne vont pas avec le nouveau et sont gardés à part sous %1.</translation>
    </message>
    <message>
        <source>boards</source>
        <translation>plateaux</translation>
    </message>
    <message>
        <source>earlier versions of boards</source>
        <translation>versions antérieures de plateaux</translation>
    </message>
    <message>
        <source>drafts</source>
        <translation>brouillons</translation>
    </message>
    <message>
        <source>packs</source>
        <translation>recueils</translation>
    </message>
    <message>
        <source>results</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>enregistrements</translation>
    </message>
    <message>
        <source>unfinished games</source>
        <translation>parties en cours</translation>
    </message>
    <message>
        <source>stars, streaks and solved marks</source>
        <translation>étoiles, séries et plateaux résolus</translation>
    </message>
    <message>
        <source>other details, such as where boards were opened from</source>
        <translation>autres détails, comme la provenance des plateaux</translation>
    </message>
    <message>
        <source>Nothing in it could be read, so all is as it was in the backup of %1. What you added or changed since is missing, and what you deleted since has returned.</source>
        <translation>Rien n’a pu être lu&#xa0;: tout est comme dans la sauvegarde du %1. Vos ajouts et changements depuis manquent, et ce que vous avez supprimé est revenu.</translation>
    </message>
    <message>
        <source>Nothing in it could be read and there is no backup, so a new one has been started.</source>
        <translation>Rien n’a pu être lu et il n’y a pas de sauvegarde&#xa0;: un nouveau fichier a été créé.</translation>
    </message>
    <message>
        <source>These could not all be read: %1.</source>
        <translation>N’ont pas pu être lus en entier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The gaps were filled from the backup of %1. Among these, what you added or changed since may be missing, and what you deleted may have returned.</source>
        <translation>Les trous ont été comblés avec la sauvegarde du %1. Vos ajouts et changements depuis peuvent y manquer, et ce que vous avez supprimé peut être revenu.</translation>
    </message>
    <message>
        <source>There is no backup to fill the gaps. Among these, some may be missing, and what you deleted may have returned.</source>
        <translation>Aucune sauvegarde ne peut combler les trous. Des éléments peuvent y manquer, et ce que vous avez supprimé peut être revenu.</translation>
    </message>
    <message>
        <source>You now have %1.</source>
        <translation>Vous avez maintenant %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 is not a Flag Day backup.</source>
        <translation>%1 n’est pas une sauvegarde de Flag Day.</translation>
    </message>
    <message>
        <source>The backup %1 is damaged or incomplete.</source>
        <translation>La sauvegarde %1 est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The backup %1 needs a newer Flag Day.</source>
        <translation>La sauvegarde %1 demande un Flag Day plus récent.</translation>
    </message>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>Impossible d’écrire dans %1.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards is damaged.</source>
        <translation>Le fichier des scores, parties et plateaux est endommagé.</translation>
    </message>
    <message>
        <source>The file of scores, saved games and boards cannot be read or written now.</source>
        <translation>Le fichier des scores, parties et plateaux ne peut être ni lu ni écrit pour l’instant.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln recueil</numerusform>
            <numerusform>%Ln recueils</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before an upgrade</source>
        <translation>%1, avant une mise à jour</translation>
    </message>
    <message>
        <source>%1, before a restore</source>
        <translation>%1, avant une restauration</translation>
    </message>
</context>
<context>
    <name>flagday::wording::SweeperWords</name>
    <message>
        <source>Clean the floor and miss the mines.</source>
        <translation>Balayez le sol, évitez les mines.</translation>
    </message>
    <message>
        <source>By Víctor Parada, for the BASIC 10-liner contest of 2023.</source>
        <translation>Par Víctor Parada, pour le concours BASIC 10-liner 2023.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mine</numerusform>
            <numerusform>%1, %n mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Atari rules</source>
        <translation>Règles Atari</translation>
    </message>
    <message>
        <source>Modern, no guessing</source>
        <translation>Moderne, sans deviner</translation>
    </message>
    <message>
        <source>Modern, random</source>
        <translation>Moderne, au hasard</translation>
    </message>
    <message>
        <source>No safe first dig and no chords, and flags do not protect.</source>
        <translation>Ni départ sûr, ni coup groupé, ni drapeaux protecteurs.</translation>
    </message>
    <message>
        <source>Logic alone clears every board.</source>
        <translation>La logique suffit pour chaque plateau.</translation>
    </message>
    <message>
        <source>A safe start, but you may have to guess.</source>
        <translation>Départ sûr, mais il faut parfois deviner.</translation>
    </message>
    <message>
        <source>Dig every tile that hides no mine, and you win.</source>
        <translation>Creusez toutes les cases sans mine, et c’est gagné.</translation>
    </message>
    <message>
        <source>A number tells how many of the eight tiles round it hide mines.</source>
        <translation>Un chiffre indique combien de ses huit voisines cachent une mine.</translation>
    </message>
    <message>
        <source>Flag the mines you are sure of. Under Modern rules, choosing a number that has all its flags digs the rest round it.</source>
        <translation>Posez un drapeau sur les mines certaines. En mode Moderne, choisir un chiffre qui a tous ses drapeaux creuse ses autres voisines.</translation>
    </message>
    <message>
        <source>%1: dig</source>
        <translation>%1&#xa0;: creuser</translation>
    </message>
    <message>
        <source>%1: flag</source>
        <translation>%1&#xa0;: drapeau</translation>
    </message>
    <message>
        <source>Stick: move</source>
        <translation>Stick&#xa0;: bouger</translation>
    </message>
    <message>
        <source>Button: dig</source>
        <translation>Bouton&#xa0;: creuser</translation>
    </message>
    <message>
        <source>Hold the button: menu</source>
        <translation>Tenir le bouton&#xa0;: menu</translation>
    </message>
    <message>
        <source>Push to move, and fire to dig. For a flag, hold fire, push until the flag shows, and let go.</source>
        <translation>Poussez pour bouger, appuyez sur Feu pour creuser. Pour un drapeau, tenez Feu, poussez jusqu’à le voir, puis relâchez.</translation>
    </message>
    <message>
        <source>To clean</source>
        <translation>À balayer</translation>
    </message>
    <message>
        <source>All clean. You won!</source>
        <translation>Tout est propre. Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sûre</translation>
    </message>
    <message>
        <source>The size of a Sweeper board must be from %1x%1 to %2x%2.</source>
        <translation>Un plateau de Sweeper doit mesurer de %1x%1 à %2x%2.</translation>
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
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>%1 or long press: flag</source>
        <translation>%1 ou appui long&#xa0;: drapeau</translation>
    </message>
    <message>
        <source>%1 on a number: dig round it</source>
        <translation>%1 sur un chiffre&#xa0;: creuser autour</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1&#xa0;: bouger</translation>
    </message>
    <message>
        <source>Hold and push: pick broom or flag</source>
        <translation>Maintenir et pousser&#xa0;: balai ou drapeau</translation>
    </message>
    <message>
        <source>No guessing, grade %1</source>
        <translation>Sans deviner, niveau %1</translation>
    </message>
    <message>
        <source>Dig a mine, and a race is lost. In a puzzle it is only a slip, which costs stars.</source>
        <translation>Creusez une mine, et une course est perdue. Dans une énigme, ce n’est qu’un faux pas, qui coûte des étoiles.</translation>
    </message>
</context>
<context>
    <name>flagday::wording::Verdicts</name>
    <message>
        <source>This board can be won, and no move can spoil it.</source>
        <translation>Ce plateau est gagnable, et aucun coup ne peut le gâcher.</translation>
    </message>
    <message>
        <source>This board can be won, but where only shown squares flip, trying a hidden one can spoil a game.</source>
        <translation>Ce plateau est gagnable, mais quand seules les cases visibles s’inversent, en essayer une cachée peut gâcher la partie.</translation>
    </message>
    <message numerus="yes">
        <source>This board cannot be won. To mend it, change the colour of %n of the marked squares.</source>
        <translation>
            <numerusform>Ce plateau est impossible à gagner. Pour le réparer, changez la couleur de %n des cases marquées.</numerusform>
            <numerusform>Ce plateau est impossible à gagner. Pour le réparer, changez la couleur de %n des cases marquées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Logic gets stuck at the marked tiles, with %n safe tile(s) to go.</source>
        <translation>
            <numerusform>La logique bute sur les cases marquées, alors qu’il reste %n case sûre.</numerusform>
            <numerusform>La logique bute sur les cases marquées, alors qu’il reste %n cases sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would take too long to tell whether this board needs a guess.</source>
        <translation>Il serait trop long de savoir si ce plateau oblige à deviner.</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>Pas encore jouable</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équitable</translation>
    </message>
    <message>
        <source>Needs luck</source>
        <translation>Chance requise</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>Il faut deviner</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indéterminé</translation>
    </message>
    <message numerus="yes">
        <source>Its 3BV is %1, with %n opening(s).</source>
        <translation>
            <numerusform>Son 3BV est de %1, avec %n ouverture.</numerusform>
            <numerusform>Son 3BV est de %1, avec %n ouvertures.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board needs a start.</source>
        <translation>Il faut un départ au plateau.</translation>
    </message>
    <message>
        <source>The board needs at least one red square.</source>
        <translation>Il faut au moins une case rouge.</translation>
    </message>
    <message>
        <source>The board needs at least one mine.</source>
        <translation>Il faut au moins une mine.</translation>
    </message>
    <message>
        <source>The board needs at least one safe tile.</source>
        <translation>Il faut au moins une case sûre.</translation>
    </message>
    <message>
        <source>The start is on a mine.</source>
        <translation>Le départ est sur une mine.</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n marked tile(s).</source>
        <translation>
            <numerusform>Cela modifie %n case marquée.</numerusform>
            <numerusform>Cela modifie %n cases marquées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start goes to column %1, row %2.</source>
        <translation>Le départ passe en colonne %1, ligne %2.</translation>
    </message>
    <message>
        <source>Hidden squares will flip too.</source>
        <translation>Les cases cachées s’inverseront aussi.</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>Il n’y a rien à changer.</translation>
    </message>
    <message>
        <source>Draw more of the board first.</source>
        <translation>Dessinez d’abord un peu plus le plateau.</translation>
    </message>
    <message>
        <source>No start makes this board fair.</source>
        <translation>Aucun départ ne rend ce plateau équitable.</translation>
    </message>
    <message>
        <source>The search ended without finding a way.</source>
        <translation>La recherche n’a pas trouvé de solution.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Cachée</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the tile where play begins</comment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>The clues open the whole board, which leaves nothing to dig.</source>
        <translation>Les cases données ouvrent tout le plateau : il ne reste rien à creuser.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Case donnée</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <comment>a puzzle&apos;s grade</comment>
        <translation>Diabolique</translation>
    </message>
    <message>
        <source>Logic alone clears this board.</source>
        <translation>La logique suffit à dégager ce plateau.</translation>
    </message>
    <message>
        <source>Place a start or a clue to see whether the board needs a guess.</source>
        <translation>Placez un départ ou une case donnée pour voir s’il faut deviner.</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <translation>Difficulté : %1.</translation>
    </message>
    <message>
        <source>Hardest step: %1.</source>
        <translation>Étape la plus dure : %1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n mine(s).</source>
        <translation>
            <numerusform>Il a %n mine.</numerusform>
            <numerusform>Il a %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n clue(s).</source>
        <translation>
            <numerusform>Ceci ajoute %n case donnée.</numerusform>
            <numerusform>Ceci ajoute %n cases données.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n clue(s) away.</source>
        <translation>
            <numerusform>Ceci retire %n case donnée.</numerusform>
            <numerusform>Ceci retire %n cases données.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues take the place of the start.</source>
        <translation>Les cases données remplacent le départ.</translation>
    </message>
    <message>
        <source>The hardest that was found is %1.</source>
        <translation>La plus haute difficulté trouvée est %1.</translation>
    </message>
    <message>
        <source>There was no time to try each clue, so more may be spare.</source>
        <translation>Le temps a manqué pour essayer chaque case donnée : d’autres sont peut-être superflues.</translation>
    </message>
    <message>
        <source>opens by itself</source>
        <translation>s’ouvre seule</translation>
    </message>
    <message>
        <source>one number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>two numbers</source>
        <translation>deux nombres</translation>
    </message>
    <message>
        <source>all mines found</source>
        <translation>toutes les mines trouvées</translation>
    </message>
    <message>
        <source>several numbers</source>
        <translation>plusieurs nombres</translation>
    </message>
    <message>
        <source>the mine count</source>
        <translation>le nombre de mines</translation>
    </message>
    <message>
        <source>Open from the beginning</source>
        <translation>Ouverte dès le début</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Étape %1 : %2</translation>
    </message>
    <message>
        <source>One number at a time is always enough.</source>
        <translation>Un nombre à la fois suffit toujours.</translation>
    </message>
    <message>
        <source>Some steps take three numbers or more together.</source>
        <translation>Certaines étapes combinent trois nombres ou plus.</translation>
    </message>
    <message>
        <source>Some steps also need the count of the mines that are left.</source>
        <translation>Certaines étapes demandent aussi le nombre de mines restantes.</translation>
    </message>
    <message>
        <source>Par is being worked out…</source>
        <translation>Calcul du par…</translation>
    </message>
    <message>
        <source>No other choice of clues was found.</source>
        <translation>Aucun autre choix d’indices n’a été trouvé.</translation>
    </message>
    <message>
        <source>Some steps compare two numbers, or notice that no mines are left.</source>
        <translation>Certaines étapes comparent deux nombres, ou constatent qu’il ne reste plus de mine.</translation>
    </message>
</context>
</TS>
