target_sources(qsnake_ui PRIVATE
    calendar.cpp calendar.h
    daily_page.cpp daily_page.h
    finale.cpp finale.h
    home_art.cpp home_art.h
    home_page.cpp home_page.h
    level_trail.cpp level_trail.h
    map_page.cpp map_page.h
    mode_art.cpp mode_art.h
    modes_page.cpp modes_page.h
    page.cpp page.h
    page_art.cpp page_art.h
)
