target_sources(qsnake_engine PRIVATE
    cell.h
    chess_colours.cpp chess_colours.h
    contents.h
    extra_starts.cpp extra_starts.h
    generator.cpp generator.h
    grid.h
    ground.cpp ground.h
    keywords.h
    level.h
    level_check.cpp level_check.h
    level_version.cpp level_version.h
    pieces.cpp pieces.h
    problem.cpp problem.h
    reach.cpp reach.h
    scenery.cpp scenery.h
    starts.cpp starts.h
    terrain.cpp terrain.h
    trap_rooms.cpp trap_rooms.h
)
