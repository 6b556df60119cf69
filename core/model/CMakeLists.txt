target_sources(qsnake_core PRIVATE
    clock.cpp clock.h
    game_model.cpp game_model.h
    profile.cpp profile.h
    session.cpp session.h
)
