# Script: writes OUTPUT, a C file that holds FILES, which are relative to ROOT.
set(arrays "")
set(table "")
set(index 0)
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND arrays "static const char file${index}[] = \"${bytes}\";\n")
  string(APPEND table "    {\"${path}\", file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/file.h\"\n${arrays}"
  "const TextFile embedded_files[] = {\n${table}    {0}};\n"
  "const size_t embedded_file_count = ${index};\n")
