target_sources(qsnake_ui PRIVATE
    board_panel.cpp board_panel.h
    captions.cpp captions.h
    front_door.cpp front_door.h
    game_menu.cpp game_menu.h
    level_menu.cpp level_menu.h
    main_window.cpp main_window.h
    meal_slider.cpp meal_slider.h
    message_bar.cpp message_bar.h
    notice_bar.cpp notice_bar.h
    panel_parts.cpp panel_parts.h
    play_panel.cpp play_panel.h
    replay_panel.cpp replay_panel.h
    result_card.cpp result_card.h
    result_text.cpp result_text.h
    score_bar.cpp score_bar.h
    test_play_window.cpp test_play_window.h
)
