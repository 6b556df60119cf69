target_sources(qsnake_ui PRIVATE
    file_change.cpp file_change.h
    import_dialog.cpp import_dialog.h
    library_commands.cpp library_commands.h
)
