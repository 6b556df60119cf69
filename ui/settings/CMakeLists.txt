target_sources(qsnake_ui PRIVATE
    keys_page.cpp keys_page.h
    language_page.cpp language_page.h
    look_page.cpp look_page.h
    rules_pages.cpp rules_pages.h
    settings_dialog.cpp settings_dialog.h
    settings_draft.cpp settings_draft.h
    sound_page.cpp sound_page.h
)
