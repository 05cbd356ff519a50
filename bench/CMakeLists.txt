# Each bench/NAME_bench.c is a program that prints its rows of `make bench`. Its other files
# are in bench/NAME.
file(GLOB programs CONFIGURE_DEPENDS *_bench.c)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  string(REPLACE _bench "" folder ${name})
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${name} ${program} ${helpers} command.c report.c)
  target_link_libraries(${name} app)
endforeach()
target_link_libraries(rays_bench embree3)
# Like the program, they find the content beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${CMAKE_CURRENT_BINARY_DIR}/limber-content SYMBOLIC)
file(CREATE_LINK ${score_folder} ${CMAKE_CURRENT_BINARY_DIR}/limber-scores SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/web ${CMAKE_CURRENT_BINARY_DIR}/limber-web SYMBOLIC)
target_link_libraries(forest_bench X11)
target_link_libraries(stamp_bench X11 Xtst)
target_compile_definitions(forest_bench PRIVATE GODOT_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}/godot")
target_compile_definitions(phone_bench PRIVATE PHONE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/phone/swing.mjs")
