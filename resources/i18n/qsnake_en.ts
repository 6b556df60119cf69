<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>At most %n snake(s) can play.</source>
        <translation>
            <numerusform>At most %n snake can play.</numerusform>
            <numerusform>At most %n snakes can play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level has no room for %n snake(s). The most that fit: %1.</source>
        <translation>
            <numerusform>This level has no room for %n snake. The most that fit: %1.</numerusform>
            <numerusform>This level has no room for %n snakes. The most that fit: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The snake has no room: it needs to reach at least %n cell(s) that are not dead ends.</source>
        <translation>
            <numerusform>The snake has no room: it needs to reach at least %n cell that is not a dead end.</numerusform>
            <numerusform>The snake has no room: it needs to reach at least %n cells that are not dead ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No start reaches the floor at %1 (%n sealed cell(s) in all).</source>
        <translation>
            <numerusform>No start reaches the floor at %1 (%n sealed cell in all).</numerusform>
            <numerusform>No start reaches the floor at %1 (%n sealed cells in all).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n start(s).</source>
        <translation>
            <numerusform>A level has at most %n start.</numerusform>
            <numerusform>A level has at most %n starts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n placed food(s).</source>
        <translation>
            <numerusform>A level has at most %n placed food.</numerusform>
            <numerusform>A level has at most %n placed foods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n portal pair(s).</source>
        <translation>
            <numerusform>A level has at most %n portal pair.</numerusform>
            <numerusform>A level has at most %n portal pairs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n food</numerusform>
            <numerusform>%n foods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and a boost in which every meal counts double.</source>
        <translation>
            <numerusform>%n point, and a boost in which every meal counts double.</numerusform>
            <numerusform>%n points, and a boost in which every meal counts double.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Head and tail swap, but never into a trap.</source>
        <translation>
            <numerusform>%n point. Head and tail swap, but never into a trap.</numerusform>
            <numerusform>%n points. Head and tail swap, but never into a trap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n meal(s) to win, but no new food appears. Placed food: %1.</source>
        <translation>
            <numerusform>It takes %n meal to win, but no new food appears. Placed food: %1.</numerusform>
            <numerusform>It takes %n meals to win, but no new food appears. Placed food: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Like every meal, it makes you grow.</source>
        <translation>
            <numerusform>%n point. Like every meal, it makes you grow.</numerusform>
            <numerusform>%n points. Like every meal, it makes you grow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) at first, and fewer as its ring runs out.</source>
        <translation>
            <numerusform>%n point at first, and fewer as its ring runs out.</numerusform>
            <numerusform>%n points at first, and fewer as its ring runs out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>boosts of %n move(s)</source>
        <translation>
            <numerusform>boosts of %n move</numerusform>
            <numerusform>boosts of %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) a meal</source>
        <translation>
            <numerusform>%n cell a meal</numerusform>
            <numerusform>%n cells a meal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a sprint to %n meal(s)</source>
        <translation>
            <numerusform>a sprint to %n meal</numerusform>
            <numerusform>a sprint to %n meals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack should have %n level(s), but has %1.</source>
        <translation>
            <numerusform>The pack should have %n level, but has %1.</numerusform>
            <numerusform>The pack should have %n levels, but has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the pack has %n level(s).</source>
        <translation>
            <numerusform>There is no level %1: the pack has %n level.</numerusform>
            <numerusform>There is no level %1: the pack has %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was the last level of “%1”, with %Ln still to win.</source>
        <translation>
            <numerusform>That was the last level of “%1”, with %Ln still to win.</numerusform>
            <numerusform>That was the last level of “%1”, with %Ln still to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for the next star.</source>
        <translation>
            <numerusform>Win in %Ln move for the next star.</numerusform>
            <numerusform>Win in %Ln moves for the next star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>solved in %n move: %1</numerusform>
            <numerusform>solved in %n moves: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack was cut short, and has only %1 of its %n level(s) whole. Copy it again, down to the line “qsnake end”.</source>
        <translation>
            <numerusform>The pack was cut short, and has only %1 of its %n level whole. Copy it again, down to the line “qsnake end”.</numerusform>
            <numerusform>The pack was cut short, and has only %1 of its %n levels whole. Copy it again, down to the line “qsnake end”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and you lose the rear half of your length.</source>
        <translation>
            <numerusform>%n point, and you lose the rear half of your length.</numerusform>
            <numerusform>%n points, and you lose the rear half of your length.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) outside the grid: “%1”.</source>
        <translation>
            <numerusform>Skipped %n line outside the grid: “%1”.</numerusform>
            <numerusform>Skipped %n lines outside the grid, from “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot found no win in %n game(s). There may still be one.</source>
        <translation>
            <numerusform>The autopilot found no win in %n game. There may still be one.</numerusform>
            <numerusform>The autopilot found no win in %n games. There may still be one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made for a match of %n snake(s)</source>
        <translation>
            <numerusform>Made for a match of %n snake</numerusform>
            <numerusform>Made for a match of %n snakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gave up %n time(s), after too long without eating.</source>
        <translation>
            <numerusform>It gave up %n time, after too long without eating.</numerusform>
            <numerusform>It gave up %n times, after too long without eating.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n move(s)</source>
        <translation>
            <numerusform>Shortest: %n move</numerusform>
            <numerusform>Shortest: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Par is %1, but the shortest solution takes %n move(s).</source>
        <translation>
            <numerusform>Par is %1, but the shortest solution takes %n move.</numerusform>
            <numerusform>Par is %1, but the shortest solution takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s).</source>
        <translation>
            <numerusform>It can be solved in %n move.</numerusform>
            <numerusform>It can be solved in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be won: the autopilot won %1 of %n game(s).</source>
        <translation>
            <numerusform>It can be won: the autopilot won %1 of %n game.</numerusform>
            <numerusform>It can be won: the autopilot won %1 of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>And %n more problem.</numerusform>
            <numerusform>And %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your par leaves %n move(s) to spare.</source>
        <translation>
            <numerusform>Your par leaves %n move to spare.</numerusform>
            <numerusform>Your par leaves %n moves to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A player who sometimes slips usually eats %n food(s).</source>
        <translation>
            <numerusform>A player who sometimes slips usually eats %n food.</numerusform>
            <numerusform>A player who sometimes slips usually eats %n foods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot takes %Ln move(s), or %1.</source>
        <extracomment>%1 is a time, such as &quot;2:05&quot;.</extracomment>
        <translation>
            <numerusform>The autopilot takes %Ln move, or %1.</numerusform>
            <numerusform>The autopilot takes %Ln moves, or %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level plays, with %n warning(s).</source>
        <translation>
            <numerusform>The level plays, with %n warning.</numerusform>
            <numerusform>The level plays, with %n warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln time(s).</source>
        <translation>
            <numerusform>Eat %Ln time.</numerusform>
            <numerusform>Eat %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s).</source>
        <translation>
            <numerusform>Three stars in %Ln move.</numerusform>
            <numerusform>Three stars in %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way: %n move(s) to go</source>
        <translation>
            <numerusform>This way: %n move to go</numerusform>
            <numerusform>This way: %n moves to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No way on: undo %n move(s)</source>
        <translation>
            <numerusform>No way on: undo %n move</numerusform>
            <numerusform>No way on: undo %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more like it)</source>
        <extracomment>%1 is a sentence about a problem in one cell.</extracomment>
        <translation>
            <numerusform>%1 (%n more like it)</numerusform>
            <numerusform>%1 (%n more like it)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s) to take the match.</source>
        <translation>
            <numerusform>Win %n round to take the match.</numerusform>
            <numerusform>Win %n rounds to take the match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n portal pair</numerusform>
            <numerusform>%n portal pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crate of %n cell(s)</source>
        <translation>
            <numerusform>Crate of %n cell</numerusform>
            <numerusform>Crate of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--moves names snake %1, but the level has %n snake(s).</source>
        <translation>
            <numerusform>--moves names snake %1, but the level has %n snake.</numerusform>
            <numerusform>--moves names snake %1, but the level has %n snakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s). Keep that as your solution, to be told when a change breaks it.</source>
        <translation>
            <numerusform>You won in %n move. Keep that as your solution, to be told when a change breaks it.</numerusform>
            <numerusform>You won in %n moves. Keep that as your solution, to be told when a change breaks it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your solution takes %n move(s). Step through the shorter one to see what it skips.</source>
        <translation>
            <numerusform>Your solution takes %n move. Step through the shorter one to see what it skips.</numerusform>
            <numerusform>Your solution takes %n moves. Step through the shorter one to see what it skips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln shortest solution(s).</source>
        <translation>
            <numerusform>It has %Ln shortest solution.</numerusform>
            <numerusform>It has %Ln shortest solutions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), but not your way.</source>
        <translation>
            <numerusform>It can be solved in %n move, but not your way.</numerusform>
            <numerusform>It can be solved in %n moves, but not your way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), which beats your way.</source>
        <translation>
            <numerusform>It can be solved in %n move, which beats your way.</numerusform>
            <numerusform>It can be solved in %n moves, which beats your way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 makes it %n move(s).</source>
        <extracomment>%1 is a kind of ground, such as &quot;Wall&quot;, and %2 a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>
            <numerusform>%1 at %2 makes it %n move.</numerusform>
            <numerusform>%1 at %2 makes it %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) could not be tried to the end.</source>
        <translation>
            <numerusform>%Ln change could not be tried to the end.</numerusform>
            <numerusform>%Ln changes could not be tried to the end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) play(s) no part: the solution is as long without one.</source>
        <translation>
            <numerusform>%n thing plays no part: the solution is as long without it.</numerusform>
            <numerusform>%n things play no part: the solution is as long without any one of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You steer %n snake(s).</source>
        <translation>
            <numerusform>You steer %n snake.</numerusform>
            <numerusform>You steer %n snakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s). Click a frame to add more.</source>
        <translation>
            <numerusform>It takes %n move. Click a frame to add more.</numerusform>
            <numerusform>It takes %n moves. Click a frame to add more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snake %1, this way: %n move(s) to go</source>
        <translation>
            <numerusform>Snake %1, this way: %n move to go</numerusform>
            <numerusform>Snake %1, this way: %n moves to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::DailyPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won, with %Ln point(s)</source>
        <translation>
            <numerusform>Won, with %Ln point</numerusform>
            <numerusform>Won, with %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %Ln point(s)</source>
        <translation>
            <numerusform>Best so far: %Ln point</numerusform>
            <numerusform>Best so far: %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::EditorStatusBar</name>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n start</numerusform>
            <numerusform>%n starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n portal pair</numerusform>
            <numerusform>%n portal pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n food</numerusform>
            <numerusform>%n foods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n wall</numerusform>
            <numerusform>%n walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snake’s tail(s)</source>
        <translation>
            <numerusform>%n snake’s tail</numerusform>
            <numerusform>%n snakes’ tails</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::EndlessPage</name>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln solved</numerusform>
            <numerusform>%Ln solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::GenerateDialog</name>
    <message numerus="yes">
        <source>Set the &amp;goal to %n food(s)</source>
        <translation>
            <numerusform>Set the &amp;goal to %n food</numerusform>
            <numerusform>Set the &amp;goal to %n foods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s).</source>
        <translation>
            <numerusform>It takes %n move.</numerusform>
            <numerusform>It takes %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::GeneratedPuzzleView</name>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>Three stars in %Ln move</numerusform>
            <numerusform>Three stars in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>Solved in %Ln move</numerusform>
            <numerusform>Solved in %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::GoalSentence</name>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n food</numerusform>
            <numerusform>%n foods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::HomePage</name>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::ImportDialog</name>
    <message numerus="yes">
        <source>%1 (%n cell(s))</source>
        <extracomment>A symbol of a grid, and how often it stands there.</extracomment>
        <translation>
            <numerusform>%1 (%n cell)</numerusform>
            <numerusform>%1 (%n cells)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelDetails</name>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>And %n more problem.</numerusform>
            <numerusform>And %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln move(s)</source>
        <translation>
            <numerusform>%1 in %Ln move</numerusform>
            <numerusform>%1 in %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln move(s)</source>
        <translation>
            <numerusform>Your best: %Ln move</numerusform>
            <numerusform>Your best: %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelList</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n star(s)</source>
        <translation>
            <numerusform>%1, %n star</numerusform>
            <numerusform>%1, %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPicker</name>
    <message numerus="yes">
        <source>Your pack of %n level(s)</source>
        <translation>
            <numerusform>Your pack of %n level</numerusform>
            <numerusform>Your pack of %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built-in pack of %n level(s)</source>
        <translation>
            <numerusform>Built-in pack of %n level</numerusform>
            <numerusform>Built-in pack of %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LibraryCommands</name>
    <message numerus="yes">
        <source>%n level(s) went to the trash.</source>
        <translation>
            <numerusform>%n level went to the trash.</numerusform>
            <numerusform>%n levels went to the trash.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::MapPage</name>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>Three stars in %Ln move</numerusform>
            <numerusform>Three stars in %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::RecordsPage</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::ReplaceDialog</name>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>%n cell will change.</numerusform>
            <numerusform>%n cells will change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::ScoreBar</name>
    <message numerus="yes">
        <source>Moves for %n star(s)</source>
        <translation>
            <numerusform>Moves for %n star</numerusform>
            <numerusform>Moves for %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::Scoreboard</name>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::ShareCheckDialog</name>
    <message numerus="yes">
        <source>%n level(s) need(s) another look.</source>
        <translation>
            <numerusform>%n level needs another look.</numerusform>
            <numerusform>%n levels need another look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %n level(s) not checked.</source>
        <translation>
            <numerusform>Stopped, with %n level not checked.</numerusform>
            <numerusform>Stopped, with %n levels not checked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::Standings</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
