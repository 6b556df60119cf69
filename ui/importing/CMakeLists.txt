target_sources(qsnake_ui PRIVATE
    import_dialog.cpp import_dialog.h
)
