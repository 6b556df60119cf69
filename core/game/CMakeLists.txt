target_sources(qsnake_core PRIVATE
    body.cpp body.h
    cell_pool.cpp cell_pool.h
    events.h
    food_draw.cpp food_draw.h
    game.cpp game.h
    occupancy.cpp occupancy.h
    recorded_game.cpp recorded_game.h
    reversal.cpp reversal.h
    snake.cpp snake.h
    steering.cpp steering.h
    timeline.cpp timeline.h
)
