target_sources(qsnake_ui PRIVATE
    board_painter.cpp board_painter.h
    board_picture.cpp board_picture.h
    board_view.cpp board_view.h
    camera.cpp camera.h
    effects.cpp effects.h
    food_art.cpp food_art.h
    frame_pacer.cpp frame_pacer.h
    game_view.cpp game_view.h
    ground_art.cpp ground_art.h
    legend.cpp legend.h
    minimap.cpp minimap.h
    picture_decoder.cpp picture_decoder.h
    piece_art.cpp piece_art.h
    snake_animation.cpp snake_animation.h
    snake_art.cpp snake_art.h
    theme.cpp theme.h
)
