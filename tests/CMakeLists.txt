pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support OBJECT ${support_sources})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC core PkgConfig::cmocka)
target_compile_definitions(support PUBLIC PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")

# Test programs find the content beside themselves, as the real one does.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${CMAKE_CURRENT_BINARY_DIR}/limber-content SYMBOLIC)
file(CREATE_LINK ${score_folder} ${CMAKE_CURRENT_BINARY_DIR}/limber-scores SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/web ${CMAKE_CURRENT_BINARY_DIR}/limber-web SYMBOLIC)

# `make test-long` runs only the tests that do more under it, themselves or through a helper.
function(label_sweep test file)
  file(STRINGS ${file} included REGEX "^#include \"")
  list(TRANSFORM included REPLACE ".*\"(.*)\\.h\".*" "\\1.[ch]")
  list(FILTER included EXCLUDE REGEX "^support/")
  get_filename_component(folder ${file} DIRECTORY)
  list(TRANSFORM included PREPEND ${folder}/ OUTPUT_VARIABLE beside)
  file(GLOB helpers ${included} ${beside} ${file})
  foreach(helper ${helpers})
    file(STRINGS ${helper} sweeps REGEX "sweep_seeds|LIMBER_TEST_LONG")
    if(sweeps)
      set_tests_properties(${test} PROPERTIES LABELS sweep)
    endif()
  endforeach()
endfunction()

# Each tests/LAYER/NAME_test.c is a program that links that layer, and its folder's other files.
foreach(layer core sim rules scene views record study net input render audio xr editor app server)
  file(GLOB programs CONFIGURE_DEPENDS ${layer}/*_test.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  set(shared support)
  if(helpers)
    add_library(${layer}_helpers OBJECT ${helpers})
    target_link_libraries(${layer}_helpers support ${layer})
    list(APPEND shared ${layer}_helpers)
  endif()
  foreach(program ${programs})
    get_filename_component(name ${program} NAME_WE)
    add_executable(${name} ${program})
    target_link_libraries(${name} ${shared} ${layer})
    if(layer STREQUAL app) # For app/shell_rig.c.
      target_link_options(${name} PRIVATE -Wl,--wrap=clock_now,--wrap=stack_push)
    endif()
    if(layer STREQUAL server)
      target_sources(${name} PRIVATE record/forge.c)
      add_dependencies(${name} limber-server)
    endif()
    add_test(NAME ${layer}/${name} COMMAND ${name})
    label_sweep(${layer}/${name} ${program})
  endforeach()
endforeach()
target_link_libraries(courier_test online)
target_sources(leaders_test PRIVATE server/plays.c record/forge.c)
target_link_libraries(leaders_test server)
add_dependencies(leaders_test limber-server)
target_link_libraries(rays_test embree3)
target_link_libraries(hook_fog_test render)
target_sources(racers_test PRIVATE rules/race_rig.c)
target_link_libraries(hear_test audio)
target_sources(race_hear_test PRIVATE rules/race_rig.c)
target_sources(race_view_test PRIVATE rules/race_rig.c)
target_link_libraries(story_test audio)
target_sources(patrol_view_test PRIVATE rules/skirmish.c)
target_link_libraries(patrol_view_test audio)

# It exports what it stands in for, so that libxwiimote calls that.
add_executable(wii_test wii/wii_test.c wii/remote.c rules/race_rig.c)
target_link_libraries(wii_test support rules input)
set_property(TARGET wii_test PROPERTY ENABLE_EXPORTS ON)
add_test(NAME input/wii_test COMMAND wii_test)
label_sweep(input/wii_test wii/wii_test.c)

# `make test-xr` moves Monado's simulated devices with this.
add_executable(puppet xr/monado/puppet.c)
target_link_libraries(puppet core)
add_library(mishaps MODULE xr/monado/mishaps.c)
target_include_directories(mishaps PRIVATE . ${PROJECT_SOURCE_DIR}/src)
set_property(TARGET mishaps PROPERTY LINK_LIBRARIES PkgConfig::input_packages)

# program/markers_test.sh listens with this.
add_executable(inlet program/inlet.c)
target_link_libraries(inlet core)

# Each tests/program/NAME_test.sh drives the real program.
file(GLOB scripts CONFIGURE_DEPENDS program/*_test.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME program/${name} COMMAND bash ${script} $<TARGET_FILE:limber>)
  set_tests_properties(program/${name} PROPERTIES SKIP_RETURN_CODE 77)
  label_sweep(program/${name} ${script})
endforeach()

# `make test` has five minutes, so it leaves the slowest to `make test-long`.
foreach(test app/calibration app/desert app/leaders app/maze_ear app/modes app/party app/shell
             app/sitting app/speaking app/walk program/body program/flow program/install
             program/online program/phone_page program/series rules/pilot rules/puzzle
             views/hook_scenery)
  set_tests_properties(${test}_test PROPERTIES LABELS "sweep;slow")
endforeach()

# Every object of each library must link with only the layers that the library declares.
get_property(libraries GLOBAL PROPERTY LIMBER_LIBRARIES)
foreach(library ${libraries})
  add_executable(${library}_layer layer.c)
  set(whole -Wl,--whole-archive $<TARGET_FILE:${library}> -Wl,--no-whole-archive)
  target_link_libraries(${library}_layer ${whole} ${library})
endforeach()
