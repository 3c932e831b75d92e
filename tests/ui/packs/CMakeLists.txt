flagday_tests(packs USES flagday_library)
