target_sources(qsnake_ui PRIVATE
    keys_page.cpp keys_page.h
    look_page.cpp look_page.h
    settings_dialog.cpp settings_dialog.h
    settings_draft.cpp settings_draft.h
    settings_pages.cpp settings_pages.h
)
