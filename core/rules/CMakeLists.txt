target_sources(qsnake_engine PRIVATE
    foods.cpp foods.h
    modes.cpp modes.h
    presets.cpp presets.h
    rules.cpp rules.h
)
