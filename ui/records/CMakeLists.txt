target_sources(qsnake_ui PRIVATE
    game_lists.cpp game_lists.h
    records_menu.cpp records_menu.h
)
