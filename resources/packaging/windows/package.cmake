enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/qsnake.rc.in qsnake.rc @ONLY)
foreach(program qsnake qsnake_console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/qsnake.rc)
endforeach()

# The zip takes the rest from Debian, and from what build-libraries has made.
if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()

set(fonts /usr/share/fonts/truetype/quicksand)
qt_add_resources(qsnake_data fonts PREFIX /fonts BASE ${fonts}
    FILES ${fonts}/Quicksand-Medium.ttf ${fonts}/Quicksand-Bold.ttf)

set(libraries ${QSNAKE_WINDOWS_LIBRARIES})
foreach(name Qt6Core Qt6Gui Qt6Widgets SDL2 libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    install(FILES ${libraries}/bin/${name}.dll DESTINATION .)
endforeach()
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION plugins/platforms)
install(DIRECTORY ${libraries}/plugins/imageformats DESTINATION plugins)
# Without it, Qt would look for its plug-ins and translations in the folder above.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)

file(GLOB catalogs RELATIVE ${PROJECT_SOURCE_DIR}/resources/i18n ../i18n/qsnake_*.ts)
list(TRANSFORM catalogs REPLACE "qsnake_(.*)[.]ts" "${libraries}/translations/qtbase_\\1.qm")
install(FILES ${catalogs} DESTINATION translations)

install(DIRECTORY ${libraries}/licenses DESTINATION .)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/notices.txt DESTINATION licenses RENAME README.txt)
install(FILES /usr/share/doc/fonts-quicksand/copyright DESTINATION licenses RENAME Quicksand.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME qsnake-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
