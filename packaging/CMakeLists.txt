install(TARGETS spindrift DESTINATION bin)
install(FILES spindrift.service DESTINATION /lib/systemd/system)
# It may hold the admin token.
install(FILES spindrift.default DESTINATION /etc/default RENAME spindrift PERMISSIONS OWNER_READ OWNER_WRITE)
install(DIRECTORY ../docs DESTINATION share/doc/spindrift)
install(DIRECTORY ../schema DESTINATION share/spindrift)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Spindrift project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Simulates a sea of trading islands, keeps it in one SQLite file, and serves it live to browsers.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(control_files conffiles postinst prerm)
list(TRANSFORM control_files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA)
include(CPack)
