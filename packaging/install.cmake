# Installing, and the Debian package. Every path is relative to the prefix, so the result can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/pathscope")
foreach(name search core)
  install(TARGETS pathscope_${name} EXPORT pathscope-${name} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT pathscope-${name} NAMESPACE pathscope:: FILE pathscope-${name}-targets.cmake
          DESTINATION "${config_folder}")
endforeach()
install(DIRECTORY core/include/ TYPE INCLUDE)
write_basic_package_version_file(pathscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/pathscope-config.cmake "${PROJECT_BINARY_DIR}/pathscope-config-version.cmake"
        DESTINATION "${config_folder}")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(PATHSCOPE_APP)
  # Libraries from outside the system's folders, such as conda's, are found where they were.
  set_target_properties(pathscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS pathscope)
  install(DIRECTORY assets/examples assets/lessons DESTINATION "${CMAKE_INSTALL_DATADIR}/pathscope")
  install(FILES assets/pathscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES assets/pathscope.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
  install(FILES assets/pathscope.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Pathscope project")
set(CPACK_PACKAGE_DESCRIPTION
    "It rewinds a search, explains every step, and says whether the answer is right.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libjpeg-dev, libmuparser-dev, libpng-dev, libpugixml-dev, libutf8proc-dev, libyaml-dev, libzstd-dev, pkg-config")
include(CPack)
