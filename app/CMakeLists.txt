find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

muster_library(muster_jobs ${CMAKE_CURRENT_SOURCE_DIR}/jobs)
target_link_libraries(muster_jobs PUBLIC muster_db muster_templates)
target_compile_definitions(muster_jobs PUBLIC MUSTER_VERSION="${PROJECT_VERSION}")

muster_library(muster_cli ${CMAKE_CURRENT_SOURCE_DIR}/cli)
muster_precompile(muster_cli <nlohmann/json.hpp>)
target_link_libraries(muster_cli PUBLIC muster_jobs PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(muster cli/main.cpp)
target_link_libraries(muster PRIVATE muster_cli)
