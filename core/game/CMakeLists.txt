target_sources(qsnake_engine PRIVATE
    board.cpp board.h
    board_layout.cpp board_layout.h
    comeback.cpp comeback.h
    ending.cpp ending.h
    events.h
    food_area.cpp food_area.h
    food_supply.cpp food_supply.h
    game.cpp game.h
    game_setup.cpp game_setup.h
    gravity.cpp gravity.h
    gravity_packing.cpp gravity_packing.h
    piece_rules.cpp piece_rules.h
    position.cpp position.h
    puzzle_history.cpp puzzle_history.h
    ranking.cpp ranking.h
    recorded_game.cpp recorded_game.h
    snake.cpp snake.h
    steering.cpp steering.h
    wall_growth.cpp wall_growth.h
)
