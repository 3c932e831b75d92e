find_package(Qt6 REQUIRED COMPONENTS TextToSpeech)
flagday_library(access MOC USES flagday_devices flagday_pages flagday_sound Qt6::TextToSpeech)
