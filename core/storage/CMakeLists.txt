target_sources(qsnake_core PRIVATE
    built_in_levels.cpp built_in_levels.h
    daily.cpp daily.h
    drafts.cpp drafts.h
    files.cpp files.h
    game_archive.cpp game_archive.h
    kept_file.cpp kept_file.h
    key_bindings.cpp key_bindings.h
    level_file.cpp level_file.h
    level_library.cpp level_library.h
    pack_file.cpp pack_file.h
    progress.cpp progress.h
    replay_file.cpp replay_file.h
    score_book.cpp score_book.h
    settings.cpp settings.h
    settings_file.cpp settings_file.h
    user_folders.cpp user_folders.h
)
