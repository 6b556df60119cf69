target_sources(qsnake_ui PRIVATE
    level_browser.cpp level_browser.h
    level_cards.cpp level_cards.h
    level_details.cpp level_details.h
    level_filter.cpp level_filter.h
    level_list_model.cpp level_list_model.h
    pack_bar.cpp pack_bar.h
    shelf.cpp shelf.h
    shelf_list.cpp shelf_list.h
)
