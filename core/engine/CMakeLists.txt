# Also builds on its own, with its two programs: cmake -S core/engine -B DIR -DCMAKE_PREFIX_PATH=LIBTORCH
cmake_minimum_required(VERSION 3.21)
project(ArcuateEngine LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_STANDARD 20)
    include(../../cmake/Libraries.cmake)
endif()

# Torch's own CMake files demand nvcc for a CUDA build, which linking does not need.
find_path(TORCH_INCLUDE ATen/ATen.h REQUIRED)
find_library(TORCH_CPU torch_cpu REQUIRED)
find_library(TORCH_C10 c10 REQUIRED)
get_filename_component(torch_libraries ${TORCH_CPU} DIRECTORY)
find_library(TORCH_CUDA torch_cuda PATHS ${torch_libraries} NO_DEFAULT_PATH)
find_path(JSON_INCLUDE nlohmann/json.hpp REQUIRED)
find_package(dnnl 3.5 CONFIG QUIET)
find_package(OpenMP QUIET COMPONENTS CXX)

arcuate_library(. PRIVATE ${TORCH_CPU} ${TORCH_C10})
target_include_directories(arcuate_engine SYSTEM PUBLIC ${JSON_INCLUDE} PRIVATE ${TORCH_INCLUDE})
if(TORCH_CUDA)
    # Nothing names a symbol of it: it registers its kernels on loading.
    target_link_libraries(arcuate_engine PRIVATE -Wl,--push-state,--no-as-needed ${TORCH_CUDA} -Wl,--pop-state)
endif()
if(dnnl_FOUND AND OpenMP_FOUND)
    target_sources(arcuate_engine PRIVATE onednn/Gelu.cpp onednn/Kernels.cpp onednn/TunedOperations.cpp)
    set_source_files_properties(onednn/Gelu.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math;-ffp-contract=fast")
    target_link_libraries(arcuate_engine PRIVATE DNNL::dnnl OpenMP::OpenMP_CXX)
    target_compile_definitions(arcuate_engine PRIVATE ARCUATE_HAS_ONEDNN)
endif()

add_executable(forward_bench ../../tests/bench/ForwardBench.cpp)
target_link_libraries(forward_bench PRIVATE arcuate::engine)
arcuate_warnings(forward_bench)

add_executable(cuda_check ../../tests/engine/CudaCheck.cpp)
target_link_libraries(cuda_check PRIVATE arcuate::engine)
arcuate_warnings(cuda_check)
