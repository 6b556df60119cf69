target_sources(qsnake_ui PRIVATE
    page.cpp page.h
)
