find_package(Qt6 REQUIRED COMPONENTS Multimedia)
flagday_library(sound MOC USES flagday_kit Qt6::Multimedia)
