set(CMAKE_AUTOMOC ON)

# What the window shows and allows. It links no widgets, so it runs without a window.
arcuate_library(presenters PUBLIC arcuate::drawing arcuate::gaze arcuate::wording arcuate::workflow
                           PRIVATE arcuate::files Qt6::Concurrent)
# The window shows the manual's own model card, so that each figure stands once.
file(GLOB card CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/model-card*)
qt_add_resources(arcuate_presenters card BASE ${PROJECT_SOURCE_DIR} FILES ${card})

arcuate_library(widgets PUBLIC arcuate::presenters Qt6::Widgets PRIVATE arcuate::tables Qt6::PrintSupport Qt6::Svg)
file(GLOB look CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(arcuate_widgets look BASE ${PROJECT_SOURCE_DIR}/resources FILES ${look})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(arcuate_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
