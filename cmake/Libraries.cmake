# Helpers that turn a folder into a target.

function(arcuate_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Werror
                                             -Wno-missing-field-initializers)
endfunction()

# arcuate_library(FOLDER [PUBLIC deps...] [PRIVATE deps...]) builds FOLDER as arcuate::<its name>.
# Each library gets an include root that holds only itself, so including an undeclared library fails to compile.
function(arcuate_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    get_filename_component(folder ${folder} ABSOLUTE)
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(root ${CMAKE_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)

    add_library(arcuate_${name} STATIC ${sources})
    add_library(arcuate::${name} ALIAS arcuate_${name})
    target_include_directories(arcuate_${name} PUBLIC ${root})
    target_link_libraries(arcuate_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    arcuate_warnings(arcuate_${name})
endfunction()
