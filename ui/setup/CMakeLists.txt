target_sources(qsnake_ui PRIVATE
    daily_dialog.cpp daily_dialog.h
    match_dialog.cpp match_dialog.h
    mode_art.cpp mode_art.h
    mode_dialog.cpp mode_dialog.h
    picture_card.cpp picture_card.h
)
