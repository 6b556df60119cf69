target_sources(qsnake_core PRIVATE
    fingerprint.cpp fingerprint.h
    json_text.cpp json_text.h
    level_reader.cpp level_reader.h
    level_writer.cpp level_writer.h
    map_rows.cpp map_rows.h
    nibbles_import.cpp nibbles_import.h
    nsnake_import.cpp nsnake_import.h
    pack_text.cpp pack_text.h
    picture_import.cpp picture_import.h
    replay_json.cpp replay_json.h
    report_json.cpp report_json.h
    snake_text.cpp snake_text.h
    sokoban_board.cpp sokoban_board.h
    sokoban_import.cpp sokoban_import.h
    sokoban_text.cpp sokoban_text.h
    symbol_grid.cpp symbol_grid.h
    text_grid.cpp text_grid.h
    text_lines.cpp text_lines.h
    value_words.h
)
