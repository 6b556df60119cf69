target_sources(qsnake_core PRIVATE
    autopilot.cpp autopilot.h
    crew.cpp crew.h
    driver.cpp driver.h
    escape.cpp escape.h
    lanes.cpp lanes.h
    pathfinder.cpp pathfinder.h
    play_out.cpp play_out.h
    rival.cpp rival.h
    roads.cpp roads.h
    route_judge.cpp route_judge.h
    route_search.cpp route_search.h
    timetable.cpp timetable.h
    trail_search.cpp trail_search.h
    trial.cpp trial.h
)
