# Script: writes OUTPUT, a C file that holds FILES, which are relative to ROOT. The assembler reads
# them, since megabytes of string literals would take CMake and the compiler many seconds.
set(source "#include \"base/file.h\"\n")
set(table "")
set(index 0)
foreach(path IN LISTS FILES)
  file(SIZE "${ROOT}/${path}" size)
  set(name "cudesc_embedded_${index}")
  string(APPEND source
    "__asm__(\".pushsection .rodata; .globl ${name}; .hidden ${name}\\n\"\n"
    "        \"${name}: .incbin \\\"${ROOT}/${path}\\\"; .byte 0; .popsection\");\n"
    "extern const char ${name}[];\n")
  string(APPEND table "    {\"${path}\", ${name}, ${size}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "${source}const TextFile embedded_files[] = {\n${table}    {0}};\n"
  "const size_t embedded_file_count = ${index};\n")
