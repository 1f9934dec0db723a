set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)

arcuate_library(support PUBLIC arcuate::dicom arcuate::files arcuate::simulation arcuate::wording Qt6::Test)
target_compile_definitions(arcuate_support PUBLIC QTEST_THROW_ON_FAIL ARCUATE_SOURCE="${PROJECT_SOURCE_DIR}"
                                           PRIVATE ARCUATE_POPPLER_TOOLS="${POPPLER_TOOLS}")

# arcuate_test(FOLDER/NAME LIBRARIES...)
function(arcuate_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name} ${path}.cpp)
    target_link_libraries(${name} PRIVATE arcuate::support ${ARGN})
    arcuate_warnings(${name})
    add_test(NAME ${path} COMMAND ${name})
    # Tests run side by side, where OpenMP's threads must sleep and not spin.
    set_tests_properties(${path} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QPA_PLATFORMTHEME=;KMP_BLOCKTIME=0")
endfunction()

arcuate_test(clinical/CaseTest)
arcuate_test(clinical/DiscTest)
arcuate_test(tables/TableTest arcuate::tables)
arcuate_test(imaging/ImagingTest)
arcuate_test(intake/IntakeTest arcuate::intake arcuate::tables)
arcuate_test(engine/EngineTest arcuate::engine)
arcuate_test(analysis/AnalyserTest arcuate::analysis)
arcuate_test(analysis/PreparationTest arcuate::analysis)
arcuate_test(learning/MetricsTest arcuate::learning)
arcuate_test(learning/TrainingTest arcuate::learning)
arcuate_test(learning/DiscTrainingTest arcuate::learning)
arcuate_test(learning/StudiesTest arcuate::learning)
arcuate_test(learning/ShippedModelTest arcuate::learning)
arcuate_test(archive/ArchiveTest arcuate::archive Qt6::Sql)
arcuate_test(drawing/DrawingTest arcuate::drawing)
arcuate_test(report/SelectionTest arcuate::report)
arcuate_test(workflow/WorkspaceTest arcuate::workflow Qt6::Sql)
arcuate_test(presenters/SessionTest arcuate::presenters)
arcuate_test(flows/WindowTest arcuate::widgets)
arcuate_test(app/CommandLineTest)
target_compile_definitions(CommandLineTest PRIVATE ARCUATE_PROGRAM="$<TARGET_FILE:arcuate>")
add_dependencies(CommandLineTest arcuate)

add_test(NAME engine/CudaCheck COMMAND cuda_check ${PROJECT_SOURCE_DIR}/resources/models/fundus.safetensors
                                                  ${PROJECT_SOURCE_DIR}/resources/models/disc.safetensors)
set_tests_properties(engine/CudaCheck PROPERTIES SKIP_RETURN_CODE 77)

add_executable(window_bench bench/WindowBench.cpp)
target_link_libraries(window_bench PRIVATE arcuate::support arcuate::widgets)
arcuate_warnings(window_bench)
