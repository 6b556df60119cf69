# CPack runs this on the staged files. It adds what Debian's policy wants of every package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC) # obeys SOURCE_DATE_EPOCH
foreach(document changelog copyright)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${document}.in ${share}/doc/qsnake/${document}
                   @ONLY NO_SOURCE_PERMISSIONS)
endforeach()
execute_process(COMMAND gzip -9n ${share}/doc/qsnake/changelog ${share}/man/man6/qsnake.6
                COMMAND_ERROR_IS_FATAL ANY)
