target_sources(qsnake_ui PRIVATE
    key_map.cpp key_map.h
    keyboard.cpp keyboard.h
    pad_navigation.cpp pad_navigation.h
    pointer_steering.cpp pointer_steering.h
)
