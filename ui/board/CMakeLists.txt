target_sources(qsnake_ui PRIVATE
    board_painter.cpp board_painter.h
    board_picture.cpp board_picture.h
    board_view.cpp board_view.h
    camera.cpp camera.h
    effect_items.cpp effect_items.h
    face_art.cpp face_art.h
    floor_art.cpp floor_art.h
    food_art.cpp food_art.h
    frame_pacer.cpp frame_pacer.h
    game_view.cpp game_view.h
    game_view_events.cpp
    game_view_following.cpp
    ground_art.cpp ground_art.h
    legend.cpp legend.h
    level_export.cpp level_export.h
    minimap.cpp minimap.h
    picture_decoder.cpp picture_decoder.h
    piece_art.cpp piece_art.h
    snake_art.cpp snake_art.h
    snake_life.cpp snake_life.h
    theme.cpp theme.h
    wall_art.cpp wall_art.h
)
