# CPack runs this once the files are in place.
execute_process(
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/write-notices ${CPACK_TEMPORARY_DIRECTORY} ${CPACK_VIEWER_NOTICES}
        ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT}
    COMMAND_ERROR_IS_FATAL ANY)
