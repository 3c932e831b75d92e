flagday_library(MOC USES ui_board)

if(Qt6TextToSpeech_FOUND)
    target_link_libraries(ui_access PRIVATE Qt6::TextToSpeech)
    target_compile_definitions(ui_access PRIVATE FLAGDAY_QT_SPEECH)
elseif(WIN32)
    target_link_libraries(ui_access PRIVATE sapi ole32)
    target_compile_definitions(ui_access PRIVATE FLAGDAY_WINDOWS_SPEECH)
    # Windows's macros must not reach the other files.
    set_source_files_properties(speech/voice_engine_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
