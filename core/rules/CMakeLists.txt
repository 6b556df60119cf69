target_sources(qsnake_core PRIVATE
    presets.cpp presets.h
    rules.cpp rules.h
)
