<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Par is %n move(s), the shortest possible.</source>
        <translation>
            <numerusform>Par is %n move, the shortest possible.</numerusform>
            <numerusform>Par is %n moves, the shortest possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s); a shorter win may exist.</source>
        <translation>
            <numerusform>Par is %n move; a shorter win may exist.</numerusform>
            <numerusform>Par is %n moves; a shorter win may exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %n move(s), for a strong player who sees only what you see.</source>
        <translation>
            <numerusform>Par is %n move, for a strong player who sees only what you see.</numerusform>
            <numerusform>Par is %n moves, for a strong player who sees only what you see.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n move(s) for two stars.</source>
        <translation>
            <numerusform>Win in %n move for two stars.</numerusform>
            <numerusform>Win in %n moves for two stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat par by %n move(s)!</source>
        <translation>
            <numerusform>You beat par by %n move!</numerusform>
            <numerusform>You beat par by %n moves!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save %n move(s) for the third star.</source>
        <translation>
            <numerusform>Save %n move for the third star.</numerusform>
            <numerusform>Save %n moves for the third star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message numerus="yes">
        <source>It needs %n more mine(s).</source>
        <translation>
            <numerusform>It needs %n more mine.</numerusform>
            <numerusform>It needs %n more mines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flag(s) too many</source>
        <translation>
            <numerusform>%n flag too many</numerusform>
            <numerusform>%n flags too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n mine left</numerusform>
            <numerusform>%n mines left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message numerus="yes">
        <source>Look at the ringed number(s).</source>
        <translation>
            <numerusform>Look at the ringed number.</numerusform>
            <numerusform>Look at the ringed numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flag it/them.</source>
        <translation>
            <numerusform>Flag it.</numerusform>
            <numerusform>Flag them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig the green tile(s).</source>
        <translation>
            <numerusform>Dig the green tile.</numerusform>
            <numerusform>Dig the green tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 puts %n mine(s) in %2.</source>
        <translation>
            <numerusform>This %1 puts %n mine in %2.</numerusform>
            <numerusform>This %1 puts %n mines in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its mine(s).</source>
        <translation>
            <numerusform>This %n already touches its mine.</numerusform>
            <numerusform>This %n already touches its mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>This %1 needs %n mine.</numerusform>
            <numerusform>This %1 needs %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n more mine(s).</source>
        <translation>
            <numerusform>This %1 needs %n more mine.</numerusform>
            <numerusform>This %1 needs %n more mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has %n mine(s) left to find.</source>
        <translation>
            <numerusform>The whole board has %n mine left to find.</numerusform>
            <numerusform>The whole board has %n mines left to find.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are %n in %1.</source>
        <translation>
            <numerusform>There is %n in %1.</numerusform>
            <numerusform>There are %n in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at least %n in %1.</source>
        <translation>
            <numerusform>There is at least %n in %1.</numerusform>
            <numerusform>There are at least %n in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is/are at most %n in %1.</source>
        <translation>
            <numerusform>There is at most %n in %1.</numerusform>
            <numerusform>There are at most %n in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left outside %1.</source>
        <translation>
            <numerusform>Only %n tile is left outside %1.</numerusform>
            <numerusform>Only %n tiles are left outside %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left outside %1.</source>
        <translation>
            <numerusform>It has only %n tile left outside %1.</numerusform>
            <numerusform>It has only %n tiles left outside %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n tile(s) is/are left.</source>
        <translation>
            <numerusform>Only %n tile is left.</numerusform>
            <numerusform>Only %n tiles are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches only %n covered tile(s).</source>
        <translation>
            <numerusform>It touches only %n covered tile.</numerusform>
            <numerusform>It touches only %n covered tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %n tile(s) left.</source>
        <translation>
            <numerusform>It has only %n tile left.</numerusform>
            <numerusform>It has only %n tiles left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds %n mine(s).</source>
        <translation>
            <numerusform>So %1 holds %n mine.</numerusform>
            <numerusform>So %1 holds %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>So %1 holds at most %n mine.</numerusform>
            <numerusform>So %1 holds at most %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 holds at least %n mine(s).</source>
        <translation>
            <numerusform>So %1 holds at least %n mine.</numerusform>
            <numerusform>So %1 holds at least %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So that tile is a mine/those tiles are mines.</source>
        <translation>
            <numerusform>So that tile is a mine.</numerusform>
            <numerusform>So those tiles are mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the other tile(s) is/are safe.</source>
        <translation>
            <numerusform>So the other tile is safe.</numerusform>
            <numerusform>So the other tiles are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its other tile(s) is/are safe.</source>
        <translation>
            <numerusform>So its other tile is safe.</numerusform>
            <numerusform>So its other tiles are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine(s).</source>
        <translation>
            <numerusform>The ringed numbers share no tile. Add up what they still need: %1 holds %n mine.</numerusform>
            <numerusform>The ringed numbers share no tile. Add up what they still need: %1 holds %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine(s).</source>
        <translation>
            <numerusform>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mine.</numerusform>
            <numerusform>The ringed numbers touch every tile of %1. Add up what they still need: %1 holds at most %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves the other only %n tile(s).</source>
        <translation>
            <numerusform>That leaves the other only %n tile.</numerusform>
            <numerusform>That leaves the other only %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message numerus="yes">
        <source>The shortest win takes %n more move(s).</source>
        <translation>
            <numerusform>The shortest win takes %n more move.</numerusform>
            <numerusform>The shortest win takes %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can win in %n more move(s).</source>
        <translation>
            <numerusform>You can win in %n more move.</numerusform>
            <numerusform>You can win in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue in one sweep.</source>
        <translation>
            <numerusform>Turn this red square blue.</numerusform>
            <numerusform>Turn these %n red squares blue in one sweep.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn these %n red square(s) blue. That leaves no red square on its own.</source>
        <translation>
            <numerusform>Turn this red square blue. That leaves no red square on its own.</numerusform>
            <numerusform>Turn these %n red squares blue. That leaves no red square on its own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves get ready, and then sweep %n square(s).</source>
        <translation>
            <numerusform>These moves get ready, and then sweep %n square.</numerusform>
            <numerusform>These moves get ready, and then sweep %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves fetch the marked red square(s) that lie(s) alone.</source>
        <translation>
            <numerusform>These moves fetch the marked red square, which lies alone.</numerusform>
            <numerusform>These moves fetch the marked red squares, which lie alone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::AttemptsPrompt</name>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::BackupCommands</name>
    <message numerus="yes">
        <source>The backup of %1 holds %n player(s).</source>
        <translation>
            <numerusform>The backup of %1 holds %n player.</numerusform>
            <numerusform>The backup of %1 holds %n players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::DiskPrompt</name>
    <message numerus="yes">
        <source>%n board(s) will not fit</source>
        <translation>
            <numerusform>%n board will not fit</numerusform>
            <numerusform>%n boards will not fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::DwellRows</name>
    <message numerus="yes">
        <source>%n pixel(s)</source>
        <translation>
            <numerusform>%n pixel</numerusform>
            <numerusform>%n pixels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::EditorBoard</name>
    <message numerus="yes">
        <source>%n tile(s) changed</source>
        <translation>
            <numerusform>%n tile changed</numerusform>
            <numerusform>%n tiles changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ExportActions</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::FairnessWarning</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::GameList</name>
    <message numerus="yes">
        <source>%Ln game(s).</source>
        <translation>
            <numerusform>%Ln game.</numerusform>
            <numerusform>%Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Importer</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on its shelf, with %Ln board(s).</source>
        <translation>
            <numerusform>“%1” is on its shelf, with %Ln board.</numerusform>
            <numerusform>“%1” is on its shelf, with %Ln boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s) added to My boards.</source>
        <translation>
            <numerusform>%Ln board added to My boards.</numerusform>
            <numerusform>%Ln boards added to My boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::InspectorWords</name>
    <message numerus="yes">
        <source>%1: %n cycle(s).</source>
        <translation>
            <numerusform>%1: %n cycle.</numerusform>
            <numerusform>%1: %n cycles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::LibraryPage</name>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln board</numerusform>
            <numerusform>%Ln boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::OpenEditor</name>
    <message numerus="yes">
        <source>You have %n draft(s). All are in My boards.</source>
        <translation>
            <numerusform>You have %n draft. All are in My boards.</numerusform>
            <numerusform>You have %n drafts. All are in My boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flag Day ended with unsaved work in the editor. It is kept as %n draft(s) in My boards.</source>
        <translation>
            <numerusform>Flag Day ended with unsaved work in the editor. It is kept as %n draft in My boards.</numerusform>
            <numerusform>Flag Day ended with unsaved work in the editor. It is kept as %n drafts in My boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Overview</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Practise %Ln mistake</numerusform>
            <numerusform>Practise %Ln mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PackExport</name>
    <message numerus="yes">
        <source>The file has your name and the replay of %n attempt(s). Send it to the pack’s author.</source>
        <translation>
            <numerusform>The file has your name and the replay of %n attempt. Send it to the pack’s author.</numerusform>
            <numerusform>The file has your name and the replays of %n attempts. Send it to the pack’s author.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PaperPrompt</name>
    <message numerus="yes">
        <source>%n board(s) cannot be printed: %1</source>
        <translation>
            <numerusform>%n board cannot be printed: %1</numerusform>
            <numerusform>%n boards cannot be printed: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n number(s)</source>
        <translation>
            <numerusform>%1, %n number</numerusform>
            <numerusform>%1, %n numbers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::PartWords</name>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n character</numerusform>
            <numerusform>%n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Players</name>
    <message numerus="yes">
        <source>This closes in %n second(s).</source>
        <translation>
            <numerusform>This closes in %n second.</numerusform>
            <numerusform>This closes in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Practice</name>
    <message numerus="yes">
        <source>The ringed number(s) show(s) which.</source>
        <translation>
            <numerusform>The ringed number shows which.</numerusform>
            <numerusform>The ringed numbers show which.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Quitting</name>
    <message numerus="yes">
        <source>It closes in %n second(s).</source>
        <translation>
            <numerusform>It closes in %n second.</numerusform>
            <numerusform>It closes in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultPanel</name>
    <message numerus="yes">
        <source>%n scan step(s)</source>
        <translation>
            <numerusform>%n scan step</numerusform>
            <numerusform>%n scan steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n choice(s)</source>
        <translation>
            <numerusform>%n choice</numerusform>
            <numerusform>%n choices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::ResultsPage</name>
    <message numerus="yes">
        <source>%1 also won %n game(s) on boards that are no longer in the pack.</source>
        <translation>
            <numerusform>%1 also won %n game on a board that is no longer in the pack.</numerusform>
            <numerusform>%1 also won %n games on boards that are no longer in the pack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::RoutePair</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::RwbView</name>
    <message numerus="yes">
        <source>move(s)</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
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
</context>
<context>
    <name>flagday::ui::StopNames</name>
    <message numerus="yes">
        <source>%n nearby tile(s)</source>
        <translation>
            <numerusform>%n nearby tile</numerusform>
            <numerusform>%n nearby tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::SweeperView</name>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n slip</numerusform>
            <numerusform>%n slips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) left</source>
        <translation>
            <numerusform>%n mine left</numerusform>
            <numerusform>%n mines left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mine(s) left</source>
        <extracomment>The number stands before this, in larger type.</extracomment>
        <translation>
            <numerusform>mine left</numerusform>
            <numerusform>mines left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::Timeline</name>
    <message numerus="yes">
        <source>Timeline of %n step(s)</source>
        <translation>
            <numerusform>Timeline of %n step</numerusform>
            <numerusform>Timeline of %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TodayCard</name>
    <message numerus="yes">
        <source>Practise %Ln mistake(s)</source>
        <translation>
            <numerusform>Practise %Ln mistake</numerusform>
            <numerusform>Practise %Ln mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::TrialPrompt</name>
    <message numerus="yes">
        <source>It changes back in %n second(s).</source>
        <translation>
            <numerusform>It changes back in %n second.</numerusform>
            <numerusform>It changes back in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::ui::VersionsPrompt</name>
    <message numerus="yes">
        <source>%n difference(s), framed</source>
        <translation>
            <numerusform>%n difference, framed</numerusform>
            <numerusform>%n differences, framed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Advice</name>
    <message numerus="yes">
        <source>group %1, %n mine(s)</source>
        <translation>
            <numerusform>group %1, %n mine</numerusform>
            <numerusform>group %1, %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at least %n mine(s)</source>
        <translation>
            <numerusform>group %1, at least %n mine</numerusform>
            <numerusform>group %1, at least %n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>group %1, at most %n mine(s)</source>
        <translation>
            <numerusform>group %1, at most %n mine</numerusform>
            <numerusform>group %1, at most %n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::FormatErrors</name>
    <message numerus="yes">
        <source>A title or an author is limited to %n characters.</source>
        <translation>
            <numerusform>A title or an author is limited to %n characters.</numerusform>
            <numerusform>A title or an author is limited to %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack is limited to %n boards.</source>
        <translation>
            <numerusform>A pack is limited to %n boards.</numerusform>
            <numerusform>A pack is limited to %n boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is larger than the limit of %n megapixels.</source>
        <translation>
            <numerusform>The picture is larger than the limit of %n megapixels.</numerusform>
            <numerusform>The picture is larger than the limit of %n megapixels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A note is limited to %n characters.</source>
        <translation>
            <numerusform>A note is limited to %n character.</numerusform>
            <numerusform>A note is limited to %n characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</source>
        <translation>
            <numerusform>This JPEG has more than %n scan, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</numerusform>
            <numerusform>This JPEG has more than %n scans, and would take too long to read. Save it again as an ordinary JPEG or a PNG.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Progress</name>
    <message numerus="yes">
        <source>%1 of %n star(s)</source>
        <translation>
            <numerusform>%1 of %n star</numerusform>
            <numerusform>%1 of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reading</name>
    <message numerus="yes">
        <source>%1 %n time(s)</source>
        <extracomment>Such as &quot;covered 3 times&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n time</numerusform>
            <numerusform>%1 %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n hole(s).</source>
        <translation>
            <numerusform>Over %n hole.</numerusform>
            <numerusform>Over %n holes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not dug: this %1 has %n flag(s) round it.</source>
        <translation>
            <numerusform>Not dug: this %1 has %n flag round it.</numerusform>
            <numerusform>Not dug: this %1 has %n flags round it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Reviews</name>
    <message numerus="yes">
        <source>Survived %n forced guess(es).</source>
        <translation>
            <numerusform>Survived %n forced guess.</numerusform>
            <numerusform>Survived %n forced guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survived %n guess(es), %1 needless.</source>
        <translation>
            <numerusform>Survived %n guess, %1 needless.</numerusform>
            <numerusform>Survived %n guesses, %1 needless.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s)</source>
        <translation>
            <numerusform>%n click</numerusform>
            <numerusform>%n clicks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move made the shortest win %n move(s) longer.</source>
        <translation>
            <numerusform>This move made the shortest win %n move longer.</numerusform>
            <numerusform>This move made the shortest win %n moves longer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) was/were dug and taken back.</source>
        <translation>
            <numerusform>%n mine was dug and taken back.</numerusform>
            <numerusform>%n mines were dug and taken back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::StoreProblems</name>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln board</numerusform>
            <numerusform>%Ln boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s)</source>
        <translation>
            <numerusform>%Ln draft</numerusform>
            <numerusform>%Ln drafts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln unfinished game</numerusform>
            <numerusform>%Ln unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pack(s)</source>
        <translation>
            <numerusform>%Ln pack</numerusform>
            <numerusform>%Ln packs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::SweeperWords</name>
    <message numerus="yes">
        <source>%1, %n mine(s)</source>
        <translation>
            <numerusform>%1, %n mine</numerusform>
            <numerusform>%1, %n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flagday::wording::Verdicts</name>
    <message numerus="yes">
        <source>This board cannot be won. To mend it, change the colour of %n of the marked squares.</source>
        <translation>
            <numerusform>This board cannot be won. To mend it, change the colour of %n of the marked squares.</numerusform>
            <numerusform>This board cannot be won. To mend it, change the colour of %n of the marked squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Logic gets stuck at the marked tiles, with %n safe tile(s) to go.</source>
        <translation>
            <numerusform>Logic gets stuck at the marked tiles, with %n safe tile to go.</numerusform>
            <numerusform>Logic gets stuck at the marked tiles, with %n safe tiles to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its 3BV is %1, with %n opening(s).</source>
        <translation>
            <numerusform>Its 3BV is %1, with %n opening.</numerusform>
            <numerusform>Its 3BV is %1, with %n openings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This changes %n marked tile(s).</source>
        <translation>
            <numerusform>This changes %n marked tile.</numerusform>
            <numerusform>This changes %n marked tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n mine(s).</source>
        <translation>
            <numerusform>It has %n mine.</numerusform>
            <numerusform>It has %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This adds %n clue(s).</source>
        <translation>
            <numerusform>This adds %n clue.</numerusform>
            <numerusform>This adds %n clues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes %n clue(s) away.</source>
        <translation>
            <numerusform>This takes %n clue away.</numerusform>
            <numerusform>This takes %n clues away.</numerusform>
        </translation>
    </message>
</context>
</TS>
