flagday_tests(packs USES flagday_packs flagday_formats)
