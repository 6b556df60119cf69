target_sources(qsnake_core PRIVATE
    catalogue.cpp catalogue.h
    clock.cpp clock.h
    game_feed.h
    game_keeper.cpp game_keeper.h
    game_model.cpp game_model.h
    game_model_puzzle.cpp
    game_plan.cpp game_plan.h
    game_status.h
    live_check.cpp live_check.h
    match.cpp match.h
    profile.cpp profile.h
    puzzle_adviser.cpp puzzle_adviser.h
    replay_model.cpp replay_model.h
    session.cpp session.h
    session_keeping.cpp
    test_play.cpp test_play.h
    trial_runner.cpp trial_runner.h
)
