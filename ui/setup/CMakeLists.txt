target_sources(qsnake_ui PRIVATE
    match_dialog.cpp match_dialog.h
    picture_card.cpp picture_card.h
)
