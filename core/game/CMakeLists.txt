target_sources(qsnake_engine PRIVATE
    body.cpp body.h
    bonus.cpp bonus.h
    cell_pool.cpp cell_pool.h
    ending.cpp ending.h
    events.h
    food_draw.cpp food_draw.h
    game.cpp game.h
    game_food.cpp
    game_moves.cpp
    game_pieces.cpp
    game_position.cpp
    game_setup.cpp game_setup.h
    occupancy.cpp occupancy.h
    pasture.cpp pasture.h
    piece_board.cpp piece_board.h
    puzzle_history.cpp puzzle_history.h
    ranking.cpp ranking.h
    recorded_game.cpp recorded_game.h
    reversal.cpp reversal.h
    snake.cpp snake.h
    stars.h
    steering.cpp steering.h
    timeline.cpp timeline.h
    wall_growth.cpp wall_growth.h
)
