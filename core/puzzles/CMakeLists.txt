target_sources(qsnake_engine PRIVATE
    daily_puzzle.cpp daily_puzzle.h
    explanation.cpp explanation.h
    grade.cpp grade.h
    harder_changes.cpp harder_changes.h
    journey.cpp journey.h
    position_graph.cpp position_graph.h
    puzzle_generator.cpp puzzle_generator.h
    puzzle_judge.cpp puzzle_judge.h
    puzzle_names.cpp puzzle_names.h
    recipes.cpp recipes.h
    sketch.cpp sketch.h
    sketching.cpp sketching.h
    survey.cpp survey.h
)
