find_package(pugixml REQUIRED)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

muster_library(muster_importers ${CMAKE_CURRENT_SOURCE_DIR})
muster_precompile(muster_importers <pugixml.hpp>)
target_link_libraries(muster_importers PUBLIC muster_model
                      PRIVATE pugixml::pugixml Iconv::Iconv PkgConfig::md PkgConfig::stb PkgConfig::zip
                              nlohmann_json::nlohmann_json ${CSV_LIBRARY})
