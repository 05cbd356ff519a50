cmake_minimum_required(VERSION 3.25)
project(limber VERSION 0.1.0 LANGUAGES C)

option(LIMBER_TESTS "Build the tests" OFF)
option(LIMBER_BENCH "Build the benchmarks" OFF)
option(LIMBER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LIMBER_RULES_ONLY "Build only the games' rules, which need no library but libyaml" OFF)

include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/layers.cmake)

# Each layer links only those above it.
limber_layer(core PACKAGES yaml-0.1 LINKS m ${CMAKE_DL_LIBS})
limber_layer(sim LINKS core)
limber_games(rules games.c "" sim)

if(NOT LIMBER_RULES_ONLY)
  find_package(Threads REQUIRED)
  limber_layer(scene PACKAGES stb LINKS sim)
  limber_games(views views.c /view scene rules)
  limber_layer(record PACKAGES libzstd zlib sqlite3 libutf8proc jansson
               LINKS csv rules Threads::Threads)
  # The few distributions that it takes from GSL's archive add nothing to the time to start.
  limber_layer(study PACKAGES jansson LINKS record :libgsl.a)
  limber_layer(net LINKS core)
  limber_layer(input PACKAGES sdl2 jansson liblo zlib LINKS scene record net)
  limber_layer(render PACKAGES epoxy cglm freetype2 harfbuzz fontconfig stb zlib LINKS scene)
  limber_layer(audio PACKAGES dbus-1 openal sdl2 sndfile LINKS scene Threads::Threads)
  limber_layer(xr PACKAGES openxr LINKS input render Threads::Threads)
  limber_layer(editor LINKS views record)
  limber_layer(app PACKAGES jansson LINKS views study input render audio xr editor)
  limber_layer(server PACKAGES jansson nettle libpq LINKS study net)
  # It reads its flags as `limber` does, and needs nothing else of that layer.
  target_sources(server PRIVATE src/app/call.c)

  add_executable(limber-server src/server/main.c)
  target_link_libraries(limber-server server)
  add_executable(limber src/app/main.c)
  target_link_libraries(limber app)
  add_executable(limber-lsl src/study/lsl/main.c)
  target_link_libraries(limber-lsl core)
  add_dependencies(limber limber-lsl)
  include(cmake/install.cmake)
  include(cmake/scores.cmake)
endif()

add_executable(exact_play EXCLUDE_FROM_ALL tests/exact/play.c)
target_link_libraries(exact_play rules)

if(LIMBER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LIMBER_BENCH)
  add_subdirectory(bench)
endif()
