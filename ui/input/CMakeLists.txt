target_sources(qsnake_ui PRIVATE
    key_map.cpp key_map.h
)
