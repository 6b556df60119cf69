include(GNUInstallDirs)

# The installed program has to find a Qt that is not the system's own, too.
set_target_properties(qsnake PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS qsnake BUNDLE DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(NOT UNIX OR APPLE)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
set(icons ${share}/icons/hicolor)
configure_file(qsnake.6.in qsnake.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qsnake.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES qsnake.desktop DESTINATION ${share}/applications)
install(FILES org.qsnake.qsnake.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES qsnake-mime.xml DESTINATION ${share}/mime/packages RENAME qsnake.xml)
install(FILES qsnake-48.png DESTINATION ${icons}/48x48/apps RENAME qsnake.png)
install(FILES ../icons/qsnake.png DESTINATION ${icons}/128x128/apps)
install(FILES ../icons/qsnake.svg DESTINATION ${icons}/scalable/apps)

include(debian/package.cmake)
