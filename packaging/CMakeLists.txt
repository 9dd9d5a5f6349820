install(TARGETS spindrift DESTINATION bin)
install(FILES spindrift.service DESTINATION /lib/systemd/system)
# It may hold the admin token.
install(FILES spindrift.default DESTINATION /etc/default RENAME spindrift PERMISSIONS OWNER_READ OWNER_WRITE)
install(DIRECTORY ../docs DESTINATION share/doc/spindrift)
install(FILES ../docker/nginx.conf ../docker/nginx-main.conf DESTINATION share/doc/spindrift/docker)
install(FILES lintian-overrides DESTINATION share/lintian/overrides RENAME spindrift)
install(DIRECTORY ../schema DESTINATION share/spindrift)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Spindrift project <maintainers@spindrift.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/write-notices.cmake)
set(CPACK_VIEWER_NOTICES ${PROJECT_BINARY_DIR}/server/assets/notices.txt)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "age-of-sail world server")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Simulates a sea of trading islands, keeps it in one SQLite file, and serves\nit live to browsers.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# It is loaded only for webhooks, so the search above does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libcurl4)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(control_files conffiles postinst prerm)
list(TRANSFORM control_files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA)
include(CPack)
