target_sources(qsnake_ui PRIVATE
    help_dialogs.cpp help_dialogs.h
)
