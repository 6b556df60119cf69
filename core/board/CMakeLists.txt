target_sources(qsnake_core PRIVATE
    cell.h
    generator.cpp generator.h
    extra_starts.cpp extra_starts.h
    grid.h
    keywords.h
    level.h
    level_check.cpp level_check.h
    problem.cpp problem.h
    reach.cpp reach.h
    starts.cpp starts.h
    terrain.cpp terrain.h
)
