# A language is one file, qsnake_<language>.ts. The English one holds only the plural forms.
file(GLOB ts_files CONFIGURE_DEPENDS qsnake_*.ts)
qt_add_library(qsnake_translations STATIC)
target_link_libraries(qsnake_translations PRIVATE Qt6::Core)
qt_add_lrelease(qsnake_translations TS_FILES ${ts_files} OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE qm_files)
qt_add_resources(qsnake_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${qm_files} OPTIONS --no-compress)

# lupdate reads only source code, so the texts in the data files are written out as some.
function(qsnake_list_data_texts context files pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${files})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(code "")
    foreach(file IN LISTS files)
        file(STRINGS ${file} lines REGEX "${pattern}" ENCODING UTF-8)
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "${pattern}" "\\2" text "${line}")
            string(APPEND code "QT_TRANSLATE_NOOP(\"${context}\", R\"text(${text})text\");\n")
        endforeach()
    endforeach()
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/data/${context}.cpp "${code}")
endfunction()
qsnake_list_data_texts(Levels levels/*.snake* "^(name|comment|hint): (.+)$")
qsnake_list_data_texts(Themes themes/*.json "^ *\"(name)\": \"(.+)\",$")
qsnake_list_data_texts(Sceneries sceneries/*.json "^ *\"(name)\": \"(.+)\",$")

# What lupdate reads, for the target below and for the test that the files are complete.
set(source_list ${PROJECT_BINARY_DIR}/translated-sources.txt)
file(CONFIGURE OUTPUT ${source_list} CONTENT [[
-I${PROJECT_SOURCE_DIR}
${PROJECT_SOURCE_DIR}/app
${PROJECT_SOURCE_DIR}/core
${PROJECT_SOURCE_DIR}/ui
${CMAKE_CURRENT_BINARY_DIR}/data
]])

set(english ${CMAKE_CURRENT_SOURCE_DIR}/qsnake_en.ts)
list(REMOVE_ITEM ts_files ${english})
set(lupdate Qt6::lupdate @${source_list} -locations none -no-obsolete)
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${ts_files}
    VERBATIM)
