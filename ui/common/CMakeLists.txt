target_sources(qsnake_ui PRIVATE
    counting_spin_box.cpp counting_spin_box.h
    file_drop.cpp file_drop.h
    game_words.cpp game_words.h
    level_files.cpp level_files.h
    plain_text.cpp plain_text.h
    questions.cpp questions.h
    recent_levels.cpp recent_levels.h
    rule_fields.cpp rule_fields.h
    scrolling_page.cpp scrolling_page.h
)
