set(CPACK_PACKAGE_CONTACT "qsnake maintainers <qsnake@example.org>"
    CACHE STRING "The Debian package's maintainer. The default address is a placeholder")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/add_documents.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would move the program to /usr/games, which scripts do not have in PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Steer a growing snake past walls and through portals, with food that speeds
it up or swaps its head and tail. Play a campaign, a daily challenge or a match
of up to six snakes. Every game is recorded, and the level editor checks your
level as you draw it.")

# dpkg-shlibdeps works out the linked libraries. The rest is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
if(QSNAKE_SDL)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libsdl2-2.0-0 (>= 2.0.16)")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-quicksand, fonts-wqy-microhei | fonts-noto-cjk")

include(CPack)
