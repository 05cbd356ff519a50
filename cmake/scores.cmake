# Each content/GAME/scores/NAME.abc becomes limber-scores/GAME/scores/NAME.mid beside the program,
# and is installed beside its source.
if(CMAKE_SCRIPT_MODE_FILE)
  # abc2midi exits 0 whatever it finds.
  get_filename_component(folder ${MIDI} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  file(REMOVE ${MIDI})
  execute_process(COMMAND ${ABC2MIDI} ${ABC} -o ${MIDI} OUTPUT_VARIABLE said ERROR_VARIABLE said
                  RESULT_VARIABLE status)
  if(status OR said MATCHES "Error|Warning" OR NOT EXISTS ${MIDI})
    file(REMOVE ${MIDI})
    message(FATAL_ERROR "${ABC}:\n${said}")
  endif()
  return()
endif()

find_program(ABC2MIDI abc2midi REQUIRED)
set(score_folder ${PROJECT_BINARY_DIR}/limber-scores)
file(GLOB scores CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/content content/*/scores/*.abc)
foreach(score ${scores})
  set(abc ${PROJECT_SOURCE_DIR}/content/${score})
  string(REGEX REPLACE "abc$" "mid" midi ${score_folder}/${score})
  add_custom_command(OUTPUT ${midi} DEPENDS ${abc} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DABC2MIDI=${ABC2MIDI} -DABC=${abc} -DMIDI=${midi}
            -P ${CMAKE_CURRENT_LIST_FILE})
  list(APPEND midis ${midi})
endforeach()
add_custom_target(scores DEPENDS ${midis})
add_dependencies(audio scores)
install(DIRECTORY ${score_folder}/ DESTINATION ${content_folder})
