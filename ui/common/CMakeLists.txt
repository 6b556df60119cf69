target_sources(qsnake_ui PRIVATE
    level_files.cpp level_files.h
    plain_text.cpp plain_text.h
)
