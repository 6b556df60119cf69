target_sources(qsnake_core PRIVATE
    cell_transform.cpp cell_transform.h
    crates.cpp crates.h
    drawing_text.cpp drawing_text.h
    edited_pack.cpp edited_pack.h
    edits.cpp edits.h
    level_kind.cpp level_kind.h
    materials.cpp materials.h
    resize.cpp resize.h
    selection.cpp selection.h
    shapes.cpp shapes.h
    symmetry.cpp symmetry.h
    things.cpp things.h
)
