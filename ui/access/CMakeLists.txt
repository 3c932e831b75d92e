find_package(Qt6 REQUIRED COMPONENTS TextToSpeech)
flagday_library(access MOC USES flagday_board Qt6::TextToSpeech)
