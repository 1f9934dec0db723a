file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(arcuate ${sources})
target_compile_definitions(arcuate PRIVATE ARCUATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(arcuate PRIVATE arcuate::files arcuate::gaze arcuate::learning arcuate::simulation arcuate::tables arcuate::widgets
                                      CLI11::CLI11 Qt6::Concurrent)
arcuate_warnings(arcuate)

# The program looks for its models at ../share/arcuate/models.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/arcuate)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/models ${CMAKE_BINARY_DIR}/share/arcuate/models SYMBOLIC)
