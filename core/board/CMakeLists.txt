target_sources(qsnake_engine PRIVATE
    cell.h
    cell_parts.h
    contents.h
    generator.cpp generator.h
    gravity_fit.cpp gravity_fit.h
    gravity_scene.cpp gravity_scene.h
    grid.h
    ground.cpp ground.h
    level.cpp level.h
    level_check.cpp level_check.h
    pieces.cpp pieces.h
    problem.cpp problem.h
    reach.cpp reach.h
    starts.cpp starts.h
    terrain.cpp terrain.h
    trap_rooms.cpp trap_rooms.h
)
