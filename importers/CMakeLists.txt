find_package(pugixml REQUIRED)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd)

muster_library(muster_importers ${CMAKE_CURRENT_SOURCE_DIR})
muster_precompile(muster_importers <pugixml.hpp>)
target_link_libraries(muster_importers PUBLIC muster_model
                      PRIVATE pugixml::pugixml Iconv::Iconv PkgConfig::md ${CSV_LIBRARY})
