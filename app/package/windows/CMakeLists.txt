# On Windows everything lies beside the programs, in the build tree as in an installation.
set(MUSTER_BUNDLED "$ENV{MUSTER_WINDOWS_LIBRARIES}" CACHE PATH "A folder whose bin/*.dll and licences/ go with the programs")
set(MUSTER_OTHER_FONT_DIRS /usr/share/fonts/truetype/noto /usr/share/fonts/truetype/wqy CACHE STRING
    "Where the fonts for other scripts are")

configure_file(muster.rc.in muster.rc @ONLY)
add_library(muster_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/muster.rc)
add_library(muster_window_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/muster.rc)
target_compile_definitions(muster_window_resources PRIVATE MUSTER_HAS_WINDOW)
target_include_directories(muster_window_resources PRIVATE $<TARGET_PROPERTY:muster_wx,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(muster PRIVATE muster_resources)
target_link_libraries(muster-editor PRIVATE muster_window_resources)

# thbrk.tri is the dictionary by which Thai is parted into words.
find_file(MUSTER_THAI_WORDS thbrk.tri PATHS /usr/share/libthai PATH_SUFFIXES share/libthai NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB fonts fonts.conf ${MUSTER_FONT_DIR}/GentiumBookPlus-*.ttf ${MUSTER_THAI_WORDS})
# Those that templates/canvas/shaping.cpp asks for by name, and the scripts of old armies. Windows' own fonts supply the rest.
set(faces NaskhArabic "Serif(Hebrew|Armenian|Georgian|Devanagari|Thai)" "SansSymbols2?"
    "Sans(Avestan|Coptic|Cuneiform|EgyptianHieroglyphs|Gothic|ImperialAramaic|InscriptionalPa[a-z]+|LinearB)"
    "Sans(Mongolian|Ogham|Old(Italic|Persian|Turkic)|Phoenician|Runic|Syriac)")
list(JOIN faces | faces)
foreach(folder IN LISTS MUSTER_OTHER_FONT_DIRS)
    file(GLOB others ${folder}/*)
    list(FILTER others INCLUDE REGEX "/(Noto(${faces})-(Regular|Bold)\\.ttf|wqy-microhei\\.ttc)$")
    list(APPEND fonts ${others})
endforeach()
file(GLOB libraries ${MUSTER_BUNDLED}/bin/*.dll)

file(COPY ${fonts} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
file(COPY ${libraries} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

install(TARGETS muster muster-editor DESTINATION .)
install(FILES ${libraries} ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(FILES ${fonts} DESTINATION fonts)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install(FILES NOTICES.txt DESTINATION licences)
install(DIRECTORY ${MUSTER_BUNDLED}/licences DESTINATION . OPTIONAL)

add_custom_target(muster_packages DEPENDS muster muster-editor VERBATIM
                  COMMAND ${CMAKE_COMMAND} -DBUILD=${CMAKE_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
                          -P ${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake)
