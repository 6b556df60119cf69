target_sources(qsnake_ui PRIVATE
    buttons.cpp buttons.h
    card.cpp card.h
    card_tabs.cpp card_tabs.h
    choice_row.cpp choice_row.h
    colors.cpp colors.h
    fields.cpp fields.h
    scale.cpp scale.h
    stars.cpp stars.h
    widget_style.cpp widget_style.h
)
