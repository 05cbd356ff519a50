# The program finds its content by a path relative to itself, so an installed copy can be moved.
# In the build folder, a link beside the program stands in for the installed content.
set(content_folder ${CMAKE_INSTALL_DATADIR}/limber)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_program)
foreach(layer record audio app)
  target_compile_definitions(${layer} PRIVATE LIMBER_CONTENT="${data_from_program}/limber")
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/limber-content SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/web ${PROJECT_BINARY_DIR}/limber-web SYMBOLIC)

install(TARGETS limber limber-lsl limber-server)
install(FILES packaging/limber-server.service DESTINATION lib/systemd/system)
install(DIRECTORY content/ DESTINATION ${content_folder})
install(DIRECTORY web/page DESTINATION ${content_folder}/web)
# The pose model is there only if npm could fetch it. The page uses the lightest of its three sizes.
install(DIRECTORY web/node_modules/@mediapipe/pose OPTIONAL
        DESTINATION ${content_folder}/web/node_modules/@mediapipe REGEX "_(full|heavy)\\." EXCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
