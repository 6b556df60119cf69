target_sources(qsnake_ui PRIVATE
    file_drop.cpp file_drop.h
    form_widgets.cpp form_widgets.h
    game_words.cpp game_words.h
    level_files.cpp level_files.h
    plain_text.cpp plain_text.h
    questions.cpp questions.h
)
