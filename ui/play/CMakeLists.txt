target_sources(qsnake_ui PRIVATE
    captions.cpp captions.h
    main_window.cpp main_window.h
    message_bar.cpp message_bar.h
    notice_bar.cpp notice_bar.h
    panel_parts.cpp panel_parts.h
    play_panel.cpp play_panel.h
    score_bar.cpp score_bar.h
    test_play_window.cpp test_play_window.h
)
