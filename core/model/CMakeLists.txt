target_sources(qsnake_core PRIVATE
    autosaver.cpp autosaver.h
    beats.cpp beats.h
    clock.cpp clock.h
    disk_writer.cpp disk_writer.h
    game_feed.h
    game_launcher.cpp game_launcher.h
    game_model.cpp game_model.h
    game_plan.cpp game_plan.h
    game_status.cpp game_status.h
    game_store.cpp game_store.h
    intended_solution.cpp intended_solution.h
    level_index.cpp level_index.h
    live_check.cpp live_check.h
    match.cpp match.h
    play_check.cpp play_check.h
    profile.cpp profile.h
    progress_tracker.cpp progress_tracker.h
    puzzle_adviser.cpp puzzle_adviser.h
    puzzle_analyst.cpp puzzle_analyst.h
    puzzle_coach.cpp puzzle_coach.h
    puzzle_game.cpp puzzle_game.h
    replay_model.cpp replay_model.h
    session.cpp session.h
    timed_game.cpp timed_game.h
    play_trace.cpp play_trace.h
    trial_runner.cpp trial_runner.h
)
