# libgame and its CMake package. Each kostka_<name> there becomes Kostka::<name>.

include(CMakePackageConfigHelpers)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/kostka)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Kostka)

get_property(libraries GLOBAL PROPERTY KOSTKA_LIBGAME)
foreach(library IN LISTS libraries)
    string(REPLACE kostka_ "" name ${library})
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(${library} INTERFACE cxx_std_20)
endforeach()

install(TARGETS ${libraries} EXPORT KostkaTargets ARCHIVE COMPONENT Development INCLUDES DESTINATION ${header_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/libgame DESTINATION ${header_folder} COMPONENT Development
    FILES_MATCHING PATTERN *.h)
install(EXPORT KostkaTargets NAMESPACE Kostka:: DESTINATION ${package_folder} COMPONENT Development)

write_basic_package_version_file(KostkaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES KostkaConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/KostkaConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Development)
