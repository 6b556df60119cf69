target_sources(qsnake_ui PRIVATE
    board_marks.cpp board_marks.h
    cell_badge.cpp cell_badge.h
    editor_actions.cpp editor_actions.h
    editor_help.cpp editor_help.h
    editor_view.cpp editor_view.h
    editor_window.cpp editor_window.h
    level_commands.cpp level_commands.h
    level_document.cpp level_document.h
    selection_commands.cpp selection_commands.h
    share_check_dialog.cpp share_check_dialog.h

    files/document_file.cpp files/document_file.h
    files/draft_saver.cpp files/draft_saver.h
    files/file_commands.cpp files/file_commands.h
    files/level_picker.cpp files/level_picker.h
    files/solution_saver.cpp files/solution_saver.h

    pack/level_strip.cpp pack/level_strip.h
    pack/pack_commands.cpp pack/pack_commands.h
    pack/pack_dialog.cpp pack/pack_dialog.h
    pack/strip_model.cpp pack/strip_model.h
    pack/unreadable_page.cpp pack/unreadable_page.h

    panels/editor_status_bar.cpp panels/editor_status_bar.h
    panels/generate_dialog.cpp panels/generate_dialog.h
    panels/goal_sentence.cpp panels/goal_sentence.h
    panels/level_panel.cpp panels/level_panel.h
    panels/rule_list.cpp panels/rule_list.h
    panels/scenery_box.cpp panels/scenery_box.h
    panels/size_dialogs.cpp panels/size_dialogs.h
    panels/thing_bar.cpp panels/thing_bar.h
    panels/tool_bars.cpp panels/tool_bars.h

    tools/palette_bar.cpp tools/palette_bar.h
    tools/replace_dialog.cpp tools/replace_dialog.h
    tools/select_tool.cpp tools/select_tool.h
    tools/shape_tools.cpp tools/shape_tools.h
    tools/thing_tools.cpp tools/thing_tools.h
    tools/tool.cpp tools/tool.h
    tools/tool_controller.cpp tools/tool_controller.h

    verdict/live_solution.cpp verdict/live_solution.h
    verdict/marks.cpp verdict/marks.h
    verdict/puzzle_remarks.cpp verdict/puzzle_remarks.h
    verdict/puzzle_study.cpp verdict/puzzle_study.h
    verdict/solution_stepper.cpp verdict/solution_stepper.h
    verdict/verdict_panel.cpp verdict/verdict_panel.h
    verdict/verdict_text.cpp verdict/verdict_text.h
)
