# Each bench/NAME_bench.c is a program that prints its rows of `make bench`.
file(GLOB programs CONFIGURE_DEPENDS *_bench.c)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_executable(${name} ${program} report.c)
  target_link_libraries(${name} app)
endforeach()
target_link_libraries(rays_bench embree3)
# Like the program, they find the content beside themselves.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${CMAKE_CURRENT_BINARY_DIR}/limber-content SYMBOLIC)
