target_sources(qsnake_engine PRIVATE
    foods.cpp foods.h
    modes.cpp modes.h
    presets.cpp presets.h
    rule_table.cpp
    rules.cpp rules.h
)
